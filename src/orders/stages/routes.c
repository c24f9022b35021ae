// The way that a step takes him.
#include "board/budget.h"
#include "board/lines.h"
#include "stages.h"
#include "system/walk.h"

enum {
    FARTHEST_COVER = 40, // in reaches
};

Spot route_end(const Route *route, Spot from)
{
    const SpotList *waypoints = &route->waypoints;
    return waypoints->count > 0 ? waypoints->items[waypoints->count - 1] : from;
}

const Route *route_joined(Arena *arena, const Route *first, const Route *second)
{
    Route *whole = NEW(arena, Route);
    *whole =
        (Route){first->waypoints, first->length + second->length, second->arrives, second->lost};
    VEC_DETACH(arena, whole->waypoints);
    FOR_EACH (const Spot, waypoint, second->waypoints) {
        VEC_PUSH(arena, whole->waypoints, *waypoint);
    }
    return whole;
}

static Route route_to(const Senses *senses, Spot to, const Terrain *into)
{
    const Figure *self = senses->self;
    const Board *board = senses->ground.board;
    bool has_horse = self->mount || (self->leading && !board_building_at(board, to.at) &&
                                     !board_building_at(board, self->spot.at));
    return board_route(senses->arena, board, &(RouteQuery){self->spot, to, into, has_horse});
}

// The floor that the step's `upstairs` or `downstairs` asks for, else `usual`.
static int floor_asked(const Senses *senses, const Step *step, int usual)
{
    if (str_equal(step->word, WORD_UPSTAIRS)) {
        return max_int(senses->self->spot.floor, 1);
    }
    return str_equal(step->word, WORD_DOWNSTAIRS) ? 0 : usual;
}

// Only the last leg is shortened, so he never stops round a corner from it.
static Route route_beside(const Senses *senses, Spot to)
{
    Spot from = senses->self->spot;
    if (ground_adjacent(&senses->ground, from, to)) {
        return (Route){.arrives = true};
    }

    Route route = route_to(senses, to, NULL);
    int count = route.waypoints.count;
    if (!route.arrives || count == 0) {
        return route;
    }

    Spot *last = &route.waypoints.items[count - 1];
    Spot before = count > 1 ? last[-1] : from;
    Length leg = distance(before.at, last->at);
    for (Length gap = senses->ground.board->reach * 4 / 5; gap > UNIT / 10; gap /= 2) {
        Spot beside = {point_toward(last->at, before.at, gap), last->floor};
        // A walk that would end on a doorway's line stops a little short of it.
        Length margin = senses->ground.board->reach / 8;
        Spot short_of = {point_toward(last->at, before.at, min_int(gap + margin, leg)),
                         last->floor};
        if (gap < leg && ground_adjacent(&senses->ground, beside, to) &&
            ground_adjacent(&senses->ground, short_of, to)) {
            route.length += distance(before.at, beside.at) - leg;
            *last = beside;
            break;
        }
    }
    return route;
}

static Route route_into(const Senses *senses, const Step *step, const Place *place)
{
    Spot from = senses->self->spot;
    bool inside = place_contains(place, from.at);
    int floor = floor_asked(senses, step, inside ? from.floor : 0);
    if (inside) {
        return floor == from.floor ? (Route){.arrives = true}
                                   : route_to(senses, (Spot){from.at, floor}, NULL);
    }
    if (place->terrain) {
        return route_to(senses, (Spot){rect_centre(place->rect), floor}, place->terrain);
    }

    Rect rect = place->rect;
    Length inset = min_int(senses->ground.board->reach, min_int(rect.width, rect.depth)) / 2;
    Rect inner = {rect.x + inset, rect.y + inset, rect.width - 2 * inset, rect.depth - 2 * inset};
    Route route = route_to(senses, (Spot){rect_nearest(inner, from.at), floor}, NULL);
    if (!place_contains(place, route_end(&route, from).at)) {
        route = route_to(senses, (Spot){rect_centre(rect), floor}, NULL);
    }
    return route;
}

