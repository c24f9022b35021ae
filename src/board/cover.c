// What shields a figure where he stands.
#include "board/lines.h"
#include "layout.h"
#include "memo.h"

static bool is_low_cover(const Terrain *terrain)
{
    return !is_wall(terrain) && !is_flat(terrain);
}

static int worth(Cover cover)
{
    if (cover.kind != COVER_LOW) {
        return (int[]){[COVER_CORNER] = 4, [COVER_DOOR] = 5, [COVER_WINDOW] = 6}[cover.kind];
    }
    if (!cover.can_duck) {
        return 1;
    }
    return cover.terrain->kind == TERRAIN_BARREL || cover.terrain->kind == TERRAIN_BUSH ? 2 : 3;
}

static Cover better(Cover a, Cover b)
{
    if (worth(a) != worth(b)) {
        return worth(a) > worth(b) ? a : b;
    }
    return a.kind == COVER_NONE || a.terrain <= b.terrain ? a : b;
}

static bool meets_outline(const Terrain *terrain, Point from, Point to)
{
    for (int i = 0; i < edge_count(terrain); i++) {
        if (segments_meet(from, to, terrain->outline.items[i], edge_end(terrain, i), NULL)) {
            return true;
        }
    }
    return false;
}

static bool low_cover_shields(const Board *board, const Terrain *terrain, const Spot *firer,
                              Spot target)
{
    bool one_lump = terrain->closed && (!is_fence(terrain) || piece_layout(board, terrain)->solid);

    if (one_lump && terrain_contains(terrain, target.at)) {
        return !firer || meets_outline(terrain, firer->at, target.at);
    }
    // Of a long fence or a corral, only the stretch that he stands at counts.
    for (int i = 0; i < edge_count(terrain); i++) {
        Point a = terrain->outline.items[i];
        Point b = edge_end(terrain, i);
        Point nearest = segment_nearest(a, b, target.at);
        if (within(nearest, target.at, board->reach) &&
            (!firer || (one_lump ? meets_outline(terrain, firer->at, target.at)
                                 : segments_meet(firer->at, target.at, a, b, NULL))) &&
            nothing_between(board, target, point_toward(nearest, target.at, CLEARANCE), -1)) {
            return true;
        }
    }
    return false;
}

static Cover best_low_cover(const Board *board, const Spot *firer, Spot target)
{
    Cover best = {0};
    if (target.floor > 0 || (firer && firer->floor > 0)) {
        return best;
    }

    CellWalk walk = cells_around(&board->index->piece_cells, target.at, board->reach);
    for (int i; (i = cells_next(&walk)) >= 0;) {
        const Terrain *terrain = &board->terrain.items[i];
        if (is_low_cover(terrain) &&
            within(rect_nearest(terrain->bounds, target.at), target.at, board->reach) &&
            low_cover_shields(board, terrain, firer, target)) {
            bool flimsy = terrain->kind == TERRAIN_FENCE || terrain->kind == TERRAIN_POST;
            best = better(best, (Cover){COVER_LOW, terrain, !flimsy});
        }
    }
    return best;
}

static bool vantage_shields(const Vantage *vantage, Point firer, Point target)
{
    const Panel *panel = vantage->panel;
    if (panel) {
        int firer_side = sign_of(side_of_line(panel->a, panel->b, firer));
        return firer_side != 0 && firer_side != sign_of(side_of_line(panel->a, panel->b, target));
    }

    // A corner serves if it comes before the target and the firer cannot see down both its faces.
    int first = sign_of(side_of_line(firer, vantage->at, vantage->faces[0]));
    int second = sign_of(side_of_line(firer, vantage->at, vantage->faces[1]));
    if (first * second < 0 || dot_product(firer, vantage->at, target) <= 0) {
        return false;
    }
    return dot_product(target, vantage->at, firer) > 0 ||
           segments_meet(firer, target, vantage->at, vantage->faces[0], NULL) ||
           segments_meet(firer, target, vantage->at, vantage->faces[1], NULL);
}

static Cover best_cover(const Board *board, const Spot *firer, Spot target)
{
    Cover best = best_low_cover(board, firer, target);
    Vantages vantages = vantages_at(board, target);

    for (int i = 0; i < vantages.count; i++) {
        const Vantage *vantage = vantages.items[i];
        if (firer && !vantage_shields(vantage, firer->at, target.at)) {
            continue;
        }
        CoverKind kind = COVER_CORNER;
        if (vantage->panel) {
            kind = vantage->panel->kind == PANEL_DOOR ? COVER_DOOR : COVER_WINDOW;
        }
        best = better(best, (Cover){kind, vantage->terrain, true});
    }
    return best;
}

Cover ground_cover(const Ground *ground, Spot firer, Spot target)
{
    if (!ground->board->memo) {
        return best_cover(ground->board, &firer, target);
    }

    Cover cover;
    Question question = {firer, target};
    Note *note = memo_note(ground->board->memo, MEMO_COVER, &question, sizeof cover);
    if (!note_recall(note, &question, INT64_MAX, &cover, sizeof cover)) {
        int64_t began = board_work;
        cover = best_cover(ground->board, &firer, target);
        note_keep(note, &question, began, INT64_MAX, &cover, sizeof cover);
    }
    return cover;
}

Cover board_cover_at(const Board *board, Spot spot)
{
    return best_cover(board, NULL, spot);
}

const char *cover_word(Cover cover)
{
    static const char *const words[] = {
        [COVER_WINDOW] = "window",
        [COVER_DOOR] = "door",
        [COVER_CORNER] = "corner",
    };
    return cover.kind == COVER_LOW ? terrain_kind_words[cover.terrain->kind] : words[cover.kind];
}

TerrainList board_woods_between(Arena *arena, const Board *board, Point from, Point to)
{
    IntList numbers =
        pieces_along(arena, board, from, to, 1U << TERRAIN_WOODS | 1U << TERRAIN_BUSH);
    TerrainList woods = {0};

    FOR_EACH (const int, number, numbers) {
        const Terrain *terrain = &board->terrain.items[*number];
        if (terrain_contains(terrain, to) || meets_outline(terrain, from, to)) {
            VEC_PUSH(arena, woods, terrain);
        }
    }
    return woods;
}
