#include "claim.h"

#include <string.h>

#include "mail/address.h"
#include "mail/reply.h"
#include "store/run.h"

enum {
    FINGERPRINT_DIGITS = 24,
    LONGEST_REPLY_PREFIX = 5, // "Antw:"

    // Each outweighs all that are below it, and the proof.
    WEIGHT_RUNNING = 1,
    WEIGHT_LEFT = 2,
    WEIGHT_PROOF = 4,
    WEIGHT_NAMED = 16,
    WEIGHT_BOUNCE = 32,
    WEIGHT_BROKEN = 64,
    WEIGHT_ACCEPTED = 128,
};

static const char *letters_of(Arena *arena, const TextList *lines)
{
    return secret_letters(arena, str_join(arena, lines, "", ""));
}

Evidence evidence_of(Arena *arena, Bytes bytes, int64_t stored)
{
    const Incoming *mail = incoming_read(arena, bytes);
    const char *attached = str_join(arena, &mail->attached, "\n", "\n");
    Evidence evidence = {bytes, mail, .stored = stored};
    TextList by_mark[2] = {0};

    ReplyLines lines =
        reply_lines(arena, str_format(arena, "%s\n%s\n%s", mail->body,
                                      mail->rich_body ? mail->rich_body : "", attached));
    FOR_EACH (const ReplyLine, line, lines) {
        VEC_PUSH(arena, by_mark[line->is_marked], line->text);
    }
    evidence.heading = heading_find(arena, &by_mark[false]);
    evidence.fresh_letters = str_format(arena, "%s %s", secret_letters(arena, mail->subject),
                                        letters_of(arena, &by_mark[false]));
    evidence.quoted_letters = letters_of(arena, &by_mark[true]);

    // Servers add headers on the way, and some senders use one id twice, so it takes both.
    const char *identity =
        str_format(arena, "%s\n%s\n%s\n%s\n%s", mail->from, mail->id ? mail->id : mail->date,
                   mail->subject, str_replace(arena, mail->body, SOFT_BREAK, ""), attached);
    evidence.fingerprint = secret_digest(arena, bytes_of(identity), FINGERPRINT_DIGITS);
    return evidence;
}

// A file's own time is no evidence, since a copy or a clone has the time of its making. Without the
// server's word, a time from before the game began shows only that some clock is wrong.
bool evidence_predates(const HostedGame *hosted, const Evidence *evidence, int64_t time)
{
    const Incoming *mail = evidence->mail;
    if (mail->received) {
        return mail->received < time;
    }

    const char *opening = turn_path(hosted->arena, hosted->folder, 0, NULL);
    int64_t began = time_recorded(run_or_empty(hosted->arena, opening).clock);
    int64_t written = mail->dated ? mail->dated : evidence->stored;
    return began > 0 && written >= began && written < time;
}

bool evidence_predates_restoration(const HostedGame *hosted, const Evidence *evidence)
{
    int64_t restored = time_recorded(hosted->ledger->restored);
    return restored > 0 && evidence_predates(hosted, evidence, restored + 1);
}

// With proof, another spelling of his address will do.
static bool is_his_address(Arena *arena, const Player *player, const char *address, Proof proof)
{
    TextList addresses = player_addresses(arena, player);
    return address_is_among(&addresses, address) ||
           (proof != PROOF_NONE && address_has_alias_among(arena, &addresses, address));
}

// The turn of the first of his own letters among `ids`, or NO_TURN.
static int genuine_turn(Arena *arena, const Game *game, const Player *player, const TextList *ids)
{
    Credentials credentials = player_credentials(game, player);

    FOR_EACH (const char *const, text, *ids) {
        LetterId id = letter_id_read(arena, *text);
        if (letter_id_is_genuine(arena, &credentials, &id)) {
            return id.turn;
        }
    }
    return NO_TURN;
}

// All of a game that tells whose a mail is. One run may weigh hundreds of mails against it.
struct Roll {
    Game game;          // with only its name, its key, its moderator and its players' contacts
    TextList passwords; // as secret_letters gives them
    bool is_over;
};

static TextList passwords_of(Arena *arena, const Game *game)
{
    TextList passwords = {0};

    FOR_EACH (const Player, player, game->players) {
        const char *password = player_password(arena, game, player);
        VEC_PUSH(arena, passwords, password ? secret_letters(arena, password) : NULL);
    }
    return passwords;
}

