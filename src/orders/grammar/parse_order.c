// A line that gives orders. It is read once for each figure that it speaks to.
#include "base/limits.h"
#include "parser.h"

enum {
    MOST_TRIED = 2 // of a group, where it is asked only whether the line is an order
};

typedef struct {
    const OrderLine *line;
    OrderLines *parts;
    int64_t opening_work;
    Index plans; // where each figure's plan is among them
    Subject subject;
    bool is_standing;
    Parser trigger; // at a condition that came before the subject
    bool has_trigger;
    bool is_trigger_shared; // it means the same to any figure
} Reader;

static OrderLine *add_part(const Parser *parser, Reader *reader)
{
    OrderLine *part = arena_copy(parser->arena, reader->line, 1, sizeof *part);
    part->figure = parser->figure;
    part->breadth = reader->subject.breadth;
    part->is_implied = reader->subject.is_implied;
    VEC_PUSH(parser->arena, *reader->parts, part);
    return part;
}

// Two sentences for one figure make one plan.
static bool add_plan(Parser *parser, Reader *reader, const Plan *steps, bool is_standing)
{
    if (steps->count == 0) {
        return true;
    }
    bool is_named = reader->subject.breadth <= BREADTH_SEVERAL;
    const char *key = str_format(parser->scratch, "%d %d %s", is_standing,
                                 is_named ? 0 : (int)reader->subject.breadth, parser->figure->id);
    int found = index_find(&reader->plans, key);
    if (found < 0) {
        index_add(parser->scratch, &reader->plans, key, reader->parts->count);
    }
    OrderLine *part = found >= 0 ? reader->parts->items[found] : add_part(parser, reader);
    const Plan *earlier = &part->order.steps;
    if (earlier->count > 0 && is_endless(&earlier->items[earlier->count - 1])) {
        return refuse(parser, "never-ends", 1, earlier->items[earlier->count - 1].verb);
    }
    // "Nobody moves, and everybody fires" takes no time to stand still.
    if (earlier->count == 1 && earlier->items[0].verb->action == ACTION_HOLD &&
        earlier->items[0].until.count == 0) {
        part->order.steps.count = 0;
    }
    part->order.standing = is_standing;
    FOR_EACH (const Step, step, *steps) {
        bool is_at_once = step->verb->flags & (VERB_AT_ONCE | VERB_MODERATOR);
        Plan *plan = is_at_once ? &part->at_once : &part->order.steps;
        VEC_PUSH(parser->arena, *plan, *step);
    }
    return part->order.steps.count <= LIMIT_STEPS ||
           refuse_with(parser, "too-many-steps", 1, str_format(parser->scratch, "%d", LIMIT_STEPS));
}

// `standing`, `once` and the colon may come in any order after the name.
static void parse_manner(Parser *parser, Reaction *order)
{
    for (int before = -1; before != parser->at;) {
        before = parser->at;
        bool is_unless = false;
        // "I want Pete standing in the doorway"
        bool is_posture = !parser->is_formal && phrase_length(parser, 0, "standing") > 0 &&
                          slot_length(parser, 1, "whereabouts") > 0;
        order->standing |=
            !is_posture && accept_any(parser, WORDS("standing", "standing order", "standing orders",
                                                    "always", "from now on"));
        order->once |=
            condition_word_ahead(parser, 0, &is_unless) == 0 && accept_phrase(parser, "once");
        accept_any(parser, WORDS(":", ",", "-", ";", "=", "orders"));
    }
}

// The subject of "If Hale appears, Bear shoots him" came after its condition.
static bool parse_late_response(Parser *parser, const Reader *reader, Reaction *order)
{
    Parser trigger = reader->trigger;
    trigger.figure = parser->figure;
    trigger.leads_group = parser->is_group;
    if (!parse_trigger(&trigger, &order->conditions)) {
        *parser = trigger;
        return false;
    }
    memcpy(parser->either, trigger.either, sizeof parser->either);
    parser->quarry = trigger.quarry;
    parser->person = trigger.person;
    parser->thing = trigger.thing;
    parser->ground = trigger.ground;
    parser->held = trigger.held;
    parser->has_prize = trigger.has_prize;
    parser->has_mounted = trigger.has_mounted;
    return parse_response(parser, &order->steps);
}

