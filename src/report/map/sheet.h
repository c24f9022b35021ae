// A map sheet as it is being drawn: the scene, the part of the board that it shows, and the room
// that is left for lettering.
#pragma once

#include "board/survey.h"
#include "scene.h"

#define COLOUR_PAPER OPAQUE(0xf3e9d2)
#define COLOUR_GROUND OPAQUE(0xfbf4e0)
#define COLOUR_SHADE OPAQUE(0xcfc6b2)
#define COLOUR_INK OPAQUE(0x33261a)
#define COLOUR_SEPIA OPAQUE(0x7d6242)
#define COLOUR_BLOOD OPAQUE(0xb3201a)
#define COLOUR_GOLD OPAQUE(0xe2ab26)
#define COLOUR_GLASS OPAQUE(0xb4e0f0)
#define COLOUR_WATER OPAQUE(0x8fbfd0)

enum {
    SHEET_WIDTH = 680 * PIXEL,
    SHEET_MARGIN = 38 * PIXEL,
    SHEET_HEAD = 66 * PIXEL,
};

typedef enum {
    CLAIM_CLUTTER,  // lettering avoids it if it can
    CLAIM_RESERVED, // the same, until the building's name takes it
    CLAIM_KEPT, // a wall, or room for the odds: only a figure's name covers it, for want of room
    CLAIM_FIRM, // lettering never covers it
    CLAIM_SIGN, // the same for a figure or thing, whose name any label close by would seem to be
} ClaimKind;

typedef struct {
    Rect box;
    ClaimKind kind;
} Claim;

typedef struct {
    Scene *scene;
    const Board *board;
    Rect window; // on the board
    Rect frame;  // the same on the sheet, from its top left corner
    VEC(Claim) claims;
} Sheet;

// Opens a group whose data let a script turn points on the sheet back into points on the board.
void sheet_open(Sheet *sheet, const char *classes);
Point sheet_point(const Sheet *sheet, Point point);
int sheet_length(const Sheet *sheet, Length length);
// The part that is in the frame.
Rect sheet_rect(const Sheet *sheet, Rect rect);
// Adds the board's line or polygon to the current path.
void sheet_outline(Sheet *sheet, const PointList *corners, bool closed);
// Both cut a line down to the part in the window, if any. The second puts it on the sheet.
bool clip_to(Rect window, Point *from, Point *to);
bool sheet_line(const Sheet *sheet, Point *from, Point *to);
// `offset` is as for a thing that points up the sheet.
Point point_turned(Point centre, int degrees, Point offset);
// The spacing of numbered lines, so that there are at most `most` across the window.
Length grid_step(Length span, int most);

// Rules a box on the sheet as unseen ground is.
void draw_hatching(Scene *scene, Rect box);
void draw_grid(Sheet *sheet);
// Covers all that strays outside the frame, and adds the border, its numbers and the heading.
void draw_border(Sheet *sheet, const char *title, const char *note);
void draw_terrain(Sheet *sheet, const Ground *ground, const TerrainList *pieces, bool is_dark);
// Whether doors and windows are drawn.
bool shows_detail(const Sheet *sheet, const TerrainList *pieces);
// Asks other lettering to keep off the middle of each named building.
void reserve_terrain_names(Sheet *sheet, const TerrainList *pieces);
void letter_terrain(Sheet *sheet, const TerrainList *pieces);

typedef struct {
    const char *text;
    Font font;
    Colour colour;
    bool is_needed; // better on a wall than left out
} Label;

void sheet_claim(Sheet *sheet, ClaimKind kind, Rect box);
// From and to points on the sheet.
void sheet_claim_wall(Sheet *sheet, Point from, Point to, int thickness);
void sheet_claim_line(Sheet *sheet, Point from, Point to);
// These draw nothing if there is no room. The first is on the sheet, the second on the board.
void label_beside(Sheet *sheet, Label label, Point centre, int radius);
void label_area(Sheet *sheet, Label label, Rect area);
// One line of at most `width`, cut short with an ellipsis if need be.
const char *text_fitted(Arena *arena, const char *text, Font font, int width);

// The signs that the map and its key share. Sizes and places are on the sheet.

typedef enum {
    TOKEN_UP,
    TOKEN_LOW, // ducked, prone or knocked down
    TOKEN_OUT, // alive, but out of the fight
    TOKEN_DEAD,
    TOKEN_GHOST, // where he was last seen
} TokenState;

typedef struct {
    Point at;
    int radius;
    int side; // its place among the game's sides; -1 for a neutral
    TokenState state;
    int facing; // or -1
    int wounds; // marks to show
    bool own;
} Token;

Colour side_colour(int side);
void draw_token(Scene *scene, const Token *token);
void draw_horse(Scene *scene, Point at, int radius, int facing, bool fallen, bool ghost);
void draw_wagon(Scene *scene, Point at, int radius, int facing, bool ghost);
void draw_weapon(Scene *scene, Point at, int radius, bool ghost);
void draw_object(Scene *scene, Point at, int radius, bool ghost);
// The line ends `short_by` before the last point.
void draw_move(Scene *scene, const Point *points, int count, Colour colour, int short_by);
void draw_shot(Scene *scene, Point from, Point to, bool hit, int short_by);
