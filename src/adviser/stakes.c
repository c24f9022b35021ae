#include "stakes.h"

#include "board/lines.h"
#include "orders/targets.h"
#include "tactics/instinct.h"

static Stake stake_of(const Senses *senses, const Victory *victory)
{
    const Thing *prize = senses_bearer(senses, senses_thing(senses, victory_thing(victory)));
    if (prize && !prize->gone) {
        const char *holder = prize->holders.count > 0 ? prize->holders.items[0] : NULL;
        return (Stake){
            prize->name, {TARGET_THING, prize->id}, prize->spot, senses_figure(senses, holder)};
    }

    const Place *place = setting_place(senses->setting, victory_place(victory));
    if (place && !victory_thing(victory)) {
        Spot spot = {place_nearest(place, senses->self->spot.at), 0};
        return (Stake){place->name ? place->name : place->id, {TARGET_PLACE, place->id}, spot};
    }

    const Figure *man = senses_figure(senses, victory->kills ? victory->kills : victory->figure);
    if (man && figure_in_fight(man) && !str_equal(man->id, senses->self->id)) {
        return (Stake){man->name, {TARGET_FIGURE, man->id}, man->spot};
    }
    return (Stake){0};
}

Stake stake_nearest(const Senses *senses)
{
    Point own = senses->self->spot.at;
    Stake best = {0};
    for (int i = 0; i < senses->victory_count; i++) {
        Stake stake = stake_of(senses, &senses->victory[i]);
        int edge = (stake.target.kind == TARGET_THING) - (best.target.kind == TARGET_THING);
        bool is_nearer = distance_squared(own, stake.spot.at) < distance_squared(own, best.spot.at);
        if (stake.name && (!best.name || edge > 0 || (edge == 0 && is_nearer))) {
            best = stake;
        }
    }
    return best;
}

bool stake_rests_on(const Senses *senses, const Figure *figure)
{
    for (int i = 0; i < senses->victory_count; i++) {
        const Victory *victory = &senses->victory[i];
        const Thing *prize = senses_bearer(senses, senses_thing(senses, victory_thing(victory)));
        if ((victory->points == 0 && str_equal(victory->figure, figure->id)) ||
            str_equal(victory->kills, figure->id) || (prize && figure_holds(figure, prize->id))) {
            return true;
        }
    }
    return false;
}

bool stake_is_own_life(const Senses *senses)
{
    const Figure *self = senses->self;
    for (int i = 0; i < senses->victory_count; i++) {
        const Victory *victory = &senses->victory[i];
        if (str_equal(victory->side, self->side) && str_equal(victory->figure, self->id) &&
            text_list_has(&victory->status, figure_status_words[FIGURE_ACTIVE]) &&
            !victory_place(victory) && !victory->escapes && victory->points == 0) {
            return true;
        }
    }
    return false;
}

// How many men on their feet are so near to it: his enemies, or else his friends.
static int count_near(const Senses *senses, Point centre, Length radius, bool are_enemies)
{
    FigureList near = senses_figures_near(senses, centre, max_int(radius, 0));
    int count = 0;
    FOR_EACH (const Figure *const, each, near) {
        const Figure *other = *each;
        count += other->status == FIGURE_ACTIVE && !str_equal(other->id, senses->self->id) &&
                 (are_enemies ? senses_is_enemy(senses, other)
                              : other->side_index == senses->self->side_index);
    }
    return count;
}

// The last man must start before they pass him, and once there is slow to leave. Another goes back
// when more enemies than friends have passed.
static bool is_needed_at(const Senses *senses, const Place *place)
{
    Point middle = rect_centre(place->rect);
    Length own = distance(senses->self->spot.at, middle);
    int friends = count_near(senses, middle, own - 1, false);
    bool is_there = place_contains(place, senses->self->spot.at);
    Length margin = friends > 0 ? 0 : senses_stride(senses) / (is_there ? 1 : 2);
    return count_near(senses, middle, own + margin, true) > friends;
}

const Place *stake_to_deny(const Senses *senses)
{
    for (int i = 0; i < senses->victory_count; i++) {
        const Victory *victory = &senses->victory[i];
        const Place *place = setting_place(senses->setting, victory->controls);
        if (place && !str_equal(victory->side, senses->self->side) && is_needed_at(senses, place)) {
            return place;
        }
    }
    return NULL;
}

const Place *stake_to_clear(const Senses *senses)
{
    for (int i = 0; i < senses->victory_count; i++) {
        const Victory *victory = &senses->victory[i];
        const Place *place = setting_place(senses->setting, victory->controls);
        if (place && str_equal(victory->side, senses->self->side) && !victory_thing(victory)) {
            return place;
        }
    }
    return NULL;
}
