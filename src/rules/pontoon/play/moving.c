// Steps that take a figure somewhere.
#include "play.h"

enum {
    ROUNDING = 2 // hundredths of a point that a walk may lose by being planned again
};

static int rising_cost(const Play *play, const Figure *figure)
{
    return pontoon_posture_cost(play->turn->setting, figure->posture, POSTURE_STANDING);
}

static void rise(Play *play, Actor *actor)
{
    if (actor->figure->posture != POSTURE_STANDING) {
        actor->purse.points -= rising_cost(play, actor->figure);
        act_unordered(play->turn, actor->figure, ACTION_STAND);
    }
}

// In hundredths of a point. He pays only for the ground that he covers.
static int cost_of_walk(Turn *turn, const Walk *walk, const Gait *gait, bool is_whole)
{
    if (is_whole) {
        return walk->spent;
    }
    Route taken = {{walk->path.items + 1, walk->path.count - 1}, walk->length, true};
    return walk_route(turn->arena, turn->ground, walk->path.items[0], &taken, gait).spent;
}

// It is the whole move that is rounded up, however often others break in on it.
static void pay_for_walk(Actor *actor, int cost)
{
    int points = min_int(whole_points(max_int(cost - actor->prepaid, 0)), actor->purse.points);
    actor->purse.points -= points;
    actor->prepaid = max_int(actor->prepaid + points * UNIT - cost, 0) + ROUNDING;
}

static void pause_for_watchers(Play *play, Actor *actor, Walk *walk)
{
    Walk part = *walk;
    walk_shorten(play->turn->arena, play->turn->ground->board, &part,
                 pontoon_first_break(play, actor, walk), NULL);
    actor->is_cut_short = part.length > 0 && part.length < walk->length;
    if (actor->is_cut_short) {
        *walk = part;
    }
}

static bool met_enemy(const Walk *walk)
{
    return str_equal(walk->halted, HALTED_BY_ENEMY);
}

// Takes him as far as his points allow. Returns NULL, or why he cannot go at all.
static const char *walk_on(Play *play, Actor *actor, const Step *step, Walk *walk)
{
    Turn *turn = play->turn;
    Figure *figure = actor->figure;
    int points = actor->purse.points - rising_cost(play, figure);
    Gait gait = pontoon_gait(turn->setting, figure, max_int(points, 0));
    gait.budget += actor->prepaid;
    const char *why = act_plan_walk(turn, figure, step, &gait, walk);
    Length planned = walk->length;
    act_make_room(turn, figure, walk, &(Room){step});
    if (why || (walk->arrived && !walk_goes_anywhere(walk)) || points < 0) {
        return why;
    }

    pause_for_watchers(play, actor, walk);
    int cost = cost_of_walk(turn, walk, &gait, !walk->halted && walk->length == planned);
    if (cost == 0 && planned == 0 && !walk->arrived && !met_enemy(walk)) {
        // A fence or a stair that costs more than he ever has would hold up his plan for good.
        bool stuck = points >= figure->stats[STAT_AP] && !str_equal(walk->halted, WHY_BARRED);
        why = walk->blocked ? walk_failure(walk) : stuck ? "too-weak" : NULL;
    }

    rise(play, actor);
    pay_for_walk(actor, cost);
    actor->purse.has_moved = true;
    act_walk(turn, figure, walk, NULL);
    return why;
}

// Whether he rides, and is bound for somewhere that a horse cannot go. `route` gets as near as it
// can.
static bool must_finish_on_foot(Play *play, const Figure *figure, const Step *step, Route *route)
{
    Senses senses = turn_senses(play->turn, figure);
    if (!pontoon_must_dismount(&senses, step)) {
        return false;
    }
    step_route(&senses, step, route);
    return !route->arrives;
}

static StepOutcome get_down(Play *play, Actor *actor, const Step *step)
{
    int cost = play->tables->costs.mount;
    if (cost > actor->figure->stats[STAT_AP]) {
        return turn_fail(play->turn, actor->figure, step, "too-weak");
    }
    if (cost > actor->purse.points) {
        turn_explain_unreached(play->turn, actor->figure, "points");
        return STEP_UNDERWAY;
    }
    actor->purse.points -= cost;
    act_unordered(play->turn, actor->figure, ACTION_DISMOUNT);
    return STEP_DONE;
}

