// Laying hands on something: a load, a horse or a man. He walks up to it first if he must.
#include "play.h"

StepOutcome wetgulch_take(Play *play, Figure *figure, const Step *step)
{
    Senses senses = turn_senses(play->turn, figure);
    if (target_is_out_of_reach(&senses, &step->target)) {
        return wetgulch_approach(play, figure, step, step->target);
    }
    const char *why = step_hindrance(&senses, step);
    if (why) {
        return turn_fail(play->turn, figure, step, why);
    }
    if (wetgulch_get_ready(play, figure, step)) {
        return STEP_UNDERWAY;
    }

    StepOutcome outcome = act_simple(play->turn, figure, step);
    if (outcome != STEP_FAILED) {
        wetgulch_lower_guns(figure);
        actor_of(play, figure)->lost_load = NULL;
    }
    return outcome;
}

StepOutcome wetgulch_mount(Play *play, Figure *figure, const Step *step)
{
    Senses senses = turn_senses(play->turn, figure);
    Step mount = *step;
    if (step->target.kind == TARGET_NONE) {
        const Thing *horse = instinct_free_mount(&senses);
        if (!horse) {
            return turn_fail(play->turn, figure, step, WHY_NO_MOUNT);
        }
        mount.target = (Target){TARGET_THING, horse->id};
    }
    if (target_is_out_of_reach(&senses, &mount.target)) {
        return wetgulch_approach(play, figure, step, mount.target);
    }
    if (wetgulch_get_ready(play, figure, step)) {
        return STEP_UNDERWAY;
    }
    wetgulch_lower_guns(figure);
    return act_simple(play->turn, figure, &mount);
}

static Walk stagger(Play *play, Spot from, int degrees, Length length)
{
    return act_plan_straight(play->turn, from, point_on_bearing(from.at, degrees, length), length);
}

// The pusher follows up, so that he can push again.
static void shove(Play *play, Figure *pusher, Figure *victim)
{
    Turn *turn = play->turn;
    act_face(pusher, victim->spot.at);
    wetgulch_lower_guns(pusher);
    wetgulch_lower_guns(victim);
    wetgulch_lose_load(play, victim);

    Walk back = stagger(play, victim->spot, pusher->facing, play->tables->push);
    Walk after = stagger(play, pusher->spot, pusher->facing, back.length);
    act_place(turn, victim, walk_end(&back));
    act_place(turn, pusher, walk_end(&after));

    turn_emit(turn,
              turn_notable(turn, &wetgulch_events[EVENT_PUSH], pusher, victim,
                           figure_weapon_in_hand(pusher), back.length > 0 ? "back" : "cornered"));
}

StepOutcome wetgulch_push(Play *play, Figure *figure, const Step *step)
{
    Senses senses = turn_senses(play->turn, figure);
    const Figure *known = target_figure(&senses, &step->target);
    if (!known || known == figure) {
        return turn_fail(play->turn, figure, step, WHY_NO_TARGET);
    }
    if (!figure_in_fight(known)) {
        return turn_fail(play->turn, figure, step, WHY_TARGET_OUT);
    }
    if (!known->ghost && !wetgulch_can_be_pushed(known)) {
        return turn_fail(play->turn, figure, step, "not-standing");
    }
    if (target_is_out_of_reach(&senses, &step->target)) {
        return wetgulch_approach(play, figure, step, step->target);
    }
    if (known->ghost) {
        return turn_fail(play->turn, figure, step, WHY_OUT_OF_SIGHT);
    }

    Figure *victim = game_figure(play->turn->game, known->id);
    if (wetgulch_get_ready(play, figure, step)) {
        return STEP_UNDERWAY;
    }
    shove(play, figure, victim);
    return STEP_DONE;
}
