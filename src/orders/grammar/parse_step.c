// One step: its verb, what follows, and whether it can stand where it does.
#include <strings.h>

#include "parser.h"

// "wait in the bank until..." is to go there first.
static void go_and_wait(Parser *parser, Draft *draft, const Verb *hold)
{
    Step journey = draft->step;
    journey.until = (ConditionList){0};
    VEC_PUSH(parser->scratch, draft->before, journey);
    draft->step = (Step){hold, .until = draft->step.until, .mark = journey.mark};
}

// What the words of later steps may lean on.
static void remember(Parser *parser, const Step *step)
{
    int action = step->verb->action;
    parser->latest = *step;
    if ((action == ACTION_TAKE || action == ACTION_MOUNT) && step->target.kind == TARGET_THING) {
        parser->held = step->target.id;
    } else if (action == ACTION_MOUNT && parser->thing &&
               target_is_mount(parser, (Target){TARGET_THING, parser->thing})) {
        parser->held = parser->thing;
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
    // He gets down to go indoors, so to "ride off" afterwards is to mount again.
    const Thing *taken = action == ACTION_TAKE ? view_thing(parser->view, step->target.id) : NULL;
    parser->has_dismounted |= taken && parser->figure->mount &&
                              board_building_at(&parser->view->setting->board, taken->spot.at);
    parser->is_watching = action == ACTION_WATCH && step->target.kind != TARGET_NONE;
    parser->has_given = action == ACTION_GIVE || is_thrown_to_friend(parser, step);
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
    bool is_counted = step->verb->action == ACTION_SHOOT && step->until.count == 0;
    for (int i = 0; i < (is_counted ? max_int(draft->times, 1) : 1); i++) {
        is_sound = is_sound && add_step(parser, plan, step);
    }
    // "keep backing away" is more than one move's worth.
    bool goes_on = draft->persists && step->verb->action == ACTION_TOWARD && plan->count == 1 &&
                   step->until.count == 0 && step->distance == 0 && !parser->in_reaction &&
                   peek(parser, length)->kind == TOKEN_END;
    Step repeat = {common_verb(ACTION_REPEAT), .until = draft->again_until, .mark = step->mark};
    name_guessed_target(parser, plan, &repeat.until);
    return is_sound && ((repeat.until.count == 0 && !goes_on) || add_step(parser, plan, &repeat));
}

bool parse_step(Parser *parser, const Verb *verb, Plan *plan)
{
    int start = parser->at;
    Draft draft = {
        .step = {verb, .mark = mark_here(parser)}, .is_first = plan->count == 0, .start = start};
    Step *step = &draft.step;
    bool opens_with_count =
        phrase_length(parser, -1, ",") > 0 && slot_length(parser, 0, "count-of-shots") > 0;
    if (!verb && !parse_verb(parser, &draft)) {
        return false;
    }
    // "go behind the saloon and the hotel"
    if (plan->count > 0 && last_step(plan)->relation == RELATION_BEHIND && parser->at == start &&
        is_journey(step->verb) && phrase_length(parser, -1, "and") > 0) {
        draft.link = LINK_BEHIND;
        draft.link_at = start;
    }
    // "shoot Pete until he is down, then Red"
    const ConditionList *ended = &parser->latest.until;
    draft.persists |= verb && (verb->flags & VERB_FIRES) && !parser->is_formal &&
                      ended->count == 1 && ended->items[0].kind == CONDITION_OUT;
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
    supply_unsaid(parser, &draft);
    parser->has_guessed |= is_target_implied && step->target.kind == TARGET_NEAREST;
    parser->last =
        (Undertone){is_target_implied,
                    parser->at == parser->arguments_at,
                    draft.is_unaimed,
                    draft.persists,
                    draft.says_back && step->relation == RELATION_AWAY && step->distance == 0,
                    draft.far_side.kind == TARGET_POINT && step->target.kind == TARGET_POINT &&
                        !step->target.told,
                    opens_with_count && is_target_implied};
    bool is_posted = parser->verb->action == ACTION_HOLD;
    parser->verb = NULL;

    int end = parser->at;
    parser->at = start;
    bool is_sound = add_draft(parser, &draft, plan, end - start);
    parser->at = end;
    parser->is_posted = is_posted;
    return is_sound;
}
