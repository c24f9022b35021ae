// Which steps a condition that comes after them bears on.
#include "../grammar/parser.h"
#include "orders/targets.h"

static bool is_sheltering(const Step *step)
{
    int action = step->verb->action;
    return action == ACTION_DUCK || action == ACTION_TAKE_COVER || action == ACTION_LIE;
}

// Whether it only leads up to the next step, so that a condition on that one is on it too.
static bool leads_up(const Step *step, Seams seams, bool is_implied)
{
    const Step *next = step + 1;
    int action = step->verb->action;
    if (next->verb->action == ACTION_RELOAD) {
        return (action == ACTION_DUCK && !is_implied) ||
               (is_sheltering(step) && (step->target.kind == TARGET_NONE || seams.ends_in_purpose));
    }
    if (step->verb->flags & VERB_HOSTILE) {
        return (next->verb->flags & VERB_HOSTILE) &&
               !(action == ACTION_AIM && step->target.id && !seams.follows_bare_aim);
    }
    return (step->verb->flags & VERB_BREAKS_IN) || action == ACTION_LOOK ||
           action == ACTION_STAND || action == ACTION_DROP || action == ACTION_HOLSTER ||
           action == ACTION_DISMOUNT || (action == ACTION_DRAW && !step->weapon) ||
           (action == ACTION_CLOSE && next->verb->action == ACTION_BAR);
}

// In "go to the wall and shoot if rook appears", only the shot hangs on the condition. This is
// the first step that does, or -1 if the words could mean two things. In "shoot whoever is inside"
// the condition `is_implied`, and can bear on nothing else.
static int first_conditional(const Reaction *order, Seams seams, bool is_implied)
{
    const Step *steps = order->steps.items;
    int first = order->steps.count - 1;
    while (first > seams.sentence &&
           (!seams.is_prose || leads_up(&steps[first - 1], seams, is_implied))) {
        first--;
    }
    // In "let go of the gold, draw, and fire when he shows", he lets go now.
    first += seams.is_prose && order->steps.count - first > 2 &&
             steps[first].verb->action == ACTION_DROP && steps[first].target.kind == TARGET_THING;
    // In "take cover and reload when empty", he may be meant to take cover now.
    if (seams.is_prose && first == 0 && !order->standing && !seams.ends_in_purpose &&
        order->steps.count == 2 && steps[0].verb->action == ACTION_TAKE_COVER) {
        return -1;
    }
    if (first <= seams.sentence || is_implied) {
        return first;
    }
    const Verb *before = steps[first - 1].verb;
    const Step *last = &steps[order->steps.count - 1];
    ConditionKind kind = order->conditions.items[0].kind;
    bool stands_ready = before->action == ACTION_HOLD || before->action == ACTION_WATCH ||
                        before->action == ACTION_AIM || before->action == ACTION_FOLLOW;
    bool is_of_mark =
        kind < CONDITION_OUT || (kind >= CONDITION_MOVES && kind <= CONDITION_IN_RANGE);
    // "shoot Rook, and take cover if hit"
    bool is_precaution = (last->verb->action == ACTION_RELOAD &&
                          (kind == CONDITION_EMPTY || kind == CONDITION_DOWN_TO)) ||
                         ((before->flags & VERB_FIRES) && !(last->verb->flags & VERB_HOSTILE) &&
                          (kind == CONDITION_WOUNDED || kind == CONDITION_BADLY_WOUNDED ||
                           (kind == CONDITION_UNDER_FIRE && is_sheltering(last))));
    // Nobody sets out only once he is shot at, to take cover when he gets there.
    is_precaution |=
        kind == CONDITION_UNDER_FIRE && !seams.ends_in_sequel && first == order->steps.count - 1 &&
        ((is_journey(before) && steps[first - 1].relation == RELATION_AT && !last->target.kind &&
          last->verb->action == ACTION_TAKE_COVER && seams.ends_in_comma) ||
         (is_sheltering(&steps[first - 1]) && (last->verb->flags & VERB_FIRES)));
    return stands_ready || is_precaution || ((last->verb->flags & VERB_HOSTILE) && is_of_mark)
               ? first
               : -1;
}

