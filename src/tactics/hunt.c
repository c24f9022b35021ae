// Looking for the enemy: first where he was last seen, then haunt by haunt.
#include "board/lines.h"
#include "orders/targets.h"
#include "tactics/instinct.h"

enum {
    SEARCH_GRID = 3, // the open ground is searched from this many points each way
    BUILDINGS_TRIED = 64,
    SHORTEST_SPELL = 2,
};

// The turns that he gives to one trail or one haunt: enough to cross most of the board.
static int search_spell(const Senses *senses)
{
    const Board *board = senses->ground.board;
    Length stride = max_int(senses_stride(senses), board->reach);
    return max_int(SHORTEST_SPELL, (board->size.x + board->size.y) / (2 * stride));
}

static bool is_in_view(const Senses *senses, Spot spot)
{
    Spot own = senses->self->spot;
    return within(own.at, spot.at, senses->setting->options.sight / 2) &&
           setting_sees_spot(senses->setting, &senses->ground, own, spot, false);
}

static bool is_fresh_trail(const Senses *senses, const Figure *ghost)
{
    return ghost->seen_turn >= senses->self->trails_from &&
           senses->turn - ghost->seen_turn <= search_spell(senses);
}

static bool is_worth_chasing(const Senses *senses, const Figure *enemy)
{
    return !enemy->ghost || (is_fresh_trail(senses, enemy) && !is_in_view(senses, enemy->spot));
}

// So that the men of a side spread out.
static int own_offset(const Figure *self)
{
    unsigned sum = 0;
    for (const char *letter = self->id; *letter != '\0'; letter++) {
        sum = (sum * 31 + (unsigned char)*letter) % 997;
    }
    return (int)sum;
}

static Spot open_haunt(const Board *board, int number)
{
    int cell = number % (SEARCH_GRID * SEARCH_GRID);
    Point at = {board->size.x / (2 * SEARCH_GRID) * (2 * (cell % SEARCH_GRID) + 1),
                board->size.y / (2 * SEARCH_GRID) * (2 * (cell / SEARCH_GRID) + 1)};
    return (Spot){board_nearest_footing(board, at), 0};
}

// The buildings take turns, each lap on another floor.
static bool building_haunt(const Board *board, int number, Spot *haunt)
{
    const Terrain *buildings[BUILDINGS_TRIED];
    int count = 0;
    int stride = board->terrain.count / (BUILDINGS_TRIED * BUILDINGS_TRIED) + 1;
    for (int i = number % stride; i < board->terrain.count && count < BUILDINGS_TRIED;
         i += stride) {
        if (board->terrain.items[i].kind == TERRAIN_BUILDING) {
            buildings[count++] = &board->terrain.items[i];
        }
    }
    if (count == 0) {
        return false;
    }

    const Terrain *building = buildings[number % count];
    haunt->at = board_nearest_footing(board, rect_centre(building->bounds));
    haunt->floor =
        terrain_contains(building, haunt->at) && building->floors > 1 ? number / count % 2 : 0;
    return true;
}

// First the middle of the board; then two buildings for each stretch of open ground.
static Spot search_haunt(const Senses *senses, int spell)
{
    const Board *board = senses->ground.board;
    if (spell == 0) {
        return open_haunt(board, SEARCH_GRID * SEARCH_GRID / 2);
    }

    int number = spell + own_offset(senses->self);
    Spot haunt;
    if (number % 3 != 0 && building_haunt(board, number - number / 3, &haunt)) {
        return haunt;
    }
    return open_haunt(board, board->terrain.count > 0 ? number / 3 + number % 3 * 3 : number);
}

static bool has_searched(const Senses *senses, Spot haunt)
{
    const Board *board = senses->ground.board;
    Spot own = senses->self->spot;
    const Terrain *building = board_building_at(board, haunt.at);
    return is_in_view(senses, haunt) &&
           (!building ||
            (building == board_building_at(board, own.at) && haunt.floor == own.floor));
}

// Time moves him on as well, in case a haunt cannot be reached. Returns how many he passes over.
static int next_haunt(const Senses *senses, Spot *haunt)
{
    int first = max_int(senses->turn - 1, 0) / search_spell(senses) + senses->self->sites_searched;
    int passed = 0;
    *haunt = search_haunt(senses, first);
    while (passed < SEARCH_GRID * SEARCH_GRID && has_searched(senses, *haunt)) {
        *haunt = search_haunt(senses, first + ++passed);
    }
    return passed;
}

void instinct_note_search(const Senses *senses, Figure *self)
{
    const Figure *enemy = senses_nearest_known_enemy(senses);
    if (enemy && is_worth_chasing(senses, enemy)) {
        return;
    }
    if (enemy && is_fresh_trail(senses, enemy)) {
        self->trails_from = enemy->seen_turn + 1;
    }

    Spot haunt;
    self->sites_searched =
        (self->sites_searched + next_haunt(senses, &haunt)) % MOST_SITES_SEARCHED;
}

const Step *instinct_hunt(const Senses *senses)
{
    if (senses->self->mount && senses_is_passenger(senses)) {
        return NULL;
    }
    const Figure *enemy = senses_nearest_known_enemy(senses);
    if (enemy && is_worth_chasing(senses, enemy)) {
        return instinct_must_stay(senses, enemy->spot.at)
                   ? NULL
                   : step_at_figure(senses, ACTION_TOWARD, enemy);
    }
    if (senses->self->stays_in) {
        return NULL;
    }
    Spot haunt;
    next_haunt(senses, &haunt);
    return instinct_on_foot(senses, step_to_spot(senses, ACTION_MOVE, haunt),
                            2 * senses->ground.board->reach);
}
