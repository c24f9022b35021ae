// Whether a finished plan does what its words say.
#include "parser.h"

bool is_endless(const Step *step)
{
    int action = step->verb->action;
    return (action == ACTION_FOLLOW || action == ACTION_WATCH || action == ACTION_REPEAT) &&
           step->until.count == 0;
}

bool settle_endless(Parser *parser, Plan *plan, Reaction *guard)
{
    for (int i = 0; i < plan->count - 1; i++) {
        const Step *step = &plan->items[i];
        const Step *next = step + 1;
        bool follows = step->verb->action == ACTION_FOLLOW;
        if (!is_endless(step)) {
            continue;
        }
        bool is_any = next->target.kind == TARGET_NONE || next->target.kind == TARGET_NEAREST;
        bool is_named = next->verb->action == ACTION_SHOOT && next->target.kind == TARGET_FIGURE &&
                        next->fallbacks.count + next->until.count == 0;
        bool fires = (next->verb->action == ACTION_SHOOT || next->verb->action == ACTION_WATCH) &&
                     (follows || (next->number_count == 0 && !next->word));
        bool idles = (next->verb->action == ACTION_HOLD || next->verb->action == ACTION_REPEAT) &&
                     next->until.count == 0;
        if (i + 2 < plan->count ||
            !(idles || (fires && (follows ? guard && (is_any || is_named) : is_any)))) {
            return refuse(parser, "never-ends", 1, step->verb);
        }
        if (follows && fires) {
            Step shot = {verb_for(parser, ACTION_SHOOT), {TARGET_NEAREST}, .mark = next->mark};
            VEC_PUSH(parser->arena, guard->conditions,
                     (Condition){CONDITION_IN_RANGE,
                                 .subject = is_named ? next->target : (Target){TARGET_ENEMY}});
            // Or he would stand and fire while the other walked off.
            VEC_PUSH(parser->arena, guard->steps,
                     (Step){verb_for(parser, ACTION_TOWARD), step->target, .mark = step->mark});
            VEC_PUSH(parser->arena, guard->steps,
                     next->verb->action == ACTION_SHOOT ? *next : shot);
        }
        plan->count--;
    }
    return true;
}

static bool fires_by_itself(const OrderLines *parts)
{
    FOR_EACH (OrderLine *const, part, *parts) {
        FOR_EACH (const Step, step, (*part)->order.steps) {
            if (step->verb->action == ACTION_WATCH) {
                return true;
            }
        }
    }
    return false;
}

bool check_restraint(Parser *parser, const OrderLines *parts)
{
    for (bool fires = fires_by_itself(parts); fires && !at_end(parser); parser->at++) {
        if (longest_phrase(parser, 0, WORDS("no", "not", "dont", "doesnt", "without"), NULL) > 0 &&
            longest_phrase(parser, 1, WORDS("shoot", "fire", "shooting", "firing"), NULL) > 0 &&
            longest_phrase(parser, 2, WORDS("until", "till", "unless"), NULL) == 0) {
            return refuse(parser, "watch-fires", 2, NULL);
        }
        if (phrase_length(parser, -1, "but") > 0 && slot_length(parser, 0, "withholding") > 0) {
            return refuse(parser, "watch-fires", slot_length(parser, 0, "withholding"), NULL);
        }
    }
    return true;
}

// "back away, firing, until he is at the trough"
static bool is_until_of_move(const Parser *parser, const Step *move, const Step *shot)
{
    return move->verb->action == ACTION_TOWARD && move->until.count == 0 &&
           (shot->verb->flags & VERB_FIRES) && shot->until.count > 0 &&
           !pause_behind(parser).is_firm &&
           (shot->until.items[0].kind == CONDITION_WITHIN ||
            shot->until.items[0].kind == CONDITION_AT);
}

// Whether it may take him more than one move to do.
static bool has_way_to_go(const Step *step)
{
    return (step->verb->flags & VERB_MOVES) && !(step->verb->flags & VERB_HOSTILE) &&
           step->verb->action != ACTION_FOLLOW && step->distance == 0;
}

bool settle_meanwhile(Parser *parser, Draft *draft, Plan *plan, int length)
{
    Step *step = &draft->step;
    Step *move = last_step(plan);
    bool is_second = plan->count == 1 && !parser->in_reaction;
    if (is_second && is_until_of_move(parser, move, step)) {
        draft->again_until = step->until;
        step->until = (ConditionList){0};
        return true;
    }
    if (!move || !has_way_to_go(move)) {
        return true;
    }
    bool says_so = says(parser, length, "on-the-way");
    if (move->verb->action == ACTION_TOWARD && !target_is_ground(move->target) &&
        !(move->target.id && move->relation == RELATION_AT && is_second && says_so)) {
        return true;
    }

    bool is_any = step->verb->action == ACTION_WATCH && !step->target.kind;
    bool can_alternate = (is_any || step->verb->action == ACTION_SHOOT) && is_second &&
                         draft->before.count == 0 && is_journey(move->verb) && !move->load &&
                         move->relation == RELATION_AT && move->verb->action < ACTION_OWN &&
                         move->until.count + step->until.count == 0 &&
                         peek(parser, length)->kind == TOKEN_END;
    if (!can_alternate || !(says_so || (is_participle(parser) && !parser->is_posted))) {
        return !says_so || refuse(parser, "at-the-same-time", length, NULL);
    }
    move->verb = verb_for(parser, ACTION_TOWARD);
    if (is_any) {
        *step = (Step){verb_for(parser, ACTION_SHOOT), {TARGET_NEAREST}, .mark = step->mark};
    }
    VEC_PUSH(parser->arena, draft->again_until, (Condition){CONDITION_AT, .object = move->target});
    return true;
}
