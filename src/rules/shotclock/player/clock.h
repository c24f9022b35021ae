// One shot on the clock: where it is aimed, what is added to the die, and where it lands. The
// odds, the order check and the turn itself all ask here, so they agree.
#pragma once

#include "chance/cards.h"
#include "tables.h"
#include "view/senses.h"

enum {
    HIT_DIE = 20,
    BONUS_DIE = 6, // after a natural 20: one less than it shows, and again while it shows 6
};

// What may follow `at`.
extern const char *const spot_words[];

bool step_names_spot(const Step *step);

typedef struct {
    Silhouette silhouette;
    const char *spot; // one of spot_words, or NULL for an exact point
    BodyPart meant;   // the part that he hopes to hit
    Point aim;
    Modifiers modifiers; // the range, and those others that are not 0
    int bonus;           // their sum
    Dice damage;
} Clock;

// The silhouette and the aim alone. The shot's step gives the spot, if it has one.
Clock clock_sight(const Setting *setting, const Shot *shot, const LineOfFire *line, Stance stance);
// All of it, for a shot that nothing bars.
Clock clock_set(const Setting *setting, const Shot *shot, const LineOfFire *line, Stance stance);
// Sets only the spot, the part meant and the aim point, on the clock's silhouette.
void clock_take_aim(Clock *clock, const Step *step);

// The way that a card sends a shot, in millionths of an inch for each inch that it strays.
Point card_heading(Card card);
// How far a shot with this total strays; 0 for a bullseye.
Length clock_drift(const Setting *setting, int total);
Point clock_landing(const Clock *clock, Length drift, Point heading);

// How many cards of the pack send a shot that strays so far into each part.
typedef struct {
    uint8_t cards[PARTS];
} Ring;

// `store` may be NULL.
Ring clock_ring(const Clock *clock, Length drift, OddsMemo *store);
const Diagram *clock_diagram(Arena *arena, const Setting *setting, const Clock *clock,
                             const Point *hole);

Odds shotclock_odds(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot);
void shotclock_appraise(Appraisal *appraisal);
// Where automatic play aims at this man, or NULL for the usual spot.
const char *shotclock_pick_spot(const Senses *senses, const Figure *enemy);
