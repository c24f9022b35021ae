// Tactics for what is fought over: getting it, keeping it and getting it back.
#include "plot.h"

bool tactic_fire_at_stake(Plot *plot)
{
    return plot->mark && stake_rests_on(plot->senses, plot->mark) && tactic_fire_if_fair(plot);
}

// Within a turn of many actions he may fail to get the prize, or lose it. He is not to go home
// without it, so the last step holds only while he has it.
static void only_while_laden(Plot *plot)
{
    Plan *plan = &plot->move.orders.plan;
    Condition is_empty_handed = {
        CONDITION_HAS, true, {TARGET_FIGURE, plot->self->id}, plot->stake.target};
    VEC_PUSH(plot->senses->arena, plan->items[plan->count - 1].until, is_empty_handed);
}

// He lays hands on whoever has the prize, and then makes off with it if his side wins by that.
static Plan recapture(const Plot *plot)
{
    Arena *arena = plot->senses->arena;
    Plot later = *plot;
    Figure laden = figure_copy(arena, plot->self);
    Senses senses = *plot->senses;
    later.move.orders.plan = plot_only(plot, plot->knacks->rush);
    Step *rush = later.move.orders.plan.items;
    rush->target = (Target){TARGET_CARRIER, plot->stake.target.id};
    VEC_PUSH(arena, rush->until,
             (Condition){CONDITION_HAS, true, {TARGET_ENEMY}, plot->stake.target});

    senses.self = &laden;
    laden.spot = plot->stake.spot;
    VEC_PUSH(arena, laden.carrying, plot->stake.target.id);
    const Thing *prize = senses_thing(&senses, plot->stake.target.id);
    Plan onward = prize->kind == THING_OBJECT && prize->carriers == 1 && !laden.mount
                      ? instinct_errand(&senses)
                      : (Plan){0};
    if (onward.count == 0) {
        plot_add_action(&later, ACTION_AUTO);
        return later.move.orders.plan;
    }
    plot_add(&later, step_to_thing(&senses, ACTION_TAKE, prize));
    FOR_EACH (const Step, step, onward) {
        plot_add_journey(&later, step);
    }
    only_while_laden(&later);
    return later.move.orders.plan;
}

// A turn of many actions is long enough for a prize to be taken and carried clear.
static void beware_of_theft(Plot *plot)
{
    if (plot->stake.target.kind == TARGET_THING && !plot->has_phases) {
        plot_react(
            plot,
            (Condition){CONDITION_HAS, .subject = {TARGET_ENEMY}, .object = plot->stake.target},
            recapture(plot));
    }
}

bool tactic_snatch(Plot *plot)
{
    const Senses *senses = plot->senses;
    if (plot->has_phases || !plot->stake.holder || !senses_is_enemy(senses, plot->stake.holder) ||
        plot->stake.holder->mount ||
        !within(plot->self->spot.at, plot->stake.spot.at, 2 * senses_stride(senses))) {
        return false;
    }

    plot->move.orders.plan = recapture(plot);
    if (plot->move.orders.plan.items[1].verb->action != ACTION_AUTO) {
        plot_add_action(plot, ACTION_AUTO);
    }
    beware_of_theft(plot);
    return plot_because(plot, "chase", plot->stake.holder);
}

// With the prize in a friend's hands he keeps beside it, to take it up if it falls.
bool tactic_back_up(Plot *plot)
{
    if (plot->has_phases || !plot->stake.holder ||
        senses_is_enemy(plot->senses, plot->stake.holder)) {
        return false;
    }

    plot_add(plot, step_at_figure(plot->senses, ACTION_FOLLOW, plot->stake.holder));
    beware_of_theft(plot);
    return plot_because(plot, "escort", plot->stake.holder);
}

bool tactic_go_to_stake(Plot *plot)
{
    const Senses *senses = plot->senses;
    Spot own = plot->self->spot;
    bool is_stolen = plot->stake.holder && senses_is_enemy(senses, plot->stake.holder);
    bool is_there = within(own.at, plot->stake.spot.at, is_stolen ? 0 : plot->close) &&
                    ground_sees(&senses->ground, own, plot->stake.spot);
    // A rider is of more use outside, in the saddle.
    is_there |= plot->self->mount && !is_stolen &&
                within(own.at, plot->stake.spot.at, plot->fair) &&
                board_building_at(senses->ground.board, plot->stake.spot.at);
    if (!plot->stake.name || is_there ||
        (!is_stolen && instinct_must_stay(senses, plot->stake.spot.at))) {
        return false;
    }

    const Figure *holder = plot->stake.holder;
    plot_travel(plot, holder ? step_at_figure(senses, ACTION_GO, holder)
                             : step_to_target(senses, ACTION_GO, plot->stake.target));
    plot_stay_alert(plot, is_stolen ? 0 : plot->close);
    return plot_because(plot, is_stolen ? "chase" : holder ? "escort" : "guard", holder);
}

// `take` and `mount` would walk there too, but only a journey is meant to last several turns.
static void walk_up_to_prize(Plot *plot, const Step *first)
{
    const Senses *senses = plot->senses;
    const Thing *thing =
        first->target.kind == TARGET_THING ? senses_thing(senses, first->target.id) : NULL;
    if (thing && !plot->has_phases && !(first->verb->flags & VERB_MOVES) &&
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
        if (i == 0 && plot->has_phases && has_a_hand && plot->range <= plot->fair) {
            plot_stay_alert(plot, 0);
        }
    }
    bool is_prize = plot->stake.target.kind == TARGET_THING;
    if (!plot->has_phases) {
        if (is_prize && errand.items[errand.count - 1].target.kind != TARGET_THING) {
            only_while_laden(plot);
        }
        beware_of_theft(plot);
        plot_stay_alert(plot, alert);
    }
    return plot_because(plot,
                        !is_prize                                         ? "reach"
                        : figure_holds(plot->self, plot->stake.target.id) ? "carry"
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
    Spot own = plot->self->spot;
    bool is_barred = enemy && plot->knacks->rush == ACTION_FIGHT && !plot->has_phases &&
                     !plot->stake.holder &&
                     ground_adjacent(&plot->senses->ground, own, enemy->spot) &&
                     dot_product(own.at, plot->stake.spot.at, enemy->spot.at) > 0;
    return plot->stake.name && is_barred && tactic_leave_to_rules(plot) &&
           plot_because(plot, "engage", enemy);
}

bool tactic_grab(Plot *plot)
{
    return plot->stake.target.kind == TARGET_THING && !plot->stake.holder &&
           ground_adjacent(&plot->senses->ground, plot->self->spot, plot->stake.spot) &&
           tactic_dash(plot);
}

bool tactic_carry(Plot *plot)
{
    return plot->stake.target.kind == TARGET_THING &&
           figure_holds(plot->self, plot->stake.target.id) && tactic_dash(plot);
}
