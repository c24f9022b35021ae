// Lettering that keeps clear of other lettering and of the figures.
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "sheet.h"

enum {
    LONGEST_LABEL = 200 * PIXEL,
    LONGEST_TEXT = 400, // bytes; more than could ever fit
    MOST_NAMES = 40,
    LINE_CLAIM_GAP = 22 * PIXEL,
    LINE_CLAIMS = 4, // at each end, where the labels are
    RINGS = 5,
    RING_GAP = 15 * PIXEL,
    RING_COST = 12,
    CLUTTER_COST = 5,
    MIX_UP_COST = 9,
    MIX_UP_GAP = 5 * PIXEL,
    WALL_PIECE = 12 * PIXEL,
    SMALL_NAME = 130,
    KEPT_COST = 1000,
    NO_ROOM = 1000000,
};

static size_t character_start(const char *text, size_t place)
{
    while (place > 0 && ((unsigned char)text[place] & 0xc0) == 0x80) {
        place--;
    }
    return place;
}

const char *text_fitted(Arena *arena, const char *text, Font font, int width)
{
    size_t length = character_start(text, strnlen(text, LONGEST_TEXT));
    char *line = str_copy(arena, text_one_line(arena, str_slice(arena, text, length)));

    if (font_width(font, line) <= width) {
        return line;
    }
    for (length = strlen(line); length > 0 && font_width(font, line) > width - font.size;) {
        length = character_start(line, length - 1);
        line[length] = '\0';
    }
    return str_format(arena, "%s…", line);
}

void sheet_claim(Sheet *sheet, ClaimKind kind, Rect box)
{
    VEC_PUSH(sheet->scene->arena, sheet->claims, (Claim){box, kind});
}

// A slanting wall is claimed in pieces.
void sheet_claim_wall(Sheet *sheet, Point from, Point to, int thickness)
{
    int pieces = min_int(abs(to.x - from.x), abs(to.y - from.y)) / WALL_PIECE + 1;
    Point start = from;

    for (int i = 1; i <= pieces; i++) {
        Point end = {from.x + (to.x - from.x) * i / pieces, from.y + (to.y - from.y) * i / pieces};
        Rect piece = rect_including(rect_around(start, 0), end);
        sheet_claim(sheet, CLAIM_KEPT,
                    (Rect){piece.x - thickness / 2, piece.y - thickness / 2,
                           piece.width + thickness, piece.depth + thickness});
        start = end;
    }
}

void sheet_claim_line(Sheet *sheet, Point from, Point to)
{
    int length = distance(from, to);

    for (int i = 1; i <= LINE_CLAIMS && 2 * i * LINE_CLAIM_GAP <= length + LINE_CLAIM_GAP; i++) {
        int out = i * LINE_CLAIM_GAP;
        sheet_claim(sheet, CLAIM_CLUTTER, rect_around(point_toward(from, to, out), 3 * PIXEL));
        sheet_claim(sheet, CLAIM_CLUTTER, rect_around(point_toward(to, from, out), 3 * PIXEL));
    }
}

static bool overlap(const Rect *a, const Rect *b)
{
    return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->depth &&
           b->y < a->y + a->depth;
}

static int cost_of(const Sheet *sheet, Rect box)
{
    int cost = 0;

    if (!rect_contains(sheet->frame, (Point){box.x, box.y}) ||
        !rect_contains(sheet->frame, (Point){box.x + box.width, box.y + box.depth})) {
        return NO_ROOM;
    }
    FOR_EACH (const Claim, claim, sheet->claims) {
        if (overlap(&box, &claim->box)) {
            if (claim->kind >= CLAIM_FIRM) {
                return NO_ROOM;
            }
            cost += claim->kind == CLAIM_KEPT ? KEPT_COST : CLUTTER_COST;
        }
    }
    return cost;
}

// How many signs, other than one at `owner`, the name could be taken to belong to.
static int bystanders(const Sheet *sheet, Rect box, Point owner)
{
    int count = 0;

    FOR_EACH (const Claim, claim, sheet->claims) {
        if (claim->kind == CLAIM_SIGN) {
            Point at = rect_centre(claim->box);
            count += !point_equal(at, owner) &&
                     within(rect_nearest(box, at), at, claim->box.width / 2 + MIX_UP_GAP);
        }
    }
    return count;
}

