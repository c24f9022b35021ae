// What the report page, the mail and the spectators' site add to a report's data.
#pragma once

#include "../data.h"

typedef struct {
    Templates *templates;
    Arena *arena;
    const View *view;
    const Value *report; // from report_data
    Value *data;         // the same, with what has been added
} Draft;

// `figures` and `form` are cut to `most_figures`, and `more_figures` counts the rest.
Draft draft_open(Templates *templates, Arena *arena, const View *view, const Value *report,
                 int most_figures);
const Value *points_value(Arena *arena, const PointList *points);

// The first `most` events that have a diagram.
Happenings events_with_diagrams(Arena *arena, const View *view, int most);
// What the mail calls that event's picture.
const char *diagram_image_name(Arena *arena, const SeenEvent *event);

// Gives each card of the story a face, and each paragraph its `shots` among those `drawn`.
// Returns the events that the story tells.
Happenings draft_story(Draft *draft, const Happenings *drawn, bool with_svg);

// The lines that open an order file, each with its line break.
const char *orders_heading(Arena *arena, const View *view);
// A mailto: link with these lines between the heading and `end`. NULL if there is no address.
const char *orders_link(Arena *arena, const View *view, const char *lines);
// The same with no body.
const char *orders_address_link(Arena *arena, const View *view);

// What follows the verb when the step is written out.
const char *step_tail(Arena *arena, const Step *step);

// What the page's scripts need: where things are and what happened, and what may be ordered.
Value *stage_value(const Draft *draft, const Happenings *told);
// The draft's `form` must have a figure.
Value *editor_value(const Draft *draft);

// `site` is NULL for a report, or else what leads to the other pages of a site.
bool page_render(Draft *draft, const char *svg, const Value *site, Buffer *out, Diagnostics *diags);
// Gives each of `sides` its `sign`, and adds `signs` and `style`.
void draft_dress(Draft *draft, bool with_editor);

enum {
    MOST_PAGE_FIGURES = 40
};
