// Horses. A rider's own cards set his course, and horse cards move him along it.
#include "play.h"

enum {
    MOST_IDLE = 2 // horse cards; then his horse stands until his own next card
};

void wetgulch_stop_horse(Figure *rider, bool halted)
{
    rider->stats[STAT_HALTED] = halted;
    rider->stats[STAT_RIDING] = false;
    rider->stats[STAT_COURSE_X] = 0;
    rider->stats[STAT_COURSE_Y] = 0;
}

static void set_course(Figure *rider, Point goal)
{
    rider->stats[STAT_HALTED] = false;
    rider->stats[STAT_RIDING] = true;
    rider->stats[STAT_COURSE_X] = goal.x;
    rider->stats[STAT_COURSE_Y] = goal.y;
}

static Point course_of(const Figure *rider)
{
    return (Point){rider->stats[STAT_COURSE_X], rider->stats[STAT_COURSE_Y]};
}

static bool holds_the_reins(const Play *play, const Figure *figure)
{
    return figure->mount && figure_in_fight(figure) &&
           str_equal(thing_holder(game_thing(play->turn->game, figure->mount)), figure->id);
}

void wetgulch_list_rider(Play *play, const Figure *rider)
{
    Actor *actor = actor_of(play, rider);
    actor->horse_cards_idle = 0;
    if (!actor->in_the_saddle && holds_the_reins(play, rider)) {
        actor->in_the_saddle = true;
        VEC_PUSH(play->turn->arena, play->riders, game_figure_index(play->turn->game, rider));
    }
}

static bool is_a_bearing(const Step *step)
{
    return step->verb->action == ACTION_RIDE && step->target.kind == TARGET_DIRECTION;
}

static void head_on_bearing(Play *play, Figure *rider, const Step *step)
{
    const Board *board = play->turn->ground->board;
    set_course(rider, wetgulch_edge_ahead(board, rider->spot.at, step->target.degrees));
}

static const char *plan_ride(Play *play, const Figure *rider, const Step *step, Walk *walk)
{
    return wetgulch_plan_walk(play, rider, step, wetgulch_riding_pace(play->tables, rider), walk);
}

// He keeps the end of the whole route in mind, to go on toward it while he does other things.
static void note_course(Play *play, Figure *rider, const Step *step)
{
    Senses senses = turn_senses(play->turn, rider);
    Route route;
    if (!step_route(&senses, step, &route)) {
        set_course(rider, route_end(&route, rider->spot).at);
    }
}

static StepOutcome move_horse(Play *play, Figure *rider, const Step *step, const Walk *walk)
{
    if (walk->length > 0) {
        wetgulch_lower_guns(rider);
    }
    act_walk(play->turn, rider, walk, NULL);
    StepOutcome outcome = act_finish_walk(play->turn, rider, step, walk);
    if (walk->arrived || walk->length == 0 || outcome != STEP_UNDERWAY) {
        wetgulch_stop_horse(rider, false);
    }
    return outcome;
}

static bool must_go_in_on_foot(Play *play, const Figure *rider, const Step *step)
{
    Senses senses = turn_senses(play->turn, rider);
    int action = step->verb->action;
    return action != ACTION_RIDE && action != ACTION_LEAVE &&
           target_is_indoors(&senses, &step->target);
}

StepOutcome wetgulch_ride(Play *play, Figure *rider, Choice choice)
{
    const Step *step = choice.step;
    if (!holds_the_reins(play, rider)) {
        return turn_fail(play->turn, rider, step, WHY_PASSENGER);
    }
    Step onward;
    if (is_a_bearing(step)) {
        head_on_bearing(play, rider, step);
        if (play->horse_cards > 0) {
            return STEP_DONE;
        }
        onward = *step;
        onward.target = (Target){TARGET_POINT, .point = course_of(rider)};
        step = &onward;
    }

    Walk walk = {0};
    const char *why = plan_ride(play, rider, step, &walk);
    bool stands = why || walk.length == 0;
    if (stands && !walk.arrived && must_go_in_on_foot(play, rider, step)) {
        act_unordered(play->turn, rider, ACTION_DISMOUNT);
        wetgulch_stop_horse(rider, false);
        return STEP_UNDERWAY;
    }
    if (why) {
        return turn_fail(play->turn, rider, step, why);
    }

    note_course(play, rider, step);
    if (stands || play->horse_cards == 0) {
        StepOutcome outcome = move_horse(play, rider, step, &walk);
        return stands && outcome == STEP_DONE ? STEP_NEEDLESS : outcome;
    }
    if (choice.source != CHOICE_PLAN) {
        actor_of(play, rider)->errand = choice;
    }
    return STEP_UNDERWAY;
}

// The journey that his last card chose, else the one that his plan has next. No step if neither.
static Choice journey_in_hand(Play *play, const Figure *rider)
{
    Choice errand = actor_of(play, rider)->errand;
    if (errand.step) {
        return errand;
    }
    Choice planned = turn_choose_planned(play->turn, rider);
    const Step *step = planned.step;
    bool rides_it = step && wetgulch_is_journey(step) &&
                    wetgulch_needed_first(rider, step) == NO_ACTION &&
                    (!step->load || text_list_has(&rider->carrying, step->load));
    return rides_it ? planned : NO_CHOICE;
}

static void end_journey(Play *play, Figure *rider, Choice choice, StepOutcome outcome)
{
    if (outcome != STEP_UNDERWAY) {
        actor_of(play, rider)->errand = NO_CHOICE;
    }
    turn_end_step(play->turn, rider, choice, outcome);
}

// Returns whether the horse moved.
static bool carry_rider_on(Play *play, Figure *rider, bool *card_credited)
{
    Choice choice = journey_in_hand(play, rider);
    if (choice.step && is_a_bearing(choice.step)) {
        head_on_bearing(play, rider, choice.step);
        end_journey(play, rider, choice, STEP_DONE);
        choice.step = NULL;
    }
    if (!choice.step && !rider->stats[STAT_RIDING]) {
        return false;
    }
    Step onward = {common_verb(ACTION_MOVE), {TARGET_POINT, .point = course_of(rider)}};
    const Step *step = choice.step ? choice.step : &onward;

    // Whatever stops the horse is for his own next card to deal with.
    Walk walk;
    if (plan_ride(play, rider, step, &walk) || walk.length == 0) {
        wetgulch_stop_horse(rider, false);
        return false;
    }
    if (!*card_credited) {
        chance_credit(play->turn->chance, rider->id);
        *card_credited = true;
    }
    if (choice.step) {
        note_course(play, rider, step);
    }
    walk.blocked = false;
    StepOutcome outcome = move_horse(play, rider, step, &walk);
    if (choice.step) {
        end_journey(play, rider, choice, outcome);
    }
    return true;
}

void wetgulch_play_horse_card(Play *play)
{
    bool card_credited = false;
    int staying = 0;
    FOR_EACH (const int, index, play->riders) {
        Figure *rider = &play->turn->game->figures.items[*index];
        Actor *actor = &play->actors[*index];
        bool may_move = holds_the_reins(play, rider) && !rider->stats[STAT_HALTED];
        bool moved = may_move && carry_rider_on(play, rider, &card_credited);
        actor->horse_cards_idle = moved ? 0 : actor->horse_cards_idle + 1;
        actor->in_the_saddle = may_move && actor->horse_cards_idle < MOST_IDLE;
        if (actor->in_the_saddle) {
            play->riders.items[staying++] = *index;
        }
    }
    play->riders.count = staying;
}
