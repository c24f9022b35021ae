// Replaying the archive.

#include "audit.h"
#include "base/limits.h"
#include "base/text.h"
#include "edits.h"
#include "host/decisions.h"
#include "host/schedule.h"
#include "resolve.h"

enum {
    MOST_CHANGES_SHOWN = 20,
    LONGEST_LOG = 32 * LIMIT_GAME_FILE,
};

// One archived turn. Its arena goes when it has been checked, and `diags` with it.
typedef struct {
    Arena *arena;
    Diagnostics *diags;
    Buffer *out;
    const char *folder;
    const char *record;
    Run run;
    int revision_before; // the highest of the turns before
    bool is_old;         // its rules have been revised since, so it cannot be replayed
    bool was_forced;
    Status status; // of its first failure
} Replay;

static bool note(Replay *replay, Status status)
{
    replay->status = first_failure(replay->status, status);
    return status == STATUS_DONE;
}

static const char *in_record(const Replay *replay, const char *name)
{
    return path_join(replay->arena, replay->record, name);
}

static bool read_part(Replay *replay, const char *name, size_t limit, Bytes *bytes)
{
    return note(replay,
                file_read(replay->arena, in_record(replay, name), limit, bytes, replay->diags));
}

static void differ(Replay *replay, Mark mark, const char *how)
{
    const char *advice =
        replay->is_old || str_equal(replay->run.version, SIXGUN_VERSION)
            ? "restore this turn's folder from a copy"
            : str_format(replay->arena, "verify it with Sixgun %s, which played it",
                         replay->run.version);

    diag_error(replay->diags, mark, "%s; %s", how, advice);
    note(replay, STATUS_BAD_INPUT);
}

static void show_changes(Buffer *out, const TextList *changes)
{
    for (int i = 0; i < min_int(changes->count, MOST_CHANGES_SHOWN); i++) {
        buffer_format(out, "  %s\n", text_one_line(out->arena, changes->items[i]));
    }
    if (changes->count > MOST_CHANGES_SHOWN) {
        buffer_format(out, "  and %d more\n", changes->count - MOST_CHANGES_SHOWN);
    }
}

static void compare_log(Replay *replay, const char *name, const char *replayed)
{
    Bytes archived;
    if (!read_part(replay, name, LONGEST_LOG, &archived) ||
        bytes_equal(archived, bytes_of(replayed))) {
        return;
    }

    Mark mark = mark_file(replay->arena, in_record(replay, name));
    mark.line = 1;
    for (size_t i = 0; replayed[i] && replayed[i] == archived.data[i]; i++) {
        mark.line += replayed[i] == '\n';
    }
    differ(replay, mark,
           replay->is_old ? "from this line on, the draws are not those that the key gives"
                          : "from this line on, the replay goes otherwise");
}

static void compare_state(Replay *replay, const Game *game, Bytes archived)
{
    Arena *arena = replay->arena;
    Edits edits = edits_between(arena, game_save(arena, game), archived);

    edits_count_seed(arena, &edits);
    if (edits.changes.count > 0) {
        differ(replay, mark_file(arena, in_record(replay, AFTER_FILE)),
               str_format(arena, "this is not the game that the replay leaves (%s)",
                          edits.changes.items[0]));
    }
}

static void replay_turn(Replay *replay, Game *game, Bytes after)
{
    Arena *arena = replay->arena;
    Referee *referee = referee_open(game, replay->diags);
    OrderFiles files = {0};

    if (!note(replay, referee ? STATUS_DONE : STATUS_BAD_INPUT) ||
        !note(replay,
              order_files_read(arena, game, referee, in_record(replay, ORDERS_FOLDER),
                               ORDERS_TO_PLAY, &files, diag_ignored(arena), replay->diags))) {
        return;
    }

    Played played = resolve_turn(arena, game, referee, &files, &replay->run);
    compare_log(replay, DRAWS_FILE, chance_table(arena, played.chance));
    compare_log(replay, EVENTS_FILE, played_events_text(arena, &played));
    compare_state(replay, game, after);
}

