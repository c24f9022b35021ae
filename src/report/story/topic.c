// What a phrasing may say of a beat.
#include "story.h"

enum {
    // A move is toward a place that lies within this many degrees of its line.
    NARROW_ANGLE = 20,
    FARTHEST_LANDMARK = 10, // in reaches
    MOST_LANDMARKS = 100,
    SHORT_MOVE = 5 * UNIT / 2,
    MOST_EVENTS_SEARCHED = 5000,
    USUAL_VALUES = 24,
    FARTHEST_SEQUEL = 200, // in events
};

static bool is_building(const Place *place)
{
    return place && place->terrain && place->terrain->kind == TERRAIN_BUILDING;
}

static const char *landmark_ahead(const Setting *setting, Point from, Point to)
{
    const Place *nearest = NULL;
    int64_t farthest = (int64_t)FARTHEST_LANDMARK * setting->system->scale.reach;
    int64_t least = farthest * farthest;

    for (int i = 0; i < setting->places.count && setting->places.count <= MOST_LANDMARKS; i++) {
        const Place *place = &setting->places.items[i];
        Point centre = rect_centre(place->rect);
        int64_t gap = distance_squared(to, place_nearest(place, to));
        if (gap < least && !place_contains(place, from) && !place_contains(place, to) &&
            angle_between(bearing(from, to), bearing(to, centre)) <= NARROW_ANGLE) {
            nearest = place;
            least = gap;
        }
    }
    return nearest ? nearest->id : NULL;
}

static void add_way(const Setting *setting, Point from, Point to, Value *values)
{
    const Place *start = setting_place_at(setting, from);
    const Place *end = setting_place_at(setting, to);

    if (!point_equal(from, to)) {
        value_set_text(values, "direction", compass_word(bearing(from, to)));
        value_set_text(values, "toward",
                       is_building(end) ? NULL : landmark_ahead(setting, from, to));
    }
    value_set_bool(values, "short", within(from, to, SHORT_MOVE));
    value_set_text(values, "place", end ? end->id : NULL);
    value_set_text(values, "inside", is_building(end) ? end->id : NULL);
    value_set_text(values, "entered",
                   is_building(end) && !place_contains(end, from) ? end->id : NULL);
    value_set_text(values, "left",
                   is_building(start) && !place_contains(start, to) ? start->id : NULL);
    value_set_text(values, "reached", end && !place_contains(end, from) ? end->id : NULL);
}

// A repeated beat has its last event's details, with the lengths and rounds of all.
static Value *details_of(Arena *arena, const Beat *beat)
{
    const Happenings *events = &beat->events;
    const SeenEvent *model = events->items[beat->tags & TAG_REPEATED ? events->count - 1 : 0];
    Value *values = value_map(arena);

    VEC_RESERVE(arena, values->members, USUAL_VALUES);
    FOR_EACH (const Member, member, model->details->members) {
        const Value *last = member->value;
        bool adds_up = (beat->tags & TAG_REPEATED) &&
                       (last->type == VALUE_NUMBER || last->type == VALUE_HUNDREDTHS) &&
                       str_index(WORDS("length", "rounds"), member->key) >= 0;
        Value sum = {last->type, last->keeps_point, .number = adds_up ? last->number : 0};
        for (int i = 0; adds_up && i < events->count - 1; i++) {
            sum.number += number_at(events->items[i]->details, member->key);
        }
        value_set(values, member->key, adds_up ? arena_copy(arena, &sum, 1, sizeof sum) : last);
    }
    return values;
}

// The way of a group is that of its first.
static const SeenEvent *last_of_first_actor(const Beat *beat)
{
    const SeenEvent *last = beat->events.items[0];
    for (int i = 1; i < beat->events.count; i++) {
        last = str_equal(beat->events.items[i]->actor, last->actor) ? beat->events.items[i] : last;
    }
    return last;
}

// A sighting is placed where the watcher stood, which is not what its sentence wants.
static const char *place_sighted(const View *view, const SeenEvent *spot)
{
    const Figure *target = view_figure(view, spot->target);
    if (!target || view->events.count > MOST_EVENTS_SEARCHED) {
        return NULL;
    }

    Point where = target->spot.at;
    for (const SeenEvent *later = view->events.items + view->events.count - 1; later > spot;
         later--) {
        if (later->path.count > 0 && str_equal(later->actor, spot->target)) {
            where = later->path.items[0];
        }
    }
    const Place *place = setting_place_at(view->setting, where);
    return place ? place->id : NULL;
}

// A rider's move names his horse, which is not what he carries or drags.
static bool is_under_his_load(const View *view, const SeenEvent *event)
{
    const Thing *thing = view_thing(view, event->thing);
    return thing && thing->kind != THING_OBJECT &&
           (str_equal(event->outcome, MANNER_CARRY) || str_equal(event->outcome, MANNER_DRAG));
}

