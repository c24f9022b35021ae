// The second half of a commit: moving what its record carries to where it belongs.
//
// Everything that touches orders/ comes before the game file changes. So an order file that is
// written for the new turn is never taken for a leftover of the old.
#include "base/limits.h"
#include "pending.h"
#include "store/git.h"
#include "store/run.h"
#include "store/witness.h"

#define OVERTAKEN_FILE "overtaken.yaml"

// After the first failure, each step does nothing.
typedef struct {
    Arena *arena;
    Diagnostics *diags;
    const char *folder;
    const char *record;
    Status status;
} Finish;

typedef Status PathStep(const char *path, Diagnostics *diags);

static const char *in_game(const Finish *finish, const char *name)
{
    return path_join(finish->arena, finish->folder, name);
}

static const char *in_record(const Finish *finish, const char *name)
{
    return path_join(finish->arena, finish->record, name);
}

static void step(Finish *finish, PathStep *action, const char *path)
{
    if (finish->status == STATUS_DONE) {
        finish->status = action(path, finish->diags);
    }
}

static void move(Finish *finish, const char *from, const char *to)
{
    if (finish->status == STATUS_DONE) {
        finish->status = file_move(from, to, finish->diags);
    }
}

static Status make_secret_folder(const char *path, Diagnostics *diags)
{
    return folder_make(path, FILE_SECRET, diags);
}

// Lists decide what is left to do, since a failing disk must not pass for a missing file.
static TextList list(Finish *finish, const char *path)
{
    TextList names = {0};

    if (finish->status == STATUS_DONE) {
        finish->status = folder_list(finish->arena, path, &names, finish->diags);
    }
    return names;
}

static bool holds(Finish *finish, const char *folder, const char *name)
{
    TextList names = list(finish, folder);

    return text_list_has(&names, name);
}

static Bytes contents(Finish *finish, Arena *arena, const char *path)
{
    Bytes bytes = bytes_of("");

    if (finish->status == STATUS_DONE) {
        finish->status = file_read(arena, path, LIMIT_GAME_FILE, &bytes, finish->diags);
    }
    return bytes;
}

static bool are_same(Finish *finish, const char *path, const char *other)
{
    Arena *scratch = arena_new();
    Bytes bytes = contents(finish, scratch, path);
    bool same = bytes_equal(bytes, contents(finish, scratch, other));

    arena_free(scratch);
    return same;
}

static void remove_archived_orders(Finish *finish)
{
    const char *orders = in_game(finish, ORDERS_FOLDER);
    const char *archived = in_record(finish, ORDERS_FOLDER);

    step(finish, make_secret_folder, orders);
    TextList waiting = list(finish, orders);
    TextList used = list(finish, archived);
    FOR_EACH (const char *const, name, used) {
        const char *path = path_join(finish->arena, orders, *name);
        if (text_list_has(&waiting, *name) &&
            are_same(finish, path, path_join(finish->arena, archived, *name))) {
            step(finish, path_remove, path);
        }
    }
    step(finish, folder_sync, orders);
}

// A file that is there already is newer, or the same, and stays.
static void move_out(Finish *finish, const char *pending_name, const char *name)
{
    const char *from = in_record(finish, pending_name);
    const char *to = in_game(finish, name);
    TextList names = list(finish, from);
    if (names.count == 0) {
        return;
    }

    step(finish, make_secret_folder, to);
    TextList present = list(finish, to);
    FOR_EACH (const char *const, file, names) {
        if (!text_list_has(&present, *file)) {
            move(finish, path_join(finish->arena, from, *file),
                 path_join(finish->arena, to, *file));
        }
    }
}

static void set_turn_aside(Finish *finish)
{
    Run run = {0};
    if (holds(finish, finish->record, UNDONE_TURN) || finish->status != STATUS_DONE) {
        return;
    }

    finish->status = run_load(finish->arena, finish->record, &run, finish->diags);
    remove_archived_orders(finish);
    move(finish, turn_path(finish->arena, finish->folder, run.turn, NULL),
         in_record(finish, UNDONE_TURN));
}

static void keep_late_edit(Finish *finish)
{
    const char *path = in_game(finish, GAME_FILE);
    if (!holds(finish, finish->folder, GAME_FILE) ||
        are_same(finish, path, in_record(finish, GAME_FILE))) {
        return;
    }

    const char *copy = in_record(finish, OVERTAKEN_FILE);
    Bytes edited = contents(finish, finish->arena, path);
    if (finish->status == STATUS_DONE) {
        finish->status = file_replace(copy, edited, FILE_SECRET, finish->diags);
        diag_warning(finish->diags, mark_file(finish->arena, path),
                     "this was edited after an interrupted command had moved the game on; your "
                     "version is kept as %s, so make the edit again",
                     copy);
    }
}

static void change_game(Finish *finish, CommitKind kind)
{
    if (kind == COMMIT_UNDO) {
        set_turn_aside(finish);
        move_out(finish, PENDING_ORDERS, ORDERS_FOLDER);
    } else if (kind == COMMIT_TURN) {
        remove_archived_orders(finish);
    }
    keep_late_edit(finish);
    move(finish, in_record(finish, PENDING_GAME_FILE), in_game(finish, GAME_FILE));
}

