// Closing with the enemy, at a charge or at a walk.
#include "play.h"

static bool can_be_reached(const Play *play, const Figure *figure, const Figure *foe)
{
    return figure_in_fight(foe) && ground_adjacent(play->turn->ground, figure->spot, foe->spot);
}

// The man whom the step means, if his side believes him still to be in the fight.
static Figure *quarry(Play *play, const Figure *figure, const Target *target)
{
    Senses senses = turn_senses(play->turn, figure);
    const Figure *known = target->kind == TARGET_FIGURE ? target_figure(&senses, target)
                                                        : senses_nearest_enemy(&senses);
    bool is_fair_game = known && figure_in_fight(known) && !str_equal(known->id, figure->id);
    return is_fair_game ? game_figure(play->turn->game, known->id) : NULL;
}

// He fights whoever bars his way, unless he is stopped first. False if he meets nobody.
static bool engage(Play *play, Figure *figure, Figure *foe, const char *weapon)
{
    if (figure->stats[STAT_MOVED]) {
        musket_offer_interrupts(play, figure);
    }
    if (!musket_is_ready(figure)) {
        return false;
    }

    if (!can_be_reached(play, figure, foe)) {
        Crowd others = turn_adjacent_enemies(play->turn, figure);
        if (others.count == 0) {
            return false;
        }
        foe = others.items[0];
    }
    Choice planned = turn_choose_planned(play->turn, figure);
    musket_melee(play, figure, foe, weapon, planned.source == CHOICE_AUTO);
    return true;
}

static StepOutcome close_with(Play *play, Figure *figure, const Figure *foe, const char *manner)
{
    Step approach = {common_verb(ACTION_GO), {TARGET_FIGURE, foe->id}};
    return musket_move(play, figure, &approach, manner);
}

static void end_charge(Play *play, Figure *figure, const char *outcome)
{
    musket_break_off(figure);
    turn_tell(play->turn, &musket_events[EVENT_CHARGE], figure, outcome);
}

void musket_press_charge(Play *play, Figure *figure)
{
    Figure *foe = quarry(play, figure, &(Target){TARGET_FIGURE, figure->links[LINK_TARGET]});
    foe = foe ? foe : quarry(play, figure, &(Target){TARGET_NEAREST});
    if (!foe) {
        end_charge(play, figure, "spent");
        return;
    }

    figure->links[LINK_TARGET] = foe->id;
    StepOutcome outcome = close_with(play, figure, foe, "charge");
    bool fought = engage(play, figure, foe, NULL);
    if (!fought && outcome != STEP_UNDERWAY && figure->stats[STAT_CHARGING]) {
        end_charge(play, figure, "spent");
    }
}

// A plan waits for the leader, since nobody knows whose card will come first.
StepOutcome musket_start_charge(Play *play, Figure *figure, Choice choice)
{
    Turn *turn = play->turn;
    Figure *foe = quarry(play, figure, &choice.step->target);
    if (foe && !figure->stats[STAT_CHARGING] && can_be_reached(play, figure, foe)) {
        return musket_fight(play, figure, choice.step); // there is no ground to charge over
    }
    if (!foe || !musket_can_move(turn->setting, figure)) {
        return turn_fail(turn, figure, choice.step, !foe ? WHY_NO_TARGET : "cannot-move");
    }

    if (!figure->stats[STAT_CHARGING]) {
        Senses senses = turn_senses(turn, figure);
        if (!musket_may_charge(&senses)) {
            turn_fail(turn, figure, choice.step, "no-leader");
            return choice.source == CHOICE_PLAN ? STEP_UNDERWAY : STEP_FAILED;
        }

        figure->stats[STAT_CHARGING] = true;
        turn_emit(turn,
                  turn_notable(turn, &musket_events[EVENT_CHARGE], figure, foe, NULL, "begun"));
    }
    figure->links[LINK_TARGET] = foe->id;
    musket_press_charge(play, figure);
    return STEP_DONE;
}

StepOutcome musket_halt(Play *play, Figure *figure)
{
    if (musket_test(play, figure, TEST_HALTING)) {
        end_charge(play, figure, "halted");
    }
    return STEP_DONE;
}

StepOutcome musket_fight(Play *play, Figure *figure, const Step *step)
{
    Figure *foe = quarry(play, figure, &step->target);
    if (!foe) {
        return turn_fail(play->turn, figure, step, WHY_NO_TARGET);
    }

    StepOutcome outcome = close_with(play, figure, foe, NULL);
    if (outcome == STEP_FAILED || engage(play, figure, foe, step->weapon)) {
        return outcome == STEP_FAILED ? STEP_FAILED : STEP_DONE;
    }
    bool found_nobody = outcome == STEP_DONE && musket_is_ready(figure);
    return found_nobody ? turn_fail(play->turn, figure, step, WHY_NO_TARGET) : STEP_UNDERWAY;
}
