// The option `arrests`: a bad guy who can neither run nor shoot gives up to a gun close by.
#include "../../phases/player/verbs.h"
#include "play.h"

static bool is_helpless(const Figure *figure)
{
    return figure_in_fight(figure) && !figure->mount &&
           (figure->stats[STAT_LAME] || !gun_for(figure, NULL, true));
}

static bool can_arrest(const Turn *turn, const Figure *lawman, const Figure *figure)
{
    const Weapon *gun = figure_weapon_in_hand(lawman);
    return lawman->status == FIGURE_ACTIVE && !lawman->ducked &&
           game_are_enemies(turn->game, lawman, figure) && !is_bad_guy(turn->game, lawman) &&
           weapon_is_gun(gun) && gun->rounds > 0 && turn_in_sight(turn, lawman, figure);
}

static const Figure *captor_of(Turn *turn, const Figure *figure)
{
    Crowd near =
        turn_figures_near(turn, figure->spot.at, clock_tables(turn->setting)->arrest_range);
    FOR_EACH_POINTER (Figure, other, near) {
        if (can_arrest(turn, other, figure)) {
            return other;
        }
    }
    return NULL;
}

void shotclock_make_arrests(Turn *turn)
{
    FOR_EACH (Figure, figure, turn->game->figures) {
        const Figure *captor =
            is_bad_guy(turn->game, figure) && is_helpless(figure) ? captor_of(turn, figure) : NULL;
        if (captor) {
            turn_emit(turn, turn_notable(turn, &shotclock_events[EVENT_ARREST], captor, figure,
                                         NULL, NULL));
            act_unordered(turn, figure, ACTION_SURRENDER);
        }
    }
}
