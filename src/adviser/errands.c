// Tactics for what is fought over: getting it, keeping it and getting it back.
#include "board/lines.h"
#include "orders/targets.h"
#include "plot.h"
#include "stakes.h"

bool tactic_fire_at_stake(Plot *plot)
{
    return plot->mark && stake_rests_on(plot->senses, plot->mark) && tactic_fire_if_fair(plot);
}

// Within a turn of many actions he may fail to get the prize, or lose it. He is not to go home
// without it, so the last step holds only while he has it.
static void only_while_laden(Plot *plot, const Stake *stake)
{
    Plan *plan = &plot->move.orders.plan;
    Condition is_empty_handed = {
        CONDITION_HAS, true, {TARGET_FIGURE, plot->self->id}, stake->target};
    VEC_PUSH(plot->senses->arena, plan->items[plan->count - 1].until, is_empty_handed);
}

// He lays hands on whoever has the prize, and then makes off with it if his side wins by that.
static Plan recapture(const Plot *plot, const Stake *stake)
{
    Arena *arena = plot->senses->arena;
    Plot later = *plot;
    Figure laden = figure_copy(arena, plot->self);
    Senses senses = *plot->senses;
    later.move.orders.plan = plot_only(plot, plot->knacks->rush);
    Step *rush = later.move.orders.plan.items;
    rush->target = (Target){TARGET_CARRIER, stake->target.id};
    VEC_PUSH(arena, rush->until, (Condition){CONDITION_HAS, true, {TARGET_ENEMY}, stake->target});

    senses.self = &laden;
    laden.spot = stake->spot;
    VEC_PUSH(arena, laden.carrying, stake->target.id);
    const Thing *prize = senses_thing(&senses, stake->target.id);
    Plan onward = prize->kind == THING_OBJECT && prize->carriers == 1 && !laden.mount
                      ? instinct_errand(&senses)
                      : (Plan){0};
    if (onward.count > 0) {
        plot_add(&later, step_to_thing(&senses, ACTION_TAKE, prize));
    }
    FOR_EACH (const Step, step, onward) {
        plot_add_journey(&later, step);
    }
    if (onward.count > 0) {
        only_while_laden(&later, stake);
    } else {
        plot_add_action(&later, ACTION_AUTO);
    }
    return later.move.orders.plan;
}

// A turn of many actions is long enough for a prize to be taken and carried clear.
static void beware_of_theft(Plot *plot, const Stake *stake)
{
    if (stake->target.kind == TARGET_THING && !plot_has_phases(plot)) {
        plot_react(plot,
                   (Condition){CONDITION_HAS, .subject = {TARGET_ENEMY}, .object = stake->target},
                   recapture(plot, stake));
    }
}

bool tactic_snatch(Plot *plot)
{
    const Senses *senses = plot->senses;
    Stake stake = stake_nearest(senses);
    if (plot_has_phases(plot) || !stake.holder || !senses_is_enemy(senses, stake.holder) ||
        stake.holder->mount ||
        !within(plot->self->spot.at, stake.spot.at, 2 * senses_stride(senses))) {
        return false;
    }

    plot->move.orders.plan = recapture(plot, &stake);
    if (plot->move.orders.plan.items[1].verb->action != ACTION_AUTO) {
        plot_add_action(plot, ACTION_AUTO);
    }
    beware_of_theft(plot, &stake);
    plot->move.stake = stake.name;
    return plot_because(plot, "chase", stake.holder);
}

// With the prize in a friend's hands he keeps beside it, to take it up if it falls.
bool tactic_back_up(Plot *plot)
{
    Stake stake = stake_nearest(plot->senses);
    if (plot_has_phases(plot) || !stake.holder || senses_is_enemy(plot->senses, stake.holder)) {
        return false;
    }

    plot_add(plot, step_at_figure(plot->senses, ACTION_FOLLOW, stake.holder));
    beware_of_theft(plot, &stake);
    plot->move.stake = stake.name;
    return plot_because(plot, "escort", stake.holder);
}

