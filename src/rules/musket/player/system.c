// The keys that Horse & Musket adds to the game file, its weapons, and its RuleSystem.
#include "odds.h"

static const Field figure_fields[] = {
    {"class", FIELD_CHOICE, FIGURE_STAT(STAT_CLASS), "How good a soldier he is", FIELD_ALWAYS,
     .fallback = CLASS_SKILLED, .words = musket_class_words, .known = KNOWN_IN_SIGHT},
    {"traits", FIELD_FLAGS, offsetof(Figure, traits), "His rank and his skills",
     .words = musket_trait_words, .known = KNOWN_IN_SIGHT},
    {"leader", FIELD_ID, FIGURE_LINK(LINK_LEADER), "His own officer or NCO; else any on his side"},
    {"posture", FIELD_CHOICE, offsetof(Figure, posture), "Standing or prone", FIELD_ALWAYS,
     .words = posture_words, .known = KNOWN_IN_SIGHT},
    {"flesh", FIELD_INT, FIGURE_STAT(STAT_FLESH), "His flesh wounds", .max = MOST_WOUNDS,
     .known = KNOWN_IN_SIGHT},
    {"leg_flesh", FIELD_INT, FIGURE_STAT(STAT_LEG_FLESH), "How many of those are in the legs",
     .max = MOST_WOUNDS, .known = KNOWN_IN_SIGHT},
    {"serious", FIELD_INT, FIGURE_STAT(STAT_SERIOUS), "His serious wounds", .max = MOST_WOUNDS,
     .known = KNOWN_IN_SIGHT},
    {"serious_in", FIELD_FLAGS, FIGURE_STAT(STAT_SERIOUS_IN), "Where those are",
     .words = musket_part_words, .known = KNOWN_IN_SIGHT},
    {"severed", FIELD_FLAGS, FIGURE_STAT(STAT_SEVERED), "The limbs that he has lost",
     .words = musket_part_words, .known = KNOWN_IN_SIGHT},
    {"recovering", FIELD_SWITCH, FIGURE_STAT(STAT_RECOVERING),
     "He must spend an action on recovering", .known = KNOWN_IN_SIGHT},
    {"nerve", FIELD_CHOICE, FIGURE_STAT(STAT_NERVE), "What a failed fortitude test has him doing",
     .words = musket_nerve_words, .known = KNOWN_IN_SIGHT},
    {"charging", FIELD_SWITCH, FIGURE_STAT(STAT_CHARGING), "Whether he is charging",
     .known = KNOWN_IN_SIGHT},
    {"target", FIELD_ID, FIGURE_LINK(LINK_TARGET), "Whom he is charging, or else aiming at"},
    {"holds_fire", FIELD_SWITCH, FIGURE_STAT(STAT_HOLDS_FIRE),
     "He takes no hasty shot if the man he aims at moves"},
    {"moved", FIELD_SWITCH, FIGURE_STAT(STAT_MOVED), "He moved in his last action"},
    {"guard", FIELD_INT, FIGURE_STAT(STAT_GUARD), "His split of combat points, round by round",
     .min = 1, .max = DIE, .count = MELEE_ROUNDS, .fallbacks = (const int[]){1, 1, 1}},
    {0},
};

static const Field weapon_type_fields[] = {
    {"ranges", FIELD_LENGTH, WEAPON_TYPE_STAT(ARM_RANGES),
     "Where close, medium, long and extreme range end", .max = 1000 * UNIT, .count = BAND_COUNT},
    {"melee", FIELD_INT, WEAPON_TYPE_STAT(ARM_MELEE), "Added in the assault, fight and grapple",
     .min = -DIE, .max = DIE, .count = MELEE_ROUNDS},
    {"effect", FIELD_INT, WEAPON_TYPE_STAT(ARM_EFFECT), "Added to the effect die of its blows",
     .min = -DIE, .max = DIE},
    {"severs", FIELD_SWITCH, WEAPON_TYPE_STAT(ARM_SEVERS), "Whether its blows may sever a limb"},
    {0},
};

static const Field side_fields[] = {
    {"halved", FIELD_SWITCH, SIDE_STAT(SIDE_HALVED), "It has been tested for losing half its men"},
    {0},
};

static const Field option_fields[] = {
    {"chits", FIELD_SWITCH, OPTION_VALUE(OPTION_CHITS), "Draw a chit for each hit, not two dice"},
    {"rally", FIELD_SWITCH, OPTION_VALUE(OPTION_RALLY), "A man in hiding may regain his nerve",
     .fallback = true},
    {0},
};

#define RANGES(close, medium, far, extreme)                                                        \
    [ARM_RANGES] = UNIT * (close), UNIT * (medium), UNIT * (far), UNIT * (extreme)
