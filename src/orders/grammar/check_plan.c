// Whether a finished plan does what its words say.
#include "parser.h"

bool is_endless(const Step *step)
{
    int action = step->verb->action;
    return (action == ACTION_FOLLOW || action == ACTION_WATCH || action == ACTION_REPEAT) &&
           step->until.count == 0;
}

// He goes on and fires by turns, or he would stand and fire while the other walked off.
static void fire_while_following(Parser *parser, const Step *follow, Reaction *guard)
{
    Step shot = follow[1];
    if (shot.verb->action == ACTION_WATCH) {
        Target mark = target_is_foe(parser, shot.target) ? shot.target : (Target){TARGET_NEAREST};
        shot = (Step){verb_for(parser, ACTION_SHOOT), mark, .mark = shot.mark};
    }
    VEC_PUSH(parser->arena, guard->conditions,
             (Condition){CONDITION_IN_RANGE,
                         .subject = shot.target.id ? shot.target : (Target){TARGET_ENEMY}});
    VEC_PUSH(parser->arena, guard->steps,
             (Step){verb_for(parser, ACTION_TOWARD), follow->target, .mark = follow->mark});
    VEC_PUSH(parser->arena, guard->steps, shot);
}

// Whether the next step is a shot that can go with this one, which never ends.
static bool fires_meanwhile(const Step *step)
{
    const Step *next = step + 1;
    int action = next->verb->action;
    bool is_any = next->target.kind == TARGET_NONE || next->target.kind == TARGET_NEAREST;
    if (action != ACTION_SHOOT && action != ACTION_WATCH) {
        return false;
    }
    if (step->verb->action != ACTION_FOLLOW) {
        return is_any && next->number_count == 0 && !next->word;
    }
    return is_any || (action == ACTION_WATCH ? str_equal(next->target.id, step->target.id)
                                             : next->target.kind == TARGET_FIGURE &&
                                                   next->fallbacks.count + next->until.count == 0);
}

bool settle_endless(Parser *parser, Plan *plan, Reaction *guard)
{
    for (int i = 0; i < plan->count - 1; i++) {
        Step *step = &plan->items[i];
        const Step *next = step + 1;
        if (!is_endless(step)) {
            continue;
        }
        bool follows = step->verb->action == ACTION_FOLLOW;
        bool fires = fires_meanwhile(step) && (guard || !follows);
        bool idles = (next->verb->action == ACTION_HOLD || next->verb->action == ACTION_REPEAT) &&
                     next->until.count == 0;
        if (i + 2 < plan->count || !(idles || fires)) {
            return refuse(parser, "never-ends", 1, step->verb);
        }
        if (fires && follows) {
            fire_while_following(parser, step, guard);
        } else if (fires && target_is_friend(parser, step->target)) {
            step->target = (Target){0}; // "cover Blue, firing at the nearest"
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

// Some rules have one verb for a move and a pistol shot. It takes the place of both.
static bool fire_on_the_move(const Parser *parser, Plan *plan, Step *shot)
{
    const WeaponType *gun =
        shot->weapon ? setting_weapon_type(parser->view->setting, shot->weapon) : NULL;
    FOR_EACH (const Verb *const, verb, parser->lexicon->verbs) {
        if (((*verb)->flags & VERB_MOVES) && ((*verb)->flags & VERB_FIRES) && gun &&
            gun->hands == 1 && shot->target.id &&
            str_equal(shot->target.id, last_step(plan)->target.id)) {
            *shot = (Step){*verb, shot->target, .mark = shot->mark};
            plan->count--;
            return true;
        }
    }
    return false;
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
    bool is_any = step->verb->action == ACTION_WATCH && !step->target.kind;
    // "close in on the mill and shoot anyone you see"
    bool advances = is_any && is_second && move->target.kind == TARGET_PLACE &&
                    !parser->is_formal && !parser->is_posted &&
                    (move->verb->action == ACTION_TOWARD
                         ? line_says(parser, "advancing")
                         : str_equal(move->target.id, building_at_stake(parser).id) &&
                               line_says(parser, "heading"));
    bool says_so = advances || says(parser, length, "on-the-way");
    if (move->verb->action == ACTION_TOWARD && !target_is_ground(move->target) &&
        !(move->target.id && move->relation == RELATION_AT && is_second && says_so)) {
        return true;
    }

    bool can_alternate =
        (is_any || step->verb->action == ACTION_SHOOT) && is_second && draft->before.count == 0 &&
        is_journey(move->verb) && !move->load && !move->word && move->relation == RELATION_AT &&
        move->verb->action < ACTION_OWN && move->until.count + step->until.count == 0 &&
        peek(parser, length)->kind == TOKEN_END;
    // ", watching for them" is not to fire on the way.
    bool fires_going = is_participle(parser) && !parser->is_posted && !says(parser, 1, "watching");
    if (!can_alternate || !(says_so || fires_going)) {
        return !says_so || refuse(parser, "at-the-same-time", length, NULL);
    }
    if (fire_on_the_move(parser, plan, step)) {
        return true;
    }
    move->verb = verb_for(parser, ACTION_TOWARD);
    if (is_any) {
        *step = (Step){verb_for(parser, ACTION_SHOOT), {TARGET_NEAREST}, .mark = step->mark};
    }
    VEC_PUSH(parser->arena, draft->again_until, (Condition){CONDITION_AT, .object = move->target});
    return true;
}