static const char *route_to_cover(const Senses *senses, const Step *step, Route *route)
{
    const Figure *enemy = target_figure(senses, &step->target);
    enemy = enemy ? enemy : senses_nearest_known_enemy(senses);

    bool ducks = step->verb->action == ACTION_DUCK;
    CoverSearch search = {
        .from = senses->self->spot,
        .threat = enemy ? &enemy->spot : NULL,
        .within = ducks ? senses_stride(senses) : FARTHEST_COVER * senses->ground.board->reach,
        .to_duck = ducks,
    };
    Spot found = search.from;
    if (!(ducks && board_cover_at(senses->ground.board, found).can_duck) &&
        !board_find_cover(senses->ground.board, &search, &found)) {
        return board_is_spent(senses->ground.board) ? WHY_LOST : WHY_NO_COVER;
    }
    *route = route_to(senses, found, NULL);
    return NULL;
}

// By the edge nearest to the target, or to himself; if that is shut off, by the best other.
static Route route_off_board(const Senses *senses, const Target *target)
{
    const Board *board = senses->ground.board;
    Point at = senses->self->spot.at;
    Spot near = {at, 0};
    if (target->kind == TARGET_DIRECTION) {
        near.at = point_in_direction(senses, target->degrees, board->size.x + board->size.y);
    } else if (target->kind == TARGET_PLACE) {
        near.at = rect_centre(setting_place(senses->setting, target->id)->rect);
    } else if (target->kind == TARGET_POINT) {
        near.at = target->point;
    }

    Route best = route_to(senses, (Spot){board_nearest_edge(board, near.at), 0}, NULL);
    if (best.arrives) {
        return best;
    }

    Point edges[] = {{at.x, 0}, {at.x, board->size.y}, {0, at.y}, {board->size.x, at.y}};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        Route route = route_to(senses, (Spot){edges[i], 0}, NULL);
        if (route.arrives && (!best.arrives || route.length < best.length)) {
            best = route;
        }
        best.lost |= route.lost && !best.arrives;
    }
    return best;
}

static const char *route_by_stairs(const Senses *senses, int rise, Route *route)
{
    Spot from = senses->self->spot;
    const Terrain *building = board_building_at(senses->ground.board, from.at);
    int floor = from.floor + rise;
    if (!building || floor < 0 || floor >= building->floors) {
        return WHY_NO_STAIRS;
    }

    Point stairs = from.at;
    for (int i = 0; i < building->stairs.count; i++) {
        Point stair = building->stairs.items[i];
        if (i == 0 || distance_squared(from.at, stair) < distance_squared(from.at, stairs)) {
            stairs = stair;
        }
    }
    *route = route_to(senses, (Spot){stairs, floor}, NULL);
    return NULL;
}

static const char *route_to_target(const Senses *senses, const Step *step, Route *route)
{
    const Target *target = &step->target;
    Spot to;
    if (!target_spot(senses, target, &to)) {
        // He can close with an enemy whom only his friends can see.
        const Figure *known =
            target->kind == TARGET_NEAREST ? senses_nearest_known_enemy(senses) : NULL;
        if (!known) {
            return WHY_NO_TARGET;
        }
        to = known->spot;
    }

    if (target->kind == TARGET_PLACE) {
        *route = route_into(senses, step, setting_place(senses->setting, target->id));
    } else if (target->kind == TARGET_POINT || target->kind == TARGET_DIRECTION) {
        *route = route_to(senses, (Spot){to.at, floor_asked(senses, step, to.floor)}, NULL);
    } else {
        *route = route_beside(senses, to);
    }
    return NULL;
}

const char *step_route(const Senses *senses, const Step *step, Route *route)
{
    int action = step->verb->action;
    const char *why = NULL;
    *route = (Route){0};
    if (!step_is_plain(step)) {
        Step plain = step_made_plain(senses, step);
        return step_is_plain(&plain) ? step_route(senses, &plain, route) : step_lack(&plain);
    }
    if (senses->self->mount && senses_is_passenger(senses)) {
        return WHY_PASSENGER;
    }

    if (action == ACTION_TAKE_COVER ||
        (action == ACTION_DUCK && step->target.kind == TARGET_NONE)) {
        why = route_to_cover(senses, step, route);
    } else if (action == ACTION_LEAVE) {
        *route = route_off_board(senses, &step->target);
    } else if (action == ACTION_UPSTAIRS || action == ACTION_DOWNSTAIRS) {
        why = route_by_stairs(senses, action == ACTION_UPSTAIRS ? 1 : -1, route);
    } else {
        why = route_to_target(senses, step, route);
    }
    return !why && !route->arrives && route->waypoints.count == 0 ? route_failure(route) : why;
}
