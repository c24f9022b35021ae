#include "sim/runner.h"

#include "adviser/adviser.h"
#include "board/budget.h"
#include "report/report.h"
#include "world/game_file.h"

static const Orders *read_sheet(Arena *arena, const View *view, const char *text,
                                Diagnostics *diags)
{
    Source *source = NEW(arena, Source);
    *source = (Source){"the first turn's orders", text};
    return orders_read(arena, view, source, diags);
}

static Runner *read_trial(Arena *home, const Trial *trial, Diagnostics *diags)
{
    Game *start = game_load(home, &trial->game, rule_systems(), LOAD_SCENARIO, diags);
    if (!start) {
        return NULL;
    }
    board_remember(home, &start->setting.board);
    Referee *model = referee_open(game_copy(home, start), diags);
    if (!model) {
        return NULL;
    }

    Runner *runner = NEW(home, Runner);
    *runner = (Runner){trial, start, .model = model};
    runner->templates = templates_load(home, NULL, start->setting.system, diags);
    runner->game_arena = arena_new_within(home);
    runner->turn_arenas[0] = arena_new_within(home);
    runner->turn_arenas[1] = arena_new_within(home);
    referee_use_templates(model, runner->templates);
    FOR_EACH (const Sheet, opening, trial->openings) {
        const View *view = referee_view(model, home, opening->author, NULL);
        VEC_PUSH(home, runner->opening, read_sheet(home, view, opening->text, diags));
    }
    return runner;
}

// The scenario's warnings were given when it was first read.
Runner *runner_open(Arena *arena, const Trial *trial, Diagnostics *diags)
{
    Diagnostics found = {.arena = arena};
    Runner *runner = read_trial(arena_new_within(arena), trial, &found);

    if (found.errors > 0) {
        diag_append(diags, &found);
        return NULL;
    }
    return runner;
}

static Pilot pilot_of(const Runner *runner, const Player *player)
{
    return runner->trial->pilots[player->side_index];
}

void runner_begin(Runner *runner, int number)
{
    arena_reset(runner->turn_arenas[0]);
    arena_reset(runner->turn_arenas[1]);
    arena_reset(runner->game_arena);
    runner->game = game_copy(runner->game_arena, runner->start);
    runner->game->seed = trial_seed(runner->game_arena, runner->trial, number);
    runner->referee = referee_open_copy(runner->model, runner->game);
    DealKey key = deal_key_from_seed(runner->game->seed);
    runner->dealer = dealer_new(runner->game_arena, &key);
    runner->turns = runner->mails = 0;

    bool has_pilot = false;
    bool has_person = false;
    FOR_EACH (const Player, player, runner->game->players) {
        has_pilot |= pilot_of(runner, player) != PILOT_STANDING;
        has_person |= pilot_of(runner, player) != PILOT_COMPUTER;
    }
    runner->counts_mails = has_person && (has_pilot || number <= GAMES_WITH_MAILS);
    if (!has_pilot && !runner->counts_mails) {
        referee_play_unread(runner->referee);
    }
}

bool runner_is_done(const Runner *runner)
{
    return runner->game->result || runner->turns >= runner->trial->most_turns;
}

static const View *view_of(const Runner *runner, Arena *arena, const Player *player)
{
    return referee_view(runner->referee, arena, player->id,
                        runner->turns > 0 ? &runner->played : NULL);
}

// A player with standing orders sends nothing, so it is reckoned when he would have been stopped.
static bool is_waited_for(const Runner *runner, Arena *arena, const Player *player)
{
    Pilot pilot = pilot_of(runner, player);
    if (pilot == PILOT_COMPUTER || !referee_takes_orders(runner->referee, player)) {
        return false;
    }
    if (pilot == PILOT_FORM) {
        return player->playing_on == 0;
    }
    return runner->mails == 0 || runner->turns - runner->last_mail >= USUAL_PLAY_ON ||
           view_of(runner, arena, player)->to_decide.count > 0;
}

// Whether play stops before this turn, and everybody gets a report.
static bool count_mail(Runner *runner, Arena *arena)
{
    for (int i = 0; runner->counts_mails && i < runner->game->players.count; i++) {
        if (is_waited_for(runner, arena, &runner->game->players.items[i])) {
            runner->mails++;
            runner->last_mail = runner->turns;
            return true;
        }
    }
    return false;
}

static void add_pilots_orders(Runner *runner, Arena *arena, OrdersList *orders)
{
    bool has_mail = count_mail(runner, arena);
    FOR_EACH (const Player, player, runner->game->players) {
        Pilot pilot = pilot_of(runner, player);
        if (!(pilot == PILOT_COMPUTER || (pilot == PILOT_FORM && has_mail)) ||
            !referee_takes_orders(runner->referee, player)) {
            continue;
        }

        Diagnostics ignored = {.arena = arena};
        const View *view = view_of(runner, arena, player);
        const char *text =
            pilot == PILOT_COMPUTER
                ? adviser_orders(arena, view, runner->trial->playouts, runner->game->seed)
                : report_form(runner->templates, arena, view, &ignored);
        VEC_PUSH(arena, runner->sent, (Sheet){player->id, text});
        VEC_PUSH(arena, *orders, read_sheet(arena, view, text, &ignored));
    }
}

EventList runner_play_turn(Runner *runner)
{
    Arena *arena = runner->turn_arenas[runner->turns % 2];
    OrdersList orders = runner->turns == 0 ? runner->opening : (OrdersList){0};

    arena_reset(arena);
    VEC_DETACH(arena, orders);
    runner->sent = (SheetList){0};
    add_pilots_orders(runner, arena, &orders);

    Chance *chance = dealer_open(arena, runner->dealer, runner->game->turn, 0);
    runner->played = referee_play(runner->referee, arena, &orders, chance);
    runner->turns++;
    return runner->played.events;
}
