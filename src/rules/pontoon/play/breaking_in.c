// The start of an activation: in its turn, out of reserve, or in a panic.
#include "play.h"

#define ACTIVATION_PANIC "panic"

static bool is_watching(const Play *play, const Actor *actor)
{
    const Conduct *conduct = turn_conduct(play->turn, actor->figure);
    if (actor->stage == STAGE_RESERVED) {
        return conduct->reactions.count > 0 || plan_has_action(&conduct->plan, ACTION_WATCH);
    }
    if (actor->stage != STAGE_WAITING || !pontoon_may_panic(actor->figure)) {
        return false;
    }

    FOR_EACH (const LiveReaction, live, conduct->reactions) {
        if (reaction_opens_with(live, ACTION_PANIC)) {
            return true;
        }
    }
    return plan_has_action(&conduct->plan, ACTION_WATCH);
}

void pontoon_set_stage(Play *play, Actor *actor, Stage stage)
{
    const Game *game = play->turn->game;
    int place = (int)(actor - play->actors);
    if (is_watching(play, actor)) {
        grid_remove(play->watchers, place);
        play->watcher_count--;
    }

    actor->stage = stage;
    if (is_watching(play, actor)) {
        if (!play->watchers) {
            play->watchers =
                grid_new(play->turn->arena, game->setting.board.size, game->figures.count);
        }
        grid_put(play->watchers, place, actor->figure->spot.at);
        play->watcher_count++;
    }
}

// What he would have if he acted now.
static int points_in_store(const Play *play, const Actor *actor, bool panics)
{
    const Figure *figure = actor->figure;
    if (actor->stage == STAGE_RESERVED) {
        int lost = figure->stats[STAT_FLINCHED] ? play->tables->flinch : 0;
        return max_int(actor->purse.points - lost, 0);
    }
    int points = pontoon_allowance(play->turn->setting, figure);
    return panics ? min_int(points, play->tables->panic) : points;
}

void pontoon_activate(Play *play, Actor *actor, const char *how)
{
    Figure *figure = actor->figure;
    bool panics = str_equal(how, ACTIVATION_PANIC);
    actor->purse.points = points_in_store(play, actor, panics);
    actor->purse.may_not_reserve |= panics;
    actor->purse.tried.count = 0;

    Event *event = turn_event(play->turn, &pontoon_events[EVENT_ACTIVATION], figure);
    event->outcome = how;
    value_set_number(event->details, "points", actor->purse.points);
    value_set_bool(event->details, "flinched", figure->stats[STAT_FLINCHED]);
    figure->stats[STAT_FLINCHED] = false;
    pontoon_set_stage(play, actor, STAGE_ACTING);
    turn_emit(play->turn, event);
}

static Purse purse_to_break_in(const Play *play, const Actor *actor)
{
    return (Purse){points_in_store(play, actor, actor->stage == STAGE_WAITING),
                   .may_not_reserve = true};
}

static int opening_of(const Actor *actor)
{
    return actor->stage == STAGE_WAITING ? ACTION_PANIC : ANY_OPENING;
}

static bool breaks_in(Play *play, Actor *actor)
{
    Turn *turn = play->turn;
    bool panics = actor->stage == STAGE_WAITING;
    Purse purse = purse_to_break_in(play, actor);
    Chooser chooser = pontoon_chooser(&purse);
    actor->opening = turn_choose_break_in(turn, actor->figure, &chooser, opening_of(actor));
    if (actor->opening.source == CHOICE_NONE) {
        return false;
    }

    const char *how = panics ? ACTIVATION_PANIC : "reserve";
    turn_tell(turn, &pontoon_events[EVENT_BREAK_IN], actor->figure, how);
    pontoon_activate(play, actor, how);
    return true;
}

// The counters of those who may break in on something at this point, lowest first.
static IntList watchers_near(const Play *play, Point point)
{
    if (play->watcher_count == 0) {
        return (IntList){0};
    }
    IntList near = turn_watchers_near(play->turn, play->watchers, point);
    FOR_EACH (int, place, near) {
        *place = play->actors[*place].counter;
    }
    sort_distinct(&near);
    return near;
}

Actor *pontoon_find_break_in(Play *play, const Actor *acting)
{
    IntList counters = watchers_near(play, acting->figure->spot.at);
    FOR_EACH (const int, counter, counters) {
        Actor *actor = &play->actors[play->order.items[*counter]];
        if (figure_in_fight(actor->figure) && breaks_in(play, actor)) {
            return actor;
        }
    }
    return NULL;
}

Length pontoon_first_break(Play *play, const Actor *mover, const Walk *walk)
{
    Length first = walk->length;
    IntList counters = watchers_near(play, walk_end(walk).at);
    FOR_EACH (const int, counter, counters) {
        const Actor *actor = &play->actors[play->order.items[*counter]];
        Purse purse = purse_to_break_in(play, actor);
        Chooser chooser = pontoon_chooser(&purse);
        if (figure_in_fight(actor->figure)) {
            first = turn_foresee_break_in(play->turn, actor->figure, &chooser, opening_of(actor),
                                          mover->figure, walk, first);
        }
    }
    return first;
}
