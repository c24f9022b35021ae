// The signs of figures and things.
#include "base/limits.h"
#include "layers.h"

enum {
    MOST_SPREAD = 100,
    CROWD_CELL = 6 * PIXEL,
};

bool is_crowded(const Chart *chart)
{
    return chart->subject.figures.count > MOST_TOKENS;
}

static void add_spot(Scene *scene, Spot spot)
{
    scene_datum(scene, "x", str_hundredths(scene->arena, spot.at.x));
    scene_datum(scene, "y", str_hundredths(scene->arena, spot.at.y));
}

// What is carried, or lies under a figure, is drawn at his side.
Point thing_point(const Chart *chart, const Thing *thing)
{
    Point at = sheet_point(&chart->sheet, thing->spot.at);
    bool covered = false;

    for (int i = 0; i < chart->subject.figures.count && !covered; i++) {
        covered = point_equal(chart->subject.figures.items[i]->spot.at, thing->spot.at);
    }
    if (thing->kind == THING_OBJECT && covered) {
        at = (Point){at.x + chart->radius * 3 / 2, at.y + chart->radius};
    }
    return at;
}

static void draw_thing(Chart *chart, const Thing *thing)
{
    Scene *scene = chart->sheet.scene;
    Point at = thing_point(chart, thing);
    int radius = chart->radius;

    scene_group(scene, str_format(scene->arena, "thing %s%s", thing_kind_words[thing->kind],
                                  thing->ghost ? " ghost" : ""));
    scene_datum(scene, "thing", thing->id);
    add_spot(scene, thing->spot);
    if (thing->kind == THING_HORSE) {
        draw_horse(scene, at, radius, thing->facing, thing->down, thing->ghost);
    } else if (thing->kind == THING_WAGON) {
        draw_wagon(scene, at, radius, thing->facing, thing->ghost);
    } else if (thing->weapon) {
        draw_weapon(scene, at, radius, thing->ghost);
        chart->used[SIGN_WEAPON] = true;
    } else {
        draw_object(scene, at, radius, thing->ghost);
    }
    scene_end(scene);

    int size = radius * (thing->kind == THING_OBJECT ? 3 : 5) / 4;
    sheet_claim(&chart->sheet, CLAIM_SIGN, rect_around(at, size));
    for (int end = -2; end <= 2 && thing->kind != THING_OBJECT; end += 4) {
        Point tip = point_turned(at, thing->facing, (Point){0, end * radius * 9 / 10});
        sheet_claim(&chart->sheet, CLAIM_CLUTTER, rect_around(tip, radius));
    }
}

void draw_things(Chart *chart)
{
    const ThingList *things = &chart->subject.things;

    scene_group(chart->sheet.scene, "layer things");
    for (int kind = THING_WAGON; kind >= THING_OBJECT && !is_crowded(chart); kind--) {
        for (int i = 0; i < min_int(things->count, MOST_TOKENS); i++) {
            if ((int)things->items[i]->kind == kind) {
                draw_thing(chart, things->items[i]);
            }
        }
    }
    scene_end(chart->sheet.scene);
}

TokenState token_state(const Figure *figure)
{
    if (figure->status == FIGURE_KILLED) {
        return TOKEN_DEAD;
    }
    if (!figure_in_fight(figure)) {
        return TOKEN_OUT;
    }
    if (figure->ghost) {
        return TOKEN_GHOST;
    }
    bool low = figure->ducked || figure->status == FIGURE_DOWN || figure->posture >= POSTURE_PRONE;
    return low ? TOKEN_LOW : TOKEN_UP;
}

// The nearest of the signs that are within `gap`, or NULL.
static const Point *sign_in_the_way(const PointList *taken, Point at, int gap)
{
    const Point *nearest = NULL;
    FOR_EACH (const Point, other, *taken) {
        if (within(*other, at, gap) &&
            (!nearest || distance_squared(*other, at) < distance_squared(*nearest, at))) {
            nearest = other;
        }
    }
    return nearest;
}

// The nearest free place, tried first straight away from the sign that is in the way.
static Point free_place(const Chart *chart, const PointList *taken, Point at)
{
    static const int turns[] = {0, 45, 315, 90, 270, 135, 225, 180};
    int gap = chart->radius * 7 / 4;
    const Point *nearest = sign_in_the_way(taken, at, gap);

    for (int i = 0; nearest && i < COUNT_OF(turns); i++) {
        int away = point_equal(*nearest, at) ? 90 : 540 - bearing(*nearest, at);
        Point place = point_turned(*nearest, away + turns[i], (Point){0, -gap - PIXEL});
        if (!sign_in_the_way(taken, place, gap) && rect_contains(chart->sheet.frame, place)) {
            return place;
        }
    }
    return at;
}

