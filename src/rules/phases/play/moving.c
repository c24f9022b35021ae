// Where each mover means to go, before anybody has got in his way.
#include "play.h"

enum {
    ELBOW_ROOM = UNIT * 4 / 5, // a follower stops this far behind
};

static Walk walk_along(Turn *turn, const Mover *mover, const Route *route)
{
    Gait gait = phase_gait(mover->figure, mover->stride, false);
    return walk_route(turn->arena, turn->ground, mover->figure->spot, route, &gait);
}

const char *plan_walk(Play *play, Mover *mover)
{
    Turn *turn = play->turn;
    const Figure *figure = mover->figure;
    const Thing *mount = game_thing(turn->game, figure->mount);
    if (mount && !str_equal(mount->holders.items[0], figure->id)) {
        return WHY_PASSENGER;
    }

    mover->stride = phase_stride(turn->setting, figure);
    Senses senses = turn_senses(turn, figure);
    Route route = {0};
    const char *why_not = step_is_reckless(mover->step) ? plan_dash(play, mover)
                                                        : phase_route(&senses, mover->step, &route);
    if (why_not) {
        return why_not;
    }
    if (mover->dash_result == DASH_NONE) {
        mover->walk = walk_along(turn, mover, &route);
    }

    // A rider may break off a drawn melee, but a man on foot only stands and fights.
    if (figure->stats[STAT_LOCKED] && !mount) {
        walk_shorten(turn->arena, turn->ground->board, &mover->walk, 0, HALTED_BY_ENEMY);
    }
    mover->now = walk_end(&mover->walk);
    mover->actor->mover = mover;
    for (int i = 1; mount && i < mount->holders.count; i++) {
        actor_of(play, game_figure(turn->game, mount->holders.items[i]))->mover = mover;
    }
    return NULL;
}

// As first planned, so that a chain of followers does not depend on the file's order.
static Spot destination_of(const Play *play, const Figure *figure)
{
    const Mover *mover = actor_of(play, figure)->mover;
    return mover ? mover->now : figure->spot;
}

static void walk_up_to(Turn *turn, Mover *mover, Spot to)
{
    const Figure *figure = mover->figure;
    RouteQuery query = {figure->spot, to, NULL, figure->mount != NULL};
    Route route = board_route(turn->arena, turn_senses(turn, figure).ground.board, &query);
    route_stop_short(&route, figure->spot, ELBOW_ROOM);
    mover->walk = walk_along(turn, mover, &route);
}

static void stay_near_leader(Turn *turn, Mover *mover, Spot leader)
{
    enum {
        PACE = UNIT / 4
    };
    Length range = phase_tables(turn->setting)->sidekick_range;
    Length length = mover->walk.length;
    while (length >= 0 && !within(path_spot_at(&mover->walk.path, length).at, leader.at, range)) {
        length -= PACE;
    }

    if (length < 0) {
        walk_up_to(turn, mover, leader);
    } else {
        walk_shorten(turn->arena, turn->ground->board, &mover->walk, length, "leader");
    }
}

static const Figure *friend_followed(const Play *play, const Mover *mover)
{
    const Step *step = mover->step;
    int action = step->verb->action;
    if (step->target.kind != TARGET_FIGURE ||
        (action != ACTION_FOLLOW && action != ACTION_TOWARD)) {
        return NULL;
    }
    const Figure *other = game_figure(play->turn->game, step->target.id);
    bool is_friend = other->side_index == mover->figure->side_index;
    return is_friend && actor_of(play, other)->mover ? other : NULL;
}

void keep_company(Play *play, const MoverList *movers)
{
    FOR_EACH_POINTER (Mover, mover, *movers) {
        const Figure *figure = mover->figure;
        if (!mover->walks || mover->dash_result != DASH_NONE || figure->stats[STAT_LOCKED]) {
            continue;
        }

        const Figure *followed = friend_followed(play, mover);
        const Figure *leader = phases_leader_of(play, figure);
        if (followed) {
            walk_up_to(play->turn, mover, destination_of(play, followed));
        } else if (leader && mover->actor->is_scripted && !figure->stays_in &&
                   figure_has_trait(figure, TRAIT_SIDEKICK)) {
            stay_near_leader(play->turn, mover, destination_of(play, leader));
        }
    }
}
