// What a target means to its verb, given the word that links them: "run FROM hale".
#include "links.h"

static bool join_cover(Parser *parser, Draft *draft, Target target)
{
    bool is_open = draft->step.target.kind == TARGET_NONE ||
                   (target_is_person(draft->step.target) && target_is_ground(target));
    if (!is_open || target.kind == TARGET_DIRECTION) {
        return false;
    }
    if (target_is_person(target)) {
        return link_is(draft, LINK(NONE) | LINK(FROM) | LINK(AWAY)) &&
               set_target(draft, RELATION_AT, target);
    }
    const Place *place =
        target.kind == TARGET_PLACE ? setting_place(parser->view->setting, target.id) : NULL;
    bool is_solid = place && place->terrain && place->terrain->kind == TERRAIN_ROCK;
    bool is_roomy =
        (place && !is_solid) ||
        (target.kind == TARGET_SCENERY && (target.scenery < 0 || target.scenery >= TERRAIN_WOODS));
    if (is_roomy && link_is(draft, LINK(IN) | LINK(AT))) {
        change_verb(parser, draft, ACTION_GO);
        return set_target(draft, RELATION_AT, target);
    }
    if ((is_building(parser, target) ||
         (target.kind == TARGET_THING && !target_is_mount(parser, target))) &&
        link_is(draft, LINK(OUTSIDE) | LINK(NEAR) | LINK(BY))) {
        return shelter_by(parser, &draft->step, target);
    }
    if (is_building(parser, target)) {
        change_verb(parser, draft, ACTION_GO);
        return link_is(draft, WHERE) && join_journey(parser, draft, target);
    }
    return link_is(draft, WHERE & ~LINK(OUTSIDE)) && set_target(draft, RELATION_BEHIND, target);
}

// "stay with blue", "keep within 3 of the gold"
static bool keeps_company(const Parser *parser, const Draft *draft, Target target)
{
    const Thing *thing = target.kind == TARGET_THING ? view_thing(parser->view, target.id) : NULL;
    const Figure *figure =
        target.kind == TARGET_FIGURE ? view_figure(parser->view, target.id) : NULL;
    if (draft->link == LINK_WITHIN) {
        bool is_escorted = figure ? str_equal(figure->side, parser->figure->side)
                                  : thing && thing->kind != THING_HORSE;
        return is_escorted && draft->step.distance <= CLOSE * parser->view->setting->board.reach;
    }
    bool is_moving =
        thing && thing->holders.count > 0 && !text_list_has(&thing->holders, parser->figure->id);
    return (target_is_person(target) || is_moving) &&
           link_is(draft, LINK(WITH) | LINK(NEAR) | LINK(BY) | LINK(BEHIND));
}

// To wait for the enemy's is an ambush.
static bool await_wagon(Parser *parser, Draft *draft, const Thing *wagon)
{
    Target target = {TARGET_THING, wagon->id};
    if (wagon->holders.count > 0 &&
        target_is_friend(parser, (Target){TARGET_FIGURE, wagon->holders.items[0]})) {
        VEC_PUSH(parser->arena, draft->step.until,
                 (Condition){CONDITION_WITHIN, .subject = target,
                             .distance = CLOSE * parser->view->setting->board.reach});
        return true;
    }
    change_verb(parser, draft, ACTION_WATCH);
    return set_target(draft, RELATION_AT, target);
}

