// Judging conditions from what a figure's side knows.
#include <limits.h>

#include "board/lines.h"
#include "orders/targets.h"

// Somebody or something that a condition speaks of.
typedef struct {
    const Figure *figure;
    const Thing *thing;
    const Place *place;
    Spot spot;
    bool located; // the side knows where it is now, not just where it was
} Party;

static Party party_of_figure(const Figure *figure)
{
    if (!figure) {
        return (Party){0};
    }
    return (Party){.figure = figure,
                   .spot = figure->spot,
                   .located = !figure->ghost && figure->status != FIGURE_FLED};
}

static Party party_of(const Senses *senses, const Target *target)
{
    Party party = {0};
    switch (target->kind) {
    case TARGET_NONE:
        return party_of_figure(senses->self);
    case TARGET_THING:
        party.thing = senses_thing(senses, target->id);
        party.located = target_spot(senses, target, &party.spot) && !party.thing->ghost;
        return party;
    case TARGET_PLACE:
        party.place = setting_place(senses->setting, target->id);
        party.located = target_spot(senses, target, &party.spot);
        return party;
    case TARGET_CARRIER:
        return party_of_figure(target_carrier(senses, target));
    case TARGET_SCENERY:
    case TARGET_POINT:
        party.located = target_spot(senses, target, &party.spot);
        return party;
    default:
        return party_of_figure(target_figure(senses, target));
    }
}

static bool are_within(const Party *a, const Party *b, Length length)
{
    if (!a->located || !b->located) {
        return false;
    }
    Point from = a->place ? place_nearest(a->place, b->spot.at) : a->spot.at;
    Point to = b->place ? place_nearest(b->place, from) : b->spot.at;
    return within(from, to, length);
}

static bool sees(const Senses *senses, const Party *watcher, const Party *watched)
{
    return are_within(watcher, watched, senses->setting->options.sight) &&
           ground_sees(&senses->ground, watcher->spot, watched->spot) &&
           (!setting_is_obscure(senses->setting) || watched->place ||
            (watched->figure && watched->figure->flash > 0) ||
            setting_shows(senses->setting, watcher->spot, watched->spot));
}

static bool has(const Figure *figure, const Party *object)
{
    return object->thing && (text_list_has(&figure->carrying, object->thing->id) ||
                             str_equal(figure->mount, object->thing->id) ||
                             (figure->mount && str_equal(figure->mount, object->thing->aboard)));
}

static bool has_rounds(const Figure *figure, int fewest, int most)
{
    const Weapon *gun = step_weapon(figure, &(Step){.verb = common_verb(ACTION_SHOOT)});
    return gun && gun->rounds != ROUNDS_UNKNOWN && gun->rounds >= fewest && gun->rounds <= most;
}

static bool was_noticed(const Senses *senses, Noticed deed, bool last_turn_counts)
{
    return (deed.now | (last_turn_counts ? deed.last : 0)) >> senses->self->side_index & 1;
}

static bool has_fired_at(const Figure *firer, const Figure *target)
{
    return target && (text_list_has(&target->shot_at_by.now, firer->id) ||
                      text_list_has(&target->shot_at_by.last, firer->id));
}

static bool state_holds(const Senses *senses, const Condition *condition, const Figure *figure)
{
    bool is_friend = figure->side_index == senses->self->side_index;

    switch (condition->kind) {
    case CONDITION_ARMED:
        return !figure->ghost && figure_in_fight(figure) && figure_weapon_in_hand(figure);
    case CONDITION_MOUNTED:
        return !figure->ghost && figure->mount;
    case CONDITION_OUT:
        return !figure_in_fight(figure);
    case CONDITION_WOUNDED:
        return !figure->ghost && figure_health(senses->setting, figure).harm > 0;
    case CONDITION_BADLY_WOUNDED:
        return !figure->ghost && figure_health(senses->setting, figure).harm >= BADLY_HURT;
    case CONDITION_MOVES:
        // His last move was in the report that new orders answer, so it sets none of them off.
        return was_noticed(senses, figure->seen_moving, !senses->self->has_new_orders);
    case CONDITION_IN_RANGE:
        return figure_in_range(senses, figure);
    case CONDITION_EMPTY:
    case CONDITION_DOWN_TO:
        return is_friend && has_rounds(figure, 0, condition->rounds);
    case CONDITION_LOADED:
        return is_friend && has_rounds(figure, 1, INT_MAX);
    default:
        // The last turn counts, since he may not have had a chance to answer it.
        return is_friend && figure->shot_at_turn > 0 && figure->shot_at_turn >= senses->turn - 1;
    }
}

