// `sixgun sim`.
#include "lab.h"

#include <stdio.h>
#include <unistd.h>

#include "adviser/adviser.h"
#include "base/limits.h"
#include "base/process.h"
#include "base/text.h"
#include "host/session.h"
#include "sim/batch.h"

enum {
    USUAL_GAMES = 1000,
    USUAL_TURNS = 200,
    MOST_GAMES = 1000000000,
    MOST_TURNS = 9000,
    MOST_JOBS = 256,
    BAR_WIDTH = 24,
    REDRAW_MILLISECONDS = 150,
};

typedef struct {
    int games;
    int64_t started;
    int64_t drawn;
} Meter;

static void draw_meter(void *context, int played)
{
    Meter *meter = context;
    int64_t now = milliseconds_now();
    if (now - meter->drawn < REDRAW_MILLISECONDS) {
        return;
    }

    int filled = (int)((int64_t)played * BAR_WIDTH / meter->games);
    long long left = (now - meter->started) * (meter->games - played) / played / 1000 + 1;
    meter->drawn = now;
    fprintf(stderr, "\r[%-*.*s] %d of %d games, %lld:%02lld to go   ", BAR_WIDTH, filled,
            "########################", played, meter->games, left / 60, left % 60);
}

static Totals *play_batch(Call *call, const Trial *trial, Batch batch)
{
    Meter meter = {batch.games, milliseconds_now()};

    meter.drawn = meter.started;
    if (isatty(STDERR_FILENO)) {
        batch.progress = draw_meter;
        batch.context = &meter;
    }
    Totals *totals = batch_play(call->arena, trial, &batch, call->diags);
    if (meter.drawn != meter.started) {
        fprintf(stderr, "\r%78s\r", "");
    }
    return totals;
}

// A side that a published solitaire table plays keeps to it, unless it is asked for by name.
static bool is_among_all(const Game *game, int side_index)
{
    bool has_seat = game->players.count == 0 || !game->setting.system->budget.has_phases;
    FOR_EACH (const Player, player, game->players) {
        has_seat |= player->side_index == side_index;
    }
    return has_seat && !game->sides.items[side_index].neutral;
}

static Status give_sides_to(Call *call, const Game *game, Trial *trial, Pilot pilot)
{
    const char *option = pilot == PILOT_COMPUTER ? "computer" : "form";
    TextList names = call_texts(call, option);
    TextList known = {0};
    FOR_EACH (const Side, side, game->sides) {
        VEC_PUSH(call->arena, known, side->id);
    }

    FOR_EACH (const char *const, typed, names) {
        const char *name = text_fold(call->arena, *typed);
        const Player *player = game_player(game, name);
        const Side *side = game_side(game, player && !game_side(game, name) ? player->side : name);
        if (!side && !str_equal(name, "all")) {
            return call_refuse(call, "--%s takes a side or 'all', not %s; %s", option,
                               schema_quote(call->arena, name),
                               schema_advice(call->arena, name, &known));
        }
        for (int i = 0; i < game->sides.count; i++) {
            if (side ? side != &game->sides.items[i] : !is_among_all(game, i)) {
                continue;
            }
            if (trial->pilots[i] != PILOT_STANDING && trial->pilots[i] != pilot) {
                return call_refuse(call, "--computer and --form both name '%s'; leave out one",
                                   known.items[i]);
            }
            trial->pilots[i] = pilot;
        }
    }
    return STATUS_DONE;
}

static Status prepare_trial(Call *call, Trial *trial)
{
    TextList paths = call_texts(call, "orders");
    SourceList orders = {0};
    Game *scenario = NULL;
    Status status = scenario_read(call->arena, call->operands.items[0], &scenario, call->diags);

    for (Pilot pilot = PILOT_COMPUTER; pilot <= PILOT_FORM && status == STATUS_DONE; pilot++) {
        status = give_sides_to(call, scenario, trial, pilot);
    }
    for (int i = 0; i < paths.count && status == STATUS_DONE; i++) {
        const Source **source = VEC_ADD(call->arena, orders);
        status = file_read_text(call->arena, paths.items[i], LIMIT_ORDER_FILE, source, call->diags);
    }
    if (status == STATUS_DONE && !trial_prepare(trial, scenario, &orders, call->diags)) {
        return STATUS_BAD_INPUT;
    }
    return status;
}

