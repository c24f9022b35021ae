// Spots that are told by what they lie next to, and so are settled as points when they are read:
// "the east door", "the barrel by Pop", "the corner of the saloon".
#include <stdlib.h>

#include "landmarks.h"

static const Board *board_of(const Parser *parser)
{
    return &parser->view->setting->board;
}

Feature scenery_nearest_to(const Parser *parser, Target scenery, Point point)
{
    Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
    return find_scenery_from(&senses, &scenery, point);
}

bool settle_near(const Parser *parser, Target *scenery, Point point)
{
    Feature feature = scenery_nearest_to(parser, *scenery, point);
    if (feature.terrain) {
        Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
        Point at = feature.is_opening ? feature.at : point_at_feature(&senses, feature);
        *scenery = (Target){TARGET_POINT, .point = at};
    }
    return feature.terrain;
}

bool landmark_point(const Parser *parser, Target landmark, Point from, Point *point)
{
    Figure there = *parser->figure;
    there.spot = (Spot){from, 0};
    Senses senses = view_senses(parser->scratch, parser->view, &there);
    Spot spot = parser->figure->spot;
    bool is_known = landmark.kind == TARGET_NONE || target_spot(&senses, &landmark, &spot);
    *point = spot.at;
    return is_known;
}

bool settle_by_landmark(const Parser *parser, Target *scenery, Target landmark)
{
    if (!has_position(parser) || scenery->id) {
        return false;
    }
    // "go into the bank, to the window nearest the hotel"
    bool is_of_another = scenery->scenery < 0 && parser->building &&
                         landmark.kind == TARGET_PLACE && !str_equal(parser->building, landmark.id);
    scenery->id = is_of_another ? parser->building : NULL;
    Target within = {TARGET_SCENERY, landmark.id, .scenery = scenery->scenery};
    if (landmark.kind == TARGET_PLACE && !is_of_another &&
        scenery_nearest_to(parser, within, parser->figure->spot.at).terrain) {
        *scenery = within;
        return true;
    }

    if (landmark.kind == TARGET_SCENERY) {
        Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
        Feature feature = find_scenery(&senses, &landmark);
        return feature.terrain && settle_near(parser, scenery, feature.at);
    }
    Point from = is_of_another
                     ? rect_centre(setting_place(parser->view->setting, parser->building)->rect)
                     : parser->figure->spot.at;
    Point at;
    return landmark_point(parser, landmark, from, &at) && settle_near(parser, scenery, at);
}

// Where a line from its middle leaves the rectangle, and so much farther.
static Point rim_of(Rect rect, int degrees, Length margin)
{
    Point way = point_on_bearing((Point){0}, degrees, UNIT);
    Point middle = rect_centre(rect);
    int east = (way.x > 0) - (way.x < 0);
    int north = (way.y > 0) - (way.y < 0);
    return (Point){middle.x + east * (rect.width / 2 + margin),
                   middle.y + north * (rect.depth / 2 + margin)};
}

bool settle_by_compass(const Parser *parser, Target *scenery, int degrees)
{
    const Place *place = scenery->id ? setting_place(parser->view->setting, scenery->id) : NULL;
    const Terrain *nearest =
        has_position(parser) ? scenery_nearest_to(parser, *scenery, parser->figure->spot.at).terrain
                             : NULL;
    if (!nearest) {
        return false;
    }
    // "The north fence" is a side of one piece, but "the north rocks" are others than the nearest.
    if (!place && scenery->scenery > TERRAIN_FENCE) {
        return settle_by_bearing(parser, scenery, (Target){0}, degrees).piece;
    }
    Rect rect = place ? place->rect : nearest->bounds;
    Point rim = rim_of(rect, degrees, 0);
    // Of two south windows, it is the one that he stands at.
    Point own = parser->figure->spot.at;
    Feature beside = scenery_nearest_to(parser, *scenery, own);
    bool is_on_that_side =
        degrees % 180 == 0 ? beside.at.y == rim.y : degrees % 90 == 0 && beside.at.x == rim.x;
    if (beside.is_opening && is_on_that_side) {
        return settle_near(parser, scenery, own);
    }
    Feature feature = scenery_nearest_to(parser, *scenery, rim);
    bool is_that_way = feature.terrain && dot_product(rect_centre(rect), rim, feature.at) > 0;
    return is_that_way && settle_near(parser, scenery, rim);
}

