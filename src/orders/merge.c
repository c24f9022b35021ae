// Lays later orders over earlier ones, keeping each line as it was typed if it holds just one.
#include "base/limits.h"
#include "lines.h"

typedef struct {
    Arena *arena;
    const View *view;
    OrderSheet earlier;
    OrderSheet later;
    Index faulty;  // figures with a faulty line in `later`
    Index written; // what has been said
    int next;      // the first of the later figures that has yet to be written
    Buffer out;
} Merger;

static const Dossier *dossier_of(const OrderSheet *sheet, const Figure *figure)
{
    int found = index_find(&sheet->dossier_index, figure->id);
    bool has_lines = found >= 0 && sheet->dossiers.items[found].lines.count > 0;
    return has_lines ? &sheet->dossiers.items[found] : NULL;
}

// One figure's share of a line that held more, in the language's own words.
static const char *share_text(Arena *arena, const OrderLine *line)
{
    if (line->kind == LINE_SPEECH) {
        const Speech *speech = &line->speech;
        return speech->parley
                   ? str_format(arena, "%s truce with %s", parley_word(speech->parley), speech->to)
                   : str_format(arena, "say %s: %s", speech->to ? speech->to : "all", speech->text);
    }
    const Reaction *order = &line->order;
    TextList steps = {0};
    text_list_add_once(arena, &steps, line->clear ? "clear" : NULL);
    text_list_add_once(arena, &steps, plan_text(arena, &line->at_once));
    text_list_add_once(arena, &steps, plan_text(arena, &order->steps));
    bool reacts = order_line_is_reaction(line);
    return str_format(arena, "%s%s%s %s%s", order->standing ? "standing " : "", line->figure->id,
                      reacts ? "" : ":",
                      reacts ? reaction_text(arena, order) : str_join(arena, &steps, " / ", " / "),
                      line->breadth >= BREADTH_ALL ? GROUP_NOTE : "");
}

static void write_line(Merger *merger, const OrderLine *line)
{
    const char *text = line->is_shared ? share_text(merger->arena, line) : line->text;
    text = without_passwords(merger->arena, merger->view, &merger->earlier, text);
    buffer_add(&merger->out, without_passwords(merger->arena, merger->view, &merger->later, text));
    buffer_add_char(&merger->out, '\n');
}

// Both are plans, or standing plans, or reactions to the same thing, or begin alike.
static bool takes_place_of(Arena *arena, const OrderLine *line, const OrderLine *old)
{
    if (line->order.steps.count == 0 || old->order.steps.count == 0) {
        return line->at_once.count > 0 && old->at_once.count > 0 && old->order.steps.count == 0 &&
               line->at_once.items[0].verb == old->at_once.items[0].verb;
    }
    const char *conditions = conditions_text(arena, &line->order.conditions);
    return str_equal(conditions, conditions_text(arena, &old->order.conditions)) &&
           (order_line_is_reaction(line) || line->order.standing == old->order.standing);
}

static void write_survivors(Merger *merger, const Dossier *old, const Dossier *new)
{
    int room = LIMIT_REACTIONS;
    FOR_EACH (OrderLine *const, line, new->lines) {
        room -= order_line_is_reaction(*line);
    }

    FOR_EACH (OrderLine *const, old_line, old->lines) {
        bool is_replaced = false;
        FOR_EACH (OrderLine *const, line, new->lines) {
            is_replaced |= takes_place_of(merger->arena, *line, *old_line);
        }
        bool is_reaction = order_line_is_reaction(*old_line);
        if (!is_replaced && (!is_reaction || room > 0)) {
            room -= is_reaction;
            write_line(merger, *old_line);
        }
    }
}

// The order of figures can matter, so the later ones keep theirs, each as near to an old place
// as that allows. This writes them up to the next who had one.
static void fill_place(Merger *merger)
{
    while (merger->next < merger->later.dossiers.count) {
        const Dossier *new = &merger->later.dossiers.items[merger->next++];
        const Dossier *old =
            new->lines.count > 0 ? dossier_of(&merger->earlier, new->figure) : NULL;
        if (old && index_find(&merger->faulty, new->figure->id) >= 0) {
            write_survivors(merger, old, new);
        }
        FOR_EACH (OrderLine *const, line, new->lines) {
            write_line(merger, *line);
        }
        if (old) {
            return;
        }
    }
}

static bool treats_with(const OrderSheet *sheet, const char *side)
{
    FOR_EACH (OrderLine *const, line, sheet->lines) {
        if ((*line)->speech.parley && str_equal((*line)->speech.to, side) && !sheet->misdirected) {
            return true;
        }
    }
    return false;
}

static void write_speeches(Merger *merger, const OrderSheet *sheet)
{
    FOR_EACH (OrderLine *const, item, sheet->lines) {
        const OrderLine *line = *item;
        if (line->kind != LINE_SPEECH || line->problem || sheet->misdirected) {
            continue;
        }
        const Speech *speech = &line->speech;
        if (sheet == &merger->earlier && speech->parley &&
            treats_with(&merger->later, speech->to)) {
            continue;
        }
        const char *key =
            str_format(merger->arena, "%d %d %s: %s", (int)speech->audience, (int)speech->parley,
                       speech->to ? speech->to : "",
                       without_passwords(merger->arena, merger->view, sheet, speech->text));
        if (index_add(merger->arena, &merger->written, key, 0)) {
            write_line(merger, line);
        }
    }
}

const char *orders_merge(Arena *arena, const View *view, const Source *earlier, const Source *later)
{
    Diagnostics ignored = {.arena = arena};
    Merger merger = {.arena = arena, .view = view, .out = {.arena = arena}};
    merger.earlier = order_sheet_read(arena, view, earlier, NULL, &ignored);
    merger.later = order_sheet_read(arena, view, later, &merger.earlier, &ignored);
    FOR_EACH (OrderLine *const, line, merger.later.lines) {
        if ((*line)->problem && (*line)->figure) {
            index_add(arena, &merger.faulty, (*line)->figure->id, 0);
        }
    }

    buffer_format(&merger.out, "game %s\nturn %d\n", view->game, view->turn);
    FOR_EACH (const Dossier, old, merger.earlier.dossiers) {
        if (old->lines.count > 0 && dossier_of(&merger.later, old->figure)) {
            fill_place(&merger);
        } else {
            write_survivors(&merger, old, &(Dossier){0});
        }
    }
    fill_place(&merger);

    const OrderLine *play_on = merger.later.play_on ? merger.later.play_on : merger.earlier.play_on;
    if (play_on) {
        write_line(&merger, play_on);
    }
    write_speeches(&merger, &merger.earlier);
    write_speeches(&merger, &merger.later);
    return buffer_text(&merger.out);
}
