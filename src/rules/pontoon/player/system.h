// Pontoon as a player's side knows it, and what its files ask of each other.
#pragma once

#include "shots.h"
#include "system/walk.h"
#include "tactics/instinct.h"

// clang-format off
#define PONTOON_EVENTS(EVENT) \
    EVENT(EVENT_ACTIVATION, "activation", AUDIENCE_OWN) \
    EVENT(EVENT_BLOW, "blow", AUDIENCE_WITNESSES, .lands = true) /* "hit", "miss" */ \
    EVENT(EVENT_BREAK_IN, "break-in", AUDIENCE_WITNESSES) \
    /* "waits" for the other man to come to it, "unanswered", or "off" for an opening duel. */ \
    EVENT(EVENT_CHALLENGE, "challenge", AUDIENCE_WITNESSES) \
    EVENT(EVENT_COUNTER, "counter", AUDIENCE_OWN) \
    EVENT(EVENT_DUEL, "duel", AUDIENCE_WITNESSES) \
    EVENT(EVENT_FIGHT, "fight", AUDIENCE_WITNESSES) \
    EVENT(EVENT_FLINCH, "flinch", AUDIENCE_WITNESSES) \
    EVENT(EVENT_OUTDRAWN, "outdrawn", AUDIENCE_WITNESSES) /* "slow", "stand-off" */ \
    EVENT(EVENT_RESERVE, "reserve", AUDIENCE_OWN) \
    /* A man other than the target is in a scattergun's cone. */ \
    EVENT(EVENT_SPREAD, "spread", AUDIENCE_WITNESSES, TRACE_SHOT) \
    EVENT(EVENT_THROW, "throw", AUDIENCE_WITNESSES, TRACE_SHOT)
enum { PONTOON_EVENTS(EVENT_PLACE) };
// clang-format on

extern const EventKind pontoon_events[];
extern const Knacks pontoon_knacks;
extern const RuleSystem pontoon_system;

// The number that a step gives, as in `reload 3`.
static inline int step_count(const Step *step, int usual)
{
    return step->number_count > 0 ? step->numbers[0] : usual;
}

// Movement is reckoned in hundredths of a point, and each move is paid for in whole ones.
static inline int whole_points(int hundredths)
{
    return (hundredths + UNIT - 1) / UNIT;
}

// costs.c
int pontoon_allowance(const Setting *setting, const Figure *figure);
Length pontoon_stride(const Setting *setting, const Figure *figure);
Gait pontoon_gait(const Setting *setting, const Figure *figure, int points);

bool pontoon_may_reserve(const Figure *figure);
bool pontoon_may_panic(const Figure *figure);

// Whether it takes him along a route, as far as his points allow.
bool pontoon_step_walks(const Step *step);
// Whether he must first walk to its target, as to fight a man or take a thing.
bool pontoon_must_walk_up(const Senses *senses, const Step *step);
// Whether he rides, and the step is bound for somewhere under a roof.
bool pontoon_must_dismount(const Senses *senses, const Step *step);
// Whether he keeps an aim through it. An attack keeps it only if it is on the same man.
bool pontoon_step_keeps_aim(const Step *step);

int pontoon_posture_cost(const Setting *setting, Posture from, Posture to);
// To look out, if he is ducked, and to draw the weapon, if it is not in his hand.
int pontoon_readying_cost(const Setting *setting, const Figure *figure, const Weapon *weapon);
int pontoon_reload_cost(const Setting *setting, int rounds);
// The least that the step takes: one shot, one round, or the first stride of a move.
int pontoon_least_cost(const Setting *setting, const Figure *figure, const Step *step);

// The far side of what a `jump` or `climb` with no point would cross. False if nothing is there.
bool pontoon_far_side(Arena *arena, const Board *board, const Figure *figure, const Step *step,
                      Spot *landing);

void pontoon_appraise(Appraisal *appraisal);
// Adds the points for the step's route, if it has one. The copy of the figure is left on his feet.
void pontoon_appraise_walk(Appraisal *appraisal);

// Where he stands in his activation.
typedef struct {
    int points;
    bool may_not_reserve; // he has reserved or panicked already
    bool has_moved;
    bool is_thwarted;        // a step of automatic play has come to nothing
    VEC(const Step *) tried; // since he last spent a point; none of them is taken up again
} Purse;

// choice.c
// Why the step would do nothing now, as step_hindrance, with pontoon's own reasons too.
const char *pontoon_hindrance(const Senses *senses, const Step *step);
// Whether he is aiming at the step's target.
bool pontoon_is_aimed(const Senses *senses, const Step *step);
// Whether he has the points to begin it.
bool pontoon_can_afford(const Senses *senses, const Purse *purse, const Step *step);
// Whether it is a move that a fence, door or stair at his feet stops, for want of points.
bool pontoon_is_held_up(const Senses *senses, const Purse *purse, const Step *step);

static inline bool pontoon_has_tried(const Purse *purse, const Step *step)
{
    return VEC_HAS(purse->tried, step);
}

// What automatic play would have him do: a step that he can begin, or CHOICE_NONE.
Choice pontoon_choose_automatically(Conduct *conduct, const Senses *senses, const Purse *purse);