void settle_outer_door(const Parser *parser, Target *door)
{
    if (door->kind != TARGET_SCENERY || door->scenery != SCENERY_DOOR || door->id ||
        !has_position(parser)) {
        return;
    }
    const Step *last = &parser->latest;
    bool has_arrived =
        parser->has_moved && last->relation == RELATION_AT && last->target.kind != TARGET_DIRECTION;
    // After "go to the cell", it is the cell's.
    if (has_arrived && last->target.kind == TARGET_PLACE && !is_building(parser, last->target)) {
        return;
    }
    Point own = has_arrived ? point_by_then(parser) : own_point(parser);
    const Terrain *around = board_building_at(board_of(parser), own);
    Feature nearest = scenery_nearest_to(parser, *door, own);
    bool is_unsure = parser->has_moved && !has_arrived;
    if (around && nearest.terrain && (is_unsure || nearest.terrain->kind != TERRAIN_BUILDING)) {
        door->id = building_of(parser, around).id;
    } else if (!around && !parser->has_moved && nearest.terrain &&
               !within(own, nearest.at, CLOSE * board_of(parser)->reach / 2)) {
        door->id = parser->building ? parser->building : building_at_stake(parser).id;
    }
}

bool settle_far_door(const Parser *parser, Target *door)
{
    Point own = has_position(parser) ? parser->figure->spot.at : (Point){0};
    const Terrain *terrain =
        has_position(parser) ? scenery_nearest_to(parser, *door, own).terrain : NULL;
    if (!terrain || terrain->doors.count != 2) {
        return false;
    }
    const Point *doors = terrain->doors.items;
    *door =
        (Target){TARGET_POINT, .point = doors[distance(own, doors[1]) > distance(own, doors[0])]};
    return true;
}

// A street or a creek, as against a yard.
static bool is_strip(Rect rect)
{
    return max_int(rect.width, rect.depth) >= 3 * min_int(rect.width, rect.depth);
}

bool is_fenced(const Parser *parser, Target place)
{
    Rect rect = setting_place(parser->view->setting, place.id)->rect;
    Target fence = {TARGET_SCENERY, .scenery = TERRAIN_FENCE};
    for (int degrees = 0; degrees < 360; degrees += 90) {
        Point rim = rim_of(rect, degrees, 0);
        Feature nearest = scenery_nearest_to(parser, fence, rim);
        if (!nearest.terrain || !within(rim, nearest.at, board_of(parser)->reach)) {
            return false;
        }
    }
    return true;
}

bool is_some_gate(const Parser *parser, Target target)
{
    return target.kind == TARGET_SCENERY && target.scenery == SCENERY_GATE && !target.id &&
           !parser->is_formal && has_position(parser);
}

bool settle_enemy_gate(const Parser *parser, Target *gate)
{
    Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
    const Figure *enemy = senses_nearest_known_enemy(&senses);
    Point own = point_by_then(parser);
    Feature nearest = scenery_nearest_to(parser, *gate, own);
    Point other = enemy ? scenery_nearest_to(parser, *gate, enemy->spot.at).at : nearest.at;
    return nearest.terrain && !point_equal(nearest.at, other) &&
           !within(own, nearest.at, 2 * board_of(parser)->reach) &&
           settle_near(parser, gate, other);
}

