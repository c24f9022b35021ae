// Action points: how many a figure has, and what each step takes.
#include "system.h"

int pontoon_allowance(const Setting *setting, const Figure *figure)
{
    int lost = figure->stats[STAT_FLINCHED] ? tables_of(setting)->flinch : 0;
    return figure_in_fight(figure) ? max_int(figure->stats[STAT_AP] - lost, 0) : 0;
}

// A wagon with a speed goes that far on all its driver's points.
static int riding_cost(const Tables *tables, const Figure *figure)
{
    Length speed = figure_wagon_speed(figure);
    int whole_turn = max_int(figure->stats[STAT_AP], 1) * UNIT * UNIT;
    return speed > 0 ? (whole_turn + speed - 1) / speed : tables->going.riding;
}

Gait pontoon_gait(const Setting *setting, const Figure *figure, int points)
{
    const Tables *tables = tables_of(setting);
    bool rides = figure->mount != NULL;
    return (Gait){
        .budget = points * UNIT,
        .open = rides ? riding_cost(tables, figure) : tables->going.open,
        .indoors = tables->going.indoors,
        .rough = tables->going.rough,
        .loose_woods = tables->going.woods,
        .dense_woods = tables->going.woods,
        .fence = tables->costs.jump * UNIT,
        .closed_door = tables->costs.door * UNIT,
        .window = rides ? GAIT_BARRED : tables->costs.climb * UNIT,
        .stairs = rides ? GAIT_BARRED : tables->costs.stairs * UNIT,
        .has_top_speed = figure_wagon_speed(figure) > 0,
    };
}

Length pontoon_stride(const Setting *setting, const Figure *figure)
{
    Gait gait = pontoon_gait(setting, figure, pontoon_allowance(setting, figure));
    return gait.budget * UNIT / gait.open;
}

bool pontoon_may_reserve(const Figure *figure)
{
    return class_of(figure) == CLASS_GUNFIGHTER || class_of(figure) == CLASS_HIRED_GUN;
}

bool pontoon_may_panic(const Figure *figure)
{
    return class_of(figure) == CLASS_GUNFIGHTER;
}

bool pontoon_step_walks(const Step *step)
{
    int action = step->verb->action;
    if (action == ACTION_JUMP || action == ACTION_CLIMB) {
        return step->target.kind != TARGET_NONE;
    }
    return (step->verb->flags & VERB_MOVES) && action != ACTION_FIGHT;
}

bool pontoon_must_walk_up(const Senses *senses, const Step *step)
{
    bool walks_up = step->verb->action == ACTION_FIGHT || (step->verb->flags & VERB_WALKS_UP);
    return walks_up && target_is_out_of_reach(senses, &step->target);
}

bool pontoon_must_dismount(const Senses *senses, const Step *step)
{
    int action = step->verb->action;
    bool goes_in = action == ACTION_GO || action == ACTION_MOVE || action == ACTION_TAKE;
    return goes_in && senses->self->mount && target_is_indoors(senses, &step->target);
}

bool pontoon_step_keeps_aim(const Step *step)
{
    const unsigned long long steady = ACTION_BIT(ACTION_HOLD) | ACTION_BIT(ACTION_RESERVE) |
                                      ACTION_BIT(ACTION_PANIC) | ACTION_BIT(ACTION_AIM) |
                                      ACTION_BIT(ACTION_SHOOT) | ACTION_BIT(ACTION_THROW) |
                                      ACTION_BIT(ACTION_WATCH);
    return (steady & ACTION_BIT(step->verb->action)) != 0;
}

int pontoon_posture_cost(const Setting *setting, Posture from, Posture to)
{
    const Costs *costs = &tables_of(setting)->costs;
    if (from == to) {
        return 0;
    }
    return from >= POSTURE_PRONE || to >= POSTURE_PRONE ? costs->lie : costs->kneel;
}

int pontoon_readying_cost(const Setting *setting, const Figure *figure, const Weapon *weapon)
{
    const Costs *costs = &tables_of(setting)->costs;
    bool draws = weapon_is_gun(weapon) && !weapon->drawn;
    return (figure->ducked ? costs->duck : 0) + (draws ? costs->draw : 0);
}

int pontoon_reload_cost(const Setting *setting, int rounds)
{
    const Costs *costs = &tables_of(setting)->costs;
    return rounds > 0 ? costs->first_round + (rounds - 1) * costs->next_round : 0;
}

static int cost_with_weapon(const Setting *setting, const Figure *figure, const Step *step)
{
    const Weapon *weapon = pontoon_weapon(figure, step);
    if (!weapon) {
        return 0;
    }
    bool aims = step->verb->action == ACTION_AIM;
    return pontoon_readying_cost(setting, figure, weapon) +
           (aims ? tables_of(setting)->costs.aim : weapon->type->stats[ARM_COST]);
}

int pontoon_least_cost(const Setting *setting, const Figure *figure, const Step *step)
{
    const Costs *costs = &tables_of(setting)->costs;
    int rising = pontoon_posture_cost(setting, figure->posture, POSTURE_STANDING);
    if (pontoon_step_walks(step)) {
        return rising > 0 ? rising : 1;
    }

    switch (step->verb->action) {
    case ACTION_AIM:
    case ACTION_SHOOT:
    case ACTION_THROW:
        return cost_with_weapon(setting, figure, step);
    case ACTION_JUMP:
        return rising + costs->jump;
    case ACTION_CLIMB:
        return rising + costs->climb;
    case ACTION_STAND:
    case ACTION_KNEEL:
    case ACTION_LIE:
        return pontoon_posture_cost(setting, figure->posture, action_posture(step->verb->action));
    case ACTION_RELOAD:
        return costs->first_round;
    case ACTION_DUCK:
    case ACTION_LOOK:
        return costs->duck;
    case ACTION_OPEN:
    case ACTION_CLOSE:
    case ACTION_BAR:
    case ACTION_FORCE:
        return costs->door;
    case ACTION_MOUNT:
    case ACTION_DISMOUNT:
        return costs->mount;
    case ACTION_TAKE:
    case ACTION_TIE:
    case ACTION_UNTIE:
    case ACTION_LEAD:
    case ACTION_GIVE:
    case ACTION_STOW:
        return costs->take;
    case ACTION_DRAW:
    case ACTION_HOLSTER:
        return costs->draw;
    case ACTION_FIGHT:
        return costs->fight;
    default:
        return 0;
    }
}

bool pontoon_far_side(Arena *arena, const Board *board, const Figure *figure, const Step *step,
                      Spot *landing)
{
    Spot from = figure->spot;
    unsigned kinds = 1U << CROSSING_FENCE;
    if (step->verb->action == ACTION_CLIMB && !figure->mount) {
        kinds |= 1U << CROSSING_WINDOW;
    }
    Crossing obstacle;
    if (from.floor > 0 || !board_obstacle_near(board, from, kinds, board->reach, &obstacle)) {
        return false;
    }

    Length beyond = board->reach / 2;
    Length gap = distance(from.at, obstacle.at);
    landing->floor = 0;
    landing->at = gap > 0 ? point_toward(from.at, obstacle.at, gap + beyond)
                          : point_on_bearing(from.at, figure->facing, beyond);

    CrossingList crossings = board_crossings(arena, board, from, landing->at);
    FOR_EACH (const Crossing, crossing, crossings) {
        bool barrier = crossing->kind <= CROSSING_FENCE;
        if (barrier && !(kinds & 1U << crossing->kind)) {
            return false;
        }
    }
    return board_contains(board, landing->at) && !board_obstruction(board, landing->at);
}
