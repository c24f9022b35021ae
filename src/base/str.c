#include "base/str.h"

#include <stdio.h>
#include <string.h>

bool str_starts(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool str_ends(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t ending = strlen(suffix);
    return ending <= length && str_equal(text + length - ending, suffix);
}

int str_index(const char *const *words, const char *word)
{
    for (int i = 0; words && word && words[i]; i++) {
        if (*words[i] == *word && strcmp(words[i], word) == 0) {
            return i;
        }
    }
    return -1;
}

bool text_list_has(const TextList *list, const char *text)
{
    for (int i = 0; i < list->count; i++) {
        if (str_equal(list->items[i], text)) {
            return true;
        }
    }
    return false;
}

void text_list_add_once(Arena *arena, TextList *list, const char *text)
{
    if (text && text[0] != '\0' && !text_list_has(list, text)) {
        VEC_PUSH(arena, *list, text);
    }
}

void text_list_add_words(Arena *arena, TextList *list, const char *const *words)
{
    for (; words && *words; words++) {
        VEC_PUSH(arena, *list, *words);
    }
}

char *str_copy(Arena *arena, const char *text)
{
    return text ? str_slice(arena, text, strlen(text)) : NULL;
}

char *str_slice(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc_unzeroed(arena, length + 1, 1);
    if (length > 0) {
        memcpy(copy, text, length);
    }
    copy[length] = '\0';
    return copy;
}

char *str_trim(Arena *arena, const char *text)
{
    static const char spaces[] = " \t\n\v\f\r";
    text += strspn(text, spaces);

    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1])) {
        length--;
    }
    return str_slice(arena, text, length);
}

char *str_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = str_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *str_vformat(Arena *arena, const char *format, va_list arguments)
{
    char small[256];
    va_list first_try;
    va_copy(first_try, arguments);
    int written = vsnprintf(small, sizeof small, format, first_try);
    va_end(first_try);

    size_t length = written < 0 ? 0 : (size_t)written;
    if (length < sizeof small) {
        return str_slice(arena, small, length);
    }

    char *text = arena_alloc_unzeroed(arena, length + 1, 1);
    vsnprintf(text, length + 1, format, arguments);
    return text;
}

TextList str_split(Arena *arena, const char *text, char separator)
{
    TextList pieces = {0};
    char *copy = str_slice(arena, text, strlen(text));
    VEC_PUSH(arena, pieces, copy);

    for (char *at = copy; *at; at++) {
        if (*at == separator) {
            *at = '\0';
            VEC_PUSH(arena, pieces, at + 1);
        }
    }
    return pieces;
}

char *str_join(Arena *arena, const TextList *list, const char *separator, const char *last)
{
    Buffer out = {.arena = arena};
    for (int i = 0; i < list->count; i++) {
        if (i > 0) {
            buffer_add(&out, last && i == list->count - 1 ? last : separator);
        }
        buffer_add(&out, list->items[i]);
    }
    return out.data ? out.data : str_copy(arena, "");
}

Bytes bytes_of(const char *text)
{
    return text ? (Bytes){text, strlen(text)} : (Bytes){"", 0};
}

bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

const char *str_hundredths(Arena *arena, long long hundredths)
{
    Buffer out = {.arena = arena};
    buffer_add_hundredths(&out, hundredths);
    return buffer_text(&out);
}

const char *str_replace(Arena *arena, const char *text, const char *part, const char *with)
{
    Buffer out = {.arena = arena};
    const char *found = strstr(text, part);

    if (!found) {
        return text;
    }
    for (; found; found = strstr(text, part)) {
        buffer_add_bytes(&out, text, (size_t)(found - text));
        buffer_add(&out, with);
        text = found + strlen(part);
    }
    buffer_add(&out, text);
    return buffer_text(&out);
}
