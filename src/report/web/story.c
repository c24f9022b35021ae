// The story with its cards face up, and the pictures of its shots.
#include <stdlib.h>
#include <string.h>

#include "report/map.h"
#include "web.h"

static int compare_number(const void *number, const void *event)
{
    return (int)(*(const long long *)number - ((const SeenEvent *)event)->number);
}

// NULL if the view has none with this number.
static const SeenEvent *event_numbered(const View *view, long long number)
{
    return view->events.count > 0 ? bsearch(&number, view->events.items, (size_t)view->events.count,
                                            sizeof(SeenEvent), compare_number)
                                  : NULL;
}

Happenings events_with_diagrams(Arena *arena, const View *view, int most)
{
    Happenings events = {0};

    FOR_EACH (const SeenEvent, event, view->events) {
        if (event->diagram && events.count < most) {
            VEC_PUSH(arena, events, event);
        }
    }
    return events;
}

const char *diagram_image_name(Arena *arena, const SeenEvent *event)
{
    return str_format(arena, "shot-%d", event->number);
}

// A playing card, a die, or a counter that shows a name.
static void add_face(const Draft *draft, Value *card)
{
    static const char suits[] = "SHDC";
    // The variation selector keeps phones from drawing them as emoji.
    static const char *const pips[] = {"♠\uFE0E", "♥\uFE0E", "♦\uFE0E", "♣\uFE0E"};
    const char *draw = value_get_text(card, "draw");
    size_t length = strlen(draw);
    const char *suit = length > 1 ? strchr(suits, draw[length - 1]) : NULL;
    const char *face = draw;
    const char *kind = "counter";

    if (view_figure(draft->view, draw)) {
        kind = "counter";
    } else if (str_equal(draw, "JK")) {
        kind = "card";
        face = "★";
    } else if (suit) {
        kind = "card";
        face = str_slice(draft->arena, draw, length - 1);
    } else if (strspn(draw, "0123456789") == length) {
        kind = "die";
    } else {
        face = str_replace(draft->arena, draw, ":", " ");
    }
    value_set_text(card, "kind", kind);
    value_set_bool(card, "captioned",
                   !str_equal(kind, "counter") || mustache_is_true(value_get(card, "result")));
    value_set_text(card, "face", face);
    value_set_text(card, "suit", suit ? pips[suit - suits] : NULL);
    value_set_bool(card, "red", suit && (*suit == 'H' || *suit == 'D'));
}

static const char *name_of(const View *view, const char *id)
{
    const Figure *figure = view_figure(view, id);
    return figure ? figure->name : NULL;
}

static void add_shots(const Draft *draft, Value *paragraph, const Happenings *drawn, bool with_svg)
{
    Value *shots = value_set_list(paragraph, "shots");
    int last = drawn->count > 0 ? drawn->items[drawn->count - 1]->number : -1;

    FOR_EACH_IN (diagram, paragraph, "diagrams") {
        const SeenEvent *event =
            event_numbered(draft->view, value_get(diagram->value, "event")->number);
        if (event && event->diagram && event->number <= last) {
            Value *shot = push_copy(shots, diagram->value);
            value_set_text(shot, "actor", name_of(draft->view, event->actor));
            value_set_text(shot, "target", name_of(draft->view, event->target));
            value_set_text(shot, "image", diagram_image_name(draft->arena, event));
            value_set_text(shot, "svg",
                           with_svg ? diagram_svg(draft->arena, event->diagram) : NULL);
        }
    }
}

static void note_told(const Draft *draft, const Value *paragraph, Happenings *told)
{
    FOR_EACH_IN (sentence, paragraph, "sentences") {
        FOR_EACH_IN (number, sentence->value, "events") {
            const SeenEvent *event = event_numbered(draft->view, number->value->number);
            if (event) {
                VEC_PUSH(draft->arena, *told, event);
            }
        }
    }
}

Happenings draft_story(Draft *draft, const Happenings *drawn, bool with_svg)
{
    Value *story = value_set_list(draft->data, "story");
    Happenings told = {0};

    FOR_EACH_IN (chapter, draft->report, "story") {
        Value *paragraphs = value_set_list(push_copy(story, chapter->value), "paragraphs");

        FOR_EACH_IN (plain, chapter->value, "paragraphs") {
            Value *paragraph = push_copy(paragraphs, plain->value);
            Value *cards = value_set_list(paragraph, "cards");
            FOR_EACH_IN (card, plain->value, "cards") {
                add_face(draft, push_copy(cards, card->value));
            }
            add_shots(draft, paragraph, drawn, with_svg);
            note_told(draft, paragraph, &told);
        }
    }
    return told;
}
