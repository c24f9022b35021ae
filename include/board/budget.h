// Work on the board is counted, never timed, so a budget runs out at the same point everywhere.
// A unit is about the cost of looking at one stretch of wall.
#pragma once

#include "board/board.h"

typedef struct Purse {
    int64_t left;
    struct Purse *reserve; // drawn on once `left` is gone; may be NULL
} Purse;

// All that this thread has done.
extern _Thread_local int64_t board_work;

// The same board, spent once this thread has done `work` more, in queries of any kind.
const Board *board_on_budget(Arena *arena, const Board *board, int64_t work);
// On a spent board, or one whose purse is empty, searches for routes and cover give up at once.
bool board_is_spent(const Board *board);

// Has the board and its later copies remember their answers, which pays when the same ground is
// fought over again and again. No answer or count of work changes. They then belong to one thread.
void board_remember(Arena *arena, Board *board);
