// NUL-terminated strings in an arena, and a buffer to build them in.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

#include "base/geometry.h"
#include "base/vec.h"

#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

// Either may be NULL, which equals only NULL.
static inline bool str_equal(const char *a, const char *b)
{
    return a == b || (a && b && *a == *b && strcmp(a, b) == 0);
}

bool str_starts(const char *text, const char *prefix);
bool str_ends(const char *text, const char *suffix);
// The place of `word` in a NULL-terminated list, or -1.
int str_index(const char *const *words, const char *word);
bool text_list_has(const TextList *list, const char *text);
// Passes over a text that is NULL, empty or there already. It is not copied.
void text_list_add_once(Arena *arena, TextList *list, const char *text);
// Adds a NULL-terminated list of words, which may itself be NULL.
void text_list_add_words(Arena *arena, TextList *list, const char *const *words);

char *str_copy(Arena *arena, const char *text);
char *str_slice(Arena *arena, const char *text, size_t length);
char *str_trim(Arena *arena, const char *text);
char *str_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *str_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
// Keeps empty pieces.
TextList str_split(Arena *arena, const char *text, char separator);
// Replaces each `part`, which must not be empty. Returns `text` itself if it has none.
const char *str_replace(Arena *arena, const char *text, const char *part, const char *with);
// "a, b or c", given ", " and " or ".
char *str_join(Arena *arena, const TextList *list, const char *separator, const char *last);

// A NULL-terminated list of words, for use in constant tables.
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Bytes that may hold NULs. A NUL always follows them, and is not counted.
typedef struct {
    const char *data;
    size_t size;
} Bytes;

Bytes bytes_of(const char *text);
bool bytes_equal(Bytes a, Bytes b);

// Start one as `Buffer out = {.arena = arena};`.
typedef struct {
    Arena *arena;
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

// Makes room for `more` bytes and a NUL.
void buffer_reserve(Buffer *buffer, size_t more);

// Where that many bytes may be put directly. Follow with buffer_end_at.
static inline char *buffer_room(Buffer *buffer, size_t size)
{
    if (buffer->size + size >= buffer->capacity) {
        buffer_reserve(buffer, size);
    }
    return buffer->data + buffer->size;
}

static inline void buffer_end_at(Buffer *buffer, char *end)
{
    *end = '\0';
    buffer->size = (size_t)(end - buffer->data);
}

static inline void buffer_add_bytes(Buffer *buffer, const void *data, size_t size)
{
    char *end = buffer_room(buffer, size);
    buffer->size += size;
    if (size > 0) {
        memcpy(end, data, size);
    }
    end[size] = '\0';
}

static inline void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

static inline void buffer_add_char(Buffer *buffer, char character)
{
    buffer_add_bytes(buffer, &character, 1);
}

void buffer_add_number(Buffer *buffer, long long number);
// Hundredths as a decimal with no trailing zeros: 1250 is "12.5".
void buffer_add_hundredths(Buffer *buffer, long long hundredths);
enum {
    NUMBER_SIZE = 24 // more than any takes
};
// The same two, where there is that much room. They return where it ends, and add no NUL.
char *put_number(char *at, long long number);
char *put_hundredths(char *at, long long hundredths);
// As orders spell it: "12.5,8".
void buffer_add_point(Buffer *buffer, Point point);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
// Never NULL. Valid until the next addition.
const char *buffer_text(const Buffer *buffer);
Bytes buffer_bytes(const Buffer *buffer);

const char *str_hundredths(Arena *arena, long long hundredths);
const char *str_point(Arena *arena, Point point);
