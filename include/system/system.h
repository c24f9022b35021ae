// The half of a rule system that a player's side may use. Nothing here can reach the true game.
#pragma once

#include "board/lines.h"
#include "board/routes.h"
#include "system/careers.h"
#include "system/event.h"
#include "system/step.h"

// Where a rule system may keep its sums, for a caller who asks about many shots of one game.
typedef struct {
    Arena *arena;
    void *sums; // NULL at first
} OddsMemo;

// What lies between two figures, kept from one question about them to the next. Zeroed at first.
typedef struct {
    bool is_known;
    bool is_seen;
    bool in_woods;
    Cover cover;
} LineMemo;

typedef struct {
    const Figure *firer;
    const Figure *target;
    const Weapon *weapon; // NULL for the one that he would use
    bool aimed;
    const Step *step; // NULL for one plain shot; else gives the rounds, the part aimed at...
    ThingList nearby; // what is known to be within reach of the target, since a horse is cover
    bool wants_diagram;
    OddsMemo *memo; // or NULL
    LineMemo *line; // or NULL
} Shot;

enum {
    CERTAIN = 1000000
};

typedef struct {
    const char *name; // a token
    int value;
} Tally;

typedef VEC(Tally) Tallies;

// What is added to one shot, for reckoning where there is no arena.
typedef struct {
    Tally items[10];
    int count;
} Modifiers;

// The chance, in millionths, that a shot lands so far from its aim point.
typedef struct {
    Length drift;
    int chance;
} Scatter;

typedef struct {
    const char *bar; // why it cannot hit: "unarmed", "out-of-sight", "out-of-range", "ducked"...
    Length range;
    const char *band;  // a token, or NULL
    const char *cover; // a token, or NULL
    int hit;           // the chance, in millionths, that his "shot" event's outcome is "hit"
    Tallies harms;     // the chance, in millionths, of each outcome of the "wound" that follows
    Tallies modifiers;
    int any_hit; // if the step may make several "shot" events, the chance of a hit in any; else 0

    // Under a system where he picks an aim point.
    const char *part;       // a token for what he hopes to hit, or NULL...
    int part_hit;           // ...and the chance that he does
    const Diagram *diagram; // what he sees, if the shot wants it...
    PointList spots;        // ...where on it each of the verb's words would have him aim...
    VEC(Scatter) scatter;   // ...and then how far it may stray, wherever he aims...
    int headings;           // ...in one of so many ways, evenly spread from straight up
} Odds;

// Of at least one success in some independent tries, in millionths.
static inline int chance_of_any(int each, int tries)
{
    int64_t none = CERTAIN;
    for (int i = 0; i < tries; i++) {
        none = none * (CERTAIN - each) / CERTAIN;
    }
    return CERTAIN - (int)none;
}

typedef struct {
    const char *name; // NULL for none
    const char *text; // or NULL, for the number
    int number;
} Detail;

// Something wrong or unwise in an order. Its words are among the phrasebook's `cautions`.
typedef struct {
    const char *kind; // the first word of its key; NULL if all is well
    const char *tag;  // a second, or NULL
    Detail details[8];
} Caution;

#define NO_CAUTION ((Caution){0})

// One step of a plan or reaction, as the order check walks through it.
typedef struct {
    Arena *arena;
    const Setting *setting;
    const Ground *ground;
    const Plan *plan;
    int index;
    const Step *step; // the one at that place, or a stage of it
    bool in_reaction;
    Figure *figure;              // a copy, as the earlier steps leave him; the check moves it along
    const Figure *target;        // as it is known, or NULL
    const Route *route;          // for a verb that moves, or NULL; the system may correct it
    int spent;                   // by the earlier steps
    const struct Senses *senses; // his, as the step begins

    // For the system to fill in. It also updates the copy's rounds, posture and the like.
    int cost;
    int wait;            // what goes by unused before the step can begin
    SpotList pauses;     // with phases: where each turn of a journey but the last leaves him
    bool aimed;          // for the odds
    const Step *as_done; // for the odds, if he will manage less than the step asks
    bool is_contest;     // the odds of a shot would say nothing about it
    Caution error;       // it can never be done
    Caution warning;     // it is legal but unwise
} Appraisal;

enum {
    BADLY_HURT = 2
};

typedef struct {
    const char *word; // a token: "unhurt", "light", "severe"
    int harm;         // 0 unhurt, 1 hurt, 2 badly hurt, 3 near death
    bool lame;        // under a system where that halves his move
    bool crippled;    // under one where a wound keeps him from aiming, and makes him fumble
    bool comes_round; // if he is knocked out, he may yet rejoin the fight
} Health;

typedef struct {
    const char *unit; // "in" or "cm"
    Length reach;     // within this, things are adjacent
    Length sight;     // the default of the option
} Scale;

