// The parts of an order once it has been read, and the verbs that a rule system accepts.
#pragma once

#include "system/setting.h"

typedef enum {
    ACTION_HOLD, // also `wait`
    ACTION_AUTO,
    ACTION_REPEAT,
    ACTION_DEPLOY,
    ACTION_MOVE,   // `move to X,Y`
    ACTION_TOWARD, // `move toward NAME`: one move's worth
    ACTION_GO,
    ACTION_FOLLOW,
    ACTION_TAKE_COVER,
    ACTION_LEAVE,
    ACTION_FACE,
    ACTION_AIM,
    ACTION_SHOOT,
    ACTION_RELOAD,
    ACTION_DUCK,
    ACTION_LOOK,
    ACTION_MOUNT,
    ACTION_DISMOUNT,
    ACTION_THROW,
    ACTION_TAKE,
    ACTION_DROP,
    ACTION_FIGHT,
    ACTION_SURRENDER,
    ACTION_WATCH, // overwatch on its target, or with none on all that he sees
    ACTION_LEAD,  // the horse is the load; with no target he only takes its reins
    ACTION_UNTIE,
    ACTION_GIVE, // a load or a weapon, to a figure
    ACTION_BAR,
    ACTION_FORCE,
    ACTION_STOW, // a load, in the wagon under or beside him

    // Shared by the systems that list them in `optional_actions`.
    ACTION_DRAW,
    ACTION_HOLSTER,
    ACTION_KNEEL,
    ACTION_LIE,
    ACTION_STAND,
    ACTION_OPEN,
    ACTION_CLOSE,
    ACTION_TIE,
    ACTION_UPSTAIRS,
    ACTION_DOWNSTAIRS,

    ACTION_OWN, // a system numbers its own from here
    MOST_ACTIONS = 64,
} Action;

#define ACTION_BIT(action) (1ULL << (action))

// What may follow a verb, in any order.
enum {
    TAKES_FIGURE = 1 << 0, // also `nearest` and `whoever has`
    TAKES_THING = 1 << 1,
    TAKES_PLACE = 1 << 2,
    TAKES_POINT = 1 << 3,     // also scenery
    TAKES_DIRECTION = 1 << 4, // a compass word, or degrees
    TAKES_WEAPON = 1 << 5,    // as well as a target: `throw knife at pete`, `shoot pete with rifle`
    TAKES_AIM_POINT = 1 << 6, // as well as a target: `shoot pete at 2,50`
    TAKES_LOAD = 1 << 7,      // a thing as well as a target: `drag gold to 12,8`

    TAKES_ANY_TARGET = TAKES_FIGURE | TAKES_THING | TAKES_PLACE | TAKES_POINT,
};

enum {
    VERB_NEEDS_TARGET = 1 << 0,
    VERB_MOVES = 1 << 1,   // the check measures a route to its target
    VERB_FIRES = 1 << 2,   // needs a loaded gun; with no target, the last one named, else `nearest`
    VERB_HOSTILE = 1 << 3, // never at oneself, and a warning at a friend
    VERB_LASTS = 1 << 4,   // it is meant to take turns, so the check does not warn that it will
    VERB_AT_ONCE = 1 << 5, // takes no time: done as the turn opens, and no part of a plan
    VERB_BREAKS_IN = 1 << 6,  // only a reaction's first step; lets it act out of turn
    VERB_MODERATOR = 1 << 7,  // his alone, on any figure: `test X`, `adjust X +1`
    VERB_WALKS_UP = 1 << 8,   // he goes to a target that is out of reach
    VERB_BY_POSTURE = 1 << 9, // a `duck` or `look` that is only kneeling or standing
    VERB_REFUSED = 1 << 10,   // never offered; read only so that the check can say what to write
};

enum {
    STEP_NUMBERS = 3
};

// A table of verbs ends with one whose spellings are NULL.
typedef struct {
    const char *const *spellings; // the first is its name; one may be several words
    int action;
    unsigned takes;
    unsigned flags;
    int min_numbers;
    int max_numbers;
    int lowest; // the bounds of each number
    int highest;
    const char *const *words; // further words, of which one may be given: "both", "left arm"
    const char *example;      // for error messages and the order form: "shoot pete 2"
} Verb;

typedef enum {
    TARGET_NONE,
    TARGET_FIGURE,
    TARGET_NEAREST,
    TARGET_ENEMY, // in a condition: any enemy
    TARGET_THING,
    TARGET_PLACE,
    TARGET_POINT,
    TARGET_DIRECTION,
    TARGET_CARRIER, // whoever carries or rides the thing
    TARGET_SCENERY, // the nearest of its kind, of the place if one is named
} TargetKind;

