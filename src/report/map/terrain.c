// The terrain, in the manner of an old survey: washes of colour under ink lines.
#include "base/index.h"
#include "sheet.h"

#define COLOUR_HOUSE OPAQUE(0xd9825f)
#define COLOUR_LEAF OPAQUE(0x9db06c)
#define COLOUR_BARK OPAQUE(0x55652f)
#define COLOUR_FLAME OPAQUE(0xe8742a)
#define COLOUR_STONE OPAQUE(0xb9b2a2)
#define COLOUR_TIMBER OPAQUE(0xb5854e)

enum {
    DETAIL = 5 * PIXEL,   // with a reach shorter than this, doors and windows are left out
    SMALLEST = 3 * PIXEL, // the least radius of a thing that gives cover
    MOST_IN_DETAIL = 400,
    MOST_FAR_CORNERS = 10000,
    MOST_TUFTS = 500,
    MOST_CLAIMS = 400, // every label is tried against each
};

typedef struct {
    Sheet *sheet;
    const Ground *ground;
    int reach; // on the sheet
    bool is_dark;
    int wall; // a wall's thickness
    int tufts;
} Surveyor;

static void pen_tree(Scene *scene, Point at, int radius)
{
    static const Point lobes[] = {{0, -8}, {8, -3}, {5, 7}, {-5, 7}, {-8, -3}, {0, -8}};

    for (int i = 0; i < COUNT_OF(lobes); i++) {
        Point to = {at.x + lobes[i].x * radius / 10, at.y + lobes[i].y * radius / 10};
        if (i == 0) {
            pen_move(scene, to);
        } else {
            pen_bow(scene, to, radius / 2);
        }
    }
    pen_close(scene);
}

static void pen_tussock(Scene *scene, Point at)
{
    for (int lean = -1; lean <= 1; lean++) {
        pen_segment(scene, (Point){at.x + 18 * lean, at.y},
                    (Point){at.x + 40 * lean, at.y - (lean == 0 ? 52 : 34)});
    }
}

// Trees or tussocks, each nudged off a lattice by a hash of where it is.
static void scatter(Surveyor *surveyor, const Terrain *terrain, int spacing)
{
    Sheet *sheet = surveyor->sheet;
    Rect window = sheet->window;
    Rect bounds = terrain->bounds;
    Length step = max_int((int)((int64_t)spacing * window.width / sheet->frame.width), 4);
    Point low = rect_nearest(window, (Point){bounds.x, bounds.y});
    Point high = rect_nearest(window, (Point){bounds.x + bounds.width, bounds.y + bounds.depth});

    for (int row = 0, y = low.y + step / 3; y < high.y; y += step * 5 / 6, row++) {
        for (int x = low.x + step / 3 + row % 2 * step / 2; x < high.x; x += step) {
            uint32_t hash = hash_mix(hash_mix(7, (uint32_t)x), (uint32_t)y);
            Point at = {x + (int)(hash % 32) * step / 96, y + (int)(hash / 32 % 32) * step / 96};
            if (surveyor->tufts++ >= MOST_TUFTS) {
                return;
            }
            if (!terrain_contains(terrain, at)) {
                continue;
            }
            if (terrain->kind == TERRAIN_WOODS) {
                pen_tree(sheet->scene, sheet_point(sheet, at), 58 + (int)(hash / 1024 % 24));
            } else {
                pen_tussock(sheet->scene, sheet_point(sheet, at));
            }
        }
    }
}

static void draw_going(Surveyor *surveyor, const Terrain *terrain)
{
    Scene *scene = surveyor->sheet->scene;
    bool woods = terrain->kind == TERRAIN_WOODS;
    Colour wash = woods ? FADED(COLOUR_LEAF, terrain->dense ? 60 : 32) : FADED(COLOUR_TIMBER, 18);

    scene_path(scene, (Ink){wash, FADED(woods ? COLOUR_BARK : COLOUR_SEPIA, 55), 8});
    sheet_outline(surveyor->sheet, &terrain->outline, true);
    if (woods) {
        scene_path(scene, (Ink){COLOUR_LEAF, COLOUR_BARK, 8});
        scatter(surveyor, terrain, terrain->dense ? 190 : 290);
    } else {
        scene_path(scene, (Ink){.line = COLOUR_SEPIA, .width = 8});
        scatter(surveyor, terrain, 240);
    }
}

