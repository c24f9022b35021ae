// Games that fit all that a side knows, with a guess for each thing that it does not.
#include "search.h"

#include "board/lines.h"
#include "system/loading.h"
#include "tactics/instinct.h"

enum {
    HIDING_PLACES_TRIED = 16,
    HIDING_PLACES_WEIGHED = 4,
    TURNS_TO_SHOW = 3, // by then, half of those who might be hidden are taken not to exist
};

typedef struct {
    const Cast *cast;
    const View *view;
    Game *game;
    Chance *chance;
} Guess;

// From 0 to `count` - 1.
static int pick(const Guess *guess, int count)
{
    return chance_roll(guess->chance, max_int(count, 1), (Reason){NULL, "guess"}) - 1;
}

static bool is_ours(const Guess *guess, const Figure *figure)
{
    return figure->side_index == guess->cast->side_index;
}

static bool could_hide_at(const Guess *guess, Spot spot)
{
    const Setting *setting = guess->view->setting;
    if (!board_contains(&setting->board, spot.at) || board_obstruction(&setting->board, spot.at)) {
        return false;
    }
    FOR_EACH_POINTER (const Figure, own, guess->cast->figures) {
        if (is_ours(guess, own) && figure_in_fight(own) &&
            setting_sees_spot(setting, &guess->view->ground, own->spot, spot, false)) {
            return false;
        }
    }
    return true;
}

static bool was_heard_from(const Guess *guess, Point at)
{
    const Figure *const *own = guess->cast->figures.items;
    while (!is_ours(guess, *own)) {
        own++;
    }
    const char *direction = compass_word(bearing((*own)->spot.at, at));
    FOR_EACH (const SeenEvent, event, guess->view->events) {
        if (event->grade == GRADE_HEARD && str_equal(event->direction, direction)) {
            return true;
        }
    }
    return false;
}

// Somewhere out of sight within `radius` of the centre, more likely near it or where shots were
// heard. False if no such place turns up.
static bool hide(const Guess *guess, Point centre, Length radius, Spot *spot)
{
    int64_t least = -1;
    for (int tried = 0, found = 0; tried < HIDING_PLACES_TRIED && found < HIDING_PLACES_WEIGHED;
         tried++) {
        Spot place = {point_on_bearing(centre, pick(guess, 360), pick(guess, radius + 1)), 0};
        if (could_hide_at(guess, place)) {
            int64_t gap = distance(centre, place.at) / (was_heard_from(guess, place.at) ? 3 : 1);
            found += 1 + pick(guess, HIDING_PLACES_WEIGHED);
            *spot = least < 0 || gap < least ? place : *spot;
            least = least < 0 || gap < least ? gap : least;
        }
    }
    return least >= 0;
}

// An unseen man is taken to be armed like somebody who is seen.
static void equip(const Guess *guess, Figure *figure)
{
    const Setting *setting = guess->view->setting;
    const FigureList *cast = &guess->cast->figures;
    int first = pick(guess, cast->count);
    for (int i = 0; i < cast->count && figure->weapons.count == 0; i++) {
        figure->weapons = cast->items[(first + i) % cast->count]->weapons;
    }
    VEC_DETACH(guess->game->arena, figure->weapons);
    FOR_EACH (Weapon, weapon, figure->weapons) {
        weapon->rounds = ROUNDS_UNKNOWN;
    }

    if (setting->system->fields.prepare_figure) {
        Diagnostics ignored = {.arena = guess->game->arena};
        setting->system->fields.prepare_figure(setting, figure, &ignored);
    }
}

static void load_guns(const Guess *guess, Figure *figure)
{
    FOR_EACH (Weapon, weapon, figure->weapons) {
        if (weapon->rounds == ROUNDS_UNKNOWN) {
            bool is_full = pick(guess, guess->view->turn + 3) < 4;
            weapon->rounds = is_full ? weapon->type->rounds : pick(guess, weapon->type->rounds + 1);
        }
    }
}

