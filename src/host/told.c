#include "record.h"

enum {
    TURNS_REMEMBERED = 12
};

const char *told_recall(Arena *arena, const Game *game, const char *reader)
{
    Buffer marks = {.arena = arena};

    FOR_EACH (const Telling, telling, game->narration->told) {
        if (str_equal(telling->reader, reader)) {
            buffer_add(&marks, telling->marks);
        }
    }
    return marks.size > 0 ? buffer_text(&marks) : NULL;
}

void told_keep(Game *game, const char *reader, const char *marks)
{
    Telling latest = {.turn = game->turn - 1, reader, str_copy(game->arena, marks)};
    int count = 0;

    FOR_EACH (const Telling, telling, game->narration->told) {
        if (telling->turn > latest.turn - TURNS_REMEMBERED && telling->turn <= latest.turn) {
            game->narration->told.items[count++] = *telling;
        }
    }
    game->narration->told.count = count;
    if (marks[0] != '\0') {
        VEC_PUSH(game->arena, game->narration->told, latest);
    }
}
