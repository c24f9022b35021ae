// The .html report: one file, with its map, styles and scripts inside.
#include "report/map.h"
#include "web.h"

enum {
    MOST_DIAGRAMS = 60,
    USUAL_PROSE = 32 * 1024,
};

static void add_files(const Draft *draft, Value *list, const char *const *names)
{
    for (; *names; names++) {
        value_push(list, value_text(draft->arena, templates_text(draft->templates, *names)));
    }
}

void draft_dress(Draft *draft, bool with_editor)
{
    Arena *arena = draft->arena;
    const View *view = draft->view;
    Value *signs = value_set_list(draft->data, "signs");
    Value *sides = value_set_list(draft->data, "sides");
    Value *styles = value_set_list(draft->data, "styles");

    FOR_EACH (const Side, side, view->sides) {
        value_push(signs, value_text(arena, map_sign_svg(arena, view, side->id)));
    }
    FOR_EACH_IN (plain, draft->report, "sides") {
        const Value *figures = list_at(plain->value, "figures");
        const Value *first = figures->members.count > 0 ? figures->members.items[0].value : NULL;
        const Figure *figure = view_figure(view, value_get_text(first, "id"));
        Value *side = value_map_copy(arena, plain->value);
        value_set(side, "sign", figure ? signs->members.items[figure->side_index].value : NULL);
        value_push(sides, side);
    }

    add_files(draft, styles, WORDS("web/page.css"));
    if (with_editor) {
        add_files(draft, styles, WORDS("web/desk.css"));
    }
}

// Most of a page is texts that go into it whole.
static size_t likely_size(const Value *data)
{
    size_t size = USUAL_PROSE;
    for (const char *const *key = WORDS("map", "stage", "desk", "styles", "scripts"); *key; key++) {
        const char *text = value_get_text(data, *key);
        size += text ? strlen(text) : 0;
        FOR_EACH_IN (file, data, *key) {
            size += file->value->type == VALUE_TEXT ? strlen(file->value->text) : 0;
        }
    }
    return size;
}

bool page_render(Draft *draft, const char *svg, const Value *site, Buffer *out, Diagnostics *diags)
{
    Arena *arena = draft->arena;
    const View *view = draft->view;
    Value *data = draft->data;
    bool with_editor = !site && is_set(data, "takes_orders");
    SeenEventList drawn = events_with_diagrams(arena, view, MOST_DIAGRAMS);
    SeenEventList told = draft_story(draft, &drawn, true);

    draft_dress(draft, with_editor);
    value_set(data, "site", site);
    value_set_text(data, "map", svg);
    value_set_text(data, "stage", json_line(arena, stage_value(draft, &told)));
    value_set_text(data, "desk", with_editor ? json_line(arena, editor_value(draft)) : NULL);
    value_set_text(data, "heading_lines", orders_heading(arena, view));
    value_set_text(data, "link", orders_link(arena, view, ""));

    Value *scripts = value_set_list(data, "scripts");
    add_files(draft, scripts, WORDS("web/chart.js"));
    if (is_set(data, "story")) {
        add_files(draft, scripts,
                  WORDS("web/beats.js", "web/tracks.js", "web/puppets.js", "web/replay.js"));
    }
    if (with_editor) {
        add_files(draft, scripts,
                  WORDS("web/roaming.js", "web/plans.js", "web/pad.js", "web/aim.js", "web/odds.js",
                        "web/names.js", "web/steps.js", "web/sheet.js", "web/offers.js",
                        "web/ways.js", "web/itinerary.js", "web/sketch.js", "web/counsel.js",
                        "web/memory.js", "web/clerk.js", "web/editor.js", "web/taps.js",
                        "web/parties.js", "web/briefcase.js", "web/desk.js"));
    }
    buffer_reserve(out, likely_size(data));
    return templates_fill(draft->templates, out, "web/page.html", data, diags);
}

bool report_page(Templates *templates, Arena *scratch, const View *view, const Value *data,
                 const char *svg, Buffer *out, Diagnostics *diags)
{
    Draft draft = draft_open(templates, scratch, view, data, MOST_PAGE_FIGURES);
    return page_render(&draft, svg, NULL, out, diags);
}