static bool holds_between(const Senses *senses, const Condition *condition, const Party *subject,
                          const Party *object)
{
    switch (condition->kind) {
    case CONDITION_SEES:
        return sees(senses, subject, object);
    case CONDITION_WITHIN:
        return are_within(subject, object, condition->distance);
    case CONDITION_AT:
        return are_within(subject, object, object->place ? 0 : senses->ground.board->reach);
    case CONDITION_HAS:
        return subject->figure && subject->located && has(subject->figure, object);
    case CONDITION_FIRES:
        return subject->figure &&
               (condition->object.kind ? has_fired_at(subject->figure, object->figure)
                                       : was_noticed(senses, subject->figure->seen_firing, true));
    default:
        return subject->figure && state_holds(senses, condition, subject->figure);
    }
}

// Everybody of whom the condition could hold, given the other party to it.
static FigureList candidates(const Senses *senses, const Condition *condition, const Party *other)
{
    Length radius = senses->setting->options.sight;
    if (condition->kind == CONDITION_WITHIN) {
        radius = condition->distance;
    } else if (condition->kind == CONDITION_AT || condition->kind == CONDITION_HAS) {
        radius = 2 * senses->ground.board->reach;
    }

    if (other->place) {
        Rect rect = other->place->rect;
        radius += (rect.width + rect.depth) / 2 + 1;
        return senses_figures_near(senses, rect_centre(rect), radius);
    }
    return other->located ? senses_figures_near(senses, other->spot.at, radius) : (FigureList){0};
}

static bool holds_of_any_enemy(const Senses *senses, const Condition *condition, bool as_subject)
{
    const Target *other_target = as_subject ? &condition->object : &condition->subject;
    if (condition->kind == CONDITION_SEES && other_target->kind == TARGET_NONE) {
        return senses_nearest_enemy(senses) != NULL;
    }

    Party other = party_of(senses, other_target);
    FigureList figures = candidates(senses, condition, &other);
    FOR_EACH_POINTER (const Figure, figure, figures) {
        if (!senses_is_enemy(senses, figure) ||
            (!figure_in_fight(figure) && condition->kind != CONDITION_OUT)) {
            continue;
        }
        Party enemy = party_of_figure(figure);
        if (as_subject ? holds_between(senses, condition, &enemy, &other)
                       : holds_between(senses, condition, &other, &enemy)) {
            return true;
        }
    }
    return false;
}

static bool holds(const Senses *senses, const Condition *condition)
{
    if (condition->kind == CONDITION_TURN) {
        return senses->turn >= condition->turn;
    }
    if (condition->subject.kind == TARGET_ENEMY || condition->object.kind == TARGET_ENEMY) {
        return holds_of_any_enemy(senses, condition, condition->subject.kind == TARGET_ENEMY);
    }

    Party subject = party_of(senses, &condition->subject);
    Party object = party_of(senses, &condition->object);
    return holds_between(senses, condition, &subject, &object);
}

bool conditions_hold(const Senses *senses, const ConditionList *conditions)
{
    FOR_EACH (const Condition, condition, *conditions) {
        if (holds(senses, condition) == condition->negated) {
            return false;
        }
    }
    return true;
}

static bool all_hold_of(const Senses *senses, const ConditionList *conditions, const Figure *enemy)
{
    bool all = figure_in_fight(enemy) && !enemy->ghost && senses_is_enemy(senses, enemy);
    FOR_EACH (const Condition, each, *conditions) {
        Condition of_him = *each;
        of_him.subject = (Target){TARGET_FIGURE, enemy->id};
        all =
            all && (each->subject.kind != TARGET_ENEMY || each->negated || holds(senses, &of_him));
    }
    return all;
}

const Figure *conditions_culprit(const Senses *senses, const ConditionList *conditions)
{
    Point own = senses->self->spot.at;
    FigureList near = senses_figures_near(senses, own, senses->setting->options.sight);
    const Figure *best = NULL;
    bool sees_best = false;
    FOR_EACH (const Figure *const, each, near) {
        if (!all_hold_of(senses, conditions, *each)) {
            continue;
        }
        bool is_seen = senses_sees(senses, *each);
        if (!best || is_seen > sees_best ||
            (is_seen == sees_best &&
             distance_squared(own, (*each)->spot.at) < distance_squared(own, best->spot.at))) {
            best = *each;
            sees_best = is_seen;
        }
    }
    return best;
}
