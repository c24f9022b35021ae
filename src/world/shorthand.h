// The short ways of writing a scenario. They are spelt out in the document before it is read, so
// nothing else knows of them, and a saved game has none.
#pragma once

#include "system/system.h"

// The game file's schema, with the keys that are spelt out. The second has the short forms too.
const Schema *shorthand_schema(Arena *arena, const Schema *file);
const Schema *shorthand_schema_for_editors(Arena *arena, const Schema *file);
// The document with none left. What is merely faulty is left for the reader to report.
const Node *shorthand_spell_out(Arena *arena, const Node *root, const RuleSystem *system,
                                Diagnostics *diags);

// A spot cannot be found until the board is ready. Until then its `at` is a point that has a text,
// as no list that was typed has: the name of a place, or one of these.
#define SPOT_NEARBY ""
#define SPOT_AT_EDGE "/"

typedef enum {
    PIECE_WAITING,
    PIECE_BEGUN,
    PIECE_DONE,
    PIECE_FAULTY, // so nothing can be placed by it
} PieceProgress;

typedef VEC(const Node *) NodeList;

// For the two files that do it.
typedef struct {
    Arena *arena;
    Diagnostics *diags;
    Length reach;
    const Node *places; // or NULL
    Index piece_names;  // folded
    const Node **pieces;
    PieceProgress *progress;
    int piece_count;
    Index group_ids;      // that a `count` was given with
    VEC(NodeList) groups; // the ids of the figures that each has made
} Speller;

const Node *list_node(Arena *arena, NodeList items, const Node *where);
// A list's items, or else the node alone. None for NULL.
NodeList items_of(Arena *arena, const Node *node);
// Reads those of the map's keys that the schema has, and says whether they were sound.
bool read_own_keys(const Speller *speller, const Schema *schema, const Node *map, void *record);

extern const Schema siting_schema;

const Node *spell_out_board(Speller *speller, const Node *board);
// The terrain piece of that name, once the board is spelt out, or NULL with an error.
const Node *piece_named(Speller *speller, const Node *name);
