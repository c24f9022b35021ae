// The pictures on the page of `sixgun sim`.
#include <math.h>

#include "lab.h"
#include "report/map.h"

enum {
    MOST_BARS = 30,
    WHOLE = 100 * 100,
    BLUR_REACH = 4, // cells
    HEAT_LEVELS = 8,
};

// Long tails would squeeze the rest of the plot, so the last bar takes the longest 1%.
static int last_turn_plotted(const Totals *totals)
{
    int64_t beyond = 0;
    int turns = totals->longest.turns;

    for (; turns > 1; turns--) {
        for (int i = 0; i < totals_unfinished(totals); i++) {
            const Counts *lengths = &totals->outcomes.items[i].lengths;
            beyond += turns < lengths->count ? lengths->items[turns] : 0;
        }
        if (beyond * 100 > totals->games) {
            break;
        }
    }
    return min_int(turns + 1, totals->longest.turns);
}

static int64_t games_between(const Outcome *outcome, int first, int last)
{
    int64_t games = 0;

    for (int turns = first; turns <= last && turns < outcome->lengths.count; turns++) {
        games += outcome->lengths.items[turns];
    }
    return games;
}

// Returns the bar's share of all games, in hundredths of one per cent.
static int add_bar(Value *bars, const Totals *totals, int first, int last, const char *label)
{
    Value *bar = value_push_map(bars);
    Value *parts = value_set_list(bar, "parts");
    int64_t all = 0;

    for (int i = 0; i < totals_unfinished(totals); i++) {
        int64_t games = games_between(&totals->outcomes.items[i], first, last);
        if (games > 0) {
            Value *part = value_push_map(parts);
            value_set_text(part, "side",
                           i < totals_drawn(totals) ? totals->start->sides.items[i].id : NULL);
            value_set_number(part, "games", games);
        }
        all += games;
    }

    int share = (int)divide_rounded(all * WHOLE, totals->games);
    value_set_text(bar, "label", label);
    value_set_number(bar, "first", first);
    value_set_hundredths(bar, "share", share);
    return share;
}

Value *length_plot(Arena *arena, const Totals *totals)
{
    static const int steps[] = {1, 2, 5, 10, 20, 25};
    int plotted = last_turn_plotted(totals);
    int span = (plotted + MOST_BARS - 1) / MOST_BARS;
    Value *plot = value_map(arena);
    Value *bars = value_set_list(plot, "bars");
    int tallest = 1;

    for (int first = 1; first <= plotted; first += span) {
        int last = first + span > plotted ? totals->longest.turns : first + span - 1;
        const char *label = last == first ? str_format(arena, "turn %d", first)
                                          : str_format(arena, "turns %d to %d", first, last);
        tallest = max_int(tallest, add_bar(bars, totals, first, last, label));
    }

    int step = 0;
    while (step < COUNT_OF(steps) - 1 && steps[step] * 100 * 4 < tallest) {
        step++;
    }
    int lines = (tallest + steps[step] * 100 - 1) / (steps[step] * 100);
    Value *ticks = value_set_list(plot, "ticks");
    for (int line = lines; line > 0; line--) {
        value_push(ticks, value_number(arena, (long long)line * steps[step]));
    }
    value_set_number(plot, "top", (long long)lines * steps[step]);
    value_set_bool(plot, "crowded", bars->members.count > MOST_BARS / 2);
    value_set_bool(plot, "has_tail", plotted < totals->longest.turns);
    return plot;
}

static void spread(double *heat, const Totals *totals, int column, int row, double falls)
{
    const double spread_squared = 2.4;

    for (int y = max_int(row - BLUR_REACH, 0); y <= row + BLUR_REACH && y < totals->rows; y++) {
        for (int x = max_int(column - BLUR_REACH, 0);
             x <= column + BLUR_REACH && x < totals->columns; x++) {
            int squared = (x - column) * (x - column) + (y - row) * (y - row);
            heat[y * totals->columns + x] += falls * exp(-squared / (2 * spread_squared));
        }
    }
}

// From 0 to HEAT_LEVELS for each cell. Each level has twice the falls of the one below.
static int *heat_levels(Arena *arena, const Totals *totals, int side_index)
{
    int cells = totals->rows * totals->columns;
    double *heat = NEW_ARRAY(arena, double, cells);
    int *levels = NEW_ARRAY(arena, int, cells);
    double hottest = 0;

    for (int side = 0; side < totals->start->sides.count; side++) {
        const int64_t *falls = totals_falls(totals, side);
        for (int i = 0; i < cells && (side_index < 0 || side == side_index); i++) {
            if (falls[i] > 0) {
                spread(heat, totals, i % totals->columns, i / totals->columns, (double)falls[i]);
            }
        }
    }
    for (int i = 0; i < cells; i++) {
        hottest = fmax(hottest, heat[i]);
    }
    for (int i = 0; i < cells; i++) {
        levels[i] = heat[i] > 0 ? max_int(HEAT_LEVELS - (int)log2(hottest / heat[i]), 0) : 0;
    }
    return levels;
}

// One stroke for each run of cells along a row.
static void add_level(Buffer *out, const Totals *totals, const int *levels, int level)
{
    buffer_format(out, "<path class=\"heat-%d\" d=\"", level);
    for (int row = 0; row < totals->rows; row++) {
        const int *cells = &levels[(ptrdiff_t)row * totals->columns];
        int run = 0;
        for (int column = 0; column <= totals->columns; column++) {
            if (column < totals->columns && cells[column] >= level) {
                run++;
            } else if (run > 0) {
                buffer_format(out, "M%d %dh%dv1h-%dz", column - run, row, run, run);
                run = 0;
            }
        }
    }
    buffer_add(out, "\"/>\n");
}

const char *heat_layer(Arena *arena, const Totals *totals, int side_index)
{
    Point size = totals->start->setting.board.size;
    Rect frame = map_frame((Rect){0, 0, size.x, size.y});
    const int *levels = heat_levels(arena, totals, side_index);
    double scale = (double)frame.width * totals->cell / size.x;
    Buffer out = {.arena = arena};

    buffer_format(&out,
                  "<svg class=\"heat layer-%d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">"
                  "<g filter=\"url(#soften)\" transform=\"translate(0 %d) scale(%.3f -%.3f)\">\n",
                  side_index + 1, frame.x, frame.y, frame.width, frame.depth, frame.depth, scale,
                  scale);
    for (int level = 1; level <= HEAT_LEVELS; level++) {
        add_level(&out, totals, levels, level);
    }
    buffer_add(&out, "</g></svg>\n");
    return buffer_text(&out);
}
