// The order language's conditions, judged by senses from which nothing is hidden.
#include "duties.h"

static const Figure *find_figure(const Senses *senses, const char *id)
{
    const Turn *turn = senses->context;
    const Figure *figure = game_figure(turn->game, id);
    return figure && !figure->arrives ? figure : NULL;
}

static const Thing *find_thing(const Senses *senses, const char *id)
{
    const Turn *turn = senses->context;
    const Thing *thing = game_thing(turn->game, id);
    return thing && !thing->awaited ? thing : NULL;
}

static FigureList figures_near(const Senses *senses, Point centre, Length radius)
{
    Crowd crowd = turn_figures_near(senses->context, centre, radius);
    return (FigureList){(const Figure **)crowd.items, crowd.count, crowd.capacity};
}

static ThingList things_near(const Senses *senses, Point centre, Length radius)
{
    return turn_things_near(senses->context, centre, radius);
}

// Whom he sees, his side sees, so its own senses will do.
static const Figure *nearest_enemy(const Senses *senses, bool seen_by_self)
{
    Senses own = turn_senses(senses->context, senses->self);
    const Figure *known = own.organs->nearest_enemy(&own, seen_by_self);
    return known ? find_figure(senses, known->id) : NULL;
}

static bool holds_for(Turn *turn, const Condition *condition, const Figure *self, int number)
{
    static const SenseOrgans organs = {find_figure, find_thing, figures_near, things_near,
                                       nearest_enemy};

    // Only a man's own side knows whether his gun is empty, so it is he who is asked.
    const Figure *subject = game_figure(turn->game, condition->subject.id);
    bool is_about_him = subject && condition->kind > CONDITION_HAS;
    Senses senses = turn_senses(turn, is_about_him ? subject : self);
    senses.ground = *turn->ground;
    senses.turn = number;
    senses.organs = &organs;
    senses.context = turn;
    return conditions_hold(&senses, &(ConditionList){(Condition *)condition, 1, 1});
}

static bool is_anybodys(const Target *target)
{
    return target->kind == TARGET_NONE || target->kind == TARGET_ENEMY ||
           target->kind == TARGET_NEAREST || target->kind == TARGET_SCENERY;
}

static bool depends_on_asker(const Condition *condition)
{
    return condition->kind != CONDITION_TURN &&
           (is_anybodys(&condition->subject) || condition->kind == CONDITION_IN_RANGE ||
            (condition->kind <= CONDITION_HAS && is_anybodys(&condition->object)));
}

// Those of the conditions that do depend on who asks, or else those that do not.
static bool all_hold(Turn *turn, const ConditionList *conditions, bool personal, const Figure *self,
                     int number)
{
    FOR_EACH (const Condition, condition, *conditions) {
        if (depends_on_asker(condition) == personal && !holds_for(turn, condition, self, number)) {
            return false;
        }
    }
    return true;
}

bool when_holds(Turn *turn, const When *when, int number)
{
    const ConditionList *conditions = &when->conditions;
    const Game *game = turn->game;
    bool needs_asker = false;
    FOR_EACH (const Condition, condition, *conditions) {
        needs_asker |= depends_on_asker(condition);
    }
    if (!all_hold(turn, conditions, false, game->figures.items, number)) {
        return false;
    }

    for (int i = 0; needs_asker && i < game->figures.count; i++) {
        const Figure *figure = &game->figures.items[i];
        if (figure_in_fight(figure) && (!when->side || str_equal(figure->side, when->side)) &&
            (!when->group || str_starts(figure->id, when->group)) &&
            all_hold(turn, conditions, true, figure, number)) {
            return true;
        }
    }
    return !needs_asker;
}
