// What a figure says aloud in the middle of his orders.
#include "../grammar/parser.h"
#include "base/text.h"

// How many bytes make the quotation mark that the text begins with, or 0.
static size_t quote_mark_size(const char *text)
{
    return *text == '"' ? 1 : str_starts(text, "\u201c") || str_starts(text, "\u201d") ? 3 : 0;
}

static const char *next_quote_mark(const char *line, const char *at, bool opens)
{
    for (; *at && *at != '#'; at++) {
        bool follows_word = at > line && !strchr(" \t:,(-", at[-1]);
        if (quote_mark_size(at) > 0 && !(opens && follows_word)) {
            return at;
        }
    }
    return NULL;
}

typedef struct {
    const char *text;
    int start; // in tokens
    int end;
} Quote;

static Quote find_quote(const Parser *parser, const char **from)
{
    const char *open = next_quote_mark(parser->line, *from, true);
    const char *words = open ? open + quote_mark_size(open) : NULL;
    const char *close = open ? next_quote_mark(parser->line, words, false) : NULL;
    if (!close) {
        return (Quote){0};
    }

    *from = close + quote_mark_size(close);
    Quote quote = {str_slice(parser->scratch, words, (size_t)(close - words))};
    FOR_EACH (const Token, token, parser->tokens) {
        bool is_end = token->kind == TOKEN_END;
        quote.start += !is_end && parser->line + token->offset < open;
        quote.end += !is_end && parser->line + token->offset < close;
    }
    return quote;
}

// What stands round a quotation.
typedef struct {
    const Figure *speaker;
    bool is_announced;       // by "shouts" or a gesture
    bool is_private;         // meant for a friend
    const Figure *hearer;    // of another side, whom it is said to and not shouted at
    bool opens_with_telling; // "Tell Rose: ..."
    int words;
} Frame;

static const Figure *stranger_ahead(Parser parser)
{
    parser.at += is_determiner(peek(&parser, 0));
    Name name = name_ahead(&parser, KIND(NAME_FIGURE));
    const Figure *figure =
        name.bearers.count == 1 ? view_figure(parser.view, name.bearers.ids[0]) : NULL;
    return figure && !view_commands(parser.view, figure) ? figure : NULL;
}

static Frame frame_of(Parser parser, Quote quote)
{
    Frame frame = {0};
    for (parser.at = 0; !at_end(&parser); parser.at++) {
        if (parser.at >= quote.start && parser.at < quote.end) {
            continue;
        }
        Name own = name_ahead(&parser, KIND(NAME_OWN));
        Wording shout = inflected_wording(&parser, WORDS_SHOUTS, 0);
        frame.is_private |= str_equal(shout.meaning, "private") ||
                            (frame.is_announced && own.length > 0 &&
                             longest_phrase(&parser, -1, WORDS("to", "at"), NULL) > 0);
        if ((phrase_length(&parser, -1, "to") > 0 && slot_length(&parser, -2, "saying") > 0) ||
            slot_length(&parser, -1, "confiding") > 0) {
            frame.hearer = stranger_ahead(parser);
            frame.opens_with_telling = frame.hearer && parser.at == 1;
        }
        frame.is_announced |=
            shout.length > 0 || inflected_wording(&parser, WORDS_GESTURES, 0).length > 0;
        if (!frame.speaker && own.bearers.count == 1) {
            frame.speaker = view_figure(parser.view, own.bearers.ids[0]);
        }
        frame.speaker = frame.speaker ? frame.speaker : own_figure_titled(parser);
        if (!frame.speaker && phrase_length(&parser, 0, "i") > 0) {
            frame.speaker = only_figure(parser.view);
        }
        frame.words += own.length == 0 && peek(&parser, 0)->kind == TOKEN_WORD;
    }
    frame.is_private &= !frame.hearer;
    frame.speaker = !frame.speaker && frame.hearer ? only_figure(parser.view) : frame.speaker;
    return frame;
}

// A name or an order may be in quotation marks too, and to say either aloud would give it away.
static bool is_talk(Parser parser, Quote quote, Frame frame)
{
    parser.at = quote.start;
    bool is_sentence =
        strpbrk(quote.text, "!?") || str_ends(quote.text, ".") || str_ends(quote.text, ",");
    int length = quote.end - quote.start;
    bool is_name = name_ahead(&parser, TARGET_NAMES).length >= max_int(length - 1, 1);
    return frame.speaker && !frame.is_private && length > 0 &&
           (frame.is_announced
                ? is_sentence || !is_name
                : is_sentence && !is_name && frame.words > 0 && !verb_ahead(&parser, 0, NULL));
}

