// From a reader's events to his story: choose, merge into beats, word, and set in paragraphs.
#pragma once

#include "../data.h"

// The events that one sentence tells.
typedef struct {
    Happenings events; // the first stands for them all; none only if nothing at all is told
    Happenings unsaid; // they get no words of their own, and their cards go here
    unsigned tags;     // how they were merged
    Drama drama;
    bool is_delayed; // a wound that is not told straight after its shot
    bool leads_on;   // straight to its actor's shot, which it must not be parted from
} Beat;

typedef VEC(Beat) Beats;

// A turn of the story, or a stretch of quiet ones that are summed up.
typedef struct {
    const View *view;  // with its events alone
    const char *title; // NULL if the report is of one turn
    Beats beats;
} Episode;

typedef VEC(Episode) Episodes;

// Without their beats.
Episodes story_episodes(Teller *teller);

// All of a small fight, and of a great one what matters most to the reader. `elsewhere` gets a
// paragraph on the rest, or NULL. Private speech is in neither.
Happenings story_choose(Teller *teller, const char **elsewhere);
Beats story_merge(Teller *teller, const Happenings *events);
Topic beat_topic(const Teller *teller, const Beat *beat);
const char *story_headline(Teller *teller, const Episodes *episodes);
// Gives a paragraph that has its `text` the `cards`, `rows` and `diagrams` of these events.
// A `narrow` one leaves room for cards even if it has none.
void story_add_cards(Teller *teller, Happenings *events, bool narrow, Value *paragraph);
// One of those `diagrams`, for an event that has one.
const Value *story_diagram(Teller *teller, const SeenEvent *event);

// It belongs in a figure's log, and not in the story.
bool event_is_about_orders(const SeenEvent *event);
// A bystander's step, which bears on nothing that the reader does.
bool event_is_trifle(const View *view, const SeenEvent *event);
bool event_is_private(const SeenEvent *event);
// Whether `event` is what came of `earlier`, as a wound is of a shot.
bool event_follows(const SeenEvent *event, const SeenEvent *earlier);
// Whether the reader commands its actor or its target.
bool event_touches_reader(const View *view, const SeenEvent *event);
