// The arithmetic of a shot: the chance to hit, the two charts, and what a wound does.
#pragma once

#include "system.h"

bool wetgulch_honour_forbids(const Figure *firer, const Figure *target);
// Range, band, cover and `hit`, for a shot whose weapon is given. With no arena, no modifiers are
// listed.
Odds wetgulch_chance(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot);
// The highest throw that hits.
int wetgulch_throw_needed(const Odds *odds);
Odds wetgulch_odds(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot);

// Chart A.
int wetgulch_hits(const Tables *tables, int fired, int thrown);
// Chart B.
int wetgulch_loss(const Tables *tables, const WeaponType *type, int hits, int thrown);
// How he is left by the throw for his reaction: POSTURE_STANDING stands for no change.
Posture wetgulch_reaction(int ce_left, int thrown);

typedef enum {
    WOUND_LIGHT,
    WOUND_SEVERE,
    WOUND_MORTAL,
    WOUND_KILLED,
    WOUND_KINDS,
} WoundKind;

extern const char *const wetgulch_wound_words[WOUND_KINDS];

WoundKind wetgulch_wound_kind(const Tables *tables, int ce_left);

// The man that a `shoot` or `aim` means. NULL if he has no such shot, and `why` then gets a token:
// "no-target", "target-out", "out-of-sight" or "honour".
const Figure *wetgulch_mark(const Senses *senses, const Step *step, const char **why);
// The highest throw with which he would hit this man now, with the gun that the step means.
// `step` may be NULL.
int wetgulch_needed_on(const Senses *senses, const Figure *target, const Step *step);
bool wetgulch_has_aimed(const Figure *firer, const Figure *target);
// Whether a reaction's step is worth a card.
bool wetgulch_worth_reacting(const Senses *senses, const Step *step);
