// Cuts walls and fences into solid stretches, doors and windows.
#include <stdlib.h>

#include "layout.h"

typedef struct {
    Point written;
    Point at; // moved exactly onto its wall
    PanelKind kind;
    const Terrain *terrain;
    bool upper;
    int number; // -1 if it repeats an earlier one
} Opening;

typedef struct {
    Length along;
    const Opening *opening;
} Cut;

typedef struct {
    Arena *arena;
    Board *board;
    Diagnostics *diags;
    VEC(Opening) openings;
    Cells cells;
    VEC(Cut) cuts;
} Cutter;

static const char *opening_key(const Opening *opening)
{
    if (opening->kind == PANEL_DOOR) {
        return "doors";
    }
    return opening->upper && opening->terrain->upper_windows.count > 0 ? "upper_windows"
                                                                       : "windows";
}

static void refuse_opening(Cutter *cutter, const Opening *opening, Point at, const char *fault)
{
    // A window that serves every floor has been reported once already.
    if (opening->upper && opening->terrain->upper_windows.count == 0) {
        return;
    }
    diag_error(cutter->diags, origin_mark(&opening->terrain->origin, opening_key(opening)),
               "the %s at %s %s", opening->kind == PANEL_DOOR ? "door" : "window",
               str_point(cutter->arena, at), fault);
}

static const char *placing_fault(const Cutter *cutter, const Opening *opening)
{
    const Terrain *terrain = opening->terrain;
    Length reach = cutter->board->reach;
    Length slack = reach / 10;

    if (!terrain->closed) {
        slack += min_int(terrain->rect.width, terrain->rect.depth) / 2;
    }
    if (piece_layout(cutter->board, terrain)->solid) {
        return "is in a thick polygon; draw the wall as a `line`";
    }
    if (!within(opening->written, opening->at, slack)) {
        return str_format(cutter->arena,
                          "is not on this %s's outline; the nearest point on it is %s",
                          terrain_kind_words[terrain->kind], str_point(cutter->arena, opening->at));
    }
    FOR_EACH (const Point, corner, terrain->outline) {
        if (within(*corner, opening->at, reach / 4 - 1)) {
            return str_format(cutter->arena, "is on a corner; move it at least %s along the wall",
                              str_hundredths(cutter->arena, reach / 4));
        }
    }
    return NULL;
}

static void add_openings(Cutter *cutter, Opening opening, const PointList *points)
{
    FOR_EACH (const Point, point, *points) {
        opening.written = *point;
        opening.at = terrain_nearest(opening.terrain, *point);
        const char *fault = placing_fault(cutter, &opening);
        if (fault) {
            refuse_opening(cutter, &opening, *point, fault);
        } else {
            VEC_PUSH(cutter->arena, cutter->openings, opening);
        }
    }
}

static void gather_openings(Cutter *cutter)
{
    const Board *board = cutter->board;

    FOR_EACH (const Terrain, terrain, board->terrain) {
        if (terrain->outline.count == 0 || !(is_wall(terrain) || is_fence(terrain))) {
            continue;
        }
        add_openings(cutter, (Opening){.kind = PANEL_DOOR, .terrain = terrain}, &terrain->doors);
        add_openings(cutter, (Opening){.kind = PANEL_WINDOW, .terrain = terrain},
                     &terrain->windows);
        if (terrain->floors > 1) {
            bool differ = terrain->upper_windows.count > 0;
            add_openings(cutter, (Opening){.kind = PANEL_WINDOW, .terrain = terrain, .upper = true},
                         differ ? &terrain->upper_windows : &terrain->windows);
        }
    }

    Extent *extents = NEW_ARRAY(cutter->arena, Extent, cutter->openings.count);
    for (int i = 0; i < cutter->openings.count; i++) {
        Point at = cutter->openings.items[i].at;
        extents[i] = (Extent){at, at, board->reach / 2, true};
    }
    cutter->cells =
        cells_build(cutter->arena, board->size, 4 * board->reach, extents, cutter->openings.count);
}

