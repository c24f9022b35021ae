// The door, window or starting point that the words of a step leave to be understood.
#include "../grammar/links.h"
#include "landmarks.h"
#include "orders/targets.h"

enum {
    IN_FULL_VIEW = 60 // degrees to either side of the way to the enemy
};

// In prose, he walks to "the door" or "the gate" that he is to open, shut or bar.
static void supply_door(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    if ((action != ACTION_OPEN && action != ACTION_CLOSE && action != ACTION_BAR) ||
        step->target.kind || parser->is_formal) {
        return;
    }
    bool has_arrived = parser->has_moved && parser->latest.target.kind == TARGET_PLACE &&
                       parser->latest.relation == RELATION_AT;
    bool is_gate = action != ACTION_BAR && line_says(parser, "gate");
    Target door = {TARGET_SCENERY, .scenery = is_gate ? SCENERY_GATE : SCENERY_DOOR};
    if (!parser->has_moved) {
        settle_outer_door(parser, &door);
    }
    bool is_meant =
        parser->has_moved
            ? (is_gate && (has_arrived || parser->latest.target.kind == TARGET_POINT)) ||
                  (has_arrived && line_says(parser, "door"))
            : is_gate || (action == ACTION_BAR && door.id) ||
                  (stands_indoors(parser) && line_says(parser, "door"));
    if (is_meant && (step->verb->takes & TAKES_POINT)) {
        step->target = door;
    } else if (is_meant) {
        first_do(parser, draft, ACTION_GO, RELATION_AT, door);
    }
}

// He walks to a door that he is to kick in.
static void approach_door(Parser *parser, Draft *draft)
{
    const Step *step = &draft->step;
    Target door =
        step->target.kind ? step->target : (Target){TARGET_SCENERY, .scenery = SCENERY_DOOR};
    if ((step->verb->action != ACTION_FORCE && !str_equal(step->verb->spellings[0], "crash")) ||
        parser->is_formal || parser->has_moved || parser->is_stored || draft->before.count > 0 ||
        !(target_is_window(parser, door) ||
          (target_is_door(parser, door) && line_says(parser, "door"))) ||
        board_door_near(&parser->view->setting->board, own_point(parser),
                        2 * parser->view->setting->board.reach) >= 0) {
        return;
    }
    settle_outer_door(parser, &door);
    first_do(parser, draft, ACTION_GO, RELATION_AT, door);
}

// In "everybody stays behind the wall", one who is indoors has walls of his own.
static void shelter_indoors(const Parser *parser, Step *step)
{
    int action = step->verb->action;
    if ((action == ACTION_DUCK || action == ACTION_TAKE_COVER) && parser->is_group &&
        !parser->is_formal && !parser->has_moved && step->target.kind == TARGET_SCENERY &&
        step->target.scenery >= 0 && !step->target.id && line_says(parser, "staying") &&
        stands_indoors(parser)) {
        step->target = (Target){0};
        step->relation = RELATION_AT;
    }
}

// To "wait behind the mill" is not to stand in front of the enemy, though its back door be there.
static void keep_out_of_sight(const Parser *parser, Step *step)
{
    if (step->relation != RELATION_BEHIND || !is_building(parser, step->target) ||
        parser->is_formal || !has_position(parser) || line_says(parser, "rear")) {
        return;
    }
    Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
    const Figure *enemy = senses_nearest_known_enemy(&senses);
    const Place *place = setting_place(parser->view->setting, step->target.id);
    Point back;
    Point lee;
    if (enemy && !place_contains(place, enemy->spot.at) &&
        point_behind(&senses, &step->target, false, &back) &&
        point_behind(&senses, &step->target, true, &lee) &&
        angle_between(bearing(rect_centre(place->rect), back),
                      bearing(rect_centre(place->rect), enemy->spot.at)) < IN_FULL_VIEW) {
        step->target = (Target){TARGET_POINT, .point = lee,
                                .told = str_format(parser->arena, "behind %s", place->name)};
        step->relation = RELATION_AT;
    }
}

