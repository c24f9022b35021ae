// What a position is worth to a side: the men that it has left, and how near it is to winning.
#include "board/routes.h"
#include "search.h"
#include "tactics/instinct.h"
#include "world/victory.h"

enum {
    WORTH_OF_MEN = 700,    // of having the only ones left
    WORTH_OF_RACE = 800,   // of being about to win
    WORTH_OF_POINTS = 900, // of having all that the side could score
    WORTH_OF_LEAD = 500,   // of being far ahead, when both sides have a way to win
    HALVING_TURNS = 3,     // a win this far off is worth half as much
    TURNS_TO_RECAPTURE = 4,
    WHOLE_MAN = 100,
    NEVER = 1000,
    MOST_SCORE_COUNTED = 5,
};

static int strength_of(const Game *game, const Figure *figure)
{
    if (!figure_in_fight(figure)) {
        return 0;
    }
    bool is_armed = step_weapon(figure, &(Step){common_verb(ACTION_SHOOT)}) != NULL;
    return WHOLE_MAN * (5 - figure_health(&game->setting, figure).harm) / (is_armed ? 5 : 10);
}

static bool wins_with(const Game *game, int side_index, int other)
{
    return other == side_index || game->sides.items[side_index].allied >> other & 1U;
}

// From -WORTH_OF_MEN up. A side that is losing gains little by saving its skin.
static int balance_of_men(const Game *game, int side_index, bool is_losing)
{
    int own = 0;
    int others = 0;
    FOR_EACH (const Figure, figure, game->figures) {
        if (wins_with(game, side_index, figure->side_index)) {
            own += is_losing ? WHOLE_MAN / 2 + strength_of(game, figure) / 8
                             : strength_of(game, figure);
        } else if (!game->sides.items[figure->side_index].neutral) {
            others += strength_of(game, figure);
        }
    }
    return WORTH_OF_MEN * (own - others) / max_int(own + others, 1);
}

// In tenths of a turn.
static int time_to_win(const Game *game, const Victory *victory, const Figure *figure)
{
    const Setting *setting = &game->setting;
    const Thing *prize = game_bearer(game, game_thing(game, victory_thing(victory)));
    const Place *place = setting_place(setting, victory_place(victory));
    Point from = prize ? prize->spot.at : figure->spot.at;
    Point end = place ? place_nearest(place, from) : board_nearest_edge(&setting->board, from);
    if (victory->holds && !place) {
        end = from;
    }
    int64_t way = distance(figure->spot.at, from) + (int64_t)distance(from, end);
    int delay = 0;

    if (prize && !figure_holds(figure, prize->id)) {
        const Figure *holder = game_figure(game, thing_holder(prize));
        delay = holder && holder->side_index != figure->side_index ? TURNS_TO_RECAPTURE : 1;
    }
    int64_t tenths = way * 10 / max_int(setting->system->budget.stride(setting, figure), 1);
    return (int)(tenths < 10 * NEVER ? tenths : 10 * NEVER) + 10 * delay;
}

static int soonest_win(const Game *game, const Victory *victory)
{
    const Thing *prize = game_thing(game, victory_thing(victory));
    const Figure *man = game_figure(game, victory->figure);
    int soonest = 10 * NEVER;
    if ((prize && prize->gone) ||
        (man && victory->status.count > 0 &&
         !text_list_has(&victory->status, figure_status_words[man->status]))) {
        return soonest;
    }
    if (!prize && !victory_place(victory) && !victory->escapes) {
        return victory->after_turn > 0 ? 10 * max_int(victory->after_turn + 1 - game->turn, 0)
                                       : soonest;
    }

    FOR_EACH (const Figure, figure, game->figures) {
        if (figure_in_fight(figure) && str_equal(figure->side, victory->side) &&
            (!victory->figure || str_equal(victory->figure, figure->id))) {
            soonest = min_int(soonest, time_to_win(game, victory, figure));
        }
    }
    soonest += 10 * max_int(victory->for_turns - victory->held - 1, 0);
    return max_int(soonest, 10 * (victory->after_turn + 1 - game->turn));
}

static int balance_of_race(const Game *game, int side_index)
{
    int own = 10 * NEVER;
    int others = 10 * NEVER;
    FOR_EACH (const Victory, victory, game->victory) {
        if (victory->points == 0) {
            bool is_ours = wins_with(game, side_index, game_side_index(game, victory->side));
            int *soonest = is_ours ? &own : &others;
            *soonest = min_int(*soonest, soonest_win(game, victory));
        }
    }
    int half = 10 * HALVING_TURNS;
    int nearness = WORTH_OF_RACE * half / (half + own) - WORTH_OF_RACE * half / (half + others);
    int lead = own < 10 * NEVER && others < 10 * NEVER ? others - own : 0;
    return nearness + WORTH_OF_LEAD * lead / (half + max_int(lead, -lead));
}

// Points in hand count in full, and those that are near up to a third as much again. The others'
// aims may be secret, so it plays for all that it can get, and against only what it knows of.
static int balance_of_points(const Game *game, int side_index)
{
    int64_t possible = 0;
    int64_t hoped = 0;
    int half = 10 * HALVING_TURNS;
    FOR_EACH (const Victory, victory, game->victory) {
        if (victory->points > 0 && game_side_index(game, victory->side) == side_index) {
            possible += victory->points;
            int soonest = victory->met ? 0 : soonest_win(game, victory);
            hoped += game->result ? 0 : 100LL * victory->points * half / (half + soonest) / 3;
        }
    }
    if (possible == 0) {
        return 0;
    }

    int best_rival = 0;
    for (int i = 0; i < game->sides.count; i++) {
        best_rival = i == side_index ? best_rival : max_int(best_rival, victory_points(game, i));
    }
    int64_t lead = 100LL * (victory_points(game, side_index) - best_rival) + hoped;
    return (int)(WORTH_OF_POINTS * lead / (100 * (possible + best_rival)));
}

int position_worth(const Game *game, int side_index)
{
    const char *side = game->sides.items[side_index].id;
    const Result *result = game->result;
    int race = result ? 0 : balance_of_race(game, side_index);
    int men = balance_of_men(game, side_index,
                             result ? result->winners.count > 0 && !result_is_won_by(result, side)
                                    : race < -WORTH_OF_RACE / 4);
    bool goes_by_points =
        result && result->points &&
        (str_equal(result->reason, "points") || str_equal(result->reason, "draw"));
    if (!result || goes_by_points) {
        int worth = men + balance_of_points(game, side_index) + race;
        return clamp_int(worth, -WIN * 4 / 5, WIN * 4 / 5);
    }

    int prize = WIN * 4 / 5 + 10 * clamp_int(result->score, 0, MOST_SCORE_COUNTED);
    return men / 4 + (result->winners.count == 0       ? 0
                      : result_is_won_by(result, side) ? prize
                                                       : -prize);
}
