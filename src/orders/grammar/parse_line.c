// What kind of line it is, and the lines that are not for a figure.
#include <string.h>

#include "parser.h"

static const char *parse_password(Parser *parser)
{
    Buffer password = {.arena = parser->arena};
    for (; !at_end(parser); parser->at++) {
        if (peek(parser, 0)->kind != TOKEN_SIGN) {
            buffer_add(&password, password.size > 0 ? "-" : "");
            buffer_add(&password, peek(parser, 0)->text);
        }
    }
    return password.size > 0 ? buffer_text(&password) : NULL;
}

// A figure may be called `turn` or `say`.
static bool begins_with_own_figure(const Parser *parser)
{
    if (id_ahead(parser, KIND(NAME_OWN)).length == 0) {
        return false;
    }
    return longest_phrase(parser, 1, WORDS(":", "when", "once"), NULL) > 0;
}

// A rule across the page, or a programmer's comment.
static bool is_ornament(const Parser *parser)
{
    int count = 0;
    while (peek(parser, count)->kind == TOKEN_SIGN ||
           (peek(parser, count)->kind == TOKEN_WORD && *peek(parser, count)->key == '\0')) {
        count++;
    }
    return peek(parser, count)->kind == TOKEN_END ||
           (phrase_length(parser, 0, "/") > 0 && phrase_length(parser, 1, "/") > 0);
}

static void skip_list_marker(Parser *parser)
{
    while (accept_any(parser, WORDS("-", "\u2022", "\u00b7", "="))) {
    }

    const Token *number = peek(parser, 0);
    char after = parser->line[number->end];
    if (number->kind == TOKEN_NUMBER && (after == '.' || after == ')') &&
        id_ahead(parser, KIND(NAME_FIGURE)).length == 0) {
        parser->at++;
        accept_phrase(parser, ".");
    }
}

// "play on 1" is this turn alone, which is not to play on.
static bool parse_play_on(Parser *parser, int *turns)
{
    *turns = USUAL_PLAY_ON;
    while (accept_any(parser, WORDS(":", ",", "-", "for", "up to", "please"))) {
    }
    int start = parser->at;
    reword_beyond(parser, WORDS_NOUNS, 0);
    bool is_read = at_end(parser) || parse_whole_number(parser, turns);
    accept_any(parser, WORDS("turn", "turns", "more turns"));
    accept_phrase(parser, "please");
    if (!is_read || !at_end(parser) || *turns < 0 || *turns > MOST_PLAY_ON) {
        parser->at = start;
        return refuse_with(parser, "play-on", 1, str_format(parser->scratch, "%d", MOST_PLAY_ON));
    }
    *turns = *turns > 1 ? *turns : 0;
    return true;
}

// It may be put in a figure's mouth: "The Kid offers Slade a truce".
static Wording parley_ahead(Parser *parser)
{
    Wording parley = wording_ahead(parser, WORDS_PARLEYS, 0);
    if (parley.length > 0 || !strstr(parser->line, "ruce")) {
        return parley;
    }
    Parser rest = *parser;
    rest.at += max_int(
        slot_length(parser, 0, "own"),
        longest_phrase(parser, 0,
                       WORDS("i", "ill", "id like to", "i want to", "i would like to", "please"),
                       NULL));
    parley = inflected_wording(&rest, WORDS_PARLEYS, 0);
    *parser = parley.length > 0 ? rest : *parser;
    return parley;
}

static bool parse_any(Parser *parser, OrderLine *line, OrderLines *parts)
{
    line->kind = LINE_ORDER;
    if (begins_with_own_figure(parser)) {
        return parse_order(parser, line, parts);
    }

    int end_length = longest_phrase(parser, 0, WORDS("end", "end of orders"), NULL);
    if (peek(parser, end_length)->kind == TOKEN_END || is_ornament(parser)) {
        line->kind = end_length > 0 ? LINE_END : LINE_BLANK;
        return true;
    }

    Wording play_on = wording_ahead(parser, WORDS_PLAY_ON, 0);
    if (play_on.length > 0) {
        parser->at += play_on.length;
        line->kind = LINE_PLAY_ON;
        return !str_equal(play_on.meaning, "on") || parse_play_on(parser, &line->play_on);
    }
    Wording parley = parley_ahead(parser);
    if (parley.length > 0) {
        line->kind = LINE_SPEECH;
        return parse_parley(parser, parley, line, parts);
    }
    if (is_heading(parser)) {
        line->kind = LINE_HEADING;
        return parse_heading(parser);
    }
    if (accept_phrase(parser, "password")) {
        line->kind = LINE_PASSWORD;
        line->password = parse_password(parser);
        return true;
    }
    if (accept_word_to_stranger(parser, &line->speech)) {
        line->kind = LINE_SPEECH;
        return true;
    }
    if (accept_phrase(parser, "say")) {
        line->kind = LINE_SPEECH;
        return parse_speech(parser, &line->speech);
    }

    const Verb *verb = verb_ahead(parser, 0, NULL);
    bool is_ruling = verb && (verb->flags & VERB_MODERATOR);
    return is_ruling ? parse_ruling(parser, line) : parse_order(parser, line, parts);
}

OrderLines order_line_parse(Arena *arena, const View *view, OrderLine *line, Diagnostics *diags)
{
    Diagnostics ignored = {.arena = arena};
    Parser parser = parser_open(arena, view, line->text, line->mark, diags);
    skip_list_marker(&parser);
    line->mark = mark_here(&parser);

    OrderLines parts = {0};
    bool is_read = parse_any(&parser, line, &parts);
    if (!spend(&parser, 0)) {
        parser.at = 0;
        line->kind = LINE_ORDER;
        is_read = refuse(&parser, "too-involved", 1, NULL);
    }
    // A line with no problem counts as good, so none may fail without one.
    if (!is_read && !parser.problem && !parser.caution.kind) {
        refuse(&parser, "remark", 1, NULL);
    }
    if (!is_read) {
        order_line_refuse(line, parser.problem_mark, parser_problem(&parser),
                          diags ? diags : &ignored);
        parts.count = 0;
    }
    if (parts.count == 0) {
        VEC_PUSH(arena, parts, line);
    }
    FOR_EACH (OrderLine *const, part, parts) {
        (*part)->order.mark = (*part)->speech.mark = line->mark;
        (*part)->is_shared =
            parts.count > 1 || (*part)->breadth > BREADTH_ONE || (*part)->is_implied;
    }
    return parts;
}