// "duck if he is shot at, and reload when he is empty"
static bool has_own_condition(const Parser *parser, Pause pause)
{
    int length = 0;
    return phrase_length(parser, 0, ",") > 0 && phrase_length(parser, 1, "and") > 0 &&
           !pause.says_then && verb_ahead(parser, pause.length, &length) &&
           condition_word_ahead(parser, pause.length + length, &(bool){0}) > 0;
}

// "shoot hale if he draws, then run" may mean to run in either case.
static bool may_go_on(const Parser *parser, const Plan *steps)
{
    Pause pause = pause_ahead(parser, 0);
    // In "reload when empty, ducking", he is to duck only then.
    bool only_prepares = !str_ends(peek(parser, pause.length)->key, "ing");
    FOR_EACH (const Step, step, *steps) {
        int action = step->verb->action;
        only_prepares &= action == ACTION_RELOAD || action == ACTION_LOOK ||
                         action == ACTION_STAND || (action == ACTION_DRAW && !step->weapon);
    }
    bool is_unless = false;
    return at_end(parser) || pause.ends_sentence || only_prepares ||
           condition_word_ahead(parser, pause.length, &is_unless) > 0 ||
           subject_ahead(parser, pause.length) || has_own_condition(parser, pause);
}

// "shoot hale, or pike if hale is down" says no more than "shoot hale or pike".
static bool only_explains_fallback(const Step *step, const ConditionList *conditions)
{
    const Condition *condition = conditions->items;
    bool is_unseen = condition->kind == CONDITION_SEES && condition->negated;
    bool is_out = condition->kind == CONDITION_OUT && !condition->negated;
    const char *id = is_unseen ? condition->object.id : is_out ? condition->subject.id : NULL;
    return step->fallbacks.count > 0 && conditions->count == 1 && id &&
           str_equal(id, step->target.id);
}

// In "shoot rook, and switch to belle once he is down" it is Rook who must be down. False if there
// is no such earlier shot.
static bool ends_earlier_attack(const Parser *parser, Reaction *order)
{
    Step *last = last_step(&order->steps);
    Step *earlier = order->steps.count > 1 ? last - 1 : NULL;
    Condition *condition = order->conditions.items;
    if (order->conditions.count > 1 || condition->kind != CONDITION_OUT || condition->negated ||
        !(last->verb->flags & VERB_FIRES) || last->fallbacks.count > 0 || !last->target.id) {
        return true;
    }
    bool follows_shot =
        earlier && parser->seams.is_prose && (earlier->verb->flags & VERB_FIRES) &&
        earlier->target.kind == TARGET_FIGURE &&
        (earlier->until.count == 0 || earlier->until.items[0].kind == CONDITION_OUT);
    bool is_of_target = str_equal(condition->subject.id, last->target.id);
    if (follows_shot && (is_of_target || str_equal(condition->subject.id, earlier->target.id))) {
        condition->subject = earlier->target;
        earlier->until = order->conditions;
        order->conditions = (ConditionList){0};
    }
    return follows_shot || !is_of_target ||
           !(parser->seams.is_prose || peek(parser, -1)->is_reworded);
}

// "shoot if pete appears", even if he is a bystander
static void aim_at_suspect(Parser *parser, Reaction *order, bool is_relative)
{
    const Step *last = last_step(&order->steps);
    Target suspect = order->conditions.items[0].subject;
    const Figure *figure =
        suspect.kind == TARGET_FIGURE ? view_figure(parser->view, suspect.id) : NULL;
    if (figure && !parser->quarry.id && view_side(parser->view, figure->side)->neutral) {
        parser->quarry = suspect;
    }
    // "shoot anyone who nears the gold"
    bool picks_him_out = parser->quarry.is_culprit && (is_relative || !parser->is_formal);
    if ((parser->last.is_target_implied || last->relation == RELATION_AWAY ||
         (is_relative && picks_him_out)) &&
        last->target.kind == TARGET_NEAREST && (parser->quarry.id || picks_him_out)) {
        FOR_EACH (Step, step, order->steps) {
            bool is_open =
                ((step->verb->flags & VERB_HOSTILE) || step->relation == RELATION_AWAY) &&
                step->target.kind == TARGET_NEAREST;
            step->target = is_open ? parser->quarry : step->target;
        }
    }
}

