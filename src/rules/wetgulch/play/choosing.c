// What a man does when one of his cards comes up.
#include "base/limits.h"
#include "play.h"

enum {
    MOST_TRIES = 2 * LIMIT_STEPS // steps that cost nothing, on one card
};

// The steps that have come to nothing on this card.
typedef struct {
    const Step *items[MOST_TRIES];
    int count;
} Tried;

static bool is_worth_reacting(const Senses *senses, const Step *step, const void *tried)
{
    return !VEC_HAS(*(const Tried *)tried, step) && wetgulch_worth_reacting(senses, step);
}

// Works through his orders until one of them uses the card. False if none does. `is_stuck` is set
// if they come round again to a step that has just come to nothing, which the report shows already.
static bool follow_orders(Play *play, Figure *figure, bool *is_stuck)
{
    Tried tried;
    Chooser chooser = {is_worth_reacting, &tried, .automatic = wetgulch_choose_automatically};
    for (tried.count = 0; tried.count < MOST_TRIES; tried.count++) {
        Choice choice = turn_choose(play->turn, figure, &chooser, NO_CHOICE);
        if (!choice.step || VEC_HAS(tried, choice.step)) {
            *is_stuck = choice.step != NULL;
            return false;
        }
        tried.items[tried.count] = choice.step;

        turn_begin_step(play->turn, figure, choice);
        StepOutcome outcome = wetgulch_take_step(play, figure, choice);
        turn_end_step(play->turn, figure, choice, outcome);
        if (outcome == STEP_DONE || outcome == STEP_UNDERWAY || choice.source == CHOICE_AUTO ||
            !figure_in_fight(figure)) {
            return true;
        }
    }
    return true;
}

void wetgulch_play_card(Play *play, Figure *figure)
{
    play->turn->activation = ++actor_of(play, figure)->cards_drawn;
    wetgulch_bleed(play, figure);
    if (!figure_in_fight(figure)) {
        return;
    }
    if (figure->posture == POSTURE_ON_BACK) {
        figure->posture = POSTURE_PRONE;
        turn_tell(play->turn, &wetgulch_events[EVENT_TURN_OVER], figure, NULL);
        return;
    }

    actor_of(play, figure)->errand = NO_CHOICE;
    bool is_stuck = false;
    if (!follow_orders(play, figure, &is_stuck) && !wetgulch_go_with_load(play, figure, NULL) &&
        !is_stuck) {
        turn_tell(play->turn, &wetgulch_events[EVENT_IDLE], figure, NULL);
    }
    wetgulch_list_rider(play, figure);
}
