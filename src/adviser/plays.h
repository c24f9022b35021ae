// The portfolio: ways in which a figure might fight a whole game. Each gives his orders for the
// coming turn from his senses alone, and serves for imagined enemies too.
#pragma once

#include "orders/orders.h"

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
    int64_t urgency;     // for the caller to sort by, the least first
} Move;

// Each names a section of text/advice.txt. The list ends with NULL.
extern const char *const move_reasons[];

Move play_move(const Senses *senses, Play play, bool deploying);
// False if the play would come to the same as an earlier one, as a fetch does with no prize, or
// if it would be shirking.
bool play_suits(const Senses *senses, Play play);
