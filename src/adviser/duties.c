// Tactics for what the game may hang on: a man who must live, or a place that a side must hold.
#include "plot.h"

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

// Whether his side wins by his living through it.
static bool stake_is_own_life(const Senses *senses)
{
    const Figure *self = senses->self;
    FOR_EACH (const Victory, victory, senses->victory) {
        if (str_equal(victory->side, self->side) && str_equal(victory->figure, self->id) &&
            text_list_has(&victory->status, figure_status_words[FIGURE_ACTIVE]) &&
            !victory_place(victory) && !victory->escapes && victory->points == 0) {
            return true;
        }
    }
    return false;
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

// How many men on their feet are so near to it: his enemies, or else his friends.
static int count_near(const Senses *senses, Point centre, Length radius, bool are_enemies)
{
    FigureList near = senses_figures_near(senses, centre, max_int(radius, 0));
    int count = 0;
    FOR_EACH_POINTER (const Figure, other, near) {
        count += other->status == FIGURE_ACTIVE && !str_equal(other->id, senses->self->id) &&
                 (are_enemies ? senses_is_enemy(senses, other)
                              : other->side_index == senses->self->side_index);
    }
    return count;
}

// The last man must start before they pass him, and once there is slow to leave. Another goes back
// when more enemies than friends have passed.
static bool is_needed_at(const Senses *senses, const Place *place)
{
    Point middle = rect_centre(place->rect);
    Length own = distance(senses->self->spot.at, middle);
    int friends = count_near(senses, middle, own - 1, false);
    bool is_there = place_contains(place, senses->self->spot.at);
    Length margin = friends > 0 ? 0 : senses_stride(senses) / (is_there ? 1 : 2);
    return count_near(senses, middle, own + margin, true) > friends;
}

// A place that an enemy wins by having to himself, if this man is needed there. Or NULL.
static const Place *stake_to_deny(const Senses *senses)
{
    FOR_EACH (const Victory, victory, senses->victory) {
        const Place *place = setting_place(senses->setting, victory->controls);
        if (place && !str_equal(victory->side, senses->self->side) && is_needed_at(senses, place)) {
            return place;
        }
    }
    return NULL;
}

// An enemy who must have a place to himself is kept from winning by any one man inside it.
bool tactic_deny_place(Plot *plot)
{
    const Senses *senses = plot->senses;
    const Place *place = plot->self->stays_in ? NULL : stake_to_deny(senses);
    if (!place) {
        return false;
    }
    if (place_contains(place, plot->self->spot.at)) {
        bool is_beset = plot->mark && (place_contains(place, plot->mark->spot.at) ||
                                       plot->range <= senses->ground.board->reach);
        return (is_beset && tactic_engage(plot)) || tactic_fire_if_fair(plot) ||
               tactic_stand_fast(plot);
    }

    plot_travel(plot, step_to_place(senses, place));
    plot->move.stake = place->name;
    return plot_because(plot, "deny", NULL);
}

// One that his own side must have to itself, or NULL.
static const Place *stake_to_clear(const Senses *senses)
{
    FOR_EACH (const Victory, victory, senses->victory) {
        const Place *place = setting_place(senses->setting, victory->controls);
        if (place && str_equal(victory->side, senses->self->side) && !victory_thing(victory)) {
            return place;
        }
    }
    return NULL;
}

// Where there is no brawling, a place is cleared by going right up to each man in it, so that no
// window or corner saves him.
bool tactic_clear_place(Plot *plot)
{
    const Senses *senses = plot->senses;
    const Place *place = stake_to_clear(senses);
    if (!place || plot->knacks->rush == ACTION_FIGHT || plot->has_phases || !plot->gun) {
        return false;
    }

    if (!place_contains(place, plot->self->spot.at)) {
        plot_travel(plot, step_to_place(senses, place));
    } else if (!plot->mark) {
        return false;
    }
    plot_add_journey(plot, step_at_figure(senses, ACTION_FOLLOW, NULL));
    plot_react(plot, condition_enemy_within(2 * senses->ground.board->reach),
               plot->knacks->volley(senses, NULL));
    plot_reload_when_empty(plot);
    plot->move.stake = place->name;
    return plot_because(plot, "clear", NULL);
}
