// One step: its verb, what follows, and whether it can stand where it does.
#include <strings.h>

#include "parser.h"

static bool is_for_friend(const Parser *parser, const Step *step)
{
    return step->verb->action == ACTION_THROW && target_is_friend(parser, step->target);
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
        if (parser->latest.verb && parser->latest.verb->action == ACTION_AIM &&
            str_equal(parser->latest.target.id, step->target.id)) {
            step->fallbacks = parser->latest.fallbacks;
        }
        step->target.is_culprit &=
            (!strchr(parser->line, ':') || parser->has_fired) && step->until.count == 0;
    }
    if (target_is_person(step->target)) {
        parser->quarry = step->target;
    }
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
    if (action == ACTION_WATCH && step->target.kind == TARGET_NEAREST && !parser->is_stored) {
        step->target = (Target){0};
    }
    // "Gaspard charges, and the rest go with him"
    const Verb *echoed = parser->echo.verb;
    if (action == ACTION_FOLLOW && echoed && str_equal(step->target.id, parser->comrade.id) &&
        (echoed->flags & VERB_HOSTILE) && (echoed->flags & VERB_MOVES)) {
        *step = (Step){echoed, parser->echo.target, .mark = step->mark};
    }
    if ((action == ACTION_MOVE || action == ACTION_GO) && step->distance > 0 &&
        step->relation == RELATION_AT) {
        step->verb = verb_for(parser, ACTION_TOWARD);
    }
    // "take the gold, mount and gallop west" is a getaway.
    bool is_open_road = step->target.kind == TARGET_DIRECTION ||
                        (step->relation == RELATION_AWAY && step->target.kind == TARGET_NEAREST);
    if (step->verb->action == ACTION_TOWARD && is_open_road &&
        step->distance + step->until.count == 0 && parser->has_mounted && is_escaping(parser) &&
        at_end(parser) && !strchr(parser->line, ':')) {
        *step =
            (Step){verb_for(parser, ACTION_LEAVE),
                   step->relation == RELATION_AT ? step->target : (Target){0}, .mark = step->mark};
    }
    // "take the gold and keep running east"
    if (draft->persists && step->verb->action == ACTION_TOWARD && step->relation == RELATION_AT &&
        step->distance == 0 && step->until.count == 0 && !(draft->is_first && at_end(parser))) {
        step->verb = verb_for(parser, ACTION_GO);
        step->target = step->target.kind == TARGET_DIRECTION
                           ? edge_of_board(parser, step->target.degrees)
                           : step->target;
    }
    if ((step->verb->flags & VERB_MODERATOR) && step->target.kind == TARGET_NONE &&
        parser->figure->id) {
        step->target = (Target){TARGET_FIGURE, parser->figure->id};
    }
    // "open the gate" walks to it, as "open Corral gate" does.
    if (!step->target.kind && (step->verb->takes & TAKES_POINT) && !parser->is_stored &&
        !parser->has_moved && (action == ACTION_OPEN || action == ACTION_CLOSE) &&
        phrase_length(parser, -1, "gate") > 0 && !strchr(parser->line, ':')) {
        step->target = (Target){TARGET_SCENERY, .scenery = SCENERY_GATE};
    }
    // "do not move until you have reloaded"
    if (action == ACTION_HOLD && step->until.count == 1 && !parser->is_stored &&
        peek(parser, -1)->is_reworded && step->until.items[0].kind == CONDITION_LOADED &&
        !step->until.items[0].negated &&
        (!step->until.items[0].subject.id ||
         str_equal(step->until.items[0].subject.id, parser->figure->id))) {
        step->verb = verb_for(parser, ACTION_RELOAD);
    }
    // "use the knife on him"
    const WeaponType *weapon =
        step->weapon ? setting_weapon_type(parser->view->setting, step->weapon) : NULL;
    if (action == ACTION_SHOOT && weapon && weapon->rounds == 0 && !parser->is_stored &&
        !step->word && step->number_count == 0 && !step->has_aim_point) {
        step->verb = verb_for(parser, ACTION_FIGHT);
    }
    // In "Ned gives it to Tom, and Tom runs", Tom must wait for it.
    const Step *echo = &parser->echo;
    if (draft->is_first && echo->load && !is_journey(echo->verb) &&
        (step->verb->flags & VERB_MOVES) && str_equal(echo->target.id, parser->figure->id) &&
        !parser->in_reaction) {
        Step wait = {verb_for(parser, ACTION_HOLD), .mark = step->mark};
        VEC_PUSH(parser->arena, wait.until,
                 (Condition){CONDITION_HAS, .object = {TARGET_THING, echo->load}});
        if (draft->before.count > 0 && str_equal(draft->before.items[0].target.id, echo->load)) {
            VEC_REMOVE(draft->before, 0);
        }
        insert_step(parser->scratch, &draft->before, 0, wait);
    }
    // "go into the mill and shoot Hart from a window" is from one that faces him.
    Step *post = draft->before.count > 0 ? &draft->before.items[draft->before.count - 1] : NULL;
    const Figure *mark =
        step->verb->flags & VERB_HOSTILE ? view_figure(parser->view, step->target.id) : NULL;
    if (post && mark && parser->has_moved && parser->building &&
        post->target.kind == TARGET_SCENERY && post->target.scenery == SCENERY_WINDOW) {
        post->target.id = parser->building;
        settle_near(parser, &post->target, mark->spot.at);
    }
    if (draft->is_aimed) {
        Step aim = {verb_for(parser, ACTION_AIM), step->target, .weapon = step->weapon,
                    .mark = step->mark};
        VEC_PUSH(parser->scratch, draft->before, aim);
    }
    if (draft->empties && step->until.count == 0) {
        VEC_PUSH(parser->arena, step->until, (Condition){CONDITION_EMPTY});
    }
    // In "kill Pete, then take the gold", the gold must wait.
    bool has_sequel = separator_ahead(parser) > 0 && !pause_ahead(parser, 0).is_stroke;
    draft->persists |=
        (has_sequel ? draft->kills
                    : draft->harries && !parser->in_reaction && step->number_count == 0) &&
        step->target.kind == TARGET_FIGURE && step->fallbacks.count == 0;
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
    parser->latest = *step;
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
    bool uses_door = action == ACTION_OPEN || action == ACTION_CLOSE || action == ACTION_BAR;
    parser->is_spot_fresher = uses_door || target_is_ground(step->target) ||
                              (parser->is_spot_fresher && step->target.kind != TARGET_THING);
    if (action == ACTION_MOUNT || action == ACTION_DISMOUNT) {
        parser->has_mounted = action == ACTION_MOUNT;
        parser->has_dismounted = action == ACTION_DISMOUNT;
    }
    parser->is_watching = action == ACTION_WATCH && step->target.kind != TARGET_NONE;
    parser->has_given = action == ACTION_GIVE || is_for_friend(parser, step);
    parser->has_fired = step->verb->flags & VERB_FIRES;
    parser->has_moved |= (step->verb->flags & VERB_MOVES) && action != ACTION_UPSTAIRS &&
                         action != ACTION_DOWNSTAIRS;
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

