// Maps of a view that is put together by hand.
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "report/map.h"
#include "support/boards.h"
#include "support/messages.h"

static const char town[] =
    "{kind: building, name: Lucky Shoe Saloon, rect: [10, 15, 8, 7], floors: 2, doors: [[14, 15]],"
    " windows: [[11.5, 15], [16.5, 15]], stairs: [[17, 21]]},"
    "{kind: building, name: Jail, rect: [2, 15, 6, 5], doors: [[4, 15]], windows: [[6.5, 15]]},"
    "{kind: building, name: General Store, rect: [18, 15, 6, 6], doors: [[21, 15], [18, 18]]},"
    "{kind: building, name: Stage Office, rect: [13, 1, 7, 5], doors: [[15, 6]],"
    " windows: [[18, 6]]},"
    "{kind: fence, name: Corral, rect: [1, 1, 9, 6], doors: [[6, 7]]},"
    "{kind: low-wall, line: [[23, 2], [23, 7], [29, 7]]},"
    "{kind: trough, rect: [20, 12.5, 2, 0.5]}, {kind: barrel, rect: [8.5, 13, 0.8, 0.8]},"
    "{kind: rock, rect: [30, 10, 1.6, 1.2]}, {kind: bush, rect: [26, 13, 1.2, 1.2]},"
    "{kind: woods, polygon: [[27, 17], [33, 15], [36, 19], [35, 24], [28, 23]]},"
    "{kind: rough, name: Boot Hill, polygon: [[25, 0], [36, 0], [36, 8], [30, 6], [25, 5]]}";

static Health health_in_first_stat(const Setting *setting, const Figure *figure)
{
    (void)setting;
    return (Health){"hurt", figure->stats[0]};
}

static View *view_on(Arena *arena, const Board *board)
{
    static const RuleSystem system = {.scale.unit = "in", .health = health_in_first_stat};
    Setting *setting = NEW(arena, Setting);
    View *view = NEW(arena, View);

    *setting = (Setting){&system, {.fog = true, .sight = 60 * UNIT}, .board = *board};
    FOR_EACH (const Terrain, terrain, board->terrain) {
        if (terrain->name) {
            VEC_PUSH(arena, setting->places,
                     (Place){.name = terrain->name, .rect = terrain->bounds, .terrain = terrain});
        }
    }
    *view = (View){.viewer = "ann", .side = "law", .game = "lucky-shoe", .turn = 4};
    view->title = "Trouble at the Lucky Shoe";
    view->setting = setting;
    view->ground = ground_new(arena, &setting->board);
    VEC_PUSH(arena, view->sides, (Side){.id = "law", .name = "Law"});
    VEC_PUSH(arena, view->sides, (Side){.id = "gang", .name = "The Gang"});
    return view;
}

static Figure *add_figure(Arena *arena, View *view, const char *id, int side, Spot spot)
{
    Figure *figure = VEC_ADD(arena, view->figures);

    *figure = (Figure){.id = id, .side_index = side, .spot = spot, .facing = side ? 270 : 90};
    figure->name = text_capitalize(arena, id);
    figure->side = view->sides.items[side].id;
    figure->player = side == 0 ? "ann" : NULL;
    return figure;
}

static void add_event(Arena *arena, View *view, const char *outcome, Spot from, Spot to)
{
    SeenEvent *event = VEC_ADD(arena, view->events);

    *event = (SeenEvent){.number = view->events.count, .outcome = outcome, .actor = "clurp"};
    event->trace = str_equal(outcome, "walk") ? TRACE_MOVE : TRACE_SHOT;
    VEC_PUSH(arena, event->path, from.at);
    VEC_PUSH(arena, event->path, to.at);
}

