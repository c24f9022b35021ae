#include <glib.h>

#include "../outbound/queue.h"
#include "adviser/adviser.h"
#include "answer.h"

#define MORE_TIME "more time for "

static void list_status(const Answer *answer)
{
    HostedGame *hosted = answer->hosted;
    Value *list = value_set_list(answer->data, "players");

    FOR_EACH (const Player, player, hosted->game->players) {
        // Whether he has a figure left, or orders carried over, is his side's secret.
        Value *entry = value_push_map(list);
        value_set_text(entry, "name", player_name(player));
        value_set_bool(entry, "sent", hosted_has_orders(hosted, player));
    }
}

// What the players may still add to this turn. Each may ask once.
static int64_t time_left(const Answer *answer, const char *decision, bool *has_asked)
{
    const HostedGame *hosted = answer->hosted;
    Runs decisions = host_decisions(&hosted->session);
    int64_t left = schedule_more_time(hosted->game);

    FOR_EACH (const Run, run, decisions) {
        if (run->turn == hosted->game->turn && run->decision &&
            str_starts(run->decision, MORE_TIME)) {
            // Release 1.0.0 does not say how much.
            left -= run->granted > 0 ? run->granted : DAY;
            *has_asked |= str_equal(run->decision, decision);
        }
    }
    return left;
}

static void grant_time(const Answer *answer)
{
    HostedGame *hosted = answer->hosted;
    Game *game = hosted->game;
    int64_t deadline = schedule_deadline(game);
    if (deadline == 0 || !game->hosting->schedule || game->hosting->paused || game->result) {
        return;
    }

    const char *decision = str_format(hosted->arena, MORE_TIME "%s", answer->player->id);
    bool has_asked = false;
    int64_t left = time_left(answer, decision, &has_asked);
    int64_t extra = MIN(answer->request.commands.more_time, left);
    if (answer_begin_decision(answer, STEP_MORE_TIME)) {
        if (has_asked || left <= 0) {
            hosted->decision_mail = NULL;
            value_set_bool(answer->data, "time_used", true);
            value_set_bool(answer->data, "time_spent", !has_asked);
            return;
        }
        schedule_set_deadline(game, schedule_later(game, deadline, extra));
        hosted->decided.granted = (int)extra;
        hosted_tell_deadline(hosted, "extended", answer->player);
        hosted_decide(hosted, decision);
    }
    value_set_bool(answer->data, "time_granted", true);
    value_set_text(answer->data, "deadline", schedule_deadline_text(hosted->arena, game));
}

static void advise(const Answer *answer)
{
    HostedGame *hosted = answer->hosted;
    Arena *arena = hosted->arena;
    const Game *game = hosted->game;
    const char *fingerprint = answer->evidence->fingerprint;
    Account *account = hosted_account(hosted, answer->player->id);
    bool is_used =
        account->advised_turn == game->turn && !str_equal(account->advised_by, fingerprint);

    value_set_bool(answer->data, "advice_off", game->hosting->no_advice);
    value_set_bool(answer->data, "advice_used", is_used && !game->hosting->no_advice);
    if (!is_used && !game->hosting->no_advice) {
        const char *seed = str_format(arena, "advice %s %d", game->name, game->turn);
        const char *orders = adviser_orders(arena, answer->view, ADVISER_USUAL_PLAYOUTS, seed);
        value_set_text(answer->data, "advice", str_trim(arena, orders));
        account->advised_turn = game->turn;
        account->advised_by = fingerprint;
    }
}

void answer_commands(Answer *answer)
{
    HostedGame *hosted = answer->hosted;
    const Commands *commands = &answer->request.commands;
    Value *data = answer->data;

    value_set_bool(data, "help", commands->help);
    value_set_bool(data, "status", commands->status);
    if (commands->status) {
        list_status(answer);
    }

    int turn = commands->resend_turn == NO_TURN ? hosted->game->turn - 1 : commands->resend_turn;
    bool resent = commands->resend && answer->may_send &&
                  hosted_resend(hosted, answer->player, turn, answer->evidence->fingerprint);
    value_set_bool(data, "resent", resent);
    value_set_bool(data, "no_report", commands->resend && !resent);

    value_set_text(data, "advice", NULL);
    letter_set_flags(data, WORDS("advice_off", "advice_used"), NULL);
    if (commands->advice && answer->may_send && !hosted->game->result) {
        advise(answer);
    }

    letter_set_flags(data, WORDS("time_spent", "time_granted", "time_used"), NULL);
    value_set_bool(data, "time_asked", commands->more_time > 0 && answer->in_turn);
    value_set_bool(data, "time_misplaced", commands->more_time > 0 && !answer->in_turn);
    if (commands->more_time > 0 && answer->in_turn) {
        grant_time(answer);
    }
}
