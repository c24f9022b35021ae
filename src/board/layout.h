// What board_prepare works out from the terrain, and the geometry that the queries share.
#pragma once

#include "board/survey.h"
#include "cells.h"

// In hundredths. Rounding moves a point by less than two, so a mover who starts with ELBOW_ROOM
// and passes every wall's end by CLEARANCE has footing wherever he stops.
enum {
    FOOTING = 1,
    ELBOW_ROOM = 3,
    CLEARANCE = 4,
};

typedef enum {
    PANEL_SOLID,
    PANEL_DOOR,
    PANEL_WINDOW,
} PanelKind;

// A straight stretch of wall or fence that is all of one kind. It has no thickness.
typedef struct {
    Point a;
    Point b;
    Length length;
    PanelKind kind;
    int opening; // the same for both of two walls that share it; a door's is its index. Else -1
    const Terrain *terrain;
    bool upper;   // part of a building's upper floors
    bool indoors; // a partition, which stands on every floor
} Panel;

// Walls or fences.
typedef struct {
    VEC(Panel) panels;
    Cells cells;
} Barriers;

// A corner, door or window: one who stands at it looks out from `eye`, and has cover.
typedef struct {
    Point at;
    Point eye;
    const Terrain *terrain;
    const Panel *panel; // NULL at a corner
    Point faces[2];     // a point along each of the corner's walls; [1] is anticlockwise of [0]
} Vantage;

// Where a route may turn, or else where it learns of a further piece that touches this one.
typedef struct {
    Point at;
    const Terrain *neighbour;
} Waymark;

typedef struct {
    VEC(Waymark) waymarks;
    int first_number; // the waymarks of all pieces are numbered in one run
    int first_panel;
    int panel_count;
    int first_vantage;
    int vantage_count;
    bool solid;       // a closed outline too thin to stand in
    bool has_opening; // on the ground floor
} PieceLayout;

typedef struct BoardIndex {
    Barriers walls;
    Barriers fences;
    VEC(Vantage) vantages;
    Cells vantage_cells;
    Cells piece_cells;
    PieceLayout *pieces;
    PointList door_centres;
    TerrainList fires;
    DoorState *first_doors; // as they start, which is how firelight finds them
    Cells fire_cells;       // by the ground that each lights
} BoardIndex;

// The board_work at which a search that may do `most` must stop.
int64_t work_limit(const Board *board, int64_t most);
// Charges the board's purse for the work since board_work was `began`.
void work_pay(const Board *board, int64_t began);

// The steps of board_prepare, in order.
bool shapes_prepare(Arena *arena, Board *board, Diagnostics *diags);
void panels_prepare(Arena *arena, Board *board, Diagnostics *diags);
void corners_prepare(Arena *arena, Board *board);
void fires_prepare(Arena *arena, Board *board);

static inline PieceLayout *piece_layout(const Board *board, const Terrain *terrain)
{
    return &board->index->pieces[terrain - board->terrain.items];
}

static inline const Barriers *barriers_of(const Board *board, const Terrain *terrain)
{
    return is_wall(terrain) ? &board->index->walls : &board->index->fences;
}

static inline const Panel *piece_panel(const Board *board, const Terrain *terrain, int number)
{
    int first = piece_layout(board, terrain)->first_panel;
    return &barriers_of(board, terrain)->panels.items[first + number];
}

static inline bool is_transparent(const Ground *ground, const Panel *panel)
{
    if (panel->kind == PANEL_DOOR) {
        return ground_door_is_open(ground, panel->opening);
    }
    return panel->kind == PANEL_WINDOW;
}

static inline int edge_count(const Terrain *terrain)
{
    return terrain->closed ? terrain->outline.count : terrain->outline.count - 1;
}

// Edge i runs from corner i to this.
static inline Point edge_end(const Terrain *terrain, int edge)
{
    return terrain->outline.items[edge + 1 == terrain->outline.count ? 0 : edge + 1];
}

static inline bool panel_stands_on(const Panel *panel, int floor)
{
    if (floor == 0) {
        return !panel->upper;
    }
    return panel->indoors || (panel->upper && floor < panel->terrain->floors);
}

// Whether the panel lies wholly to one side of the box round the line, by more than `margin`.
static inline bool panel_is_aside(const Panel *panel, Point from, Point to, Length margin)
{
    Length west = (from.x < to.x ? from.x : to.x) - margin;
    Length east = (from.x < to.x ? to.x : from.x) + margin;
    Length south = (from.y < to.y ? from.y : to.y) - margin;
    Length north = (from.y < to.y ? to.y : from.y) + margin;

    // The sign bits are joined with no branch, since which of them is set cannot be foreseen.
    return ((max_int(panel->a.x, panel->b.x) - west) | (east - min_int(panel->a.x, panel->b.x)) |
            (max_int(panel->a.y, panel->b.y) - south) | (north - min_int(panel->a.y, panel->b.y))) <
           0;
}

static inline int sign_of(int64_t value)
{
    return (value > 0) - (value < 0);
}

// Whether `point` is less than `gap` from the line from `a` to `b`, which is `length` long.
bool line_is_near(Point a, Point b, Length length, Point point, Length gap);
// `at`, moved `ahead` in the direction from `a` to `b` and `left` across it.
Point point_beside(Point at, Point a, Point b, Length ahead, Length left);
Point point_midway(Point a, Point b);
Point panel_centre(const Panel *panel);
bool panel_holds(const Panel *panel, Point point);

// The numbers of the pieces near the line, in rising order. `kinds` has a bit for each TerrainKind.
IntList pieces_along(Arena *arena, const Board *board, Point from, Point to, unsigned kinds);

// On the board, with ELBOW_ROOM, and not inside a thick wall.
bool has_room(const Board *board, Spot spot);
// The nearest spot with room; of near equals, the one toward `toward` and on this side of walls.
Point nearest_room(const Board *board, Spot spot, Point toward);
// No wall of any kind lies between, apart from the opening numbered `except`.
bool nothing_between(const Board *board, Spot from, Point to, int except);
// A point well inside a closed piece, near `near`.
Point terrain_inner_point(const Board *board, const Terrain *terrain, Point near);

enum {
    MOST_VANTAGES = 8
};

typedef struct {
    const Vantage *items[MOST_VANTAGES];
    int count;
} Vantages;

// Those that a figure at `spot` stands at.
Vantages vantages_at(const Board *board, Spot spot);

typedef struct {
    Point points[MOST_VANTAGES + 1];
    int count;
} Eyes;

// The points that he looks from: his own first, then those of the vantages that are not shut.
Eyes eyes_of(const Ground *ground, Spot spot);

Crossing crossing_of(const Panel *panel, Point at);
