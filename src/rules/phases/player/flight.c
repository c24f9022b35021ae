// What a routing figure does, and what example a figure sets.
#include "automatic.h"

Lead lead_of(const Senses *senses, const Step *step)
{
    if (!step || !step_walks(step)) {
        return LEAD_NONE;
    }
    int action = step->verb->action;
    if (action == ACTION_DUCK || action == ACTION_TAKE_COVER) {
        return LEAD_COVER;
    }
    const Figure *target = target_figure(senses, &step->target);
    return target && senses_is_enemy(senses, target) ? LEAD_ADVANCE : LEAD_ELSEWHERE;
}

// By the bands of the enemy's gun, or by the distance itself if he shows none.
static bool is_closer(const Figure *enemy, Point from, Point to)
{
    Length before = distance(enemy->spot.at, from);
    Length after = distance(enemy->spot.at, to);
    const Weapon *gun = gun_for(enemy, NULL, true);
    return gun ? weapon_band(gun->type, after) < weapon_band(gun->type, before) : after < before;
}

static bool is_getaway_horse(const Senses *senses, const Thing *thing)
{
    if (!thing_is_free_horse(thing)) {
        return false;
    }
    const Figure *enemy = senses_nearest_known_enemy(senses);
    return !enemy || !is_closer(enemy, senses->self->spot.at, thing->spot.at);
}

// The edge is within a move, and no nearer to the enemy than he is now.
static bool can_slip_off(const Senses *senses)
{
    Point at = senses->self->spot.at;
    Point edge = board_nearest_edge(senses->ground.board, at);
    const Figure *enemy = senses_nearest_known_enemy(senses);
    return !enemy ||
           (within(at, edge, senses_stride(senses)) &&
            distance_squared(enemy->spot.at, edge) >= distance_squared(enemy->spot.at, at));
}

static const Step *way_out(const Senses *senses)
{
    Length range = phase_tables(senses->setting)->horse_range;
    const Thing *horse =
        senses->self->mount ? NULL : instinct_nearest_thing(senses, range, is_getaway_horse);
    if (horse) {
        return step_to_thing(senses, ACTION_MOUNT, horse);
    }
    return can_slip_off(senses) ? step_new(senses, ACTION_LEAVE)
                                : instinct_flee(senses, senses_stride(senses));
}

Script rout_script(const Senses *senses)
{
    Script script = {.first = {CHOICE_AUTO, way_out(senses)}, .lead = LEAD_ELSEWHERE};
    if (gun_for(senses->self, NULL, false)) {
        script.second = step_at_figure(senses, ACTION_SHOOT, NULL);
        script.shoots_within = BAND_MEDIUM;
    }
    return script;
}
