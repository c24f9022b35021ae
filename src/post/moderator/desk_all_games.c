// The desk's jobs for all of a host's games at once.
#include "desk.h"
#include "mail/address.h"

enum {
    CAUSE_DIGITS = 24
};

// A draft has a schedule and no deadline yet.
static bool is_concerned(const Peek *peek, DeskJob *job)
{
    bool needs_clock = job == desk_pause_game || job == desk_resume_game;

    bool awaits_start = peek->finished ? peek->has_next : peek->open && peek->scheduled;

    return peek->unsure || (awaits_start && (needs_clock || peek->addresses.count > 0)) ||
           (!peek->finished &&
            (peek->scheduled ? peek->deadline && (needs_clock || peek->addresses.count > 0)
                             : !needs_clock && peek->addresses.count > 0));
}

bool desk_is_moderator(const Sweep *sweep, const Listing *listing, const char *address)
{
    if (address_equal(address, sweep->config.moderator)) {
        return true;
    }

    Arena *arena = arena_new();
    const Game *game = session_read_any(arena, listing->folder);
    bool is_his = game && address_equal(game->hosting->moderator, address);
    arena_free(arena);
    return is_his;
}

Status desk_each_game(Desk *desk, Sweep *sweep, const char *moderator, DeskJob *job,
                      const char *text)
{
    Status status = STATUS_DONE;
    Index told = {0};
    int count = 0;

    FOR_EACH (Listing, listing, sweep->games) {
        Arena *arena = arena_new();
        Diagnostics diags = {.arena = arena};
        Buffer out = {.arena = arena};
        Desk one = {arena,       &diags, listing->folder, desk->now,  &out,
                    desk->cause, true,   &told,           desk->arena};

        if (!listing->has_twin && is_concerned(sweep_peek(sweep, listing), job) &&
            (!moderator || desk_is_moderator(sweep, listing, moderator))) {
            Status outcome = step_report(desk->diags, sweep->home, job(&one, text), &diags);
            status = first_failure(status, outcome);
            if (outcome == STATUS_DONE) {
                buffer_format(desk->out, "%s: %s", listing->peek.name, buffer_text(&out));
            }
            listing->peeked = false;
            count++;
        }
        arena_free(arena);
    }
    buffer_add(desk->out, count == 0 ? "There is no running game that this concerns.\n" : "");
    return status;
}

static Status for_game_or_club(Desk *desk, DeskJob *job, const char *text)
{
    Sweep sweep = {desk->arena, desk->diags, .now = desk->now};
    if (!folder_exists(desk->folder) || folder_is_game(desk->arena, desk->folder)) {
        return job(desk, text);
    }
    if (!sweep_open(&sweep, desk->folder, false)) {
        return sweep.status;
    }
    return sweep.games.count == 0
               ? job(desk, text)
               : first_failure(desk_each_game(desk, &sweep, NULL, job, text), sweep.status);
}

Status desk_pause(Desk *desk, const char *until)
{
    return for_game_or_club(desk, desk_pause_game, until);
}

Status desk_resume(Desk *desk)
{
    return for_game_or_club(desk, desk_resume_game, NULL);
}

// Run again that day, after a crash or a broken game, it reaches only the games that it had not.
Status desk_broadcast(Desk *desk, const char *text)
{
    Arena *arena = desk->arena;

    if (*str_trim(arena, text) && !folder_is_game(arena, desk->folder)) {
        const char *dated = str_format(arena, "%lld %s", (long long)(desk->now / DAY), text);
        desk->cause = host_cause(arena, secret_digest(arena, bytes_of(dated), CAUSE_DIGITS), 0);
    }
    return for_game_or_club(desk, desk_broadcast_game, text);
}