static View *gunfight(Arena *arena)
{
    View *view = view_on(arena, board_with(arena, town));

    add_figure(arena, view, "clurp", 0, AT(9, 12))->name = "Wyatt Clurp";
    add_figure(arena, view, "pierce", 0, AT(6.5, 15.6))->stats[0] = 1;
    add_figure(arena, view, "blue", 0, AT(18, 5.4))->ducked = true;
    add_figure(arena, view, "pete", 1, AT(22.5, 11.5))->stats[0] = 2;
    add_figure(arena, view, "red", 1, AT(19, 10))->status = FIGURE_KILLED;
    add_figure(arena, view, "kid", 1, AT(25, 20))->ghost = true;
    add_figure(arena, view, "tex", 1, UPSTAIRS(11.5, 15.6));
    VEC_PUSH(arena, view->things,
             (Thing){.id = "bay",
                     .name = "the bay",
                     .kind = THING_HORSE,
                     .spot = AT(3.5, 3),
                     .facing = 250});
    VEC_PUSH(arena, view->things, (Thing){.id = "gold", .name = "the gold", .spot = AT(13, 9)});
    VEC_PUSH(arena, view->things,
             (Thing){.id = "stage",
                     .name = "the stage",
                     .kind = THING_WAGON,
                     .spot = AT(27, 9.5),
                     .facing = 90});
    add_event(arena, view, "walk", AT(5, 10), AT(9, 12));
    add_event(arena, view, "hit", AT(9, 12), AT(22.5, 11.5));
    add_event(arena, view, "miss", AT(22.5, 11.5), AT(9, 12));
    view_index(arena, view);
    return view;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

static int number_after(const char *text, const char *opening)
{
    assert_non_null(strstr(text, opening));
    return (int)strtol(strstr(text, opening) + strlen(opening), NULL, 10);
}

static void a_script_can_find_figures_and_events(void **state)
{
    const char *svg = map_svg(*state, gunfight(*state));

    assert_int_equal(count_of(svg, "data-figure="), 7);
    assert_int_equal(count_of(svg, "class=\"figure up own\""), 2);
    assert_int_equal(count_of(svg, "class=\"figure ghost\" data-figure=\"kid\""), 1);
    assert_int_equal(count_of(svg, "class=\"trace shot hit\" data-event=\"2\""), 1);
    assert_int_equal(count_of(svg, "data-window=\"0 0 36 24\""), 1);
    assert_int_equal(count_of(svg, "<g "), count_of(svg, "</g>"));
    assert_null(strstr(svg, " id="));
}

static void the_png_is_half_as_wide_again_as_the_svg(void **state)
{
    const View *view = gunfight(*state);
    const unsigned char *png = (const unsigned char *)map_png(*state, view).data;

    assert_memory_equal(png + 12, "IHDR", 4);
    assert_int_equal(png[18] * 256 + png[19],
                     number_after(map_svg(*state, view), " width=\"") * 3 / 2);
}

static void the_frame_tells_where_a_point_is_drawn(void **state)
{
    View *view = view_on(*state, board_with(*state, ""));
    add_figure(*state, view, "clurp", 0, AT(9, 18))->ghost = true;
    view_index(*state, view);

    // A ghost's circle starts level with his centre, and his question mark is centred on him.
    const char *token = strstr(map_svg(*state, view), "data-figure");
    Rect frame = map_frame(map_window(view));
    int down = number_after(strstr(token, "d=\"M"), " ");
    assert_in_range(number_after(token, "<text x=\"") - frame.x - frame.width / 4 + 1, 0, 2);
    assert_in_range(down - frame.y - frame.depth / 4 + 1, 0, 2);
}

static void hostile_names_stay_text(void **state)
{
    View *view = gunfight(*state);
    const char *name = "<script>]]>\"\x1b[2J\n&";

    view->title = name;
    view->sides.items[0].name = name;
    view->figures.items[0].name = "<b>\x1b\n";
    view->things.items[1].name = name;
    view->setting->board.terrain.items[0].name = name;
    view->setting->places.items[0].name = name;

    const char *svg = map_svg(*state, view);
    assert_null(strstr(svg, "<script"));
    assert_null(strstr(svg, "<b>"));
    assert_null(strstr(svg, "]]>"));
    assert_null(strchr(svg, '\x1b'));
    assert_true(count_of(svg, "&lt;script") >= 4);
    assert_null(strchr(map_text(*state, view, 72), '\x1b'));
}

static void names_keep_off_a_wall_and_the_odds(void **state)
{
    View *view = view_on(*state, board_with(*state, "{kind: wall, line: [[2, 11], [34, 11]]}"));
    add_figure(*state, view, "ann", 0, AT(8, 12));
    add_figure(*state, view, "bob", 1, AT(26, 12));
    view_index(*state, view);

    const char *svg = map_svg(*state, view);
    Rect frame = map_frame(map_window(view));
    int inch = frame.width / 36;
    int wall = frame.y + frame.depth - 11 * inch;
    int ann = number_after(strstr(strstr(svg, "data-label=\"ann\""), "<text"), " y=\"");
    const char *bob = strstr(strstr(svg, "data-label=\"bob\""), "<text");

    // A name's baseline is above the wall. An enemy's is not over his head either.
    assert_true(ann < wall && number_after(bob, " y=\"") < wall);
    assert_true(abs(number_after(bob, "x=\"") - (frame.x + 26 * inch)) > inch);
}

static void labels_keep_apart_in_a_huddle(void **state)
{
    View *view = view_on(*state, board_with(*state, ""));
    PointList labels = {0};

    for (int i = 0; i < 8; i++) {
        add_figure(*state, view, str_format(*state, "man%d", i), i % 2, AT(18 + i * 0.1, 12));
    }
    view_index(*state, view);

    // "Man0" in bold 16-pixel type is at least 40 pixels wide.
    for (const char *at = map_svg(*state, view); (at = strstr(at, "data-label=")); at++) {
        Point label = {number_after(at, "<text x=\""), number_after(at, " y=\"")};
        FOR_EACH (const Point, other, labels) {
            assert_true(abs(other->x - label.x) >= 400 || abs(other->y - label.y) >= 160);
        }
        VEC_PUSH(*state, labels, label);
    }
    assert_int_equal(labels.count, 8);
}

static void the_text_map_shades_what_a_wall_hides(void **state)
{
    View *view = view_on(*state, board_with(*state, "{kind: wall, line: [[18, 0], [18, 24]]}"));
    add_figure(*state, view, "clurp", 0, AT(6, 12));
    view_index(*state, view);

    // 60 columns span the 36 inches, so he is in column 10 and the wall in column 30.
    const char *row = str_format(*state, "\n12 +%10sC%19s|....", "", "");
    assert_non_null(strstr(map_text(*state, view, 72), row));
    view->kind = VIEWER_MODERATOR;
    assert_null(strchr(map_text(*state, view, 72), '.'));
}

static void the_text_map_keeps_to_its_width(void **state)
{
    const View *view = gunfight(*state);

    for (int width = 20; width <= 72; width += 4) {
        TextList lines = str_split(*state, map_text(*state, view, width), '\n');
        for (int i = 0; i < lines.count; i++) {
            assert_in_range(text_width(lines.items[i]), 0, width);
        }
    }
    assert_non_null(strstr(map_text(*state, view, 72), "K Kid (last seen)"));
}

static void a_great_battle_stays_small_and_a_corner_fight_is_cropped(void **state)
{
    uint64_t seed = 3;
    View *view = view_on(*state, board_at_random(*state, &seed, 45));

    add_figure(*state, view, "clurp", 0, AT(500, 506));
    view_index(*state, view);
    assert_in_range(map_window(view).width, 30 * UNIT, 40 * UNIT);
    assert_true(rect_contains(map_window(view), AT(500, 506).at));

    for (int i = 0; i < 10000; i++) {
        Spot spot = {test_random_point(&seed, view->setting->board.size), 0};
        add_figure(*state, view, "man", i % 2, spot);
    }
    assert_in_range(strlen(map_svg(*state, view)), 10000, 250000);
    assert_in_range(strlen(map_text(*state, view, 72)), 500, 2500);
}

static void a_board_of_any_proportions_is_drawn(void **state)
{
    const char *const sizes[] = {"[1, 1]", "[10000, 1]", "[1, 10000]", "[10000, 10000]"};

    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Diagnostics diags = {.arena = *state};
        const char *yaml = str_format(*state, "size: %s", sizes[i]);
        View *view = view_on(*state, board_from_yaml(*state, yaml, &diags));
        add_figure(*state, view, "clurp", 0, AT(0, 0));
        add_figure(*state, view, "pete", 1, (Spot){view->setting->board.size, 0});
        view_index(*state, view);

        assert_int_equal(count_of(map_svg(*state, view), "data-figure="), 2);
        assert_non_null(strstr(map_text(*state, view, 72), "C Clurp"));
    }
}

