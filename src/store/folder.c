#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>

enum {
    MOST_DIGITS = 9
};

const char *folder_host(Arena *arena, const char *folder)
{
    const char *name = path_name(arena, folder);
    const char *parent =
        name[0] == '.' ? path_join(arena, folder, "..") : path_parent(arena, folder);
    bool is_served_by_parent = !file_exists(path_join(arena, folder, HOST_FILE)) &&
                               (file_exists(path_join(arena, folder, GAME_FILE)) ||
                                file_exists(turn_path(arena, folder, 0, AFTER_FILE))) &&
                               file_exists(path_join(arena, parent, HOST_FILE));

    return is_served_by_parent ? parent : folder;
}

static const char *record_path(Arena *arena, const char *folder, const char *shelf, int number,
                               const char *name)
{
    const char *record = path_join(arena, folder, str_format(arena, "%s/%04d", shelf, number));

    return name ? path_join(arena, record, name) : record;
}

const char *turn_path(Arena *arena, const char *folder, int turn, const char *name)
{
    return record_path(arena, folder, TURNS_FOLDER, turn, name);
}

const char *report_path(Arena *arena, const char *folder, int turn, const char *reader,
                        const char *ending)
{
    return turn_path(arena, folder, turn, str_format(arena, "reports/%s.%s", reader, ending));
}

Status report_readers(Arena *arena, const char *folder, int turn, TextList *readers,
                      Diagnostics *diags)
{
    TextList names = {0};
    Status status = folder_list(arena, turn_path(arena, folder, turn, "reports"), &names, diags);

    FOR_EACH (const char *const, name, names) {
        if (str_equal(strchr(*name, '.'), ".json")) {
            VEC_PUSH(arena, *readers, str_slice(arena, *name, strcspn(*name, ".")));
        }
    }
    return status;
}

const char *undo_path(Arena *arena, const char *folder, int serial, const char *name)
{
    return record_path(arena, folder, UNDONE_FOLDER, serial, name);
}

const char *decision_path(Arena *arena, const char *folder, int serial, const char *name)
{
    return record_path(arena, folder, DECISIONS_FOLDER, serial, name);
}

// -1 unless the name is just as record_path would write it.
static int record_number(Arena *arena, const char *name)
{
    size_t digits = strspn(name, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS) {
        return -1;
    }

    int number = (int)strtol(name, NULL, 10);
    return str_equal(name, str_format(arena, "%04d", number)) ? number : -1;
}

static Status list_records(Arena *arena, const char *shelf, IntList *numbers, Diagnostics *diags)
{
    TextList names = {0};
    Status status = folder_list(arena, shelf, &names, diags);

    FOR_EACH (const char *const, name, names) {
        int number = record_number(arena, *name);
        if (number >= 0) {
            VEC_PUSH(arena, *numbers, number);
        }
    }
    sort_distinct(numbers);
    return status;
}

Status archive_list(Arena *arena, const char *folder, Archive *archive, Diagnostics *diags)
{
    const char *const *shelves = WORDS(TURNS_FOLDER, UNDONE_FOLDER, DECISIONS_FOLDER);
    IntList *lists[] = {&archive->turns, &archive->undos, &archive->decisions};
    Status status = STATUS_DONE;

    *archive = (Archive){0};
    for (int i = 0; shelves[i] && status == STATUS_DONE; i++) {
        status = list_records(arena, path_join(arena, folder, shelves[i]), lists[i], diags);
    }
    return status;
}

Archive archive_or_empty(Arena *arena, const char *folder)
{
    Archive archive;
    archive_list(arena, folder, &archive, diag_ignored(arena));
    return archive;
}

int archive_last_turn(const Archive *archive)
{
    return archive->turns.count > 0 ? archive->turns.items[archive->turns.count - 1] : -1;
}

int archive_last_undo(const Archive *archive)
{
    return archive->undos.count > 0 ? archive->undos.items[archive->undos.count - 1] : 0;
}

int archive_last_decision(const Archive *archive)
{
    const IntList *serials = &archive->decisions;

    return serials->count > 0 ? serials->items[serials->count - 1] : 0;
}

void path_keep_private(const char *path)
{
    struct stat facts;

    if (stat(path, &facts) == 0 && facts.st_mode & (S_IRWXG | S_IRWXO)) {
        chmod(path, facts.st_mode & S_IRWXU);
    }
}

void folder_keep_private(Arena *arena, const char *folder)
{
    const char *const *names = WORDS(GAME_FILE, TURNS_FOLDER, UNDONE_FOLDER, DECISIONS_FOLDER,
                                     ORDERS_FOLDER, OUTBOX_FOLDER, POST_FOLDER, ".git");

    for (int i = 0; names[i]; i++) {
        path_keep_private(path_join(arena, folder, names[i]));
    }
}

static int try_flock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB);
}

// The lock is on the folder itself, so there is no file to go stale or to be deleted in use.
Status folder_lock(Arena *arena, const char *folder, int wait_seconds, Diagnostics *diags)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    Status status = lock_within(arena, descriptor, try_flock, wait_seconds);

    if (status == STATUS_TRY_LATER) {
        path_refuse(diags, folder,
                    "this game is locked by another command; try again when that has finished");
    } else if (status != STATUS_DONE) {
        path_refuse(diags, folder,
                    "cannot lock this folder: %s; check its permissions and its disk",
                    strerror(errno));
    }
    return status;
}
