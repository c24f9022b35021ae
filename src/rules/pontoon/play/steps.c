// Carrying out a step, and paying for it.
#include "play.h"

static void draw_weapon(Turn *turn, Figure *figure, Weapon *weapon)
{
    figure_hold_only(figure, weapon);
    turn_tell_weapon(turn, &draw_event, figure, weapon, NULL);
}

Weapon *pontoon_ready_weapon(Play *play, Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    Figure *figure = actor->figure;
    Weapon *weapon = pontoon_weapon(figure, step);
    actor->purse.points -= pontoon_readying_cost(turn->setting, figure, weapon);

    if (figure->ducked) {
        act_unordered(turn, figure, ACTION_LOOK);
    }
    if (weapon_is_gun(weapon) && !weapon->drawn) {
        draw_weapon(turn, figure, weapon);
    }
    return weapon;
}

static StepOutcome reload(Play *play, Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    Weapon *weapon = pontoon_weapon(actor->figure, step);
    int room = weapon->type->rounds - weapon->rounds;
    int rounds = min_int(step_count(step, room), room);
    while (pontoon_reload_cost(turn->setting, rounds) > actor->purse.points) {
        rounds--;
    }
    actor->purse.points -= pontoon_reload_cost(turn->setting, rounds);
    act_load(turn, actor->figure, weapon, rounds);
    return rounds == room || step->number_count > 0 ? STEP_DONE : STEP_UNDERWAY;
}

static StepOutcome reserve(Play *play, Actor *actor, const Step *step)
{
    (void)step;
    actor->purse.points /= 2;
    actor->purse.may_not_reserve = true;
    pontoon_set_stage(play, actor, STAGE_RESERVED);

    Event *event = turn_event(play->turn, &pontoon_events[EVENT_RESERVE], actor->figure);
    value_set_number(event->details, "points", actor->purse.points);
    turn_emit(play->turn, event);
    return STEP_DONE;
}

static StepOutcome fight(Play *play, Actor *actor, const Step *step)
{
    StepOutcome approach = pontoon_approach(play, actor, step);
    if (approach != STEP_DONE) {
        return approach;
    }

    Turn *turn = play->turn;
    Figure *defender = turn_target(turn, actor->figure, &step->target);
    if (!defender || !figure_in_fight(defender) ||
        !ground_adjacent(turn->ground, actor->figure->spot, defender->spot)) {
        return turn_fail(turn, actor->figure, step, WHY_NO_TARGET);
    }
    actor->purse.points -= play->tables->costs.fight;
    pontoon_fight_hand_to_hand(play, actor->figure, defender);
    return STEP_DONE;
}

static StepOutcome do_simply(Play *play, Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    Figure *figure = actor->figure;
    int cost = pontoon_least_cost(turn->setting, figure, step);
    StepOutcome outcome = STEP_DONE;

    if (step->verb->action == ACTION_DRAW) {
        draw_weapon(turn, figure, pontoon_weapon(figure, step));
    } else {
        outcome = act_simple(turn, figure, step);
    }
    if (outcome != STEP_FAILED) {
        actor->purse.points -= cost;
    }
    if (step->verb->action == ACTION_HOLD || !figure_in_fight(figure)) {
        turn_explain_unreached(turn, figure, "waiting");
        pontoon_set_stage(play, actor, STAGE_DONE);
    }
    return outcome;
}

static StepOutcome lay_hands_on(Play *play, Actor *actor, const Step *step)
{
    Senses senses = turn_senses(play->turn, actor->figure);
    StepOutcome approach =
        pontoon_must_walk_up(&senses, step) ? pontoon_approach(play, actor, step) : STEP_DONE;
    return approach == STEP_DONE ? do_simply(play, actor, step) : approach;
}

StepOutcome pontoon_take_step(Play *play, Actor *actor, const Step *step)
{
    static StepOutcome (*const deeds[MOST_ACTIONS])(Play *, Actor *, const Step *) = {
        [ACTION_TAKE] = lay_hands_on,   [ACTION_MOUNT] = lay_hands_on,
        [ACTION_AIM] = pontoon_aim,     [ACTION_SHOOT] = pontoon_shoot,
        [ACTION_THROW] = pontoon_throw, [ACTION_RELOAD] = reload,
        [ACTION_FIGHT] = fight,         [ACTION_DUEL] = pontoon_challenge,
        [ACTION_RESERVE] = reserve,     [ACTION_DUCK] = pontoon_duck,
        [ACTION_JUMP] = pontoon_cross,  [ACTION_CLIMB] = pontoon_cross,
    };
    int action = step->verb->action;
    if (!pontoon_step_keeps_aim(step)) {
        actor->figure->links[LINK_AIM] = NULL;
    }
    if (pontoon_step_walks(step)) {
        return pontoon_move(play, actor, step);
    }
    return deeds[action] ? deeds[action](play, actor, step) : do_simply(play, actor, step);
}
