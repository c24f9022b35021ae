// The .html report: one file, with its map, styles and scripts inside.
#include "report/map.h"
#include "web.h"

enum {
    MOST_DIAGRAMS = 60,
    USUAL_PROSE = 32 * 1024,
};

Draft draft_open(Templates *templates, Arena *arena, const View *view, const Value *report,
                 int most_figures)
{
    Draft draft = {templates, arena, view, report, value_map_copy(arena, report)};
    Value *figures = value_set_list(draft.data, "figures");

    // In a great army, the room goes to those who can still take orders.
    int commanded = list_at(report, "figures")->members.count;
    FOR_EACH_IN (figure, report, "figures") {
        if (figures->members.count < most_figures &&
            (commanded <= most_figures || mustache_is_true(value_get(figure->value, "in_fight")))) {
            value_push(figures, figure->value);
        }
    }
    value_set_number(draft.data, "more_figures", commanded - figures->members.count);

    Value *form = value_set_list(draft.data, "form");
    FOR_EACH_IN (figure, report, "form") {
        if (form->members.count < most_figures) {
            value_push(form, figure->value);
        }
    }
    return draft;
}

static void add_files(const Draft *draft, Value *list, const char *const *names)
{
    for (; *names; names++) {
        value_push_text(list, templates_text(draft->templates, *names));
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
        value_push_text(signs, map_sign_svg(arena, view, side->id));
    }
    FOR_EACH_IN (plain, draft->report, "sides") {
        const Value *figures = list_at(plain->value, "figures");
        const Value *first = figures->members.count > 0 ? figures->members.items[0].value : NULL;
        const Figure *figure = view_figure(view, value_get_text(first, "id"));
        Value *side = push_copy(sides, plain->value);
        value_set(side, "sign", figure ? signs->members.items[figure->side_index].value : NULL);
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
    bool with_editor = !site && mustache_is_true(value_get(data, "takes_orders"));
    Happenings drawn = events_with_diagrams(arena, view, MOST_DIAGRAMS);
    Happenings told = draft_story(draft, &drawn, true);

    draft_dress(draft, with_editor);
    value_set(data, "site", site);
    value_set_text(data, "map", svg);
    value_set_text(data, "stage", json_line(arena, stage_value(draft, &told)));
    value_set_text(data, "desk", with_editor ? json_line(arena, editor_value(draft)) : NULL);
    value_set_text(data, "heading_lines", orders_heading(arena, view));
    value_set_text(data, "link", orders_link(arena, view, ""));

    Value *scripts = value_set_list(data, "scripts");
    add_files(draft, scripts, WORDS("web/chart.js"));
    if (mustache_is_true(value_get(data, "story"))) {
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
