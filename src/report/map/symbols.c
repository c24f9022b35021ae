// The signs that the map and its key share.
#include "sheet.h"

#define COLOUR_HORSE OPAQUE(0x96653a)

// An outline, in hundredths of a radius.
typedef struct {
    int count; // of corners; none for a circle
    Point corners[35];
    bool fourfold; // they are one quarter of it, and come again at each right angle
} Outline;

Colour side_colour(int side)
{
    static const Colour colours[] = {
        OPAQUE(0x1d5699), OPAQUE(0xb5381c), OPAQUE(0x1f7350), OPAQUE(0x7b3a8c),
        OPAQUE(0x9a6200), OPAQUE(0x13707d), OPAQUE(0x30302e),
    };
    return side < 0 ? OPAQUE(0x77705f) : colours[side % COUNT_OF(colours)];
}

static void draw_outline(Scene *scene, Ink ink, const Outline *outline, Point at, int radius,
                         int facing)
{
    scene_path(scene, ink);
    if (outline->count == 0) {
        pen_circle(scene, at, radius);
        return;
    }
    for (int i = 0; i < outline->count * (outline->fourfold ? 4 : 1); i++) {
        Point corner = outline->corners[i % outline->count];
        Point offset = {corner.x * radius / 100, corner.y * radius / 100};
        int degrees = facing + 90 * (i / outline->count);
        (i == 0 ? pen_move : pen_line)(scene, point_turned(at, degrees, offset));
    }
    pen_close(scene);
}

// Sides differ by shape as well as by colour.
static const Outline *side_outline(int side)
{
    static const Outline shapes[] = {
        {0},
        {1, {{-88, -88}}, .fourfold = true},
        {1, {{0, -120}}, .fourfold = true},
        {3, {{0, -125}, {120, 85}, {-120, 85}}},
        {10,
         {{0, -130},
          {41, -57},
          {124, -40},
          {67, 22},
          {76, 105},
          {0, 70},
          {-76, 105},
          {-67, 22},
          {-124, -40},
          {-41, -57}}},
        {3, {{0, 125}, {-120, -85}, {120, -85}}},
        {3, {{-45, -110}, {45, -110}, {45, -45}}, .fourfold = true},
        {5, {{-90, -95}, {90, -95}, {90, 35}, {0, 115}, {-90, 35}}},
    };
    static const Outline neutral = {
        6, {{-50, -87}, {50, -87}, {100, 0}, {50, 87}, {-50, 87}, {-100, 0}}};
    return side < 0 ? &neutral : &shapes[side % COUNT_OF(shapes)];
}

static void draw_cross(Scene *scene, Point at, int arm, Colour colour)
{
    scene_path(scene, (Ink){.line = colour, .width = arm / 3});
    pen_segment(scene, (Point){at.x - arm, at.y - arm}, (Point){at.x + arm, at.y + arm});
    pen_segment(scene, (Point){at.x + arm, at.y - arm}, (Point){at.x - arm, at.y + arm});
}

// They go behind him, clear of the pointer.
static void draw_wounds(Scene *scene, const Token *token)
{
    int behind = token->facing < 0 ? 45 : token->facing + 180;

    scene_path(scene, (Ink){OPAQUE(0xe0231a), COLOUR_GROUND, 9});
    for (int i = 0; i < token->wounds; i++) {
        int degrees = 360 + behind + 38 * i - 19 * (token->wounds - 1);
        pen_circle(scene, point_turned(token->at, degrees, (Point){0, -token->radius * 6 / 5}),
                   token->radius * 2 / 5);
    }
}

void draw_token(Scene *scene, const Token *token)
{
    static const Outline pointer = {3, {{0, -195}, {55, -65}, {-55, -65}}};
    Colour colour = side_colour(token->side);
    Ink inks[] = {
        [TOKEN_UP] = {colour, COLOUR_INK, 9},
        [TOKEN_LOW] = {COLOUR_GROUND, colour, token->radius / 4},
        [TOKEN_OUT] = {FADED(colour, 30), colour, 10},
        [TOKEN_DEAD] = {FADED(colour, 22), FADED(colour, 70), 9},
        [TOKEN_GHOST] = {FADED(COLOUR_GROUND, 60), colour, 13, 22, 26},
    };
    int radius = token->state == TOKEN_LOW ? token->radius * 17 / 20 : token->radius;
    bool fighting = token->state <= TOKEN_LOW;

    if (fighting && token->facing >= 0) {
        draw_outline(scene, (Ink){COLOUR_INK, COLOUR_GROUND, 7}, &pointer, token->at, token->radius,
                     token->facing);
    }
    draw_outline(scene, inks[token->state], side_outline(token->side), token->at, radius, 0);

    if (token->state == TOKEN_DEAD) {
        draw_cross(scene, token->at, radius * 3 / 5, COLOUR_INK);
    } else if (token->state == TOKEN_OUT) {
        scene_path(scene, (Ink){.line = COLOUR_INK, .width = radius / 4});
        pen_segment(scene, (Point){token->at.x - radius / 2, token->at.y},
                    (Point){token->at.x + radius / 2, token->at.y});
    } else if (token->state == TOKEN_GHOST) {
        scene_text(scene, (Ink){.fill = colour}, (Font){FACE_BOLD, radius * 7 / 5},
                   (Point){token->at.x, token->at.y + radius / 2}, "?");
    } else if (token->own) {
        scene_path(scene, (Ink){.fill = OPAQUE(0xffc62e)});
        pen_circle(scene, token->at, radius * 2 / 5);
    }
    if (fighting) {
        draw_wounds(scene, token);
    }
}

