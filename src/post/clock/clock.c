#include "../sweep.h"

#include "../outbound/queue.h"
#include "deadlines.h"
#include "host/host.h"
#include "mail/outbox.h"

// 0 unless it is in UTC, since a glance does not see the game's zone.
static int64_t time_in_utc(const char *text)
{
    return text && str_ends(text, "Z") ? time_recorded(text) : 0;
}

// Whether a glance shows that nothing is due. In any doubt the game is loaded, and that decides.
static bool is_idle(Arena *arena, const char *folder, const Peek *peek, int64_t now)
{
    if (peek->finished || !peek->scheduled) {
        return true;
    }
    if (str_equal(peek->paused, "true")) {
        return !peek->paused_until || now < time_in_utc(peek->paused_until);
    }

    int64_t deadline = time_in_utc(peek->deadline);
    if (peek->may_play_on || now >= deadline || deadline_is_remote(deadline, peek->every, now)) {
        return false;
    }

    bool may_remind = peek->remind && now >= schedule_reminder(peek->remind, deadline);
    const char *stamp =
        peek->early && !str_equal(peek->early, "false") ? orders_stamp(arena, folder) : NULL;
    if (!may_remind && !stamp) {
        return true;
    }

    Ledger *ledger = ledger_load(arena, folder);
    ledger_enter_round(arena, ledger, peek->turn, deadline);
    return (!may_remind || ledger->reminded) &&
           (!stamp || (str_equal(stamp, ledger->orders_stamp) && !early_is_due(ledger, now)));
}

static const char *silent_players(HostedGame *hosted)
{
    TextList names = {0};

    FOR_EACH (const Player, player, hosted->game->players) {
        if (referee_needs_orders(hosted->referee, player)) {
            VEC_PUSH(hosted->arena, names, player_name(player));
        }
    }
    return names.count > 0 ? str_join(hosted->arena, &names, ", ", " and ") : NULL;
}

static void postpone(HostedGame *hosted, const char *reason)
{
    hosted_begin_decision(hosted);
    schedule_renew_deadline(hosted->game, hosted->now);

    Value *data = letter_data(&hosted->scribe, NULL);
    value_set_bool(data, "downtime", str_equal(reason, "downtime"));
    value_set_text(data, "silent", silent_players(hosted));
    hosted_tell_moderator(hosted, "postponed", hosted->game->hosting->deadline, data);
    hosted_tell_deadline(hosted, reason, NULL);
    hosted_decide(hosted, str_format(hosted->arena, "postpone turn %d", hosted->game->turn));
}

// The players who have a report still in the outbox.
static TextList unreported_players(HostedGame *hosted)
{
    Arena *arena = hosted->arena;
    TextList paths = {0};
    TextList players = {0};

    hosted_note(hosted,
                outbox_list(arena, game_outbox(arena, hosted->folder), &paths, hosted->diags));
    FOR_EACH (const char *const, path, paths) {
        Letter letter = {0};
        outbox_read(arena, *path, &letter, diag_ignored(arena));

        QueueNote note = queue_note_read(arena, &letter);
        text_list_add_once(arena, &players, note.digest ? note.player : NULL);
    }
    return players;
}

// Whether nobody is there to play for. One who carries orders over is, once he has heard how the
// last turn went.
static bool is_abandoned(HostedGame *hosted)
{
    TextList unreported = unreported_players(hosted);
    bool awaited = false;

    FOR_EACH (const Player, player, hosted->game->players) {
        bool takes_orders = referee_takes_orders(hosted->referee, player);
        if (hosted_has_orders(hosted, player) ||
            (takes_orders && !player->automatic && !player_is_stood_in_for(player) &&
             !referee_needs_orders(hosted->referee, player) &&
             !text_list_has(&unreported, player->id))) {
            return false;
        }
        awaited |= takes_orders;
    }
    return awaited;
}

// If the report itself came within the notice, the reminder comes halfway to the deadline.
static bool reminder_is_due(const HostedGame *hosted, int64_t deadline)
{
    int64_t from = schedule_reminder(hosted->game->hosting->schedule->remind, deadline);
    int64_t opened = hosted_opened_at(hosted);

    return from > 0 && !hosted->ledger->reminded &&
           hosted->now >=
               (opened >= from && opened <= hosted->now ? opened + (deadline - opened) / 2 : from);
}

