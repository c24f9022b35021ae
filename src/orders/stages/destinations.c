// The points that words such as "behind", "outside", "away" and "the door" stand for.
#include "stages.h"

#include "system/walk.h"

enum {
    FIRST_SEARCH = 8, // in reaches
    HALF_TURN = 180,
    FULL_TURN = 360,
    COMPASS_STEP = 45,
    SWERVE = 30, // degrees between the ways that he tries in backing off
    MOST_SWERVES = 3,
};

static Length reach_of(const Senses *senses)
{
    return senses->ground.board->reach;
}

// Near enough to count as next to it, and clear of its line.
static Length elbow_room(const Senses *senses)
{
    return reach_of(senses) * 3 / 5;
}

static Rect padded(Rect rect, Length margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.depth + 2 * margin};
}

static Point footing(const Senses *senses, Point point)
{
    const Board *board = senses->ground.board;
    return board_nearest_footing(board, board_clamp(board, point));
}

static const Place *place_named(const Senses *senses, const Target *target)
{
    bool may_name = target->kind == TARGET_PLACE || target->kind == TARGET_SCENERY;
    return may_name && target->id ? setting_place(senses->setting, target->id) : NULL;
}

static const Terrain *building_of(const Senses *senses, Point point)
{
    return board_building_at(senses->ground.board, point);
}

static void keep_nearer(const Senses *senses, Feature *best, Feature other)
{
    Point own = senses->self->spot.at;
    if (!best->terrain || distance_squared(own, other.at) < distance_squared(own, best->at)) {
        *best = other;
    }
}

static PointList openings(const Terrain *terrain, int scenery)
{
    bool is_low = terrain->kind == TERRAIN_FENCE || terrain->kind == TERRAIN_LOW_WALL;
    if (scenery == SCENERY_WINDOW) {
        return terrain->windows;
    }
    return scenery == SCENERY_DOOR || (scenery == SCENERY_GATE && is_low) ? terrain->doors
                                                                          : (PointList){0};
}

// A building's doors are those in its own walls, and he does not mean inner ones from the street.
static bool is_meant(const Senses *senses, const Terrain *terrain, const Place *place)
{
    bool is_house = place && place->terrain && place->terrain->kind == TERRAIN_BUILDING;
    if (terrain->kind == TERRAIN_BUILDING || is_house) {
        return !place || !place->terrain || place->terrain == terrain;
    }
    const Terrain *around = building_of(senses, rect_centre(terrain->bounds));
    return terrain->kind != TERRAIN_WALL || !around ||
           around == building_of(senses, senses->self->spot.at);
}

static Feature nearest_in(const Senses *senses, int scenery, const Place *place, Rect area)
{
    Feature best = {0};
    TerrainList pieces = board_terrain_in(senses->arena, senses->ground.board, area);
    FOR_EACH (const Terrain *const, each, pieces) {
        const Terrain *terrain = *each;
        if ((int)terrain->kind == scenery) {
            keep_nearer(senses, &best,
                        (Feature){terrain, terrain_nearest(terrain, senses->self->spot.at)});
        }
        PointList points = openings(terrain, scenery);
        FOR_EACH (const Point, point, points) {
            if (rect_contains(area, *point) && is_meant(senses, terrain, place)) {
                keep_nearer(senses, &best, (Feature){terrain, *point, true});
            }
        }
    }
    return best;
}

Feature find_scenery(const Senses *senses, const Target *target)
{
    const Place *place = place_named(senses, target);
    if (place) {
        // A building's barrel or trough stands outside it.
        Length margin = target->scenery < 0 ? UNIT / 4 : 3 * reach_of(senses);
        return nearest_in(senses, target->scenery, place, padded(place->rect, margin));
    }

    Point own = senses->self->spot.at;
    Point size = senses->ground.board->size;
    for (Length radius = FIRST_SEARCH * reach_of(senses);; radius *= 4) {
        Feature best =
            nearest_in(senses, target->scenery, NULL, padded((Rect){own.x, own.y}, radius));
        if (radius > size.x + size.y || (best.terrain && within(own, best.at, radius))) {
            return best;
        }
    }
}

