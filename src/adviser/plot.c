// Sizing up a figure's moment, and writing the steps of his orders.
#include "plot.h"

enum {
    ENEMIES_WEIGHED = 12,
    WEIGHT_OF_STAKE = 8, // as a mark, of a man on whom the game may turn
};

bool spot_is_sheltered(const Senses *senses, Spot from, Spot spot)
{
    return ground_cover(&senses->ground, from, spot).kind != COVER_NONE;
}

static int64_t appeal_of(const Plot *plot, const Figure *enemy)
{
    const Senses *senses = plot->senses;
    Length range = distance(plot->self->spot.at, enemy->spot.at);
    int weight = range <= plot->close ? 72 : range <= plot->fair ? 36 : 8;

    weight *= stake_rests_on(senses, enemy) ? WEIGHT_OF_STAKE : 1;
    if (spot_is_sheltered(senses, plot->self->spot, enemy->spot)) {
        weight = enemy->ducked ? weight / 8 : weight * 2 / 3;
    }
    return (int64_t)weight * MAX_COORDINATE / (range + 4 * plot->close + 1);
}

static const Figure *pick_mark(const Plot *plot)
{
    const Senses *senses = plot->senses;
    const Figure *best = senses_nearest_enemy(senses);
    if (!best) {
        return NULL;
    }

    Point own = plot->self->spot.at;
    FigureList near = senses_figures_near(senses, own, distance(own, best->spot.at) + plot->fair);
    int64_t most = appeal_of(plot, best);
    for (int i = 0, weighed = 0; i < near.count && weighed < ENEMIES_WEIGHED; i++) {
        const Figure *other = near.items[i];
        if (other != best && senses_is_enemy(senses, other) && figure_in_fight(other)) {
            weighed++;
            int64_t appeal = senses_sees(senses, other) ? appeal_of(plot, other) : 0;
            best = appeal > most ? other : best;
            most = appeal > most ? appeal : most;
        }
    }
    return best;
}

static int rounds_in(const Figure *figure, const Weapon *weapon, int purpose)
{
    (void)figure;
    (void)purpose;
    return weapon_is_gun(weapon) ? 1 + weapon->rounds : 0;
}

Plot plot_size_up(const Senses *senses)
{
    const Figure *self = senses->self;
    const RuleSystem *system = senses->setting->system;
    Plot plot = {senses, self, system->knacks, .range = MAX_COORDINATE};

    plot.has_phases = system->budget.has_phases;
    plot.stake = stake_nearest(senses);
    plot.move = (Move){.orders.figure = self->id, .stake = plot.stake.name};
    plot.gun = step_weapon(self, &(Step){common_verb(ACTION_SHOOT)});
    if (plot.gun && plot.gun->rounds == 0 && plot.has_phases) {
        plot.gun = best_weapon(self, NULL, rounds_in, 0); // there, drawing another takes no time
    }
    plot.is_loaded = plot.gun && plot.gun->rounds != 0;
    plot.close = plot.gun ? system->knacks->range(senses->setting, plot.gun) : system->scale.reach;
    plot.fair = max_int(plot.close * 5 / 3 / UNIT * UNIT, plot.close);
    plot.mark = pick_mark(&plot);
    if (plot.mark) {
        plot.range = distance(self->spot.at, plot.mark->spot.at);
    }
    return plot;
}

void plot_add(Plot *plot, const Step *step)
{
    VEC_PUSH(plot->senses->arena, plot->move.orders.plan, *step);
}

void plot_add_action(Plot *plot, int action)
{
    plot_add(plot, step_new(plot->senses, action));
}

void plot_add_journey(Plot *plot, const Step *step)
{
    plot_add(plot, step_as_journey(plot->senses, step));
}

void plot_react(Plot *plot, Condition condition, Plan steps)
{
    Arena *arena = plot->senses->arena;
    if (steps.count == 0) {
        return;
    }

    Reaction *reaction = VEC_ADD(arena, plot->move.orders.reactions);
    VEC_PUSH(arena, reaction->conditions, condition);
    reaction->steps = steps;
}

Plan plot_only(const Plot *plot, int action)
{
    return (Plan){step_new(plot->senses, action), 1, 1};
}

// Only until he can fire, where each round takes an action.
void plot_reload_when_empty(Plot *plot)
{
    Plan reload = plot_only(plot, ACTION_RELOAD);
    VEC_PUSH(plot->senses->arena, reload.items[0].until, (Condition){CONDITION_LOADED});
    plot_react(plot, (Condition){CONDITION_EMPTY}, reload);
}

Condition condition_enemy_within(Length range)
{
    return (Condition){CONDITION_WITHIN, .subject = {TARGET_ENEMY}, .distance = range};
}

// After a move. With phases a shot is free; without, he breaks off for a fight that comes this
// near.
void plot_stay_alert(Plot *plot, Length range)
{
    if (!plot->has_phases) {
        plot_add_action(plot, ACTION_AUTO);
        if (range > 0 && plot->is_loaded && plot->range > range) {
            plot_react(plot, condition_enemy_within(range), plot_only(plot, ACTION_AUTO));
        }
    } else if (plot->is_loaded &&
               (!plot->mark || plot->range <= plot->fair + senses_stride(plot->senses))) {
        plot_add(plot, step_at_figure(plot->senses, ACTION_SHOOT, plot->mark));
    }
}

bool plot_because(Plot *plot, const char *why, const Figure *enemy)
{
    plot->move.why = why;
    plot->move.enemy = enemy;
    return true;
}

bool tactic_leave_to_rules(Plot *plot)
{
    plot_add_action(plot, ACTION_AUTO);
    return plot_because(plot, "auto", NULL);
}

const Step *plot_ride_toward(const Plot *plot, const Step *step)
{
    const Senses *senses = plot->senses;
    Route route;
    if (!plot->self->mount || !plot->has_phases || !(step->verb->flags & VERB_MOVES) ||
        !target_is_indoors(senses, &step->target) || step_route(senses, step, &route) ||
        route.arrives) {
        return step;
    }
    return step_to_point(senses, ACTION_MOVE, route_end(&route, plot->self->spot).at);
}

void plot_travel(Plot *plot, const Step *step)
{
    const Step *first = instinct_on_foot(plot->senses, step, 2 * plot->senses->ground.board->reach);
    if (first != step) {
        plot_add(plot, first);
    }
    plot_add_journey(plot, first == step ? plot_ride_toward(plot, step) : step);
}
