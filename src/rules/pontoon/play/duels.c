// When a duel takes place: both men order it, or the scenario opens with it.
#include "play.h"

static void tell_challenge(Turn *turn, const Figure *figure, const Figure *foe, const char *outcome)
{
    turn_emit(turn,
              turn_notable(turn, &pontoon_events[EVENT_CHALLENGE], figure, foe, NULL, outcome));
}

static bool calls_out(Turn *turn, const Figure *figure, const Step *step, const Figure *foe)
{
    return step && step->verb->action == ACTION_DUEL &&
           turn_target(turn, figure, &step->target) == foe;
}

// His step that takes up the challenge now, or CHOICE_NONE.
static Choice answer_of(Turn *turn, const Figure *figure, const Figure *challenger)
{
    // Asking moves a conduct along, so a copy is asked.
    Conduct *conduct = turn_conduct(turn, figure);
    Conduct asked = *conduct;
    VEC_DETACH(turn->arena, asked.reactions);
    Senses senses = turn_senses(turn, figure);

    Choice choice = conduct_next_reaction(&asked, &senses);
    if (!calls_out(turn, figure, choice.step, challenger)) {
        choice = conduct_next_planned(&asked, &senses);
    }
    if (choice.source == CHOICE_AUTO) {
        choice = conduct_next_goal(&asked, &senses);
    }
    if (!calls_out(turn, figure, choice.step, challenger) ||
        pontoon_hindrance(&senses, choice.step)) {
        return NO_CHOICE;
    }

    conduct->stand_ins = asked.stand_ins;
    conduct->next = asked.next;
    conduct->goal_next = asked.goal_next;
    return choice;
}

static bool may_answer_later(Play *play, const Figure *figure, const Figure *challenger)
{
    const Conduct *conduct = turn_conduct(play->turn, figure);
    for (int i = conduct->next; i < conduct->plan.count; i++) {
        if (calls_out(play->turn, figure, &conduct->plan.items[i], challenger)) {
            return true;
        }
    }
    return false;
}

static void end_his_turn(Play *play, Figure *figure, const char *why)
{
    Actor *actor = actor_of(play, figure);
    if (actor->stage == STAGE_WAITING || actor->stage == STAGE_RESERVED) {
        figure->stats[STAT_FLINCHED] = false;
    }
    turn_explain_unreached(play->turn, figure, why);
    pontoon_set_stage(play, actor, STAGE_DONE);
}

StepOutcome pontoon_challenge(Play *play, Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    Figure *figure = actor->figure;
    Figure *foe = turn_target(turn, figure, &step->target);

    Choice answer = answer_of(turn, foe, figure);
    if (answer.source == CHOICE_NONE && may_answer_later(play, foe, figure)) {
        tell_challenge(turn, figure, foe, "waits");
        end_his_turn(play, figure, "waiting");
        return STEP_UNDERWAY;
    }
    if (answer.source == CHOICE_NONE) {
        tell_challenge(turn, figure, foe, "unanswered");
        return STEP_FAILED;
    }

    turn_begin_step(turn, foe, answer);
    end_his_turn(play, figure, "duel");
    end_his_turn(play, foe, "duel");
    pontoon_fight_duel(play, figure, step, foe, answer.step);
    turn_end_step(turn, foe, answer, STEP_DONE);
    return STEP_DONE;
}

// NULL if he is in no state to fight it.
static const Step *opening_step(Turn *turn, const Figure *figure, const Figure *foe)
{
    Senses senses = turn_senses(turn, figure);
    const Step *step = step_at_figure(&senses, ACTION_DUEL, foe);
    return figure_in_fight(figure) && !pontoon_hindrance(&senses, step) ? step : NULL;
}

void pontoon_opening_duels(Play *play)
{
    Turn *turn = play->turn;
    FOR_EACH (Figure, figure, turn->game->figures) {
        Figure *foe = game_figure(turn->game, figure->links[LINK_DUEL]);
        figure->links[LINK_DUEL] = NULL;
        if (!foe) {
            continue;
        }
        if (str_equal(foe->links[LINK_DUEL], figure->id)) {
            foe->links[LINK_DUEL] = NULL;
        }

        const Step *own = opening_step(turn, figure, foe);
        const Step *other = opening_step(turn, foe, figure);
        if (own && other) {
            pontoon_fight_duel(play, figure, own, foe, other);
        } else {
            tell_challenge(turn, figure, foe, "off");
        }
    }
}
