// The shortest walks to the corners and doors round a figure, by Dijkstra's method.
#include "board/roaming.h"

#include "search.h"

enum {
    MOST_CANDIDATES = 48
};

typedef struct {
    Turning items[MOST_CANDIDATES];
    int count;
} Candidates;

// Until the search begins, `walked` is as the crow flies, and keeps the list in order.
static void consider(Candidates *candidates, Turning candidate)
{
    int place = min_int(candidates->count, MOST_CANDIDATES - 1);

    if (candidates->count == MOST_CANDIDATES &&
        candidates->items[place].walked <= candidate.walked) {
        return;
    }
    for (; place > 0 && candidates->items[place - 1].walked > candidate.walked; place--) {
        candidates->items[place] = candidates->items[place - 1];
    }
    candidates->items[place] = candidate;
    candidates->count = min_int(candidates->count + 1, MOST_CANDIDATES);
}

static bool runs_on(const Barrier *last, const Panel *panel)
{
    return point_equal(last->b, panel->a) && side_of_line(last->a, last->b, panel->b) == 0 &&
           dot_product(last->b, last->a, panel->b) < 0;
}

// A wall and the window in it become one barrier.
static void add_barrier(Arena *arena, Roaming *roaming, const Panel *panel)
{
    Barrier *last =
        roaming->barriers.count > 0 ? &roaming->barriers.items[roaming->barriers.count - 1] : NULL;

    if (last && runs_on(last, panel)) {
        last->b = panel->b;
    } else {
        VEC_PUSH(arena, roaming->barriers, (Barrier){panel->a, panel->b});
    }
}

static bool is_passable(const Traveller *traveller, const Panel *panel)
{
    return !panel_stands_on(panel, traveller->floor) ||
           (panel->kind == PANEL_DOOR && !is_barred(traveller, panel));
}

// Tries the way to each candidate through the latest turning, and returns the nearest, or -1.
static int relax(const Traveller *traveller, const Roaming *roaming, Candidates *candidates)
{
    const Turning *latest = &roaming->turnings.items[roaming->turnings.count - 1];
    int nearest = -1;

    for (int i = 0; i < candidates->count; i++) {
        Turning *candidate = &candidates->items[i];
        if (within(latest->at, candidate->at, candidate->walked - latest->walked - 1) &&
            leg_is_free(traveller, latest->at, candidate->at)) {
            candidate->walked = latest->walked + distance(latest->at, candidate->at);
            candidate->before = roaming->turnings.count - 1;
        }
        if (candidate->before >= 0 &&
            (nearest < 0 || candidate->walked < candidates->items[nearest].walked)) {
            nearest = i;
        }
    }
    return nearest;
}

Roaming board_roaming(Arena *arena, const Board *board, Spot from, bool mounted, Length length)
{
    Traveller traveller = {board, from.floor, mounted,
                           mounted ? board_building_at(board, from.at) : NULL};
    Point start = nearest_room(board, from, from.at);
    TerrainList pieces = board_terrain_in(arena, board, rect_around(start, length));
    Candidates candidates = {.count = 0};
    Roaming roaming = {0};

    for (int i = 0; i < pieces.count; i++) {
        const Terrain *terrain = pieces.items[i];
        const PieceLayout *piece = piece_layout(board, terrain);
        if (!is_wall(terrain) && !(mounted && is_fence(terrain))) {
            continue;
        }
        for (int j = 0; j < piece->panel_count; j++) {
            if (!is_passable(&traveller, piece_panel(board, terrain, j))) {
                add_barrier(arena, &roaming, piece_panel(board, terrain, j));
            }
        }
        FOR_EACH (const Waymark, waymark, piece->waymarks) {
            if (!waymark->neighbour && within(start, waymark->at, length)) {
                consider(&candidates, (Turning){waymark->at, distance(start, waymark->at), -1});
            }
        }
    }

    for (int i = 0; i < candidates.count; i++) {
        candidates.items[i].walked = length;
    }
    VEC_PUSH(arena, roaming.turnings, (Turning){start, 0, -1});
    for (int next; (next = relax(&traveller, &roaming, &candidates)) >= 0;) {
        VEC_PUSH(arena, roaming.turnings, candidates.items[next]);
        candidates.items[next] = candidates.items[--candidates.count];
    }
    return roaming;
}

static unsigned effects_of(const Ground *ground, const Panel *panel)
{
    const Board *board = ground->board;
    bool is_shut = panel->kind != PANEL_DOOR || !is_transparent(ground, panel);
    bool bars_walker = is_wall(panel->terrain) && !is_passable(&(Traveller){board}, panel);
    bool bars_above = is_wall(panel->terrain) && !is_passable(&(Traveller){board, 1}, panel);
    bool bars_rider = !is_passable(&(Traveller){board, 0, true}, panel);

    return (bars_walker ? BARS_WALKER : 0U) | (bars_rider ? BARS_RIDER : 0U) |
           (bars_above ? BARS_UPSTAIRS : 0U) |
           (panel_stands_on(panel, 0) && is_shut && !bars_walker ? IS_HURDLE : 0U);
}

void ways_add(Arena *arena, Ways *ways, const Ground *ground, const Terrain *terrain)
{
    const PieceLayout *piece = piece_layout(ground->board, terrain);
    if (!is_wall(terrain) && !is_fence(terrain)) {
        return;
    }

    for (int i = 0; i < piece->panel_count; i++) {
        const Panel *panel = piece_panel(ground->board, terrain, i);
        Hindrance stretch = {{panel->a, panel->b}, effects_of(ground, panel)};
        Hindrance *last = i > 0 ? &ways->stretches.items[ways->stretches.count - 1] : NULL;
        if (last && last->effects == stretch.effects && runs_on(&last->line, panel)) {
            last->line.b = panel->b;
        } else {
            VEC_PUSH(arena, ways->stretches, stretch);
        }
    }
    FOR_EACH (const Waymark, waymark, piece->waymarks) {
        if (!waymark->neighbour) {
            VEC_PUSH(arena, ways->corners, waymark->at);
        }
    }
    if (piece->solid && is_wall(terrain)) {
        VEC_PUSH(arena, ways->solids, terrain);
    }
}