static void draw_road(Surveyor *surveyor, const Terrain *terrain)
{
    if (terrain->kind == TERRAIN_ROAD) {
        scene_path(surveyor->sheet->scene,
                   (Ink){FADED(0xdcc08a, 70), FADED(COLOUR_SEPIA, 70), 8, 40, 30});
        sheet_outline(surveyor->sheet, &terrain->outline, true);
    }
}

// In poor light, a ring shows how far it shines.
static void draw_fire(Surveyor *surveyor, const Terrain *terrain)
{
    static const Point tongues[] = {{-6, 8}, {-9, 1}, {-5, -6}, {-3, -1}, {1, -13},
                                    {4, -3}, {7, -6}, {9, 2},   {6, 8}};
    Sheet *sheet = surveyor->sheet;
    Point middle = rect_centre(terrain->bounds);
    Point at = sheet_point(sheet, middle);
    int radius = max_int(sheet_length(sheet, terrain->bounds.width) / 2, 2 * SMALLEST);

    if (surveyor->is_dark) {
        PolygonList lit = {0};
        Ground at_first = ground_new(sheet->scene->arena, sheet->board);
        ground_in_sight(sheet->scene->arena, &at_first, (Spot){middle}, terrain->lights, &lit);
        scene_path(sheet->scene, (Ink){FADED(COLOUR_GOLD, 22), FADED(COLOUR_FLAME, 60), 7, 20, 30});
        for (int i = 0; i < min_int(lit.count, 1); i++) {
            sheet_outline(sheet, &lit.items[i], true);
        }
    }

    Point corners[COUNT_OF(tongues)];
    for (int i = 0; i < COUNT_OF(tongues); i++) {
        corners[i] = (Point){at.x + tongues[i].x * radius / 10, at.y + tongues[i].y * radius / 10};
    }
    scene_path(sheet->scene, (Ink){COLOUR_FLAME, COLOUR_INK, 7});
    pen_polygon(sheet->scene, corners, COUNT_OF(corners));
    sheet_claim(sheet, CLAIM_CLUTTER, rect_around(at, radius));
}

static void draw_stretches(Surveyor *surveyor, const Terrain *terrain, CrossingKind kind,
                           bool upper, Ink ink)
{
    Sheet *sheet = surveyor->sheet;
    Point pen = {-1, -1};

    scene_path(sheet->scene, ink);

    for (int i = 0; i < terrain_stretch_count(sheet->board, terrain); i++) {
        Stretch stretch = terrain_stretch(sheet->board, terrain, i);
        if (stretch.kind == kind && stretch.upper == upper &&
            sheet_line(sheet, &stretch.a, &stretch.b)) {
            if (!point_equal(pen, stretch.a)) {
                pen_move(sheet->scene, stretch.a);
            }
            pen_line(sheet->scene, stretch.b);
            pen = stretch.b;
        }
    }
}

static void pen_bar(Surveyor *surveyor, const Door *door)
{
    Sheet *sheet = surveyor->sheet;
    int inward = bearing(door->jambs[0], door->jambs[1]) + 270;
    Point a = point_on_bearing(door->jambs[0], inward, sheet->board->reach / 3);
    Point b = point_on_bearing(door->jambs[1], inward, sheet->board->reach / 3);

    scene_path(sheet->scene, (Ink){.line = COLOUR_INK, .width = surveyor->wall + 6});
    pen_segment(sheet->scene, sheet_point(sheet, point_toward(a, b, -sheet->board->reach / 4)),
                sheet_point(sheet, point_toward(b, a, -sheet->board->reach / 4)));
}

