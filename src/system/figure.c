// Figures, and which of his weapons one uses.
#include "system/step.h"

const char *const figure_status_words[] = {
    "active", "down", "knocked-out", "killed", "surrendered", "fled", NULL,
};
const char *const posture_words[] = {"standing", "kneeling", "prone", "on-back", NULL};
const char *const edge_words[] = {"north", "east", "south", "west", NULL};
const char *const pronoun_words[] = {"he", "she", "they", NULL};

const Weapon *figure_weapon_in_hand(const Figure *figure)
{
    FOR_EACH (const Weapon, weapon, figure->weapons) {
        if (weapon->drawn) {
            return weapon;
        }
    }
    return NULL;
}

int figure_find_weapon(const Figure *figure, const char *kind)
{
    for (int i = 0; i < figure->weapons.count; i++) {
        if (str_equal(figure->weapons.items[i].kind, kind)) {
            return i;
        }
    }
    return -1;
}

bool weapon_is_gun(const Weapon *weapon)
{
    return weapon && weapon->type->rounds > 0;
}

const char *weapon_type_name(const WeaponType *type)
{
    return type->name ? type->name : type->id;
}

Figure figure_copy(Arena *arena, const Figure *figure)
{
    Figure copy = *figure;
    VEC_DETACH(arena, copy.weapons);
    VEC_DETACH(arena, copy.carrying);
    return copy;
}

int figure_angle_to(const Figure *figure, Point point)
{
    Point at = figure->spot.at;
    return point_equal(at, point) ? 0 : angle_between(figure->facing, bearing(at, point));
}

void figure_hold_only(Figure *figure, const Weapon *weapon)
{
    FOR_EACH (Weapon, other, figure->weapons) {
        other->drawn = other == weapon;
    }
}

Weapon *best_weapon(const Figure *figure, const char *kind, Merit *merit, int purpose)
{
    Weapon *best = NULL;
    int highest = 0;
    FOR_EACH (Weapon, weapon, figure->weapons) {
        int score = !kind || str_equal(weapon->kind, kind) ? merit(figure, weapon, purpose) : 0;
        if (score > highest) {
            best = weapon;
            highest = score;
        }
    }
    return best;
}

static int suitability(const Figure *figure, const Weapon *weapon, int action)
{
    (void)figure;
    bool is_gun = weapon_is_gun(weapon);
    switch (action) {
    case ACTION_AIM:
        return is_gun ? 1 + 2 * weapon->drawn + (weapon->rounds != 0) : 0;
    case ACTION_RELOAD:
        return is_gun ? 1 + 2 * (weapon->rounds < weapon->type->rounds) + weapon->drawn : 0;
    case ACTION_THROW:
        return 1 + 2 * !is_gun + weapon->drawn;
    case ACTION_DRAW:
        return 1 + !weapon->drawn;
    default:
        return 1 + weapon->drawn;
    }
}

Weapon *step_weapon(const Figure *figure, const Step *step)
{
    int action = step->verb->flags & VERB_FIRES ? ACTION_AIM : step->verb->action;
    return best_weapon(figure, step->weapon, suitability, action);
}
