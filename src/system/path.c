// Measuring and cutting paths and routes.
#include "system/walk.h"

Length path_length(const SpotList *path)
{
    Length length = 0;
    for (int i = 1; i < path->count; i++) {
        length += distance(path->items[i - 1].at, path->items[i].at);
    }
    return length;
}

// The spot `length` along. `last` gets the number of the last of the path's own that is no farther.
static Spot spot_along(const SpotList *path, Length length, int *last)
{
    for (*last = 0; *last + 1 < path->count; ++*last) {
        Spot from = path->items[*last];
        Point to = path->items[*last + 1].at;
        Length leg = distance(from.at, to);
        if (leg > length) {
            return length > 0 ? (Spot){point_toward(from.at, to, length), from.floor} : from;
        }
        length -= leg;
    }
    return path->items[*last];
}

Spot path_spot_at(const SpotList *path, Length length)
{
    int last;
    return spot_along(path, length, &last);
}

void path_cut(SpotList *path, Length length)
{
    int last;
    Spot end = spot_along(path, length, &last);

    path->count = last + 1;
    if (!point_equal(end.at, path->items[last].at)) {
        path->items[path->count++] = end;
    }
}

void walk_resume(Arena *arena, Walk *walk, const Walk *done)
{
    int last;
    spot_along(&walk->path, done->length, &last);
    SpotList rest = {0};
    VEC_PUSH(arena, rest, walk_end(done));
    for (int i = last + 1; i < walk->path.count; i++) {
        VEC_PUSH(arena, rest, walk->path.items[i]);
    }

    IntList doors = {0};
    for (int i = done->doors.count; i < walk->doors.count; i++) {
        VEC_PUSH(arena, doors, walk->doors.items[i]);
    }
    walk->path = rest;
    walk->doors = doors;
    walk->length = path_length(&rest);
}

Route route_straight(Arena *arena, Spot from, Point to)
{
    Route route = {.length = distance(from.at, to), .arrives = true};
    if (route.length > 0) {
        VEC_PUSH(arena, route.waypoints, (Spot){to, from.floor});
    }
    return route;
}

void route_stop_short(Route *route, Spot from, Length length)
{
    while (length > 0 && route->waypoints.count > 0) {
        Spot *last = &route->waypoints.items[route->waypoints.count - 1];
        Spot before = route->waypoints.count > 1 ? last[-1] : from;
        Length leg = distance(before.at, last->at);
        if (before.floor != last->floor) {
            return;
        }

        if (leg > length) {
            last->at = point_toward(last->at, before.at, length);
        } else {
            route->waypoints.count--;
        }
        route->length = max_int(0, route->length - min_int(leg, length));
        length -= leg;
    }
}