// A closed door is a plank across the gap. An open one stands ajar, inward.
static void draw_door(Surveyor *surveyor, const Terrain *terrain, Stretch stretch)
{
    Sheet *sheet = surveyor->sheet;
    Scene *scene = sheet->scene;
    bool open = ground_door_is_open(surveyor->ground, stretch.door);
    DoorState state = ground_door(surveyor->ground, stretch.door);
    Point hinge = sheet_point(sheet, stretch.a);
    Point latch = sheet_point(sheet, stretch.b);
    Point middle = {(stretch.a.x + stretch.b.x) / 2, (stretch.a.y + stretch.b.y) / 2};

    if (sheet->board->doors.items[stretch.door].terrain != terrain ||
        !rect_contains(sheet->window, middle)) {
        return;
    }
    scene_group(scene, str_format(scene->arena, "door %s%s", open ? "open" : "closed",
                                  state == DOOR_BARRED   ? " barred"
                                  : state == DOOR_BROKEN ? " broken"
                                                         : ""));
    scene_datum(scene, "door", str_hundredths(scene->arena, 100LL * stretch.door));
    Point left = point_on_bearing(middle, bearing(stretch.a, stretch.b) + 270, 10);
    int gap = state == DOOR_BROKEN ? 2 * surveyor->wall : 0;
    int swing = terrain_contains(terrain, left) ? 300 : 60;
    Point ajar = point_turned(hinge, swing, (Point){latch.x - hinge.x, latch.y - hinge.y});

    scene_path(scene, (Ink){.line = COLOUR_SEPIA, .width = 7});
    pen_move(scene, swing == 60 ? latch : ajar);
    pen_bow(scene, swing == 60 ? ajar : latch, distance(hinge, latch));
    if (!open) {
        pen_segment(scene, hinge, ajar);
    }
    scene_path(scene, (Ink){.line = COLOUR_INK, .width = surveyor->wall + 12, .square = true});
    pen_segment(scene, hinge, open ? ajar : latch);
    scene_path(scene, (Ink){0, COLOUR_GOLD, surveyor->wall - 4, gap, gap, true});
    pen_segment(scene, hinge, open ? ajar : latch);
    if (state == DOOR_BARRED) {
        pen_bar(surveyor, &sheet->board->doors.items[stretch.door]);
    }
    scene_end(scene);
    sheet_claim(sheet, CLAIM_CLUTTER, rect_around(sheet_point(sheet, middle), surveyor->reach / 2));
}

static void draw_openings(Surveyor *surveyor, const Terrain *terrain)
{
    const Board *board = surveyor->sheet->board;

    if (terrain->upper_windows.count > 0) {
        draw_stretches(surveyor, terrain, CROSSING_WINDOW, true,
                       (Ink){0, COLOUR_WATER, surveyor->wall + 20, 22, 18, true});
    }
    draw_stretches(surveyor, terrain, CROSSING_WINDOW, false,
                   (Ink){.line = COLOUR_INK, .width = surveyor->wall + 12, .square = true});
    draw_stretches(surveyor, terrain, CROSSING_WINDOW, false,
                   (Ink){.line = COLOUR_GLASS, .width = surveyor->wall - 2, .square = true});

    for (int i = 0; i < terrain_stretch_count(board, terrain); i++) {
        Stretch stretch = terrain_stretch(board, terrain, i);
        if (stretch.kind == CROSSING_DOOR) {
            draw_door(surveyor, terrain, stretch);
        }
    }
}

static void draw_stairs(Surveyor *surveyor, const Terrain *terrain)
{
    Sheet *sheet = surveyor->sheet;
    int half = surveyor->reach * 2 / 5;

    scene_path(sheet->scene, (Ink){COLOUR_GROUND, COLOUR_INK, 7});
    FOR_EACH (const Point, stair, terrain->stairs) {
        Point at = sheet_point(sheet, *stair);
        for (int tread = -2; tread < 2; tread++) {
            pen_rect(sheet->scene,
                     (Rect){at.x - half, at.y + tread * half / 2, 2 * half, half / 2});
        }
        sheet_claim(sheet, CLAIM_CLUTTER, rect_around(at, half));
    }
}

static void draw_barrier(Surveyor *surveyor, const Terrain *terrain)
{
    Sheet *sheet = surveyor->sheet;
    Scene *scene = sheet->scene;
    int wall = surveyor->wall;

    if (terrain_is_solid(sheet->board, terrain) && terrain->kind != TERRAIN_FENCE) {
        scene_path(scene,
                   (Ink){terrain->kind == TERRAIN_WALL ? COLOUR_INK : COLOUR_STONE, COLOUR_INK, 9});
        sheet_outline(sheet, &terrain->outline, true);
    } else if (terrain->kind == TERRAIN_FENCE) {
        draw_stretches(surveyor, terrain, CROSSING_FENCE, false,
                       (Ink){.line = OPAQUE(0x5e4426), .width = 11});
        draw_stretches(surveyor, terrain, CROSSING_FENCE, false,
                       (Ink){0, OPAQUE(0x5e4426), wall + 14, 1, 130});
    } else if (terrain->kind == TERRAIN_LOW_WALL) {
        draw_stretches(surveyor, terrain, CROSSING_FENCE, false,
                       (Ink){.line = COLOUR_INK, .width = wall + 26, .square = true});
        draw_stretches(surveyor, terrain, CROSSING_FENCE, false,
                       (Ink){0, COLOUR_STONE, wall + 10, 64, 8, true});
    } else {
        draw_stretches(surveyor, terrain, CROSSING_WALL, false,
                       (Ink){.line = COLOUR_INK, .width = wall});
    }
}

