// Whoever or whatever a line names must have a part in its orders.
#include "audit.h"
#include "base/text.h"

// A point that was worked out from some words stands for every name among them.
static bool refers_to(const Parser *typed, Target target, const char *id)
{
    return str_equal(target.id, id) ||
           (target.told && strstr(name_key(typed->scratch, text_fold(typed->scratch, target.told)),
                                  peek(typed, 0)->key));
}

static bool conditions_use(const Parser *typed, const ConditionList *conditions, const char *id)
{
    bool uses = false;
    FOR_EACH (const Condition, each, *conditions) {
        uses |= refers_to(typed, each->subject, id) || refers_to(typed, each->object, id);
    }
    return uses;
}

static bool plan_uses(const Parser *typed, const Plan *plan, const char *id)
{
    bool uses = false;
    FOR_EACH (const Step, step, *plan) {
        uses |= refers_to(typed, step->target, id) || str_equal(step->load, id) ||
                conditions_use(typed, &step->until, id);
        FOR_EACH (const Target, fallback, step->fallbacks) {
            uses |= str_equal(fallback->id, id);
        }
    }
    return uses;
}

static bool orders_use(const Parser *typed, const OrderLines *parts, const char *id)
{
    FOR_EACH (OrderLine *const, each, *parts) {
        const OrderLine *part = *each;
        if ((part->figure && str_equal(part->figure->id, id)) ||
            plan_uses(typed, &part->order.steps, id) || plan_uses(typed, &part->at_once, id) ||
            conditions_use(typed, &part->order.conditions, id)) {
            return true;
        }
    }
    return false;
}

static bool some_journey_ends_in(const OrderLines *parts, const char *place)
{
    FOR_EACH (OrderLine *const, part, *parts) {
        FOR_EACH (const Step, step, (*part)->order.steps) {
            if (is_journey(step->verb) && step->relation == RELATION_AT &&
                step->target.kind == TARGET_PLACE && str_equal(step->target.id, place)) {
                return true;
            }
        }
    }
    return false;
}

static bool comes_after(const Parser *typed, const char *const *words)
{
    int back = -1 - is_determiner(peek(typed, -1));
    return typed->at + back >= 0 && longest_phrase(typed, back, words, NULL) > 0;
}

static bool has_action(const OrderLines *parts, int action)
{
    FOR_EACH (OrderLine *const, part, *parts) {
        FOR_EACH (const Step, step, (*part)->order.steps) {
            if (step->verb->action == action) {
                return true;
            }
        }
    }
    return false;
}

static bool has_other_enemy(const Parser *typed, const Figure *enemy)
{
    FOR_EACH (const Figure, figure, typed->view->figures) {
        if (figure != enemy && figure_in_fight(figure) &&
            view_are_enemies(typed->view, typed->figure, figure)) {
            return true;
        }
    }
    return false;
}

// "take the gold from Pete", "all but Blue", "shoot Pete in the saloon"
static bool may_go_unused(const Parser *typed, const OrderLines *parts, Name name)
{
    if (name.kind != NAME_FIGURE) {
        return !comes_after(typed, WORDS("to", "into", "toward", "towards")) ||
               longest_phrase(typed, name.length, WORDS("next to", "beside", "alongside"), NULL) >
                   0 ||
               longest_phrase(typed, -2 - is_determiner(peek(typed, -1)), WORDS("next", "close"),
                              NULL) > 0 ||
               phrase_length(typed, name.length, "wall") > 0 || has_action(parts, ACTION_FOLLOW);
    }
    const Figure *figure = view_figure(typed->view, name.bearers.ids[0]);
    // "If Pete fires at him, duck" will do for any shot, but he must answer the right man.
    if (slot_length(typed, name.length, "fire") > 0 &&
        !(has_action(parts, ACTION_SHOOT) && has_other_enemy(typed, figure))) {
        return true;
    }
    return view_commands(typed->view, figure) ||
           str_ends(peek(typed, name.length - 1)->text, "'s") ||
           comes_after(typed,
                       WORDS("mrs", "miss", "not", "from", "off", "ignore", "ignores", "ignoring"));
}

bool check_name_is_used(Parser *typed, const OrderLines *parts)
{
    Name name = is_determiner(peek(typed, 0)) ? (Name){0} : name_ahead(typed, TARGET_NAMES);
    if (name.bearers.count != 1 || (firm_length(name) == 0 && name.kind != NAME_FIGURE)) {
        return true;
    }
    const char *id = name.bearers.ids[0];
    if (name.kind == NAME_PLACE && comes_after(typed, WORDS("round", "around", "past")) &&
        some_journey_ends_in(parts, id)) {
        return refuse(typed, "way-round", name.length, NULL);
    }
    // "Hattie's window" is not the nearest.
    if (name.kind == NAME_FIGURE && str_ends(peek(typed, name.length - 1)->text, "'s") &&
        longest_phrase(typed, name.length, WORDS("window", "door"), NULL) > 0) {
        return refuse(typed, "two-senses", name.length + 1, NULL);
    }
    bool is_word = firm_length(name) == 0 && vocabulary_knows(peek(typed, 0)->key);
    if (!is_word && !may_go_unused(typed, parts, name) && !orders_use(typed, parts, id)) {
        return refuse(typed, "lost", name.length, NULL);
    }
    typed->at += name.length - 1;
    return true;
}
