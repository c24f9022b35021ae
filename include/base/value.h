// A JSON-like tree: what templates are filled from, and what JSON output is written from.
#pragma once

#include "base/geometry.h"
#include "base/index.h"
#include "base/str.h"

typedef enum {
    VALUE_NULL,
    VALUE_BOOL,
    VALUE_NUMBER,
    VALUE_HUNDREDTHS, // written as a decimal
    VALUE_TEXT,
    VALUE_LIST,
    VALUE_MAP,
} ValueType;

typedef struct Value Value;

typedef struct {
    const char *key; // NULL in a list
    const Value *value;
} Member;

// Never copy one: a number or text has no room for the members of a list or map.
struct Value {
    ValueType type;
    bool keeps_point; // whole hundredths are written "7.0" in JSON, so that they read back as such
    short summed;     // private: how many members `sieve` stands for
    union {
        long long number; // also a bool
        const char *text;
        struct {
            Arena *arena;
            VEC(Member) members; // in the order that they were added
            union {              // private
                uint64_t sieve;  // of a small map: a bit for each key
                Index *keys;     // of a large one
            };
        };
    };
};

// Neither keys nor texts are copied. A NULL text or value is stored as a null.
const Value *value_null(void);
const Value *value_bool(bool truth);
const Value *value_number(Arena *arena, long long number);
const Value *value_hundredths(Arena *arena, long long hundredths);
const Value *value_text(Arena *arena, const char *text);
// [x, y]
const Value *value_point(Arena *arena, Point point);
Value *value_list(Arena *arena);
Value *value_map(Arena *arena);
// A new map that shares the values of the old.
Value *value_map_copy(Arena *arena, const Value *map);

void value_push(Value *list, const Value *item);
void value_push_text(Value *list, const char *text);
// Replaces what the key held before.
void value_set(Value *map, const char *key, const Value *value);
// The same for each member of another map.
void value_set_all(Value *map, const Value *other);
void value_set_bool(Value *map, const char *key, bool truth);
void value_set_number(Value *map, const char *key, long long number);
void value_set_hundredths(Value *map, const char *key, long long hundredths);
void value_set_text(Value *map, const char *key, const char *text);
// Leaves the key out if the text is NULL.
void value_set_text_if_any(Value *map, const char *key, const char *text);
void value_set_point(Value *map, const char *key, Point point);
// Both set a list of texts. `words` ends with NULL.
void value_set_texts(Value *map, const char *key, const TextList *texts);
void value_set_words(Value *map, const char *key, const char *const *words);
// These add an empty list or map and return it.
Value *value_set_list(Value *map, const char *key);
Value *value_set_map(Value *map, const char *key);
Value *value_push_map(Value *list);

// NULL if `map` is NULL, is not a map or has no such key.
const Value *value_get(const Value *map, const char *key);
// Where a key was last found. `spelling` is the map's own copy, or NULL if that may be gone.
typedef struct {
    int place;
    const char *spelling;
} KeyGuess;

// NULL unless the guess is right.
static inline const Value *value_at_guess(const Value *map, const KeyGuess *guess)
{
    bool is_right = map->type == VALUE_MAP && guess->place < map->members.count &&
                    map->members.items[guess->place].key == guess->spelling;
    return is_right ? map->members.items[guess->place].value : NULL;
}

// For a key that is looked for in many like maps. It tries the guess first, and mends it.
const Value *value_get_guessing(const Value *map, const char *key, KeyGuess *guess);
const char *value_get_text(const Value *map, const char *key);

typedef enum {
    JSON_ONE_LINE,
    JSON_INDENTED, // small lists and maps stay on one line
} JsonLayout;

// Escapes `<`, `>`, `&`, U+2028, U+2029 and all control characters too, so that the result is
// safe inside an HTML script element and on a terminal. Adds no final line break.
void json_write(Buffer *out, const Value *value, JsonLayout layout);
const char *json_line(Arena *arena, const Value *value);

// For writing one-line JSON piece by piece, after an opening bracket. These two add the comma, if
// one is due.
void json_begin_item(Buffer *out);
void json_begin_member(Buffer *out, const char *key);
void json_write_text(Buffer *out, const char *text);

enum {
    JSON_SHORT_TEXT = 64
};

// Nearly every text is short and needs no escape. This puts such a one, with its quotation marks,
// where there is room for the longest, and returns where it ends. For any other it returns NULL.
char *json_put_plain_text(char *at, const char *text);
