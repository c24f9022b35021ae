// A step as its author is shown it; see orders/reading.h.
#include "orders/reading.h"
#include "orders/targets.h"
#include "review.h"

static const char *name_of(const View *view, const Target *target)
{
    switch (target->kind) {
    case TARGET_FIGURE:
        return view_figure(view, target->id)->name;
    case TARGET_THING:
        return view_thing(view, target->id)->name;
    case TARGET_PLACE:
        return setting_place(view->setting, target->id)->name;
    default:
        return NULL;
    }
}

static const char *target_words(Arena *arena, const View *view, const Figure *self,
                                const Target *target)
{
    switch (target->kind) {
    case TARGET_NONE:
        return self->nickname ? self->nickname : self->name;
    case TARGET_NEAREST:
        return target->is_culprit ? "that enemy" : "the nearest enemy";
    case TARGET_ENEMY:
        return "an enemy";
    case TARGET_POINT:
        return target->told
                   ? str_format(arena, "%s (%s)", target->told, str_point(arena, target->point))
                   : str_point(arena, target->point);
    case TARGET_CARRIER:
        return str_format(arena, "whoever has %s", view_thing(view, target->id)->name);
    case TARGET_SCENERY:
        return str_format(arena, "the %s %s",
                          target->id ? setting_place(view->setting, target->id)->name : "nearest",
                          scenery_word(target->scenery));
    default:
        return name_of(view, target);
    }
}

static const char *condition_words(Arena *arena, const View *view, const Figure *self,
                                   const Condition *condition)
{
    // What is said when it holds, and when it does not.
    static const char *const predicates[][2] = {
        [CONDITION_SEES] = {"sees", "does not see"},
        [CONDITION_WITHIN] = {"is within", "is not within"},
        [CONDITION_AT] = {"is at", "is not at"},
        [CONDITION_HAS] = {"has", "does not have"},
        [CONDITION_ARMED] = {"has a weapon in hand", "has no weapon in hand"},
        [CONDITION_MOUNTED] = {"is mounted", "is on foot"},
        [CONDITION_OUT] = {"is out of the fight", "is in the fight"},
        [CONDITION_WOUNDED] = {"is wounded", "is not wounded"},
        [CONDITION_BADLY_WOUNDED] = {"is badly wounded", "is not badly wounded"},
        [CONDITION_MOVES] = {"moves", "does not move"},
        [CONDITION_FIRES] = {"fires", "does not fire"},
        [CONDITION_IN_RANGE] = {"is in range", "is not in range"},
        [CONDITION_EMPTY] = {"has an empty gun", "does not have an empty gun"},
        [CONDITION_LOADED] = {"has a loaded gun", "has no loaded gun"},
        [CONDITION_DOWN_TO] = {"is down to", "is not down to"},
        [CONDITION_UNDER_FIRE] = {"is under fire", "is not under fire"},
    };
    if (condition->kind == CONDITION_TURN) {
        return str_format(arena, condition->negated ? "it is before turn %d" : "turn %d has come",
                          condition->turn);
    }
    bool denies_any = condition->negated && condition->subject.kind == TARGET_ENEMY;
    Buffer out = {.arena = arena};
    buffer_format(&out, "%s %s",
                  denies_any ? "no enemy" : target_words(arena, view, self, &condition->subject),
                  predicates[condition->kind][condition->negated && !denies_any]);

    bool has_object = condition->kind <= CONDITION_HAS;
    if (condition->kind == CONDITION_WITHIN) {
        has_object = condition->object.kind != TARGET_NONE;
        buffer_format(&out, " %s %s%s", str_hundredths(arena, condition->distance),
                      view->setting->system->scale.unit, has_object ? " of" : "");
    }
    if (condition->kind == CONDITION_FIRES && condition->object.kind) {
        has_object = true;
        buffer_add(&out, " at");
    }
    if (condition->kind == CONDITION_DOWN_TO) {
        buffer_format(&out, " %d round%s", condition->rounds, condition->rounds == 1 ? "" : "s");
    }
    if (has_object) {
        buffer_format(&out, " %s", target_words(arena, view, self, &condition->object));
    }
    return buffer_text(&out);
}

const char *conditions_reading(Arena *arena, const View *view, const Figure *self,
                               const ConditionList *conditions)
{
    TextList pieces = {0};
    FOR_EACH (const Condition, condition, *conditions) {
        VEC_PUSH(arena, pieces, condition_words(arena, view, self, condition));
    }
    return str_join(arena, &pieces, " and ", " and ");
}