// The reaction with the second of two figures in place of the first.
static Reaction for_the_other(const Parser *parser, Reaction order)
{
    order.conditions = conditions_copy(parser->arena, order.conditions);
    order.steps.items =
        arena_copy(parser->arena, order.steps.items, (size_t)order.steps.count, sizeof(Step));
    order.steps.capacity = order.steps.count;
    FOR_EACH (Condition, each, order.conditions) {
        each->subject =
            str_equal(each->subject.id, parser->either[0].id) ? parser->either[1] : each->subject;
        each->object =
            str_equal(each->object.id, parser->either[0].id) ? parser->either[1] : each->object;
    }
    FOR_EACH (Step, step, order.steps) {
        step->target =
            str_equal(step->target.id, parser->either[0].id) ? parser->either[1] : step->target;
    }
    return order;
}

// Then it is no reaction, but the rest of the plan. `before` is what a closing condition left out.
static void join_to_plan(const Parser *parser, const Reader *reader, Plan *before, Reaction *order,
                         bool is_joined)
{
    const OrderLines *parts = reader->parts;
    OrderLine *part = parts->count > 0 ? parts->items[parts->count - 1] : NULL;
    bool has_plan = part && part->figure == parser->figure && !order_line_is_reaction(part);
    Step *step = before->count > 0                   ? last_step(before)
                 : has_plan && parser->condition_led ? last_step(&part->order.steps)
                                                     : NULL;
    if (!step || parser->either[0].id) {
        return;
    }
    if (!parser->trigger_says_if && is_ended_by(step, &order->conditions)) {
        end_step_by(parser, step, order->conditions);
    } else if (is_joined && before->count == 0 && would_come_too_soon(parser, step, order)) {
        VEC_PUSH(
            parser->arena, *before,
            (Step){verb_for(parser, ACTION_HOLD), .until = order->conditions, .mark = step->mark});
    } else {
        return;
    }
    order->conditions = (ConditionList){0};
    FOR_EACH (const Step, each, order->steps) {
        VEC_PUSH(parser->arena, *before, *each);
    }
    order->steps = *before;
}

// `journey` is the step that it is to come after, if its words say so.
static void add_reaction(Parser *parser, Reader *reader, Reaction order, const Step *journey)
{
    // "go to the mill, and once there fire at anyone within 20"
    if (journey && journey->verb && is_journey(journey->verb) &&
        journey->target.kind == TARGET_PLACE && journey->relation == RELATION_AT) {
        VEC_PUSH(parser->arena, order.conditions,
                 (Condition){CONDITION_AT, .object = journey->target});
    }
    parser->latest = reader->has_trigger ? parser->latest : (Step){0};
    single_out_riders(parser, &order);
    single_out_firers(parser, &order);
    spend_saved_card(parser, &order);
    bool has_plan = reader->plans.count > 0;
    // Nothing can set one off during the set-up.
    order.standing |= parser->view->deploying && !parser->is_formal;
    order.standing |= outlasts_turn(parser, order.conditions.items) ||
                      awaits_its_time(parser, &order) ||
                      ((!has_plan || order.steps.count == 1) && is_reloading_drill(parser, &order));
    order.once |= is_for_one_time(parser, &order);
    add_part(parser, reader)->order = order;
    if (parser->either[0].id) {
        add_part(parser, reader)->order = for_the_other(parser, order);
    }
}