static bool fires_next(const Parser *parser)
{
    const Verb *next = verb_ahead(parser, pause_ahead(parser, 0).length, NULL);
    return next && (next->flags & VERB_FIRES);
}

static bool parse_sequel(Parser *parser, Plan *steps)
{
    Pause pause = pause_ahead(parser, 0);
    if (pause.length == 0 || pause.says_else || pause.says_while) {
        return true;
    }
    Plan more = {0};
    bool is_shot = last_step(steps)->verb->action == ACTION_SHOOT;
    bool is_bare_shot = parser->last.is_bare_verb && is_shot;
    parser->in_reaction = true;
    bool is_read = parse_plan(parser, &more);
    parser->in_reaction = false;
    // "hold fire unless he comes close, then both barrels" is one shot.
    steps->count -= is_read && (is_bare_shot || (is_shot && parser->last.only_counts)) &&
                    more.items[0].verb->action == ACTION_SHOOT;
    FOR_EACH (const Step, step, more) {
        if (is_read && (step->verb->flags & VERB_BREAKS_IN)) {
            return refuse(parser, "breaks-in", 1, step->verb);
        }
        VEC_PUSH(parser->arena, *steps, *step);
    }
    return is_read;
}

// He sees the man already, so in "move 5 east and shoot Rook if he sees him" a reaction would keep
// him from moving. True if the condition has become a wait before step `first`.
static bool wait_after_move(Parser *parser, Reaction *order, int first)
{
    bool has_moved = false;
    for (int i = 0; i < first; i++) {
        const Step *step = &order->steps.items[i];
        has_moved = !is_endless(step) && (has_moved || (step->verb->flags & VERB_MOVES) ||
                                          step->verb->action == ACTION_FORCE);
    }
    const Step *last = last_step(&order->steps);
    ConditionKind kind = order->conditions.items[0].kind;
    bool attacks =
        (last->verb->flags & VERB_FIRES) || order->steps.items[first].verb->action == ACTION_AIM;
    if (!has_moved || !attacks || order->conditions.count > 1 ||
        (kind != CONDITION_SEES && kind != CONDITION_IN_RANGE && kind != CONDITION_AT) ||
        line_says(parser, "whenever") || !holds_now(parser, &order->conditions)) {
        return false;
    }
    Step wait = {verb_for(parser, ACTION_HOLD), .until = order->conditions, .mark = last->mark};
    insert_step(parser->arena, &order->steps, first, wait);
    order->conditions = (ConditionList){0};
    return true;
}

// In "cover the street and fire at anyone within 10", a watch would fire at any range.
static void hold_fire_meanwhile(const Parser *parser, const Reaction *order, Step *vigil)
{
    const Condition *limit = order->conditions.items;
    bool is_choosy = (limit->kind == CONDITION_WITHIN && !limit->object.kind) ||
                     limit->kind == CONDITION_MOUNTED || limit->kind == CONDITION_ARMED ||
                     limit->kind == CONDITION_FIRES || limit->kind == CONDITION_MOVES ||
                     (target_is_foe(parser, vigil->target) && limit->kind != CONDITION_SEES &&
                      limit->kind != CONDITION_IN_RANGE);
    if (is_choosy && vigil->verb->action == ACTION_WATCH && vigil->until.count == 0 &&
        !target_is_friend(parser, vigil->target) &&
        (last_step(&order->steps)->verb->flags & VERB_FIRES)) {
        bool is_post =
            vigil->target.id && !target_is_person(vigil->target) && line_says(parser, "guarding");
        *vigil = (Step){verb_for(parser, is_post ? ACTION_GO : ACTION_HOLD),
                        is_post ? vigil->target : (Target){0}, .mark = vigil->mark};
    }
}

