// Finds the corners and openings that figures look from, and the waymarks that routes turn at.
#include "layout.h"

enum {
    MOST_RAYS = 16
};

typedef struct {
    Point ends[MOST_RAYS];
    int count;
} Rays;

// The directions in which walls leave `at`, whichever pieces they belong to.
static Rays rays_from(const Barriers *barriers, Point at)
{
    Rays rays = {0};
    CellWalk walk = cells_around(&barriers->cells, at, 0);

    for (int i; rays.count + 2 <= MOST_RAYS && (i = cells_next(&walk)) >= 0;) {
        const Panel *panel = &barriers->panels.items[i];
        if (panel->upper || panel_is_aside(panel, at, at, ELBOW_ROOM) ||
            !line_is_near(panel->a, panel->b, panel->length, at, ELBOW_ROOM)) {
            continue;
        }
        Point along = {panel->b.x - panel->a.x, panel->b.y - panel->a.y};
        if (!within(at, panel->b, ELBOW_ROOM)) {
            rays.ends[rays.count++] = (Point){at.x + along.x, at.y + along.y};
        }
        if (!within(at, panel->a, ELBOW_ROOM)) {
            rays.ends[rays.count++] = (Point){at.x - along.x, at.y - along.y};
        }
    }
    return rays;
}

// The ray that has all the others less than half a turn to its left (1) or right (-1).
static bool outermost_ray(const Rays *rays, Point at, int hand, Point *found)
{
    for (int i = 0; i < rays->count; i++) {
        bool outermost = true;
        for (int j = 0; j < rays->count && outermost; j++) {
            int side = sign_of(side_of_line(at, rays->ends[i], rays->ends[j]));
            outermost =
                side == 0 ? dot_product(at, rays->ends[i], rays->ends[j]) > 0 : side == hand;
        }
        if (outermost) {
            *found = rays->ends[i];
            return true;
        }
    }
    return false;
}

// Where two buildings stand flush, their corners are no corner.
static bool juts_out(const Barriers *barriers, Vantage *corner)
{
    Rays rays = rays_from(barriers, corner->at);
    return outermost_ray(&rays, corner->at, 1, &corner->faces[0]) &&
           outermost_ray(&rays, corner->at, -1, &corner->faces[1]);
}

// Beyond the corner by `gap`, and as far out from one face.
static Point off_face(const Vantage *corner, int face, Length gap)
{
    return point_beside(corner->at, corner->at, corner->faces[face], -gap, face == 0 ? -gap : gap);
}

static Point off_corner(const Vantage *corner, Length gap)
{
    return point_midway(off_face(corner, 0, gap), off_face(corner, 1, gap));
}

// In a tight place the waymark moves in toward `anchor`.
static void place_waymark(Arena *arena, const Board *board, const Terrain *terrain, Point anchor,
                          Point wanted)
{
    Point close = point_toward(anchor, wanted, 2 * CLEARANCE);
    Point choices[] = {wanted, point_midway(wanted, close), close};

    for (int i = 0; i < COUNT_OF(choices); i++) {
        Spot spot = {choices[i], 0};
        if (has_room(board, spot) && nothing_between(board, spot, close, -1)) {
            VEC_PUSH(arena, piece_layout(board, terrain)->waymarks, (Waymark){.at = spot.at});
            return;
        }
    }
}

static void survey_corner(Arena *arena, const Board *board, const Terrain *terrain, Point at)
{
    Vantage corner = {.at = at, .terrain = terrain};
    Length gap = board->reach / 4;

    if (!juts_out(barriers_of(board, terrain), &corner)) {
        return;
    }
    if (dot_product(at, corner.faces[0], corner.faces[1]) > 0) {
        place_waymark(arena, board, terrain, at, off_face(&corner, 0, gap));
        place_waymark(arena, board, terrain, at, off_face(&corner, 1, gap));
    } else {
        place_waymark(arena, board, terrain, at, off_corner(&corner, gap));
    }

    corner.eye = off_corner(&corner, CLEARANCE);
    if (is_wall(terrain) && board_contains(board, corner.eye)) {
        VEC_PUSH(arena, board->index->vantages, corner);
    }
}

