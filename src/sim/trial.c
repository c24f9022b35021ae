#include "sim/trial.h"

#include "world/game_file.h"

// A figure with both a plan and a standing plan runs through the first once.
static void make_standing(Arena *arena, Figure *figure, const FigureOrders *given)
{
    const Plan *standing = given->standing.count > 0 ? &given->standing : &given->plan;
    CarriedOrders *carried = &figure->orders;

    *carried = (CarriedOrders){0};
    if (standing->count > 0) {
        carried->standing = plan_text(arena, standing);
    }
    if (standing != &given->plan && given->plan.count > 0) {
        carried->plan = plan_text(arena, &given->plan);
    }
    FOR_EACH (const Reaction, reaction, given->reactions) {
        VEC_PUSH(arena, carried->reactions, reaction_text(arena, reaction));
    }
}

// `openings` has a buffer for each player, and then the moderator's.
static void add_opening_steps(const Game *game, const Figure *figure, const Plan *steps,
                              Buffer *openings)
{
    const Player *player = game_player(game, figure->player);
    Buffer *moderators = &openings[game->players.count];
    Plan own = {0};
    FOR_EACH (const Step, step, *steps) {
        if (player && (step->verb->flags & VERB_MODERATOR)) {
            buffer_format(moderators, "%s: %s\n", figure->id, step_text(game->arena, step));
        } else {
            VEC_PUSH(game->arena, own, *step);
        }
    }
    if (own.count > 0) {
        buffer_format(player ? &openings[player - game->players.items] : moderators, "%s: %s\n",
                      figure->id, plan_text(game->arena, &own));
    }
}

static void take_orders(const Trial *trial, Game *game, const Orders *orders, Index *ordered,
                        Buffer *openings, Diagnostics *diags)
{
    Arena *arena = game->arena;

    FOR_EACH (const FigureOrders, given, orders->figures) {
        if (!index_add(arena, ordered, given->figure, 0)) {
            diag_error(diags, given->mark,
                       "%s has orders in an earlier file too; keep a figure's orders in one file",
                       given->figure);
        }

        Figure *figure = game_figure(game, given->figure);
        if (trial->pilots[figure->side_index] != PILOT_STANDING) {
            diag_error(
                diags, given->mark,
                "%s is on a side that --computer or --form plays; leave out one or the other",
                given->figure);
        }
        make_standing(arena, figure, given);
        add_opening_steps(game, figure, &given->at_once, openings);
    }
}

// A warning is about the first turn alone, and these orders are for all of them.
static const Orders *read_orders(Arena *arena, const View *view, const Source *source,
                                 Diagnostics *diags)
{
    Diagnostics found = {.arena = arena};
    const Orders *orders = orders_read(arena, view, source, &found);

    FOR_EACH (const Diagnostic, item, found.list) {
        if (item->severity == SEVERITY_ERROR) {
            diag_error(diags, item->mark, "%s", item->message);
        }
    }
    if (found.errors == 0 && orders->figures.count == 0) {
        diag_error(diags, (Mark){source},
                   "this file gives no figure an order; write a line such as 'ID: shoot nearest'");
    }
    return orders;
}

static void take_order_files(Trial *trial, Game *game, const View *view, const SourceList *files,
                             Diagnostics *diags)
{
    Arena *arena = game->arena;
    int seats = game->players.count;
    Buffer *openings = NEW_ARRAY(arena, Buffer, seats + 1);
    for (int i = 0; i <= seats; i++) {
        openings[i].arena = arena;
    }

    Index ordered = {0};
    FOR_EACH_POINTER (const Source, source, *files) {
        take_orders(trial, game, read_orders(arena, view, source, diags), &ordered, openings,
                    diags);
    }
    for (int i = 0; i <= seats; i++) {
        Sheet opening = {i < seats ? game->players.items[i].id : "moderator",
                         buffer_text(&openings[i])};
        if (*opening.text) {
            VEC_PUSH(arena, trial->openings, opening);
        }
    }
}

// Nothing stays of the people who sat in them.
static void restore_seats(Game *game, const Game *seated)
{
    for (int i = 0; i < game->figures.count; i++) {
        game->figures.items[i].player = seated->figures.items[i].player;
    }
    FOR_EACH (const Player, player, seated->players) {
        VEC_PUSH(game->arena, game->players,
                 (Player){.id = player->id,
                          .name = player->name,
                          .side = player->side,
                          .side_index = player->side_index});
    }
}

static void seat_pilots(const Trial *trial, Game *game)
{
    bool is_seated[LIMIT_SIDES] = {0};
    FOR_EACH (const Player, player, game->players) {
        is_seated[player->side_index] = true;
    }

    const char *seats[LIMIT_SIDES] = {0};
    for (int i = 0; i < game->sides.count; i++) {
        const char *side = game->sides.items[i].id;
        if (trial->pilots[i] != PILOT_STANDING && !is_seated[i]) {
            seats[i] = game_player(game, side) ? str_format(game->arena, "%s-seat", side) : side;
            VEC_PUSH(game->arena, game->players,
                     (Player){.id = seats[i], .side = side, .side_index = i});
        }
    }
    FOR_EACH (Figure, figure, game->figures) {
        figure->player = figure->player ? figure->player : seats[figure->side_index];
    }
}

static void leave_rest_to_rules(const Trial *trial, Game *game)
{
    FOR_EACH (Figure, figure, game->figures) {
        if (figure->player && !figure->orders.standing &&
            trial->pilots[figure->side_index] == PILOT_STANDING &&
            (figure->arrives || figure_may_fight(&game->setting, figure))) {
            figure->orders.standing = "auto";
        }
    }
}

// So that standing orders can be given to those who are yet to come.
static Game *with_all_arrived(Arena *arena, const Game *scenario)
{
    Game *game = game_copy(arena, scenario);
    FOR_EACH (Figure, figure, game->figures) {
        figure->status = figure->arrives ? FIGURE_ACTIVE : figure->status;
        figure->arrives = NULL;
    }
    FOR_EACH (Thing, thing, game->things) {
        thing->gone &= !thing->awaited;
        thing->awaited = false;
    }
    return game;
}

bool trial_prepare(Trial *trial, Game *scenario, const SourceList *order_files, Diagnostics *diags)
{
    Arena *arena = scenario->arena;
    int errors = diags->errors;
    if (scenario->result) {
        diag_error(diags, origin_mark(&scenario->origin, "result"),
                   "this game is over; start from the game.yaml of one of its turns");
        return false;
    }

    // With no players, the moderator's view commands every figure.
    const Game *seated = game_copy(arena, scenario);
    game_clear_table(scenario);
    Referee *referee = referee_open(with_all_arrived(arena, scenario), diags);
    if (!referee) {
        return false;
    }

    const View *view = referee_view(referee, arena, "moderator", NULL);
    restore_seats(scenario, seated);
    seat_pilots(trial, scenario);
    take_order_files(trial, scenario, view, order_files, diags);
    leave_rest_to_rules(trial, scenario);

    trial->game = (Source){scenario->name, game_save(arena, scenario).data};
    return diags->errors == errors;
}

const char *trial_seed(Arena *arena, const Trial *trial, int number)
{
    Buffer seed = {.arena = arena};

    buffer_add(&seed, trial->seed);
    buffer_add_char(&seed, '/');
    buffer_add_number(&seed, number);
    return buffer_text(&seed);
}
