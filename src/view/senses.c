// The questions that any Senses answer, whatever lies behind them.
#include "view/senses.h"

#include "board/lines.h"

unsigned enemies_among(const Side *sides, int count, int side)
{
    unsigned enemies = 0;
    for (int other = 0; other < count; other++) {
        enemies |= (unsigned)sides_are_enemies(sides, side, other) << other;
    }
    return enemies;
}

const Figure *senses_figure(const Senses *senses, const char *id)
{
    return id ? senses->organs->figure(senses, id) : NULL;
}

const Thing *senses_thing(const Senses *senses, const char *id)
{
    return id ? senses->organs->thing(senses, id) : NULL;
}

const Thing *senses_bearer(const Senses *senses, const Thing *thing)
{
    const Thing *wagon = thing ? senses_thing(senses, thing->aboard) : NULL;
    return wagon ? wagon : thing;
}

bool senses_is_passenger(const Senses *senses)
{
    const Thing *mount = senses_thing(senses, senses->self->mount);
    return mount && mount->kind == THING_WAGON && mount->holders.count > 0 &&
           !str_equal(mount->holders.items[0], senses->self->id);
}

FigureList senses_figures_near(const Senses *senses, Point centre, Length radius)
{
    return senses->organs->figures_near(senses, centre, radius);
}

ThingList senses_things_near(const Senses *senses, Point centre, Length radius)
{
    return senses->organs->things_near(senses, centre, radius);
}

ThingList senses_things_by(const Senses *senses, const Figure *target)
{
    return senses_things_near(senses, target->spot.at, senses->setting->system->scale.reach);
}

const Figure *senses_nearest_enemy(const Senses *senses)
{
    return senses->organs->nearest_enemy(senses, true);
}

const Figure *senses_nearest_known_enemy(const Senses *senses)
{
    return senses->organs->nearest_enemy(senses, false);
}

bool senses_is_enemy(const Senses *senses, const Figure *figure)
{
    return (senses->enemy_sides >> figure->side_index) & 1U;
}

bool senses_sees(const Senses *senses, const Figure *figure)
{
    Spot own = senses->self->spot;
    return !figure->ghost && figure->status != FIGURE_FLED &&
           setting_sees(senses->setting, &senses->ground, own, figure);
}
