#include "filing.h"

#include "../outbound/queue.h"
#include "host/host.h"
#include "mail/address.h"

enum {
    MOST_LOST_PASSWORDS = 8
};

// Returns the credential under which the letter was written, or -1 if it is not his.
static int credential_of(Arena *arena, const Game *game, const Player *player, const LetterId *id)
{
    Credentials credentials = player_credentials(game, player);
    int first = max_int(player->contact->credential - MOST_LOST_PASSWORDS, 0);

    for (int key = first; key <= player->contact->credential + MOST_LOST_PASSWORDS; key++) {
        credentials.key = key;
        if (letter_id_is_genuine(arena, &credentials, id)) {
            return key;
        }
    }
    return -1;
}

// If a stranger holds the newer password, the seat was given away, and only the moderator can say
// to whom.
static void void_password(HostedGame *hosted, Player *player, int credential, const char *sender)
{
    TextList registered = player_addresses(hosted->arena, player);

    hosted_begin_decision(hosted);
    player->contact->credential = credential;
    if (player->contact->email && !address_is_among(&registered, sender)) {
        Value *data = letter_data(&hosted->scribe, player);
        value_set_text(data, "player", player->id);
        value_set_text(data, "from", sender);
        value_set_text(data, "folder", hosted->folder);
        hosted_tell_moderator(hosted, "unseated", hosted_occasion(hosted), data);

        VEC_PUSH(hosted->arena, player->contact->former_emails, player->contact->email);
        player->contact->email = NULL;
        player->contact->other_emails.count = 0;
    }
    hosted_decide(hosted, str_format(hosted->arena, "void an old password of %s", player->id));
}

static void note_lost_turns(HostedGame *hosted, int turn)
{
    Game later = *hosted->game;

    later.turn = turn;
    if (hosted_note(hosted, host_witness_loss(&hosted->session, &later))) {
        hosted->session.witness.turns = turn - 1;
        hosted->session.witness.undos = archive_last_undo(&hosted->session.archive);
        hosted_note(hosted, session_check_current(&hosted->session));
    }
}

void later_mail_heed(HostedGame *hosted, const Incoming *mail)
{
    const Game *game = hosted->game;

    for (int i = 0;
         i < mail->parents.count && hosted->status == STATUS_DONE && game->hosting->mail_key; i++) {
        LetterId id = letter_id_read(hosted->arena, mail->parents.items[i]);
        Player *player = id.text ? game_player(game, id.player) : NULL;
        int credential = player ? credential_of(hosted->arena, game, player, &id) : -1;

        if (player && credential > player->contact->credential) {
            void_password(hosted, player, credential, mail->from);
        }
        if (credential >= 0 && id.turn > game->turn &&
            id.turn > host_furthest_turn(&hosted->session)) {
            note_lost_turns(hosted, id.turn);
        }
    }
}
