// How far a card takes a man.
#include "system.h"

Gait wetgulch_gait(const Tables *tables, Length pace, bool mounted)
{
    return (Gait){
        .budget = pace,
        .open = UNIT,
        .rough = tables->bad_going,
        .loose_woods = tables->bad_going,
        .dense_woods = tables->bad_going,
        .fence = pace / 2,
        .window = mounted ? GAIT_BARRED : pace / 2,
        .stairs = mounted ? GAIT_BARRED : pace,
    };
}

Length wetgulch_riding_pace(const Tables *tables, const Figure *rider)
{
    Length speed = figure_wagon_speed(rider);
    return speed > 0 ? max_int(speed / max_int(rider->stats[STAT_CARDS], 1), 1) : tables->ride;
}

Point wetgulch_edge_ahead(const Board *board, Point from, int degrees)
{
    Point size = board->size;
    Point beyond = point_on_bearing(from, degrees, size.x + size.y);
    const Point corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}, {0, 0}};
    Point farthest = from;
    for (int i = 1; i < COUNT_OF(corners); i++) {
        Point edge;
        if (segments_meet(beyond, from, corners[i - 1], corners[i], &edge) &&
            distance_squared(from, edge) > distance_squared(from, farthest)) {
            farthest = edge;
        }
    }
    return rect_nearest((Rect){0, 0, size.x, size.y}, farthest);
}

// A rider cannot know how many horse cards there are, so he counts on one for each of his own.
Length wetgulch_stride(const Setting *setting, const Figure *figure)
{
    const Tables *tables = tables_of(setting);
    Length pace = figure->carrying.count > 0 ? tables->carry : tables->walk;
    int getting_up = (figure->posture != POSTURE_STANDING) + (figure->posture == POSTURE_ON_BACK);
    int cards = max_int(figure->stats[STAT_CARDS] - getting_up, 1);
    return cards * (figure->mount ? wetgulch_riding_pace(tables, figure) : pace);
}
