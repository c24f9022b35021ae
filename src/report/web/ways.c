// For the page's order editor: the walls that a plan is drawn round, and that nobody sets up in.
#include "board/roaming.h"
#include "editor.h"
#include "report/map.h"

enum {
    MOST_PIECES = 100
};

// In a great town, only what lies within a stride of the first few figures.
static TerrainList pieces_wanted(const Draft *draft, const FigureList *figures)
{
    const View *view = draft->view;
    const Setting *setting = view->setting;
    const Board *board = &setting->board;
    if (board->terrain.count <= MOST_PIECES || view->deploying) {
        Rect whole = {0, 0, board->size.x, board->size.y};
        return board_terrain_in(draft->arena, board, view->deploying ? map_window(view) : whole);
    }

    TerrainList pieces = {0};
    bool *is_listed = arena_alloc(draft->arena, (size_t)board->terrain.count, sizeof(bool));
    FOR_EACH (const Figure *const, figure, *figures) {
        Length stride = setting->system->budget.stride(setting, *figure);
        TerrainList near =
            board_terrain_in(draft->arena, board, rect_around((*figure)->spot.at, stride));
        FOR_EACH (const Terrain *const, piece, near) {
            if (pieces.count < MOST_PIECES && !is_listed[*piece - board->terrain.items]) {
                is_listed[*piece - board->terrain.items] = true;
                VEC_PUSH(draft->arena, pieces, *piece);
            }
        }
    }
    return pieces;
}

const Value *ways_value(const Draft *draft, const FigureList *figures)
{
    Arena *arena = draft->arena;
    Value *value = value_map(arena);
    Value *lofts = value_set_list(value, "lofts");
    TerrainList pieces = pieces_wanted(draft, figures);
    Ways ways = {0};

    FOR_EACH (const Terrain *const, piece, pieces) {
        ways_add(arena, &ways, &draft->view->ground, *piece);
        if ((*piece)->floors > 1) {
            value_push(lofts, points_value(arena, &(*piece)->outline));
        }
    }
    value_set(value, "corners", points_value(arena, &ways.corners));

    Value *solids = value_set_list(value, "solids");
    FOR_EACH (const Terrain *const, solid, ways.solids) {
        value_push(solids, points_value(arena, &(*solid)->outline));
    }
    Value *stretches = value_set_list(value, "stretches");
    FOR_EACH (const Hindrance, stretch, ways.stretches) {
        Value *row = value_list(arena);
        value_push(row, value_point(arena, stretch->line.a));
        value_push(row, value_point(arena, stretch->line.b));
        value_push(row, value_number(arena, stretch->effects));
        value_push(stretches, row);
    }
    return value;
}
