// Things that a figure's side knows of and that he might go for.
#include "board/lines.h"
#include "tactics/instinct.h"

// Looks close by first, since what he wants usually is.
const Thing *instinct_nearest_thing(const Senses *senses, Length within, ThingTest *suits)
{
    Point here = senses->self->spot.at;
    for (Length radius = min_int(4 * UNIT, within);; radius = min_int(4 * radius, within)) {
        const Thing *nearest = NULL;
        ThingList things = senses_things_near(senses, here, radius);
        FOR_EACH_POINTER (const Thing, thing, things) {
            bool is_nearer = !nearest || distance_squared(here, thing->spot.at) <
                                             distance_squared(here, nearest->spot.at);
            nearest = is_nearer && suits(senses, thing) ? thing : nearest;
        }
        if (nearest || radius == within) {
            return nearest;
        }
    }
}

bool target_is_out_of_reach(const Senses *senses, const Target *target)
{
    Spot spot;
    return target_spot(senses, target, &spot) &&
           !ground_adjacent(&senses->ground, senses->self->spot, spot);
}

bool figure_holds(const Figure *figure, const char *thing)
{
    return text_list_has(&figure->carrying, thing) || str_equal(figure->mount, thing);
}

bool thing_has_free_seat(const Thing *thing)
{
    int seats = thing->kind == THING_WAGON ? thing->seats : 1;
    return thing->kind != THING_OBJECT && !thing->down && !thing->gone &&
           thing->holders.count < seats;
}

bool thing_is_free_horse(const Thing *thing)
{
    return thing->kind == THING_HORSE && thing_has_free_seat(thing);
}

static bool can_be_mounted(const Senses *senses, const Thing *thing)
{
    (void)senses;
    return thing_has_free_seat(thing);
}

static bool needs_a_carrier(const Senses *senses, const Thing *thing)
{
    (void)senses;
    return thing->kind == THING_OBJECT && !thing->weapon && thing->holders.count < thing->carriers;
}

const Thing *instinct_free_mount(const Senses *senses)
{
    return instinct_nearest_thing(senses, senses->setting->options.sight, can_be_mounted);
}

const Thing *instinct_load_to_carry(const Senses *senses)
{
    return instinct_nearest_thing(senses, senses->setting->options.sight, needs_a_carrier);
}
