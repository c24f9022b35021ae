// Moving along a line's tokens.
#include "parser.h"

#include <string.h>

#include "base/text.h"

enum {
    MOST_ERRORS_EXPLAINED = 200
};

Parser parser_open(Arena *arena, const View *view, const char *line, Mark mark,
                   const Diagnostics *diags)
{
    Lexicon *lexicon = lexicon_of(view);
    arena_reset(lexicon->scratch);
    lexicon->work_limit = lexicon->work + ORDER_WORK;
    TokenList tokens = scan_line(lexicon->scanner, lexicon->scratch, line);
    return (Parser){
        .arena = arena,
        .scratch = lexicon->scratch,
        .view = view,
        .lexicon = lexicon,
        .line = line,
        .mark = mark,
        .suggests = diags && diags->errors < MOST_ERRORS_EXPLAINED,
        .is_trial = !diags,
        .is_formal = strchr(line, ':'),
        .typed = tokens,
        .tokens = tokens,
    };
}

const Token *peek(const Parser *parser, int ahead)
{
    return &parser->tokens.items[clamp_int(parser->at + ahead, 0, parser->tokens.count - 1)];
}

bool at_end(const Parser *parser)
{
    return peek(parser, 0)->kind == TOKEN_END;
}

Mark mark_here(const Parser *parser)
{
    Mark mark = parser->mark;
    if (mark.column == 0 && mark.line > 0) {
        mark.column = peek(parser, 0)->column;
    }
    return mark;
}

const char *quote_ahead(const Parser *parser, int count)
{
    int start = peek(parser, 0)->offset;
    int size = peek(parser, count - 1)->end - start;
    if (size <= 0) {
        return schema_quote(parser->scratch, peek(parser, 0)->text);
    }
    const char *typed = str_slice(parser->scratch, parser->line + start, (size_t)size);
    return schema_quote(parser->scratch, text_repair(parser->scratch, typed));
}

const char *quote_behind(const Parser *parser)
{
    Parser last = *parser;
    last.at--;
    return quote_ahead(&last, 1);
}

bool fail(Parser *parser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    parser->problem = str_vformat(parser->arena, format, arguments);
    va_end(arguments);
    parser->caution = NO_CAUTION;
    parser->problem_mark = mark_here(parser);
    return false;
}

static bool is_gap(char character)
{
    return character == ' ' || character == '-';
}

int phrase_length(const Parser *parser, int ahead, const char *phrase)
{
    const Token *token = peek(parser, ahead);
    if (token->text[0] != phrase[0]) {
        return 0;
    }
    if (token->kind == TOKEN_SIGN) {
        return strcmp(token->text, phrase) == 0;
    }

    for (int count = 1; token->kind == TOKEN_WORD; token = peek(parser, ahead + count++)) {
        for (const char *letter = token->key; *letter != '\0'; letter++, phrase++) {
            if (*letter != *phrase && !(is_gap(*letter) && is_gap(*phrase))) {
                return 0;
            }
        }
        if (*phrase == '\0') {
            return count;
        }
        if (!is_gap(*phrase++)) {
            return 0;
        }
    }
    return 0;
}

int longest_phrase(const Parser *parser, int ahead, const char *const *phrases, const char **found)
{
    char initial = peek(parser, ahead)->text[0];
    int longest = 0;
    for (; phrases && *phrases; phrases++) {
        int length = **phrases == initial ? phrase_length(parser, ahead, *phrases) : 0;
        if (length > longest && found) {
            *found = *phrases;
        }
        longest = max_int(longest, length);
    }
    return longest;
}

bool has_word(const Parser *parser, int length, const char *const *words)
{
    for (int ahead = 0; ahead < length; ahead++) {
        if (str_index(words, peek(parser, ahead)->key) >= 0) {
            return true;
        }
    }
    return false;
}

bool accept_phrase(Parser *parser, const char *phrase)
{
    int length = phrase_length(parser, 0, phrase);
    parser->at += length;
    return length > 0;
}

bool accept_any(Parser *parser, const char *const *phrases)
{
    int length = longest_phrase(parser, 0, phrases, NULL);
    parser->at += length;
    return length > 0;
}

const char *suggest_phrase(const Parser *parser, const TextList *phrases)
{
    if (peek(parser, 0)->kind != TOKEN_WORD || !may_be_slip(parser)) {
        return NULL;
    }

    const char *first = peek(parser, 0)->key;
    const char *meant = text_suggest(parser->scratch, first, phrases);
    if (!meant && peek(parser, 1)->kind == TOKEN_WORD) {
        const char *pair = str_format(parser->scratch, "%s %s", first, peek(parser, 1)->key);
        meant = text_suggest(parser->scratch, pair, phrases);
    }
    return meant;
}
