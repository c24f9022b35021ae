// Where a move goes, by what way, and where it ends.
#include "links.h"

// A move with a bearing or a length is one of `move toward`; one that must find its place, `go`.
static bool head_for(const Parser *parser, Draft *draft, Relation relation, Target target)
{
    int action = draft->step.verb->action;
    if (action == ACTION_MOVE || action == ACTION_GO || action == ACTION_TOWARD) {
        if (relation == RELATION_AWAY || target.kind == TARGET_DIRECTION ||
            draft->link == LINK_TOWARD) {
            change_verb(parser, draft, ACTION_TOWARD);
        } else if (relation != RELATION_AT) {
            change_verb(parser, draft, ACTION_GO);
        }
    }
    return set_target(draft, relation, target);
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
        change_verb(parser, draft, ACTION_GO);
    }
    return is_vague || (target_is_mount(parser, step->target) && draft->is_ridden &&
                        first_get(parser, draft, step->target));
}

// "behind the saloon to its back door" is one move after another.
static bool goes_on_to(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    if (!target_is_ground(step->target) || !target_is_ground(target) || step->distance > 0 ||
        !link_is(draft, LINK(TO) | LINK(TOWARD) | (draft->says_into ? LINK(IN) : 0))) {
        return false;
    }
    VEC_PUSH(parser->scratch, draft->before, *step);
    return true;
}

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
    change_verb(parser, draft, ACTION_LEAVE);
    return true;
}

// "over the bridge", "through the pines": by way of it, and if no more is said, to its far side.
static bool pass_by(Parser *parser, Draft *draft, Target target)
{
    // "ride to the gate, open it and ride through"
    bool is_at_it = target.kind == TARGET_SCENERY && parser->ground.kind == TARGET_SCENERY &&
                    parser->ground.scenery == target.scenery;
    bool is_crossed = (!parser->has_moved || is_at_it) && target.kind != TARGET_POINT &&
                      !line_says(parser, "by-way");
    // In "go north through the pines", north is only the way there.
    Step *step = &draft->step;
    if (draft->link != LINK_ALONG && is_crossed && step->target.kind == TARGET_DIRECTION &&
        step->distance == 0 && target.kind == TARGET_PLACE && !stands_in(parser, target)) {
        step->target = (Target){0};
    }
    if (draft->link != LINK_ALONG) {
        draft->far_side = is_crossed ? far_side_of(parser, target) : target;
    }
    return first_do(parser, draft, ACTION_GO, RELATION_AT, target);
}

bool is_on_the_move(const Parser *parser, Target target)
{
    return target.id && str_equal(target.id, parser->comrade.id) && !parser->is_formal &&
           parser->echo.verb && (parser->echo.verb->flags & VERB_MOVES);
}

// To "walk at Pete and fire" is not to reach him first.
static bool closes_to_fire(const Parser *parser, const Draft *draft, Target target)
{
    if (draft->link != LINK_AT || parser->is_formal || !target_is_foe(parser, target)) {
        return false;
    }
    const Verb *next = verb_ahead(parser, pause_ahead(parser, 0).length, NULL);
    return next &&
           ((next->flags & VERB_FIRES) ||
            (next->action == ACTION_HOLD && line_says(parser, "if"))) &&
           !line_says(parser, "point-blank");
}

