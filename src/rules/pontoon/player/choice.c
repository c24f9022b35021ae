// Whether a figure can take a step now, judged from his senses.
#include "system.h"

bool pontoon_is_aimed(const Senses *senses, const Step *step)
{
    const char *mark = senses->self->links[LINK_AIM];
    const Figure *target = mark ? target_figure(senses, &step->target) : NULL;
    return target && str_equal(target->id, mark);
}

static const char *attack_hindrance(const Senses *senses, const Step *step)
{
    int action = step->verb->action;
    const Weapon *weapon = pontoon_weapon(senses->self, step);
    const Figure *target = target_figure(senses, &step->target);
    if (!weapon) {
        return WHY_UNARMED;
    }
    if (action != ACTION_THROW && weapon_is_gun(weapon) && weapon->rounds == 0) {
        return WHY_EMPTY;
    }
    if (!target || target->ghost || !figure_in_fight(target)) {
        return WHY_NO_TARGET;
    }

    bool aimed = action == ACTION_AIM || action == ACTION_DUEL || pontoon_is_aimed(senses, step);
    Shot shot = {senses->self, target, weapon, aimed};
    const char *bar = pontoon_line_up(senses->setting, &senses->ground, &shot).bar;
    if (str_equal(bar, WHY_OUT_OF_SIGHT)) {
        return WHY_NO_TARGET;
    }
    // He may cover the place where a head will come up.
    return action == ACTION_AIM && str_equal(bar, WHY_DUCKED) ? NULL : bar;
}

const char *pontoon_hindrance(const Senses *senses, const Step *step)
{
    const Figure *self = senses->self;
    Spot landing;
    if (pontoon_least_cost(senses->setting, self, step) > self->stats[STAT_AP]) {
        return "too-weak";
    }

    switch (step->verb->action) {
    case ACTION_AIM:
    case ACTION_SHOOT:
    case ACTION_THROW:
    case ACTION_DUEL:
        return attack_hindrance(senses, step);
    case ACTION_FIGHT: {
        const Figure *target = target_figure(senses, &step->target);
        return target && figure_in_fight(target) ? step_hindrance(senses, step) : WHY_NO_TARGET;
    }
    case ACTION_MOUNT: {
        // Unless he is told which horse, he mounts only one that is in reach.
        Step in_reach = {.verb = common_verb(ACTION_MOUNT)};
        return step_hindrance(senses, step->target.kind == TARGET_NONE ? &in_reach : step);
    }
    case ACTION_RESERVE:
        return pontoon_may_reserve(self) ? NULL : "wrong-class";
    case ACTION_KNEEL:
    case ACTION_LIE:
        return self->mount ? WHY_MOUNTED : step_hindrance(senses, step);
    case ACTION_JUMP:
    case ACTION_CLIMB:
        return pontoon_step_walks(step) ||
                       pontoon_far_side(senses->arena, senses->ground.board, self, step, &landing)
                   ? NULL
                   : "no-obstacle";
    default:
        // A move finds its own faults, which saves looking for the route twice.
        return pontoon_step_walks(step) ? NULL : step_hindrance(senses, step);
    }
}

bool pontoon_can_afford(const Senses *senses, const Purse *purse, const Step *step)
{
    int action = step->verb->action;
    if (action == ACTION_RESERVE) {
        return !purse->may_not_reserve;
    }
    if (action == ACTION_AIM && pontoon_is_aimed(senses, step)) {
        return true;
    }
    if (pontoon_must_walk_up(senses, step)) {
        return purse->points > 0;
    }
    return pontoon_least_cost(senses->setting, senses->self, step) <= purse->points;
}

bool pontoon_is_held_up(const Senses *senses, const Purse *purse, const Step *step)
{
    const Costs *costs = &tables_of(senses->setting)->costs;
    int dearest = max_int(max_int(costs->jump, costs->climb), max_int(costs->door, costs->stairs));
    Route route;
    if (purse->points > dearest || !pontoon_step_walks(step) || step_route(senses, step, &route)) {
        return false;
    }
    Gait gait = pontoon_gait(senses->setting, senses->self, purse->points);
    Walk walk = walk_route(senses->arena, &senses->ground, senses->self->spot, &route, &gait);
    return !walk.arrived && !walk_goes_anywhere(&walk);
}