static bool parse_one_order(Parser *parser, Reader *reader, Reaction order, bool is_first,
                            bool follows_then)
{
    Plan before = {0};
    int start = parser->at;
    bool is_joined = follows_then || phrase_length(parser, -1, "and") > 0;
    Step earlier = follows_then ? parser->latest : (Step){0};
    parser->either[0] = (Target){0};
    if (!(is_first && reader->has_trigger ? parse_late_response(parser, reader, &order)
                                          : parse_sentence(parser, &order, &before))) {
        return false;
    }
    if (!is_first || before.count > 0) {
        join_to_plan(parser, reader, &before, &order, is_joined);
    }
    Plan *plan = order.conditions.count == 0 ? &order.steps : &before;
    if (order.conditions.count == 0 && parser->either[0].id) {
        return refuse(parser, "either", 1, NULL);
    }
    Reaction guard = {.standing = order.standing};
    if (parser->seams.is_prose &&
        (!settle_endless(parser, plan, &guard) ||
         (order.conditions.count > 0 && !settle_endless(parser, &order.steps, NULL)))) {
        parser->at = start;
        return false;
    }
    reload_in_cycle(parser, plan);
    if (guard.steps.count > 0) {
        add_part(parser, reader)->order = guard;
    }
    if (order.conditions.count == 0 && order.once) {
        parser->at = start;
        return refuse(parser, "once", 1, NULL);
    }
    if (!add_plan(parser, reader, plan, order.standing)) {
        return false;
    }
    if (order.conditions.count > 0) {
        bool is_sequel = parser->seams.ends_in_sequel && order.steps.count == 1;
        add_reaction(parser, reader, order,
                     before.count == 0 ? &earlier
                     : is_sequel       ? last_step(&before)
                                       : NULL);
    }
    return true;
}

// Up to the end of the line, or to the next subject.
static bool parse_body(Parser *parser, Reader *reader)
{
    Reaction manner = {.standing = reader->is_standing};
    parse_manner(parser, &manner);
    Wording clear = wording_ahead(parser, WORDS_REFUSED, 0);
    int verb_length = 0;
    if (str_equal(clear.meaning, "clear") &&
        (!verb_ahead(parser, 0, &verb_length) || clear.length >= verb_length)) {
        parser->at += clear.length;
        add_part(parser, reader)->clear = true;
        parser->at += pause_ahead(parser, 0).length;
    }
    if (at_end(parser) && !manner.once && !reader->has_trigger) {
        return true;
    }

    for (bool is_first = true, follows_then = false;; is_first = false) {
        int reactions = reader->parts->count;
        if (!parse_one_order(parser, reader, manner, is_first, follows_then)) {
            return false;
        }
        Pause pause = pause_ahead(parser, 0);
        bool follows_reaction =
            reader->parts->count > reactions &&
            order_line_is_reaction(reader->parts->items[reader->parts->count - 1]);
        bool is_for_another = pause.length > 0 && subject_ahead(parser, pause.length);
        if (at_end(parser) || is_for_another) {
            return true;
        }
        bool dangles = peek(parser, pause.length)->kind == TOKEN_END;
        if (pause.length == 0 || dangles || pause.says_while ||
            (pause.says_else && !follows_reaction)) {
            return refuse(parser, pause.says_while ? "while" : "after-step",
                          dangles ? pause.length : 1, NULL);
        }
        parser->at += pause.length;
        follows_then = pause.says_then;
    }
}

static bool check_command(Parser *parser, const Subject *subject)
{
    if (!subject->unfit) {
        return true;
    }
    parser->at = subject->unfit_at;
    parser->figure = NULL;
    if (!view_commands(parser->view, subject->unfit)) {
        return refuse_with(parser, "not-yours", 1, subject->unfit->id);
    }
    return refuse_with(parser, "out-of-fight", 1, figure_status_words[subject->unfit->status]);
}

static bool holds_only_rulings(const OrderLines *parts)
{
    bool only = true;
    FOR_EACH (OrderLine *const, part, *parts) {
        only &= (*part)->kind == LINE_ORDER && !(*part)->clear && (*part)->order.steps.count == 0;
        FOR_EACH (const Step, step, (*part)->at_once) {
            only &= (step->verb->flags & VERB_MODERATOR) != 0;
        }
    }
    return only;
}

