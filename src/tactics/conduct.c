#include "tactics/conduct.h"

#include "orders/targets.h"

// step_hindrance, with the rule system's own reasons too.
static const char *hindrance(const Senses *senses, const Step *step)
{
    const char *why = step_hindrance(senses, step);
    const SystemOrders *own = &senses->setting->system->orders;
    bool is_barred = !why && own->can_act && !own->can_act(senses->setting, senses->self, step);
    return is_barred ? WHY_BARRED : why;
}

bool step_can_act(const Senses *senses, const Step *step)
{
    return !hindrance(senses, step);
}

static const StandIn *stand_in_of(const Conduct *conduct, const Step *step)
{
    FOR_EACH_POINTER (const StandIn, each, conduct->stand_ins) {
        if (&each->stage.step == step) {
            return each;
        }
    }
    return NULL;
}

const Step *conduct_written(const Conduct *conduct, const Step *step)
{
    const StandIn *stand_in = stand_in_of(conduct, step);
    return stand_in ? stand_in->written : step;
}

bool conduct_is_preliminary(const Conduct *conduct, const Step *step)
{
    const StandIn *stand_in = stand_in_of(conduct, step);
    return stand_in && stand_in->stage.is_preliminary;
}

// The same stage is always at the same address, by which a system knows what it has tried.
static const StandIn *stand_in_for(Conduct *conduct, Arena *arena, const Step *written,
                                   StepStage stage)
{
    const Target *target = &stage.step.target;
    FOR_EACH_POINTER (const StandIn, each, conduct->stand_ins) {
        const Step *known = &each->stage.step;
        if (each->written == written && known->verb == stage.step.verb &&
            known->target.kind == target->kind && str_equal(known->target.id, target->id) &&
            point_equal(known->target.point, target->point) &&
            str_equal(known->weapon, stage.step.weapon)) {
            return each;
        }
    }

    const StandIn *fresh = arena_copy(arena, &(StandIn){stage, written}, 1, sizeof(StandIn));
    VEC_PUSH(arena, conduct->stand_ins, fresh);
    return fresh;
}

void conduct_resume(Conduct *conduct, Arena *arena, const Step *written, const Step *step)
{
    conduct->begun = stand_in_for(conduct, arena, written, (StepStage){*step});
}

const Step *conduct_staged(Conduct *conduct, const Senses *senses, const Step *written,
                           bool is_planned)
{
    StepStage stage;
    if (conduct->begun && conduct->begun->written == written) {
        return &conduct->begun->stage.step;
    }
    return step_stage(senses, written, is_planned, &stage)
               ? &stand_in_for(conduct, senses->arena, written, stage)->stage.step
               : written;
}

bool plan_has_action(const Plan *plan, int action)
{
    bool has = false;
    FOR_EACH (const Step, step, *plan) {
        has |= step->verb->action == action;
    }
    return has;
}

const Step *conduct_staged_against(Conduct *conduct, const Senses *senses,
                                   const ConditionList *conditions, const Step *written,
                                   bool is_planned)
{
    const Figure *culprit =
        written->target.is_culprit ? conditions_culprit(senses, conditions) : NULL;
    if (!culprit) {
        return conduct_staged(conduct, senses, written, is_planned);
    }
    Step meant = *written;
    meant.target = (Target){TARGET_FIGURE, culprit->id};
    StepStage stage = {meant};
    step_stage(senses, &meant, is_planned, &stage);
    return &stand_in_for(conduct, senses->arena, written, stage)->stage.step;
}

static bool has_run_its_course(const Senses *senses, const Step *step)
{
    return step->until.count > 0 && conditions_hold(senses, &step->until);
}

// Follows `repeat` once at most, so a plan whose every step is skipped gives nothing.
static const Step *next_in_plan(const Senses *senses, const Plan *plan, int *next)
{
    bool repeated = false;
    while (*next < plan->count) {
        const Step *step = &plan->items[*next];
        // A goal's `deploy` steps are for the set-up turn alone.
        if (step->verb->action == ACTION_DEPLOY || has_run_its_course(senses, step)) {
            ++*next;
        } else if (step->verb->action != ACTION_REPEAT) {
            return step;
        } else if (repeated) {
            return NULL;
        } else {
            repeated = true;
            *next = 0;
        }
    }
    return NULL;
}

bool reaction_is_under_way(const LiveReaction *live)
{
    return live->next > 0 || live->mid_step;
}

bool reaction_opens_with(const LiveReaction *live, int action)
{
    const Plan *steps = &live->reaction.steps;
    return steps->count > 0 && steps->items[0].verb->action == action;
}

static void end_reaction(LiveReaction *live)
{
    live->next = 0;
    live->mid_step = false;
    live->spent = live->reaction.once;
}

// Needless steps are skipped. A hindered one stops a reaction from starting, but is only skipped
// by one that is under way.
static Choice take_up_reaction(Conduct *conduct, const Senses *senses, int number)
{
    LiveReaction *live = &conduct->reactions.items[number];
    const Plan *steps = &live->reaction.steps;
    bool under_way = reaction_is_under_way(live);

    for (int i = live->next; i < steps->count; i++) {
        const Step *step = &steps->items[i];
        if ((step->verb->flags & VERB_BREAKS_IN) || step->verb->action == ACTION_REPEAT ||
            has_run_its_course(senses, step)) {
            continue;
        }
        if (step->verb->action == ACTION_AUTO) {
            end_reaction(live);
            return (Choice){CHOICE_AUTO, NULL, number};
        }

        // "enemy mounted and enemy within 6" may hold of two men, and then nobody is "such".
        if (!under_way && step->target.is_culprit &&
            !conditions_culprit(senses, &live->reaction.conditions)) {
            break;
        }
        step = conduct_staged_against(conduct, senses, &live->reaction.conditions, step, false);
        const char *why = hindrance(senses, step);
        if (!why) {
            return (Choice){CHOICE_REACTION, step, number};
        }
        if (!under_way && !str_equal(why, WHY_ALREADY)) {
            break;
        }
    }

    if (under_way) {
        end_reaction(live);
    }
    return NO_CHOICE;
}

