// Journeys on foot: walking, crawling, and carrying or dragging a load.
#include "play.h"

typedef struct {
    Length pace;
    const char *manner;
} Going;

static Figure *holder_of(const Play *play, const Thing *load, int place)
{
    return game_figure(play->turn->game, load->holders.items[place]);
}

// It is off the ground only if it has all its carriers, and all are on their feet.
static bool is_lifted(const Play *play, const Thing *load)
{
    for (int i = 0; i < load->holders.count; i++) {
        if (holder_of(play, load, i)->posture != POSTURE_STANDING) {
            return false;
        }
    }
    return load->holders.count >= load->carriers;
}

static Going going_of(const Play *play, const Figure *figure, const Step *step)
{
    const Tables *tables = play->tables;
    if (figure->carrying.count == 0) {
        bool crawls = figure->posture != POSTURE_STANDING;
        return crawls ? (Going){tables->crawl, MANNER_CRAWL} : (Going){tables->walk, "walk"};
    }
    bool lifted = step->verb->action != ACTION_DRAG;
    FOR_EACH_POINTER (const char, id, figure->carrying) {
        lifted = lifted && is_lifted(play, game_thing(play->turn->game, id));
    }
    return lifted ? (Going){tables->carry, MANNER_CARRY} : (Going){tables->drag, MANNER_DRAG};
}

// No rule holds a man who passes close to an enemy, so this is not act_plan_walk.
const char *wetgulch_plan_walk(Play *play, const Figure *figure, const Step *step, Length pace,
                               Walk *walk)
{
    Turn *turn = play->turn;
    Senses senses = turn_senses(turn, figure);
    Route route;
    const char *why = step_route(&senses, step, &route);
    if (!why) {
        Gait gait = wetgulch_gait(play->tables, pace, figure->mount != NULL);
        gait.has_top_speed = figure_wagon_speed(figure) > 0;
        *walk = walk_route(turn->arena, turn->ground, figure->spot, &route, &gait);
        act_make_room(turn, figure, walk, &(Room){step});
    }
    return why;
}

// A lifted load goes from where its foremost carrier stands, whoever's card it is. Were they to
// take turns in front, each card would lose the gap between them.
static Figure *foremost(const Play *play, Figure *figure, const Going *going)
{
    if (!str_equal(going->manner, MANNER_CARRY) || figure->carrying.count > 1) {
        return figure;
    }
    return holder_of(play, game_thing(play->turn->game, figure->carrying.items[0]), 0);
}

// A card is not spent on being where he already is, nor on getting up for a journey that he
// cannot make. Following a man who stands still does spend it.
static StepOutcome travel(Play *play, Figure *figure, const Step *step)
{
    Turn *turn = play->turn;
    Going going = going_of(play, figure, step);
    Figure *walker = foremost(play, figure, &going);
    Walk walk;
    const char *why = wetgulch_plan_walk(play, walker, step, going.pace, &walk);
    if (why) {
        return turn_fail(play->turn, figure, step, why);
    }
    if (!walk_goes_anywhere(&walk)) {
        StepOutcome outcome = act_finish_walk(turn, walker, step, &walk);
        return outcome == STEP_DONE ? STEP_NEEDLESS : outcome;
    }
    if (wetgulch_get_ready(play, figure, step)) {
        return STEP_UNDERWAY;
    }
    wetgulch_lower_guns(figure);
    act_walk(turn, walker, &walk, going.manner);
    return act_finish_walk(turn, walker, step, &walk);
}

// Of his fellow carriers, the first in the game file whose plan has a journey next; but only
// one listed before `before`. His step is put in `route`.
static Figure *leader_of_load(Play *play, const Figure *figure, const Figure *before, Choice *route)
{
    if (!wetgulch_hands_full(figure)) {
        return NULL;
    }
    Turn *turn = play->turn;
    const Thing *load = game_thing(turn->game, figure->carrying.items[0]);
    int fellows = is_lifted(play, load) ? load->holders.count : 0;
    Figure *leader = NULL;
    for (int i = 0; i < fellows; i++) {
        Figure *fellow = holder_of(play, load, i);
        if (fellow == figure || (before && fellow > before)) {
            continue;
        }
        Senses senses = turn_senses(turn, fellow);
        Choice planned = turn_choose_planned(turn, fellow);
        if (planned.step && wetgulch_is_journey(planned.step) &&
            planned.step->verb->action != ACTION_FOLLOW &&
            wetgulch_needed_first(fellow, planned.step) == NO_ACTION &&
            !step_hindrance(&senses, planned.step)) {
            before = leader = fellow;
            *route = planned;
        }
    }
    return leader;
}

