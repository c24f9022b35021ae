// A plan or a reaction, with its condition before its steps or after them.
#include "orders/targets.h"
#include "parser.h"

// "If he leaves the bank" would set the reaction off at once, while he has yet to go in.
bool check_is_to_come(Parser *parser, Parser typed, const ConditionList *conditions)
{
    int end = peek(parser, -1)->end;
    for (; !typed.is_stored && typed.figure && peek(&typed, 0)->offset < end; typed.at++) {
        int length = max_int(slot_length(&typed, 0, "changing"),
                             peek(&typed, 0)->is_reworded && phrase_length(&typed, 0, "mounted"));
        length += conditions->items[0].subject.id &&
                  !str_equal(conditions->items[0].subject.id, typed.figure->id) &&
                  phrase_length(&typed, 0, "reloaded") > 0;
        if (length > 0) {
            bool holds = holds_now(&typed, conditions);
            *parser = holds ? typed : *parser;
            return !holds || refuse_with(parser, "holds-already", length,
                                         conditions_text(typed.scratch, conditions));
        }
    }
    return true;
}

bool parse_trigger(Parser *parser, ConditionList *conditions)
{
    bool is_unless = false;
    int start = parser->at;
    Parser typed = *parser;
    bool is_timing = longest_phrase(parser, 0, WORDS("once", "as soon as"), NULL) > 0;
    parser->at += condition_word_ahead(parser, 0, &is_unless);
    parser->in_trigger = !is_unless;
    parser->trigger_says_if = is_unless || phrase_length(parser, -1, "if") > 0;
    bool is_read = parse_conditions(parser, conditions);
    parser->in_trigger = false;
    if (!is_read) {
        return false;
    }
    // "as soon as Cole is out" may be out of the bank.
    const Figure *first = view_figure(parser->view, conditions->items[0].subject.id);
    if (is_timing && conditions->items[0].kind == CONDITION_OUT && !peek(parser, -1)->is_reworded &&
        first && view_commands(parser->view, first)) {
        return refuse_with(parser, "out", 1, first->id);
    }
    if (is_unless && conditions->count > 1) {
        parser->at = start;
        return refuse(parser, "unless-and", 1, NULL);
    }
    conditions->items[0].negated ^= is_unless;
    return is_unless || check_is_to_come(parser, typed, conditions);
}

bool parse_response(Parser *parser, Plan *steps)
{
    if (!accept_any(parser, WORDS(":", ",", "-")) && !at_end(parser) &&
        separator_ahead(parser) == 0 && !verb_ahead(parser, 0, NULL)) {
        return refuse(parser, "after-condition", 1, NULL);
    }
    parser->in_reaction = true;
    bool is_read = parse_plan(parser, steps);
    parser->in_reaction = false;
    return is_read;
}

// In "hold, and if rook appears shoot him" the condition has steps of its own.
static bool is_trailing(const Parser *parser, Pause pause)
{
    bool is_unless = false;
    if (condition_word_ahead(parser, pause.length, &is_unless) == 0) {
        return false;
    }
    Parser rest = *parser;
    rest.at += pause.length;
    ConditionList conditions = {0};
    if (pause.length == 0 || !parse_trigger(&rest, &conditions)) {
        return true;
    }
    Pause next = pause_ahead(&rest, 0);
    return at_end(&rest) || next.ends_sentence;
}

bool parse_sentence(Parser *parser, Reaction *order, Plan *before)
{
    bool is_unless = false;
    parser->condition_led = condition_word_ahead(parser, 0, &is_unless) > 0;
    if (parser->condition_led) {
        return parse_trigger(parser, &order->conditions) && parse_response(parser, &order->steps);
    }

    // Some steps are read otherwise in a reaction, so where one may follow, that is tried first.
    const Verb *opening = parser->lexicon->can_break_in ? verb_ahead(parser, 0, NULL) : NULL;
    bool breaks_in = opening && (opening->flags & VERB_BREAKS_IN);
    bool may_react = breaks_in;
    for (int ahead = 0; peek(parser, ahead)->kind != TOKEN_END && !may_react; ahead++) {
        may_react = longest_phrase(parser, ahead, WORDS("if", "when", "unless"), NULL) > 0;
    }
    Parser trial = *parser;
    trial.in_reaction = true;
    if (may_react && parse_plan(&trial, &order->steps) && (breaks_in || !trial.seams.is_prose) &&
        is_trailing(&trial, pause_ahead(&trial, 0))) {
        *parser = trial;
        parser->in_reaction = false;
    } else {
        order->steps = (Plan){0};
        if (!parse_plan(parser, &order->steps)) {
            return false;
        }
    }

    Pause pause = pause_ahead(parser, 0);
    if (!is_trailing(parser, pause)) {
        return true;
    }
    int start = parser->at;
    parser->at += pause.length;
    // "Cole shoots Hale and Bear shoots Pike, if they show"
    bool says_they = str_starts(peek(parser, 1)->key, "they") && !parser->is_group;
    if (parser->shares_sentence && (pause.length > 0 || says_they)) {
        return refuse(parser, "whose-condition", 1, NULL);
    }
    if (!parse_trailing(parser, order, before)) {
        return false;
    }
    FOR_EACH (const Step, step, order->steps) {
        if (step->verb->flags & (VERB_AT_ONCE | VERB_MODERATOR)) {
            parser->at = start;
            return refuse_with(parser, "at-once", 1, step_text(parser->scratch, step));
        }
    }
    return true;
}