// Prose that names a man and then would give him no order has been misread, unless he is awaited.
static bool leaves_out_named(const Parser *parser, const Reader *reader)
{
    return reader->subject.breadth == BREADTH_SEVERAL && !parser->is_formal &&
           parser->faulty_verb->action != ACTION_HOLD;
}

// "all: follow cole" is for all but Cole.
static bool parse_for_each(Parser *parser, Reader *reader)
{
    FigureList figures = subject_figures(parser, &reader->subject);
    if (figures.count == 0 ||
        (size_t)(figures.count + reader->parts->count) * strlen(parser->line) > LIMIT_ORDER_FILE) {
        return refuse(parser, figures.count > 0 ? "group-too-large" : "nobody", 1, NULL);
    }

    Parser start = *parser;
    bool is_read = false;
    for (int i = 0; i < figures.count && (i < MOST_TRIED || !start.is_trial); i++) {
        if (i > 0 && spend(parser, 0) &&
            parser->lexicon->work < reader->opening_work + READING_WORK) {
            parser->lexicon->work_limit = parser->lexicon->work + ORDER_WORK;
        }
        Parser each = start;
        each.figure = figures.items[i];
        each.is_group = figures.count > 1;
        int count = reader->parts->count;
        if (parse_body(&each, reader)) {
            *parser = each;
            is_read = true;
        } else if (!str_equal(each.caution.tag, OWN_TARGET) || reader->parts->count > count ||
                   leaves_out_named(&each, reader) || (i == figures.count - 1 && !is_read)) {
            *parser = each;
            return false;
        }
    }
    return true;
}

// With no name, the order is for the figure in the condition, or for his only one.
static bool parse_unnamed(Parser *parser, Reader *reader, const ConditionList *conditions)
{
    const Target *first = conditions->count > 0 ? &conditions->items[0].subject : NULL;
    // "if anyone comes near Cole, he fires"
    const Figure *stranger =
        first && first->kind == TARGET_FIGURE ? view_figure(parser->view, first->id) : NULL;
    bool is_other = stranger && !view_commands(parser->view, stranger) &&
                    (conditions->items[0].kind == CONDITION_WITHIN ||
                     conditions->items[0].kind == CONDITION_FIRES);
    if (first && (first->kind == TARGET_ENEMY || is_other)) {
        first = &conditions->items[0].object;
    }
    const Figure *figure =
        first && first->kind == TARGET_FIGURE ? view_figure(parser->view, first->id) : NULL;
    bool is_named = figure && view_commands(parser->view, figure) &&
                    longest_phrase(parser, 0, WORDS("he", "she"), NULL) > 0;
    is_named &= !str_equal(parser->either[0].id, figure ? figure->id : "");
    figure = is_named ? figure : only_figure(parser->view);
    if (!figure) {
        return fail_figure(parser);
    }
    reader->subject = (Subject){.is_implied = !is_named};
    VEC_PUSH(parser->scratch, reader->subject.named, figure);
    return true;
}