static const char *targets_words(Arena *arena, const View *view, const Figure *self,
                                 const Step *step)
{
    const char *words = target_words(arena, view, self, &step->target);
    FOR_EACH (const Target, fallback, step->fallbacks) {
        words = str_format(arena, "%s or %s", words, target_words(arena, view, self, fallback));
    }
    return words;
}

// The step is written with its names standing in for ids.
static const char *step_words(Arena *arena, const View *view, const Figure *self, Step step)
{
    int action = step.verb->action;
    ConditionList until = step.until;
    step.until = (ConditionList){0};
    step.load = step.load ? view_thing(view, step.load)->name : NULL;
    if (step.weapon) {
        step.weapon = weapon_type_name(setting_weapon_type(view->setting, step.weapon));
    }

    TargetKind kind = step.target.kind;
    if (kind != TARGET_NONE && (kind != TARGET_POINT || step.target.told) &&
        kind != TARGET_DIRECTION) {
        bool says_at = action == ACTION_AIM || action == ACTION_THROW || action == ACTION_LOOK;
        const char *name = targets_words(arena, view, self, &step);
        name = says_at ? str_format(arena, "at %s", name) : name;
        if ((step.verb->flags & VERB_FIRES) && step.number_count == 1) {
            name = str_format(arena, "%s x%d", name, step.numbers[0]);
            step.number_count = 0;
        }
        step.target =
            (Target){kind == TARGET_THING || kind == TARGET_PLACE ? kind : TARGET_FIGURE, name};
        step.fallbacks.count = 0;
    }

    const char *words = step_text(arena, &step);
    return until.count == 0 ? words
                            : str_format(arena, "%s until %s", words,
                                         conditions_reading(arena, view, self, &until));
}

static const char *numbers_text(Arena *arena, const Step *step)
{
    Buffer out = {.arena = arena};
    for (int i = 0; i < step->number_count; i++) {
        buffer_format(&out, i > 0 ? " %d" : "%d", step->numbers[i]);
    }
    return out.size > 0 ? buffer_text(&out) : NULL;
}

static const Value *step_parts(Arena *arena, const View *view, const Figure *self, const Step *step)
{
    const WeaponType *weapon =
        step->weapon ? setting_weapon_type(view->setting, step->weapon) : NULL;
    Target aim = {TARGET_POINT, .point = step->aim_point};
    Value *parts = value_map(arena);

    const char *target =
        step->target.kind != TARGET_NONE ? targets_words(arena, view, self, step) : NULL;
    value_set_text(parts, "target",
                   step->target.kind != TARGET_DIRECTION ? target
                   : step->target.degrees % 45 == 0
                       ? str_format(arena, "the %s", compass_word(step->target.degrees))
                       : str_format(arena, "%d degrees", step->target.degrees));
    value_set_text(parts, "weapon", weapon ? weapon_type_name(weapon) : NULL);
    value_set_text(parts, "load", step->load ? view_thing(view, step->load)->name : NULL);
    bool is_plain = step->relation == RELATION_AT && step->distance == 0;
    value_set_text(parts, "whole", is_plain ? NULL : step_words(arena, view, self, *step));
    value_set_text(parts, "word", step->word);
    value_set(parts, "number",
              step->number_count > 0 ? value_number(arena, step->numbers[0]) : NULL);
    value_set_text(parts, "numbers", numbers_text(arena, step));
    value_set_text(parts, "aim_point",
                   step->has_aim_point ? target_words(arena, view, self, &aim) : NULL);
    value_set_text(parts, "until",
                   step->until.count > 0 ? conditions_reading(arena, view, self, &step->until)
                                         : NULL);
    return parts;
}

// "turn 4" or "turns 3 to 5"; NULL if it is over within the coming turn, or nobody can tell.
static const char *turn_words(Arena *arena, const Finding *finding)
{
    if (finding->last_turn <= finding->senses->turn) {
        return NULL;
    }
    return finding->first_turn == finding->last_turn
               ? str_format(arena, "turn %d", finding->first_turn)
               : str_format(arena, "turns %d to %d", finding->first_turn, finding->last_turn);
}