bool tactic_go_to_stake(Plot *plot)
{
    const Senses *senses = plot->senses;
    Stake stake = stake_nearest(senses);
    Spot own = plot->self->spot;
    bool is_stolen = stake.holder && senses_is_enemy(senses, stake.holder);
    bool is_there = within(own.at, stake.spot.at, is_stolen ? 0 : plot->close) &&
                    ground_sees(&senses->ground, own, stake.spot);
    // A rider is of more use outside, in the saddle.
    is_there |= plot->self->mount && !is_stolen && within(own.at, stake.spot.at, plot->fair) &&
                board_building_at(senses->ground.board, stake.spot.at);
    if (!stake.name || is_there || (!is_stolen && instinct_must_stay(senses, stake.spot.at))) {
        return false;
    }

    Step *step = step_new(senses, ACTION_GO);
    step->target = stake.holder ? (Target){TARGET_FIGURE, stake.holder->id} : stake.target;
    plot_go_to(plot, step, is_stolen ? 0 : plot->close);
    plot->move.stake = stake.name;
    return plot_because(plot,
                        is_stolen      ? "chase"
                        : stake.holder ? "escort"
                                       : "guard",
                        stake.holder);
}

// `take` and `mount` would walk there too, but only a journey is meant to last several turns.
static void walk_up_to_prize(Plot *plot, const Step *first)
{
    const Senses *senses = plot->senses;
    const Thing *thing =
        first->target.kind == TARGET_THING ? senses_thing(senses, first->target.id) : NULL;
    if (thing && !plot_has_phases(plot) && !(first->verb->flags & VERB_MOVES) &&
        !within(plot->self->spot.at, thing->spot.at, senses_stride(senses) / 2)) {
        plot_add_journey(plot, step_to_thing(senses, ACTION_GO, thing));
    }
}

static bool do_errand(Plot *plot, Length alert)
{
    Plan errand = instinct_errand(plot->senses);
    if (errand.count == 0) {
        return false;
    }

    walk_up_to_prize(plot, errand.items);
    for (int i = 0; i < errand.count; i++) {
        plot_add_journey(plot, i == 0 ? plot_ride_toward(plot, errand.items) : &errand.items[i]);
        bool has_a_hand = plot->self->carrying.count == 0 || !plot->self->mount;
        if (i == 0 && plot_has_phases(plot) && has_a_hand && plot->range <= plot->fair) {
            plot_stay_alert(plot, 0);
        }
    }
    Stake stake = stake_nearest(plot->senses);
    bool is_prize = stake.target.kind == TARGET_THING;
    if (!plot_has_phases(plot)) {
        if (is_prize && errand.items[errand.count - 1].target.kind != TARGET_THING) {
            only_while_laden(plot, &stake);
        }
        beware_of_theft(plot, &stake);
        plot_stay_alert(plot, alert);
    }
    plot->move.stake = stake.name;
    return plot_because(plot,
                        !is_prize                                   ? "reach"
                        : figure_holds(plot->self, stake.target.id) ? "carry"
                                                                    : "fetch",
                        NULL);
}

bool tactic_dash(Plot *plot)
{
    return do_errand(plot, 0);
}

bool tactic_fetch(Plot *plot)
{
    return do_errand(plot, plot->close);
}

// Where men come to blows, an enemy at his elbow may bar the way.
bool tactic_clear_the_way(Plot *plot)
{
    const Figure *enemy = senses_nearest_enemy(plot->senses);
    Stake stake = stake_nearest(plot->senses);
    Spot own = plot->self->spot;
    bool is_barred = enemy && plot->knacks->rush == ACTION_FIGHT && !plot_has_phases(plot) &&
                     !stake.holder && ground_adjacent(&plot->senses->ground, own, enemy->spot) &&
                     dot_product(own.at, stake.spot.at, enemy->spot.at) > 0;
    return stake.name && is_barred && tactic_leave_to_rules(plot) &&
           plot_because(plot, "engage", enemy);
}

bool tactic_grab(Plot *plot)
{
    Stake stake = stake_nearest(plot->senses);
    return stake.target.kind == TARGET_THING && !stake.holder &&
           ground_adjacent(&plot->senses->ground, plot->self->spot, stake.spot) &&
           tactic_dash(plot);
}

bool tactic_carry(Plot *plot)
{
    const Figure *self = plot->self;
    Stake stake =
        self->carrying.count > 0 || self->mount ? stake_nearest(plot->senses) : (Stake){0};
    return stake.target.kind == TARGET_THING && figure_holds(self, stake.target.id) &&
           tactic_dash(plot);
}
