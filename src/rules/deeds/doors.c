// Opening, closing, barring and forcing doors.
#include "deeds.h"

enum {
    FORCING_DIE = 6,
    BREAKS_ON = 5,   // or more
    DOORKEEPERS = 6, // in reaches: a friend this near lifts the bar for him
};

static void swing(Turn *turn, int door, DoorState state)
{
    turn->game->ground.doors[door] = state;
    sight_door_changed(turn->sight, door);
}

void act_set_door(Turn *turn, const Figure *figure, int door, DoorState state)
{
    DoorState was = ground_door(turn->ground, door);
    if (was == state || was == DOOR_BROKEN) {
        return;
    }
    swing(turn, door, state);
    if (figure) {
        turn_tell(turn, &door_event, figure,
                  state == DOOR_OPEN ? "opened" : door_state_words[state]);
    }
}

static bool is_shut_out(const Turn *turn, const Figure *figure, int door)
{
    return ground_door(turn->ground, door) == DOOR_BARRED &&
           !door_is_worked_from(&turn->ground->board->doors.items[door], figure->spot.at);
}

void act_pass_doors(Turn *turn, const Figure *figure, const Walk *walk)
{
    FOR_EACH (const int, door, walk->doors) {
        bool bursts = walk->bursts_bars && is_shut_out(turn, figure, *door);
        if (ground_door(turn->ground, *door) != DOOR_BROKEN) {
            swing(turn, *door, bursts ? DOOR_BROKEN : DOOR_OPEN);
        }
    }
}

static const Figure *doorkeeper(Turn *turn, const Figure *figure, const Door *door)
{
    Crowd near = turn_figures_near(turn, door->at, DOORKEEPERS * turn->ground->board->reach);
    FOR_EACH_POINTER (Figure, keeper, near) {
        bool is_friend =
            keeper->side_index == figure->side_index ||
            (turn->game->sides.items[figure->side_index].allied >> keeper->side_index & 1U);
        if (is_friend && keeper->status == FIGURE_ACTIVE && keeper->spot.floor == 0 &&
            door_is_worked_from(door, keeper->spot.at) &&
            (!door->terrain->closed || terrain_contains(door->terrain, keeper->spot.at))) {
            return keeper;
        }
    }
    return NULL;
}

// He has one try in a turn, however many actions the rules give him. True if the way is open.
static bool get_past_bar(Turn *turn, const Figure *figure, int door)
{
    const Figure *keeper = doorkeeper(turn, figure, &turn->ground->board->doors.items[door]);
    if (keeper) {
        act_set_door(turn, keeper, door, DOOR_OPEN);
        return true;
    }
    Progress *progress = turn_progress(turn, figure);
    if (progress->has_forced) {
        return false;
    }
    progress->has_forced = true;

    bool breaks =
        chance_roll(turn->chance, FORCING_DIE, (Reason){figure->id, "force"}) >= BREAKS_ON;
    const char *outcome = breaks ? "broken" : "held";
    chance_result(turn->chance, outcome);
    if (breaks) {
        swing(turn, door, DOOR_BROKEN);
    }
    Event *event = turn_notable(turn, &force_event, figure, NULL, NULL, outcome);
    event->drama = breaks ? DRAMA_BLOOD : DRAMA_NOTABLE;
    turn_emit(turn, event);
    return breaks;
}

void act_meet_bar(Turn *turn, Figure *figure, const Walk *walk)
{
    if (!str_equal(walk->halted, WHY_BARRED)) {
        return;
    }
    const Board *board = turn->ground->board;
    int door = board_door_near(board, figure->spot.at, 2 * board->reach);
    if (door >= 0 && figure->status == FIGURE_ACTIVE && is_shut_out(turn, figure, door)) {
        get_past_bar(turn, figure, door);
    }
}

StepOutcome act_work_door(Turn *turn, Figure *figure, const Step *step)
{
    int door;
    const char *why = door_step_hindrance(turn->ground, figure, step, &door);
    if (why) {
        return turn_fail(turn, figure, step, why);
    }

    int action = step->verb->action;
    if (action == ACTION_FORCE && is_shut_out(turn, figure, door)) {
        return get_past_bar(turn, figure, door) ? STEP_DONE : STEP_UNDERWAY;
    }
    act_set_door(turn, figure, door,
                 action == ACTION_BAR     ? DOOR_BARRED
                 : action == ACTION_CLOSE ? DOOR_CLOSED
                                          : DOOR_OPEN);
    return STEP_DONE;
}
