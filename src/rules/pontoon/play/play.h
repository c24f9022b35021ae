// A turn of pontoon in progress.
#pragma once

#include "../player/system.h"
#include "rules/actions.h"
#include "rules/choosing.h"

typedef enum {
    STAGE_WAITING, // for his counter
    STAGE_ACTING,
    STAGE_RESERVED,
    STAGE_DONE,
} Stage;

// The cards that a firer holds against one man.
typedef struct {
    Figure *target;
    Hand hand;
} OpenHand;

typedef struct {
    Figure *figure;
    int counter; // from 0
    Stage stage;
    Purse purse;
    Choice opening;    // the reaction that he broke in with, until he has taken its step
    bool is_cut_short; // his walk has paused, for a man who is about to break in
    Choice unfinished; // that walk's step, until he takes it up again
    int prepaid;       // hundredths of a point that he has paid for it and not yet walked
    VEC(OpenHand) hands;
    bool aim_is_used;
    int idle_steps; // of automatic play, since he last spent a point
} Actor;

typedef struct {
    Turn *turn;
    const Tables *tables;
    Actor *actors; // one for each figure, in the file's order
    IntList order; // places in `actors`, by counter
    Deck deck;

    // Those who may break in.
    Grid *watchers;
    int watcher_count;
} Play;

static inline Actor *actor_of(const Play *play, const Figure *figure)
{
    return &play->actors[game_figure_index(play->turn->game, figure)];
}

// counters.c
void pontoon_draw_counters(Play *play);

// breaking_in.c
// Notes whether he may now break in, after any change of stage.
void pontoon_set_stage(Play *play, Actor *actor, Stage stage);
// Starts an activation, or takes up one that was reserved. `how` is its event's outcome.
void pontoon_activate(Play *play, Actor *actor, const char *how);
// Activates and returns the first man who breaks in before `acting` takes a step, or NULL.
Actor *pontoon_find_break_in(Play *play, const Actor *acting);

// How far he gets along the walk before somebody would break in: the whole way, if nobody would.
Length pontoon_first_break(Play *play, const Actor *mover, const Walk *walk);

// turn.c
void pontoon_play_turn(Turn *turn);

// choosing.c
// How he picks a reaction with these points.
Chooser pontoon_chooser(const Purse *purse);
// Plays out his activation, and within it those of all who break in.
void pontoon_play_activation(Play *play, Actor *first);

// steps.c. The step must be unhindered and within his means.
StepOutcome pontoon_take_step(Play *play, Actor *actor, const Step *step);
// Has him look out and draw, as need be, and pay for it.
Weapon *pontoon_ready_weapon(Play *play, Actor *actor, const Step *step);

// moving.c
StepOutcome pontoon_move(Play *play, Actor *actor, const Step *step);
StepOutcome pontoon_cross(Play *play, Actor *actor, const Step *step);
StepOutcome pontoon_duck(Play *play, Actor *actor, const Step *step);
// Walks him to the step's target. STEP_DONE once he is there with the points for the step itself.
StepOutcome pontoon_approach(Play *play, Actor *actor, const Step *step);

// wounds.c
// `stuns` turns a kill into a knock-out.
void pontoon_inflict(Play *play, Figure *victim, Harm harm, Figure *by, bool stuns);
void pontoon_make_duck(Play *play, Figure *target);

// shooting.c
// Deals him a card, and another for each that he throws away.
Faces pontoon_deal(Play *play, const Figure *figure, Reading reading, const char *purpose);
StepOutcome pontoon_aim(Play *play, Actor *actor, const Step *step);
StepOutcome pontoon_shoot(Play *play, Actor *actor, const Step *step);
StepOutcome pontoon_throw(Play *play, Actor *actor, const Step *step);
// At the end of his activation: whoever he holds a hand against ducks.
void pontoon_cease_fire(Play *play, Actor *actor);

// melee.c
void pontoon_fight_hand_to_hand(Play *play, Figure *attacker, Figure *defender);
// Each fires the gun that his step means. It must be loaded.
void pontoon_fight_duel(Play *play, Figure *first, const Step *first_step, Figure *second,
                        const Step *second_step);

// duels.c
StepOutcome pontoon_challenge(Play *play, Actor *actor, const Step *step);
// Those that the figures' `duel` keys ask for.
void pontoon_opening_duels(Play *play);
