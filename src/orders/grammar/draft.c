// Changing a step while it is being read, and adding what must be done before it.
#include "links.h"

const Verb *verb_for(const Parser *parser, int action)
{
    return system_verb(parser->view->setting->system, action);
}

void change_verb(const Parser *parser, Draft *draft, int action)
{
    draft->step.verb = verb_for(parser, action);
}

void insert_step(Arena *arena, Plan *plan, int at, Step step)
{
    VEC_PUSH(arena, *plan, step);
    memmove(plan->items + at + 1, plan->items + at, sizeof step * (size_t)(plan->count - 1 - at));
    plan->items[at] = step;
}

bool first_do(Parser *parser, Draft *draft, int action, Relation relation, Target target)
{
    // What he leads or drags goes the same way.
    const char *load =
        action == ACTION_GO && is_journey(draft->step.verb) ? draft->step.load : NULL;
    VEC_PUSH(parser->scratch, draft->before,
             (Step){load ? draft->step.verb : verb_for(parser, action), target,
                    .relation = relation, .load = load, .mark = draft->step.mark});
    return true;
}

void then_do(Parser *parser, Draft *draft, int action, Target target)
{
    VEC_PUSH(parser->scratch, draft->before, draft->step);
    draft->step = (Step){verb_for(parser, action), target, .mark = draft->step.mark};
}

Step wait_until(const Parser *parser, Condition condition, Mark mark)
{
    Step wait = {verb_for(parser, ACTION_HOLD), .mark = mark};
    VEC_PUSH(parser->arena, wait.until, condition);
    return wait;
}

bool set_target(Draft *draft, Relation relation, Target target)
{
    draft->step.target = target;
    draft->step.relation = relation;
    return true;
}

bool first_get(Parser *parser, Draft *draft, Target thing)
{
    const Figure *figure = parser->figure;
    bool is_aboard =
        figure->mount && str_equal(view_thing(parser->view, thing.id)->aboard, figure->mount);
    // In "all go home with the gold", it is not for each to take it from the one who has it.
    const TextList *holders = &view_thing(parser->view, thing.id)->holders;
    const Figure *holder = holders->count > 0 ? view_figure(parser->view, holders->items[0]) : NULL;
    bool is_friends = parser->is_group && holder && str_equal(holder->side, figure->side) &&
                      !target_is_mount(parser, thing);
    bool has_it =
        is_aboard || is_friends || text_list_has(&figure->carrying, thing.id) ||
        str_equal(figure->mount, thing.id) || str_equal(parser->held, thing.id) ||
        (target_is_mount(parser, thing) ? parser->has_mounted && str_equal(parser->thing, thing.id)
                                        : parser->has_prize);
    int action = target_is_mount(parser, thing) ? ACTION_MOUNT : ACTION_TAKE;
    // It comes before the way that he is to go: "out through the door with the gold".
    int at = draft->before.count;
    while (at > 0 && draft->before.items[at - 1].verb->action == ACTION_GO) {
        at--;
    }
    if (!has_it) {
        insert_step(parser->scratch, &draft->before, at,
                    (Step){verb_for(parser, action), thing, .mark = draft->step.mark});
    }
    return true;
}

bool is_brought(const Parser *parser, const Draft *draft, Target target)
{
    return target.kind == TARGET_THING &&
           draft->link == (target_is_mount(parser, target) ? LINK_ON : LINK_WITH);
}

bool shelter_by(const Parser *parser, Step *step, Target landmark)
{
    step->target = (Target){TARGET_SCENERY, .scenery = ANY_BARRIER};
    step->relation = RELATION_BEHIND;
    return settle_by_bearing(parser, &step->target, landmark, -1).piece;
}

bool first_go(Parser *parser, Draft *draft, Target target)
{
    if (draft->link == LINK_BEHIND) {
        int action = is_building(parser, target) ? ACTION_GO : ACTION_TAKE_COVER;
        return first_do(parser, draft, action, RELATION_BEHIND, target);
    }
    bool stays_out = link_is(draft, LINK(OUTSIDE) | LINK(NEAR) | LINK(BY));
    Step *last = last_step(&draft->before);
    if (stays_out && last && last->verb->action == ACTION_TAKE_COVER && !last->target.kind) {
        return shelter_by(parser, last, target);
    }
    bool is_enclosed = draft->link == LINK_OUTSIDE ? target.kind == TARGET_PLACE
                                                   : stays_out && is_building(parser, target);
    return first_do(parser, draft, ACTION_GO, is_enclosed ? RELATION_OUTSIDE : RELATION_AT, target);
}
