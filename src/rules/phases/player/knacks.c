// How the three-phase turn is best fought, by one who is not bound to the solitaire table.
#include "system.h"
#include "tactics/instinct.h"
#include "verbs.h"

static Length best_range(const Setting *setting, const Weapon *gun)
{
    (void)setting;
    const int *ends = &gun->type->stats[WEAPON_RANGES];
    return max_int(ends[BAND_POINT_BLANK], ends[BAND_SHORT]);
}

// Two snap shots beat an aimed one at point blank, and at short range if the man will not wait.
static Plan best_volley(const Senses *senses, const Figure *enemy)
{
    const Figure *self = senses->self;
    Length range = enemy ? distance(self->spot.at, enemy->spot.at) : 0;
    const Weapon *gun = best_gun(self, range);
    Plan plan = {0};
    if (!gun) {
        return plan;
    }

    bool will_not_wait = enemy && enemy->carrying.count > 0;
    bool aims = weapon_band(gun->type, range) > (will_not_wait ? BAND_SHORT : BAND_POINT_BLANK) ||
                gun->rounds == 1 || gun->type->stats[WEAPON_MUST_AIM];
    Step *shot = step_at_figure(senses, ACTION_SHOOT, enemy);
    shot->weapon = self->weapons.count > 1 && !gun->drawn ? gun->kind : NULL;
    if (self->ducked) {
        VEC_PUSH(senses->arena, plan, *step_new(senses, ACTION_LOOK));
    } else if (!figure_health(senses->setting, self).crippled) {
        VEC_PUSH(senses->arena, plan, *shot);
        plan.items[0].verb = system_verb(senses->setting->system, aims ? ACTION_AIM : ACTION_SHOOT);
    }
    VEC_PUSH(senses->arena, plan, *shot);
    return plan;
}

const Knacks phase_knacks = {.rush = ACTION_FIGHT, .range = best_range, .volley = best_volley};