// In a scuffle one sign would hide another. Those on their feet have first call on their places.
static void place_signs(Chart *chart)
{
    Arena *arena = chart->sheet.scene->arena;
    const FigureList *figures = &chart->subject.figures;
    PointList taken = {0};

    chart->signs = NEW_ARRAY(arena, Point, figures->count);
    for (int state = TOKEN_UP; state <= TOKEN_GHOST; state++) {
        for (int i = 0; i < figures->count; i++) {
            if ((int)token_state(figures->items[i]) == state) {
                Point at = sheet_point(&chart->sheet, figures->items[i]->spot.at);
                chart->signs[i] = figures->count > MOST_SPREAD ? at : free_place(chart, &taken, at);
                VEC_PUSH(arena, taken, chart->signs[i]);
            }
        }
    }
}

static void draw_figure(Chart *chart, const Figure *figure, Point at)
{
    static const char *const classes[] = {"figure up", "figure low", "figure out", "figure dead",
                                          "figure ghost"};
    static const Sign signs[] = {SIGN_OWN, SIGN_LOW, SIGN_OUT, SIGN_DEAD, SIGN_GHOST};
    const View *view = chart->subject.view;
    Scene *scene = chart->sheet.scene;
    Token token = {
        .at = at,
        .radius = chart->radius,
        .side = side_rank(view, figure->side),
        .state = token_state(figure),
        .facing = figure->facing,
    };
    if (token.state <= TOKEN_LOW) {
        token.wounds = figure_health(view->setting, figure).harm;
        token.own = view->kind == VIEWER_PLAYER && view_commands(view, figure);
    }

    scene_group(scene, token.own ? str_format(scene->arena, "%s own", classes[token.state])
                                 : classes[token.state]);
    scene_datum(scene, "figure", figure->id);
    scene_datum(scene, "side", figure->side);
    add_spot(scene, figure->spot);
    scene_datum(scene, "sign", str_format(scene->arena, "%d %d", at.x, at.y));
    draw_token(scene, &token);
    scene_end(scene);

    sheet_claim(&chart->sheet, CLAIM_SIGN, rect_around(token.at, token.radius * 6 / 5));
    if (token.state <= TOKEN_LOW) {
        Point tip = point_turned(token.at, token.facing, (Point){0, -token.radius * 8 / 5});
        sheet_claim(&chart->sheet, CLAIM_FIRM, rect_around(tip, token.radius / 3));
    }
    chart->used[signs[token.state]] |= token.state != TOKEN_UP;
    chart->used[SIGN_OWN] |= token.own;
    chart->used[SIGN_WOUND] |= token.wounds > 0;
}

// One dot for each small cell that a side has a fighting man in.
static void draw_crowd(Chart *chart)
{
    Sheet *sheet = &chart->sheet;
    const View *view = chart->subject.view;
    int columns = sheet->frame.width / CROWD_CELL + 2;
    int cells = columns * (sheet->frame.depth / CROWD_CELL + 2);
    unsigned *sides = NEW_ARRAY(sheet->scene->arena, unsigned, cells);

    for (int i = 0; i < chart->subject.figures.count; i++) {
        const Figure *figure = chart->subject.figures.items[i];
        Point at = sheet_point(sheet, figure->spot.at);
        if (token_state(figure) <= TOKEN_LOW) {
            int row = max_int(at.y - sheet->frame.y, 0) / CROWD_CELL;
            sides[row * columns + (at.x - sheet->frame.x) / CROWD_CELL] |=
                1U << figure->side_index % LIMIT_SIDES;
        }
    }

    for (int side = 0; side < view->sides.count; side++) {
        int rank = side_rank(view, view->sides.items[side].id);
        scene_group(sheet->scene, "crowd");
        scene_datum(sheet->scene, "side", view->sides.items[side].id);
        scene_path(sheet->scene, (Ink){0, side_colour(rank), 44, .square = rank % 2 == 1});
        for (int cell = 0; cell < cells; cell++) {
            Point at = {sheet->frame.x + cell % columns * CROWD_CELL + rank % 2 * 8 + 22,
                        sheet->frame.y + cell / columns * CROWD_CELL + 30};
            if (sides[cell] >> side % LIMIT_SIDES & 1) {
                int half = rank % 2 == 1 ? 22 : 1;
                pen_segment(sheet->scene, (Point){at.x - half, at.y}, (Point){at.x + half, at.y});
            }
        }
        scene_end(sheet->scene);
    }
}

void draw_figures(Chart *chart)
{
    const FigureList *figures = &chart->subject.figures;

    scene_group(chart->sheet.scene, "layer figures");
    if (is_crowded(chart)) {
        draw_crowd(chart);
    } else {
        place_signs(chart);
    }
    // Those on their feet go on top.
    for (int state = TOKEN_GHOST; state >= TOKEN_UP && !is_crowded(chart); state--) {
        for (int i = 0; i < figures->count; i++) {
            if ((int)token_state(figures->items[i]) == state) {
                draw_figure(chart, figures->items[i], chart->signs[i]);
            }
        }
    }
    scene_end(chart->sheet.scene);
}
