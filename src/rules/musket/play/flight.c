// What a man does once his courage has failed: retreat, hide, run or give up.
#include "play.h"

enum {
    COVER_SEARCH = 12 * UNIT, // around each of the points that he looks from
    SEARCH_STEP = 6 * UNIT,
    SEARCHES = 3,
};

static void become(Play *play, Figure *figure, Nerve nerve)
{
    musket_set_nerve(play, figure, nerve);
    Event *event = turn_event(play->turn, &musket_events[EVENT_NERVE], figure);
    event->outcome = musket_nerve_words[nerve];
    event->drama = nerve == NERVE_RUNNING ? DRAMA_GRAVE : DRAMA_ROUTINE;
    turn_emit(play->turn, event);
}

static bool is_cornered(Play *play, const Figure *figure)
{
    Senses senses = turn_senses(play->turn, figure);
    const Figure *enemy = senses_nearest_enemy(&senses);
    return enemy && enemy->stats[STAT_NERVE] == NERVE_STEADY &&
           within(figure->spot.at, enemy->spot.at, play->tables->surrender_within);
}

static void go_to_ground(Play *play, Figure *figure)
{
    become(play, figure, NERVE_HIDING);
    figure->ducked =
        !figure->mount && board_cover_at(play->turn->ground->board, figure->spot).can_duck;
}

static void hide(Play *play, Figure *figure)
{
    bool may_rally = play->turn->setting->options.values[OPTION_RALLY];
    if (may_rally && musket_test(play, figure, TEST_RALLYING)) {
        return;
    }
    if (is_cornered(play, figure)) {
        act_unordered(play->turn, figure, ACTION_SURRENDER);
    }
}

// No enemy that he knows of is as near to it as the nearest now is to him.
static bool is_further_from_all(const Senses *senses, Point point, const Figure *nearest)
{
    Length gap = distance(senses->self->spot.at, nearest->spot.at);
    FigureList near = senses_figures_near(senses, point, gap);
    FOR_EACH_POINTER (const Figure, other, near) {
        if (senses_is_enemy(senses, other) && figure_in_fight(other)) {
            return false;
        }
    }
    return true;
}

static bool find_refuge(const Senses *senses, const Figure *enemy, Spot *refuge)
{
    const Board *board = senses->ground.board;
    Spot own = senses->self->spot;
    int away = bearing(enemy->spot.at, own.at);
    for (int i = 0; i < SEARCHES; i++) {
        Point behind = board_clamp(board, point_on_bearing(own.at, away, i * SEARCH_STEP));
        Crossing line;
        if (board_obstacle_near(board, (Spot){behind, 0}, 1U << CROSSING_FENCE, UNIT / 4, &line)) {
            behind = point_on_bearing(behind, away, UNIT / 2); // nobody can stand on a wall's top
        }
        CoverSearch search = {i == 0 ? own : (Spot){board_nearest_footing(board, behind), 0},
                              &enemy->spot, COVER_SEARCH};
        if (board_find_cover(board, &search, refuge) &&
            is_further_from_all(senses, refuge->at, enemy)) {
            return true;
        }
    }
    return false;
}

static StepOutcome bolt(Play *play, Figure *figure, const Step *step)
{
    figure->posture = POSTURE_STANDING;
    return musket_move(play, figure, step, "flee");
}

static void run(Play *play, Figure *figure)
{
    Senses senses = turn_senses(play->turn, figure);
    const Figure *enemy = senses_nearest_known_enemy(&senses);
    Step *step = step_new(&senses, ACTION_LEAVE);
    if (enemy) {
        step->target =
            (Target){TARGET_DIRECTION, .degrees = bearing(enemy->spot.at, figure->spot.at)};
    }

    Point from = figure->spot.at;
    StepOutcome outcome = bolt(play, figure, step);
    bool is_penned = point_equal(from, figure->spot.at) && is_cornered(play, figure);
    if (figure->status == FIGURE_ACTIVE && (outcome == STEP_FAILED || is_penned)) {
        act_unordered(play->turn, figure, ACTION_SURRENDER);
    }
}

static void retreat(Play *play, Figure *figure)
{
    Senses senses = turn_senses(play->turn, figure);
    const Figure *enemy = senses_nearest_known_enemy(&senses);
    Spot refuge = figure->spot;
    if (enemy && !find_refuge(&senses, enemy, &refuge)) {
        become(play, figure, NERVE_RUNNING);
        run(play, figure);
    } else if (bolt(play, figure, step_to_point(&senses, ACTION_GO, refuge.at)) != STEP_UNDERWAY) {
        go_to_ground(play, figure);
    }
}

void musket_give_way(Play *play, Figure *figure)
{
    Nerve nerve = (Nerve)figure->stats[STAT_NERVE];
    if (nerve == NERVE_HIDING) {
        hide(play, figure);
    } else if (musket_can_move(play->turn->setting, figure)) {
        (nerve == NERVE_RUNNING ? run : retreat)(play, figure);
    } else if (nerve == NERVE_RUNNING || is_cornered(play, figure)) {
        act_unordered(play->turn, figure, ACTION_SURRENDER);
    } else {
        go_to_ground(play, figure);
    }
}
