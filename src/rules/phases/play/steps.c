// The move actions, in the order that keeps them simultaneous: throws and cards, walks, deeds.
#include <stdlib.h>

#include "play.h"

static bool is_move_action(const Step *step)
{
    return step && step->verb->action != ACTION_AIM && step->verb->action != ACTION_SHOOT;
}

static bool fumbles(Play *play, const Figure *figure, const Step *step)
{
    Turn *turn = play->turn;
    bool mounts = step->verb->action == ACTION_MOUNT;
    if (!step_may_be_fumbled(turn->setting, figure, step)) {
        return false;
    }
    Senses senses = turn_senses(turn, figure);
    if (step_hindrance(&senses, step)) {
        return false;
    }

    bool fails = !card_is_red(phases_draw(play, figure->id, mounts ? "mount" : "reload"));
    chance_result(turn->chance, fails ? "fumbled" : "done");
    if (fails) {
        Event *event = turn_event(turn, mounts ? &mount_event : &reload_event, figure);
        const Thing *mount = mounts ? mount_sought(&senses, step) : NULL;
        event->outcome = "fumbled";
        event->thing = mount ? mount->id : NULL;
        event->weapon = mounts ? NULL : step_weapon(figure, step)->kind;
        turn_emit(turn, event);
    }
    return fails;
}

// STEP_UNDERWAY if he has a walk or a deed still to do.
static StepOutcome prepare(Play *play, Mover *mover)
{
    Turn *turn = play->turn;
    Figure *figure = mover->figure;
    const Step *step = mover->step;
    if (phases_step_is_barred(play, figure, step)) {
        mover->actor->must_go_on = figure->stats[STAT_LOCKED] && !figure->mount;
        return STEP_FAILED;
    }
    if (step->verb->action == ACTION_THROW) {
        return make_throw(play, figure, step);
    }

    Senses senses = turn_senses(turn, figure);
    mover->is_approach = step_is_out_of_reach(&senses, step);
    mover->walks = mover->is_approach || step_walks(step);
    if (mover->walks) {
        const char *why_not = plan_walk(play, mover);
        return !why_not ? STEP_UNDERWAY : turn_fail(turn, figure, step, why_not);
    }
    if (!fumbles(play, figure, step)) {
        return STEP_UNDERWAY;
    }

    // Neither a horse nor a goal is given up for one fumble.
    mover->actor->must_go_on = step->verb->action == ACTION_MOUNT;
    if (mover->actor->first.source == CHOICE_GOAL) {
        mover->actor->first.source = CHOICE_AUTO;
    }
    return STEP_FAILED;
}

static MoverList prepare_all(Play *play)
{
    Turn *turn = play->turn;
    MoverList movers = {0};
    FOR_EACH_ACTOR (actor, play) {
        if (!actor_can_act(actor) || !is_move_action(actor->first.step)) {
            continue;
        }

        Mover *mover = NEW(turn->arena, Mover);
        *mover = (Mover){actor, actor->figure, actor->first.step};
        turn_begin_step(turn, actor->figure, actor->first);
        StepOutcome outcome = prepare(play, mover);
        if (outcome == STEP_UNDERWAY) {
            VEC_PUSH(turn->arena, movers, mover);
        } else {
            finish_step(play, actor, actor->first, outcome);
        }
    }
    return movers;
}

static void note_movement(Turn *turn, Figure *figure)
{
    const Thing *mount = game_thing(turn->game, figure->mount);
    figure->posture = POSTURE_STANDING;
    figure->stats[STAT_MOVED] = mount ? MOVED_RIDING : MOVED_ON_FOOT;
    for (int i = 1; mount && i < mount->holders.count; i++) {
        Figure *passenger = game_figure(turn->game, mount->holders.items[i]);
        passenger->stats[STAT_MOVED] = MOVED_RIDING;
        passenger->stats[STAT_CARRIED] = true;
    }
}

static void face_opponent(Turn *turn, Figure *figure, const Step *step)
{
    const Figure *opponent = turn_target(turn, figure, &step->target);
    if (opponent && ground_adjacent(turn->ground, figure->spot, opponent->spot)) {
        act_face(figure, opponent->spot.at);
    }
}

