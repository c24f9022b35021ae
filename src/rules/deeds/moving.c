// Moving figures and what goes with them.
#include "deeds.h"

// How far along the leg he first comes adjacent to the enemy, or -1.
static Length meeting_on_leg(const Turn *turn, Spot from, Spot to, const Figure *enemy)
{
    enum {
        ROUNDING = 3
    };
    Length reach = turn->setting->system->scale.reach;
    Point nearest = segment_nearest(from.at, to.at, enemy->spot.at);
    if (dot_product(from.at, to.at, enemy->spot.at) <= 0 ||
        !ground_adjacent(turn->ground, (Spot){nearest, from.floor}, enemy->spot)) {
        return -1;
    }
    if (ground_adjacent(turn->ground, from, enemy->spot)) {
        return 0;
    }

    Length leg = distance(from.at, to.at);
    int64_t ahead = dot_product(from.at, to.at, enemy->spot.at) / leg;
    int64_t aside = side_of_line(from.at, to.at, enemy->spot.at) / leg;
    int64_t half_chord =
        square_root((int64_t)reach * reach - min_int(reach * reach, (int)(aside * aside)));
    Length closest = distance(from.at, nearest);
    Length entry = clamp_int((Length)(ahead - half_chord) + ROUNDING, 0, closest);

    Spot there = {point_toward(from.at, to.at, entry), from.floor};
    return ground_adjacent(turn->ground, there, enemy->spot) ? entry : closest;
}

void act_stop_at_enemies(Turn *turn, const Figure *figure, Walk *walk)
{
    Length radius = walk->length + turn->setting->system->scale.reach;
    Crowd near = turn_figures_near(turn, figure->spot.at, radius);
    Length stop = walk->length;

    FOR_EACH_POINTER (Figure, other, near) {
        if (!game_are_enemies(turn->game, figure, other) || !figure_in_fight(other)) {
            continue;
        }

        Length done = 0;
        for (int i = 1; i < walk->path.count && done < stop; i++) {
            Spot from = walk->path.items[i - 1];
            Length meeting = meeting_on_leg(turn, from, walk->path.items[i], other);
            stop = meeting >= 0 ? min_int(stop, done + meeting) : stop;
            done += distance(from.at, walk->path.items[i].at);
        }
    }
    walk_shorten(turn->arena, turn->ground->board, walk, stop, HALTED_BY_ENEMY);
}

const char *act_plan_walk(Turn *turn, const Figure *figure, const Step *step, const Gait *gait,
                          Walk *walk)
{
    Senses senses = turn_senses(turn, figure);
    Route route = {0};
    const char *why_not = step_route(&senses, step, &route);
    *walk =
        walk_route(turn->arena, turn->ground, figure->spot, why_not ? &(Route){0} : &route, gait);
    act_stop_at_enemies(turn, figure, walk);
    return why_not;
}

Walk act_plan_straight(Turn *turn, Spot from, Point to, Length most)
{
    Gait gait = {most, UNIT, .fence = GAIT_BARRED, .closed_door = GAIT_BARRED,
                 .window = GAIT_BARRED};
    Route route = route_straight(turn->arena, from, to);
    return walk_route(turn->arena, turn->ground, from, &route, &gait);
}

static int last_bearing(const SpotList *path, int otherwise)
{
    for (int i = path->count - 1; i > 0; i--) {
        if (!point_equal(path->items[i - 1].at, path->items[i].at)) {
            return bearing(path->items[i - 1].at, path->items[i].at);
        }
    }
    return otherwise;
}

static void tell_move(Turn *turn, Event *event, const Walk *walk)
{
    event->path = walk->path;
    value_set_hundredths(event->details, "length", walk->length);
    value_set_text_if_any(event->secrets, "halted", walk->halted);
    if (walk_end(walk).floor != walk->path.items[0].floor) {
        bool up = walk_end(walk).floor > walk->path.items[0].floor;
        value_set_text(event->details, "stairs", up ? "up" : "down");
    }
    turn_emit(turn, event);
}

// One who has only a grip on something too heavy for him can at best drag it.
static void leave_heavy_loads(Turn *turn, Figure *figure, const char *manner)
{
    if (figure->mount || str_equal(manner, MANNER_DRAG) || str_equal(manner, MANNER_CRAWL)) {
        return;
    }

    for (int i = figure->carrying.count - 1; i >= 0; i--) {
        Thing *load = game_thing(turn->game, figure->carrying.items[i]);
        if (load->holders.count < load->carriers) {
            act_let_go(turn, figure, load);
            Event *event = turn_event(turn, &drop_event, figure);
            event->thing = load->id;
            turn_emit(turn, event);
        }
    }
}

// They walk in his tracks, so that nobody ends on the wrong side of a wall.
static void bring_fellow_carriers(Turn *turn, Figure *figure, const Walk *walk)
{
    const Board *board = turn->ground->board;
    Walk behind = *walk;
    walk_shorten(turn->arena, board, &behind, walk->length - board->reach / 2, NULL);

    FOR_EACH_POINTER (const char, id, figure->carrying) {
        FOR_EACH_POINTER (const char, holder, game_thing(turn->game, id)->holders) {
            Figure *fellow = game_figure(turn->game, holder);
            if (fellow != figure) {
                fellow->spot = figure->mount ? figure->spot : walk_end(&behind);
                fellow->facing = figure->facing;
                fellow->ducked = false;
            }
        }
    }
    for (int i = figure->carrying.count - 1; i >= 0; i--) {
        const Thing *load = game_thing(turn->game, figure->carrying.items[i]);
        for (int k = load->holders.count - 1; k >= 0; k--) {
            Figure *holder = game_figure(turn->game, load->holders.items[k]);
            act_place(turn, holder, holder->spot);
        }
    }
}