static bool parse_opening(Parser *parser, Reader *reader)
{
    bool is_own = id_ahead(parser, KIND(NAME_OWN)).length > 0;
    reader->is_standing = false;
    if (!is_own || phrase_length(parser, 1, ":") == 0) {
        bool is_name = name_ahead(parser, KIND(NAME_OWN)).length > 1;
        reader->is_standing =
            !is_name && accept_any(parser, WORDS("standing", "standing order", "standing orders"));
        accept_any(parser, reader->is_standing ? WORDS(":", "for") : WORDS(":"));
    }

    bool is_unless = false;
    ConditionList conditions = {0};
    bool is_trigger = !is_own && condition_word_ahead(parser, 0, &is_unless) > 0;
    // "If Hale moves, Cole ducks and Bear fires"
    reader->has_trigger = is_trigger || (parser->shares_sentence && reader->has_trigger);
    bool is_in_doubt = reader->has_trigger ? !reader->is_trigger_shared
                                           : parser->shares_sentence && parser->condition_led;
    if (is_in_doubt && !is_trigger) {
        return refuse(parser, "whose-condition", 1, NULL);
    }
    if (is_trigger) {
        parser->leads_sentence = true;
        reader->trigger = *parser;
        parser->figure = NULL;
        if (!parse_trigger(parser, &conditions)) {
            return false;
        }
        parser->leads_sentence = false;
        reader->is_trigger_shared = conditions.items[0].subject.kind != TARGET_NONE;
        parser->at += max_int(pause_ahead(parser, 0).length, phrase_length(parser, 0, ":"));
    }
    bool has_no_name = name_ahead(parser, KIND(NAME_FIGURE)).length == 0 &&
                       verb_ahead(parser, 0, NULL) && !subject_ahead(parser, 0) &&
                       wording_ahead(parser, WORDS_GROUPS, 0).length == 0;
    if (has_no_name) {
        return parse_unnamed(parser, reader, &conditions);
    }
    bool is_read = parse_subject(parser, &reader->subject);
    // "when Gaspard reaches the chapel, everyone else advances"
    const Figure *other =
        conditions.count > 0 ? view_figure(parser->view, conditions.items[0].subject.id) : NULL;
    if (is_read && other && reader->subject.breadth == BREADTH_REST) {
        VEC_PUSH(parser->scratch, reader->subject.excepted, other);
    }
    return is_read;
}

static void forget_deeds_of(Parser *parser, const Figure *figure)
{
    parser->person = parser->person.id ? (Target){0} : (Target){TARGET_FIGURE, figure->id};
    parser->comrade = (Target){TARGET_FIGURE, figure->id};
    parser->echo = parser->latest;
    parser->held = NULL;
    // The door that was nearest to him is not the nearest to another.
    if (parser->ground.kind == TARGET_SCENERY && !parser->ground.id) {
        parser->ground =
            parser->ground.scenery < 0 && parser->building
                ? (Target){TARGET_SCENERY, parser->building, .scenery = parser->ground.scenery}
                : (Target){0};
    }
    parser->has_fired = parser->has_prize = parser->is_watching = false;
    parser->has_moved = parser->has_guessed = false;
    parser->has_mounted = parser->has_dismounted = false;
}

// Whether a condition before the pause just passed can have no bearing after it.
static bool closes_sentence(const Parser *parser, Pause pause)
{
    bool says_but = phrase_length(parser, -1, "but") > 0;
    return pause.is_stroke || (pause.ends_sentence && !says_but && !pause.says_while &&
                               !pause.says_else && !pause.says_then);
}

static bool parse_plainly(Parser *parser, OrderLine *line, OrderLines *parts)
{
    Reader reader = {line, parts, parser->lexicon->work};
    do {
        const Figure *before = parser->figure;
        Pause pause = pause_ahead(parser, 0);
        int start = parser->at;
        parser->at += before ? pause.length : 0;
        parser->shares_sentence = before && !closes_sentence(parser, pause);
        reader.is_trigger_shared &= !pause.ends_sentence || pause.says_while;
        if (!parse_opening(parser, &reader)) {
            return false;
        }
        // "while Maddox is reloading" is no order to him.
        if (before && pause.says_while && longest_phrase(parser, 0, WORDS("is", "are"), NULL) > 0) {
            parser->at = start;
            return refuse(parser, "while", pause.length, NULL);
        }
        const Subject *subject = &reader.subject;
        const Figure *figure = subject->breadth == BREADTH_ONE ? subject->named.items[0] : NULL;
        if (before && figure != before) {
            if (pause.says_then) {
                parser->at = start;
                return refuse(parser, "in-turn", pause.length, NULL);
            }
            forget_deeds_of(parser, before);
        }

        bool is_read = parse_for_each(parser, &reader);
        if (!(is_read && holds_only_rulings(parts)) && !check_command(parser, subject)) {
            return false;
        }
        line->figure = before ? line->figure : figure;
        line->breadth = subject->breadth;
        if (!is_read) {
            return false;
        }
    } while (!at_end(parser));

    if (parts->count == 0) {
        line->kind = LINE_BLANK; // a line of the order form that was left unfilled
    }
    return true;
}

