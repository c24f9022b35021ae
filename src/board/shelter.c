// The search for the nearest cover.
#include <stdlib.h>

#include "board/lines.h"
#include "memo.h"
#include "search.h"

enum {
    FIRST_RADIUS = 4, // in reaches
    MOST_TRIALS = 256,
    MOST_WALKS = 12,
    MOST_CANDIDATES = 4096,
    CANDIDATE_WORK = 8,
};

typedef struct {
    Point at;
    Length distance;
    int hand; // which side of the line of threat it lies on
    int number;
} Candidate;

typedef struct {
    Arena *arena;
    const Board *board;
    const CoverSearch *search;
    int64_t work_limit;
    const Terrain *home;
    Length inner; // this round takes candidates beyond `inner` and up to `outer`
    Length outer;
    VEC(Candidate) candidates;
    int trials;
    int walks;
    Length shortest;
    Spot found;
    bool is_pressed; // he cannot get round any corner, so one that he is just level with will do
} Hunt;

static bool is_sheltered(const Board *board, const CoverSearch *search, Spot spot)
{
    Ground ground = {board, NULL};
    Cover cover =
        search->threat ? ground_cover(&ground, *search->threat, spot) : board_cover_at(board, spot);

    return cover.kind != COVER_NONE && (cover.can_duck || !search->to_duck);
}

static void propose(Hunt *hunt, Point at)
{
    const CoverSearch *search = hunt->search;
    Length length = distance(search->from.at, at);

    board_work += CANDIDATE_WORK;
    if (length > hunt->inner && length <= hunt->outer && hunt->candidates.count < MOST_CANDIDATES) {
        int hand =
            search->threat ? sign_of(side_of_line(search->from.at, search->threat->at, at)) : 0;
        Candidate candidate = {at, length, hand, hunt->candidates.count};
        VEC_PUSH(hunt->arena, hunt->candidates, candidate);
    }
}

static void propose_low_cover(Hunt *hunt, const Terrain *terrain)
{
    const CoverSearch *search = hunt->search;
    Length gap = hunt->board->reach / 2;

    for (int i = 0; i < edge_count(terrain); i++) {
        Point a = terrain->outline.items[i];
        Point b = edge_end(terrain, i);
        Length inset = min_int(gap / 2, distance(a, b) / 2);
        Point foot =
            segment_nearest(point_toward(a, b, inset), point_toward(b, a, inset), search->from.at);
        Point beside[] = {point_beside(foot, a, b, 0, gap), point_beside(foot, a, b, 0, -gap),
                          search->threat ? point_toward(foot, search->threat->at, -gap) : foot};

        for (int j = 0; j < (search->threat ? 3 : 2); j++) {
            if (is_fence(terrain) || !terrain_contains(terrain, beside[j])) {
                propose(hunt, beside[j]);
            }
        }
    }
}

static void propose_vantage(Hunt *hunt, const Vantage *vantage)
{
    Length gap = hunt->board->reach / 3;
    const Panel *panel = vantage->panel;

    for (int side = 0; side < 2; side++) {
        Length left = side == 0 ? -gap : gap;
        if (!panel && hunt->is_pressed) {
            Point threat = hunt->search->threat->at;
            propose(hunt, point_beside(vantage->at, threat, vantage->at, gap / 4, 2 * left));
            continue;
        }
        if (!panel) {
            propose(hunt, point_beside(vantage->at, vantage->at, vantage->faces[side], gap, left));
            continue;
        }
        // The street side of a window is no shelter unless the threat is indoors.
        Point at = point_beside(vantage->at, panel->a, panel->b, 0, left);
        if (hunt->search->threat || vantage->terrain->kind != TERRAIN_BUILDING ||
            terrain_contains(vantage->terrain, at)) {
            propose(hunt, at);
        }
    }
}

static int compare_candidates(const void *left, const void *right)
{
    const Candidate *a = left;
    const Candidate *b = right;

    if (a->distance != b->distance) {
        return a->distance - b->distance;
    }
    return a->hand != b->hand ? a->hand - b->hand : a->number - b->number;
}

