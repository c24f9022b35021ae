// Finding, reading and saving games and scenarios, with no session.
#include <string.h>

#include "base/bundle.h"
#include "base/limits.h"
#include "base/text.h"
#include "host/schedule.h"
#include "host/session.h"

#define BUNDLED_FOLDER "games/"
#define ENDING ".yaml"

Game *game_parse(Arena *arena, const char *path, Bytes bytes, LoadMode mode, Diagnostics *diags)
{
    const Source *source = text_decode(arena, path, bytes, diags);
    Game *game = source ? game_load(arena, source, rule_systems(), mode, diags) : NULL;

    return game && hosting_check(game, diags) ? game : NULL;
}

Status game_read(Arena *arena, const char *path, LoadMode mode, Game **game, Bytes *bytes,
                 Diagnostics *diags)
{
    Bytes file;
    Status status = file_read(arena, path, LIMIT_GAME_FILE, &file, diags);

    *game = status == STATUS_DONE ? game_parse(arena, path, file, mode, diags) : NULL;
    if (bytes) {
        *bytes = file;
    }
    return status == STATUS_DONE && !*game ? STATUS_BAD_INPUT : status;
}

Game *game_or_null(Arena *arena, const char *path)
{
    Game *game = NULL;
    game_read(arena, path, LOAD_GAME, &game, NULL, diag_ignored(arena));
    return game;
}

Status game_save_checked(Arena *arena, const Game *game, const char *path, Bytes earlier,
                         Bytes *bytes, Diagnostics *diags)
{
    Diagnostics trial = {.arena = arena};

    *bytes = game_save_proved(arena, game, earlier, rule_systems(), &trial);
    return trial.errors == 0
               ? STATUS_DONE
               : path_refuse(
                     diags, path,
                     "nothing was written, since the new game file could not be read back: %s",
                     trial.list.items[0].message);
}

Status game_check_format(Arena *arena, const char *path, Diagnostics *diags)
{
    const Source *source = NULL;

    file_read_text(arena, path, LIMIT_GAME_FILE, &source, diag_ignored(arena));
    return !source || loading_knows_format(node_parse(arena, source, diag_ignored(arena)), diags)
               ? STATUS_DONE
               : STATUS_BAD_INPUT;
}

TextList scenario_names(Arena *arena)
{
    TextList paths = bundle_list(arena, BUNDLED_FOLDER);
    TextList names = {0};

    FOR_EACH (const char *const, path, paths) {
        const char *name = *path + strlen(BUNDLED_FOLDER);
        if (str_ends(name, ENDING) && !strchr(name, '/')) {
            VEC_PUSH(arena, names, str_slice(arena, name, strlen(name) - strlen(ENDING)));
        }
    }
    return names;
}

// A bundled name wins over a game folder that is called after it. "./NAME" is the folder.
Status scenario_source(Arena *arena, const char *name_or_path, const Source **source,
                       Diagnostics *diags)
{
    const char *name = text_fold(arena, name_or_path);
    TextList names = scenario_names(arena);

    if (text_list_has(&names, name)) {
        *source = bundle_source(arena, str_format(arena, BUNDLED_FOLDER "%s" ENDING, name));
        return STATUS_DONE;
    }
    if (folder_exists(name_or_path)) {
        name_or_path = path_join(arena, name_or_path, GAME_FILE);
    } else if (!file_exists(name_or_path) && !strpbrk(name_or_path, "./")) {
        const char *meant = text_suggest(arena, name, &names);
        diag_error(diags, (Mark){0}, "there is no scenario or file called %s; %s",
                   schema_quote(arena, name),
                   meant ? str_format(arena, "did you mean '%s'?", meant)
                         : "`sixgun scenarios` lists the bundled ones");
        return STATUS_BAD_INPUT;
    }
    return file_read_text(arena, name_or_path, LIMIT_GAME_FILE, source, diags);
}

Status scenario_read(Arena *arena, const char *name_or_path, Game **game, Diagnostics *diags)
{
    const Source *source = NULL;
    Status status = scenario_source(arena, name_or_path, &source, diags);

    *game = status == STATUS_DONE
                ? game_parse(arena, source->name, bytes_of(source->text), LOAD_SCENARIO, diags)
                : NULL;
    return status == STATUS_DONE && !*game ? STATUS_BAD_INPUT : status;
}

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
