#include "sweep.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

#include "hosted_game.h"

bool sweep_note(Sweep *sweep, Status status)
{
    sweep->status = first_failure(sweep->status, status);
    return status == STATUS_DONE;
}

Status step_report(Diagnostics *diags, const char *home, Status status, const Diagnostics *found)
{
    FOR_EACH (const Diagnostic, item, found->list) {
        Mark mark = item->mark;
        if (status != STATUS_DONE || mark.line == 0) {
            mark.source = mark_file(diags->arena, mark.source ? mark.source->name : home).source;
            (item->severity == SEVERITY_ERROR ? diag_error : diag_warning)(diags, mark, "%s",
                                                                           item->message);
        }
    }
    return status;
}

bool sweep_note_step(Sweep *sweep, Status status, const Diagnostics *found)
{
    return sweep_note(sweep, step_report(sweep->diags, sweep->home, status, found));
}

static Status list_games(Sweep *sweep, const char *root)
{
    Arena *arena = sweep->arena;
    bool names_one = folder_is_game(arena, root);
    if (names_one) {
        VEC_PUSH(arena, sweep->games, (Listing){root, true});
        if (sweep->home == root) {
            return STATUS_DONE;
        }
    }

    TextList folders = {0};
    Status status = folder_list_games(arena, sweep->home, &folders, sweep->diags);
    FOR_EACH (const char *const, folder, folders) {
        if (!names_one || !str_equal(path_name(arena, *folder), path_name(arena, root))) {
            VEC_PUSH(arena, sweep->games, (Listing){*folder, !names_one});
        }
    }
    return status;
}

bool sweep_list_games(Sweep *sweep, const char *root)
{
    bool listed = sweep_note(sweep, list_games(sweep, root));

    sweep_find_twins(sweep);
    return listed;
}

bool sweep_open(Sweep *sweep, const char *root, bool needs_config)
{
    if (!folder_exists(root)) {
        return sweep_note(
            sweep,
            path_refuse(
                sweep->diags, root,
                "there is no such folder; name a game folder, or the folder that holds them"));
    }

    sweep->home = folder_host(sweep->arena, root);
    return sweep_note(sweep, config_load(sweep->arena, sweep->home, needs_config, &sweep->config,
                                         sweep->diags)) &&
           sweep_list_games(sweep, root);
}

const Peek *sweep_peek(Sweep *sweep, Listing *listing)
{
    if (!listing->peeked) {
        listing->peek = peek_game(sweep->arena, sweep->home, listing->folder);
        listing->peeked = true;
    }
    return &listing->peek;
}

const Game *sweep_game_to_send(Sweep *sweep, Arena *arena, Listing *listing)
{
    Diagnostics diags = {.arena = arena};
    Session session;
    if (listing->has_twin) {
        return NULL;
    }

    Status status = session_read(&session, arena, listing->folder, &diags);
    if (status == STATUS_DONE && !session_is_rolled_back(&session)) {
        return session.game;
    }

    // A slip in the game file must not keep the last turn's reports from the players.
    const Game *game = status == STATUS_BAD_INPUT ? session_read_any(arena, listing->folder) : NULL;
    if (!game && !listing->held) {
        sweep_note_step(sweep, status == STATUS_DONE ? session_check_current(&session) : status,
                        &diags);
    }
    return game;
}

const char *sweep_outbox(const Sweep *sweep)
{
    return path_join(sweep->arena, sweep->home, POST_FOLDER "/outbox");
}

Status outbox_check_format(const char *folder, Diagnostics *diags)
{
    Diagnostics found = {.arena = arena_new()};
    Status status =
        game_check_format(found.arena, path_join(found.arena, folder, GAME_FILE), &found);

    step_report(diags, folder, status, &found);
    arena_free(found.arena);
    return status;
}

static int try_write_lock(int descriptor)
{
    return fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET});
}

Status post_lock(Arena *arena, const char *folder, const char *name, int seconds,
                 Diagnostics *diags)
{
    Status status = folder_make(path_join(arena, folder, POST_FOLDER), FILE_SECRET, diags);
    if (status != STATUS_DONE) {
        return status;
    }

    const char *path = str_format(arena, "%s/" POST_FOLDER "/%s.lock", folder, name);
    status =
        lock_within(arena, open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600), try_write_lock, seconds);
    if (status == STATUS_IO_FAILURE) {
        path_refuse(diags, path, "cannot lock this file: %s; mend that and try again",
                    strerror(errno));
    }
    return status;
}