// From after its verb to the end of its `until`.
static bool parse_complements(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    draft->is_ridden =
        str_starts(peek(parser, -1)->key, "ride") || str_starts(peek(parser, -1)->key, "drive");
    int verb_end = peek(parser, -1)->end;
    draft->says_to = verb_end > 2 && strncasecmp(parser->line + verb_end - 3, " to", 3) == 0;
    const Verb *typed = parser->verb = step->verb;
    parser->arguments_at = parser->at;
    if (!parse_arguments(parser, draft)) {
        return false;
    }
    Parser until = *parser;
    if (accept_any(parser, WORDS("until", "till", "til")) &&
        !(parse_conditions(parser, &step->until) &&
          check_is_to_come(parser, until, &step->until))) {
        return false;
    }

    if (typed->action == ACTION_HOLD && (step->verb->flags & VERB_MOVES) &&
        step->verb->action != ACTION_FOLLOW && step->until.count > 0) {
        go_and_wait(parser, draft, typed);
    }
    // "advance until he is 20 from Petit"
    if (draft->is_unaimed && step->until.count > 0 && parser->quarry.kind == TARGET_FIGURE) {
        step->target = parser->quarry;
    }
    // "follow Cole in and bar the door" must come to an end.
    Target building =
        draft->follows_in && separator_ahead(parser) > 0 ? building_meant(parser) : (Target){0};
    if (building.id && step->until.count == 0) {
        *step = (Step){verb_for(parser, ACTION_GO), building, .mark = step->mark};
    }
    return true;
}

