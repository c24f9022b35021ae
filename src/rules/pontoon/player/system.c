// The keys that Pontoon adds to the game file, its weapons, and its RuleSystem.
#include "system.h"

enum {
    WIDEST_SPREAD = 90 * UNIT,
    AP_NOT_GIVEN = -MOST_POINTS - 1,
};

static const char *const class_words[] = {"gunfighter", "hired-gun", "cowpoke", "townsfolk", NULL};

static const Field figure_fields[] = {
    {"class", FIELD_CHOICE, FIGURE_STAT(STAT_CLASS), "Sets his action points and what a joker is",
     FIELD_ALWAYS, .fallback = CLASS_COWPOKE, .words = class_words, .known = KNOWN_IN_SIGHT},
    {"ap", FIELD_INT, FIGURE_STAT(STAT_AP), "His action points a turn, after wounds", FIELD_ALWAYS,
     .min = -MOST_POINTS, .max = MOST_POINTS, .fallback = AP_NOT_GIVEN, .known = KNOWN_IN_SIGHT},
    {"flinched", FIELD_SWITCH, FIGURE_STAT(STAT_FLINCHED),
     "Near misses made him duck, which comes off his next activation", .known = KNOWN_IN_SIGHT},
    {"posture", FIELD_CHOICE, offsetof(Figure, posture), "How he stands or lies", FIELD_ALWAYS,
     .words = posture_words, .known = KNOWN_IN_SIGHT},
    {"aiming", FIELD_ID, FIGURE_LINK(LINK_AIM), "Whom he has aimed at and not yet fired on"},
    {"duel", FIELD_ID, FIGURE_LINK(LINK_DUEL), "Whom he meets at High Noon as the turn opens"},
    {0},
};

static const Field weapon_type_fields[] = {
    {"close", FIELD_LENGTH, WEAPON_TYPE_STAT(ARM_CLOSE), "Where close range ends; 0 for none",
     .max = MAX_COORDINATE},
    {"medium", FIELD_LENGTH, WEAPON_TYPE_STAT(ARM_MEDIUM), "Where medium range ends; 0 for none",
     .max = MAX_COORDINATE},
    {"long", FIELD_LENGTH, WEAPON_TYPE_STAT(ARM_LONG), "Where long range ends; 0 for none",
     .max = MAX_COORDINATE},
    {"cost", FIELD_INT, WEAPON_TYPE_STAT(ARM_COST), "Action points for a shot or throw", .min = 1,
     .max = MOST_POINTS, .fallback = 2},
    {"thrown", FIELD_SWITCH, WEAPON_TYPE_STAT(ARM_THROWN), "Whether it can be thrown"},
    {"spread", FIELD_LENGTH, WEAPON_TYPE_STAT(ARM_SPREAD),
     "The degrees of its cone; 0 if it hits one man", .max = WIDEST_SPREAD},
    {"heavy", FIELD_SWITCH, WEAPON_TYPE_STAT(ARM_HEAVY), "Whether its wounds are one step worse"},
    {0},
};

static const Field option_fields[] = {
    {"hard", FIELD_SWITCH, OPTION_VALUE(OPTION_HARD), "Play with one ordinary pack of 54"},
    {"duel_modifiers", FIELD_SWITCH, OPTION_VALUE(OPTION_DUEL_MODIFIERS),
     "Range and cover apply to the cards of a duel"},
    {"prone_cover", FIELD_SWITCH, OPTION_VALUE(OPTION_PRONE_COVER),
     "A man who lies flat in the open has soft cover"},
    {0},
};

// clang-format off
#define ARM(id_, name_, rounds_, hands_, close, medium, far, ...) \
    {.id = (id_), .name = (name_), .rounds = (rounds_), .hands = (hands_), .stats = { \
     [ARM_CLOSE] = (close) * UNIT, [ARM_MEDIUM] = (medium) * UNIT, [ARM_LONG] = (far) * UNIT, \
     [ARM_COST] = __VA_ARGS__}}
