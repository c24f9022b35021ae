// What a target means to its verb, given the word that links them: "run FROM hale".
#include "parser.h"

#define PLAIN (LINK(NONE) | LINK(TO) | LINK(AT) | LINK(TOWARD) | LINK(ON) | LINK(FOR) | LINK(IN))
#define WHERE                                                                                      \
    (LINK(AT) | LINK(IN) | LINK(ON) | LINK(NEAR) | LINK(BY) | LINK(BEHIND) | LINK(OUTSIDE))

static bool is_ground(Target target)
{
    return target.kind == TARGET_PLACE || target.kind == TARGET_SCENERY ||
           target.kind == TARGET_POINT;
}

static bool is_mount(const Parser *parser, Target target)
{
    return target.kind == TARGET_THING && view_thing(parser->view, target.id)->kind != THING_OBJECT;
}

static bool is_door(const Parser *parser, Target target)
{
    return target.kind == TARGET_POINT
               ? board_door_near(&parser->view->setting->board, target.point, 1) >= 0
               : target.kind == TARGET_SCENERY && target.scenery == SCENERY_DOOR;
}

static bool is_window(const Parser *parser, Target target)
{
    Point at = target.point;
    FOR_EACH (const Terrain, terrain, parser->view->setting->board.terrain) {
        for (int i = 0; target.told && i < terrain->windows.count; i++) {
            if (within(terrain->windows.items[i], at, 1)) {
                return true;
            }
        }
    }
    return target.kind == TARGET_SCENERY && target.scenery == SCENERY_WINDOW;
}

static bool takes(const Verb *verb, Target target)
{
    static const unsigned needs[] = {
        [TARGET_FIGURE] = TAKES_FIGURE,  [TARGET_NEAREST] = TAKES_FIGURE,
        [TARGET_CARRIER] = TAKES_FIGURE, [TARGET_THING] = TAKES_THING,
        [TARGET_PLACE] = TAKES_PLACE,    [TARGET_POINT] = TAKES_POINT,
        [TARGET_SCENERY] = TAKES_POINT,  [TARGET_DIRECTION] = TAKES_DIRECTION,
    };
    return (verb->takes & needs[target.kind]) &&
           (verb->action != ACTION_DEPLOY || target.kind != TARGET_SCENERY);
}

static const Verb *verb_for(const Parser *parser, int action)
{
    return system_verb(parser->view->setting->system, action);
}

static void become(const Parser *parser, Draft *draft, int action)
{
    draft->step.verb = verb_for(parser, action);
}

static bool first_do(Parser *parser, Draft *draft, int action, Relation relation, Target target)
{
    VEC_PUSH(
        parser->scratch, draft->before,
        (Step){verb_for(parser, action), target, .relation = relation, .mark = draft->step.mark});
    return true;
}

static bool aim_at(Draft *draft, Relation relation, Target target)
{
    draft->step.target = target;
    draft->step.relation = relation;
    return true;
}

// "escape with the gold", "ride the black to the bank": unless he has it by then.
static bool first_get(Parser *parser, Draft *draft, Target thing)
{
    const Figure *figure = parser->figure;
    bool has_it = text_list_has(&figure->carrying, thing.id) ||
                  str_equal(figure->mount, thing.id) || str_equal(parser->held, thing.id) ||
                  (parser->has_prize && !is_mount(parser, thing));
    int action = is_mount(parser, thing) ? ACTION_MOUNT : ACTION_TAKE;
    return has_it || first_do(parser, draft, action, RELATION_AT, thing);
}

static bool brings(const Parser *parser, const Draft *draft, Target target)
{
    return target.kind == TARGET_THING &&
           draft->link == (is_mount(parser, target) ? LINK_ON : LINK_WITH);
}

