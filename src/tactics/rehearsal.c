#include "tactics/rehearsal.h"

void rehearse(Appraisal *appraisal, Rehearsals rehearsals)
{
    Rehearsal *rehearsal = rehearsals[appraisal->step->verb->action];
    if (rehearsal) {
        rehearsal(appraisal);
    }
}

void rehearse_stance(Appraisal *appraisal)
{
    int action = appraisal->step->verb->action;
    if (action == ACTION_DUCK || action == ACTION_LOOK) {
        appraisal->figure->ducked = action == ACTION_DUCK;
    } else {
        appraisal->figure->posture = action_posture(action);
    }
}

void rehearse_rounds(Weapon *gun, int change)
{
    if (gun) {
        gun->rounds = clamp_int(gun->rounds + change, 0, gun->type->rounds);
    }
}

Posture rehearse_rising(Appraisal *appraisal)
{
    Posture before = appraisal->figure->posture;
    appraisal->figure->posture = POSTURE_STANDING;
    appraisal->figure->ducked = false;
    return before;
}

bool rehearsal_goes_somewhere(const Appraisal *appraisal)
{
    return appraisal->route && appraisal->route->waypoints.count > 0;
}

Route rehearse_way_on(Appraisal *appraisal, const Route *first)
{
    Figure moved = *appraisal->figure;
    Senses there = *appraisal->senses;
    moved.spot = route_end(first, moved.spot);
    there.self = &moved;

    Route onward;
    step_route(&there, appraisal->step, &onward);
    appraisal->route = route_joined(appraisal->arena, first, &onward);
    return onward;
}
