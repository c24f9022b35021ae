// The terrain's keys in a game file, and the checks on each piece's shape.
#include <stdlib.h>

#include "base/limits.h"
#include "layout.h"

enum {
    MOST_CORNERS = 256,
    MOST_OPENINGS = 256,
    MOST_FLOORS = 9,
    MOST_CORNERS_IN_ALL = 400000,

    // In reaches.
    USUAL_LIGHT = 6,
    USUAL_WIDTH = 3,
};

const char *const terrain_kind_words[] = {
    "building", "wall", "low-wall", "fence", "post", "barrel", "trough", "rock",
    "bush",     "fire", "woods",    "rough", "road", "water",  NULL,
};

#define POINT_LIST(member, text, most)                                                             \
    {                                                                                              \
#member, FIELD_POINT, offsetof(Terrain, member), text, FIELD_LIST, .max = (most)           \
    }

static const Field terrain_fields[] = {
    {"kind", FIELD_CHOICE, offsetof(Terrain, kind), "What the piece is",
     FIELD_REQUIRED | FIELD_ALWAYS, .words = terrain_kind_words},
    {"name", FIELD_TEXT, offsetof(Terrain, name), "What maps, reports and orders call it"},
    {"rect", FIELD_RECT, offsetof(Terrain, rect), "Its south-west corner, width and depth"},
    POINT_LIST(line, "The points that a wall, fence, hedge, road or stream runs through",
               MOST_CORNERS),
    POINT_LIST(polygon, "Its corners, in order round the outline", MOST_CORNERS),
    POINT_LIST(doors, "The middle of each door or gate, on the outline", MOST_OPENINGS),
    POINT_LIST(windows, "The middle of each window, on the outline", MOST_OPENINGS),
    {"floors", FIELD_INT, offsetof(Terrain, floors), "How many floors a building has", .min = 1,
     .max = MOST_FLOORS, .fallback = 1},
    POINT_LIST(upper_windows, "The windows upstairs, if they differ from those below",
               MOST_OPENINGS),
    POINT_LIST(stairs, "Where the floors meet; anywhere, if none is given", MOST_OPENINGS),
    {"dense", FIELD_BOOL, offsetof(Terrain, dense), "Whether woods are dense"},
    {"wooden", FIELD_BOOL, offsetof(Terrain, wooden), "Whether a ball may pierce its walls"},
    {"blocks_sight", FIELD_BOOL, offsetof(Terrain, blocks_sight),
     "Whether a rock is too tall to see over or climb"},
    {"hides_beyond", FIELD_LENGTH, offsetof(Terrain, hides_beyond), "How deep one can see into it",
     .min = 1, .max = MAX_COORDINATE},
    {"lights", FIELD_LENGTH, offsetof(Terrain, lights), "How far a fire's light falls", .min = 1,
     .max = MAX_COORDINATE},
    {"width", FIELD_LENGTH, offsetof(Terrain, width), "Of a road or water that is a `line`",
     .min = 1, .max = MAX_COORDINATE},
    {0},
};

static const Schema terrain_schema = {"terrain piece", sizeof(Terrain), terrain_fields,
                                      LAYOUT_LINE};

static const Field board_fields[] = {
    {"size", FIELD_POINT, offsetof(Board, size), "Its width to the east and depth to the north",
     FIELD_REQUIRED | FIELD_ALWAYS},
    {"terrain", FIELD_RECORD, offsetof(Board, terrain), "What stands on it", FIELD_LIST,
     .max = LIMIT_TERRAIN, .schema = &terrain_schema},
    {0},
};

const Schema board_schema = {"board", sizeof(Board), board_fields, LAYOUT_BLOCK};

static bool has_rect(const Terrain *terrain)
{
    return terrain->rect.width != 0 || terrain->rect.depth != 0 ||
           origin_has(&terrain->origin, "rect");
}

static Mark shape_mark(const Terrain *terrain)
{
    const char *key = terrain->line.count > 0 ? "line" : "polygon";
    return origin_mark(&terrain->origin, has_rect(terrain) ? "rect" : key);
}

static void refuse_key(const Terrain *terrain, bool wrong, const char *key, const char *owner,
                       Diagnostics *diags)
{
    if (wrong) {
        diag_error(diags, origin_mark(&terrain->origin, key),
                   "`%s` does not suit this %s; remove it, or use it on %s", key,
                   terrain_kind_words[terrain->kind], owner);
    }
}

static bool is_way(const Terrain *terrain)
{
    return terrain->kind == TERRAIN_ROAD || terrain->kind == TERRAIN_WATER;
}

