// The figures and things that a reader knows of, as a report lists them.
#pragma once

#include "../data.h"
#include "base/limits.h"
#include "board/grid.h"

typedef struct {
    const char *group;
    const char *token;
    const Value *word;
} WordedToken;

typedef struct {
    Teller *teller;
    Arena *scratch;             // emptied after each figure
    Grid *enemies[LIMIT_SIDES]; // of each side; NULL until wanted
    Happenings *logs;           // for each figure of the view
    EntryList facts;
    OddsMemo odds;
    VEC(WordedToken) words; // of the odds
} Roster;

// What his list of targets comes to.
typedef struct {
    const Figure *nearest; // NULL if no enemy is known
    const Figure *best;    // the one that he is likeliest to hit; NULL if he has no shot
    int chance;            // of that, in millionths
    bool aim_helps;
} Prospects;

// What anybody who knows of the figure is told.
Value *roster_figure(Roster *roster, const Figure *figure);
Value *roster_thing(Roster *roster, const Thing *thing);

// These add to it what only his commander is told.
Prospects roster_add_targets(Roster *roster, const Figure *figure, Value *entry);
void roster_add_log(Roster *roster, const Figure *figure, Value *entry);
// `carried`, `likely`, `suggested` and `others`. Without `prospects`, he takes no orders.
void roster_add_orders(Roster *roster, const Figure *figure, const Prospects *prospects,
                       Value *entry);

// Sorts the events about orders by figure.
Happenings *roster_logs(const Teller *teller);

// How things stand for one figure, as the phrasebook's `likely` orders are chosen and filled in.
typedef struct {
    TextList keys; // the most pressing first
    Value *texts;
    const char *taken; // a prize that is in other hands, as orders spell it; or NULL
} Situation;

Situation situation_of(Arena *arena, const View *view, const Figure *figure,
                       const Prospects *prospects);
