// The everyday jobs with a host's and a game's files, each in one call.
#pragma once

#include "base/files.h"
#include "schema/schema.h"

enum {
    NANOSECONDS = 1000000000
};

// For a step whose complaints nobody is to hear.
Diagnostics *diag_ignored(Arena *arena);
// Reports an error against the file or folder as a whole, and returns "bad input".
Status path_refuse(Diagnostics *diags, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);

// As a file or a folder.
bool path_exists(const char *path);
// Whether it is that folder or lies beneath it, to judge by the names.
bool path_is_within(Arena *arena, const char *path, const char *folder);
// In nanoseconds, or 0 if there is no such file.
int64_t file_written_at(const char *path);

// For what can be done without: trouble reads as nothing.
Bytes file_or_empty(Arena *arena, const char *path, size_t limit);
const char *file_text_or_empty(Arena *arena, const char *path, size_t limit);
TextList folder_or_empty(Arena *arena, const char *path);

// Replaces a secret file, and makes its folder if need be.
Status file_put(const char *path, Bytes bytes, Diagnostics *diags);
// Reads a YAML file over `record`, as schema_read does.
Status file_read_record(Arena *arena, const char *path, size_t limit, const Schema *schema,
                        void *record, Diagnostics *diags);

// Calls `try_lock`, which returns 0 or sets errno, until it works or the time is up. The descriptor
// is closed with the arena. "Try later" if another has the lock; a failure leaves errno set.
Status lock_within(Arena *arena, int descriptor, int (*try_lock)(int descriptor), int seconds);
