// Stepping back a turn, or owning up to turns that a rollback has taken.
#include "base/limits.h"
#include "base/text.h"
#include "continuity.h"
#include "edits.h"
#include "host/host.h"
#include "record.h"
#include "world/hosting.h"

// A game file that an edit has broken must not bar the way back, so then the session has no game.
static Status read_present(Session *session)
{
    Arena *arena = session->arena;
    Diagnostics *diags = session->diags;
    Status status = session_check_present(session);
    if (status == STATUS_DONE) {
        status =
            file_read(arena, session->unfinished.game_file, LIMIT_GAME_FILE, &session->file, diags);
    }
    if (status != STATUS_DONE) {
        return status;
    }

    Diagnostics *ignored = diag_ignored(arena);
    session->diags = ignored;
    status = session_load(session, LOAD_GAME);
    session->diags = diags;
    if (status == STATUS_BAD_INPUT) {
        session->game = NULL;
        status = game_check_format(arena, session->unfinished.game_file, diags);
        return status == STATUS_DONE ? continuity_recall(session) : status;
    }
    if (status != STATUS_DONE) {
        diag_append(diags, ignored);
    }
    return status;
}

static Status check_undoable(const Session *session, const char *record)
{
    const Game *game = session->game ? session->game : session->recorded;
    if (game && game->hosting->followed_by) {
        return path_refuse(session->diags, session->folder,
                           "the campaign has gone on to %s, so this game's ending stands; to mend "
                           "what it did to a character, edit the roster",
                           game->hosting->followed_by);
    }

    Run run = {.opening = true};
    Status status = session->archive.turns.count > 0
                        ? run_load(session->arena, record, &run, session->diags)
                        : STATUS_DONE;

    if (status == STATUS_DONE && run.opening) {
        return path_refuse(session->diags, session->folder,
                           "no turn has been played, so there is none to undo; edit " GAME_FILE
                           " to change the start");
    }
    return status;
}

// The players have seen the key of a game that has ended, and could foretell every card from it.
static void change_revealed_key(Session *session, const Game *undone, Run *run)
{
    Game *game = session->game;
    const Game *seen = session_is_rolled_back(session) ? session->witnessed : NULL;

    if ((undone && undone->result) ||
        (seen && (seen->result || !str_equal(seen->seed, game->seed)))) {
        run->retired = seed_seal(session->arena, game->seed);
        game->seed = random_secret(session->arena);
    } else {
        game->seed = continuity_secret_seed(session, game->seed);
    }
}

// Byte for byte `file`, from which the game was read, unless the hosting, the key or the comments
// have moved on since. `as_read` is what saving the game gave then.
static Status save_restored(Session *session, Bytes file, Bytes as_read, Bytes *after)
{
    Arena *arena = session->arena;

    *after = yaml_keep_comments(arena, session->file, file);
    if (bytes_equal(as_read, game_save(arena, session->game)) && !session->is_unrecorded) {
        return STATUS_DONE;
    }

    record_count_decision(session);
    return game_save_checked(arena, session->game, session->unfinished.game_file, *after, after,
                             session->diags);
}

