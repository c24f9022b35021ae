// What a step's route will cost, for the order check.
#include "system.h"
#include "tactics/rehearsal.h"

// More than any route on the largest board costs at the published rates.
static const int AMPLE_POINTS = 1000000;

static int barred_above(int cost, int most)
{
    return cost > most ? GAIT_BARRED : cost;
}

static int cost_of_route(Appraisal *appraisal, const Route *route)
{
    const Figure *figure = appraisal->figure;
    if (route->waypoints.count == 0) {
        return 0;
    }

    Gait gait = pontoon_gait(appraisal->setting, figure, AMPLE_POINTS);
    Walk walk = walk_route(appraisal->arena, appraisal->ground, figure->spot, route, &gait);
    int most = figure->stats[STAT_AP] * UNIT;
    gait.fence = barred_above(gait.fence, most);
    gait.closed_door = barred_above(gait.closed_door, most);
    gait.window = barred_above(gait.window, most);
    if (walk_route(appraisal->arena, appraisal->ground, figure->spot, route, &gait).length <
        walk.length) {
        appraisal->warning = (Caution){"too-weak-to-cross"};
    }
    return pontoon_posture_cost(appraisal->setting, rehearse_rising(appraisal), POSTURE_STANDING) +
           whole_points(walk.spent);
}

void pontoon_appraise_walk(Appraisal *appraisal)
{
    Figure *figure = appraisal->figure;
    Route first = appraisal->route ? *appraisal->route : (Route){0};
    appraisal->cost += cost_of_route(appraisal, &first);
    if (first.arrives || !pontoon_must_dismount(appraisal->senses, appraisal->step)) {
        return;
    }

    // He has ridden as near as he can, and goes in on foot.
    figure->mount = NULL;
    figure->spot = route_end(&first, figure->spot);
    Route rest = rehearse_way_on(appraisal, &first);
    appraisal->cost += tables_of(appraisal->setting)->costs.mount + cost_of_route(appraisal, &rest);
    figure->spot = route_end(&rest, figure->spot);
}
