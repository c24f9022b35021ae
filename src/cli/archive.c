// `sixgun undo` and `sixgun verify`.
#include "game_summary.h"
#include "host/host.h"
#include "post/run.h"

static Status run_undo(Call *call)
{
    Session session;
    const char *folder = call->operands.items[0];
    Status status = post_check_twins(call->arena, folder, call->diags);
    if (status == STATUS_DONE) {
        status = session_lock(&session, call->arena, folder, LOCK_WAIT, call->diags);
    }
    if (status != STATUS_DONE) {
        return status;
    }

    summarize_recovery(call, &session);
    if (session.recovered == COMMIT_UNDO) {
        return STATUS_DONE;
    }

    Undone undone;
    status = host_undo(&session, call_words(call, "reason"), call_has(call, "redeal"), call->now,
                       &undone);
    if (status == STATUS_DONE) {
        summarize_undo(call, &session, &undone);
        summarize_next(call, session.game);
    }
    return status;
}

const Command undo_command = {
    .name = "undo",
    .group = GROUP_GAME,
    .operands = "DIR",
    .summary = "Step back one turn, and restore its orders",
    .description = "The undone turn is kept under DIR/undone. Players who get mail are told, and "
                   "the reports of the re-run say that it is one. A game that had ended goes on "
                   "under a new deal key.\n"
                   "In a folder that has been rolled back, it undoes the turns that were lost, and "
                   "no other.",
    .options = OPTIONS({"redeal", NULL, "Give the re-run new cards and dice"},
                       {"reason", "TEXT", "Why, for the players and the record"}, NOW_OPTION),
    .changes_game = true,
    .run = run_undo,
};

static Status run_verify(Call *call)
{
    Session session;
    Status status = session_read(&session, call->arena, call->operands.items[0], call->diags);

    if (status == STATUS_DONE) {
        status = host_verify(&session, &call->out);
    }
    if (status == STATUS_DONE) {
        buffer_add(&call->out, archive_last_turn(&session.archive) > 0
                                   ? "The archive is sound.\n"
                                   : "There is no turn to replay yet.\n");
    }
    return status;
}

const Command verify_command = {
    .name = "verify",
    .group = GROUP_GAME,
    .operands = "DIR",
    .summary = "Replay every archived turn, and compare the results",
    .description = "It compares draws, events and state, but not the reports' words, and lists "
                   "every hand edit of the game file. A turn that was played under an older "
                   "revision of its rules is not replayed: its draws are checked against the key, "
                   "and its logs against each other. It writes nothing, and exits 1 if a turn "
                   "fails.",
    .run = run_verify,
};
