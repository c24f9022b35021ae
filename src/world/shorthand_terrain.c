// Spelling out terrain: a piece at a point or beside another, and openings by compass side.
#include <stdlib.h>

#include "base/limits.h"
#include "base/text.h"
#include "shorthand.h"

enum {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    EDGES,
};

enum {
    MOST_ON_A_SIDE = 64,
    MOST_ADVISED = 100, // errors, since a suggestion searches every name
    // Of pieces that each stand beside one further down the list.
    LONGEST_CHAIN = 200,
};

typedef struct {
    Origin origin;
    Point at;
    Point size;
    const char *beside[EDGES];
    Length gap;
} Siting;

static const Field siting_fields[] = {
    {"north_of", FIELD_TEXT, offsetof(Siting, beside[NORTH]), "The piece that it stands north of"},
    {"east_of", FIELD_TEXT, offsetof(Siting, beside[EAST]), "The piece that it stands east of"},
    {"south_of", FIELD_TEXT, offsetof(Siting, beside[SOUTH]), "The piece that it stands south of"},
    {"west_of", FIELD_TEXT, offsetof(Siting, beside[WEST]), "The piece that it stands west of"},
    {"gap", FIELD_LENGTH, offsetof(Siting, gap), "How far from that piece",
     .max = LIMIT_BOARD_SIDE * UNIT},
    {"at", FIELD_POINT, offsetof(Siting, at), "Its middle, in place of a `rect`"},
    {"size", FIELD_POINT, offsetof(Siting, size), "Its width and depth, in place of a `rect`",
     .min = 1, .max = LIMIT_BOARD_SIDE * UNIT},
    {0},
};
const Schema siting_schema = {"terrain piece", sizeof(Siting), siting_fields};

// In hundredths of a reach. Any other kind must be given a size.
static const struct {
    const char *kind;
    Point size;
} usual_sizes[] = {
    {"post", {30, 30}},   {"barrel", {80, 80}}, {"trough", {240, 70}},
    {"rock", {180, 120}}, {"bush", {200, 150}}, {"fire", {100, 100}},
};

// -1 if it is not one of them.
static int word_among(Arena *arena, const char *const *words, const Node *node)
{
    if (!node || !node->text) {
        return -1;
    }
    int place = str_index(words, node->text);
    if (place >= 0) {
        return place;
    }
    const char *plain = str_replace(arena, text_fold(arena, node->text), " ", "-");
    return str_index(words, str_replace(arena, plain, "_", "-"));
}

static void refuse_word(Speller *speller, const char *what, const char *const *words,
                        const Node *node)
{
    const char *text = node->text ? node->text : "";
    diag_error(speller->diags, node->mark, "%s cannot be %s; %s", what,
               schema_quote(speller->arena, text),
               schema_advice_among(speller->arena, text, words));
}

static const Node *lengths_node(Arena *arena, const Length *lengths, int count, const Node *where)
{
    NodeList items = {0};
    for (int i = 0; i < count; i++) {
        VEC_PUSH(arena, items, node_text(arena, str_hundredths(arena, lengths[i]), where));
    }
    return list_node(arena, items, where);
}

static bool read_lengths(const Node *list, Length *lengths, int count)
{
    bool sound = list && list->type == NODE_LIST && list->count == count;
    for (int i = 0; sound && i < count; i++) {
        sound = list->items[i]->text && length_parse(list->items[i]->text, &lengths[i]) &&
                abs(lengths[i]) <= LIMIT_BOARD_SIDE * UNIT;
    }
    return sound;
}

// A closed outline ends where it began. There are none if its shape is faulty.
static PointList corners_of(Arena *arena, const Node *piece)
{
    PointList corners = {0};
    Length n[4];
    if (read_lengths(node_get(piece, "rect"), n, 4)) {
        corners = rect_corners(arena, (Rect){n[0], n[1], n[2], n[3]});
        VEC_PUSH(arena, corners, (Point){n[0], n[1]});
        return corners;
    }

    const Node *polygon = node_get(piece, "polygon");
    NodeList points = items_of(arena, polygon ? polygon : node_get(piece, "line"));
    for (int i = 0; points.count > 1 && i < points.count + (polygon != NULL); i++) {
        if (!read_lengths(points.items[i % points.count], n, 2)) {
            return (PointList){0};
        }
        VEC_PUSH(arena, corners, (Point){n[0], n[1]});
    }
    return corners;
}

