// The numbers of the Wetgulch rules, and the keys that they add to a game file.
#pragma once

#include "system/system.h"

enum {
    PERCENT = 100, // the sides of every die
    FULL_CE = 100,
    MOST_VOLLEY = 10, // rounds from one gun on one card: the last row of chart A
};

// Slots of Figure.stats, Figure.links and Figure.traits.
enum {
    STAT_CARDS,
    STAT_CLASS,
    STAT_CE,
    STAT_HALTED,
    STAT_RIDING, // his horse is under way, toward the point in the next two slots
    STAT_COURSE_X,
    STAT_COURSE_Y,
};
enum {
    LINK_AIM,
    LINK_SHOT_BY,
};
enum {
    TRAIT_HONOUR
};

// Slots of Weapon.stats, WeaponType.stats and Options.values.
enum {
    GUN_LOADING, // cards spent on the round that is going in
    GUN_PRESENTED,
};
enum {
    TYPE_HIT,
    TYPE_CLOSE_RANGE,
    TYPE_CLOSE_HIT,
    TYPE_HARM,
    TYPE_LOAD_CARDS,
    TYPE_PRESENTS,
};
enum {
    OPTION_DECK,
    OPTION_RIDE_OUT,
};

typedef struct {
    Origin origin;

    // For each number of rounds fired, the lowest throw for two hits, for three, and so on.
    int chart_a[MOST_VOLLEY + 1][MOST_VOLLEY - 1];
    int chart_b; // the CE lost for each hit and point thrown, in hundredths

    int aimed;
    int target_kneeling;
    int target_prone;
    int target_in_cover;
    int target_riding;
    int firer_riding;

    int bleeds_at;
    int bleeds_by;

    Length walk;
    Length carry;
    Length crawl;
    Length drag;
    Length ride;
    Length push;
    int bad_going; // what an inch of woods or rough ground counts as, in hundredths
} Tables;

extern const Schema wetgulch_tables_schema;

static inline const Tables *tables_of(const Setting *setting)
{
    return setting->tables;
}
