// The parts of what the page's order editor is given.
#pragma once

#include "web.h"

// What holds of a verb is tried on `anybody`.
const Value *verb_value(const Draft *draft, const Verb *verb, const Figure *anybody);
const Value *ways_value(const Draft *draft, const FigureList *figures);

// trials.c

// As a plan's first step. `arm` is the one weapon that he has for it, or NULL for all his own.
// Of the answer, only its numbers and the kind of its error may be used.
Appraisal verb_trial(const Draft *draft, const Figure *figure, const Verb *verb,
                     const WeaponType *arm);

// Adds what holds of a verb, whoever uses it:
// `places`, how many of a reaction's it may take, from the first on;
// `opens`, if it waits for a turn to begin;
// `fussy`, if it is refused with some weapon or with none, unless it comes just `after` another.
void verb_add_habits(const Draft *draft, const Figure *figure, const Verb *verb, Value *value);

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
