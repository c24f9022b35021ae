// The notation in which the vocabulary's phrases are written.
#pragma once

#include "../grammar/parser.h"

enum {
    MOST_CAPTURES = 8
};

// The tokens that filled a slot, counted from the parser's.
typedef struct {
    const char *slot; // its name, or "*"
    int start;
    int end;
    bool is_used;
} Capture;

typedef struct {
    Capture items[MOST_CAPTURES];
    int count;
} Captures;

// guards.c. What the `(...)` after a meaning asks for.
bool guard_holds(const Parser *parser, const char *guard);

// Where the pattern ends if it fits from `at` on, or 0. `captures` may be NULL.
int pattern_end(const Parser *parser, const char *pattern, int at, Captures *captures);
