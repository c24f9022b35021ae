#define _GNU_SOURCE // NOLINT
#include "mailroom.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/index.h"
#include "base/limits.h"
#include "host/config.h"

enum {
    STAMP_DIGITS = 10
};

static const char *spool_folder(Arena *arena, const char *home)
{
    return path_join(arena, home, POST_FOLDER "/spool");
}

static const char *known_file(Arena *arena, const char *home)
{
    return path_join(arena, home, POST_FOLDER "/maildir.txt");
}

Status mailroom_spool(Arena *arena, const char *home, Bytes message, const char **path,
                      Diagnostics *diags)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    *path = str_format(arena, "%s/%lld.%09ld.%ld", spool_folder(arena, home), (long long)now.tv_sec,
                       now.tv_nsec, (long)getpid());
    return file_put(*path, message, diags);
}

// The name of a file in a Maildir or the spool starts with the time at which it was written.
static int64_t time_in_name(const char *path)
{
    const char *name = strrchr(path, '/') + 1;

    return strspn(name, "0123456789") == STAMP_DIGITS ? strtoll(name, NULL, 10) : 0;
}

// A fetch may write a day's mail within a moment, in any order, and a copy does so again.
static void add_arrival(Arena *arena, Mailroom *room, MaildirEntry entry)
{
    Arrival arrival = {entry, .stored = time_in_name(entry.path)};
    Arena *scratch = arena_new();
    Bytes bytes = {0};

    if (message_read_file(scratch, entry.path, &bytes, diag_ignored(scratch)) == STATUS_DONE) {
        const Incoming *mail = incoming_read_headers(scratch, bytes);
        arrival.ranks[0] = mail->received ? mail->received : mail->dated;
        arrival.headers = (Incoming){.author = mail->author, .from = str_copy(arena, mail->from)};
        for (int i = 0; i < mail->parents.count; i++) {
            VEC_PUSH(arena, arrival.headers.parents, str_copy(arena, mail->parents.items[i]));
        }
    }
    arena_free(scratch);

    arrival.ranks[1] = arrival.stored ? arrival.stored * NANOSECONDS : file_written_at(entry.path);
    arrival.ranks[0] = arrival.ranks[0] ? arrival.ranks[0] : arrival.ranks[1] / NANOSECONDS;
    VEC_PUSH(arena, room->arrivals, arrival);
}

static Status gather_maildir(Arena *arena, const char *maildir, Mailroom *room, Diagnostics *diags)
{
    Bytes list = bytes_of("");
    MaildirEntries entries = {0};
    Status status = maildir_list(arena, maildir, &entries, diags);
    if (status == STATUS_DONE && file_exists(known_file(arena, room->home))) {
        status = file_read(arena, known_file(arena, room->home), LIMIT_GAME_FILE, &list, diags);
    }
    if (status != STATUS_DONE) {
        return status;
    }

    Index known = {0};
    TextList keys = str_split(arena, list.data, '\n');
    FOR_EACH (const char *const, key, keys) {
        index_add(arena, &known, *key, 1);
    }

    FOR_EACH (const MaildirEntry, entry, entries) {
        if (!entry->is_new && index_find(&known, entry->key) > 0) {
            VEC_PUSH(arena, room->known, entry->key);
        } else if (!folder_exists(entry->path)) {
            add_arrival(arena, room, *entry);
        }
    }
    return STATUS_DONE;
}

static int compare_arrivals(const void *left, const void *right)
{
    const Arrival *a = left;
    const Arrival *b = right;

    for (int i = 0; i < COUNT_OF(a->ranks); i++) {
        if (a->ranks[i] != b->ranks[i]) {
            return a->ranks[i] < b->ranks[i] ? -1 : 1;
        }
    }
    return strverscmp(strrchr(a->entry.path, '/'), strrchr(b->entry.path, '/'));
}

Status mailroom_gather(Arena *arena, const char *home, const char *maildir, Mailroom *room,
                       Diagnostics *diags)
{
    *room = (Mailroom){.home = home};

    TextList names = {0};
    Status status = folder_list(arena, spool_folder(arena, home), &names, diags);
    FOR_EACH (const char *const, name, names) {
        if (**name != '.') {
            add_arrival(arena, room,
                        (MaildirEntry){path_join(arena, spool_folder(arena, home), *name)});
        }
    }

    if (status == STATUS_DONE && maildir) {
        status = gather_maildir(arena, maildir, room, diags);
    }
    if (room->arrivals.count > 1) {
        qsort(room->arrivals.items, (size_t)room->arrivals.count, sizeof(Arrival),
              compare_arrivals);
    }
    return status;
}

Status mailroom_finish(Arena *arena, const Mailroom *room, Diagnostics *diags)
{
    TextList known = room->known;
    Status status = STATUS_DONE;

    VEC_DETACH(arena, known);
    FOR_EACH (const Arrival, arrival, room->arrivals) {
        if (arrival->done && arrival->entry.key) {
            maildir_mark_seen(arena, &arrival->entry);
            VEC_PUSH(arena, known, arrival->entry.key);
        } else if (arrival->done && status == STATUS_DONE) {
            status = path_remove(arrival->entry.path, diags);
        }
    }

    if (status != STATUS_DONE || known.count == room->known.count) {
        return status;
    }
    return file_replace(known_file(arena, room->home),
                        bytes_of(str_join(arena, &known, "\n", "\n")), FILE_SECRET, diags);
}
