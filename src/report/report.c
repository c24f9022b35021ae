// One reader's report in all its forms.
#include "report/report.h"

#include "report/map.h"
#include "web/web.h"

static bool write_text(Templates *templates, Arena *scratch, const Value *data, Buffer *out,
                       Diagnostics *diags)
{
    const char *body = templates_render(templates, scratch, "text/report.txt", data, diags);
    const char *form =
        body ? templates_render(templates, scratch, "text/form.txt", data, diags) : NULL;
    if (!form) {
        return false;
    }

    buffer_reserve(out, strlen(body) + strlen(form));
    lines_fit(out, body, true);
    lines_fit(out, form, false);
    return true;
}

static bool write_prose(Templates *templates, Arena *arena, Arena *scratch, const View *view,
                        Report *report, Diagnostics *diags)
{
    // The maps come first, so that the memory they were drawn in serves for the rest.
    Maps maps = map_pair(arena, view, PAGE_WIDTH);
    Teller teller = teller_new(templates, scratch, view);
    Value *data = data_told_by(&teller);
    Buffer text = {.arena = scratch};
    Buffer page = {.arena = arena};

    value_set_text(data, "chart", maps.text);
    Draft draft = draft_open(templates, scratch, view, data, MOST_PAGE_FIGURES);
    if (!write_text(templates, scratch, data, &text, diags) ||
        !page_render(&draft, maps.svg, NULL, &page, diags)) {
        return false;
    }
    report->headline = str_copy(arena, value_get_text(data, "headline"));
    report->marks = str_copy(arena, recollection_news(&teller.recollection));
    report->text = (Bytes){str_slice(arena, buffer_text(&text), text.size), text.size};
    report->html = buffer_bytes(&page);
    report->svg = bytes_of(maps.svg);
    return true;
}

// The prose takes many times its own size to make, and that memory then serves for the JSON.
bool report_write(Templates *templates, Arena *arena, const View *view, Report *report,
                  Diagnostics *diags)
{
    Arena *scratch = arena_new();
    bool written =
        write_prose(templates, arena, scratch, turns_joined(scratch, view), report, diags);

    arena_free(scratch);
    if (written) {
        report->json = view_write(arena, view);
    }
    return written;
}

const char *report_part(Templates *templates, Arena *arena, const View *view, const char *name,
                        Diagnostics *diags)
{
    const Value *data = report_data(templates, arena, turns_joined(arena, view));
    return lines_render(templates, arena, name, data, diags);
}

const char *report_form(Templates *templates, Arena *arena, const View *view, Diagnostics *diags)
{
    View untold = *view;
    untold.events.count = 0;
    return templates_render(templates, arena, "text/form.txt",
                            report_data(templates, arena, &untold), diags);
}
