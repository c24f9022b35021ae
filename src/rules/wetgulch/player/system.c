// The keys that Wetgulch adds to the game file, its weapons, and its RuleSystem.
#include "odds.h"

enum {
    MOST_CARDS = 12,
    MOST_DECK = 100000,
    NO_CLASS = -1,
    NOVICE_CARDS = 3, // each class above has one more
};

static const Field figure_fields[] = {
    {"class", FIELD_CHOICE, FIGURE_STAT(STAT_CLASS), "Gives him 3, 4, 5 or 6 cards",
     FIELD_INPUT_ONLY, .fallback = NO_CLASS,
     .words = WORDS("novice", "average", "experienced", "veteran")},
    {"cards", FIELD_INT, FIGURE_STAT(STAT_CARDS), "His cards in his side's deck", FIELD_ALWAYS,
     .min = 1, .max = MOST_CARDS, .fallback = 4},
    {"ce", FIELD_INT, FIGURE_STAT(STAT_CE), "His combat efficiency", FIELD_ALWAYS, .max = FULL_CE,
     .fallback = FULL_CE, .known = KNOWN_IN_SIGHT},
    {"posture", FIELD_CHOICE, offsetof(Figure, posture), "How he stands or lies", FIELD_ALWAYS,
     .words = posture_words, .known = KNOWN_IN_SIGHT},
    {"traits", FIELD_FLAGS, offsetof(Figure, traits), "A man of honour spares the holstered",
     .words = WORDS("honour")},
    {"halted", FIELD_SWITCH, FIGURE_STAT(STAT_HALTED), "Whether he has reined in"},
    {"riding", FIELD_SWITCH, FIGURE_STAT(STAT_RIDING), "Whether his horse is under way",
     .known = KNOWN_IN_SIGHT},
    {"riding_to", FIELD_POINT, FIGURE_STAT(STAT_COURSE_X), "Where his horse is going"},
    {"aiming_at", FIELD_ID, FIGURE_LINK(LINK_AIM), "The man that he has aimed at"},
    {"shot_by", FIELD_ID, FIGURE_LINK(LINK_SHOT_BY), "Whose bullet he is bleeding from"},
    {0},
};

static const Field weapon_fields[] = {
    {"loading", FIELD_INT, WEAPON_STAT(GUN_LOADING), "Cards spent on the round that is going in",
     .max = MOST_CARDS},
    {"presented", FIELD_SWITCH, WEAPON_STAT(GUN_PRESENTED), "Whether it is at his shoulder",
     .known = KNOWN_IN_SIGHT},
    {0},
};

static const Field weapon_type_fields[] = {
    {"hit", FIELD_INT, WEAPON_TYPE_STAT(TYPE_HIT), "Its chance to hit, before taking off the range",
     .max = 10 * PERCENT, .fallback = 39},
    {"close_range", FIELD_LENGTH, WEAPON_TYPE_STAT(TYPE_CLOSE_RANGE),
     "Within this, the chance is `close_hit`", .max = MAX_COORDINATE},
    {"close_hit", FIELD_INT, WEAPON_TYPE_STAT(TYPE_CLOSE_HIT), "A flat chance at close range",
     .max = PERCENT},
    {"harm", FIELD_INT, WEAPON_TYPE_STAT(TYPE_HARM), "What chart B's loss is multiplied by",
     .min = 1, .max = 10, .fallback = 1},
    {"load_cards", FIELD_INT, WEAPON_TYPE_STAT(TYPE_LOAD_CARDS), "Cards to load one round",
     .min = 1, .max = MOST_CARDS, .fallback = 1},
    {"presents", FIELD_SWITCH, WEAPON_TYPE_STAT(TYPE_PRESENTS),
     "Whether a card goes on presenting it before each shot"},
    {0},
};

static const Field option_fields[] = {
    {"deck", FIELD_INT, OPTION_VALUE(OPTION_DECK), "The size that horse cards make each deck up to",
     .max = MOST_DECK},
    {"ride_out", FIELD_SWITCH, OPTION_VALUE(OPTION_RIDE_OUT),
     "Whether a load leaves the board only on horseback"},
    {0},
};

#define GUN(hit, harm, cards) [TYPE_HIT] = (hit), [TYPE_HARM] = (harm), [TYPE_LOAD_CARDS] = (cards)

