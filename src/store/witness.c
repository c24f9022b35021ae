#include "store/witness.h"

#include <glib.h>
#include <sodium.h>
#include <unistd.h>

#include "base/limits.h"
#include "store/folder.h"

#define WITNESS_FOLDER POST_FOLDER "/witness"
#define BY_FILE "game"

// The words of its first line, which is a comment so that the whole is still a game file.
enum {
    WORD_GAME = 1,
    WORD_TURNS = 3,
    WORD_UNDOS = 5,
    WORD_COUNT,
    IDENTITY_BYTES = 8,
};

const char *witness_identity(Arena *arena, const char *name, const char *mail_key)
{
    unsigned char digest[crypto_hash_sha256_BYTES];
    char digits[2 * IDENTITY_BYTES + 1];
    if (!name || !mail_key) {
        return NULL;
    }

    const char *text = str_format(arena, "%s\n%s", name, mail_key);
    crypto_hash_sha256(digest, (const unsigned char *)text, strlen(text));
    return str_copy(arena, sodium_bin2hex(digits, sizeof digits, digest, IDENTITY_BYTES));
}

static const char *witness_path(Arena *arena, const char *folder, const char *game)
{
    const char *home = game ? folder_host(arena, folder) : folder;

    // A game's owner need not be the host's.
    home = home == folder || access(home, W_OK) == 0 ? home : folder;
    return str_format(arena, "%s/" WITNESS_FOLDER "/%s.yaml", home, game ? game : BY_FILE);
}

Bytes witness_save(Arena *arena, const Witness *witness)
{
    Buffer out = {.arena = arena};

    buffer_format(&out, "# %s turns %d undos %d\n", witness->game ? witness->game : BY_FILE,
                  max_int(witness->turns, 0), witness->undos);
    buffer_add_bytes(&out, witness->file.data, witness->file.size);
    return buffer_bytes(&out);
}

static Witness parse(Arena *arena, Bytes saved)
{
    size_t length = strcspn(saved.data, "\n");
    TextList words = str_split(arena, str_slice(arena, saved.data, length), ' ');
    guint64 turns = 0;
    guint64 undos = 0;

    if (length == saved.size || words.count != WORD_COUNT ||
        !g_ascii_string_to_unsigned(words.items[WORD_TURNS], 10, 0, G_MAXINT - 1, &turns, NULL) ||
        !g_ascii_string_to_unsigned(words.items[WORD_UNDOS], 10, 0, G_MAXINT - 1, &undos, NULL)) {
        return (Witness){0};
    }

    const char *game = words.items[WORD_GAME];
    return (Witness){str_equal(game, BY_FILE) ? NULL : game, (int)turns, (int)undos,
                     (Bytes){saved.data + length + 1, saved.size - length - 1}};
}

Status witness_put(Arena *arena, const char *folder, Bytes saved, Diagnostics *diags)
{
    const char *path = witness_path(arena, folder, parse(arena, saved).game);
    const char *ignore = path_join(arena, path_parent(arena, path), ".gitignore");
    Status status = file_exists(ignore) ? STATUS_DONE : file_put(ignore, bytes_of("*\n"), diags);

    return status == STATUS_DONE ? file_replace(path, saved, FILE_SECRET, diags) : status;
}

Status witness_read(Arena *arena, const char *folder, const char *game, Witness *witness,
                    Diagnostics *diags)
{
    const char *path = witness_path(arena, folder, game);
    Bytes saved = bytes_of("");
    Status status = file_exists(path)
                        ? file_read(arena, path, LIMIT_GAME_FILE + MEBIBYTE, &saved, diags)
                        : STATUS_DONE;

    *witness = status == STATUS_DONE ? parse(arena, saved) : (Witness){0};
    witness->path = path;
    return status;
}

Witness witness_glance(Arena *arena, const char *home, const char *game)
{
    const char *path = game ? str_format(arena, "%s/" WITNESS_FOLDER "/%s.yaml", home, game) : NULL;
    return path ? parse(arena, file_or_empty(arena, path, LIMIT_GAME_FILE + MEBIBYTE))
                : (Witness){0};
}

const char *witness_orders_path(Arena *arena, const char *folder, const char *game,
                                const char *player)
{
    return str_format(arena, "%s/%s.%s.txt", path_parent(arena, witness_path(arena, folder, game)),
                      game, player);
}
