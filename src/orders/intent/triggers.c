// What the condition of a reaction means beyond its words.
#include "../grammar/parser.h"
#include "../words/pattern.h"
#include "orders/targets.h"

bool holds_now(const Parser *parser, const ConditionList *conditions)
{
    if (!spend(parser, 10 * VERB_WORK)) {
        return false;
    }
    Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
    return conditions_hold(&senses, conditions);
}

Length just_short_of(const Parser *parser, Target other)
{
    Length reach = parser->view->setting->board.reach;
    const Figure *figure = view_figure(parser->view, other.id);
    if (!figure && has_position(parser) && spend(parser, 10 * VERB_WORK)) {
        Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
        figure = senses_nearest_known_enemy(&senses);
    }
    if (!figure || !has_position(parser)) {
        return CLOSE * reach;
    }
    Length gap = distance(point_by_then(parser), figure->spot.at) - reach / 2;
    return max_int(gap / UNIT * UNIT, reach);
}

// "shoot Pete, and once he is down shoot Red", "advance on Pete, and fire when he is within 8"
bool is_ended_by(const Step *step, const ConditionList *conditions)
{
    const Condition *condition = conditions->items;
    bool ends_so_already = step->until.count == 1 && step->until.items[0].kind == CONDITION_OUT &&
                           str_equal(step->until.items[0].subject.id, step->target.id);
    if (step->until.count + step->fallbacks.count > ends_so_already || conditions->count != 1 ||
        condition->negated || !target_is_person(step->target)) {
        return false;
    }
    bool is_of_target =
        condition->subject.kind == TARGET_ENEMY
            ? step->target.kind == TARGET_NEAREST
            : step->target.id &&
                  (str_equal(condition->subject.id, step->target.id) ||
                   (!condition->subject.kind && str_equal(condition->object.id, step->target.id)));
    if (step->verb->flags & VERB_FIRES) {
        return condition->kind == CONDITION_OUT && step->target.id && is_of_target;
    }
    return is_journey(step->verb) && step->relation == RELATION_AT && step->distance == 0 &&
           is_of_target &&
           (condition->kind == CONDITION_WITHIN || condition->kind == CONDITION_IN_RANGE);
}

void end_step_by(const Parser *parser, Step *step, ConditionList conditions)
{
    // An `until` is judged only between moves, so he would come too close.
    if (conditions.items[0].kind == CONDITION_WITHIN && step->verb->action < ACTION_OWN) {
        step->verb = verb_for(parser, ACTION_GO);
        step->relation = RELATION_WITHIN;
        step->distance = conditions.items[0].distance;
    } else {
        step->until = conditions;
    }
}

bool would_come_too_soon(const Parser *parser, const Step *step, const Reaction *order)
{
    return (step->verb->flags & (VERB_HOSTILE | VERB_MOVES)) && !is_endless(step) &&
           step->until.count == 0 && (last_step(&order->steps)->verb->flags & VERB_HOSTILE) &&
           !(order->steps.items[0].verb->flags & VERB_BREAKS_IN) && !order->standing &&
           holds_now(parser, &order->conditions);
}

// "The nearest" becomes the nearest of those who set the reaction off.
static void turn_on_culprit(Plan *steps)
{
    FOR_EACH (Step, step, *steps) {
        step->target.is_culprit |= step->target.kind == TARGET_NEAREST;
    }
}

// "the first rider to come within 20" is not a man on foot.
void single_out_riders(const Parser *parser, Reaction *order)
{
    const Condition *first = order->conditions.items;
    bool some_walk = false;
    if (first->subject.kind != TARGET_ENEMY || first->negated || first->kind == CONDITION_MOUNTED ||
        !line_says(parser, "rider")) {
        return;
    }
    FOR_EACH (const Figure, figure, parser->view->figures) {
        some_walk |= !figure->mount && spend(parser, 1) &&
                     target_is_foe(parser, (Target){TARGET_FIGURE, figure->id});
    }
    if (some_walk) {
        VEC_PUSH(parser->arena, order->conditions,
                 (Condition){CONDITION_MOUNTED, .subject = {TARGET_ENEMY}});
        turn_on_culprit(&order->steps);
    }
}

static bool picks_out_culprit(const Plan *steps)
{
    FOR_EACH (const Step, step, *steps) {
        if (step->target.is_culprit) {
            return true;
        }
    }
    return false;
}