static Ink thing_ink(Colour colour, bool ghost)
{
    return ghost ? (Ink){FADED(colour, 30), COLOUR_INK, 9, 18, 24} : (Ink){colour, COLOUR_INK, 9};
}

// In profile, since a horse is hard to know from above, with his nose the way he faces.
void draw_horse(Scene *scene, Point at, int radius, int facing, bool fallen, bool ghost)
{
    static const Outline eastward = {
        35,
        {{-125, -50}, {-80, -62}, {-10, -48},  {50, -62},  {95, -122}, {138, -146}, {142, -176},
         {162, -146}, {222, -84}, {202, -64},  {148, -92}, {118, -20}, {104, 35},   {102, 150},
         {74, 150},   {68, 52},   {48, 52},    {36, 146},  {12, 142},  {20, 48},    {-52, 36},
         {-56, 88},   {-42, 150}, {-68, 150},  {-90, 62},  {-112, 96}, {-110, 150}, {-138, 150},
         {-142, 78},  {-132, 28}, {-142, -18}, {-162, 10}, {-168, 84}, {-196, 40},  {-180, -30}}};
    Outline profile = eastward;
    bool westward = facing % 360 > 180;

    for (int i = 0; i < profile.count && westward; i++) {
        profile.corners[i].x = -profile.corners[i].x;
    }
    draw_outline(scene, thing_ink(FADED(COLOUR_HORSE, fallen ? 30 : 100), ghost), &profile, at,
                 radius, facing + (westward ? 90 : 270));
    if (fallen) {
        draw_cross(scene, at, radius / 2, COLOUR_INK);
    }
}

void draw_wagon(Scene *scene, Point at, int radius, int facing, bool ghost)
{
    static const Outline bed = {4, {{-105, -190}, {105, -190}, {105, 190}, {-105, 190}}};
    static const Point ironwork[][2] = {
        {{-135, -160}, {-135, -70}}, {{135, -160}, {135, -70}}, {{-135, 50}, {-135, 170}},
        {{135, 50}, {135, 170}},     {{0, -190}, {0, -300}},    {{-95, -125}, {95, -125}},
    };

    draw_outline(scene, thing_ink(OPAQUE(0xd6b581), ghost), &bed, at, radius, facing);
    scene_path(scene, (Ink){.line = COLOUR_INK, .width = radius / 4});
    for (int i = 0; i < 2 * COUNT_OF(ironwork); i++) {
        Point end = ironwork[i / 2][i % 2];
        Point offset = {end.x * radius / 100, end.y * radius / 100};
        (i % 2 == 0 ? pen_move : pen_line)(scene, point_turned(at, facing, offset));
    }
}

void draw_weapon(Scene *scene, Point at, int radius, bool ghost)
{
    static const Outline pistol = {
        8, {{-65, -40}, {95, -40}, {95, -15}, {5, -15}, {-5, 8}, {-40, 8}, {-52, 55}, {-92, 48}}};

    draw_outline(scene, thing_ink(COLOUR_SEPIA, ghost), &pistol, at, radius, 0);
}

void draw_object(Scene *scene, Point at, int radius, bool ghost)
{
    Rect chest = {at.x - radius * 7 / 10, at.y - radius / 2, radius * 7 / 5, radius};

    scene_path(scene, thing_ink(COLOUR_GOLD, ghost));
    pen_rect(scene, chest);
    pen_segment(scene, (Point){chest.x, at.y - radius / 8},
                (Point){chest.x + chest.width, at.y - radius / 8});
    pen_segment(scene, (Point){at.x, at.y - radius / 8}, (Point){at.x, at.y + radius / 5});
}

void draw_move(Scene *scene, const Point *points, int count, Colour colour, int short_by)
{
    static const Outline head = {4, {{0, 0}, {50, 100}, {0, 78}, {-50, 100}}};
    Point last = points[count - 1];
    Point before = points[count - 2];

    scene_path(scene, (Ink){0, FADED(colour, 85), 22, 1, 46});
    for (int i = 0; i < count; i++) {
        (i == 0 ? pen_move : pen_line)(scene, points[i]);
    }
    scene_path(scene, (Ink){COLOUR_GROUND, colour, 11});
    pen_circle(scene, points[0], 26);

    if (!within(before, last, short_by + 12 * PIXEL)) {
        // Bearings have y running up, and the sheet has it running down.
        int heading = (540 - bearing(before, last)) % 360;
        draw_outline(scene, (Ink){.fill = colour}, &head, point_toward(last, before, short_by),
                     9 * PIXEL, heading);
    }
}

void draw_shot(Scene *scene, Point from, Point to, bool hit, int short_by)
{
    static const Outline burst = {
        4, {{0, -100}, {15, -37}, {62, -62}, {37, -15}}, .fourfold = true};
    Point end = point_toward(to, from, min_int(short_by, distance(from, to) / 2));

    scene_path(scene,
               hit ? (Ink){0, COLOUR_BLOOD, 18} : (Ink){0, FADED(COLOUR_INK, 75), 10, 70, 45});
    pen_segment(scene, from, end);
    if (hit) {
        draw_outline(scene, (Ink){COLOUR_GOLD, COLOUR_BLOOD, 9}, &burst, end, 8 * PIXEL, 0);
    }
}