static void raise_ghost(const Guess *guess, Figure *figure)
{
    const View *view = guess->view;
    Memory memory = {.side = view->sides.items[guess->cast->side_index].id,
                     .id = figure->id,
                     .spot = figure->spot,
                     .facing = figure->facing,
                     .status = figure->status,
                     .turn = figure->seen_turn};
    VEC_PUSH(guess->game->arena, guess->game->memories, memory);

    equip(guess, figure);
    bool has_stayed = could_hide_at(guess, figure->spot) && pick(guess, 2) == 0;
    if (figure_in_fight(figure) && !has_stayed) {
        int turns = clamp_int(view->turn - figure->seen_turn, 1, TURNS_TO_SHOW);
        Length stride = view->setting->system->budget.stride(view->setting, figure);
        hide(guess, figure->spot.at, turns * stride, &figure->spot);
    }
}

static bool side_has_player(const View *view, const char *side)
{
    FOR_EACH (const SeenPlayer, player, view->players) {
        if (str_equal(player->side, side)) {
            return true;
        }
    }
    return false;
}

static void add_figure(const Guess *guess, Figure figure)
{
    Game *game = guess->game;
    bool is_commanded = is_ours(guess, &figure) ? view_commands(guess->view, &figure)
                                                : side_has_player(guess->view, figure.side);
    figure.player = is_commanded ? figure.side : NULL;
    figure.orders = figure.passing = (CarriedOrders){0};
    figure.ghost = false;
    figure.seen_turn = 0;
    load_guns(guess, &figure);
    index_add(game->arena, &game->figure_index, figure.id, game->figures.count);
    VEC_PUSH(game->arena, game->figures, figure);
}

// Where the unseen men of a side are likeliest to be: by a known one, or else by a prize.
static Point haunt_of(const Guess *guess, int side_index)
{
    const View *view = guess->view;
    Point haunt = {view->setting->board.size.x / 2, view->setting->board.size.y / 2};
    int known = 0;
    FOR_EACH (const Victory, victory, view->victory) {
        const Thing *prize = view_thing(view, victory_thing(victory));
        haunt = prize && pick(guess, ++known) == 0 ? prize->spot.at : haunt;
    }
    FOR_EACH_POINTER (const Figure, figure, guess->cast->figures) {
        if (figure->side_index == side_index && pick(guess, ++known) == 0) {
            haunt = figure->spot.at;
        }
    }
    return haunt;
}

// A side that has not lost has somebody left, even if there seems to be nowhere for him to hide.
static bool add_stranger(const Guess *guess, int side_index, bool must_exist)
{
    Game *game = guess->game;
    const Board *board = &game->setting.board;
    Figure figure = {0};
    schema_init(game->setting.schemas.figure, &figure);
    figure.spot.at = board_nearest_footing(board, (Point){0, 0});
    if (!hide(guess, haunt_of(guess, side_index), (board->size.x + board->size.y) / 3,
              &figure.spot) &&
        !must_exist) {
        return false;
    }

    figure.id = unused_id(game->arena, "stranger", &game->figure_index, &guess->view->thing_index);
    figure.name = figure.id;
    figure.side = game->sides.items[side_index].id;
    figure.side_index = side_index;
    equip(guess, &figure);
    add_figure(guess, figure);
    return true;
}

// An enemy is taken to have begun about as strong as we did.
static void add_strangers(const Guess *guess, int side_index)
{
    int shortfall = 0;
    bool stands = false;
    FOR_EACH_POINTER (const Figure, figure, guess->cast->figures) {
        bool is_theirs = figure->side_index == side_index;
        shortfall += is_ours(guess, figure) - is_theirs;
        stands |= is_theirs && figure_may_fight(guess->view->setting, figure);
    }

    bool has_lost = !stands && shortfall <= 0 && guess->view->sides.count > 2 && pick(guess, 2);
    for (int i = 0; i < max_int(shortfall, !stands && !has_lost); i++) {
        if (!stands || pick(guess, TURNS_TO_SHOW + guess->view->turn - 1) < TURNS_TO_SHOW) {
            stands |= add_stranger(guess, side_index, !stands);
        }
    }
}

