#include "deadlines.h"

enum {
    STAMP_DIGITS = 12
};

const char *orders_stamp(Arena *arena, const char *folder)
{
    const char *orders = path_join(arena, folder, ORDERS_FOLDER);
    Buffer out = {.arena = arena};
    TextList names = folder_or_empty(arena, orders);
    FOR_EACH (const char *const, name, names) {
        buffer_format(&out, "%s %lld\n", *name,
                      (long long)file_written_at(path_join(arena, orders, *name)));
    }
    return names.count > 0 ? secret_digest(arena, buffer_bytes(&out), STAMP_DIGITS) : NULL;
}

bool early_is_due(const Ledger *ledger, int64_t now)
{
    int64_t ready = time_recorded(ledger->ready);
    return ready > 0 && now >= ready + EARLY_DELAY;
}

static bool all_orders_are_in(HostedGame *hosted)
{
    int sent = 0;

    FOR_EACH (const Player, player, hosted->game->players) {
        if (!referee_takes_orders(hosted->referee, player)) {
            continue;
        }
        if (hosted_has_orders(hosted, player)) {
            sent++;
        } else if (!player->automatic && !player_is_stood_in_for(player) &&
                   player->playing_on == 0) {
            return false;
        }
    }
    return sent > 0;
}

void early_review(HostedGame *hosted)
{
    const Game *game = hosted->game;
    Ledger *ledger = hosted->ledger;
    if (!game->hosting->schedule || !game->hosting->schedule->early) {
        return;
    }

    ledger_enter_round(hosted->arena, ledger, game->turn, schedule_deadline(game));
    ledger->orders_stamp = orders_stamp(hosted->arena, hosted->folder);

    // The orders that an undo gives back are not new, and whoever undid the turn needs time.
    int64_t ready = time_recorded(ledger->ready);
    if (host_undo_of_turn(&hosted->session) > ledger->answered_undo || !all_orders_are_in(hosted)) {
        ledger->ready = NULL;
    } else if (ready == 0 || ready > hosted->now || ready < hosted_opened_at(hosted)) {
        ledger->ready = time_format(hosted->arena, hosted->now);
    }
}

void early_note_orders(HostedGame *hosted)
{
    int undo = host_undo_of_turn(&hosted->session);

    if (undo > hosted->ledger->answered_undo) {
        hosted->ledger->answered_undo = undo;
        hosted->ledger->ready = NULL;
    }
    early_review(hosted);
}
