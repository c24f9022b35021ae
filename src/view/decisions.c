// What a player has to decide. It is read from his view alone, so that the turn at which play stops
// for him tells him nothing more than his report does.
#include "view/view.h"

const char *const decision_words[] = {
    "enemy-in-sight", "wounded", "out-of-fight", "prize", "plan-failed",
    "plan-over",      "event",   "truce",        NULL,
};

// What the events so far have shown of one figure.
typedef struct {
    bool was_in_sight;
    bool follows_plan; // his latest step came from it
    unsigned noted;    // a bit for each DecisionKind
} Record;

typedef struct {
    Arena *arena;
    const View *view;
    Record *records;
    int side; // his own
    Index prizes_noted;
    unsigned noted; // a bit for each DecisionKind that is about no figure
    DecisionList decisions;
} Reading;

static Record *record_of(const Reading *reading, const Figure *figure)
{
    return &reading->records[figure - reading->view->figures.items];
}

static void note(Reading *reading, DecisionKind kind, const Figure *figure)
{
    Record *record = record_of(reading, figure);
    if (!(record->noted >> kind & 1U)) {
        record->noted |= 1U << kind;
        VEC_PUSH(reading->arena, reading->decisions, (Decision){.kind = kind, figure->id});
    }
}

// One who only slips out of sight and back, or a known one who is gone again, is no news.
static void read_sighting(Reading *reading, const SeenEvent *event, const Figure *figure)
{
    const View *view = reading->view;
    bool is_sighted = event_is(event, &spot_event)
                          ? !figure->ghost || str_equal(event->outcome, "new")
                          : str_equal(event->glimpse, "appears");
    bool is_enemy = sides_are_enemies(view->sides.items, reading->side, figure->side_index);
    if (is_sighted && is_enemy && figure_in_fight(figure) &&
        !record_of(reading, figure)->was_in_sight) {
        note(reading, DECISION_ENEMY_IN_SIGHT, figure);
    }
    record_of(reading, figure)->was_in_sight = true;
}

// Another side's aims may be secret, so any load counts. A horse does if a known aim names it.
static bool is_prize(const View *view, const Thing *thing)
{
    bool is_named = false;
    FOR_EACH (const Victory, victory, view->victory) {
        is_named |= str_equal(victory_thing(victory), thing->id);
    }
    return is_named || (thing->kind == THING_OBJECT && !thing->weapon);
}

static void read_handling(Reading *reading, const SeenEvent *event)
{
    const Thing *thing = view_thing(reading->view, event->thing);
    bool is_taken = (event_is(event, &take_event) || event_is(event, &mount_event)) &&
                    str_equal(event->outcome, "done");
    bool changes_hands = is_taken || event_is(event, &drop_event) || event_is(event, &give_event) ||
                         event_is(event, &lead_event) || event->trace == TRACE_SHOT;
    if (thing && changes_hands && is_prize(reading->view, thing) &&
        index_add(reading->arena, &reading->prizes_noted, thing->id, 0)) {
        VEC_PUSH(reading->arena, reading->decisions,
                 (Decision){.kind = DECISION_PRIZE, event->actor, thing->id});
    }
}

// A step that was needless, or a shot that had no mark just then, leaves the plan as good as it
// was.
static bool is_setback(const SeenEvent *event)
{
    const char *const *trifles =
        WORDS(WHY_ALREADY, WHY_FULL, WHY_APPROACH, WHY_NO_TARGET, WHY_TARGET_OUT, WHY_OUT_OF_SIGHT,
              WHY_OUT_OF_RANGE, WHY_NO_CHANCE, WHY_DUCKED);
    return event_is(event, &shot_event)
               ? str_equal(event->outcome, WHY_EMPTY)
               : event_is(event, &failed_event) && str_index(trifles, event->outcome) < 0;
}

static void read_own(Reading *reading, const SeenEvent *event, const Figure *figure)
{
    Record *record = record_of(reading, figure);
    if (event_is(event, &order_event)) {
        record->follows_plan = str_equal(event->outcome, "plan");
    } else if (event_is(event, &wound_event)) {
        note(reading, DECISION_WOUNDED, figure);
    } else if (record->follows_plan && is_setback(event)) {
        note(reading, DECISION_PLAN_FAILED, figure);
    } else if (event_is(event, &finished_event) && !(record->noted >> DECISION_PLAN_FAILED & 1U)) {
        note(reading, DECISION_PLAN_OVER, figure);
    }
}

// A truce that his own side has just offered or broken is no news to him.
static void read_plot(Reading *reading, const SeenEvent *event)
{
    bool is_truce = event_is(event, &truce_event) &&
                    !str_equal(value_get_text(event->details, "from"), reading->view->side);
    bool is_scenic = str_equal(event->phase, PHASE_PLOT);
    DecisionKind kind = is_truce ? DECISION_TRUCE : DECISION_EVENT;
    if ((is_truce || is_scenic) && !(reading->noted >> kind & 1U)) {
        reading->noted |= 1U << kind;
        VEC_PUSH(reading->arena, reading->decisions, (Decision){.kind = kind});
    }
}

static void read_event(Reading *reading, const SeenEvent *event)
{
    const View *view = reading->view;
    const Figure *actor = view_figure(view, event->actor);
    const Figure *seen = event_is(event, &spot_event) ? view_figure(view, event->target) : actor;
    if (seen) {
        read_sighting(reading, event, seen);
    }
    read_handling(reading, event);
    read_plot(reading, event);

    if (actor && figure_in_fight(actor)) {
        if (view_commands(view, actor)) {
            read_own(reading, event, actor);
        }
    } else if (actor && (event->drama >= DRAMA_GRAVE || event_is(event, &wound_event)) &&
               (!view->sides.items[actor->side_index].neutral || view_commands(view, actor))) {
        note(reading, DECISION_OUT_OF_FIGHT, actor);
    }
}

DecisionList view_decisions(Arena *arena, const View *view)
{
    if (view->kind != VIEWER_PLAYER || view->result) {
        return (DecisionList){0};
    }

    Reading reading = {arena, view, NEW_ARRAY(arena, Record, view->figures.count),
                       (int)(view_side(view, view->side) - view->sides.items)};
    FOR_EACH (const SeenEvent, event, view->events) {
        read_event(&reading, event);
    }
    return reading.decisions;
}