// The parser is at the first of its `length` tokens.
static bool add_draft(Parser *parser, Draft *draft, Plan *plan, int length)
{
    Step *step = &draft->step;
    // "keep firing aimed shots" is to aim for each, and "fire and reload until he drops" is both.
    bool is_cycle = step->verb->action == ACTION_RELOAD && parser->has_fired &&
                    step->until.count > 0 && step->until.items[0].kind != CONDITION_LOADED &&
                    !pause_behind(parser).is_firm;
    if (((draft->is_aimed && !parser->has_fired) || is_cycle) && !parser->in_reaction &&
        !parser->is_stored) {
        draft->again_until = step->until;
        step->until = (ConditionList){0};
    }

    bool is_sound = check_step(parser, step, length) &&
                    (parser->is_stored || (check_handling(parser, step, length) &&
                                           check_wording(parser, step, plan, length) &&
                                           settle_riding(parser, draft, plan, length) &&
                                           settle_meanwhile(parser, draft, plan, length)));
    FOR_EACH (const Step, first, draft->before) {
        is_sound = is_sound && check_step(parser, first, length) && add_step(parser, plan, first);
    }
    for (int i = 0; i < (step->verb->action == ACTION_SHOOT ? max_int(draft->times, 1) : 1); i++) {
        is_sound = is_sound && add_step(parser, plan, step);
    }
    // "keep backing away" is more than one move's worth.
    bool goes_on = draft->persists && step->verb->action == ACTION_TOWARD && plan->count == 1 &&
                   step->until.count == 0 && step->distance == 0 && !parser->in_reaction &&
                   peek(parser, length)->kind == TOKEN_END;
    Step repeat = {common_verb(ACTION_REPEAT), .until = draft->again_until, .mark = step->mark};
    return is_sound && ((repeat.until.count == 0 && !goes_on) || add_step(parser, plan, &repeat));
}

bool parse_step(Parser *parser, const Verb *verb, Plan *plan)
{
    int start = parser->at;
    Draft draft = {.step = {verb, .mark = mark_here(parser)}, .is_first = plan->count == 0};
    Step *step = &draft.step;
    if (!verb && !parse_verb(parser, &draft)) {
        return false;
    }
    // "Blaine leading" is not about a horse.
    if (step->verb->action == ACTION_LEAD && !str_equal(peek(parser, -1)->key, "lead") &&
        ends_arguments(parser, 0)) {
        parser->at = start;
        return refuse(parser, "unfinished", 1, step->verb);
    }
    if (!parse_complements(parser, &draft)) {
        return false;
    }
    bool is_target_implied = step->target.kind == TARGET_NONE;
    finish_step(parser, &draft);
    parser->has_guessed |= is_target_implied && step->target.kind == TARGET_NEAREST;
    parser->last = (Undertone){is_target_implied, parser->at == parser->arguments_at,
                               draft.is_unaimed, draft.persists,
                               draft.far_side.kind == TARGET_POINT &&
                                   step->target.kind == TARGET_POINT && !step->target.told};
    bool is_posted = parser->verb->action == ACTION_HOLD;
    parser->verb = NULL;

    int end = parser->at;
    parser->at = start;
    bool is_sound = add_draft(parser, &draft, plan, end - start);
    parser->at = end;
    parser->is_posted = is_posted;
    return is_sound;
}
