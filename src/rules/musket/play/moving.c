// Moving by the dice: in one straight line, or along the edge of the terrain.
#include "board/survey.h"
#include "play.h"

enum {
    FULLY_INSIDE = UNIT / 2,
    ONES_TO_FALL = 3,
    ONES_TO_FALL_RAW = 2,
};

static int dice_here(const Play *play, const Figure *figure, const Step *step)
{
    bool fires = step->verb->action == ACTION_MOVE_AND_FIRE;
    int usual = fires ? play->tables->move_and_fire_dice : play->tables->move_dice;
    const Setting *setting = play->turn->setting;
    const Terrain *going = board_going_at(&setting->board, figure->spot.at);
    int lost = going ? play->tables->woods_dice[going->dense] : 0;
    return max_int(1, musket_move_dice(setting, figure, usual) - lost);
}

static Gait gait_of(const Play *play, const Figure *figure, const Step *step, Length length)
{
    const Tables *tables = play->tables;
    bool rides = figure->mount != NULL;
    return (Gait){
        .budget = length,
        .open = UNIT,
        .fence = tables->obstacle_cost,
        .closed_door = tables->door_cost,
        .window = rides ? GAIT_BARRED : tables->climb_cost,
        .stairs = rides ? GAIT_BARRED : tables->climb_cost,
        .has_top_speed = figure_wagon_speed(figure) > 0,
        .one_leg = step->verb->action != ACTION_SKIRT,
    };
}

// Only a man sent to a bare spot has nothing to pull up at.
static bool may_overrun(const Board *board, const Step *step, const Walk *walk)
{
    bool to_spot = step->target.kind == TARGET_POINT || step->target.kind == TARGET_DIRECTION;
    return to_spot && step->verb->action != ACTION_LEAVE && walk->arrived &&
           walk->path.count == 2 && board_cover_at(board, walk_end(walk)).kind == COVER_NONE;
}

// Carries him on past his mark, up to the first obstacle.
static void overrun(const Play *play, Walk *walk, Length further)
{
    Turn *turn = play->turn;
    Spot end = walk_end(walk);
    Point beyond = point_toward(walk->path.items[0].at, end.at, walk->length + further);
    Walk more = act_plan_straight(turn, end, beyond, further + 1);

    VEC_PUSH(turn->arena, walk->path, walk_end(&more));
    walk->length += more.length;
    walk->halted = more.length > 0 ? "overran" : NULL;
}

static void halt_inside_woods(const Play *play, Walk *walk)
{
    const Board *board = play->turn->ground->board;
    Length done = 0;
    for (int i = 1; i < walk->path.count; i++) {
        Spot from = walk->path.items[i - 1];
        Point to = walk->path.items[i].at;
        CrossingList crossings = board_crossings(play->turn->arena, board, from, to);
        FOR_EACH (const Crossing, crossing, crossings) {
            if (crossing->kind == CROSSING_ENTER && is_going(crossing->terrain) &&
                !board_kind_at(board, TERRAIN_ROAD, crossing->at)) {
                Length inside = done + distance(from.at, crossing->at) + FULLY_INSIDE;
                walk_shorten(play->turn->arena, board, walk, inside, "woods");
                return;
            }
        }
        done += distance(from.at, to);
    }
}

static Walk plan_walk(const Play *play, const Figure *figure, const Step *step, const Route *route,
                      Length rolled)
{
    Turn *turn = play->turn;
    Gait gait = gait_of(play, figure, step, rolled);
    Walk walk = walk_route(turn->arena, turn->ground, figure->spot, route, &gait);
    Length intended = walk.length;
    bool arrives = walk.arrived;

    bool is_raw = musket_class(figure) == CLASS_RAW;
    Length least = is_raw ? rolled : min_int(rolled, play->tables->least_move);
    if (walk.spent < least && may_overrun(turn->ground->board, step, &walk)) {
        overrun(play, &walk, least - walk.spent);
    }
    halt_inside_woods(play, &walk);
    act_stop_at_enemies(turn, figure, &walk);
    walk.arrived = arrives && walk.length >= intended;
    return walk;
}

