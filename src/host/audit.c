#include "audit.h"

#include "base/limits.h"

enum {
    LONGEST_AUDIT = 8 * LIMIT_GAME_FILE
};

Bytes audit_save(Arena *arena, const Run *run, const Chance *chance, const View *view)
{
    Buffer out = {.arena = arena};

    buffer_format(&out, "{\"deal\":{\"turn\":%d,\"reruns\":%d,\"redeals\":%d,\"hand_edit\":%s",
                  run->turn, run->reruns, run->redeals, run->hand_edit ? "true" : "false");
    json_begin_member(&out, "chance");
    chance_write_json(&out, chance);

    buffer_add(&out, "},\"history\":[");
    FOR_EACH (const SeenEvent, event, view->events) {
        if (event->drama >= DRAMA_BLOOD) {
            json_begin_item(&out);
            buffer_format(&out, "{\"turn\":%d,\"event\":", run->turn);
            schema_write_json(&out, &seen_event_schema, event);
            buffer_add_char(&out, '}');
        }
    }
    buffer_add(&out, "]}\n");
    return buffer_bytes(&out);
}

// A damaged archive leaves a gap that the players will see, but must not stop the game ending.
static void add_turn(const Session *session, const char *path, const char *text, Value *turns,
                     Value *history)
{
    Arena *arena = session->arena;
    Source source = {path, text};
    const Node *root = node_parse(arena, &source, diag_ignored(arena));
    const Node *deal = node_get(root, "deal");
    const Node *events = node_get(root, "history");

    if (!deal || deal->type != NODE_MAP || !events || events->type != NODE_LIST) {
        diag_warning(session->diags, mark_file(arena, path),
                     "this is missing or damaged, so the final reports lack that turn's draws; "
                     "restore it, then undo the last turn and run it again");
        return;
    }

    value_push(turns, node_to_value(arena, deal));
    for (int i = 0; i < events->count; i++) {
        value_push(history, node_to_value(arena, events->items[i]));
    }
}

static Status add_archived_turn(const Session *session, int turn, Value *turns, Value *history)
{
    Arena *arena = session->arena;
    const char *record = turn_path(arena, session->folder, turn, NULL);
    const char *path = path_join(arena, record, AUDIT_FILE);
    Bytes bytes = bytes_of("");

    if (file_exists(path)) {
        Status status = file_read(arena, path, LONGEST_AUDIT, &bytes, session->diags);
        if (status != STATUS_DONE) {
            return status;
        }
    } else if (run_or_empty(arena, record).opening) {
        return STATUS_DONE;
    }
    add_turn(session, path, bytes.data, turns, history);
    return STATUS_DONE;
}

static void set_key(Arena *arena, Value *map, const char *seed)
{
    DealKey key = deal_key_from_seed(seed);

    value_set_text(map, "deal_key", deal_key_text(arena, &key));
    value_set_text(map, "seal", deal_seal(arena, &key));
}

// A key that an undone ending revealed still dealt the turns before the one that was played again.
static void add_earlier_keys(const Session *session, const Run *last, Value *audit)
{
    Arena *arena = session->arena;
    const IntList *turns = &session->archive.turns;
    Value *keys = value_list(arena);

    for (int i = 0; i < turns->count; i++) {
        Run next = *last;
        if (i + 1 < turns->count) {
            run_load(arena, turn_path(arena, session->folder, turns->items[i + 1], NULL), &next,
                     diag_ignored(arena));
        }

        const char *path = turn_path(arena, session->folder, turns->items[i], AFTER_FILE);
        const Game *game = next.new_key ? game_or_null(arena, path) : NULL;
        if (game) {
            Value *key = value_push_map(keys);
            set_key(arena, key, game->seed);
            value_set_number(key, "last_turn", turns->items[i]);
        }
    }
    if (keys->members.count > 0) {
        value_set(audit, "earlier_keys", keys);
    }
}

Status audit_gather(const Session *session, const Run *run, Bytes last, Reckoning *reckoning)
{
    Arena *arena = session->arena;
    Value *audit = value_map(arena);
    Value *history = value_list(arena);

    set_key(arena, audit, session->game->seed);
    add_earlier_keys(session, run, audit);
    Value *turns = value_set_list(audit, "turns");

    FOR_EACH (const int, turn, session->archive.turns) {
        Status status = add_archived_turn(session, *turn, turns, history);
        if (status != STATUS_DONE) {
            return status;
        }
    }
    add_turn(session, AUDIT_FILE, last.data, turns, history);

    *reckoning = (Reckoning){audit, history};
    return STATUS_DONE;
}
