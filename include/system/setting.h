// What every player knows of a game: its rules, its board, and who is playing.
#pragma once

#include "base/index.h"
#include "board/lines.h"
#include "system/figure.h"

typedef struct RuleSystem RuleSystem;

enum {
    OPTION_VALUES = 12,
    SIDE_STATS = 4,
};

#define OPTION_VALUE(slot) (offsetof(Options, values) + (size_t)(slot) * sizeof(int))
#define SIDE_STAT(slot) (offsetof(Side, stats) + (size_t)(slot) * sizeof(int))

typedef enum {
    MISSED_HOLD,
    MISSED_AUTO,
} MissedRule;

typedef enum {
    LIGHT_DAY,
    LIGHT_DUSK,
    LIGHT_NIGHT,
} Light;

extern const char *const light_words[];

typedef struct {
    Origin origin;
    bool fog;
    Length sight; // by day
    int light;
    MissedRule missed;
    int values[OPTION_VALUES]; // the rule system's own
} Options;

// A named area: one from `places`, or a piece of terrain that has a name.
typedef struct {
    Origin origin;
    const char *id; // a piece of terrain's is made from its name
    const char *name;
    Rect rect;
    const Terrain *terrain; // NULL for one from `places`
} Place;

// The field tables of a game, once its rule system's keys are added.
typedef struct {
    const Schema *figure;
    const Schema *thing;
    const Schema *side;
    const Schema *options;
    const Schema *weapon_type;
} Schemas;

// Which bytes of a record may be known, by those tables: see schema_stencil.
typedef struct {
    const Figure *own, *figure, *ghost;
    const Thing *thing, *ghost_thing;
    const Weapon *weapon;
    const struct Side *side;
    const Figure *stranger; // a figure of whom nothing is known
    const struct Side *strange_side;
} Stencils;

typedef struct {
    const RuleSystem *system;
    Options options;
    void *tables;                // the system's own struct, with the file's `tables` read over it
    VEC(WeaponType) own_weapons; // the file's `weapons`
    Board board;
    VEC(Place) own_places; // the file's `places`

    // Derived.
    Schemas schemas;
    const Stencils *stencils;
    VEC(WeaponType) weapon_types; // the stock and the file's together
    VEC(Place) places;            // the file's, then the named terrain
    Index place_index;
    Index weapon_index;
    struct PlaceCells *place_cells;
} Setting;

// A side that the file does not list is added when a figure or player names it.
typedef struct Side {
    Origin origin;
    const char *id;
    const char *name;
    bool neutral;
    TextList allies;
    unsigned allied;   // derived: a bit for each side_index, whichever of the two names the other
    unsigned at_peace; // derived: those, and the sides with which it has a truce

    // Known to the side itself.
    const char *briefing;
    Rect deploy; // no zone if its width is 0
    int stats[SIDE_STATS];
    // Sides' ids. The lists are replaced but never changed, so copies may share them.
    TextList truces;
    TextList offers_from;
    TextList offers_to;
} Side;

// Works out the derived members.
void sides_settle(Side *sides, int count);

// They differ, neither is neutral, and they have no alliance or truce.
static inline bool sides_are_enemies(const Side *sides, int a, int b)
{
    return a != b && !sides[a].neutral && !sides[b].neutral && !(sides[a].at_peace >> b & 1U);
}

// Every key that is given must hold.
typedef struct {
    Origin origin;
    const char *side;
    const char *escapes_with; // a thing is taken off the board
    const char *object;       // with `in`
    const char *figure;       // with `in` or `status`; alone with `escapes`
    const char *in;           // a place; alone, any of the side's figures is there
    TextList status;          // `figure` has one of these
    bool escapes;             // `figure`, or else any of the side's figures, has left the board
    const char *defeats;      // that side no longer stands
    int after_turn;           // this turn is over and the side still stands
    const char *holds;        // one of the side has this thing, or has taken it off the board
    const char *kills;        // one of the side has killed this figure, or given him `status`
    const char *controls;     // the side has a figure in this place, and its enemies have none
    const char *when;         // conditions in the order language
    int at_least;             // how many figures `escapes`, `in` or `controls` takes
    int for_turns;            // it has held as so many turns running ended
    int points;               // if not 0, it scores and ends nothing
    int score;                // for scenarios with better and worse wins
    const char *text;         // what the reports say of this ending
    bool is_public;           // other sides are told of it from the start

    // In a view, only for a reader who knows everything.
    int held;        // turns running
    bool met;        // it has scored for good, or ended the game
    bool when_holds; // set by the referee before it is judged
} Victory;

// The thing that it is about, or NULL.
const char *victory_thing(const Victory *victory);
// The place that it is about, or NULL.
const char *victory_place(const Victory *victory);

// When the game ends, if nobody has won it outright.
typedef struct {
    Origin origin;
    int after_turn;
    const char *when; // conditions in the order language; in no player's view
    const char *text; // likewise
} Finish;

typedef struct {
    Origin origin;
    const char *winner; // a side, or NULL if nobody is left or the win is shared
    TextList winners;
    const Value *points; // a map by side, or NULL if the game has none
    const char *reason;  // a token: "last-standing", "nobody-standing", "escaped", "held-out"...
    int turn;
    int score;
    const char *text;
} Result;

bool result_is_won_by(const Result *result, const char *side);

// Whether darkness or undergrowth may hide what the walls do not.
static inline bool setting_is_obscure(const Setting *setting)
{
    return setting->options.light != LIGHT_DAY || setting->board.has_concealment;
}

// How far one sees in the present light, away from any fire.
Length setting_unlit_sight(const Setting *setting);
// The light that falls there: a fire's is as good as day.
Light setting_light_at(const Setting *setting, Spot spot);

// From how far off what is there can be seen.
static inline Length setting_sight_of(const Setting *setting, Spot spot)
{
    return setting->options.light == LIGHT_DAY || setting_light_at(setting, spot) == LIGHT_DAY
               ? setting->options.sight
               : setting_unlit_sight(setting);
}

// Whether neither darkness nor undergrowth hides `to`. Walls and the limit of sight are not asked.
bool setting_shows(const Setting *setting, Spot from, Spot to);

// The one test of sight. A man who `has_fired` is hidden by walls alone.
static inline bool setting_sees_spot(const Setting *setting, const Ground *ground, Spot from,
                                     Spot to, bool has_fired)
{
    return within(from.at, to.at, setting->options.sight) &&
           (!setting_is_obscure(setting) || has_fired || setting_shows(setting, from, to)) &&
           ground_sees(ground, from, to);
}

static inline bool setting_sees(const Setting *setting, const Ground *ground, Spot from,
                                const Figure *figure)
{
    return setting_sees_spot(setting, ground, from, figure->spot, figure->flash > 0);
}

// By id, or by name in any letter case. NULL if there is none.
const Place *setting_place(const Setting *setting, const char *id_or_name);
// The smallest place that holds the point, or NULL.
const Place *setting_place_at(const Setting *setting, Point point);
bool place_contains(const Place *place, Point point);
// The point of the place that is nearest to `point`: itself, if it is inside.
Point place_nearest(const Place *place, Point point);
const WeaponType *setting_weapon_type(const Setting *setting, const char *id);
