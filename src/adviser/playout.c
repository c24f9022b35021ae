// Imagined games, played a few turns on through the real referee.
#include "search.h"

#include "rules/referee.h"

enum {
    MOST_WORLDS = 48,
    TURNS_AHEAD = 5,
};

typedef struct {
    const Game *game;
    const Referee *referee;
} World;

struct Playouts {
    Arena *arena;
    Arena *game_arena;
    Arena *turn_arena;
    const Cast *cast;
    const Dealer *dealer;
    World worlds[MOST_WORLDS]; // each is imagined when it is first wanted
};

// What an enemy who has a player may mean to do. Sample after sample takes the next.
static const Play intentions[] = {PLAY_AUTO, PLAY_DASH,  PLAY_AUTO, PLAY_GUARD,
                                  PLAY_AUTO, PLAY_FETCH, PLAY_AUTO, PLAY_FIGHT};

Playouts *playouts_open(Arena *arena, const Cast *cast, const char *seed)
{
    DealKey key = deal_key_from_seed(str_format(arena, "adviser/%s", seed));
    Playouts *playouts = NEW(arena, Playouts);
    *playouts = (Playouts){arena, arena_new_within(arena), arena_new_within(arena), cast,
                           dealer_new(arena, &key)};
    return playouts;
}

// A goal may name somebody who is not imagined, and then all must do without.
static Referee *open_referee(Arena *arena, Game *game)
{
    Diagnostics ignored = {.arena = arena};
    Referee *referee = referee_open(game_copy(arena, game), &ignored);
    if (referee) {
        return referee;
    }
    FOR_EACH (Figure, figure, game->figures) {
        figure->goal = NULL;
    }
    return referee_open(game_copy(arena, game), &ignored);
}

static const World *world_for(Playouts *playouts, int sample)
{
    int number = sample % MOST_WORLDS;
    World *world = &playouts->worlds[number];
    if (!world->game) {
        Arena *arena = playouts->arena;
        Chance *chance = dealer_open(playouts->turn_arena, playouts->dealer,
                                     -playouts->cast->view->turn, number);
        Game *game = imagine_game(arena, playouts->cast, chance);
        Referee *referee = open_referee(arena, game);
        referee_play_unread(referee);
        *world = (World){game, referee};
    }
    return world;
}

// `plays` is NULL for a side whose figures all take `intention`.
static const Orders *orders_of(Arena *arena, Referee *referee, const Game *game, const char *side,
                               const Play *plays, Play intention)
{
    Orders *orders = NEW(arena, Orders);
    const View *view = NULL;
    orders->author = side;

    for (int i = 0; i < game->figures.count; i++) {
        const Figure *figure = &game->figures.items[i];
        if (!str_equal(figure->player, side) || !figure_in_fight(figure)) {
            continue;
        }

        Play play = plays ? plays[i] : intention;
        Senses senses = {arena, &game->setting, .self = figure};
        if (play != PLAY_AUTO) {
            view = view ? view : referee_view(referee, arena, side, NULL);
            senses = view_senses(arena, view, view_figure(view, figure->id));
        }
        VEC_PUSH(arena, orders->figures, play_move(&senses, play, game_is_deploying(game)).orders);
    }
    return orders;
}

int playout_worth(Playouts *playouts, const Play *plays, int sample)
{
    const World *world = world_for(playouts, sample);
    int own = playouts->cast->side_index;
    Arena *arena = playouts->turn_arena;

    arena_reset(playouts->game_arena);
    Game *game = game_copy(playouts->game_arena, world->game);
    Referee *referee = referee_open_copy(world->referee, game);
    for (int turn = 0; turn < TURNS_AHEAD && !game->result; turn++) {
        OrdersList orders = {0};
        arena_reset(arena);
        for (int i = 0; i < game->sides.count; i++) {
            Play intention = intentions[sample % COUNT_OF(intentions)];
            VEC_PUSH(arena, orders,
                     orders_of(arena, referee, game, game->sides.items[i].id,
                               i == own ? plays : NULL, intention));
        }
        referee_play(referee, arena, &orders,
                     dealer_open(arena, playouts->dealer, game->turn, sample));
    }

    // Sooner is better for a win, and later for a loss.
    int worth = position_worth(game, own);
    return worth - worth * (game->turn - world->game->turn) / 50;
}
