// What a rule system has to work with while it resolves a turn. Its only effects, beyond changing
// figures, are to draw from `chance` and to emit events.
#pragma once

#include "chance/chance.h"
#include "sight/sight.h"
#include "tactics/conduct.h"

typedef struct {
    Arena *arena; // for this turn only; see Game.arena for what must last
    Game *game;
    const Setting *setting;
    const Ground *ground; // the true one
    Chance *chance;
    Sight *sight;
    const char *phase; // a token that the system may set, to head the events that follow
    int activation;    // which of the acting figure's it is, from 1, if the system counts them

    // Private to src/rules/referee and src/rules/deeds.
    bool unread; // nobody will see this turn's reports
    EventList events;
    SightingList sightings; // still to be told
    Conduct *conducts;
    struct Progress *progress;
    IntList unclaimed_draws; // of things, and of nobody
    int draws_noted;
} Turn;

// The half of a rule system that sees the true game.
typedef struct {
    const RuleSystem *system;
    // From 1. Raise it with any change to what a turn draws or does, automatic play included.
    int revision;
    // Decides who acts when. The set-up turn, speech, victory and carrying orders over are done
    // for it; a Conduct's `at_once` steps are not.
    void (*play_turn)(Turn *turn);
    // Called when the game has just ended. May be NULL.
    void (*conclude)(Turn *turn);
} Ruleset;

// Start an event (`actor` may be NULL), fill it in, and emit it once the game has changed to
// match. Emitting settles who witnessed it, and attaches each draw made for its actor that no
// earlier event took. A draw that no event takes is for the moderator's eyes alone.
Event *turn_event(Turn *turn, const EventKind *kind, const Figure *actor);
void turn_emit(Turn *turn, Event *event);
// Starts one that the story must not pass over, as an attack is. Any of the last three may be NULL.
static inline Event *turn_notable(Turn *turn, const EventKind *kind, const Figure *actor,
                                  const Figure *target, const Weapon *weapon, const char *outcome)
{
    Event *event = turn_event(turn, kind, actor);
    event->target = target ? target->id : NULL;
    event->weapon = weapon ? weapon->kind : NULL;
    event->outcome = outcome;
    event->drama = DRAMA_NOTABLE;
    return event;
}

// Starts the wound_event of a wound that brings him to `status`. `by` may be NULL.
Event *turn_wound(Turn *turn, const Figure *victim, FigureStatus status, const char *outcome,
                  const Figure *by);
// Starts and emits at once, for an event with nothing more to say.
void turn_tell(Turn *turn, const EventKind *kind, const Figure *actor, const char *outcome);
// The same, for something done with a weapon, and perhaps to `target`.
void turn_tell_weapon(Turn *turn, const EventKind *kind, const Figure *actor, const Weapon *weapon,
                      const Figure *target);
// Attaches the waiting draws of another figure or thing as well (NULL: those made for nobody).
void turn_claim_draws(Turn *turn, Event *event, const char *id);

Conduct *turn_conduct(Turn *turn, const Figure *figure);
// Decide what a figure does from these alone, never from the game.
Senses turn_senses(Turn *turn, const Figure *figure);

// Tells his side which step he is taking up. Call it before carrying the step out.
void turn_begin_step(Turn *turn, const Figure *figure, Choice choice);
// conduct_finish, with the bookkeeping for the report.
void turn_end_step(Turn *turn, const Figure *figure, Choice choice, StepOutcome outcome);
// Tells his side why a step came to nothing (see failed_event). Returns STEP_FAILED.
StepOutcome turn_fail(Turn *turn, const Figure *figure, const Step *step, const char *why);
// Gives the system's own reason why the rest of his plan was not reached (see unreached_event).
void turn_explain_unreached(Turn *turn, const Figure *figure, const char *why);

typedef VEC(Figure *) Crowd;

// The figures truly within `radius`, the fallen too, in the file's order.
Crowd turn_figures_near(Turn *turn, Point centre, Length radius);
ThingList turn_things_near(const Turn *turn, Point centre, Length radius);
// The enemies still in the fight who are adjacent to him.
Crowd turn_adjacent_enemies(Turn *turn, const Figure *figure);
// Whether there is truly a line between them, within the limit of sight.
bool turn_in_sight(const Turn *turn, const Figure *from, const Figure *to);
// The true figure that a step's target means to him, or NULL. It may be out of sight or fallen.
Figure *turn_target(Turn *turn, const Figure *figure, const Target *target);
// The same for an attack, which is at the nearest enemy if the step names nobody.
Figure *turn_mark(Turn *turn, const Figure *figure, const Step *step);
