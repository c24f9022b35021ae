// A figure's plan and reactions during one turn, and which step comes next.
#pragma once

#include "orders/orders.h"
#include "orders/targets.h"

typedef struct {
    Reaction reaction;
    int next;      // the step that it has reached; above 0 while it is under way
    bool mid_step; // that step is begun, so the reaction is under way even at its first
    bool spent;
} LiveReaction;

// A stage that has been handed out in place of a written step.
typedef struct {
    StepStage stage;
    const Step *written;
} StandIn;

typedef struct {
    Plan plan;
    int next;
    bool plan_is_standing;
    VEC(LiveReaction) reactions; // this turn's, then the standing ones
    Plan at_once;
    const Plan *goal; // NULL if he has none
    int goal_next;
    bool automatic;   // the rules play him whenever no reaction holds
    bool auto_lapses; // the `auto` that his plan has come to is for this turn alone
    VEC(const StandIn *) stand_ins;
    const StandIn *begun; // a move that is under way, and whose end was fixed as he set out
    int line; // his place among the figures in his player's orders; those with none are last
} Conduct;

typedef enum {
    CHOICE_NONE, // he does nothing: no plan, or it has run out
    CHOICE_PLAN,
    CHOICE_REACTION,
    CHOICE_GOAL,
    CHOICE_AUTO, // `step` is NULL until the system's automatic play fills it in
} ChoiceSource;

typedef struct {
    ChoiceSource source;
    const Step *step;
    int reaction; // its place in `reactions`
} Choice;

#define NO_CHOICE ((Choice){CHOICE_NONE})

typedef enum {
    STEP_DONE,
    STEP_UNDERWAY, // it needs more time, and is taken up again
    STEP_FAILED,   // it is passed over
    STEP_NEEDLESS, // it is done, and took no time
} StepOutcome;

bool plan_has_action(const Plan *plan, int action);
bool reaction_opens_with(const LiveReaction *live, int action);
bool reaction_is_under_way(const LiveReaction *live);

// False if it would do nothing now: firing an empty gun or at nobody he can see, ducking when
// ducked, reloading a full gun, going where he already is, and so on.
bool step_can_act(const Senses *senses, const Step *step);

// From his first reaction that holds (or is under way) and can do something. Steps whose `until`
// holds are skipped, and so is a VERB_BREAKS_IN one.
Choice conduct_next_reaction(Conduct *conduct, const Senses *senses);
// The same from his plan, else automatic play. `repeat` is followed, with no danger of looping.
Choice conduct_next_planned(Conduct *conduct, const Senses *senses);
// conduct_next_reaction, asking just one.
Choice conduct_try_reaction(Conduct *conduct, const Senses *senses, int number);
// The next step of a reaction that is under way, whatever its conditions now say.
Choice conduct_continue_reaction(Conduct *conduct, const Senses *senses, int reaction);
// Only from reactions that begin with this VERB_BREAKS_IN action. It gives the step after that
// one, or that one itself if the reaction has no other.
Choice conduct_break_in(Conduct *conduct, const Senses *senses, int action);
// His goal's next step, for automatic play to pursue.
Choice conduct_next_goal(Conduct *conduct, const Senses *senses);

// The shot that the `watch` in hand calls for now, if he is at one. It changes nothing in his plan.
Choice conduct_watch(Conduct *conduct, const Senses *senses);

// What a written step has him do now: see step_stage. Every choice here has been through it.
const Step *conduct_staged(Conduct *conduct, const Senses *senses, const Step *written,
                           bool is_planned);
// The same, where `nearest such` is an enemy of whom these hold: its reaction's, or the last
// `until`.
const Step *conduct_staged_against(Conduct *conduct, const Senses *senses,
                                   const ConditionList *conditions, const Step *written,
                                   bool is_planned);
// The step of his orders or goal that a chosen one was given out for: often, itself.
const Step *conduct_written(const Conduct *conduct, const Step *step);
// Whether it only prepares for that one.
bool conduct_is_preliminary(const Conduct *conduct, const Step *step);
// Has him go on with `step`, as he began it in an earlier turn, where `written` is next.
void conduct_resume(Conduct *conduct, Arena *arena, const Step *written, const Step *step);

// Moves on past the step unless it is under way, or is preliminary or has an `until` and did not
// fail. Only its `until` ends a `watch`.
void conduct_finish(Conduct *conduct, Choice choice, StepOutcome outcome);