static void a_diagram_shows_the_hole_even_outside_its_frame(void **state)
{
    Point body[] = {{-800, 0}, {800, 0}, {800, 6000}, {-800, 6000}};
    Point aim = {0, 5200};
    Point hole = {0, 8400};
    Shape shapes[] = {
        {.kind = SHAPE_HOLE, .points = {&hole, 1}},
        {.kind = SHAPE_BODY, .name = "chest", .points = {body, 4}},
        {.kind = SHAPE_AIM, .points = {&aim, 1}},
    };
    Diagram diagram = {.frame = {-2000, 0, 4000, 8000}, .shapes = {shapes, 3}};
    const char *svg = diagram_svg(*state, &diagram);
    TextList lines = str_split(*state, diagram_text(*state, &diagram), '\n');

    assert_true(strstr(svg, "class=\"hole\"") > strstr(svg, "data-part=\"chest\""));
    assert_string_equal(str_trim(*state, lines.items[0]), "O");
    assert_non_null(strstr(lines.items[6], ":+:"));
    assert_memory_equal(diagram_png(*state, &diagram).data, "\x89PNG", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_script_can_find_figures_and_events),
        ARENA_TEST(the_png_is_half_as_wide_again_as_the_svg),
        ARENA_TEST(the_frame_tells_where_a_point_is_drawn),
        ARENA_TEST(hostile_names_stay_text),
        ARENA_TEST(names_keep_off_a_wall_and_the_odds),
        ARENA_TEST(labels_keep_apart_in_a_huddle),
        ARENA_TEST(the_text_map_shades_what_a_wall_hides),
        ARENA_TEST(the_text_map_keeps_to_its_width),
        ARENA_TEST(a_great_battle_stays_small_and_a_corner_fight_is_cropped),
        ARENA_TEST(a_board_of_any_proportions_is_drawn),
        ARENA_TEST(a_diagram_shows_the_hole_even_outside_its_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
