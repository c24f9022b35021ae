// Edits of a player's orders between an undo and the turn's re-run, which he must hear of.
#include "base/limits.h"
#include "host/decisions.h"
#include "record.h"

#define MARK "# as mailed "

enum {
    MARK_DIGITS = 16
};

// The record of the turn that is to be played again, or NULL.
static const char *undone_turn(const Session *session)
{
    Arena *arena = session->arena;
    const IntList *serials = &session->archive.undos;

    for (int i = serials->count - 1; i >= 0; i--) {
        const char *record = undo_path(arena, session->folder, serials->items[i], NULL);
        Run undo;
        run_load(arena, record, &undo, diag_ignored(arena));
        // The undo of an earlier turn set this one's orders aside.
        if (undo.turn <= session->game->turn) {
            return undo.turn == session->game->turn && undo.through == 0
                       ? path_join(arena, record, UNDONE_TURN)
                       : NULL;
        }
    }
    return NULL;
}

// What the undo gave him back, or "".
static const char *restored_orders(const Session *session, const char *turn, const char *player)
{
    Arena *arena = session->arena;
    const char *folder = path_join(arena, turn, ORDERS_FOLDER);
    TextList names = folder_or_empty(arena, folder);
    const char *name = order_file_among(arena, session->game, &names, player);
    Run run;

    run_load(arena, turn, &run, diag_ignored(arena));
    return name && !text_list_has(&run.computer, player)
               ? file_or_empty(arena, path_join(arena, folder, name), LIMIT_ORDER_FILE).data
               : "";
}

static const char *marked(Arena *arena, const char *text)
{
    return str_format(arena, "%s" MARK "%s\n", text,
                      secret_digest(arena, bytes_of(text), MARK_DIGITS));
}

static bool is_his_own(const Session *session, const char *turn, const char *player,
                       const char *text)
{
    Arena *arena = session->arena;
    size_t length = strlen(text);
    size_t mark = strlen(MARK "\n") + MARK_DIGITS;

    return (length >= mark &&
            str_equal(text, marked(arena, str_slice(arena, text, length - mark)))) ||
           str_equal(text, restored_orders(session, turn, player));
}

// A mail may leave an edited line in force, so the mark is not given back.
const char *host_mark_orders(const Session *session, const Player *player, const char *earlier,
                             const char *text)
{
    const char *turn = undone_turn(session);

    return turn && is_his_own(session, turn, player->id, earlier) ? marked(session->arena, text)
                                                                  : text;
}

void record_find_amendments(Record *record)
{
    const Session *session = record->session;
    const char *turn = undone_turn(session);

    for (int i = 0; turn && i < session->game->players.count; i++) {
        const char *id = session->game->players.items[i].id;
        const OrderFile *file = order_files_find(&record->files, id);
        bool has_text = file && !file->refusal && !text_list_has(&record->run.computer, id);
        if (!is_his_own(session, turn, id, has_text ? file->bytes.data : "")) {
            VEC_PUSH(session->arena, record->run.amended, id);
        }
    }
}
