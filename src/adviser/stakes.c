// What a game is fought over, as its victory conditions tell.
#include "plot.h"

static Stake stake_of(const Senses *senses, const Victory *victory)
{
    const Thing *prize = senses_bearer(senses, senses_thing(senses, victory_thing(victory)));
    if (prize && !prize->gone) {
        const Figure *holder = senses_figure(senses, thing_holder(prize));
        return (Stake){prize->name, {TARGET_THING, prize->id}, prize->spot, holder};
    }

    const Place *place = setting_place(senses->setting, victory_place(victory));
    if (place && !victory_thing(victory)) {
        Spot spot = {place_nearest(place, senses->self->spot.at), 0};
        return (Stake){place->name, {TARGET_PLACE, place->id}, spot};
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
    FOR_EACH (const Victory, victory, senses->victory) {
        Stake stake = stake_of(senses, victory);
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
    FOR_EACH (const Victory, victory, senses->victory) {
        const Thing *prize = senses_bearer(senses, senses_thing(senses, victory_thing(victory)));
        if ((victory->points == 0 && str_equal(victory->figure, figure->id)) ||
            str_equal(victory->kills, figure->id) || (prize && figure_holds(figure, prize->id))) {
            return true;
        }
    }
    return false;
}
