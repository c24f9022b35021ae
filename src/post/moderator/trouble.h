// The host's own letters, the mail that is kept for the moderator, and the mail that bounces.
#pragma once

#include "../hosted_game.h"
#include "../sweep.h"
#include "mail/incoming.h"
#include "mail/letter.h"
#include "mail/refusal.h"

// The name in the root's outbox of the one notice of kept mail.
#define KEPT_NOTICE "kept"

// What a letter may be about, in its kind. The one is followed by a sweep_game_mark, and the other
// by a credential, "-" and the player's id.
#define ABOUT_GAME "game-"
#define ABOUT_PLAYER "player-"

// The secret that proves a reply to the host's own letters. NULL if it cannot be had.
const char *host_key(Arena *arena, const char *home, bool may_make);
// Stands for a game's folder, even if its game file cannot be read.
const char *sweep_game_mark(Arena *arena, const char *folder);
// Fills a letter that has its `to` from a template in mail/, which the root's templates/ may
// override. `kind` is as for letter_to_moderator.
bool sweep_fill_letter(const Sweep *sweep, Arena *arena, const char *kind, const Value *data,
                       Letter *letter, Diagnostics *diags);
// The same, for a moderator to reply to.
bool sweep_write_letter(const Sweep *sweep, Arena *arena, const char *kind, const char *occasion,
                        const Value *data, Letter *letter, Diagnostics *diags);
// Sets a list of lines at the width of a letter. `text` may be NULL.
void letter_set_lines(Value *data, const char *key, const char *text);

// The Maildir, post/kept, of messages that are set aside for him.
const char *kept_mail_folder(Arena *arena, const char *home);
bool kept_mail_has(Arena *arena, const char *home, Bytes message);
// Adds the reason as a header. Mail that needs no reading is filed as read.
Status kept_mail_add(Arena *arena, const char *home, Bytes message, const char *reason, bool unread,
                     Diagnostics *diags);
// The same, and tells him of a person's at once, but only once a day while earlier ones lie unread.
// `game` may be NULL.
Status kept_mail_add_and_tell(const Sweep *sweep, Arena *arena, const Listing *game, Bytes bytes,
                              const Incoming *mail, const char *reason, Diagnostics *diags);
bool kept_notice_is_due(const Sweep *sweep, Arena *arena);
// How many a folder holds, hidden ones aside.
int files_waiting(Arena *arena, const char *folder);

// A player's letter came back. The moderator is told once a turn, and if it was refused for its
// content, the last report goes again as text. `problem` may be NULL.
void trouble_bounced(HostedGame *hosted, const Player *player, const char *problem);
// The sendmail command refused a letter. REFUSAL_NONE means that it then took the text alone.
void trouble_refused(const Sweep *sweep, Arena *arena, const char *folder, const Letter *letter,
                     Refusal refusal, const char *problem, Diagnostics *diags);
