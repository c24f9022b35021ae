// Words that show what a line's orders must hold, however the words round them were read.
#include "audit.h"

static bool has_condition(const OrderLine *part, ConditionKind kind)
{
    bool has = false;
    FOR_EACH (const Condition, condition, part->order.conditions) {
        has |= condition->kind == kind;
    }
    FOR_EACH (const Step, step, part->order.steps) {
        FOR_EACH (const Condition, condition, step->until) {
            has |= condition->kind == kind;
        }
    }
    return has;
}

// `need` is a meaning of the vocabulary's [telltales].
static bool step_meets(const Step *step, const char *need)
{
    int action = step->verb->action;
    unsigned flags = step->verb->flags;
    bool attacks = (flags & (VERB_HOSTILE | VERB_FIRES)) || action == ACTION_WATCH;
    if (str_equal(need, "attack")) {
        return attacks || action >= ACTION_OWN;
    }
    if (str_equal(need, "blow")) {
        return (flags & VERB_HOSTILE) && !(flags & VERB_FIRES);
    }
    if (str_equal(need, "condition")) {
        return step->until.count + step->fallbacks.count > 0 || action == ACTION_WATCH ||
               step->relation == RELATION_WITHIN;
    }
    if (str_equal(need, "approach")) {
        return ((flags & VERB_MOVES) && action != ACTION_FOLLOW) || step->until.count > 0;
    }
    if (str_equal(need, "stairs")) {
        return attacks || action == ACTION_UPSTAIRS || action == ACTION_DOWNSTAIRS ||
               (step->word && str_ends(step->word, "stairs"));
    }
    if (str_equal(need, "exit")) {
        return action == ACTION_LEAVE || attacks;
    }
    return str_equal(need, "afoot") && action == ACTION_DISMOUNT;
}

static bool part_meets(const OrderLine *part, const char *need)
{
    bool meets = false;
    FOR_EACH (const Step, step, part->order.steps) {
        meets |= step_meets(step, need);
    }
    FOR_EACH (const Step, step, part->at_once) {
        meets |= step_meets(step, need);
    }
    if (meets || part->kind != LINE_ORDER) {
        return meets;
    }
    if (str_equal(need, "attack")) {
        return has_condition(part, CONDITION_UNDER_FIRE) || has_condition(part, CONDITION_FIRES) ||
               has_condition(part, CONDITION_EMPTY) || has_condition(part, CONDITION_DOWN_TO);
    }
    if (str_equal(need, "stairs")) {
        return part->figure->spot.floor > 0;
    }
    if (str_equal(need, "afoot")) {
        return !part->figure->mount;
    }
    return str_index(WORDS("condition", "approach"), need) >= 0 && part->order.conditions.count > 0;
}

// "holds his fire", "doesn't shoot"
static bool is_denied(const Parser *typed)
{
    int back = -1 - is_determiner(peek(typed, -1));
    return slot_length(typed, back, "denying") > 0 || slot_length(typed, back - 1, "denying") > 0;
}

bool check_telltale(Parser *typed, const OrderLines *parts)
{
    Wording telltale = inflected_wording(typed, WORDS_TELLTALES, 0);
    if (telltale.length == 0 || !*telltale.meaning || is_denied(typed) ||
        name_ahead(typed, TARGET_NAMES).length >= telltale.length) {
        return true;
    }
    FOR_EACH (OrderLine *const, part, *parts) {
        if (part_meets(*part, telltale.meaning)) {
            return true;
        }
    }
    return refuse(typed, "lost", telltale.length, NULL);
}

// In "run there without stopping to shoot", there must be no shot.
bool check_denial(Parser *typed, const OrderLines *parts)
{
    int length = slot_length(typed, 0, "forgoing");
    const Verb *verb = length > 0 ? verb_ahead(typed, length, NULL) : NULL;
    if (!verb || verb->action == ACTION_HOLD) {
        return true;
    }
    FOR_EACH (OrderLine *const, part, *parts) {
        FOR_EACH (const Step, step, (*part)->order.steps) {
            if (step->verb->action == verb->action) {
                return refuse(typed, "negative", length + 1, NULL);
            }
        }
    }
    return true;
}
