// When several are ordered to one spot or reach for one thing, the highest card has it.
// Comrades do not draw for a thing.
#include <stdlib.h>

#include "play.h"

enum {
    SUITS = 4,
    GIVE_WAY = UNIT / 2, // how far short of the spot each loser stops
};

typedef struct {
    int64_t prize; // a spot from 0 up, or a thing from -1 down
    int room;      // how many can have it
    Mover *mover;
} Bid;

typedef VEC(Bid) BidList;

static bool bid_for_spot(const Mover *mover, Bid *bid)
{
    Spot end = walk_end(&mover->walk);
    bid->prize = ((int64_t)end.floor * MAX_COORDINATE + end.at.x) * MAX_COORDINATE + end.at.y;
    bid->room = 1;
    return mover->step->target.kind == TARGET_POINT && mover->walk.arrived &&
           mover->walk.length > 0 && !mover->actor->is_scripted;
}

static bool bid_for_thing(Turn *turn, const Mover *mover, Bid *bid)
{
    int action = mover->step->verb->action;
    const Thing *thing = action == ACTION_TAKE || action == ACTION_MOUNT
                             ? act_thing_meant(turn, mover->figure, mover->step)
                             : NULL;
    if (!thing) {
        return false;
    }
    bid->prize = -1 - (thing - turn->game->things.items);
    bid->room =
        (thing->kind == THING_WAGON ? thing->seats : thing->carriers) - thing->holders.count;
    return bid->room > 0;
}

static int by_prize(const void *left, const void *right)
{
    const Bid *a = left;
    const Bid *b = right;
    if (a->prize != b->prize) {
        return a->prize < b->prize ? -1 : 1;
    }
    return a->mover->claim != b->mover->claim ? b->mover->claim - a->mover->claim
                                              : (int)(a->mover->actor - b->mover->actor);
}

static bool is_contested(const Bid *bids, int count)
{
    int side = bids[0].mover->figure->side_index;
    for (int i = 1; i < count; i++) {
        if (i >= bids[0].room || bids[i].mover->figure->side_index != side) {
            return true;
        }
    }
    return false;
}

// They are of one side, and no two of them have different players.
static bool are_comrades(const Bid *bids, int count)
{
    const Figure *first = bids[0].mover->figure;
    const char *player = NULL;
    for (int i = 0; i < count; i++) {
        const Figure *figure = bids[i].mover->figure;
        if (figure->side_index != first->side_index ||
            (player && figure->player && !str_equal(player, figure->player))) {
            return false;
        }
        player = figure->player ? figure->player : player;
    }
    return true;
}

// One who was sent for that very thing is served first, and then each by his line in the orders.
static void take_turns(Turn *turn, const Bid *bids, int count)
{
    for (int i = 0; i < count; i++) {
        Mover *mover = bids[i].mover;
        bool is_sent = !mover->actor->is_scripted && mover->step->target.kind != TARGET_NONE;
        mover->claim = -turn_conduct(turn, mover->figure)->line -
                       (is_sent ? 0 : 2 * turn->game->figures.count);
    }
}

static void draw_for_prize(Play *play, Bid *bids, int count)
{
    Turn *turn = play->turn;
    for (int i = 0; i < count; i++) {
        Card card = phases_draw(play, bids[i].mover->figure->id, "contest");
        bids[i].mover->claim = card_rank(card) * SUITS + (int)card_suit(card);
    }

    qsort(bids, (size_t)count, sizeof *bids, by_prize);
    for (int i = 0; i < count; i++) {
        Mover *mover = bids[i].mover;
        turn_tell(turn, &phase_events[EVENT_CONTEST], mover->figure, i == 0 ? "won" : "lost");
        if (mover->walks && i > 0) {
            walk_shorten(turn->arena, turn->ground->board, &mover->walk,
                         mover->walk.length - i * GIVE_WAY, NULL);
            mover->walk.arrived = true;
        }
    }
}

void settle_contests(Play *play, const MoverList *movers)
{
    BidList bids = {0};
    FOR_EACH_POINTER (Mover, mover, *movers) {
        Bid bid = {.mover = mover};
        if (mover->walks ? bid_for_spot(mover, &bid) : bid_for_thing(play->turn, mover, &bid)) {
            VEC_PUSH(play->turn->arena, bids, bid);
        }
    }
    if (bids.count < 2) {
        return;
    }

    qsort(bids.items, (size_t)bids.count, sizeof *bids.items, by_prize);
    for (int first = 0, end = 0; first < bids.count; first = end) {
        while (end < bids.count && bids.items[end].prize == bids.items[first].prize) {
            end++;
        }
        if (bids.items[first].prize < 0 && are_comrades(&bids.items[first], end - first)) {
            take_turns(play->turn, &bids.items[first], end - first);
        } else if (is_contested(&bids.items[first], end - first)) {
            draw_for_prize(play, &bids.items[first], end - first);
        }
    }
}