static Status give_findings(Call *call, const Trial *trial, const Totals *totals)
{
    const Value *summary = totals_to_value(call->arena, totals, trial);
    Value *worded = sim_wording(call->arena, summary);
    const char *page = call_text(call, "html");

    if (call_has(call, "json")) {
        call_print_json(call, summary);
    } else {
        sim_write_table(&call->out, worded);
    }
    return page ? sim_write_page(call, page, totals, worded) : STATUS_DONE;
}

static Status run_sim(Call *call)
{
    const char *seed = call_words(call, "seed");
    const char *folder = call_text(call, "write");
    Trial trial = {.seed = seed ? seed : "sim"};
    Batch batch = {.games = USUAL_GAMES};
    int number = 1;

    trial.most_turns = USUAL_TURNS;
    trial.playouts = ADVISER_USUAL_PLAYOUTS;
    if (!call_number(call, "games", 1, MOST_GAMES, &batch.games) ||
        !call_number(call, "jobs", 1, MOST_JOBS, &batch.jobs) ||
        !call_number(call, "max-turns", 1, MOST_TURNS, &trial.most_turns) ||
        !call_number(call, "playouts", 1, ADVISER_MOST_PLAYOUTS, &trial.playouts) ||
        !call_number(call, "game", 1, MOST_GAMES, &number)) {
        return STATUS_BAD_USAGE;
    }
    if (call_has(call, "game") && !folder) {
        return call_refuse(call, "--game picks one game to write out; add --write DIR, or use "
                                 "--games for how many to play");
    }
    if (call_has(call, "playouts") && !call_has(call, "computer")) {
        return call_refuse(call, "--playouts is for the computer player; add --computer SIDE");
    }
    if (folder && (call_has(call, "json") || call_has(call, "html"))) {
        return call_refuse(call, "--write plays one game only; leave out --json and --html");
    }

    Status status = prepare_trial(call, &trial);
    if (status != STATUS_DONE || folder) {
        return status == STATUS_DONE ? sim_write_game(call, &trial, number, folder) : status;
    }
    const Totals *totals = play_batch(call, &trial, batch);
    return totals ? give_findings(call, &trial, totals) : STATUS_BAD_INPUT;
}

const Command sim_command = {
    .name = "sim",
    .group = GROUP_DESIGN,
    .operands = "SCENARIO",
    .summary = "Play a scenario many times, to see whether it is fair",
    .description =
        "SCENARIO is a bundled name, a YAML file or a game folder. The rules play every figure "
        "that has no standing orders and no other player. The same seed gives the same findings, "
        "whatever --jobs is.\n"
        "The games are numbered, and the findings name examples. To read one, run the same command "
        "with --game N --write DIR.",
    .options = OPTIONS(
        {"games", "N", "How many games to play; 1000 by default"},
        {"orders", "FILE", "Take every line of this order file as a standing order", true},
        {"computer", "SIDE", "Let the computer play this side, or `all`", true},
        {"playouts", "N", "How many games the computer imagines in a turn"},
        {"form", "SIDE", "Play this side, or `all`, by returning each order form as it comes",
         true},
        {"max-turns", "N", "Count a game as unfinished after this many turns; 200 by default"},
        {"seed", "TEXT", "Deal another series of games"},
        {"jobs", "J", "How many to play at once; by default, one on each core"},
        {"json", NULL, "Print JSON in place of the table"},
        {"html", "FILE", "Also write a page with plots, and a map of where men fall"},
        {"write", "DIR", "Write one game out as a game folder, with all its reports"},
        {"game", "N", "Which game to write; 1 by default"}),
    .run = run_sim,
};
