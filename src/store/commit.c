// The first half of a commit: up to the rename that decides it.
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "pending.h"

struct Commit {
    Arena *arena;
    Diagnostics *diags;
    const char *folder;
    const char *staging;
    FileBatch *files;
    TextList folders; // the staging folder and those in it, which are synced at the end
    Status status;
};

Commit *commit_begin(Arena *arena, const char *folder, Diagnostics *diags)
{
    Commit *commit = NEW(arena, Commit);

    *commit = (Commit){arena, diags, folder, path_join(arena, folder, STAGING_FOLDER)};
    commit->files = file_batch_new(arena);
    commit->status = path_remove(commit->staging, diags);
    return commit;
}

// Ids are checked where they are read. This is the last line of defence.
static bool stays_inside(Arena *arena, const char *name)
{
    TextList parts = str_split(arena, name, '/');

    return !text_list_has(&parts, "") && !text_list_has(&parts, "..");
}

static Status add_folder(Commit *commit, const char *path)
{
    Arena *arena = commit->arena;
    if (text_list_has(&commit->folders, path)) {
        return STATUS_DONE;
    }

    bool is_inner = strlen(path) > strlen(commit->staging);
    Status status = is_inner ? add_folder(commit, path_parent(arena, path)) : STATUS_DONE;
    VEC_PUSH(arena, commit->folders, path);
    return status == STATUS_DONE ? folder_make_unsynced(path, FILE_SECRET, commit->diags) : status;
}

void commit_add(Commit *commit, const char *name, Bytes bytes)
{
    Arena *arena = commit->arena;
    if (commit->status == STATUS_DONE && !stays_inside(arena, name)) {
        commit->status =
            path_refuse(commit->diags, commit->folder,
                        "'%s' would be outside the game's folder; use a plain name", name);
    }

    const char *path = path_join(arena, commit->staging, name);
    if (commit->status == STATUS_DONE) {
        commit->status = add_folder(commit, path_parent(arena, path));
    }
    if (commit->status == STATUS_DONE) {
        commit->status = file_batch_write(commit->files, path, bytes, FILE_SECRET, commit->diags);
    }
}

void commit_add_orders(Commit *commit, const char *name, Bytes bytes)
{
    commit_add(commit, path_join(commit->arena, ORDERS_FOLDER, name), bytes);
}

void commit_add_mail(Commit *commit, const char *name, Bytes bytes)
{
    commit_add(commit, path_join(commit->arena, PENDING_MAIL, name), bytes);
}

void commit_add_restored_orders(Commit *commit, const char *name, Bytes bytes)
{
    commit_add(commit, path_join(commit->arena, PENDING_ORDERS, name), bytes);
}

// Whatever cannot be removed now goes with the next command.
void commit_abandon(Commit *commit)
{
    path_remove(commit->staging, diag_ignored(commit->arena));
}

// An editor takes no lock.
static Status check_unedited(const Commit *commit, Bytes before)
{
    const char *path = path_join(commit->arena, commit->folder, GAME_FILE);
    Arena *scratch = arena_new();
    Bytes now;
    Status status = file_read(scratch, path, LIMIT_GAME_FILE, &now, commit->diags);

    if (status == STATUS_DONE && !bytes_equal(now, before)) {
        diag_error(commit->diags, mark_file(commit->arena, path),
                   "this was changed while the command ran, so nothing was done; run it again");
        status = STATUS_TRY_LATER;
    }
    arena_free(scratch);
    return status;
}

static Status decide(const Commit *commit, const CommitPlan *plan, const char *record)
{
    Status status = commit->status;

    if (status == STATUS_DONE) {
        status = file_batch_sync(commit->files, commit->diags);
    }
    for (int i = 0; i < commit->folders.count && status == STATUS_DONE; i++) {
        status = folder_sync(commit->folders.items[i], commit->diags);
    }
    if (status == STATUS_DONE) {
        status = folder_make(path_parent(commit->arena, record), FILE_SECRET, commit->diags);
    }
    if (status == STATUS_DONE) {
        status = check_unedited(commit, plan->before);
    }
    if (status == STATUS_DONE && rename(commit->staging, record) != 0) {
        path_refuse(commit->diags, record,
                    "cannot make this folder: %s; nothing has changed, so mend that and try again",
                    strerror(errno));
        status = STATUS_IO_FAILURE;
    }
    return status;
}

Status commit_end(Commit *commit, const CommitPlan *plan)
{
    Arena *arena = commit->arena;
    const char *record =
        (plan->kind == COMMIT_TURN   ? turn_path
         : plan->kind == COMMIT_UNDO ? undo_path
                                     : decision_path)(arena, commit->folder, plan->number, NULL);

    commit_add(commit, GAME_FILE, plan->before);
    commit_add(commit, AFTER_FILE, plan->after);
    commit_add(commit, PENDING_GAME_FILE, plan->after);
    if (plan->witness.data) {
        commit_add(commit, PENDING_WITNESS, plan->witness);
    }
    if (plan->git_message) {
        commit_add(commit, PENDING_GIT_MESSAGE, bytes_of(plan->git_message));
    }

    Status status = decide(commit, plan, record);
    if (status != STATUS_DONE) {
        commit_abandon(commit);
        return status;
    }
    return commit_finish(arena, commit->folder, plan->kind, record, commit->diags);
}
