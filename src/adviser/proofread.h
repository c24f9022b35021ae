// The plays know nothing of a system's finer bars, so their orders go through the order check.
#pragma once

#include "plays.h"

typedef VEC(Move) MoveList;

// Mends the moves from which `text` was written. Returns whether it changed any.
bool proofread(Arena *arena, const View *view, const char *text, MoveList *moves);
