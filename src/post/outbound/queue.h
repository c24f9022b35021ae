// Queueing letters from an open game. A player with no address gets none.
#pragma once

#include "../hosted_game.h"
#include "orders/orders.h"

const char *game_outbox(Arena *arena, const char *folder);

// As letter_to_player, but a failure is the hosted game's.
bool hosted_write(HostedGame *hosted, const Player *player, const char *kind, const char *occasion,
                  const Value *data, Letter *letter);
void hosted_queue(HostedGame *hosted, const Letter *letter);
// Both of those.
void hosted_tell(HostedGame *hosted, const Player *player, const char *kind, const char *occasion,
                 const Value *data);
// Each player but `except`, who may be NULL, gets the map `extra` on top of the usual data.
void hosted_tell_all(HostedGame *hosted, const Player *except, const char *kind,
                     const char *occasion, const Value *extra);
void hosted_tell_moderator(HostedGame *hosted, const char *kind, const char *occasion,
                           const Value *data);
// Makes a letter a new one, so that no mailbox drops it as a duplicate.
const char *hosted_occasion(const HostedGame *hosted);
// Within a decision. `reason` is a flag for mail/moved.txt.
void hosted_tell_deadline(HostedGame *hosted, const char *reason, const Player *asker);
// Queues an archived report again, with his present password. False if there is no such report.
bool hosted_resend(HostedGame *hosted, const Player *player, int turn, const char *occasion);

// The data of mail/said.txt, with all in `orders` that is meant for the listener and was not said
// in `earlier`. NULL if there is nothing.
Value *relay_data(HostedGame *hosted, const Player *speaker, const Player *listener,
                  const Orders *orders, const Orders *earlier);

// The letters for a seat that is newly filled. All belong within a decision.

void seating_tell_password(HostedGame *hosted, const Player *player, bool welcome);
// His password, his briefing and the last report.
void seating_welcome(HostedGame *hosted, const Player *player);
// `replaced` is the name of the one whose seat it was, or NULL.
void seating_tell_others(HostedGame *hosted, const Player *player, const char *replaced);
// Briefs those whom an edit of the game file has given a seat, or an address.
void seating_welcome_newcomers(HostedGame *hosted);
// Makes his addresses former ones.
void seating_vacate(HostedGame *hosted, Player *player);
// Tells one who was replaced, or has resigned, that the seat is not his.
// A reply to it proves nothing.
void seating_tell_former(HostedGame *hosted, const Player *seat, const char *address,
                         const char *occasion);
