// A game folder, opened: its game, referee and templates.
#pragma once

#include "report/report.h"
#include "rules/referee.h"
#include "store/commit.h"
#include "store/witness.h"
#include "world/game_file.h"

typedef struct Session {
    Arena *arena;
    Diagnostics *diags;
    const char *folder;
    Archive archive;       // with no turns, the game is a draft or was written by hand
    CommitKind recovered;  // what opening had to finish after a crash
    Unfinished unfinished; // what reading found half done, and where to read

    const char *cause; // the `mail` of any record that is made, or NULL

    Bytes file; // game.yaml as it was read
    Game *game;
    Referee *referee;
    Templates *templates;

    // What the records say. The game has whatever they hold and its file lacks.
    const Game *recorded;  // as the latest of them left it, or NULL
    bool is_unrecorded;    // the game's hosting is not both in its file and on record
    TextList revealed;     // the seals of deal keys that the players have seen
    Witness witness;       // zeroed if there is none
    const Game *witnessed; // the game in it
} Session;

// Locks the folder until the arena is freed, finishes any commit that a crash left, and loads all.
Status session_open(Session *session, Arena *arena, const char *folder, int wait_seconds,
                    Diagnostics *diags);
// Its first half: the lock and the recovery.
Status session_lock(Session *session, Arena *arena, const char *folder, int wait_seconds,
                    Diagnostics *diags);
// Takes no lock and writes nothing. Loads the game alone, as a commit cut short will leave it.
Status session_read(Session *session, Arena *arena, const char *folder, Diagnostics *diags);
// That, and then session_check_current.
Status session_read_current(Session *session, Arena *arena, const char *folder, Diagnostics *diags);
// Adds the game to a session from session_lock.
Status session_load(Session *session, LoadMode mode);
// The same again, after a commit.
Status session_reload(Session *session);
// Adds the referee and the templates to a session that has its game.
Status session_prepare(Session *session);
Status session_load_templates(Session *session);
// Bad input if the game file, readable or not, is in a newer format than this program's.
Status game_check_format(Arena *arena, const char *path, Diagnostics *diags);
// Refuses a game that has lost its game file, and says where the archive has a copy.
Status session_check_present(const Session *session);
// Bad input if the game file is an old copy, or the whole folder has been rolled back.
Status session_check_current(const Session *session);
// Whether the witness knows of turns or undos that the folder lacks, and how many such turns.
bool session_is_rolled_back(const Session *session);
int session_turns_lost(const Session *session);
bool session_has_revealed(const Session *session, const char *seed);
// The game, or if its file cannot be used, the game as the records last had it. NULL if neither.
const Game *session_read_any(Arena *arena, const char *folder);
// Whether a crash left a commit half done. Cheap, and takes no lock.
bool session_is_unfinished(Arena *arena, const char *folder);
// Whether the folder holds a game, even one that has lost its game file.
bool folder_is_game(Arena *arena, const char *folder);
// The games directly inside `root`, in order of name.
Status folder_list_games(Arena *arena, const char *root, TextList *folders, Diagnostics *diags);

// Reads a game file and checks its hosting keys. `bytes` may be NULL.
Status game_read(Arena *arena, const char *path, LoadMode mode, Game **game, Bytes *bytes,
                 Diagnostics *diags);
// The same for a file that can be done without.
Game *game_or_null(Arena *arena, const char *path);
// The same from bytes that have been read. NULL on error.
Game *game_parse(Arena *arena, const char *path, Bytes bytes, LoadMode mode, Diagnostics *diags);
// A bundled scenario by its name, or a YAML file, or a game folder's game.yaml. It needs no seed.
Status scenario_source(Arena *arena, const char *name_or_path, const Source **source,
                       Diagnostics *diags);
Status scenario_read(Arena *arena, const char *name_or_path, Game **game, Diagnostics *diags);
TextList scenario_names(Arena *arena);
// game_save with the comments of an `earlier` file. Bad input if the result could not be read back.
Status game_save_checked(Arena *arena, const Game *game, const char *path, Bytes earlier,
                         Bytes *bytes, Diagnostics *diags);
