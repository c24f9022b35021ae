// Where a step takes him, and how many turns that needs.
#include "tactics/instinct.h"
#include "verbs.h"

enum {
    MOUNTING_ANGLE = 290, // from its heading: at its left shoulder, where he also holds it
    MOUNTING_GAP = UNIT * 7 / 10,
    MOST_PAUSES = 100,
};

static Spot left_shoulder(const Thing *mount)
{
    int degrees = (mount->facing + MOUNTING_ANGLE) % 360;
    return (Spot){point_on_bearing(mount->spot.at, degrees, MOUNTING_GAP), mount->spot.floor};
}

// A horse that stands with its left side to a wall is mounted from the other.
static bool has_near_side(const Ground *ground, const Thing *mount)
{
    Spot side = left_shoulder(mount);
    const Board *board = ground->board;
    return mount->kind == THING_HORSE && board_contains(board, side.at) &&
           !board_obstruction(board, side.at) &&
           board_building_at(board, side.at) == board_building_at(board, mount->spot.at) &&
           ground_adjacent(ground, side, mount->spot);
}

bool can_mount_from(const Ground *ground, Spot spot, const Thing *mount)
{
    if (!ground_adjacent(ground, spot, mount->spot)) {
        return false;
    }
    Point ahead = point_on_bearing(mount->spot.at, mount->facing, UNIT);
    return side_of_line(mount->spot.at, ahead, spot.at) >= 0 || !has_near_side(ground, mount);
}

// One that he can mount at once, else the nearest.
static const Thing *handiest_mount(const Senses *senses)
{
    Length radius = senses->setting->options.sight;
    Spot own = senses->self->spot;
    ThingList things = senses_things_near(senses, own.at, radius);
    const Thing *best = NULL;
    Length least = 0;
    FOR_EACH_POINTER (const Thing, thing, things) {
        bool at_once = can_mount_from(&senses->ground, own, thing);
        Length cost = distance(own.at, thing->spot.at) + (at_once ? 0 : radius);
        if (thing_has_free_seat(thing) && (!best || cost < least)) {
            best = thing;
            least = cost;
        }
    }
    return best;
}

const Thing *mount_sought(const Senses *senses, const Step *step)
{
    int action = step->verb->action;
    if (senses->self->mount || action == ACTION_FOLLOW) {
        return NULL;
    }
    if (step->target.kind != TARGET_THING) {
        return action == ACTION_MOUNT ? handiest_mount(senses) : NULL;
    }
    const Thing *thing = senses_thing(senses, step->target.id);
    return thing && thing_has_free_seat(thing) ? thing : NULL;
}

bool step_is_out_of_reach(const Senses *senses, const Step *step)
{
    int action = step->verb->action;
    Spot own = senses->self->spot;
    if (action == ACTION_MOUNT) {
        const Thing *mount = mount_sought(senses, step);
        return mount && !can_mount_from(&senses->ground, own, mount);
    }
    return (action == ACTION_TAKE || action == ACTION_TIE) && step->target.kind != TARGET_NONE &&
           target_is_out_of_reach(senses, &step->target);
}

const char *phase_route(const Senses *senses, const Step *step, Route *route)
{
    Spot own = senses->self->spot;
    const Thing *mount = mount_sought(senses, step);
    if (mount && can_mount_from(&senses->ground, own, mount)) {
        *route = (Route){.arrives = true};
        return NULL;
    }
    if (mount) {
        Point side =
            has_near_side(&senses->ground, mount) ? left_shoulder(mount).at : mount->spot.at;
        RouteQuery query = {own, {side, 0}};
        *route = board_route(senses->arena, senses->ground.board, &query);
        return NULL;
    }

    Step meant = *step;
    if (step->verb->action == ACTION_FIGHT && step->target.kind == TARGET_NONE) {
        meant.target.kind = TARGET_NEAREST;
    }
    return step_route(senses, &meant, route);
}

bool journey_is_needless(const Senses *senses, const Plan *plan, int index)
{
    const Step *step = &plan->items[index];
    int action = step->verb->action;
    return (action == ACTION_GO || action == ACTION_MOVE || action == ACTION_TAKE_COVER) &&
           step->until.count == 0 && index + 1 < plan->count &&
           step[1].verb->action != ACTION_SHOOT && step[1].verb->action != ACTION_REPEAT &&
           str_equal(step_hindrance(senses, step), WHY_ALREADY);
}

static void leave_behind(Route *route, const Walk *walk)
{
    SpotList *ahead = &route->waypoints;
    FOR_EACH (const Spot, spot, walk->path) {
        if (ahead->count > 1 && point_equal(spot->at, ahead->items->at) &&
            spot->floor == ahead->items->floor) {
            ahead->items++;
            ahead->count--;
        }
    }
    route->length -= walk->length;
}

SpotList journey_pauses(const Senses *senses, Route route)
{
    Figure walker = *senses->self;
    SpotList pauses = {0};
    while (pauses.count < MOST_PAUSES) {
        Gait gait = phase_gait(&walker, phase_stride(senses->setting, &walker), false);
        Walk walk = walk_route(senses->arena, &senses->ground, walker.spot, &route, &gait);
        if (walk.arrived || walk.blocked || !walk_goes_anywhere(&walk) ||
            str_equal(walk.halted, WHY_BARRED)) {
            break;
        }
        walker.spot = walk_end(&walk);
        walker.posture = POSTURE_STANDING;
        VEC_PUSH(senses->arena, pauses, walker.spot);
        leave_behind(&route, &walk);
    }
    return pauses;
}
