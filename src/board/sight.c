// Lines of sight.
#include "board/lines.h"
#include "board/survey.h"
#include "layout.h"
#include "memo.h"

#define SLOPE_SCALE ((int64_t)1 << 30)

typedef struct {
    const Ground *ground;
    int floors[2];
    const Terrain *homes[2]; // the building that each end is in, if either is upstairs
    int door_sought;         // or -1
    uint64_t doors_met;      // a bit for each whose state may have mattered
} Sighting;

enum {
    MOST_DOORS_REMEMBERED = 64
};

static bool sees_through(Sighting *sighting, const Panel *panel)
{
    if (panel->kind == PANEL_DOOR) {
        sighting->doors_met |= (uint64_t)1 << (unsigned)panel->opening % MOST_DOORS_REMEMBERED;
    }
    return is_transparent(sighting->ground, panel);
}

// A line meets each man's own building at his floor, and all else at the lower of the two.
static int floor_at(const Sighting *sighting, const Panel *panel)
{
    for (int end = 0; end < 2; end++) {
        if (panel->terrain == sighting->homes[end]) {
            return sighting->floors[end];
        }
    }
    return min_int(sighting->floors[0], sighting->floors[1]);
}

static bool blocks(Sighting *sighting, const Panel *panel, Point from, Point to)
{
    if (panel_is_aside(panel, from, to, 0) || sees_through(sighting, panel) ||
        !segments_meet(from, to, panel->a, panel->b, NULL) ||
        !panel_stands_on(panel, floor_at(sighting, panel))) {
        return false;
    }
    // One who stands in a doorway is on both sides of the door.
    return panel->kind == PANEL_SOLID || (panel->opening != sighting->door_sought &&
                                          !panel_holds(panel, from) && !panel_holds(panel, to));
}

// Any will do, so this needs none of a CellWalk's care for order, and takes a column at a time.
static const Panel *find_block(Sighting *sighting, Point from, Point to)
{
    const Barriers *walls = &sighting->ground->board->index->walls;
    const Cells *cells = &walls->cells;
    if (!cells->starts) {
        return NULL;
    }

    Point west = from.x < to.x ? from : to;
    Point east = from.x < to.x ? to : from;
    int first = cell_of(west.x, cells->shift, cells->columns);
    int last = cell_of(east.x, cells->shift, cells->columns);
    int64_t slope = first < last ? (east.y - west.y) * SLOPE_SCALE / (east.x - west.x) : 0;
    Length enters = west.y;

    for (int column = first; column <= last; column++) {
        Length run = ((column + 1) << cells->shift) - west.x;
        Length leaves = column < last ? west.y + (Length)(slope * run / SLOPE_SCALE) : east.y;
        const int *starts = cells->starts + column * cells->rows;
        int begin = starts[cell_of(min_int(enters, leaves) - 2, cells->shift, cells->rows)];
        int end = starts[cell_of(max_int(enters, leaves) + 2, cells->shift, cells->rows) + 1];

        board_work += 2 + end - begin;
        for (int i = begin; i < end; i++) {
            const Panel *panel = &walls->panels.items[cells->items[i]];
            if (!panel_is_aside(panel, west, east, 0) && blocks(sighting, panel, from, to)) {
                return panel;
            }
        }
        enters = leaves;
    }
    return NULL;
}

Vantages vantages_at(const Board *board, Spot spot)
{
    Vantages found = {0};
    CellWalk walk = cells_around(&board->index->vantage_cells, spot.at, 0);

    for (int i; found.count < MOST_VANTAGES && (i = cells_next(&walk)) >= 0;) {
        const Vantage *vantage = &board->index->vantages.items[i];
        const Panel *panel = vantage->panel;
        if (within(vantage->at, spot.at, board->reach) &&
            (!panel || panel_stands_on(panel, spot.floor)) &&
            nothing_between(board, spot, vantage->eye, panel ? panel->opening : -1)) {
            found.items[found.count++] = vantage;
        }
    }
    return found;
}

static Eyes eyes_at(Sighting *sighting, Spot spot)
{
    Eyes eyes = {{spot.at}, 1};
    Vantages vantages = vantages_at(sighting->ground->board, spot);

    for (int i = 0; i < vantages.count; i++) {
        const Vantage *vantage = vantages.items[i];
        if (!vantage->panel || sees_through(sighting, vantage->panel)) {
            eyes.points[eyes.count++] = vantage->eye;
        }
    }
    return eyes;
}

