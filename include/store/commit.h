// Changing a game folder whole or not at all. The caller holds its lock.
//
// A commit fills a staging folder, syncs it, and renames it into turns/, undone/ or decisions/.
// That rename decides the matter. The next game file and the mail ride along in its .pending/
// folder, and are then moved to their places by steps that are safe to repeat after a crash.
#pragma once

#include "store/folder.h"

typedef enum {
    COMMIT_NONE,
    COMMIT_TURN,
    COMMIT_UNDO,
    COMMIT_DECISION, // a change of who plays the game, or when
} CommitKind;

// After the first failure, adding does nothing and commit_end returns that failure.
typedef struct Commit Commit;

Commit *commit_begin(Arena *arena, const char *folder, Diagnostics *diags);
// `name` is within the record, such as "reports/ann.txt". The bytes are written at once.
void commit_add(Commit *commit, const char *name, Bytes bytes);
// It is deleted from the game's orders/, unless it has changed meanwhile.
void commit_add_orders(Commit *commit, const char *name, Bytes bytes);
void commit_add_mail(Commit *commit, const char *name, Bytes bytes);
// An order file for an undo to put back.
void commit_add_restored_orders(Commit *commit, const char *name, Bytes bytes);
void commit_abandon(Commit *commit);

typedef struct {
    CommitKind kind;
    int number;              // of the turn, or the serial of the undo or the decision
    Bytes before;            // the game file as it was read
    Bytes after;             // the one to take its place
    Bytes witness;           // from witness_save, or no data for a game that needs none
    const char *git_message; // NULL for a game that is not kept in git
} CommitPlan;

Status commit_end(Commit *commit, const CommitPlan *plan);

// A commit that was decided, but that a crash left half done. With or without one, the paths are
// those that a reader should use.
typedef struct {
    CommitKind kind;
    const char *record; // its folder
    const char *game_file;
    const char *orders_folder; // NULL if orders/ holds only what the commit has used up
} Unfinished;

// Needs no lock, and writes nothing. Drops from `archive` a turn that is half undone.
Unfinished commit_unfinished(Arena *arena, const char *folder, Archive *archive);
// False if there is plainly no such commit, given these two keys of game.yaml. It lists no folder.
bool commit_may_be_unfinished(Arena *arena, const char *folder, int turn, int decisions);
// Whether a commit that was never decided has left its files behind.
bool commit_was_abandoned(Arena *arena, const char *folder);
// Finishes the one kind, and clears away the other.
Status commit_recover(Arena *arena, const char *folder, const Unfinished *unfinished,
                      Diagnostics *diags);
