// The small files in post/ by which one run reminds the next. No game depends on them, so one that
// is missing or damaged counts as empty.
#pragma once

#include <stdint.h>

#include "schema/schema.h"

#define STAMP_TICK "last-tick"
#define STAMP_UNFINISHED "unfinished-tick"
#define STAMP_UNFINISHED_TOLD "last-unfinished-notice"
#define STAMP_FETCH "last-fetch"
#define STAMP_KEPT "last-kept-notice"

// Never NULL.
void *post_record_load(Arena *arena, const char *path, const Schema *schema);
// A NULL record removes the file. Returns whether the disk took it.
bool post_record_save(Arena *arena, const char *path, const Schema *schema, const void *record);

// A stamp holds one time. It is not synced, so that an idle tick never waits for the disk.
void stamp_write(Arena *arena, const char *folder, const char *name, int64_t time);
int64_t stamp_read(Arena *arena, const char *folder, const char *name);