static void gather(Hunt *hunt)
{
    const Board *board = hunt->board;
    Rect area = rect_around(hunt->search->from.at, hunt->outer + board->reach);

    hunt->candidates.count = 0;
    TerrainList pieces = board_terrain_in(hunt->arena, board, area);
    for (int i = 0; i < pieces.count && board_work < hunt->work_limit; i++) {
        const Terrain *terrain = pieces.items[i];
        const PieceLayout *piece = piece_layout(board, terrain);
        if (!is_wall(terrain) && !is_going(terrain)) {
            propose_low_cover(hunt, terrain);
        }
        for (int j = 0; j < piece->vantage_count; j++) {
            propose_vantage(hunt, &board->index->vantages.items[piece->first_vantage + j]);
        }
    }
    if (hunt->candidates.count > 1) {
        qsort(hunt->candidates.items, (size_t)hunt->candidates.count, sizeof(Candidate),
              compare_candidates);
    }
}

static void try_candidate(Hunt *hunt, Point at)
{
    const CoverSearch *search = hunt->search;
    Spot spot = {at, search->from.floor};

    hunt->trials++;
    if ((hunt->home && !terrain_contains(hunt->home, at)) ||
        !is_sheltered(hunt->board, search, spot) || !has_room(hunt->board, spot)) {
        return;
    }

    hunt->walks++;
    Traveller traveller = {hunt->board, .work_limit = hunt->work_limit, .impatient = true};
    Route route = route_for(hunt->arena, traveller, &(RouteQuery){search->from, spot});
    if (route.arrives && route.length < hunt->shortest) {
        hunt->shortest = route.length;
        hunt->found = spot;
    }
}

static bool has_budget(const Hunt *hunt)
{
    return hunt->trials < MOST_TRIALS && hunt->walks < MOST_WALKS && board_work < hunt->work_limit;
}

static void widen_search(Hunt *hunt)
{
    while (hunt->outer < hunt->shortest - 1 && has_budget(hunt)) {
        hunt->inner = hunt->outer;
        hunt->outer = min_int(max_int(2 * hunt->outer, FIRST_RADIUS * hunt->board->reach),
                              hunt->shortest - 1);
        gather(hunt);
        FOR_EACH (const Candidate, candidate, hunt->candidates) {
            if (candidate->distance < hunt->shortest && has_budget(hunt)) {
                try_candidate(hunt, candidate->at);
            }
        }
    }
}

typedef struct {
    Spot spot;
    bool exists;
} Shelter;

static Shelter nearest_shelter(const Board *board, const CoverSearch *search, int64_t limit)
{
    Length longest = min_int(search->within, 2 * (board->size.x + board->size.y));
    Hunt hunt = {arena_new(), board, search, limit, .shortest = longest + 1};
    if (search->stay_indoors || search->from.floor > 0) {
        hunt.home = board_building_at(board, search->from.at);
    }

    widen_search(&hunt);
    if (hunt.shortest > longest && search->to_duck && search->threat) {
        hunt.is_pressed = true;
        hunt.outer = 0;
        widen_search(&hunt);
    }
    arena_free(hunt.arena);
    return (Shelter){hunt.found, hunt.shortest <= longest};
}

static Shelter remembered_shelter(const Board *board, const CoverSearch *search, int64_t limit)
{
    Shelter shelter;
    unsigned flags = 4U * !search->threat + 2U * search->to_duck + search->stay_indoors;
    Question question = {search->from, search->threat ? *search->threat : search->from,
                         (uint64_t)search->within << 3 | flags};
    Note *note = memo_note(board->memo, MEMO_SHELTER, &question, sizeof shelter);
    if (!note_recall(note, &question, limit, &shelter, sizeof shelter)) {
        int64_t began = board_work;
        shelter = nearest_shelter(board, search, limit);
        note_keep(note, &question, began, limit, &shelter, sizeof shelter);
    }
    return shelter;
}

bool board_find_cover(const Board *board, const CoverSearch *search, Spot *found)
{
    if (is_sheltered(board, search, search->from)) {
        *found = search->from;
        return true;
    }

    int64_t began = board_work;
    int64_t limit = work_limit(board, SEARCH_WORK);
    Shelter shelter = (board->memo ? remembered_shelter : nearest_shelter)(board, search, limit);
    work_pay(board, began);

    if (shelter.exists) {
        *found = shelter.spot;
    }
    return shelter.exists;
}
