// What each side plays for, and how the sides stand with each other.
#include <stdlib.h>

#include "data.h"
#include "system/loading.h"

static void name_figure(const Teller *teller, const char *key, const char *id, Value *values,
                        Value *texts)
{
    value_set_text(values, key, id);
    if (id && !view_figure(teller->view, id)) {
        value_set_text(texts, key, name_from_id(teller->arena, id));
    }
}

static Topic goal_topic(const Teller *teller, const Victory *victory)
{
    Arena *arena = teller->arena;
    Value *values = value_map(arena);
    Value *texts = text_map(arena, "side", side_name(teller, victory->side));
    TextList statuses = {0};

    // A goal may name somebody whom the reader has yet to see.
    name_figure(teller, "figure", victory->figure, values, texts);
    name_figure(teller, "victim", victory->kills, values, texts);
    value_set_text(values, "thing", victory_thing(victory));
    value_set_text(values, "place", victory_place(victory));
    value_set_number(values, "points", abs(victory->points));
    value_set_number(values, "turns", victory->for_turns);
    value_set(values, "count",
              victory->at_least > 1 ? value_number(arena, victory->at_least) : NULL);
    value_set_text(texts, "when", victory->when);
    value_set_number(values, "turn", victory->after_turn);
    value_set_number(values, "score", victory->score);
    for (int i = 0; i < victory->status.count; i++) {
        VEC_PUSH(arena, statuses, teller_word(teller, "status", victory->status.items[i]));
    }
    value_set_text(texts, "status", str_join(arena, &statuses, ", ", " or "));
    value_set_text(texts, "loser", side_name(teller, victory->defeats));

    unsigned tags = str_equal(victory->side, teller->view->side) ? TAG_OWN : 0;
    return (Topic){"goal", .tags = tags, .values = values, .texts = texts};
}

static const char *goal_text(Teller *teller, const Victory *victory, const char *kind)
{
    Topic topic = goal_topic(teller, victory);
    const struct {
        const char *kind;
        bool applies;
    } parts[] = {
        {"escapes-with", victory->escapes_with != NULL},
        {"escapes", victory->escapes},
        {"object-in", victory->in && victory->object},
        {"in", victory->in && (victory->figure || !victory->object)},
        {"status", victory->figure && victory->status.count > 0},
        {"holds", victory->holds != NULL},
        {victory->status.count > 0 && !victory->figure ? "fells" : "kills", victory->kills != NULL},
        {"controls", victory->controls != NULL},
        {"when", victory->when != NULL},
        {"defeats", victory->defeats != NULL},
        {"after-turn", victory->after_turn > 0},
    };

    TextList clauses = {0};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        topic.kind = parts[i].kind;
        const char *clause = parts[i].applies ? teller_phrase(teller, SECTION_GOALS, &topic) : NULL;
        if (clause) {
            VEC_PUSH(teller->arena, clauses, clause);
        }
    }

    Value *texts = text_map(teller->arena, "side", side_name(teller, victory->side));
    value_set_text(texts, "clauses", str_join(teller->arena, &clauses, ", ", " and "));
    if (victory->for_turns > 1) {
        topic.texts = texts;
        topic.kind = "for-turns";
        value_set_text(texts, "clauses", teller_phrase(teller, SECTION_GOALS, &topic));
    }
    value_set_bool(texts, "secret", !victory->is_public);
    value_set_bool(texts, "single", abs(victory->points) == 1);
    topic.texts = texts;
    topic.kind = kind;
    topic.outcome = victory->points > 0 ? "gain" : victory->points < 0 ? "loss" : NULL;
    return teller_sentence(teller, SECTION_GOALS, &topic).text;
}

static void add_line(Teller *teller, TextList *lines, Topic topic, const Value *texts)
{
    topic.texts = texts;
    text_list_add_once(teller->arena, lines, teller_sentence(teller, SECTION_GOALS, &topic).text);
}

static const char *sides_text(const Teller *teller, unsigned sides)
{
    TextList names = {0};
    for (int i = 0; i < teller->view->sides.count; i++) {
        if (sides >> i & 1U) {
            VEC_PUSH(teller->arena, names, side_name(teller, teller->view->sides.items[i].id));
        }
    }
    return comma_list(teller->arena, &names, " and ");
}

