#include "base/geometry.h"

#include <glib.h>
#include <stdlib.h>

int64_t divide_rounded(int64_t dividend, int64_t divisor)
{
    int64_t quotient = dividend / divisor;
    int64_t remainder = llabs(dividend % divisor);
    if (remainder < llabs(divisor) - remainder) {
        return quotient;
    }
    return (dividend < 0) == (divisor < 0) ? quotient + 1 : quotient - 1;
}

// Within a fiftieth of the root, unless the square is tiny.
static uint64_t rough_root(uint64_t square)
{
    // Sixteen times the root of n + 1/2.
    static const uint8_t roots[64] = {
        11,  20,  25,  30,  34,  38,  41,  44,  47,  49,  52,  54,  57,  59,  61,  63,
        65,  67,  69,  71,  72,  74,  76,  78,  79,  81,  82,  84,  85,  87,  88,  90,
        91,  93,  94,  95,  97,  98,  99,  101, 102, 103, 104, 106, 107, 108, 109, 110,
        111, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127};

    int halved_shift = max_int(64 - __builtin_clzll(square) - 5, 0) / 2;
    return ((uint64_t)roots[square >> 2 * halved_shift] << halved_shift) / 16;
}

// Newton's method, whose every step lands on the root or above it.
int64_t square_root(int64_t value)
{
    if (value <= 0) {
        return 0;
    }

    uint64_t square = (uint64_t)value;
    uint64_t root = rough_root(square);
    do {
        root = (root + square / root) / 2;
        root -= root * root > square; // one over is common, and not worth a division
    } while (root * root > square);
    return (int64_t)root;
}

Length distance(Point a, Point b)
{
    int64_t squared = distance_squared(a, b);
    int64_t root = square_root(squared);
    return (Length)(root * root < squared ? root + 1 : root);
}

// `length` along the direction (x, y), whose own length is `whole`.
static Point step_along(Point from, int64_t x, int64_t y, int64_t whole, Length length)
{
    Point step = {(Length)divide_rounded(x * length, whole),
                  (Length)divide_rounded(y * length, whole)};
    if (!within((Point){0, 0}, step, abs(length))) {
        step = (Point){(Length)(x * length / whole), (Length)(y * length / whole)};
    }
    return (Point){from.x + step.x, from.y + step.y};
}

Point point_toward(Point from, Point to, Length length)
{
    if (point_equal(from, to) || distance(from, to) == length) {
        return to;
    }

    // Stretched to 30 bits, so that rounding the root does not bend a short line.
    int64_t x = (int64_t)to.x - from.x;
    int64_t y = (int64_t)to.y - from.y;
    int bits = 64 - __builtin_clzll((uint64_t)llabs(x) | (uint64_t)llabs(y));
    int64_t stretch = (int64_t)1 << max_int(30 - bits, 0);
    x *= stretch;
    y *= stretch;

    int64_t whole = square_root(x * x + y * y - 1) + 1;
    return step_along(from, x, y, whole, length);
}

Point point_on_bearing(Point from, int degrees, Length length)
{
    int angle = degrees % 360 * 100;
    return step_along(from, sine_millionths(angle), cosine_millionths(angle), 1000000, length);
}

bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.depth;
}

Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.depth / 2};
}

Point rect_nearest(Rect rect, Point point)
{
    return (Point){clamp_int(point.x, rect.x, rect.x + rect.width),
                   clamp_int(point.y, rect.y, rect.y + rect.depth)};
}