// Where the journey ends.
static bool join_destination(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    switch (draft->link) {
    case LINK_WITH:
        // In "all advance with Ned", he would be left with no order, and they with him.
        if (parser->is_group && step->verb->action == ACTION_TOWARD && !parser->is_formal) {
            return false;
        }
        change_verb(parser, draft, ACTION_FOLLOW);
        return target_is_person(target) && !step->load && set_target(draft, RELATION_AT, target);
    case LINK_AWAY:
    case LINK_FROM:
        return head_for(parser, draft,
                        target.kind == TARGET_DIRECTION ? RELATION_AT : RELATION_AWAY, target) &&
               (target.kind != TARGET_DIRECTION || draft->link == LINK_AWAY);
    case LINK_WITHIN:
        return target.kind != TARGET_DIRECTION && head_for(parser, draft, RELATION_WITHIN, target);
    case LINK_BEHIND:
        // "Cole goes to the bank, Bear behind him"
        if (is_on_the_move(parser, target) && !step->load && step->distance == 0) {
            change_verb(parser, draft, ACTION_FOLLOW);
            return set_target(draft, RELATION_AT, target);
        }
        return target.kind != TARGET_DIRECTION &&
               (parser->is_stored || target.kind != TARGET_NEAREST) &&
               head_for(parser, draft, RELATION_BEHIND, target);
    case LINK_OUTSIDE:
        if (target_is_door(parser, target) && line_says(parser, "in-front")) {
            return head_for(parser, draft, RELATION_AT, target);
        }
        if (target_is_door(parser, target)) {
            draft->passes_door = true;
            return first_do(parser, draft, ACTION_GO, RELATION_AT, target);
        }
        return target.kind == TARGET_PLACE && head_for(parser, draft, RELATION_OUTSIDE, target);
    case LINK_NEAR:
    case LINK_BY:
        return head_for(parser, draft, is_building(parser, target) ? RELATION_OUTSIDE : RELATION_AT,
                        target);
    default:
        draft->link = closes_to_fire(parser, draft, target) ? LINK_TOWARD : draft->link;
        // "Cole goes to the bank, and Bear meets him there"
        if (is_on_the_move(parser, target) && parser->echo.target.kind == TARGET_PLACE &&
            parser->echo.relation == RELATION_AT && line_says(parser, "meeting")) {
            target = parser->echo.target;
        }
        return (link_is(draft, PLAIN) || target.kind == TARGET_DIRECTION) &&
               head_for(parser, draft, RELATION_AT, target);
    }
}

// "leave by the door", "go in the window", "go in at the back door"; but not "in the doorway".
static bool enters_by(const Parser *parser, const Draft *draft, Target target)
{
    if (draft->link == LINK_BY && target_is_door(parser, target)) {
        return true;
    }
    return draft->says_in && link_is(draft, LINK(IN) | LINK(AT) | LINK(BY)) &&
           draft->step.target.kind == TARGET_NONE && parser->verb->action != ACTION_HOLD &&
           !str_ends(quote_behind(parser), "doorway'") &&
           (target_is_door(parser, target) || target_is_window(parser, target));
}

// A street leads somewhere, and a wood does not.
static bool is_thoroughfare(const Parser *parser, Target place)
{
    const Terrain *terrain = setting_place(parser->view->setting, place.id)->terrain;
    return !terrain || terrain->kind == TERRAIN_ROAD;
}

// "stand just inside the bank door"
static Target inside_door(const Parser *parser, const Draft *draft, Target door)
{
    if (draft->link != LINK_IN || draft->step.target.kind || !target_is_door(parser, door) ||
        !line_says(parser, "inside")) {
        return (Target){0};
    }
    Target building = door.id ? (Target){TARGET_PLACE, door.id} : building_meant(parser);
    if (!is_building(parser, building)) {
        return (Target){0};
    }
    Target spot = just_inside(parser, building.id, door);
    spot.told = str_format(parser->arena, "inside the %s door",
                           setting_place(parser->view->setting, building.id)->name);
    return spot;
}

static bool overlap(const Parser *parser, Target one, Target other)
{
    const Setting *setting = parser->view->setting;
    return one.kind == TARGET_PLACE && other.kind == TARGET_PLACE &&
           rect_contains(setting_place(setting, other.id)->rect,
                         rect_centre(setting_place(setting, one.id)->rect));
}