Feature find_scenery_from(const Senses *senses, const Target *target, Point point)
{
    Figure there = *senses->self;
    there.spot = (Spot){point, 0};
    Senses shifted = *senses;
    shifted.self = &there;
    return find_scenery(&shifted, target);
}

// A step square out from the wall at `at`: into its area, or else out of it. From a line, toward
// him.
static Point step_off(const Senses *senses, const Terrain *terrain, Point at, bool inward)
{
    Point own = senses->self->spot.at;
    Point best = at;
    int64_t most = INT64_MIN;
    for (int degrees = 0; degrees < FULL_TURN; degrees += COMPASS_STEP) {
        Point point = point_on_bearing(at, degrees, elbow_room(senses));
        int64_t merit = 4 * distance(point, terrain_nearest(terrain, point));
        if (!terrain->closed) {
            merit -= distance(point, own);
        }
        if ((!terrain->closed || terrain_contains(terrain, point) == inward) && merit > most) {
            best = point;
            most = merit;
        }
    }
    return footing(senses, best);
}

Point point_at_feature(const Senses *senses, Feature feature)
{
    const Terrain *terrain = feature.terrain;
    Point own = senses->self->spot.at;
    bool is_inside = terrain->closed && terrain_contains(terrain, own);
    bool is_entered = !feature.is_opening &&
                      (terrain->kind >= TERRAIN_WOODS || terrain->kind == TERRAIN_BUILDING);
    if (is_entered ? is_inside : within(own, feature.at, reach_of(senses) * 4 / 5)) {
        return own;
    }
    return step_off(senses, terrain, feature.at, is_inside || is_entered);
}

// On past the area, from a point that may be inside it.
static Point beyond(const Senses *senses, const Terrain *terrain, Rect area, Point from,
                    int degrees)
{
    Length gone = 0;
    for (Length pace = reach_of(senses) / 8;; gone += pace + gone / 64) {
        Point point = point_on_bearing(from, degrees, gone);
        if (!rect_contains(area, point) ||
            (terrain && (!terrain->closed || !terrain_contains(terrain, point)))) {
            return footing(senses, point_on_bearing(from, degrees, gone + reach_of(senses) / 2));
        }
    }
}

int side_nearest(Rect rect, Point point)
{
    Length gaps[] = {rect.y + rect.depth - point.y, rect.x + rect.width - point.x, point.y - rect.y,
                     point.x - rect.x};
    int side = 0;
    for (int i = 1; i < COUNT_OF(gaps); i++) {
        side = gaps[i] < gaps[side] ? i : side;
    }
    return side * 2 * COMPASS_STEP;
}

static int bearing_from_danger(const Senses *senses, Point at)
{
    const Figure *enemy = senses_nearest_known_enemy(senses);
    return bearing(enemy ? enemy->spot.at : senses->self->spot.at, at);
}

bool is_barrier(const Terrain *terrain)
{
    return terrain->kind >= TERRAIN_LOW_WALL && terrain->kind <= TERRAIN_BUSH;
}

static const Terrain *barrier_at(const Senses *senses, Point point)
{
    Rect around = padded((Rect){point.x, point.y}, reach_of(senses));
    TerrainList pieces = board_terrain_in(senses->arena, senses->ground.board, around);
    FOR_EACH (const Terrain *const, each, pieces) {
        if (is_barrier(*each) && within(point, terrain_nearest(*each, point), reach_of(senses))) {
            return *each;
        }
    }
    return NULL;
}

bool point_behind(const Senses *senses, const Target *target, bool as_cover, Point *point)
{
    const Place *place = target->kind == TARGET_PLACE ? place_named(senses, target) : NULL;
    bool is_point = target->kind == TARGET_POINT;
    const Terrain *terrain = target->kind == TARGET_SCENERY ? find_scenery(senses, target).terrain
                             : is_point                     ? barrier_at(senses, target->point)
                             : place                        ? place->terrain
                                                            : NULL;
    Spot spot;
    if (!target_spot(senses, target, &spot)) {
        return false;
    }

    Rect area = terrain ? terrain->bounds : place ? place->rect : (Rect){spot.at.x, spot.at.y};
    bool is_line = terrain && (!terrain->closed || terrain->kind == TERRAIN_FENCE ||
                               terrain->kind == TERRAIN_LOW_WALL);
    const Figure *figure = target_figure(senses, target);
    if (is_line) {
        Point at = terrain_nearest(terrain, is_point ? target->point : senses->self->spot.at);
        int degrees = bearing_from_danger(senses, at);
        *point = footing(senses, point_on_bearing(at, degrees, elbow_room(senses)));
        return true;
    }

    int degrees = bearing_from_danger(senses, rect_centre(area));
    if (figure && senses_is_enemy(senses, figure)) {
        degrees = figure->facing + HALF_TURN;
    } else if (terrain && terrain->doors.count > 0 &&
               !(as_cover && senses_nearest_known_enemy(senses))) {
        degrees = side_nearest(area, terrain->doors.items[0]) + HALF_TURN;
    }
    *point = beyond(senses, terrain, area, rect_centre(area), degrees % FULL_TURN);
    return true;
}

