// Crashing through a door or window, and jumping a fence.
#include "play.h"

enum {
    SHORT_OF_IT = UNIT / 2,
};

static const char *const dash_words[] = {NULL, "through", "stopped", "disaster"};

static const char *obstacle_word(const Crossing *crossing)
{
    if (crossing->kind == CROSSING_DOOR) {
        return "door";
    }
    return crossing->kind == CROSSING_WINDOW ? "window" : "fence";
}

static bool hinders(const Ground *ground, const Crossing *crossing)
{
    if (crossing->kind == CROSSING_DOOR) {
        return !ground_door_is_open(ground, crossing->door);
    }
    return crossing->kind == CROSSING_WINDOW || crossing->kind == CROSSING_FENCE;
}

// One card clears one obstacle.
static void halt_at_obstacle(Turn *turn, Mover *mover, int cleared)
{
    Spot from = mover->figure->spot;
    const Board *board = turn->ground->board;
    CrossingList crossings = board_crossings(turn->arena, board, from, walk_end(&mover->walk).at);
    Length least = 0;
    FOR_EACH (const Crossing, crossing, crossings) {
        if (!hinders(turn->ground, crossing)) {
            continue;
        }
        Length length = distance(from.at, crossing->at);
        if (cleared-- == 0) {
            walk_shorten(turn->arena, board, &mover->walk, max_int(length - SHORT_OF_IT, least),
                         obstacle_word(crossing));
            return;
        }
        least = length + UNIT / 10;
    }
}

const char *plan_dash(Play *play, Mover *mover)
{
    Turn *turn = play->turn;
    const Figure *figure = mover->figure;
    if (!find_dash(turn->arena, turn->setting, turn->ground, figure, mover->step, &mover->dash)) {
        return "no-obstacle";
    }

    Card card = phases_draw(play, figure->id, mover->step->verb->spellings[0]);
    DashResult plain = card_is_red(card) ? DASH_THROUGH : DASH_STOPPED;
    mover->dash_result = card_is_joker(card) ? DASH_DISASTER : plain;
    chance_result(turn->chance, dash_words[mover->dash_result]);

    Route route = route_straight(turn->arena, figure->spot, mover->dash.end);
    Gait gait = phase_gait(figure, mover->stride, true);
    mover->walk = walk_route(turn->arena, turn->ground, figure->spot, &route, &gait);
    halt_at_obstacle(turn, mover, mover->dash_result == DASH_THROUGH);
    return NULL;
}

static void suffer_disaster(Turn *turn, Mover *mover, Event *event)
{
    Figure *figure = mover->figure;
    Point from = mover->walk.path.items[0].at;
    Point obstacle = mover->dash.obstacle.at;
    const Board *board = turn->ground->board;
    Point past = point_toward(from, obstacle, distance(from, obstacle) + SHORT_OF_IT);
    Spot beyond = {board_nearest_footing(board, board_clamp(board, past)), 0};

    const Weapon *gun = gun_for(figure, NULL, true);
    event->drama = DRAMA_BLOOD;
    if (figure->mount) {
        event->thing = figure->mount;
        act_unseat(turn, figure);
        act_place(turn, figure, beyond);
        mover->actor->is_done = true;
        turn_explain_unreached(turn, figure, "unhorsed");
    } else if (gun) {
        event->weapon = gun->kind;
        act_lose_weapon(turn, figure, gun, beyond);
    }
}

void make_dash(Play *play, Mover *mover)
{
    Turn *turn = play->turn;
    Figure *figure = mover->figure;
    Event *event = turn_notable(turn, &phase_events[EVENT_DASH], figure, NULL, NULL,
                                dash_words[mover->dash_result]);
    value_set_text(event->details, "obstacle", obstacle_word(&mover->dash.obstacle));
    value_set_bool(event->details, "jump", figure->mount != NULL);
    turn_claim_draws(turn, event, figure->id);

    Length run_up = distance(figure->spot.at, mover->dash.obstacle.at);
    bool is_waylaid = str_equal(mover->walk.halted, HALTED_BY_ENEMY) && mover->walk.length < run_up;
    act_walk(turn, figure, &mover->walk, figure->mount ? NULL : "run");
    if (is_waylaid) {
        event->outcome = "waylaid";
    } else if (mover->dash_result == DASH_DISASTER) {
        suffer_disaster(turn, mover, event);
    }
    turn_emit(turn, event);
}