static bool stumbles(Play *play, Figure *figure, Throw thrown)
{
    int ones = musket_class(figure) == CLASS_RAW ? ONES_TO_FALL_RAW : ONES_TO_FALL;
    if (thrown.ones < ones || figure->mount) {
        return false;
    }

    musket_lay_low(play, figure, FIGURE_DOWN, NULL);
    turn_emit(play->turn,
              turn_notable(play->turn, &musket_events[EVENT_FALL], figure, NULL, NULL, NULL));
    return true;
}

static const char *find_route(Play *play, const Figure *figure, const Step *step, Route *route)
{
    Turn *turn = play->turn;
    Senses senses = turn_senses(turn, figure);
    const char *why_not = step_route(&senses, step, route);
    if (!why_not && route->waypoints.count > 0 && !musket_can_move(turn->setting, figure)) {
        return "cannot-move";
    }
    if (!why_not && step->verb->action == ACTION_SKIRT) {
        *route = musket_skirt(turn->arena, turn->ground->board, figure->spot, route);
    }
    return why_not;
}

StepOutcome musket_move(Play *play, Figure *figure, const Step *step, const char *manner)
{
    Turn *turn = play->turn;
    Route route;
    const char *why_not = find_route(play, figure, step, &route);
    if (why_not) {
        return turn_fail(turn, figure, step, why_not);
    }

    Length rolled = 0;
    if (route.waypoints.count > 0) {
        if (!musket_run_the_gauntlet(play, figure)) {
            return STEP_UNDERWAY;
        }
        figure->stats[STAT_MOVED] = true;
    }
    if (route.waypoints.count > 0 && figure_wagon_speed(figure) > 0) {
        rolled = musket_average_move(turn->setting, figure);
    } else if (route.waypoints.count > 0) {
        Throw thrown = musket_throw(play, figure, dice_here(play, figure, step), "move");
        if (stumbles(play, figure, thrown)) {
            return STEP_UNDERWAY;
        }
        int bonus = figure_has_trait(figure, TRAIT_FLEET) + actor_of(play, figure)->adjustment;
        rolled = max_int(1, thrown.total + bonus) * UNIT;
    }

    Walk walk = plan_walk(play, figure, step, &route, rolled);
    if (walk.length == 0 && str_equal(walk.halted, HALTED_BY_ENEMY) &&
        !figure->stats[STAT_CHARGING]) {
        turn_fail(turn, figure, step, "enemy-in-way");
    }
    TargetKind goal = step->target.kind;
    Room room = {step, rolled - min_int(walk.spent, rolled),
                 goal != TARGET_THING && goal != TARGET_PLACE};
    act_make_room(turn, figure, &walk, &room);
    if (!musket_walk(play, figure, &walk, !figure->mount ? manner : NULL)) {
        return STEP_UNDERWAY;
    }
    return act_finish_walk(turn, figure, step, &walk);
}

StepOutcome musket_duck(Play *play, Figure *figure, const Step *step)
{
    if (!figure->mount) {
        StepOutcome outcome = musket_move(play, figure, step, NULL);
        if (outcome != STEP_DONE) {
            return outcome;
        }
        if (!figure->ducked && !musket_run_the_gauntlet(play, figure)) {
            return STEP_DONE;
        }
    }
    return act_simple(play->turn, figure, step);
}

StepOutcome musket_move_and_fire(Play *play, Figure *figure, const Step *step)
{
    const Weapon *pistol = musket_gun(figure, step);
    const char *why_not = pistol ? musket_gun_hindrance(figure, pistol) : "no-pistol";
    if (why_not) {
        return turn_fail(play->turn, figure, step, why_not);
    }

    musket_break_off(figure);
    if (musket_move(play, figure, step, NULL) == STEP_FAILED) {
        return STEP_FAILED;
    }
    musket_offer_interrupts(play, figure);
    if (!musket_is_ready(figure)) {
        return STEP_UNDERWAY;
    }
    musket_fire_on_the_move(play, figure, step);
    return STEP_DONE;
}