// Rough ground in place of a piece whose fault has been reported, so that no other follows from it.
static const Node *stand_in(Arena *arena, const Node *piece)
{
    PointList corners = corners_of(arena, piece);
    Rect bounds = rect_bounding(&corners);
    Length rect[] = {bounds.x, bounds.y, max_int(bounds.width, UNIT), max_int(bounds.depth, UNIT)};
    const Node *name = node_get(piece, "name");
    const Node *plain = node_new(arena, NODE_MAP, piece);

    plain = node_with(arena, plain, "kind", node_text(arena, "rough", piece));
    plain = node_with(arena, plain, "rect", lengths_node(arena, rect, 4, piece));
    return name ? node_with(arena, plain, "name", name) : plain;
}

static int piece_number(Speller *speller, const Node *name)
{
    Arena *arena = speller->arena;
    int found = index_find(&speller->piece_names, text_fold(arena, name->text));
    if (found >= 0) {
        return found;
    }

    TextList names = {0};
    for (int i = 0; i < speller->piece_count && speller->diags->errors < MOST_ADVISED; i++) {
        const char *other = node_get_text(speller->pieces[i], "name");
        if (other) {
            VEC_PUSH(arena, names, other);
        }
    }
    diag_error(speller->diags, name->mark, "no piece of terrain is called %s; %s",
               schema_quote(arena, name->text),
               names.count > 0 ? schema_advice(arena, name->text, &names) : "give one that 'name'");
    return -1;
}

const Node *piece_named(Speller *speller, const Node *name)
{
    int found = piece_number(speller, name);
    return found >= 0 ? speller->pieces[found] : NULL;
}

static void spell_out_piece(Speller *speller, int number, int depth);

// Side by side they share a southern line, and one above the other a western.
static bool stand_beside(Speller *speller, const Siting *siting, int edge, int depth, Point *corner)
{
    const Node *name = node_get(siting->origin.node, siting_fields[edge].key);
    int other = piece_number(speller, name);
    if (other < 0) {
        return false;
    }
    if (speller->progress[other] == PIECE_BEGUN || depth == LONGEST_CHAIN) {
        diag_error(
            speller->diags, name->mark,
            "these pieces are each placed by another; give the first a 'rect', and list it first");
        return false;
    }

    spell_out_piece(speller, other, depth + 1);
    PointList corners = corners_of(speller->arena, speller->pieces[other]);
    if (corners.count == 0 || speller->progress[other] == PIECE_FAULTY) {
        return false;
    }
    Rect by = rect_bounding(&corners);
    const Point corner_by_edge[] = {
        [NORTH] = {by.x, by.y + by.depth + siting->gap},
        [EAST] = {by.x + by.width + siting->gap, by.y},
        [SOUTH] = {by.x, by.y - siting->gap - siting->size.y},
        [WEST] = {by.x - siting->gap - siting->size.x, by.y},
    };
    *corner = corner_by_edge[edge];
    return true;
}

static const char *siting_fault(const Node *piece, const Siting *siting, int neighbours)
{
    int ways = neighbours + origin_has(&siting->origin, "at");
    bool has_shape =
        node_get(piece, "rect") || node_get(piece, "line") || node_get(piece, "polygon");
    if (has_shape) {
        return "has a shape of its own; remove that, or else 'at', 'size', 'gap' and any 'east_of' "
               "or the like";
    }
    if (ways != 1) {
        return "needs just one of 'at', 'north_of', 'east_of', 'south_of' and 'west_of'";
    }
    return siting->size.x == 0 ? "has no size; add 'size: [width, depth]'" : NULL;
}

