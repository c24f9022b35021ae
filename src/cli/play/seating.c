// From a scenario to a game with one person in it.
#include "adviser/adviser.h"
#include "base/text.h"
#include "solo.h"

const Player *solo_player(const Game *game)
{
    const Player *person = NULL;
    int count = 0;
    FOR_EACH (const Player, player, game->players) {
        person = player->contact->computer ? person : player;
        count += !player->contact->computer;
    }
    return count == 1 ? person : NULL;
}

static bool is_solitaire(const Game *game)
{
    return solo_player(game) && game->seed && !game->hosting->schedule && !game->hosting->mail_key;
}

static bool side_has_seat(const Game *game, const char *side)
{
    FOR_EACH (const Figure, figure, game->figures) {
        if (figure->player && str_equal(figure->side, side)) {
            return true;
        }
    }
    return false;
}

// A side's figures that are meant for the rules stay with them, unless it has no others.
static void add_figures_called(Arena *arena, const Game *game, const char *name, TextList *ids)
{
    bool seated_only = side_has_seat(game, name);
    bool is_player = game_player(game, name) != NULL;

    FOR_EACH (const Figure, figure, game->figures) {
        bool of_side = str_equal(figure->side, name) && (figure->player || !seated_only);
        if (is_player ? str_equal(figure->player, name) : of_side || str_equal(figure->id, name)) {
            VEC_PUSH(arena, *ids, figure->id);
        }
    }
}

static Status refuse_name(Call *call, const Game *game, const char *name)
{
    TextList known = {0};

    FOR_EACH (const Side, side, game->sides) {
        VEC_PUSH(call->arena, known, side->id);
    }
    FOR_EACH (const Figure, figure, game->figures) {
        VEC_PUSH(call->arena, known, figure->id);
    }
    return call_refuse(call, "there is no side, seat or figure %s to play; %s",
                       schema_quote(call->arena, name), schema_advice(call->arena, name, &known));
}

static const char *usual_part(const Game *game)
{
    FOR_EACH (const Player, player, game->players) {
        if (side_has_seat(game, player->side)) {
            return player->side;
        }
    }
    FOR_EACH (const Figure, figure, game->figures) {
        if (!game->sides.items[figure->side_index].neutral) {
            return figure->side;
        }
    }
    return "";
}

static Status choose_figures(Call *call, const Game *game, TextList *ids)
{
    const char *part = call_has(call, "as") ? call_text(call, "as") : usual_part(game);
    TextList names = str_split(call->arena, text_repair(call->arena, part), ',');

    FOR_EACH (const char *const, typed, names) {
        const char *name = text_fold(call->arena, *typed);
        int before = ids->count;
        add_figures_called(call->arena, game, name, ids);
        if (ids->count == before) {
            return refuse_name(call, game, name);
        }
    }
    FOR_EACH (const char *const, id, *ids) {
        if (game_figure(game, *id)->side_index != game_figure(game, ids->items[0])->side_index) {
            return call_refuse(call, "%s and %s are on different sides; keep --as to one side",
                               ids->items[0], *id);
        }
    }
    return STATUS_DONE;
}

// Never the bare name, which is wanted for starting the next game.
static const char *unused_folder(Arena *arena, const char *name)
{
    for (int number = 1;; number++) {
        const char *folder = str_format(arena, "%s-%d", name, number);
        if (!path_exists(folder)) {
            return folder;
        }
    }
}

const char *const solo_levels[] = {"easy", "normal", "hard", NULL};

static Status choose_playouts(Call *call, int *playouts)
{
    static const int of_levels[] = {ADVISER_EASY_PLAYOUTS, ADVISER_USUAL_PLAYOUTS,
                                    ADVISER_HARD_PLAYOUTS};
    const char *word = call_has(call, "level") ? call_name(call, "level") : "normal";
    int level = str_index(solo_levels, word);
    if (level < 0) {
        return call_refuse(call, "--level cannot be %s; write easy, normal or hard",
                           schema_quote(call->arena, word));
    }
    *playouts = of_levels[level];
    return STATUS_DONE;
}

// A figure that never had a player stays with the rules.
static void seat_opponents(Arena *arena, const Game *scenario, const char *own_side, int playouts,
                           NewGame *request)
{
    FOR_EACH (const Player, player, scenario->players) {
        Seat seat = {.id = str_equal(player->id, "you") ? "computer" : player->id,
                     .computer = true,
                     .playouts = playouts};
        FOR_EACH (const Figure, figure, scenario->figures) {
            if (str_equal(figure->player, player->id) && !str_equal(figure->side, own_side)) {
                VEC_PUSH(arena, seat.figures, figure->id);
            }
        }
        if (seat.figures.count > 0) {
            VEC_PUSH(arena, request->seats, seat);
        }
    }
}

static Status make_game(Call *call, Game *scenario, const char *folder)
{
    NewGame request = {folder, scenario->name, call_words(call, "seed")};
    Seat seat = {.id = "you"};
    if (request.seed && !*str_trim(call->arena, request.seed)) {
        return call_refuse(call, "--seed is empty; give some text, or leave it out");
    }

    int playouts = 0;
    Status status = choose_figures(call, scenario, &seat.figures);
    status = status == STATUS_DONE ? choose_playouts(call, &playouts) : status;
    if (status != STATUS_DONE) {
        return status;
    }
    VEC_PUSH(call->arena, request.seats, seat);
    seat_opponents(call->arena, scenario, game_figure(scenario, seat.figures.items[0])->side,
                   playouts, &request);
    game_clear_table(scenario);
    return host_draft(call->arena, scenario, &request, call->diags);
}

static bool asks_for_new_game(const Call *call)
{
    return call->given.count > 0;
}

// A saved game that is called after a bundled scenario is gone on with, unless an option is given.
Status solo_find_folder(Call *call, const char **folder)
{
    Arena *arena = call->arena;
    const char *operand = call->operands.items[0];
    TextList bundled = scenario_names(arena);
    bool is_bundled = text_list_has(&bundled, text_fold(arena, operand));
    bool is_folder = folder_exists(operand) &&
                     (!is_bundled || (!asks_for_new_game(call) &&
                                      file_exists(path_join(arena, operand, GAME_FILE))));
    Session session = {0};
    Status status = is_folder ? session_read(&session, arena, operand, call->diags)
                              : scenario_read(arena, operand, &session.game, call->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    if (is_folder && !call_has(call, "save")) {
        *folder = operand;
        become_owner(arena, operand);
        if (is_solitaire(session.game) && !asks_for_new_game(call)) {
            return STATUS_DONE;
        }
        return call_refuse(call, "%s; to play on from its position in a copy, add --save DIR",
                           is_solitaire(session.game)
                               ? "this game has its figures, its seed and its level"
                               : "this is not a solitaire game");
    }

    *folder =
        call_has(call, "save") ? call_text(call, "save") : unused_folder(arena, session.game->name);
    become_owner(arena, *folder);
    return make_game(call, session.game, *folder);
}
