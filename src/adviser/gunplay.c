// Tactics for the fight itself.
#include "plot.h"

enum {
    FLANKING_ANGLE = 50
};

static bool fire_within(Plot *plot, Length range)
{
    if (!plot->is_loaded || plot->range > range) {
        return false;
    }
    plot->move.orders.plan = plot->knacks->volley(plot->senses, plot->mark);
    if (plot->move.orders.plan.count == 0) {
        return false;
    }
    if (!plot->has_phases) {
        plot_add_action(plot, ACTION_AUTO);
    }
    return plot_because(plot, "fire", plot->mark);
}

bool tactic_fire_if_fair(Plot *plot)
{
    return fire_within(plot, plot->fair);
}

// A gun with rounds to spare may as well try a long shot.
bool tactic_fire_from_post(Plot *plot)
{
    return fire_within(plot, plot->gun && plot->gun->rounds > 2 ? 5 * plot->close / 2 : plot->fair);
}

// Where a turn has many actions, the rules' own man fights best, since he sees how each one goes.
bool tactic_engage(Plot *plot)
{
    if (plot->has_phases) {
        return fire_within(plot, plot->close);
    }
    return plot->range <= plot->close && tactic_leave_to_rules(plot) &&
           plot_because(plot, "engage", plot->mark);
}

bool tactic_reload(Plot *plot)
{
    if (!plot->gun || plot->gun->rounds != 0) {
        return false;
    }
    if (!plot->has_phases) {
        return tactic_leave_to_rules(plot) && plot_because(plot, "reload", NULL);
    }
    plot_add_action(plot, ACTION_RELOAD);
    if (plot->range <= plot->close) {
        plot_add(plot, step_at_figure(plot->senses, ACTION_SHOOT, plot->mark));
    }
    return plot_because(plot, "reload", NULL);
}

bool tactic_rush(Plot *plot)
{
    const Senses *senses = plot->senses;
    if (!plot->mark || plot->range > 2 * senses_stride(senses) ||
        plot->mark->spot.floor != plot->self->spot.floor ||
        (plot->self->mount && board_building_at(senses->ground.board, plot->mark->spot.at))) {
        return false;
    }
    plot_add(plot, step_at_figure(senses, plot->knacks->rush, plot->mark));
    plot_stay_alert(plot, 0);
    return plot_because(plot, "rush", plot->mark);
}

// A man with no gun is left to the rules, which know where he may find one.
bool tactic_make_do(Plot *plot)
{
    return !plot->gun && tactic_leave_to_rules(plot);
}

bool tactic_advance(Plot *plot)
{
    const Senses *senses = plot->senses;
    const Step *step =
        plot->mark ? step_at_figure(senses, ACTION_GO, plot->mark) : instinct_hunt(senses);
    if (!step) {
        return false;
    }
    const Figure *enemy = target_figure(senses, &step->target);
    plot_travel(plot, enemy ? step_at_figure(senses, ACTION_GO, enemy) : step);
    plot_stay_alert(plot, plot->close);
    return plot_because(plot, enemy ? "close" : "search", enemy);
}

bool tactic_flank(Plot *plot)
{
    const Senses *senses = plot->senses;
    const Board *board = senses->ground.board;
    const Figure *mark = plot->mark;
    if (!mark || !spot_is_sheltered(senses, plot->self->spot, mark->spot)) {
        return false;
    }

    int front = bearing(mark->spot.at, plot->self->spot.at);
    for (int turn = 2; turn < 8; turn++) {
        int degrees = (front + 360 + (turn % 2 ? -1 : 1) * (turn / 2) * FLANKING_ANGLE) % 360;
        Spot spot = {point_on_bearing(mark->spot.at, degrees, plot->close / 2), 0};
        if (board_contains(board, spot.at) && !board_obstruction(board, spot.at) &&
            setting_sees(senses->setting, &senses->ground, spot, mark) &&
            !spot_is_sheltered(senses, spot, mark->spot)) {
            plot_travel(plot, step_to_spot(senses, ACTION_MOVE, spot));
            plot_stay_alert(plot, 0);
            return plot_because(plot, "flank", mark);
        }
    }
    return false;
}

bool tactic_take_cover(Plot *plot)
{
    const Senses *senses = plot->senses;
    const Step *step =
        plot->self->mount ? NULL : instinct_take_cover(senses, senses_stride(senses));
    if (!step) {
        return false;
    }
    plot_add_journey(plot, step);
    if (plot->has_phases) {
        plot_stay_alert(plot, 0);
    } else if (plot->is_loaded && plot->range <= plot->fair) {
        Plan volley = plot->knacks->volley(senses, plot->mark);
        VEC_APPEND(senses->arena, plot->move.orders.plan, volley);
    }
    return plot_because(plot, "cover", senses_nearest_known_enemy(senses));
}

bool tactic_engage_if_pressed(Plot *plot)
{
    return (plot->has_phases || plot->range <= plot->close / 3) && tactic_engage(plot);
}

bool tactic_watch(Plot *plot)
{
    const Senses *senses = plot->senses;
    bool tops_up = plot->gun && plot->gun->rounds < plot->gun->type->rounds;
    plot_add_action(plot, tops_up ? ACTION_RELOAD : plot->self->ducked ? ACTION_LOOK : ACTION_HOLD);
    if (plot->has_phases) {
        plot_stay_alert(plot, 0);
    } else if (plot->gun) {
        plot_react(plot, condition_enemy_within(max_int(plot->close / 3 / UNIT, 1) * UNIT),
                   plot_only(plot, ACTION_AUTO));
        plot_react(plot, condition_enemy_within(plot->fair), plot->knacks->volley(senses, NULL));
        plot_reload_when_empty(plot);
    }
    return plot_because(plot, tops_up ? "top-up" : "watch", NULL);
}

bool tactic_lie_low(Plot *plot)
{
    const Senses *senses = plot->senses;
    const Figure *enemy = senses_nearest_enemy(senses);
    if (!enemy) {
        return false;
    }
    if (!plot->self->mount && plot->range > plot->close / 2 &&
        ground_cover(&senses->ground, enemy->spot, plot->self->spot).can_duck) {
        plot_add_action(plot, plot->self->ducked ? ACTION_HOLD : ACTION_DUCK);
        return plot_because(plot, "duck", enemy);
    }
    plot_add_journey(plot, instinct_flee(senses, senses_stride(senses)));
    return plot_because(plot, "flee", enemy);
}

// A man who commands the street from an upper floor is better there than on the stairs.
bool tactic_snipe(Plot *plot)
{
    return plot->self->spot.floor > 0 &&
           (fire_within(plot, 3 * plot->close) || (senses_nearest_known_enemy(plot->senses) &&
                                                   !plot->stake.holder && tactic_watch(plot)));
}

// He fights whoever comes, but nothing draws him from the spot.
bool tactic_stand_fast(Plot *plot)
{
    const Senses *senses = plot->senses;
    bool is_short = plot->gun && plot->gun->rounds < plot->gun->type->rounds;
    plot_add_action(plot, is_short ? ACTION_RELOAD : ACTION_HOLD);
    if (plot->gun && !plot->has_phases) {
        plot_react(plot, condition_enemy_within(plot->fair), plot->knacks->volley(senses, NULL));
    }
    return plot_because(plot, "watch", NULL);
}