// NULL if it is faulty.
static const Node *site(Speller *speller, const Node *piece, const char *kind, int depth)
{
    Siting siting = {0};
    for (int i = 0; i < COUNT_OF(usual_sizes); i++) {
        Point size = usual_sizes[i].size;
        if (str_equal(kind, usual_sizes[i].kind)) {
            siting.size = (Point){size.x * speller->reach / UNIT, size.y * speller->reach / UNIT};
        }
    }
    if (!read_own_keys(speller, &siting_schema, piece, &siting)) {
        return NULL;
    }
    if (!siting.origin.node) {
        return piece;
    }

    int neighbours = 0;
    int edge = 0;
    for (int i = 0; i < EDGES; i++) {
        neighbours += siting.beside[i] != NULL;
        edge = siting.beside[i] ? i : edge;
    }
    const char *fault = siting_fault(piece, &siting, neighbours);
    if (fault) {
        diag_error(speller->diags, piece->mark, "this %s %s", kind, fault);
        return NULL;
    }

    Point corner = {siting.at.x - siting.size.x / 2, siting.at.y - siting.size.y / 2};
    if (neighbours > 0 && !stand_beside(speller, &siting, edge, depth, &corner)) {
        return NULL;
    }
    Length rect[] = {corner.x, corner.y, siting.size.x, siting.size.y};
    return node_with(speller->arena, piece, "rect", lengths_node(speller->arena, rect, 4, piece));
}

// What one of `doors`, `windows` and `upper_windows` asks for.
typedef struct {
    const Node *given;
    NodeList points;
    int counts[EDGES];
    bool is_by_side;
} Openings;

static void count_side(Speller *speller, Openings *openings, const Node *side, const Node *count)
{
    int edge = word_among(speller->arena, edge_words, side);
    char *end = NULL;
    long number = !count ? 1 : count->text ? strtol(count->text, &end, 10) : -1;

    openings->is_by_side = true;
    if (edge < 0) {
        refuse_word(speller, "the side of a door or window", edge_words, side);
    } else if (number < 0 || number > MOST_ON_A_SIDE - openings->counts[edge] || (end && *end)) {
        diag_error(speller->diags, (count ? count : side)->mark,
                   "a side takes from 0 to %d doors or windows; write it as {south: 2}",
                   MOST_ON_A_SIDE);
    } else {
        openings->counts[edge] += (int)number;
    }
}

static Openings read_openings(Speller *speller, const Node *piece, const char *key)
{
    Openings openings = {node_get(piece, key)};
    NodeList items = items_of(speller->arena, openings.given);
    FOR_EACH (const Node *const, each, items) {
        const Node *item = *each;
        Length number;
        if (item->type == NODE_MAP) {
            openings.is_by_side = true;
            for (size_t i = 0; i < (size_t)item->count; i++) {
                count_side(speller, &openings, item->items[2 * i], item->items[2 * i + 1]);
            }
        } else if (item->type == NODE_SCALAR && !length_parse(item->text, &number)) {
            count_side(speller, &openings, item, NULL);
        } else {
            VEC_PUSH(speller->arena, openings.points, item);
        }
    }
    return openings;
}

// The first corner of the stretch that lies farthest toward that edge.
static const Point *stretch_toward(PointList corners, int edge)
{
    const Point *best = NULL;
    int farthest = 0;
    for (const Point *from = corners.items; from + 1 < corners.items + corners.count; from++) {
        int out = edge == NORTH || edge == SOUTH ? from[0].y + from[1].y : from[0].x + from[1].x;
        out = edge == NORTH || edge == EAST ? out : -out;
        if (!best || out > farthest) {
            best = from;
            farthest = out;
        }
    }
    return best;
}

// In the middle of the slot'th of so many equal parts.
static void add_opening(Arena *arena, Openings *openings, const Point *stretch, int slot, int slots)
{
    int64_t halves = 2 * slot + 1;
    Point from = stretch[0];
    Length at[] = {from.x + (Length)divide_rounded((stretch[1].x - from.x) * halves, 2 * slots),
                   from.y + (Length)divide_rounded((stretch[1].y - from.y) * halves, 2 * slots)};
    VEC_PUSH(arena, openings->points, lengths_node(arena, at, 2, openings->given));
}

