// A view as JSON. A member that the viewer cannot know holds a default that would read as a
// fact, so it is left out.
#include <string.h>

#include "view_schema.h"

enum {
    // Generous, since a buffer that has to grow leaves its old self behind.
    BYTES_AN_ITEM = 450,
    FETCHED_AHEAD = 4,
    MOST_EVENTS_DRAWN = 2000, // past this, the pictures would be most of the file
};

typedef enum {
    LIST_FIGURES,
    LIST_THINGS,
    LIST_EVENTS,
} LongList;

static const char *const long_parts[] = {"figures", "things", "events", "board", NULL};

typedef struct {
    Arena *arena; // rewound after each item
    const View *view;
    const Schema *schema;
    JsonForm *own, *stranger, *ghost, *event;
} Writer;

static bool sees_all(const View *view)
{
    return view->kind == VIEWER_MODERATOR || view->result;
}

static Known known_of_friends(const View *view)
{
    return sees_all(view) ? KNOWN_TO_MODERATOR : KNOWN_TO_OWN_SIDE;
}

static void write_figure(Buffer *out, const Writer *writer, const Figure *figure)
{
    JsonForm *foreign = figure->ghost ? writer->ghost : writer->stranger;
    bool own = view_knows_side(writer->view, figure->side);
    Figure rider;

    if (figure + 2 * FETCHED_AHEAD < writer->view->figures.items + writer->view->figures.count) {
        fetch_span(figure + 2 * FETCHED_AHEAD, sizeof *figure);
        __builtin_prefetch(figure[FETCHED_AHEAD].id);
        __builtin_prefetch(figure[FETCHED_AHEAD].name);
        __builtin_prefetch(figure[FETCHED_AHEAD].weapons.items);
    }
    if (figure->mount) {
        rider = *figure;
        rider.mounted_key = true;
        figure = &rider;
    }
    json_form_write(out, own ? writer->own : foreign, figure);
}

// A thing has all its keys, and those that are unknown are null.
static void write_thing(Buffer *out, const Writer *writer, const Thing *thing)
{
    const Schema *schema = schema_field(writer->schema, "things")->schema;
    Known in_sight = sees_all(writer->view) ? KNOWN_TO_MODERATOR : KNOWN_IN_SIGHT;
    Value *map = schema_to_value(writer->arena, schema, thing);

    for (const Field *field = schema->fields; field->key; field++) {
        if (field->known > (thing->ghost ? KNOWN_ONCE_SEEN : in_sight)) {
            value_set(map, field->key, NULL);
        } else if (field->offset == offsetof(Thing, weapon) && thing->weapon) {
            value_set(map, field->key,
                      schema_known_value(writer->arena, field->schema, thing->weapon, in_sight));
        }
    }
    json_write(out, map, JSON_ONE_LINE);
}

// Only its decimal point tells a length from a count, and a story gives a length its unit.
static const Value *details_value(Arena *arena, const Value *details)
{
    Value *map = NULL;
    for (int i = 0; i < details->members.count; i++) {
        const Value *value = details->members.items[i].value;
        if (value->type == VALUE_HUNDREDTHS && value->number % UNIT == 0) {
            Value length = {VALUE_HUNDREDTHS, .keeps_point = true, .number = value->number};
            map = map ? map : value_map_copy(arena, details);
            map->members.items[i].value = arena_copy(arena, &length, 1, sizeof length);
        }
    }
    return map ? map : details;
}

static void write_event(Buffer *out, const Writer *writer, const SeenEvent *event)
{
    // The details of a great fight lie too far apart for the processor to foresee.
    if (event + 3 * FETCHED_AHEAD < writer->view->events.items + writer->view->events.count) {
        __builtin_prefetch(event[2 * FETCHED_AHEAD].details);
        __builtin_prefetch(event[FETCHED_AHEAD].details->members.items);
        __builtin_prefetch(event[FETCHED_AHEAD].actor);
        __builtin_prefetch(event[FETCHED_AHEAD].target);
        __builtin_prefetch(event[FETCHED_AHEAD].place);
        __builtin_prefetch(event[FETCHED_AHEAD].path.items);
        __builtin_prefetch(event[FETCHED_AHEAD].draws.items);
        fetch_span(event + 3 * FETCHED_AHEAD, sizeof *event);
        FOR_EACH (const Member, member, event[FETCHED_AHEAD / 2].details->members) {
            __builtin_prefetch(member->value);
        }
    }

    SeenEvent written = *event;
    written.diagram = writer->view->events.count <= MOST_EVENTS_DRAWN ? event->diagram : NULL;
    written.details =
        event->details->members.count > 0 ? details_value(writer->arena, event->details) : NULL;
    json_form_write(out, writer->event, &written);
}

