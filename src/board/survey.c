// The ground in sight of a figure. The ends of the walls round him cut the horizon into wedges,
// and in each wedge one wall is the nearest.
#include "board/survey.h"

#include <stdlib.h>

#include "layout.h"

enum {
    HORIZON_SIDES = 60,
    MOST_SCREENS = 1500,
    QUARTER_TURN = 1 << 28,
};

// A wall, with the eye as origin, that runs anticlockwise from `a` to `b`.
typedef struct {
    Point a;
    Point b;
    int first_wedge;
    int end_wedge;
} Screen;

typedef struct {
    int angle;
    Point direction;
    int *wedge; // to be told which wedge starts here
} Spoke;

typedef struct {
    Point start;
    const Screen *nearest;
    int64_t depth;
} Wedge;

typedef VEC(Screen) ScreenList;

int terrain_stretch_count(const Board *board, const Terrain *terrain)
{
    return piece_layout(board, terrain)->panel_count;
}

Stretch terrain_stretch(const Board *board, const Terrain *terrain, int number)
{
    const Panel *panel = piece_panel(board, terrain, number);
    Crossing crossing = crossing_of(panel, panel->a);
    return (Stretch){panel->a, panel->b, crossing.kind, crossing.door, panel->upper};
}

bool terrain_is_solid(const Board *board, const Terrain *terrain)
{
    return piece_layout(board, terrain)->solid;
}

static int64_t cross(Point a, Point b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

// Grows with the true angle, which is all that sorting needs.
static int rough_angle(Point direction)
{
    int64_t rise = (int64_t)direction.y * QUARTER_TURN / (abs(direction.x) + abs(direction.y));
    return (int)(direction.x >= 0 ? QUARTER_TURN + rise : 3 * (int64_t)QUARTER_TURN - rise);
}

static void add_screen(Arena *arena, ScreenList *screens, Point a, Point b)
{
    if (cross(a, b) != 0) {
        VEC_PUSH(arena, *screens, cross(a, b) > 0 ? (Screen){a, b} : (Screen){b, a});
    }
}

static void add_horizon(Arena *arena, ScreenList *screens, Length range, int sides)
{
    Point last = {0, range};

    for (int i = 1; i <= sides; i++) {
        Point next = point_on_bearing((Point){0, 0}, i * 360 / sides, range);
        add_screen(arena, screens, last, next);
        last = next;
    }
}

static int compare_spokes(const void *left, const void *right)
{
    const Spoke *a = left;
    const Spoke *b = right;

    if (a->angle != b->angle) {
        return a->angle < b->angle ? -1 : 1;
    }
    return a->direction.x != b->direction.x ? a->direction.x - b->direction.x
                                            : a->direction.y - b->direction.y;
}

static int cut_wedges(Arena *arena, ScreenList *screens, Wedge *wedges)
{
    Spoke *spokes = NEW_ARRAY(arena, Spoke, 2 * screens->count);
    int spoke_count = 0;
    int count = 0;

    FOR_EACH (Screen, screen, *screens) {
        spokes[spoke_count++] = (Spoke){rough_angle(screen->a), screen->a, &screen->first_wedge};
        spokes[spoke_count++] = (Spoke){rough_angle(screen->b), screen->b, &screen->end_wedge};
    }
    qsort(spokes, (size_t)spoke_count, sizeof(Spoke), compare_spokes);

    for (int i = 0; i < spoke_count; i++) {
        if (i == 0 || spokes[i].angle != spokes[i - 1].angle) {
            wedges[count++] = (Wedge){spokes[i].direction, NULL, INT64_MAX};
        }
        *spokes[i].wedge = count - 1;
    }
    return count;
}

// How far along `direction` the screen's line is, in 65536ths of `direction`.
static int64_t depth_along(const Screen *screen, Point direction)
{
    int64_t slant = cross(direction, (Point){screen->b.x - screen->a.x, screen->b.y - screen->a.y});
    return cross(screen->a, screen->b) * 65536 / (slant > 0 ? slant : 1);
}

static Point point_on_screen(const Screen *screen, Point direction, Point eye, Length range)
{
    int64_t depth = depth_along(screen, direction);
    int64_t furthest = (int64_t)range * 65536 / distance((Point){0, 0}, direction);

    depth = depth < furthest ? depth : furthest;
    return (Point){eye.x + (Length)divide_rounded(direction.x * depth, 65536),
                   eye.y + (Length)divide_rounded(direction.y * depth, 65536)};
}

static PointList sweep(Arena *arena, ScreenList *screens, Point eye, Length range)
{
    Wedge *wedges = NEW_ARRAY(arena, Wedge, 2 * screens->count);
    int count = cut_wedges(arena, screens, wedges);
    PointList polygon = {0};

    FOR_EACH (const Screen, screen, *screens) {
        for (int i = screen->first_wedge, next; i != screen->end_wedge; i = next) {
            next = i + 1 == count ? 0 : i + 1;
            Point middle = {wedges[i].start.x + wedges[next].start.x,
                            wedges[i].start.y + wedges[next].start.y};
            int64_t depth = depth_along(screen, middle);
            if (depth < wedges[i].depth) {
                wedges[i].depth = depth;
                wedges[i].nearest = screen;
            }
        }
    }

    for (int i = 0; i < count; i++) {
        const Screen *before = wedges[i == 0 ? count - 1 : i - 1].nearest;
        if (before && wedges[i].nearest && before != wedges[i].nearest) {
            Point end = point_on_screen(before, wedges[i].start, eye, range);
            Point start = point_on_screen(wedges[i].nearest, wedges[i].start, eye, range);
            VEC_PUSH(arena, polygon, end);
            if (!within(start, end, 1)) {
                VEC_PUSH(arena, polygon, start);
            }
        }
    }
    return polygon;
}

static PointList sight_from(Arena *arena, const Ground *ground, Spot spot, Point eye, Length range)
{
    const Board *board = ground->board;
    const Terrain *home = spot.floor > 0 ? board_building_at(board, spot.at) : NULL;
    Length span = distance((Point){0, 0}, board->size);
    bool boundless = range >= span;
    ScreenList screens = {0};

    range = boundless ? span * 3 / 2 : range;
    add_horizon(arena, &screens, range, boundless ? 4 : HORIZON_SIDES);

    TerrainList pieces = board_terrain_in(arena, board, rect_around(eye, range));
    for (int i = 0; i < pieces.count && screens.count < MOST_SCREENS; i++) {
        const Terrain *terrain = pieces.items[i];
        for (int j = 0; is_wall(terrain) && j < terrain_stretch_count(board, terrain); j++) {
            const Panel *panel = piece_panel(board, terrain, j);
            if (!is_transparent(ground, panel) &&
                panel_stands_on(panel, terrain == home ? spot.floor : 0)) {
                add_screen(arena, &screens, (Point){panel->a.x - eye.x, panel->a.y - eye.y},
                           (Point){panel->b.x - eye.x, panel->b.y - eye.y});
            }
        }
    }
    return sweep(arena, &screens, eye, range);
}

void ground_in_sight(Arena *arena, const Ground *ground, Spot spot, Length range,
                     PolygonList *polygons)
{
    Eyes eyes = eyes_of(ground, spot);

    for (int i = 0; i < eyes.count && range >= UNIT; i++) {
        PointList polygon = sight_from(arena, ground, spot, eyes.points[i], range);
        VEC_PUSH(arena, *polygons, polygon);
    }
}
