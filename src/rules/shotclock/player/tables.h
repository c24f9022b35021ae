// The Shot Clock's keys and tables, and what hit points mean.
#pragma once

#include "silhouette.h"

enum {
    STAT_ACCURACY = STAT_OWN,
    STAT_HP,
    STAT_MAX_HP,
    STAT_HURT_ARM, // his gun arm
    STAT_LAME,
};

enum {
    OPTION_ARRESTS = OPTION_OWN
};

enum {
    WEAPON_DICE = WEAPON_OWN,
    WEAPON_SIDES,
    WEAPON_PLUS,
    WEAPON_FAR_DICE, // beyond point blank range; 0 for the same
    WEAPON_SLOTS_USED,
};

enum {
    // So that the ways of throwing them fit in 64 bits, with room to spare.
    MOST_DICE = 8,
    MOST_SIDES = 20,

    // The bounds of an aim point.
    PICTURE_HALF_WIDTH = 80 * UNIT,
    PICTURE_HEIGHT = 120 * UNIT,
};

typedef struct {
    Origin origin;
    int range[BAND_BEYOND];
    int extreme;
    int thrown; // in place of the range
    int aimed;
    int moved;
    int rode;
    int target_moved;
    int dusk;
    int night;
    int wounds; // for each full quarter of his hit points that he has lost
    int hurt_arm;
} ModifierTable;

typedef struct {
    Origin origin;
    int head; // these four are multipliers, in hundredths
    int chest;
    int belly;
    int limb;
    int disables; // the damage that makes an arm let go, or lames a leg
    int fells_horse;
    int fist_die;
    int blunt_die; // for anything that has no dice of its own, and a gun used as a club
} DamageTable;

typedef struct {
    PhaseTables phases;
    int bullseye; // the least total that lands on the aim point
    int miss;     // the greatest that misses outright
    Length drift; // for each point short of the bullseye
    Length arrest_range;
    ModifierTable modifiers;
    DamageTable damage;
    DrawingList silhouettes;
} Tables;

// clang-format off
#define SHOTCLOCK_EVENTS(EVENT) \
    /* The actor calls on the target to give up, and he does. */ \
    EVENT(EVENT_ARREST, "arrest", AUDIENCE_WITNESSES) \
    /* The actor loses `weapon` or `thing`: it is "shot" from his hand, or a wound makes him */ \
    /* "let-go". */ \
    EVENT(EVENT_LOSE, "lose", AUDIENCE_WITNESSES)
enum { SHOTCLOCK_EVENTS(EVENT_PLACE) };
// clang-format on

extern const EventKind shotclock_events[];
extern const Schema shotclock_tables_schema;
extern const RuleSystem shotclock_system;

static inline const Tables *clock_tables(const Setting *setting)
{
    return setting->tables;
}

typedef struct {
    int count;
    int sides;
    int plus;
} Dice;

// Of a shot, a throw or a blow. `weapon` is NULL for a fist or a thrown load.
Dice damage_dice(const Setting *setting, const Weapon *weapon, Blow blow, Band band);
// What a throw of the dice comes to on that part of the body.
int damage_to_part(const Setting *setting, BodyPart part, int rolled);
// "light", "severe" or "killed": how he would be after that much more.
const char *wound_outcome_after(const Figure *figure, int damage);
