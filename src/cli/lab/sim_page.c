// The page of `sixgun sim`: one file, with no script.
#include <string.h>

#include "lab.h"
#include "report/map.h"
#include "report/report.h"

// The heat goes over the terrain, and under whatever stands on it.
#define FIRST_LAYER_ABOVE "<g class=\"layer things\""

static bool has_falls(const Totals *totals, int side_index)
{
    const int64_t *falls = totals_falls(totals, side_index);

    for (int i = 0; i < totals->rows * totals->columns; i++) {
        if (falls[i] > 0) {
            return true;
        }
    }
    return false;
}

static void add_sides(Arena *arena, Value *data, const Totals *totals, const View *view)
{
    Value *sides = value_set_list(data, "sides");

    for (int i = 0; i < view->sides.count; i++) {
        const Side *side = &view->sides.items[i];
        Value *map = value_push_map(sides);
        value_set_text(map, "id", side->id);
        value_set_text(map, "name", side->name);
        value_set_text(map, "colour", map_side_colour(arena, view, side->id));
        value_set_text(map, "sign", map_sign_svg(arena, view, side->id));
        value_set_bool(map, "won", totals->outcomes.items[i].share.games > 0);
        value_set_number(map, "layer", has_falls(totals, i) ? i + 1 : 0);
    }
}

static const char *heat_map(Arena *arena, const Totals *totals, const View *view)
{
    Point size = view->setting->board.size;
    const char *map = map_svg_of(arena, view, (Rect){0, 0, size.x, size.y});
    const char *above = strstr(map, FIRST_LAYER_ABOVE);
    Buffer out = {.arena = arena};

    above = above ? above : strrchr(map, '<');
    buffer_add_bytes(&out, map, (size_t)(above - map));
    for (int side = -1; side < view->sides.count; side++) {
        if (side < 0 || has_falls(totals, side)) {
            buffer_add(&out, heat_layer(arena, totals, side));
        }
    }
    buffer_add(&out, above);
    return buffer_text(&out);
}

Status sim_write_page(Call *call, const char *path, const Totals *totals, Value *worded)
{
    Arena *arena = call->arena;
    Referee *referee = referee_open(game_copy(arena, totals->start), call->diags);
    Templates *templates = templates_load(arena, NULL, totals->start->setting.system, call->diags);
    if (!referee || !templates) {
        return STATUS_BAD_INPUT;
    }

    const View *view = referee_view(referee, arena, "moderator", NULL);
    add_sides(arena, worded, totals, view);
    value_set_text(worded, "map", heat_map(arena, totals, view));
    value_set(worded, "plot", totals->longest.turns > 0 ? length_plot(arena, totals) : NULL);

    const char *page = templates_render(templates, arena, "lab/sim.html", worded, call->diags);
    return page ? file_replace(path, bytes_of(page), FILE_SECRET, call->diags) : STATUS_BAD_INPUT;
}
