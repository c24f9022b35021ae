// Where things are in a game folder, and its lock.
#pragma once

#include "store/disk.h"

#define GAME_FILE "game.yaml"
#define AFTER_FILE "after.yaml"
#define ORDERS_FOLDER "orders"
#define OUTBOX_FOLDER "outbox"
#define TURNS_FOLDER "turns"
#define UNDONE_FOLDER "undone"
#define UNDONE_TURN "turn"     // within an undo's record
#define RUN_REPORTS "together" // within the record of a run's last turn: its reports of them all
#define DECISIONS_FOLDER "decisions"
#define HOST_FILE "host.yaml"
// Hosting's own records, in the root and in each game. Nothing in it affects a turn's result.
#define POST_FOLDER "post"

// The folder whose host.yaml serves this one: itself, or its parent if it is a game that has none.
const char *folder_host(Arena *arena, const char *folder);

// FOLDER/turns/0003/NAME, or that turn's folder if `name` is NULL.
const char *turn_path(Arena *arena, const char *folder, int turn, const char *name);
// FOLDER/turns/0003/reports/ann.txt
const char *report_path(Arena *arena, const char *folder, int turn, const char *reader,
                        const char *ending);
// Those who have a report in that turn.
Status report_readers(Arena *arena, const char *folder, int turn, TextList *readers,
                      Diagnostics *diags);
// FOLDER/undone/0001/NAME, as for a turn. Undos are numbered from 1 in the order that they were
// made.
const char *undo_path(Arena *arena, const char *folder, int serial, const char *name);
// FOLDER/decisions/0001/NAME likewise.
const char *decision_path(Arena *arena, const char *folder, int serial, const char *name);

// The numbers of the folders in turns/, undone/ and decisions/, from the lowest.
typedef struct {
    IntList turns;
    IntList undos;
    IntList decisions;
} Archive;

Status archive_list(Arena *arena, const char *folder, Archive *archive, Diagnostics *diags);
// As much of that as can be listed.
Archive archive_or_empty(Arena *arena, const char *folder);
// -1 if there is none.
int archive_last_turn(const Archive *archive);
// These two give 0 if there is none.
int archive_last_undo(const Archive *archive);
int archive_last_decision(const Archive *archive);

// Held until the arena is freed or the process ends. "Try later" if another has it for longer than
// `wait_seconds`.
Status folder_lock(Arena *arena, const char *folder, int wait_seconds, Diagnostics *diags);
// Shuts other users out of Sixgun's files in the folder, which a clone or a copy may have opened
// to them. What cannot be changed stays as it is.
void folder_keep_private(Arena *arena, const char *folder);
// The same for any one file or folder.
void path_keep_private(const char *path);
