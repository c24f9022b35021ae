// The letters for a seat that changes hands.
#include "queue.h"

#include "host/host.h"

void seating_tell_password(HostedGame *hosted, const Player *player, bool welcome)
{
    Value *data = letter_data(&hosted->scribe, player);

    value_set_bool(data, "welcome", welcome);
    value_set_bool(data, "has_orders", hosted_has_orders(hosted, player));
    value_set_text(data, "password", player_password(hosted->arena, hosted->game, player));
    hosted_tell(hosted, player, "password", hosted_occasion(hosted), data);
}

// Returns the turn whose reports hold his briefing, which it writes if he has none. -1 if the game
// has no reports at all.
static int find_briefing(HostedGame *hosted, const Player *player)
{
    const Archive *archive = &hosted->session.archive;

    FOR_EACH (const int, turn, archive->turns) {
        if (file_exists(report_path(hosted->arena, hosted->folder, *turn, player->id, "json"))) {
            return *turn;
        }
    }
    if (archive->turns.count > 0 && hosted->status == STATUS_DONE) {
        hosted_note(hosted, host_brief(&hosted->session, player));
    }
    return archive_last_turn(archive);
}

void seating_welcome(HostedGame *hosted, const Player *player)
{
    if (host_is_recruiting(&hosted->session)) {
        // The last to come needs no word but his briefing.
        if (!game_is_full(hosted->game) || hosted->game->hosting->paused) {
            hosted_tell(hosted, player, "seated", hosted_occasion(hosted),
                        letter_data(&hosted->scribe, player));
        }
        return;
    }

    int first = find_briefing(hosted, player);
    int last = archive_last_turn(&hosted->session.archive);

    seating_tell_password(hosted, player, true);
    hosted_resend(hosted, player, first, hosted_occasion(hosted));
    if (last > first) {
        hosted_resend(hosted, player, last, hosted_occasion(hosted));
    }
}

void seating_tell_others(HostedGame *hosted, const Player *player, const char *replaced)
{
    const char *occasion = str_format(hosted->arena, "%s %s", player->id, hosted_occasion(hosted));
    Value *extra = value_map(hosted->arena);

    value_set_text(extra, "newcomer", player_name(player));
    value_set_text(extra, "replaces", replaced);
    hosted_tell_all(hosted, player, "newcomer", occasion, extra);
}

void seating_welcome_newcomers(HostedGame *hosted)
{
    const Game *before = hosted->session.recorded;

    FOR_EACH (const Player, player, hosted->game->players) {
        const Player *known = before ? game_player(before, player->id) : player;
        if (!known) {
            seating_welcome(hosted, player);
            seating_tell_others(hosted, player, NULL);
        } else if (before && player_gets_mail(hosted->game, player) &&
                   !player_gets_mail(before, known)) {
            seating_welcome(hosted, player);
        }
    }
}

void seating_vacate(HostedGame *hosted, Player *player)
{
    Contact *contact = player->contact;
    TextList addresses = player_addresses(hosted->arena, player);

    VEC_DETACH(hosted->arena, contact->former_emails);
    VEC_APPEND(hosted->arena, contact->former_emails, addresses);
    contact->email = NULL;
    contact->other_emails = (TextList){0};
}

void seating_tell_former(HostedGame *hosted, const Player *seat, const char *address,
                         const char *occasion)
{
    Player former = {.id = seat->id, .contact = &(Contact){address, .credential = -1}};
    Value *data = letter_data(&hosted->scribe, NULL);
    Letter letter;

    value_set_bool(data, "resigned", seat->contact->resigned);
    if (hosted_write(hosted, &former, "replaced", occasion, data, &letter)) {
        letter.note = NULL;
        hosted_queue(hosted, &letter);
    }
}
