// A horse that is neither ridden, tied nor held may wander.
#include "play.h"

enum {
    DEGREES_AN_HOUR = 30,
};

static bool is_held(Turn *turn, const Thing *horse)
{
    Point ahead = point_on_bearing(horse->spot.at, horse->facing, UNIT);
    Crowd near = turn_figures_near(turn, horse->spot.at, turn->setting->system->scale.reach);
    FOR_EACH_POINTER (Figure, figure, near) {
        bool has_its_head = str_equal(figure->leading, horse->id) ||
                            dot_product(horse->spot.at, ahead, figure->spot.at) >= 0;
        if (figure_in_fight(figure) && has_its_head &&
            ground_adjacent(turn->ground, figure->spot, horse->spot)) {
            return true;
        }
    }
    return false;
}

// An ace may be one o'clock or eleven, and its suit decides.
static int hour_of(Card card)
{
    if (card_rank(card) == RANK_ACE) {
        return card_suit(card) == SUIT_HEARTS ? 1 : 11;
    }
    return card_is_picture(card) ? 0 : card_rank(card);
}

static void wander(Turn *turn, Thing *horse, Card card)
{
    Length full = phase_tables(turn->setting)->mounted_move;
    Length length = card_is_picture(card) ? full : full / 2;
    int degrees = (horse->facing + hour_of(card) * DEGREES_AN_HOUR) % 360;
    Gait gait = {
        .budget = full,
        .open = UNIT,
        .indoors = GAIT_BARRED,
        .fence = GAIT_BARRED,
        .closed_door = GAIT_BARRED,
        .window = GAIT_BARRED,
    };
    Route route =
        route_straight(turn->arena, horse->spot, point_on_bearing(horse->spot.at, degrees, length));
    Walk walk = walk_route(turn->arena, turn->ground, horse->spot, &route, &gait);
    act_stray(turn, horse, &walk);
}

void stray_loose_horses(Play *play)
{
    Turn *turn = play->turn;
    FOR_EACH (Thing, horse, turn->game->things) {
        if (!thing_is_free_horse(horse) || horse->tied || is_held(turn, horse)) {
            continue;
        }

        Card card = phases_draw(play, horse->id, "stray");
        chance_result(turn->chance, card_is_red(card) ? "strays" : "stays");
        if (card_is_red(card)) {
            wander(turn, horse, card);
        }
    }
}
