// Queueing letters from an open game. A player with no address gets none.
#pragma once

#include "../hosted_game.h"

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