// "kneel behind the trough", "shoot from the window"
static bool first_go(Parser *parser, Draft *draft, Target target)
{
    if (draft->link == LINK_BEHIND) {
        int action = is_building(parser, target) ? ACTION_GO : ACTION_TAKE_COVER;
        return first_do(parser, draft, action, RELATION_BEHIND, target);
    }
    bool stays_out = link_is(draft, LINK(OUTSIDE) | LINK(NEAR) | LINK(BY));
    return first_do(parser, draft, ACTION_GO,
                    stays_out && is_building(parser, target) ? RELATION_OUTSIDE : RELATION_AT,
                    target);
}

// A move with a bearing or a length is one of `move toward`; one that must find its place, `go`.
static bool head_for(const Parser *parser, Draft *draft, Relation relation, Target target)
{
    int action = draft->step.verb->action;
    if (action == ACTION_MOVE || action == ACTION_GO || action == ACTION_TOWARD) {
        if (relation == RELATION_AWAY || target.kind == TARGET_DIRECTION ||
            draft->link == LINK_TOWARD) {
            become(parser, draft, ACTION_TOWARD);
        } else if (relation != RELATION_AT) {
            become(parser, draft, ACTION_GO);
        }
    }
    return aim_at(draft, relation, target);
}

static bool is_in(const Parser *parser, Target target)
{
    return target.kind == TARGET_PLACE &&
           place_contains(setting_place(parser->view->setting, target.id), parser->figure->spot.at);
}

// "run from hale to the bank", "go north to the wall": the end says all that the first part did.
static bool gives_way(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    bool is_vague = step->relation == RELATION_AWAY || step->relation == RELATION_OUTSIDE ||
                    (step->target.kind == TARGET_DIRECTION && step->distance == 0);
    if (!link_is(draft, LINK(TO) | LINK(IN) | LINK(TOWARD) | LINK(BEHIND))) {
        return false;
    }
    if (is_vague && step->verb->action == ACTION_TOWARD) {
        become(parser, draft, ACTION_GO);
    }
    return is_vague || (is_mount(parser, step->target) && draft->is_ridden &&
                        first_get(parser, draft, step->target));
}

// "behind the saloon to its back door" is one move after another.
static bool goes_on_to(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    if (!is_ground(step->target) || !is_ground(target) || step->distance > 0 ||
        !link_is(draft, LINK(TO) | LINK(TOWARD) | (draft->says_into ? LINK(IN) : 0))) {
        return false;
    }
    VEC_PUSH(parser->scratch, draft->before, *step);
    return true;
}

static bool join_leave(Parser *parser, Draft *draft, Target target);

static bool go_off(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    if (step->verb->action == ACTION_LEAD || step->distance > 0 ||
        (step->target.kind != TARGET_NONE && step->target.kind != TARGET_DIRECTION)) {
        return false;
    }
    if (step->load) {
        first_get(parser, draft, (Target){TARGET_THING, step->load});
    }
    step->load = NULL;
    become(parser, draft, ACTION_LEAVE);
    return true;
}

// "over the bridge", "through the pines": by way of it, and if no more is said, to its far side.
static bool pass_by(Parser *parser, Draft *draft, Target target)
{
    bool is_crossed = !parser->has_moved && target.kind != TARGET_POINT;
    if (draft->link != LINK_ALONG) {
        draft->far_side = is_crossed ? far_side_of(parser, target) : target;
    }
    return first_do(parser, draft, ACTION_GO, RELATION_AT, target);
}

