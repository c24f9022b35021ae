// Which of a man's guns a step means.
#include "system.h"

static int merit(const Figure *figure, const Weapon *weapon, int action)
{
    (void)figure;
    switch (action) {
    case ACTION_SHOOT:
        return weapon_is_gun(weapon) ? 1 + weapon->drawn + 2 * (weapon->rounds != 0) : 0;
    case ACTION_RELOAD:
        return weapon->rounds < weapon->type->rounds ? 1 + weapon->drawn : 0;
    case ACTION_DRAW:
        return weapon->drawn ? 0 : 1 + (weapon->rounds > 0);
    default:
        return weapon->drawn;
    }
}

int wetgulch_hands_in_use(const Figure *figure)
{
    int hands = 0;
    FOR_EACH (const Weapon, weapon, figure->weapons) {
        hands += weapon->drawn && weapon->type ? weapon->type->hands : 0;
    }
    return hands;
}

Weapon *wetgulch_gun_to_fire(const Figure *figure, const char *kind)
{
    return best_weapon(figure, kind, merit, ACTION_SHOOT);
}

static bool is_handgun(const Weapon *weapon)
{
    return weapon_is_gun(weapon) && weapon->type->hands < HANDS &&
           !weapon->type->stats[TYPE_PRESENTS];
}

Weapon *wetgulch_second_gun(const Figure *figure, const Weapon *first)
{
    Weapon *second = NULL;
    FOR_EACH (Weapon, weapon, figure->weapons) {
        bool fit =
            is_handgun(first) && weapon != first && is_handgun(weapon) && weapon->rounds != 0;
        if (fit && (!second || (weapon->drawn && !second->drawn))) {
            second = weapon;
        }
    }
    return second;
}

Weapon *wetgulch_gun_to_load(const Figure *figure, const char *kind)
{
    return best_weapon(figure, kind, merit, ACTION_RELOAD);
}

Weapon *wetgulch_gun_to_draw(const Figure *figure, const char *kind)
{
    Weapon *gun = best_weapon(figure, kind, merit, ACTION_DRAW);
    if (!gun || kind) {
        return gun;
    }
    bool has_room = wetgulch_hands_in_use(figure) + gun->type->hands <= HANDS;
    return has_room || gun == wetgulch_gun_to_fire(figure, NULL) ? gun : NULL;
}

Weapon *wetgulch_gun_to_holster(const Figure *figure, const char *kind)
{
    return best_weapon(figure, kind, merit, ACTION_HOLSTER);
}

static void make_room(Figure *figure, int hands, bool loaded_too)
{
    FOR_EACH (Weapon, weapon, figure->weapons) {
        if (wetgulch_hands_in_use(figure) + hands > HANDS && (loaded_too || weapon->rounds == 0)) {
            weapon->drawn = false;
        }
    }
}

void wetgulch_take_in_hand(Figure *figure, Weapon *gun)
{
    make_room(figure, gun->type->hands, false);
    make_room(figure, gun->type->hands, true);
    gun->drawn = true;
}

void wetgulch_load_once(Weapon *gun)
{
    if (++gun->stats[GUN_LOADING] >= gun->type->stats[TYPE_LOAD_CARDS]) {
        gun->stats[GUN_LOADING] = 0;
        gun->rounds++;
    }
}

void wetgulch_lower_guns(Figure *figure)
{
    figure->links[LINK_AIM] = NULL;
    FOR_EACH (Weapon, weapon, figure->weapons) {
        weapon->stats[GUN_PRESENTED] = false;
    }
}

bool wetgulch_says_both(const Step *step)
{
    return step && step->word && str_starts(step->word, "both");
}

int wetgulch_rounds_wanted(const Weapon *weapon, const Step *step)
{
    if (step && step->number_count > 0) {
        return clamp_int(step->numbers[0], 1, MOST_VOLLEY);
    }
    if (step && str_equal(step->word, WORD_ALL)) {
        int loaded = weapon->rounds > 0 ? weapon->rounds : weapon->type->rounds;
        return min_int(loaded, MOST_VOLLEY);
    }
    bool both_barrels = weapon->type->rounds == 2 && !is_handgun(weapon);
    return wetgulch_says_both(step) && both_barrels ? 2 : 1;
}
