// Figures, their weapons, and the things that they ride, carry and drop. The true game and a
// player's view use the same types; a view's are copies with only the known members filled in,
// which the `known` column of the field tables decides.
#pragma once

#include "board/board.h"

// Slots that a rule system names with its own enums, and gives keys to with its field tables.
enum {
    FIGURE_STATS = 24,
    FIGURE_LINKS = 2,
    WEAPON_STATS = 2,
    WEAPON_TYPE_STATS = 16,
};

enum {
    HANDS = 2,
    FLASH_TURNS = 2,           // the turn of the shot, and the next
    MOST_SITES_SEARCHED = 1000 // then the count starts again
};

#define FIGURE_STAT(slot) (offsetof(Figure, stats) + (size_t)(slot) * sizeof(int))
#define FIGURE_LINK(slot) (offsetof(Figure, links) + (size_t)(slot) * sizeof(const char *))
#define WEAPON_STAT(slot) (offsetof(Weapon, stats) + (size_t)(slot) * sizeof(int))
#define WEAPON_TYPE_STAT(slot) (offsetof(WeaponType, stats) + (size_t)(slot) * sizeof(int))

// A game file's `weapons` add to a system's stock types, or replace those with the same id.
typedef struct {
    Origin origin;
    const char *id;
    const char *name; // for reports, without an article; the id if NULL
    const char *like; // the type whose values it starts from
    int rounds;       // 0 if it is not fired
    int hands;
    int stats[WEAPON_TYPE_STATS];
} WeaponType;

enum {
    ROUNDS_UNKNOWN = -1
};

typedef struct {
    Origin origin;
    const char *kind;
    int rounds; // full unless the file says otherwise; ROUNDS_UNKNOWN in another side's view
    bool drawn; // in hand; in a file, the first weapon is by default and the others are not
    int stats[WEAPON_STATS];
    const WeaponType *type;
} Weapon;

typedef VEC(Weapon) WeaponList;

typedef enum {
    FIGURE_ACTIVE,
    FIGURE_DOWN,
    FIGURE_KNOCKED_OUT,
    FIGURE_KILLED,
    FIGURE_SURRENDERED,
    FIGURE_FLED, // off the board, in triumph or not
} FigureStatus;

typedef enum {
    POSTURE_STANDING,
    POSTURE_KNEELING,
    POSTURE_PRONE,
    POSTURE_ON_BACK,
} Posture;

typedef enum {
    PRONOUN_HE,
    PRONOUN_SHE,
    PRONOUN_THEY,
} Pronoun;

extern const char *const figure_status_words[];
extern const char *const posture_words[];
extern const char *const pronoun_words[];

// What a figure keeps from one turn to the next, in the order language, without his name.
typedef struct {
    Origin origin;
    const char *plan;     // unfinished: "go to Stage Office / draw"
    int step;             // how many of its steps are done
    const char *begun;    // the step under way, if where it began has fixed its end: "go to 12,8"
    const char *standing; // the plan that he starts whenever he has no other
    TextList reactions;   // standing ones: "when empty: reload"
} CarriedOrders;

// A bit for each side that saw him do something.
typedef struct {
    int now;  // in the turn that is being played
    int last; // in the one before
} Noticed;

// Those whom his side saw fire at him.
typedef struct {
    TextList now;
    TextList last;
} Assailants;

enum {
    MOST_ASSAILANTS = 8 // in a turn
};

// North, east, south and west.
extern const char *const edge_words[];

enum {
    NO_EDGE = -1
};

typedef struct {
    Origin origin;
    int turn; // 0 if an event brings him in
    int edge; // the one that he comes by, or NO_EDGE
    int by;   // `by: event`, which only says that there is no turn
} Entrance;

