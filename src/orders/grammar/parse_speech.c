// Talk: a `say` line, or what a figure shouts.
#include <string.h>

#include "base/text.h"
#include "parser.h"

// The rest of the line as it was typed. A `#` before a digit is taken as part of it.
static const char *rest_as_typed(const Parser *parser, int offset)
{
    const char *start = parser->line + offset;
    const char *end = start + strcspn(start, "#");
    while (end[0] == '#' && end[1] >= '0' && end[1] <= '9') {
        end += 1 + strcspn(end + 1, "#");
    }
    const char *text = str_slice(parser->scratch, start, (size_t)(end - start));
    text = text_one_line(parser->scratch, text_repair(parser->scratch, text));
    return str_trim(parser->arena, text);
}

static bool is_named(const Parser *parser, const char *key, const char *name)
{
    return name && str_equal(key, name_key(parser->scratch, text_fold(parser->scratch, name)));
}

bool find_listener(const Parser *parser, const char *key, Speech *speech)
{
    const View *view = parser->view;
    for (int by_name = 0; by_name < 2; by_name++) {
        FOR_EACH (const SeenPlayer, player, view->players) {
            if (is_named(parser, key, by_name ? player->name : player->id)) {
                *speech = (Speech){SAY_TO_PLAYER, player->id};
                return true;
            }
        }
        FOR_EACH (const Side, side, view->sides) {
            if (is_named(parser, key, by_name ? side->name : side->id)) {
                *speech = (Speech){SAY_TO_SIDE, side->id};
                return true;
            }
        }
    }

    if (view->side && str_index(WORDS("side", "my side", "team", "my team"), key) >= 0) {
        *speech = (Speech){SAY_TO_SIDE, view->side};
        return true;
    }
    if (str_index(WORDS("moderator", "the moderator"), key) >= 0) {
        *speech = (Speech){SAY_TO_PLAYER, "moderator"};
        return true;
    }
    *speech = (Speech){SAY_TO_ALL};
    return str_index(WORDS("all", "everyone", "everybody", "public"), key) >= 0;
}

static bool fail_listener(Parser *parser)
{
    TextList known = {0};
    VEC_PUSH(parser->scratch, known, "all");
    FOR_EACH (const Side, side, parser->view->sides) {
        VEC_PUSH(parser->scratch, known, side->id);
    }
    FOR_EACH (const SeenPlayer, player, parser->view->players) {
        VEC_PUSH(parser->scratch, known, player->id);
    }

    const char *meant = suggest_phrase(parser, &known);
    if (meant) {
        return fail(parser, "no side or player is called %s; did you mean '%s'?",
                    quote_ahead(parser, 1), meant);
    }
    return fail(parser, "it is not clear who is to hear this; write 'say WHO: ...' with %s for WHO",
                str_join(parser->scratch, &known, ", ", " or "));
}

// A guess at the listener could give a secret away, so one must be named.
bool parse_speech(Parser *parser, Speech *speech)
{
    accept_phrase(parser, "to");
    int length = 0;
    Buffer key = {.arena = parser->scratch};
    for (; peek(parser, length)->kind != TOKEN_END && !phrase_length(parser, length, ":");
         length++) {
        buffer_format(&key, "%s ", peek(parser, length)->key);
    }

    int last = length;
    if (peek(parser, length)->kind == TOKEN_END) {
        last = phrase_length(parser, 1, ",") + phrase_length(parser, 1, "-");
        key = (Buffer){.arena = parser->scratch};
        buffer_add(&key, peek(parser, 0)->key);
    }
    if (!find_listener(parser, name_key(parser->scratch, buffer_text(&key)), speech)) {
        return fail_listener(parser);
    }
    speech->text = rest_as_typed(parser, peek(parser, last)->end);
    return true;
}

static bool has_pause(Parser parser)
{
    while (!at_end(&parser) && pause_ahead(&parser, 0).length == 0) {
        parser.at++;
    }
    return !at_end(&parser);
}

bool accept_word_to_stranger(Parser *parser, Speech *speech)
{
    Parser rest = *parser;
    if (!accept_any(&rest, WORDS("tell", "whisper to", "message", "message to"))) {
        return false;
    }
    rest.at += phrase_length(&rest, 0, "the");
    Name name = name_ahead(&rest, KIND(NAME_FIGURE));
    const Figure *hearer =
        name.bearers.count == 1 ? view_figure(parser->view, name.bearers.ids[0]) : NULL;
    rest.at += name.length;
    int opening = phrase_length(&rest, 0, ":");
    // After a comma or "and" there may be an order.
    bool is_one_clause =
        longest_phrase(&rest, 0, WORDS("that", "i", "ill", "im", "ive"), NULL) > 0 &&
        !has_pause(rest);
    if (!hearer || !parser->view->side || str_equal(hearer->side, parser->view->side) ||
        !(opening > 0 || is_one_clause) || strpbrk(parser->line, "\"") ||
        strstr(parser->line, "\u201c")) {
        return false;
    }
    *speech = (Speech){
        SAY_TO_SIDE, hearer->side,
        rest_as_typed(parser, peek(&rest, opening + phrase_length(&rest, 0, "that") - 1)->end)};
    return true;
}