// A kind of scenery is a TerrainKind or one of these.
enum {
    SCENERY_DOOR = -1, // or gate
    SCENERY_WINDOW = -2,
    SCENERY_GATE = -3, // a door in a fence or low wall
};

const char *scenery_word(int scenery);

typedef struct {
    TargetKind kind;
    const char *id; // of a figure, thing or place
    Point point;
    int degrees;
    int scenery;
    bool is_culprit;  // `nearest such`: only among those who set the reaction off
    const char *told; // the words that a point was worked out from, for the read-back; or NULL
} Target;

// Where a step that moves him ends, with respect to its target.
typedef enum {
    RELATION_AT,
    RELATION_AWAY,    // `move away from hale`: one move's worth, or the step's distance
    RELATION_WITHIN,  // `go to within 10 of rook`
    RELATION_BEHIND,  // a building, from its first door; anything else, from the enemy
    RELATION_OUTSIDE, // just outside the place; with no target, the building that he is in
} Relation;

typedef enum {
    CONDITION_SEES,
    CONDITION_WITHIN, // of `object`, or else of the figure himself
    CONDITION_AT,
    CONDITION_HAS,
    CONDITION_ARMED,
    CONDITION_MOUNTED,
    CONDITION_OUT,
    CONDITION_WOUNDED,
    CONDITION_BADLY_WOUNDED,
    CONDITION_MOVES,    // he has been seen to move, this turn or last
    CONDITION_FIRES,    // or to fire: at `object`, if there is one
    CONDITION_IN_RANGE, // of the figure's gun, and in his sight
    CONDITION_EMPTY,
    CONDITION_LOADED,
    CONDITION_DOWN_TO, // so many rounds, or fewer
    CONDITION_UNDER_FIRE,
    CONDITION_TURN, // holds from that turn on
} ConditionKind;

typedef struct {
    ConditionKind kind;
    bool negated;
    Target subject; // none for the figure himself
    Target object;  // what is seen, had, measured from or stood at
    Length distance;
    int turn;
    int rounds;
} Condition;

typedef VEC(Condition) ConditionList; // all must hold

typedef struct {
    const Verb *verb;
    Target target;
    VEC(Target) fallbacks; // `shoot rook or belle`: tried in turn if the target will not do
    Relation relation;
    Length distance; // for RELATION_WITHIN; otherwise how far he goes, as in `move 8 north`, or 0
    const char *weapon; // a weapon type's id, or NULL
    const char *load;   // a thing's id, or NULL; the first thing named is the load
    const char *word;   // one of the verb's, or NULL
    int numbers[STEP_NUMBERS];
    int number_count;
    bool has_aim_point;
    Point aim_point;
    ConditionList until;
    Mark mark;
} Step;

typedef VEC(Step) Plan;

typedef struct {
    ConditionList conditions;
    Plan steps;
    bool once;
    bool standing;
    Mark mark;
} Reaction;

typedef VEC(const Verb *) VerbList;

// The system's own verbs, then the common ones that it has not replaced with one for that action.
VerbList system_verbs(Arena *arena, const RuleSystem *system);
// The system's verb for an action, or NULL. Cheap enough for automatic play to make steps with.
const Verb *system_verb(const RuleSystem *system, int action);
// The common or optional verb for an action, or NULL. One that replaces it inherits its spellings.
const Verb *common_verb(int action);

// The one that a `kneel` or `lie` asks for, and otherwise standing.
static inline Posture action_posture(int action)
{
    return action == ACTION_KNEEL ? POSTURE_KNEELING
           : action == ACTION_LIE ? POSTURE_PRONE
                                  : POSTURE_STANDING;
}

// How well a weapon suits a purpose, such as an action or a range. 0 or less rules it out.
typedef int Merit(const Figure *figure, const Weapon *weapon, int purpose);

// The first of his weapons with the highest merit, or NULL. `kind` is NULL for any.
Weapon *best_weapon(const Figure *figure, const char *kind, Merit *merit, int purpose);
// The kind of weapon that a step names. Either may be NULL.
static inline const char *step_weapon_kind(const Step *step)
{
    return step ? step->weapon : NULL;
}

// The weapon that he would use: the one that the step names, else for a verb that fires or aims a
// loaded gun in hand, for `reload` a gun with room in it, and otherwise what he holds. One that is
// not in hand is the last resort. NULL if he has none that suits.
Weapon *step_weapon(const Figure *figure, const Step *step);

// In the order language, naming everything by id, so that it reads back as the same thing.
const char *step_text(Arena *arena, const Step *step);
const char *plan_text(Arena *arena, const Plan *plan);
const char *conditions_text(Arena *arena, const ConditionList *conditions);
// Without `standing`: "once when empty: reload".
const char *reaction_text(Arena *arena, const Reaction *reaction);
