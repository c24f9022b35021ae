// What every form of a report is filled from. docs/templates.md lists the names in it.
#pragma once

#include "phrases/teller.h"

typedef VEC(const SeenEvent *) Happenings;

// Every name is always there, null where it has no value. The texts are plain and unescaped, each
// one line long but `crib`. The caller may add names of his own. A view with `earlier` turns
// must come from turns_joined.
Value *report_data(Templates *templates, Arena *arena, const View *view);
// The same, for a caller that keeps the teller.
Value *data_told_by(Teller *teller);

// Its parts. Each adds its own names to the map.
// `briefing`, `side_briefing`, `goals`, `notices`, `zone`, `crib` and `verbs`.
void data_add_briefing(Teller *teller, Value *data);
// `story`, `elsewhere`, `messages` and `headline`.
void data_add_story(Teller *teller, Value *data);
// `ending`, `account` and `audit`.
void data_add_closing(Teller *teller, Value *data);
// `figures`, `form`, `takes_orders`, `sides` and `things`.
void data_add_roster(Teller *teller, Value *data);
void data_add_news(Teller *teller, Value *data);
// `decisions` and `playing_on`. It reads `form`.
void data_add_decisions(Teller *teller, Value *data);

// A map of one text, or of one number.
Value *text_map(Arena *arena, const char *key, const char *text);
Value *number_map(Arena *arena, const char *key, long long number);
// Adds a copy of a map to the list, and returns it to be changed.
Value *push_copy(Value *list, const Value *map);
// The list at `key`, or else an empty one.
const Value *list_at(const Value *map, const char *key);
#define FOR_EACH_IN(item, map, key) FOR_EACH (const Member, item, list_at(map, key)->members)
// "a, b and c", given " and ". NULL if there are none.
const char *comma_list(Arena *arena, const TextList *texts, const char *last);
// A list of that id alone, or an empty one for NULL.
TextList one_id(Arena *arena, const char *id);
// 0 unless the map holds a number or a length there.
long long number_at(const Value *map, const char *key);
// Of a chance in millionths. Only certainty is "100%", and only impossibility "0%".
const char *chance_text(Arena *arena, long long chance);
// As it stands within a sentence. NULL if there is no such side.
const char *side_name(const Teller *teller, const char *id);

// goals.c
void data_add_goals(Teller *teller, Value *data);
// Each side's points and the aims that it met and missed. The game must be over.
TextList goals_reckoning(Teller *teller);
// The names of the sides that won, or NULL.
const char *winners_text(const Teller *teller);

// lines.c

enum {
    PAGE_WIDTH = 72
};

// Leaves at most one blank line in a row and none at either end. A long line is broken if it may
// be, which an order may not. An indented line or a list item continues two columns further in.
void lines_fit(Buffer *out, const char *text, bool may_break);
// Fills a template and fits it, breaking its long lines. NULL on error.
const char *lines_render(Templates *templates, Arena *arena, const char *name, const Value *data,
                         Diagnostics *diags);
// The paragraphs of a text that somebody typed, each on one line.
TextList lines_paragraphs(Arena *arena, const char *text);

// turns.c

// The view with the events of all its turns, numbered afresh, and with `before` from the first.
// It is the view itself if there are no earlier turns.
const View *turns_joined(Arena *arena, const View *view);

static inline int turns_count(const View *view)
{
    return view->earlier.count + 1;
}

// One turn of a joined view, counted from 0. Its events lie among the joined view's.
const View *turns_at(Arena *arena, const View *joined, int index);
