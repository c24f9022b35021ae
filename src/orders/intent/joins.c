// Two steps whose words bear on each other: "stay put and shoot".
#include "../grammar/links.h"

static bool is_same_spot(Target a, Target b)
{
    return a.kind == b.kind && str_equal(a.id, b.id) && a.scenery == b.scenery &&
           a.degrees == b.degrees && a.point.x == b.point.x && a.point.y == b.point.y;
}

void name_guessed_target(const Parser *parser, Plan *plan, const ConditionList *until)
{
    if (parser->has_guessed && until->count == 1 && until->items[0].kind == CONDITION_OUT &&
        target_is_foe(parser, until->items[0].subject)) {
        FOR_EACH (Step, each, *plan) {
            each->target =
                each->target.kind == TARGET_NEAREST ? until->items[0].subject : each->target;
        }
    }
}

// A step that named nobody is about the man whom the next one names: "aim and fire at pete", "close
// in and shoot pete", "fire, reload and repeat until pete is down".
static void pass_target_back(const Parser *parser, Plan *plan, int last, Undertone said)
{
    Step *step = &plan->items[last];
    const Step *next = step + 1;
    bool fires = (next->verb->flags & VERB_FIRES) && next->target.id;
    if (fires && step->verb->action == ACTION_AIM &&
        (said.is_target_implied ||
         (parser->seams.is_prose && is_same_spot(step->target, next->target)))) {
        step->target = next->target;
        step->fallbacks = next->fallbacks;
    }
    if (!parser->seams.is_prose) {
        return;
    }
    // "shut and bar the back door"
    if (said.is_bare_verb && target_is_door(parser, next->target) &&
        (step->verb->takes & TAKES_POINT) &&
        (step->verb->action == ACTION_OPEN || step->verb->action == ACTION_CLOSE) &&
        !(next->verb->flags & VERB_MOVES)) {
        step->target = next->target;
    }
    bool attacks = ((next->verb->flags & (VERB_FIRES | VERB_HOSTILE)) && next->target.id) ||
                   (next->verb->action == ACTION_FACE && target_is_foe(parser, next->target));
    if (attacks && said.is_unaimed && step->target.kind == TARGET_NEAREST &&
        step->until.count == 0) {
        step->target = next->target;
    }
    if (next->verb->action == ACTION_REPEAT) {
        name_guessed_target(parser, plan, &next->until);
    }
}

// Whether the second step only says the first again.
static bool is_said_twice(const Parser *parser, const Step *step, const Step *next)
{
    bool is_same = is_same_spot(step->target, next->target);
    if (step->until.count > 0) {
        return false;
    }
    // "cover the door, and shoot whoever comes in"
    if (step->verb->action == ACTION_WATCH && next->verb == step->verb) {
        return next->target.kind == TARGET_NONE || is_same ||
               ((step->target.told || target_is_door(parser, step->target)) &&
                next->target.kind == TARGET_SCENERY && !next->target.id);
    }
    // "throw up his hands and surrender"
    if (next->verb == step->verb &&
        (step->verb->action == ACTION_MOUNT || step->verb->action == ACTION_SURRENDER)) {
        return !next->target.kind && parser->seams.is_prose;
    }
    // "charge Pete and fight him"
    if (step->verb->action == ACTION_FIGHT && next->verb == step->verb) {
        return is_same && parser->seams.is_prose && !next->weapon && line_says(parser, "charging");
    }
    // "stay with Blue and protect him"
    if (step->verb->action == ACTION_FOLLOW && next->verb == step->verb) {
        return is_same;
    }
    // "aim at Pete and take a careful shot"
    if (step->verb->action == ACTION_AIM && next->verb == step->verb) {
        return is_same && !next->word && peek(parser, 0)->is_reworded;
    }
    // "push on to the mill and hold it"
    return is_journey(step->verb) && step->verb->action != ACTION_TOWARD &&
           next->verb->action == ACTION_GO && step->target.kind == TARGET_PLACE && is_same &&
           parser->seams.is_prose && step->relation == next->relation && !next->word &&
           next->until.count == 0;
}