// In the set-up, "Red waits by the roan" says where he starts, as "Red runs to it" does not.
static void start_there(Parser *parser, Draft *draft)
{
    Step *step = draft->before.count > 0 ? draft->before.items : &draft->step;
    int action = step->verb->action;
    const Side *side = view_side(parser->view, parser->figure->side);
    // "Red in the hotel, and Brown upstairs"
    const Step *echo = &parser->echo;
    if (action == ACTION_UPSTAIRS && draft->is_first && echo->verb &&
        echo->verb->action == ACTION_DEPLOY && is_building(parser, echo->target)) {
        *step = (Step){echo->verb, echo->target, .word = WORD_UPSTAIRS, .mark = step->mark};
    }
    if (!parser->view->deploying || !side || !draft->is_first || parser->is_formal ||
        parser->in_reaction || step->until.count > 0 ||
        (action != ACTION_GO && action != ACTION_MOVE && action != ACTION_TAKE_COVER) ||
        !step->target.kind || target_is_person(step->target) || line_says(parser, "travelling")) {
        return;
    }
    Step start = {verb_for(parser, ACTION_DEPLOY), spot_to_start(parser, step), .word = step->word,
                  .mark = step->mark};
    if (start.target.kind &&
        rect_contains(side->deploy, deploy_point(parser->view->setting, &start))) {
        *step = start;
    }
}

// A bare `jump` is over what is beside him, and under some rules only for a rider.
static void cross_fence(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    bool is_named = step->target.kind == TARGET_SCENERY && step->target.scenery == TERRAIN_FENCE;
    Target fence = is_named ? step->target : (Target){TARGET_SCENERY, .scenery = TERRAIN_FENCE};
    if (!str_equal(step->verb->spellings[0], "jump") || (step->target.kind && !is_named) ||
        parser->is_formal || parser->has_moved || !phrase_length(parser, -1, "fence")) {
        return;
    }

    Target beyond = far_side_of(parser, fence);
    bool needs_horse = parser->view->setting->system->budget.has_phases;
    if (needs_horse && !parser->figure->mount && !parser->has_mounted && beyond.kind) {
        *step = (Step){verb_for(parser, ACTION_GO), beyond, .mark = step->mark};
    } else if (!needs_horse && !is_named) {
        first_do(parser, draft, ACTION_GO, RELATION_AT, fence);
    }
}

// "go into the mill and shoot Hart from a window" is from one that faces him.
static void choose_window(const Parser *parser, Draft *draft)
{
    Step *post = last_step(&draft->before);
    if (!post || !parser->has_moved || !parser->building || post->target.kind != TARGET_SCENERY ||
        post->target.scenery != SCENERY_WINDOW ||
        !((draft->step.verb->flags & VERB_HOSTILE) || draft->step.verb->action == ACTION_WATCH)) {
        return;
    }
    Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
    const Figure *enemy = senses_nearest_known_enemy(&senses);
    Point mark = enemy ? enemy->spot.at : (Point){0};
    Point middle = rect_centre(setting_place(parser->view->setting, parser->building)->rect);
    Target window = {TARGET_SCENERY, parser->building, .scenery = SCENERY_WINDOW};
    if ((draft->step.target.id ? landmark_point(parser, draft->step.target, middle, &mark)
                               : enemy != NULL) &&
        settle_near(parser, &window, mark)) {
        window.told = "window";
        Target inside = just_inside(parser, parser->building, window);
        post->target = inside.kind ? inside : window;
    }
}

// In "Ned goes to the barn, and Tom covers the door", it is the barn's. To "cover the gate" is to
// cover the one that the enemy will come by.
static void choose_door(const Parser *parser, Step *step)
{
    if (step->verb->action == ACTION_WATCH && is_some_gate(parser, step->target) &&
        !line_says(parser, "nearest") && settle_enemy_gate(parser, &step->target)) {
        step->target.told = "the gate";
    }
    if (step->verb->action == ACTION_WATCH && step->target.kind == TARGET_SCENERY &&
        step->target.scenery == SCENERY_DOOR && (!step->target.id || !parser->building) &&
        !parser->has_moved && !stands_indoors(parser) && is_on_the_move(parser, parser->comrade) &&
        is_building(parser, parser->echo.target)) {
        step->target.id = parser->echo.target.id;
    }
}

void supply_spots(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    supply_door(parser, draft);
    approach_door(parser, draft);
    shelter_indoors(parser, step);
    keep_out_of_sight(parser, step);
    start_there(parser, draft);
    cross_fence(parser, draft);
    choose_window(parser, draft);
    choose_door(parser, step);
    // For a man at a window, to "watch the window" is to watch out of it.
    if (step->verb->action == ACTION_WATCH && !parser->is_formal && !parser->has_moved &&
        has_position(parser) && target_is_window(parser, step->target) && !step->target.id &&
        !line_says(parser, "climbing-in")) {
        step->target = outlook_of(parser, step->target);
    }
}
