// One step: its verb, what follows, and whether it can stand where it does.
#include <strings.h>

#include "base/limits.h"
#include "parser.h"

static bool is_for_friend(const Parser *parser, const Step *step)
{
    const Figure *figure =
        step->target.kind == TARGET_FIGURE ? view_figure(parser->view, step->target.id) : NULL;
    return step->verb->action == ACTION_THROW && figure &&
           str_equal(figure->side, parser->figure->side);
}

static void supply_target(Parser *parser, Step *step)
{
    const Verb *verb = step->verb;
    if ((verb->takes & TAKES_LOAD) && !step->load && !step->weapon) {
        step->load = verb->action == ACTION_LEAD ? thing_of_kind(parser, THING_HORSE)
                     : verb->action == ACTION_GIVE || is_for_friend(parser, step) ? parser->held
                                                                                  : NULL;
    }
    if (!(verb->flags & (VERB_FIRES | VERB_HOSTILE)) || !(verb->takes & TAKES_FIGURE)) {
        return;
    }
    if (step->target.kind == TARGET_NONE && !(verb->flags & VERB_NEEDS_TARGET)) {
        step->target =
            parser->quarry.kind != TARGET_NONE ? parser->quarry : (Target){TARGET_NEAREST};
    }
    if (target_is_person(step->target)) {
        parser->quarry = step->target;
    }
}

// What `take` and `drop` could only seem to do.
static bool check_handling(Parser *parser, const Step *step, Target victim, int length)
{
    const Target *target = &step->target;
    int action = step->verb->action;
    if (action == ACTION_TAKE && target->kind == TARGET_THING &&
        view_thing(parser->view, target->id)->kind != THING_OBJECT) {
        return refuse_with(parser, "take-mount", length, target->id);
    }
    const Figure *figure =
        target->kind == TARGET_FIGURE ? view_figure(parser->view, target->id) : NULL;
    bool robs = step->weapon || str_equal(victim.id, target->id) ||
                phrase_length(parser, 1, "from") > 0 || (figure && figure->status != FIGURE_ACTIVE);
    if (action == ACTION_TAKE && target_is_person(*target) && !robs) {
        return refuse_with(parser, "take-figure", length, figure ? figure->id : "nearest");
    }
    if (action == ACTION_TAKE && target->kind == TARGET_NONE && !step->weapon &&
        str_starts(peek(parser, lead_in_length(parser, 0))->key, "get")) {
        return refuse(parser, "no-target", length, step->verb);
    }
    bool has_load = parser->figure->carrying.count > 0 || parser->held || parser->has_taken ||
                    parser->in_reaction;
    if (action == ACTION_DROP && target->kind == TARGET_NONE && !step->weapon && !has_load) {
        return refuse(parser, "drop-what", length, NULL);
    }
    return true;
}

// Its words may have changed its verb for one that cannot take all that it has. Then its text
// would not read back.
static bool suits_verb(const Step *step)
{
    const Verb *verb = step->verb;
    bool is_plain = step->relation == RELATION_AT && step->distance == 0;
    return step->number_count <= verb->max_numbers &&
           (!step->word || (verb->words && str_index(verb->words, step->word) >= 0)) &&
           (!step->weapon || (verb->takes & TAKES_WEAPON)) &&
           (!step->load || (verb->takes & TAKES_LOAD)) &&
           (!step->has_aim_point || (verb->takes & TAKES_AIM_POINT)) &&
           (step->fallbacks.count == 0 || (verb->flags & VERB_HOSTILE)) &&
           (is_plain || is_journey(verb) ||
            (verb->action == ACTION_TAKE_COVER && step->distance == 0));
}

