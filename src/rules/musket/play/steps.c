// Carrying out a step.
#include "play.h"

// Only his firing card can load it. To the enemy he is just a man standing still.
static StepOutcome wait_to_load(Play *play, Figure *figure, const Step *step)
{
    const Weapon *gun = step_weapon(figure, step);
    if (!gun || !musket_can_handle(figure, gun)) {
        return turn_fail(play->turn, figure, step, !gun ? WHY_UNARMED : "arm-wound");
    }

    turn_tell_weapon(play->turn, &musket_events[EVENT_LOADING], figure, gun, NULL);
    return STEP_UNDERWAY;
}

static StepOutcome change_seat(Play *play, Figure *figure, const Step *step)
{
    Senses senses = turn_senses(play->turn, figure);
    if (!step_hindrance(&senses, step)) {
        if (!musket_run_the_gauntlet(play, figure)) {
            return STEP_UNDERWAY;
        }
        figure->stats[STAT_MOVED] = true;
    }
    return act_simple(play->turn, figure, step);
}

StepOutcome musket_take_step(Play *play, Figure *figure, Choice choice)
{
    const Step *step = choice.step;
    switch (step->verb->action) {
    case ACTION_SHOOT:
    case ACTION_PIN:
    case ACTION_HASTY: // with no action card, it is his own action and no hurry
        return musket_shoot(play, figure, step, false);
    case ACTION_AIM:
        return musket_aim(play, figure, step);
    case ACTION_MOVE_AND_FIRE:
        return musket_move_and_fire(play, figure, step);
    case ACTION_RELOAD:
        return wait_to_load(play, figure, step);
    case ACTION_DUCK:
        return musket_duck(play, figure, step);
    case ACTION_RECOVER:
        musket_recover(play, figure);
        return STEP_DONE;
    case ACTION_CHARGE:
        return musket_start_charge(play, figure, choice);
    case ACTION_HALT:
        return musket_halt(play, figure);
    case ACTION_FIGHT:
        return musket_fight(play, figure, step);
    case ACTION_MOUNT:
    case ACTION_DISMOUNT:
        return change_seat(play, figure, step);
    case ACTION_THROW:
        return turn_fail(play->turn, figure, step, "no-throwing");
    default:
        return step->verb->flags & VERB_MOVES ? musket_move(play, figure, step, NULL)
                                              : act_simple(play->turn, figure, step);
    }
}
