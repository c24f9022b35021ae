// Tactics for a place that one side must have to itself.
#include "plot.h"
#include "stakes.h"

static const Step *step_to_place(const Senses *senses, const Place *place)
{
    Step *step = step_new(senses, ACTION_GO);
    step->target = (Target){TARGET_PLACE, place->id};
    return step;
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
    plot->move.stake = place->name ? place->name : place->id;
    return plot_because(plot, "deny", NULL);
}

// Where there is no brawling, a place is cleared by going right up to each man in it, so that no
// window or corner saves him.
bool tactic_clear_place(Plot *plot)
{
    const Senses *senses = plot->senses;
    const Place *place = stake_to_clear(senses);
    if (!place || plot->knacks->rush == ACTION_FIGHT || plot_has_phases(plot) || !plot->gun) {
        return false;
    }

    if (!place_contains(place, plot->self->spot.at)) {
        plot_travel(plot, step_to_place(senses, place));
    } else if (!plot->mark) {
        return false;
    }
    plot_add_journey(plot, step_at_enemy(senses, ACTION_FOLLOW, NULL));
    plot_react(plot, condition_enemy_within(2 * senses->ground.board->reach),
               plot->knacks->volley(senses, NULL));
    plot_reload_when_empty(plot);
    plot->move.stake = place->name ? place->name : place->id;
    return plot_because(plot, "clear", NULL);
}
