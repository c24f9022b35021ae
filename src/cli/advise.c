// `sixgun advise`.
#include "adviser/adviser.h"
#include "cli/command.h"

static Status run_advise(Call *call)
{
    const char *path = call->operands.items[0];
    const char *seed = call_words(call, "seed");
    int playouts = ADVISER_USUAL_PLAYOUTS;
    if (!call_number(call, "playouts", 1, ADVISER_MOST_PLAYOUTS, &playouts)) {
        return STATUS_BAD_USAGE;
    }

    const View *view = NULL;
    Status status = subject_read_report(call, path, &view);
    if (status != STATUS_DONE) {
        return status;
    }
    if (view->result || view->kind == VIEWER_PUBLIC) {
        return path_refuse(
            call->diags, path,
            view->result
                ? "this game is over, so there are no orders to give; name an earlier report"
                : "the public gives no orders; name a player's report");
    }

    buffer_add(&call->out, adviser_orders(call->arena, view, playouts, seed ? seed : "advise"));
    return STATUS_DONE;
}

const Command advise_command = {
    .name = "advise",
    .group = GROUP_GAME,
    .operands = "REPORT.json",
    .summary = "Print the orders that the computer would give",
    .description = "It knows only what the report tells its reader, and gives a reason for each "
                   "order. The same report, playouts and seed give the same orders on any machine.",
    .options = OPTIONS({"playouts", "N", "How many games to imagine; more is slower and stronger"},
                       {"seed", "TEXT", "Imagine other games"}),
    .run = run_advise,
};