Eyes eyes_of(const Ground *ground, Spot spot)
{
    return eyes_at(&(Sighting){ground}, spot);
}

static bool is_dead_ground(const Board *board, const Terrain *home, Spot above, Spot below)
{
    return home && above.floor > 0 && below.floor == 0 &&
           within(below.at, terrain_nearest(home, below.at), DEAD_GROUND * board->reach - 1);
}

// False if the floors alone rule out any sight.
static bool place_ends(Sighting *sighting, Spot from, Spot to)
{
    const Board *board = sighting->ground->board;

    if (from.floor == 0 && to.floor == 0) {
        return true;
    }
    sighting->floors[0] = from.floor;
    sighting->floors[1] = to.floor;
    sighting->homes[0] = board_building_at(board, from.at);
    sighting->homes[1] = board_building_at(board, to.at);

    if (sighting->homes[0] == sighting->homes[1]) {
        return from.floor == to.floor;
    }
    return !is_dead_ground(board, sighting->homes[0], from, to) &&
           !is_dead_ground(board, sighting->homes[1], to, from);
}

static bool sees(Sighting *sighting, Spot from, Spot to)
{
    if (!place_ends(sighting, from, to)) {
        return false;
    }
    const Panel *block = find_block(sighting, from.at, to.at);
    if (!block) {
        return true;
    }

    Eyes near = eyes_at(sighting, from);
    Eyes far = sighting->door_sought < 0 ? eyes_at(sighting, to) : (Eyes){{to.at}, 1};
    for (int pair = 1; pair < near.count * far.count; pair++) {
        Point a = near.points[pair / far.count];
        Point b = far.points[pair % far.count];

        // What stopped the last line will most likely stop this one.
        if (!blocks(sighting, block, a, b)) {
            block = find_block(sighting, a, b);
        }
        if (!block) {
            return true;
        }
    }
    return false;
}

static uint64_t open_among(const Ground *ground, uint64_t doors)
{
    uint64_t open = 0;
    for (; doors != 0; doors &= doors - 1) {
        int door = __builtin_ctzll(doors);
        open |= (uint64_t)ground_door_is_open(ground, door) << door;
    }
    return open;
}

// The answer holds for as long as the doors that it met are as they were.
static bool remembered_sight(const Ground *ground, Spot from, Spot to)
{
    struct {
        uint64_t doors_met;
        bool seen;
    } last;
    Question question = {from, to};
    Note *note = memo_note(ground->board->memo, MEMO_SIGHT, &question, sizeof last);
    memcpy(&last, note->answer, sizeof last);
    question.detail = open_among(ground, last.doors_met);

    if (!note_recall(note, &question, INT64_MAX, &last, sizeof last)) {
        Sighting sighting = {.ground = ground, .door_sought = -1};
        int64_t began = board_work;
        last.seen = sees(&sighting, from, to);
        last.doors_met = sighting.doors_met;
        question.detail = open_among(ground, last.doors_met);
        note_keep(note, &question, began, INT64_MAX, &last, sizeof last);
    }
    return last.seen;
}

bool ground_sees(const Ground *ground, Spot from, Spot to)
{
    if (ground->board->memo && ground->board->doors.count <= MOST_DOORS_REMEMBERED) {
        return remembered_sight(ground, from, to);
    }
    return sees(&(Sighting){.ground = ground, .door_sought = -1}, from, to);
}

bool ground_sees_door(const Ground *ground, Spot from, int door)
{
    Sighting sighting = {.ground = ground, .door_sought = door};
    const Board *board = ground->board;
    Spot to = {board->index->door_centres.items[door], 0};

    // A partition's door is on every floor.
    if (from.floor > 0 && board->doors.items[door].interior &&
        board->doors.items[door].terrain->kind == TERRAIN_WALL) {
        to.floor = from.floor;
    }
    return sees(&sighting, from, to);
}

bool ground_adjacent(const Ground *ground, Spot a, Spot b)
{
    Sighting sighting = {.ground = ground, .floors = {a.floor, b.floor}, .door_sought = -1};

    return a.floor == b.floor && within(a.at, b.at, ground->board->reach) &&
           !find_block(&sighting, a.at, b.at);
}