Target side_of_place(const Parser *parser, Target target, int degrees, bool is_inside)
{
    const Board *board = board_of(parser);
    Rect rect = setting_place(parser->view->setting, target.id)->rect;
    Length margin =
        is_inside && !is_building(parser, target) ? -board->reach / 2 : board->reach / 2;
    Point point = rim_of(rect, max_int(degrees, 0), margin);
    // Along the side of a street, he keeps his place.
    if (degrees >= 0 && degrees % 90 == 0 && has_position(parser) && !is_building(parser, target) &&
        is_strip(rect)) {
        Point own =
            place_nearest(setting_place(parser->view->setting, target.id), parser->figure->spot.at);
        point = degrees % 180 == 0 ? (Point){own.x, point.y} : (Point){point.x, own.y};
    }
    for (int corner = 45; degrees < 0 && has_position(parser) && corner < 360; corner += 90) {
        Point other = rim_of(rect, corner, margin);
        Point own = parser->figure->spot.at;
        point = corner == 45 || distance(own, other) < distance(own, point) ? other : point;
    }
    return (Target){TARGET_POINT, .point = board_clamp(board, point)};
}

Target keep_to_road(const Parser *parser, Target way)
{
    Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
    Spot goal;
    if (parser->has_moved || parser->in_reaction || !line_says(parser, "down-road") ||
        !target_spot(&senses, &way, &goal)) {
        return way;
    }
    Point own = own_point(parser);
    FOR_EACH (const Place, place, parser->view->setting->places) {
        if (is_strip(place->rect) && place_contains(place, own) &&
            !place_contains(place, goal.at)) {
            bool runs_east = place->rect.width > place->rect.depth;
            int east_or_west = goal.at.x > own.x ? 90 : 270;
            int north_or_south = goal.at.y > own.y ? 0 : 180;
            return (Target){TARGET_DIRECTION, .degrees = runs_east ? east_or_west : north_or_south};
        }
    }
    return way;
}

Target middle_of_place(const Parser *parser, const char *id)
{
    const Place *place = setting_place(parser->view->setting, id);
    Point middle = rect_centre(place->rect);
    // In a street, he keeps his place along it.
    if (is_strip(place->rect) && has_position(parser)) {
        Point own = place_nearest(place, point_by_then(parser));
        bool runs_east = place->rect.width > place->rect.depth;
        middle = runs_east ? (Point){own.x, middle.y} : (Point){middle.x, own.y};
    }
    return (Target){TARGET_POINT, .point = middle};
}

Target spot_beside(const Parser *parser, Target target, bool is_behind)
{
    Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
    Spot spot = {target.point};
    bool is_known = target.kind == TARGET_POINT && !target.told;
    if (is_behind && !is_known) {
        is_known = point_behind(&senses, &target, !is_building(parser, target), &spot.at);
    } else if (target.kind == TARGET_THING && target_spot(&senses, &target, &spot)) {
        spot.at = point_toward(spot.at, parser->figure->spot.at, board_of(parser)->reach * 3 / 4);
        is_known = true;
    }
    return is_known || target.told ? (Target){TARGET_POINT, .point = spot.at, .told = target.told}
                                   : (Target){0};
}

Target spot_to_start(const Parser *parser, const Step *journey)
{
    Target target = journey->target;
    if (journey->relation == RELATION_OUTSIDE && is_building(parser, target)) {
        Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
        return (Target){TARGET_POINT, .point = point_outside(&senses, &target)};
    }
    if (journey->relation == RELATION_AT && target.kind == TARGET_PLACE) {
        return target;
    }
    if (target.kind == TARGET_SCENERY && target.scenery < 0 &&
        is_building(parser, (Target){TARGET_PLACE, target.id})) {
        Target inside = just_inside(parser, target.id, target);
        return inside.kind && line_says(parser, "outside") ? outside_door(parser, inside) : inside;
    }
    return journey->relation == RELATION_AT || journey->relation == RELATION_BEHIND
               ? spot_beside(parser, target, journey->relation == RELATION_BEHIND)
               : (Target){0};
}

Target edge_of_board(const Parser *parser, int degrees)
{
    const Board *board = board_of(parser);
    Point far = point_on_bearing(point_by_then(parser), degrees, board->size.x + board->size.y);
    return (Target){TARGET_POINT, .point = board_clamp(board, far)};
}

