// Going round a wood, not through it.
#include "board/survey.h"
#include "system.h"

enum {
    BERTH = UNIT / 4,
    LEGS_IN_REACH = 4, // one move never gets further along a route
};

// Adds, in order, the corners that a string pulled tight from `from` to `to` touches on one side.
static void wrap(Arena *arena, const PointList *corners, Point from, Point to, int side,
                 SpotList *way)
{
    PointList outside = {0}; // ever fewer, so that the search ends
    int outermost = 0;
    int64_t farthest = 0;
    FOR_EACH (const Point, corner, *corners) {
        int64_t out = side * side_of_line(from, to, *corner);
        if (out > farthest) {
            farthest = out;
            outermost = outside.count;
        }
        if (out > 0) {
            VEC_PUSH(arena, outside, *corner);
        }
    }
    if (outside.count > 0) {
        Point turn = outside.items[outermost];
        wrap(arena, &outside, from, turn, side, way);
        VEC_PUSH(arena, *way, (Spot){turn, 0});
        wrap(arena, &outside, turn, to, side, way);
    }
}

// The length of a way that stays on the board and meets no wall, else -1.
static Length clear_length(Arena *arena, const Board *board, Spot from, const SpotList *way)
{
    Length length = 0;
    FOR_EACH (const Spot, next, *way) {
        if (!board_contains(board, next->at) || board_obstruction(board, next->at)) {
            return -1;
        }
        CrossingList crossings = board_crossings(arena, board, from, next->at);
        FOR_EACH (const Crossing, crossing, crossings) {
            if (crossing->kind == CROSSING_WALL || crossing->kind == CROSSING_WINDOW) {
                return -1;
            }
        }
        length += distance(from.at, next->at);
        from = *next;
    }
    return length;
}

static const Terrain *wood_in_the_way(Arena *arena, const Board *board, Spot from, Spot to)
{
    if (from.floor > 0 || to.floor > 0) {
        return NULL;
    }
    CrossingList crossings = board_crossings(arena, board, from, to.at);
    FOR_EACH (const Crossing, crossing, crossings) {
        if (crossing->kind == CROSSING_ENTER && is_going(crossing->terrain)) {
            return terrain_contains(crossing->terrain, to.at) ? NULL : crossing->terrain;
        }
    }
    return NULL;
}

// The shorter way round, ending with `to`. Empty if there is no need of one, or no room.
static SpotList way_round(Arena *arena, const Board *board, Spot from, Spot to)
{
    SpotList best = {0};
    const Terrain *wood = wood_in_the_way(arena, board, from, to);
    if (!wood) {
        return best;
    }

    Point centre = rect_centre(wood->bounds);
    PointList corners = {0};
    FOR_EACH (const Point, corner, wood->outline) {
        Point outside = {corner->x + (corner->x < centre.x ? -BERTH : BERTH),
                         corner->y + (corner->y < centre.y ? -BERTH : BERTH)};
        VEC_PUSH(arena, corners, outside);
    }

    Length shortest = 0;
    for (int side = -1; side <= 1; side += 2) {
        SpotList way = {0};
        wrap(arena, &corners, from.at, to.at, side, &way);
        VEC_PUSH(arena, way, to);
        Length length = clear_length(arena, board, from, &way);
        if (length >= 0 && (best.count == 0 || length < shortest)) {
            best = way;
            shortest = length;
        }
    }
    return best;
}

Route musket_skirt(Arena *arena, const Board *board, Spot from, const Route *route)
{
    Route bent = {.arrives = route->arrives, .lost = route->lost};
    for (int leg = 0; leg < route->waypoints.count; leg++) {
        Spot to = route->waypoints.items[leg];
        SpotList way = leg < LEGS_IN_REACH ? way_round(arena, board, from, to) : (SpotList){0};
        if (way.count == 0) {
            VEC_PUSH(arena, way, to);
        }
        FOR_EACH (const Spot, next, way) {
            bent.length += distance(from.at, next->at);
            VEC_PUSH(arena, bent.waypoints, *next);
            from = *next;
        }
    }
    return bent;
}
