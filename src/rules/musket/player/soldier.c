// What a figure's class, wounds and weapons let him do.
#include "system.h"

Class musket_class(const Figure *figure)
{
    return (Class)figure->stats[STAT_CLASS];
}

bool musket_is_leader(const Figure *figure)
{
    return figure_has_trait(figure, TRAIT_OFFICER) || figure_has_trait(figure, TRAIT_NCO);
}

bool musket_is_ready(const Figure *figure)
{
    return figure->status == FIGURE_ACTIVE && !figure->stats[STAT_RECOVERING] &&
           figure->stats[STAT_NERVE] == NERVE_STEADY;
}

static bool leads_charge(const Figure *figure)
{
    return figure->status == FIGURE_ACTIVE && figure->stats[STAT_CHARGING] &&
           (musket_is_leader(figure) || musket_class(figure) == CLASS_HERO);
}

bool musket_may_charge(const Senses *senses)
{
    const Figure *self = senses->self;
    if (musket_class(self) >= CLASS_VETERAN) {
        return true;
    }

    Length near = tables_of(senses->setting)->lead_within;
    FigureList figures = senses_figures_near(senses, self->spot.at, near);
    FOR_EACH_POINTER (const Figure, other, figures) {
        if (other->side_index == self->side_index && leads_charge(other)) {
            return true;
        }
    }
    return false;
}

bool musket_is_aiming_at(const Figure *figure, const Figure *target)
{
    return !figure->stats[STAT_CHARGING] && musket_class(figure) != CLASS_RAW &&
           str_equal(figure->links[LINK_TARGET], target->id);
}

int musket_move_dice(const Setting *setting, const Figure *figure, int usual)
{
    const int *stats = figure->stats;
    if (figure->mount) {
        const Tables *tables = tables_of(setting);
        return max_int(1, usual + tables->riding_dice - tables->move_dice);
    }
    if (stats[STAT_SERIOUS_IN] & (PART_BIT(PART_BELLY) | PART_BIT(PART_LEGS))) {
        return 0;
    }

    int dice = max_int(0, usual - stats[STAT_SERIOUS] - stats[STAT_LEG_FLESH]);
    return dice > 1 && figure->carrying.count > 0 ? dice - 1 : dice;
}

Length musket_average_move(const Setting *setting, const Figure *figure)
{
    if (figure_wagon_speed(figure) > 0) {
        return max_int(figure_wagon_speed(figure) / USUAL_ACTIONS, 1);
    }
    return musket_move_dice(setting, figure, tables_of(setting)->move_dice) * (DIE + 1) * UNIT / 2;
}

bool musket_can_move(const Setting *setting, const Figure *figure)
{
    return musket_average_move(setting, figure) > 0;
}

static bool is_pistol(const Weapon *weapon)
{
    return weapon_is_gun(weapon) && weapon->type->hands < 2;
}

bool musket_can_handle(const Figure *figure, const Weapon *gun)
{
    int needed = is_pistol(gun) ? PART_BIT(PART_RIGHT_ARM) : PARTS_ARMS;
    return (figure->stats[STAT_SERIOUS_IN] & needed) == 0;
}

// A gun that he aims is seen, so that choice must not betray its load.
static int gun_worth(const Figure *figure, const Weapon *gun, int action)
{
    if (!weapon_is_gun(gun)) {
        return 0;
    }
    if (action == ACTION_MOVE_AND_FIRE) {
        return is_pistol(gun) ? 1 + 2 * (gun->rounds != 0) + gun->drawn : 0;
    }
    bool ready = action != ACTION_AIM && gun->rounds != 0;
    return 1 + 4 * musket_can_handle(figure, gun) + 2 * gun->drawn + ready;
}

Weapon *musket_gun(const Figure *figure, const Step *step)
{
    int action = step ? step->verb->action : ACTION_SHOOT;
    Weapon *best = best_weapon(figure, step_weapon_kind(step), gun_worth, action);

    // Of a brace of pistols, the loaded one serves.
    FOR_EACH (Weapon, weapon, figure->weapons) {
        if (best && best->rounds == 0 && weapon->type == best->type && weapon->rounds > 0 &&
            action != ACTION_AIM) {
            best = weapon;
        }
    }
    return best;
}

const char *musket_gun_hindrance(const Figure *figure, const Weapon *gun)
{
    if (!gun) {
        return WHY_UNARMED;
    }
    if (!musket_can_handle(figure, gun)) {
        return "arm-wound";
    }
    return gun->rounds == 0 ? WHY_EMPTY : NULL;
}

static int melee_worth(const Figure *figure, const Weapon *weapon, int purpose)
{
    (void)figure;
    (void)purpose;
    return 1 + 2 * !weapon_is_gun(weapon) + weapon->drawn;
}

const Weapon *musket_melee_weapon(const Figure *figure, const char *kind)
{
    const Weapon *named = best_weapon(figure, kind, melee_worth, 0);
    return named ? named : best_weapon(figure, NULL, melee_worth, 0);
}

int musket_combat_points(const Setting *setting, const Figure *figure)
{
    const Tables *tables = tables_of(setting);
    Class rank = musket_class(figure);
    return (rank == CLASS_RAW ? 0 : tables->combat_points[rank - CLASS_SKILLED]) +
           figure->stats[STAT_FLESH] * tables->wound_points[0] +
           figure->stats[STAT_SERIOUS] * tables->wound_points[1] +
           figure_has_trait(figure, TRAIT_FENCER);
}

void musket_split_points(int points, int split[MELEE_ROUNDS])
{
    int spare = clamp_int(points, MELEE_ROUNDS, MELEE_ROUNDS * DIE);
    for (int round = 0; round < MELEE_ROUNDS; round++) {
        spare -= split[round];
    }

    for (int round = 0; spare != 0; round = (round + 1) % MELEE_ROUNDS) {
        int change = spare > 0 ? 1 : -1;
        if (split[round] + change >= 1 && split[round] + change <= DIE) {
            split[round] += change;
            spare -= change;
        }
    }
}