static void draw_hedge(Surveyor *surveyor, const Terrain *terrain)
{
    Scene *scene = surveyor->sheet->scene;

    for (int coat = 0; coat < 2; coat++) {
        scene_path(scene, (Ink){0, coat ? COLOUR_LEAF : COLOUR_BARK, coat ? 76 : 94, 1, 62});
        for (int i = 1; i < terrain->outline.count; i++) {
            Point a = terrain->outline.items[i - 1];
            Point b = terrain->outline.items[i];
            if (sheet_line(surveyor->sheet, &a, &b)) {
                pen_segment(scene, a, b);
            }
        }
    }
}

static void draw_lump(Surveyor *surveyor, const Terrain *terrain)
{
    static const Colour fills[] = {
        [TERRAIN_POST] = COLOUR_INK,     [TERRAIN_BARREL] = COLOUR_TIMBER,
        [TERRAIN_TROUGH] = COLOUR_WATER, [TERRAIN_ROCK] = COLOUR_STONE,
        [TERRAIN_BUSH] = COLOUR_LEAF,
    };
    Sheet *sheet = surveyor->sheet;
    Scene *scene = sheet->scene;
    Rect box = sheet_rect(sheet, terrain->bounds);
    Point centre = rect_centre(box);
    int radius = max_int(max_int(box.width, box.depth) / 2, SMALLEST);
    bool round = terrain->rect.width > 0 && 3 * min_int(box.width, box.depth) >= 4 * radius;
    bool trough = terrain->kind == TERRAIN_TROUGH;

    scene_path(scene, (Ink){fills[terrain->kind], trough ? OPAQUE(0x5e4426) : COLOUR_INK,
                            trough ? 20 : 9});
    if (terrain->kind == TERRAIN_BUSH && round) {
        pen_tree(scene, centre, radius);
    } else if (radius == SMALLEST || (terrain->kind == TERRAIN_BARREL && round)) {
        pen_circle(scene, centre, radius);
        pen_circle(scene, centre, radius * 3 / 5);
    } else if (terrain->kind == TERRAIN_ROCK && terrain->rect.width > 0) {
        static const Point facets[] = {{2, 0}, {7, 0}, {10, 3}, {10, 8}, {6, 10}, {1, 9}, {0, 4}};
        Point corners[COUNT_OF(facets)];
        for (int i = 0; i < COUNT_OF(facets); i++) {
            corners[i] =
                (Point){box.x + box.width * facets[i].x / 10, box.y + box.depth * facets[i].y / 10};
        }
        pen_polygon(scene, corners, COUNT_OF(corners));
        pen_segment(scene, corners[2], centre);
        pen_line(scene, corners[4]);
    } else {
        sheet_outline(sheet, &terrain->outline, true);
    }
    sheet_claim(sheet, CLAIM_CLUTTER, box);
}

static void draw_wash(Surveyor *surveyor, const Terrain *terrain)
{
    if (is_going(terrain)) {
        draw_going(surveyor, terrain);
    } else if (terrain->kind == TERRAIN_WATER) {
        scene_path(surveyor->sheet->scene, (Ink){FADED(COLOUR_WATER, 45), COLOUR_WATER, 9});
        sheet_outline(surveyor->sheet, &terrain->outline, true);
    } else if (terrain->kind == TERRAIN_BUILDING) {
        scene_path(surveyor->sheet->scene,
                   (Ink){.fill = FADED(COLOUR_HOUSE, terrain->floors > 1 ? 42 : 28)});
        sheet_outline(surveyor->sheet, &terrain->outline, true);
        draw_stairs(surveyor, terrain);
    }
}

