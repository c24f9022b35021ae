// Lengths, points, counts and directions.
#include "parser.h"

static bool is_comma(const Parser *parser, int ahead)
{
    return phrase_length(parser, ahead, ",") > 0;
}

// "in" or "cm" if the text is a way of writing that unit, else NULL.
static const char *unit_meant(const char *text)
{
    if (str_index(WORDS("in", "inch", "inches", "\"", "''"), text) >= 0) {
        return "in";
    }
    const char *const *metric = WORDS("cm", "centimetre", "centimetres", "centimeters", "cms");
    return str_index(metric, text) >= 0 ? "cm" : NULL;
}

int number_length(const Parser *parser, int ahead)
{
    const Token *next = peek(parser, ahead + 1);
    bool is_link = str_equal(next->text, "in") && is_determiner(peek(parser, ahead + 2));
    return next->kind == TOKEN_WORD && unit_meant(next->text) && !is_link ? 2 : 1;
}

static int scan_numbers(const Parser *parser, int *tokens)
{
    int count = 0;
    for (int at = 0; peek(parser, at)->kind == TOKEN_NUMBER; count++) {
        at += number_length(parser, at);
        *tokens = at;
        at += is_comma(parser, at);
    }
    return count;
}

int numbers_ahead(const Parser *parser)
{
    int tokens = 0;
    return scan_numbers(parser, &tokens);
}

bool is_in_point(const Parser *parser)
{
    return parser->at >= 2 && peek(parser, 0)->kind == TOKEN_NUMBER && is_comma(parser, -1) &&
           peek(parser, -2)->kind == TOKEN_NUMBER;
}

static const char *quote_numbers(const Parser *parser)
{
    int tokens = 1;
    scan_numbers(parser, &tokens);
    return quote_ahead(parser, tokens);
}

static bool take_length(Parser *parser, Length *length)
{
    const Token *token = peek(parser, 0);
    if (!length_parse(token->text + (token->text[0] == '+'), length)) {
        return fail(parser, "%s is too large; no board is that big", quote_ahead(parser, 1));
    }

    int tokens = number_length(parser, 0);
    const char *unit = unit_meant(tokens == 2 ? peek(parser, 1)->text : token->unit);
    const char *own_unit = parser->view->setting->system->scale.unit;
    if (unit && !str_equal(unit, own_unit)) {
        return fail(parser, "this game is measured in %s; give the number in those",
                    str_equal(own_unit, "cm") ? "centimetres" : "inches");
    }
    parser->at += tokens;
    return true;
}

bool parse_length(Parser *parser, Length *length)
{
    if (accept_phrase(parser, "close")) {
        *length = CLOSE * parser->view->setting->board.reach;
        return true;
    }
    accept_any(parser, WORDS("about", "around"));
    reword_beyond(parser, WORDS_NOUNS, 0);
    int count = numbers_ahead(parser);
    if (count == 0 || peek(parser, 0)->text[0] == '-') {
        return fail(parser, "a distance is wanted here; write a number, as in 'within 6'");
    }
    if (count > 1) {
        return fail(parser, "%s could mean two things; give one distance, and write a half as 6.5",
                    quote_numbers(parser));
    }
    return take_length(parser, length);
}

bool parse_point(Parser *parser, bool numbers_may_follow, Point *point)
{
    int count = numbers_ahead(parser);
    if (count < 2) {
        return fail(parser, "%s is only one number; a point is two, east then north, as in 12,8",
                    quote_numbers(parser));
    }
    bool is_set_apart = is_comma(parser, 1) && !is_comma(parser, 3);
    if (count > 2 && !(numbers_may_follow && is_set_apart)) {
        return fail(parser,
                    "%s is ambiguous: it could mean two things; a point is two numbers, with a "
                    "full stop for any fraction, as in 12.5,8",
                    quote_numbers(parser));
    }

    if (!take_length(parser, &point->x)) {
        return false;
    }
    accept_phrase(parser, ",");
    return take_length(parser, &point->y);
}

bool parse_board_point(Parser *parser, bool numbers_may_follow, Point *point)
{
    const Board *board = &parser->view->setting->board;
    int start = parser->at;
    if (!parse_point(parser, numbers_may_follow, point)) {
        return false;
    }
    if (board_contains(board, *point)) {
        return true;
    }

    parser->at = start;
    return fail(
        parser,
        "%s is off the board; give a point from 0,0 to %s,%s, or write 'leave' to go off it",
        quote_numbers(parser), str_hundredths(parser->scratch, board->size.x),
        str_hundredths(parser->scratch, board->size.y));
}

bool parse_whole_number(Parser *parser, int *number)
{
    const Token *token = peek(parser, 0);
    Length hundredths = 0;
    if (token->kind != TOKEN_NUMBER) {
        return fail(parser, "a number is wanted here; write it in figures");
    }
    if (!length_parse(token->text + (token->text[0] == '+'), &hundredths)) {
        return fail(parser, "%s is too large; give a smaller number", quote_ahead(parser, 1));
    }
    if (hundredths % UNIT != 0) {
        return fail(parser, "%s has a fraction; give a whole number", quote_ahead(parser, 1));
    }
    *number = hundredths / UNIT;
    parser->at++;
    return true;
}

bool parse_turn_number(Parser *parser, int *turn)
{
    int start = parser->at;
    reword_beyond(parser, WORDS_NOUNS, 0);
    if (!parse_whole_number(parser, turn)) {
        return false;
    }
    parser->at = *turn > 0 ? parser->at : start;
    return *turn > 0 || refuse(parser, "turns", 1, NULL);
}

int compass_ahead(const Parser *parser, int *degrees)
{
    static const char *const spellings[][6] = {
        {"north", "n", "northward", "northwards", "northern"}, {"north east", "northeast", "ne"},
        {"east", "e", "eastward", "eastwards", "eastern"},     {"south east", "southeast", "se"},
        {"south", "s", "southward", "southwards", "southern"}, {"south west", "southwest", "sw"},
        {"west", "w", "westward", "westwards", "western"},     {"north west", "northwest", "nw"},
    };
    int longest = 0;
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        int length = longest_phrase(parser, 0, spellings[i], NULL);
        if (length > longest) {
            longest = length;
            *degrees = 45 * i;
        }
    }
    return longest;
}
