// Playing a step out on the order check's copy of a figure, so that the next step finds him as it
// will in the turn. A system's `appraise` adds the costs and cautions.
#pragma once

#include "orders/targets.h"
#include "system/walk.h"

typedef void Rehearsal(Appraisal *appraisal);

// What a system does for each action. An action that has no entry changes nothing.
typedef Rehearsal *const Rehearsals[MOST_ACTIONS];

void rehearse(Appraisal *appraisal, Rehearsals rehearsals);

// For `duck`, `look`, `kneel`, `lie` and `stand`.
void rehearse_stance(Appraisal *appraisal);
// Puts rounds into one of the copy's guns (it may be NULL), or takes them out, as far as it can.
void rehearse_rounds(Weapon *gun, int change);
// Puts him on his feet, out of cover. Returns the posture that he rose from.
Posture rehearse_rising(Appraisal *appraisal);

// Whether the step has a route, and he is not at its end already.
bool rehearsal_goes_somewhere(const Appraisal *appraisal);
// For a step that begins with another journey: the way on from the end of that one. The step's
// route becomes the two together.
Route rehearse_way_on(Appraisal *appraisal, const Route *first);
