// Later orders laid over earlier ones.
#include "support/street.h"

static const struct {
    const char *earlier;
    const char *later;
    const char *merged;
} cases[] = {
    {"", "kid: hold", "kid: hold\n"},
    {"kid: hold\nblue: reload", "Kid: Duck.", "Kid: Duck.\nblue: reload\n"},
    {"kid: hold\nkid when empty: reload", "kid: duck", "kid: duck\n"},
    {"kid: hold", "blue: reload", "kid: hold\nblue: reload\n"},
    {"kid: hold\nblue: hold", "blue: duck\nkid: duck", "blue: duck\nkid: duck\n"},

    // A slip loses nothing.
    {"kid: hold", "kid: dcuk", "kid: hold\n"},
    {"kid: hold\nkid when empty: reload", "kid: duck\nkid when emtpy: duck",
     "kid when empty: reload\nkid: duck\n"},
    {"kid: hold\nkid when empty: reload", "kid: dcuk\nkid when empty: duck",
     "kid: hold\nkid when empty: duck\n"},
    {"kid: hold", "turn 2\nkid: duck\nsay all: Late.", "kid: hold\n"},
    {"kid: hold", "kid:", "kid: hold\n"},

    // A group's line counts as a line for each figure in it.
    {"kid: hold\njose: look", "Kid and Blue duck", "kid: duck\njose: look\nblue: duck\n"},
    {"kid, blue: duck", "kid: hold", "kid: hold\nblue: duck\n"},
    {"kid, blue, jose: hold", "the rest: duck",
     "kid: hold\nblue: hold\njose: hold\nivan: duck # as one of a group\n"},
    {"kid, blue, jose: hold\nthe rest: duck", "the rest: look",
     "kid: hold\nblue: hold\njose: hold\nivan: look # as one of a group\n"},
    {"offer truce to gang", "break truce with bob", "break truce with bob\n"},
    {"", "Offer a truce to the gang, then Kid ducks", "kid: duck\noffer truce with gang\n"},
    {"", "Kid says to Pete, \"Meet me out back.\" Kid ducks.",
     "kid: duck\nsay gang: Meet me out back.\n"},
    {"play on", "kid: hold", "kid: hold\nplay on\n"},
    {"kid: hold\nplay on", "stop playing on", "kid: hold\nstop playing on\n"},

    {"say all: Howdy.", "say all: Howdy.\nsay bob: Psst.", "say all: Howdy.\nsay bob: Psst.\n"},
    {"", "password tumble-weed\nkid: hold # tumble weed", "kid: hold # [password]\n"},
};

static void later_lines_replace_earlier_ones(void **state)
{
    Arena *arena = *state;
    const View *view = street_usual_view(arena);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Source *later = test_source(arena, cases[i].later);
        const char *merged = orders_merge(arena, view, test_source(arena, cases[i].earlier), later);
        assert_string_equal(merged,
                            str_format(arena, "game lucky-shoe\nturn 3\n%s", cases[i].merged));

        // A mail that comes twice changes nothing.
        assert_string_equal(orders_merge(arena, view, test_source(arena, merged), later), merged);
    }
}

static void a_merge_never_passes_the_limit_of_reactions(void **state)
{
    Arena *arena = *state;
    const View *view = street_usual_view(arena);
    Buffer earlier = {.arena = arena};
    for (int i = 1; i <= 8; i++) {
        buffer_format(&earlier, "kid when pete within %d: duck\n", i);
    }
    const char *merged = orders_merge(arena, view, test_source(arena, buffer_text(&earlier)),
                                      test_source(arena, "kid: dcuk\nkid when empty: reload"));

    Diagnostics diags = {.arena = arena};
    const Orders *orders = orders_read(arena, view, test_source(arena, merged), &diags);
    expect_errors(&diags, 0);
    assert_int_equal(orders->figures.items[0].reactions.count, 8);
    assert_string_equal(reaction_text(arena, &orders->figures.items[0].reactions.items[7]),
                        "when empty: reload");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(later_lines_replace_earlier_ones),
        ARENA_TEST(a_merge_never_passes_the_limit_of_reactions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
