// What a rule system may ask about the turn in hand.
#include "board/lines.h"
#include "duties.h"
#include "orders/targets.h"

Conduct *turn_conduct(Turn *turn, const Figure *figure)
{
    return &turn->conducts[game_figure_index(turn->game, figure)];
}

Progress *turn_progress(Turn *turn, const Figure *figure)
{
    return &turn->progress[game_figure_index(turn->game, figure)];
}

Senses turn_senses(Turn *turn, const Figure *figure)
{
    turn_settle_sight(turn);
    return sight_senses(turn->sight, turn->arena, figure);
}

Crowd turn_figures_near(Turn *turn, Point centre, Length radius)
{
    turn_settle_sight(turn);
    IntList found = sight_figures_near(turn->sight, turn->arena, centre, radius);

    Crowd crowd = {0};
    VEC_RESERVE(turn->arena, crowd, found.count);
    FOR_EACH (const int, place, found) {
        crowd.items[crowd.count++] = &turn->game->figures.items[*place];
    }
    return crowd;
}

ThingList turn_things_near(const Turn *turn, Point centre, Length radius)
{
    IntList found = sight_things_near(turn->sight, turn->arena, centre, radius);
    ThingList things = {0};
    FOR_EACH (const int, place, found) {
        VEC_PUSH(turn->arena, things, &turn->game->things.items[*place]);
    }
    return things;
}

Crowd turn_adjacent_enemies(Turn *turn, const Figure *figure)
{
    Crowd crowd = turn_figures_near(turn, figure->spot.at, turn->setting->system->scale.reach);
    int staying = 0;
    FOR_EACH_POINTER (Figure, other, crowd) {
        if (game_are_enemies(turn->game, figure, other) && figure_in_fight(other) &&
            ground_adjacent(turn->ground, figure->spot, other->spot)) {
            crowd.items[staying++] = other;
        }
    }
    crowd.count = staying;
    return crowd;
}

bool turn_in_sight(const Turn *turn, const Figure *from, const Figure *to)
{
    return to->status != FIGURE_FLED && setting_sees(turn->setting, turn->ground, from->spot, to);
}

Figure *turn_target(Turn *turn, const Figure *figure, const Target *target)
{
    if (target->kind == TARGET_NEAREST) {
        turn_settle_sight(turn);
        return sight_nearest_enemy(turn->sight, figure);
    }

    Senses senses = turn_senses(turn, figure);
    const Figure *known = target_figure(&senses, target);
    return known ? game_figure(turn->game, known->id) : NULL;
}

Figure *turn_mark(Turn *turn, const Figure *figure, const Step *step)
{
    const Target nearest = {TARGET_NEAREST};
    return turn_target(turn, figure, step->target.kind == TARGET_NONE ? &nearest : &step->target);
}