static bool needs_a_horse(const Play *play, const Figure *figure, const Step *step)
{
    bool rides_out = play->turn->setting->options.values[OPTION_RIDE_OUT] &&
                     step->verb->action == ACTION_LEAVE && figure->carrying.count > 0;
    return rides_out || step->verb->action == ACTION_RIDE;
}

bool wetgulch_go_with_load(Play *play, const Figure *figure, const Figure *before)
{
    Choice route;
    Figure *leader = leader_of_load(play, figure, before, &route);
    if (!leader) {
        return false;
    }
    if (needs_a_horse(play, leader, route.step)) {
        Senses senses = turn_senses(play->turn, leader);
        const Thing *horse = instinct_free_mount(&senses);
        return horse &&
               travel(play, leader, step_to_thing(&senses, ACTION_GO, horse)) <= STEP_UNDERWAY;
    }
    StepOutcome outcome = travel(play, leader, route.step);
    turn_end_step(play->turn, leader, route, outcome);
    return outcome == STEP_DONE || outcome == STEP_UNDERWAY;
}

StepOutcome wetgulch_approach(Play *play, Figure *figure, const Step *step, Target target)
{
    Step go = {.verb = common_verb(ACTION_GO), .target = target};
    Senses senses = turn_senses(play->turn, figure);
    const char *why = step_hindrance(&senses, &go);
    if (why) {
        return turn_fail(play->turn, figure, step, str_equal(why, WHY_ALREADY) ? WHY_TOO_FAR : why);
    }
    StepOutcome outcome = figure->mount ? wetgulch_ride(play, figure, (Choice){CHOICE_AUTO, &go})
                                        : travel(play, figure, &go);
    actor_of(play, figure)->errand = NO_CHOICE;
    if (outcome == STEP_NEEDLESS) {
        return turn_fail(play->turn, figure, step, WHY_TOO_FAR);
    }
    return outcome == STEP_FAILED ? STEP_FAILED : STEP_UNDERWAY;
}

// The load that he must take hold of before he goes on, or NULL.
static const Thing *load_to_fetch(Play *play, const Senses *senses, const Step *step)
{
    const Figure *self = senses->self;
    int action = step->verb->action;
    if (step->load) {
        return text_list_has(&self->carrying, step->load) ? NULL : senses_thing(senses, step->load);
    }
    if (self->carrying.count > 0) {
        return NULL;
    }
    if (action == ACTION_CARRY || action == ACTION_DRAG) {
        return instinct_load_to_carry(senses);
    }
    const Actor *actor = actor_of(play, self);
    bool was_carrying_it = actor->lost_load && actor->journey == step;
    return was_carrying_it ? senses_thing(senses, actor->lost_load) : NULL;
}

// Does a card of a step that must come first. Whatever its end, the journey is still to be made.
static StepOutcome prepare_by(StepOutcome outcome)
{
    return outcome == STEP_FAILED ? STEP_FAILED : STEP_UNDERWAY;
}

StepOutcome wetgulch_journey(Play *play, Figure *figure, Choice choice)
{
    const Step *step = choice.step;
    Senses senses = turn_senses(play->turn, figure);
    const Thing *load = load_to_fetch(play, &senses, step);
    if (load) {
        return prepare_by(wetgulch_take(play, figure, step_to_thing(&senses, ACTION_TAKE, load)));
    }
    bool hauls = step->verb->action == ACTION_CARRY || step->verb->action == ACTION_DRAG;
    if (hauls && figure->carrying.count == 0) {
        return turn_fail(play->turn, figure, step, WHY_NO_THING);
    }
    if (hauls && step->target.kind == TARGET_NONE) {
        return STEP_NEEDLESS;
    }
    actor_of(play, figure)->journey = figure->carrying.count > 0 ? step : NULL;

    if (figure->mount) {
        return wetgulch_get_ready(play, figure, step) ? STEP_UNDERWAY
                                                      : wetgulch_ride(play, figure, choice);
    }
    if (needs_a_horse(play, figure, step)) {
        return prepare_by(wetgulch_mount(play, figure, step_new(&senses, ACTION_MOUNT)));
    }
    bool leads = step->verb->action != ACTION_FOLLOW;
    if (wetgulch_go_with_load(play, figure, leads ? figure : NULL)) {
        return STEP_UNDERWAY;
    }
    return travel(play, figure, step);
}
