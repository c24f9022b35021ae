#include "base/value.h"

#include <string.h>

#include "unicode.h"

enum {
    SMALL_WIDTH = 80,
    NUMBER_WIDTH = 4, // a guess is enough for choosing a layout
};

// A table, since every byte of every report passes through it.
// clang-format off
static const char plain_bytes[256] =
    "................................"
    "++.+++.+++++++++++++++++++++.+.+"  // all but " & < >
    "++++++++++++++++++++++++++++.+++"  // all but the backslash
    "+++++++++++++++++++++++++++++++."; // all but DEL
// clang-format on

static bool is_plain(char character)
{
    return plain_bytes[(unsigned char)character] == '+';
}

static void write_special(Buffer *out, int32_t character)
{
    if (character == '"' || character == '\\') {
        buffer_add_char(out, '\\');
        buffer_add_char(out, (char)character);
    } else if (character == '\n') {
        buffer_add(out, "\\n");
    } else if (character == '\t') {
        buffer_add(out, "\\t");
    } else if (character < 0x80 || unicode_is_unsafe(character) ||
               unicode_is_line_break(character)) {
        buffer_format(out, "\\u%04x", (unsigned)character);
    } else {
        unicode_add(out, character);
    }
}

char *json_put_plain_text(char *at, const char *text)
{
    size_t size = 0;
    for (; size < JSON_SHORT_TEXT && is_plain(text[size]); size++) {
        at[size + 1] = text[size];
    }
    at[0] = '"';
    at[size + 1] = '"';
    return text[size] == '\0' ? at + size + 2 : NULL;
}

static void write_any_text(Buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    while (*text) {
        const char *start = text;
        while (is_plain(*text)) {
            text++;
        }
        buffer_add_bytes(out, start, (size_t)(text - start));
        if (*text) {
            write_special(out, unicode_next(&text));
        }
    }
    buffer_add_char(out, '"');
}

static inline void write_text(Buffer *out, const char *text)
{
    char *end = json_put_plain_text(buffer_room(out, JSON_SHORT_TEXT + 2), text);
    if (end) {
        buffer_end_at(out, end);
    } else {
        write_any_text(out, text);
    }
}

// What is left of `room` after the value is written on one line. Gives up once below zero.
static int room_after(const Value *value, int room)
{
    if (value->type == VALUE_TEXT) {
        return room - (int)strnlen(value->text, SMALL_WIDTH) - 2;
    }
    if (value->type != VALUE_LIST && value->type != VALUE_MAP) {
        return room - NUMBER_WIDTH;
    }

    for (int i = 0; i < value->members.count && room >= 0; i++) {
        const Member *member = &value->members.items[i];
        int key_width = member->key ? (int)strlen(member->key) + 4 : 0;
        room = room_after(member->value, room - key_width - 2);
    }
    return room;
}

static void start_line(Buffer *out, int depth)
{
    size_t indent = (size_t)depth * 2;
    buffer_reserve(out, indent + 1);
    out->data[out->size] = '\n';
    memset(out->data + out->size + 1, ' ', indent);
    out->size += indent + 1;
}

typedef enum {
    SPACING_TIGHT,
    SPACING_LOOSE,
    SPACING_LINES,
} Spacing;

static void write_value(Buffer *out, const Value *value, Spacing spacing, int depth);

static void write_tight_members(Buffer *out, const Value *value)
{
    bool is_map = value->type == VALUE_MAP;

    buffer_add_char(out, is_map ? '{' : '[');
    FOR_EACH (const Member, member, value->members) {
        if (member > value->members.items) {
            buffer_add_char(out, ',');
        }
        if (is_map) {
            write_text(out, member->key);
            buffer_add_char(out, ':');
        }
        write_value(out, member->value, SPACING_TIGHT, 0);
    }
    buffer_add_char(out, is_map ? '}' : ']');
}

static void write_spaced_members(Buffer *out, const Value *value, Spacing spacing, int depth)
{
    bool is_map = value->type == VALUE_MAP;
    if (spacing == SPACING_LINES && room_after(value, SMALL_WIDTH) >= 0) {
        spacing = SPACING_LOOSE;
    }

    buffer_add_char(out, is_map ? '{' : '[');
    for (int i = 0; i < value->members.count; i++) {
        const Member *member = &value->members.items[i];
        if (i > 0) {
            buffer_add_bytes(out, ", ", spacing == SPACING_LINES ? 1 : 2);
        }
        if (spacing == SPACING_LINES) {
            start_line(out, depth + 1);
        }
        if (is_map) {
            write_text(out, member->key);
            buffer_add(out, ": ");
        }
        write_value(out, member->value, spacing, depth + 1);
    }

    if (spacing == SPACING_LINES) {
        start_line(out, depth);
    }
    buffer_add_char(out, is_map ? '}' : ']');
}

static void write_value(Buffer *out, const Value *value, Spacing spacing, int depth)
{
    switch (value->type) {
    case VALUE_NULL:
        buffer_add(out, "null");
        break;
    case VALUE_BOOL:
        buffer_add(out, value->number ? "true" : "false");
        break;
    case VALUE_NUMBER:
        buffer_add_number(out, value->number);
        break;
    case VALUE_HUNDREDTHS:
        buffer_add_hundredths(out, value->number);
        if (value->keeps_point && value->number % 100 == 0) {
            buffer_add(out, ".0");
        }
        break;
    case VALUE_TEXT:
        write_text(out, value->text);
        break;
    case VALUE_LIST:
    case VALUE_MAP:
        if (spacing == SPACING_TIGHT) {
            write_tight_members(out, value);
        } else {
            write_spaced_members(out, value, spacing, depth);
        }
        break;
    }
}

void json_write(Buffer *out, const Value *value, JsonLayout layout)
{
    Spacing spacing = layout == JSON_INDENTED ? SPACING_LINES : SPACING_TIGHT;
    write_value(out, value ? value : value_null(), spacing, 0);
}

const char *json_line(Arena *arena, const Value *value)
{
    Buffer out = {.arena = arena};

    json_write(&out, value, JSON_ONE_LINE);
    return buffer_text(&out);
}

void json_begin_item(Buffer *out)
{
    char last = out->data[out->size - 1];
    if (last != '[' && last != '{') {
        buffer_add_char(out, ',');
    }
}

void json_begin_member(Buffer *out, const char *key)
{
    json_begin_item(out);
    write_text(out, key);
    buffer_add_char(out, ':');
}

void json_write_text(Buffer *out, const char *text)
{
    write_text(out, text);
}
