#include "mail/maildir.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/limits.h"

// Only the flags after the colon may change. Two unique names can differ anywhere before it.
static const char *stable_key(Arena *arena, const char *name)
{
    return str_slice(arena, name, strcspn(name, ":\n"));
}

Status maildir_list(Arena *arena, const char *maildir, MaildirEntries *entries, Diagnostics *diags)
{
    const char *folders[] = {path_join(arena, maildir, "new"), path_join(arena, maildir, "cur")};
    if (!folder_exists(folders[0]) && !folder_exists(folders[1])) {
        diag_error(diags, mark_file(arena, maildir),
                   "this is not a Maildir; name the folder that holds new, cur and tmp");
        return STATUS_BAD_INPUT;
    }

    // In this order, a message that is moved meanwhile is listed twice rather than missed.
    for (int i = 0; i < COUNT_OF(folders); i++) {
        TextList names = {0};
        Status status = folder_list(arena, folders[i], &names, diags);
        if (status != STATUS_DONE) {
            return status;
        }

        FOR_EACH (const char *const, name, names) {
            if (**name != '.') {
                VEC_PUSH(arena, *entries,
                         (MaildirEntry){path_join(arena, folders[i], *name),
                                        stable_key(arena, *name), i == 0});
            }
        }
    }
    return STATUS_DONE;
}

void maildir_mark_seen(Arena *arena, const MaildirEntry *entry)
{
    const char *folder = path_parent(arena, entry->path);
    if (!entry->is_new) {
        return;
    }

    const char *name = path_name(arena, entry->path);
    const char *seen = str_format(arena, "%s/cur/%.*s:2,S", path_parent(arena, folder),
                                  (int)strcspn(name, ":"), name);
    if (!file_exists(seen)) {
        (void)rename(entry->path, seen);
    }
}

static Status report_failure(Arena *arena, const char *name, Diagnostics *diags)
{
    const char *cause = strerror(errno);
    diag_error(diags, mark_file(arena, name), "cannot read this mail: %s; mend that and try again",
               cause);
    return STATUS_IO_FAILURE;
}

Status message_read(Arena *arena, int descriptor, const char *name, Bytes *bytes,
                    Diagnostics *diags)
{
    Buffer out = {.arena = arena};
    char block[16384];

    for (;;) {
        ssize_t size = read(descriptor, block, sizeof block);
        if (size == 0) {
            *bytes = buffer_bytes(&out);
            return STATUS_DONE;
        }
        if (size < 0 && errno != EINTR) {
            return report_failure(arena, name, diags);
        }

        size_t room = (size_t)LIMIT_MAIL + 1 - out.size;
        if (size > 0 && room > 0) {
            buffer_add_bytes(&out, block, (size_t)size < room ? (size_t)size : room);
        }
    }
}

Status message_read_file(Arena *arena, const char *path, Bytes *bytes, Diagnostics *diags)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return errno == ENOENT ? STATUS_TRY_LATER : report_failure(arena, path, diags);
    }

    Status status = message_read(arena, descriptor, path, bytes, diags);
    close(descriptor);
    return status;
}