// In "close on Pete and hold fire until he is within 10", he does not stand still meanwhile.
static bool ends_approach(const Step *step, const Step *next)
{
    const Condition *until = next->until.count == 1 ? next->until.items : NULL;
    return step->verb->action == ACTION_TOWARD && step->relation == RELATION_AT &&
           step->distance == 0 && step->until.count == 0 && target_is_person(step->target) &&
           next->verb->action == ACTION_HOLD && until && !until->negated &&
           (until->kind == CONDITION_WITHIN || until->kind == CONDITION_IN_RANGE);
}

// Whether the next step does all that the first was for.
static bool is_swallowed(const Parser *parser, Plan *plan, int last, Undertone said,
                         bool is_at_once)
{
    const Step *step = &plan->items[last];
    const Step *next = step + 1;
    // "go after Pete and knife him"
    if (step->verb->action == ACTION_FOLLOW) {
        return next->verb->action == ACTION_FIGHT && parser->seams.is_prose &&
               step->until.count == 0 && is_same_spot(step->target, next->target);
    }
    // In "run to the bank and go in by the back door", he does not go in by the front.
    bool enters_later =
        is_journey(step->verb) && is_building(parser, step->target) &&
        step->relation == RELATION_AT && last + 2 < plan->count &&
        (target_is_door(parser, next->target) || target_is_window(parser, next->target)) &&
        is_same_spot(step->target, next[1].target) && next[1].relation == RELATION_AT &&
        is_journey(next[1].verb);
    // "go to the store and wait outside"
    if (is_journey(step->verb) && is_building(parser, step->target) && parser->is_posted &&
        step->relation == RELATION_AT && next->relation == RELATION_OUTSIDE && is_at_once &&
        (!next->target.kind || is_same_spot(step->target, next->target))) {
        plan->items[last + 1].target = step->target;
        return true;
    }
    // "go through the pines, then to the barn" needs no far side.
    bool only_leads_on = (said.only_crosses && last > 0) ||
                         (said.only_turns_back && is_at_once && next->verb->action == ACTION_GO);
    return enters_later || (only_leads_on && is_journey(next->verb));
}

// "open fire - shoot Pete" is one shot.
static bool only_announces(const Parser *parser, const Step *step, Undertone said)
{
    const Step *next = step + 1;
    if (step->verb->action == ACTION_SHOOT && parser->last.only_counts) {
        return !step->word && step->number_count + step->until.count == 0;
    }
    if (step->verb->action != ACTION_SHOOT || next->verb != step->verb) {
        return false;
    }
    return (said.is_target_implied && step->target.kind == TARGET_NEAREST && next->target.id) ||
           (is_same_spot(step->target, next->target) && parser->seams.is_prose && next->word &&
            !step->word && step->number_count + step->until.count == 0 &&
            (parser->last.is_target_implied || str_starts(next->word, "both")));
}

// In "stay put and fire if he moves", he is to stay in any case.
static bool is_needless_wait(const Parser *parser, const Step *step, bool is_first)
{
    const Verb *next = step[1].verb;
    bool stands_alone = is_first && !parser->in_reaction &&
                        ((next->flags & VERB_HOSTILE) ||
                         (next->action == ACTION_RELOAD && !line_says(parser, "stopping"))) &&
                        condition_word_ahead(parser, 0, &(bool){0}) > 0;
    return step->verb->action == ACTION_HOLD && step->until.count == 0 &&
           next->action != ACTION_REPEAT && !stands_alone;
}

// "charge Pete and fire", under rules that have no charge
static bool only_closes_in(const Parser *parser, const Step *step)
{
    const Step *next = step + 1;
    return step->verb->action == ACTION_FIGHT && !step->weapon && !parser->is_formal &&
           (next->verb->flags & VERB_FIRES) && is_same_spot(step->target, next->target) &&
           line_says(parser, "charging");
}

// "get within 6, then aim and shoot until he is down". To repeat the first step costs nothing.
static bool aims_each_time(const Plan *plan, int last)
{
    const Step *aim = &plan->items[last];
    bool can_repeat = last == 0 || (last == 1 && plan->items[0].relation == RELATION_WITHIN);
    return can_repeat && aim->verb->action == ACTION_AIM && aim[1].until.count == 1 &&
           aim[1].until.items[0].kind == CONDITION_OUT;
}

