// The letter about lasting trouble, and who gets it.
#include "../sweep.h"
#include "base/limits.h"
#include "health.h"
#include "mail/address.h"
#include "trouble.h"

typedef struct {
    const char *address;
    Value *troubles;
    const char *game; // the folder of the one game that they are all about, or NULL
} Reader;

typedef VEC(Reader) Readers;

// The game may not load, and its file may not even parse; then the last turn's copy must do.
static const char *game_moderator(Arena *arena, const char *folder)
{
    Archive archive = archive_or_empty(arena, folder);

    const char *paths[] = {path_join(arena, folder, GAME_FILE),
                           turn_path(arena, folder, archive_last_turn(&archive), AFTER_FILE)};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Source text = {paths[i], file_text_or_empty(arena, paths[i], LIMIT_GAME_FILE)};
        const Node *node = node_parse(arena, &text, diag_ignored(arena));
        const char *address = node_get_text(node, "moderator");

        if (address ? address_is_valid(address) : node_get(node, "rules") != NULL) {
            return address;
        }
    }
    return NULL;
}

// NULL if it is the host's own.
static const char *game_in_trouble(const Sweep *sweep, const Trouble *trouble)
{
    Arena *arena = sweep->arena;
    const char *first = str_slice(arena, trouble->place, strcspn(trouble->place, "/"));
    const char *folder =
        folder_is_game(arena, sweep->home) ? sweep->home : path_join(arena, sweep->home, first);

    return folder_is_game(arena, folder) ? folder : NULL;
}

static TextList addresses_for(const Sweep *sweep, const char *folder)
{
    Arena *arena = sweep->arena;
    TextList games = {0};
    TextList addresses = {0};

    if (folder) {
        VEC_PUSH(arena, games, folder);
    } else if (!sweep->config.moderator) {
        folder_list_games(arena, sweep->home, &games, diag_ignored(arena));
    }

    text_list_add_once(arena, &addresses, sweep->config.moderator);
    FOR_EACH (const char *const, game, games) {
        Arena *scratch = arena_new();
        const char *address = game_moderator(scratch, *game);
        text_list_add_once(arena, &addresses, address ? str_copy(arena, address) : NULL);
        arena_free(scratch);
    }
    return addresses;
}

static Value *describe(const Sweep *sweep, const Trouble *trouble)
{
    Arena *arena = sweep->arena;
    Value *data = value_map(arena);
    Value *messages = value_set_list(data, "messages");

    value_set_text(data, "place", config_anchor(arena, sweep->home, trouble->place));
    value_set_text(data, "since", time_describe(arena, time_recorded(trouble->first), NULL));
    value_set_bool(data, "over", trouble->is_over && !trouble->is_warning);
    FOR_EACH (const char *const, message, trouble->messages) {
        letter_set_lines(value_push_map(messages), "lines", *message);
    }
    return data;
}

static Reader *reader_at(Arena *arena, Readers *readers, const char *address)
{
    FOR_EACH (Reader, reader, *readers) {
        if (address_equal(reader->address, address)) {
            return reader;
        }
    }
    VEC_PUSH(arena, *readers, (Reader){address, value_list(arena)});
    return &readers->items[readers->count - 1];
}

static Refusal send_to(const Sweep *sweep, const Reader *reader)
{
    Arena *arena = sweep->arena;
    Value *data = value_map(arena);
    const char *problem = NULL;
    Letter letter = {.to = reader->address};

    value_set(data, "troubles", reader->troubles);
    value_set_text(data, "address", sweep->config.address);
    value_set_text(data, "root", config_anchor(arena, sweep->home, "."));
    value_set_text(data, "game", reader->game ? path_name(arena, reader->game) : NULL);
    const char *kind = reader->game ? str_format(arena, "trouble+" ABOUT_GAME "%s",
                                                 sweep_game_mark(arena, reader->game))
                                    : "trouble";
    const char *occasion = str_format(arena, "%lld %s %s", (long long)sweep->now, reader->address,
                                      json_line(arena, data));
    if (!sweep_write_letter(sweep, arena, kind, occasion, data, &letter, diag_ignored(arena))) {
        return REFUSAL_PASSING;
    }
    return sweep_deliver(sweep, arena, &letter, &problem);
}

bool health_mail(const Sweep *sweep, const Troubles *troubles)
{
    Readers readers = {0};
    FOR_EACH (Trouble *const, trouble, *troubles) {
        const char *game = game_in_trouble(sweep, *trouble);
        TextList addresses = addresses_for(sweep, game);
        FOR_EACH (const char *const, address, addresses) {
            Reader *reader = reader_at(sweep->arena, &readers, *address);
            bool is_alike = reader->troubles->members.count == 0 || str_equal(reader->game, game);
            reader->game = is_alike ? game : NULL;
            value_push(reader->troubles, describe(sweep, *trouble));
        }
    }

    // An address that is refused for good is not tried again until tomorrow.
    bool is_done = readers.count == 0;
    FOR_EACH (const Reader, reader, readers) {
        Refusal refusal = send_to(sweep, reader);
        is_done |= refusal == REFUSAL_NONE || refusal >= REFUSAL_CONTENT;
        if (refusal == REFUSAL_STUCK || refusal == REFUSAL_LOGIN) {
            break;
        }
    }
    return is_done;
}
