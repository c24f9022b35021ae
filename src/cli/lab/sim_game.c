// One of a trial's games, played again through the host so that it leaves a folder.
#include "../game_summary.h"
#include "host/host.h"
#include "lab.h"

static Status give_orders(const Session *session, const SheetList *sheets)
{
    Status status = STATUS_DONE;

    for (int i = 0; i < sheets->count && status == STATUS_DONE; i++) {
        const Sheet *sheet = &sheets->items[i];
        const char *path = str_format(session->arena, "%s/" ORDERS_FOLDER "/%s.txt",
                                      session->folder, sheet->author);
        status = file_put(path, bytes_of(sheet->text), session->diags);
    }
    return status;
}

static Status open_game(Arena *arena, const Trial *trial, int number, const char *folder,
                        Diagnostics *diags)
{
    Game *game = game_load(arena, &trial->game, rule_systems(), LOAD_SCENARIO, diags);
    if (!game) {
        return STATUS_BAD_INPUT;
    }

    NewGame request = {folder, game->name, trial_seed(arena, trial, number)};
    Session session;
    Status status = host_draft(arena, game, &request, diags);
    if (status == STATUS_DONE) {
        status = session_lock(&session, arena, folder, 0, diags);
    }
    if (status == STATUS_DONE) {
        status = host_start(&session, 0);
    }
    return status == STATUS_DONE ? give_orders(&session, &trial->openings) : status;
}

// The runner plays it first, to get its pilots' orders.
static Status play_turn(Arena *arena, Runner *runner, const char *folder, bool *over,
                        Diagnostics *diags)
{
    Session session;
    Status status = session_open(&session, arena, folder, 0, diags);

    if (status == STATUS_DONE) {
        runner_play_turn(runner);
        status = give_orders(&session, &runner->sent);
    }
    if (status == STATUS_DONE) {
        status = host_turn(&session, &(TurnRequest){.order_diags = NULL}, NULL);
        *over = session.game->result != NULL;
    }
    return status;
}

static Status summarize(Call *call, int number, const char *folder)
{
    Arena *arena = call->arena;
    Session session;
    Status status = session_read(&session, arena, folder, call->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    int last = session.game->turn - 1;
    buffer_format(&call->out, "Wrote game %d, up to turn %d, to %s.\n", number, last,
                  shown_path(arena, folder));
    if (session.game->result) {
        summarize_next(call, session.game);
    } else {
        buffer_add(&call->out, "The game is unfinished.\n");
    }
    buffer_format(&call->out, "Its last report is %s.\n",
                  shown_path(arena, turn_path(arena, folder, last, "reports/moderator.html")));
    return STATUS_DONE;
}

Status sim_write_game(Call *call, const Trial *trial, int number, const char *folder)
{
    Runner *runner = runner_open(call->arena, trial, call->diags);
    if (!runner) {
        return STATUS_BAD_INPUT;
    }
    runner_begin(runner, number);

    Arena *arena = arena_new();
    Status status = open_game(arena, trial, number, folder, call->diags);
    bool over = false;

    // Messages may point into a turn's memory, so they are printed before it is freed.
    for (int turn = 0; turn < trial->most_turns && !over && status == STATUS_DONE; turn++) {
        call_flush(call);
        arena_reset(arena);
        status = play_turn(arena, runner, folder, &over, call->diags);
    }
    call_flush(call);
    arena_free(arena);
    return status == STATUS_DONE ? summarize(call, number, folder) : status;
}