// One who goes "round the back to cover the back door" goes where the door is.
static void go_round_to_door(const Parser *parser, Step *step)
{
    const Step *next = step + 1;
    if (step->relation == RELATION_BEHIND && is_building(parser, step->target) && !step->load &&
        next->verb->action == ACTION_WATCH && next->target.told &&
        target_is_door(parser, next->target) && str_equal(parser->building, step->target.id)) {
        step->target = outside_door(parser, next->target);
        step->relation = RELATION_AT;
    }
}

// Where turns have phases, a shot after a move is fired that turn, whether he has arrived or not.
static bool fires_too_soon(const Parser *parser, const Step *step)
{
    return parser->view->setting->system->budget.has_phases && !parser->is_formal &&
           !parser->in_reaction && is_journey(step->verb) && step->verb->action != ACTION_TOWARD &&
           step->until.count == 0 && step->target.kind == TARGET_FIGURE &&
           target_is_foe(parser, step->target) &&
           (step->relation == RELATION_WITHIN || step->relation == RELATION_AT) &&
           step[1].verb->action == ACTION_SHOOT && !line_says(parser, "blazing");
}

// A step that is to be done "there" says where the journey before it ends.
static void settle_arrival(const Parser *parser, Plan *plan, int last)
{
    Step *step = &plan->items[last];
    const Verb *next = step[1].verb;
    if (parser->is_formal || !is_journey(step->verb) || !target_is_ground(step->target) ||
        step->distance + step->until.count > 0) {
        return;
    }
    // "ride up to the cabin and kick the door in"
    if (next->action == ACTION_FORCE && is_building(parser, step->target) &&
        step->relation == RELATION_AT) {
        step->target = (Target){TARGET_SCENERY, step->target.id, .scenery = SCENERY_DOOR};
    }
    if (!(phrase_length(parser, -1, "there") || line_says(parser, "from-there")) ||
        step->relation == RELATION_AWAY) {
        return;
    }
    step->verb = step->verb->action == ACTION_TOWARD ? verb_for(parser, ACTION_GO) : step->verb;
    bool can_tell = step->relation == RELATION_AT || step->target.kind != TARGET_PLACE;
    if (next->action == ACTION_SHOOT && can_tell &&
        parser->view->setting->system->budget.has_phases) {
        Step wait =
            wait_until(parser, (Condition){CONDITION_AT, .object = step->target}, step[1].mark);
        insert_step(parser->arena, plan, last + 1, wait);
    }
}

static bool make_cycle(const Parser *parser, Plan *plan, int last, Undertone said, bool is_at_once)
{
    Step *step = &plan->items[last];
    Step *next = step + 1;
    // "keep aiming and firing until he drops"
    bool prepares = step->verb->action == ACTION_AIM || step->verb->action == ACTION_RELOAD;
    // "aimed fire until he drops"
    bool is_one_phrase = step->mark.column == next->mark.column;
    bool is_cycle = said.persists
                        ? last == 0
                        : (is_one_phrase || (is_at_once && at_end(parser) && !parser->is_formal)) &&
                              aims_each_time(plan, last);
    if (prepares && (next->verb->flags & VERB_FIRES) && is_cycle && plan->count == last + 2 &&
        !parser->in_reaction && phrase_length(parser, 1, "repeat") == 0) {
        Step repeat = {common_verb(ACTION_REPEAT), .until = next->until, .mark = next->mark};
        next->until = (ConditionList){0};
        VEC_PUSH(parser->arena, *plan, repeat);
        return true;
    }
    // "aim at Pete, and keep at it"
    if (step->verb->action == ACTION_AIM && next->verb->action == ACTION_REPEAT && last == 0 &&
        parser->seams.is_prose) {
        Step shot = {verb_for(parser, ACTION_SHOOT), step->target, .mark = step->mark};
        insert_step(parser->arena, plan, last + 1, shot);
        return true;
    }
    return false;
}