Choice conduct_try_reaction(Conduct *conduct, const Senses *senses, int number)
{
    const LiveReaction *live = &conduct->reactions.items[number];
    Choice choice = conduct_continue_reaction(conduct, senses, number);
    if (choice.source == CHOICE_NONE && !live->spent &&
        conditions_hold(senses, &live->reaction.conditions)) {
        choice = take_up_reaction(conduct, senses, number);
    }
    return choice;
}

Choice conduct_continue_reaction(Conduct *conduct, const Senses *senses, int reaction)
{
    if (!reaction_is_under_way(&conduct->reactions.items[reaction])) {
        return NO_CHOICE;
    }
    return take_up_reaction(conduct, senses, reaction);
}

Choice conduct_next_reaction(Conduct *conduct, const Senses *senses)
{
    Choice choice = NO_CHOICE;
    for (int i = 0; i < conduct->reactions.count && choice.source == CHOICE_NONE; i++) {
        choice = conduct_try_reaction(conduct, senses, i);
    }
    return choice;
}

Choice conduct_break_in(Conduct *conduct, const Senses *senses, int action)
{
    Choice choice = NO_CHOICE;
    for (int i = 0; i < conduct->reactions.count && choice.source == CHOICE_NONE; i++) {
        const LiveReaction *live = &conduct->reactions.items[i];
        const Plan *steps = &live->reaction.steps;
        if (!reaction_opens_with(live, action)) {
            continue;
        }

        if (steps->count > 1) {
            choice = conduct_try_reaction(conduct, senses, i);
        } else if (!live->spent && conditions_hold(senses, &live->reaction.conditions) &&
                   step_can_act(senses, &steps->items[0])) {
            choice = (Choice){CHOICE_REACTION, &steps->items[0], i};
        }
    }
    return choice;
}

Choice conduct_next_planned(Conduct *conduct, const Senses *senses)
{
    const Step *step = next_in_plan(senses, &conduct->plan, &conduct->next);
    if (!step) {
        return (Choice){conduct->automatic ? CHOICE_AUTO : CHOICE_NONE};
    }
    if (step->verb->action == ACTION_AUTO) {
        return (Choice){CHOICE_AUTO};
    }
    const ConditionList *awaited =
        step > conduct->plan.items ? &step[-1].until : &(ConditionList){0};
    return (Choice){CHOICE_PLAN, conduct_staged_against(conduct, senses, awaited, step, true)};
}

Choice conduct_watch(Conduct *conduct, const Senses *senses)
{
    const Step *watch =
        conduct->next < conduct->plan.count ? &conduct->plan.items[conduct->next] : NULL;
    if (!watch || watch->verb->action != ACTION_WATCH || has_run_its_course(senses, watch)) {
        return NO_CHOICE;
    }
    const Step *step = conduct_staged(conduct, senses, watch, true);
    return step->verb->flags & VERB_HOSTILE ? (Choice){CHOICE_PLAN, step} : NO_CHOICE;
}

Choice conduct_next_goal(Conduct *conduct, const Senses *senses)
{
    const Step *step =
        conduct->goal ? next_in_plan(senses, conduct->goal, &conduct->goal_next) : NULL;
    if (!step || step->verb->action == ACTION_AUTO) {
        return NO_CHOICE;
    }
    return (Choice){CHOICE_GOAL, conduct_staged(conduct, senses, step, false)};
}

// Choosing changes nothing, so the steps that were skipped are passed here.
static void finish_reaction(LiveReaction *live, const Step *step, bool moves_on)
{
    const Plan *steps = &live->reaction.steps;
    for (int i = live->next; i < steps->count; i++) {
        if (&steps->items[i] == step) {
            live->next = i;
        }
    }

    live->next += moves_on;
    live->mid_step = !moves_on;
    if (live->next >= steps->count) {
        end_reaction(live);
    }
}

void conduct_finish(Conduct *conduct, Choice choice, StepOutcome outcome)
{
    if (!choice.step) {
        return;
    }

    const StandIn *stand_in = stand_in_of(conduct, choice.step);
    const Step *written = stand_in ? stand_in->written : choice.step;
    bool is_preliminary = stand_in && stand_in->stage.is_preliminary;
    if (stand_in && !is_preliminary && step_fixes_its_end(written) &&
        (!conduct->begun || conduct->begun == stand_in || choice.source != CHOICE_REACTION)) {
        conduct->begun = outcome == STEP_UNDERWAY ? stand_in : NULL;
    }

    bool is_done = outcome == STEP_DONE || outcome == STEP_NEEDLESS;
    bool is_over = is_done && written->until.count == 0 && !is_preliminary;
    bool moves_on = (outcome == STEP_FAILED || is_over) && written->verb->action != ACTION_WATCH;
    if (choice.source == CHOICE_REACTION) {
        finish_reaction(&conduct->reactions.items[choice.reaction], written, moves_on);
    } else if (choice.source == CHOICE_PLAN && moves_on) {
        conduct->next = min_int(conduct->next + 1, conduct->plan.count);
    } else if (choice.source == CHOICE_GOAL && moves_on) {
        conduct->goal_next = min_int(conduct->goal_next + 1, conduct->goal->count);
    }
}