static const WeaponType weapons[] = {
    {.id = "sixgun", .rounds = 6, .hands = 1, .stats = {GUN(39, 1, 1)}},
    {.id = "rifle", .rounds = 10, .hands = 2, .stats = {GUN(68, 1, 1)}},
    {.id = "shotgun",
     .rounds = 2,
     .hands = 2,
     .stats = {GUN(59, 2, 1), [TYPE_CLOSE_RANGE] = 6 * UNIT, [TYPE_CLOSE_HIT] = 90}},
    {.id = "musket", .rounds = 1, .hands = 2, .stats = {GUN(49, 1, 3), [TYPE_PRESENTS] = 1}},
    {.id = NULL},
};

static void prepare_cards(Figure *figure, Diagnostics *diags)
{
    if (!origin_has(&figure->origin, "class") || figure->stats[STAT_CLASS] == NO_CLASS) {
        return;
    }
    int cards = NOVICE_CARDS + figure->stats[STAT_CLASS];
    if (origin_has(&figure->origin, "cards") && figure->stats[STAT_CARDS] != cards) {
        diag_error(diags, origin_mark(&figure->origin, "class"),
                   "that class has %d cards, not %d; give either 'class' or 'cards'", cards,
                   figure->stats[STAT_CARDS]);
    }
    figure->stats[STAT_CARDS] = cards;
    figure->stats[STAT_CLASS] = NO_CLASS;
}

static void prepare_figure(const Setting *setting, Figure *figure, Diagnostics *diags)
{
    (void)setting;
    prepare_cards(figure, diags);
    if (wetgulch_hands_in_use(figure) > HANDS) {
        diag_error(diags, origin_mark(&figure->origin, "weapons"),
                   "the weapons that '%s' has drawn need %d hands; give some 'drawn: false'",
                   figure->id, wetgulch_hands_in_use(figure));
    }
    if (figure->stats[STAT_CE] == 0 && figure_in_fight(figure)) {
        diag_error(diags, origin_mark(&figure->origin, "ce"),
                   "a man with no CE is dead; give him 1 or more, or 'status: killed'");
    }
    if (figure->mount && figure->posture != POSTURE_STANDING) {
        diag_error(diags, origin_mark(&figure->origin, "posture"),
                   "a rider cannot be %s; leave out 'posture', or take him off his horse",
                   posture_words[figure->posture]);
    }
    if (!figure->mount) {
        figure->stats[STAT_RIDING] = false;
        figure->stats[STAT_HALTED] = false;
    }

    // Other systems' words for what these rules call a posture.
    if (figure->status == FIGURE_DOWN) {
        figure->status = FIGURE_ACTIVE;
        figure->posture = !figure->mount ? POSTURE_ON_BACK : POSTURE_STANDING;
    }
    if (figure->ducked && figure->posture == POSTURE_STANDING && !figure->mount) {
        figure->posture = POSTURE_KNEELING;
    }
    figure->ducked = false;
}

static Health health(const Setting *setting, const Figure *figure)
{
    if (figure->stats[STAT_CE] == FULL_CE) {
        return (Health){"unhurt", 0};
    }
    WoundKind kind = wetgulch_wound_kind(tables_of(setting), figure->stats[STAT_CE]);
    return (Health){wetgulch_wound_words[kind], min_int((int)kind + 1, 3)};
}

static int allowance(const Setting *setting, const Figure *figure)
{
    (void)setting;
    return figure->stats[STAT_CARDS];
}

static bool can_act(const Setting *setting, const Figure *figure, const Step *step)
{
    (void)setting;
    return !wetgulch_hindrance(figure, step);
}

const EventKind wetgulch_events[] = {WETGULCH_EVENTS(EVENT_KIND){0}};

static int vigil(const Figure *figure, const Step *shot)
{
    return wetgulch_needed_first(figure, shot) == ACTION_PRESENT ? ACTION_PRESENT : ACTION_HOLD;
}

const RuleSystem wetgulch_system = {
    .name = "wetgulch",
    .title = "Wetgulch",
    .scale = {.unit = "in", .reach = UNIT, .sight = 60 * UNIT},
    .fields = {.figure = figure_fields,
               .weapon = weapon_fields,
               .weapon_type = weapon_type_fields,
               .options = option_fields,
               .tables = &wetgulch_tables_schema,
               .prepare_figure = prepare_figure},
    .weapons = weapons,
    .orders = {.verbs = wetgulch_verbs,
               .optional_actions = HOLSTER_ACTIONS | POSTURE_ACTIONS | INDOOR_ACTIONS,
               .appraise = wetgulch_appraise,
               .vigil = vigil,
               .can_act = can_act},
    .budget = {.unit = "card", .allowance = allowance, .stride = wetgulch_stride},
    .knacks = &wetgulch_knacks,
    .events = wetgulch_events,
    .health = health,
    .odds = wetgulch_odds,
};
