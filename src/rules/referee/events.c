// Emitting events, with their draws and witnesses.
#include "base/limits.h"
#include "duties.h"

Event *turn_event(Turn *turn, const EventKind *kind, const Figure *actor)
{
    Event *event = NEW(turn->arena, Event);
    event->kind = kind;
    event->phase = turn->phase;
    event->actor = actor ? actor->id : NULL;
    event->details = value_map(turn->arena);
    event->secrets = value_map(turn->arena);
    return event;
}

Event *turn_wound(Turn *turn, const Figure *victim, FigureStatus status, const char *outcome,
                  const Figure *by)
{
    bool is_grave = status != FIGURE_ACTIVE || str_equal(outcome, OUTCOME_SEVERE);
    Event *event = turn_event(turn, &wound_event, victim);
    event->outcome = outcome;
    event->cause = by ? by->id : NULL;
    event->drama = status == FIGURE_KILLED ? DRAMA_DEATH : is_grave ? DRAMA_GRAVE : DRAMA_BLOOD;
    return event;
}

static IntList *unclaimed_draws(Turn *turn, const char *id)
{
    const Figure *figure = game_figure(turn->game, id);
    return figure ? &turn_progress(turn, figure)->unclaimed_draws : &turn->unclaimed_draws;
}

void turn_claim_draws(Turn *turn, Event *event, const char *id)
{
    if (turn->unread) {
        return;
    }

    const DrawList *draws = &turn->chance->draws;
    for (; turn->draws_noted < draws->count; turn->draws_noted++) {
        IntList *waiting = unclaimed_draws(turn, draws->items[turn->draws_noted].figure);
        VEC_PUSH(turn->arena, *waiting, turn->draws_noted);
    }

    IntList *waiting = unclaimed_draws(turn, id);
    int staying = 0;
    FOR_EACH (const int, place, *waiting) {
        if (str_equal(draws->items[*place].figure, id)) {
            VEC_PUSH(turn->arena, event->draws, *place);
        } else {
            waiting->items[staying++] = *place;
        }
    }
    waiting->count = staying;
    sort_distinct(&event->draws);
}

static void note_sightings(Turn *turn, SightingList sightings)
{
    FOR_EACH (const Sighting, sighting, sightings) {
        if (!turn->unread && figure_in_fight(sighting->seen)) {
            VEC_PUSH(turn->arena, turn->sightings, *sighting);
        }
    }
}

void turn_settle_sight(Turn *turn)
{
    note_sightings(turn, sight_settle(turn->sight, turn->arena));
}

// One who walks into view needs no second telling.
static void tell_sightings(Turn *turn, const char *mover)
{
    FOR_EACH (const Sighting, sighting, turn->sightings) {
        if (str_equal(sighting->seen->id, mover)) {
            continue;
        }

        Event *event = turn_event(turn, &spot_event, sighting->watcher);
        event->target = sighting->seen->id;
        event->outcome = sighting->first ? "new" : "again";
        if (game_are_enemies(turn->game, sighting->watcher, sighting->seen)) {
            event->drama = DRAMA_NOTABLE;
        }
        sight_witness(turn->sight, turn->arena, event);
        VEC_PUSH(turn->arena, turn->events, event);
    }
    turn->sightings.count = 0;
}

static void show_flash(Turn *turn, const Event *shot)
{
    Figure *firer = game_figure(turn->game, shot->actor);
    if (firer && !shot->silent && setting_is_obscure(turn->setting)) {
        firer->flash = FLASH_TURNS;
        sight_figure_changed(turn->sight, firer);
    }
}

static void note_assailant(Turn *turn, const Figure *firer, Figure *target)
{
    TextList *known = &target->shot_at_by.now;
    if (known->count < MOST_ASSAILANTS) {
        text_list_add_once(turn->game->arena, known, firer->id);
    }
}

// For the conditions `moves` and `fires`.
static void note_onlookers(Turn *turn, const Event *event)
{
    bool moves = event->kind->trace == TRACE_MOVE;
    if (event->actor && (moves || (event->kind == &shot_event && !event->silent))) {
        Figure *actor = game_figure(turn->game, event->actor);
        Noticed *deed = moves ? &actor->seen_moving : &actor->seen_firing;
        int onlookers = (int)sight_lately_seen(turn->sight, actor) & ((1 << LIMIT_SIDES) - 1);
        deed->now |= onlookers;
        Figure *target = moves ? NULL : game_figure(turn->game, event->target);
        if (target && (onlookers >> target->side_index & 1)) {
            note_assailant(turn, actor, target);
        }
    }
}

void turn_emit(Turn *turn, Event *event)
{
    if (event->kind == &shot_event) {
        event->silent |= str_equal(event->outcome, WHY_EMPTY);
        show_flash(turn, event);
    }
    turn_settle_sight(turn);
    VEC_PUSH(turn->arena, turn->events, event);
    note_onlookers(turn, event);
    if (turn->unread) {
        sight_follow(turn->sight, turn->arena, event);
        return;
    }

    const char *protagonist = event->actor ? event->actor : event->thing;
    if (protagonist) {
        turn_claim_draws(turn, event, protagonist);
    }
    sight_witness(turn->sight, turn->arena, event);
    bool comes_in = event->kind->trace == TRACE_MOVE || event->kind == &arrive_event;
    tell_sightings(turn, comes_in ? event->actor : NULL);
}

void turn_tell(Turn *turn, const EventKind *kind, const Figure *actor, const char *outcome)
{
    Event *event = turn_event(turn, kind, actor);
    event->outcome = outcome;
    turn_emit(turn, event);
}

void turn_tell_weapon(Turn *turn, const EventKind *kind, const Figure *actor, const Weapon *weapon,
                      const Figure *target)
{
    Event *event = turn_event(turn, kind, actor);
    event->weapon = weapon->kind;
    event->target = target ? target->id : NULL;
    turn_emit(turn, event);
}

void turn_fade_flashes(Turn *turn)
{
    FOR_EACH (Figure, figure, turn->game->figures) {
        if (figure->flash > 0 && --figure->flash == 0) {
            sight_figure_changed(turn->sight, figure);
        }
    }
}

void turn_close_sight(Turn *turn)
{
    note_sightings(turn, sight_end_turn(turn->sight, turn->arena));
    tell_sightings(turn, NULL);
}
