// The lines that belong to mail and not to orders: which game and turn it is for, and commands.
// They are read before the game is known.
#pragma once

#include <stdint.h>

#include "base/str.h"

enum {
    NO_TURN = -1
};

typedef struct {
    const char *game;
    int turn; // or NO_TURN
    bool has_password;
} Heading;

// The first of each.
Heading heading_find(Arena *arena, const TextList *lines);
// The N of "orders for turn N" anywhere in it, or NO_TURN.
int heading_subject_turn(Arena *arena, const char *subject);
// Returns whether these keywords are such a line.
bool heading_take(const TextList *words, Heading *heading);

typedef struct {
    bool any;
    bool help;
    bool status;
    bool resend;
    int resend_turn;   // or NO_TURN for the latest
    int64_t more_time; // in seconds, or 0
    bool advice;
    bool withdraw_draw;

    // These are too grave for keywords alone, which are kept so that the line can be found.
    const char *resign;
    const char *away;
    const char *back;
    const char *offer_draw;
} Commands;

// Returns whether these keywords are a command.
bool command_take(Arena *arena, const TextList *line, Commands *commands);

// The folded words before any comment. None if the line is too long to be a heading or a command.
TextList line_keywords(Arena *arena, const char *line);
TextList words_without(Arena *arena, TextList words, const char *const *fillers);
// Whether a mail program could have broken one line into these two.
bool line_runs_on(const char *above, const char *line);
// Such as "Sent from my phone".
bool line_is_footer(const char *line);
