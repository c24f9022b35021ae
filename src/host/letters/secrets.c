#include "host/secrets.h"

#include <glib.h>
#include <sodium.h>
#include <string.h>

#include "base/text.h"
#include "chance/chance.h"
#include "host/letters.h"

// Reserved by RFC 2606. An id is made before the host's address is known, and must never change.
#define ID_DOMAIN "@sixgun.invalid"

enum {
    PASSWORD_LENGTH = 4, // in words
    TOKEN_DIGITS = 24,
    ID_PIECES = 6,
};

typedef struct {
    unsigned char bytes[crypto_hash_sha256_BYTES];
} Digest;

static Digest sign(Arena *arena, const Credentials *credentials, const char *purpose)
{
    const char *message = str_format(arena, "%s\n%s\n%d\n%s", credentials->game,
                                     credentials->player, credentials->key, purpose);
    crypto_auth_hmacsha256_state state;
    Digest digest;

    crypto_auth_hmacsha256_init(&state, (const unsigned char *)credentials->mail_key,
                                strlen(credentials->mail_key));
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)message, strlen(message));
    crypto_auth_hmacsha256_final(&state, digest.bytes);
    return digest;
}

static const char *hexadecimal(Arena *arena, Digest digest, size_t digits)
{
    char text[2 * sizeof digest.bytes + 1];

    sodium_bin2hex(text, sizeof text, digest.bytes, sizeof digest.bytes);
    return str_slice(arena, text, digits);
}

const char *secret_digest(Arena *arena, Bytes bytes, size_t digits)
{
    Digest digest;

    crypto_hash_sha256(digest.bytes, (const unsigned char *)bytes.data, bytes.size);
    return hexadecimal(arena, digest, digits);
}

const char *seed_seal(Arena *arena, const char *seed)
{
    DealKey key = deal_key_from_seed(seed);
    return deal_seal(arena, &key);
}

const char *secret_password(Arena *arena, const Credentials *credentials)
{
    Digest digest = sign(arena, credentials, "password");
    TextList words = {0};

    for (int i = 0; i < PASSWORD_LENGTH; i++) {
        VEC_PUSH(arena, words, password_words[digest.bytes[i]]);
    }
    return str_join(arena, &words, "-", "-");
}

const char *secret_letters(Arena *arena, const char *text)
{
    char *letters = NEW_ARRAY(arena, char, strlen(text) + 1);

    for (char *next = letters; *text; text++) {
        if (g_ascii_isalpha(*text)) {
            *next++ = g_ascii_tolower(*text);
        }
    }
    return letters;
}

// Just past the letters if `text` starts with them, whatever stands between; otherwise NULL.
static const char *skip_letters(const char *text, const char *letters)
{
    if (g_ascii_tolower(*text) != *letters) {
        return NULL;
    }

    for (; *letters; text++) {
        if (g_ascii_tolower(*text) == *letters) {
            letters++;
        } else if (!*text || g_ascii_isalpha(*text)) {
            return NULL;
        }
    }
    return text;
}

const char *secret_hide(Arena *arena, const char *text, const char *password, const char *mask)
{
    const char *letters = secret_letters(arena, password);
    Buffer out = {.arena = arena};
    const char *copied = text;

    for (const char *next = text; *next;) {
        const char *end = skip_letters(next, letters);
        if (end) {
            buffer_add_bytes(&out, copied, (size_t)(next - copied));
            buffer_add(&out, mask);
            copied = end;
        }
        next = end ? end : next + 1;
    }

    if (copied == text) {
        return text;
    }
    buffer_add(&out, copied);
    return buffer_text(&out);
}

const char *letter_id_make(Arena *arena, const Credentials *credentials, int turn, const char *kind,
                           const char *mark)
{
    const char *names = str_format(arena, "%s.%s.%d.%s.%s", credentials->game, credentials->player,
                                   turn, kind, mark);
    const char *token = hexadecimal(arena, sign(arena, credentials, names), TOKEN_DIGITS);

    return str_format(arena, "%s.%s" ID_DOMAIN, names, token);
}

LetterId letter_id_read(Arena *arena, const char *text)
{
    if (!text || !str_ends(text, ID_DOMAIN)) {
        return (LetterId){0};
    }

    TextList split = str_split(arena, str_slice(arena, text, strcspn(text, "@")), '.');
    const char **pieces = split.items;
    if (split.count != ID_PIECES || !text_is_id(pieces[0]) || !text_is_id(pieces[1]) ||
        word_number(pieces[2]) < 0) {
        return (LetterId){0};
    }
    return (LetterId){pieces[0], pieces[1], word_number(pieces[2]), pieces[3], pieces[4], text};
}

LetterId letter_id_among(Arena *arena, const TextList *texts)
{
    LetterId id = {0};

    for (int i = 0; i < texts->count && !id.text; i++) {
        id = letter_id_read(arena, texts->items[i]);
    }
    return id;
}

bool letter_id_is_genuine(Arena *arena, const Credentials *credentials, const LetterId *id)
{
    if (!id->text) {
        return false;
    }

    const char *expected = letter_id_make(arena, credentials, id->turn, id->kind, id->mark);
    size_t length = strlen(expected);
    return strlen(id->text) == length && sodium_memcmp(expected, id->text, length) == 0;
}

const char *letter_id_thread(Arena *arena, const char *game, const char *player)
{
    return str_format(arena, "%s.%s" ID_DOMAIN, game, player);
}