static void remind(HostedGame *hosted)
{
    FOR_EACH (const Player, player, hosted->game->players) {
        if (!player->automatic && !player_is_stood_in_for(player) && player->playing_on == 0 &&
            referee_takes_orders(hosted->referee, player) && !hosted_has_orders(hosted, player)) {
            Value *data = letter_data(&hosted->scribe, player);
            value_set_bool(data, "carries_on", !referee_needs_orders(hosted->referee, player));

            hosted_tell(hosted, player, "reminder", hosted->game->hosting->deadline, data);
        }
    }
    hosted->ledger->reminded = true;
}

// With the orders that are in. The game is of no use afterwards.
static void play_turns(HostedGame *hosted, int first)
{
    TurnRequest request = {.scheduled = true, .play_on = true, .first = first, .now = hosted->now};

    if (hosted->status == STATUS_DONE) {
        hosted->status = host_play_on(&hosted->session, &request, NULL);
    }
}

// After a crash, or a turn that was played by hand. Reports that have yet to go will go as one.
static void resume_run(HostedGame *hosted)
{
    int last = hosted->game->turn - 1;

    play_turns(hosted, unreported_players(hosted).count > 0
                           ? host_run_start(hosted->arena, hosted->folder, last)
                           : 0);
}

static void await_deadline(HostedGame *hosted, int64_t deadline)
{
    Ledger *ledger = hosted->ledger;
    ledger_enter_round(hosted->arena, ledger, hosted->game->turn, deadline);

    Ledger before = *ledger;
    early_review(hosted);
    if (hosted->game->hosting->schedule->early && early_is_due(ledger, hosted->now)) {
        play_turns(hosted, 0);
        return;
    }

    if (reminder_is_due(hosted, deadline)) {
        remind(hosted);
    }
    if (before.reminded != ledger->reminded || !str_equal(before.ready, ledger->ready) ||
        !str_equal(before.orders_stamp, ledger->orders_stamp)) {
        hosted_save_ledger(hosted);
    }
}

static void run_clock(HostedGame *hosted)
{
    Game *game = hosted->game;
    if (!game->hosting->schedule || game->result || game->hosting->paused ||
        hosted_is_draft(hosted)) {
        return;
    }
    if (deadline_is_remote(schedule_deadline(game), game->hosting->schedule->every, hosted->now)) {
        fast_clock_mend(hosted);
    }

    int64_t deadline = schedule_deadline(game);
    if (deadline == 0) {
        hosted_begin_decision(hosted);
        schedule_open_turn(game, hosted->now);
        hosted_tell_deadline(hosted, "scheduled", NULL);
        hosted_decide(hosted, "set the first deadline");
    } else if (host_may_play_on(&hosted->session) && host_undo_of_turn(&hosted->session) == 0) {
        resume_run(hosted);
    } else if (hosted->now < deadline) {
        await_deadline(hosted, deadline);
    } else if (hosted->now > deadline + DAY) {
        postpone(hosted, "downtime");
    } else if (is_abandoned(hosted)) {
        postpone(hosted, "no_orders");
    } else {
        play_turns(hosted, 0);
    }
}

void sweep_run_clock(Sweep *sweep, Listing *listing, bool mail_is_in)
{
    const Peek *peek = sweep_peek(sweep, listing);
    Arena *arena = arena_new();
    Diagnostics diags = {.arena = arena};

    bool needs_opening =
        peek->unsure || peek->edited ||
        (commit_may_be_unfinished(arena, listing->folder, peek->turn, peek->decisions) &&
         session_is_unfinished(arena, listing->folder));
    if (!listing->held &&
        (needs_opening || (mail_is_in && !is_idle(arena, listing->folder, peek, sweep->now)))) {
        HostedGame *hosted = hosted_open(arena, listing->folder, sweep->now, &diags);
        if (hosted->status == STATUS_DONE && mail_is_in) {
            run_clock(hosted);
        }
        listing->peeked = false;
        listing->held = !sweep_note_step(sweep, hosted->status, &diags);
        sweep->is_urgent |= hosted->game && session_is_rolled_back(&hosted->session);
    }
    arena_free(arena);
}
