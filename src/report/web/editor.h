// The parts of what the page's order editor is given.
#pragma once

#include "web.h"

// What holds of a verb is tried on `anybody`, who may be NULL.
const Value *verb_value(const Draft *draft, const Verb *verb, const Figure *anybody);
const Value *ways_value(const Draft *draft, const FigureList *figures);

// trials.c

typedef struct {
    bool refused;
    int cost;
} Trial;

// As a plan's first step. `arm` is the one weapon that he has for it, or NULL for all his own.
Trial verb_trial(const Draft *draft, const Figure *figure, const Verb *verb, const WeaponType *arm);

// What holds of a verb, whoever uses it.
typedef struct {
    int places;        // how many of a reaction's places it may take, from the first on
    bool opens_turn;   // it waits for a turn to begin
    bool fussy;        // it is refused with some weapon, or with none...
    const Verb *after; // ...unless this comes just before it; or NULL
} Habits;

Habits verb_habits(const Draft *draft, const Figure *figure, const Verb *verb);

// sights.c
// Targets who look alike share a silhouette, and shots as hard as each other share a scatter.
typedef struct {
    const Draft *draft;
    Value *silhouettes;
    Value *spots; // for each silhouette, where each word aims
    Value *scatters;
    Index places; // in those lists
    OddsMemo memo;
} Sights;

Sights sights_new(const Draft *draft);
// Places in the two lists, with -1 for a shot that cannot be made. NULL if there is no picture.
const Value *sights_on(Sights *sights, const Figure *firer, const Figure *target);
