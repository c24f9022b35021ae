// Puts a step into the plain terms that a rule system carries out, so that none need know of
// overwatch, fallbacks, relations or scenery.
#include "stages.h"
#include "board/lines.h"

// The part of `lead` that is done where he stands.
static const Verb take_reins = {WORDS("lead"), ACTION_LEAD, TAKES_THING};

Step step_at(const Senses *senses, int action, Target target)
{
    return (Step){system_verb(senses->setting->system, action), target};
}

const char *shot_bar_now(const Senses *senses, const Step *step, const Figure *enemy)
{
    const RuleSystem *system = senses->setting->system;
    if (!senses_sees(senses, enemy)) {
        return WHY_OUT_OF_SIGHT;
    }
    const Weapon *weapon =
        step->weapon || step->verb->action == ACTION_THROW ? step_weapon(senses->self, step) : NULL;
    Shot shot = {senses->self, enemy, weapon, .step = step};
    return system->orders.shot_bar
               ? system->orders.shot_bar(senses->setting, &senses->ground, &shot)
               : system->odds(senses->arena, senses->setting, &senses->ground, &shot).bar;
}

bool is_a_mark(const Senses *senses, const Step *step, const Figure *figure)
{
    int action = step->verb->action;
    if (!figure || figure->ghost || !figure_in_fight(figure)) {
        return false;
    }
    if (!(step->verb->flags & VERB_FIRES) && action != ACTION_AIM && action != ACTION_THROW) {
        return true;
    }
    const char *bar = shot_bar_now(senses, step, figure);
    return !bar || str_equal(bar, WHY_NEEDS_AIM) ||
           ((step->verb->flags & VERB_MOVES) && str_equal(bar, WHY_OUT_OF_RANGE));
}

bool figure_in_range(const Senses *senses, const Figure *figure)
{
    if (!figure_in_fight(figure) || figure->ghost || figure == senses->self) {
        return false;
    }
    Step shot = {system_verb(senses->setting->system, ACTION_SHOOT)};
    return str_index(WORDS(WHY_OUT_OF_SIGHT, WHY_OUT_OF_RANGE, WHY_UNARMED),
                     shot_bar_now(senses, &shot, figure)) < 0;
}

// With no carrier to be seen, one who makes for him goes where the thing is. An attack, which is
// never on his own side, is then at a figure of the thing's id, and there is no such man.
static Target carrier_meant(const Senses *senses, const Step *step, Target target)
{
    if (target.kind != TARGET_CARRIER) {
        return target;
    }
    const Figure *carrier = target_carrier(senses, &target);
    if ((step->verb->flags & (VERB_HOSTILE | VERB_FIRES)) && !step->load) {
        bool is_foe = carrier && carrier->side_index != senses->self->side_index;
        return (Target){TARGET_FIGURE, is_foe ? carrier->id : target.id};
    }
    if (carrier) {
        return (Target){TARGET_FIGURE, carrier->id};
    }
    bool goes_there = (step->verb->takes & TAKES_THING) && (step->verb->flags & VERB_MOVES);
    return goes_there ? (Target){TARGET_THING, target.id} : target;
}

// If none will do, it is the first, which then fails as it would alone.
static Target target_meant(const Senses *senses, const Step *step)
{
    Target first = carrier_meant(senses, step, step->target);
    if (step->fallbacks.count == 0 || is_a_mark(senses, step, target_figure(senses, &first))) {
        return first;
    }
    FOR_EACH (const Target, fallback, step->fallbacks) {
        Target other = carrier_meant(senses, step, *fallback);
        if (is_a_mark(senses, step, target_figure(senses, &other))) {
            return other;
        }
    }
    return first;
}

// One can keep away from, or close with, an enemy whom only friends can see.
static bool whereabouts(const Senses *senses, const Target *target, Point *point)
{
    const Place *place =
        target->kind == TARGET_PLACE ? setting_place(senses->setting, target->id) : NULL;
    Spot spot;
    if (target_spot(senses, target, &spot)) {
        bool is_in_it = place && place_contains(place, senses->self->spot.at);
        *point = is_in_it ? rect_centre(place->rect) : spot.at;
        return true;
    }
    const Figure *known = target->kind == TARGET_NEAREST || target->kind == TARGET_NONE
                              ? senses_nearest_known_enemy(senses)
                              : NULL;
    *point = known ? known->spot.at : (Point){0};
    return known != NULL;
}

static bool point_on_the_way(const Senses *senses, const Step *step, Point goal, Point *point)
{
    Route route;
    if (step_route(senses, &(Step){common_verb(ACTION_GO), step->target}, &route)) {
        return false;
    }
    *point = step->relation == RELATION_WITHIN
                 ? point_within(senses, &route, &step->target, goal, step->distance)
                 : point_along(senses, &route, step->distance);
    return true;
}

static bool point_meant(const Senses *senses, const Step *step, Point *point)
{
    const Target *target = &step->target;
    int action = step->verb->action;
    bool takes_cover = action == ACTION_TAKE_COVER || action == ACTION_DUCK;
    if (step->relation == RELATION_OUTSIDE) {
        *point = point_outside(senses, target);
        return true;
    }
    if (step->relation == RELATION_BEHIND || (takes_cover && target->scenery >= 0)) {
        return point_behind(senses, target, takes_cover, point);
    }
    if (!whereabouts(senses, target, point)) {
        return false;
    }

    if (step->relation == RELATION_AWAY) {
        *point =
            point_away(senses, *point, step->distance ? step->distance : senses_stride(senses));
    } else if (target->kind == TARGET_DIRECTION) {
        *point = board_nearest_footing(senses->ground.board,
                                       point_in_direction(senses, target->degrees, step->distance));
    } else if (step->relation == RELATION_WITHIN || step->distance > 0) {
        return point_on_the_way(senses, step, *point, point);
    } else if (takes_cover || (step->verb->flags & VERB_MOVES)) {
        *point = point_at_feature(senses, find_scenery(senses, target));
    }
    return true;
}

