// For the page's scripts: what stands on the map, and what the replay moves.
#include "report/map.h"
#include "web.h"

enum {
    MOST_MARKS = 200,
    MOST_PLACES = 200,
    MOST_EVENTS = 1500,
};

typedef struct {
    const Draft *draft;
    Value *list;
    Index listed;
} Marks;

static void set_id(Value *map, const char *id)
{
    value_set_text(map, "id", id);
    value_set_text(map, "spelling", id_in_orders(map->arena, id));
}

static void mark_figure(Marks *marks, const Figure *figure)
{
    const View *view = marks->draft->view;

    if (figure && index_add(marks->draft->arena, &marks->listed, figure->id, 0)) {
        Value *mark = value_push_map(marks->list);
        set_id(mark, figure->id);
        value_set_text(mark, "name", figure->name);
        value_set_text(mark, "kind", "figure");
        value_set_point(mark, "at", figure->spot.at);
        value_set_number(mark, "side", figure->side_index);
        value_set_bool(mark, "neutral", view->sides.items[figure->side_index].neutral);
        value_set_bool(mark, "fights", figure_in_fight(figure));
        value_set_bool(mark, "ghost", figure->ghost);
        value_set_bool(mark, "gone", figure->status == FIGURE_FLED);
    }
}

static void mark_thing(Value *list, const Thing *thing)
{
    Value *mark = value_push_map(list);

    set_id(mark, thing->id);
    value_set_text(mark, "name", thing->name);
    value_set_text(mark, "kind", thing_kind_words[thing->kind]);
    value_set_point(mark, "at", thing->spot.at);
    value_set_bool(mark, "ghost", thing->ghost);
    value_set_bool(mark, "gone", thing->gone);
    value_set_bool(mark, "held", thing->holders.count > 0);
    value_set_text_if_any(mark, "holder",
                          thing->holders.count > 0 ? thing->holders.items[0] : thing->aboard);
}

static void mark_things(Marks *marks, Rect window)
{
    int count = 0;

    FOR_EACH (const Thing, thing, marks->draft->view->things) {
        if (!thing->gone && rect_contains(window, thing->spot.at) && count++ < MOST_MARKS) {
            mark_thing(marks->list, thing);
        }
    }
}

// In a crowd, only the figures that the page lists and their targets can be pointed at.
static const Value *marks_value(const Draft *draft, Rect window)
{
    const View *view = draft->view;
    Marks marks = {draft, value_list(draft->arena)};
    int in_window = 0;

    FOR_EACH_IN (figure, draft->data, "form") {
        mark_figure(&marks, view_figure(view, value_get_text(figure->value, "id")));
        FOR_EACH_IN (target, figure->value, "targets") {
            mark_figure(&marks, view_figure(view, value_get_text(target->value, "id")));
        }
    }
    FOR_EACH (const Figure, figure, view->figures) {
        in_window += rect_contains(window, figure->spot.at);
    }
    FOR_EACH (const Figure, figure, view->figures) {
        if (in_window <= MOST_MARKS && rect_contains(window, figure->spot.at)) {
            mark_figure(&marks, figure);
        }
    }
    mark_things(&marks, window);
    return marks.list;
}

const Value *points_value(Arena *arena, const PointList *points)
{
    Value *list = value_list(arena);

    FOR_EACH (const Point, point, *points) {
        value_push(list, value_point(arena, *point));
    }
    return list;
}

static const Value *places_value(const Draft *draft, Rect window)
{
    Arena *arena = draft->arena;
    Value *places = value_list(arena);

    FOR_EACH (const Place, place, draft->view->setting->places) {
        Rect rect = place->rect;

        if (places->members.count < MOST_PLACES &&
            rect_contains(rect, rect_nearest(window, rect_centre(rect)))) {
            Value *entry = value_push_map(places);
            bool shaped = place->terrain && place->terrain->closed;
            PointList outline = shaped ? place->terrain->outline : rect_corners(arena, rect);
            set_id(entry, place->id);
            value_set_text(entry, "name", place->name ? place->name : place->id);
            value_set(entry, "outline", points_value(arena, &outline));
        }
    }
    return places;
}

static void add_event(Arena *arena, Value *events, const SeenEvent *event)
{
    static const char *const traces[] = {NULL, "move", "shot"};

    if (!event->actor && !event->target && event->path.count == 0) {
        return;
    }
    Value *entry = value_push_map(events);
    value_set_number(entry, "number", event->number);
    value_set_text(entry, "kind", event->kind);
    value_set_text_if_any(entry, "outcome", event->outcome);
    value_set_text_if_any(entry, "actor", event->actor);
    value_set_text_if_any(entry, "target", event->target);
    value_set_text_if_any(entry, "thing", event->thing);
    value_set_text_if_any(entry, "glimpse", event->glimpse);
    value_set_text_if_any(entry, "trace", traces[event->trace]);
    value_set(entry, "path", points_value(arena, &event->path));
}

// The replay's first frame, and the things in it that are no longer on the map.
static void add_outset(const View *view, Value *stage)
{
    Value *departed = value_set_list(stage, "departed");
    if (!view->before) {
        return;
    }

    Value *before = value_set_list(stage, "before");
    FOR_EACH (const SeenPiece, piece, view->before->pieces) {
        const Figure *figure = view_figure(view, piece->id);
        const Thing *thing = view_thing(view, piece->id);
        if (piece->status == FIGURE_FLED) {
            continue;
        }

        Value *entry = value_push_map(before);
        value_set_text(entry, "id", piece->id);
        value_set_point(entry, "at", piece->at);
        value_set_bool(entry, "ghost", piece->ghost);
        value_set_bool(entry, "changes", figure && figure->status != piece->status);
        value_set_text_if_any(entry, "holder", piece->holder);
        if (thing && thing->gone) {
            mark_thing(departed, thing);
        }
    }
}

Value *stage_value(const Draft *draft, const Happenings *told)
{
    const View *view = draft->view;
    Rect window = map_window(view);
    Value *stage = value_map(draft->arena);

    value_set_text(stage, "unit", view->setting->system->scale.unit);
    value_set_hundredths(stage, "reach", view->setting->board.reach);
    value_set(stage, "marks", marks_value(draft, window));
    value_set(stage, "places", places_value(draft, window));

    add_outset(view, stage);

    Value *events = value_set_list(stage, "events");
    bool all = view->events.count <= MOST_EVENTS;
    for (int i = 0; i < (all ? view->events.count : min_int(told->count, MOST_EVENTS)); i++) {
        add_event(draft->arena, events, all ? &view->events.items[i] : told->items[i]);
    }
    return stage;
}
