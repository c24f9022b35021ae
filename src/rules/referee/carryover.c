// Orders that outlast a turn: the rest of a plan, standing orders and goals.
#include "base/limits.h"
#include "duties.h"
#include "world/victory.h"

bool figure_carries_orders(const Figure *figure)
{
    const CarriedOrders *orders = &figure->orders;
    return orders->plan || orders->standing || orders->reactions.count > 0;
}

// The game file's orders for one figure, as they are being read.
typedef struct {
    Arena *arena;
    const View *view;
    const Figure *figure;
    Diagnostics *diags;
} Reader;

static Plan read_plan(const Reader *reader, const char *text, const Origin *origin, const char *key)
{
    Plan plan = {0};
    if (text) {
        orders_read_plan(reader->arena, reader->view, reader->figure, text,
                         origin_mark(origin, key), &plan, reader->diags);
    }
    return plan;
}

static ReactionList read_reactions(const Reader *reader, const CarriedOrders *text, bool standing)
{
    ReactionList reactions = {0};
    for (int i = 0; i < text->reactions.count; i++) {
        Reaction *reaction = VEC_ADD(reader->arena, reactions);
        orders_read_reaction(reader->arena, reader->view, reader->figure, text->reactions.items[i],
                             origin_item_mark(&text->origin, "reactions", i), reaction,
                             reader->diags);
        reaction->standing = standing;
    }
    return reactions;
}

void carryover_read(Arena *arena, const View *view, const Figure *figure, Carryover *carryover,
                    Diagnostics *diags)
{
    const CarriedOrders *text = &figure->orders;
    const CarriedOrders *passing = &figure->passing;
    Reader reader = {arena, view, view_figure(view, figure->id), diags};
    carryover->goal = read_plan(&reader, figure->goal, &figure->origin, "goal");
    carryover->plan = read_plan(&reader, text->plan, &text->origin, "plan");
    carryover->begun = read_plan(&reader, text->begun, &text->origin, "begun");
    carryover->standing = read_plan(&reader, text->standing, &text->origin, "standing");
    carryover->reactions = read_reactions(&reader, text, true);
    carryover->passing = read_plan(&reader, passing->plan, &passing->origin, "plan");
    carryover->passing_reactions = read_reactions(&reader, passing, false);
}

static void keep_plan(Arena *arena, Figure *figure, Carryover *carryover, Plan plan, int step)
{
    if (plan.count == 0) {
        carryover->plan = plan;
        figure->orders.plan = NULL;
    } else if (plan.items != carryover->plan.items) {
        carryover->plan = plan_copy(arena, plan);
        figure->orders.plan = plan_text(arena, &plan);
    }
    figure->orders.step = step;
}

static void keep_reactions(Arena *arena, Figure *figure, Carryover *carryover,
                           ReactionList reactions)
{
    reactions.count = min_int(reactions.count, LIMIT_REACTIONS);
    carryover->reactions = reactions;
    figure->orders.reactions = (TextList){0};
    FOR_EACH (const Reaction, reaction, reactions) {
        VEC_PUSH(arena, figure->orders.reactions, reaction_text(arena, reaction));
    }
}

static void forget_orders(Figure *figure, Carryover *carryover)
{
    *carryover = (Carryover){.goal = carryover->goal};
    figure->orders = (CarriedOrders){.origin = figure->orders.origin};
    figure->passing = (CarriedOrders){0};
}

void carryover_stop_playing_on(Figure *figure, Carryover *carryover)
{
    carryover->passing = (Plan){0};
    carryover->passing_reactions = (ReactionList){0};
    figure->passing = (CarriedOrders){0};
}

// New ones come first, and replace any old one with the same conditions.
static void take_standing_reactions(Turn *turn, Figure *figure, Carryover *carryover,
                                    const FigureOrders *orders)
{
    Arena *arena = turn->game->arena;
    ReactionList reactions = {0};
    TextList triggers = {0};
    FOR_EACH (const Reaction, given, orders->reactions) {
        if (given->standing) {
            Reaction copy = {conditions_copy(arena, given->conditions),
                             plan_copy(arena, given->steps), given->once, true};
            VEC_PUSH(arena, reactions, copy);
            VEC_PUSH(turn->arena, triggers, conditions_text(turn->arena, &copy.conditions));
        }
    }
    if (reactions.count == 0) {
        return;
    }

    FOR_EACH (const Reaction, old, carryover->reactions) {
        if (!text_list_has(&triggers, conditions_text(turn->arena, &old->conditions))) {
            VEC_PUSH(arena, reactions, *old);
        }
    }
    keep_reactions(arena, figure, carryover, reactions);
}

