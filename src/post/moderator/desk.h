// What the desk's jobs share.
#pragma once

#include "../hosted_game.h"
#include "../sweep.h"
#include "post/desk.h"

HostedGame *desk_open(Desk *desk);
// The same, for a job that changes where a seat's mail goes.
HostedGame *desk_open_for_seats(Desk *desk);
// Within a decision. `name` may be NULL.
void desk_hand_over(HostedGame *hosted, Player *player, const char *address, const char *name);
// NULL, with the hosted game failed, if there is no such player.
Player *desk_player(const Desk *desk, HostedGame *hosted, const char *id);
// Reports an error against the folder, and returns "bad input".
Status desk_refuse(const Desk *desk, const char *format, ...) PRINTF_LIKE(2, 3);
// Begins a decision, and returns whether there is one to make: not if the hosted game has failed,
// has only just finished this one after a crash, or has obeyed this mail before.
bool desk_begin(Desk *desk, HostedGame *hosted, const char *decision);
// Tells the moderator this news if all went well.
Status desk_close(Desk *desk, HostedGame *hosted, const char *format, ...) PRINTF_LIKE(3, 4);

// A job for one game, with its one argument.
typedef Status DeskJob(Desk *desk, const char *text);

Status desk_pause_game(Desk *desk, const char *until);
Status desk_resume_game(Desk *desk, const char *unused);
Status desk_broadcast_game(Desk *desk, const char *text);
// The game's own, or the host's.
bool desk_is_moderator(const Sweep *sweep, const Listing *listing, const char *address);
// Does it for each running game, or each of `moderator`'s, and carries on past one that fails.
Status desk_each_game(Desk *desk, Sweep *sweep, const char *moderator, DeskJob *job,
                      const char *text);
// Gives the games an address that has been changed in host.yaml, and remembers that file.
void desk_follow_host(Sweep *sweep);

// Where this user's PATH has the command's program, if a tick would not look there. Otherwise NULL.
const char *program_beyond_cron(Arena *arena, const TextList *command);
// As it would be typed to a shell.
const char *command_text(Arena *arena, const TextList *command);

// What only a reply can ask for, in desk_turn.c.

// Where a game stood when a letter was written. It is zeroed for a letter that is about no game.
typedef struct {
    int turn;
    int undos;
} Moment;

// These two refuse a game that has moved on.
Status desk_turn(Desk *desk, Moment moment);
Status desk_undo(Desk *desk, Moment moment, const char *reason, bool redeal);
Status desk_status(Desk *desk, const char *unused);
// The report with no fog, unless `reader` has a seat in a running game. As for desk_resend.
Status desk_full_report(Desk *desk, const char *reader, int turn);
// Writes to one player. Unless `credential` is negative, the seat must not have changed hands.
Status desk_say(Desk *desk, const char *id, int credential, const char *text);
const char *desk_deadline_news(const Desk *desk, const Game *game);