static void tell_friends(Teller *teller, TextList *lines)
{
    const View *view = teller->view;
    const Side *own = view_side(view, view->side);
    int foes = 0;
    for (int i = 0; own && i < view->sides.count; i++) {
        foes += sides_are_enemies(view->sides.items, (int)(own - view->sides.items), i);
    }

    if (own && own->allied) {
        add_line(teller, lines, (Topic){"allies"},
                 text_map(teller->arena, "side", sides_text(teller, own->allied)));
    }
    if (own && (own->at_peace & ~own->allied)) {
        add_line(teller, lines, (Topic){"truces"},
                 text_map(teller->arena, "side", sides_text(teller, own->at_peace & ~own->allied)));
    }
    if (foes > 1 && view->players.count > 2) {
        add_line(teller, lines, (Topic){"may-parley"}, NULL);
    }
}

// Those who come together share a line.
static void tell_expected(Teller *teller, TextList *lines)
{
    enum {
        MOST_NAMED = 12
    };
    Arena *arena = teller->arena;
    const Expected *end = teller->view->expected.items + teller->view->expected.count;
    for (const Expected *first = teller->view->expected.items, *next = first; first < end;
         first = next) {
        TextList names = {0};
        for (; next < end && next->arrives->turn == first->arrives->turn &&
               next->arrives->edge == first->arrives->edge && names.count < MOST_NAMED;
             next++) {
            VEC_PUSH(arena, names, next->name);
        }

        Value *texts = text_map(arena, "figure", str_join(arena, &names, ", ", " and "));
        value_set_number(texts, "turn", first->arrives->turn);
        value_set_text(texts, "edge",
                       first->arrives->edge == NO_EDGE ? NULL : edge_words[first->arrives->edge]);
        value_set_text(texts, "at", str_point(arena, first->at));
        add_line(teller, lines, (Topic){"expected", first->arrives->turn > 0 ? NULL : "event"},
                 texts);
    }
}

void data_add_goals(Teller *teller, Value *data)
{
    const View *view = teller->view;
    TextList lines = {0};
    bool has_points = false;
    FOR_EACH (const Victory, victory, view->victory) {
        VEC_PUSH(teller->arena, lines, goal_text(teller, victory, "goal"));
        has_points |= victory->points != 0;
    }

    Value *texts = number_map(teller->arena, "turn", view->ends.after_turn);
    if (has_points || view->ends.after_turn > 0) {
        add_line(teller, &lines, (Topic){"ends", has_points ? "points" : NULL}, texts);
    }
    if (!has_points) {
        add_line(teller, &lines, (Topic){"last-standing", lines.count > 0 ? "otherwise" : NULL},
                 NULL);
    }
    tell_friends(teller, &lines);
    if (view->expected.count > 0) {
        tell_expected(teller, &lines);
    }
    value_set_texts(data, "goals", &lines);
}

TextList goals_reckoning(Teller *teller)
{
    const View *view = teller->view;
    TextList paragraphs = {0};
    FOR_EACH (const Side, side, view->sides) {
        const Value *points = value_get(view->result->points, side->id);
        TextList lines = {0};
        bool has_aims = false;
        Value *texts = text_map(teller->arena, "side", side_name(teller, side->id));
        value_set(texts, "points", points);
        value_set_bool(texts, "single", points && points->number == 1);
        add_line(teller, &lines, (Topic){"total"}, texts);

        FOR_EACH (const Victory, victory, view->victory) {
            if (victory->points != 0 && str_equal(victory->side, side->id)) {
                VEC_PUSH(teller->arena, lines,
                         goal_text(teller, victory, victory->met ? "met" : "unmet"));
                has_aims = true;
            }
        }
        if (points && has_aims) {
            VEC_PUSH(teller->arena, paragraphs, str_join(teller->arena, &lines, " ", " "));
        }
    }
    return paragraphs;
}

const char *winners_text(const Teller *teller)
{
    unsigned winners = 0;
    for (int i = 0; i < teller->view->sides.count; i++) {
        winners |= (unsigned)result_is_won_by(teller->view->result, teller->view->sides.items[i].id)
                   << i;
    }
    return sides_text(teller, winners);
}
