// One game, open for hosting business. It stays locked until its arena is freed.
//
// After the first failure, everything that would write does nothing. So a job is a plain list of
// steps, ordered so that doing it again after a crash is safe, with one look at `status` to end.
#pragma once

#include "host/decisions.h"
#include "host/schedule.h"
#include "host/session.h"
#include "ledger.h"

typedef struct {
    Arena *arena;
    Diagnostics *diags;
    const char *folder;
    int64_t now;
    Game *game;
    Referee *referee;
    Scribe scribe;
    Ledger *ledger;
    Status status;
    Session session;
    LetterFiles *decision_mail; // while a decision is being made, its letters wait here
    Run decided;                // and what its record is to say
} HostedGame;

// Never NULL, but of no use unless `status` is "done". It refuses a game that has been rolled back,
// and settles one that has been edited.
HostedGame *hosted_open(Arena *arena, const char *folder, int64_t now, Diagnostics *diags);

// One that was never opened.
HostedGame *hosted_failure(Arena *arena, Status status);
// Made with `new --draft`, and not yet started.
bool hosted_is_draft(const HostedGame *hosted);
// Whether a tick is to start it, or the game that follows it. A pause puts that off.
bool hosted_awaits_start(const HostedGame *hosted);

// Notes how a step ended, and returns whether all is still well.
bool hosted_note(HostedGame *hosted, Status status);
// Does file_put, and notes how that ended.
bool hosted_put(HostedGame *hosted, const char *path, Bytes bytes);
void hosted_save_ledger(HostedGame *hosted);
// Valid until the next call. `id` is a player's, or the address of one who has left.
Account *hosted_account(const HostedGame *hosted, const char *id);
// Between these two, change the game's hosting and queue the letters that tell of it. The second
// puts all that on record, or none of it. `decision` is as for host_decide. A change that
// nobody is told of needs only the second.
void hosted_begin_decision(HostedGame *hosted);
void hosted_decide(HostedGame *hosted, const char *decision);
// The rest of a decision that has begun: ends a pause.
void hosted_resume(HostedGame *hosted);

typedef struct {
    Source file; // named by its path; empty if he has none that counts for this turn
    bool command_a_figure;
} PlayerOrders;

PlayerOrders hosted_orders(HostedGame *hosted, const Player *player);
bool hosted_has_orders(HostedGame *hosted, const Player *player);
// Replaces his order file, and commits it if the game is kept in git.
void hosted_save_orders(HostedGame *hosted, const Player *player, const Source *file);

// When this turn opened, by the game's clock; 0 if that is not known.
int64_t hosted_opened_at(const HostedGame *hosted);
