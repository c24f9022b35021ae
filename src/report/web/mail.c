// The HTML part of a report's mail, and its pictures.
#include "report/map.h"
#include "web.h"

// Some mail programs cut a message short at about 100 kB of HTML.
enum {
    MOST_FIGURES = 16,
    MOST_DIAGRAMS = 8,
};

// Mails are merged figure by figure, so each link can be sent by itself.
static void add_links(Draft *draft)
{
    Arena *arena = draft->arena;
    const Value *plain_figures = list_at(draft->data, "figures");
    Value *figures = value_set_list(draft->data, "figures");
    TextList firsts = {0};

    FOR_EACH (const Member, plain, plain_figures->members) {
        Value *figure = push_copy(figures, plain->value);
        Value *offers = value_set_list(figure, "offers");
        FOR_EACH_IN (likely, figure, "likely") {
            if (offers->members.count == 0) {
                VEC_PUSH(arena, firsts, likely->value->text);
            }
            Value *offer = value_push_map(offers);
            value_set(offer, "line", likely->value);
            value_set_text(offer, "link", orders_link(arena, draft->view, likely->value->text));
        }
    }

    const char *all = orders_link(arena, draft->view, str_join(arena, &firsts, "\n", "\n"));
    value_set_text(draft->data, "link_for_all", firsts.count > 1 ? all : NULL);
    value_set_text(draft->data, "link", orders_link(arena, draft->view, ""));
}

const char *report_mail_html(Templates *templates, Arena *arena, const View *view,
                             Diagnostics *diags)
{
    view = turns_joined(arena, view);
    const Value *report = report_data(templates, arena, view);
    Draft draft = draft_open(templates, arena, view, report, MOST_FIGURES);
    Happenings drawn = events_with_diagrams(arena, view, MOST_DIAGRAMS);

    draft_story(&draft, &drawn, false);
    add_links(&draft);
    return templates_render(templates, arena, "web/mail.html", draft.data, diags);
}

static void add_image(Arena *arena, MailImages *images, const char *name, Bytes png)
{
    if (png.size > 0) {
        VEC_PUSH(arena, *images, (MailImage){name, png});
    }
}

MailImages report_mail_images(Arena *arena, const View *view)
{
    view = turns_joined(arena, view);
    Happenings drawn = events_with_diagrams(arena, view, MOST_DIAGRAMS);
    MailImages images = {0};

    add_image(arena, &images, "map", map_png(arena, view));
    FOR_EACH (const SeenEvent *const, event, drawn) {
        add_image(arena, &images, diagram_image_name(arena, *event),
                  diagram_png(arena, (*event)->diagram));
    }
    return images;
}
