// The keys that Showdown adds to the game file, its weapons, and its RuleSystem.
#include "tables.h"

static const Field figure_fields[] = {
    {"wounds", FIELD_INT, FIGURE_STAT(STAT_WOUNDS),
     "Points of wounds: 1 for each moderate one and 2 for each severe", FIELD_ALWAYS,
     .max = FATAL_POINTS + SEVERE_POINTS, .known = KNOWN_IN_SIGHT},
    PHASE_FIGURE_FIELDS,
    {0},
};

static const Field option_fields[] = {PHASE_OPTION_FIELDS, {0}};

static const Field weapon_type_fields[] = {
    PHASE_WEAPON_TYPE_FIELDS,
    {"damage", FIELD_CHOICE, WEAPON_TYPE_STAT(WEAPON_DAMAGE), "Its column of the damage table",
     .words = WORDS("pistol", "rifle", "shotgun")},
    {0},
};

static const WeaponType weapons[] = {
    PHASE_PISTOL([WEAPON_DAMAGE] = DAMAGE_PISTOL),
    PHASE_RIFLE([WEAPON_DAMAGE] = DAMAGE_RIFLE),
    PHASE_SHOTGUN([WEAPON_DAMAGE] = DAMAGE_SHOTGUN),
    PHASE_BOW([WEAPON_DAMAGE] = DAMAGE_PISTOL),
    PHASE_EDGED_WEAPONS([WEAPON_DAMAGE] = DAMAGE_PISTOL),
    PHASE_BLUNT_WEAPONS([WEAPON_DAMAGE] = DAMAGE_PISTOL),
    {.id = NULL},
};

int wounds_felt(const Figure *figure, int more)
{
    int shrugged_off = figure_has_trait(figure, TRAIT_MOUNTAIN) ? SEVERE_POINTS : 0;
    return figure->stats[STAT_WOUNDS] + more - shrugged_off;
}

static Health health(const Setting *setting, const Figure *figure)
{
    (void)setting;
    int felt = wounds_felt(figure, 0);
    if (felt >= SEVERE_POINTS) {
        return (Health){"severe", felt > SEVERE_POINTS ? 3 : 2, .lame = true, .crippled = true};
    }
    return figure->stats[STAT_WOUNDS] > 0 ? (Health){"light", 1} : (Health){"unhurt", 0};
}

static void prepare_figure(const Setting *setting, Figure *figure, Diagnostics *diags)
{
    phase_prepare_figure(setting, figure, diags);
    if (figure_in_fight(figure) && wounds_felt(figure, 0) >= FATAL_POINTS) {
        diag_error(diags, origin_mark(&figure->origin, "wounds"),
                   "%d points of wounds would have killed him; give fewer, or 'status: killed'",
                   figure->stats[STAT_WOUNDS]);
    }
}

const RuleSystem showdown_system = {
    .name = "showdown",
    .title = "Showdown",
    .family = &phase_family,
    .scale = PHASE_SCALE,
    .fields = {.figure = figure_fields,
               .weapon_type = weapon_type_fields,
               .side = phase_side_fields,
               .options = option_fields,
               .tables = &showdown_tables_schema,
               .sole_traits = 1U << TRAIT_LEADER,
               .prepare_figure = prepare_figure},
    .weapons = weapons,
    .orders = {.verbs = phase_verbs,
               .optional_actions = PHASE_ACTIONS,
               .appraise = phase_appraise,
               .can_act = phase_can_act,
               .shot_bar = phase_shot_bar},
    .budget = PHASE_BUDGET,
    .knacks = &phase_knacks,
    .health = health,
    .odds = showdown_odds,
};
