// What hosting remembers of a game between runs. It is kept out of game.yaml so that turns
// replay, and losing it costs no more than a second reminder. Change it under the game's lock.
#pragma once

#include "base/files.h"
#include "world/game.h"

typedef struct {
    Origin origin;
    const char *id;
    const char *period; // the turn and the day that the next two counts are for
    int answers;
    int refusals;
    int bounced_turn;       // the last in which the moderator was told of a bounce
    int advised_turn;       // the last in which he was given advice
    const char *advised_by; // the fingerprint of the mail that asked
    int passed_day;         // the day that the next list is for
    TextList passed;        // the fingerprints of his mails that the moderator was sent
    int idle_turn;          // the turn that the next count is for
    int idle_answers;       // mails answered that asked for nothing
    const char *last_mail;  // a digest of its words
    int repeats;            // how often they have come again
} Account;

typedef struct {
    Origin origin;
    int serial;        // puts letters in order
    int answered_undo; // the last undo after which a player has mailed orders
    const char *round; // the turn and the deadline that the next three are for
    bool reminded;
    const char *ready;        // since when everybody's orders have been in
    const char *orders_stamp; // of the order files, when they were last looked at
    const char *restored;     // in a clone: mail from before this time was dealt with elsewhere
    VEC(Account) accounts;
} Ledger;

// Never fails: a missing or damaged ledger is an empty one.
Ledger *ledger_load(Arena *arena, const char *folder);
Status ledger_save(Arena *arena, const char *folder, const Ledger *ledger, Diagnostics *diags);
// Forgets what held only for another turn or deadline.
void ledger_enter_round(Arena *arena, Ledger *ledger, int turn, int64_t deadline);
