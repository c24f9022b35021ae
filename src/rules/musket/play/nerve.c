// Fortitude: when it is tested, and with how many dice.
#include "play.h"

enum {
    ONES_TO_FLEE = 2
};

static bool has_failed(const Figure *figure)
{
    return figure->stats[STAT_NERVE] != NERVE_STEADY && figure->status != FIGURE_KILLED;
}

// One who marches off the board under orders is no casualty.
static bool is_casualty(const Figure *figure)
{
    return figure->status == FIGURE_FLED ? has_failed(figure) : !figure_in_fight(figure);
}

void musket_call_the_roll(Play *play)
{
    const Game *game = play->turn->game;
    play->musters = NEW_ARRAY(play->turn->arena, Muster, game->sides.count);
    FOR_EACH (const Figure, figure, game->figures) {
        Muster *muster = &play->musters[figure->side_index];
        actor_of(play, figure)->is_lost = is_casualty(figure);
        muster->strength += !figure->arrives;
        muster->lost += is_casualty(figure);
        muster->failed_leaders += musket_is_leader(figure) && has_failed(figure);
    }
}

void musket_count_casualty(Play *play, Figure *figure)
{
    const Game *game = play->turn->game;
    int side = figure->side_index;
    Muster *muster = &play->musters[side];
    int change = is_casualty(figure) - actor_of(play, figure)->is_lost;
    actor_of(play, figure)->is_lost = is_casualty(figure);
    muster->lost += change;

    int *halved = &game->sides.items[side].stats[SIDE_HALVED];
    if (change <= 0 || *halved || 2 * muster->lost < muster->strength) {
        return;
    }
    *halved = true;
    FOR_EACH (Figure, friend, game->figures) {
        if (friend->side_index == side) {
            musket_call_test(play, friend, "half-lost");
        }
    }
}

// One test answers for all that befalls him at one moment.
void musket_call_test(Play *play, Figure *figure, const char *why)
{
    if (!actor_of(play, figure)->test) {
        actor_of(play, figure)->test = why;
        VEC_PUSH(play->turn->arena, play->due_tests, figure);
    }
}

void musket_alarm_friends(Play *play, const Figure *figure, const char *why)
{
    Crowd near = turn_figures_near(play->turn, figure->spot.at, play->tables->friend_within);
    FOR_EACH_POINTER (Figure, other, near) {
        if (other != figure && other->side_index == figure->side_index && figure_in_fight(other) &&
            turn_in_sight(play->turn, other, figure)) {
            musket_call_test(play, other, why);
        }
    }
}

void musket_take_due_tests(Play *play)
{
    for (int i = 0; i < play->due_tests.count; i++) {
        Figure *figure = play->due_tests.items[i];
        if (figure_in_fight(figure) && figure->stats[STAT_NERVE] != NERVE_RUNNING) {
            musket_test(play, figure, actor_of(play, figure)->test);
        }
    }
    FOR_EACH_POINTER (Figure, figure, play->due_tests) {
        actor_of(play, figure)->test = NULL;
    }
    play->due_tests.count = 0;
}

static bool leader_has_failed(const Play *play, const Figure *figure)
{
    const Figure *leader = game_figure(play->turn->game, figure->links[LINK_LEADER]);
    if (leader) {
        return leader != figure && has_failed(leader);
    }
    int himself = musket_is_leader(figure) && has_failed(figure);
    return play->musters[figure->side_index].failed_leaders > himself;
}

static bool is_ahead(const Play *play, int side)
{
    const Game *game = play->turn->game;
    int inflicted = 0;
    for (int other = 0; other < game->sides.count; other++) {
        if (other != side && !game->sides.items[other].neutral &&
            !(game->sides.items[side].allied >> other & 1U)) {
            inflicted += play->musters[other].lost;
        }
    }
    return inflicted > play->musters[side].lost;
}

static bool is_heartened(const Play *play, const Figure *figure)
{
    if (!is_ahead(play, figure->side_index)) {
        return false;
    }
    Crowd near = turn_figures_near(play->turn, figure->spot.at, play->tables->respected_within);
    FOR_EACH_POINTER (Figure, other, near) {
        if (other != figure && other->side_index == figure->side_index &&
            figure_has_trait(other, TRAIT_RESPECTED) && figure_in_fight(other) &&
            !has_failed(other)) {
            return true;
        }
    }
    return false;
}

static int fortitude_dice(const Play *play, const Figure *figure)
{
    const Tables *tables = play->tables;
    int dice = tables->fortitude_dice[musket_class(figure)] + actor_of(play, figure)->adjustment;
    if (figure_has_trait(figure, TRAIT_OFFICER)) {
        dice += tables->officer_dice;
    } else if (figure_has_trait(figure, TRAIT_NCO)) {
        dice += tables->nco_dice;
    }
    dice += figure_has_trait(figure, TRAIT_STEADY);
    dice += figure->stats[STAT_FLESH] * tables->wound_dice[0];
    dice += figure->stats[STAT_SERIOUS] * tables->wound_dice[1];
    dice += leader_has_failed(play, figure) ? tables->leader_failed_dice : 0;
    dice += is_heartened(play, figure) ? tables->respected_dice : 0;
    return max_int(dice, 0);
}

void musket_set_nerve(Play *play, Figure *figure, Nerve nerve)
{
    int failed_before = has_failed(figure);
    bool bolts = nerve == NERVE_RUNNING && figure->stats[STAT_NERVE] != NERVE_RUNNING;
    figure->stats[STAT_NERVE] = (int)nerve;
    if (musket_is_leader(figure)) {
        play->musters[figure->side_index].failed_leaders += has_failed(figure) - failed_before;
    }

    if (nerve != NERVE_STEADY) {
        musket_break_off(figure);
        act_release_load(play->turn, figure);
    }
    if (bolts) {
        musket_alarm_friends(play, figure, "friend-fled");
    }
}

static Nerve nerve_after(const Figure *figure, const char *why, Throw thrown)
{
    Nerve nerve = (Nerve)figure->stats[STAT_NERVE];
    if (str_equal(why, TEST_RALLYING)) {
        return thrown.sixes > 0 ? NERVE_STEADY : nerve;
    }
    if (thrown.sixes > 0) {
        return nerve;
    }
    bool flees =
        nerve != NERVE_STEADY || (str_equal(why, TEST_HALTING) && thrown.ones >= ONES_TO_FLEE);
    return flees ? NERVE_RUNNING : NERVE_RETREATING;
}

bool musket_test(Play *play, Figure *figure, const char *why)
{
    int dice = fortitude_dice(play, figure);
    Throw thrown = musket_throw(play, figure, dice, "fortitude");
    bool passes = thrown.sixes > 0;
    if (dice > 0) {
        chance_result(play->turn->chance, passes ? "passed" : "failed");
    }

    Nerve nerve = nerve_after(figure, why, thrown);
    bool shows = (int)nerve != figure->stats[STAT_NERVE];
    musket_set_nerve(play, figure, nerve);

    Event *event = turn_event(
        play->turn, shows ? &musket_events[EVENT_FORTITUDE] : &musket_events[EVENT_QUIET_FORTITUDE],
        figure);
    event->outcome = passes ? "passed" : "failed";
    event->drama = shows && !passes ? DRAMA_GRAVE : DRAMA_ROUTINE;
    event->secret_draws = true;
    value_set_text(event->details, "nerve", musket_nerve_words[nerve]);
    value_set_text(event->secrets, "for", why);
    value_set_number(event->secrets, "dice", dice);
    turn_emit(play->turn, event);
    return passes;
}
