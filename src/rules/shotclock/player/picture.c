// A silhouette as a Diagram, for the reports to draw.
#include "silhouette.h"

enum {
    RINGS = 5,
    BORDER = 4 * UNIT,
    HALF_WIDTH = 24 * UNIT, // the least, so that the clock fits round a man's middle
};

static void take_in(Rect *frame, Point point)
{
    *frame = rect_including(*frame, (Point){point.x + BORDER, point.y + BORDER});
    *frame = rect_including(*frame, (Point){point.x - BORDER, point.y < 0 ? point.y - BORDER : 0});
}

static Shape *add_shape(Arena *arena, Diagram *diagram, ShapeKind kind, const char *name)
{
    Shape *shape = VEC_ADD(arena, diagram->shapes);
    shape->kind = kind;
    shape->name = name;
    return shape;
}

static Shape *add_mark(Arena *arena, Diagram *diagram, ShapeKind kind, Point at)
{
    Shape *shape = add_shape(arena, diagram, kind, NULL);
    VEC_PUSH(arena, shape->points, at);
    take_in(&diagram->frame, at);
    return shape;
}

static void add_body(Arena *arena, Diagram *diagram, const Silhouette *silhouette, BodyPart struck)
{
    for (int place = 0; place < silhouette->body->pieces.count; place++) {
        const Piece *piece = silhouette_piece(silhouette, place);
        if (!piece) {
            continue;
        }

        ShapeKind kind = piece->part < BODY_PARTS ? SHAPE_BODY : SHAPE_GEAR;
        Shape *shape = add_shape(arena, diagram, piece->part == struck ? SHAPE_STRUCK : kind,
                                 part_words[piece->part]);
        VEC_RESERVE(arena, shape->points, piece->outline.count);
        FOR_EACH (const Point, corner, piece->outline) {
            Point point = silhouette_body_point(silhouette, *corner);
            VEC_PUSH(arena, shape->points, point);
            take_in(&diagram->frame, point);
        }
    }
}

// A wall runs on beyond the picture, so it is cut to the frame.
static void add_mask(Arena *arena, Diagram *diagram, const Silhouette *silhouette)
{
    Rect above_ground = diagram->frame;
    above_ground.depth += above_ground.y;
    above_ground.y = 0;

    FOR_EACH (const Piece, piece, silhouette->mask->pieces) {
        Shape *shape = add_shape(arena, diagram, SHAPE_COVER, part_words[PART_COVER]);
        FOR_EACH (const Point, corner, piece->outline) {
            Point point = silhouette_mask_point(silhouette, *corner);
            VEC_PUSH(arena, shape->points, rect_nearest(above_ground, point));
        }
    }
}

// The frame grows for cover that has a shape worth seeing, such as a horse.
static void take_in_mask(Rect *frame, const Silhouette *silhouette)
{
    static const Rect near = {-50 * UNIT, 0, 100 * UNIT, 90 * UNIT};
    FOR_EACH (const Piece, piece, silhouette->mask->pieces) {
        FOR_EACH (const Point, corner, piece->outline) {
            Point point = silhouette_mask_point(silhouette, *corner);
            if (rect_contains(near, point)) {
                take_in(frame, point);
            }
        }
    }
}

const Diagram *silhouette_diagram(Arena *arena, const Silhouette *silhouette, Point aim,
                                  Length farthest, const Point *hole)
{
    Diagram *diagram = NEW(arena, Diagram);
    diagram->frame = (Rect){-HALF_WIDTH, 0, 2 * HALF_WIDTH, HALF_WIDTH};
    add_body(arena, diagram, silhouette,
             hole ? silhouette_part_at(silhouette, *hole) : PART_NOTHING);

    for (int ring = 1; ring <= RINGS && farthest > 0; ring++) {
        add_mark(arena, diagram, SHAPE_RING, aim)->radius = farthest * ring / RINGS;
    }
    add_mark(arena, diagram, SHAPE_AIM, aim);
    if (hole) {
        add_mark(arena, diagram, SHAPE_HOLE, *hole);
    }
    if (silhouette->mask) {
        take_in_mask(&diagram->frame, silhouette);
        add_mask(arena, diagram, silhouette);
    }
    return diagram;
}
