// Which weapon a figure uses.
#include "verbs.h"

int free_hands(const Figure *figure)
{
    bool holds_reins = figure->stats[STAT_MOVED] == MOVED_RIDING && !figure->stats[STAT_CARRIED];
    return HANDS - figure->carrying.count - holds_reins;
}

// A view does not show whether another side's gun is loaded.
static bool is_loaded(const Weapon *weapon)
{
    return weapon_is_gun(weapon) && weapon->rounds != 0;
}

static int readiness(const Figure *figure, const Weapon *weapon, int aimed)
{
    bool can_be_used = weapon->type->hands <= free_hands(figure) &&
                       (aimed || !weapon->type->stats[WEAPON_MUST_AIM]);
    return weapon_is_gun(weapon) ? 1 + 4 * can_be_used + 2 * is_loaded(weapon) + weapon->drawn : 0;
}

Weapon *gun_for(const Figure *figure, const Step *step, bool aimed)
{
    return best_weapon(figure, step_weapon_kind(step), readiness, aimed);
}

static int accuracy(const Figure *figure, const Weapon *weapon, Length range)
{
    if (!is_loaded(weapon) || weapon->type->hands > free_hands(figure)) {
        return 0;
    }
    return 1 + 2 * (int)(BAND_BEYOND - weapon_band(weapon->type, range)) + weapon->drawn;
}

const Weapon *best_gun(const Figure *figure, Length range)
{
    return best_weapon(figure, NULL, accuracy, range);
}

Blow weapon_blow(const Weapon *weapon)
{
    if (!weapon) {
        return BLOW_FIST;
    }
    Blow blow = (Blow)weapon->type->stats[WEAPON_BLOW];
    return blow == BLOW_SHOT && !is_loaded(weapon) ? BLOW_BLUNT : blow;
}

static int deadliness(const Figure *figure, const Weapon *weapon, int purpose)
{
    (void)purpose;
    Blow blow = weapon_blow(weapon);
    bool is_deadly = blow == BLOW_SHOT || blow == BLOW_EDGED;
    if (figure->carrying.count >= HANDS) {
        return 0;
    }
    return 1 + 4 * (is_deadly && weapon->type->stats[WEAPON_ADVANTAGE]) + 2 * is_deadly +
           weapon->drawn;
}

const Weapon *melee_weapon(const Figure *figure, const Step *step)
{
    const Weapon *named = best_weapon(figure, step_weapon_kind(step), deadliness, 0);
    return named ? named : best_weapon(figure, NULL, deadliness, 0);
}

static int throwability(const Figure *figure, const Weapon *weapon, int purpose)
{
    (void)figure;
    (void)purpose;
    return 1 + 4 * weapon->type->stats[WEAPON_THROWN] + 2 * !weapon_is_gun(weapon) +
           (weapon_blow(weapon) == BLOW_EDGED);
}

const Weapon *weapon_to_throw(const Figure *figure, const Step *step)
{
    if (step->load) {
        return NULL;
    }
    const Weapon *weapon = best_weapon(figure, step_weapon_kind(step), throwability, 0);
    bool prefers_load = step->target.kind == TARGET_POINT || weapon_is_gun(weapon);
    return !step->weapon && prefers_load && figure->carrying.count > 0 ? NULL : weapon;
}
