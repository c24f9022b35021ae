// The words as they were typed, for shades of meaning that their rewording has lost.
#include <limits.h>

#include "../grammar/parser.h"

// At the first typed token that ends after that offset.
static Parser as_typed(const Parser *parser, int offset)
{
    Parser typed = *parser;
    typed.tokens = parser->typed;
    int after = typed.tokens.count - 1;
    for (typed.at = 0; typed.at < after;) {
        int middle = (typed.at + after) / 2;
        if (typed.tokens.items[middle].end <= offset) {
            typed.at = middle + 1;
        } else {
            after = middle;
        }
    }
    return typed;
}

static bool says_between(const Parser *parser, int start, int end, const char *slot)
{
    for (Parser typed = as_typed(parser, start);
         !at_end(&typed) && peek(&typed, 0)->offset < end && spend(parser, 1); typed.at++) {
        if (slot_length(&typed, 0, slot) > 0) {
            return true;
        }
    }
    return false;
}

bool says(const Parser *parser, int length, const char *slot)
{
    // What was passed over after the last of them counts too.
    int end = max_int(peek(parser, length - 1)->end, peek(parser, length)->offset);
    return says_between(parser, peek(parser, 0)->offset, end, slot);
}

bool line_says(const Parser *parser, const char *slot)
{
    return says_between(parser, 0, INT_MAX, slot);
}

const char *typed_word(const Parser *parser)
{
    Parser typed = as_typed(parser, peek(parser, 0)->offset);
    return peek(&typed, 0)->key;
}

bool is_participle(const Parser *parser)
{
    const char *word = typed_word(parser);
    return strlen(word) > strlen("bring") && str_ends(word, "ing");
}
