#include "orders/sense.h"

#include "base/limits.h"
#include "base/text.h"
#include "parser.h"

// In tokens.
enum {
    LONGEST_HEAD = 5,
    LONGEST_BARE_STEP = 3,
    LONGEST_STEPS = 12,
    LONGEST_SENTENCE = 40,
    FARTHEST_VERB = 4, // from the name, in "Belle is going to take cover"
};

// A parser is a small value, so each of these looks ahead on a copy of its own.
static Parser skip(Parser parser, int count)
{
    parser.at += count;
    return parser;
}

static int tokens_left(const Parser *parser)
{
    return parser->tokens.count - 1 - parser->at;
}

static int own_name_length(Parser parser)
{
    int length = name_ahead(&parser, KIND(NAME_OWN)).length;
    return length > 0 && !str_ends(peek(&parser, length - 1)->text, "'s") ? length : 0;
}

// A date or a price is seldom on the board.
static bool has_point(Parser parser)
{
    Point point;

    for (; !at_end(&parser) && parser.at < LONGEST_SENTENCE; parser.at++) {
        Parser trial = parser;
        if (peek(&parser, 0)->kind == TOKEN_NUMBER && phrase_length(&parser, 1, ",") > 0 &&
            parse_board_point(&trial, true, &point)) {
            return true;
        }
    }
    return false;
}

static bool has_target(Parser parser)
{
    for (Parser rest = parser; !at_end(&rest) && rest.at < LONGEST_SENTENCE; rest.at++) {
        if (phrase_length(&rest, 0, "nearest") > 0 ||
            (name_ahead(&rest, KIND(NAME_FIGURE)).length > 0 &&
             name_ahead(&rest, KIND(NAME_OWN)).length == 0)) {
            return true;
        }
    }
    return has_point(parser);
}

static bool aims_at_somebody(Parser parser)
{
    while (!at_end(&parser) && parser.at < LONGEST_SENTENCE && !verb_ahead(&parser, 0, NULL)) {
        parser.at++;
    }
    return has_target(parser);
}

static bool is_plan(Parser parser)
{
    Reaction order = {0};
    Plan before = {0};

    FOR_EACH (const Figure, figure, parser.view->figures) {
        if (view_commands(parser.view, figure)) {
            parser.figure = figure;
            parser.suggests = false;
            return !starts_journey(&parser, 0) && parse_sentence(&parser, &order, &before) &&
                   at_end(&parser);
        }
    }
    return false;
}

static bool is_misspelt_verb(Parser parser)
{
    const char *word = peek(&parser, 0)->key;

    FOR_EACH (const Verb *const, verb, parser.lexicon->verbs) {
        const char *name = (*verb)->spellings[0];
        if (text_slips(word, str_slice(parser.scratch, name, strcspn(name, " ")), 1) == 1) {
            return strlen(word) > 2;
        }
    }
    return false;
}

// "shot bart" and "shoot brat" are steps that went wrong; "Take care" and "Open 9 to 5" are not.
static bool is_faulty_plan(Parser parser)
{
    const Verb *verb = verb_ahead(&parser, 0, NULL);
    if (verb && (verb->flags & VERB_FIRES) && tokens_left(&parser) < LONGEST_BARE_STEP) {
        return true;
    }
    return (verb || is_misspelt_verb(parser)) &&
           (has_point(parser) || (tokens_left(&parser) <= LONGEST_STEPS && has_target(parser)));
}

static bool holds_order(Parser parser)
{
    int name = -1;
    if (suggest_name(&parser, KIND(NAME_OWN)) &&
        (is_plan(skip(parser, 1)) || is_faulty_plan(skip(parser, 1)))) {
        return true;
    }

    for (; !at_end(&parser) && parser.at < LONGEST_SENTENCE; parser.at++) {
        bool is_verb = verb_ahead(&parser, 0, NULL) != NULL;
        int length = own_name_length(parser);
        if ((is_verb && name >= 0 && parser.at - name < FARTHEST_VERB) ||
            ((is_verb || length > 0) && has_point(parser))) {
            return true;
        }
        name = length > 0 ? parser.at + length : name;
    }
    return false;
}

static Sense sense_after_name(Parser parser)
{
    if (longest_phrase(&parser, 0, WORDS(":", "when", "once", "standing"), NULL) > 0) {
        return SENSE_ORDER;
    }

    accept_any(&parser, WORDS(",", "-"));
    if (verb_ahead(&parser, 0, NULL) || is_faulty_plan(parser)) {
        return SENSE_ORDER;
    }
    return tokens_left(&parser) == 1 && is_misspelt_verb(parser) ? SENSE_FAINT : SENSE_TALK;
}