// What else its actor does or suffers this turn, so that a lesser deed can give way to it.
static void add_sequel(const View *view, const SeenEvent *event, Value *values)
{
    int place = (int)(event - view->events.items);
    int end = min_int(view->events.count, place + FARTHEST_SEQUEL);
    const char *next = NULL;
    bool recurs = false;

    for (int i = place + 1; event->actor && i < end && !recurs; i++) {
        const SeenEvent *later = &view->events.items[i];
        if (str_equal(later->actor, event->actor) && !event_is_about_orders(later) &&
            !event_is(later, &spot_event)) {
            next = next ? next : later->kind;
            recurs = str_equal(later->kind, event->kind);
        }
    }
    value_set_text_if_any(values, "next", next);
    value_set_bool(values, "recurs", recurs);
}

// Whether the last thing to happen was done to its actor.
static bool is_prompted(const View *view, const SeenEvent *event)
{
    int place = (int)(event - view->events.items);
    return place > 0 && event->actor && str_equal(event[-1].target, event->actor);
}

static bool is_outdoors(const Board *board, const PointList *path)
{
    return path->count > 0 && !board_building_at(board, path->items[0]) &&
           !board_building_at(board, path->items[path->count - 1]);
}

// A light wound may be one too many, or be followed by a worse.
static bool ends_fit(const View *view, const SeenEvent *event)
{
    const Figure *figure = view_figure(view, event->actor);
    return figure && !figure->ghost && figure->status == FIGURE_ACTIVE &&
           figure_health(view->setting, figure).harm <= 1;
}

// Empty where they hold and null where they do not, so a phrasing can need one and not show it.
static void add_conditions(const View *view, const SeenEvent *event, Value *values)
{
    const Thing *thing = view_thing(view, event->thing);
    bool is_far =
        number_at(values, "range") > SHORT_MOVE || number_at(values, "length") > SHORT_MOVE;

    value_set_text(values, "fit", ends_fit(view, event) ? "" : NULL);
    value_set_text(values, "heavy", thing && thing->carriers > 1 ? "" : NULL);
    value_set_text(values, "afar", is_far ? "" : NULL);
    value_set_text(values, "outdoors",
                   is_outdoors(&view->setting->board, &event->path) ? "" : NULL);
}

static const char *first_weapon(const View *view, const char *id)
{
    const Figure *figure = view_figure(view, id);
    return figure && figure->weapons.count > 0 ? figure->weapons.items[0].kind : NULL;
}

static Value *values_of(const Teller *teller, const Beat *beat)
{
    const SeenEvent *event = beat->events.items[0];
    const SeenEvent *last = last_of_first_actor(beat);
    Value *values = details_of(teller->arena, beat);

    value_set_text_if_any(values, "weapon", event->weapon);
    value_set_text_if_any(values, "thing",
                          is_under_his_load(teller->view, event) ? NULL : event->thing);
    value_set_text_if_any(values, "direction", event->direction);
    value_set_text_if_any(values, "phase", event->phase);
    if (!event_is(event, &spot_event)) {
        value_set_text_if_any(values, "place", event->place);
    } else if (!(beat->tags & TAG_SEVERAL_TARGETS)) {
        value_set_text_if_any(values, "place", place_sighted(teller->view, event));
    }
    if (event->trace == TRACE_MOVE && event->path.count > 0 && last->path.count > 0) {
        Point from = event->path.items[0];
        Point to = last->path.items[last->path.count - 1];

        // Of moves that end where they began, the way out is told.
        to = point_equal(from, to) ? event->path.items[event->path.count - 1] : to;
        add_way(teller->view->setting, from, to, values);
    }
    if (beat->is_delayed) {
        value_set_bool(values, "delayed", true);
    }
    add_conditions(teller->view, event, values);
    add_sequel(teller->view, last, values);
    value_set_bool(values, "prompted", is_prompted(teller->view, event));
    value_set_text_if_any(values, "arms", first_weapon(teller->view, event->actor));
    value_set_text(values, "drama", drama_words[beat->drama]);
    return values;
}

static unsigned tags_of(const SeenEvent *event)
{
    static const unsigned grades[] = {
        [GRADE_OWN] = TAG_OWN, [GRADE_SEEN] = TAG_SEEN, [GRADE_HEARD] = TAG_HEARD};
    unsigned tags = grades[event->grade];

    tags |= !event->actor ? TAG_UNSEEN_ACTOR : 0;
    tags |= !event->target ? TAG_UNSEEN_TARGET : 0;
    tags |= str_equal(event->glimpse, "appears") ? TAG_APPEARS : 0;
    return tags | (str_equal(event->glimpse, "vanishes") ? TAG_VANISHES : 0);
}

Topic beat_topic(const Teller *teller, const Beat *beat)
{
    const SeenEvent *event = beat->events.items[0];
    Value *values = values_of(teller, beat);
    Topic topic = {event->kind, event->outcome, beat->tags | tags_of(event), .values = values};

    // Every manner of moving is worded with a direction.
    if (event_is(event, &move_event) && !event->glimpse && !value_get_text(values, "direction") &&
        !value_get(values, "stairs")) {
        topic.outcome = "barely";
    }

    for (int i = 0; i < beat->events.count; i++) {
        text_list_add_once(teller->arena, &topic.actors, beat->events.items[i]->actor);
        text_list_add_once(teller->arena, &topic.targets, beat->events.items[i]->target);
    }
    if (beat->tags != 0) {
        value_set_number(values, "count",
                         beat->tags & TAG_SEVERAL ? topic.actors.count : beat->events.count);
    }
    return topic;
}