// "stay with Blue, and shoot anyone who comes near him"
static void measure_from_friend(const Parser *parser, const Step *escort, Reaction *order)
{
    Condition *near = order->conditions.items;
    if (escort->verb->action == ACTION_FOLLOW && target_is_friend(parser, escort->target) &&
        near->kind == CONDITION_WITHIN && near->subject.kind == TARGET_ENEMY &&
        !near->object.kind && line_says(parser, "near-him")) {
        near->object = escort->target;
        Target *mark = &last_step(&order->steps)->target;
        mark->is_culprit = mark->kind == TARGET_NEAREST;
    }
}

// A step that breaks in needs the condition, and `repeat` needs the steps before it.
static bool can_part_at(const Plan *steps, int first)
{
    return first == 0 || (first > 0 && !(steps->items[0].verb->flags & VERB_BREAKS_IN) &&
                          steps->items[first].verb->action != ACTION_REPEAT);
}

bool parse_trailing(Parser *parser, Reaction *order, Plan *before)
{
    int start = parser->at;
    Seams seams = parser->seams;
    bool is_implied = peek(parser, 0)->is_reworded;
    const Step *last = last_step(&order->steps);
    parser->follows_attack = last->verb->flags & VERB_HOSTILE;
    bool is_read = parse_trigger(parser, &order->conditions);
    parser->follows_attack = false;
    if (!is_read) {
        return false;
    }
    aim_at_suspect(parser, order, is_implied);
    if (!ends_earlier_attack(parser, order)) {
        parser->at = start;
        return refuse(parser, "he", 1, NULL);
    }
    if (order->conditions.count == 0 || only_explains_fallback(last, &order->conditions)) {
        order->conditions.count = 0;
        // "stay put and shoot Pete, or Red if he is down" takes no time to stay.
        const Step *opening = order->steps.items;
        if (seams.is_prose && opening->verb->action == ACTION_HOLD && opening->until.count == 0 &&
            opening + 1 == last && line_says(parser, "staying")) {
            VEC_REMOVE(order->steps, 0);
        }
        return true;
    }
    int first = first_conditional(order, seams, is_implied);
    if (first > 0) {
        measure_from_friend(parser, &order->steps.items[first - 1], order);
    }
    bool says_they = str_starts(parser->tokens.items[start + 1].key, "they");
    bool may_be_for_last = last->fallbacks.count > 0 && (parser->seams.is_prose || says_they);
    // What follows "shoot the first man he sees", or "aim when he shows", is done after that.
    bool runs_on = (is_implied && last->relation != RELATION_AWAY) ||
                   (last->verb->action == ACTION_AIM && fires_next(parser));
    if (first >= 0 && runs_on && !may_go_on(parser, &order->steps) &&
        !parse_sequel(parser, &order->steps)) {
        return false;
    }
    if (!can_part_at(&order->steps, first) || may_be_for_last ||
        !may_go_on(parser, &order->steps)) {
        parser->at = start;
        return refuse_with(parser, "scope", 1,
                           conditions_text(parser->scratch, &order->conditions));
    }
    if (first > 0 && wait_after_move(parser, order, first)) {
        return true;
    }
    // An aim with nothing after it ends in a shot.
    if (first > 0 && order->steps.items[first - 1].verb->action == ACTION_AIM &&
        (last->verb->flags & VERB_FIRES)) {
        Step hold = {verb_for(parser, ACTION_HOLD), .mark = last->mark};
        insert_step(parser->arena, &order->steps, first++, hold);
    } else if (first > 0) {
        hold_fire_meanwhile(parser, order, &order->steps.items[first - 1]);
    }
    *before = (Plan){order->steps.items, first, first};
    order->steps =
        (Plan){order->steps.items + first, order->steps.count - first, order->steps.count - first};
    return true;
}
