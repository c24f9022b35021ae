// What automatic play can hope for from a gun and a place to stand. Exact odds are too slow to
// weigh many choices with, so these are estimates.
#include "system.h"

enum {
    MOST_CARDS = 8,
    FLANKS = 8,
    MOST_TURNS_AHEAD = 4,
    SHELTER_BONUS = 75,    // per cent
    STAYING_BONUS = 20,    // per cent, so that he does not shuffle about for trifles
    WAY_ROUND = 10 * UNIT, // a guess at what a door or stairs add to a walk
    COVER_NEARBY = 6 * UNIT,
    INSIDE_CLOSE = 2 * UNIT,
    INSIDE_POINT_BLANK = UNIT,
};

// The wounds, in hundredths of a point, that a hired gun deals a cowpoke with this many cards that
// count. Without aces there is no two-card 21, which makes soft cover the best.
static const int worth_of_cards[][MOST_CARDS + 1] = {
    [SHELTER_NONE] = {0, 0, 80, 100, 110, 165, 190, 210, 250},
    [SHELTER_SOFT] = {0, 0, 0, 16, 22, 24, 33, 40, 42},
    [SHELTER_HARD] = {0, 0, 60, 80, 95, 130, 160, 180, 210},
};

static int worth_of_deal(Reading reading, int cards)
{
    int ways[MOST_CARDS + 1] = {1}; // in which each number of the cards can come to count
    int all_ways = 1;
    for (int card = 0; card < min_int(cards, MOST_CARDS); card++) {
        for (int n = card; n >= 0; n--) {
            ways[n + 1] += ways[n] * reading.suits;
            ways[n] *= ALL_SUITS - reading.suits;
        }
        all_ways *= ALL_SUITS;
    }

    int sum = 0;
    for (int n = 0; n <= MOST_CARDS; n++) {
        sum += ways[n] * worth_of_cards[reading.shelter][n];
    }
    return (sum + all_ways - 1) / all_ways;
}

const Figure *pontoon_endangered(const Senses *senses, const Shot *shot)
{
    const WeaponType *type = shot->weapon->type;
    Point muzzle = shot->firer->spot.at;
    Point along = shot->target->spot.at;
    if (type->stats[ARM_SPREAD] == 0 || point_equal(muzzle, along)) {
        return NULL;
    }

    Length range = pontoon_longest_range(senses->setting, type);
    FigureList near = senses_figures_near(senses, muzzle, range);
    FOR_EACH_POINTER (const Figure, other, near) {
        if (!senses_is_enemy(senses, other) && figure_in_fight(other) &&
            !str_equal(other->id, shot->target->id) && !str_equal(other->id, shot->firer->id) &&
            !point_equal(other->spot.at, muzzle) &&
            within_cone(muzzle, along, type->stats[ARM_SPREAD] / 2, other->spot.at) &&
            senses_sees(senses, other)) {
            return other;
        }
    }
    return NULL;
}

static Volley volley_of(const WeaponType *type, Reading reading, int points, int rounds)
{
    Volley volley = {.shots = clamp_int(points / type->stats[ARM_COST], 0, rounds)};
    volley.worth = type->stats[ARM_SPREAD] > 0 ? volley.shots * worth_of_deal(reading, 2)
                                               : worth_of_deal(reading, volley.shots + 1);
    volley.worth += type->stats[ARM_HEAVY] ? volley.worth / 2 : 0;
    return volley;
}

Volley pontoon_best_volley(const Senses *senses, const Weapon *gun, const Figure *foe, int points,
                           int rounds)
{
    const Setting *setting = senses->setting;
    Shot shot = {senses->self, foe, gun, true};
    Lineup lineup = pontoon_line_up(setting, &senses->ground, &shot);
    if (lineup.bar || pontoon_endangered(senses, &shot)) {
        return (Volley){0};
    }

    points -= pontoon_readying_cost(setting, senses->self, gun);
    if (str_equal(senses->self->links[LINK_AIM], foe->id)) {
        return volley_of(gun->type, lineup.reading, points, rounds);
    }

    int after_aim = points - tables_of(setting)->costs.aim;
    Volley aimed = volley_of(gun->type, lineup.reading, after_aim, rounds);
    aimed.aims_first = true;
    lineup.reading.suits = pontoon_suits(setting, lineup.band, false);
    Volley snap = volley_of(gun->type, lineup.reading, points, rounds);
    return aimed.worth > snap.worth ? aimed : snap;
}