static bool check_step(Parser *parser, const Step *step, int length)
{
    const Verb *verb = step->verb;
    bool has_way = step->target.kind != TARGET_NONE || step->relation == RELATION_OUTSIDE;
    if ((verb->flags & VERB_MODERATOR) && parser->view->kind != VIEWER_MODERATOR) {
        return refuse(parser, "moderators", length, verb);
    }
    if (((verb->flags & VERB_NEEDS_TARGET) || step->distance > 0) && !has_way) {
        return refuse(parser, verb->flags & VERB_MOVES ? "which-way" : "no-target", length, verb);
    }
    if (!suits_verb(step)) {
        return refuse(parser, "link", length, verb);
    }
    if (step->distance > 0 && step->relation > RELATION_WITHIN) {
        return refuse(parser, "which-way", length, verb);
    }
    if (step->number_count < verb->min_numbers || (verb->action == ACTION_LEAD && !step->load) ||
        (verb->action == ACTION_GIVE && !step->load == !step->weapon)) {
        return refuse(parser, "unfinished", length, verb);
    }
    if (((verb->flags & (VERB_HOSTILE | VERB_MOVES)) || verb->action == ACTION_GIVE) &&
        step->target.kind == TARGET_FIGURE && str_equal(step->target.id, parser->figure->id)) {
        return refuse(parser, OWN_TARGET, length, verb);
    }
    if (step->until.count > 0 && (verb->flags & (VERB_AT_ONCE | VERB_BREAKS_IN | VERB_MODERATOR))) {
        return refuse(parser, "only-once", length, verb);
    }
    return true;
}

static bool has_timed_step(const Plan *plan)
{
    FOR_EACH (const Step, step, *plan) {
        if (!(step->verb->flags & (VERB_AT_ONCE | VERB_MODERATOR))) {
            return true;
        }
    }
    return false;
}

// For a step that has just been read, and is not yet in the plan.
static bool check_position(Parser *parser, const Step *step, const Plan *plan)
{
    const Verb *verb = step->verb;
    if (plan->count >= LIMIT_STEPS) {
        return refuse_with(parser, "too-many-steps", 1,
                           str_format(parser->scratch, "%d", LIMIT_STEPS));
    }
    const Step *last = plan->count > 0 ? &plan->items[plan->count - 1] : NULL;
    if (last && last->verb->action == ACTION_REPEAT && last->until.count == 0) {
        return refuse(parser, "after-repeat", 1, verb);
    }
    if (verb->action == ACTION_REPEAT && !has_timed_step(plan) && !parser->is_stored) {
        return refuse(parser, "nothing-to-repeat", 1, verb);
    }
    if ((verb->flags & VERB_BREAKS_IN) && (!parser->in_reaction || plan->count > 0)) {
        return refuse(parser, "breaks-in", 1, verb);
    }
    if ((verb->flags & (VERB_AT_ONCE | VERB_MODERATOR)) && parser->in_reaction) {
        return refuse_with(parser, "at-once", 1, step_text(parser->scratch, step));
    }
    return true;
}

// "wait in the bank until..." is to go there first.
static void go_and_wait(Parser *parser, Draft *draft, const Verb *hold)
{
    Step journey = draft->step;
    journey.until = (ConditionList){0};
    VEC_PUSH(parser->scratch, draft->before, journey);
    draft->step = (Step){hold, .until = draft->step.until, .mark = journey.mark};
}

static void finish_step(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    supply_target(parser, step);
    if ((action == ACTION_MOVE || action == ACTION_GO) && step->distance > 0 &&
        step->relation == RELATION_AT) {
        step->verb = verb_for(parser, ACTION_TOWARD);
    }
    if ((step->verb->flags & VERB_MODERATOR) && step->target.kind == TARGET_NONE &&
        parser->figure->id) {
        step->target = (Target){TARGET_FIGURE, parser->figure->id};
    }
    // "use the knife on him"
    const WeaponType *weapon =
        step->weapon ? setting_weapon_type(parser->view->setting, step->weapon) : NULL;
    if (action == ACTION_SHOOT && weapon && weapon->rounds == 0 && !parser->is_stored &&
        !step->word && step->number_count == 0 && !step->has_aim_point) {
        step->verb = verb_for(parser, ACTION_FIGHT);
    }
    if (draft->is_aimed) {
        Step aim = {verb_for(parser, ACTION_AIM), step->target, .weapon = step->weapon,
                    .mark = step->mark};
        VEC_PUSH(parser->scratch, draft->before, aim);
    }
    if (draft->empties && step->until.count == 0) {
        VEC_PUSH(parser->arena, step->until, (Condition){CONDITION_EMPTY});
    }
    if (draft->persists && (step->verb->flags & VERB_FIRES) && step->until.count == 0) {
        Condition done = {CONDITION_OUT, .subject = step->target};
        Condition clear = {CONDITION_SEES, true, .object = {TARGET_ENEMY}};
        VEC_PUSH(parser->arena, step->until, step->target.kind == TARGET_FIGURE ? done : clear);
    }
}

