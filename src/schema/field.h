// What the readers and writers of field tables share.
#pragma once

#include "schema/schema.h"

// Any VEC.
typedef VEC(char) AnyList;

// Lists with no `max` of their own stop here.
enum {
    DEFAULT_LIST_LIMIT = 500000
};

// Of a table, which may be NULL.
int field_count(const Field *fields);
// The size of one value of the field: of an item, if it is a list or an array.
size_t field_item_size(const Field *field);
AnyList field_list(const void *member);
bool field_has_bounds(const Field *field);
int field_list_limit(const Field *field);
// Whether a word may stand for a list of one.
bool field_takes_lone_word(const Field *field);
// Whether one value stands for "not given", and so has no written form.
bool field_item_is_unset(const Field *field, const void *item);
// One value of the field, which is null if it is unset.
const Value *field_item_value(Arena *arena, const Field *field, const void *item);
// Whether a game file spells this field out.
bool field_is_written(const Field *field, const void *record);

// Equal but for letter case and the choice of `-`, `_` or a space.
bool words_match(const char *a, const char *b);
