// Who and what is worth imagining.
#include "search.h"
#include "tactics/instinct.h"
#include "tactics/ranking.h"

enum {
    MOST_OF_A_SIDE = 10,
    MOST_LOOSE_THINGS = 16,
};

static void add_first(Arena *arena, Ranking *ranking, int most, IntList *chosen)
{
    ranking_sort(ranking);
    for (int i = 0; i < min_int(ranking->count, most); i++) {
        VEC_PUSH(arena, *chosen, ranking->items[i].item);
    }
}

// Where the side's man stands who is nearest to an enemy.
static Point front_of(Arena *arena, const View *view, int side_index)
{
    Point front = {0};
    int64_t least = -1;
    FOR_EACH (const Figure, figure, view->figures) {
        if (figure->side_index != side_index || !figure_in_fight(figure)) {
            continue;
        }
        Senses senses = view_senses(arena, view, figure);
        const Figure *enemy = senses_nearest_known_enemy(&senses);
        int64_t gap = enemy ? distance_squared(figure->spot.at, enemy->spot.at) : 0;
        if (least < 0 || gap < least) {
            least = gap;
            front = figure->spot.at;
        }
        if (!enemy) {
            break;
        }
    }
    return front;
}

static IntList choose_figures(Arena *arena, const View *view, Point front)
{
    Ranking *sides = NEW_ARRAY(arena, Ranking, view->sides.count);
    for (int i = 0; i < view->figures.count; i++) {
        const Figure *figure = &view->figures.items[i];
        Length gap = distance(front, figure->spot.at);
        int64_t key = figure_in_fight(figure) ? gap : gap + 4LL * MAX_COORDINATE;
        VEC_PUSH(arena, sides[figure->side_index], (Ranked){key, i});
    }

    IntList chosen = {0};
    for (int i = 0; i < view->sides.count; i++) {
        add_first(arena, &sides[i], MOST_OF_A_SIDE, &chosen);
    }
    return chosen;
}

static void add_if_known(Arena *arena, const Index *index, const char *id, IntList *list)
{
    int found = index_find(index, id);
    if (found >= 0) {
        VEC_PUSH(arena, *list, found);
    }
}

Cast cast_choose(Arena *arena, const View *view, int side_index)
{
    Cast cast = {view, side_index};
    Point front = front_of(arena, view, side_index);
    IntList figures = choose_figures(arena, view, front);
    IntList things = {0};

    FOR_EACH (const Victory, victory, view->victory) {
        const Thing *prize = view_thing(view, victory_thing(victory));
        add_if_known(arena, &view->thing_index, victory_thing(victory), &things);
        if (prize && prize->aboard) {
            add_if_known(arena, &view->thing_index, prize->aboard, &things);
            prize = view_thing(view, prize->aboard);
        }
        add_if_known(arena, &view->figure_index, victory->figure, &figures);
        add_if_known(arena, &view->figure_index, victory->kills, &figures);
        for (int i = 0; prize && i < prize->holders.count; i++) {
            add_if_known(arena, &view->figure_index, prize->holders.items[i], &figures);
        }
    }
    sort_distinct(&figures);
    FOR_EACH (const int, place, figures) {
        const Figure *figure = &view->figures.items[*place];
        VEC_PUSH(arena, cast.figures, figure);
        add_if_known(arena, &view->thing_index, figure->mount, &things);
        add_if_known(arena, &view->thing_index, figure->leading, &things);
        FOR_EACH_POINTER (const char, id, figure->carrying) {
            add_if_known(arena, &view->thing_index, id, &things);
        }
    }

    Ranking loose = {0};
    for (int i = 0; i < view->things.count; i++) {
        const Thing *thing = &view->things.items[i];
        if (!thing->gone && thing->holders.count == 0) {
            VEC_PUSH(arena, loose, (Ranked){distance_squared(front, thing->spot.at), i});
        }
    }
    add_first(arena, &loose, MOST_LOOSE_THINGS, &things);
    sort_distinct(&things);
    FOR_EACH (const int, place, things) {
        VEC_PUSH(arena, cast.things, &view->things.items[*place]);
    }
    return cast;
}
