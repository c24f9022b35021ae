#include "rules/referee.h"

#include "duties.h"

struct Referee {
    Game *game;
    const Ruleset *ruleset;
    Sight *sight;
    Carryover *carryovers; // for each figure
    const Plot *plot;
    bool unread;
    struct Templates *templates;
};

static void read_carryovers(Referee *referee, Diagnostics *diags)
{
    Game *game = referee->game;
    const View *view = NULL;
    for (int i = 0; i < game->figures.count; i++) {
        const Figure *figure = &game->figures.items[i];
        if (!figure->goal && !figure_carries_orders(figure) && !figure->passing.plan &&
            figure->passing.reactions.count == 0) {
            continue;
        }
        if (!view) {
            view = sight_view(referee->sight, game->arena, NULL, NULL);
        }
        carryover_read(game->arena, view, figure, &referee->carryovers[i], diags);
    }
}

Referee *referee_open(Game *game, Diagnostics *diags)
{
    Referee *referee = NEW(game->arena, Referee);
    referee->game = game;
    referee->ruleset = ruleset_of(game->setting.system);
    referee->sight = sight_open(game);
    referee->carryovers = NEW_ARRAY(game->arena, Carryover, game->figures.count);

    int errors = diags->errors;
    read_carryovers(referee, diags);
    referee->plot = plot_read(game, referee->sight, diags);
    if (diags->errors > errors) {
        return NULL;
    }
    if (game->turn == 1 && !game->result) {
        plot_open(referee->plot, game, referee->sight);
    }
    return referee;
}

Referee *referee_open_copy(const Referee *model, Game *copy)
{
    Referee *referee = arena_copy(copy->arena, model, 1, sizeof *model);
    referee->game = copy;
    referee->sight = sight_open(copy);
    referee->carryovers =
        arena_copy(copy->arena, model->carryovers, (size_t)copy->figures.count, sizeof(Carryover));
    return referee;
}

void referee_play_unread(Referee *referee)
{
    referee->unread = true;
}

static bool awaits_orders_from(const Game *game, const Figure *figure, const Player *player)
{
    return str_equal(figure->player, player->id) && figure_may_fight(&game->setting, figure);
}

bool referee_takes_orders(const Referee *referee, const Player *player)
{
    const Game *game = referee->game;
    bool sits_out =
        game_is_deploying(game) && game->sides.items[player->side_index].deploy.width == 0;
    if (game->result || sits_out) {
        return false;
    }

    FOR_EACH (const Figure, figure, game->figures) {
        if (awaits_orders_from(game, figure, player)) {
            return true;
        }
    }
    return false;
}

bool referee_needs_orders(const Referee *referee, const Player *player)
{
    if (player->automatic || player->playing_on > 0 || !referee_takes_orders(referee, player)) {
        return false;
    }

    bool has_fighter = false;
    FOR_EACH (const Figure, figure, referee->game->figures) {
        if (awaits_orders_from(referee->game, figure, player)) {
            if (figure_carries_orders(figure)) {
                return false;
            }
            has_fighter |= figure_in_fight(figure);
        }
    }
    return has_fighter;
}

bool referee_plays_on(const Referee *referee)
{
    bool is_asked = false;
    FOR_EACH (const Player, player, referee->game->players) {
        if (player->automatic || !referee_takes_orders(referee, player)) {
            continue;
        }
        if (player->playing_on == 0) {
            return false;
        }
        is_asked = true;
    }
    return is_asked;
}

static void call_the_roll(const Referee *referee, const OrdersList *orders)
{
    int patience = game_patience(referee->game);
    FOR_EACH (Player, player, referee->game->players) {
        bool has_written = false;
        FOR_EACH_POINTER (const Orders, sent, *orders) {
            bool is_his = str_equal(sent->author, player->id);
            has_written |= is_his;
            if (is_his && !sent->misdirected) {
                player->playing_on = sent->play_on;
            }
        }

        if (has_written) {
            player->missed = 0;
            player->automatic = false;
        } else if (referee_needs_orders(referee, player)) {
            player->missed++;
            player->automatic = patience > 0 && player->missed >= patience;
        }
    }
}

// The moderator's orders for a player's figure are only what he does to him at once.
static void add_moderators_steps(Turn *turn, const Orders *orders)
{
    FOR_EACH (const FigureOrders, given, orders->figures) {
        const Figure *figure = game_figure(turn->game, given->figure);
        Conduct *conduct = turn_conduct(turn, figure);
        if (!str_equal(orders->author, "moderator") || !figure->player) {
            continue;
        }

        VEC_DETACH(turn->arena, conduct->at_once);
        VEC_APPEND(turn->arena, conduct->at_once, given->at_once);
    }
}

