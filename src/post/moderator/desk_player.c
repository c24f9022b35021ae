// The desk's jobs for one player's seat.
#include "../outbound/queue.h"
#include "../sweep.h"
#include "base/text.h"
#include "desk.h"
#include "host/host.h"
#include "mail/address.h"

enum {
    OUTBOX_WAIT = 60
};

static bool check_address(const Desk *desk, const char *address)
{
    if (!address_is_valid(address)) {
        desk_refuse(desk, "\"%s\" is not a mail address; write a bare one, such as ann@example.org",
                    address);
    }
    return address_is_valid(address);
}

// A round of sending goes by the seats as it found them, so they must not change under it.
// A sender may take the game's lock while it holds the outbox's, so they are taken in that order.
HostedGame *desk_open_for_seats(Desk *desk)
{
    Status status = outbox_check_format(desk->folder, desk->diags);
    if (status == STATUS_DONE && folder_exists(game_outbox(desk->arena, desk->folder))) {
        status = post_lock(desk->arena, desk->folder, "send", OUTBOX_WAIT, desk->diags);
    }
    if (status == STATUS_TRY_LATER) {
        desk_refuse(desk, "its mail is being sent; try again in a minute");
    }
    return status == STATUS_DONE ? desk_open(desk) : hosted_failure(desk->arena, status);
}

static void set_address(HostedGame *hosted, Player *player, const char *address)
{
    TextList former = {0};
    FOR_EACH (const char *const, old, player->contact->former_emails) {
        if (!address_equal(*old, address)) {
            VEC_PUSH(hosted->arena, former, *old);
        }
    }

    player->contact->email = address;
    player->contact->other_emails = (TextList){0};
    player->contact->former_emails = former;
    player->contact->offered_to = (TextList){0};
    player->contact->offer_ends = NULL;
    if (player->contact->computer || player->contact->resigned) {
        // A new credential is what tells a change of hands from an edit of the position.
        player->contact->credential++;
        player->contact->computer = player->contact->resigned = player->automatic = false;
        player->missed = 0;
    }
    hosted_account(hosted, player->id)->bounced_turn = 0;
    if (!hosted->game->hosting->mail_key) {
        hosted->game->hosting->mail_key = random_secret(hosted->arena);
    }
}

// Unless it is, the decision has begun. Its name holds no address, so that is compared too.
static bool is_repeat(Desk *desk, HostedGame *hosted, const Player *player, const char *address,
                      const char *decision)
{
    if (desk->cause || address_equal(player->contact->email, address)) {
        return !desk_begin(desk, hosted, decision);
    }
    hosted_begin_decision(hosted);
    return false;
}

Status desk_address(Desk *desk, const char *id, const TextList *addresses)
{
    FOR_EACH (const char *const, address, *addresses) {
        if (!check_address(desk, *address)) {
            return STATUS_BAD_INPUT;
        }
    }

    HostedGame *hosted = desk_open_for_seats(desk);
    Player *player = desk_player(desk, hosted, id);
    if (!player) {
        return hosted->status;
    }

    const char *decision = str_format(desk->arena, "address %s", player->id);
    if (!is_repeat(desk, hosted, player, addresses->items[0], decision)) {
        bool had_mail = player_gets_mail(hosted->game, player);
        set_address(hosted, player, addresses->items[0]);
        player->contact->other_emails = (TextList){addresses->items + 1, addresses->count - 1};
        VEC_DETACH(desk->arena, player->contact->other_emails);

        if (had_mail) {
            hosted_tell(hosted, player, "address", hosted_occasion(hosted),
                        letter_data(&hosted->scribe, player));
        } else {
            seating_welcome(hosted, player);
        }
        hosted_decide(hosted, decision);
    }
    return desk_close(desk, hosted, "Mail for %s now goes to %s.", player->id, addresses->items[0]);
}

Status desk_password(Desk *desk, const char *id)
{
    HostedGame *hosted = desk_open(desk);
    Player *player = desk_player(desk, hosted, id);
    if (!player) {
        return hosted->status;
    }
    if (!player_gets_mail(hosted->game, player)) {
        return desk_refuse(desk,
                           "%s does not play by mail; register an address with `sixgun address`",
                           player->id);
    }

    const char *decision = str_format(desk->arena, "password %s", player->id);
    if (desk_begin(desk, hosted, decision)) {
        player->contact->credential++;
        seating_tell_password(hosted, player, false);
        hosted_decide(hosted, decision);
    }
    return desk_close(desk, hosted, "A new password is queued for %s, and the old one is void.",
                      player->id);
}

void desk_hand_over(HostedGame *hosted, Player *player, const char *address, const char *name)
{
    const char *old_name = player_name(player);
    int credential = player->contact->credential;
    bool is_another =
        player_gets_mail(hosted->game, player) && !address_equal(player->contact->email, address);

    if (is_another) {
        seating_tell_former(hosted, player, player->contact->email, hosted_occasion(hosted));
        seating_vacate(hosted, player);
    }

    set_address(hosted, player, address);
    player->name = name ? text_one_line(hosted->arena, name) : player->name;
    player->contact->credential = credential + 1;
    player->contact->away = NULL;
    player->contact->draw = 0;
    player->playing_on = 0;
    player->missed = 0;
    player->automatic = false;
    seating_welcome(hosted, player);
    if (!host_is_recruiting(&hosted->session)) {
        seating_tell_others(hosted, player, old_name);
    }
}

Status desk_replace(Desk *desk, const char *id, const char *address, const char *name)
{
    if (!check_address(desk, address)) {
        return STATUS_BAD_INPUT;
    }

    HostedGame *hosted = desk_open_for_seats(desk);
    Player *player = desk_player(desk, hosted, id);
    if (!player) {
        return hosted->status;
    }

    const char *decision = str_format(desk->arena, "replace %s", player->id);
    if (!is_repeat(desk, hosted, player, address, decision)) {
        desk_hand_over(hosted, player, address, name);
        hosted_decide(hosted, decision);
    }
    return desk_close(desk, hosted,
                      "%s now plays as %s. The old password is void, and the reports are queued.",
                      address, player->id);
}
