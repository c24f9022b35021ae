// The lines that offer, accept and break a truce.
#include "../review.h"
#include "parser.h"

enum {
    LONGEST_SIDE = 16 // in tokens
};

static const char *const parley_words[] = {"", "offer", "accept", "break", NULL};

const char *parley_word(Parley parley)
{
    return parley_words[parley];
}

// By its own name, or by that of a player or a known figure, in the next `length` tokens.
static const Side *side_named(Parser parser, int length)
{
    const View *view = parser.view;
    Buffer key = {.arena = parser.scratch};
    for (int ahead = 0; ahead < length; ahead++) {
        buffer_format(&key, "%s ", peek(&parser, ahead)->key);
    }
    for (int skipped = 0; skipped < 2; skipped++) {
        const char *words = name_key(parser.scratch, buffer_text(&key));
        words += skipped && str_starts(words, "the ") ? strlen("the ") : 0;
        Speech speech;
        if (find_listener(&parser, words, &speech) && speech.audience != SAY_TO_ALL) {
            const SeenPlayer *player = view_player(view, speech.to);
            return view_side(view, speech.audience == SAY_TO_SIDE ? speech.to
                                   : player                       ? player->side
                                                                  : NULL);
        }
    }
    int article = phrase_length(&parser, 0, "the");
    parser.at += article;
    Name name = name_ahead(&parser, KIND(NAME_FIGURE));
    bool is_figure = name.bearers.count == 1 && article + name.length == length;
    return is_figure ? view_side(view, view_figure(view, name.bearers.ids[0])->side) : NULL;
}

// The longest name that a pause or the line's end follows, since a name may have "and" in it.
static const Side *accept_side(Parser *parser)
{
    for (int length = min_int(parser->tokens.count - 1 - parser->at, LONGEST_SIDE); length > 0;
         length--) {
        bool ends = peek(parser, length)->kind == TOKEN_END ||
                    pause_ahead(parser, length).length > 0 ||
                    longest_phrase(parser, length, WORDS("please", "pls", "?"), NULL) > 0;
        const Side *side = ends ? side_named(*parser, length) : NULL;
        if (side) {
            parser->at += length;
            return side;
        }
    }
    return NULL;
}

static bool may_treat_with(const View *view, const Side *own, const Side *other)
{
    return own && other && own != other && !other->neutral &&
           !(own->allied >> (other - view->sides.items) & 1U);
}

// The sides that the line could be for, with none named.
static TextList likely_sides(const Parser *parser, const Side *own, Parley parley)
{
    if (own && parley != PARLEY_OFFER) {
        return parley == PARLEY_ACCEPT ? own->offers_from : own->truces;
    }
    TextList ids = {0};
    FOR_EACH (const Side, side, parser->view->sides) {
        if (may_treat_with(parser->view, own, side)) {
            VEC_PUSH(parser->scratch, ids, side->id);
        }
    }
    return ids;
}

// "Doc and the Kid". Nothing is found unless all are sides that he may treat with.
static TextList accept_sides(Parser *parser, const Side *own)
{
    TextList ids = {0};
    for (Parser rest = *parser;; rest.at += pause_ahead(&rest, 0).length) {
        accept_any(&rest, ids.count == 0 ? WORDS("both") : WORDS("to", "with"));
        const Side *side = accept_side(&rest);
        if (!side || side == own) {
            return ids;
        }
        if (!may_treat_with(parser->view, own, side)) {
            return (TextList){0};
        }
        text_list_add_once(parser->scratch, &ids, side->id);
        *parser = rest;
        if (pause_ahead(&rest, 0).is_firm || pause_ahead(&rest, 0).ends_sentence) {
            return ids;
        }
    }
}

// "everyone but Rose"
static TextList all_sides_but(Parser *parser, const Side *own, TextList likely)
{
    Parser rest = *parser;
    accept_phrase(&rest, ",");
    if (!accept_any(&rest, WORDS("but", "except", "except for"))) {
        return likely;
    }
    TextList spared = accept_sides(&rest, own);
    TextList ids = {0};
    FOR_EACH (const char *const, id, likely) {
        text_list_add_once(parser->scratch, &ids,
                           spared.count > 0 && !text_list_has(&spared, *id) ? *id : NULL);
    }
    *parser = rest;
    return ids;
}

bool parse_parley(Parser *parser, Wording opening, OrderLine *line, OrderLines *parts)
{
    const View *view = parser->view;
    const Side *own = view->side ? view_side(view, view->side) : NULL;
    rephrase(parser, opening);
    Parley parley = (Parley)str_index(parley_words, peek(parser, 0)->key);
    parser->at++;
    accept_any(parser, WORDS("to", "with", "from", ":"));

    TextList likely = likely_sides(parser, own, parley);
    TextList sides = at_end(parser) && likely.count == 1 ? likely
                     : accept_any(parser, WORDS("everyone", "everybody", "anyone", "anybody"))
                         ? all_sides_but(parser, own, likely)
                         : accept_sides(parser, own);
    if (sides.count == 0 || !may_treat_with(view, own, view_side(view, sides.items[0]))) {
        likely = likely_sides(parser, own, PARLEY_OFFER);
        return refuse_with(parser, likely.count > 0 ? "truce-with" : "no-truce", 1,
                           str_join(parser->scratch, &likely, ", ", " or "));
    }

    parser->at += pause_ahead(parser, 0).length;
    accept_any(parser, WORDS("please", "pls", "?"));
    if (!at_end(parser)) {
        line->kind = LINE_ORDER;
        if (!parse_order(parser, line, parts)) {
            return false;
        }
    }
    FOR_EACH (const char *const, id, sides) {
        OrderLine *part = arena_copy(parser->arena, line, 1, sizeof *line);
        part->kind = LINE_SPEECH;
        part->speech = (Speech){SAY_TO_SIDE, *id, "", .parley = parley};
        VEC_PUSH(parser->arena, *parts, part);
    }
    return true;
}

void parley_review(Arena *arena, const View *view, const Speech *speech, Diagnostics *diags)
{
    const Side *own = view_side(view, view->side);
    bool is_offered = text_list_has(&own->offers_from, speech->to);
    bool can_break = is_offered || text_list_has(&own->truces, speech->to) ||
                     text_list_has(&own->offers_to, speech->to);
    if (speech->parley == PARLEY_ACCEPT ? !is_offered
                                        : speech->parley == PARLEY_BREAK && !can_break) {
        Caution caution =
            (Caution){"idle-parley", parley_word(speech->parley), {{"meant", speech->to}}};
        diag_warning(diags, speech->mark, "%s",
                     caution_text(arena, view, &(Figure){.id = "", .name = ""}, NULL, caution));
    }
}