// "wait outside the bank", "stay with blue", "hold the bridge"
static bool join_wait(Parser *parser, Draft *draft, Target target)
{
    const Thing *thing = target.kind == TARGET_THING ? view_thing(parser->view, target.id) : NULL;
    if (keeps_company(parser, draft, target)) {
        // `follow` keeps no distance.
        if (draft->step.distance > 0 && draft->link != LINK_WITHIN) {
            note_unheeded(parser, parser->arguments_at);
        }
        draft->step.distance = 0;
        change_verb(parser, draft, ACTION_FOLLOW);
        return set_target(draft, RELATION_AT, target);
    }
    // To "cease fire on Pete" is not to go to him.
    if (target_is_foe(parser, target) && link_is(draft, LINK(AT) | LINK(ON))) {
        return false;
    }
    if (draft->link == LINK_FOR && target.kind == TARGET_NEAREST) {
        change_verb(parser, draft, ACTION_WATCH);
        return true;
    }
    if (draft->link == LINK_FOR && thing && thing->kind == THING_WAGON) {
        return await_wagon(parser, draft, thing);
    }
    if (thing && thing->aboard && str_equal(thing->aboard, parser->figure->mount)) {
        return draft->link == LINK_WITH;
    }
    if (link_is(draft, LINK(ON) | LINK(IN) | LINK(NONE)) && target.id &&
        str_equal(target.id, parser->figure->mount)) {
        return true;
    }
    if (draft->link == LINK_BEHIND && !is_building(parser, target)) {
        change_verb(parser, draft, ACTION_TAKE_COVER);
        return join_cover(parser, draft, target);
    }
    // To "hold the bridge" is to defend it.
    if (draft->link == LINK_NONE && target_is_ground(target) &&
        (ends_own_steps(parser) ||
         longest_phrase(parser, 0, WORDS("until", "till", "til"), NULL) > 0) &&
        str_starts(peek(parser, parser->arguments_at - parser->at - 1)->key, "hold")) {
        change_verb(parser, draft, ACTION_WATCH);
        return first_do(parser, draft, ACTION_GO, RELATION_AT, target);
    }
    if (draft->link == LINK_BY || (draft->link == LINK_WITH && !target_is_person(target))) {
        draft->link = LINK_NEAR;
    }
    change_verb(parser, draft, ACTION_GO);
    return target.kind != TARGET_DIRECTION &&
           link_is(draft, WHERE | LINK(WITHIN) | LINK(AWAY) |
                              (target_is_ground(target) ? LINK(NONE) : 0)) &&
           join_journey(parser, draft, target);
}

// "wait outside for Cole", "wait by the trough for the gang"
static bool wait_there_for(Parser *parser, Draft *draft, Target target)
{
    if (!target_is_friend(parser, target)) {
        then_do(parser, draft, ACTION_WATCH, target);
        return true;
    }
    then_do(parser, draft, ACTION_HOLD, (Target){0});
    VEC_PUSH(parser->arena, draft->step.until,
             (Condition){CONDITION_WITHIN, .subject = target,
                         .distance = 2 * parser->view->setting->board.reach});
    return true;
}

// "take the gold to the cart" is two steps, and "take the bay to the corral" is to lead it.
static void carry_on(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    if (target_is_mount(parser, step->target)) {
        step->load = str_equal(step->target.id, parser->figure->mount) ? NULL : step->target.id;
    } else {
        first_get(parser, draft, step->target);
    }
    change_verb(parser, draft, step->load ? ACTION_LEAD : ACTION_GO);
    step->target = (Target){0};
}

static bool is_carried_on(const Draft *draft)
{
    return draft->step.verb->action == ACTION_TAKE && draft->step.target.kind == TARGET_THING &&
           link_is(draft, LINK(TO) | LINK(TOWARD) | LINK(BEHIND) | LINK(OFF) | LINK(AWAY));
}

// "take the gold in the bank" says where it is, if it is there, and else where it is to go.
static bool is_carried_in(const Parser *parser, const Draft *draft, Target target)
{
    const Step *step = &draft->step;
    if (step->verb->action != ACTION_TAKE || step->target.kind != TARGET_THING ||
        draft->link != LINK_IN) {
        return false;
    }
    return draft->says_into ||
           (target.kind == TARGET_PLACE &&
            !place_contains(setting_place(parser->view->setting, target.id),
                            view_thing(parser->view, step->target.id)->spot.at));
}

// "take the gold out of the bank"
static bool is_carried_out(const Parser *parser, const Draft *draft, Target target)
{
    return draft->step.verb->action == ACTION_TAKE && draft->step.target.kind == TARGET_THING &&
           draft->link == LINK_OUTSIDE &&
           (is_building(parser, target) || target_is_door(parser, target));
}

static bool join_stairs(Parser *parser, Draft *draft, Target target)
{
    bool is_up = draft->step.verb->action == ACTION_UPSTAIRS;
    if (!is_building(parser, target) || !link_is(draft, LINK(IN) | LINK(AT) | LINK(TO))) {
        return false;
    }
    change_verb(parser, draft, ACTION_GO);
    draft->step.word = is_up ? WORD_UPSTAIRS : WORD_DOWNSTAIRS;
    return set_target(draft, RELATION_AT, target);
}

