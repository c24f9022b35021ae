// The seats that the computer plays: its own, and those of players who have dropped out.
#include "adviser/adviser.h"
#include "board/budget.h"
#include "host/secrets.h"
#include "record.h"

enum {
    SEED_DIGITS = 32
};

// No player can work out what it will do, and it learns nothing of the cards.
static const char *seed_for(Arena *arena, const Game *game, const Player *player)
{
    const char *text =
        str_format(arena, "computer\n%s\n%d\n%s", player->id, game->turn, game->seed);

    return secret_digest(arena, bytes_of(text), SEED_DIGITS);
}

// Its playouts cross the same ground again and again.
static const View *view_to_think_on(const Session *session, Arena *arena, const Player *player)
{
    View *view = referee_view(session->referee, arena, player->id, NULL);
    Setting *setting = arena_copy(arena, view->setting, 1, sizeof *setting);

    board_remember(arena, &setting->board);
    view->setting = setting;
    return view;
}

static void write_orders(Record *record, const Player *player)
{
    const Session *session = record->session;
    Arena *arena = session->arena;
    Arena *scratch = arena_new();
    const View *view = view_to_think_on(session, scratch, player);
    int playouts = player->contact->playouts;
    const char *text =
        adviser_orders(scratch, view, playouts > 0 ? playouts : ADVISER_USUAL_PLAYOUTS,
                       seed_for(scratch, session->game, player));
    OrderFile file = {player->id, str_format(arena, "%s.txt", player->id),
                      bytes_of(str_copy(arena, text))};

    arena_free(scratch);
    order_file_check(arena, session->game, session->referee, &file, file.name, diag_ignored(arena));
    VEC_PUSH(arena, record->files, file);
}

void record_add_computer_orders(Record *record)
{
    const Session *session = record->session;

    FOR_EACH (const Player, player, session->game->players) {
        bool has_file = order_files_find(&record->files, player->id);
        if (!(player->automatic || player_is_stood_in_for(player)) ||
            !referee_takes_orders(session->referee, player) ||
            (has_file && !player->contact->computer)) {
            continue;
        }

        VEC_PUSH(session->arena, record->run.computer, player->id);
        if (!has_file) {
            write_orders(record, player);
        }
    }
}
