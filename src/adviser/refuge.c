// Keeping alive the man whom a side must not lose.
#include "board/lines.h"
#include "orders/targets.h"
#include "plot.h"
#include "stakes.h"

enum {
    MOST_WEIGHED = 64, // pieces of terrain
};

// How much nearer to it he is than the enemy.
static Length safety_of(const Plot *plot, const Figure *enemy, Spot spot)
{
    return distance(enemy->spot.at, spot.at) - distance(plot->self->spot.at, spot.at);
}

// The safest room that the enemy cannot see into.
static bool find_refuge(const Plot *plot, const Figure *enemy, Spot *refuge)
{
    const Senses *senses = plot->senses;
    const Board *board = senses->ground.board;
    bool found = false;
    for (int i = 0; i < min_int(board->terrain.count, MOST_WEIGHED); i++) {
        const Terrain *building = &board->terrain.items[i];
        if (building->kind != TERRAIN_BUILDING) {
            continue;
        }
        Spot spot = {board_nearest_footing(board, rect_centre(building->bounds)), 0};
        if (!instinct_must_stay(senses, spot.at) &&
            !ground_sees(&senses->ground, enemy->spot, spot) &&
            (!found || safety_of(plot, enemy, spot) > safety_of(plot, enemy, *refuge))) {
            *refuge = spot;
            found = true;
        }
    }
    return found;
}

bool tactic_seek_refuge(Plot *plot)
{
    const Senses *senses = plot->senses;
    const Figure *enemy = stake_is_own_life(senses) ? senses_nearest_known_enemy(senses) : NULL;
    Spot refuge;
    if (!enemy || !find_refuge(plot, enemy, &refuge)) {
        return false;
    }
    if (plot->range <= plot->close / 2) {
        return tactic_engage(plot);
    }
    if (ground_adjacent(&senses->ground, plot->self->spot, refuge)) {
        return tactic_watch(plot);
    }
    plot_travel(plot, step_to_spot(senses, ACTION_GO, refuge));
    return plot_because(plot, "refuge", enemy);
}
