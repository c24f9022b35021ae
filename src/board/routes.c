// Puts a route together from its walks on each floor and the stairs between.
#include "board/routes.h"
#include "memo.h"
#include "search.h"

typedef struct {
    Arena *arena;
    Traveller traveller;
    Point at;
    Route route;
} Journey;

static Spot here(const Journey *journey)
{
    return (Spot){journey->at, journey->traveller.floor};
}

static void step_to(Journey *journey, Point to)
{
    if (!point_equal(journey->at, to)) {
        Route *route = &journey->route;
        route->length = min_int(route->length + distance(journey->at, to), 100 * MAX_COORDINATE);
        journey->at = to;
        VEC_PUSH(journey->arena, route->waypoints, here(journey));
    }
}

static void step_if_free(Journey *journey, Point to)
{
    if (leg_is_free(&journey->traveller, journey->at, to)) {
        step_to(journey, to);
    }
}

// With no way through, he still goes up to what stops him.
static void close_in(Journey *journey, Point goal)
{
    const Board *board = journey->traveller.board;
    CrossingList crossings = board_crossings(journey->arena, board, here(journey), goal);

    FOR_EACH (const Crossing, crossing, crossings) {
        if (!is_wall(crossing->terrain)) {
            continue;
        }
        Length length = distance(journey->at, crossing->at) - board->reach / 2;
        Spot short_of_it = {point_toward(journey->at, goal, length), journey->traveller.floor};
        if (length > CLEARANCE && has_room(board, short_of_it)) {
            step_if_free(journey, short_of_it.at);
        }
        return;
    }
}

static bool pursue(Journey *journey, Point to, const Terrain *into)
{
    PointList way = {0};
    Quest quest = {journey->at, to, into};
    Verdict verdict = search_way(journey->arena, &journey->traveller, &quest, &way);

    FOR_EACH (const Point, point, way) {
        step_to(journey, *point);
    }
    if (verdict != WAY_FOUND) {
        close_in(journey, to);
    }
    journey->route.lost = verdict == WAY_UNKNOWN;
    return verdict == WAY_FOUND;
}

static bool is_shut_out(const Journey *journey, const Terrain *building)
{
    const Traveller *traveller = &journey->traveller;

    return building && building->kind == TERRAIN_BUILDING &&
           !terrain_contains(building, journey->at) &&
           (traveller->mounted || !piece_layout(traveller->board, building)->has_opening);
}

// Goes to the outside of the building: by the door that is nearest to `goal`, if it has any.
static void wait_outside(Journey *journey, const Terrain *building, Point goal)
{
    const Board *board = journey->traveller.board;
    const PieceLayout *piece = piece_layout(board, building);
    Point wall = terrain_nearest(building, journey->at);
    Length gap = min_int(board->reach / 2, distance(wall, journey->at));
    Point best = point_toward(wall, journey->at, gap);
    int64_t least = INT64_MAX;

    for (int i = 0; i < 2 * piece->panel_count; i++) {
        const Panel *panel = piece_panel(board, building, i / 2);
        if (panel->kind != PANEL_DOOR) {
            continue;
        }
        Length out = i % 2 == 0 ? board->reach / 2 : -board->reach / 2;
        Point step = point_beside(panel_centre(panel), panel->a, panel->b, 0, out);
        if (distance_squared(step, goal) < least && !board_building_at(board, step)) {
            least = distance_squared(step, goal);
            best = step;
        }
    }
    pursue(journey, nearest_room(board, (Spot){best, 0}, journey->at), NULL);
}

static bool walk_to(Journey *journey, Point to)
{
    const Board *board = journey->traveller.board;
    Point goal = nearest_room(board, (Spot){to, journey->traveller.floor}, journey->at);
    const Terrain *building = board_building_at(board, goal);

    if (is_shut_out(journey, building)) {
        wait_outside(journey, building, goal);
        return false;
    }
    return point_equal(journey->at, goal) || pursue(journey, goal, NULL);
}

static bool walk_into(Journey *journey, const Terrain *into)
{
    const Board *board = journey->traveller.board;

    if (!into->closed || piece_layout(board, into)->solid) {
        Point nearest = terrain_nearest(into, journey->at);
        return within(nearest, journey->at, board->reach) ||
               walk_to(journey, point_toward(nearest, journey->at, board->reach / 2));
    }
    if (is_shut_out(journey, into)) {
        wait_outside(journey, into, journey->at);
        return false;
    }

    Point inner = terrain_inner_point(board, into, journey->at);
    if (!terrain_contains(into, journey->at)) {
        if (!is_wall(into)) {
            return walk_to(journey, inner);
        }
        if (!pursue(journey, nearest_room(board, (Spot){inner, 0}, inner), into)) {
            return false;
        }
        inner = terrain_inner_point(board, into, journey->at);
    }
    if (within(journey->at, terrain_nearest(into, journey->at), board->reach - 1) &&
        has_room(board, (Spot){inner, journey->traveller.floor})) {
        step_if_free(journey, inner);
    }
    return true;
}

