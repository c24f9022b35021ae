#include "report/site.h"

#include "../phrases/english.h"
#include "web.h"

// From a turn's page to the top of the site.
#define TO_TOP "../../"

const char *site_path(Arena *arena, int turn, const char *reader, const char *ending)
{
    return str_format(arena, "turns/%04d/%s.%s", turn, reader, ending);
}

static const char *page_link(Arena *arena, const char *start, int turn, const char *reader)
{
    return turn < 0 ? NULL
                    : str_format(arena, "%s%s", start, site_path(arena, turn, reader, "html"));
}

// A player may have joined late or left early, and the latest turns may still be in fog.
static const char *nearest_reader(const TextList *readers, const char *viewer)
{
    return readers->count == 0 || text_list_has(readers, viewer) ? viewer : readers->items[0];
}

static Value *links_value(Arena *arena, const View *view, const SiteTurn *turn, const char *start)
{
    Value *links = value_map(arena);
    Value *readers = value_set_list(links, "readers");
    const char *mapped = view->kind == VIEWER_PUBLIC ? "public" : "moderator";

    value_set_text(links, "home", str_format(arena, "%sindex.html", start));
    value_set_text(links, "here", page_link(arena, start, turn->turn, view->viewer));
    value_set_text(links, "earlier",
                   page_link(arena, start, turn->earlier,
                             nearest_reader(&turn->earlier_readers, view->viewer)));
    value_set_text(
        links, "later",
        page_link(arena, start, turn->later, nearest_reader(&turn->later_readers, view->viewer)));
    value_set_text(links, "plate",
                   str_format(arena, "%s%s", start, site_path(arena, turn->turn, mapped, "svg")));

    for (int i = 0; i < turn->readers.count && turn->readers.count > 1; i++) {
        const char *id = turn->readers.items[i];
        const SeenPlayer *player = view_player(view, id);
        Value *reader = value_push_map(readers);
        value_set_text(reader, "name", player ? player->name : str_format(arena, "the %s", id));
        value_set_text(reader, "page", page_link(arena, start, turn->turn, id));
        value_set_bool(reader, "current", str_equal(id, view->viewer));
    }
    return links;
}

static Draft draft_of(Templates *templates, Arena *arena, const View *view)
{
    return draft_open(templates, arena, view, report_data(templates, arena, view),
                      MOST_PAGE_FIGURES);
}

const char *site_page(Templates *templates, Arena *arena, const View *view, const SiteTurn *turn,
                      const char *svg, Diagnostics *diags)
{
    Draft draft = draft_of(templates, arena, view);
    const Value *links = links_value(arena, view, turn, TO_TOP);
    Buffer out = {.arena = arena};
    return page_render(&draft, svg, links, &out, diags) ? buffer_text(&out) : NULL;
}

const char *site_chapter(Templates *templates, Arena *arena, const View *view, const SiteTurn *turn,
                         Diagnostics *diags)
{
    Draft draft = draft_of(templates, arena, view);

    value_set(draft.data, "site", links_value(arena, view, turn, ""));
    value_set_bool(draft.data, "with_map", turn->earlier < 0 || view->figures.count > 0);
    return templates_render(templates, arena, "web/site-turn.html", draft.data, diags);
}

const char *site_front(Templates *templates, Arena *arena, const View *view,
                       const TextList *chapters, bool with_record, Diagnostics *diags)
{
    // As the public, nobody commands a figure, so all of them are listed by side.
    View onlooker = *view;
    onlooker.kind = VIEWER_PUBLIC;
    Draft draft = draft_of(templates, arena, &onlooker);
    value_set_texts(draft.data, "chapters", chapters);
    Value *players = value_set_list(draft.data, "players");

    FOR_EACH (const SeenPlayer, player, view->players) {
        const Side *side = view_side(view, player->side);
        const char *side_name = side ? side->name : player->side;
        // A seat that only bears its side's name says nothing of who sits in it.
        if (!str_equal(player->name, side_name)) {
            Value *entry = value_push_map(players);
            value_set_text(entry, "name", player->name);
            value_set_text(entry, "side", side_name);
        }
    }
    TextList sides = {0};
    FOR_EACH (const Side, side, view->sides) {
        VEC_PUSH(arena, sides, english_name(arena, side->name));
    }
    value_set_text(draft.data, "side_names", english_list(arena, &sides));
    value_set_bool(draft.data, "record", with_record);
    draft_dress(&draft, false);
    return templates_render(templates, arena, "web/site.html", draft.data, diags);
}