// Two buildings may both list the door between them; any other overlap is a mistake.
static bool repeats_earlier(Cutter *cutter, int place)
{
    const Opening *opening = &cutter->openings.items[place];
    CellWalk walk = cells_around(&cutter->cells, opening->at, 0);

    for (int i; (i = cells_next(&walk)) >= 0 && i < place;) {
        const Opening *other = &cutter->openings.items[i];
        if (other->upper != opening->upper ||
            !within(other->at, opening->at, cutter->board->reach / 2 - 1)) {
            continue;
        }
        bool same_spot = within(other->at, opening->at, CLEARANCE);
        if (same_spot && other->kind == opening->kind) {
            return true;
        }
        if (same_spot || other->terrain == opening->terrain) {
            refuse_opening(cutter, opening, opening->at,
                           str_format(cutter->arena,
                                      "overlaps another opening; keep them at least %s apart",
                                      str_hundredths(cutter->arena, cutter->board->reach / 2)));
            return true;
        }
    }
    return false;
}

static void number_openings(Cutter *cutter)
{
    Board *board = cutter->board;

    for (int i = 0; i < cutter->openings.count; i++) {
        Opening *opening = &cutter->openings.items[i];
        if (repeats_earlier(cutter, i)) {
            opening->number = -1;
        } else if (opening->kind == PANEL_DOOR) {
            opening->number = board->doors.count;
            VEC_PUSH(cutter->arena, board->doors,
                     (Door){.at = opening->written, .terrain = opening->terrain});
            VEC_PUSH(cutter->arena, board->index->door_centres, opening->at);
        } else {
            opening->number = cutter->openings.count + i;
        }
    }
}

static int compare_cuts(const void *left, const void *right)
{
    const Cut *a = left;
    const Cut *b = right;
    return a->along != b->along ? a->along - b->along : a->opening->number - b->opening->number;
}

// An opening pierces every wall that it lies on, whichever piece lists it.
static void find_cuts(Cutter *cutter, const Panel *edge)
{
    CellWalk walk = cells_along(&cutter->cells, edge->a, edge->b);

    cutter->cuts.count = 0;
    for (int i; (i = cells_next(&walk)) >= 0;) {
        const Opening *opening = &cutter->openings.items[i];
        if (opening->number >= 0 && opening->upper == edge->upper &&
            is_wall(opening->terrain) == is_wall(edge->terrain) &&
            line_is_near(edge->a, edge->b, edge->length, opening->at, CLEARANCE) &&
            !within(opening->at, edge->a, CLEARANCE) && !within(opening->at, edge->b, CLEARANCE)) {
            VEC_PUSH(cutter->arena, cutter->cuts, (Cut){distance(edge->a, opening->at), opening});
        }
    }
    if (cutter->cuts.count < 2) {
        return;
    }

    qsort(cutter->cuts.items, (size_t)cutter->cuts.count, sizeof(Cut), compare_cuts);
    int kept = 1;
    for (int i = 1; i < cutter->cuts.count; i++) {
        if (cutter->cuts.items[i].opening != cutter->cuts.items[kept - 1].opening) {
            cutter->cuts.items[kept++] = cutter->cuts.items[i];
        }
    }
    cutter->cuts.count = kept;
}

static void add_panel(Cutter *cutter, const Panel *edge, Length from, Length to,
                      const Opening *opening)
{
    if (from >= to) {
        return;
    }
    BoardIndex *index = cutter->board->index;
    Barriers *barriers = is_wall(edge->terrain) ? &index->walls : &index->fences;
    PieceLayout *piece = piece_layout(cutter->board, edge->terrain);
    Panel panel = *edge;

    panel.a = from == 0 ? edge->a : point_toward(edge->a, edge->b, from);
    panel.b = to == edge->length ? edge->b : point_toward(edge->a, edge->b, to);
    panel.length = distance(panel.a, panel.b);
    panel.kind = opening ? opening->kind : PANEL_SOLID;
    panel.opening = opening ? opening->number : -1;
    if (panel.length == 0) {
        return;
    }

    if (piece->panel_count++ == 0) {
        piece->first_panel = barriers->panels.count;
    }
    piece->has_opening = piece->has_opening || (opening && !edge->upper);
    VEC_PUSH(cutter->arena, barriers->panels, panel);
}

