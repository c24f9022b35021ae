#include "edits.h"
#include "host/host.h"
#include "record.h"
#include "resolve.h"

Status host_check_playable(const Session *session)
{
    Status status = session_check_current(session);

    if (status == STATUS_DONE && session->game->result) {
        return path_refuse(session->diags, session->folder,
                           "this game is over; `sixgun undo` would take back its last turn");
    }
    return status;
}

static Status check_complete(const Record *record)
{
    const Session *session = record->session;
    Arena *arena = session->arena;
    Mark mark = mark_file(arena, session->folder);
    TextList faulty = {0};
    TextList missing = {0};

    FOR_EACH (const OrderFile, file, record->files) {
        if (order_file_is_faulty(file)) {
            VEC_PUSH(arena, faulty, file->author);
        }
    }
    FOR_EACH (const char *const, player, record->absent) {
        if (!text_list_has(&faulty, *player)) {
            VEC_PUSH(arena, missing, *player);
        }
    }

    if (missing.count > 0) {
        diag_error(session->diags, mark,
                   "turn %d is waiting for orders from %s; put them in " ORDERS_FOLDER
                   "/%s.txt, or play without them with --force",
                   record->run.turn, str_join(arena, &missing, ", ", " and "),
                   missing.count == 1 ? missing.items[0] : "PLAYER");
    }
    if (faulty.count > 0) {
        diag_error(session->diags, mark,
                   "turn %d was not played, for errors in the orders from %s; mend them, or drop "
                   "those lines with --force",
                   record->run.turn, str_join(arena, &faulty, ", ", " and "));
        return STATUS_BAD_INPUT;
    }
    return missing.count > 0 ? STATUS_TRY_LATER : STATUS_DONE;
}

// A forced turn goes ahead, so what is wrong in its orders is no error of the command's.
static void pass_on(const Diagnostics *found, const TurnRequest *request)
{
    if (request->order_diags && !request->force) {
        diag_append(request->order_diags, found);
    } else if (request->order_diags) {
        FOR_EACH (const Diagnostic, item, found->list) {
            diag_warning(request->order_diags, item->mark, "%s%s",
                         item->severity == SEVERITY_ERROR ? "dropped: " : "", item->message);
        }
    }
}

static Status gather_orders(Record *record, const TurnRequest *request)
{
    const Session *session = record->session;
    Diagnostics found = {.arena = session->arena};
    Status status = order_files_read(session->arena, session->game, session->referee,
                                     session->unfinished.orders_folder, ORDERS_TO_PLAY,
                                     &record->files, &found, session->diags);

    pass_on(&found, request);
    if (status != STATUS_DONE || request->draw) {
        return status;
    }
    record_add_computer_orders(record);
    record->absent =
        order_files_awaited(session->arena, session->game, session->referee, &record->files);
    return request->force || request->scheduled || request->first > 0 ? STATUS_DONE
                                                                      : check_complete(record);
}

static Status check_revision(const Record *record)
{
    const Session *session = record->session;
    const char *last =
        turn_path(session->arena, session->folder, archive_last_turn(&session->archive), NULL);
    Run run = run_or_empty(session->arena, last);

    if (run.revision > record->run.revision) {
        return path_refuse(session->diags, last,
                           "this was played under later rules than this program has; go on with a "
                           "newer Sixgun, such as %s",
                           run.version);
    }
    return STATUS_DONE;
}

// Whether this turn was undone before, and whether the game was edited since the last.
static Status recall(Record *record)
{
    const Session *session = record->session;
    Arena *arena = session->arena;

    FOR_EACH (const int, serial, session->archive.undos) {
        Run undo;
        Status status = run_load(arena, undo_path(arena, session->folder, *serial, NULL), &undo,
                                 session->diags);
        if (status != STATUS_DONE) {
            return status;
        }

        bool took_it =
            record->run.turn >= undo.turn && record->run.turn <= max_int(undo.turn, undo.through);
        record->run.reruns += took_it;
        record->run.redeals += took_it && undo.redeal;
    }

    record_recall_rulings(record);
    record_find_amendments(record);

    Edits edits;
    Status status = edits_waiting(session, &edits);
    record->run.hand_edit = edits.changes.count > 0;
    record->run.new_key = edits.is_new_key;
    record->old_seed = edits.old_seed;
    return status;
}

static Status play(Record *record, const TurnRequest *request)
{
    const Session *session = record->session;
    Arena *arena = session->arena;
    Played *played = NEW(arena, Played);
    int errors = session->diags->errors;

    *played = resolve_turn(arena, session->game, session->referee, &record->files, &record->run);
    record->played = played;
    chance_check_supplied(played->chance, session->diags);
    if (session->diags->errors > errors) {
        return STATUS_BAD_INPUT;
    }

    // A run's turns share the deadline that its first one set.
    if (record->run.first == 0 || session->game->result) {
        schedule_open_turn(session->game, request->now);
    }
    record->goes_on = request->play_on && host_may_play_on(session);
    return STATUS_DONE;
}

static void add_logs(const Record *record)
{
    const Session *session = record->session;
    Arena *scratch = arena_new();

    FOR_EACH (const OrderFile, file, record->files) {
        if (file->refusal) {
            const char *name = path_join(scratch, ORDERS_FOLDER, file->name);
            diag_warning(session->diags,
                         mark_file(session->arena, path_join(scratch, session->folder, name)),
                         "this could not be read, so it stays here and is not archived; remove it");
        } else {
            commit_add_orders(record->commit, file->name, file->bytes);
        }
    }
    commit_add(record->commit, DRAWS_FILE, bytes_of(chance_table(scratch, record->played->chance)));
    commit_add(record->commit, EVENTS_FILE, bytes_of(played_events_text(scratch, record->played)));
    arena_free(scratch);
}

static Status write_turn(Record *record, bool dry_run)
{
    const Session *session = record->session;
    Arena *arena = session->arena;

    if (!dry_run) {
        record->commit = commit_begin(arena, session->folder, session->diags);
        add_logs(record);
    }

    CommitPlan plan = {.kind = COMMIT_TURN, .number = record->run.turn};
    Status status = record_reports(record);
    if (status == STATUS_DONE) {
        status = game_save_checked(arena, session->game, session->unfinished.game_file,
                                   session->file, &plan.after, session->diags);
    }
    return record_close(record, status, plan, str_format(arena, "turn %d", plan.number));
}

Status host_turn(Session *session, const TurnRequest *request, TurnOutcome *outcome)
{
    Run run = {.turn = session->game->turn,
               .revision = rules_revision(session->game->setting.system),
               .force = request->force,
               .scheduled = request->scheduled,
               .first = request->first,
               .draw = request->draw,
               .draws = request->draws};
    Record record = record_open(session, run, request->now);

    Status status = host_check_playable(session);
    if (status == STATUS_DONE && host_is_recruiting(session)) {
        status = path_refuse(session->diags, session->folder,
                             "this game is waiting for players; to give the computer its empty "
                             "seats, reply \"start\" or run `sixgun start`");
    }
    if (status == STATUS_DONE) {
        status = check_revision(&record);
    }
    if (status == STATUS_DONE) {
        status = gather_orders(&record, request);
    }
    if (status == STATUS_DONE) {
        status = recall(&record);
    }
    if (status == STATUS_DONE) {
        status = play(&record, request);
    }
    if (status == STATUS_DONE) {
        status = write_turn(&record, request->dry_run);
    }
    if (outcome) {
        *outcome = (TurnOutcome){record.public_headline, record.moderator_text};
    }
    return status;
}