static void claim_walls(Surveyor *surveyor, const Terrain *terrain)
{
    const PointList *corners = &terrain->outline;

    for (int i = !terrain->closed; i < corners->count; i++) {
        Point from = corners->items[(i + corners->count - 1) % corners->count];
        Point to = corners->items[i];
        if (surveyor->sheet->claims.count < MOST_CLAIMS &&
            sheet_line(surveyor->sheet, &from, &to)) {
            sheet_claim_wall(surveyor->sheet, from, to, surveyor->wall);
        }
    }
}

static void draw_lines(Surveyor *surveyor, const Terrain *terrain)
{
    if (is_wall(terrain) || is_fence(terrain)) {
        draw_barrier(surveyor, terrain);
        claim_walls(surveyor, terrain);
    } else if (!terrain->closed) {
        draw_hedge(surveyor, terrain);
    } else if (terrain->kind == TERRAIN_FIRE) {
        draw_fire(surveyor, terrain);
    } else if (!is_flat(terrain)) {
        draw_lump(surveyor, terrain);
    }
}

static int extent_on_sheet(const Sheet *sheet, const Terrain *terrain)
{
    return sheet_length(sheet, max_int(terrain->bounds.width, terrain->bounds.depth));
}

// From afar there is one path for each kind, and a piece smaller than a speck is left out.
static void draw_from_afar(Sheet *sheet, const TerrainList *pieces)
{
    static const Ink inks[] = {
        [TERRAIN_BUILDING] = {FADED(COLOUR_HOUSE, 60), COLOUR_INK, 7},
        [TERRAIN_WALL] = {0, COLOUR_INK, 12},
        [TERRAIN_LOW_WALL] = {0, COLOUR_SEPIA, 10},
        [TERRAIN_FENCE] = {0, COLOUR_SEPIA, 6},
        [TERRAIN_POST] = {COLOUR_SEPIA},
        [TERRAIN_BARREL] = {COLOUR_TIMBER},
        [TERRAIN_TROUGH] = {COLOUR_WATER},
        [TERRAIN_ROCK] = {COLOUR_STONE, COLOUR_SEPIA, 5},
        [TERRAIN_BUSH] = {0, COLOUR_BARK, 10},
        [TERRAIN_WOODS] = {FADED(COLOUR_LEAF, 60)},
        [TERRAIN_ROUGH] = {FADED(COLOUR_TIMBER, 22)},
        [TERRAIN_FIRE] = {COLOUR_FLAME},
        [TERRAIN_ROAD] = {FADED(COLOUR_TIMBER, 35)},
        [TERRAIN_WATER] = {FADED(COLOUR_WATER, 45)},
    };
    int speck = PIXEL;

    for (int corners = MOST_FAR_CORNERS + 1; corners > MOST_FAR_CORNERS;) {
        speck += speck / 2;
        corners = 0;
        for (int i = 0; i < pieces->count; i++) {
            corners += extent_on_sheet(sheet, pieces->items[i]) >= speck
                           ? pieces->items[i]->outline.count
                           : 0;
        }
    }
    for (int kind = COUNT_OF(inks) - 1; kind >= 0; kind--) {
        scene_path(sheet->scene, inks[kind]);
        for (int i = 0; i < pieces->count; i++) {
            const Terrain *terrain = pieces->items[i];
            if ((int)terrain->kind == kind && extent_on_sheet(sheet, terrain) >= speck) {
                sheet_outline(sheet, &terrain->outline, terrain->closed);
            }
        }
    }
}

bool shows_detail(const Sheet *sheet, const TerrainList *pieces)
{
    return sheet_length(sheet, sheet->board->reach) >= DETAIL && pieces->count <= MOST_IN_DETAIL;
}

void draw_terrain(Sheet *sheet, const Ground *ground, const TerrainList *pieces, bool is_dark)
{
    static void (*const coats[])(Surveyor *, const Terrain *) = {draw_wash, draw_road, draw_lines,
                                                                 draw_openings};
    Surveyor surveyor = {sheet, ground, sheet_length(sheet, sheet->board->reach), is_dark};
    surveyor.wall = clamp_int(surveyor.reach / 5, 18, 36);

    scene_group(sheet->scene, "layer terrain");
    if (!shows_detail(sheet, pieces)) {
        draw_from_afar(sheet, pieces);
    } else {
        for (int coat = 0; coat < COUNT_OF(coats); coat++) {
            for (int i = 0; i < pieces->count; i++) {
                coats[coat](&surveyor, pieces->items[i]);
            }
        }
    }
    scene_end(sheet->scene);
}
