// The moderator's commands by mail.
#pragma once

#include "../inbound/claim.h"
#include "desk.h"

// Who has proved to be a moderator, by replying from his address to a letter that was sent there.
typedef struct {
    const char *address; // NULL if the mail proves nothing
    Listing *game;       // that the letter was about, or NULL
    Moment moment;       // zeroed if it was the host's letter, and not the game's
    const char *about;   // from its Message-ID, or ""
} Warrant;

Warrant reply_warrant(Sweep *sweep, Arena *arena, const Incoming *mail);
// Does what the mail asks, and answers it. It fails only if the mail must be read again.
Status reply_obey(Sweep *sweep, Arena *arena, const Warrant *warrant, const Evidence *evidence,
                  Diagnostics *diags);

// What he has typed.

typedef enum {
    DO_HELP,
    DO_STATUS,
    DO_RETRY,
    DO_PAUSE,
    DO_RESUME,
    DO_BROADCAST,
    DO_EXTEND, // from here on, only for one game
    DO_REPORT,
    DO_RESEND,
    DO_PASSWORD,
    DO_ADDRESS,
    DO_REPLACE,
    DO_RULING,
    DO_SAY,
    DO_START,
    DO_NEXT,
    DO_TURN,
    DO_UNDO,
} Deed;

typedef struct {
    const char *line; // as typed
    Deed deed;
    bool for_all;     // of his games
    TextList words;   // after the verb, and before any colon that a text follows
    const char *text; // with any lines that carry it on; or ""
} Instruction;

typedef struct {
    VEC(Instruction) list;
    const char *prose; // all else that he typed, or ""
} Instructions;

// Quoted text is left out, whether it is marked or not.
Instructions instructions_read(Arena *arena, const char *body);
// What anybody typed in reply to a letter that begins with REPLY_LINE, with a blank line for each
// that is quoted.
TextList instructions_typed_lines(Arena *arena, const char *body);
