#include <string.h>

#include "../clock/deadlines.h"
#include "../outbound/queue.h"
#include "answer.h"
#include "base/limits.h"
#include "base/text.h"
#include "filing.h"

enum {
    MOST_FAULTS_SHOWN = 30,
    MOST_FIGURES_SHOWN = 12,
    FAULT_INDENT = 4,
    // A mail may hold more lines than anybody could use, but not so many that reading them is a
    // load.
    LINES_A_FIGURE = 2 * LIMIT_REACTIONS,
    SPARE_LINES = 500,
};

static void list_faults(const Answer *answer, const char *key, const Diagnostics *diags,
                        Severity severity)
{
    Arena *arena = answer->hosted->arena;
    Value *list = value_set_list(answer->data, key);
    int total = severity == SEVERITY_ERROR ? diags->errors : diags->warnings;

    FOR_EACH (const Diagnostic, diagnostic, diags->list) {
        if (diagnostic->severity == severity && list->members.count < MOST_FAULTS_SHOWN) {
            const char *line = mark_line(arena, diagnostic->mark);
            Value *fault = value_push_map(list);
            value_set_text(fault, "line", line ? answer_quote(answer, line) : NULL);
            value_set_text(
                fault, "message",
                wrap_for_mail(arena, text_one_line(arena, diagnostic->message), FAULT_INDENT));
        }
    }
    value_set_bool(answer->data, str_format(arena, "has_%s", key), total > 0);
    value_set(answer->data, str_format(arena, "more_%s", key),
              total > list->members.count ? value_number(arena, total - list->members.count)
                                          : NULL);
}

// One letter to each listener, with all that is meant for him. A form sent twice says nothing
// twice.
static void relay(const Answer *answer, const Orders *earlier, const Orders *later)
{
    HostedGame *hosted = answer->hosted;
    TextList told = {0};

    FOR_EACH (const Player, listener, hosted->game->players) {
        const Value *data = relay_data(hosted, answer->player, listener, later, earlier);
        if (data && answer->may_send && player_gets_mail(hosted->game, listener)) {
            hosted_tell(hosted, listener, "said", answer->evidence->fingerprint, data);
            VEC_PUSH(hosted->arena, told, player_name(listener));
        }
    }
    value_set_text(answer->data, "told",
                   told.count > 0
                       ? wrap_for_mail(hosted->arena, str_join(hosted->arena, &told, ", ", ", "), 0)
                       : NULL);
}

static const char *read_back(const Answer *answer, const Value *reading)
{
    HostedGame *hosted = answer->hosted;
    const char *text = report_reading(hosted->scribe.templates, hosted->arena, answer->view,
                                      reading, hosted->diags);

    hosted_note(hosted, text ? STATUS_DONE : STATUS_BAD_INPUT);
    return text ? str_trim(hosted->arena, text) : "";
}

// Read again from the figures' lines alone, since what he says to others is not for his side.
static void copy_to_side(const Answer *answer, const Source *source, const Orders *orders)
{
    HostedGame *hosted = answer->hosted;
    Arena *arena = hosted->arena;
    TextList lines = str_split(arena, source->text, '\n');
    FOR_EACH (const Speech, speech, orders->speeches) {
        lines.items[speech->mark.line - 1] = "";
    }

    const char *reading = NULL;
    FOR_EACH (const Player, mate, hosted->game->players) {
        if (mate == answer->player || !str_equal(mate->side, answer->player->side)) {
            continue;
        }
        if (!reading) {
            Source *silent = NEW(arena, Source);
            *silent = (Source){source->name, str_join(arena, &lines, "\n", "\n")};
            reading = read_back(
                answer, orders_read(arena, answer->view, silent, diag_ignored(arena))->reading);
        }

        Value *data = letter_data(&hosted->scribe, mate);
        value_set_text(data, "mate", player_name(answer->player));
        value_set_text(data, "reading", hide_passwords(arena, hosted->game, reading));
        hosted_tell(hosted, mate, "copy", answer->evidence->fingerprint, data);
    }
}

static bool check_line_count(const Answer *answer, Diagnostics *faults)
{
    int most = SPARE_LINES;

    FOR_EACH (const Figure, figure, answer->view->figures) {
        most += view_commands(answer->view, figure) ? LINES_A_FIGURE : 0;
    }
    if (answer->request.orders.count > most) {
        diag_error(faults, mark_file(faults->arena, "mail"),
                   "the mail is over your limit of %d lines of orders, so none counts; send fewer",
                   most);
    }
    return answer->request.orders.count <= most;
}