static void hand_out_orders(Referee *referee, Turn *turn, const OrdersList *orders)
{
    Game *game = referee->game;
    const FigureOrders **given = NEW_ARRAY(turn->arena, const FigureOrders *, game->figures.count);
    FOR_EACH_POINTER (const Orders, sent, *orders) {
        for (int line = 0; line < sent->figures.count; line++) {
            const FigureOrders *lines = &sent->figures.items[line];
            int place = index_find(&game->figure_index, lines->figure);
            const char *player = game->figures.items[place].player;
            if (str_equal(sent->author, player ? player : "moderator")) {
                given[place] = lines;
                turn->conducts[place].line = line;
            }
        }
    }

    for (int i = 0; i < game->figures.count; i++) {
        carryover_begin_turn(turn, &game->figures.items[i], &referee->carryovers[i], given[i]);
        if (!given[i]) {
            turn->conducts[i].line = game->figures.count + i;
        }
    }
    FOR_EACH_POINTER (const Orders, sent, *orders) {
        add_moderators_steps(turn, sent);
    }
}

static void end_turn(Referee *referee, Turn *turn)
{
    Game *game = referee->game;
    turn->phase = NULL;
    turn_fade_flashes(turn);
    if (game_is_deploying(game)) {
        sight_end_set_up(turn->sight);
    }
    turn_close_sight(turn);

    game->result = game_is_deploying(game) ? NULL : plot_judge(referee->plot, turn);
    if (game->result && referee->ruleset->conclude) {
        referee->ruleset->conclude(turn);
        turn_close_sight(turn);
    }

    // What was left undone no longer matters once the game is over.
    turn->unread |= game->result != NULL;
    for (int i = 0; i < game->figures.count; i++) {
        Figure *figure = &game->figures.items[i];
        carryover_end_turn(turn, figure, &referee->carryovers[i]);
        figure->seen_moving = (Noticed){.last = figure->seen_moving.now};
        figure->seen_firing = (Noticed){.last = figure->seen_firing.now};
        figure->shot_at_by = (Assailants){.last = figure->shot_at_by.now};
    }
    if (!game->result) {
        plot_advance(referee->plot, turn);
    }
    sight_store(referee->sight);
    game->turn++;
}

// Whether play may go on for him is judged from his view, so that turn must be a witnessed one.
static bool anybody_may_play_on(const Game *game)
{
    bool may = false;
    FOR_EACH (const Player, player, game->players) {
        may |= player->playing_on > 1;
    }
    return may;
}

static void count_down_playing_on(Referee *referee, Arena *arena, const Played *played)
{
    Game *game = referee->game;
    FOR_EACH (Player, player, game->players) {
        if (player->playing_on == 0) {
            continue;
        }
        bool goes_on = player->playing_on > 1 && !game->result &&
                       referee_view(referee, arena, player->id, played)->to_decide.count == 0;
        player->playing_on = goes_on ? player->playing_on - 1 : 0;
        for (int i = 0; !goes_on && i < game->figures.count; i++) {
            if (str_equal(game->figures.items[i].player, player->id)) {
                carryover_stop_playing_on(&game->figures.items[i], &referee->carryovers[i]);
            }
        }
    }
}

Played referee_play(Referee *referee, Arena *arena, const OrdersList *orders, Chance *chance)
{
    Game *game = referee->game;
    Turn turn = {
        .arena = arena,
        .game = game,
        .setting = &game->setting,
        .ground = &game->ground,
        .chance = chance,
        .sight = referee->sight,
        .conducts = NEW_ARRAY(arena, Conduct, game->figures.count),
        .progress = NEW_ARRAY(arena, Progress, game->figures.count),
    };

    if (!referee->unread) {
        sight_note_outset(referee->sight, arena);
    }
    call_the_roll(referee, orders);
    turn.unread = referee->unread && !anybody_may_play_on(game);
    hand_out_orders(referee, &turn, orders);
    turn_speak(&turn, orders);
    turn_parley(&turn, orders);
    if (game_is_deploying(game)) {
        turn_deploy(&turn);
    } else {
        referee->ruleset->play_turn(&turn);
    }
    end_turn(referee, &turn);

    Played played = {turn.events, chance};
    count_down_playing_on(referee, arena, &played);
    return played;
}

static SeenDraw read_draw(const void *log, int place)
{
    const Chance *chance = log;
    const Draw *draw = &chance->draws.items[place];
    return (SeenDraw){
        .draw = draw->spelling,
        .figure = draw->figure,
        .purpose = draw->purpose,
        .result = draw->result,
    };
}

void referee_use_templates(Referee *referee, struct Templates *templates)
{
    referee->templates = templates;
}

View *referee_view(Referee *referee, Arena *arena, const char *viewer, const Played *played)
{
    TurnRecord record =
        played ? (TurnRecord){played->events, read_draw, played->chance} : (TurnRecord){0};
    View *view = sight_view(referee->sight, arena, viewer, played ? &record : NULL);
    view->templates = referee->templates;
    return view;
}
