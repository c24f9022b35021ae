// events.jsonl.
#include "rules/referee.h"

enum {
    FETCHED_AHEAD = 4,
    FETCHED_BYTES = 512, // an event, and the details that were made just after it
    BYTES_AN_EVENT = 200 // generous, since a buffer that has to grow leaves its old self behind
};

static Value *event_value(Arena *arena, const Event *event, int number)
{
    Value *map = value_map(arena);
    value_set_number(map, "number", number);
    value_set_text(map, "kind", event->kind->name);
    value_set_text_if_any(map, "phase", event->phase);
    value_set_text_if_any(map, "outcome", event->outcome);
    value_set_text_if_any(map, "actor", event->actor);
    value_set_text_if_any(map, "target", event->target ? event->target : event->cause);
    value_set_text_if_any(map, "thing", event->thing);
    value_set_text_if_any(map, "weapon", event->weapon);

    if (event->path.count > 0) {
        Value *path = value_set_list(map, "path");
        FOR_EACH (const Spot, spot, event->path) {
            value_push(path, value_point(arena, spot->at));
        }
    }
    if (event->details->members.count + event->secrets->members.count > 0) {
        Value *details = value_set_map(map, "details");
        value_set_all(details, event->details);
        value_set_all(details, event->secrets);
    }
    if (event->draws.count > 0) {
        Value *draws = value_set_list(map, "draws");
        FOR_EACH (const int, place, event->draws) {
            value_push(draws, value_number(arena, *place + 1));
        }
    }
    return map;
}

const char *played_events_text(Arena *arena, const Played *played)
{
    Arena *scratch = arena_new();
    Buffer out = {.arena = arena};
    buffer_reserve(&out, (size_t)played->events.count * BYTES_AN_EVENT);
    for (int i = 0; i < played->events.count; i++) {
        if (i + FETCHED_AHEAD < played->events.count) {
            fetch_span(played->events.items[i + FETCHED_AHEAD], FETCHED_BYTES);
        }
        json_write(&out, event_value(scratch, played->events.items[i], i + 1), JSON_ONE_LINE);
        buffer_add_char(&out, '\n');
        arena_reset(scratch);
    }
    arena_free(scratch);
    return buffer_text(&out);
}
