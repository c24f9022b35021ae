// A shot's picture, with the sum that placed it. It reads the details `roll`, `modifiers` and
// `total`; the labels `aim-point`, `drift` and `landing` word the rest.
#include "base/text.h"
#include "report/map.h"
#include "story.h"

enum {
    GUTTER = 3,
    SUM_WIDTH = 20,
};

static void add_term(Teller *teller, Value *terms, const char *name, const char *value)
{
    Value *term = value_push_map(terms);
    const char *word = teller_word(teller, "modifier", name);
    value_set_text(term, "name", text_capitalize(teller->arena, word));
    value_set_text(term, "value", value);
}

static const Value *sum_of(Teller *teller, const Value *details)
{
    Arena *arena = teller->arena;
    Value *terms = value_list(arena);
    const Value *modifiers = value_get(details, "modifiers");
    if (!modifiers || modifiers->type != VALUE_MAP) {
        return terms;
    }

    add_term(teller, terms, "roll", str_format(arena, "%lld", number_at(details, "roll")));
    FOR_EACH (const Member, modifier, modifiers->members) {
        add_term(teller, terms, modifier->key, str_format(arena, "%+lld", modifier->value->number));
    }
    add_term(teller, terms, "total", str_format(arena, "%lld", number_at(details, "total")));
    return terms;
}

static void add_labels(Teller *teller, const SeenEvent *event, Value *diagram)
{
    static const char *const labels[][2] = {
        {"title", "diagram"}, {"aim", "aim-point"}, {"drift", "drift"}, {"landing", "landing"}};
    Beat beat = {.drama = event->drama};
    VEC_PUSH(teller->arena, beat.events, event);
    Topic topic = beat_topic(teller, &beat);

    bool had_short_names = teller->short_names;
    teller->short_names = true;
    for (int i = 0; i < COUNT_OF(labels); i++) {
        topic.kind = labels[i][1];
        const char *text = teller_phrase(teller, SECTION_LABELS, &topic);
        value_set_text(diagram, labels[i][0], text ? text_capitalize(teller->arena, text) : NULL);
    }
    teller->short_names = had_short_names;
}

static void add_notes(Arena *arena, const Value *diagram, const char *const *keys, int width,
                      TextList *notes)
{
    for (; *keys; keys++) {
        const char *text = value_get_text(diagram, *keys);
        TextList lines = text ? text_wrap(arena, text, width) : (TextList){0};
        VEC_APPEND(arena, *notes, lines);
    }
    VEC_PUSH(arena, *notes, "");
}

static TextList notes_of(Arena *arena, const Value *diagram, int width)
{
    TextList notes = {0};
    add_notes(arena, diagram, WORDS("title", "aim"), width, &notes);
    FOR_EACH_IN (term, diagram, "sum") {
        const char *name = value_get_text(term->value, "name");
        const char *value = value_get_text(term->value, "value");
        int room = max_int(SUM_WIDTH - text_width(name), 0);
        VEC_PUSH(arena, notes, str_format(arena, "%s %*s", name, room, value));
    }
    VEC_PUSH(arena, notes, "");
    add_notes(arena, diagram, WORDS("drift", "landing"), width, &notes);
    return notes;
}

// The picture's last line is its key, which runs under both columns.
static const char *side_by_side(Arena *arena, const Value *diagram)
{
    TextList picture = str_split(arena, value_get_text(diagram, "picture"), '\n');
    picture.count -= 2;
    int left = GUTTER;
    FOR_EACH (const char *const, row, picture) {
        left = max_int(left, text_width(*row) + GUTTER);
    }

    TextList notes = notes_of(arena, diagram, PAGE_WIDTH - left);
    Buffer out = {.arena = arena};
    for (int i = 0; i < max_int(picture.count, notes.count - 1); i++) {
        const char *note = i < notes.count ? notes.items[i] : "";
        buffer_format(&out, "%-*s%s\n", note[0] != '\0' ? left : 0,
                      i < picture.count ? picture.items[i] : "", note);
    }
    buffer_add(&out, picture.items[picture.count]);
    return buffer_text(&out);
}

const Value *story_diagram(Teller *teller, const SeenEvent *event)
{
    Value *diagram = number_map(teller->arena, "event", event->number);
    value_set_text(diagram, "picture", diagram_text(teller->arena, event->diagram));
    value_set(diagram, "sum", sum_of(teller, event->details));
    add_labels(teller, event, diagram);
    value_set_text(diagram, "plate", side_by_side(teller->arena, diagram));
    return diagram;
}
