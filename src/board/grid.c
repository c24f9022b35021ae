// A quadtree, so that a crowd in one corner of a vast board costs no more than any other.
#include "board/grid.h"

#include "cells.h"

enum {
    LEAF_ITEMS = 16,
    FIRST_BATCH = 4,
    LARGEST_BATCH = 64,
    NONE = -1,
};

typedef struct {
    Point at;
    int item;
} Entry;

typedef struct Quad Quad;

struct Quad {
    Quad *parent;
    Quad *children; // four, or NULL in a leaf
    Point middle;
    Length half; // of its side
    Point low;   // a box round all that it has held since it was last empty
    Point high;
    int count;
    VEC(Entry) entries; // of a leaf
};

typedef struct {
    Quad *leaf; // NULL if the item is absent
    int place;  // among its entries
} Home;

struct Grid {
    Arena *arena;
    Home *homes;
    Quad root;
    Quad *spare; // sets of four, chained by `parent`
};

typedef struct {
    int64_t distance;
    int item;
} Ranked;

// The next few items in order of distance.
typedef struct {
    Point centre;
    Ranked after;
    Ranked before;
    Ranked *items;
    int count;
    int wanted;
} Batch;

Grid *grid_new(Arena *arena, Point size, int capacity)
{
    Grid *grid = NEW(arena, Grid);
    Length half = max_int(size.x, size.y) / 2 + 1;

    grid->arena = arena;
    grid->homes = NEW_ARRAY(arena, Home, capacity);
    grid->root = (Quad){.middle = {half, half}, .half = half};
    return grid;
}

void grid_grow(Grid *grid, int old_capacity, int capacity)
{
    Home *homes = NEW_ARRAY(grid->arena, Home, capacity);
    for (int i = 0; i < old_capacity; i++) {
        homes[i] = grid->homes[i];
    }
    grid->homes = homes;
}

static int quarter_of(const Quad *quad, Point at)
{
    return (at.x >= quad->middle.x) + 2 * (at.y >= quad->middle.y);
}

static void count_in(Quad *quad, Point at)
{
    if (quad->count++ == 0) {
        quad->low = at;
        quad->high = at;
    }
    quad->low = (Point){min_int(quad->low.x, at.x), min_int(quad->low.y, at.y)};
    quad->high = (Point){max_int(quad->high.x, at.x), max_int(quad->high.y, at.y)};
}

static void lodge(Grid *grid, Quad *leaf, Entry entry)
{
    count_in(leaf, entry.at);
    grid->homes[entry.item] = (Home){leaf, leaf->entries.count};
    VEC_PUSH(grid->arena, leaf->entries, entry);
}

static void split(Grid *grid, Quad *quad)
{
    Length half = (quad->half + 1) / 2;

    if (grid->spare) {
        quad->children = grid->spare;
        grid->spare = grid->spare->parent;
    } else {
        quad->children = NEW_ARRAY(grid->arena, Quad, 4);
    }
    for (int i = 0; i < 4; i++) {
        Point middle = {quad->middle.x + (i % 2 ? half : -half),
                        quad->middle.y + (i / 2 ? half : -half)};
        Quad *child = &quad->children[i]; // a spare is empty, and keeps its room for entries
        *child = (Quad){.parent = quad, .middle = middle, .half = half, .entries = child->entries};
    }
    FOR_EACH (const Entry, entry, quad->entries) {
        lodge(grid, &quad->children[quarter_of(quad, entry->at)], *entry);
    }
    quad->entries.count = 0;
}

void grid_put(Grid *grid, int item, Point at)
{
    Quad *quad = &grid->root;
    Home home = grid->homes[item];
    if (home.leaf && point_equal(home.leaf->entries.items[home.place].at, at)) {
        return;
    }

    grid_remove(grid, item);
    while (quad->children || (quad->count >= LEAF_ITEMS && quad->half > 1)) {
        if (!quad->children) {
            split(grid, quad);
        }
        count_in(quad, at);
        quad = &quad->children[quarter_of(quad, at)];
    }
    lodge(grid, quad, (Entry){at, item});
}

void grid_remove(Grid *grid, int item)
{
    Home home = grid->root.count > 0 ? grid->homes[item] : (Home){0};
    if (!home.leaf) {
        return;
    }

    Entry last = home.leaf->entries.items[--home.leaf->entries.count];
    home.leaf->entries.items[home.place] = last;
    grid->homes[last.item].place = home.place;

    for (Quad *quad = home.leaf; quad; quad = quad->parent) {
        if (--quad->count == 0 && quad->children) {
            quad->children->parent = grid->spare;
            grid->spare = quad->children;
            quad->children = NULL;
        }
    }
    grid->homes[item].leaf = NULL;
}

