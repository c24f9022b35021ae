// What a shot needs and what stands in its way. The referee and the odds both work from this.
#pragma once

#include "system.h"

enum {
    LONG_SHOT_DICE = 3,
    LONG_SHOT_SIXES = 2,
};

typedef struct {
    const Figure *firer;
    const Figure *target;
    const Weapon *gun;
    bool aimed;
    bool hasty;
    bool after_moving;
    int adjustment; // the gamesmaster's
    Ruling ruling;
} Attempt;

typedef struct {
    Length range;
    const char *band; // NULL if he is out of range
    Modifiers modifiers;
    int needed;  // on one die, never below 2; above 6 it is a long shot
    int density; // of the woods between them
    bool in_woods;
    const char *cover; // a token, or NULL
    int shielded;      // PART_BITs
    bool wooden;
} Prospect;

Prospect musket_prospect(Arena *arena, const Setting *setting, const Ground *ground,
                         const Attempt *attempt);
// Within 45 degrees of straight ahead.
bool musket_in_arc(const Figure *firer, Point point);
// The hit table. The effect die is kept within 1 to 6.
Hurt musket_hurt(const Setting *setting, Part part, int effect);
// The outcome of its wound_event.
const char *musket_hurt_outcome(Hurt hurt);

Odds musket_odds(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot);