static Claim claim_of_player(Arena *arena, const Game *game, const Player *player,
                             const char *password, const Evidence *evidence)
{
    const Incoming *mail = evidence->mail;
    Claim claim = {player};

    claim.reply_turn = genuine_turn(arena, game, player, &evidence->mail->parents);
    if (strstr(evidence->fresh_letters, password)) {
        claim.proof = PROOF_PASSWORD;
    } else if (claim.reply_turn != NO_TURN) {
        claim.proof = PROOF_REPLY;
    } else if (strstr(evidence->quoted_letters, password)) {
        claim.proof = PROOF_QUOTED_PASSWORD;
    }
    claim.from_his_address = is_his_address(arena, player, mail->from, claim.proof) ||
                             is_his_address(arena, player, mail->member, claim.proof);
    return claim;
}

bool claim_is_accepted(const Claim *claim)
{
    return claim->from_his_address && claim->proof != PROOF_NONE;
}

static int claim_weight(const Claim *claim)
{
    if (claim_is_accepted(claim)) {
        return WEIGHT_ACCEPTED + WEIGHT_PROOF * (int)claim->proof;
    }
    return claim->from_his_address || claim->proof != PROOF_NONE ? WEIGHT_PROOF
                                                                 : WEIGHT_LEFT * claim->has_left;
}

static Claim best_claim(Arena *arena, const Game *game, const TextList *passwords,
                        const Evidence *evidence)
{
    Claim best = {.reply_turn = NO_TURN};

    FOR_EACH (const Player, player, game->players) {
        if (player_gets_mail(game, player)) {
            Claim claim = claim_of_player(arena, game, player,
                                          passwords->items[player - game->players.items], evidence);
            best = claim_weight(&claim) > claim_weight(&best) ? claim : best;
        }
        if (!best.player && player_has_left(player, evidence->mail->from)) {
            best = (Claim){player, .has_left = true, .reply_turn = NO_TURN};
        }
    }
    return best;
}

Claim claim_in_game(Arena *arena, const Game *game, const Evidence *evidence)
{
    TextList passwords = passwords_of(arena, game);

    return best_claim(arena, game, &passwords, evidence);
}

static const Player *player_by_letter(Arena *arena, const Game *game, const TextList *ids)
{
    FOR_EACH (const Player, player, game->players) {
        if (player_gets_mail(game, player) && genuine_turn(arena, game, player, ids) != NO_TURN) {
            return player;
        }
    }
    return NULL;
}

static const Player *player_by_address(const Game *game, const TextList *addresses)
{
    FOR_EACH (const char *const, address, *addresses) {
        FOR_EACH (const Player, player, game->players) {
            if (player_gets_mail(game, player) && address_equal(player->contact->email, *address)) {
                return player;
            }
        }
    }
    return NULL;
}

// In whatever language, a server puts more than "Re:" before the subject that it returns.
static bool returns_subject(Arena *arena, const Game *game, const char *subject)
{
    const char *ours = strstr(subject, str_format(arena, "[%s]", game->name));

    return ours && strcspn(subject, ":[") >= LONGEST_REPLY_PREFIX;
}

const Player *claim_bounce(Arena *arena, const Game *game, const Incoming *mail, const Claim *claim)
{
    const Player *returned = player_by_letter(arena, game, &mail->mentioned);
    bool is_bounce = mail->author == AUTHOR_BOUNCE;

    // A player or the moderator may well speak of a failure, and of an address.
    if (claim->from_his_address || claim->has_left ||
        address_equal(mail->from, game->hosting->moderator)) {
        is_bounce |= mail->failure && (returned || mail->author == AUTHOR_ROBOT);
    } else {
        is_bounce |= returned || mail->tells_of_failure ||
                     (mail->mentioned.count > 0 && returns_subject(arena, game, mail->subject));
    }

    if (!returned && (mail->author == AUTHOR_BOUNCE || mail->failure)) {
        returned = player_by_letter(arena, game, &mail->parents);
    }
    // A letter to the moderator may name a player's address.
    if (!returned && !str_equal(letter_id_among(arena, &mail->mentioned).player, "moderator")) {
        returned = player_by_address(game, &mail->mentioned);
    }
    return is_bounce ? returned : NULL;
}

