// Steps, plans and reactions, written in the order language.
#include <string.h>

#include "system/step.h"

// Whether an id would be read as a number or as a word of the language, unless it is quoted.
static bool needs_quotes(const char *id)
{
    static const char *const keywords[] = {
        "then",       "until",      "till",  "and",     "or",      "not",        "no",
        "when",       "north",      "south", "east",    "west",    "north-east", "north-west",
        "south-east", "south-west", "sees",  "at",      "has",     "out",        "within",
        "armed",      "wounded",    "empty", "under",   "of",      "loaded",     "in",
        "upstairs",   "downstairs", "cover", "anyone",  "anybody", "if",         "unless",
        "turn",       "moves",      "fires", "mounted", NULL,
    };
    return strchr("0123456789", id[0]) || str_index(keywords, id) >= 0;
}

const char *scenery_word(int scenery)
{
    static const char *const openings[] = {"door", "window", "gate"};
    return scenery < 0 ? openings[-scenery - 1] : terrain_kind_words[scenery];
}

static void add_word(Buffer *out, const char *word)
{
    buffer_add_char(out, ' ');
    buffer_add(out, word);
}

static void add_id(Buffer *out, const char *id)
{
    const char *quote = needs_quotes(id) ? "\"" : "";
    add_word(out, quote);
    buffer_add(out, id);
    buffer_add(out, quote);
}

static void add_point(Buffer *out, Point point)
{
    buffer_add_char(out, ' ');
    buffer_add_point(out, point);
}

static void add_length(Buffer *out, Length length)
{
    buffer_add_char(out, ' ');
    buffer_add_hundredths(out, length);
}

static void add_number(Buffer *out, int number, bool with_sign)
{
    buffer_add(out, with_sign && number > 0 ? " +" : " ");
    buffer_add_number(out, number);
}

static void add_target(Buffer *out, const Target *target)
{
    switch (target->kind) {
    case TARGET_NONE:
        break;
    case TARGET_NEAREST:
        add_word(out, target->is_culprit ? "nearest such" : "nearest");
        break;
    case TARGET_ENEMY:
        add_word(out, "enemy");
        break;
    case TARGET_POINT:
        add_point(out, target->point);
        break;
    case TARGET_DIRECTION:
        if (target->degrees % 45 == 0) {
            add_word(out, compass_word(target->degrees));
        } else {
            add_number(out, target->degrees, false);
            add_word(out, "degrees");
        }
        break;
    case TARGET_CARRIER:
        add_word(out, "whoever has");
        add_id(out, target->id);
        break;
    case TARGET_SCENERY:
        // An id beats a kind of scenery, but not after `nearest`.
        if (target->id) {
            add_id(out, target->id);
        } else {
            add_word(out, "nearest");
        }
        add_word(out, scenery_word(target->scenery));
        break;
    default:
        add_id(out, target->id);
    }
}

static void add_condition(Buffer *out, const Condition *condition)
{
    static const char *const words[] = {
        "sees",    "within",        "at",    "has",   "armed",    "mounted", "out",
        "wounded", "badly wounded", "moves", "fires", "in range", "empty",   "loaded",
        "down to", "under fire",    "turn",
    };
    bool denies_any = condition->negated && condition->subject.kind == TARGET_ENEMY;

    buffer_add(out, denies_any ? " no" : "");
    add_target(out, &condition->subject);
    buffer_add(out, condition->negated && !denies_any ? " not" : "");
    add_word(out, words[condition->kind]);
    if (condition->kind == CONDITION_WITHIN) {
        add_length(out, condition->distance);
        buffer_add(out, condition->object.kind != TARGET_NONE ? " of" : "");
    }
    if (condition->kind == CONDITION_TURN || condition->kind == CONDITION_DOWN_TO) {
        add_number(out, condition->kind == CONDITION_TURN ? condition->turn : condition->rounds,
                   false);
    }
    bool needs_object = condition->kind == CONDITION_SEES || condition->kind == CONDITION_AT;
    buffer_add(out, needs_object && condition->object.kind == TARGET_NONE ? " me" : "");
    buffer_add(out, condition->kind == CONDITION_FIRES && condition->object.kind ? " at" : "");
    add_target(out, &condition->object);
}

