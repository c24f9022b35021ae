// Breaking in on another figure. A watcher judges a mover as he would stand at each pace, so
// nothing in the game changes, and nobody learns anything, unless he does break in.
#include "deeds.h"

enum {
    MOST_ASKED = 32
};

// It is found through its organs, so that those which it does not replace keep their context.
typedef struct {
    SenseOrgans organs;
    Senses real;
    Figure mover; // at the pace in question, where the watcher sees him
    bool is_enemy;
} Foresight;

static const Figure *foreseen_figure(const Senses *senses, const char *id)
{
    const Foresight *foresight = (const Foresight *)senses->organs;
    return str_equal(id, foresight->mover.id) ? &foresight->mover
                                              : senses_figure(&foresight->real, id);
}

static FigureList foreseen_figures_near(const Senses *senses, Point centre, Length radius)
{
    const Foresight *foresight = (const Foresight *)senses->organs;
    FigureList known = senses_figures_near(&foresight->real, centre, radius);
    FigureList near = {0};
    FOR_EACH_POINTER (const Figure, figure, known) {
        if (!str_equal(figure->id, foresight->mover.id)) {
            VEC_PUSH(senses->arena, near, figure);
        }
    }
    if (within(centre, foresight->mover.spot.at, radius)) {
        VEC_PUSH(senses->arena, near, &foresight->mover);
    }
    return near;
}

static const Figure *foreseen_nearest_enemy(const Senses *senses, bool seen_by_self)
{
    const Foresight *foresight = (const Foresight *)senses->organs;
    const Figure *mover = &foresight->mover;
    const Figure *other = foresight->real.organs->nearest_enemy(&foresight->real, seen_by_self);
    if (!foresight->is_enemy) {
        return other;
    }
    Point own = senses->self->spot.at;
    bool is_nearer = other && !str_equal(other->id, mover->id) &&
                     distance_squared(own, other->spot.at) < distance_squared(own, mover->spot.at);
    return is_nearer ? other : mover;
}

// How far along the path it comes nearest to the point.
static Length closest_approach(const SpotList *path, Point point)
{
    Point best = path->items[0].at;
    Length closest = 0;
    Length done = 0;
    for (int i = 1; i < path->count; i++) {
        Point from = path->items[i - 1].at;
        Point nearest = segment_nearest(from, path->items[i].at, point);
        if (distance_squared(nearest, point) < distance_squared(best, point)) {
            best = nearest;
            closest = done + distance(from, nearest);
        }
        done += distance(from, path->items[i].at);
    }
    return closest;
}

static Length next_pace(Length gone, Length closest)
{
    Length next = (gone / UNIT + 1) * UNIT;
    return closest > gone ? min_int(next, closest) : next;
}

// A watcher takes any opening that the rules give him.
static Choice choose_break_in(Conduct *conduct, const Senses *senses, const Chooser *chooser,
                              int opening)
{
    Choice choice = choose_reaction(conduct, senses, chooser, opening);
    if (choice.source != CHOICE_NONE) {
        return choice;
    }
    choice = conduct_watch(conduct, senses);
    bool is_worth_it = choice.step && step_can_act(senses, choice.step) &&
                       (!chooser->is_worth_reacting ||
                        chooser->is_worth_reacting(senses, choice.step, chooser->own));
    return is_worth_it ? choice : NO_CHOICE;
}

// It asks a copy of his conduct, since asking may end a reaction.
Length turn_foresee_break_in(Turn *turn, const Figure *watcher, const Chooser *chooser, int opening,
                             const Figure *mover, const Walk *walk, Length limit)
{
    Senses senses = turn_senses(turn, watcher);
    Foresight foresight = {*senses.organs, senses, *mover,
                           game_are_enemies(turn->game, watcher, mover)};
    foresight.organs.figure = foreseen_figure;
    foresight.organs.figures_near = foreseen_figures_near;
    foresight.organs.nearest_enemy = foreseen_nearest_enemy;
    foresight.mover.ducked = false;
    foresight.mover.flash = 0;
    foresight.mover.seen_moving.now |= 1 << watcher->side_index;
    senses.organs = &foresight.organs;

    Length closest = closest_approach(&walk->path, watcher->spot.at);
    for (Length gone = next_pace(0, closest); gone < limit; gone = next_pace(gone, closest)) {
        foresight.mover.spot = path_spot_at(&walk->path, gone);
        if (!senses_sees(&foresight.real, &foresight.mover)) {
            continue;
        }
        Conduct conduct = *turn_conduct(turn, watcher);
        VEC_DETACH(turn->arena, conduct.reactions);
        if (choose_break_in(&conduct, &senses, chooser, opening).source != CHOICE_NONE) {
            return gone;
        }
    }
    return limit;
}

Choice turn_choose_break_in(Turn *turn, const Figure *figure, const Chooser *chooser, int opening)
{
    Senses senses = turn_senses(turn, figure);
    return choose_break_in(turn_conduct(turn, figure), &senses, chooser, opening);
}

IntList turn_watchers_near(Turn *turn, const Grid *watchers, Point point)
{
    IntList places = {0};
    VEC_RESERVE(turn->arena, places, MOST_ASKED);
    places.count = grid_nearest_few(watchers, point, MOST_ASKED, places.items);
    sort_distinct(&places);
    return places;
}