static void add_things(const Guess *guess)
{
    Game *game = guess->game;
    FOR_EACH_POINTER (const Thing, known, guess->cast->things) {
        Thing thing = *known;
        thing.origin = (Origin){0};
        thing.holders = (TextList){0};
        thing.cargo = (TextList){0};
        thing.ghost = false;
        thing.seen_turn = 0;
        FOR_EACH (const Figure, figure, game->figures) {
            if (figure_holds(figure, thing.id)) {
                VEC_PUSH(game->arena, thing.holders, figure->id);
            }
        }
        if (thing.weapon && thing.weapon->rounds == ROUNDS_UNKNOWN) {
            thing.weapon = arena_copy(game->arena, thing.weapon, 1, sizeof(Weapon));
            thing.weapon->rounds = pick(guess, thing.weapon->type->rounds + 1);
        }
        index_add(game->arena, &game->thing_index, thing.id, game->things.count);
        VEC_PUSH(game->arena, game->things, thing);
    }
}

// Nothing may name what is not imagined.
static void cut_loose_ends(Game *game, const View *view)
{
    FOR_EACH (Thing, thing, game->things) {
        Thing *wagon = game_thing(game, thing->aboard);
        if (wagon) {
            VEC_PUSH(game->arena, wagon->cargo, thing->id);
        } else {
            thing->aboard = NULL;
        }
    }
    FOR_EACH (Figure, figure, game->figures) {
        figure->mount = game_thing(game, figure->mount) ? figure->mount : NULL;
        figure->leading = game_thing(game, figure->leading) ? figure->leading : NULL;
        for (int i = figure->carrying.count - 1; i >= 0; i--) {
            if (!game_thing(game, figure->carrying.items[i])) {
                VEC_REMOVE(figure->carrying, i);
            }
        }
        for (int i = 0; i < FIGURE_LINKS; i++) {
            const char *id = figure->links[i];
            figure->links[i] = game_figure(game, id) || game_thing(game, id) ? id : NULL;
        }
    }
    FOR_EACH (const Victory, victory, view->victory) {
        if ((!victory_thing(victory) || game_thing(game, victory_thing(victory))) &&
            (!victory->figure || game_figure(game, victory->figure)) &&
            (!victory->kills || game_figure(game, victory->kills)) && !victory->when &&
            (!victory->holds || game_thing(game, victory->holds)) &&
            (!victory->controls || setting_place(&game->setting, victory->controls)) &&
            game_side(game, victory->side) &&
            (!victory->defeats || game_side(game, victory->defeats)) &&
            (!victory->in || setting_place(&game->setting, victory->in))) {
            VEC_PUSH(game->arena, game->victory, *victory);
        }
    }
}

Game *imagine_game(Arena *arena, const Cast *cast, Chance *chance)
{
    const View *view = cast->view;
    Game *game = NEW(arena, Game);
    Guess guess = {cast, view, game, chance};
    *game = (Game){.arena = arena, .name = view->game, .turn = view->turn};
    game->setting = *view->setting;
    game->ends.after_turn = view->ends.after_turn;
    game->ground = (Ground){&game->setting.board, view->ground.doors};

    for (int i = 0; i < view->sides.count; i++) {
        const Side *side = &view->sides.items[i];
        VEC_PUSH(arena, game->sides, *side);
        VEC_PUSH(arena, game->players, (Player){.id = side->id, .side = side->id, .side_index = i});
    }
    FOR_EACH_POINTER (const Figure, known, cast->figures) {
        Figure figure = figure_copy(arena, known);
        figure.origin = (Origin){0};
        if (figure.ghost) {
            raise_ghost(&guess, &figure);
        }
        add_figure(&guess, figure);
    }
    for (int i = 0; i < view->sides.count; i++) {
        const Side *side = &view->sides.items[i];
        bool is_ally = side->allied >> cast->side_index & 1U;
        if (!side->neutral && !is_ally && !view_knows_side(view, side->id) &&
            view->setting->options.fog) {
            add_strangers(&guess, i);
        }
    }
    add_things(&guess);
    cut_loose_ends(game, view);
    return game;
}
