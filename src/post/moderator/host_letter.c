// Letters from the host itself, and not from one of its games.
#include "base/limits.h"
#include "base/text.h"
#include "trouble.h"

enum {
    MARK_DIGITS = 16,
    LETTER_WIDTH = 72,
};

const char *host_key(Arena *arena, const char *home, bool may_make)
{
    const char *path = path_join(arena, home, POST_FOLDER "/host.key");
    if (may_make && !file_exists(path)) {
        file_put(path, bytes_of(random_secret(arena)), diag_ignored(arena));
    }

    Bytes key = file_or_empty(arena, path, MEBIBYTE);
    return key.size > 0 ? key.data : NULL;
}

const char *sweep_game_mark(Arena *arena, const char *folder)
{
    const char *name = path_name(arena, config_anchor(arena, ".", folder));

    return secret_digest(arena, bytes_of(name), MARK_DIGITS);
}

// On a full disk there may be no key, and the letter must go all the same.
static void invite_reply(const Sweep *sweep, Arena *arena, const char *kind, const char *occasion,
                         Letter *letter)
{
    const char *key = host_key(arena, sweep->home, true);
    Credentials credentials =
        moderator_credentials(arena, key ? key : random_secret(arena), "host", letter->to, 0);

    letter_invite_reply(arena, &credentials, 0, kind, occasion, letter);
}

bool sweep_fill_letter(const Sweep *sweep, Arena *arena, const char *kind, const Value *data,
                       Letter *letter, Diagnostics *diags)
{
    Scribe scribe = {arena, NULL, NULL, diags};

    // The root's own templates may be the very trouble that is to be told.
    const char *folders[] = {path_join(arena, sweep->home, "templates"), NULL};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        scribe.templates = templates_load(arena, folders[i], rule_systems()[0], diags);
        if (scribe.templates && letter_fill(&scribe, kind, data, letter)) {
            return true;
        }
    }
    return false;
}

bool sweep_write_letter(const Sweep *sweep, Arena *arena, const char *kind, const char *occasion,
                        const Value *data, Letter *letter, Diagnostics *diags)
{
    if (!sweep_fill_letter(sweep, arena, kind, data, letter, diags)) {
        return false;
    }
    if (str_equal(kind, "test")) {
        letter->id =
            letter_id_thread(arena, kind, secret_digest(arena, bytes_of(occasion), MARK_DIGITS));
    } else {
        invite_reply(sweep, arena, kind, occasion, letter);
    }
    return true;
}

void letter_set_lines(Value *data, const char *key, const char *text)
{
    TextList lines = text ? text_wrap(data->arena, text, LETTER_WIDTH) : (TextList){0};
    value_set_texts(data, key, &lines);
}