// Where the journey ends.
static bool join_destination(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    switch (draft->link) {
    case LINK_WITH:
        become(parser, draft, ACTION_FOLLOW);
        return target_is_person(target) && !step->load && aim_at(draft, RELATION_AT, target);
    case LINK_AWAY:
    case LINK_FROM:
        return head_for(parser, draft,
                        target.kind == TARGET_DIRECTION ? RELATION_AT : RELATION_AWAY, target) &&
               (target.kind != TARGET_DIRECTION || draft->link == LINK_AWAY);
    case LINK_WITHIN:
        return target.kind != TARGET_DIRECTION && head_for(parser, draft, RELATION_WITHIN, target);
    case LINK_BEHIND:
        return target.kind != TARGET_DIRECTION && head_for(parser, draft, RELATION_BEHIND, target);
    case LINK_OUTSIDE:
        if (is_door(parser, target)) {
            draft->passes_door = true;
            return first_do(parser, draft, ACTION_GO, RELATION_AT, target);
        }
        return target.kind == TARGET_PLACE && head_for(parser, draft, RELATION_OUTSIDE, target);
    case LINK_NEAR:
    case LINK_BY:
        return head_for(parser, draft, is_building(parser, target) ? RELATION_OUTSIDE : RELATION_AT,
                        target);
    default:
        return (link_is(draft, PLAIN) || target.kind == TARGET_DIRECTION) &&
               head_for(parser, draft, RELATION_AT, target);
    }
}

static bool join_journey(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    bool is_open = step->target.kind == TARGET_NONE;
    if (draft->link == LINK_OFF) {
        return target.kind == TARGET_DIRECTION && go_off(parser, draft) &&
               join_leave(parser, draft, target);
    }
    if (draft->link == LINK_VIA || (draft->link == LINK_BY && is_door(parser, target))) {
        draft->passes_door = is_door(parser, target) || is_window(parser, target);
        draft->far_side = is_building(parser, target) ? target : draft->far_side;
        return is_ground(target) && (draft->passes_door || is_building(parser, target)
                                         ? first_do(parser, draft, ACTION_GO, RELATION_AT, target)
                                         : pass_by(parser, draft, target));
    }
    if (link_is(draft, LINK(ALONG) | LINK(OVER))) {
        draft->goes_along = draft->link == LINK_ALONG && is_in(parser, target);
        return is_ground(target) && !is_building(parser, target) &&
               (is_in(parser, target) || pass_by(parser, draft, target));
    }
    if (brings(parser, draft, target) && (draft->link == LINK_WITH || !is_open)) {
        return first_get(parser, draft, target);
    }
    // "come at the mill from the south"
    if (draft->link == LINK_FROM && target.kind == TARGET_DIRECTION &&
        step->target.kind == TARGET_PLACE && step->relation == RELATION_AT) {
        return first_do(parser, draft, ACTION_GO, RELATION_AT,
                        side_of_place(parser, step->target, target.degrees, false));
    }
    // "go into the willows with Lon", who is there
    const Figure *friend =
        target.kind == TARGET_FIGURE ? view_figure(parser->view, target.id) : NULL;
    if (friend && draft->link == LINK_WITH && step->target.kind == TARGET_PLACE) {
        return place_contains(setting_place(parser->view->setting, step->target.id),
                              friend->spot.at);
    }
    // "join pascoe in the toll house"
    if (step->target.kind == TARGET_FIGURE && step->relation == RELATION_AT &&
        step->verb->action == ACTION_GO && is_ground(target) &&
        link_is(draft, LINK(IN) | LINK(AT)) && !draft->says_into) {
        return true;
    }
    // "go into the store, to a window"
    if (step->target.kind == TARGET_PLACE && step->relation == RELATION_AT && !step->load &&
        target.kind == TARGET_SCENERY && target.scenery == SCENERY_WINDOW &&
        link_is(draft, PLAIN | LINK(NEAR) | LINK(BY))) {
        return first_do(parser, draft, ACTION_GO, RELATION_AT, step->target) &&
               aim_at(draft, RELATION_AT, target);
    }
    if (!is_open && !gives_way(parser, draft) && !goes_on_to(parser, draft, target)) {
        return false;
    }

    return join_destination(parser, draft, target);
}

static bool touches_edge(const Parser *parser, Target target)
{
    const Board *board = &parser->view->setting->board;
    Rect rect = setting_place(parser->view->setting, target.id)->rect;
    return min_int(rect.x, rect.y) <= board->reach ||
           rect.x + rect.width >= board->size.x - board->reach ||
           rect.y + rect.depth >= board->size.y - board->reach;
}

