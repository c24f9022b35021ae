// post/kept: the mail that no game could use, and telling the moderator of it.
#include "trouble.h"

#include "../records.h"
#include "base/limits.h"
#include "base/text.h"
#include "host/config.h"
#include "host/secrets.h"

enum {
    NAME_DIGITS = 24,
    OCCASION_DIGITS = 16,
    OVERSIZE_KEPT = 256 * 1024,
};

const char *kept_mail_folder(Arena *arena, const char *home)
{
    return path_join(arena, home, POST_FOLDER "/kept");
}

static const char *message_path(Arena *arena, const char *home, Bytes message, bool unread)
{
    return str_format(arena, unread ? "%s/new/%s" : "%s/cur/%s:2,S", kept_mail_folder(arena, home),
                      secret_digest(arena, message, NAME_DIGITS));
}

bool kept_mail_has(Arena *arena, const char *home, Bytes message)
{
    return file_exists(message_path(arena, home, message, true)) ||
           file_exists(message_path(arena, home, message, false));
}

Status kept_mail_add(Arena *arena, const char *home, Bytes message, const char *reason, bool unread,
                     Diagnostics *diags)
{
    const char *const *parts = WORDS("new", "cur", "tmp");
    for (int i = 0; parts[i]; i++) {
        Status status = folder_make(path_join(arena, kept_mail_folder(arena, home), parts[i]),
                                    FILE_SECRET, diags);
        if (status != STATUS_DONE) {
            return status;
        }
    }

    // An mbox "From " line is no header, and would end the headers here.
    size_t start = str_starts(message.data, "From ") ? strcspn(message.data, "\n") : 0;
    start += start > 0 && message.data[start] == '\n';

    Buffer out = {.arena = arena};
    size_t size = message.size - start;
    buffer_format(&out, "X-Sixgun-Kept: %s\n", text_one_line(arena, reason));
    buffer_add_bytes(&out, message.data + start,
                     message.size > LIMIT_MAIL && size > OVERSIZE_KEPT ? OVERSIZE_KEPT : size);
    return file_replace(message_path(arena, home, message, unread), buffer_bytes(&out), FILE_SECRET,
                        diags);
}

int files_waiting(Arena *arena, const char *folder)
{
    TextList names = folder_or_empty(arena, folder);
    int count = 0;

    FOR_EACH (const char *const, name, names) {
        count += **name != '.';
    }
    return count;
}

// It replaces any notice that still waits.
static Status queue_kept_notice(const Sweep *sweep, Arena *arena, const Listing *game, Bytes bytes,
                                const char *from, const char *reason, Diagnostics *diags)
{
    int others =
        files_waiting(arena, path_join(arena, kept_mail_folder(arena, sweep->home), "new"));
    Value *data = value_map(arena);
    value_set_text(data, "from", from);
    value_set_text(data, "reason", reason);
    value_set_text(data, "folder", config_anchor(arena, ".", kept_mail_folder(arena, sweep->home)));
    value_set_number(data, "unread", others > 0 ? others + 1 : 0);
    value_set_text(data, "game", game ? game->peek.name : NULL);

    const char *kind =
        game ? str_format(arena, "kept+" ABOUT_GAME "%s", sweep_game_mark(arena, game->folder))
             : "kept";
    Letter letter = {.to = sweep->config.moderator};
    if (!sweep_write_letter(sweep, arena, kind, secret_digest(arena, bytes, OCCASION_DIGITS), data,
                            &letter, diags)) {
        return STATUS_BAD_INPUT;
    }
    if (others == 0) {
        stamp_write(arena, sweep->home, STAMP_KEPT, 0);
    }
    return outbox_put(arena, sweep_outbox(sweep), KEPT_NOTICE, &letter, diags);
}

bool kept_notice_is_due(const Sweep *sweep, Arena *arena)
{
    int64_t told = stamp_read(arena, sweep->home, STAMP_KEPT);

    return sweep->now - told >= DAY || sweep->now < told;
}

Status kept_mail_add_and_tell(const Sweep *sweep, Arena *arena, const Listing *game, Bytes bytes,
                              const Incoming *mail, const char *reason, Diagnostics *diags)
{
    if (kept_mail_has(arena, sweep->home, bytes)) {
        return STATUS_DONE;
    }

    bool needs_reading = mail->author == AUTHOR_PERSON || mail->author == AUTHOR_BOUNCE;
    Status status = mail->author == AUTHOR_PERSON && sweep->config.moderator
                        ? queue_kept_notice(sweep, arena, game, bytes, mail->from, reason, diags)
                        : STATUS_DONE;
    return status == STATUS_DONE
               ? kept_mail_add(arena, sweep->home, bytes, reason, needs_reading, diags)
               : status;
}