static int line_height(Font font)
{
    return font.size * 11 / 10;
}

static void letter(Sheet *sheet, Label label, const TextList *lines, Rect box)
{
    Ink ink = {label.colour, FADED(COLOUR_GROUND, 80), 32};

    for (int i = 0; i < lines->count; i++) {
        Point at = {box.x + box.width / 2,
                    box.y + i * line_height(label.font) + label.font.size * 86 / 100};
        scene_text(sheet->scene, ink, label.font, at, lines->items[i]);
    }
    sheet_claim(sheet, CLAIM_FIRM, box);
}

// Returns its cost, which is `worst` if there is no room.
static int best_beside(const Sheet *sheet, Point size, Point centre, int radius, int worst,
                       Rect *best)
{
    static const Point ways[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                 {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    int least = worst;

    for (int i = 0; i < RINGS * COUNT_OF(ways) && i / COUNT_OF(ways) * RING_COST < least; i++) {
        int ring = i / COUNT_OF(ways);
        Point way = ways[i % COUNT_OF(ways)];
        int gap = radius + PIXEL + ring * RING_GAP;
        Point out = {way.y == 0 ? gap : gap / 2, gap};
        Rect box = {centre.x + way.x * (out.x + size.x / 2) - size.x / 2,
                    centre.y + way.y * (out.y + size.y / 2) - size.y / 2, size.x, size.y};
        int cost = cost_of(sheet, box) + ring * RING_COST;
        if (cost < least) {
            cost += MIX_UP_COST * bystanders(sheet, box, centre);
        }
        if (cost < least) {
            least = cost;
            *best = box;
        }
    }
    return least;
}

// The sheet with only those claims that a label of this size could touch.
static Sheet surroundings(const Sheet *sheet, Point size, Point centre, int radius)
{
    int out = radius + RINGS * RING_GAP;
    Point reach = {out + size.x, out + size.y};
    Rect area = {centre.x - reach.x, centre.y - reach.y, 2 * reach.x, 2 * reach.y};
    Sheet near = {.frame = sheet->frame};

    FOR_EACH (const Claim, claim, sheet->claims) {
        if (overlap(&area, &claim->box)) {
            VEC_PUSH(sheet->scene->arena, near.claims, *claim);
        }
    }
    return near;
}

static Point size_of(Font font, const char *text)
{
    return (Point){font_width(font, text) + 2 * PIXEL, line_height(font)};
}

void label_beside(Sheet *sheet, Label label, Point centre, int radius)
{
    const char *text = text_fitted(sheet->scene->arena, label.text, label.font, LONGEST_LABEL);
    int worst = label.is_needed ? NO_ROOM : KEPT_COST;
    Rect best = {0};
    Point size = size_of(label.font, text);
    Sheet near = surroundings(sheet, size, centre, radius);
    int least = best_beside(&near, size, centre, radius, worst, &best);

    // A smaller name close by is better than a full one at the end of a line.
    Font small = {label.font.face, SMALL_NAME};
    if (least > RING_COST && label.font.size > SMALL_NAME) {
        int limit = least - RING_COST / 2;
        int cost = best_beside(&near, size_of(small, text), centre, radius, limit, &best);
        label.font = cost < limit ? small : label.font;
        least = cost < limit ? cost : least;
    }
    if (least == worst) {
        return;
    }

    Point nearest = rect_nearest(best, centre);
    if (!within(nearest, centre, radius + RING_GAP)) {
        scene_path(sheet->scene, (Ink){.line = label.colour, .width = 9});
        pen_segment(sheet->scene, point_toward(centre, nearest, radius * 4 / 5), nearest);
    }
    letter(sheet, label, &(TextList){&text, 1}, best);
}

// Breaks at spaces. Returns the width of the widest line.
static int break_lines(Arena *arena, const char *text, Font font, int width, TextList *lines)
{
    TextList words = str_split(arena, text, ' ');
    int widest = 0;

    *lines = (TextList){0};
    for (int i = 0; i < words.count; i++) {
        const char *line = words.items[i];
        if (i > 0) {
            const char *longer = str_format(arena, "%s %s", lines->items[lines->count - 1], line);
            if (font_width(font, longer) <= width) {
                line = longer;
                lines->count--;
            }
        }
        VEC_PUSH(arena, *lines, line);
        widest = max_int(widest, font_width(font, line));
    }
    return widest;
}

static bool label_within(Sheet *sheet, Label label, Rect area)
{
    // In eighths of the spare room, from the middle outward.
    static const Point places[] = {{4, 4}, {4, 2}, {4, 6}, {4, 1}, {4, 7}, {1, 4}, {7, 4},
                                   {4, 0}, {4, 8}, {0, 0}, {8, 0}, {0, 8}, {8, 8}};
    Arena *arena = sheet->scene->arena;
    TextList lines;
    const char *text = text_fitted(arena, label.text, label.font, 2 * LONGEST_LABEL);
    int width = break_lines(arena, text, label.font, area.width, &lines);
    int depth = lines.count * line_height(label.font);
    Rect best = {0};
    int least = KEPT_COST;

    for (int i = 0; i < COUNT_OF(places) && width <= area.width && depth <= area.depth; i++) {
        Rect box = {area.x + (area.width - width) * places[i].x / 8,
                    area.y + (area.depth - depth) * places[i].y / 8, width, depth};
        int cost = cost_of(sheet, box);
        if (cost < least) {
            least = cost;
            best = box;
        }
    }
    if (least < KEPT_COST) {
        letter(sheet, label, &lines, best);
    }
    return least < KEPT_COST;
}

void label_area(Sheet *sheet, Label label, Rect area)
{
    Rect box = sheet_rect(sheet, area);
    Rect inside = {box.x + 3 * PIXEL, box.y + 3 * PIXEL, box.width - 6 * PIXEL,
                   box.depth - 6 * PIXEL};
    Label smaller = {label.text, {label.font.face, SMALL_NAME}, label.colour};

    if (box.width + box.depth == 0) {
        return;
    }
    scene_group(sheet->scene, "label");
    scene_datum(sheet->scene, "label", "");
    if (!label_within(sheet, label, inside) && !label_within(sheet, smaller, inside)) {
        label_beside(sheet, smaller, rect_centre(box), min_int(box.width, box.depth) / 2);
    }
    scene_end(sheet->scene);
}

static bool earns_name(const Sheet *sheet, const TerrainList *pieces, const Terrain *terrain)
{
    Length span = terrain->bounds.width + terrain->bounds.depth;
    return terrain->name && (pieces->count <= MOST_NAMES || sheet_length(sheet, span) > 30 * PIXEL);
}

void reserve_terrain_names(Sheet *sheet, const TerrainList *pieces)
{
    for (int i = 0, names = 0; i < pieces->count && names < MOST_NAMES; i++) {
        const Terrain *terrain = pieces->items[i];
        if (terrain->kind == TERRAIN_BUILDING && earns_name(sheet, pieces, terrain)) {
            Point middle = rect_centre(sheet_rect(sheet, terrain->bounds));
            sheet_claim(sheet, CLAIM_RESERVED, rect_around(middle, 9 * PIXEL));
            names++;
        }
    }
}

void letter_terrain(Sheet *sheet, const TerrainList *pieces)
{
    // What was reserved for these names is now theirs to use.
    FOR_EACH (Claim, claim, sheet->claims) {
        claim->box = claim->kind == CLAIM_RESERVED ? (Rect){0} : claim->box;
    }

    for (int i = 0, names = 0; i < pieces->count && names < MOST_NAMES; i++) {
        const Terrain *terrain = pieces->items[i];
        Label building = {terrain->name, {FACE_ROMAN, 165, 6}, OPAQUE(0x5a2f1c)};
        Label other = {terrain->name, {FACE_ITALIC, 150}, OPAQUE(0x4a3f26)};
        if (earns_name(sheet, pieces, terrain)) {
            label_area(sheet, terrain->kind == TERRAIN_BUILDING ? building : other,
                       terrain->bounds);
            names++;
        }
    }
}