static Status restore_game(Session *session, Run *run, int64_t now, Bytes *after)
{
    Arena *arena = session->arena;
    const Game *present = session->game ? session->game : session->recorded;
    Bytes file;
    Status status = game_read(arena, turn_path(arena, session->folder, run->turn, GAME_FILE),
                              LOAD_GAME, &session->game, &file, session->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    Game *game = session->game;
    const char *deadline = game->hosting->deadline;
    Bytes as_read = game_save(arena, game);
    if (present) {
        hosting_merge(game, NULL, present);
    }
    FOR_EACH (Player, player, game->players) {
        player->contact->draw = 0;
    }
    game->hosting->deadline = deadline;
    game->hosting->folded = NULL;
    schedule_renew_deadline(game, now);

    const Game *undone =
        game_or_null(arena, turn_path(arena, session->folder, run->turn, AFTER_FILE));
    change_revealed_key(session, undone ? undone : present, run);
    return save_restored(session, file, as_read, after);
}

// Those of the authors in `except` are left behind.
static Status copy_orders(const Record *record, const char *parent, const TextList *except,
                          void (*add)(Commit *, const char *, Bytes))
{
    const Session *session = record->session;
    Arena *arena = session->arena;
    const char *folder = path_join(arena, parent, ORDERS_FOLDER);
    TextList names = {0};
    Status status = folder_list(arena, folder, &names, session->diags);

    for (int i = 0; i < names.count && status == STATUS_DONE; i++) {
        Bytes bytes;
        const char *author = order_file_author(arena, session->game, names.items[i]);
        if (author && !text_list_has(except, author)) {
            status = file_read(arena, path_join(arena, folder, names.items[i]), LIMIT_GAME_FILE,
                               &bytes, session->diags);
            add(record->commit, names.items[i], bytes);
        }
    }
    return status;
}

// All that is left of lost turns is the game file that the witness had.
static Status set_aside(const Record *record)
{
    const Session *session = record->session;
    if (record->run.through > 0) {
        commit_add(record->commit, UNDONE_TURN "/" AFTER_FILE, session->witness.file);
        return STATUS_DONE;
    }

    // The computer's orders are not the player's, and it will write them again.
    const char *turn = turn_path(session->arena, session->folder, record->run.turn, NULL);
    Run played;
    Status status = run_load(session->arena, turn, &played, session->diags);
    if (status == STATUS_DONE) {
        status = copy_orders(record, session->folder, &(TextList){0}, commit_add_orders);
    }
    return status == STATUS_DONE
               ? copy_orders(record, turn, &played.computer, commit_add_restored_orders)
               : status;
}

static bool tell_players(const Record *record, const Undone *undone)
{
    Scribe scribe = session_scribe(record->session);
    Arena *arena = scribe.arena;

    FOR_EACH (const Player, player, scribe.game->players) {
        if (!player_gets_mail(scribe.game, player)) {
            continue;
        }

        Value *data = letter_data(&scribe, player);
        Letter letter;
        value_set_bool(data, "redealt", undone->redealt || undone->new_seal);
        value_set_bool(data, "restored", undone->through > 0);
        value_set_text(data, "reason",
                       undone->reason ? wrap_for_mail(arena, undone->reason, 2) : NULL);
        value_set_text(data, "new_seal", undone->new_seal);
        if (!letter_to_player(&scribe, player, "undone", str_format(arena, "%d", undone->serial),
                              data, &letter)) {
            return false;
        }
        record_letter(record, arena, 0, &letter);
    }
    return true;
}

static Status write_undo(Session *session, Run run, int64_t now, CommitPlan plan, Undone *undone)
{
    Arena *arena = session->arena;
    const char *new_seal = run.retired ? seed_seal(arena, session->game->seed) : NULL;

    *undone = (Undone){plan.number, run.turn, run.through, run.redeal, new_seal, run.reason};
    if (session_load_templates(session) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }

    Record record = record_open(session, run, now);
    record.commit = commit_begin(arena, session->folder, session->diags);
    Status status = tell_players(&record, undone) ? set_aside(&record) : STATUS_BAD_INPUT;
    return record_close(&record, status, plan,
                        str_format(arena, "undo turn %d%s%s", run.turn,
                                   run.through > 0 ? ", which a rollback had lost" : "",
                                   run.redeal ? ", with a redeal" : ""));
}

static Status own_up(Session *session, Run *run, int64_t now, Bytes *after)
{
    Status status = session->game ? STATUS_DONE : session_load(session, LOAD_GAME);
    if (status != STATUS_DONE || session->game->turn <= archive_last_turn(&session->archive)) {
        return status != STATUS_DONE ? status : session_check_current(session);
    }

    Bytes as_read = game_save(session->arena, session->game);
    run->turn = session->game->turn;
    run->through = session->witness.turns;
    schedule_renew_deadline(session->game, now);
    change_revealed_key(session, NULL, run);
    return save_restored(session, session->file, as_read, after);
}

static Status step_back(Session *session, Run *run, int64_t now, Bytes *after, Edits *edits)
{
    run->turn = archive_last_turn(&session->archive);

    Status status =
        check_undoable(session, turn_path(session->arena, session->folder, run->turn, NULL));
    if (status == STATUS_DONE) {
        status = edits_waiting(session, edits);
    }
    return status == STATUS_DONE ? restore_game(session, run, now, after) : status;
}

Status host_undo(Session *session, const char *reason, bool redeal, int64_t now, Undone *undone)
{
    Arena *arena = session->arena;
    CommitPlan plan = {.kind = COMMIT_UNDO};
    Run run = {.redeal = redeal};
    Edits edits = {0};

    Status status = read_present(session);
    if (status == STATUS_DONE) {
        plan.number = max_int(archive_last_undo(&session->archive), session->witness.undos) + 1;
        status = session_turns_lost(session) > 0
                     ? own_up(session, &run, now, &plan.after)
                     : step_back(session, &run, now, &plan.after, &edits);
    }
    if (status == STATUS_DONE) {
        reason = str_trim(arena, text_one_line(arena, reason ? reason : ""));
        run.reason = *reason ? hide_passwords(arena, session->game, reason) : NULL;
        status = write_undo(session, run, now, plan, undone);
    }

    if (status == STATUS_DONE && edits.changes.count > 0) {
        diag_warning(session->diags, mark_file(arena, session->unfinished.game_file),
                     "your edits since turn %d were undone with it; they are kept in %s", run.turn,
                     undo_path(arena, session->folder, plan.number, GAME_FILE));
    }
    return status;
}