static void add_turns(Value *reading, const Finding *finding)
{
    Arena *arena = reading->arena;
    bool is_timed = finding->first_turn > 0;
    value_set(reading, "turns",
              finding->pauses.count > 0 ? value_number(arena, finding->pauses.count + 1) : NULL);
    value_set(reading, "first_turn", is_timed ? value_number(arena, finding->first_turn) : NULL);
    value_set(reading, "last_turn", is_timed ? value_number(arena, finding->last_turn) : NULL);
    value_set_text(reading, "turn_words", turn_words(arena, finding));

    Value *pauses = value_set_list(reading, "pauses");
    FOR_EACH (const Spot, pause, finding->pauses) {
        value_push(pauses, value_point(arena, pause->at));
    }
}

static void add_distance(Value *reading, const Finding *finding)
{
    Arena *arena = reading->arena;
    Spot from = finding->senses->self->spot;
    const Target *target = &finding->step->target;
    const Route *route = finding->route;
    int action = finding->step->verb->action;
    Spot spot;

    const Value *length = NULL;
    if (route) {
        length = value_hundredths(arena, route->length);
    } else if (target->kind != TARGET_DIRECTION && action != ACTION_DEPLOY &&
               action != ACTION_DROP && target_spot(finding->senses, target, &spot)) {
        length = value_hundredths(arena, distance(from.at, spot.at));
    }
    value_set(reading, "distance", length);
    value_set_bool(reading, "moves", route != NULL);
    value_set(reading, "ends_at", route ? value_point(arena, route_end(route, from).at) : NULL);
}

// The system may have made it in memory that does not last.
static void set_token(Value *map, const char *key, const char *token)
{
    value_set_text(map, key, token ? str_copy(map->arena, token) : NULL);
}

static void add_aim(Value *reading, const Odds *odds)
{
    Arena *arena = reading->arena;
    set_token(reading, "part", odds->part);
    value_set(reading, "part_hit",
              odds->part ? value_hundredths(arena, divide_rounded(odds->part_hit, 100)) : NULL);

    Value *modifiers = value_set_list(reading, "modifiers");
    FOR_EACH (const Tally, tally, odds->modifiers) {
        Value *modifier = value_push_map(modifiers);
        set_token(modifier, "name", tally->name);
        value_set_number(modifier, "value", tally->value);
    }
}

const char *cost_words(Arena *arena, const View *view, int cost)
{
    const RuleSystem *system = view->setting->system;
    if (!system->orders.appraise || !system->budget.unit || view->deploying) {
        return NULL;
    }
    return str_format(arena, "%d %s%s", cost, system->budget.unit, cost == 1 ? "" : "s");
}

const Value *finding_reading(Arena *arena, const View *view, const Finding *finding)
{
    const Step *step = finding->step;
    const Odds *odds = &finding->odds;
    Value *reading = value_map(arena);
    value_set_text(reading, "text", step_text(arena, step));
    value_set_text(reading, "words", step_words(arena, view, finding->senses->self, *step));
    value_set_text(reading, "verb", step->verb->spellings[0]);
    value_set(reading, "parts", step_parts(arena, view, finding->senses->self, step));
    value_set_text(reading, "target",
                   finding->target ? finding->target->name : name_of(view, &step->target));
    value_set_bool(reading, "nearest",
                   (step->target.kind == TARGET_NEAREST && !step->target.is_culprit) ||
                       (finding->target &&
                        (!step_is_plain(step) || step->verb->action == ACTION_WATCH) &&
                        !finding->route));
    add_distance(reading, finding);
    add_turns(reading, finding);

    set_token(reading, "band", odds->band);
    set_token(reading, "cover", odds->cover);
    bool can_hit = finding->has_odds && !odds->bar;
    int hit = max_int(odds->hit, odds->any_hit);
    value_set(reading, "hit", can_hit ? value_hundredths(arena, divide_rounded(hit, 100)) : NULL);
    set_token(reading, "bar", odds->bar);
    add_aim(reading, can_hit ? odds : &(Odds){0});

    bool has_cost = view->setting->system->orders.appraise && !view->deploying;
    value_set(reading, "cost", has_cost ? value_number(arena, finding->cost) : NULL);
    value_set_text(reading, "cost_words",
                   finding->cost > 0 ? cost_words(arena, view, finding->cost) : NULL);
    value_set_bool(reading, "late", finding->late);
    value_set_bool(reading, "runs_out", finding->runs_out);
    Value *warnings = value_set_list(reading, "warnings");
    FOR_EACH (const char *const, warning, finding->warnings) {
        value_push(warnings, value_text(arena, str_copy(arena, *warning)));
    }
    return reading;
}