static bool add_colour(Parser *parser, const Colour *colour, OrderLine *line, OrderLines *parts)
{
    line->kind = LINE_ORDER;
    FOR_EACH (const char *const, text, colour->talk) {
        OrderLine *part = arena_copy(parser->arena, line, 1, sizeof *line);
        part->kind = LINE_SPEECH;
        part->figure = colour->speaker;
        part->speech = colour->hearer ? (Speech){SAY_TO_SIDE, colour->hearer->side, *text}
                                      : (Speech){SAY_TO_ALL, .text = *text};
        VEC_PUSH(parser->arena, *parts, part);
    }
    if (parts->count > 0) {
        parts->items[0]->passed_over = colour->passed_over;
        parts->items[0]->is_implied |= colour->is_question;
    }
    return parts->count > 0;
}

static bool adopt(Parser *parser, Parser reading)
{
    *parser = reading;
    return true;
}

// Most lines are plain, and all order. One that is not is read again in other words, and then
// without its colour. If that leaves nothing, the first problem stands.
static bool parse_somehow(Parser *parser, Colour colour, OrderLine *line, OrderLines *parts)
{
    Parser bare = *parser;
    if (colour.talk.count == 0 && parse_plainly(parser, line, parts)) {
        return true;
    }
    parser->lexicon->work_limit += may_hold_colour(&bare) ? PARAPHRASE_WORK : 0;
    if (paraphrase(&bare, &colour) && colour.talk.count == 0) {
        Parser plain = bare;
        parts->count = 0;
        if (parse_plainly(&plain, line, parts)) {
            return add_colour(&plain, &colour, line, parts) && adopt(parser, plain);
        }
        *parser = plain;
    }
    if (!take_out_colour(&bare, &colour)) {
        return colour.talk.count > 0 && refuse(parser, "talk", 1, NULL);
    }

    parts->count = 0;
    if (!at_end(&bare) && !parse_plainly(&bare, line, parts)) {
        *parser = bare;
        return false;
    }
    return add_colour(&bare, &colour, line, parts) && adopt(parser, bare);
}

static bool speaks_as_himself(Parser parser)
{
    while (!at_end(&parser) &&
           longest_phrase(&parser, 0, WORDS("i", "im", "ill", "me"), NULL) == 0) {
        parser.at++;
    }
    return !at_end(&parser);
}

bool parse_order(Parser *parser, OrderLine *line, OrderLines *parts)
{
    // To a player who writes as his one figure, "he" is the other man.
    const Figure *self = parser->is_formal ? NULL : only_figure(parser->view);
    if (self && speaks_as_himself(*parser)) {
        parser->quarry = parser->person = only_enemy(parser->view, self);
    }
    Parser typed = *parser;
    Colour colour = {0};
    if (!take_out_talk(parser, &colour) || !parse_somehow(parser, colour, line, parts)) {
        return false;
    }
    int start = typed.at;
    bool is_sound = check_restraint(&typed, parts);
    typed.at = start;
    is_sound = is_sound && audit_orders(&typed, parser, parts);
    *parser = is_sound ? *parser : typed;
    FOR_EACH (const char *const, words, parser->unheeded) {
        VEC_PUSH(parser->arena, parts->items[0]->passed_over, *words);
    }
    return is_sound;
}

// Its target may be anybody.
bool parse_ruling(Parser *parser, OrderLine *line)
{
    static const Figure nobody = {0};
    parser->figure = &nobody;
    if (!parse_step(parser, NULL, &line->at_once)) {
        return false;
    }
    const Step *step = line->at_once.items;
    if (step->target.kind != TARGET_FIGURE || !at_end(parser)) {
        return refuse(parser, "ruling", 1, step->verb);
    }
    line->figure = view_figure(parser->view, step->target.id);
    return true;
}