static void check_keys(Terrain *terrain, Diagnostics *diags)
{
    bool tall_rock = terrain->blocks_sight && terrain->kind == TERRAIN_ROCK;
    refuse_key(terrain, terrain->blocks_sight && !tall_rock, "blocks_sight", "a rock", diags);
    terrain->blocks_sight = tall_rock;

    bool walled = is_wall(terrain) && !tall_rock;
    bool building = terrain->kind == TERRAIN_BUILDING;
    bool barrier = walled || is_fence(terrain);
    bool grows = is_going(terrain) || (terrain->kind == TERRAIN_BUSH && terrain->line.count == 0);
    bool storeys = building && terrain->floors > 1;
    const char *tall = "a building with `floors: 2` or more";

    refuse_key(terrain, terrain->doors.count > 0 && !barrier, "doors", "a building, wall or fence",
               diags);
    refuse_key(terrain, terrain->windows.count > 0 && !walled, "windows", "a building or wall",
               diags);
    refuse_key(terrain, terrain->floors > 1 && !building, "floors", "a building", diags);
    refuse_key(terrain, terrain->upper_windows.count > 0 && !storeys, "upper_windows", tall, diags);
    refuse_key(terrain, terrain->stairs.count > 0 && !storeys, "stairs", tall, diags);
    refuse_key(terrain, terrain->dense && terrain->kind != TERRAIN_WOODS, "dense", "woods", diags);
    refuse_key(terrain, terrain->wooden && !barrier, "wooden", "a building, wall or fence", diags);
    refuse_key(terrain, terrain->hides_beyond > 0 && !grows, "hides_beyond",
               "woods, rough ground, or a bush that is no `line`", diags);
    refuse_key(terrain, terrain->lights > 0 && terrain->kind != TERRAIN_FIRE, "lights", "a fire",
               diags);
    refuse_key(terrain, terrain->width > 0 && !(is_way(terrain) && terrain->line.count > 0),
               "width", "a road or water that is given as a `line`", diags);
}

static void add_corner(Arena *arena, Terrain *terrain, Point corner)
{
    PointList *outline = &terrain->outline;
    if (outline->count == 0 || !point_equal(outline->items[outline->count - 1], corner)) {
        VEC_PUSH(arena, *outline, corner);
    }
}

static void outline_rect(Arena *arena, const Board *board, Terrain *terrain)
{
    Rect rect = terrain->rect;
    Point far = {rect.x + rect.width, rect.y + rect.depth};
    bool thin = min_int(rect.width, rect.depth) <= board->reach;
    bool pierced = terrain->doors.count + terrain->windows.count > 0;

    // An opening has to go right through, so a thick wall that has one counts as its middle line.
    if (thin && pierced && terrain->kind != TERRAIN_BUILDING) {
        Point middle = rect_centre(rect);
        bool lengthwise = rect.width >= rect.depth;
        add_corner(arena, terrain,
                   lengthwise ? (Point){rect.x, middle.y} : (Point){middle.x, rect.y});
        add_corner(arena, terrain,
                   lengthwise ? (Point){far.x, middle.y} : (Point){middle.x, far.y});
        return;
    }

    terrain->outline = rect_corners(arena, rect);
    terrain->closed = true;
}

static void outline_points(Arena *arena, Terrain *terrain)
{
    PointList *outline = &terrain->outline;

    terrain->closed = terrain->polygon.count > 0;
    FOR_EACH (const Point, corner, terrain->closed ? terrain->polygon : terrain->line) {
        add_corner(arena, terrain, *corner);
    }
    if (terrain->closed && point_equal(outline->items[0], outline->items[outline->count - 1])) {
        outline->count--;
    }
}

// Up one bank and back down the other. At a bend, a bank is square to the line that cuts across.
static void widen_line(Arena *arena, const Board *board, Terrain *terrain)
{
    PointList middle = terrain->outline;
    Length half = (terrain->width > 0 ? terrain->width : USUAL_WIDTH * board->reach) / 2;

    terrain->outline = (PointList){0};
    terrain->closed = true;
    for (int n = 0; n < 2 * middle.count; n++) {
        int i = n < middle.count ? n : 2 * middle.count - 1 - n;
        Point at = middle.items[i];
        Point before = point_toward(at, middle.items[max_int(i - 1, 0)], board->reach);
        Point after =
            point_toward(at, middle.items[min_int(i + 1, middle.count - 1)], board->reach);
        Point bank = point_equal(before, after)
                         ? at
                         : point_beside(at, before, after, 0, n < middle.count ? half : -half);
        add_corner(arena, terrain, board_clamp(board, bank));
    }
}

static const char *choice_fault(const Terrain *terrain)
{
    int shapes = has_rect(terrain) + (terrain->line.count > 0) + (terrain->polygon.count > 0);
    bool runs = terrain->kind == TERRAIN_WALL || terrain->kind == TERRAIN_BUSH ||
                is_fence(terrain) || is_way(terrain);

    if (shapes == 0) {
        return runs ? "has no shape; give it a `line`, a `rect` or a `polygon`"
                    : "has no shape; give it a `rect` or a `polygon`";
    }
    if (shapes > 1) {
        return "has more than one shape; keep just one of `rect`, `line` and `polygon`";
    }
    if (terrain->line.count > 0 && !runs) {
        return "cannot be a line; give it a `rect` or a `polygon`";
    }
    if (has_rect(terrain) && (terrain->rect.width <= 0 || terrain->rect.depth <= 0)) {
        return "has no area; write `rect: [x, y, width, depth]` with width and depth above 0";
    }
    return NULL;
}