static void add_conditions(Buffer *out, const ConditionList *conditions)
{
    for (int i = 0; i < conditions->count; i++) {
        buffer_add(out, i > 0 ? " and" : "");
        add_condition(out, &conditions->items[i]);
    }
}

// What stands between a verb and its target where nothing else does.
static const char *plain_link(const Step *step)
{
    int action = step->verb->action;
    if (step->target.kind == TARGET_NONE) {
        return "";
    }
    bool may_be_load = (step->verb->takes & TAKES_LOAD) && step->target.kind == TARGET_THING;
    if (step->load || may_be_load || action == ACTION_GIVE) {
        return " to";
    }
    if (action == ACTION_LEAVE && step->target.kind == TARGET_PLACE) {
        return " by";
    }
    bool robs = action == ACTION_TAKE && step->target.kind != TARGET_THING && !step->weapon;
    return action == ACTION_TAKE_COVER || robs ? " from" : "";
}

// The verb, and all that comes before its target.
static void add_opening(Buffer *out, const Step *step)
{
    static const char *const links[] = {" toward", " away from", " of", " behind", " outside"};
    const char *name = step->verb->spellings[0];
    bool is_plain = step->relation == RELATION_AT && step->distance == 0;
    bool ends_in_link = str_ends(name, " to") || str_ends(name, " toward");
    buffer_add_bytes(out, name, !is_plain && ends_in_link ? strcspn(name, " ") : strlen(name));

    const char *handed = step->verb->action == ACTION_GIVE ? step->weapon : NULL;
    if (step->load || handed) {
        add_id(out, step->load ? step->load : handed);
    }
    if (is_plain) {
        buffer_add(out, plain_link(step));
        return;
    }

    buffer_add(out, step->relation == RELATION_WITHIN ? " to within" : "");
    if (step->distance > 0 || step->relation == RELATION_WITHIN) {
        add_length(out, step->distance);
    }
    bool is_compass = step->target.kind == TARGET_DIRECTION && step->target.degrees % 45 == 0;
    buffer_add(out, is_compass ? "" : links[step->relation]);
}

static void add_step(Buffer *out, const Step *step)
{
    const Verb *verb = step->verb;
    add_opening(out, step);
    add_target(out, &step->target);
    FOR_EACH (const Target, fallback, step->fallbacks) {
        add_word(out, "or");
        add_target(out, fallback);
    }

    for (int i = 0; i < step->number_count; i++) {
        add_number(out, step->numbers[i], verb->lowest < 0);
    }
    if (step->word) {
        if (verb->takes & TAKES_AIM_POINT) {
            add_word(out, "at");
        } else if ((verb->flags & VERB_FIRES) && !step->weapon && !str_equal(step->word, "all")) {
            add_word(out, "with");
        }
        add_word(out, step->word);
    }
    if (step->has_aim_point) {
        add_word(out, "at");
        add_point(out, step->aim_point);
    }
    if (step->weapon && verb->action != ACTION_GIVE) {
        buffer_add(out,
                   step->target.kind != TARGET_NONE || verb->action == ACTION_WATCH ? " with" : "");
        add_id(out, step->weapon);
    }
    if (step->until.count > 0) {
        add_word(out, "until");
        add_conditions(out, &step->until);
    }
}

static void add_plan(Buffer *out, const Plan *plan)
{
    for (int i = 0; i < plan->count; i++) {
        buffer_add(out, i > 0 ? " / " : "");
        add_step(out, &plan->items[i]);
    }
}

const char *step_text(Arena *arena, const Step *step)
{
    Buffer out = {.arena = arena};
    add_step(&out, step);
    return buffer_text(&out);
}

const char *plan_text(Arena *arena, const Plan *plan)
{
    Buffer out = {.arena = arena};
    add_plan(&out, plan);
    return buffer_text(&out);
}

const char *conditions_text(Arena *arena, const ConditionList *conditions)
{
    Buffer out = {.arena = arena};
    add_conditions(&out, conditions);
    return buffer_text(&out) + (out.size > 0);
}

const char *reaction_text(Arena *arena, const Reaction *reaction)
{
    Buffer out = {.arena = arena};
    buffer_add(&out, reaction->once ? "once when" : "when");
    add_conditions(&out, &reaction->conditions);
    buffer_add(&out, ": ");
    add_plan(&out, &reaction->steps);
    return buffer_text(&out);
}
