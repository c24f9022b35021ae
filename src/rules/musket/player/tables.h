// What Horse & Musket keeps about figures and weapons, and its rule numbers.
#pragma once

#include "system/system.h"

enum {
    DIE = 6
};

typedef enum {
    CLASS_RAW,
    CLASS_SKILLED,
    CLASS_VETERAN,
    CLASS_HERO,
    CLASS_COUNT,
} Class;

typedef enum {
    TRAIT_OFFICER,
    TRAIT_NCO,
    TRAIT_RESPECTED,
    TRAIT_MARKSMAN, // the skills are from here on
    TRAIT_FENCER,
    TRAIT_STEADY,
    TRAIT_FLEET,
    TRAIT_QUICK_LOADER,
} Trait;

// In the order of the location die.
typedef enum {
    PART_HEAD,
    PART_CHEST,
    PART_RIGHT_ARM,
    PART_LEFT_ARM,
    PART_BELLY,
    PART_LEGS,
    PART_COUNT,
} Part;

#define PART_BIT(part) (1 << (part))

enum {
    PARTS_ARMS = PART_BIT(PART_RIGHT_ARM) | PART_BIT(PART_LEFT_ARM),
    PARTS_LIMBS = PARTS_ARMS | PART_BIT(PART_LEGS),
};

// A cell of the hit table.
typedef enum {
    HURT_GRAZE,
    HURT_FLESH,
    HURT_FLESH_DOWN,
    HURT_FLESH_OUT,
    HURT_SERIOUS,
    HURT_SERIOUS_DOWN,
    HURT_SERIOUS_OUT,
    HURT_DEAD,
    HURT_OUT,
    HURT_COUNT,
} Hurt;

typedef enum {
    NERVE_STEADY,
    NERVE_RETREATING,
    NERVE_HIDING,
    NERVE_RUNNING,
} Nerve;

enum {
    BAND_COUNT = 4,
    MELEE_ROUNDS = 3,
    MOST_WOUNDS = 99,
};

// Slots of Figure.stats.
enum {
    STAT_CLASS,
    STAT_FLESH,
    STAT_LEG_FLESH, // those of his flesh wounds that are in the legs
    STAT_SERIOUS,
    STAT_SERIOUS_IN, // PART_BITs
    STAT_SEVERED,    // PART_BITs
    STAT_RECOVERING,
    STAT_NERVE,
    STAT_CHARGING,
    STAT_MOVED,
    STAT_HOLDS_FIRE, // he takes no hasty shot if the man he aims at moves
    STAT_GUARD,      // one for each round of a melee
};

// Slots of Figure.links.
enum {
    LINK_TARGET, // whom he is charging, or else aiming at
    LINK_LEADER,
};

// Slots of WeaponType.stats.
enum {
    ARM_RANGES,
    ARM_MELEE = ARM_RANGES + BAND_COUNT,
    ARM_EFFECT = ARM_MELEE + MELEE_ROUNDS,
    ARM_SEVERS,
};

// Slots of Options.values and of Side.stats.
enum {
    OPTION_CHITS,
    OPTION_RALLY,
};

enum {
    SIDE_HALVED
};

// Each member is explained where its key is, in tables.c.
typedef struct {
    Origin origin;

    int move_dice;
    int move_and_fire_dice;
    int riding_dice;
    int woods_dice[2];
    Length least_move;
    Length obstacle_cost;
    Length door_cost;
    Length climb_cost;
    Length lead_within;

    int to_hit;
    int class_to_hit[CLASS_COUNT];
    int band_to_hit[BAND_COUNT];
    int aimed;
    int hasty;
    int after_moving;
    int serious_to_hit;
    int target_prone;
    int target_charging;
    int woods_density[2];
    int tree_stops;
    int wood_pierced;
    int pierced_effect;
    int low_cover[PART_COUNT];
    int high_cover[PART_COUNT];
    int hits[PART_COUNT][DIE];

    int combat_points[CLASS_COUNT - 1];
    int raw_combat_die;
    int charge_points;
    int wound_points[2];
    int flank_points;
    int rear_points;
    int outnumbered_points;
    int unarmed[MELEE_ROUNDS];
    int unarmed_effect;
    int severs_on;

    int fortitude_dice[CLASS_COUNT];
    int officer_dice;
    int nco_dice;
    int wound_dice[2];
    int leader_failed_dice;
    int respected_dice;
    Length respected_within;
    Length friend_within;
    Length surrender_within;
    int comes_round_on;
} Tables;

extern const char *const musket_class_words[];
extern const char *const musket_trait_words[];
extern const char *const musket_part_words[];
extern const char *const musket_nerve_words[];
extern const char *const musket_hurt_words[];

extern const Schema musket_tables_schema;

static inline const Tables *tables_of(const Setting *setting)
{
    return setting->tables;
}