static int64_t twice_area(const Terrain *terrain)
{
    const Point *corners = terrain->outline.items;
    int64_t sum = 0;

    for (int i = 1; i + 1 < terrain->outline.count; i++) {
        sum += side_of_line(corners[0], corners[i], corners[i + 1]);
    }
    return llabs(sum);
}

static bool crosses_itself(const Terrain *terrain)
{
    const Point *corners = terrain->outline.items;
    int count = terrain->outline.count;

    for (int i = 0; i < count; i++) {
        for (int j = i + 2; j < (i == 0 ? count - 1 : count); j++) {
            if (segments_meet(corners[i], corners[i + 1], corners[j], edge_end(terrain, j), NULL)) {
                return true;
            }
        }
    }
    return false;
}

static const char *outline_fault(const Board *board, const Terrain *terrain)
{
    FOR_EACH (const Point, corner, terrain->outline) {
        if (!board_contains(board, *corner)) {
            return "runs off the board; move it, or make the board's `size` larger";
        }
    }
    if (!terrain->closed) {
        return terrain->outline.count < 2 ? "has no length; give two or more different points"
                                          : NULL;
    }
    if (crosses_itself(terrain)) {
        return "has an outline that crosses itself; list the corners in order round it";
    }
    if (twice_area(terrain) == 0) {
        return "has no area; give three or more corners that are not in one line";
    }
    return NULL;
}

static void measure(const Board *board, Terrain *terrain)
{
    terrain->bounds = rect_bounding(&terrain->outline);

    if (terrain->closed && (terrain->kind == TERRAIN_WALL || is_fence(terrain))) {
        Length span = max_int(terrain->bounds.width, terrain->bounds.depth);
        bool thin = twice_area(terrain) <= 2 * (int64_t)span * board->reach;
        piece_layout(board, terrain)->solid = thin;
    } else if (terrain->blocks_sight) {
        piece_layout(board, terrain)->solid = true;
    }
}

static void check_stairs(const Board *board, const Terrain *terrain, Diagnostics *diags)
{
    FOR_EACH (const Point, stair, terrain->stairs) {
        if (!terrain_contains(terrain, *stair) ||
            within(*stair, terrain_nearest(terrain, *stair), board->reach / 10)) {
            diag_error(diags, origin_mark(&terrain->origin, "stairs"),
                       "the stairs at %s are not inside the building; move them in from its walls",
                       str_point(diags->arena, *stair));
        }
    }
}

static void prepare_shape(Arena *arena, const Board *board, Terrain *terrain, Diagnostics *diags)
{
    terrain->outline = (PointList){0};
    terrain->closed = false;
    terrain->floors = max_int(terrain->floors, 1);
    check_keys(terrain, diags);
    if (terrain->kind == TERRAIN_FIRE && terrain->lights == 0) {
        terrain->lights = USUAL_LIGHT * board->reach;
    }

    const char *fault = choice_fault(terrain);
    if (!fault) {
        if (has_rect(terrain)) {
            outline_rect(arena, board, terrain);
        } else {
            outline_points(arena, terrain);
        }
        fault = outline_fault(board, terrain);
    }
    if (!fault && is_way(terrain) && !terrain->closed) {
        widen_line(arena, board, terrain);
    }
    if (fault) {
        diag_error(diags, shape_mark(terrain), "this %s %s", terrain_kind_words[terrain->kind],
                   fault);
        terrain->outline = (PointList){0};
        terrain->closed = false;
        return;
    }

    measure(board, terrain);
    check_stairs(board, terrain, diags);
}

bool shapes_prepare(Arena *arena, Board *board, Diagnostics *diags)
{
    if (min_int(board->size.x, board->size.y) < UNIT ||
        max_int(board->size.x, board->size.y) > LIMIT_BOARD_SIDE * UNIT) {
        diag_error(diags, origin_mark(&board->origin, "size"),
                   "the board is %s by %s; each side must be from 1 to the limit of 10,000 units",
                   str_hundredths(arena, board->size.x), str_hundredths(arena, board->size.y));
        return false;
    }

    int points = 0;
    board->kinds = 0;
    board->has_concealment = false;
    FOR_EACH (Terrain, terrain, board->terrain) {
        prepare_shape(arena, board, terrain, diags);
        board->kinds |= 1U << terrain->kind;
        board->has_concealment |= terrain->hides_beyond > 0;
        points += terrain->outline.count + terrain->doors.count + terrain->windows.count +
                  terrain->upper_windows.count;
        if (points > MOST_CORNERS_IN_ALL) {
            diag_error(diags, origin_mark(&terrain->origin, NULL),
                       "the terrain passes the limit of 400,000 corners, doors and windows; use "
                       "fewer or simpler pieces");
            return false;
        }
    }
    return true;
}