// All that can be checked with no rules.
static void retrace_turn(Replay *replay, const Game *game, Bytes after)
{
    Arena *arena = replay->arena;
    const char *path = in_record(replay, AFTER_FILE);
    const Game *left = game_parse(arena, path, after, LOAD_GAME, replay->diags);
    Bytes audit;
    Bytes events;

    if (left && (left->turn != game->turn + 1 || !str_equal(left->seed, game->seed) ||
                 left->setting.system != game->setting.system)) {
        differ(replay, mark_file(arena, path), "this is not the same game, one turn on");
    }
    if (read_part(replay, AUDIT_FILE, LONGEST_LOG, &audit) &&
        read_part(replay, EVENTS_FILE, LONGEST_LOG, &events)) {
        TurnLogs *logs = NEW(arena, TurnLogs);
        *logs = (TurnLogs){{in_record(replay, AUDIT_FILE), audit.data},
                           {in_record(replay, EVENTS_FILE), events.data}};
        Chance *chance = resolve_chance(arena, game, &replay->run);
        retrace_draws(chance, logs, replay->diags);
        compare_log(replay, DRAWS_FILE, chance_table(arena, chance));
    }
    note(replay, replay->diags->errors > 0 ? STATUS_BAD_INPUT : STATUS_DONE);
}

// A record with no revision says `force` of every turn that the schedule ran.
static bool was_forced(const Run *run, const Game *game)
{
    int64_t clock = run->revision == 0 ? time_recorded(run->clock) : 0;
    bool may_be_scheduled = clock > 0 && game->hosting->schedule;

    return run->force && !(may_be_scheduled &&
                           (game->hosting->schedule->early || clock >= schedule_deadline(game)));
}

static void check_play(Replay *replay, int turn, Bytes before, Bytes after)
{
    Arena *arena = replay->arena;
    Game *game = game_parse(arena, in_record(replay, GAME_FILE), before, LOAD_GAME, replay->diags);
    if (!note(replay, game ? STATUS_DONE : STATUS_BAD_INPUT)) {
        return;
    }

    Mark mark = mark_file(arena, in_record(replay, RUN_FILE));
    int revision = run_revision(&replay->run);
    int present = rules_revision(game->setting.system);
    replay->is_old = revision < present;
    replay->was_forced = was_forced(&replay->run, game);
    if (revision > present) {
        differ(replay, mark, "this turn was played under later rules than this program has");
    } else if (revision < replay->revision_before) {
        differ(replay, mark, "this claims older rules than an earlier turn was played under");
    } else if (game->turn != turn || replay->run.turn != turn) {
        differ(replay, mark, "this is the record of another turn");
    } else if (replay->is_old) {
        retrace_turn(replay, game, after);
    } else {
        replay_turn(replay, game, after);
    }
}

static void check_edits(Replay *replay, int previous, Bytes before)
{
    const char *folder = replay->folder;
    Bytes left;
    if (previous < replay->run.turn - 1 && !replay->run.hand_edit) {
        note(replay,
             path_refuse(replay->diags, folder,
                         "turn %d is missing from the archive; restore its folder from a copy",
                         previous + 1));
        return;
    }
    if (!note(replay,
              file_read(replay->arena, turn_path(replay->arena, folder, previous, AFTER_FILE),
                        LIMIT_GAME_FILE, &left, replay->diags))) {
        return;
    }

    Edits edits = edits_between(replay->arena, left, before);
    if (!replay->run.new_key) {
        edits_count_seed(replay->arena, &edits);
    }
    if (edits.changes.count == 0) {
        return;
    }

    buffer_format(replay->out, "Before turn %d, the game file was edited by hand:\n",
                  replay->run.turn);
    show_changes(replay->out, &edits.changes);
    if (!replay->run.hand_edit) {
        differ(replay, mark_file(replay->arena, in_record(replay, GAME_FILE)),
               "this does not follow from the turn before, and the players were told of no edit");
    }
}

