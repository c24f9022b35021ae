// This turn's orders, taken a line at a time.

#include "base/limits.h"
#include "base/text.h"
#include "host/order_files.h"
#include "solo.h"

FigureList solo_figures(const Solo *solo, Arena *arena)
{
    FigureList figures = {0};

    FOR_EACH (const Figure, figure, solo->view->figures) {
        if (view_commands(solo->view, figure) && figure_in_fight(figure)) {
            VEC_PUSH(arena, figures, figure);
        }
    }
    return figures;
}

// The file that is there already may be spelled in another way.
static const char *orders_path(const Solo *solo)
{
    Arena *arena = solo->arena;
    const char *folder = path_join(arena, solo->folder, ORDERS_FOLDER);
    TextList names = {0};

    folder_list(arena, folder, &names, solo->call->diags);
    const char *name = order_file_among(arena, solo->session.game, &names, solo->view->viewer);
    return path_join(arena, folder, name ? name : str_format(arena, "%s.txt", solo->view->viewer));
}

static Status save_orders(const Solo *solo)
{
    Diagnostics *diags = solo->call->diags;
    const char *path = orders_path(solo);
    Buffer text = {.arena = solo->arena};
    if (solo->pending.count == 0) {
        return path_remove(path, diags);
    }

    FOR_EACH (const Pending, line, solo->pending) {
        buffer_format(&text, "%s\n", line->text);
    }
    return file_put(path, buffer_bytes(&text), diags);
}

static const char *slot_of(Arena *arena, const FigureOrders *given)
{
    if (given->reactions.count > 0) {
        return conditions_text(arena, &given->reactions.items[0].conditions);
    }
    if (given->plan.count > 0 || given->standing.count > 0) {
        return given->plan.count > 0 ? "plan" : "standing";
    }
    return given->at_once.count > 0 ? given->at_once.items[0].verb->spellings[0] : "clear";
}

static const char *group_slot(Arena *arena, const Orders *orders)
{
    Buffer slot = {.arena = arena};
    FOR_EACH (const FigureOrders, given, orders->figures) {
        buffer_format(&slot, "%s ", given->figure);
    }
    buffer_add(&slot, slot_of(arena, &orders->figures.items[0]));
    return buffer_text(&slot);
}

static void keep_line(Solo *solo, const char *text, const Orders *orders)
{
    Pending line = {text, .slot = text};
    if (orders->figures.count == 1) {
        line.figure = orders->figures.items[0].figure;
        line.slot = slot_of(solo->arena, &orders->figures.items[0]);
    } else if (orders->figures.count > 1) {
        line.slot = group_slot(solo->arena, orders);
    } else if (orders->play_on > 0) {
        line.slot = "play on";
    } else if (orders->speeches.count == 0 && orders->faults.count == 0) {
        return;
    }

    FOR_EACH (Pending, earlier, solo->pending) {
        if (str_equal(earlier->figure, line.figure) && str_equal(earlier->slot, line.slot)) {
            *earlier = line;
            return;
        }
    }
    VEC_PUSH(solo->arena, solo->pending, line);
}

// Blank lines go before it, so that a message gives its place in the whole input.
static const Orders *read_line(const Solo *solo, const char *text, Diagnostics *diags)
{
    Buffer padded = {.arena = solo->arena};
    Source *source = NEW(solo->arena, Source);

    for (int line = 1; line < solo->line_number; line++) {
        buffer_add_char(&padded, '\n');
    }
    buffer_add(&padded, text);
    *source = (Source){"input", buffer_text(&padded)};
    return orders_read(solo->arena, solo->view, source, diags);
}

Status solo_take_order(Solo *solo, const char *line)
{
    Call *call = solo->call;
    const char *text = str_trim(solo->arena, line);
    const Orders *orders = read_line(solo, text, call->diags);
    if (orders->faults.count > 0 || orders->misdirected) {
        return STATUS_BAD_INPUT;
    }
    if (orders->figures.count + orders->speeches.count + orders->play_on == 0) {
        return STATUS_DONE;
    }

    const char *reading = report_reading(solo->session.templates, solo->arena, solo->view,
                                         orders->reading, call->diags);
    buffer_add(&call->out, reading ? reading : "");
    keep_line(solo, text, orders);
    solo->has_new_orders = true;
    return save_orders(solo);
}

Status solo_load_orders(Solo *solo)
{
    Arena *arena = solo->arena;
    const char *path = orders_path(solo);
    const Source *source = NULL;
    if (!file_exists(path)) {
        return STATUS_DONE;
    }

    Status status = file_read_text(arena, path, LIMIT_ORDER_FILE, &source, solo->call->diags);
    TextList lines = source ? str_split(arena, source->text, '\n') : (TextList){0};
    FOR_EACH (const char *const, line, lines) {
        const char *word = text_fold(arena, *line);
        if (str_equal(word, "end") || str_equal(word, "end.")) {
            break;
        }
        keep_line(solo, *line, read_line(solo, *line, diag_ignored(arena)));
    }
    return status;
}

Status solo_cancel_orders(Solo *solo, const char *figure)
{
    for (int i = solo->pending.count - 1; i >= 0; i--) {
        if (!figure || str_equal(solo->pending.items[i].figure, figure)) {
            VEC_REMOVE(solo->pending, i);
        }
    }
    return save_orders(solo);
}

Status solo_order_the_rest(Solo *solo, const char *step)
{
    Arena *arena = solo->arena;
    FigureList figures = solo_figures(solo, arena);
    Index ordered = {0};

    FOR_EACH (const Pending, line, solo->pending) {
        const Orders *orders = read_line(solo, line->text, diag_ignored(arena));
        FOR_EACH (const FigureOrders, given, orders->figures) {
            if (!given->clear) {
                index_add(arena, &ordered, given->figure, 0);
            }
        }
    }
    FOR_EACH (const Figure *const, figure, figures) {
        const char *id = (*figure)->id;
        if (index_find(&ordered, id) < 0) {
            VEC_PUSH(arena, solo->pending,
                     (Pending){str_format(arena, "%s: %s", id, step), id, "plan"});
        }
    }
    return save_orders(solo);
}
