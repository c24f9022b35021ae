// Whose mail it is. Nothing that a mail says is used but to compare it with a game's own data.
#pragma once

#include "../hosted_game.h"
#include "../sweep.h"
#include "keywords.h"
#include "mail/incoming.h"

// A received message with what has been worked out from it.
typedef struct {
    Bytes bytes;
    const Incoming *mail;
    Heading heading; // of the lines that are not marked as quoted
    const char *fresh_letters;
    const char *quoted_letters;
    const char *fingerprint; // the same for a second delivery
    int64_t stored;          // as for an Arrival
} Evidence;

Evidence evidence_of(Arena *arena, Bytes bytes, int64_t stored);
// Whether the mail is known to have reached the mailbox before that time.
bool evidence_predates(const HostedGame *hosted, const Evidence *evidence, int64_t time);
// Whether the folder is a clone, and the mail was dealt with elsewhere in an earlier turn.
bool evidence_predates_restoration(const HostedGame *hosted, const Evidence *evidence);

// In rising order of what it says of his intent.
typedef enum {
    PROOF_NONE,
    PROOF_QUOTED_PASSWORD,
    PROOF_REPLY,
    PROOF_PASSWORD,
} Proof;

typedef struct {
    const Player *player; // NULL if nothing points to one
    bool from_his_address;
    bool has_left; // the sender once had this seat, and was replaced
    Proof proof;
    int reply_turn; // that the letter he replies to was for, or NO_TURN
} Claim;

Claim claim_in_game(Arena *arena, const Game *game, const Evidence *evidence);
bool claim_is_accepted(const Claim *claim);
// If it seems to be a bounce, the player whose letter it returns; else NULL.
const Player *claim_bounce(Arena *arena, const Game *game, const Incoming *mail,
                           const Claim *claim);

// The game that the mail fits best; failing an accepted fit, a broken one that it may be for.
// NULL if there is none.
Listing *claim_find_game(Sweep *sweep, const Evidence *evidence);
