// Whether a mail is the moderator's.
#include "mail/address.h"
#include "reply.h"
#include "trouble.h"

typedef struct {
    Arena *arena;
    LetterId id;
    const char *from;
} Parent;

static bool was_sent_to(const Parent *parent, const char *key, const char *address, int undos)
{
    Credentials credentials =
        moderator_credentials(parent->arena, key, parent->id.game, address, undos);

    return letter_id_is_genuine(parent->arena, &credentials, &parent->id);
}

static Warrant warrant_in_game(const Sweep *sweep, Listing *listing, const Parent *parent)
{
    const Game *game = session_read_any(parent->arena, listing->folder);
    const char *own = game ? game->hosting->moderator : NULL;
    const char *address = own ? own : sweep->config.moderator;
    if (!game || !game->hosting->mail_key || !address_equal(address, parent->from)) {
        return (Warrant){0};
    }

    Archive archive = archive_or_empty(parent->arena, listing->folder);
    for (int undos = archive_last_undo(&archive); undos >= 0; undos--) {
        if (was_sent_to(parent, game->hosting->mail_key, own ? own : HOST_MODERATOR, undos)) {
            return (Warrant){address, listing, {parent->id.turn, undos}};
        }
    }
    return (Warrant){0};
}

// It is for the host's moderator, or for one who still has a game.
static Warrant warrant_of_host(Sweep *sweep, const Parent *parent, const char *about)
{
    const char *key = host_key(parent->arena, sweep->home, false);
    const char *name = str_starts(about, ABOUT_GAME) ? about + strlen(ABOUT_GAME) : NULL;
    Warrant warrant = {0};
    if (!key || !was_sent_to(parent, key, parent->from, 0)) {
        return warrant;
    }

    bool is_host = address_equal(sweep->config.moderator, parent->from);
    warrant.address = is_host ? sweep->config.moderator : NULL;
    FOR_EACH (Listing, listing, sweep->games) {
        bool is_named = name && str_equal(name, sweep_game_mark(parent->arena, listing->folder));
        if ((name ? is_named : !warrant.address) &&
            desk_is_moderator(sweep, listing, parent->from)) {
            warrant = (Warrant){parent->from, is_named ? listing : NULL};
        }
    }
    return name && !warrant.game ? (Warrant){0} : warrant;
}

// Only the nearest letter counts, since he may be a player too.
Warrant reply_warrant(Sweep *sweep, Arena *arena, const Incoming *mail)
{
    Parent parent = {arena, letter_id_among(arena, &mail->parents), mail->from};
    Warrant warrant = {0};
    if (mail->author != AUTHOR_PERSON || mail->problem ||
        !str_equal(parent.id.player, "moderator")) {
        return warrant;
    }

    const char *plus = strchr(parent.id.kind, '+');
    const char *about = plus ? plus + 1 : "";
    if (parent.id.turn == 0) {
        warrant = warrant_of_host(sweep, &parent, about);
    }
    FOR_EACH (Listing, listing, sweep->games) {
        const char *name = sweep_peek(sweep, listing)->name;
        if (!warrant.address && parent.id.turn > 0 && (!name || str_equal(name, parent.id.game))) {
            warrant = warrant_in_game(sweep, listing, &parent);
        }
    }
    warrant.about = about;
    return warrant;
}
