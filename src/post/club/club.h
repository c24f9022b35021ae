// The club: strangers who sign themselves up, standbys, campaigns that go on, and the site.
#pragma once

#include "../inbound/claim.h"
#include "guest.h"
#include "post/desk.h"

// Deals with whatever a mail asks of the club. `game` is the one that the mail seems to be for, or
// NULL; on failure it is the one that must wait. Unless `is_answered`, the mail has more in it.
Status club_take_mail(Sweep *sweep, Arena *arena, const Evidence *evidence, Listing **game,
                      bool *is_answered, Diagnostics *diags);

// Starts the games that are full, offers vacant seats, and carries campaigns on.
void club_tend(Sweep *sweep);
// Brings the site up to date, if the host has one.
void club_keep_site(Sweep *sweep);

// The moderator's jobs. `scenarios` is a list with commas, or "none".
Status club_start_game(Desk *desk);
Status club_set_next(Desk *desk, const char *scenarios);

// Seats that strangers can have: those of an open game, and those that fall vacant.

typedef struct {
    Origin origin;
    const char *address;
    const char *game; // NULL for any
} Standby;

// In the order in which they confirmed. Change it under the intake lock.
typedef struct {
    Origin origin;
    VEC(Standby) list;
} Standbys;

Standbys *standbys_load(Arena *arena, const char *home);
Status standbys_add(Arena *arena, const char *home, const char *address, const char *game,
                    Diagnostics *diags);
// Those of his entries that are good for `game`, or with NULL all.
Status standbys_remove(Arena *arena, const char *home, const char *address, const char *game,
                       Diagnostics *diags);

// Whether it takes standbys. An open game that has yet to start does too.
bool listing_is_open(Sweep *sweep, Listing *listing);
bool standbys_may_have(HostedGame *hosted, const Player *seat);
// Offers each vacant seat to the next standby, once the last has had his time.
void standbys_offer_seats(const Sweep *sweep, const Standbys *standbys, HostedGame *hosted);

// The empty seat that he can have. Otherwise NULL, and `refusal` is a flag for mail/club.txt.
Player *lobby_find_seat(const Session *session, const char *address, const char *wanted,
                        const char **refusal);
// What anybody may know of a game: game, title, schedule, and its empty `seats`.
Value *lobby_describe(Arena *arena, const Game *game, bool is_recruiting);
// Within a decision, which it ends.
void lobby_seat(HostedGame *hosted, Player *seat, const Guest *guest);
// Tells the moderator of a game that has just been opened, or starts one that is full.
void lobby_tend(HostedGame *hosted);

// Folds a finished game. Returns the folder of the next, if it has started one.
const char *sequel_tend(const Sweep *sweep, HostedGame *hosted);
