// Sentences whose meaning turns on the ground and the cast of a bundled game. See prose.txt.
#include "base/text.h"
#include "host/session.h"
#include "support/street.h"

static const View *opening_view(Arena *arena, const char *heading)
{
    TextList words = str_split(arena, heading, ' ');
    Diagnostics diags = {.arena = arena};
    Game *game = NULL;

    assert_int_equal(scenario_read(arena, words.items[0], &game, &diags), STATUS_DONE);
    return referee_view(referee_open(game, &diags), arena, words.items[1], NULL);
}

static const char *reading_of(Arena *arena, const View *view, const char *typed)
{
    Diagnostics diags = {.arena = arena};
    const Orders *orders = orders_read(arena, view, test_source(arena, typed), &diags);
    const char *text = str_trim(arena, street_orders_text(arena, orders));

    FOR_EACH (const Diagnostic, item, diags.list) {
        if (item->severity == SEVERITY_ERROR) {
            return str_format(arena, "refused: %s", item->message);
        }
    }
    return str_replace(arena, text, "\n", " | ");
}

static bool is_as_listed(const char *found, const char *listed)
{
    return str_starts(listed, "refused") ? str_starts(found, listed) : str_equal(found, listed);
}

static void each_sentence_is_read_as_listed(void **state)
{
    Arena *arena = *state;
    const Source *list = NULL;
    assert_int_equal(
        file_read_text(arena, "tests/orders/prose.txt", 1 << 20, &list, diag_ignored(arena)),
        STATUS_DONE);
    TextList lines = str_split(arena, list->text, '\n');
    const View *view = NULL;
    int tried = 0;
    int wrong = 0;

    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        view = str_starts(line, "@ ") ? opening_view(arena, line + 2) : view;
        if (view && str_starts(line, "    ")) {
            const char *found = reading_of(arena, view, lines.items[i - 1]);
            tried++;
            if (!is_as_listed(found, str_trim(arena, line))) {
                print_error("%s\n  gave: %s\n", lines.items[i - 1], found);
                wrong++;
            }
        }
    }
    assert_true(tried > 0);
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {ARENA_TEST(each_sentence_is_read_as_listed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