// Has a rider who is bound indoors ride up and get down. STEP_DONE if he can then go on, or if
// there was no need.
static StepOutcome ride_to_the_door(Play *play, Actor *actor, const Step *step)
{
    Route route;
    if (!must_finish_on_foot(play, actor->figure, step, &route)) {
        return STEP_DONE;
    }

    Walk walk = {0};
    const char *why = route.length > 0 ? walk_on(play, actor, step, &walk) : NULL;
    if (actor->is_cut_short) {
        return STEP_UNDERWAY;
    }
    if (must_finish_on_foot(play, actor->figure, step, &route) && route.length < UNIT) {
        return get_down(play, actor, step);
    }
    if (why) {
        return turn_fail(play->turn, actor->figure, step, why);
    }
    turn_explain_unreached(play->turn, actor->figure, met_enemy(&walk) ? "blocked" : "points");
    return STEP_UNDERWAY;
}

// Takes him as far as he can go, on horseback and then on foot. STEP_DONE unless that fails, or he
// must wait for points or for a man who breaks in.
static StepOutcome travel(Play *play, Actor *actor, const Step *step, Walk *walk)
{
    StepOutcome ride = ride_to_the_door(play, actor, step);
    if (ride != STEP_DONE) {
        return ride;
    }
    const char *why = walk_on(play, actor, step, walk);
    if (actor->is_cut_short) {
        return STEP_UNDERWAY;
    }
    return why ? turn_fail(play->turn, actor->figure, step, why) : STEP_DONE;
}

StepOutcome pontoon_move(Play *play, Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    Walk walk = {0};
    StepOutcome outcome = travel(play, actor, step, &walk);
    if (outcome != STEP_DONE) {
        return outcome;
    }
    outcome = act_finish_walk(turn, actor->figure, step, &walk);
    if (outcome != STEP_UNDERWAY) {
        return outcome;
    }
    // A journey waits until the way is clear, but a plain move ends face to face.
    if (met_enemy(&walk) && step->verb->action == ACTION_MOVE) {
        return walk_goes_anywhere(&walk) ? STEP_DONE
                                         : turn_fail(turn, actor->figure, step, "blocked");
    }
    turn_explain_unreached(turn, actor->figure,
                           met_enemy(&walk) ? "blocked"
                           : walk.arrived   ? "waiting"
                                            : "points");
    return outcome;
}

StepOutcome pontoon_approach(Play *play, Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    Figure *figure = actor->figure;
    Walk walk = {0};
    StepOutcome outcome = travel(play, actor, step, &walk);
    if (outcome != STEP_DONE) {
        return outcome;
    }
    if (met_enemy(&walk) && !walk_goes_anywhere(&walk)) {
        return turn_fail(turn, figure, step, "blocked");
    }

    // After a walk the step is taken up afresh, so that a man who waits may break in first.
    if (walk.arrived && !walk_goes_anywhere(&walk) &&
        pontoon_least_cost(turn->setting, figure, step) <= actor->purse.points) {
        return STEP_DONE;
    }
    turn_explain_unreached(turn, figure, "points");
    return STEP_UNDERWAY;
}

StepOutcome pontoon_duck(Play *play, Actor *actor, const Step *step)
{
    StepOutcome outcome = pontoon_approach(play, actor, step);
    if (outcome == STEP_DONE) {
        outcome = act_simple(play->turn, actor->figure, step);
        actor->purse.points -= outcome == STEP_DONE ? play->tables->costs.duck : 0;
    }
    return outcome;
}

StepOutcome pontoon_cross(Play *play, Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    Figure *figure = actor->figure;
    bool jumps = step->verb->action == ACTION_JUMP;
    Spot landing = figure->spot;
    pontoon_far_side(turn->arena, turn->ground->board, figure, step, &landing);

    Walk walk = {.length = distance(figure->spot.at, landing.at), .arrived = true};
    VEC_PUSH(turn->arena, walk.path, figure->spot);
    VEC_PUSH(turn->arena, walk.path, landing);

    rise(play, actor);
    actor->purse.points -= jumps ? play->tables->costs.jump : play->tables->costs.climb;
    act_walk(turn, figure, &walk, jumps ? "jump" : "climb");
    return STEP_DONE;
}
