// One line of orders, cut into words, numbers and signs.
#pragma once

#include "base/str.h"

typedef enum {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_QUOTED, // one word in quotes: a name, whatever else it might mean
    TOKEN_NUMBER,
    TOKEN_SIGN,
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *text; // folded
    const char *key;  // see name_key
    const char *unit; // what is written hard against a number, or NULL
    bool is_reworded; // it stands for other words: see vocabulary.h
    int column;
    int offset; // in bytes, in the line as it was typed
    int end;
} Token;

typedef VEC(Token) TokenList;
typedef struct Scanner Scanner;

Scanner *scanner_new(Arena *arena);
// Leaves out the comment, brackets, stray quotes and closing punctuation. Ends with a TOKEN_END.
TokenList scan_line(Scanner *scanner, Arena *arena, const char *line);
