#include "host/session.h"

#include "continuity.h"

static Status begin(Session *session, Arena *arena, const char *folder, Diagnostics *diags)
{
    *session = (Session){.arena = arena, .diags = diags, .folder = folder};
    if (folder_exists(folder)) {
        return STATUS_DONE;
    }

    const char *problem =
        file_exists(folder)
            ? "this is a file; name the folder that holds the game's " GAME_FILE
            : "there is no such folder; check the path, or make a game with `sixgun new`";
    return path_refuse(diags, folder, "%s", problem);
}

static Status survey(Session *session)
{
    Arena *arena = session->arena;
    Status status = archive_list(arena, session->folder, &session->archive, session->diags);

    session->unfinished = commit_unfinished(arena, session->folder, &session->archive);
    return status;
}

static Status recover(Session *session)
{
    Arena *arena = session->arena;
    if (session->unfinished.kind == COMMIT_NONE && !commit_was_abandoned(arena, session->folder)) {
        return STATUS_DONE;
    }

    Status status = game_check_format(arena, session->unfinished.game_file, session->diags);
    if (status == STATUS_DONE) {
        status = commit_recover(arena, session->folder, &session->unfinished, session->diags);
    }
    session->recovered = session->unfinished.kind;
    return status == STATUS_DONE ? survey(session) : status;
}

Status session_lock(Session *session, Arena *arena, const char *folder, int wait_seconds,
                    Diagnostics *diags)
{
    Status status = begin(session, arena, folder, diags);

    if (status == STATUS_DONE) {
        status = folder_lock(arena, folder, wait_seconds, diags);
    }
    if (status == STATUS_DONE) {
        status = survey(session);
    }
    if (status == STATUS_DONE && session->archive.turns.count > 0) {
        folder_keep_private(arena, folder);
    }
    return status == STATUS_DONE ? recover(session) : status;
}

Status session_check_present(const Session *session)
{
    Arena *arena = session->arena;
    const char *path = session->unfinished.game_file;
    const char *copy =
        turn_path(arena, session->folder, archive_last_turn(&session->archive), AFTER_FILE);

    if (file_exists(path) || !file_exists(copy)) {
        return STATUS_DONE;
    }
    return path_refuse(session->diags, path,
                       "this file is missing; copy %s here to go on from the last turn", copy);
}

Status session_load(Session *session, LoadMode mode)
{
    Status status = session_check_present(session);

    if (status == STATUS_DONE) {
        status = game_read(session->arena, session->unfinished.game_file, mode, &session->game,
                           &session->file, session->diags);
    }
    if (status == STATUS_DONE) {
        status = continuity_recall(session);
    }
    return status == STATUS_DONE ? continuity_apply(session) : status;
}

Status session_reload(Session *session)
{
    *session = (Session){session->arena, session->diags, session->folder};

    Status status = survey(session);
    return status == STATUS_DONE ? session_load(session, LOAD_GAME) : status;
}

static void warn_of_unknown_voices(const Session *session)
{
    Arena *arena = session->arena;
    TextList voices = templates_voices(session->templates, arena);

    FOR_EACH (const Player, player, session->game->players) {
        if (player->voice && !text_list_has(&voices, player->voice)) {
            diag_warning(session->diags, origin_mark(&player->origin, "voice"),
                         "there is no voice %s, so this player's reports will be plain; %s",
                         schema_quote(arena, player->voice),
                         schema_advice(arena, player->voice, &voices));
        }
    }
}

Status session_load_templates(Session *session)
{
    const char *folder = path_join(session->arena, session->folder, "templates");

    session->templates =
        templates_load(session->arena, folder, session->game->setting.system, session->diags);
    if (!session->templates) {
        return STATUS_BAD_INPUT;
    }
    warn_of_unknown_voices(session);
    return STATUS_DONE;
}

Status session_prepare(Session *session)
{
    session->referee = referee_open(session->game, session->diags);
    Status status = session_load_templates(session);

    if (!session->referee) {
        return STATUS_BAD_INPUT;
    }
    referee_use_templates(session->referee, session->templates);
    return status;
}

Status session_open(Session *session, Arena *arena, const char *folder, int wait_seconds,
                    Diagnostics *diags)
{
    Status status = session_lock(session, arena, folder, wait_seconds, diags);

    if (status == STATUS_DONE) {
        status = session_load(session, LOAD_GAME);
    }
    return status == STATUS_DONE ? session_prepare(session) : status;
}

Status session_read(Session *session, Arena *arena, const char *folder, Diagnostics *diags)
{
    Status status = begin(session, arena, folder, diags);

    if (status == STATUS_DONE) {
        status = survey(session);
    }
    return status == STATUS_DONE ? session_load(session, LOAD_GAME) : status;
}

Status session_read_current(Session *session, Arena *arena, const char *folder, Diagnostics *diags)
{
    Status status = session_read(session, arena, folder, diags);
    return status == STATUS_DONE ? session_check_current(session) : status;
}

const Game *session_read_any(Arena *arena, const char *folder)
{
    Session session;
    Status status = session_read(&session, arena, folder, diag_ignored(arena));

    if (status != STATUS_BAD_INPUT) {
        return status == STATUS_DONE ? session.game : NULL;
    }
    session.game = NULL;
    return continuity_recall(&session) == STATUS_DONE ? session.recorded : NULL;
}

bool session_is_unfinished(Arena *arena, const char *folder)
{
    Session session = {.arena = arena, .diags = diag_ignored(arena), .folder = folder};

    survey(&session);
    return session.unfinished.kind != COMMIT_NONE;
}
