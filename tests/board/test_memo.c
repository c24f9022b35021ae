// A board that remembers must answer, and count its work, like one that does not.
#include "board/budget.h"
#include "board/lines.h"
#include "board/routes.h"
#include "support/boards.h"
#include "support/messages.h"

#define TOWN                                                                                       \
    "{kind: building, rect: [10, 14, 8, 6], floors: 2, doors: [[14, 14], [18, 17]], "              \
    "windows: [[12, 14]], stairs: [[17, 19]]}, {kind: wall, line: [[4, 8], [16, 8]]}, "            \
    "{kind: barrel, rect: [20, 10, 1, 1]}"

// Each bit of `variant` changes something other than the two spots.
static const char *answers(Arena *arena, Board board, Spot from, Spot to, unsigned variant)
{
    Purse purse = {variant & 1 ? 150 : 1000000};
    DoorState doors[] = {variant & 2 ? DOOR_OPEN : DOOR_CLOSED,
                         variant & 4 ? DOOR_BROKEN : DOOR_BARRED};
    Ground ground = {&board, doors};
    Buffer out = {.arena = arena};
    int64_t began = board_work;
    board.purse = &purse;

    RouteQuery query = {from, to, variant & 2 ? board.terrain.items : NULL, variant & 4};
    Route route = board_route(arena, &board, &query);
    FOR_EACH (const Spot, spot, route.waypoints) {
        buffer_format(&out, "%s/%d ", str_point(arena, spot->at), spot->floor);
    }

    Spot found = {0};
    CoverSearch search = {from, variant & 2 ? &to : NULL, 2000, variant & 4, variant & 8};
    bool finds = board_find_cover(&board, &search, &found);
    bool sees = ground_sees(&ground, from, to);
    Cover cover = ground_cover(&ground, from, to);
    buffer_format(&out, "%d %d %d, %d %s, %d %d, ", route.length, route.arrives, route.lost, finds,
                  str_point(arena, found.at), sees, (int)cover.kind);
    buffer_format(&out, "%d %d", (int)purse.left, (int)(board_work - began));
    return buffer_text(&out);
}

static void a_memo_changes_no_answer_and_no_count_of_work(void **state)
{
    Arena *arena = *state;
    const Board *plain = board_with(arena, TOWN);
    Board remembering = *plain;
    board_remember(arena, &remembering);

    Spot spots[] = {AT(14, 10), AT(14, 17), UPSTAIRS(14, 17), AT(22, 17), AT(10, 4), AT(14, 13.5)};
    for (int pair = 0; pair < COUNT_OF(spots) * COUNT_OF(spots); pair++) {
        Spot from = spots[pair / COUNT_OF(spots)];
        Spot to = spots[pair % COUNT_OF(spots)];
        // Every variant follows every other.
        for (unsigned i = 0; i < 2 * 16 * 16; i++) {
            unsigned variant = i % 2 ? i / 2 % 16 : i / 32;
            ArenaMark mark = arena_mark(arena);
            assert_string_equal(answers(arena, remembering, from, to, variant),
                                answers(arena, *plain, from, to, variant));
            arena_rewind(arena, mark);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_memo_changes_no_answer_and_no_count_of_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
