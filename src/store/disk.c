#include "store/disk.h"

#include <errno.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    POLLS_A_SECOND = 100
};

Diagnostics *diag_ignored(Arena *arena)
{
    return arena_copy(arena, &(Diagnostics){.arena = arena}, 1, sizeof(Diagnostics));
}

Status path_refuse(Diagnostics *diags, const char *path, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    diag_error(diags, mark_file(diags->arena, path), "%s",
               str_vformat(diags->arena, format, arguments));
    va_end(arguments);
    return STATUS_BAD_INPUT;
}

bool path_exists(const char *path)
{
    return file_exists(path) || folder_exists(path);
}

bool path_is_within(Arena *arena, const char *path, const char *folder)
{
    return str_starts(path_join(arena, path, "/"), path_join(arena, folder, "/"));
}

int64_t file_written_at(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0
               ? (int64_t)facts.st_mtim.tv_sec * NANOSECONDS + facts.st_mtim.tv_nsec
               : 0;
}

Bytes file_or_empty(Arena *arena, const char *path, size_t limit)
{
    Bytes bytes;
    file_read(arena, path, limit, &bytes, diag_ignored(arena));
    return bytes;
}

const char *file_text_or_empty(Arena *arena, const char *path, size_t limit)
{
    const Source *source = NULL;
    file_read_text(arena, path, limit, &source, diag_ignored(arena));
    return source ? source->text : "";
}

TextList folder_or_empty(Arena *arena, const char *path)
{
    TextList names;
    folder_list(arena, path, &names, diag_ignored(arena));
    return names;
}

Status file_put(const char *path, Bytes bytes, Diagnostics *diags)
{
    Status status = folder_make(path_parent(diags->arena, path), FILE_SECRET, diags);
    return status == STATUS_DONE ? file_replace(path, bytes, FILE_SECRET, diags) : status;
}

Status file_read_record(Arena *arena, const char *path, size_t limit, const Schema *schema,
                        void *record, Diagnostics *diags)
{
    const Source *source = NULL;
    Status status = file_read_text(arena, path, limit, &source, diags);
    const Node *root = source ? node_parse(arena, source, diags) : NULL;

    return root && schema_read(arena, schema, root, record, diags)
               ? STATUS_DONE
               : first_failure(status, STATUS_BAD_INPUT);
}

static void close_descriptor(void *descriptor)
{
    close(*(int *)descriptor);
}

Status lock_within(Arena *arena, int descriptor, int (*try_lock)(int descriptor), int seconds)
{
    if (descriptor < 0) {
        return STATUS_IO_FAILURE;
    }
    arena_defer(arena, close_descriptor, arena_copy(arena, &descriptor, 1, sizeof descriptor));

    for (int polls = 0; try_lock(descriptor) != 0; polls++) {
        if (errno != EAGAIN && errno != EACCES && errno != EINTR) {
            return STATUS_IO_FAILURE;
        }
        if (polls >= seconds * POLLS_A_SECOND) {
            return STATUS_TRY_LATER;
        }
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS / POLLS_A_SECOND}, NULL);
    }
    return STATUS_DONE;
}
