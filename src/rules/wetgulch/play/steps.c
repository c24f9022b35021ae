// Carries out one card's worth of a step.
#include "play.h"

static void draw(Play *play, Figure *figure, Weapon *gun)
{
    wetgulch_lower_guns(figure);
    wetgulch_take_in_hand(figure, gun);
    turn_emit(play->turn, turn_notable(play->turn, &draw_event, figure, NULL, gun, NULL));
}

// The musket's drill: powder on the first card, priming on the last, and the ball between.
static const char *loading_stage(const Weapon *gun)
{
    int cards = gun->type->stats[TYPE_LOAD_CARDS];
    if (cards == 1) {
        return "done";
    }
    if (gun->stats[GUN_LOADING] + 1 >= cards) {
        return "prime";
    }
    return gun->stats[GUN_LOADING] == 0 ? "powder" : "ball";
}

void wetgulch_reload(Play *play, Figure *figure, Weapon *gun)
{
    Event *event = turn_event(play->turn, &reload_event, figure);
    event->weapon = gun->kind;
    event->outcome = loading_stage(gun);
    wetgulch_lower_guns(figure);
    wetgulch_load_once(gun);
    value_set_number(event->secrets, "loaded", gun->rounds);
    turn_emit(play->turn, event);
}

static StepOutcome do_simply(Play *play, Figure *figure, const Step *step)
{
    StepOutcome outcome = act_simple(play->turn, figure, step);
    if (outcome != STEP_FAILED && step->verb->action != ACTION_HOLD) {
        wetgulch_lower_guns(figure);
    }
    if (!figure->mount) {
        wetgulch_stop_horse(figure, false);
    }
    return outcome;
}

// A step that he can do where he is, and is ready for.
static StepOutcome do_on_the_spot(Play *play, Figure *figure, const Step *step)
{
    switch (step->verb->action) {
    case ACTION_DRAW:
        draw(play, figure, wetgulch_gun_to_draw(figure, step->weapon));
        return STEP_DONE;
    case ACTION_HOLSTER: {
        Weapon *gun = wetgulch_gun_to_holster(figure, step->weapon);
        wetgulch_lower_guns(figure);
        gun->drawn = false;
        turn_tell_weapon(play->turn, &holster_event, figure, gun, NULL);
        return STEP_DONE;
    }
    case ACTION_PRESENT: {
        Weapon *gun = wetgulch_gun_to_fire(figure, step->weapon);
        gun->stats[GUN_PRESENTED] = true;
        turn_tell_weapon(play->turn, &wetgulch_events[EVENT_PRESENT], figure, gun, NULL);
        return STEP_DONE;
    }
    case ACTION_RELOAD:
        wetgulch_reload(play, figure, wetgulch_gun_to_load(figure, step->weapon));
        return !wetgulch_gun_to_load(figure, step->weapon) ? STEP_DONE : STEP_UNDERWAY;
    case ACTION_STAND:
    case ACTION_LOOK:
    case ACTION_KNEEL:
    case ACTION_DUCK:
    case ACTION_LIE:
        wetgulch_lower_guns(figure);
        figure->posture = wetgulch_posture_wanted(figure, step);
        turn_tell(play->turn, &posture_event, figure, posture_words[figure->posture]);
        return STEP_DONE;
    case ACTION_HALT:
        wetgulch_stop_horse(figure, true);
        turn_tell(play->turn, &wetgulch_events[EVENT_HALT], figure, NULL);
        return STEP_DONE;
    default:
        return do_simply(play, figure, step);
    }
}

bool wetgulch_get_ready(Play *play, Figure *figure, const Step *step)
{
    int action = wetgulch_needed_first(figure, step);
    if (action == ACTION_DRAW) {
        draw(play, figure, wetgulch_gun_needed(figure, step));
    } else if (action != NO_ACTION) {
        Step first = {system_verb(play->turn->setting->system, action),
                      .weapon = action == ACTION_PRESENT ? step->weapon : NULL};
        do_on_the_spot(play, figure, &first);
    }
    return action != NO_ACTION;
}

StepOutcome wetgulch_take_step(Play *play, Figure *figure, Choice choice)
{
    const Step *step = choice.step;
    int action = step->verb->action;
    if (action == ACTION_SHOOT || action == ACTION_AIM) {
        return wetgulch_shoot(play, figure, step);
    }
    const char *hindrance = wetgulch_hindrance(figure, step);
    if (hindrance) {
        return turn_fail(play->turn, figure, step, hindrance);
    }
    if (wetgulch_is_journey(step)) {
        return wetgulch_journey(play, figure, choice);
    }
    switch (action) {
    case ACTION_TAKE:
        return wetgulch_take(play, figure, step);
    case ACTION_MOUNT:
        return wetgulch_mount(play, figure, step);
    case ACTION_PUSH:
        return wetgulch_push(play, figure, step);
    default:
        return wetgulch_get_ready(play, figure, step) ? STEP_UNDERWAY
                                                      : do_on_the_spot(play, figure, step);
    }
}