static const char *copy_if_any(Arena *arena, const char *text)
{
    return text ? str_copy(arena, text) : NULL;
}

static TextList copy_all(Arena *arena, const TextList *texts)
{
    TextList copy = {0};

    FOR_EACH (const char *const, text, *texts) {
        VEC_PUSH(arena, copy, str_copy(arena, *text));
    }
    return copy;
}

static Roll *roll_of(Arena *arena, const Game *game)
{
    Roll *roll = NEW(arena, Roll);

    roll->is_over = game->result != NULL;
    roll->game.name = str_copy(arena, game->name);
    roll->game.hosting = NEW(arena, Hosting);
    roll->game.hosting->mail_key = copy_if_any(arena, game->hosting->mail_key);
    roll->game.hosting->moderator = copy_if_any(arena, game->hosting->moderator);
    FOR_EACH (const Player, player, game->players) {
        Contact *contact = NEW(arena, Contact);
        *contact = (Contact){copy_if_any(arena, player->contact->email),
                             copy_all(arena, &player->contact->other_emails),
                             copy_all(arena, &player->contact->former_emails),
                             .credential = player->contact->credential};
        VEC_PUSH(arena, roll->game.players,
                 (Player){.id = str_copy(arena, player->id), .contact = contact});
    }
    roll->passwords = passwords_of(arena, &roll->game);
    return roll;
}

static int weigh_game(const Sweep *sweep, Listing *listing, const Evidence *evidence)
{
    Arena *arena = sweep->arena;
    if (!listing->peek.roll) {
        Arena *scratch = arena_new();
        Session session;
        if (session_read(&session, scratch, listing->folder, diag_ignored(scratch)) ==
            STATUS_DONE) {
            listing->peek.roll = roll_of(arena, session.game);
        }
        arena_free(scratch);
    }

    const Roll *roll = listing->peek.roll;
    if (!roll) {
        return WEIGHT_BROKEN;
    }

    ArenaMark mark = arena_mark(arena);
    Claim claim = best_claim(arena, &roll->game, &roll->passwords, evidence);
    bool is_bounce = claim_bounce(arena, &roll->game, evidence->mail, &claim) != NULL;
    int weight = max_int(claim_weight(&claim), is_bounce ? WEIGHT_BOUNCE : 0);
    arena_rewind(arena, mark);
    return weight + (weight > 0 && !roll->is_over ? WEIGHT_RUNNING : 0);
}

static bool may_be_for(Arena *arena, const Peek *peek, const Incoming *mail)
{
    ArenaMark mark = arena_mark(arena);
    bool found = address_has_alias_among(arena, &peek->addresses, mail->from) ||
                 address_has_alias_among(arena, &peek->addresses, mail->member);

    FOR_EACH (const char *const, address, mail->mentioned) {
        found |= address_has_alias_among(arena, &peek->addresses, *address);
    }
    arena_rewind(arena, mark);
    return found;
}

Listing *claim_find_game(Sweep *sweep, const Evidence *evidence)
{
    Arena *arena = sweep->arena;
    const Incoming *mail = evidence->mail;
    const char *returned = letter_id_among(arena, &mail->mentioned).game;
    const char *replied = returned ? returned : letter_id_among(arena, &mail->parents).game;
    const char *named =
        evidence->heading.game || evidence->heading.has_password ? evidence->heading.game : replied;
    Listing *best = NULL;
    int best_weight = 0;

    // A mail nearly always names its game, and then no other need be loaded.
    for (int pass = 0; pass < 2 && best_weight < WEIGHT_BROKEN; pass++) {
        FOR_EACH (Listing, listing, sweep->games) {
            const Peek *peek = sweep_peek(sweep, listing);
            const char *name = peek->name ? peek->name : path_name(arena, listing->folder);
            bool is_named = str_equal(name, named);
            if (pass == 0
                    ? !is_named
                    : is_named || !(str_equal(name, replied) || may_be_for(arena, peek, mail))) {
                continue;
            }

            int weight = weigh_game(sweep, listing, evidence);
            weight += weight > 0 && is_named ? WEIGHT_NAMED : 0;
            best = weight > best_weight ? listing : best;
            best_weight = max_int(weight, best_weight);
        }
    }
    return best;
}