// clang-format off
// A rule number, as a row of a system's `tables`: the member of that name, its bounds and its
// published value. RULE_ROW is the same for an array, of any type.
#define RULE_NUMBER(Table, member, help, least, most, value) \
    {#member, FIELD_INT, offsetof(Table, member), help, 0, least, most, value}
#define RULE_LENGTH(Table, member, help, least, most, value) \
    {#member, FIELD_LENGTH, offsetof(Table, member), help, 0, least, most, value}
#define RULE_ROW(key, type, offset, help, least, most, words, ...) \
    {key, type, offset, help, 0, least, most, 0, COUNT_OF(((const int[]){__VA_ARGS__})), \
     (const int[]){__VA_ARGS__}, words}

// A system lists its events once, as EVENT(PLACE, "name", audience), and expands the list with each
// of these: for an enum of places, and for the table of kinds.
#define EVENT_PLACE(place, ...) place,
#define EVENT_KIND(place, ...) {__VA_ARGS__},

// Sets of `optional_actions`.
#define HOLSTER_ACTIONS (ACTION_BIT(ACTION_DRAW) | ACTION_BIT(ACTION_HOLSTER))
#define POSTURE_ACTIONS (ACTION_BIT(ACTION_KNEEL) | ACTION_BIT(ACTION_LIE) | ACTION_BIT(ACTION_STAND))
#define INDOOR_ACTIONS (ACTION_BIT(ACTION_OPEN) | ACTION_BIT(ACTION_CLOSE) | \
                        ACTION_BIT(ACTION_UPSTAIRS) | ACTION_BIT(ACTION_DOWNSTAIRS))
// clang-format on

// The keys that a system adds to the game file. Any may be NULL.
typedef struct {
    const Field *figure; // `traits` and `posture` too, if it has them
    const Field *weapon;
    const Field *weapon_type;
    const Field *side;
    const Field *options;
    const Schema *tables; // its rule numbers, as fallbacks that a game's `tables` may replace
    const Field *moment; // for `sixgun odds`: a figure's state that sways a shot but is never saved
    unsigned sole_traits; // a bit for each trait that only one figure of a side may have
    // Fills in what a loaded figure left out (see origin_has), and reports what cannot be.
    void (*prepare_figure)(const Setting *setting, Figure *figure, Diagnostics *diags);
} SystemFields;

// What a figure can be told to do, beyond the common verbs. Any may be NULL.
typedef struct {
    const Verb *verbs;
    unsigned long long optional_actions; // ACTION_BITs
    void (*appraise)(Appraisal *appraisal);
    // The system's own reasons why a reaction's step can do nothing now.
    bool (*can_act)(const Setting *setting, const Figure *figure, const Step *step);
    // The `bar` of its odds, where that is much quicker to find alone.
    const char *(*shot_bar)(const Setting *setting, const Ground *ground, const Shot *shot);
    // The action with which a watcher gets ready for this shot, or ACTION_HOLD.
    int (*vigil)(const Figure *figure, const Step *shot);
    // The word that is best added to an aim or shot at this man, or NULL.
    const char *(*pick_spot)(const struct Senses *senses, const Figure *enemy);
} SystemOrders;

// How much a figure can do in a turn.
typedef struct {
    const char *unit; // a token: "phase", "card", "point"
    bool varies;      // the allowance is only what he usually gets
    bool has_phases;  // a turn has set places for its steps, and most plans take several turns
    // What he has to spend in the coming turn, in `unit`s. May be NULL.
    int (*allowance)(const Setting *setting, const Figure *figure);
    // How far he can expect to go in it over open ground.
    Length (*stride)(const Setting *setting, const Figure *figure);
} Budget;

// What related systems share.
typedef struct {
    const char *name; // of their common phrasebook
    const EventKind *events;
} Family;

// Something that pays under these rules, and that their automatic play never thinks of.
typedef struct {
    Plan steps;      // to open a fight with, or that take no time. Empty if none would pay now
    const char *why; // a section of text/advice.txt, if they take time
} Wile;

// How these rules are best fought under, for the computer player and the order form.
typedef struct {
    int journey; // the action that gets him somewhere soonest, if `go to` does not
    int rush;    // the one that takes him up to an enemy, to lay hands on him
    // Within this, the gun does its work.
    Length (*range)(const Setting *setting, const Weapon *gun);
    // A turn's shooting from where he stands, at whoever is nearest if `enemy` is NULL.
    Plan (*volley)(const struct Senses *senses, const Figure *enemy);
    Wile (*wile)(const struct Senses *senses); // or NULL
} Knacks;

struct RuleSystem {
    const char *name;
    const char *title;
    const Family *family; // or NULL
    Scale scale;
    SystemFields fields;
    const WeaponType *weapons; // ends with a NULL id
    SystemOrders orders;
    Budget budget;
    const Knacks *knacks;
    const EventKind *events; // its own kinds, ending with a NULL name; or NULL
    // From visible fields alone.
    Health (*health)(const Setting *setting, const Figure *figure);
    // Exact, by enumeration, from a full deck, taking the gun as loaded.
    Odds (*odds)(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot);
    const Careers *careers; // NULL if a campaign carries over only names, kills and deaths
};

static inline Health figure_health(const Setting *setting, const Figure *figure)
{
    return setting->system->health(setting, figure);
}

// He is in the fight, or may come round and rejoin it.
static inline bool figure_may_fight(const Setting *setting, const Figure *figure)
{
    return figure_in_fight(figure) ||
           (figure->status == FIGURE_KNOCKED_OUT && figure_health(setting, figure).comes_round);
}

// A NULL-terminated list, which only src/rules can make.
typedef const RuleSystem *const *SystemList;

const RuleSystem *system_find(SystemList systems, const char *name);

// The names of all the kinds of event that a turn under it can give, the common ones too.
TextList system_event_kinds(Arena *arena, const RuleSystem *system);
