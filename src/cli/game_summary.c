#include "game_summary.h"

#include "base/text.h"
#include "host/schedule.h"

enum {
    MOST_FIGURES_NAMED = 6
};

const char *shown_path(Arena *arena, const char *path)
{
    return text_one_line(arena, path);
}

void summarize_next(Call *call, const Game *game)
{
    const char *deadline = schedule_deadline_text(call->arena, game);
    TextList empty = {0};

    FOR_EACH (const Player, player, game->players) {
        if (game->hosting->open && seat_is_empty(player) && !player->contact->resigned) {
            VEC_PUSH(call->arena, empty, player->id);
        }
    }
    if (empty.count > 0) {
        buffer_format(&call->out, "The game is open, and starts when somebody takes %s.\n",
                      str_join(call->arena, &empty, ", ", " and "));
    } else if (game->result) {
        const char *winners = game_winners_text(call->arena, game);
        buffer_format(&call->out, "The game is over. Winner%s: %s.\n",
                      game->result->winners.count > 1 ? "s" : "",
                      winners ? text_one_line(call->arena, winners) : "nobody");
    } else if (game->hosting->paused) {
        buffer_format(&call->out, "Turn %d is next. The clock is paused.\n", game->turn);
    } else {
        buffer_format(&call->out, "Orders are due for turn %d%s%s.\n", game->turn,
                      deadline ? ", by " : "", deadline ? deadline : "");
    }
}

// NULL if he has none. A NULL `player` stands for the rules.
static const char *figures_of(Arena *arena, const Game *game, const char *player)
{
    TextList ids = {0};

    FOR_EACH (const Figure, figure, game->figures) {
        if (str_equal(figure->player, player)) {
            VEC_PUSH(arena, ids, figure->id);
        }
    }
    if (ids.count > MOST_FIGURES_NAMED) {
        ids.items[MOST_FIGURES_NAMED - 1] =
            str_format(arena, "%d more", ids.count - MOST_FIGURES_NAMED + 1);
        ids.count = MOST_FIGURES_NAMED;
    }
    return ids.count > 0 ? str_join(arena, &ids, ", ", " and ") : NULL;
}

void summarize_start(Call *call, const Session *session)
{
    Arena *arena = call->arena;
    const Game *game = session->game;

    buffer_format(&call->out, "Started %s%s%s.\n", game->name, game->title ? ": " : "",
                  game->title ? text_one_line(arena, game->title) : "");
    FOR_EACH (const Player, player, game->players) {
        const char *figures = figures_of(arena, game, player->id);
        buffer_format(&call->out, "  %s plays %s.\n", player->id, figures ? figures : "no figure");
    }

    const char *others = figures_of(arena, game, NULL);
    if (others) {
        buffer_format(&call->out, "  The rules play %s.\n", others);
    }
    buffer_format(&call->out, "The opening reports are in %s.\n",
                  shown_path(arena, turn_path(arena, session->folder, game->turn - 1, "reports")));
    summarize_next(call, game);
}

void summarize_undo(Call *call, const Session *session, const Undone *undone)
{
    Arena *arena = call->arena;
    const char *record = undo_path(arena, session->folder, undone->serial, NULL);
    const char *cards = undone->redealt || undone->new_seal ? "a new deal" : "the same cards";

    if (undone->through > 0) {
        buffer_format(&call->out,
                      "%s had been rolled back from after turn %d. That is on record as an undo, "
                      "and turn %d will get %s.\n",
                      session->game->name, undone->through, undone->turn, cards);
    } else {
        buffer_format(&call->out, "Undid turn %d of %s, which is kept in %s.\n", undone->turn,
                      session->game->name, shown_path(arena, record));
        if (folder_exists(path_join(arena, record, ORDERS_FOLDER))) {
            buffer_add(&call->out, "The orders that had come for the turn after are there too.\n");
        }
        buffer_format(&call->out, "Its own orders are back in %s, and it will get %s.\n",
                      shown_path(arena, path_join(arena, session->folder, ORDERS_FOLDER)), cards);
    }
    if (undone->new_seal) {
        buffer_format(&call->out,
                      "The final reports revealed the deal key, so there is a new one. Give its "
                      "seal to any player who gets no mail:\n  %s\n",
                      undone->new_seal);
    }
}

void summarize_recovery(Call *call, const Session *session)
{
    if (session->recovered == COMMIT_UNDO) {
        buffer_add(&call->out, "Finished an undo that was interrupted.\n");
    } else if (session->recovered == COMMIT_DECISION) {
        buffer_add(&call->out, "Finished a change to the hosting that was interrupted.\n");
    } else if (session->recovered == COMMIT_TURN) {
        buffer_format(&call->out, "Finished turn %d, which was interrupted.\n",
                      archive_last_turn(&session->archive));
    }
}