// "Give up the deed, Lindqvist!", "Surrender, you are outnumbered!"
static bool hails_enemy(Parser parser, const char *text)
{
    bool hails = false;
    for (; !at_end(&parser); parser.at++) {
        if (name_ahead(&parser, KIND(NAME_OWN)).length > 0) {
            return false;
        }
        int name = name_ahead(&parser, KIND(NAME_FIGURE)).length;
        hails |= phrase_length(&parser, 0, "you are") > 0 ||
                 (name > 0 && phrase_length(&parser, -1, ",") > 0 &&
                  pause_ahead(&parser, name).length > 0);
    }
    return hails && str_ends(str_trim(parser.scratch, text), "!");
}

// "Nils shouts: this is our land". An order may follow a colon too, and is never said aloud.
static Quote find_cry(Parser parser)
{
    // Most lines are "NAME: ...".
    int name = phrase_length(&parser, 1, ":") > 0 ? 0 : name_ahead(&parser, KIND(NAME_OWN)).length;
    parser.at += name;
    int verb = name > 0 ? slot_length(&parser, 0, "shout") : 0;
    if (verb == 0 || !phrase_length(&parser, verb, ":")) {
        return (Quote){0};
    }
    parser.at += verb + 1;
    const char *text = parser.line + peek(&parser, -1)->end;
    bool is_order = subject_ahead(&parser, 0) ||
                    (verb_ahead(&parser, 0, NULL) && !hails_enemy(parser, text)) ||
                    name_ahead(&parser, KIND(NAME_OWN)).length > 0 || strpbrk(text, "#\"/");
    return is_order || at_end(&parser) ? (Quote){0}
                                       : (Quote){text, parser.at, parser.tokens.count - 1};
}

static void take_out_quote(Parser *parser, Colour *colour, Quote quote, Frame frame)
{
    const char *text = text_one_line(parser->scratch, text_repair(parser->scratch, quote.text));
    text = str_slice(parser->scratch, text, strlen(text) - str_ends(text, ","));
    VEC_PUSH(parser->arena, colour->talk, str_trim(parser->arena, text));
    colour->speaker = frame.speaker;
    colour->hearer = frame.hearer ? frame.hearer : colour->hearer;
    // He whom it is said to may be the "him" of the order.
    Parser within = *parser;
    for (within.at = quote.start; within.at < quote.end && !parser->quarry.id; within.at++) {
        if (slot_length(&within, 0, "foe") > 0 &&
            name_ahead(&within, KIND(NAME_FIGURE)).bearers.count == 1) {
            parser->quarry = parser->person =
                (Target){TARGET_FIGURE, name_ahead(&within, KIND(NAME_FIGURE)).bearers.ids[0]};
        }
    }
    Token *mark = &parser->tokens.items[quote.start];
    *mark = (Token){TOKEN_SIGN, ",", "", NULL, true, mark->column, mark->offset, mark->offset};
    cut_tokens(parser, quote.start + 1, quote.end);
    cut_tokens(parser, 0, frame.opens_with_telling ? quote.start : 0);
}

bool take_out_talk(Parser *parser, Colour *colour)
{
    const char *from = parser->line;
    for (Quote quote; may_hold_colour(parser) && (quote = find_quote(parser, &from)).text;) {
        Frame frame = frame_of(*parser, quote);
        if (!is_talk(*parser, quote, frame)) {
            bool is_exclaimed = strchr(quote.text, '!') || strstr(quote.text, "you");
            if (is_exclaimed && quote.start > parser->at) {
                parser->at = quote.start;
                return refuse(parser, "talk", 1, NULL);
            }
            continue;
        }

        take_out_quote(parser, colour, quote, frame);
    }
    Quote cry = may_hold_colour(parser) && colour->talk.count == 0 ? find_cry(*parser) : (Quote){0};
    if (cry.text) {
        take_out_quote(parser, colour, cry, frame_of(*parser, cry));
    }
    return true;
}
