// One run over a host's games.
#pragma once

#include "host/config.h"
#include "mail/outbox.h"
#include "peek.h"
#include "world/game.h"

typedef struct {
    const char *folder;
    bool in_scope; // false for the other games of the host, when a run names just one
    bool peeked;
    Peek peek;
    bool has_twin; // another folder holds the same game
    bool held;     // mail for it could not be dealt with, so its later mail and its turn must wait
    bool is_rolled_back;
} Listing;

typedef struct {
    Arena *arena;
    Diagnostics *diags;
    const char *home;
    HostConfig config;
    int64_t now;
    VEC(Listing) games;
    bool is_urgent; // the moderator is told of the games' trouble without the usual hour's wait
    Status status;  // the first failure
} Sweep;

// Returns whether the run can go on.
bool sweep_open(Sweep *sweep, const char *root, bool needs_config);
// Its second half, for a sweep that has its `home`.
bool sweep_list_games(Sweep *sweep, const char *root);
// Holds each game that two folders have, and reports those that are in scope.
void sweep_find_twins(Sweep *sweep);
// Notes how a step ended, and returns whether it was done.
bool sweep_note(Sweep *sweep, Status status);
// Copies out what a step has `found` in an arena of its own, but what is about a line only if the
// step failed. `home` stands for a missing place. Returns `status`.
Status step_report(Diagnostics *diags, const char *home, Status status, const Diagnostics *found);
// Both of those.
bool sweep_note_step(Sweep *sweep, Status status, const Diagnostics *found);
const Peek *sweep_peek(Sweep *sweep, Listing *listing);
// The game by whose seats its letters are addressed. NULL if they must wait, for a cause that has
// been reported.
const Game *sweep_game_to_send(Sweep *sweep, Arena *arena, Listing *listing);
// For letters that belong to no game.
const char *sweep_outbox(const Sweep *sweep);

// Bad input if the game is in a newer format, whose letters are left for a newer program.
Status outbox_check_format(const char *folder, Diagnostics *diags);

// Takes the kernel's lock on post/NAME.lock until `arena` is freed.
// "Try later", with no diagnostic, if it is still held after so many seconds.
Status post_lock(Arena *arena, const char *folder, const char *name, int seconds,
                 Diagnostics *diags);

// Dealing with all the mail that has come.
// `maildir` may be NULL. Returns whether every source could be read. A game with mail that had to
// be left for later is marked as held.
bool sweep_take_mail(Sweep *sweep, const char *maildir);

// What the passing of time does to a game: reminders, early turns, deadlines and postponements.
// With `mail_is_in` false, only mends and checks the game: no turn may run while mail is missing.
void sweep_run_clock(Sweep *sweep, Listing *listing, bool mail_is_in);

// Running the host's mail commands: the fetch, and sendmail for what waits in the outboxes.

typedef enum {
    SEND_WHAT_IS_DUE, // a letter that a server has refused waits longer each time
    SEND_EVERYTHING,
} Sending;

// Returns whether it worked, or there is none.
bool host_fetch(Sweep *sweep);
// Adds the sender and the date, and hands it to the host's sendmail command.
Refusal sweep_deliver(const Sweep *sweep, Arena *arena, Letter *letter, const char **problem);
// Returns false if it gave up, since no more mail would go.
bool sweep_send_all(Sweep *sweep, Sending sending);
