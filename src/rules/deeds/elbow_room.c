// Keeping friends who make for the same spot off each other's toes.
#include "deeds.h"

enum {
    ROUNDING = 2
};

typedef struct {
    Turn *turn;
    const Figure *figure;
    const Room *room;
    Spot wanted;
    Length step; // aside
    Senses senses;
    const Figure *enemy; // whom he is closing with, or taking cover from; may be NULL
} Search;

static bool go_together(const Figure *figure, const Figure *other)
{
    FOR_EACH_POINTER (const char, load, figure->carrying) {
        if (text_list_has(&other->carrying, load)) {
            return true;
        }
    }
    return other == figure || (figure->mount && str_equal(figure->mount, other->mount));
}

static bool is_taken(Turn *turn, const Figure *figure, const Room *room, Spot spot)
{
    Length radius = turn->setting->system->scale.reach / (room->is_roomy ? 2 : 4);
    Crowd near = turn_figures_near(turn, spot.at, radius);
    FOR_EACH_POINTER (Figure, other, near) {
        if (other->side_index == figure->side_index && figure_in_fight(other) &&
            !go_together(figure, other) && ground_adjacent(turn->ground, spot, other->spot) &&
            !(room->is_moving_off && room->is_moving_off(other, room->own))) {
            return true;
        }
    }
    return false;
}

static bool are_alike(Cover a, Cover b)
{
    return a.kind == b.kind && a.terrain == b.terrain;
}

// The one gives him the same cover from `enemy`, or the same hold on him, as the other.
static bool serves_as_well(const Ground *ground, const Figure *enemy, Spot spot, Spot other)
{
    if (enemy && ground_adjacent(ground, enemy->spot, spot)) {
        return ground_adjacent(ground, enemy->spot, other);
    }
    return are_alike(board_cover_at(ground->board, spot), board_cover_at(ground->board, other)) &&
           (!enemy || (!ground_adjacent(ground, enemy->spot, other) &&
                       are_alike(ground_cover(ground, enemy->spot, spot),
                                 ground_cover(ground, enemy->spot, other))));
}

static bool is_as_near_target(const Search *search, Spot spot)
{
    const Senses *senses = &search->senses;
    const Target *target = search->room->step ? &search->room->step->target : NULL;
    Spot there;
    if (target && target->kind == TARGET_PLACE) {
        return setting_place_at(senses->setting, spot.at) ==
               setting_place_at(senses->setting, search->wanted.at);
    }
    bool is_beside = target && target->kind != TARGET_POINT &&
                     target_spot(senses, target, &there) &&
                     ground_adjacent(&senses->ground, search->wanted, there);
    return !is_beside || ground_adjacent(&senses->ground, spot, there);
}

static bool is_open_ground(Turn *turn, Spot from, Point to)
{
    const Board *board = turn->ground->board;
    return board_contains(board, to) && point_equal(board_nearest_footing(board, to), to) &&
           board_crossings(turn->arena, board, from, to).count == 0;
}

// A doorway on the one way may be the wall beside it on the other.
static bool crosses_the_same(Turn *turn, Spot from, Point one, Point other)
{
    CrossingList a = board_crossings(turn->arena, turn->ground->board, from, one);
    CrossingList b = board_crossings(turn->arena, turn->ground->board, from, other);
    bool same = a.count == b.count;
    for (int i = 0; same && i < a.count; i++) {
        same = a.items[i].kind == b.items[i].kind && a.items[i].door == b.items[i].door;
    }
    return same;
}

static Search begin_search(Turn *turn, const Figure *figure, Spot wanted, const Room *room)
{
    Search search = {turn,
                     figure,
                     room,
                     wanted,
                     turn->setting->system->scale.reach * 3 / 5,
                     turn_senses(turn, figure)};
    Figure there = *figure;
    there.spot = wanted;
    Crowd foes = turn_adjacent_enemies(turn, &there);
    search.enemy = foes.count > 0 ? foes.items[0] : senses_nearest_known_enemy(&search.senses);
    return search;
}

static bool will_do(const Search *search, Spot spot)
{
    const Room *room = search->room;
    Spot wanted = search->wanted;
    return spot.floor == wanted.floor && is_open_ground(search->turn, wanted, spot.at) &&
           serves_as_well(&search->senses.ground, search->enemy, wanted, spot) &&
           is_as_near_target(search, spot) &&
           (!room->suits || !room->suits(wanted, room->own) || room->suits(spot, room->own)) &&
           !is_taken(search->turn, search->figure, room, spot);
}

// For one who comes from `before`, and may go no more than `spare` further.
static bool find_spot_aside(const Search *search, Spot before, Length spare, Spot *aside)
{
    static const int swerves[] = {90, 270, 120, 240, 60, 300, 150, 210, 180};
    static const int half_steps[] = {2, 4, 1};

    Spot end = search->wanted;
    for (int i = 0; i < COUNT_OF(half_steps) * COUNT_OF(swerves); i++) {
        int degrees = (bearing(before.at, end.at) + swerves[i % COUNT_OF(swerves)]) % 360;
        Length off = search->step * half_steps[i / COUNT_OF(swerves)] / 2;
        *aside = (Spot){point_on_bearing(end.at, degrees, off), end.floor};
        if (!point_equal(before.at, aside->at) &&
            distance(before.at, aside->at) - distance(before.at, end.at) <= spare &&
            will_do(search, *aside) && crosses_the_same(search->turn, before, end.at, aside->at)) {
            return true;
        }
    }
    return false;
}

Spot act_find_room(Turn *turn, const Figure *figure, Spot spot, const Room *room)
{
    if (!is_taken(turn, figure, room, spot)) {
        return spot;
    }
    Search search = begin_search(turn, figure, spot, room);
    Spot aside;
    return find_spot_aside(&search, spot, MAX_COORDINATE, &aside) ? aside : spot;
}

// He has arrived all the same if where he stops will do.
static void stop_short(const Search *search, Walk *walk, Length length)
{
    Turn *turn = search->turn;
    Walk whole = *walk;
    do {
        walk_shorten(turn->arena, turn->ground->board, walk, length, whole.halted);
        length = walk->length - search->step / 2;
    } while (walk->length > 0 && is_taken(turn, search->figure, search->room, walk_end(walk)));
    walk->arrived = whole.arrived && will_do(search, walk_end(walk));
}

void act_make_room(Turn *turn, const Figure *figure, Walk *walk, const Room *room)
{
    Spot end = walk_end(walk);
    bool leaves = walk->arrived && room->step && room->step->verb->action == ACTION_LEAVE;
    if (leaves || !walk_goes_anywhere(walk) || !is_taken(turn, figure, room, end)) {
        return;
    }

    Spot before = walk->path.items[walk->path.count - 2];
    Search search = begin_search(turn, figure, end, room);
    Spot aside;
    VEC_DETACH(turn->arena, walk->path);
    if (before.floor != end.floor) {
        VEC_PUSH(turn->arena, walk->path, act_find_room(turn, figure, end, room));
        walk->length += distance(end.at, walk_end(walk).at);
    } else if (walk->arrived && walk->length <= 2 * search.step + ROUNDING &&
               will_do(&search, walk->path.items[0])) {
        // He stands beside the friend already, and would only shuffle round him for ever.
        stop_short(&search, walk, 0);
    } else if (find_spot_aside(&search, before, room->spare, &aside)) {
        walk->path.items[walk->path.count - 1] = aside;
        walk->length += distance(before.at, aside.at) - distance(before.at, end.at);
    } else {
        stop_short(&search, walk, walk->length - search.step / 2);
    }
}
