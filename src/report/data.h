// What every form of a report is filled from. docs/templates.md lists the names in it.
#pragma once

#include "report/report.h"

// Every name is always there, null where it has no value. The texts are plain and unescaped, each
// one line long but `crib`. The caller may add names of his own. A view with `earlier` turns
// must come from turns_joined.
Value *report_data(Templates *templates, Arena *arena, const View *view);

// A template's text as it is, for a script or a style sheet. NULL if there is no such file.
const char *templates_text(Templates *templates, const char *name);

// templates_render, into an empty buffer that the caller may have made room in.
bool templates_fill(Templates *templates, Buffer *out, const char *name, const Value *data,
                    Diagnostics *diags);

// The .html report, from report_data and map_svg. It is in web/, and works in `scratch`.
bool report_page(Templates *templates, Arena *scratch, const View *view, const Value *data,
                 const char *svg, Buffer *out, Diagnostics *diags);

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
