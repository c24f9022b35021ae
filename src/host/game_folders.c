// Telling game folders from others.
#include "host/session.h"

bool folder_is_game(Arena *arena, const char *folder)
{
    if (file_exists(path_join(arena, folder, GAME_FILE)) || session_is_unfinished(arena, folder)) {
        return true;
    }

    // A published site has a turns/ too, but no game files in it.
    Archive archive = archive_or_empty(arena, folder);
    return archive.turns.count > 0 &&
           file_exists(turn_path(arena, folder, archive_last_turn(&archive), AFTER_FILE));
}

Status folder_list_games(Arena *arena, const char *root, TextList *folders, Diagnostics *diags)
{
    TextList names = {0};
    Status status = folder_list(arena, root, &names, diags);

    FOR_EACH (const char *const, name, names) {
        const char *folder = path_join(arena, root, *name);
        if (**name != '.' && folder_is_game(arena, folder)) {
            VEC_PUSH(arena, *folders, folder);
        }
    }
    return status;
}