static void survey_opening(Arena *arena, const Board *board, const Panel *panel)
{
    Point centre = panel_centre(panel);

    if (is_wall(panel->terrain)) {
        VEC_PUSH(arena, board->index->vantages, (Vantage){centre, centre, panel->terrain, panel});
    }
    for (int side = -1; side <= 1 && !panel->upper; side += 2) {
        Point step = point_beside(centre, panel->a, panel->b, 0, side * board->reach / 2);
        place_waymark(arena, board, panel->terrain, centre, step);
    }
}

static bool panels_touch(const Panel *one, const Panel *other, Length gap, Point *where)
{
    const Panel *pair[] = {one, other};

    for (int i = 0; i < 4; i++) {
        const Panel *line = pair[1 - i / 2];
        *where = i % 2 == 0 ? pair[i / 2]->a : pair[i / 2]->b;
        if (line_is_near(line->a, line->b, line->length, *where, gap)) {
            return true;
        }
    }
    return segments_meet(one->a, one->b, other->a, other->b, where);
}

// The way round one piece may lead round another that it touches.
static void find_neighbours(Arena *arena, const Board *board, const Panel *panel,
                            const Barriers *barriers, const Terrain **noted_by)
{
    Length gap = board->reach / 3;
    CellWalk walk = cells_beside(&barriers->cells, panel->a, panel->b, gap);

    for (int i; (i = cells_next(&walk)) >= 0;) {
        const Panel *other = &barriers->panels.items[i];
        const Terrain **noted = &noted_by[other->terrain - board->terrain.items];
        Point where;
        if (other->terrain != panel->terrain && *noted != panel->terrain &&
            !panel_is_aside(other, panel->a, panel->b, gap) &&
            panels_touch(panel, other, gap, &where)) {
            *noted = panel->terrain;
            VEC_PUSH(arena, piece_layout(board, panel->terrain)->waymarks,
                     (Waymark){where, other->terrain});
        }
    }
}

static void survey_piece(Arena *arena, const Board *board, const Terrain *terrain,
                         const Terrain **noted_by)
{
    const PieceLayout *piece = piece_layout(board, terrain);

    FOR_EACH (const Point, corner, terrain->outline) {
        survey_corner(arena, board, terrain, *corner);
    }
    for (int i = 0; i < piece->panel_count; i++) {
        const Panel *panel = piece_panel(board, terrain, i);
        if (panel->kind != PANEL_SOLID) {
            survey_opening(arena, board, panel);
        }
        if (!panel->upper) {
            find_neighbours(arena, board, panel, &board->index->walls, noted_by);
            find_neighbours(arena, board, panel, &board->index->fences, noted_by);
        }
    }
}

void corners_prepare(Arena *arena, Board *board)
{
    BoardIndex *index = board->index;
    const Terrain **noted_by = NEW_ARRAY(arena, const Terrain *, board->terrain.count);
    int numbered = 0;

    FOR_EACH (const Terrain, terrain, board->terrain) {
        PieceLayout *piece = piece_layout(board, terrain);
        piece->first_vantage = index->vantages.count;
        if (piece->panel_count > 0) {
            survey_piece(arena, board, terrain, noted_by);
        }
        piece->vantage_count = index->vantages.count - piece->first_vantage;
        piece->first_number = numbered;
        numbered += piece->waymarks.count;
    }

    Extent *extents = NEW_ARRAY(arena, Extent, index->vantages.count);
    for (int i = 0; i < index->vantages.count; i++) {
        Point at = index->vantages.items[i].at;
        extents[i] = (Extent){at, at, board->reach, true};
    }
    index->vantage_cells =
        cells_build(arena, board->size, 4 * board->reach, extents, index->vantages.count);
}