// A misspelt or foreign name needs an error, but "Tel: 555" and "Notice: Take care" do not.
static Sense sense_after_label(Parser parser)
{
    bool is_name =
        name_ahead(&parser, KIND(NAME_FIGURE)).length > 0 || suggest_name(&parser, KIND(NAME_OWN));
    bool is_reaction = false;
    int head = 0;
    for (; peek(&parser, head)->kind != TOKEN_END && !phrase_length(&parser, head, ":"); head++) {
        is_reaction |= head <= 1 && phrase_length(&parser, head, "when") > 0;
    }

    Parser steps = skip(parser, head + 1);
    if (at_end(&steps) || (head > LONGEST_HEAD && !is_reaction)) {
        return SENSE_TALK;
    }
    if (is_plan(steps)) {
        return is_name || is_reaction || has_target(steps) ? SENSE_ORDER : SENSE_FAINT;
    }
    return is_faulty_plan(steps) ? SENSE_ORDER : SENSE_TALK;
}

static Sense guess(Parser parser, LineSense *sense)
{
    if (sense->is_sound && !sense->begins_with_verb && strchr(parser.line, '?')) {
        return SENSE_DOUBTFUL;
    }
    if (sense->begins_with_own_figure) {
        Sense is = sense_after_name(skip(parser, own_name_length(parser)));
        return is == SENSE_TALK && parser.suggests && holds_order(parser) ? SENSE_DOUBTFUL : is;
    }
    Wording group = wording_ahead(&parser, WORDS_GROUPS, 0);
    if (group.length > 0) {
        Parser steps = skip(parser, group.length);
        bool is_labelled = accept_phrase(&steps, ":");
        bool is_faulty = is_faulty_plan(steps) || (is_labelled && verb_ahead(&steps, 0, NULL));
        if (is_faulty || (sense->is_sound && !is_labelled)) {
            return is_labelled ? SENSE_ORDER : SENSE_DOUBTFUL;
        }
    }
    if (!parser.suggests) {
        return SENSE_TALK;
    }

    // "I give up" is no step for the figure on the line above.
    if (longest_phrase(&parser, 0, WORDS("i", "ill", "you", "lets", "can", "to"), NULL) > 0) {
        sense->is_sound = sense->begins_with_verb = false;
        bool may_be_order = holds_order(parser) || (is_plan(parser) && has_target(parser));
        return may_be_order ? SENSE_DOUBTFUL : SENSE_TALK;
    }

    sense->is_sound = is_plan(parser);
    if (sense->is_sound || is_faulty_plan(skip(parser, separator_ahead(&parser)))) {
        return SENSE_STEPS;
    }
    Sense is = sense_after_label(parser);
    return is != SENSE_ORDER && holds_order(parser) ? SENSE_DOUBTFUL : is;
}

static Sense judge(Parser parser, const OrderLine *line, LineSense *sense)
{
    if (line->kind == LINE_SPEECH && !line->figure) {
        return !line->problem || strchr(line->text, ':') ? SENSE_SPEECH : SENSE_FAINT;
    }
    if (line->kind == LINE_PLAY_ON) {
        return !line->problem || tokens_left(&parser) <= LONGEST_HEAD ? SENSE_PLAY_ON : SENSE_TALK;
    }
    if (line->kind == LINE_PASSWORD) {
        return holds_order(parser) ? SENSE_DOUBTFUL : SENSE_HEADING;
    }
    if (line->problem || line->is_implied || (sense->begins_with_verb && line->at_once.count > 0)) {
        return guess(parser, sense);
    }

    switch (line->kind) {
    case LINE_BLANK:
        return line->figure || line->breadth > BREADTH_ONE ? SENSE_NAME : SENSE_NOTHING;
    case LINE_END:
        return SENSE_END;
    case LINE_HEADING:
        return SENSE_HEADING;
    default:
        return SENSE_ORDER;
    }
}

LineSense line_sense(const View *view, const char *text, bool thorough)
{
    Arena *arena = arena_new();
    OrderLine line = {.text = str_slice(arena, text, strnlen(text, LIMIT_ORDER_LINE))};
    line = *order_line_parse(arena, view, &line, NULL).items[0];

    Parser parser = parser_open(arena, view, line.text, line.mark, NULL);
    parser.suggests = thorough;
    while (parser.at < LONGEST_BARE_STEP && own_name_length(parser) == 0 &&
           (peek(&parser, 0)->kind == TOKEN_SIGN || peek(&parser, 0)->kind == TOKEN_NUMBER ||
            longest_phrase(&parser, 0, WORDS("standing", "the"), NULL) > 0)) {
        parser.at++;
    }

    LineSense sense = {.is_sound = !line.problem, .is_coloured = line.passed_over.count > 0};
    sense.begins_with_own_figure = own_name_length(parser) > 0;
    sense.begins_with_verb = !sense.begins_with_own_figure && verb_ahead(&parser, 0, NULL);
    sense.is = judge(parser, &line, &sense);
    sense.has_target = sense.is == SENSE_STEPS && has_target(skip(parser, -parser.at));
    sense.aims_at_somebody = sense.is == SENSE_TALK && thorough && aims_at_somebody(parser);
    arena_free(arena);
    return sense;
}
