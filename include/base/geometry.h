// Integer geometry. x runs east and y north; bearings are compass degrees from 0 to 359.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec.h"

// Hundredths of the rule system's unit. Coordinates within ±MAX_COORDINATE overflow nothing.
typedef int Length;

enum {
    UNIT = 100,
    MAX_COORDINATE = 10000000,
};

typedef struct {
    Length x;
    Length y;
} Point;

typedef VEC(Point) PointList;

typedef struct {
    Length x; // the south-west corner
    Length y;
    Length width;
    Length depth;
} Rect;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

// Rounds to the nearest, halves away from zero, so that no direction is favoured.
int64_t divide_rounded(int64_t dividend, int64_t divisor);
// Rounds down.
int64_t square_root(int64_t value);

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t distance_squared(Point a, Point b)
{
    int64_t x = (int64_t)b.x - a.x;
    int64_t y = (int64_t)b.y - a.y;
    return x * x + y * y;
}

// Rounded up, so that `distance(a, b) <= n` is exactly `within(a, b, n)`.
Length distance(Point a, Point b);

static inline bool within(Point a, Point b, Length reach)
{
    return reach >= 0 && distance_squared(a, b) <= (int64_t)reach * reach;
}

// `length` along the line from `from` through `to`. May pass `to`; negative goes backward.
// Both round so that the result is never farther than `length` from `from`.
Point point_toward(Point from, Point to, Length length);
Point point_on_bearing(Point from, int degrees, Length length);

// To the nearest degree; 0 if the points are the same.
int bearing(Point from, Point to);
// From 0 to 180.
int angle_between(int degrees_a, int degrees_b);
// Whether `point` is at most `half_arc` hundredths of a degree off the line `origin` to `along`.
bool within_cone(Point origin, Point along, int half_arc, Point point);
// "north", "north-east" and so on.
const char *compass_word(int degrees);
// Of an angle in hundredths of a degree, in millionths.
int sine_millionths(int angle);
int cosine_millionths(int angle);

// Edges count as inside.
bool rect_contains(Rect rect, Point point);
Point rect_centre(Rect rect);
Point rect_nearest(Rect rect, Point point);
// Widened, if need be, to hold the point.
Rect rect_including(Rect rect, Point point);
// The least that holds them all. Empty if there are none.
Rect rect_bounding(const PointList *points);
Rect rect_around(Point centre, Length radius);
// Anticlockwise from the south-west.
PointList rect_corners(Arena *arena, Rect rect);
bool polygon_contains(const Point *corners, int count, Point point);

// Positive if `point` is left of the line from `a` to `b`, negative if right, 0 if on it.
static inline int64_t side_of_line(Point a, Point b, Point point)
{
    return ((int64_t)b.x - a.x) * ((int64_t)point.y - a.y) -
           ((int64_t)b.y - a.y) * ((int64_t)point.x - a.x);
}

// Positive if `point` is ahead of `a` for someone looking toward `b`, negative if behind.
static inline int64_t dot_product(Point a, Point b, Point point)
{
    return ((int64_t)b.x - a.x) * ((int64_t)point.x - a.x) +
           ((int64_t)b.y - a.y) * ((int64_t)point.y - a.y);
}

Point segment_nearest(Point a, Point b, Point point);
// Whether the segments share a point. If so and `where` is not NULL, it gets the one nearest `a`.
bool segments_meet(Point a, Point b, Point c, Point d, Point *where);

// Reads all of "12", "-0.5" or ".25", rounding to hundredths. False if it is anything else,
// or is beyond MAX_COORDINATE.
bool length_parse(const char *text, Length *length);