// All but the long lists, and the board with its own.
static const Value *head_value(Arena *arena, const Schema *schema, const View *view)
{
    const Setting *setting = view->setting;
    ViewFile file = {
        .view = *view,
        .format = GAME_FORMAT,
        .rules = setting->system->name,
        .unit = setting->system->scale.unit,
        .setting = *setting,
        .doors = door_changes(arena, &view->ground),
    };
    file.view.sides.count = 0;

    Value *head = value_map(arena);
    for (const Field *field = schema->fields; field->key; field++) {
        if (!(field->flags & FIELD_INPUT_ONLY) && str_index(long_parts, field->key) < 0) {
            value_set(head, field->key, schema_field_value(arena, field, &file));
        }
    }

    const Schema *side_schema = schema_field(schema, "sides")->schema;
    Value *sides = value_set_list(head, "sides");
    FOR_EACH (const Side, side, view->sides) {
        Known known = view_knows_side(view, side->id) ? known_of_friends(view) : KNOWN_IN_SIGHT;
        value_push(sides, schema_known_value(arena, side_schema, side, known));
    }
    return head;
}

// An item a line, each made and forgotten in turn.
static void write_list(Buffer *out, const Writer *writer, LongList list)
{
    const View *view = writer->view;
    const int counts[] = {view->figures.count, view->things.count, view->events.count};
    ArenaMark start = arena_mark(writer->arena);

    buffer_format(out, ",\n  \"%s\": [", long_parts[list]);
    for (int i = 0; i < counts[list]; i++) {
        buffer_add(out, i > 0 ? ",\n    " : "\n    ");
        if (list == LIST_FIGURES) {
            write_figure(out, writer, &view->figures.items[i]);
        } else if (list == LIST_THINGS) {
            write_thing(out, writer, &view->things.items[i]);
        } else {
            write_event(out, writer, &view->events.items[i]);
        }
        arena_rewind(writer->arena, start);
    }
    buffer_add(out, counts[list] > 0 ? "\n  ]" : "]");
}

Bytes view_write(Arena *arena, const View *view)
{
    Arena *scratch = arena_new();
    const Schema *schema = view_file_schema(scratch, view->setting);
    const Schema *figure = schema_field(schema, "figures")->schema;
    Writer writer = {scratch, view, schema};
    Buffer out = {.arena = arena};

    writer.own = schema_json_form(scratch, figure, known_of_friends(view), FORM_FULL);
    writer.stranger = schema_json_form(scratch, figure, KNOWN_IN_SIGHT, FORM_FULL);
    writer.ghost = schema_json_form(scratch, figure, KNOWN_ONCE_SEEN, FORM_FULL);
    // Most of an event's members do not apply to it, and a great fight has tens of thousands.
    writer.event = schema_json_form(scratch, &seen_event_schema, KNOWN_TO_MODERATOR, FORM_SPARSE);

    buffer_reserve(&out, (size_t)(view->figures.count + view->things.count + view->events.count +
                                  view->setting->board.terrain.count) *
                             BYTES_AN_ITEM);
    json_write(&out, head_value(scratch, schema, view), JSON_INDENTED);
    out.size -= strlen("\n}");
    buffer_add(&out, ",\n  \"board\": ");
    json_form_write(&out,
                    schema_json_form(scratch, schema_field(schema, "board")->schema,
                                     KNOWN_TO_MODERATOR, FORM_ITEM_A_LINE),
                    &view->setting->board);
    for (LongList list = LIST_FIGURES; list <= LIST_EVENTS; list++) {
        write_list(&out, &writer, list);
    }
    buffer_add(&out, "\n}\n");
    arena_free(scratch);
    return buffer_bytes(&out);
}
