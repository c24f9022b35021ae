// What one figure's side knows, asked for piece by piece. Order checks get it from a view, and
// reactions and automatic play from `sight` as the turn unfolds, so both run the same code.
#pragma once

#include "view/view.h"

typedef struct Senses Senses;

// What they return holds until something happens in the game. Lists are in the file's order, and
// hold ghosts and the fallen but nothing that has left the board.
typedef struct {
    const Figure *(*figure)(const Senses *senses, const char *id);
    const Thing *(*thing)(const Senses *senses, const char *id);
    FigureList (*figures_near)(const Senses *senses, Point centre, Length radius);
    ThingList (*things_near)(const Senses *senses, Point centre, Length radius);
    // The nearest enemy still in the fight: one that `self` can see, or any known, ghosts too.
    const Figure *(*nearest_enemy)(const Senses *senses, bool seen_by_self);
} SenseOrgans;

struct Senses {
    Arena *arena;
    const Setting *setting;
    Ground ground;
    int turn;
    const Figure *self;
    const Side *side;
    unsigned enemy_sides;       // a bit for each side_index
    VEC(const Victory) victory; // the conditions that his side knows of
    const SenseOrgans *organs;
    void *context;
};

// A bit for each of so many sides that is an enemy of this one.
unsigned enemies_among(const Side *sides, int count, int side);
// `self` may be a changed copy of one of the view's figures.
Senses view_senses(Arena *arena, const View *view, const Figure *self);

// NULL if the side has never seen it.
const Figure *senses_figure(const Senses *senses, const char *id);
const Thing *senses_thing(const Senses *senses, const char *id);
FigureList senses_figures_near(const Senses *senses, Point centre, Length radius);
ThingList senses_things_near(const Senses *senses, Point centre, Length radius);
// The wagon that it is known to lie in, or else itself. NULL for NULL.
const Thing *senses_bearer(const Senses *senses, const Thing *thing);
// Whether he is on a wagon that somebody else drives.
bool senses_is_passenger(const Senses *senses);
// For Shot.nearby.
ThingList senses_things_by(const Senses *senses, const Figure *target);
// What `nearest` means: the nearest enemy in the fight that he can see himself.
const Figure *senses_nearest_enemy(const Senses *senses);
const Figure *senses_nearest_known_enemy(const Senses *senses);

bool senses_is_enemy(const Senses *senses, const Figure *figure);
// Whether he has a line to it himself, within the limit of sight. Never true of a ghost.
bool senses_sees(const Senses *senses, const Figure *figure);
