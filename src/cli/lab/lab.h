// The ways in which `sixgun sim` and `sixgun odds` give their findings.
#pragma once

#include "cli/command.h"
#include "sim/gallery.h"
#include "sim/totals.h"

// The summary with each number as people read it, under the same keys, for the table and the page.
// A share also has `rate`, `from` and `width` as plain percentages, to draw with.
Value *sim_wording(Arena *arena, const Value *summary);
void sim_write_table(Buffer *out, const Value *worded);
Status sim_write_page(Call *call, const char *path, const Totals *totals, Value *worded);
Status sim_write_game(Call *call, const Trial *trial, int number, const char *folder);

// The bars and axes of the plot of game lengths.
Value *length_plot(Arena *arena, const Totals *totals);
// SVG to lay over a map of the whole board. A `side_index` of -1 takes all sides together.
const char *heat_layer(Arena *arena, const Totals *totals, int side_index);

#define FOR_EACH_IN(item, map, key) FOR_EACH (const Member, item, value_get(map, key)->members)

// Odds as people and scripts read them.

// One shot, unaimed and aimed side by side.
void odds_write_shot(Buffer *out, const Lineup *lineup, bool aimed_only);
// A weapon's tables by range.
void odds_write_tables(Buffer *out, const Lineup *gallery, bool aimed_only);
// The system's weapons, and all that may be said of a shot under it.
void odds_write_armoury(Buffer *out, const Setting *setting);
Value *odds_to_value(Arena *arena, const Odds *odds, bool aimed);
