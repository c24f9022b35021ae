// Telling the moderator of mail that does not reach a player.
#include "trouble.h"

#include "../outbound/queue.h"
#include "../outbound/report_letter.h"

static void tell_of_player(HostedGame *hosted, const Player *player, const char *kind,
                           Refusal refusal, const char *problem)
{
    Arena *arena = hosted->arena;
    Value *data = letter_data(&hosted->scribe, player);

    value_set_text(data, "player", player->id);
    value_set_text(data, "address", player->contact->email);
    value_set_text(data, "problem", problem);
    letter_set_lines(data, "said", problem);
    letter_set_lines(data, "advice", str_format(arena, "What to do: %s.", refusal_advice(refusal)));
    value_set_bool(data, "wrong_address", refusal == REFUSAL_ADDRESS);
    hosted_tell_moderator(hosted, kind, player->id, data);
}

// With no digest in its note, it gains no HTML or attachments as it leaves.
static bool queue_plain_report(HostedGame *hosted, const Player *player)
{
    Letter letter;
    if (report_letter_again(hosted, player, hosted->game->turn - 1, "as text", &letter,
                            diag_ignored(hosted->arena)) != STATUS_DONE) {
        return false;
    }

    letter.note = player->id;
    hosted_queue(hosted, &letter);
    return true;
}

static bool is_first_bounce_of_turn(HostedGame *hosted, const Player *player)
{
    int turn = hosted->game->turn;
    Account *account = hosted_account(hosted, player->id);
    bool is_first = account->bounced_turn != turn;

    account->bounced_turn = turn;
    return is_first;
}

void trouble_bounced(HostedGame *hosted, const Player *player, const char *problem)
{
    if (is_first_bounce_of_turn(hosted, player)) {
        Refusal refusal = refusal_judge(problem, REFUSAL_ADDRESS);
        bool resent = refusal == REFUSAL_CONTENT && queue_plain_report(hosted, player);

        tell_of_player(hosted, player, resent ? "stripped" : "bounced", refusal, problem);
        hosted_save_ledger(hosted);
    }
}

void trouble_refused(const Sweep *sweep, Arena *arena, const char *folder, const Letter *letter,
                     Refusal refusal, const char *problem, Diagnostics *diags)
{
    LetterId id = letter_id_read(arena, letter->id);
    if (!id.text || str_equal(id.player, "moderator")) {
        return;
    }

    HostedGame *hosted = hosted_open(arena, folder, sweep->now, diags);
    const Player *player =
        hosted->status == STATUS_DONE ? game_player(hosted->game, id.player) : NULL;
    if (player && (refusal == REFUSAL_NONE || is_first_bounce_of_turn(hosted, player))) {
        tell_of_player(hosted, player, refusal == REFUSAL_NONE ? "stripped" : "bounced", refusal,
                       problem);
        hosted_save_ledger(hosted);
    }
}
