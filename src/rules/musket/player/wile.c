// Two rounds of a melee win it, so points that are kept for the grapple are mostly wasted.
#include "soldier.h"
#include "system.h"
#include "tactics/instinct.h"
#include "verbs.h"

// He puts his weight into whichever of the first two rounds his weapon helps less.
Wile musket_wile(const Senses *senses)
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