static void sum_up(const Replay *replay, int turn)
{
    const Run *run = &replay->run;
    Buffer *out = replay->out;

    buffer_format(out, "Turn %d ", turn);
    if (replay->status == STATUS_DONE && replay->is_old) {
        buffer_format(out, "was not replayed (revision %d of the rules), but its logs hold",
                      run_revision(run));
    } else {
        buffer_add(out, replay->status == STATUS_DONE ? "matches" : "FAILS");
    }
    buffer_add(out, run->draw ? ", as a draw by agreement" : "");
    buffer_add(out, replay->was_forced ? ", forced" : "");
    buffer_add(out, run->draws ? ", with supplied draws" : "");
    if (run->reruns > 0) {
        buffer_format(out, ", re-run after %d undo%s", run->reruns, run->reruns > 1 ? "s" : "");
    }
    buffer_add(out, run->redeals > 0 ? ", redealt" : "");
    buffer_add(out, run->new_key ? ", under a new deal key" : "");
    buffer_add(out, ".\n");
    FOR_EACH (const char *const, player, run->amended) {
        buffer_format(out, "  The orders of %s were edited after the undo.\n",
                      text_one_line(replay->arena, *player));
    }
}

// `previous` is the archived turn before this one, or -1.
static void check_record(Replay *replay, int turn, int previous)
{
    Arena *arena = replay->arena;
    Bytes before;
    Bytes after;

    if (note(replay, run_load(arena, replay->record, &replay->run, replay->diags)) &&
        replay->run.opening && previous < 0) {
        return;
    }
    if (replay->status == STATUS_DONE && read_part(replay, GAME_FILE, LIMIT_GAME_FILE, &before) &&
        read_part(replay, AFTER_FILE, LIMIT_GAME_FILE, &after)) {
        if (previous >= 0) {
            check_edits(replay, previous, before);
        }
        check_play(replay, turn, before, after);
    }
    sum_up(replay, turn);
}

// The copies hold no pointer into the replay's arena. Warnings were given when the turn was played.
static void keep_errors(const Diagnostics *found, Diagnostics *diags)
{
    FOR_EACH (const Diagnostic, item, found->list) {
        Mark mark = item->mark;
        if (mark.source) {
            mark.source = mark_file(diags->arena, mark.source->name).source;
        }
        if (item->severity == SEVERITY_ERROR) {
            diag_error(diags, mark, "%s", item->message);
        }
    }
}

// Those of the turns from `first` to `last`.
static void list_rulings(const Runs *decisions, const Runs *undos, int first, int last, Buffer *out)
{
    FOR_EACH (const Run, undo, *undos) {
        if (undo->reason && undo->turn >= first && undo->turn <= last) {
            buffer_format(out, "Turn %d was undone: %s\n", undo->turn,
                          text_one_line(out->arena, undo->reason));
        }
    }
    FOR_EACH (const Run, decision, *decisions) {
        if (decision->ruling && decision->turn >= first && decision->turn <= last) {
            buffer_format(out, "A ruling before turn %d: %s\n", decision->turn,
                          text_one_line(out->arena, decision->ruling));
        }
    }
}

Status host_verify(const Session *session, Buffer *out)
{
    Status status = STATUS_DONE;
    int previous = -1;
    int revision = 0;
    Runs decisions = host_decisions(session);
    Runs undos = host_undos(session);

    FOR_EACH (const int, turn, session->archive.turns) {
        Diagnostics found = {.arena = arena_new()};
        const char *record = turn_path(session->arena, session->folder, *turn, NULL);
        Replay replay = {found.arena,     &found, out,
                         session->folder, record, .revision_before = revision};

        list_rulings(&decisions, &undos, previous + 1, *turn, out);
        check_record(&replay, *turn, previous);
        keep_errors(&found, session->diags);
        arena_free(found.arena);
        status = first_failure(status, replay.status);
        previous = *turn;
        revision = max_int(revision, replay.run.revision);
    }

    list_rulings(&decisions, &undos, previous + 1, LAST_TURN, out);

    Edits edits;
    Status reading = edits_waiting(session, &edits);
    if (edits.changes.count > 0) {
        buffer_add(out, "Since then, the game file has been edited by hand:\n");
        show_changes(out, &edits.changes);
    }
    return first_failure(first_failure(status, reading), session_check_current(session));
}
