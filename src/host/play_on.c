// Several turns at once, for as long as every player is playing on.
#include "base/limits.h"
#include "host/host.h"
#include "store/run.h"

int host_undo_of_turn(const Session *session)
{
    int serial = archive_last_undo(&session->archive);
    const char *record = undo_path(session->arena, session->folder, serial, NULL);

    return serial > 0 && run_or_empty(session->arena, record).turn == session->game->turn ? serial
                                                                                          : 0;
}

int host_run_start(Arena *arena, const char *folder, int turn)
{
    int first = run_or_empty(arena, turn_path(arena, folder, turn, NULL)).first;

    return first > 0 ? first : turn;
}

bool host_may_play_on(const Session *session)
{
    const Game *game = session->game;

    return !game->result && !game->hosting->paused && referee_plays_on(session->referee);
}

Status host_play_on(Session *session, const TurnRequest *request, TurnOutcome *outcome)
{
    TurnRequest next = {.scheduled = request->scheduled, .play_on = true, .now = request->now};
    Diagnostics *diags = session->diags;
    Arena *lasting = session->arena;
    Arena *last = NULL;

    next.first = request->first > 0 ? request->first : session->game->turn;
    Status status = host_turn(session, request, outcome);
    while (status == STATUS_DONE && request->play_on && !request->dry_run &&
           host_may_play_on(session)) {
        // Messages may point into a turn's memory, so then it stays.
        if (last && diags->list.count == 0) {
            arena_reset(last);
        } else {
            last = arena_new_within(lasting);
        }

        session->arena = last;
        status = session_reload(session);
        status = status == STATUS_DONE ? session_prepare(session) : status;
        status = status == STATUS_DONE ? host_turn(session, &next, outcome) : status;
    }
    return status;
}

Status report_read_view(Arena *arena, const char *path, View **view, Diagnostics *diags)
{
    const Source *source = NULL;
    Status status = file_read_text(arena, path, LIMIT_REPORT, &source, diags);

    *view = source ? view_read(arena, source, rule_systems(), diags) : NULL;
    return *view ? STATUS_DONE : first_failure(status, STATUS_BAD_INPUT);
}

Status host_recall_run(Arena *arena, const char *folder, int first, View *view, Diagnostics *diags)
{
    Status status = STATUS_DONE;

    for (int turn = first; turn < view->turn - 1 && status == STATUS_DONE; turn++) {
        const char *path = report_path(arena, folder, turn, view->viewer, "json");
        View *earlier = NULL;

        status = file_exists(path) ? report_read_view(arena, path, &earlier, diags) : STATUS_DONE;
        if (earlier) {
            VEC_PUSH(arena, view->earlier, earlier);
        }
    }
    return status;
}
