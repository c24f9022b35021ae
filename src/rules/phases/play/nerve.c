// The tests of nerve that end a turn, and the surrender of those who have lost theirs.
#include "play.h"

typedef struct {
    int figures;
    int losses;
    Figure *spokesman; // the first that could rout; he draws for the side
} Muster;

static bool can_rout(const Figure *figure)
{
    return !figure->player && figure_in_fight(figure) && figure->stats[STAT_NERVE] != NERVE_ROUTING;
}

static const Figure *leader_stuck_to(const Play *play, const Figure *figure)
{
    return figure_has_trait(figure, TRAIT_SIDEKICK) ? phases_leader_of(play, figure) : NULL;
}

// Under fog, a side's test would tell an onlooker of losses that he has not seen.
static void tell_nerve(Turn *turn, const Figure *figure, Nerve nerve, bool of_side)
{
    bool is_secret = of_side && turn->setting->options.fog;
    bool shows = !is_secret || nerve == NERVE_ROUTING;

    Event *event = turn_event(
        turn, shows ? &phase_events[EVENT_NERVE] : &phase_events[EVENT_SECRET_NERVE], figure);
    event->secret_draws = is_secret;
    event->outcome = nerve == NERVE_ROUTING ? "routs" : "steady";
    event->drama = nerve == NERVE_ROUTING ? DRAMA_GRAVE : DRAMA_NOTABLE;
    value_set_bool(turn->setting->options.fog ? event->secrets : event->details, "side", of_side);
    turn_emit(turn, event);
}

static Nerve draw_for_nerve(Play *play, const Figure *figure, const char *purpose)
{
    bool holds = card_is_red(phases_draw(play, figure->id, purpose));
    chance_result(play->turn->chance, holds ? "steady" : "routs");
    return holds ? NERVE_STEADY : NERVE_ROUTING;
}

static void test_wounded(Play *play)
{
    FOR_EACH (Figure, figure, play->turn->game->figures) {
        if (can_rout(figure) && figure->stats[STAT_NERVE] == NERVE_UNTESTED &&
            !figure_has_trait(figure, TRAIT_LEADER) && !leader_stuck_to(play, figure) &&
            figure_health(play->turn->setting, figure).harm >= BADLY_HURT) {
            Nerve nerve = draw_for_nerve(play, figure, "rout");
            figure->stats[STAT_NERVE] = (int)nerve;
            tell_nerve(play->turn, figure, nerve, false);
        }
    }
}

static bool is_loss(const Setting *setting, const Figure *figure)
{
    return figure->status == FIGURE_KILLED || figure->status == FIGURE_KNOCKED_OUT ||
           figure_health(setting, figure).harm >= BADLY_HURT;
}

static void test_sides(Play *play)
{
    Game *game = play->turn->game;
    Muster musters[LIMIT_SIDES] = {0};
    FOR_EACH (Figure, figure, game->figures) {
        Muster *muster = &musters[figure->side_index];
        muster->figures += !figure->arrives;
        muster->losses += is_loss(&game->setting, figure);
        if (!muster->spokesman && can_rout(figure)) {
            muster->spokesman = figure;
        }
    }

    for (int i = 0; i < game->sides.count; i++) {
        const Muster *muster = &musters[i];
        int *nerve = &game->sides.items[i].stats[SIDE_NERVE];
        if (*nerve == NERVE_UNTESTED && muster->spokesman &&
            2 * muster->losses >= muster->figures) {
            *nerve = (int)draw_for_nerve(play, muster->spokesman, "side-rout");
            if (*nerve == NERVE_STEADY) {
                tell_nerve(play->turn, muster->spokesman, NERVE_STEADY, true);
            }
        }
    }
}

// A sidekick runs when his leader does, and not before.
static bool is_swept_along(const Play *play, const Figure *figure)
{
    const Side *side = &play->turn->game->sides.items[figure->side_index];
    const Figure *leader = leader_stuck_to(play, figure);
    bool side_routs = side->stats[SIDE_NERVE] == NERVE_ROUTING;
    if (!leader) {
        return side_routs;
    }
    return leader->stats[STAT_NERVE] == NERVE_ROUTING || (side_routs && can_rout(leader));
}

static bool is_cornered(Turn *turn, const Figure *figure)
{
    Length range = phase_tables(turn->setting)->surrender_range;
    Crowd near = turn_figures_near(turn, figure->spot.at, range);
    FOR_EACH_POINTER (Figure, other, near) {
        if (game_are_enemies(turn->game, figure, other) && figure_in_fight(other) &&
            !is_bad_guy(turn->game, other) && turn_in_sight(turn, figure, other)) {
            return true;
        }
    }
    return false;
}

static void give_up(Play *play, Figure *figure)
{
    Turn *turn = play->turn;
    act_unordered(turn, figure, ACTION_SURRENDER);
    if (play->leaders[figure->side_index] != figure) {
        return;
    }

    Crowd near =
        turn_figures_near(turn, figure->spot.at, phase_tables(turn->setting)->leader_range);
    FOR_EACH_POINTER (Figure, other, near) {
        if (other->side_index == figure->side_index && !other->player && figure_in_fight(other)) {
            act_unordered(turn, other, ACTION_SURRENDER);
        }
    }
}

void test_nerves(Play *play)
{
    Turn *turn = play->turn;
    if (turn->setting->options.values[OPTION_ROUT]) {
        test_wounded(play);
    }
    if (turn->setting->options.values[OPTION_SIDE_ROUT]) {
        test_sides(play);
    }

    FOR_EACH (Figure, figure, turn->game->figures) {
        if (can_rout(figure) && is_swept_along(play, figure)) {
            figure->stats[STAT_NERVE] = NERVE_ROUTING;
            tell_nerve(turn, figure, NERVE_ROUTING, true);
        }
    }
    FOR_EACH (Figure, figure, turn->game->figures) {
        if (figure->stats[STAT_NERVE] == NERVE_ROUTING && figure_in_fight(figure) &&
            !figure->mount && is_bad_guy(turn->game, figure) && is_cornered(turn, figure)) {
            give_up(play, figure);
        }
    }
}