#define MELEE(assault, fight, grapple, effect) [ARM_MELEE] = assault, fight, grapple, effect
#define CLUBBED MELEE(1, 0, -1, -1)

static const WeaponType weapons[] = {
    {.id = "musket", .rounds = 1, .hands = 2, .stats = {RANGES(9, 18, 27, 36), CLUBBED}},
    {.id = "rifle", .rounds = 1, .hands = 2, .stats = {RANGES(12, 24, 36, 48), CLUBBED}},
    {.id = "pistol", .rounds = 1, .hands = 1, .stats = {RANGES(6, 9, 12, 18), CLUBBED}},
    {.id = "bayonet", .hands = 2, .stats = {MELEE(2, 0, -1, 0)}},
    {.id = "spear", .hands = 2, .stats = {MELEE(2, 0, -1, 0)}},
    {.id = "sword", .hands = 1, .stats = {MELEE(1, 1, 0, 1), [ARM_SEVERS] = true}},
    {.id = "axe", .hands = 1, .stats = {MELEE(1, 1, 0, 1), [ARM_SEVERS] = true}},
    {.id = "club", .hands = 1, .stats = {CLUBBED}},
    {.id = "knife", .hands = 1, .stats = {MELEE(-1, 0, 2, 0)}},
    {.id = NULL},
};

// Any of the keys for wounds may be given alone, and the totals follow.
static void total_wounds(Figure *figure)
{
    int *stats = figure->stats;
    stats[STAT_SERIOUS_IN] |= stats[STAT_SEVERED];

    int places = 0;
    for (int part = 0; part < PART_COUNT; part++) {
        places += (stats[STAT_SERIOUS_IN] & PART_BIT(part)) != 0;
    }
    stats[STAT_SERIOUS] = max_int(stats[STAT_SERIOUS], places);
    stats[STAT_FLESH] = max_int(stats[STAT_FLESH], stats[STAT_LEG_FLESH]);
}

static void prepare_figure(const Setting *setting, Figure *figure, Diagnostics *diags)
{
    (void)setting;
    if (figure->stats[STAT_SEVERED] & ~PARTS_LIMBS) {
        diag_error(diags, origin_mark(&figure->origin, "severed"),
                   "only a limb can be severed; write right-arm, left-arm or legs");
    }
    if (figure->posture == POSTURE_KNEELING || figure->posture == POSTURE_ON_BACK) {
        diag_error(diags, origin_mark(&figure->origin, "posture"),
                   "these rules have no posture '%s'; write standing or prone",
                   posture_words[figure->posture]);
    }
    if (figure->status == FIGURE_DOWN || figure->status == FIGURE_KNOCKED_OUT) {
        figure->posture = POSTURE_PRONE;
    }
    total_wounds(figure);
}

static Health health(const Setting *setting, const Figure *figure)
{
    (void)setting;
    const int *stats = figure->stats;
    Health state = stats[STAT_SEVERED] != 0  ? (Health){"maimed", 3}
                   : stats[STAT_SERIOUS] > 0 ? (Health){"severe", stats[STAT_SERIOUS] > 1 ? 3 : 2}
                   : stats[STAT_FLESH] > 0   ? (Health){"light", 1}
                                             : (Health){"unhurt", 0};
    state.comes_round = true;
    return state;
}

static int allowance(const Setting *setting, const Figure *figure)
{
    (void)setting;
    (void)figure;
    return USUAL_ACTIONS;
}

static Length stride(const Setting *setting, const Figure *figure)
{
    return USUAL_ACTIONS * musket_average_move(setting, figure);
}

const EventKind musket_events[] = {MUSKET_EVENTS(EVENT_KIND){0}};

const RuleSystem musket_system = {
    .name = "musket",
    .title = "Horse & Musket",
    .scale = {.unit = "in", .reach = UNIT, .sight = 60 * UNIT},
    .fields = {.figure = figure_fields,
               .weapon_type = weapon_type_fields,
               .side = side_fields,
               .options = option_fields,
               .tables = &musket_tables_schema,
               .prepare_figure = prepare_figure},
    .weapons = weapons,
    .orders = {.verbs = musket_verbs,
               .optional_actions = INDOOR_ACTIONS | ACTION_BIT(ACTION_LIE) |
                                   ACTION_BIT(ACTION_STAND) | ACTION_BIT(ACTION_TIE),
               .appraise = musket_appraise,
               .can_act = musket_can_act},
    .budget = {.unit = "action", .varies = true, .allowance = allowance, .stride = stride},
    .knacks = &musket_knacks,
    .events = musket_events,
    .health = health,
    .odds = musket_odds,
    .careers = &musket_careers,
};