void join_steps(Parser *parser, Plan *plan, int last, Undertone said, bool is_at_once)
{
    pass_target_back(parser, plan, last, said);
    go_round_to_door(parser, &plan->items[last]);
    settle_arrival(parser, plan, last);
    if (make_cycle(parser, plan, last, said, is_at_once)) {
        return;
    }

    Step *step = &plan->items[last];
    Step *next = step + 1;
    // "hotel, upstairs"
    if (step->verb->action == ACTION_DEPLOY && next->verb->action == ACTION_UPSTAIRS &&
        parser->seams.ends_in_comma) {
        step->word = WORD_UPSTAIRS;
        VEC_REMOVE(*plan, last + 1);
        return;
    }
    // "get down and tie the horse to the fence": he takes it there first.
    if (step->verb->action == ACTION_DISMOUNT && last + 2 < plan->count &&
        next[1].verb->action == ACTION_TIE) {
        Step dismount = *step;
        *step = *next;
        *next = dismount;
        return;
    }
    if (is_said_twice(parser, step, next) || (is_at_once && ends_approach(step, next))) {
        step->until = next->until;
        VEC_REMOVE(*plan, last + 1);
        return;
    }
    if (is_at_once && only_announces(parser, step, said)) {
        next->weapon = next->weapon ? next->weapon : step->weapon;
        // "fires twice, going for the legs"
        for (Step *same = step; same-- > plan->items && same->mark.column == step->mark.column &&
                                same->verb == step->verb;) {
            same->word = next->word;
        }
        VEC_REMOVE(*plan, last);
    } else if (is_swallowed(parser, plan, last, said, is_at_once) ||
               ((is_at_once || (next->verb->action == ACTION_WATCH && !parser->is_formal &&
                                parser->seams.is_prose && !parser->seams.ends_in_sequel)) &&
                is_needless_wait(parser, step, last == 0))) {
        VEC_REMOVE(*plan, last);
    } else if (fires_too_soon(parser, step)) {
        Length range =
            step->relation == RELATION_WITHIN ? step->distance : parser->view->setting->board.reach;
        VEC_PUSH(parser->arena, step->until,
                 (Condition){CONDITION_WITHIN, .subject = step->target, .distance = range});
    } else if (is_at_once && only_closes_in(parser, step)) {
        step->verb = verb_for(parser, ACTION_TOWARD);
    } else if (is_at_once && step->verb->action == ACTION_DUCK && step->until.count == 0 &&
               step->target.kind == TARGET_SCENERY && step->target.scenery >= 0 &&
               (next->verb->flags & VERB_FIRES)) {
        // "get down behind the wall and fire" is not to lose sight of them.
        step->verb = verb_for(parser, ACTION_TAKE_COVER);
        step->relation = RELATION_BEHIND;
    }
}

void await_next_turn(const Parser *parser, Plan *plan, int last, Pause pause, bool says_and)
{
    // "look next turn and fire"
    last -= says_and && last > 0;
    Step *step = &plan->items[last];
    bool is_idle = step->verb->action == ACTION_HOLD;
    if (!pause.says_next_turn || parser->in_reaction || last + 1 >= plan->count ||
        step->until.count > 0 || (step->verb->flags & VERB_LASTS) || is_endless(step) || is_idle) {
        return;
    }
    Step wait =
        wait_until(parser, (Condition){CONDITION_TURN, .turn = parser->view->turn + 1}, step->mark);
    insert_step(parser->arena, plan, last + 1, wait);
}

void reload_in_cycle(const Parser *parser, Plan *plan)
{
    const Step *shot = NULL;
    for (int i = 0; i < plan->count && !parser->is_formal; i++) {
        const Step *step = &plan->items[i];
        if (step->verb->action == ACTION_RELOAD) {
            return;
        }
        shot = step->verb->flags & VERB_FIRES ? step : shot;
        const Weapon *gun =
            shot && step->verb->action == ACTION_REPEAT ? step_weapon(parser->figure, shot) : NULL;
        if (gun && gun->type->rounds == 1) {
            insert_step(parser->arena, plan, i,
                        (Step){verb_for(parser, ACTION_RELOAD), .mark = step->mark});
            return;
        }
    }
}
