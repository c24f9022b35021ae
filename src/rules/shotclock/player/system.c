// The keys and verbs that the Shot Clock adds, its weapons, and its RuleSystem.
#include "clock.h"

enum {
    USUAL_HP = 22,
    MOST_HP = 1000,
    MOST_ACCURACY = 30,
    MOST_PLUS = 100,
};

_Static_assert((int)WEAPON_SLOTS_USED <= (int)WEAPON_TYPE_STATS, "a weapon type has too few slots");

// Accuracy is no secret, since every shot shows its modifiers.
static const Field figure_fields[] = {
    {"posture", FIELD_CHOICE, offsetof(Figure, posture), "Which silhouette he shows", FIELD_ALWAYS,
     .words = posture_words, .known = KNOWN_IN_SIGHT},
    {"accuracy", FIELD_INT, FIGURE_STAT(STAT_ACCURACY), "What he adds to every shot",
     .min = -MOST_ACCURACY, .max = MOST_ACCURACY, .known = KNOWN_IN_SIGHT},
    {"hp", FIELD_INT, FIGURE_STAT(STAT_HP), "The hit points that he has left; all, if not given",
     FIELD_ALWAYS, .max = MOST_HP, .fallback = USUAL_HP, .known = KNOWN_IN_SIGHT},
    {"max_hp", FIELD_INT, FIGURE_STAT(STAT_MAX_HP), "His hit points when he is unhurt",
     FIELD_ALWAYS, .min = 1, .max = MOST_HP, .fallback = USUAL_HP, .known = KNOWN_IN_SIGHT},
    {"hurt_arm", FIELD_SWITCH, FIGURE_STAT(STAT_HURT_ARM), "Whether his gun arm is wounded",
     .known = KNOWN_IN_SIGHT},
    {"lame", FIELD_SWITCH, FIGURE_STAT(STAT_LAME), "Whether a leg wound halves his move",
     .known = KNOWN_IN_SIGHT},
    PHASE_FIGURE_FIELDS,
    {0},
};

static const Field moment_fields[] = {
    {"moved", FIELD_CHOICE, FIGURE_STAT(STAT_MOVED), "How he has moved this turn",
     .words = WORDS("still", "walked", "rode")},
    {0},
};

static const Field option_fields[] = {
    {"arrests", FIELD_SWITCH, OPTION_VALUE(OPTION_ARRESTS),
     "A bad guy who is lame or has no gun gives up to a gun close by"},
    PHASE_OPTION_FIELDS,
    {0},
};

static const Field weapon_type_fields[] = {
    PHASE_WEAPON_TYPE_FIELDS,
    {"dice", FIELD_INT, WEAPON_TYPE_STAT(WEAPON_DICE), "How many dice of damage it does",
     .max = MOST_DICE},
    {"sides", FIELD_INT, WEAPON_TYPE_STAT(WEAPON_SIDES), "How many sides those dice have", .min = 1,
     .max = MOST_SIDES, .fallback = 6},
    {"plus", FIELD_INT, WEAPON_TYPE_STAT(WEAPON_PLUS), "What is added to them", .max = MOST_PLUS},
    {"far_dice", FIELD_INT, WEAPON_TYPE_STAT(WEAPON_FAR_DICE),
     "How many dice beyond point blank range; 0 for the same", .max = MOST_DICE},
    {0},
};

#define DICE(dice, sides, plus) [WEAPON_DICE] = (dice), (sides), (plus)

static const WeaponType weapons[] = {
    PHASE_PISTOL(DICE(1, 6, 1)),
    PHASE_RIFLE(DICE(2, 6, 0)),
    PHASE_SHOTGUN(DICE(4, 4, 0), [WEAPON_FAR_DICE] = 2),
    PHASE_BOW(DICE(1, 6, 1)),
    PHASE_EDGED_WEAPONS(DICE(1, 4, 1)),
    PHASE_BLUNT_WEAPONS(DICE(1, 4, 0)),
    {.id = NULL},
};

// An aim or a shot may say where on the body it is meant to land.
static const Verb verbs[] = {
    {WORDS("aim"), ACTION_AIM, TAKES_FIGURE | TAKES_WEAPON | TAKES_AIM_POINT, VERB_HOSTILE,
     .words = spot_words, .example = "aim nearest at head"},
    {WORDS("shoot"), ACTION_SHOOT, TAKES_FIGURE | TAKES_WEAPON | TAKES_AIM_POINT,
     VERB_FIRES | VERB_HOSTILE, .words = spot_words, .example = "shoot nearest at right knee"},
    PHASE_VERBS,
    {0},
};

static Health health(const Setting *setting, const Figure *figure)
{
    (void)setting;
    int left = figure->stats[STAT_HP];
    int most = figure->stats[STAT_MAX_HP];
    Health state = left >= most      ? (Health){"unhurt", 0}
                   : 2 * left > most ? (Health){"light", 1}
                                     : (Health){"severe", 4 * left <= most ? 3 : 2};
    state.lame = figure->stats[STAT_LAME];
    return state;
}

static void prepare_hit_points(Figure *figure, Diagnostics *diags)
{
    int *left = &figure->stats[STAT_HP];
    int *most = &figure->stats[STAT_MAX_HP];
    Mark mark = origin_mark(&figure->origin, "hp");
    if (!origin_has(&figure->origin, "hp")) {
        *left = figure->status == FIGURE_KILLED ? 0 : *most;
    } else if (!origin_has(&figure->origin, "max_hp")) {
        *most = max_int(*most, *left);
    }

    if (*left > *most) {
        diag_error(diags, mark, "he has %d hit points out of %d; lower 'hp' or raise 'max_hp'",
                   *left, *most);
    } else if (*left == 0 && figure_in_fight(figure)) {
        diag_error(diags, mark, "with no hit points he is dead; give some, or 'status: killed'");
    }
}

static void prepare_figure(const Setting *setting, Figure *figure, Diagnostics *diags)
{
    phase_prepare_figure(setting, figure, diags);
    prepare_hit_points(figure, diags);
    if (figure->posture != POSTURE_STANDING && (figure->mount || figure->mounted_key)) {
        diag_error(diags, origin_mark(&figure->origin, "posture"),
                   "a rider sits upright; remove 'posture', or put him on foot");
    }
}

const EventKind shotclock_events[] = {SHOTCLOCK_EVENTS(EVENT_KIND){0}};

const RuleSystem shotclock_system = {
    .name = "shotclock",
    .title = "Shot Clock",
    .family = &phase_family,
    .scale = PHASE_SCALE,
    .fields = {.figure = figure_fields,
               .weapon_type = weapon_type_fields,
               .side = phase_side_fields,
               .options = option_fields,
               .tables = &shotclock_tables_schema,
               .moment = moment_fields,
               .sole_traits = 1U << TRAIT_LEADER,
               .prepare_figure = prepare_figure},
    .weapons = weapons,
    .orders = {.verbs = verbs,
               .optional_actions = PHASE_ACTIONS | POSTURE_ACTIONS,
               .appraise = shotclock_appraise,
               .can_act = phase_can_act,
               .shot_bar = phase_shot_bar,
               .pick_spot = shotclock_pick_spot},
    .budget = PHASE_BUDGET,
    .knacks = &phase_knacks,
    .events = shotclock_events,
    .health = health,
    .odds = shotclock_odds,
};
