// Passwords and unguessable Message-IDs. Both come from the game's mail_key and the player's key
// number, so raising that number voids both.
#pragma once

#include "base/str.h"

typedef struct {
    const char *mail_key;
    const char *game;
    const char *player;
    int key;
} Credentials;

// What the reports show of the deal key that comes from a game's seed.
const char *seed_seal(Arena *arena, const char *seed);
const char *secret_password(Arena *arena, const Credentials *credentials);

// Only the ASCII letters of `text`, in lower case: the form in which passwords are looked for,
// so that no typing habit or line break hides one.
const char *secret_letters(Arena *arena, const char *text);
// `text` with each occurrence of the password, however spaced, replaced by `mask`.
const char *secret_hide(Arena *arena, const char *text, const char *password, const char *mask);

typedef struct {
    const char *game;
    const char *player;
    int turn;         // the turn that a reply gives orders for
    const char *kind; // such as "report"
    const char *mark; // tells this letter from others of its kind
    const char *text; // the whole id
} LetterId;

const char *letter_id_make(Arena *arena, const Credentials *credentials, int turn, const char *kind,
                           const char *mark);
// Zeroed unless the text, which may be NULL, has the form of one of our ids. Nothing in it can be
// trusted yet.
LetterId letter_id_read(Arena *arena, const char *text);
// The first that has.
LetterId letter_id_among(Arena *arena, const TextList *texts);
bool letter_id_is_genuine(Arena *arena, const Credentials *credentials, const LetterId *id);
// What all of one player's mail in one game refers to. It proves nothing.
const char *letter_id_thread(Arena *arena, const char *game, const char *player);

enum {
    WHOLE_DIGEST = 64
};
// The first `digits` hexadecimal digits of a SHA-256.
const char *secret_digest(Arena *arena, Bytes bytes, size_t digits);

// A word for each value of a byte. Changing one changes the passwords of running games.
enum {
    PASSWORD_WORD_COUNT = 256
};

extern const char *const password_words[PASSWORD_WORD_COUNT];