static inline int64_t squares(int64_t east, int64_t north)
{
    return east * east + north * north;
}

static inline Length gap_to_span(Length at, Length low, Length high)
{
    return max_int(max_int(low - at, at - high), 0);
}

static int64_t least_distance(const Quad *quad, Point centre)
{
    return squares(gap_to_span(centre.x, quad->low.x, quad->high.x),
                   gap_to_span(centre.y, quad->low.y, quad->high.y));
}

static int64_t greatest_distance(const Quad *quad, Point centre)
{
    return squares(max_int(centre.x - quad->low.x, quad->high.x - centre.x),
                   max_int(centre.y - quad->low.y, quad->high.y - centre.y));
}

static void collect(const Quad *quad, Point centre, int64_t limit, Arena *arena, IntList *found)
{
    if (quad->count == 0 || least_distance(quad, centre) > limit) {
        return;
    }
    for (int i = 0; quad->children && i < 4; i++) {
        collect(&quad->children[i], centre, limit, arena, found);
    }
    FOR_EACH (const Entry, entry, quad->entries) {
        if (squares(entry->at.x - centre.x, entry->at.y - centre.y) <= limit) {
            VEC_PUSH(arena, *found, entry->item);
        }
    }
}

void grid_gather(const Grid *grid, Arena *arena, Point centre, Length radius, IntList *found)
{
    collect(&grid->root, centre, (int64_t)radius * radius, arena, found);
}

void grid_within(const Grid *grid, Arena *arena, Point centre, Length radius, IntList *found)
{
    int before = found->count;

    grid_gather(grid, arena, centre, radius, found);
    board_work += 4 * (found->count - before);
    if (found->count > before) {
        sort_distinct(&(IntList){found->items + before, found->count - before});
    }
}

static inline bool is_nearer(Ranked a, Ranked b)
{
    return a.distance != b.distance ? a.distance < b.distance : a.item < b.item;
}

static void admit(Batch *batch, Ranked ranked)
{
    int place = batch->count < batch->wanted ? batch->count++ : batch->count - 1;

    for (; place > 0 && is_nearer(ranked, batch->items[place - 1]); place--) {
        batch->items[place] = batch->items[place - 1];
    }
    batch->items[place] = ranked;
    if (batch->count == batch->wanted) {
        batch->before = batch->items[batch->count - 1];
    }
}

static inline bool may_hold_any(const Batch *batch, const Quad *quad)
{
    return quad->count > 0 && least_distance(quad, batch->centre) <= batch->before.distance &&
           (batch->after.distance < 0 ||
            greatest_distance(quad, batch->centre) >= batch->after.distance);
}

static void fill(Batch *batch, const Quad *quad)
{
    Point centre = batch->centre;
    int own_quarter = quarter_of(quad, centre);

    board_work += quad->children ? 2 : quad->count;
    for (int i = 0; quad->children && i < 4; i++) {
        const Quad *child = &quad->children[own_quarter ^ i];
        if (may_hold_any(batch, child)) {
            fill(batch, child);
        }
    }
    FOR_EACH (const Entry, entry, quad->entries) {
        Ranked ranked = {squares(entry->at.x - centre.x, entry->at.y - centre.y), entry->item};
        if (is_nearer(ranked, batch->before) && is_nearer(batch->after, ranked)) {
            admit(batch, ranked);
        }
    }
}

int grid_nearest(const Grid *grid, Point centre, Length radius, GridTest *accept, void *context)
{
    Ranked items[LARGEST_BATCH];
    Batch batch = {centre, .after = {-1, NONE}, .items = items, .wanted = accept ? FIRST_BATCH : 1};

    for (;;) {
        batch.count = 0;
        batch.before = (Ranked){(int64_t)radius * radius, INT32_MAX};
        fill(&batch, &grid->root);

        for (int i = 0; i < batch.count; i++) {
            if (!accept || accept(context, batch.items[i].item)) {
                return batch.items[i].item;
            }
        }
        if (batch.count < batch.wanted) {
            return NONE;
        }
        batch.after = batch.items[batch.count - 1];
        batch.wanted = min_int(4 * batch.wanted, LARGEST_BATCH);
    }
}

int grid_nearest_few(const Grid *grid, Point centre, int wanted, int *found)
{
    Ranked items[LARGEST_BATCH];
    Batch batch = {centre,
                   {-1, NONE},
                   {INT64_MAX, INT32_MAX},
                   items,
                   .wanted = min_int(wanted, LARGEST_BATCH)};

    fill(&batch, &grid->root);
    for (int i = 0; i < batch.count; i++) {
        found[i] = items[i].item;
    }
    return batch.count;
}