// What he passes on the way.
static bool join_way(Parser *parser, Draft *draft, Target target)
{
    // In "a window over the yard" and "the barrel across the street", no way is told.
    if (!target_is_ground(target) ||
        (link_is(draft, LINK(OVER) | LINK(ALONG)) && draft->step.target.kind == TARGET_SCENERY)) {
        return false;
    }
    // "the bridge over the creek"
    if (draft->link == LINK_OVER && overlap(parser, draft->step.target, target)) {
        return true;
    }
    // A point has no far side.
    if (draft->link == LINK_OVER && target.told) {
        return false;
    }
    // In "round south of the mill through the grove", neither is sure to be the end.
    if (draft->step.target.told && (line_says(parser, "going-round") ||
                                    (draft->link == LINK_ALONG && target.kind == TARGET_SCENERY))) {
        return false;
    }
    if (link_is(draft, LINK(ALONG) | LINK(OVER))) {
        draft->goes_along = draft->link == LINK_ALONG && stands_in(parser, target) &&
                            is_thoroughfare(parser, target);
        return !is_building(parser, target) &&
               ((stands_in(parser, target) &&
                 (draft->link == LINK_ALONG || parser->has_moved || !ends_arguments(parser, 0))) ||
                pass_by(parser, draft, target));
    }
    draft->passes_door = target_is_door(parser, target) || target_is_window(parser, target);
    // "enter the saloon through the window"
    if (draft->passes_door && target.kind == TARGET_SCENERY && !target.id &&
        is_building(parser, draft->step.target)) {
        target.id = draft->step.target.id;
    }
    draft->far_side = is_building(parser, target) ? target : draft->far_side;
    return draft->passes_door || is_building(parser, target)
               ? first_do(parser, draft, ACTION_GO, RELATION_AT, target)
               : pass_by(parser, draft, target);
}

// For a move that has a target already.
static bool join_second(Parser *parser, Draft *draft, Target target)
{
    const Step *step = &draft->step;
    // "come at the mill from the south"
    if (draft->link == LINK_FROM && target.kind == TARGET_DIRECTION &&
        step->target.kind == TARGET_PLACE && step->relation == RELATION_AT) {
        return first_do(parser, draft, ACTION_GO, RELATION_AT,
                        side_of_place(parser, step->target, target.degrees, false));
    }
    // "go into the willows with Lon", who is there
    const Figure *friend =
        target.kind == TARGET_FIGURE ? view_figure(parser->view, target.id) : NULL;
    if (friend && link_is(draft, LINK(WITH) | LINK(NEAR)) && step->target.kind == TARGET_PLACE) {
        return place_contains(setting_place(parser->view->setting, step->target.id),
                              friend->spot.at) &&
               (draft->link == LINK_WITH || set_target(draft, RELATION_AT, target));
    }
    // "join pascoe in the toll house"
    if (step->target.kind == TARGET_FIGURE && step->relation == RELATION_AT &&
        step->verb->action == ACTION_GO && target_is_ground(target) &&
        link_is(draft, LINK(IN) | LINK(AT)) && !draft->says_into) {
        const Figure *other = view_figure(parser->view, step->target.id);
        bool is_elsewhere =
            target.kind == TARGET_PLACE &&
            !within(other->spot.at,
                    place_nearest(setting_place(parser->view->setting, target.id), other->spot.at),
                    parser->view->setting->board.reach);
        return !is_elsewhere || set_target(draft, RELATION_AT, target);
    }
    // "go into the store, to a window"
    if (step->target.kind == TARGET_PLACE && step->relation == RELATION_AT && !step->load &&
        target.kind == TARGET_SCENERY && target.scenery == SCENERY_WINDOW &&
        link_is(draft, PLAIN | LINK(NEAR) | LINK(BY))) {
        return first_do(parser, draft, ACTION_GO, RELATION_AT, step->target) &&
               set_target(draft, RELATION_AT, target);
    }
    // "go north to the fence" may not be to the nearest.
    if (step->target.kind == TARGET_DIRECTION && target.kind == TARGET_SCENERY &&
        target.scenery >= 0 && !target.id && !parser->has_moved && !parser->is_formal &&
        !lies_that_way(parser, target, step->target.degrees) &&
        !settle_by_bearing(parser, &target, (Target){0}, step->target.degrees).piece) {
        return false;
    }
    return (gives_way(parser, draft) || goes_on_to(parser, draft, target)) &&
           join_destination(parser, draft, target);
}

