// A turn of wetgulch in progress, which is one bound, and the deeds that a card can pay for.
#pragma once

#include "../player/odds.h"
#include "rules/actions.h"
#include "rules/choosing.h"

// What the referee remembers of a man until the bound ends.
typedef struct {
    const char *lost_load; // the load that a wound or a push took from him
    const Step *journey;   // the last one that he made with a load
    Choice errand;         // the journey, not of his plan, on which his last card set his horse
    bool in_the_saddle;    // he is on the list of riders
    int horse_cards_idle;
    int cards_drawn;
} Actor;

typedef struct {
    Turn *turn;
    const Tables *tables;
    Actor *actors;  // in the order of the game's figures
    IntList riders; // those whom the next horse card may move
    int horse_cards;
} Play;

static inline Actor *actor_of(const Play *play, const Figure *figure)
{
    return &play->actors[game_figure_index(play->turn->game, figure)];
}

// turn.c
void wetgulch_play_turn(Turn *turn);

// choosing.c
void wetgulch_play_card(Play *play, Figure *figure);

// steps.c. A step that fails or is needless leaves him the card.
StepOutcome wetgulch_take_step(Play *play, Figure *figure, Choice choice);
// Spends the card on whatever the step needs first. False if it needs nothing.
bool wetgulch_get_ready(Play *play, Figure *figure, const Step *step);
void wetgulch_reload(Play *play, Figure *figure, Weapon *gun);

// shooting.c: `shoot` and `aim`.
StepOutcome wetgulch_shoot(Play *play, Figure *figure, const Step *step);

// wounds.c
void wetgulch_wound(Play *play, Figure *victim, int loss, Figure *firer);
void wetgulch_bleed(Play *play, Figure *figure);
// He lets go of his load against his will.
void wetgulch_lose_load(Play *play, Figure *figure);

// moving.c
StepOutcome wetgulch_journey(Play *play, Figure *figure, Choice choice);
// One card's worth of the step's route. Returns NULL, or a token for why there is no route.
const char *wetgulch_plan_walk(Play *play, const Figure *figure, const Step *step, Length pace,
                               Walk *walk);
// His card moves a load that he helps to carry, by the plan of a fellow who is listed before
// `before` (NULL for any). False if it does not.
bool wetgulch_go_with_load(Play *play, const Figure *figure, const Figure *before);
// Spends the card on getting nearer to the target.
StepOutcome wetgulch_approach(Play *play, Figure *figure, const Step *step, Target target);

// handling.c
StepOutcome wetgulch_take(Play *play, Figure *figure, const Step *step);
StepOutcome wetgulch_mount(Play *play, Figure *figure, const Step *step);
StepOutcome wetgulch_push(Play *play, Figure *figure, const Step *step);

// horses.c
StepOutcome wetgulch_ride(Play *play, Figure *rider, Choice choice);
void wetgulch_list_rider(Play *play, const Figure *rider);
void wetgulch_play_horse_card(Play *play);
void wetgulch_stop_horse(Figure *rider, bool halted);