int pontoon_full_worth(const Senses *senses, const Weapon *gun, const Figure *foe)
{
    int points = senses->self->stats[STAT_AP];
    return pontoon_best_volley(senses, gun, foe, points, gun->type->rounds).worth;
}

typedef struct {
    const Senses *senses;
    const Weapon *gun;
    const Figure *foe;
    Length horizon; // a walk this long halves what a place is worth
    Spot best;
    int64_t best_score;
} Survey;

static void weigh(Survey *survey, Spot spot, int bonus)
{
    const Senses *senses = survey->senses;
    const Board *board = senses->ground.board;
    Spot own = senses->self->spot;
    Figure moved = *senses->self;
    Senses from_there = *senses;
    moved.spot = spot;
    from_there.self = &moved;

    Length walk = distance(own.at, spot.at);
    if (spot.floor != own.floor ||
        board_building_at(board, spot.at) != board_building_at(board, own.at)) {
        walk += WAY_ROUND;
    }
    if (ground_cover(&senses->ground, survey->foe->spot, spot).kind != COVER_NONE) {
        bonus += SHELTER_BONUS;
    }

    int64_t score = pontoon_full_worth(&from_there, survey->gun, survey->foe);
    score = score * (100 + bonus) * survey->horizon / (survey->horizon + walk);
    if (score > survey->best_score) {
        survey->best_score = score;
        survey->best = spot;
    }
}

static void consider(Survey *survey, Point at)
{
    const Senses *senses = survey->senses;
    const Board *board = senses->ground.board;
    Spot foe = survey->foe->spot;
    if (!board_contains(board, at) || board_obstruction(board, at) ||
        instinct_must_stay(senses, at)) {
        return;
    }

    const Terrain *building = board_building_at(board, at);
    bool under_his_roof = building && building == board_building_at(board, foe.at);
    if (!building || !senses->self->mount) {
        weigh(survey, (Spot){at, under_his_roof ? foe.floor : 0}, 0);
    }
}

static void consider_cover_near(Survey *survey, Spot spot)
{
    CoverSearch search = {.from = spot, .threat = &survey->foe->spot, .within = COVER_NEARBY};
    Spot found;
    if (board_find_cover(survey->senses->ground.board, &search, &found) &&
        !instinct_must_stay(survey->senses, found.at)) {
        weigh(survey, found, 0);
    }
}

// Caution wins more fights, but two cautious men trade shots for ever. So his patience wears out.
static Length horizon_of(const Senses *senses)
{
    int turns = min_int(1 + senses->turn / 2, MOST_TURNS_AHEAD);
    Gait gait = pontoon_gait(senses->setting, senses->self, senses->self->stats[STAT_AP]);
    return turns * max_int(gait.budget * UNIT / gait.open, 1);
}

bool pontoon_best_stand(const Senses *senses, const Weapon *gun, const Figure *foe, Spot *stand)
{
    const Setting *setting = senses->setting;
    const Board *board = senses->ground.board;
    Spot own = senses->self->spot;
    Survey survey = {senses, gun, foe, horizon_of(senses)};
    weigh(&survey, own, STAYING_BONUS);
    consider_cover_near(&survey, own);

    Length close = max_int(pontoon_close_range(setting, gun->type) - INSIDE_CLOSE, UNIT);
    if (!within(own.at, foe->spot.at, close)) {
        Point edge = point_toward(foe->spot.at, own.at, close);
        consider(&survey, edge);
        if (!board_obstruction(board, edge)) {
            consider_cover_near(&survey, (Spot){edge, 0});
        }
    }

    // All round him at point blank, which also finds the way past his cover.
    Length near = max_int(tables_of(setting)->point_blank - INSIDE_POINT_BLANK, UNIT);
    int front = bearing(foe->spot.at, own.at);
    for (int i = 0; i < FLANKS; i++) {
        consider(&survey, point_on_bearing(foe->spot.at, (front + i * 360 / FLANKS) % 360, near));
    }

    *stand = survey.best;
    return survey.best_score > 0;
}