typedef struct {
    Origin origin;

    const char *id;
    const char *name; // made from the id if the file has none
    const char *nickname;
    Pronoun pronoun;
    // What a pass over thousands reads of each lies together.
    const char *side;
    const char *player;
    int side_index;
    Spot spot; // `at` and `floor`
    int facing;
    FigureStatus status;
    bool ghost; // on a copy that shows what a side knows: out of sight, and as he was last seen

    bool ducked;
    Posture posture;
    const char *mount;   // the horse or wagon under him
    const char *leading; // the horse whose reins he holds
    Length wagon_speed;  // derived: the `speed` of his mount; ask figure_wagon_speed
    int flash;           // for so many ends of turns, or until he moves, his shot gives him away
    TextList carrying;
    WeaponList weapons;

    // The rule system's own.
    unsigned traits;
    int stats[FIGURE_STATS];
    const char *links[FIGURE_LINKS]; // ids of other figures

    const char *goal;
    int goal_step;        // how many of its steps are done
    int sites_searched;   // by automatic play, looking for the enemy
    int trails_from;      // enemies last seen before this turn are no longer where they were
    const char *stays_in; // a place that automatic play never takes him out of
    CarriedOrders orders;
    CarriedOrders passing; // one turn's reactions, and `auto` or `hold`, while his player plays on
    bool has_new_orders;   // only while a turn is played
    Noticed seen_moving;
    Noticed seen_firing;
    Assailants shot_at_by;
    int shot_at_turn; // the last turn in which he came under fire, or 0
    int kills;
    const char *felled_by;   // who last put him down or out of the fight
    const Entrance *arrives; // while he has yet to come; his status is then FIGURE_FLED
    const char *character;   // his id in a campaign's roster
    bool is_public;          // `public`: everybody sees him always

    bool mounted_key; // `mounted`, only while a file is read or written; ask `mount` instead

    int seen_turn; // of a ghost
} Figure;

typedef enum {
    THING_OBJECT,
    THING_HORSE,
    THING_WAGON,
} ThingKind;

typedef struct {
    Origin origin;
    const char *id;
    const char *name;
    ThingKind kind; // by the list that it is in: `objects`, `horses` or `wagons`
    Spot spot;      // follows whoever carries or rides it
    int facing;
    int carriers;       // how many it takes to carry an object
    int seats;          // of a wagon
    Length speed;       // of a wagon, in a turn; 0 for a horse's pace
    TextList cargo;     // the objects that lie in a wagon
    const char *aboard; // derived: the wagon that an object lies in
    Weapon *weapon;     // an object that is a weapon lying loose
    bool tied;
    bool down;                // a horse that was shot
    bool gone;                // off the board, broken, or taken up as a weapon
    const char *escaped_with; // the side that took it off the board
    bool is_public;
    bool awaited; // it comes with a figure who has yet to arrive, and is `gone` until then

    // Derived from the figures' `mount` and `carrying`; only the order is saved. The first drives.
    TextList holders;

    bool ghost;
    int seen_turn;
} Thing;

typedef VEC(const Figure *) FigureList;
typedef VEC(const Thing *) ThingList;

// Active or down.
static inline bool figure_in_fight(const Figure *figure)
{
    return figure->status == FIGURE_ACTIVE || figure->status == FIGURE_DOWN;
}

// The id of whoever drives, rides or leads in carrying it. NULL if nobody does, or for NULL.
static inline const char *thing_holder(const Thing *thing)
{
    return thing && thing->holders.count > 0 ? thing->holders.items[0] : NULL;
}

// A copy whose weapons and load can be changed without touching the original.
Figure figure_copy(Arena *arena, const Figure *figure);
static inline bool figure_has_trait(const Figure *figure, int trait)
{
    return (figure->traits >> trait) & 1U;
}

// 0 unless he is on a wagon that has a speed of its own.
static inline Length figure_wagon_speed(const Figure *figure)
{
    return figure->mount ? figure->wagon_speed : 0;
}

// How many degrees off his facing it lies, from 0 to 180.
int figure_angle_to(const Figure *figure, Point point);
// The first weapon that is drawn, or NULL.
const Weapon *figure_weapon_in_hand(const Figure *figure);
// Draws this one of his weapons, and puts away all the others.
void figure_hold_only(Figure *figure, const Weapon *weapon);
// The place in `weapons` of the first of this kind, or -1.
int figure_find_weapon(const Figure *figure, const char *kind);
bool weapon_is_gun(const Weapon *weapon);
const char *weapon_type_name(const WeaponType *type);
