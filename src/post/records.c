#include "records.h"

#include <glib.h>

#include "base/limits.h"
#include "host/config.h"
#include "host/times.h"

void *post_record_load(Arena *arena, const char *path, const Schema *schema)
{
    void *record = NEW_ARRAY(arena, char, schema->size);
    Status status =
        file_read_record(arena, path, LIMIT_GAME_FILE, schema, record, diag_ignored(arena));
    return status == STATUS_DONE ? record : NEW_ARRAY(arena, char, schema->size);
}

bool post_record_save(Arena *arena, const char *path, const Schema *schema, const void *record)
{
    Diagnostics ignored = {.arena = arena};

    if (!record) {
        return !file_exists(path) || path_remove(path, &ignored) == STATUS_DONE;
    }
    return file_replace(path, schema_write(arena, schema, record), FILE_SECRET, &ignored) ==
           STATUS_DONE;
}

static const char *stamp_path(Arena *arena, const char *folder, const char *name)
{
    return str_format(arena, "%s/" POST_FOLDER "/%s", folder, name);
}

void stamp_write(Arena *arena, const char *folder, const char *name, int64_t time)
{
    g_file_set_contents_full(stamp_path(arena, folder, name),
                             str_format(arena, "%s\n", time_format(arena, time)), -1,
                             G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

int64_t stamp_read(Arena *arena, const char *folder, const char *name)
{
    Bytes stamp = file_or_empty(arena, stamp_path(arena, folder, name), MEBIBYTE);
    return time_recorded(str_trim(arena, stamp.data));
}