// To "stay in the cabin with the box" is not to pick it up.
static bool stays_where_it_lies(const Parser *parser, const Draft *draft, Target target)
{
    Target place = draft->step.target;
    return parser->verb->action == ACTION_HOLD && draft->link == LINK_WITH &&
           target.kind == TARGET_THING && place.kind == TARGET_PLACE &&
           place_contains(setting_place(parser->view->setting, place.id),
                          view_thing(parser->view, target.id)->spot.at);
}

bool join_journey(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    bool is_open = step->target.kind == TARGET_NONE;
    if (draft->link == LINK_OFF) {
        return target.kind == TARGET_DIRECTION && go_off(parser, draft) &&
               join_leave(parser, draft, target);
    }
    Target threshold = inside_door(parser, draft, target);
    if (threshold.kind) {
        return head_for(parser, draft, RELATION_AT, threshold);
    }
    // "move up the street"
    if (draft->link == LINK_NONE && step->verb->action == ACTION_TOWARD && is_open &&
        stands_in(parser, target) &&
        peek(parser, parser->arguments_at - parser->at - 1)->is_reworded) {
        draft->link = LINK_ALONG;
    }
    if (link_is(draft, LINK(VIA) | LINK(ALONG) | LINK(OVER)) || enters_by(parser, draft, target)) {
        return join_way(parser, draft, target);
    }
    // "drives the stage off the west edge"
    if (is_open && draft->is_ridden && draft->link == LINK_NONE && !draft->says_to &&
        !parser->is_formal && target_is_mount(parser, target) && !ends_arguments(parser, 0)) {
        return first_get(parser, draft, target);
    }
    if (stays_where_it_lies(parser, draft, target)) {
        return true;
    }
    if (is_brought(parser, draft, target) && (draft->link == LINK_WITH || !is_open)) {
        return first_get(parser, draft, target);
    }
    return is_open ? join_destination(parser, draft, target) : join_second(parser, draft, target);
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
        return target_is_ground(target) && target.kind != TARGET_SCENERY &&
               !target_is_door(parser, target);
    }
    if (draft->link == LINK_NONE) {
        return !is_building(parser, target) &&
               (parser->is_stored || (touches_edge(parser, target) && !stands_in(parser, target)));
    }
    return link_is(draft, LINK(BY) | LINK(VIA) | LINK(AT)) ||
           (link_is(draft, PLAIN) && !is_building(parser, target) && touches_edge(parser, target));
}

