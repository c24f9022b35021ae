// Field tables. One table says how a C struct is read, written, suggested and documented.
#pragma once

#include <stddef.h>

#include "schema/node.h"

// The first member of every struct that has a schema.
typedef struct {
    const Node *node;  // what it was read from, or NULL
    const Node *notes; // its `notes` key, which is written back as it is
} Origin;

typedef enum {
    FIELD_TEXT,     // const char *
    FIELD_ID,       // const char *, in the form of an id
    FIELD_BOOL,     // bool
    FIELD_SWITCH,   // int that is read and written as a bool
    FIELD_INT,      // int
    FIELD_LENGTH,   // Length, written as a decimal
    FIELD_CHOICE,   // int or enum: a place in `words`
    FIELD_FLAGS,    // unsigned: a bit for each of `words`, written as a list
    FIELD_POINT,    // Point, written [x, y]
    FIELD_RECT,     // Rect, written [x, y, width, depth]
    FIELD_RECORD,   // a struct described by `schema`
    FIELD_OPTIONAL, // a pointer to such a struct, NULL if the key is absent
    FIELD_VALUE,    // const Value *: any JSON
} FieldType;

enum {
    FIELD_REQUIRED = 1 << 0,
    FIELD_ALWAYS = 1 << 1,     // written even when it holds its fallback
    FIELD_LIST = 1 << 2,       // the member is a VEC of the type
    FIELD_INPUT_ONLY = 1 << 3, // read but never written
    FIELD_FOREIGN = 1 << 4,    // accepted, but read by another table: this record has no member
};

// Who may know a field of a figure, weapon, thing or side. One with no mark is its side's secret.
// A reader who is at one of these levels knows the lower ones too.
typedef enum {
    KNOWN_ONCE_SEEN = -2, // only for what never changes, or is remembered as it was last seen
    KNOWN_IN_SIGHT = -1,  // a side is always in sight
    KNOWN_TO_OWN_SIDE = 0,
    KNOWN_TO_MODERATOR = 1, // and to all, once the game is over
} Known;

typedef struct Schema Schema;

// A table of fields ends with one whose key is NULL. A length's bounds and fallback are in
// hundredths. A fallback outside the bounds or the words means "not given", and is never written.
typedef struct {
    const char *key;
    FieldType type;
    size_t offset;
    const char *help; // one line, for the JSON Schema and the manual
    unsigned flags;
    int min; // the bounds of a number or length, or `max` items of a list; none if both are 0
    int max;
    int fallback;             // what a bool, number, length or choice holds if the key is absent
    int count;                // if not 0, the member is an int[count], written as a list
    const int *fallbacks;     // of such an array
    const char *const *words; // NULL-terminated
    const Schema *schema;
    Known known;

    // For the JSON Schema, where a pass over the document spells out a shorter form.
    const char *also;   // a JSON Schema of that form
    const char *unless; // a key that may stand in for this required one
} Field;

typedef enum {
    LAYOUT_BLOCK, // a key a line
    LAYOUT_LINE,  // {all: on, one: line}
} Layout;

struct Schema {
    const char *name; // "figure", for messages
    size_t size;
    const Field *fields;
    Layout layout;
    const char *shorthand; // if set, a lone scalar stands for a map with just this key
};

// Copies of `base`: with further fields (NULL for none; one with a key that `base` has takes its
// place), or with another schema for one key.
const Schema *schema_extend(Arena *arena, const Schema *base, const Field *fields);
const Schema *schema_replace(Arena *arena, const Schema *base, const char *key,
                             const Schema *child);

// Puts a copy in place of `*schema`, and returns one of its fields to be changed. `path` is a key,
// or for a field of a nested record several, as in "board.size".
Field *schema_edit(Arena *arena, const Schema **schema, const char *path);
// NULL if there is no such field.
const Field *schema_field(const Schema *schema, const char *key);

// Gives a zeroed record its fallbacks, in nested records too.
void schema_init(const Schema *schema, void *record);
// Reads `node` over `record`, whose members stay as they are where a key is absent or faulty.
// Reports every mistake, and returns whether there was none.
bool schema_read(Arena *arena, const Schema *schema, const Node *node, void *record,
                 Diagnostics *diags);
// A YAML document, in the table's order, that schema_read gives back unchanged.
Bytes schema_write(Arena *arena, const Schema *schema, const void *record);

typedef struct {
    Bytes text;
    const Node *tree; // as parsing would give it, but with no positions; NULL if it is past a limit
} Written;

// The tree goes in `for_tree`. There is none if that is NULL.
Written schema_write_both(Arena *arena, const Schema *schema, const void *record, Arena *for_tree);
// Every field, even one that holds its fallback, but never `notes`. schema_read takes its JSON.
Value *schema_to_value(Arena *arena, const Schema *schema, const void *record);
// Only those of the record's own fields that are known at that level.
Value *schema_known_value(Arena *arena, const Schema *schema, const void *record, Known known);
const Value *schema_field_value(Arena *arena, const Field *field, const void *record);
// The same as one-line JSON, with no values made on the way.
void schema_write_json(Buffer *out, const Schema *schema, const void *record);
// For writing many so: the fields that are known at that level, in nested records too. The
// records' texts must outlast it.
typedef struct JsonForm JsonForm;

typedef enum {
    FORM_FULL,
    FORM_SPARSE,      // what is unset or empty is left out
    FORM_ITEM_A_LINE, // of its own lists
} FormStyle;
JsonForm *schema_json_form(Arena *arena, const Schema *schema, Known known, FormStyle style);
void json_form_write(Buffer *out, JsonForm *form, const void *record);
// A record with every bit set in the members that are known at that level, and in no others.
const void *schema_stencil(Arena *arena, const Schema *schema, Known known);
// A JSON Schema of the documents that schema_read accepts, in their usual spelling.
Value *schema_to_json_schema(Arena *arena, const Schema *schema);

// Whether the record's file gave this key.
bool origin_has(const Origin *origin, const char *key);
// Where the key's value is, or else the record. `key` may be NULL.
Mark origin_mark(const Origin *origin, const char *key);
// The same for one item of a list.
Mark origin_item_mark(const Origin *origin, const char *key, int index);

// The second half of a message about a word that is not among `known`: "did you mean 'x'?", or
// else what may be used. It names the cause where that is a character that cannot be seen.
const char *schema_advice(Arena *arena, const char *word, const TextList *known);
// The same for a NULL-terminated list.
const char *schema_advice_among(Arena *arena, const char *word, const char *const *known);
// `text` in quotes for a message, cut short if it is long.
const char *schema_quote(Arena *arena, const char *text);
