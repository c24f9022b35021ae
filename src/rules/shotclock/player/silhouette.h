// A figure as his firer sees him, and what lies at each point of that picture. Its lengths are
// body inches: x to the firer's right of the centre line, and y up from the ground.
#pragma once

#include "../../phases/player/system.h"

typedef enum {
    PART_HEAD,
    PART_CHEST,
    PART_BELLY,
    PART_RIGHT_ARM, // his gun arm
    PART_LEFT_ARM,
    PART_RIGHT_LEG,
    PART_LEFT_LEG,
    BODY_PARTS,
    PART_GUN = BODY_PARTS, // whatever weapon he has in hand
    PART_HORSE,
    PART_COVER,
    PART_NOTHING,
    PARTS,
} BodyPart;

// NULL for PART_NOTHING.
extern const char *const part_words[];

typedef struct {
    Origin origin;
    BodyPart part;
    PointList aim; // of a limb: itself, the shoulder or knee, and the hand or foot
    PointList outline;
    Rect bounds; // only to save time; its width is 0 if it is not known
} Piece;

// A posture from the front or the side, or a kind of cover.
typedef struct {
    Origin origin;
    int id;
    Length sill;       // of cover: the height that a man behind it has to see over
    VEC(Piece) pieces; // from the farthest to the nearest
} Drawing;

typedef VEC(Drawing) DrawingList;

extern const Schema drawing_schema;

// The game file's drawing with this id, or else the stock one. NULL if there is no such id.
const Drawing *drawing_named(const Setting *setting, const char *id);

// What a figure shows a firer, of the things that his own shot would change.
typedef struct {
    int facing;
    bool armed;
} Stance;

Stance stance_of(const Figure *figure);

typedef struct {
    const char *posture; // "standing", "kneeling", "prone" or "mounted"
    const char *aspect;  // "front", "right", "back" or "left"
    const Drawing *body;
    bool reversed; // the drawing is seen from behind
    bool armed;
    const Drawing *mask; // NULL in the open
    bool mask_mirrored;
    Length mask_lowered; // until he can see over it
} Silhouette;

// `cover` is a token of line_cover_word, or NULL.
Silhouette silhouette_of(const Setting *setting, Point firer, const Figure *target, Stance stance,
                         const char *cover);
// From the farthest to the nearest. NULL for a gun that he does not hold.
const Piece *silhouette_piece(const Silhouette *silhouette, int place);
// Where a point of the body's drawing, or of the mask's, is in the picture.
Point silhouette_body_point(const Silhouette *silhouette, Point point);
Point silhouette_mask_point(const Silhouette *silhouette, Point point);
// False if the drawing has no aim point on that part.
bool silhouette_aim_point(const Silhouette *silhouette, BodyPart part, int which, Point *point);
BodyPart silhouette_part_at(const Silhouette *silhouette, Point point);

// The rings go out to `farthest`.
// `hole` is NULL for a shot that is yet to be fired, or that missed by too much to be placed.
const Diagram *silhouette_diagram(Arena *arena, const Silhouette *silhouette, Point aim,
                                  Length farthest, const Point *hole);