Rect rect_including(Rect rect, Point point)
{
    Point low = {min_int(rect.x, point.x), min_int(rect.y, point.y)};
    Point high = {max_int(rect.x + rect.width, point.x), max_int(rect.y + rect.depth, point.y)};
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

Rect rect_bounding(const PointList *points)
{
    Rect bounds = points->count > 0 ? rect_around(points->items[0], 0) : (Rect){0};
    FOR_EACH (const Point, point, *points) {
        bounds = rect_including(bounds, *point);
    }
    return bounds;
}

Rect rect_around(Point centre, Length radius)
{
    return (Rect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

PointList rect_corners(Arena *arena, Rect rect)
{
    Point far = {rect.x + rect.width, rect.y + rect.depth};
    Point corners[] = {{rect.x, rect.y}, {far.x, rect.y}, far, {rect.x, far.y}};
    return (PointList){arena_copy(arena, corners, 4, sizeof(Point)), 4, 4};
}

static bool on_segment(Point a, Point b, Point point)
{
    return side_of_line(a, b, point) == 0 && point.x >= min_int(a.x, b.x) &&
           point.x <= max_int(a.x, b.x) && point.y >= min_int(a.y, b.y) &&
           point.y <= max_int(a.y, b.y);
}

bool polygon_contains(const Point *corners, int count, Point point)
{
    bool inside = false;
    for (int i = 0; i < count; i++) {
        Point a = corners[i == 0 ? count - 1 : i - 1];
        Point b = corners[i];
        if (on_segment(a, b, point)) {
            return true;
        }
        if ((a.y > point.y) != (b.y > point.y) && (side_of_line(a, b, point) > 0) == (b.y > a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

// The point `part` / `whole` of the way from `a` to `b`, where 0 <= part <= whole.
static Point point_between(Point a, Point b, int64_t part, int64_t whole)
{
    // A coordinate's difference takes 25 bits, which leaves 37 for the fraction.
    while (whole >= (int64_t)1 << 37) {
        part /= 2;
        whole /= 2;
    }
    return (Point){a.x + (Length)divide_rounded(((int64_t)b.x - a.x) * part, whole),
                   a.y + (Length)divide_rounded(((int64_t)b.y - a.y) * part, whole)};
}

Point segment_nearest(Point a, Point b, Point point)
{
    int64_t along = dot_product(a, b, point);
    int64_t whole = distance_squared(a, b);
    if (along <= 0) {
        return a;
    }
    return along >= whole ? b : point_between(a, b, along, whole);
}

// For segments that lie on one line.
static bool first_overlap(Point a, Point b, Point c, Point d, Point *where)
{
    if (on_segment(c, d, a)) {
        *where = a;
        return true;
    }

    *where = distance_squared(a, c) <= distance_squared(a, d) ? c : d;
    return on_segment(a, b, *where);
}

static bool same_side(int64_t first, int64_t second)
{
    return (first > 0 && second > 0) || (first < 0 && second < 0);
}

bool segments_meet(Point a, Point b, Point c, Point d, Point *where)
{
    int64_t side_a = side_of_line(c, d, a);
    int64_t side_b = side_of_line(c, d, b);
    if (same_side(side_a, side_b) || same_side(side_of_line(a, b, c), side_of_line(a, b, d))) {
        return false;
    }

    if (side_a != side_b) {
        if (where) {
            *where = point_between(a, b, llabs(side_a), llabs(side_a - side_b));
        }
        return true;
    }

    Point first;
    bool overlap = first_overlap(a, b, c, d, &first);
    if (overlap && where) {
        *where = first;
    }
    return overlap;
}

bool length_parse(const char *text, Length *length)
{
    bool negative = *text == '-';
    if (negative || *text == '+') {
        text++;
    }
    if (!g_ascii_isdigit(text[*text == '.'])) {
        return false;
    }

    int64_t thousandths = 0;
    for (; g_ascii_isdigit(*text) && thousandths / 10 <= MAX_COORDINATE; text++) {
        thousandths = thousandths * 10 + (int64_t)(*text - '0') * 1000;
    }
    if (*text == '.') {
        text++;
        for (int64_t worth = 100; g_ascii_isdigit(*text); worth /= 10) {
            thousandths += (*text++ - '0') * worth;
        }
    }

    int64_t hundredths = divide_rounded(thousandths, 10);
    if (*text || hundredths > MAX_COORDINATE) {
        return false;
    }
    *length = (Length)(negative ? -hundredths : hundredths);
    return true;
}
