// The `known` column alone decides what a view holds, wherever a member lies in its struct.
#include <string.h>

#include "support/street.h"
#include "system/loading.h"

static const char street[] =
    "players: [{id: ann, side: law}, {id: bob, side: gang}]\n"
    "sides: [{id: law}, {id: gang, name: The Gang, briefing: Ride at dawn.}]\n"
    "board: {size: [36, 24]}\n"
    "horses: [{id: bay, at: [9, 9], tied: true}]\n"
    "figures:\n"
    "  - {id: kid, side: law, player: ann, at: [4, 8], kills: 2}\n"
    "  - {id: pete, nickname: Sly, side: gang, player: bob, at: [8, 8], ducked: true,\n"
    "     shot_at_turn: 1, weapons: [{kind: pistol, rounds: 3}]}\n";

static void mark(Arena *arena, const Schema **schema, const char *key, Known known)
{
    Field changed[2] = {*schema_field(*schema, key)};
    changed[0].known = known;
    *schema = schema_extend(arena, *schema, changed);
}

static void the_usual_marks(void **state)
{
    const View *view = street_view(*state, street_game(*state, street), "ann");
    const Figure *pete = view_figure(view, "pete");

    assert_true(pete->ducked);
    assert_string_equal(pete->nickname, "Sly");
    assert_null(pete->player);
    assert_int_equal(pete->shot_at_turn, 0);
    assert_int_equal(pete->weapons.items[0].rounds, ROUNDS_UNKNOWN);
    assert_int_equal(view_figure(view, "kid")->kills, 0);
    assert_true(view_thing(view, "bay")->tied);
    assert_string_equal(view_side(view, "gang")->name, "The Gang");
    assert_null(view_side(view, "gang")->briefing);
}

static void a_field_that_loses_its_mark_is_secret(void **state)
{
    Game *game = street_game(*state, street);
    Schemas *schemas = &game->setting.schemas;
    Known unmarked = (Field){0}.known;
    mark(*state, &schemas->figure, "ducked", unmarked);
    mark(*state, &schemas->figure, "nickname", unmarked);
    mark(*state, &schemas->figure, "weapons", unmarked);
    mark(*state, &schemas->thing, "tied", unmarked);
    mark(*state, &schemas->side, "name", unmarked);
    game->setting.stencils = stencils_cut(*state, schemas);

    const View *view = street_view(*state, game, "ann");
    const Figure *pete = view_figure(view, "pete");
    assert_false(pete->ducked);
    assert_null(pete->nickname);
    assert_int_equal(pete->weapons.count, 0);
    assert_false(view_thing(view, "bay")->tied);
    assert_null(view_side(view, "gang")->name);

    const char *json = strstr(view_write(*state, view).data, "{\"id\":\"pete\"");
    assert_null(strstr(json, "ducked"));
    assert_non_null(strstr(json, "\"tied\":null"));
    assert_true(view_figure(street_view(*state, game, "bob"), "pete")->ducked);
}

static void a_field_that_gains_a_mark_shows(void **state)
{
    Game *game = street_game(*state, street);
    mark(*state, &game->setting.schemas.figure, "shot_at_turn", KNOWN_IN_SIGHT);
    game->setting.stencils = stencils_cut(*state, &game->setting.schemas);

    const View *view = street_view(*state, game, "ann");
    assert_int_equal(view_figure(view, "pete")->shot_at_turn, 1);
    assert_non_null(strstr(view_write(*state, view).data, "\"shot_at_turn\":1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_usual_marks),
        ARENA_TEST(a_field_that_loses_its_mark_is_secret),
        ARENA_TEST(a_field_that_gains_a_mark_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