// A place on the edge that he has yet to reach is the way off the board; any other, he comes out
// of.
static bool is_way_off(const Parser *parser, const Draft *draft, Target target)
{
    if (target.kind != TARGET_PLACE) {
        return is_ground(target) && target.kind != TARGET_SCENERY && !is_door(parser, target);
    }
    if (draft->link == LINK_NONE) {
        return !is_building(parser, target) &&
               (parser->is_stored || (touches_edge(parser, target) && !is_in(parser, target)));
    }
    return link_is(draft, LINK(BY) | LINK(VIA) | LINK(AT)) ||
           (link_is(draft, PLAIN) && !is_building(parser, target) && touches_edge(parser, target));
}

static bool join_leave(Parser *parser, Draft *draft, Target target)
{
    if (brings(parser, draft, target)) {
        return first_get(parser, draft, target);
    }
    if (draft->step.target.kind != TARGET_NONE) {
        return false;
    }
    if (link_is(draft, LINK(FROM) | LINK(AWAY)) && !is_ground(target)) {
        become(parser, draft, ACTION_TOWARD);
        return target.kind != TARGET_DIRECTION && aim_at(draft, RELATION_AWAY, target);
    }
    if (target.kind == TARGET_DIRECTION || is_way_off(parser, draft, target)) {
        return !link_is(draft, LINK(FROM) | LINK(AWAY) | LINK(BEHIND) | LINK(WITHIN)) &&
               aim_at(draft, RELATION_AT, target);
    }
    if (draft->link == LINK_NONE && target.kind == TARGET_THING && !is_mount(parser, target)) {
        become(parser, draft, ACTION_DROP);
        return aim_at(draft, RELATION_AT, target);
    }

    become(parser, draft, ACTION_GO);
    draft->says_out = true;
    if (link_is(draft, LINK(NONE) | LINK(FROM))) {
        draft->link = LINK_OUTSIDE;
    }
    return join_journey(parser, draft, target);
}

static bool join_cover(Parser *parser, Draft *draft, Target target)
{
    bool is_open = draft->step.target.kind == TARGET_NONE ||
                   (target_is_person(draft->step.target) && is_ground(target));
    if (!is_open || target.kind == TARGET_DIRECTION) {
        return false;
    }
    if (target_is_person(target)) {
        return link_is(draft, LINK(NONE) | LINK(FROM) | LINK(AWAY)) &&
               aim_at(draft, RELATION_AT, target);
    }
    bool is_roomy =
        target.kind == TARGET_PLACE ||
        (target.kind == TARGET_SCENERY && (target.scenery < 0 || target.scenery >= TERRAIN_WOODS));
    if (is_roomy && link_is(draft, LINK(IN) | LINK(AT))) {
        become(parser, draft, ACTION_GO);
        return aim_at(draft, RELATION_AT, target);
    }
    if (is_building(parser, target)) {
        become(parser, draft, ACTION_GO);
        return link_is(draft, WHERE) && join_journey(parser, draft, target);
    }
    return link_is(draft, WHERE & ~LINK(OUTSIDE)) && aim_at(draft, RELATION_BEHIND, target);
}