Target far_side_of(const Parser *parser, Target target)
{
    const Board *board = board_of(parser);
    Point own = parser->figure->spot.at;
    Point far;
    if (target.kind == TARGET_SCENERY) {
        Feature feature = scenery_nearest_to(parser, target, own);
        if (!feature.terrain) {
            return (Target){0};
        }
        far = point_toward(own, feature.at, distance(own, feature.at) + board->reach);
    } else {
        Rect rect = setting_place(parser->view->setting, target.id)->rect;
        Point middle = rect_centre(rect);
        bool goes_east = is_strip(rect) ? rect.depth > rect.width
                                        : abs(own.x - middle.x) > abs(own.y - middle.y);
        int degrees = goes_east ? (own.x < middle.x ? 90 : 270) : own.y < middle.y ? 0 : 180;
        if (is_strip(rect)) {
            return side_of_place(parser, target, degrees,
                                 stands_in(parser, target) ||
                                     !setting_place(parser->view->setting, target.id)->terrain);
        }
        // Through a wood is to its far edge, still under the trees.
        const Terrain *terrain = setting_place(parser->view->setting, target.id)->terrain;
        bool is_wood = terrain && terrain->kind == TERRAIN_WOODS;
        far = rim_of(rect, degrees, is_wood ? -board->reach : 2 * board->reach);
        if (!board_contains(board, far)) {
            return target;
        }
    }
    return (Target){TARGET_POINT, .point = board_clamp(board, far)};
}

Target just_inside(const Parser *parser, const char *building, Target opening)
{
    const Place *place = setting_place(parser->view->setting, building);
    Point middle = rect_centre(place->rect);
    bool is_opening = target_is_door(parser, opening) || target_is_window(parser, opening);
    Point at = opening.point;
    if (is_opening && opening.kind == TARGET_SCENERY) {
        opening.id = building;
        Feature feature = scenery_nearest_to(parser, opening, middle);
        is_opening = feature.terrain;
        at = feature.at;
    }
    Length margin = board_of(parser)->reach / 2;
    Rect rect = place->rect;
    Point inside = {clamp_int(at.x, rect.x + margin, rect.x + rect.width - margin),
                    clamp_int(at.y, rect.y + margin, rect.y + rect.depth - margin)};
    return is_opening && within(at, inside, 2 * margin) ? (Target){TARGET_POINT, .point = inside}
                                                        : (Target){0};
}

Target outside_door(const Parser *parser, Target door)
{
    Feature feature =
        scenery_nearest_to(parser, (Target){TARGET_SCENERY, .scenery = SCENERY_DOOR}, door.point);
    if (feature.terrain) {
        int degrees = side_nearest(feature.terrain->bounds, feature.at);
        door.point = board_clamp(board_of(parser),
                                 point_on_bearing(feature.at, degrees, board_of(parser)->reach));
    }
    return door;
}

Target outlook_of(const Parser *parser, Target window)
{
    Point own = point_by_then(parser);
    Target kind = {TARGET_SCENERY, .scenery = SCENERY_WINDOW};
    Feature feature =
        scenery_nearest_to(parser, kind, window.kind == TARGET_POINT ? window.point : own);
    if (!feature.terrain || !feature.terrain->closed || !terrain_contains(feature.terrain, own) ||
        !within(own, feature.at, 2 * board_of(parser)->reach)) {
        return window;
    }
    return (Target){TARGET_DIRECTION, .degrees = side_nearest(feature.terrain->bounds, feature.at)};
}

bool is_near_fence(const Parser *parser)
{
    Target fence = {TARGET_SCENERY, .scenery = TERRAIN_FENCE};
    Feature nearest = scenery_nearest_to(parser, fence, own_point(parser));
    return !nearest.terrain ||
           within(own_point(parser), nearest.at, CLOSE * board_of(parser)->reach);
}

Target foot_of_wall(const Parser *parser, const char *building)
{
    const Place *place = setting_place(parser->view->setting, building);
    Point own = has_position(parser) ? parser->figure->spot.at : (Point){0};
    Point at = terrain_nearest(place->terrain, own);
    return (Target){TARGET_POINT, .point = point_toward(at, own, board_of(parser)->reach / 2)};
}