// It follows in his tracks, but stays at the door of a building, where he lets go of it.
static void bring_led_horse(Turn *turn, Figure *figure, Thing *horse, const Walk *walk)
{
    const Board *board = turn->ground->board;
    Length last = max_int(walk->length - board->reach / 2, 0);
    Length gone = 0;
    for (Length next = 0; gone < last; gone = next) {
        next = min_int(gone + board->reach / 4, last);
        if (board_building_at(board, path_spot_at(&walk->path, next).at)) {
            break;
        }
    }
    if (gone > 0) {
        horse->spot = (Spot){board_nearest_footing(board, path_spot_at(&walk->path, gone).at), 0};
        horse->facing = bearing(horse->spot.at, figure->spot.at);
        sight_thing_changed(turn->sight, horse);
    }
    if (gone < last || board_building_at(board, figure->spot.at)) {
        figure->leading = NULL;
    }
}

static const char *usual_manner(const Figure *figure, const Thing *mount)
{
    if (mount) {
        return mount->kind == THING_WAGON ? "drive" : "ride";
    }
    return figure->carrying.count > 0 ? MANNER_CARRY : "walk";
}

void act_walk(Turn *turn, Figure *figure, const Walk *walk, const char *manner)
{
    if (walk->length == 0 && walk_end(walk).floor == figure->spot.floor) {
        act_meet_bar(turn, figure, walk);
        return;
    }
    Thing *led = act_led_horse(turn, figure);
    leave_heavy_loads(turn, figure, manner);
    act_pass_doors(turn, figure, walk);

    figure->spot = walk_end(walk);
    figure->facing = last_bearing(&walk->path, figure->facing);
    figure->ducked = false;
    if (figure->carrying.count > 0) {
        bring_fellow_carriers(turn, figure, walk);
    }
    if (led) {
        bring_led_horse(turn, figure, led, walk);
    }
    act_place(turn, figure, figure->spot);

    Thing *mount = game_thing(turn->game, figure->mount);
    Event *event = turn_event(turn, &move_event, figure);
    event->outcome = manner ? manner : usual_manner(figure, mount);
    event->thing = figure->carrying.count > 0 ? figure->carrying.items[0] : NULL;
    if (mount) {
        mount->facing = figure->facing;
        mount->tied = false;
        event->thing = mount->id;
    } else if (led && !event->thing) {
        event->outcome = MANNER_LEAD;
        event->thing = led->id;
    }
    tell_move(turn, event, walk);
    act_meet_bar(turn, figure, walk);
}

void act_stray(Turn *turn, Thing *thing, const Walk *walk)
{
    if (walk->length == 0) {
        return;
    }
    thing->spot = walk_end(walk);
    thing->facing = last_bearing(&walk->path, thing->facing);
    act_gather(turn, thing);

    Event *event = turn_event(turn, &stray_event, NULL);
    event->thing = thing->id;
    tell_move(turn, event, walk);
}

static void take_off_board(Turn *turn, const Figure *figure, Thing *thing, Crowd *party)
{
    thing->gone = true;
    thing->escaped_with = figure->side;
    sight_thing_changed(turn->sight, thing);
    act_bring_cargo(turn, thing);
    FOR_EACH_POINTER (const char, id, thing->holders) {
        VEC_PUSH(turn->arena, *party, game_figure(turn->game, id));
    }
}

// Takes him off the board with all that he rides or holds, and with those who share it.
static void act_leave(Turn *turn, Figure *figure)
{
    Crowd party = {0};
    VEC_PUSH(turn->arena, party, figure);
    for (int i = 0; i < party.count; i++) {
        Figure *leaver = party.items[i];
        if (leaver->status == FIGURE_FLED) {
            continue;
        }

        Event *event = turn_event(turn, &leave_event, leaver);
        event->drama = DRAMA_GRAVE;
        if (leaver->mount) {
            take_off_board(turn, leaver, game_thing(turn->game, leaver->mount), &party);
        }
        FOR_EACH_POINTER (const char, id, leaver->carrying) {
            event->thing = event->thing ? event->thing : id;
            take_off_board(turn, leaver, game_thing(turn->game, id), &party);
        }
        const Thing *wagon = game_thing(turn->game, leaver->mount);
        if (wagon && wagon->cargo.count > 0 && !event->thing && leaver == figure) {
            event->thing = wagon->cargo.items[0];
        }
        Thing *led = act_led_horse(turn, leaver);
        if (led) {
            event->thing = event->thing ? event->thing : led->id;
            take_off_board(turn, leaver, led, &party);
        }
        act_set_status(turn, leaver, FIGURE_FLED, NULL);
        turn_emit(turn, event);
    }
}

StepOutcome act_finish_walk(Turn *turn, Figure *figure, const Step *step, const Walk *walk)
{
    int action = step->verb->action;
    act_meet_bar(turn, figure, walk);
    if (walk->blocked) {
        return turn_fail(turn, figure, step, walk_failure(walk));
    }
    if (action == ACTION_FOLLOW) {
        Senses senses = turn_senses(turn, figure);
        const Figure *leader = target_figure(&senses, &step->target);
        bool is_over = leader && !figure_in_fight(leader) && walk->arrived;
        return is_over ? STEP_DONE : STEP_UNDERWAY;
    }

    if (action == ACTION_LEAVE && walk->arrived) {
        leave_heavy_loads(turn, figure, figure->posture == POSTURE_PRONE ? MANNER_CRAWL : NULL);
        act_leave(turn, figure);
    }
    return walk->arrived || action == ACTION_TOWARD ? STEP_DONE : STEP_UNDERWAY;
}