// Walks to the building's handiest stairs, if it has any, and goes up or down.
static bool change_floor(Journey *journey, const Terrain *building, Spot goal)
{
    Point stairs = journey->at;
    Length least = INT32_MAX;

    FOR_EACH (const Point, stair, building->stairs) {
        Length length = distance(journey->at, *stair) + distance(*stair, goal.at);
        if (length < least) {
            least = length;
            stairs = *stair;
        }
    }
    if (!walk_to(journey, stairs) || !terrain_contains(building, journey->at)) {
        return false;
    }
    while (journey->traveller.floor != goal.floor) {
        journey->traveller.floor += journey->traveller.floor < goal.floor ? 1 : -1;
        VEC_PUSH(journey->arena, journey->route.waypoints, here(journey));
    }
    return true;
}

static bool travel(Journey *journey, const RouteQuery *query)
{
    const Board *board = journey->traveller.board;
    const Terrain *start = query->from.floor > 0 ? board_building_at(board, journey->at) : NULL;
    const Terrain *end = query->into;
    Spot goal = query->to;

    if (!end && goal.floor > 0) {
        end = board_building_at(board, goal.at);
    }
    goal.floor = end && !query->mounted ? clamp_int(goal.floor, 0, end->floors - 1) : 0;
    if (query->into) {
        goal.at = rect_nearest(end->bounds, journey->at);
    }

    if (start && start != end && !change_floor(journey, start, (Spot){goal.at, 0})) {
        return false;
    }
    if (query->into && !walk_into(journey, end)) {
        return false;
    }
    // One who is sent into a building that he is in already stays on his floor.
    if (query->into && goal.floor == 0) {
        return true;
    }

    if (end && journey->traveller.floor != goal.floor) {
        if (end->stairs.count == 0 && !query->into && !walk_into(journey, end)) {
            return false;
        }
        if (!change_floor(journey, end, goal)) {
            return false;
        }
    }
    return query->into || walk_to(journey, goal.at);
}

Route route_for(Arena *arena, Traveller traveller, const RouteQuery *query)
{
    const Board *board = traveller.board;
    Journey journey = {arena, traveller, query->from.at};

    if (board_work >= traveller.work_limit) {
        return (Route){.lost = true};
    }
    journey.traveller.floor = query->from.floor;
    journey.traveller.mounted = query->mounted;
    if (query->mounted) {
        journey.traveller.stable = board_building_at(board, query->from.at);
    }
    Point aim = query->into ? rect_centre(query->into->bounds) : query->to.at;
    step_to(&journey, nearest_room(board, query->from, aim));
    journey.route.arrives = travel(&journey, query);
    return journey.route;
}

// A route with more turns than this holds is not remembered.
typedef struct {
    Route route;
    Spot waypoints[12];
} KeptRoute;

static Route remembered_route(Arena *arena, Traveller traveller, const RouteQuery *query)
{
    const Board *board = traveller.board;
    uint64_t piece = query->into ? (uint64_t)(query->into - board->terrain.items) + 1 : 0;
    Question question = {query->from, query->to, piece << 1 | query->mounted};
    KeptRoute kept;
    Note *note = memo_note(board->memo, MEMO_ROUTE, &question, sizeof kept);
    if (note_recall(note, &question, traveller.work_limit, &kept, sizeof kept)) {
        kept.route.waypoints.items = kept.waypoints;
        VEC_DETACH(arena, kept.route.waypoints);
        return kept.route;
    }

    int64_t began = board_work;
    kept = (KeptRoute){route_for(arena, traveller, query)};
    if (kept.route.waypoints.count <= COUNT_OF(kept.waypoints)) {
        for (int i = 0; i < kept.route.waypoints.count; i++) {
            kept.waypoints[i] = kept.route.waypoints.items[i];
        }
        note_keep(note, &question, began, traveller.work_limit, &kept, sizeof kept);
    }
    return kept.route;
}

Route board_route(Arena *arena, const Board *board, const RouteQuery *query)
{
    int64_t began = board_work;
    Traveller traveller = {board, .work_limit = work_limit(board, SEARCH_WORK)};
    Route route = (board->memo ? remembered_route : route_for)(arena, traveller, query);

    work_pay(board, began);
    return route;
}