// No data unless it is among those `left` in .pending/, and all is well.
static Bytes carried(Finish *finish, const TextList *left, const char *name)
{
    Bytes bytes = text_list_has(left, path_name(finish->arena, name))
                      ? contents(finish, finish->arena, in_record(finish, name))
                      : (Bytes){0};

    return finish->status == STATUS_DONE ? bytes : (Bytes){0};
}

Status commit_finish(Arena *arena, const char *folder, CommitKind kind, const char *record,
                     Diagnostics *diags)
{
    Finish finish = {arena, diags, folder, record};
    const char *pending = in_record(&finish, PENDING_FOLDER);

    step(&finish, folder_sync, path_parent(arena, record));
    step(&finish, folder_sync, folder);
    TextList left = list(&finish, pending);
    if (text_list_has(&left, GAME_FILE)) {
        change_game(&finish, kind);
    }
    move_out(&finish, PENDING_MAIL, OUTBOX_FOLDER);

    Bytes witness = carried(&finish, &left, PENDING_WITNESS);
    if (witness.data) {
        finish.status = witness_put(arena, folder, witness, diags);
    }

    Bytes message = carried(&finish, &left, PENDING_GIT_MESSAGE);
    if (message.data) {
        git_commit(arena, folder, message.data, diags);
    }

    step(&finish, path_remove, pending);
    if (finish.status != STATUS_DONE) {
        diag_warning(diags, mark_file(arena, record),
                     "this is recorded and nothing is lost; once the fault is mended, run the "
                     "same command again to finish it");
        return finish.status;
    }

    // Should this fail, the worst is that a power cut brings back a folder with nothing left to do.
    folder_sync(record, diag_ignored(arena));
    return STATUS_DONE;
}

static const char *undone_orders(Arena *arena, const char *folder, const char *record,
                                 Archive *archive)
{
    const char *turn = path_join(arena, record, UNDONE_TURN);

    if (!folder_exists(turn) && archive->turns.count > 0) {
        turn = turn_path(arena, folder, archive_last_turn(archive), NULL);
        archive->turns.count--;
    }
    return path_join(arena, turn, ORDERS_FOLDER);
}

Unfinished commit_unfinished(Arena *arena, const char *folder, Archive *archive)
{
    const char *undo = undo_path(arena, folder, archive_last_undo(archive), NULL);
    const char *turn = turn_path(arena, folder, archive_last_turn(archive), NULL);
    const char *decision = decision_path(arena, folder, archive_last_decision(archive), NULL);
    Unfinished unfinished = {
        .game_file = path_join(arena, folder, GAME_FILE),
        .orders_folder = path_join(arena, folder, ORDERS_FOLDER),
    };

    if (archive->undos.count > 0 && folder_exists(path_join(arena, undo, PENDING_FOLDER))) {
        unfinished.kind = COMMIT_UNDO;
        unfinished.record = undo;
    } else if (archive->turns.count > 0 && folder_exists(path_join(arena, turn, PENDING_FOLDER))) {
        unfinished.kind = COMMIT_TURN;
        unfinished.record = turn;
    } else if (archive->decisions.count > 0 &&
               folder_exists(path_join(arena, decision, PENDING_FOLDER))) {
        unfinished.kind = COMMIT_DECISION;
        unfinished.record = decision;
    }

    if (unfinished.record && file_exists(path_join(arena, unfinished.record, PENDING_GAME_FILE))) {
        unfinished.game_file = path_join(arena, unfinished.record, AFTER_FILE);
        if (unfinished.kind != COMMIT_DECISION) {
            unfinished.orders_folder =
                unfinished.kind == COMMIT_UNDO ? undone_orders(arena, folder, undo, archive) : NULL;
        }
    }
    return unfinished;
}

bool commit_may_be_unfinished(Arena *arena, const char *folder, int turn, int decisions)
{
    return folder_exists(turn_path(arena, folder, turn, NULL)) ||
           folder_exists(turn_path(arena, folder, turn - 1, PENDING_FOLDER)) ||
           folder_exists(path_join(arena, folder, UNDONE_FOLDER)) ||
           folder_exists(decision_path(arena, folder, decisions + 1, NULL)) ||
           (decisions > 0 &&
            folder_exists(decision_path(arena, folder, decisions, PENDING_FOLDER)));
}

bool commit_was_abandoned(Arena *arena, const char *folder)
{
    return folder_exists(path_join(arena, folder, STAGING_FOLDER));
}

Status commit_recover(Arena *arena, const char *folder, const Unfinished *unfinished,
                      Diagnostics *diags)
{
    Status status = path_remove(path_join(arena, folder, STAGING_FOLDER), diags);

    return status == STATUS_DONE && unfinished->kind != COMMIT_NONE
               ? commit_finish(arena, folder, unfinished->kind, unfinished->record, diags)
               : status;
}
