// The cards and dice that stand beside a paragraph.
#include <stdlib.h>
#include <string.h>

#include "../phrases/english.h"
#include "base/text.h"
#include "story.h"

enum {
    PROSE_WIDTH = 44,
    // What is left of the page after " | ".
    CARD_WIDTH = PAGE_WIDTH - PROSE_WIDTH - 3,
    CARD_HANG = 2,
};

// Draws that are shown as one line.
typedef struct {
    SeenDraw last; // with the result of the last that counted
    int event;
    TextList draws;
} Hand;

typedef VEC(Hand) Hands;

static bool calls_a_figure(const View *view, const SeenDraw *draw)
{
    // A figure's id may be a number that a die shows, but no card calls him with a result.
    bool is_number = strspn(draw->draw, "0123456789") == strlen(draw->draw);
    return (view_figure(view, draw->draw) && (!is_number || !draw->result)) ||
           str_equal(draw->draw, "horse");
}

// There is nothing to say of it but that it came up.
static bool is_bare(const Teller *teller, const SeenDraw *draw)
{
    return !draw->figure && !teller_word_if_any(teller, "purpose", draw->purpose) &&
           !teller_word_if_any(teller, "result", draw->result);
}

// The words for "N-lost" serve for "32-lost".
static const char *result_words(const Teller *teller, const char *result)
{
    int digits = result ? (int)strspn(result, "0123456789") : 0;
    const char *general = digits > 0 ? str_format(teller->arena, "N%s", result + digits) : NULL;

    if (general && teller_word_entry(teller, "result", general)) {
        return str_format(teller->arena, "%.*s %s", digits, result,
                          teller_word(teller, "result", general));
    }
    return teller_word_if_any(teller, "result", result);
}

static Value *card_value(Teller *teller, const SeenDraw *draw, const char *spelling)
{
    const Figure *figure =
        calls_a_figure(teller->view, draw) ? NULL : view_figure(teller->view, draw->figure);
    Value *card = text_map(teller->arena, "draw", spelling);

    value_set_text(card, "figure", figure ? english_short_name(teller->arena, figure) : NULL);
    value_set_text(card, "purpose", teller_word_if_any(teller, "purpose", draw->purpose));
    value_set_text(card, "result", result_words(teller, draw->result));
    return card;
}

// The draw's result is the label's outcome, so a rule system can word some cards its own way.
static const char *card_text(Teller *teller, const SeenDraw *draw, const Value *card)
{
    const char *text =
        teller_phrase(teller, SECTION_LABELS, &(Topic){"card", draw->result, .texts = card});
    return text ? text : draw->draw;
}

static void add_to_hands(Arena *arena, Hands *hands, const SeenEvent *event, const SeenDraw *draw)
{
    Hand *hand = hands->count > 0 ? &hands->items[hands->count - 1] : NULL;
    bool goes_on = hand && hand->event == event->number &&
                   str_equal(hand->last.figure, draw->figure) &&
                   str_equal(hand->last.purpose, draw->purpose);

    hand = goes_on ? hand : VEC_ADD(arena, *hands);
    bool is_void = str_equal(draw->result, "void");
    if (!goes_on || !is_void) {
        hand->last = *draw;
    }
    hand->event = event->number;
    VEC_PUSH(arena, hand->draws, is_void ? str_format(arena, "(%s)", draw->draw) : draw->draw);
}

static void add_lines(Arena *arena, TextList *lines, const char *text)
{
    if (text_width(text) <= CARD_WIDTH) {
        VEC_PUSH(arena, *lines, text);
        return;
    }
    TextList pieces = text_wrap(arena, text, CARD_WIDTH - CARD_HANG);
    for (int i = 0; i < pieces.count; i++) {
        VEC_PUSH(arena, *lines,
                 str_format(arena, "%*s%s", i > 0 ? CARD_HANG : 0, "", pieces.items[i]));
    }
}

