// Opening the game's folder, and moving it a turn forward or back.
#include "../game_summary.h"
#include "solo.h"

// Messages may point into the turn's memory, so they are printed before it is freed.
static void let_go(Solo *solo)
{
    call_flush(solo->call);
    arena_reset(solo->arena);
    solo->pending = (PendingList){0};
    solo->has_new_orders = false;
}

static Status open_folder(Solo *solo)
{
    let_go(solo);
    return session_open(&solo->session, solo->arena, solo->folder, LOCK_WAIT, solo->call->diags);
}

// With no report to be had, as after a hand edit, the position is shown with no story.
static const View *read_last_report(const Solo *solo)
{
    Arena *arena = solo->arena;
    int turn = solo->view->turn - 1;
    const char *path = report_path(arena, solo->folder, turn, solo->view->viewer, "json");
    View *told = NULL;

    if (report_read_view(arena, path, &told, diag_ignored(arena)) == STATUS_DONE) {
        host_recall_run(arena, solo->folder, host_run_start(arena, solo->folder, turn), told,
                        diag_ignored(arena));
    }
    return told ? told : solo->view;
}

Status solo_load(Solo *solo)
{
    Session *session = &solo->session;
    Status status = open_folder(solo);

    if (status == STATUS_DONE && session->archive.turns.count == 0 && !session->game->result) {
        status = host_start(session, 0);
        status = status == STATUS_DONE ? open_folder(solo) : status;
    }
    if (status == STATUS_DONE && !solo_player(session->game)) {
        status = path_refuse(solo->call->diags, solo->folder,
                             "this is no longer a game for one player; go on with `sixgun turn`");
    }
    if (status != STATUS_DONE) {
        solo->has_quit = true;
        return status;
    }

    const char *player = solo_player(session->game)->id;
    solo->view = referee_view(session->referee, solo->arena, player, NULL);
    solo->report = read_last_report(solo);
    return solo_load_orders(solo);
}

// Whatever came of a change, the session is stale after it.
static Status reload_after(Solo *solo, Status status)
{
    Status loading = solo_load(solo);

    if (status != STATUS_DONE || loading != STATUS_DONE) {
        return first_failure(status, loading);
    }
    return solo_show_turn(solo);
}

Status solo_play_turn(Solo *solo)
{
    const Session *session = &solo->session;
    Status status = STATUS_DONE;
    if (solo->pending.count == 0 &&
        referee_needs_orders(session->referee, solo_player(session->game))) {
        status = solo_order_the_rest(solo, "hold");
    }

    // He has seen the warnings already, as he typed each line.
    Diagnostics found = {.arena = solo->arena};
    if (status == STATUS_DONE) {
        status = host_play_on(&solo->session,
                              &(TurnRequest){.play_on = true, .order_diags = &found}, NULL);
    }
    if (found.errors > 0) {
        diag_append(solo->call->diags, &found);
    }
    return reload_after(solo, status);
}

Status solo_undo(Solo *solo)
{
    let_go(solo);
    Status status =
        session_lock(&solo->session, solo->arena, solo->folder, LOCK_WAIT, solo->call->diags);

    Undone undone;
    return reload_after(
        solo, status == STATUS_DONE ? host_undo(&solo->session, NULL, false, 0, &undone) : status);
}
