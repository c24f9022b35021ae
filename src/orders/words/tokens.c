#include "tokens.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <assert.h>
#include <pcre2.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "lexicon.h"

#define LETTER "[\\p{L}\\p{N}\\p{M}_]"

// Its groups are in the order of the enum below. What it matches outside them is dropped.
static const char token_pattern[] =
    "[\\s()\\[\\]{}*`]*+(?:"
    "([+-]?(?:[0-9]++(?:\\.[0-9]++)?+|\\.[0-9]++))(\"|''|inch(?:es)?|in|cm|x|\\x{B0})?"
    "(?!-?" LETTER ")"
    "|[\"']([a-z0-9_-]++)[\"']"
    "|(" LETTER "++(?:['-]++" LETTER "++)*+-*+)"
    "|[\"']"
    "|([-=]>|.))";

enum {
    GROUP_NUMBER = 1,
    GROUP_UNIT,
    GROUP_QUOTED,
    GROUP_WORD,
    GROUP_SIGN,
    GROUPS,
};

enum {
    LINES_WORTH_COMPILING = 100
};

struct Scanner {
    pcre2_code *code;
    pcre2_match_data *match;
    int lines;
};

static void release(void *resource)
{
    Scanner *scanner = resource;
    pcre2_match_data_free(scanner->match);
    pcre2_code_free(scanner->code);
}

Scanner *scanner_new(Arena *arena)
{
    Scanner *scanner = NEW(arena, Scanner);
    int error = 0;
    PCRE2_SIZE offset = 0;
    scanner->code = pcre2_compile((PCRE2_SPTR)token_pattern, PCRE2_ZERO_TERMINATED,
                                  PCRE2_UTF | PCRE2_ANCHORED, &error, &offset, NULL);
    scanner->match = pcre2_match_data_create(GROUPS, NULL);
    assert(scanner->code && scanner->match);
    arena_defer(arena, release, scanner);
    return scanner;
}

typedef struct {
    int column;
    int offset;
} Position;

// A line as text_fold would give it, with where each of its bytes was typed.
typedef struct {
    Buffer text;
    VEC(Position) positions;
} Folded;

static void add_byte(Folded *folded, char byte, Position position)
{
    buffer_add_char(&folded->text, byte);
    VEC_PUSH(folded->text.arena, folded->positions, position);
}

// It is folded between two letters, or a space would be trimmed away.
static void add_beyond_ascii(Folded *folded, const char *character, int size, Position position)
{
    Arena *arena = folded->text.arena;
    const char *framed = str_format(arena, "x%.*sx", size, character);
    const char *plain = text_fold(arena, text_repair(arena, framed));
    for (const char *at = plain + 1; at[1] != '\0'; at++) {
        add_byte(folded, *at, position);
    }
}

// The `#` of "turn #3" starts none.
static size_t length_before_comment(const char *line)
{
    size_t length = strcspn(line, "#");
    size_t word = length - (length > 0 && line[length - 1] == ' ');
    size_t size = strlen("turn");
    bool is_number_sign = line[length] == '#' && line[length + 1] >= '0' &&
                          line[length + 1] <= '9' && word >= size &&
                          strncasecmp(line + word - size, "turn", size) == 0;
    return is_number_sign ? length + 1 + strcspn(line + length + 1, "#") : length;
}

static Folded fold_line(Arena *arena, const char *line)
{
    Folded folded = {.text = {.arena = arena}};
    size_t length = length_before_comment(line);
    buffer_reserve(&folded.text, length);
    VEC_RESERVE(arena, folded.positions, (int)length + 1);

    Position position = {1, 0};
    for (; position.offset < (int)length; position.column++) {
        const char *at = line + position.offset;
        int size = 1;
        if ((unsigned char)*at > 0x7F) {
            while (((unsigned char)at[size] & 0xC0) == 0x80) {
                size++;
            }
            add_beyond_ascii(&folded, at, size, position);
        } else if (*at < ' ' || *at == 0x7F) {
            add_byte(&folded, ' ', position);
        } else {
            add_byte(&folded, (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at), position);
        }
        position.offset += size;
    }
    VEC_PUSH(arena, folded.positions, position);
    return folded;
}

static const char *group_text(Arena *arena, const Folded *folded, const PCRE2_SIZE *bounds)
{
    return str_slice(arena, folded->text.data + bounds[0], bounds[1] - bounds[0]);
}

static Token make_token(Arena *arena, const Folded *folded, const PCRE2_SIZE *groups, int last)
{
    static const TokenKind kinds[GROUPS] = {
        TOKEN_END, TOKEN_NUMBER, TOKEN_NUMBER, TOKEN_QUOTED, TOKEN_WORD, TOKEN_SIGN,
    };
    const PCRE2_SIZE *bounds = groups + (ptrdiff_t)2 * (last == GROUP_UNIT ? GROUP_NUMBER : last);
    Token token = {
        .kind = kinds[last],
        .text = group_text(arena, folded, bounds),
        .column = folded->positions.items[bounds[0]].column,
        .offset = folded->positions.items[bounds[0]].offset,
        .end = folded->positions.items[bounds[1]].offset,
    };
    token.key = name_key(arena, token.text);
    if (last == GROUP_UNIT) {
        token.unit = group_text(arena, folded, groups + (ptrdiff_t)2 * GROUP_UNIT);
    }
    return token;
}

// Punctuation, or a picture such as an emoji.
static bool is_flourish(const Token *token)
{
    return token->kind == TOKEN_SIGN &&
           ((unsigned char)token->text[0] > 0x7F || strchr(".!,;", token->text[0]));
}

TokenList scan_line(Scanner *scanner, Arena *arena, const char *line)
{
    Folded folded = fold_line(arena, line);
    const PCRE2_SIZE *groups = pcre2_get_ovector_pointer(scanner->match);
    TokenList tokens = {0};
    if (++scanner->lines == LINES_WORTH_COMPILING) {
        pcre2_jit_compile(scanner->code, PCRE2_JIT_COMPLETE);
    }

    for (PCRE2_SIZE at = 0; at < folded.text.size; at = groups[1]) {
        int count = pcre2_match(scanner->code, (PCRE2_SPTR)folded.text.data, folded.text.size, at,
                                PCRE2_NO_UTF_CHECK, scanner->match, NULL);
        if (count <= 0) {
            break;
        }
        if (count > 1) {
            Token token = make_token(arena, &folded, groups, count - 1);
            VEC_PUSH(arena, tokens, token);
        }
    }

    while (tokens.count > 0 && is_flourish(&tokens.items[tokens.count - 1])) {
        tokens.count--;
    }
    Position end = folded.positions.items[folded.positions.count - 1];
    while (end.offset > 0 && line[end.offset - 1] == ' ') {
        end = (Position){end.column - 1, end.offset - 1};
    }
    VEC_PUSH(arena, tokens,
             (Token){TOKEN_END, "", "", NULL, false, end.column, end.offset, end.offset});
    return tokens;
}
