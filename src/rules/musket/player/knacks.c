// How these rules are best fought under.
#include "system.h"

static Length best_range(const Setting *setting, const Weapon *gun)
{
    (void)setting;
    return gun->type->stats[ARM_RANGES];
}

static Plan best_volley(const Senses *senses, const Figure *enemy)
{
    const Figure *self = senses->self;
    Plan plan = {0};
    if (!musket_can_act(senses->setting, self, step_at_figure(senses, ACTION_SHOOT, enemy))) {
        return plan;
    }

    Step *aim = step_at_figure(senses, ACTION_AIM, enemy);
    bool has_aimed = enemy && str_equal(self->links[LINK_TARGET], enemy->id);
    if (!has_aimed && musket_can_act(senses->setting, self, aim)) {
        VEC_PUSH(senses->arena, plan, *aim);
    }
    VEC_PUSH(senses->arena, plan, *step_at_figure(senses, ACTION_SHOOT, enemy));
    return plan;
}

// Two rounds of a melee win it, so points that are kept for the grapple are mostly wasted.
// He puts his weight into whichever of the first two rounds his weapon helps less.
static Wile best_wile(const Senses *senses)
{
    const Figure *self = senses->self;
    const Weapon *weapon = musket_melee_weapon(self, NULL);
    const int *bonus =
        weapon ? &weapon->type->stats[ARM_MELEE] : tables_of(senses->setting)->unarmed;
    Wile wile = {0};
    int points = musket_combat_points(senses->setting, self);
    if (musket_class(self) == CLASS_RAW || points <= MELEE_ROUNDS || bonus[0] == bonus[1]) {
        return wile;
    }

    int split[MELEE_ROUNDS] = {2 + (bonus[0] < bonus[1]), 2 + (bonus[0] > bonus[1]), 1};
    musket_split_points(points, split);

    Step *guard = step_new(senses, ACTION_GUARD);
    bool is_new = false;
    for (int round = 0; round < MELEE_ROUNDS; round++) {
        guard->numbers[guard->number_count++] = split[round];
        is_new |= split[round] != self->stats[STAT_GUARD + round];
    }
    if (is_new) {
        VEC_PUSH(senses->arena, wile.steps, *guard);
    }
    return wile;
}

const Knacks musket_knacks = {
    .journey = ACTION_SKIRT,
    .rush = ACTION_FIGHT,
    .range = best_range,
    .volley = best_volley,
    .wile = best_wile,
};
