// Letters about one game, from the templates in mail/. A template's first line is the subject.
#pragma once

#include "host/schedule.h"
#include "host/secrets.h"
#include "host/session.h"
#include "mail/letter.h"

// Stands for the moderator of a game that names none. When such a letter is due to go, it goes to
// the one in host.yaml, or else it is printed.
#define HOST_MODERATOR "moderator@sixgun.invalid"

// Heads each letter to him, so that a quotation of it is known even if it has no marks.
#define REPLY_LINE "(Type any reply above this line.)"

// A number in a mail or an id: -1 unless the word is all digits, and fits.
int word_number(const char *word);

// NULL if the game has no mail_key.
const char *player_password(Arena *arena, const Game *game, const Player *player);

// A letter for a commit to put into the game's outbox/.
typedef struct {
    const char *name;
    Bytes bytes;
} LetterFile;

typedef VEC(LetterFile) LetterFiles;

// Whoever writes letters for a game.
typedef struct {
    Arena *arena;
    Templates *templates;
    const Game *game;
    Diagnostics *diags;
    int undos; // the serial of the last, to which a letter to the moderator is bound
} Scribe;

Scribe session_scribe(const Session *session);

// What a queued letter's note says: who it is for, so that it can follow him to a new address,
// and which archived report it carries.
typedef struct {
    const char *player; // NULL unless it is for one
    int turn;
    const char *digest;   // of the JSON report; NULL unless it carries one
    const char *password; // that the report must show
} QueueNote;

QueueNote queue_note_read(Arena *arena, const Letter *letter);
const char *report_digest(Arena *arena, Bytes json);

Credentials player_credentials(const Game *game, const Player *player);
const char *player_name(const Player *player);
bool player_gets_mail(const Game *game, const Player *player);
// Those that his orders may come from; and those with all that the seat has had before.
TextList player_addresses(Arena *arena, const Player *player);
TextList seat_addresses(Arena *arena, const Player *player);
// Whether that address is of somebody who was replaced in this seat.
bool player_has_left(const Player *player, const char *address);
// Whether the address is, or has been, that of a seat.
bool address_has_seat(Arena *arena, const Game *game, const char *address);
// `text` without any player's password.
const char *hide_passwords(Arena *arena, const Game *game, const char *text);

// Wrapped for a mail, with each line after the first indented.
const char *wrap_for_mail(Arena *arena, const char *text, int indent);

// What every template may use: game, title, turn, deadline, paused, paused_until, over, moderator
// and name. `player` may be NULL.
Value *letter_data(const Scribe *scribe, const Player *player);

// How a seat stands: name, player, away, away_date, resigned and vacant.
Value *letter_seat_data(Arena *arena, const Game *game, const Player *player);

// Sets each of the flags, and only `raised` to true. That may be NULL.
void letter_set_flags(Value *data, const char *const *flags, const char *raised);

// Fills in the subject and the text from "mail/KIND.txt". These return false if that fails.
bool letter_fill(const Scribe *scribe, const char *kind, const Value *data, Letter *letter);
// `occasion` is any text that tells this letter from his others of the kind in this turn.
bool letter_to_player(const Scribe *scribe, const Player *player, const char *kind,
                      const char *occasion, const Value *data, Letter *letter);
// Here `kind` may go on with "+" and what the letter is about, which a reply gives back.
bool letter_to_moderator(const Scribe *scribe, const char *kind, const char *occasion,
                         const Value *data, Letter *letter);
// Only a reply from `address` can use the proof in these. `key` is a game's or the host's.
Credentials moderator_credentials(Arena *arena, const char *key, const char *game,
                                  const char *address, int undos);
// Makes a filled letter one that he can answer with commands.
void letter_invite_reply(Arena *arena, const Credentials *credentials, int turn, const char *kind,
                         const char *occasion, Letter *letter);
// The archived report for `turn`.
bool letter_with_report(const Scribe *scribe, const Player *player, int turn, const Report *report,
                        const char *occasion, Letter *letter);

// A file name for the outbox, without its suffix. Letters go out by turn, and then by `serial`.
const char *letter_name(Arena *arena, int turn, int serial, const Letter *letter);
// Under that name, for a commit to put into the outbox.
LetterFile letter_file(Arena *arena, int turn, int serial, const Letter *letter);
// Where a queued letter is to go, by the seats as they now are. NULL if it was for somebody who has
// lost his seat, and must not go at all.
const char *letter_addressee(Arena *arena, const Game *game, const Letter *letter);