Point point_outside(const Senses *senses, const Target *target)
{
    Point own = senses->self->spot.at;
    const Place *place = place_named(senses, target);
    const Terrain *terrain = place ? place->terrain : building_of(senses, own);
    if (!terrain) {
        return place && place_contains(place, own)
                   ? beyond(senses, NULL, place->rect, own, side_nearest(place->rect, own))
                   : own;
    }

    Feature way_out = {0};
    FOR_EACH (const Point, door, terrain->doors) {
        keep_nearer(senses, &way_out, (Feature){terrain, *door});
    }
    return step_off(senses, terrain, way_out.terrain ? way_out.at : terrain_nearest(terrain, own),
                    false);
}

static SpotList path_of(const Senses *senses, const Route *route)
{
    SpotList path = {0};
    VEC_PUSH(senses->arena, path, senses->self->spot);
    FOR_EACH (const Spot, waypoint, route->waypoints) {
        VEC_PUSH(senses->arena, path, *waypoint);
    }
    return path;
}

Point point_along(const Senses *senses, const Route *route, Length length)
{
    SpotList path = path_of(senses, route);
    return footing(senses, path_spot_at(&path, length).at);
}

// Straight back if he can, else by the way to either side that gains the most ground.
Point point_away(const Senses *senses, Point threat, Length length)
{
    const Figure *self = senses->self;
    Point own = self->spot.at;
    int back = point_equal(threat, own) ? self->facing + HALF_TURN : bearing(threat, own);
    Length enough = distance(threat, own) + length * 3 / 4;
    Point best = own;
    for (int i = 0; i <= 2 * MOST_SWERVES && distance(threat, best) < enough; i++) {
        int degrees = back + FULL_TURN + (i + 1) / 2 * (i % 2 ? SWERVE : -SWERVE);
        Point goal = footing(senses, point_in_direction(senses, degrees % FULL_TURN, length));
        Step step = {common_verb(ACTION_MOVE), {TARGET_POINT, .point = goal}};
        Route route;
        if (!step_route(senses, &step, &route)) {
            Point end = point_along(senses, &route, length);
            best = distance_squared(threat, end) > distance_squared(threat, best) ? end : best;
        }
    }
    return best;
}

static bool is_within(const Place *place, Point goal, Point point, Length range)
{
    return within(point, place ? place_nearest(place, point) : goal, range);
}

Point point_within(const Senses *senses, const Route *route, const Target *target, Point goal,
                   Length range)
{
    const Place *place = target->kind == TARGET_PLACE ? place_named(senses, target) : NULL;
    SpotList path = path_of(senses, route);
    if (is_within(place, goal, path.items[0].at, range)) {
        return path.items[0].at;
    }

    for (int i = 1; i < path.count; i++) {
        Point from = path.items[i - 1].at;
        Point to = place ? path.items[i].at : segment_nearest(from, path.items[i].at, goal);
        if (!is_within(place, goal, to, range)) {
            continue;
        }

        Length short_of = 0;
        Length enough = distance(from, to);
        Point found = to;
        while (enough - short_of > 1) {
            Length middle = short_of + (enough - short_of) / 2;
            Point point = point_toward(from, to, middle);
            bool is_enough = is_within(place, goal, point, range);
            *(is_enough ? &enough : &short_of) = middle;
            found = is_enough ? point : found;
        }
        return footing(senses, found);
    }
    return path.items[path.count - 1].at;
}
