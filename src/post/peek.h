// A glance at a game file: enough to see that a game is idle, for less than the cost of parsing it.
#pragma once

#include "base/str.h"

typedef struct Roll Roll;

// Texts are as typed, and NULL if absent.
typedef struct {
    bool unsure; // the game is broken, and only opening it can tell how
    bool edited; // it is a hosted game, and not as its witness has it
    const char *name;
    const char *identity; // see witness_identity
    int turn;
    int decisions;
    const char *deadline;
    bool finished;
    bool scheduled;
    bool may_play_on; // every player is playing on, or is played for
    bool open;
    bool has_roster;
    bool folded;
    bool has_next;
    int vacancies; // above 0 if a seat may be vacant, or has been offered
    const char *every;
    const char *remind;
    const char *early;
    const char *paused;
    const char *paused_until;
    TextList addresses; // of all the players
    const Roll *roll;   // added once a mail has been weighed against the game
} Peek;

Peek peek_game(Arena *arena, const char *home, const char *folder);
