// Reading and writing game.yaml.
#pragma once

#include "world/hosting.h"

typedef enum {
    LOAD_GAME,
    LOAD_SCENARIO, // needs no seed
} LoadMode;

// NULL if there is any error; all of them are reported. Goals and carried orders stay text here.
Game *game_load(Arena *arena, const Source *source, SystemList systems, LoadMode mode,
                Diagnostics *diags);
// Loading what it writes, and saving again, gives the same bytes.
Bytes game_save(Arena *arena, const Game *game);
// The same with the comments of the file `earlier`, and with the errors that loading it would give.
Bytes game_save_proved(Arena *arena, const Game *game, Bytes earlier, SystemList systems,
                       Diagnostics *diags);
// The JSON Schema of a game file under any of these systems.
Value *game_json_schema(Arena *arena, SystemList systems);
// Warns of what is allowed but can hardly be meant, in a game that has yet to begin.
void game_review(Arena *arena, const Game *game, Diagnostics *diags);
