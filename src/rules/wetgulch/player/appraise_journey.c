// What getting somewhere will cost in cards.
#include "system.h"
#include "tactics/rehearsal.h"

enum {
    MOST_CARDS_COUNTED = 200
};

static int cards_to_cover(const Appraisal *appraisal, Spot from, const Route *route, Length pace)
{
    Gait gait = wetgulch_gait(tables_of(appraisal->setting), pace, false);
    gait.budget = MOST_CARDS_COUNTED * pace;
    Walk walk = walk_route(appraisal->arena, appraisal->ground, from, route, &gait);
    return (walk.spent + pace - 1) / pace;
}

// NULL if he has none, or it is not known which.
static const Thing *load_short_of_carriers(const Appraisal *appraisal)
{
    const Figure *figure = appraisal->figure;
    FOR_EACH_POINTER (const char, id, figure->carrying) {
        const Thing *load = senses_thing(appraisal->senses, id);
        if (load &&
            load->holders.count + !text_list_has(&load->holders, figure->id) < load->carriers) {
            return load;
        }
    }
    return NULL;
}

static Length pace_of(Appraisal *appraisal, int action)
{
    const Tables *tables = tables_of(appraisal->setting);
    if (appraisal->figure->carrying.count == 0) {
        return action == ACTION_CRAWL ? tables->crawl : tables->walk;
    }
    if (action == ACTION_DRAG || action == ACTION_CRAWL) {
        return tables->drag;
    }
    const Thing *load = load_short_of_carriers(appraisal);
    if (!load) {
        return tables->carry;
    }
    wetgulch_warn(appraisal,
                  (Caution){"dragged", .details = {{"thing", load->name},
                                                   {"carriers", .number = load->carriers}}});
    return tables->drag;
}

void wetgulch_appraise_walk_up(Appraisal *appraisal, const Route *route)
{
    Figure *figure = appraisal->figure;
    if (route && route->waypoints.count > 0 && !figure->mount) {
        appraisal->cost += figure->posture != POSTURE_STANDING;
        figure->posture = POSTURE_STANDING;
        appraisal->cost +=
            cards_to_cover(appraisal, figure->spot, route, pace_of(appraisal, ACTION_GO));
    }
}

// He walks up to a load or horse and takes hold of it. Returns the way that he went.
static Route fetch(Appraisal *appraisal, const Thing *thing)
{
    const Senses *senses = appraisal->senses;
    Route route = {0};
    if (thing && !step_route(senses, step_to_thing(senses, ACTION_GO, thing), &route)) {
        wetgulch_appraise_walk_up(appraisal, &route);
    }
    appraisal->cost++;
    return route;
}

// `fetched` is his walk to the load, which becomes the first part of the step's route.
static int cards_on_foot(Appraisal *appraisal, const Route *fetched)
{
    int action = appraisal->step->verb->action;
    Length pace = pace_of(appraisal, action);
    if (!appraisal->route || action == ACTION_TOWARD) {
        return 1;
    }
    Route onward =
        fetched->waypoints.count > 0 ? rehearse_way_on(appraisal, fetched) : *appraisal->route;
    return cards_to_cover(appraisal, route_end(fetched, appraisal->figure->spot), &onward, pace);
}

void wetgulch_appraise_journey(Appraisal *appraisal)
{
    const Step *step = appraisal->step;
    const Senses *senses = appraisal->senses;
    Figure *figure = appraisal->figure;
    Route fetched = {0};
    int action = step->verb->action;
    if ((action == ACTION_CARRY || action == ACTION_DRAG) && figure->carrying.count == 0) {
        const Thing *load =
            step->load ? senses_thing(senses, step->load) : instinct_load_to_carry(senses);
        fetched = fetch(appraisal, load);
        VEC_PUSH(appraisal->arena, figure->carrying, load ? load->id : UNNAMED);
        if (step->target.kind == TARGET_NONE) {
            return;
        }
    }
    if (action == ACTION_RIDE && !figure->mount) {
        wetgulch_warn(appraisal, (Caution){"on-foot"});
        fetch(appraisal, instinct_free_mount(senses));
        figure->mount = UNNAMED;
    }
    figure->stats[STAT_HALTED] = false;
    appraisal->cost += figure->mount ? 1 : cards_on_foot(appraisal, &fetched);
}
