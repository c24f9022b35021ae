// Gathers the good lines of an order file by figure.
#include "lines.h"
#include "review.h"

static void add_line(Arena *arena, FigureOrders *orders, const OrderLine *line)
{
    orders->clear |= line->clear;
    FOR_EACH (const Step, step, line->at_once) {
        VEC_PUSH(arena, orders->at_once, *step);
    }

    if (order_line_is_reaction(line)) {
        VEC_PUSH(arena, orders->reactions, line->order);
    } else if (line->order.steps.count > 0) {
        *(line->order.standing ? &orders->standing : &orders->plan) = line->order.steps;
    }
}

static void read_back_figure(const View *view, const Dossier *dossier, bool clear, Value *reading)
{
    value_set_text(reading, "id", dossier->figure->id);
    value_set_text(reading, "name", dossier->figure->name);
    value_set_bool(reading, "clear", clear);
    bool has_allowance = view->setting->system->budget.allowance && !view->deploying &&
                         view_commands(view, dossier->figure);
    value_set(reading, "allowance",
              has_allowance ? value_number(reading->arena, dossier->allowance) : NULL);
    const char *words = has_allowance ? cost_words(reading->arena, view, dossier->allowance) : NULL;
    if (words && view->setting->system->budget.varies) {
        words = str_format(reading->arena, "about %s", words);
    }
    value_set_text(reading, "allowance_words", words);

    Value *list = value_set_list(reading, "orders");
    for (OrderPart part = 0; part < ORDER_PARTS; part++) {
        FOR_EACH (OrderLine *const, line, dossier->lines) {
            if ((*line)->readings[part]) {
                value_push(list, (*line)->readings[part]);
            }
        }
    }
}

static void add_figure(Arena *arena, const View *view, const Dossier *dossier, Orders *orders,
                       Value *readings)
{
    if (dossier->lines.count == 0) {
        return;
    }

    FigureOrders *figure = VEC_ADD(arena, orders->figures);
    figure->figure = dossier->figure->id;
    figure->mark = dossier->lines.items[0]->mark;
    FOR_EACH (OrderLine *const, line, dossier->lines) {
        add_line(arena, figure, *line);
    }
    if (!view->needs_no_reading) {
        read_back_figure(view, dossier, figure->clear, value_push_map(readings));
    }
}

static void read_back_speech(const View *view, const Speech *speech, Value *reading)
{
    static const char *const audiences[] = {"all", "side", "player"};
    const char *name = NULL;
    if (speech->audience != SAY_TO_ALL) {
        const SeenPlayer *player = view_player(view, speech->to);
        name = speech->audience == SAY_TO_SIDE ? view_side(view, speech->to)->name
               : player                        ? player->name
                                               : NULL;
    }
    value_set_text(reading, "audience", audiences[speech->audience]);
    value_set_text(reading, "to", name ? name : speech->to);
    value_set_text(reading, "text", speech->text);
    value_set_text(reading, "parley", speech->parley ? parley_word(speech->parley) : NULL);
}

Orders *orders_read(Arena *arena, const View *view, const Source *source, Diagnostics *diags)
{
    OrderSheet sheet = order_sheet_read(arena, view, source, NULL, diags);
    Orders *orders = NEW(arena, Orders);
    Value *reading = value_map(arena);
    *orders = (Orders){view->viewer, sheet.password, sheet.misdirected, .reading = reading};

    value_set_text(reading, "unit", view->setting->system->scale.unit);
    value_set_text(reading, "cost_unit", view->setting->system->budget.unit);
    orders->play_on = sheet.play_on ? sheet.play_on->play_on : 0;
    value_set(reading, "play_on", orders->play_on ? value_number(arena, orders->play_on) : NULL);
    value_set_bool(reading, "stops_playing_on", sheet.play_on && !orders->play_on);
    Value *figures = value_set_list(reading, "figures");
    FOR_EACH (const Dossier, dossier, sheet.dossiers) {
        add_figure(arena, view, dossier, orders, figures);
    }

    Value *passed_over = value_set_list(reading, "passed_over");
    FOR_EACH (OrderLine *const, line, sheet.lines) {
        FOR_EACH (const char *const, words, (*line)->passed_over) {
            value_push(passed_over,
                       value_text(arena, without_passwords(arena, view, &sheet, *words)));
        }
    }

    Value *speeches = value_set_list(reading, "speeches");
    FOR_EACH (OrderLine *const, item, sheet.lines) {
        const OrderLine *line = *item;
        if (line->problem) {
            FaultyLine fault = {line->mark, without_passwords(arena, view, &sheet, line->text),
                                line->figure ? line->figure->id : NULL,
                                without_passwords(arena, view, &sheet, line->problem)};
            VEC_PUSH(arena, orders->faults, fault);
        } else if (line->kind == LINE_SPEECH &&
                   (*line->speech.text != '\0' || line->speech.parley) && !sheet.misdirected) {
            Speech speech = line->speech;
            speech.text = without_passwords(arena, view, &sheet, speech.text);
            VEC_PUSH(arena, orders->speeches, speech);
            if (speech.parley) {
                parley_review(arena, view, &speech, diags);
            }
            read_back_speech(view, &speech, value_push_map(speeches));
        }
    }
    return orders;
}