void widen_to_unseen_fire(const Parser *parser, Condition *condition)
{
    if (condition->kind == CONDITION_FIRES && condition->subject.kind == TARGET_ENEMY &&
        condition->object.kind) {
        bool is_self = str_equal(condition->object.id, parser->figure->id);
        *condition = (Condition){CONDITION_UNDER_FIRE, condition->negated,
                                 is_self ? (Target){0} : condition->object};
    }
}

// To "fire back" is not to fire at the nearest enemy, who may have kept the peace. And one who is
// to "duck if they shoot at him" need not see who does.
void single_out_firers(const Parser *parser, Reaction *order)
{
    Condition *first = order->conditions.items;
    if (order->conditions.count > 1 || first->negated || parser->is_stored) {
        return;
    }
    bool answers = (order->steps.items[0].verb->flags & (VERB_HOSTILE | VERB_BREAKS_IN)) &&
                   last_step(&order->steps)->target.kind == TARGET_NEAREST;
    if (first->kind == CONDITION_UNDER_FIRE && first->subject.kind <= TARGET_FIGURE && answers &&
        (line_says(parser, "firing-back") ||
         (!parser->is_formal && guard_holds(parser, "many-sides")))) {
        Target self = {TARGET_FIGURE, parser->figure->id};
        *first = (Condition){CONDITION_FIRES, .subject = {TARGET_ENEMY},
                             .object = first->subject.kind ? first->subject : self};
        turn_on_culprit(&order->steps);
    } else if (!picks_out_culprit(&order->steps) && !parser->is_formal) {
        widen_to_unseen_fire(parser, first);
    }
}

bool is_for_one_time(const Parser *parser, const Reaction *order)
{
    const Condition *first = order->conditions.items;
    bool travels_later = false;
    bool steps_aside = false;
    FOR_EACH (const Step, step, order->steps) {
        travels_later |= step > order->steps.items && (step->verb->flags & VERB_MOVES);
        steps_aside |= (step->distance > 0 && step->relation != RELATION_WITHIN) ||
                       (step->relation == RELATION_AWAY && target_is_ground(step->target));
    }
    if (parser->is_formal || first->negated) {
        return false;
    }
    // A wound lasts, so "if he is hit, back off 6" would back him off the board.
    if (first->kind >= CONDITION_OUT && first->kind <= CONDITION_BADLY_WOUNDED && steps_aside) {
        return true;
    }
    // `turn 3` holds from then on. Where a reaction starts afresh each turn, `once` would cut a
    // later journey short.
    bool is_timed = first->kind == CONDITION_TURN
                        ? line_says(parser, "on-turn")
                        : awaits_its_time(parser, order) &&
                              !(last_step(&order->steps)->verb->flags & VERB_FIRES);
    return is_timed && !(travels_later && parser->view->setting->system->budget.has_phases);
}

// "save his action card, and fire when..."
void spend_saved_card(const Parser *parser, Reaction *order)
{
    FOR_EACH (const Verb *const, verb, parser->lexicon->verbs) {
        if (str_equal((*verb)->spellings[0], "interrupt") &&
            !(order->steps.items[0].verb->flags & VERB_BREAKS_IN) &&
            line_says(parser, "saving-card")) {
            Step step = {*verb, .mark = order->steps.items[0].mark};
            insert_step(parser->arena, &order->steps, 0, step);
        }
    }
}

bool is_reloading_drill(const Parser *parser, const Reaction *order)
{
    const Condition *first = order->conditions.items;
    return !parser->is_formal && order->conditions.count == 1 && first->kind == CONDITION_EMPTY &&
           !first->negated && last_step(&order->steps)->verb->action == ACTION_RELOAD &&
           !holds_now(parser, &order->conditions);
}

bool awaits_its_time(const Parser *parser, const Reaction *order)
{
    const Condition *first = order->conditions.items;
    return !parser->is_formal && !first->negated && order->conditions.count == 1 &&
           (first->kind == CONDITION_OUT || first->kind == CONDITION_HAS ||
            first->kind == CONDITION_MOUNTED) &&
           line_says(parser, "once-ready") && !line_says(parser, "supposing") &&
           !holds_now(parser, &order->conditions);
}

// It would lapse too soon: "fall back on turn 6", "reload whenever you run dry".
bool outlasts_turn(const Parser *parser, const Condition *first)
{
    if ((!parser->is_formal || !parser->condition_led) && !parser->is_stored &&
        line_says(parser, "whenever")) {
        return true;
    }
    return first->kind == CONDITION_TURN && first->turn > parser->view->turn && !first->negated &&
           !line_says(parser, "when-turn");
}
