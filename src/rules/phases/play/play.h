// What the parts of the three-phase turn share.
#pragma once

#include "../player/automatic.h"
#include "phases.h"

// One figure's turn.
typedef struct Actor {
    Figure *figure;
    Choice first; // the step of each phase, or none
    Choice second;
    Band shoots_within; // see Script
    bool is_scripted;   // automatic play has settled both phases
    bool is_done;       // his turn was cut short
    bool must_go_on;    // his first step is not over, so only a shot can come before the rest of it
    bool has_fired;
    const Step *aim;     // the step with which he aimed...
    Figure *aimed_at;    // ...and at whom
    const Step *implied; // the shot that he fires in phase two if he is given no other
    const Step *brawl;   // a `fight`, which may name his opponent and his weapon
    int harm_due;
    struct Mover *mover; // his own move, or that of his driver
    struct Hand *hand;
} Actor;

#define FOR_EACH_ACTOR(actor, play)                                                                \
    for (Actor *actor = (play)->actors;                                                            \
         actor < (play)->actors + (play)->turn->game->figures.count; actor++)

static inline Actor *actor_of(const Play *play, const Figure *figure)
{
    return &play->actors[figure - play->turn->game->figures.items];
}

static inline bool actor_can_act(const Actor *actor)
{
    return actor->figure->status == FIGURE_ACTIVE && !actor->is_done;
}

// His side's leader, if that is another figure and he is still in the fight.
Figure *phases_leader_of(const Play *play, const Figure *figure);
void phases_open_volley(Play *play);
// Applies the harms that are waiting.
void phases_settle_harms(Play *play);
// Emits the failed_event of a step that his own state bars, and returns whether it does.
bool phases_step_is_barred(Play *play, const Figure *figure, const Step *step);

// The parts of the turn, in their order.
void choose_first_steps(Play *play);
void fire_by_groups(Play *play, int phase); // 1 here, and 2 after the second steps are chosen
void make_move_actions(Play *play);
void choose_second_steps(Play *play);
void take_last_free_steps(Play *play);
void fight_hand_to_hand(Play *play);
void stray_loose_horses(Play *play);
void test_nerves(Play *play);

// Moves his plan, reaction or goal on. A written step gets one phase, however far it got...
void finish_step(Play *play, Actor *actor, Choice choice, StepOutcome outcome);
// ...and as the turn closes, his plan goes back to one that is not over.
void keep_unfinished_step(Play *play, const Actor *actor);
StepOutcome make_throw(Play *play, Figure *figure, const Step *step);

// The move actions of phase one. All are planned from where everybody stands, then made at once.
typedef enum {
    DASH_NONE,
    DASH_THROUGH,
    DASH_STOPPED,
    DASH_DISASTER,
} DashResult;

typedef struct Mover {
    Actor *actor;
    Figure *figure;
    const Step *step;
    bool walks;       // if not, it is a deed done where he stands
    bool is_approach; // he walks only to get within reach of what his step needs
    bool has_walked;
    Length stride;
    Walk walk;
    Dash dash;
    DashResult dash_result;
    int claim; // what his card was worth in a contest; the highest is served first

    // While the walks are paced out together.
    Crowd rivals;
    Length gone;
    Spot before;
    Spot now;
} Mover;

typedef VEC(Mover *) MoverList;

// Returns NULL, or a token for why he cannot go.
const char *plan_walk(Play *play, Mover *mover);
// Sends those who follow a friend to where he is going, and keeps sidekicks by their leaders.
void keep_company(Play *play, const MoverList *movers);
// Cuts each walk short where it meets an enemy.
void stop_at_meetings(Play *play, const MoverList *movers);
// Draws for those who want the same spot or thing.
void settle_contests(Play *play, const MoverList *movers);

// Draws the card of a crash or jump, and plans the walk that follows from it.
const char *plan_dash(Play *play, Mover *mover);
void make_dash(Play *play, Mover *mover);
