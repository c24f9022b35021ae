// What a game is fought over, as its victory conditions tell.
#pragma once

#include "view/senses.h"

typedef struct {
    const char *name; // NULL if nothing is at stake but lives
    Target target;
    Spot spot;
    const Figure *holder; // of a prize, if he is known
} Stake;

// The nearest prize, or else the place or man that an enemy must reach or kill.
Stake stake_nearest(const Senses *senses);
// Whether the game may turn on this man: he has a prize, or a condition names him.
bool stake_rests_on(const Senses *senses, const Figure *figure);
// Whether his side wins by his living through it.
bool stake_is_own_life(const Senses *senses);
// A place that an enemy wins by having to himself, if this man is needed there. Or NULL.
const Place *stake_to_deny(const Senses *senses);
// One that his own side must have to itself, or NULL.
const Place *stake_to_clear(const Senses *senses);
