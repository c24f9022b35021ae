// `sixgun status`.

#include "base/text.h"
#include "columns.h"
#include "game_summary.h"
#include "host/order_files.h"
#include "post/desk.h"
#include "post/run.h"

static const char *standing_of(const Session *session, const OrderFiles *files,
                               const TextList *awaited, const Player *player)
{
    const OrderFile *file = order_files_find(files, player->id);
    bool is_awaited = text_list_has(awaited, player->id);

    if (file && file->orders->misdirected) {
        return "sent orders for another turn or game";
    }
    if (file && order_file_is_faulty(file)) {
        return "sent orders with errors";
    }
    if (is_awaited) {
        return file ? "waiting; his file gives no orders" : "waiting";
    }
    if (file) {
        return "orders in";
    }
    if (!referee_takes_orders(session->referee, player)) {
        return "nobody to command";
    }
    if (player->playing_on > 0) {
        return "playing on";
    }
    if (player->contact->computer) {
        return "played by the computer";
    }
    return player->automatic ? "on automatic play" : "carrying on with earlier orders";
}

static void list_players(Call *call, const Session *session, const OrderFiles *files)
{
    Arena *arena = session->arena;
    TextList awaited = order_files_awaited(arena, session->game, session->referee, files);
    const OrderFile *own = order_files_find(files, "moderator");
    Columns columns = {arena, "l"};
    bool faulty = false;

    FOR_EACH (const Player, player, session->game->players) {
        columns_row(&columns, WORDS(str_format(arena, "  %s", player->id),
                                    standing_of(session, files, &awaited, player)));
    }
    if (own) {
        columns_row(&columns,
                    WORDS("  moderator",
                          order_file_is_faulty(own) ? "sent orders with errors" : "orders in"));
    }
    columns_write(&columns, &call->out);

    FOR_EACH (const OrderFile, file, *files) {
        faulty |= order_file_is_faulty(file);
    }
    buffer_add(&call->out, awaited.count == 0 && !faulty ? "The turn is ready to play.\n" : "");
}

// What is wrong in a player's orders would show them, so it is left to `check`.
static Status show_game(Call *call, Arena *arena, const char *folder)
{
    Session session;
    Status status = session_read_current(&session, arena, folder, call->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    Game *game = session.game;
    buffer_format(&call->out, "%s%s%s (%s)\n", game->name, game->title ? ": " : "",
                  game->title ? text_one_line(arena, game->title) : "", game->rules);
    if (session.unfinished.kind != COMMIT_NONE) {
        buffer_add(&call->out, "A command is at work, or was interrupted and will be finished by "
                               "the next that writes.\n");
    }
    summarize_next(call, game);
    if (game->result) {
        return STATUS_DONE;
    }

    Diagnostics unshown = {.arena = arena};
    OrderFiles files = {0};
    session.referee = referee_open(game, call->diags);
    status = session.referee
                 ? order_files_read(arena, game, session.referee, session.unfinished.orders_folder,
                                    ORDERS_TO_PLAY, &files, &unshown, call->diags)
                 : STATUS_BAD_INPUT;
    if (status == STATUS_DONE) {
        list_players(call, &session, &files);
    }
    return status;
}

// A folder of games stands for them all. What is neither stays, to be refused in its turn.
static TextList named_games(const Call *call)
{
    Arena *arena = call->arena;
    TextList folders = {0};

    FOR_EACH (const char *const, operand, call->operands) {
        int before = folders.count;
        if (!folder_is_game(arena, *operand)) {
            folder_list_games(arena, *operand, &folders, diag_ignored(arena));
        }
        if (folders.count == before) {
            VEC_PUSH(arena, folders, *operand);
        }
    }
    return folders;
}

static Status run_status(Call *call)
{
    TextList folders = named_games(call);
    Status first = STATUS_DONE;

    FOR_EACH (const char *const, operand, call->operands) {
        first = first_failure(first, post_check_twins(call->arena, *operand, call->diags));
    }
    for (int i = 0; i < folders.count; i++) {
        Arena *arena = arena_new();
        buffer_add(&call->out, i > 0 ? "\n" : "");
        Status status = show_game(call, arena, folders.items[i]);
        bool written = call_flush(call);

        arena_free(arena);
        if (!written) {
            return STATUS_IO_FAILURE;
        }
        first = first_failure(first, status);
    }
    FOR_EACH (const char *const, operand, call->operands) {
        desk_describe_health(&(Desk){call->arena, call->diags, *operand, call->now, &call->out});
    }
    return first;
}

const Command status_command = {
    .name = "status",
    .group = GROUP_GAME,
    .operands = "DIR...",
    .summary = "Show the turn, the deadline and who has sent orders",
    .description = "DIR may also be a folder of games. It never shows the orders themselves, and "
                   "writes nothing.",
    .run = run_status,
};
