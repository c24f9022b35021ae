// How the computer chooses: it tries a portfolio of plays in games that it imagines.
#pragma once

#include "chance/chance.h"
#include "orders/orders.h"
#include "world/game.h"

// Ways in which a figure might fight a whole game. Each gives his orders for the coming turn from
// his senses alone, and serves for imagined enemies too.
typedef enum {
    PLAY_AUTO,  // as the rules would play him
    PLAY_SCRAP, // the same, but he minds what is at stake, and uses any wile
    PLAY_FIGHT, // fires if he has a fair shot, and otherwise closes
    PLAY_CLOSE, // gets to short range before he stands to fire
    PLAY_FLANK, // works round his man's cover
    PLAY_RUSH,  // goes in hand to hand
    PLAY_HOLD,  // takes cover, and lets them come
    PLAY_HIDE,  // keeps out of harm's way
    PLAY_GUARD, // keeps by what is fought over: escorts it, blocks the way to it or chases it
    PLAY_FETCH, // does what wins the game, but fights whoever is close
    PLAY_DASH,  // does what wins the game, and stops for nobody
    PLAYS,
} Play;

typedef struct {
    FigureOrders orders;
    const char *why;     // one of move_reasons
    const Figure *enemy; // whom it is about, or NULL
    const char *stake;   // the name of the thing or place that it is about, or NULL
} Move;

typedef VEC(Move) MoveList;

// Each names a section of text/advice.txt. The list ends with NULL.
extern const char *const move_reasons[];

Move play_move(const Senses *senses, Play play, bool deploying);
// False if the play would come to the same as an earlier one, as a fetch does with no prize, or
// if it would be shirking.
bool play_suits(const Senses *senses, Play play);

// Mends the moves from which `text` was written. Returns whether it changed any.
bool proofread(Arena *arena, const View *view, const char *text, MoveList *moves);

// The figures and things that are imagined: in a great battle, only those about the fighting.
typedef struct {
    const View *view;
    int side_index; // whose knowledge it is
    FigureList figures;
    ThingList things;
} Cast;

Cast cast_choose(Arena *arena, const View *view, int side_index);
// Each side that somebody commands gets one player, with the side's id. The cast come first among
// its figures, in their order.
Game *imagine_game(Arena *arena, const Cast *cast, Chance *chance);

enum {
    WIN = 1000 // what a won game is worth; a lost one is worth as much below 0
};

typedef struct Playouts Playouts;

Playouts *playouts_open(Arena *arena, const Cast *cast, const char *seed);
// What it is worth to the side if each of the cast that it commands keeps to his play. The same
// `sample` has the same hidden facts, enemy intentions and shuffles, whatever the plays.
int playout_worth(Playouts *playouts, const Play *plays, int sample);
// The same for a game as it stands.
int position_worth(const Game *game, int side_index);

typedef struct {
    Play *plays;   // for each of the cast
    Play doctrine; // for the side's figures who are not in it
} Lineup;

// It plays no more than `budget` imagined games.
Lineup search_plays(Arena *arena, const Cast *cast, int budget, const char *seed);
