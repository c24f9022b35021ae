// A step while it is being read.
#pragma once

#include "system/step.h"

// The small word that ties a target to its verb. None may be passed over unheeded.
typedef enum {
    LINK_NONE,
    LINK_TO,
    LINK_AT,
    LINK_TOWARD,
    LINK_IN,
    LINK_ON,
    LINK_FOR,
    LINK_NEAR,
    LINK_BY,
    LINK_WITH,
    LINK_FROM,
    LINK_AWAY,
    LINK_BACK,
    LINK_FORWARD,
    LINK_WITHIN,
    LINK_BEHIND,
    LINK_OUTSIDE,
    LINK_VIA,
    LINK_OVER,
    LINK_ALONG,
    LINK_OFF,
    LINKS,
} Link;

#define LINK(name) (1U << LINK_##name)

typedef struct {
    Step step;
    Plan before;               // what its words ask him to do first: "shoot from the window"
    ConditionList again_until; // the plan is to be repeated until then
    int times;                 // if more than once, under rules whose steps take no number
    bool persists;
    bool is_aimed;
    bool empties;
    bool harries; // he goes on firing, if he has nothing else to do
    bool kills;   // he fires until the man is out
    bool is_first;
    bool is_unaimed; // a move whose words gave no way
    bool is_ridden;  // its verb was "ride" or "drive"
    bool is_vantage; // the link followed "from"
    bool says_to;    // the verb itself ended so
    bool says_into;
    bool says_in;
    bool says_out;
    bool says_back;
    bool passes_door;
    bool follows_in;
    bool goes_along; // the street that he is in
    Target far_side; // of a place that he is to cross
    Link link;       // that still awaits its target
    int link_at;
    int start; // its first token
} Draft;

static inline bool target_is_person(Target target)
{
    return target.kind == TARGET_FIGURE || target.kind == TARGET_NEAREST ||
           target.kind == TARGET_CARRIER;
}

// NULL if it has none.
static inline Step *last_step(const Plan *plan)
{
    return plan->count > 0 ? &plan->items[plan->count - 1] : NULL;
}

static inline bool link_is(const Draft *draft, unsigned links)
{
    return (links >> draft->link) & 1U;
}

// Whether it asks for more than a watch would do.
static inline bool is_particular_attack(const Draft *draft)
{
    const Step *step = &draft->step;
    return step->verb->action != ACTION_SHOOT || step->word || step->number_count > 0 ||
           draft->times > 0 || draft->is_aimed || draft->empties;
}

// Whether its verb takes him to wherever it is told.
static inline bool is_journey(const Verb *verb)
{
    return (verb->flags & VERB_MOVES) && (verb->takes & TAKES_POINT) &&
           !(verb->flags & VERB_FIRES) && verb->action != ACTION_LEAVE;
}
