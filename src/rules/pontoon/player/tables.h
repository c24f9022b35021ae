// Pontoon's numbers, and the keys that it adds to a game file.
#pragma once

#include "system/system.h"

typedef enum {
    CLASS_GUNFIGHTER,
    CLASS_HIRED_GUN,
    CLASS_COWPOKE,
    CLASS_TOWNSFOLK,
    CLASSES,
} Class;

typedef enum {
    BAND_POINT_BLANK,
    BAND_CLOSE,
    BAND_MEDIUM,
    BAND_LONG,
    BANDS, // also: out of range
} Band;

// A figure's stats.
enum {
    STAT_CLASS,
    STAT_AP,
    STAT_FLINCHED, // near misses made him duck, and he has yet to pay for it
};

// A figure's links.
enum {
    LINK_AIM,
    LINK_DUEL,
};

// A weapon type's stats.
enum {
    ARM_CLOSE,
    ARM_MEDIUM,
    ARM_LONG,
    ARM_COST,
    ARM_THROWN,
    ARM_SPREAD, // in hundredths of a degree
    ARM_HEAVY,
};

enum {
    ALL_SUITS = 4,
    MOST_POINTS = 100,
};

enum {
    OPTION_HARD,
    OPTION_DUEL_MODIFIERS,
    OPTION_PRONE_COVER,
};

enum {
    ACTION_RESERVE = ACTION_OWN,
    ACTION_PANIC,
    ACTION_DUEL,
    ACTION_JUMP,
    ACTION_CLIMB,
};

typedef struct {
    Origin origin;
    int aim;
    int door;
    int stairs;
    int kneel;
    int lie;
    int jump;
    int climb;
    int fight;
    int first_round;
    int next_round;
    int duck;
    int mount;
    int take;
    int draw;
} Costs;

// Hundredths of a point for each centimetre.
typedef struct {
    Origin origin;
    int open;
    int indoors;
    int rough;
    int woods;
    int riding;
} Going;

typedef struct {
    Origin origin;
    int points[CLASSES];
    Costs costs;
    Going going;
    Length point_blank;
    int aimed_suits[BANDS]; // how many count, of hearts, diamonds, clubs and spades in that order
    int snap_suits[BANDS];
    int light_wound;
    int severe_wound;
    int flinch;
    int panic;
} Tables;

extern const Schema pontoon_tables_schema;
extern const Verb pontoon_verbs[];

static inline const Tables *tables_of(const Setting *setting)
{
    return setting->tables;
}

static inline bool has_option(const Setting *setting, int option)
{
    return setting->options.values[option] != 0;
}

static inline Class class_of(const Figure *figure)
{
    return (Class)figure->stats[STAT_CLASS];
}