// "wait outside the bank", "stay with blue", "hold the bridge"
static bool join_wait(Parser *parser, Draft *draft, Target target)
{
    const Thing *thing = target.kind == TARGET_THING ? view_thing(parser->view, target.id) : NULL;
    bool is_moving =
        thing && thing->holders.count > 0 && !text_list_has(&thing->holders, parser->figure->id);
    const Figure *figure =
        target.kind == TARGET_FIGURE ? view_figure(parser->view, target.id) : NULL;
    bool is_escorted = figure ? str_equal(figure->side, parser->figure->side)
                              : thing && thing->kind != THING_HORSE;
    if (is_escorted && draft->link == LINK_WITHIN &&
        draft->step.distance <= CLOSE * parser->view->setting->board.reach) {
        draft->step.distance = 0;
        draft->link = LINK_NEAR;
        is_moving = true;
    }
    if ((target_is_person(target) || is_moving) &&
        link_is(draft, LINK(WITH) | LINK(NEAR) | LINK(BY) | LINK(BEHIND))) {
        become(parser, draft, ACTION_FOLLOW);
        return aim_at(draft, RELATION_AT, target);
    }
    if (draft->link == LINK_FOR && target.kind == TARGET_NEAREST) {
        become(parser, draft, ACTION_WATCH);
        return true;
    }
    if (draft->link == LINK_FOR && thing && thing->kind == THING_WAGON) {
        become(parser, draft, ACTION_WATCH);
        return aim_at(draft, RELATION_AT, target);
    }
    if (thing && thing->aboard && str_equal(thing->aboard, parser->figure->mount)) {
        return draft->link == LINK_WITH;
    }
    if (link_is(draft, LINK(ON) | LINK(IN) | LINK(NONE)) && target.id &&
        str_equal(target.id, parser->figure->mount)) {
        return true;
    }
    if (draft->link == LINK_BEHIND && !is_building(parser, target)) {
        become(parser, draft, ACTION_TAKE_COVER);
        return join_cover(parser, draft, target);
    }
    if (draft->link == LINK_BY || (draft->link == LINK_WITH && target.kind == TARGET_THING)) {
        draft->link = LINK_NEAR;
    }
    become(parser, draft, ACTION_GO);
    return target.kind != TARGET_DIRECTION &&
           link_is(draft,
                   WHERE | LINK(WITHIN) | LINK(AWAY) | (is_ground(target) ? LINK(NONE) : 0)) &&
           join_journey(parser, draft, target);
}

// "take the gold to the cart" is two steps, and "take the bay to the corral" is to lead it.
static void carry_on(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    if (is_mount(parser, step->target)) {
        step->load = str_equal(step->target.id, parser->figure->mount) ? NULL : step->target.id;
    } else {
        first_get(parser, draft, step->target);
    }
    become(parser, draft, step->load ? ACTION_LEAD : ACTION_GO);
    step->target = (Target){0};
}

static bool is_carried_on(const Draft *draft)
{
    return draft->step.verb->action == ACTION_TAKE && draft->step.target.kind == TARGET_THING &&
           link_is(draft, LINK(TO) | LINK(TOWARD) | LINK(BEHIND) | LINK(OFF) | LINK(AWAY));
}

static unsigned plain_links(const Verb *verb)
{
    switch (verb->action) {
    case ACTION_FOLLOW:
        return LINK(NONE) | LINK(TO) | LINK(AT) | LINK(BEHIND) | LINK(WITH) | LINK(NEAR);
    case ACTION_TAKE:
        return LINK(NONE) | LINK(FROM) | LINK(AT);
    case ACTION_DUCK:
        return PLAIN | LINK(NEAR) | LINK(BY) | LINK(BEHIND);
    case ACTION_WATCH:
        return PLAIN | LINK(OVER) | LINK(NEAR) | LINK(ALONG) | LINK(OUTSIDE);
    default:
        if (verb->flags & VERB_HOSTILE) {
            return PLAIN | LINK(WITH);
        }
        return PLAIN | (verb->takes == TAKES_FIGURE ? 0 : LINK(OVER) | LINK(VIA) | LINK(NEAR));
    }
}

