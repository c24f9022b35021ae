// What the order check says of each step: the actions that it takes, and what is wrong or unwise.
#include "odds.h"
#include "tactics/rehearsal.h"

// Each turn of the route ends a move, unless he is skirting.
static int moves_along(const Appraisal *appraisal, Length stride)
{
    const Route *route = appraisal->route;
    if (appraisal->step->verb->action == ACTION_SKIRT) {
        return (route->length + stride - 1) / stride;
    }

    int moves = 0;
    Point from = appraisal->figure->spot.at;
    FOR_EACH (const Spot, next, route->waypoints) {
        moves += (distance(from, next->at) + stride - 1) / stride;
        from = next->at;
    }
    return moves;
}

static Caution overshoot(const Appraisal *appraisal)
{
    const Route *route = appraisal->route;
    if (appraisal->step->target.kind != TARGET_POINT || route->waypoints.count != 1 ||
        board_cover_at(appraisal->ground->board, route->waypoints.items[0]).kind != COVER_NONE) {
        return NO_CAUTION;
    }
    if (musket_class(appraisal->figure) == CLASS_RAW) {
        return (Caution){"raw-overshoots"};
    }
    bool is_short = route->length < tables_of(appraisal->setting)->least_move;
    return is_short ? (Caution){"short-move"} : NO_CAUTION;
}

static void appraise_move(Appraisal *appraisal)
{
    Figure *figure = appraisal->figure;
    Length stride = musket_average_move(appraisal->setting, figure);
    if (stride == 0) {
        appraisal->warning = (Caution){"cannot-move"};
        return;
    }

    int action = appraisal->step->verb->action;
    bool is_one_move = action == ACTION_TOWARD || action == ACTION_MOVE_AND_FIRE;
    appraisal->cost = is_one_move ? 1 : max_int(1, moves_along(appraisal, stride));
    appraisal->cost +=
        rehearse_rising(appraisal) == POSTURE_PRONE && figure->status == FIGURE_ACTIVE;
    appraisal->warning = overshoot(appraisal);
    figure->facing = bearing(figure->spot.at, appraisal->route->waypoints.items[0].at);
    figure->stats[STAT_MOVED] = true;
}

// Only after a move, or at the start, has he had no chance to turn.
static bool turning_takes_an_action(const Appraisal *appraisal)
{
    return appraisal->index == 0 || appraisal->figure->stats[STAT_MOVED];
}

static void appraise_shot(Appraisal *appraisal)
{
    const Step *step = appraisal->step;
    Figure *figure = appraisal->figure;
    const Figure *target = appraisal->target;
    Weapon *gun = musket_gun(figure, step);
    bool aims = step->verb->action == ACTION_AIM;
    appraisal->cost += figure->ducked && !figure->stats[STAT_RECOVERING];
    figure->ducked = false;
    appraisal->aimed = target && musket_is_aiming_at(figure, target);
    figure->links[LINK_TARGET] = aims && target ? target->id : NULL;

    if (gun && !musket_can_handle(figure, gun)) {
        appraisal->warning = (Caution){"arm-wound"};
    } else if (aims && gun && gun->rounds == 0 && !appraisal->in_reaction) {
        appraisal->warning = (Caution){"bluff"};
    }
    rehearse_rounds(gun, aims ? 0 : -1);
    if (!target) {
        return;
    }

    bool must_turn = !aims && !(step->verb->flags & VERB_MOVES) &&
                     turning_takes_an_action(appraisal) && !musket_in_arc(figure, target->spot.at);
    if (must_turn && !appraisal->warning.kind && !appraisal->in_reaction) {
        appraisal->cost++;
        appraisal->warning = (Caution){"outside-arc"};
    }
    figure->facing = bearing(figure->spot.at, target->spot.at);
}

static Caution step_error(const Appraisal *appraisal)
{
    int action = appraisal->step->verb->action;
    if (action == ACTION_AIM && musket_class(appraisal->figure) == CLASS_RAW) {
        return (Caution){"raw-aims"};
    }
    if (action == ACTION_HASTY && appraisal->in_reaction && appraisal->index > 0) {
        return (Caution){"late-hasty"};
    }
    if (action == ACTION_MOVE_AND_FIRE && !musket_gun(appraisal->figure, appraisal->step)) {
        return (Caution){"no-pistol"};
    }
    return action == ACTION_THROW ? (Caution){"no-throwing"} : NO_CAUTION;
}

static Caution guard_warning(const Appraisal *appraisal)
{
    if (musket_class(appraisal->figure) == CLASS_RAW) {
        return (Caution){"raw-guards"};
    }

    const int *asked = appraisal->step->numbers;
    int points = musket_combat_points(appraisal->setting, appraisal->figure);
    int split[MELEE_ROUNDS] = {asked[0], asked[1], asked[2]};
    if (asked[0] + asked[1] + asked[2] <= points + tables_of(appraisal->setting)->charge_points) {
        return NO_CAUTION;
    }
    musket_split_points(points, split);
    const char *guard = str_format(appraisal->arena, "%d %d %d", split[0], split[1], split[2]);
    return (Caution){"guard-too-high", .details = {{"points", .number = points}, {"guard", guard}}};
}

static void appraise_charge(Appraisal *appraisal)
{
    const Figure *figure = appraisal->figure;
    if (musket_class(figure) < CLASS_VETERAN && !figure->stats[STAT_CHARGING]) {
        appraisal->warning = (Caution){"needs-a-lead"};
    }
}

static void appraise_reload(Appraisal *appraisal)
{
    Weapon *gun = step_weapon(appraisal->figure, appraisal->step);
    rehearse_rounds(gun, gun ? gun->type->rounds : 0);
}

static void appraise_recovery(Appraisal *appraisal)
{
    appraisal->figure->ducked = false;
}

static void appraise_facing(Appraisal *appraisal)
{
    appraisal->cost = turning_takes_an_action(appraisal);
}

static Rehearsals rehearsals = {
    [ACTION_RELOAD] = appraise_reload,    [ACTION_CHARGE] = appraise_charge,
    [ACTION_DUCK] = rehearse_stance,      [ACTION_LOOK] = rehearse_stance,
    [ACTION_LIE] = rehearse_stance,       [ACTION_STAND] = rehearse_stance,
    [ACTION_RECOVER] = appraise_recovery, [ACTION_FACE] = appraise_facing,
};

void musket_appraise(Appraisal *appraisal)
{
    Figure *figure = appraisal->figure;
    unsigned flags = appraisal->step->verb->flags;
    int action = appraisal->step->verb->action;
    appraisal->error = step_error(appraisal);
    if (action == ACTION_GUARD) {
        appraisal->warning = guard_warning(appraisal);
    }
    if (appraisal->error.kind || action == ACTION_REPEAT || action == ACTION_AUTO ||
        (flags & (VERB_AT_ONCE | VERB_BREAKS_IN | VERB_MODERATOR))) {
        return;
    }

    appraisal->cost = 1;
    if (rehearsal_goes_somewhere(appraisal)) {
        appraise_move(appraisal);
    }
    if ((flags & VERB_FIRES) || action == ACTION_AIM) {
        appraise_shot(appraisal);
    } else if (action != ACTION_HOLD) {
        rehearse(appraisal, rehearsals);
        figure->links[LINK_TARGET] = NULL;
    }
    figure->stats[STAT_MOVED] &= appraisal->route != NULL;

    if (appraisal->index == 0 && !appraisal->in_reaction && figure->stats[STAT_CHARGING] &&
        action != ACTION_HALT && action != ACTION_CHARGE) {
        appraisal->warning = (Caution){"charging"};
    }
}
