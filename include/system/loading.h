// What a game file and a JSON report have in common, for the code that reads and writes them.
// The order is: loading_system, setting_begin, schema_read by setting_extend's table, and then
// setting_prepare and the rest.
#pragma once

#include "system/system.h"

enum {
    GAME_FORMAT = 1,
    LAST_TURN = 1000000,
    LIMIT_THINGS = 200000,
};

extern const Schema arrival_schema;
extern const Schema victory_schema;
extern const Schema finish_schema;
extern const Schema result_schema;

// The doors that are not as they start.
typedef struct {
    PointList at[DOOR_BROKEN + 1]; // by DoorState
} DoorChanges;

// Whether the document's `format` is one that this program knows, or is absent.
bool loading_knows_format(const Node *root, Diagnostics *diags);
// The system that the document's `rules` names. NULL, with an error, if it is absent or unknown.
const RuleSystem *loading_system(Arena *arena, const Node *root, SystemList systems,
                                 Diagnostics *diags);

// Gives a zeroed setting its system and schemas, and the system's own tables.
void setting_begin(Arena *arena, Setting *setting, const RuleSystem *system);
const Stencils *stencils_cut(Arena *arena, const Schemas *schemas);
// Adds the setting's keys to the schema of a struct that holds a Setting and its DoorChanges.
const Schema *setting_extend(Arena *arena, const Schema *base, const Setting *setting,
                             size_t setting_offset, size_t doors_offset);
// Works out the derived members. False if the board is too faulty to place anything on.
bool setting_prepare(Arena *arena, Setting *setting, Diagnostics *diags);

// Lists and indexes the file's places and the named terrain. The board must be prepared.
void places_prepare(Arena *arena, Setting *setting, Diagnostics *diags);

DoorChanges door_changes(Arena *arena, const Ground *ground);
// `origin` is the record that has the keys.
Ground ground_with_changes(Arena *arena, const Board *board, const DoorChanges *changes,
                           const Origin *origin, Diagnostics *diags);

// Sets the weapon's type from its kind, or reports that there is none.
bool weapon_resolve(Arena *arena, const Setting *setting, Weapon *weapon, Diagnostics *diags);
// "Old Joe" for "old-joe".
const char *name_from_id(Arena *arena, const char *id);
// `id`, or if it is reserved or either index has it, the same with a number after it.
const char *unused_id(Arena *arena, const char *id, const Index *taken, const Index *also_taken);