// Words that say where he is to do it, or where its target is.
static bool join_whereabouts(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    bool is_attack = step->verb->flags & (VERB_HOSTILE | VERB_FIRES);
    bool seeks = is_attack || action == ACTION_TAKE || action == ACTION_MOUNT ||
                 action == ACTION_UNTIE || action == ACTION_FOLLOW;
    bool is_vantage =
        link_is(draft, LINK(FROM) | LINK(VIA) | (action == ACTION_LOOK ? LINK(IN) : 0)) ||
        draft->is_vantage;
    // "shoot anyone who goes near the flour"
    bool is_guarded = action == ACTION_SHOOT && step->target.kind == TARGET_NEAREST &&
                      draft->link == LINK_NEAR && target.id;
    if (!is_ground(target) && !is_guarded &&
        (target.kind != TARGET_THING || draft->link != LINK_BEHIND)) {
        return false;
    }
    // "get behind the wall", "take his rifle into the orchard"
    bool has_it = !step->weapon || (figure_find_weapon(parser->figure, step->weapon) >= 0 &&
                                    (draft->says_into || draft->link == LINK_TO));
    if (action == ACTION_TAKE && step->target.kind == TARGET_NONE && has_it) {
        step->weapon = NULL;
        become(parser, draft, ACTION_GO);
        return link_is(draft, WHERE | LINK(TO)) && join_journey(parser, draft, target);
    }

    if (action == ACTION_FOLLOW && step->target.id && draft->link == LINK_TO) {
        return true;
    }
    if (seeks && step->target.id && link_is(draft, WHERE | (is_attack ? 0 : LINK(FROM))) &&
        !str_equal(step->target.id, parser->held) && !draft->is_vantage &&
        target.kind != TARGET_POINT) {
        return true;
    }
    if (action == ACTION_SHOOT && step->target.kind == TARGET_NEAREST &&
        link_is(draft, WHERE | LINK(VIA) | LINK(OVER)) && !draft->is_vantage) {
        // A watch takes no count of shots, and only one spot, so then this is a reaction.
        bool is_second = parser->is_watching && target.kind == TARGET_PLACE &&
                         !str_equal(target.id, parser->ground.id);
        if ((step->word || step->number_count > 0 || is_second) && ends_arguments(parser, 0)) {
            const char *near = target.kind == TARGET_PLACE ? "at" : "within close of";
            Step there = {verb_for(parser, ACTION_WATCH), target};
            const char *words = step_text(parser->scratch, &there) + strlen("watch ");
            rephrase(parser, (Wording){str_format(parser->scratch, "if enemy %s %s", near, words)});
            return target.kind != TARGET_POINT;
        }
        become(parser, draft, ACTION_WATCH);
        return aim_at(draft, RELATION_AT, target);
    }
    if (is_attack || action == ACTION_WATCH || action == ACTION_LOOK) {
        return is_vantage && first_go(parser, draft, target);
    }
    return !(step->verb->flags & (VERB_MOVES | VERB_AT_ONCE | VERB_MODERATOR)) &&
           action != ACTION_TAKE && action != ACTION_FACE &&
           !(action >= ACTION_OWN && step->verb->takes == TAKES_WEAPON) &&
           !(step->verb->takes & TAKES_POINT && step->target.kind) &&
           link_is(draft, WHERE | (action == ACTION_TIE ? LINK(TO) : 0)) &&
           first_go(parser, draft, target);
}

static bool join_stairs(Parser *parser, Draft *draft, Target target)
{
    bool is_up = draft->step.verb->action == ACTION_UPSTAIRS;
    if (!is_building(parser, target) || !link_is(draft, LINK(IN) | LINK(AT) | LINK(TO))) {
        return false;
    }
    become(parser, draft, ACTION_GO);
    draft->step.word = is_up ? WORD_UPSTAIRS : WORD_DOWNSTAIRS;
    return aim_at(draft, RELATION_AT, target);
}