bool join_target(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    if (parser->verb->action == ACTION_HOLD && (step->verb->flags & VERB_MOVES) &&
        draft->link == LINK_FOR && target_is_person(target)) {
        return step->verb->action != ACTION_FOLLOW && wait_there_for(parser, draft, target);
    }
    // "take the gun over to Blue"
    if (is_carried_on(draft) && draft->link == LINK_TO && target_is_friend(parser, target) &&
        !target_is_mount(parser, step->target)) {
        first_get(parser, draft, step->target);
        *step = (Step){verb_for(parser, ACTION_GIVE), .load = step->target.id, .mark = step->mark};
    }
    if (is_carried_on(draft) || is_carried_in(parser, draft, target) ||
        is_carried_out(parser, draft, target)) {
        carry_on(parser, draft);
    }
    // To "take the door" may be to guard it, or to go through it.
    bool is_post = target_is_window(parser, target) ||
                   (target.kind == TARGET_POINT && !target_is_door(parser, target));
    if (step->verb->action == ACTION_TAKE && step->target.kind == TARGET_NONE && !step->weapon &&
        draft->link == LINK_NONE && is_post) {
        change_verb(parser, draft, ACTION_GO);
    }
    const Verb *verb = step->verb;
    if ((verb->takes & TAKES_LOAD) && !step->load && target.kind == TARGET_THING &&
        draft->link == LINK_NONE) {
        step->load = target.id;
        return true;
    }

    switch (verb->action) {
    case ACTION_HOLD:
        return join_wait(parser, draft, target);
    case ACTION_LEAVE:
        return join_leave(parser, draft, target);
    case ACTION_TAKE_COVER:
        return join_cover(parser, draft, target);
    case ACTION_DEPLOY:
        return join_deploy(parser, draft, target);
    case ACTION_UPSTAIRS:
    case ACTION_DOWNSTAIRS:
        return join_stairs(parser, draft, target);
    default:
        break;
    }
    if (is_journey(verb)) {
        return join_journey(parser, draft, target);
    }
    return join_deed(parser, draft, target);
}

bool join_shelter(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    if (action == ACTION_TAKE && step->target.kind == TARGET_THING) {
        carry_on(parser, draft);
    }
    // `take cover` would get him to his feet.
    if (str_equal(step->verb->spellings[0], "crawl") && !step->target.kind) {
        return !parser->has_moved && !line_says(parser, "if") &&
               shelter_by(parser, step, (Target){0});
    }
    if (action == ACTION_HOLD || action == ACTION_TAKE_COVER || is_journey(step->verb)) {
        if (step->target.kind != TARGET_NONE && action != ACTION_TAKE_COVER) {
            VEC_PUSH(parser->scratch, draft->before, *step);
        }
        bool has_load = step->load;
        *step = (Step){verb_for(parser, ACTION_TAKE_COVER), .mark = step->mark};
        return !has_load;
    }
    return !(step->verb->flags & (VERB_HOSTILE | VERB_MOVES)) &&
           first_do(parser, draft, ACTION_TAKE_COVER, RELATION_AT, (Target){0});
}

bool end_link(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    bool goes_through = link_is(draft, LINK(IN) | LINK(OUTSIDE));
    if (is_carried_on(draft) ||
        (action == ACTION_TAKE && goes_through && step->target.kind == TARGET_THING)) {
        carry_on(parser, draft);
    } else if ((goes_through && action == ACTION_HOLD) ||
               (draft->link == LINK_IN && action == ACTION_TAKE_COVER)) {
        change_verb(parser, draft, ACTION_GO);
    }

    if (is_journey(step->verb)) {
        return end_journey(parser, draft);
    }
    if (action == ACTION_LEAVE) {
        return link_is(draft, LINK(OFF) | LINK(AWAY));
    }
    if (action == ACTION_FOLLOW && step->target.kind != TARGET_NONE) {
        draft->follows_in = draft->link == LINK_IN;
        return goes_through || link_is(draft, LINK(BACK) | LINK(ON));
    }
    if (action == ACTION_DUCK || action == ACTION_KNEEL || action == ACTION_LIE) {
        return link_is(draft, LINK(ALONG) | LINK(BACK));
    }
    if (action == ACTION_LOOK || action == ACTION_MOUNT) {
        return link_is(draft, LINK(ALONG) | LINK(ON) | LINK(OUTSIDE) | LINK(OVER) |
                                  (action == ACTION_LOOK ? LINK(IN) : 0));
    }
    return (link_is(draft, LINK(BACK)) && action != ACTION_TAKE) ||
           (link_is(draft, LINK(ALONG)) && (step->target.kind != TARGET_NONE || step->weapon));
}
