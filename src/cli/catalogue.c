// `sixgun scenarios` and `sixgun schema`: what the program has built in.
#include "base/text.h"
#include "cli/command.h"
#include "host/order_files.h"
#include "host/session.h"

static void describe_scenario(Call *call, const char *name, const Game *game)
{
    TextList seats = player_ids(call->arena, game);
    buffer_format(&call->out, "%-14s %s\n", name, game->title ? game->title : name);
    buffer_format(&call->out, "%-14s %s rules, %d figures; seats: %s\n", "", game->rules,
                  game->figures.count,
                  seats.count > 0 ? str_join(call->arena, &seats, ", ", ", ") : "none");
}

static Status run_scenarios(Call *call)
{
    TextList names = scenario_names(call->arena);
    Status status = STATUS_DONE;

    if (call->operands.count > 0) {
        const Source *source = NULL;
        status = scenario_source(call->arena, call->operands.items[0], &source, call->diags);
        buffer_add(&call->out, source ? text_printable(call->arena, source->text) : "");
        return status;
    }

    FOR_EACH (const char *const, name, names) {
        Game *game = NULL;
        if (scenario_read(call->arena, *name, &game, call->diags) == STATUS_DONE) {
            describe_scenario(call, *name, game);
        } else {
            status = STATUS_BAD_INPUT;
        }
    }
    return status;
}

const Command scenarios_command = {
    .name = "scenarios",
    .group = GROUP_GAME,
    .operands = "[SCENARIO]",
    .summary = "List the bundled scenarios, or print one",
    .description = "A scenario that is printed into a file is a start for one of your own.",
    .run = run_scenarios,
};

static Status run_schema(Call *call)
{
    call_print_json(call, game_json_schema(call->arena, rule_systems()));
    return STATUS_DONE;
}

const Command schema_command = {
    .name = "schema",
    .group = GROUP_DESIGN,
    .operands = "",
    .summary = "Print the JSON Schema of the game file, for editors",
    .run = run_schema,
};