// For a verb that does not take him anywhere.
static bool join_deed(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    const Verb *verb = step->verb;
    if (verb->action == ACTION_DEPLOY && step->target.kind == TARGET_NONE &&
        target.kind != TARGET_PLACE &&
        link_is(draft, LINK(NONE) | LINK(AT) | LINK(BY) | LINK(NEAR) | LINK(BEHIND))) {
        Target spot = spot_beside(parser, target, draft->link == LINK_BEHIND);
        return spot.kind == TARGET_POINT && aim_at(draft, RELATION_AT, spot);
    }
    // "open the gate for Silas"
    if (verb->takes == TAKES_POINT && draft->link == LINK_FOR && target.kind == TARGET_FIGURE) {
        return verb->action == ACTION_OPEN;
    }
    // "start in the hotel, at a window"
    if (verb->action == ACTION_DEPLOY && step->target.kind == TARGET_PLACE && is_ground(target) &&
        link_is(draft, LINK(AT) | LINK(BY) | LINK(NEAR))) {
        VEC_PUSH(parser->scratch, draft->before, *step);
        *step = (Step){verb_for(parser, ACTION_GO), target, .mark = step->mark};
        return true;
    }
    if (verb->action == ACTION_DUCK && draft->link == LINK_AWAY && is_window(parser, target)) {
        return true;
    }
    // "duck down inside the coach"
    if (verb->action == ACTION_DUCK && draft->link == LINK_IN && target.id &&
        str_equal(target.id, parser->figure->mount)) {
        return true;
    }
    // He can take aim only at a figure, so to aim at a spot is to watch it.
    if (verb->action == ACTION_AIM && step->target.kind == TARGET_NONE && !step->word &&
        is_ground(target) && target.kind != TARGET_POINT &&
        link_is(draft, LINK(NONE) | LINK(AT) | LINK(ON)) && !draft->is_vantage) {
        become(parser, draft, ACTION_WATCH);
        return aim_at(draft, RELATION_AT, target);
    }
    if (verb->action == ACTION_LOOK && !target_is_person(target) &&
        link_is(draft, LINK(NONE) | LINK(AT) | LINK(TO) | LINK(TOWARD))) {
        become(parser, draft, ACTION_FACE);
        return step->target.kind == TARGET_NONE && aim_at(draft, RELATION_AT, target);
    }
    if (step->target.kind == TARGET_NONE && takes(verb, target) && !draft->is_vantage &&
        link_is(draft, plain_links(verb))) {
        return aim_at(draft, RELATION_AT, target);
    }
    // "watch the street to the west"
    if (verb->action == ACTION_WATCH && target.kind == TARGET_DIRECTION &&
        is_in(parser, step->target)) {
        return aim_at(draft, RELATION_AT, target);
    }
    bool names_holder = verb->action == ACTION_TAKE && draft->link == LINK_FROM &&
                        step->target.kind == TARGET_THING && target_is_person(target);
    // "present at finch" names the mark for the shot that follows.
    bool names_mark = verb->action >= ACTION_OWN && verb->takes == TAKES_WEAPON &&
                      draft->link == LINK_AT && target_is_person(target);
    bool names_load = verb->action == ACTION_MOUNT && draft->link == LINK_WITH &&
                      target.kind == TARGET_THING && !is_mount(parser, target) &&
                      first_get(parser, draft, target);
    return names_holder || names_mark || names_load ||
           (verb->action == ACTION_DISMOUNT && is_mount(parser, target)) ||
           (verb->action == ACTION_SURRENDER && target_is_person(target) &&
            draft->link == LINK_TO) ||
           join_whereabouts(parser, draft, target);
}

