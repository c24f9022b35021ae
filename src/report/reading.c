// Orders read back to their author, from the map that orders/reading.h describes.
#include <string.h>

#include "data.h"

// A phrasing that leaves out part of the order would mislead its author.
static bool says_it_all(const Value *parts, const char *phrase)
{
    for (const char *const *key =
             WORDS("target", "weapon", "load", "numbers", "aim_point", "whole");
         *key; key++) {
        const char *part = value_get_text(parts, *key);
        if (part && !strstr(phrase, part)) {
            return false;
        }
    }
    return true;
}

static const char *plain_words(Teller *teller, const Value *step)
{
    const Value *parts = value_get(step, "parts");
    const char *word = value_get_text(parts, "word");
    Topic topic = {value_get_text(step, "verb"), .texts = parts};
    EntryList entries = teller_entries(teller, SECTION_VERBS, &topic);
    const char *phrase = teller_phrase(teller, SECTION_VERBS, &topic);

    if (!phrase || !says_it_all(parts, phrase) ||
        (word && !strstr(phrase, word) && !strstr(entries.items[0]->key, word))) {
        return value_get_text(step, "words");
    }
    Value *texts = text_map(teller->arena, "step", phrase);
    value_set(texts, "until", value_get(parts, "until"));
    return teller_label(teller, "step", texts);
}

// Under a system where he picks his spot: the chance of that, and what he adds to the die.
static void add_aim(Teller *teller, const Value *plain, Value *step)
{
    Arena *arena = teller->arena;
    const char *part = value_get_text(plain, "part");
    TextList terms = {0};
    FOR_EACH_IN (modifier, plain, "modifiers") {
        const char *name = teller_word(teller, "modifier", value_get_text(modifier->value, "name"));
        VEC_PUSH(arena, terms,
                 str_format(arena, "%s %+lld", name, number_at(modifier->value, "value")));
    }

    value_set_text(step, "part", teller_word(teller, "part", part));
    value_set_text(step, "part_hit",
                   part ? chance_text(arena, number_at(plain, "part_hit") * 100) : NULL);
    value_set_text(step, "modifiers", comma_list(arena, &terms, ", "));
}

static void word_step(Teller *teller, const Value *plain, Value *step)
{
    Arena *arena = teller->arena;
    const Value *hit = value_get(plain, "hit");

    value_set_text(step, "words", plain_words(teller, plain));
    for (const char *const *group = WORDS("band", "cover", "bar"); *group; group++) {
        value_set_text(step, *group, teller_word(teller, *group, value_get_text(plain, *group)));
    }
    value_set_text(step, "hit",
                   hit->type != VALUE_NULL ? chance_text(arena, hit->number * 100) : NULL);
    add_aim(teller, plain, step);
}

static const Value *reading_data(Teller *teller, const Value *reading)
{
    Value *data = value_map_copy(teller->arena, reading);
    Value *figures = value_set_list(data, "figures");

    FOR_EACH_IN (figure, reading, "figures") {
        Value *orders = value_set_list(push_copy(figures, figure->value), "orders");
        FOR_EACH_IN (order, figure->value, "orders") {
            Value *steps = value_set_list(push_copy(orders, order->value), "steps");
            FOR_EACH_IN (step, order->value, "steps") {
                word_step(teller, step->value, push_copy(steps, step->value));
            }
        }
    }
    return data;
}

const char *report_reading(Templates *templates, Arena *arena, const View *view,
                           const Value *reading, Diagnostics *diags)
{
    Teller teller = teller_new(templates, arena, view);
    return lines_render(templates, arena, "text/reading.txt", reading_data(&teller, reading),
                        diags);
}

const char *report_caution(Templates *templates, Arena *arena, const View *view,
                           const Figure *figure, const Figure *target, const Caution *caution)
{
    // Names are given as they are written, since one may open the caution.
    Value *texts = text_map(arena, "actor", figure->name);
    value_set_text(texts, "pronoun", pronoun_words[figure->pronoun]);
    value_set_text(texts, "target", target ? target->name : NULL);
    for (int i = 0; i < COUNT_OF(caution->details); i++) {
        const Detail *detail = &caution->details[i];
        if (detail->name) {
            value_set(texts, detail->name,
                      detail->text ? value_text(arena, detail->text)
                                   : value_number(arena, detail->number));
        }
    }

    Teller teller = teller_new(templates, arena, view);
    Topic topic = {caution->kind, caution->tag, .actors = one_id(arena, figure->id),
                   .targets = one_id(arena, target ? target->id : NULL), .texts = texts};
    return teller_phrase(&teller, SECTION_CAUTIONS, &topic);
}
