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
        bool idles = next->verb->action == ACTION_HOLD && next->until.count == 0;
        if (i + 2 < plan->count ||
            !(idles || (fires && (follows ? guard && (is_any || is_named) : is_any)))) {
            return refuse(parser, "never-ends", 1, step->verb);
        }
        if (follows && fires) {
            Step shot = {verb_for(parser, ACTION_SHOOT), {TARGET_NEAREST}, .mark = next->mark};
            VEC_PUSH(parser->arena, guard->conditions,
                     (Condition){CONDITION_IN_RANGE,
                                 .subject = is_named ? next->target : (Target){TARGET_ENEMY}});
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

// Whether the words of the next step say that it is done while he goes.
static bool is_on_the_way(const Parser *parser, int length)
{
    const char *start = parser->line + peek(parser, 0)->offset;
    size_t size = (size_t)max_int(peek(parser, length)->offset - peek(parser, 0)->offset, 0);
    const char *words = str_slice(parser->scratch, start, size);
    bool is_on_way = false;
    for (const char *const *each =
             WORDS(" the way", " he goes", " she goes", " they go", " you go", " I go");
         *each; each++) {
        is_on_way |=
            strstr(words, *each) && !strstr(words, "all the way") && !strstr(words, "of the way");
    }
    return is_on_way;
}

bool settle_meanwhile(Parser *parser, Draft *draft, Plan *plan, int length)
{
    Step *step = &draft->step;
    Step *last = plan->count > 0 ? &plan->items[plan->count - 1] : NULL;
    // "back away, firing, until he is at the trough"
    if (last && plan->count == 1 && last->verb->action == ACTION_TOWARD && last->until.count == 0 &&
        !parser->in_reaction && (step->verb->flags & VERB_FIRES) && step->until.count > 0 &&
        !pause_behind(parser).is_firm &&
        (step->until.items[0].kind == CONDITION_WITHIN ||
         step->until.items[0].kind == CONDITION_AT)) {
        draft->again_until = step->until;
        step->until = (ConditionList){0};
        return true;
    }
    if (!last || !(last->verb->flags & VERB_MOVES) || (last->verb->flags & VERB_HOSTILE) ||
        last->verb->action == ACTION_FOLLOW || last->distance > 0 ||
        (last->verb->action == ACTION_TOWARD && !target_is_ground(last->target) &&
         !(last->target.id && last->relation == RELATION_AT && plan->count == 1 &&
           !parser->in_reaction && is_on_the_way(parser, length)))) {
        return true;
    }
    bool is_any = step->verb->action == ACTION_WATCH && !step->target.kind;
    bool fires = is_any || step->verb->action == ACTION_SHOOT;
    const char *typed = parser->line + peek(parser, 0)->offset;
    size_t word = strcspn(typed, " ,.");
    bool is_participle = fires && word > strlen("ing") && !parser->is_posted &&
                         strncmp(typed + word - strlen("ing"), "ing", strlen("ing")) == 0;
    bool says_so = is_on_the_way(parser, length);
    bool can_alternate =
        fires && plan->count == 1 && draft->before.count == 0 && !parser->in_reaction &&
        is_journey(last->verb) && !last->load && last->relation == RELATION_AT &&
        last->until.count + step->until.count == 0 && (last->verb->action < ACTION_OWN) &&
        peek(parser, length)->kind == TOKEN_END;
    if (!can_alternate || !(says_so || is_participle)) {
        return !says_so || refuse(parser, "at-the-same-time", length, NULL);
    }
    last->verb = verb_for(parser, ACTION_TOWARD);
    *step = is_any ? (Step){verb_for(parser, ACTION_SHOOT), {TARGET_NEAREST}, .mark = step->mark}
                   : *step;
    VEC_PUSH(parser->arena, draft->again_until, (Condition){CONDITION_AT, .object = last->target});
    return true;
}
