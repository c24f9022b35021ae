// Named areas, and finding them by name or by point.

#include <glib.h>

#include "base/limits.h"
#include "base/text.h"
#include "system/loading.h"

enum {
    MOST_CELLS_A_SIDE = 32,
    // A named fence or wall has no inside, so being at it is being this near.
    LINE_MARGIN = UNIT,
};

// The board cut into equal cells, each listing the places that touch it.
struct PlaceCells {
    int per_side;
    IntList *cells;
};

static int cell_along(const Setting *setting, Length position, Length board_side)
{
    int per_side = setting->place_cells->per_side;
    return clamp_int((int)((int64_t)position * per_side / board_side), 0, per_side - 1);
}

static void fill_cells(Arena *arena, Setting *setting)
{
    struct PlaceCells *grid = NEW(arena, struct PlaceCells);
    grid->per_side = clamp_int((int)square_root(setting->places.count * 2), 1, MOST_CELLS_A_SIDE);
    grid->cells = NEW_ARRAY(arena, IntList, grid->per_side * grid->per_side);
    setting->place_cells = grid;

    Point size = setting->board.size;
    for (int i = 0; i < setting->places.count; i++) {
        Rect rect = setting->places.items[i].rect;
        int west = cell_along(setting, rect.x - LINE_MARGIN, size.x);
        int east = cell_along(setting, rect.x + rect.width + LINE_MARGIN, size.x);
        int south = cell_along(setting, rect.y - LINE_MARGIN, size.y);
        int north = cell_along(setting, rect.y + rect.depth + LINE_MARGIN, size.y);

        for (int row = south; row <= north; row++) {
            for (int column = west; column <= east; column++) {
                VEC_PUSH(arena, grid->cells[row * grid->per_side + column], i);
            }
        }
    }
}

// "Sam's Livery" gives "sams-livery".
static const char *id_from_name(Arena *arena, const char *name)
{
    Buffer id = {.arena = arena};
    bool gap = false;
    for (const char *at = text_fold(arena, name); *at != '\0' && id.size < LIMIT_ID_LENGTH - 1;
         at++) {
        if (g_ascii_isalnum(*at)) {
            buffer_add(&id, gap ? "-" : "");
            buffer_add_char(&id, *at);
            gap = false;
        } else if (*at != '\'') {
            gap = id.size > 0;
        }
    }
    return id.size > 0 ? buffer_text(&id) : "place";
}

static void add_own_place(Arena *arena, Setting *setting, Place place, Diagnostics *diags)
{
    Rect rect = place.rect;
    Point far = {rect.x + rect.width, rect.y + rect.depth};
    const Board *board = &setting->board;
    if (!board_contains(board, (Point){rect.x, rect.y}) || !board_contains(board, far)) {
        diag_error(diags, origin_mark(&place.origin, "rect"),
                   "this place runs off the board; 'rect' is [x, y, width, depth], so make it "
                   "smaller or move it");
    }
    if (!place.id) {
        return;
    }
    if (!index_add(arena, &setting->place_index, place.id, setting->places.count)) {
        diag_error(diags, origin_mark(&place.origin, "id"),
                   "duplicate id '%s', which another place has; give each its own", place.id);
        return;
    }

    if (!place.name) {
        place.name = name_from_id(arena, place.id);
    }
    VEC_PUSH(arena, setting->places, place);
}

static void add_terrain_place(Arena *arena, Setting *setting, const Terrain *terrain)
{
    const char *id = id_from_name(arena, terrain->name);
    id = unused_id(arena, id, &setting->place_index, &(Index){0});
    index_add(arena, &setting->place_index, id, setting->places.count);

    Place place = {.id = id, .name = terrain->name, .rect = terrain->bounds, .terrain = terrain};
    VEC_PUSH(arena, setting->places, place);
}

void places_prepare(Arena *arena, Setting *setting, Diagnostics *diags)
{
    FOR_EACH (const Place, place, setting->own_places) {
        add_own_place(arena, setting, *place, diags);
    }
    FOR_EACH (const Terrain, terrain, setting->board.terrain) {
        if (terrain->name) {
            add_terrain_place(arena, setting, terrain);
        }
    }

    // Names come last, so that none hides an id. Where two share a name, it means the first.
    for (int i = 0; i < setting->places.count; i++) {
        const char *name = setting->places.items[i].name;
        index_add(arena, &setting->place_index, text_fold(arena, name), i);
    }
    for (int i = 0; i < setting->places.count; i++) {
        const char *name = setting->places.items[i].name;
        index_add(arena, &setting->place_index, name,
                  index_find(&setting->place_index, text_fold(arena, name)));
    }
    fill_cells(arena, setting);
}

const Place *setting_place(const Setting *setting, const char *id_or_name)
{
    int found = index_find(&setting->place_index, id_or_name);
    if (found < 0 && id_or_name && setting->places.count > 0) {
        Arena *scratch = arena_new();
        found = index_find(&setting->place_index, text_fold(scratch, id_or_name));
        arena_free(scratch);
    }
    return found >= 0 ? &setting->places.items[found] : NULL;
}

static int64_t place_area(const Place *place)
{
    return (int64_t)place->rect.width * place->rect.depth;
}

const Place *setting_place_at(const Setting *setting, Point point)
{
    if (setting->places.count == 0) {
        return NULL;
    }

    int row = cell_along(setting, point.y, setting->board.size.y);
    int column = cell_along(setting, point.x, setting->board.size.x);
    const struct PlaceCells *grid = setting->place_cells;
    const Place *smallest = NULL;
    FOR_EACH (const int, number, grid->cells[row * grid->per_side + column]) {
        const Place *place = &setting->places.items[*number];
        if ((!smallest || place_area(place) < place_area(smallest)) &&
            place_contains(place, point)) {
            smallest = place;
        }
    }
    return smallest;
}

bool place_contains(const Place *place, Point point)
{
    Rect rect = place->rect;
    if (!place->terrain) {
        return rect_contains(rect, point);
    }
    if (!within(point, rect_nearest(rect, point), LINE_MARGIN)) {
        return false; // with no look at the piece, which lies elsewhere in memory
    }
    if (place->terrain->closed) {
        return terrain_contains(place->terrain, point);
    }
    return within(point, terrain_nearest(place->terrain, point), LINE_MARGIN);
}

Point place_nearest(const Place *place, Point point)
{
    if (place_contains(place, point)) {
        return point;
    }
    return place->terrain ? terrain_nearest(place->terrain, point)
                          : rect_nearest(place->rect, point);
}
