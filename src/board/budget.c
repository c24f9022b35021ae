#include "layout.h"
#include "memo.h"

_Thread_local int64_t board_work;

const Board *board_on_budget(Arena *arena, const Board *board, int64_t work)
{
    Board *copy = arena_copy(arena, board, 1, sizeof *board);

    copy->spent_at = board_work + work;
    return copy;
}

void board_remember(Arena *arena, Board *board)
{
    board->memo = NEW(arena, Memo);
    board->memo->arena = arena_new_within(arena);
}

int64_t work_limit(const Board *board, int64_t most)
{
    int64_t held = board->purse ? 0 : most;

    for (const Purse *purse = board->purse; purse; purse = purse->reserve) {
        held += purse->left;
    }
    int64_t limit = board_work + (held < most ? held : most);
    return board->spent_at > 0 && board->spent_at < limit ? board->spent_at : limit;
}

bool board_is_spent(const Board *board)
{
    return work_limit(board, 1) <= board_work;
}

void work_pay(const Board *board, int64_t began)
{
    int64_t owed = board_work - began;

    for (Purse *purse = board->purse; purse; purse = purse->reserve) {
        int64_t paid = owed < purse->left ? owed : purse->left;
        purse->left -= paid;
        owed -= paid;
    }
}