static void take_orders(Turn *turn, Figure *figure, Carryover *carryover,
                        const FigureOrders *orders)
{
    Arena *arena = turn->game->arena;
    if (orders->clear) {
        forget_orders(figure, carryover);
    }
    if (orders->plan.count > 0 || orders->standing.count > 0) {
        carryover->begun = (Plan){0};
        keep_plan(arena, figure, carryover, (Plan){0}, 0);
    }
    if (orders->standing.count > 0) {
        carryover->standing = plan_copy(arena, orders->standing);
        figure->orders.standing = plan_text(arena, &orders->standing);
    }
    take_standing_reactions(turn, figure, carryover, orders);

    Conduct *conduct = turn_conduct(turn, figure);
    conduct->plan = orders->plan;
    conduct->at_once = orders->at_once;
    FOR_EACH (const Reaction, given, orders->reactions) {
        if (!given->standing) {
            VEC_PUSH(turn->arena, conduct->reactions, (LiveReaction){*given});
        }
    }
}

// The next step of his plan or, if the rules play him, of his goal. NULL if there is none.
static const Step *step_in_hand(const Conduct *conduct)
{
    const Plan *plan = &conduct->plan;
    if (conduct->next < plan->count && plan->items[conduct->next].verb->action != ACTION_AUTO) {
        return &plan->items[conduct->next];
    }
    plan = conduct->goal;
    return plan && conduct->goal_next < plan->count ? &plan->items[conduct->goal_next] : NULL;
}

static void keep_begun_step(Turn *turn, Figure *figure, Carryover *carryover)
{
    const Conduct *conduct = turn_conduct(turn, figure);
    carryover->begun = (Plan){0};
    figure->orders.begun = NULL;
    if (conduct->begun && conduct->begun->written == step_in_hand(conduct)) {
        Step step = conduct->begun->stage.step;
        carryover->begun = plan_copy(turn->game->arena, (Plan){&step, 1, 1});
        figure->orders.begun = step_text(turn->game->arena, &step);
    }
}

void carryover_begin_turn(Turn *turn, Figure *figure, Carryover *carryover,
                          const FigureOrders *orders)
{
    const Player *player = game_player(turn->game, figure->player);
    Conduct *conduct = turn_conduct(turn, figure);
    figure->has_new_orders = orders != NULL;
    if (orders || !player || player->playing_on == 0) {
        carryover_stop_playing_on(figure, carryover);
    }
    if (orders) {
        take_orders(turn, figure, carryover, orders);
    }

    if (player && player->automatic) {
        keep_plan(turn->game->arena, figure, carryover, (Plan){0}, 0);
    } else if (carryover->passing.count > 0) {
        conduct->plan = carryover->passing;
    } else if (conduct->plan.count == 0) {
        conduct->plan_is_standing = carryover->plan.count == 0 && carryover->standing.count > 0;
        conduct->plan = conduct->plan_is_standing ? carryover->standing : carryover->plan;
        conduct->next =
            conduct->plan_is_standing ? 0 : min_int(figure->orders.step, carryover->plan.count);
    }
    FOR_EACH (const Reaction, reaction, carryover->passing_reactions) {
        VEC_PUSH(turn->arena, conduct->reactions, (LiveReaction){*reaction});
    }
    FOR_EACH (const Reaction, reaction, carryover->reactions) {
        VEC_PUSH(turn->arena, conduct->reactions, (LiveReaction){*reaction});
    }

    bool has_no_orders = !orders && conduct->reactions.count == 0;
    bool left_to_rules = !player || player->automatic ||
                         (has_no_orders && turn->setting->options.missed == MISSED_AUTO);
    conduct->automatic = left_to_rules && conduct->plan.count == 0;
    conduct->goal = carryover->goal.count > 0 ? &carryover->goal : NULL;
    conduct->goal_next = min_int(figure->goal_step, carryover->goal.count);

    const Step *next = step_in_hand(conduct);
    if (carryover->begun.count > 0 && next && step_fixes_its_end(next)) {
        conduct_resume(conduct, turn->arena, next, carryover->begun.items);
    }
}