// He is not bound for a point or thing that a player has named.
static bool picks_own_spot(const Mover *mover)
{
    int action = mover->step->verb->action;
    if (mover->step->target.kind == TARGET_POINT) {
        return mover->actor->is_scripted;
    }
    return action == ACTION_TAKE_COVER || action == ACTION_DUCK || action == ACTION_FIGHT;
}

typedef struct {
    const Play *play;
    const Thing *mount; // that he is making for, or NULL
} Arrival;

static bool has_yet_to_walk(const Figure *other, const void *own)
{
    const Mover *mover = actor_of(((const Arrival *)own)->play, other)->mover;
    return mover && !mover->has_walked && walk_goes_anywhere(&mover->walk);
}

static bool is_fit_to_mount(Spot spot, const void *own)
{
    const Arrival *arrival = own;
    return arrival->mount && can_mount_from(arrival->play->turn->ground, spot, arrival->mount);
}

static void make_room(Play *play, Mover *mover)
{
    Senses senses = turn_senses(play->turn, mover->figure);
    Arrival arrival = {play, mount_sought(&senses, mover->step)};
    Room room = {mover->step,           mover->stride - min_int(mover->walk.spent, mover->stride),
                 picks_own_spot(mover), has_yet_to_walk,
                 is_fit_to_mount,       &arrival};
    act_make_room(play->turn, mover->figure, &mover->walk, &room);
}

static StepOutcome make_walk(Play *play, Mover *mover)
{
    Turn *turn = play->turn;
    Figure *figure = mover->figure;
    Walk *walk = &mover->walk;
    int action = mover->step->verb->action;

    mover->has_walked = true;
    // A fellow carrier may have taken him along already.
    if (!figure_in_fight(figure) || !point_equal(figure->spot.at, walk->path.items[0].at)) {
        return STEP_UNDERWAY;
    }
    if (mover->dash_result == DASH_NONE) {
        make_room(play, mover);
    }
    if (walk->length > 0) {
        note_movement(turn, figure);
    }
    if (mover->dash_result != DASH_NONE) {
        make_dash(play, mover);
        return STEP_DONE;
    }

    act_walk(turn, figure, walk, NULL);
    if (action == ACTION_DUCK) {
        bool is_short = !walk->arrived && !walk->blocked &&
                        !board_cover_at(turn->ground->board, figure->spot).can_duck;
        return is_short ? STEP_UNDERWAY : act_simple(turn, figure, mover->step);
    }
    if (action == ACTION_FIGHT) {
        face_opponent(turn, figure, mover->step);
    }
    StepOutcome outcome = act_finish_walk(turn, figure, mover->step, walk);
    if (!mover->is_approach || outcome == STEP_FAILED) {
        return outcome;
    }
    turn_fail(turn, figure, mover->step, WHY_APPROACH);
    return STEP_UNDERWAY;
}

// A bare `mount` means the one whose left side he is on.
static StepOutcome do_deed(Turn *turn, Figure *figure, const Step *step)
{
    if (step->verb->action == ACTION_MOUNT && step->target.kind == TARGET_NONE) {
        Senses senses = turn_senses(turn, figure);
        const Thing *mount = mount_sought(&senses, step);
        if (mount) {
            Step named = *step;
            named.target = (Target){TARGET_THING, mount->id};
            return act_simple(turn, figure, &named);
        }
    }
    return act_simple(turn, figure, step);
}

static int by_claim(const void *left, const void *right)
{
    const Mover *a = *(Mover *const *)left;
    const Mover *b = *(Mover *const *)right;
    if (a->walks != b->walks) {
        return a->walks ? -1 : 1;
    }
    return a->claim != b->claim ? b->claim - a->claim : (int)(a->actor - b->actor);
}

void make_move_actions(Play *play)
{
    phases_open_volley(play);
    MoverList movers = prepare_all(play);
    keep_company(play, &movers);
    stop_at_meetings(play, &movers);
    if (movers.count > 1) {
        settle_contests(play, &movers);
        qsort((void *)movers.items, (size_t)movers.count, sizeof(Mover *), by_claim);
    }

    FOR_EACH_POINTER (Mover, mover, movers) {
        if (figure_in_fight(mover->figure)) {
            finish_step(play, mover->actor, mover->actor->first,
                        mover->walks ? make_walk(play, mover)
                                     : do_deed(play->turn, mover->figure, mover->step));
        }
    }
    phases_settle_harms(play);
}
