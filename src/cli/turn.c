// `sixgun turn`.
#include "base/text.h"
#include "game_summary.h"
#include "host/host.h"
#include "post/run.h"

static void summarize_turns(Call *call, const Session *session, int first, const char *headline)
{
    Arena *arena = call->arena;
    int last = session->game->turn - 1;
    const char *turns = last > first ? str_format(arena, "turns %d to %d", first, last)
                                     : str_format(arena, "turn %d", last);

    buffer_format(&call->out, "Played %s of %s%s%s\n", turns, session->game->name,
                  *headline ? ": " : ".", headline);
    buffer_format(&call->out, "The reports are in %s.\n",
                  shown_path(arena, turn_path(arena, session->folder, last, "reports")));
    if (last > first) {
        buffer_format(&call->out, "Those that tell all these turns at once are in %s.\n",
                      shown_path(arena, turn_path(arena, session->folder, last, RUN_REPORTS)));
    }
    summarize_next(call, session->game);
}

static Status play(Call *call, Session *session, const TurnRequest *request)
{
    int turn = session->game->turn;
    TurnOutcome outcome;
    Status status = session_prepare(session);

    if (status == STATUS_DONE && !request->dry_run) {
        status = post_settle(session, request->now);
    }
    if (status == STATUS_DONE) {
        status = host_play_on(session, request, &outcome);
    }
    if (status == STATUS_DONE && request->dry_run) {
        buffer_format(&call->out, "%s\nThat was a dry run of turn %d. Nothing was written.\n",
                      outcome.report, turn);
    } else if (status == STATUS_DONE) {
        summarize_turns(call, session, turn, outcome.headline);
    }
    return status;
}

static Status open_game(Call *call, bool dry_run, Session *session)
{
    const char *folder = call->operands.items[0];
    if (dry_run) {
        return session_read(session, call->arena, folder, call->diags);
    }

    Status status = post_check_twins(call->arena, folder, call->diags);
    if (status == STATUS_DONE) {
        status = session_lock(session, call->arena, folder, LOCK_WAIT, call->diags);
    }
    return status == STATUS_DONE ? session_load(session, LOAD_GAME) : status;
}

// Whoever plays a lost turn again by hand means to, and the players must know it for a re-run.
static Status own_up_to_rollback(Call *call, Session *session)
{
    Undone undone;
    Status status = host_undo(session, NULL, false, call->now, &undone);

    if (status == STATUS_DONE) {
        summarize_undo(call, session, &undone);
    }
    return status == STATUS_DONE ? session_reload(session) : status;
}

static Status run_turn(Call *call)
{
    const char *draws = call_words(call, "draws");
    TurnRequest request = {
        .force = call_has(call, "force"),
        .play_on = call_has(call, "play-on"),
        .dry_run = call_has(call, "dry-run"),
        .now = call->now,
        .order_diags = call->diags,
    };
    int wanted = 0;
    if (!call_number(call, "turn", 1, LAST_TURN, &wanted)) {
        return STATUS_BAD_USAGE;
    }

    draws = draws ? str_trim(call->arena, text_one_line(call->arena, draws)) : "";
    request.draws = *draws ? draws : NULL;

    Session session;
    Status status = open_game(call, request.dry_run, &session);
    if (status == STATUS_DONE && !request.dry_run && wanted == 0 &&
        session_turns_lost(&session) > 0) {
        status = own_up_to_rollback(call, &session);
    }
    if (status != STATUS_DONE) {
        return status;
    }

    // Whoever runs an interrupted command again wants it done once, not twice.
    int due = session.game->turn;
    summarize_recovery(call, &session);
    if (session.recovered != COMMIT_NONE && session.recovered != COMMIT_DECISION && wanted < due) {
        summarize_next(call, session.game);
        return STATUS_DONE;
    }
    if (wanted > 0 && wanted < due) {
        buffer_format(&call->out, "Turn %d has been played already.\n", wanted);
        return STATUS_DONE;
    }
    if (wanted > due && !session.game->result) {
        return path_refuse(call->diags, session.folder,
                           "turn %d is not due yet; play turn %d first", wanted, due);
    }
    return play(call, &session, &request);
}

const Command turn_command = {
    .name = "turn",
    .group = GROUP_GAME,
    .operands = "DIR",
    .summary = "Play one turn from the files in DIR/orders, and write its reports",
    .description =
        "The turn waits, with exit status 75, until every player with a figure to command has "
        "valid orders, new or carried over. It is written whole or not at all. If an earlier "
        "command was interrupted, this one finishes that and plays no further turn.",
    .options = OPTIONS(
        {"force", NULL, "Play now: drop faulty lines, and go on without missing orders"},
        {"play-on", NULL, "Go on to further turns, for as long as every player is playing on"},
        {"dry-run", NULL, "Print the moderator's report, and write nothing"},
        {"draws", "\"...\"",
         "The first draws, in order: cards such as 2H, 10C or JK, dice as numbers, and counters "
         "as figures' ids"},
        {"turn", "N", "Play only turn N, and do nothing if it has been played"}, NOW_OPTION),
    .changes_game = true,
    .run = run_turn,
};