// clang-format on

// After the names: rounds, hands, the three ranges, and the cost of a shot.
static const WeaponType weapons[] = {
    ARM("colt-45", "Colt .45", 6, 1, 20, 50, 80, 1),
    ARM("colt-army", "Colt Army", 6, 1, 20, 60, 90, 2),
    ARM("derringer", NULL, 2, 1, 0, 0, 0, 2),
    ARM("winchester", "Winchester", 12, 2, 40, 80, 200, 2),
    ARM("scattergun", NULL, 2, 2, 15, 30, 0, 3, [ARM_SPREAD] = 2250, [ARM_HEAVY] = true),
    ARM("buntline", "Buntline", 6, 1, 15, 60, 100, 2),
    ARM("knife", NULL, 0, 1, 10, 0, 0, 1, [ARM_THROWN] = true),
    {.id = NULL},
};

static void prepare_figure(const Setting *setting, Figure *figure, Diagnostics *diags)
{
    if (figure->stats[STAT_AP] == AP_NOT_GIVEN) {
        bool dead = figure->status == FIGURE_KILLED;
        figure->stats[STAT_AP] = dead ? 0 : tables_of(setting)->points[class_of(figure)];
    }
    if (figure->stats[STAT_AP] <= 0 && figure_in_fight(figure)) {
        figure->status = FIGURE_KILLED;
    }

    if (str_equal(figure->links[LINK_DUEL], figure->id)) {
        diag_error(diags, origin_mark(&figure->origin, "duel"),
                   "%s cannot fight a duel alone; name the other figure", figure->id);
    }
}

static Health health(const Setting *setting, const Figure *figure)
{
    const Tables *tables = tables_of(setting);
    int left = figure->stats[STAT_AP];
    int lost = tables->points[class_of(figure)] - left;

    if (lost <= 0) {
        return (Health){"unhurt", 0};
    }

    Health health = lost >= tables->severe_wound ? (Health){"severe", 2} : (Health){"light", 1};
    if (left <= tables->light_wound) {
        health.harm = 3; // one more wound of any kind would finish him
    }
    return health;
}

const EventKind pontoon_events[] = {PONTOON_EVENTS(EVENT_KIND){0}};

static const char *shot_bar(const Setting *setting, const Ground *ground, const Shot *shot)
{
    Shot armed = *shot;
    armed.weapon = pontoon_weapon(shot->firer, shot->step);
    armed.aimed = str_equal(shot->firer->links[LINK_AIM], shot->target->id);
    return armed.weapon ? pontoon_line_up(setting, ground, &armed).bar : WHY_UNARMED;
}

static int vigil(const Figure *figure, const Step *shot)
{
    (void)shot;
    return pontoon_may_reserve(figure) ? ACTION_RESERVE : ACTION_HOLD;
}

const RuleSystem pontoon_system = {
    .name = "pontoon",
    .title = "Pontoon",
    .scale = {.unit = "cm", .reach = 250, .sight = 250 * UNIT},
    .fields = {.figure = figure_fields,
               .weapon_type = weapon_type_fields,
               .options = option_fields,
               .tables = &pontoon_tables_schema,
               .prepare_figure = prepare_figure},
    .weapons = weapons,
    .orders = {.verbs = pontoon_verbs,
               .optional_actions =
                   HOLSTER_ACTIONS | POSTURE_ACTIONS | INDOOR_ACTIONS | ACTION_BIT(ACTION_TIE),
               .appraise = pontoon_appraise,
               .shot_bar = shot_bar,
               .vigil = vigil},
    .budget = {.unit = "point", .allowance = pontoon_allowance, .stride = pontoon_stride},
    .knacks = &pontoon_knacks,
    .events = pontoon_events,
    .health = health,
    .odds = pontoon_odds,
};