static void drop_spent_reactions(Turn *turn, Figure *figure, Carryover *carryover)
{
    const Conduct *conduct = turn_conduct(turn, figure);
    int first = conduct->reactions.count - carryover->reactions.count;
    for (int i = carryover->reactions.count - 1; i >= 0; i--) {
        if (conduct->reactions.items[first + i].spent) {
            ReactionList rest = carryover->reactions;
            VEC_DETACH(turn->game->arena, rest);
            VEC_REMOVE(rest, i);
            keep_reactions(turn->game->arena, figure, carryover, rest);
        }
    }
}

static Plan rest_of_plan(const Conduct *conduct)
{
    int count = conduct->plan.count - conduct->next;
    return count > 0 ? (Plan){conduct->plan.items + conduct->next, count, count} : (Plan){0};
}

static bool is_bare(const Step *step, int action)
{
    return step->verb->action == action && step->until.count == 0;
}

// The `hold` or one-turn `auto` that his plan has ended with, or NULL.
static Step *resting_step(const Conduct *conduct)
{
    if (conduct->plan.count == 0) {
        return NULL;
    }
    Step *step = &conduct->plan.items[min_int(conduct->next, conduct->plan.count - 1)];
    bool rests = conduct->next < conduct->plan.count
                     ? conduct->auto_lapses && is_bare(step, ACTION_AUTO)
                     : is_bare(step, ACTION_HOLD) && !conduct->plan_is_standing;
    return rests ? step : NULL;
}

// A standing plan takes over from a `hold`, as it would in any other turn.
static void keep_passing_orders(Turn *turn, Figure *figure, Carryover *carryover)
{
    Arena *arena = turn->game->arena;
    const Conduct *conduct = turn_conduct(turn, figure);
    Step *resting = resting_step(conduct);
    carryover_stop_playing_on(figure, carryover);
    if (resting && (is_bare(resting, ACTION_AUTO) || carryover->standing.count == 0)) {
        carryover->passing = plan_copy(arena, (Plan){resting, 1, 1});
        figure->passing.plan = plan_text(arena, &carryover->passing);
    }

    FOR_EACH (const LiveReaction, live, conduct->reactions) {
        const Reaction *given = &live->reaction;
        if (!given->standing && !live->spent) {
            Reaction copy = {conditions_copy(arena, given->conditions),
                             plan_copy(arena, given->steps), given->once};
            VEC_PUSH(arena, carryover->passing_reactions, copy);
            VEC_PUSH(arena, figure->passing.reactions, reaction_text(arena, &copy));
        }
    }
}

static bool has_run_out(Turn *turn, const Figure *figure, const Carryover *carryover)
{
    const Conduct *conduct = turn_conduct(turn, figure);
    bool had_steps =
        conduct->plan.count > 0 || (game_is_deploying(turn->game) && conduct->at_once.count > 0);
    return had_steps && conduct->next == conduct->plan.count && !resting_step(conduct) &&
           carryover->standing.count == 0;
}

void carryover_end_turn(Turn *turn, Figure *figure, Carryover *carryover)
{
    const Conduct *conduct = turn_conduct(turn, figure);
    Plan rest = rest_of_plan(conduct);
    const Player *player = game_player(turn->game, figure->player);
    figure->goal_step = conduct->goal_next;
    figure->has_new_orders = false;
    if (figure->arrives) {
        return;
    }
    if (!figure_may_fight(turn->setting, figure)) {
        if (figure->status != FIGURE_FLED) {
            turn_tell_unreached(turn, figure, &rest, false);
        }
        forget_orders(figure, carryover);
        return;
    }

    drop_spent_reactions(turn, figure, carryover);
    keep_begun_step(turn, figure, carryover);
    if (player && player->playing_on > 1) {
        keep_passing_orders(turn, figure, carryover);
    }
    if (!turn->unread && has_run_out(turn, figure, carryover)) {
        turn_tell(turn, &finished_event, figure, NULL);
    }

    bool starts_afresh = conduct->plan_is_standing && conduct->next == 0;
    bool goes_on = rest.count > 0 && !starts_afresh && !resting_step(conduct);
    turn_tell_unreached(turn, figure, &rest, true);
    keep_plan(turn->game->arena, figure, carryover, goes_on ? conduct->plan : (Plan){0},
              goes_on ? conduct->next : 0);
}