static bool means_a_point(const Step *step)
{
    return step->relation != RELATION_AT || step->distance > 0 ||
           step->target.kind == TARGET_SCENERY;
}

bool step_is_plain(const Step *step)
{
    return !means_a_point(step) && step->fallbacks.count == 0 &&
           step->target.kind != TARGET_CARRIER;
}

const char *step_lack(const Step *step)
{
    return step->target.kind == TARGET_SCENERY ? WHY_NO_SCENERY : WHY_NO_TARGET;
}

bool step_fixes_its_end(const Step *step)
{
    return means_a_point(step) && step->relation != RELATION_WITHIN &&
           step->verb->action != ACTION_WATCH;
}

Step step_made_plain(const Senses *senses, const Step *step)
{
    Step plain = *step;
    Point point;
    plain.target = target_meant(senses, step);
    plain.fallbacks.count = 0;
    if (!means_a_point(&plain) || !point_meant(senses, &plain, &point)) {
        return plain;
    }

    int action = step->verb->action;
    if (action == ACTION_TAKE_COVER || (action == ACTION_TOWARD && step->distance > 0)) {
        plain.verb = system_verb(senses->setting->system, ACTION_GO);
    }
    plain.target = (Target){TARGET_POINT, .point = point};
    plain.relation = RELATION_AT;
    plain.distance = 0;
    return plain;
}

static bool is_out_of_reach(const Senses *senses, const Target *target)
{
    Spot spot;
    return target->kind != TARGET_NONE && target_spot(senses, target, &spot) &&
           !ground_adjacent(&senses->ground, senses->self->spot, spot);
}

// The door that a point stands for, if it does.
static Feature door_at(const Senses *senses, Target target)
{
    if (target.kind != TARGET_POINT) {
        return (Feature){0};
    }
    Target kind = {TARGET_SCENERY, .scenery = SCENERY_DOOR};
    Feature door = find_scenery_from(senses, &kind, target.point);
    return within(door.at, target.point, senses->ground.board->reach / 2) ? door : (Feature){0};
}

// A system may have its own way of walking up to what he is to take, mount or tie.
static bool needs_walking_up(const Senses *senses, const Step *step, bool is_planned)
{
    switch (step->verb->action) {
    case ACTION_TAKE:
    case ACTION_MOUNT:
    case ACTION_TIE:
        return is_planned && !(step->verb->flags & VERB_WALKS_UP) &&
               !senses->setting->system->budget.has_phases &&
               str_equal(step_hindrance(senses, step), WHY_TOO_FAR);
    case ACTION_UNTIE:
    case ACTION_GIVE:
        return str_equal(step_hindrance(senses, step), WHY_TOO_FAR);
    case ACTION_BAR:
    case ACTION_FORCE:
    case ACTION_OPEN:
    case ACTION_CLOSE: {
        Spot door;
        return (step->target.kind == TARGET_SCENERY || door_at(senses, step->target).terrain) &&
               target_spot(senses, &step->target, &door) &&
               !within(senses->self->spot.at, door.at, senses->ground.board->reach);
    }
    default:
        return false;
    }
}

// With a gun of one round, "shoot pete until pete out" would be one shot.
static bool needs_loading(const Senses *senses, const Step *step)
{
    return step->verb->action == ACTION_SHOOT && step->until.count > 0 &&
           step->until.items[0].kind == CONDITION_OUT &&
           str_equal(step_hindrance(senses, step), WHY_EMPTY) &&
           step_weapon(senses->self, step)->type->rounds == 1;
}

static StepStage lead_stage(const Senses *senses, const Step *step)
{
    Target horse = {TARGET_THING, step->load};
    bool goes_on = step->target.kind != TARGET_NONE || step->relation != RELATION_AT;
    if (goes_on && str_equal(senses->self->leading, step->load)) {
        Step journey = *step;
        bool is_one_move = step->target.kind == TARGET_DIRECTION && step->distance == 0;
        journey.verb =
            system_verb(senses->setting->system, is_one_move ? ACTION_TOWARD : ACTION_GO);
        journey.load = NULL;
        return (StepStage){step_made_plain(senses, &journey)};
    }
    if (is_out_of_reach(senses, &horse)) {
        return (StepStage){step_at(senses, ACTION_GO, horse), true};
    }
    return (StepStage){{&take_reins, horse}, goes_on};
}

bool step_stage(const Senses *senses, const Step *step, bool is_planned, StepStage *stage)
{
    if (step->verb->action == ACTION_WATCH) {
        *stage = (StepStage){watch_stage(senses, step), true};
    } else if (step->verb->action == ACTION_LEAD) {
        *stage = lead_stage(senses, step);
    } else if (needs_loading(senses, step)) {
        *stage = (StepStage){step_at(senses, ACTION_RELOAD, (Target){0}), true};
        stage->step.weapon = stage->step.verb->takes & TAKES_WEAPON ? step->weapon : NULL;
    } else if (needs_walking_up(senses, step, is_planned)) {
        Step journey = step_at(senses, ACTION_GO, step->target);
        Feature door = door_at(senses, step->target);
        journey.target.point = door.terrain ? point_at_feature(senses, door) : journey.target.point;
        *stage = (StepStage){step_made_plain(senses, &journey), true};
    } else if (!step_is_plain(step)) {
        *stage = (StepStage){step_made_plain(senses, step)};
    } else {
        return false;
    }
    stage->step.mark = step->mark;
    return true;
}