bool join_target(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    if (is_carried_on(draft) || (step->verb->action == ACTION_TAKE && draft->link == LINK_IN &&
                                 step->target.kind == TARGET_THING && draft->says_into)) {
        carry_on(parser, draft);
    }
    bool is_post =
        target.kind == TARGET_POINT || (target.kind == TARGET_SCENERY && target.scenery < 0);
    if (step->verb->action == ACTION_TAKE && step->target.kind == TARGET_NONE && !step->weapon &&
        draft->link == LINK_NONE && is_post) {
        become(parser, draft, ACTION_GO);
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

// Whom to advance on: the nearest enemy in sight, or the nearest known, or else straight ahead.
static Target way_forward(const Parser *parser)
{
    if (parser->quarry.kind != TARGET_NONE) {
        return parser->quarry;
    }
    Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
    const Figure *known = senses_nearest_known_enemy(&senses);
    if (parser->in_reaction || senses_nearest_enemy(&senses)) {
        return (Target){TARGET_NEAREST};
    }
    return known ? (Target){TARGET_FIGURE, known->id}
                 : (Target){TARGET_DIRECTION, .degrees = parser->figure->facing};
}

static bool end_journey(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    Link link = draft->link;
    if (link == LINK_OFF) {
        return go_off(parser, draft);
    }
    if (step->target.kind != TARGET_NONE && link == LINK_WITHIN) {
        return step->relation == RELATION_AT && step->target.kind != TARGET_DIRECTION &&
               step->distance > 0 && head_for(parser, draft, RELATION_WITHIN, step->target);
    }
    if (step->target.kind != TARGET_NONE) {
        return link_is(draft, LINK(FORWARD) | LINK(BACK) | LINK(OVER) | LINK(ALONG)) ||
               (link == LINK_IN && is_building(parser, step->target));
    }

    Target target = {0};
    if (link == LINK_OUTSIDE) {
        return head_for(parser, draft, RELATION_OUTSIDE, target);
    }
    if (link == LINK_IN || link == LINK_BEHIND) {
        target = building_meant(parser);
    } else if (link == LINK_AWAY || (link == LINK_BACK && step->verb->action != ACTION_GO)) {
        target = way_forward(parser);
        target.degrees = (target.degrees + 180) % 360;
        draft->link = LINK_AWAY;
    } else if (link_is(draft, LINK(FORWARD) | (step->distance > 0 ? LINK(WITHIN) : 0))) {
        target = way_forward(parser);
        draft->link = link == LINK_FORWARD ? LINK_TOWARD : link;
    }
    return target.kind != TARGET_NONE && join_journey(parser, draft, target);
}

bool end_link(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    bool goes_through = link_is(draft, LINK(IN) | LINK(OUTSIDE));
    if (is_carried_on(draft) ||
        (action == ACTION_TAKE && goes_through && step->target.kind == TARGET_THING)) {
        carry_on(parser, draft);
    } else if (goes_through && (action == ACTION_HOLD || action == ACTION_TAKE_COVER)) {
        become(parser, draft, ACTION_GO);
    }

    if (is_journey(step->verb)) {
        return end_journey(parser, draft);
    }
    if (action == ACTION_LEAVE) {
        return link_is(draft, LINK(OFF) | LINK(AWAY));
    }
    if (action == ACTION_FOLLOW && step->target.kind != TARGET_NONE) {
        draft->follows_in = draft->link == LINK_IN;
        return goes_through;
    }
    if (action == ACTION_DUCK || action == ACTION_KNEEL || action == ACTION_LIE) {
        return link_is(draft, LINK(ALONG) | LINK(BACK));
    }
    if (action == ACTION_LOOK || action == ACTION_MOUNT) {
        return link_is(draft, LINK(ALONG) | LINK(ON) | LINK(OUTSIDE) | LINK(OVER) |
                                  (action == ACTION_LOOK ? LINK(IN) : 0));
    }
    return link_is(draft, LINK(BACK)) ||
           (link_is(draft, LINK(ALONG)) && (step->target.kind != TARGET_NONE || step->weapon));
}

bool end_journey_unaimed(Parser *parser, Draft *draft)
{
    if (draft->far_side.kind != TARGET_NONE) {
        become(parser, draft, draft->step.load ? draft->step.verb->action : ACTION_GO);
        draft->before.count -= draft->far_side.kind != TARGET_POINT;
        return aim_at(draft, RELATION_AT, draft->far_side);
    }
    if (draft->passes_door) {
        const Board *board = &parser->view->setting->board;
        bool is_indoors = board_building_at(board, parser->figure->spot.at);
        draft->link = is_indoors || draft->says_out ? LINK_OUTSIDE : LINK_IN;
        draft->link = draft->says_in ? LINK_IN : draft->link;
        return (!parser->has_moved || draft->says_out || draft->says_in) &&
               end_journey(parser, draft);
    }
    draft->link = LINK_FORWARD;
    return (draft->step.verb->action == ACTION_TOWARD || draft->goes_along) &&
           end_journey(parser, draft);
}
