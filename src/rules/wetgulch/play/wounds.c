// Lost combat efficiency, how a man takes it, and bleeding.
#include "play.h"

void wetgulch_lose_load(Play *play, Figure *figure)
{
    if (figure->carrying.count > 0) {
        actor_of(play, figure)->lost_load = figure->carrying.items[0];
        act_release_load(play->turn, figure);
    }
}

static Event *lose_efficiency(Play *play, const EventKind *kind, Figure *victim, int loss,
                              Figure *firer)
{
    victim->stats[STAT_CE] = max_int(victim->stats[STAT_CE] - loss, 0);
    if (victim->stats[STAT_CE] == 0) {
        wetgulch_lower_guns(victim);
        wetgulch_stop_horse(victim, false);
        victim->links[LINK_SHOT_BY] = NULL;
        act_set_status(play->turn, victim, FIGURE_KILLED, firer);
        victim->posture = victim->posture == POSTURE_PRONE ? POSTURE_PRONE : POSTURE_ON_BACK;
    }
    Event *event = turn_event(play->turn, kind, victim);
    event->cause = firer && kind == &wound_event ? firer->id : NULL;
    value_set_number(event->details, "loss", loss);
    value_set_number(event->details, "ce", victim->stats[STAT_CE]);
    return event;
}

static void fall(Play *play, Figure *victim, Posture posture, const Figure *firer, Event *event)
{
    value_set_bool(event->details, "unhorsed", victim->mount != NULL);
    value_set_bool(event->details, "lying", victim->posture >= POSTURE_PRONE);
    event->thing = victim->carrying.count > 0 ? victim->carrying.items[0] : NULL;

    wetgulch_lower_guns(victim);
    wetgulch_lose_load(play, victim);
    if (victim->mount) {
        act_unseat(play->turn, victim);
        wetgulch_stop_horse(victim, false);
    }
    if (victim->posture != POSTURE_ON_BACK) {
        victim->posture = posture;
    }
    victim->facing = bearing(firer->spot.at, victim->spot.at);
}

static void test_reaction(Play *play, Figure *victim, const Figure *firer)
{
    Turn *turn = play->turn;
    int thrown = chance_roll(turn->chance, PERCENT, (Reason){victim->id, "reaction"});
    Posture posture = wetgulch_reaction(victim->stats[STAT_CE], thrown);
    Event *event = turn_event(turn, &wetgulch_events[EVENT_SHOCK], victim);
    event->outcome = posture == POSTURE_STANDING ? "blinks" : posture_words[posture];
    chance_result(turn->chance, event->outcome);
    if (posture != POSTURE_STANDING) {
        fall(play, victim, posture, firer, event);
    }
    turn_emit(turn, event);
}

void wetgulch_wound(Play *play, Figure *victim, int loss, Figure *firer)
{
    static const Drama drama[WOUND_KINDS] = {DRAMA_BLOOD, DRAMA_GRAVE, DRAMA_GRAVE, DRAMA_DEATH};
    Event *event = lose_efficiency(play, &wound_event, victim, loss, firer);
    WoundKind kind = wetgulch_wound_kind(play->tables, victim->stats[STAT_CE]);
    event->outcome = wetgulch_wound_words[kind];
    event->drama = drama[kind];
    turn_emit(play->turn, event);

    if (kind == WOUND_MORTAL) {
        victim->links[LINK_SHOT_BY] = firer->id;
    }
    if (kind != WOUND_KILLED) {
        test_reaction(play, victim, firer);
    }
}

void wetgulch_bleed(Play *play, Figure *figure)
{
    if (wetgulch_wound_kind(play->tables, figure->stats[STAT_CE]) != WOUND_MORTAL) {
        return;
    }
    Figure *firer = game_figure(play->turn->game, figure->links[LINK_SHOT_BY]);
    int loss = play->tables->bleeds_by;
    bool dies = figure->stats[STAT_CE] <= loss;

    Event *event = lose_efficiency(play, dies ? &wound_event : &wetgulch_events[EVENT_BLEED],
                                   figure, loss, firer);
    if (dies) {
        event->outcome = wetgulch_wound_words[WOUND_KILLED];
        event->drama = DRAMA_DEATH;
        event->cause = NULL; // whoever sees him die may not have seen who shot him
        value_set_bool(event->details, "bled", true);
    }
    turn_emit(play->turn, event);
}
