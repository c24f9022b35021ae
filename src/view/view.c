#include "board/lines.h"
#include "view_schema.h"

static void release_memo(void *memo)
{
    arena_free(((ViewMemo *)memo)->arena);
}

void view_index(Arena *arena, View *view)
{
    view->memo = NEW(arena, ViewMemo);
    arena_defer(arena, release_memo, view->memo);

    sides_settle(view->sides.items, view->sides.count);

    Point size = view->setting->board.size;
    view->lookups = NEW(arena, struct ViewLookups);
    view->lookups->arena = arena_new_within(arena);
    view->lookups->things = grid_new(arena, size, view->things.count);
    view->figure_index = (Index){0};
    view->thing_index = (Index){0};
    index_reserve(arena, &view->figure_index, view->figures.count);

    for (int i = 0; i < view->figures.count; i++) {
        index_add(arena, &view->figure_index, view->figures.items[i].id, i);
    }

    for (int i = 0; i < view->things.count; i++) {
        const Thing *thing = &view->things.items[i];
        index_add(arena, &view->thing_index, thing->id, i);
        if (!thing->gone) {
            grid_put(view->lookups->things, i, thing->spot.at);
        }
    }
}

const Grid *view_figure_grid(const View *view)
{
    struct ViewLookups *lookups = view->lookups;
    if (lookups->figures) {
        return lookups->figures;
    }

    lookups->figures = grid_new(lookups->arena, view->setting->board.size, view->figures.count);
    for (int i = 0; i < view->figures.count; i++) {
        if (view->figures.items[i].status != FIGURE_FLED) {
            grid_put(lookups->figures, i, view->figures.items[i].spot.at);
        }
    }
    return lookups->figures;
}

const Figure *view_figure(const View *view, const char *id)
{
    int found = index_find(&view->figure_index, id);
    return found >= 0 ? &view->figures.items[found] : NULL;
}

const Thing *view_thing(const View *view, const char *id)
{
    int found = index_find(&view->thing_index, id);
    return found >= 0 ? &view->things.items[found] : NULL;
}

const Side *view_side(const View *view, const char *id)
{
    FOR_EACH (const Side, side, view->sides) {
        if (str_equal(side->id, id)) {
            return side;
        }
    }
    return NULL;
}

const SeenPlayer *view_player(const View *view, const char *id)
{
    FOR_EACH (const SeenPlayer, player, view->players) {
        if (str_equal(player->id, id)) {
            return player;
        }
    }
    return NULL;
}

bool view_commands(const View *view, const Figure *figure)
{
    if (view->kind == VIEWER_MODERATOR) {
        return !figure->player;
    }
    return view->kind == VIEWER_PLAYER && str_equal(figure->player, view->viewer);
}

bool view_knows_side(const View *view, const char *side)
{
    return view->kind == VIEWER_MODERATOR || view->result ||
           (view->side && str_equal(view->side, side));
}

bool view_are_enemies(const View *view, const Figure *a, const Figure *b)
{
    return sides_are_enemies(view->sides.items, a->side_index, b->side_index);
}