// What the words of later steps may lean on.
static void remember(Parser *parser, const Step *step)
{
    int action = step->verb->action;
    if ((action == ACTION_TAKE || action == ACTION_MOUNT) && step->target.kind == TARGET_THING) {
        parser->held = step->target.id;
    } else if (action == ACTION_TAKE || (step->load && is_journey(step->verb))) {
        parser->held = step->load;
        parser->has_taken = true;
    }
    if (step->target.kind == TARGET_PLACE || step->target.kind == TARGET_SCENERY ||
        step->target.told) {
        parser->ground = step->target;
    }
    parser->has_prize |= action == ACTION_TAKE && step->target.kind == TARGET_THING &&
                         !view_thing(parser->view, step->target.id)->weapon;
    parser->is_watching = action == ACTION_WATCH && step->target.kind != TARGET_NONE;
    parser->has_fired = step->verb->flags & VERB_FIRES;
    parser->has_moved |= (step->verb->flags & VERB_MOVES) != 0;
}

static bool add_step(Parser *parser, Plan *plan, const Step *step)
{
    if (!check_position(parser, step, plan)) {
        return false;
    }
    remember(parser, step);
    VEC_PUSH(parser->arena, *plan, *step);
    return true;
}

bool parse_step(Parser *parser, const Verb *verb, Plan *plan)
{
    int start = parser->at;
    Target victim = parser->quarry;
    Draft draft = {.step = {verb, .mark = mark_here(parser)}, .is_first = plan->count == 0};
    Step *step = &draft.step;
    if (!verb && !parse_verb(parser, &draft)) {
        return false;
    }
    draft.is_ridden =
        str_starts(peek(parser, -1)->key, "ride") || str_starts(peek(parser, -1)->key, "drive");
    int verb_end = peek(parser, -1)->end;
    draft.says_to = verb_end > 2 && strncasecmp(parser->line + verb_end - 3, " to", 3) == 0;
    // "Blaine leading" is not about a horse.
    if (step->verb->action == ACTION_LEAD && !str_equal(peek(parser, -1)->key, "lead") &&
        ends_arguments(parser, 0)) {
        parser->at = start;
        return refuse(parser, "unfinished", 1, step->verb);
    }
    const Verb *typed = parser->verb = step->verb;
    parser->arguments_at = parser->at;
    if (!parse_arguments(parser, &draft)) {
        return false;
    }
    if (accept_any(parser, WORDS("until", "till", "til")) &&
        !parse_conditions(parser, &step->until)) {
        return false;
    }
    if (typed->action == ACTION_HOLD && (step->verb->flags & VERB_MOVES) &&
        step->verb->action != ACTION_FOLLOW && step->until.count > 0) {
        go_and_wait(parser, &draft, typed);
    }
    // "follow Cole in and bar the door" must come to an end.
    Target building =
        draft.follows_in && separator_ahead(parser) > 0 ? building_meant(parser) : (Target){0};
    if (building.id && step->until.count == 0) {
        *step = (Step){verb_for(parser, ACTION_GO), building, .mark = step->mark};
    }
    bool is_target_implied = step->target.kind == TARGET_NONE;
    finish_step(parser, &draft);
    parser->last = (Undertone){is_target_implied, draft.persists,
                               draft.far_side.kind == TARGET_POINT &&
                                   step->target.kind == TARGET_POINT && !step->target.told};
    parser->verb = NULL;

    // "keep firing aimed shots" is to aim for each.
    Step repeat = {common_verb(ACTION_REPEAT), .mark = step->mark};
    if (draft.is_aimed && !parser->in_reaction && !parser->has_fired) {
        repeat.until = step->until;
        step->until = (ConditionList){0};
    }

    int end = parser->at;
    parser->at = start;
    bool is_sound = check_step(parser, step, end - start) &&
                    (parser->is_stored || check_handling(parser, step, victim, end - start));
    FOR_EACH (const Step, first, draft.before) {
        is_sound =
            is_sound && check_step(parser, first, end - start) && add_step(parser, plan, first);
    }
    for (int i = 0; i < (step->verb->action == ACTION_SHOOT ? max_int(draft.times, 1) : 1); i++) {
        is_sound = is_sound && add_step(parser, plan, step);
    }
    if (repeat.until.count > 0) {
        is_sound = is_sound && add_step(parser, plan, &repeat);
    }
    parser->at = end;
    return is_sound;
}