bool join_leave(Parser *parser, Draft *draft, Target target)
{
    if (is_brought(parser, draft, target)) {
        return first_get(parser, draft, target);
    }
    if (draft->step.target.kind != TARGET_NONE) {
        return false;
    }
    if (link_is(draft, LINK(FROM) | LINK(AWAY)) && !target_is_ground(target)) {
        change_verb(parser, draft, ACTION_TOWARD);
        return target.kind != TARGET_DIRECTION && set_target(draft, RELATION_AWAY, target);
    }
    if (target.kind == TARGET_DIRECTION || is_way_off(parser, draft, target)) {
        return !link_is(draft, LINK(FROM) | LINK(AWAY) | LINK(BEHIND) | LINK(WITHIN)) &&
               set_target(draft, RELATION_AT, target);
    }
    if (draft->link == LINK_NONE && target.kind == TARGET_THING &&
        !target_is_mount(parser, target)) {
        change_verb(parser, draft, ACTION_DROP);
        return set_target(draft, RELATION_AT, target);
    }

    change_verb(parser, draft, ACTION_GO);
    draft->says_out = true;
    if (link_is(draft, LINK(NONE) | LINK(FROM))) {
        draft->link = LINK_OUTSIDE;
    }
    return join_journey(parser, draft, target);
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

// What "go in" leads into. After a gate that is its pen, and never a house some way off.
static Target place_to_enter(const Parser *parser)
{
    Target last = parser->ground;
    bool is_gate = last.kind == TARGET_SCENERY && last.scenery == SCENERY_GATE;
    if (is_gate) {
        return last.id ? (Target){TARGET_PLACE, last.id} : (Target){0};
    }
    bool is_elsewhere =
        (last.kind == TARGET_PLACE || line_says(parser, "gate")) && !parser->building;
    return is_elsewhere ? (Target){0} : building_meant(parser);
}

bool end_journey(Parser *parser, Draft *draft)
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
    // "come at the cabin from behind"
    if (link_is(draft, LINK(BEHIND) | LINK(BACK)) && draft->is_vantage &&
        is_building(parser, step->target)) {
        return first_do(parser, draft, ACTION_GO, RELATION_BEHIND, step->target);
    }
    if (step->target.kind != TARGET_NONE) {
        // To "ride Pete down" is not to go to him.
        unsigned idle = target_is_foe(parser, step->target) ? 0 : LINK(OVER) | LINK(ALONG);
        return link_is(draft, LINK(FORWARD) | LINK(BACK) | idle) ||
               (link == LINK_IN && is_building(parser, step->target));
    }

    Target target = {0};
    if (link == LINK_OUTSIDE) {
        return head_for(parser, draft, RELATION_OUTSIDE, target);
    }
    if (link == LINK_IN || link == LINK_BEHIND) {
        target = place_to_enter(parser);
    } else if (link == LINK_BACK && parser->has_prize && step->distance == 0 &&
               ends_own_steps(parser)) {
        // "grab the papers and run back"
        change_verb(parser, draft, ACTION_GO);
        target = home_of(parser, parser->held);
        draft->link = LINK_TO;
    } else if (link == LINK_AWAY || (link == LINK_BACK && step->verb->action != ACTION_GO)) {
        target = way_forward(parser);
        // With nobody to get away from, "drive it away" is not to back it up.
        target.kind =
            target.kind == TARGET_DIRECTION && draft->is_ridden ? TARGET_NONE : target.kind;
        target.degrees = (target.degrees + 180) % 360;
        draft->is_unaimed = true;
        draft->link = LINK_AWAY;
    } else if (link_is(draft, LINK(FORWARD) | (step->distance > 0 ? LINK(WITHIN) : 0)) &&
               !(is_laden(parser) && line_says(parser, "with"))) {
        target = way_forward(parser);
        target =
            link == LINK_FORWARD && !parser->quarry.kind ? keep_to_road(parser, target) : target;
        draft->is_unaimed = true;
        draft->link = link == LINK_FORWARD ? LINK_TOWARD : link;
    }
    return target.kind != TARGET_NONE && join_journey(parser, draft, target);
}

bool end_journey_unaimed(Parser *parser, Draft *draft)
{
    // To go "through the saloon" is not to stay in it.
    if (is_building(parser, draft->far_side) && ends_own_steps(parser)) {
        return false;
    }
    if (draft->far_side.kind != TARGET_NONE) {
        change_verb(parser, draft, draft->step.load ? draft->step.verb->action : ACTION_GO);
        draft->before.count -= draft->far_side.kind != TARGET_POINT;
        return set_target(draft, RELATION_AT, draft->far_side);
    }
    // "drag the gold on by himself"
    Target home = home_of(parser, draft->step.load);
    if (home.id && !draft->passes_door && line_says(parser, "unaided")) {
        return set_target(draft, RELATION_AT, home);
    }
    if (draft->passes_door) {
        draft->link = stands_indoors(parser) || draft->says_out ? LINK_OUTSIDE : LINK_IN;
        draft->link = draft->says_in ? LINK_IN : draft->link;
        return (!parser->has_moved || draft->says_out || draft->says_in) &&
               end_journey(parser, draft);
    }
    draft->link = draft->says_back ? LINK_AWAY : LINK_FORWARD;
    return (draft->step.verb->action == ACTION_TOWARD || draft->goes_along) &&
           end_journey(parser, draft);
}