// Returns the text that is now in force.
static const Source *take_orders(Answer *answer, const Source *earlier, Diagnostics *faults,
                                 bool *accepted)
{
    HostedGame *hosted = answer->hosted;
    Arena *arena = hosted->arena;
    const char *typed =
        hide_passwords(arena, hosted->game, str_join(arena, &answer->request.orders, "\n", "\n"));

    Source *later = NEW(arena, Source);
    *later = (Source){"mail", str_format(arena, "game %s\nturn %d\n%s\n", hosted->game->name,
                                         hosted->game->turn, typed)};
    bool is_too_long = strlen(later->text) > LIMIT_ORDER_FILE;
    const Orders *orders = is_too_long ? NULL : orders_read(arena, answer->view, later, faults);
    if (orders && orders->figures.count + orders->speeches.count == 0) {
        return earlier;
    }

    Source *merged = NEW(arena, Source);
    *merged = (Source){
        earlier->name,
        str_format(arena, "%s%s", orders ? orders_merge(arena, answer->view, earlier, later) : "",
                   filing_comments(arena, earlier->text, answer->evidence->fingerprint))};
    if (!orders || strlen(merged->text) > LIMIT_ORDER_FILE) {
        diag_error(faults, mark_file(arena, "mail"),
                   "the orders are over the limit of %d MiB; send fewer lines",
                   LIMIT_ORDER_FILE / MEBIBYTE);
        return earlier;
    }

    // Relays come first: once the orders are saved, they count as said.
    relay(answer, orders_read(arena, answer->view, earlier, diag_ignored(arena)), orders);
    hosted_save_orders(hosted, answer->player, merged);
    *accepted = orders->figures.count > 0;
    return merged;
}

static void list_idle_figures(const Answer *answer, const Orders *orders)
{
    Arena *arena = answer->hosted->arena;
    Index ordered = {0};
    TextList idle = {0};
    TextList carried = {0};

    FOR_EACH (const FigureOrders, item, orders->figures) {
        index_add(arena, &ordered, item->figure, 1);
    }
    FOR_EACH (const Figure, figure, answer->view->figures) {
        if (!view_commands(answer->view, figure) || !figure_in_fight(figure) ||
            index_find(&ordered, figure->id) > 0) {
            continue;
        }

        const char *plan = figure->orders.plan ? figure->orders.plan : figure->orders.standing;
        if (plan) {
            VEC_PUSH(arena, carried, str_format(arena, "%s: %s", figure->id, plan));
        }
        FOR_EACH (const char *const, reaction, figure->orders.reactions) {
            VEC_PUSH(arena, carried, str_format(arena, "%s %s", figure->id, *reaction));
        }
        if (!plan && figure->orders.reactions.count == 0) {
            VEC_PUSH(arena, idle, str_format(arena, "%s (%s)", figure->name, figure->id));
        }
    }
    answer_list(answer, "carried", &carried, MOST_FIGURES_SHOWN);
    answer_list(answer, "idle", &idle, MOST_FIGURES_SHOWN);
}

void answer_orders(Answer *answer, bool for_this_turn)
{
    HostedGame *hosted = answer->hosted;
    Diagnostics faults = {.arena = hosted->arena};
    Diagnostics cautions = {.arena = hosted->arena};
    Source earlier = hosted_orders(hosted, answer->player).file;
    const Source *source = &earlier;
    bool accepted = false;

    value_set_text(answer->data, "told", NULL);
    if (for_this_turn && answer->request.orders.count > 0 && check_line_count(answer, &faults)) {
        source = take_orders(answer, source, &faults, &accepted);
    }

    const Orders *orders = orders_read(hosted->arena, answer->view, source, &cautions);
    bool has_any = orders->figures.count + orders->speeches.count > 0;
    value_set_bool(answer->data, "accepted", accepted);
    value_set_text(answer->data, "reading", has_any ? read_back(answer, orders->reading) : NULL);
    list_faults(answer, "errors", &faults, SEVERITY_ERROR);
    list_faults(answer, "warnings", &cautions, SEVERITY_WARNING);
    list_idle_figures(answer, orders);

    if (accepted) {
        early_note_orders(hosted);
    }
    if (accepted && answer->may_send) {
        copy_to_side(answer, source, orders);
    }
}