// Doors keep to the middle of a side, with the windows to either hand.
static void space_out(Arena *arena, const Point *stretch, int edge, Openings *doors,
                      Openings *windows)
{
    int door_count = doors->counts[edge];
    int window_count = windows->counts[edge];
    int before = door_count > 0 ? (window_count + 1) / 2 : window_count;
    int slots = door_count > 0 ? door_count + 2 * before : window_count;

    for (int i = 0; i < door_count; i++) {
        add_opening(arena, doors, stretch, before + i, slots);
    }
    for (int i = 0; i < window_count; i++) {
        add_opening(arena, windows, stretch, i < before ? i : i + door_count, slots);
    }
}

static bool is_by_points(const Node *list)
{
    bool plain = !list || list->type == NODE_LIST;
    for (int i = 0; list && plain && i < list->count; i++) {
        plain = list->items[i]->type == NODE_LIST;
    }
    return plain;
}

static const Node *pierce(Speller *speller, const Node *piece)
{
    static const char *const keys[] = {"doors", "windows", "upper_windows"};
    Arena *arena = speller->arena;
    if (is_by_points(node_get(piece, keys[0])) && is_by_points(node_get(piece, keys[1])) &&
        is_by_points(node_get(piece, keys[2]))) {
        return piece;
    }

    Openings kinds[COUNT_OF(keys)];
    for (int i = 0; i < COUNT_OF(keys); i++) {
        kinds[i] = read_openings(speller, piece, keys[i]);
    }
    PointList corners = corners_of(arena, piece);
    for (int edge = 0; edge < EDGES && corners.count > 1; edge++) {
        space_out(arena, stretch_toward(corners, edge), edge, &kinds[0], &kinds[1]);
        space_out(arena, stretch_toward(corners, edge), edge, &(Openings){0}, &kinds[2]);
    }
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (kinds[i].is_by_side) {
            piece =
                node_with(arena, piece, keys[i], list_node(arena, kinds[i].points, kinds[i].given));
        }
    }
    return piece;
}

static void spell_out_piece(Speller *speller, int number, int depth)
{
    const Node *piece = speller->pieces[number];
    if (speller->progress[number] != PIECE_WAITING || piece->type != NODE_MAP) {
        return;
    }
    speller->progress[number] = PIECE_BEGUN;

    const Node *given = node_get(piece, "kind");
    int kind = word_among(speller->arena, terrain_kind_words, given);
    if (kind < 0 && given) {
        refuse_word(speller, "'kind'", terrain_kind_words, given);
    }

    // With no `kind` at all, the reader may find that it is misspelt.
    const char *noun = kind >= 0 ? terrain_kind_words[kind] : "terrain piece";
    const Node *sited =
        kind < 0 && given && !node_get(piece, "size") ? NULL : site(speller, piece, noun, depth);
    bool is_sound = sited && (kind >= 0 || !given);
    speller->pieces[number] =
        is_sound ? pierce(speller, sited) : stand_in(speller->arena, sited ? sited : piece);
    speller->progress[number] =
        sited || corners_of(speller->arena, piece).count > 0 ? PIECE_DONE : PIECE_FAULTY;
}

const Node *spell_out_board(Speller *speller, const Node *board)
{
    Arena *arena = speller->arena;
    const Node *terrain = node_get(board, "terrain");
    if (!terrain || terrain->type != NODE_LIST || terrain->count > LIMIT_TERRAIN) {
        return board;
    }

    int count = terrain->count;
    speller->piece_count = count;
    speller->pieces = NEW_ARRAY(arena, const Node *, count);
    speller->progress = NEW_ARRAY(arena, PieceProgress, count);
    for (int i = 0; i < count; i++) {
        const char *name = node_get_text(terrain->items[i], "name");
        speller->pieces[i] = terrain->items[i];
        if (name) {
            index_add(arena, &speller->piece_names, text_fold(arena, name), i);
        }
    }
    for (int i = 0; i < count; i++) {
        spell_out_piece(speller, i, 0);
    }
    return node_with(arena, board, "terrain",
                     list_node(arena, (NodeList){speller->pieces, count}, terrain));
}
