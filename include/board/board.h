// The terrain. It is public and never changes; which doors are open is kept apart, in a Ground.
#pragma once

#include "schema/schema.h"

typedef enum {
    TERRAIN_BUILDING,
    TERRAIN_WALL,
    TERRAIN_LOW_WALL,
    TERRAIN_FENCE,
    TERRAIN_POST,
    TERRAIN_BARREL,
    TERRAIN_TROUGH,
    TERRAIN_ROCK,
    TERRAIN_BUSH,
    TERRAIN_FIRE,
    TERRAIN_WOODS,
    TERRAIN_ROUGH,
    TERRAIN_ROAD,
    TERRAIN_WATER,
} TerrainKind;

extern const char *const terrain_kind_words[];

typedef struct {
    Origin origin;
    TerrainKind kind;
    const char *name;
    Rect rect; // one of these three gives the shape
    PointList line;
    PointList polygon;
    PointList doors; // of a building or wall; a fence's or low wall's are gates
    PointList windows;
    int floors;
    PointList upper_windows; // if there are none, `windows` are on every floor
    PointList stairs;        // if there are none, the floors meet anywhere in the building
    bool dense;              // woods
    bool wooden;             // a wall or building that a ball may pierce
    bool blocks_sight;       // a rock too tall to see over or climb, which is a solid wall
    Length hides_beyond;     // how deep one can see into it, or 0 for right through
    Length lights;           // how far a fire's light falls from its middle
    Length width;            // of a road or water that is given as a line

    // Set by board_prepare.
    PointList outline; // the shape's corners, whichever way it was given
    bool closed;       // the outline is a polygon, not a line
    Rect bounds;
} Terrain;

typedef struct {
    Point at; // on the wall
    const Terrain *terrain;
    bool interior;  // interior doors start open, the others closed
    Point jambs[2]; // the side on which it is barred is to the left of the line between them
} Door;

typedef enum {
    DOOR_CLOSED,
    DOOR_OPEN,
    DOOR_BARRED, // closed, and only to be opened from inside
    DOOR_BROKEN, // open for good
} DoorState;

extern const char *const door_state_words[];

typedef struct {
    Origin origin;
    Point size;
    VEC(Terrain) terrain;

    // Set by board_prepare.
    Length reach; // within this, things are adjacent: an inch, in the rule system's unit
    VEC(Door) doors;
    unsigned kinds; // a bit for each TerrainKind that it has
    bool has_concealment;
    struct BoardIndex *index;

    // Set on a copy whose work is limited: see budget.h.
    int64_t spent_at;    // a value of board_work, or 0
    struct Purse *purse; // pays for searches alone, so nothing hidden can drain it

    struct Memo *memo; // NULL without board_remember
} Board;

// A board with its doors as they are, or as somebody believes them to be.
typedef struct {
    const Board *board;
    DoorState *doors; // one for each; NULL takes them all as open
} Ground;

static inline DoorState ground_door(const Ground *ground, int door)
{
    return ground->doors ? ground->doors[door] : DOOR_OPEN;
}

static inline bool ground_door_is_open(const Ground *ground, int door)
{
    return ground_door(ground, door) == DOOR_OPEN || ground_door(ground, door) == DOOR_BROKEN;
}

static inline bool board_has(const Board *board, TerrainKind kind)
{
    return board->kinds >> kind & 1U;
}

typedef struct {
    Point at;
    int floor; // 0 is the ground
} Spot;

extern const Schema board_schema;

// Checks the shapes, reporting each fault, and builds the index. No query changes a prepared
// board, so threads may share one.
void board_prepare(Arena *arena, Board *board, Length reach, Diagnostics *diags);
// With the doors as they start.
Ground ground_new(Arena *arena, const Board *board);
Ground ground_copy(Arena *arena, const Ground *ground);
// Whether one who stands at `point` is on the side where its bar is.
bool door_is_worked_from(const Door *door, Point point);

bool board_contains(const Board *board, Point point);
// The nearest point that is on the board.
Point board_clamp(const Board *board, Point point);
// The wall that leaves no room to stand at `point`, or NULL.
const Terrain *board_obstruction(const Board *board, Point point);
// NULL in the open.
const Terrain *board_building_at(const Board *board, Point point);
// The woods (dense first) or else rough ground at `point`, or NULL. A road clears both.
const Terrain *board_going_at(const Board *board, Point point);
// The first piece of this kind that holds the point, or NULL.
const Terrain *board_kind_at(const Board *board, TerrainKind kind, Point point);
// The nearest door within `reach`, as an index into `doors`, or -1.
int board_door_near(const Board *board, Point point, Length reach);
bool terrain_contains(const Terrain *terrain, Point point);
// The point on the outline that is nearest to `point`.
Point terrain_nearest(const Terrain *terrain, Point point);

typedef VEC(const Terrain *) TerrainList;

// The pieces whose bounds touch `area`, in the file's order.
TerrainList board_terrain_in(Arena *arena, const Board *board, Rect area);
