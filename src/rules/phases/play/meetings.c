// Walks are paced out together, so that enemies stop where they meet whoever is first in the file.
#include "play.h"

enum {
    PACES = 32,   // in a full move
    ROUNDING = 4, // more than it can add to the gap between two walkers
};

static void find_rivals(Play *play, Mover *mover, Length longest)
{
    Turn *turn = play->turn;
    const Figure *figure = mover->figure;
    Length reach = mover->walk.length + turn->setting->system->scale.reach;
    Crowd near = turn_figures_near(turn, figure->spot.at, reach + longest);

    int staying = 0;
    FOR_EACH_POINTER (Figure, other, near) {
        const Mover *his = actor_of(play, other)->mover;
        if (game_are_enemies(turn->game, figure, other) && figure_in_fight(other) &&
            within(figure->spot.at, other->spot.at, reach + (his ? his->walk.length : 0))) {
            near.items[staying++] = other;
        }
    }
    near.count = staying;
    mover->rivals = near;
}

static bool are_adjacent(const Turn *turn, Spot a, Spot b)
{
    return within(a.at, b.at, turn->setting->system->scale.reach) &&
           ground_adjacent(turn->ground, a, b);
}

// One who is adjacent already may walk away, but not past.
static bool is_stopped_by(const Play *play, const Mover *mover, const Figure *enemy)
{
    const Mover *other = actor_of(play, enemy)->mover;
    Spot before = other ? other->before : enemy->spot;
    Spot now = other ? other->now : enemy->spot;
    return are_adjacent(play->turn, mover->now, now) &&
           (!are_adjacent(play->turn, mover->before, before) ||
            distance_squared(mover->now.at, now.at) < distance_squared(mover->before.at, now.at));
}

static void take_pace(Mover *mover, int pace)
{
    Length gone = min_int(mover->stride * pace / PACES, mover->walk.length);
    mover->before = mover->now;
    if (gone > mover->gone) {
        mover->gone = gone;
        mover->now = path_spot_at(&mover->walk.path, gone);
    }
}

// How many paces they can all take before any two could possibly be adjacent.
static int safe_paces(const Play *play, const MoverList *movers)
{
    int64_t safe = PACES;
    FOR_EACH_POINTER (Mover, mover, *movers) {
        FOR_EACH_POINTER (Figure, rival, mover->rivals) {
            const Mover *other = actor_of(play, rival)->mover;
            int64_t closing = mover->stride + (other ? other->stride : 0) + 1;
            int64_t gap = distance(mover->now.at, rival->spot.at) - ROUNDING -
                          play->turn->setting->system->scale.reach;
            safe = gap * PACES / closing < safe ? gap * PACES / closing : safe;
        }
    }
    return safe > 0 ? (int)safe : 0;
}

// Returns whether any of them has further to go.
static bool stop_those_who_meet(Play *play, const MoverList *movers)
{
    Turn *turn = play->turn;
    bool under_way = false;
    FOR_EACH_POINTER (Mover, mover, *movers) {
        for (int i = 0; i < mover->rivals.count && mover->gone < mover->walk.length; i++) {
            if (is_stopped_by(play, mover, mover->rivals.items[i])) {
                walk_shorten(turn->arena, turn->ground->board, &mover->walk, mover->gone,
                             HALTED_BY_ENEMY);
            }
        }
        under_way |= mover->gone < mover->walk.length;
    }
    return under_way;
}

void stop_at_meetings(Play *play, const MoverList *movers)
{
    Length longest = 0;
    FOR_EACH_POINTER (Mover, mover, *movers) {
        longest = max_int(longest, mover->walk.length);
        mover->before = mover->now = mover->figure->spot;
    }

    MoverList at_risk = {0};
    FOR_EACH_POINTER (Mover, mover, *movers) {
        if (mover->walk.length > 0) {
            find_rivals(play, mover, longest);
        }
        if (mover->rivals.count > 0) {
            VEC_PUSH(play->turn->arena, at_risk, mover);
        }
    }

    bool under_way = at_risk.count > 0;
    for (int pace = max_int(safe_paces(play, &at_risk), 1); under_way && pace <= PACES; pace++) {
        FOR_EACH_POINTER (Mover, mover, at_risk) {
            take_pace(mover, pace);
        }
        under_way = stop_those_who_meet(play, &at_risk);
    }
}
