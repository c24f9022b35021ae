// The opening reports.
#include <string.h>

#include "host/host.h"
#include "record.h"

enum {
    RANDOM_SEED_DIGITS = 64
};

static void warn_moderator(const Session *session)
{
    const Game *game = session->game;
    bool by_mail = false;

    FOR_EACH (const Player, player, game->players) {
        by_mail |= game->hosting->mail_key && player->contact->email;
    }
    if (by_mail && strspn(game->seed, "0123456789abcdef") < RANDOM_SEED_DIGITS) {
        diag_warning(session->diags, mark_file(session->arena, session->folder),
                     "a typed seed can be guessed from the seal in the reports, and gives away "
                     "every card; for a real game let `sixgun new` make one");
    }
    if (game->hosting->archive) {
        diag_warning(session->diags, mark_file(session->arena, session->folder),
                     "the git repository holds the seed and everybody's reports; keep it secret, "
                     "and push it nowhere that a player can read");
    }
}

// A file that needs no change keeps its layout until the first turn.
static Status settle(Session *session, int64_t now, Bytes *after)
{
    Game *game = session->game;
    *after = session->file;
    if (game->seed && !session->is_unrecorded &&
        (!game->hosting->schedule || game->hosting->deadline)) {
        return STATUS_DONE;
    }

    game->seed = game->seed ? game->seed : random_secret(game->arena);
    if (!game->hosting->deadline) {
        schedule_open_turn(game, now);
    }
    return game_save_checked(session->arena, game, session->unfinished.game_file, session->file,
                             after, session->diags);
}

bool host_is_recruiting(const Session *session)
{
    return session->game->hosting->open && session->archive.turns.count == 0;
}

// A seat that somebody has given up stays vacant, for a standby.
static void fill_with_computer(Session *session)
{
    FOR_EACH (Player, player, session->game->players) {
        if (seat_is_empty(player) && !player->contact->resigned) {
            player->contact->computer = player->automatic = true;
            session->is_unrecorded = true;
        }
    }
}

static Status open_game(Session *session, int64_t now, Bytes *after)
{
    Status status = session_load(session, LOAD_SCENARIO);

    if (status == STATUS_DONE && session->archive.turns.count > 0) {
        return path_refuse(session->diags, session->folder,
                           "this game has been started already; play on with `sixgun turn`");
    }
    if (status == STATUS_DONE) {
        // Whatever was played under these keys before, this is a game of its own.
        session->witness = (Witness){0};
        status = host_check_playable(session);
    }
    if (status == STATUS_DONE && host_is_recruiting(session)) {
        fill_with_computer(session);
    }
    if (status == STATUS_DONE) {
        status = settle(session, now, after);
    }
    return status == STATUS_DONE ? session_prepare(session) : status;
}

Status host_start(Session *session, int64_t now)
{
    CommitPlan plan = {.kind = COMMIT_TURN};
    Status status = open_game(session, now, &plan.after);
    if (status != STATUS_DONE) {
        return status;
    }

    plan.number = session->game->turn - 1;
    Record record = record_open(session, (Run){.turn = plan.number, .opening = true}, now);
    record.commit = commit_begin(session->arena, session->folder, session->diags);

    status = record_reports(&record);
    status = record_close(&record, status, plan, "the opening");
    if (status == STATUS_DONE) {
        warn_moderator(session);
    }
    return status;
}
