// What a number means to its verb: shots, turns, a distance, a bearing or a point.
#include "arguments.h"

static bool add_number(Parser *parser, Draft *draft, int number)
{
    Step *step = &draft->step;
    const Verb *verb = step->verb;
    if (!link_is(draft, LINK(NONE) | LINK(WITH) | LINK(FOR))) {
        return (verb->flags & VERB_FIRES) ? refuse_with(parser, "range", 1, peek(parser, 0)->text)
                                          : fail_link(parser, draft, parser->at + 1);
    }

    bool repeats = verb->action == ACTION_SHOOT && verb->max_numbers == 0 && draft->times == 0;
    if (!repeats && step->number_count >= min_int(verb->max_numbers, STEP_NUMBERS)) {
        return refuse(parser, "no-number", 1, verb);
    }
    int lowest = repeats ? 1 : verb->lowest;
    int highest = repeats ? MOST_TIMES : verb->highest;
    if (number < lowest || number > highest) {
        return refuse_with(parser, "bad-number", 1,
                           str_format(parser->scratch, "%d to %d", lowest, highest));
    }
    *(repeats ? &draft->times : &step->numbers[step->number_count++]) = number;
    parser->at++;
    accept_any(parser, WORDS("times", "time", "shot", "shots", "round", "rounds", "barrel",
                             "barrels", "bullet", "bullets"));
    return link_used(draft);
}

// "wait 2 turns" ends at a turn that can be known only if the step begins now.
static bool take_turns(Parser *parser, Draft *draft)
{
    int turns = 0;
    if (!draft->is_first || parser->in_reaction || !link_is(draft, LINK(NONE) | LINK(FOR))) {
        return refuse(parser, "turns", 2, NULL);
    }
    if (!parse_turn_number(parser, &turns)) {
        return false;
    }
    parser->at++;
    VEC_PUSH(parser->arena, draft->step.until,
             (Condition){CONDITION_TURN, .turn = parser->view->turn + turns});
    return link_used(draft);
}

static bool take_distance(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int start = parser->at;
    if (!link_is(draft, ~(LINK(TO) | LINK(AT) | LINK(IN) | LINK(ON) | LINK(WITH)))) {
        return parse_point(parser, false, &(Point){0});
    }
    bool is_no_length =
        step->distance > 0 || str_index(WORDS("once", "twice"), typed_word(parser)) >= 0;
    if (!parse_length(parser, &step->distance)) {
        return false;
    }
    if (is_no_length || (step->distance == 0 && draft->link != LINK_WITHIN)) {
        parser->at = start;
        return refuse(parser, "no-number", 1, step->verb);
    }
    if (draft->link == LINK_WITHIN) {
        accept_any(parser, WORDS("of", "from"));
    }
    return link_is(draft, LINK(FOR) | LINK(BY)) ? link_used(draft) : true;
}

// A bare number is a bearing only where it could not be a length.
static bool is_bearing(const Parser *parser, const Step *step)
{
    const Token *number = peek(parser, 0);
    if (longest_phrase(parser, 1, WORDS("degrees", "deg"), NULL) > 0 ||
        str_equal(number->unit, "\u00b0")) {
        return true;
    }
    if (number->is_reworded) {
        return false; // "twice"
    }
    bool follows_toward = str_starts(peek(parser, -1)->text, "toward") &&
                          !peek(parser, -1)->is_reworded && !number->unit;
    return step_wants(step, TAKES_DIRECTION) && (follows_toward || !is_journey(step->verb));
}

static bool take_length_of_move(Parser *parser, Draft *draft)
{
    const Step *step = &draft->step;
    // "close to 20 cm"
    bool has_unit = peek(parser, 0)->unit || number_length(parser, 0) > 1;
    bool follows_to = draft->link == LINK_TO ||
                      (draft->says_to && draft->link == LINK_NONE && !step->target.kind);
    if (follows_to && (has_unit || longest_phrase(parser, 1, WORDS("from", "of"), NULL) > 0)) {
        draft->link_at = parser->at - 1;
        draft->link = LINK_WITHIN;
    }
    bool wants_point = follows_to && draft->link == LINK_NONE;
    return wants_point ? parse_point(parser, false, &(Point){0}) : take_distance(parser, draft);
}

static bool take_count_or_bearing(Parser *parser, Draft *draft)
{
    const Step *step = &draft->step;
    int start = parser->at;
    int number = 0;
    bool is_direction = is_bearing(parser, step);
    if (!parse_whole_number(parser, &number)) {
        return false;
    }
    if (is_direction) {
        accept_any(parser, WORDS("degrees", "deg"));
        Target target = {TARGET_DIRECTION, .degrees = (number % 360 + 360) % 360};
        return settle_target(parser, draft, target, start);
    }
    parser->at--;
    draft->link_at = draft->link == LINK_NONE ? parser->at : draft->link_at;
    bool is_length = number_length(parser, 0) > 1 && !phrase_length(parser, 1, "in");
    draft->link = is_length || (peek(parser, 0)->unit && *peek(parser, 0)->unit != 'x')
                      ? LINK_AT
                      : draft->link;
    return add_number(parser, draft, number);
}

bool take_numbers(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    const Verb *verb = step->verb;
    int start = parser->at;
    int count = numbers_ahead(parser);
    bool has_room = step->number_count < verb->max_numbers;

    if (count == 1 && longest_phrase(parser, 1, WORDS("turn", "turns"), NULL) > 0) {
        return take_turns(parser, draft);
    }
    if (count > 1 && (verb->takes & TAKES_AIM_POINT) && !step->has_aim_point &&
        draft->link != LINK_FROM) {
        step->has_aim_point = true;
        return parse_point(parser, has_room, &step->aim_point) && link_used(draft);
    }
    if (count > 1 && (count > verb->max_numbers || step_wants(step, TAKES_POINT))) {
        Target target = {TARGET_POINT};
        return parse_board_point(parser, has_room, &target.point) &&
               settle_target(parser, draft, target, start);
    }
    if (!is_bearing(parser, step) && (is_journey(verb) || draft->link == LINK_WITHIN) &&
        !(verb->flags & VERB_FIRES)) {
        return take_length_of_move(parser, draft);
    }
    if (!is_bearing(parser, step) && !has_room && step_wants(step, TAKES_POINT)) {
        return parse_point(parser, false, &(Point){0});
    }

    return take_count_or_bearing(parser, draft);
}