// Each card once, with the number of times that it came up.
static const char *calls_text(Teller *teller, const TextList *calls)
{
    Arena *arena = teller->arena;
    int *counts = NEW_ARRAY(arena, int, calls->count);
    Index firsts = {0};
    TextList tallies = {0};

    for (int i = 0; i < calls->count; i++) {
        index_add(arena, &firsts, calls->items[i], i);
        counts[index_find(&firsts, calls->items[i])]++;
    }
    for (int i = 0; i < calls->count; i++) {
        const char *id = calls->items[i];
        if (counts[i] > 0) {
            VEC_PUSH(arena, tallies,
                     counts[i] > 1 ? str_format(arena, "%s(%d)", id, counts[i]) : id);
        }
    }
    return teller_label(teller, "calls",
                        text_map(arena, "draw", str_join(arena, &tallies, ", ", ", ")));
}

static TextList margin_lines(Teller *teller, const Happenings *events)
{
    Arena *arena = teller->arena;
    TextList calls = {0};
    Hands hands = {0};
    TextList lines = {0};

    for (int i = 0; i < events->count; i++) {
        FOR_EACH (const SeenDraw, draw, events->items[i]->draws) {
            if (calls_a_figure(teller->view, draw) || is_bare(teller, draw)) {
                VEC_PUSH(arena, calls, draw->draw);
            } else {
                add_to_hands(arena, &hands, events->items[i], draw);
            }
        }
    }

    if (calls.count > 0) {
        add_lines(arena, &lines, calls_text(teller, &calls));
    }
    FOR_EACH (const Hand, hand, hands) {
        Value *card = card_value(teller, &hand->last, str_join(arena, &hand->draws, " ", " "));
        if (hand > hands.items && hand[-1].event == hand->event &&
            str_equal(hand[-1].last.figure, hand->last.figure)) {
            value_set(card, "figure", NULL);
        }
        add_lines(arena, &lines, card_text(teller, &hand->last, card));
    }
    return lines;
}

static void add_rows(Teller *teller, const Happenings *events, bool narrow, Value *paragraph)
{
    Arena *arena = teller->arena;
    const char *text = value_get_text(paragraph, "text");
    TextList prose = text_wrap(arena, text, narrow ? PROSE_WIDTH : PAGE_WIDTH);
    TextList margin = margin_lines(teller, events);
    Value *rows = value_set_list(paragraph, "rows");

    for (int i = 0; i < max_int(prose.count, margin.count); i++) {
        const char *line = i < prose.count ? prose.items[i] : "";
        bool has_card = i < margin.count;
        int padding = has_card ? max_int(0, PROSE_WIDTH - text_width(line)) : 0;

        Value *row = value_push_map(rows);
        value_set_text(row, "prose", str_format(arena, "%s%*s", line, padding, ""));
        value_set_text(row, "card", has_card ? margin.items[i] : NULL);
    }
}

static int by_number(const void *a, const void *b)
{
    return (*(const SeenEvent *const *)a)->number - (*(const SeenEvent *const *)b)->number;
}

void story_add_cards(Teller *teller, Happenings *events, bool narrow, Value *paragraph)
{
    Value *cards = value_set_list(paragraph, "cards");
    Value *diagrams = value_set_list(paragraph, "diagrams");

    if (events->count > 1) {
        qsort((void *)events->items, (size_t)events->count, sizeof(const SeenEvent *), by_number);
    }
    for (int i = 0; i < events->count; i++) {
        const SeenEvent *event = events->items[i];
        FOR_EACH (const SeenDraw, draw, event->draws) {
            Value *card = card_value(teller, draw, draw->draw);
            value_set_text(card, "text", card_text(teller, draw, card));
            value_set_number(card, "event", event->number);
            value_push(cards, card);
        }
        if (event->diagram) {
            value_push(diagrams, story_diagram(teller, event));
        }
    }
    add_rows(teller, events, narrow, paragraph);
}