static void cut_edge(Cutter *cutter, const Panel *edge)
{
    Length half_width = cutter->board->reach / 2;
    Length done = 0;

    find_cuts(cutter, edge);
    for (int i = 0; i < cutter->cuts.count; i++) {
        const Cut *cut = &cutter->cuts.items[i];
        Length limit = i + 1 < cutter->cuts.count ? (cut->along + cut[1].along) / 2 : edge->length;
        Length from = max_int(done, cut->along - half_width);
        Length to = min_int(limit, cut->along + half_width);

        add_panel(cutter, edge, done, from, NULL);
        add_panel(cutter, edge, from, to, cut->opening);
        done = to;
    }
    add_panel(cutter, edge, done, edge->length, NULL);
}

// Whether there is a building on both sides of the line at `at`.
static bool is_indoors(const Board *board, Point at, const Panel *line)
{
    return board_building_at(board, point_beside(at, line->a, line->b, 0, CLEARANCE)) &&
           board_building_at(board, point_beside(at, line->a, line->b, 0, -CLEARANCE));
}

static void cut_piece(Cutter *cutter, const Terrain *terrain, bool upper)
{
    for (int i = 0; i < edge_count(terrain); i++) {
        Panel edge = {terrain->outline.items[i], edge_end(terrain, i), .terrain = terrain,
                      .upper = upper};
        edge.length = distance(edge.a, edge.b);
        edge.indoors =
            terrain->kind == TERRAIN_WALL && is_indoors(cutter->board, panel_centre(&edge), &edge);
        cut_edge(cutter, &edge);
    }
}

// Inside is within a closed outline; of a line, toward its middle, or else toward the board's.
static void hang_door(const Board *board, const Panel *panel, Door *door)
{
    Point left = point_beside(panel_centre(panel), panel->a, panel->b, 0, CLEARANCE);
    Point middle = rect_centre(panel->terrain->bounds);
    if (panel->terrain->outline.count == 2) {
        middle = point_midway((Point){0, 0}, board->size);
    }
    bool opens_left = panel->terrain->closed ? terrain_contains(panel->terrain, left)
                                             : side_of_line(panel->a, panel->b, middle) >= 0;
    door->jambs[0] = opens_left ? panel->a : panel->b;
    door->jambs[1] = opens_left ? panel->b : panel->a;
}

static void index_barriers(Arena *arena, Board *board, Barriers *barriers)
{
    Extent *extents = NEW_ARRAY(arena, Extent, barriers->panels.count);

    for (int i = 0; i < barriers->panels.count; i++) {
        const Panel *panel = &barriers->panels.items[i];
        extents[i] = (Extent){panel->a, panel->b, CLEARANCE, false};
        if (panel->kind != PANEL_DOOR) {
            continue;
        }
        Door *door = &board->doors.items[panel->opening];
        if (is_wall(panel->terrain)) {
            door->interior = is_indoors(board, panel_centre(panel), panel);
        }
        if (door->terrain == panel->terrain) {
            hang_door(board, panel, door);
        }
    }
    barriers->cells =
        cells_build(arena, board->size, 4 * board->reach, extents, barriers->panels.count);
}

void panels_prepare(Arena *arena, Board *board, Diagnostics *diags)
{
    Cutter cutter = {.arena = arena, .board = board, .diags = diags};

    gather_openings(&cutter);
    number_openings(&cutter);
    FOR_EACH (const Terrain, terrain, board->terrain) {
        if (is_wall(terrain) || is_fence(terrain)) {
            cut_piece(&cutter, terrain, false);
        }
        if (terrain->kind == TERRAIN_BUILDING && terrain->floors > 1) {
            cut_piece(&cutter, terrain, true);
        }
    }
    index_barriers(arena, board, &board->index->walls);
    index_barriers(arena, board, &board->index->fences);
}
