// Looking things up in a parsed document.
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "field.h"

enum {
    MOST_DIGITS = 16
};

static int plain_letter(char letter)
{
    return letter == '-' || letter == ' ' ? '_'
           : g_ascii_isupper(letter)      ? g_ascii_tolower(letter)
                                          : letter;
}

bool words_match(const char *a, const char *b)
{
    while (*a != '\0' && (*a == *b || plain_letter(*a) == plain_letter(*b))) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}

bool node_is_null(const Node *node)
{
    if (!node) {
        return true;
    }
    if (node->type != NODE_SCALAR || node->quoted) {
        return false;
    }
    return node->text[0] == '\0' || strcmp(node->text, "~") == 0 ||
           (plain_letter(node->text[0]) == 'n' && words_match(node->text, "null"));
}

const Node *node_get(const Node *map, const char *key)
{
    if (!map || map->type != NODE_MAP) {
        return NULL;
    }

    const Node *found = NULL;
    int initial = plain_letter(*key);
    for (int i = 0; i < 2 * map->count; i += 2) {
        const char *typed = map->items[i]->text;
        if (plain_letter(*typed) == initial && words_match(typed, key) &&
            (!found || strcmp(typed, key) == 0)) {
            found = map->items[i + 1];
        }
    }
    return node_is_null(found) ? NULL : found;
}

const char *node_get_text(const Node *map, const char *key)
{
    const Node *value = node_get(map, key);
    return value ? value->text : NULL;
}

Node *node_new(Arena *arena, NodeType type, const Node *where)
{
    Node *node = NEW(arena, Node);
    *node = (Node){.type = (uint8_t)type, .mark = where->mark};
    return node;
}

const Node *node_text(Arena *arena, const char *text, const Node *where)
{
    Node *node = node_new(arena, NODE_SCALAR, where);
    node->text = text;
    return node;
}

const Node *node_with(Arena *arena, const Node *map, const char *key, const Node *value)
{
    size_t length = 2 * (size_t)map->count;
    size_t place = 0;
    while (place < length && !words_match(map->items[place]->text, key)) {
        place += 2;
    }

    Node *copy = arena_copy(arena, map, 1, sizeof *map);
    copy->items = NEW_ARRAY(arena, const Node *, length + 2);
    for (size_t i = 0; i < length; i++) {
        copy->items[i] = map->items[i];
    }
    if (place == length) {
        copy->items[place] = node_text(arena, key, value);
        copy->count++;
    }
    copy->items[place + 1] = value;
    return copy;
}

// NULL unless `text` is a JSON number that a Value holds exactly.
static const Value *number_value(Arena *arena, const char *text)
{
    const char *digits = text + (text[0] == '-');
    size_t whole = strspn(digits, "0123456789");
    if (whole == 0 || whole > MOST_DIGITS || (whole > 1 && digits[0] == '0')) {
        return NULL;
    }
    if (digits[whole] == '\0') {
        return value_number(arena, strtoll(text, NULL, 10));
    }

    const char *fraction = digits + whole + 1;
    size_t places = strspn(fraction, "0123456789");
    if (digits[whole] != '.' || places == 0 || fraction[places] != '\0' ||
        (places > 2 && strspn(fraction + 2, "0") != places - 2)) {
        return NULL;
    }

    int part = (fraction[0] - '0') * 10 + (places > 1 ? fraction[1] - '0' : 0);
    long long hundredths = strtoll(digits, NULL, 10) * 100 + part;
    return value_hundredths(arena, text[0] == '-' ? -hundredths : hundredths);
}

static const Value *scalar_value(Arena *arena, const Node *node)
{
    if (node->quoted) {
        return value_text(arena, node->text);
    }
    if (str_equal(node->text, "true") || str_equal(node->text, "false")) {
        return value_bool(node->text[0] == 't');
    }

    const Value *number = number_value(arena, node->text);
    return number ? number : value_text(arena, node->text);
}

const Value *node_to_value(Arena *arena, const Node *node)
{
    if (node_is_null(node)) {
        return value_null();
    }
    if (node->type == NODE_SCALAR) {
        return scalar_value(arena, node);
    }

    // Keys are distinct already, so they are added without value_set's search.
    Value *value = node->type == NODE_LIST ? value_list(arena) : value_map(arena);
    const Node **next = node->items;
    for (int i = 0; i < node->count; i++) {
        Member member = {0};
        if (node->type == NODE_MAP) {
            member.key = (*next++)->text;
        }
        member.value = node_to_value(arena, *next++);
        VEC_PUSH(arena, value->members, member);
    }
    return value;
}
