// The lines that say which game and turn the orders are for, and titles.
#include <string.h>

#include "base/text.h"
#include "parser.h"

enum {
    MOST_TITLE_TOKENS = 32
};

#define ORDERS WORDS("orders", "order", "moves")

typedef struct {
    bool is_titled; // it has a word that only a heading would
    bool names_orders;
    int turn_at; // the place of the token that ends in the turn's number, or -1
} Heading;

// It may be written as a possessive.
static bool accept_name(Parser *parser, const char *name)
{
    if (!name) {
        return false;
    }
    const char *wanted = name_key(parser->scratch, text_fold(parser->scratch, name));
    const char *owned = str_format(parser->scratch, "%ss", wanted);
    Buffer key = {.arena = parser->scratch};
    for (int count = 0; peek(parser, count)->kind != TOKEN_END && key.size <= strlen(wanted);
         count++) {
        const Token *token = peek(parser, count);
        buffer_format(&key, "%s%s", key.size > 0 && *token->key != '\0' ? " " : "", token->key);
        if (str_equal(buffer_text(&key), wanted) ||
            (str_ends(token->text, "'s") && str_equal(buffer_text(&key), owned))) {
            parser->at += count + 1;
            return true;
        }
    }
    return false;
}

static bool accept_author(Parser *parser)
{
    const View *view = parser->view;
    const SeenPlayer *player = view_player(view, view->viewer);
    const Side *side = view->side ? view_side(view, view->side) : NULL;
    return (player && accept_name(parser, player->name)) || accept_name(parser, view->viewer) ||
           (side && (accept_name(parser, side->name) || accept_name(parser, side->id)));
}

// "turn 3", "turn no. 3", "turn3", or "turn" left blank.
static bool accept_turn(Parser *parser, Heading *heading)
{
    const char *word = peek(parser, 0)->text;
    if (str_starts(word, "turn") && strlen(word) > strlen("turn") &&
        word[strlen("turn") + strspn(word + strlen("turn"), "-0123456789")] == '\0') {
        heading->turn_at = parser->at++;
        return true;
    }
    if (!accept_phrase(parser, "turn")) {
        return false;
    }
    while (accept_any(parser, WORDS(":", "=", "#", "-", ".", "no", "number"))) {
    }
    if (peek(parser, 0)->kind == TOKEN_NUMBER) {
        heading->turn_at = parser->at++;
    }
    return true;
}

static bool accept_piece(Parser *parser, Heading *heading)
{
    const View *view = parser->view;
    if (accept_any(parser, ORDERS)) {
        heading->names_orders = heading->is_titled = true;
        return true;
    }
    if (accept_name(parser, view->title) || accept_name(parser, view->game) ||
        accept_turn(parser, heading) || accept_any(parser, WORDS("game", "player", "sixgun"))) {
        heading->is_titled = true;
        return true;
    }
    if (peek(parser, 0)->kind == TOKEN_SIGN) {
        parser->at++;
        return true;
    }
    return accept_author(parser) ||
           accept_any(parser, WORDS("my", "for", "the", "of", "from", "in", "here", "are", "this",
                                    "new", "revised", "side"));
}

static bool read_heading(Parser *parser, Heading *heading)
{
    int start = parser->at;
    *heading = (Heading){.turn_at = -1};
    while (!at_end(parser) && parser->at < MOST_TITLE_TOKENS && accept_piece(parser, heading)) {
    }
    bool is_whole = at_end(parser) && heading->is_titled;
    parser->at = start;
    return is_whole;
}

// "turn north" is an order that lacks its figure.
static bool begins_with_keyword(const Parser *parser)
{
    return phrase_length(parser, 0, "game") > 0 ||
           (phrase_length(parser, 0, "turn") > 0 && peek(parser, 1)->kind != TOKEN_WORD);
}

bool is_heading(Parser *parser)
{
    if (begins_with_keyword(parser)) {
        return true;
    }

    // "Ann: turn 90" is an order if she has a figure of her own name.
    if (id_ahead(parser, KIND(NAME_OWN)).length > 0 && phrase_length(parser, 1, ":") > 0) {
        return false;
    }
    Heading heading;
    return read_heading(parser, &heading) &&
           (heading.names_orders || name_ahead(parser, KIND(NAME_OWN)).length == 0);
}

static bool fail_heading(Parser *parser)
{
    const View *view = parser->view;
    bool is_game = accept_phrase(parser, "game");
    accept_phrase(parser, "turn");
    accept_any(parser, WORDS(":", "="));
    if (!is_game) {
        return fail(parser,
                    "the turn's number cannot be read, so none of these orders counts; "
                    "write 'turn %d'",
                    view->turn);
    }
    return fail(parser,
                "these orders are for the game %s, so none of them counts; this is 'game %s'",
                quote_ahead(parser, max_int(parser->tokens.count - 1 - parser->at, 1)), view->game);
}

bool parse_heading(Parser *parser)
{
    Heading heading;
    if (!read_heading(parser, &heading)) {
        return fail_heading(parser);
    }
    if (heading.turn_at < 0) {
        return true;
    }

    parser->at = heading.turn_at;
    const char *number = peek(parser, 0)->text;
    number += strcspn(number, "0123456789");
    while (number[0] == '0' && number[1] != '\0') {
        number++;
    }
    int due = parser->view->turn;
    return str_equal(number, str_format(parser->scratch, "%d", due)) ||
           fail(parser,
                "these orders are for turn %s, so none of them counts; orders are now due "
                "for turn %d",
                number, due);
}
