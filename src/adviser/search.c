// Portfolio greedy search: first the best way for the whole side to fight, and then better plays
// for one figure at a time.
#include "plot.h"
#include "tactics/ranking.h"

enum {
    DOCTRINE_SHARE = 70, // per cent of a small budget
    RUNNERS = 2,         // how many a divided side sends for the prize
    TURNS_ON_TRUST = 6,
    FIRST_LOOK = 4, // playouts, before a change for one figure may be dropped
    DOUBT = 160,    // per cent of its standard error, by which a rival must lead
    LEAST_GAIN = WIN / 100,
};

typedef struct {
    Play runners; // for the few who are nearest to what is at stake
    Play rest;
} Doctrine;

static const Doctrine doctrines[] = {
    {PLAY_SCRAP, PLAY_SCRAP}, {PLAY_FETCH, PLAY_FETCH}, {PLAY_DASH, PLAY_DASH},
    {PLAY_DASH, PLAY_GUARD},  {PLAY_FIGHT, PLAY_FIGHT}, {PLAY_GUARD, PLAY_GUARD},
    {PLAY_HOLD, PLAY_HOLD},
};

typedef struct {
    Lineup lineup;
    IntList worths; // of samples 0, 1, 2...
} Candidate;

typedef VEC(Candidate) CandidateList;

typedef struct {
    Arena *arena;
    const Cast *cast;
    Playouts *playouts;
    Ranking squad; // the places in the cast of those who take orders, nearest the stake first
    bool suits[PLAYS];
    int left; // of the budget
} Search;

static Senses senses_of(const Search *search, int place)
{
    return view_senses(search->arena, search->cast->view, search->cast->figures.items[place]);
}

// The scenario's author knew more than can be guessed before the enemy has shown his hand.
static bool keeps_to_goal(const View *view, const Figure *figure)
{
    return figure->goal && figure->shot_at_turn == 0 && view->turn <= TURNS_ON_TRUST;
}

static void muster(Search *search)
{
    const Cast *cast = search->cast;
    for (int i = 0; i < cast->figures.count; i++) {
        const Figure *figure = cast->figures.items[i];
        if (figure->side_index != cast->side_index || !view_commands(cast->view, figure) ||
            !figure_in_fight(figure) || keeps_to_goal(cast->view, figure)) {
            continue;
        }

        Senses senses = senses_of(search, i);
        Stake stake = stake_nearest(&senses);
        Length gap = stake.name ? distance(figure->spot.at, stake.spot.at) : 0;
        VEC_PUSH(search->arena, search->squad, (Ranked){gap, i});
        for (Play play = 0; play < PLAYS; play++) {
            search->suits[play] |= play_suits(&senses, play);
        }
    }
    ranking_sort(&search->squad);
}

static Candidate candidate_of(const Search *search, Doctrine doctrine)
{
    Play *plays = NEW_ARRAY(search->arena, Play, search->cast->figures.count);
    for (int i = 0; i < search->squad.count; i++) {
        plays[search->squad.items[i].item] = i < RUNNERS ? doctrine.runners : doctrine.rest;
    }
    return (Candidate){{plays, doctrine.rest}};
}

// The enemy is after the same prize, and one man might snatch it.
static bool is_a_race(const Senses *senses)
{
    Stake stake = stake_nearest(senses);
    bool is_wanted = false;
    FOR_EACH (const Victory, victory, senses->victory) {
        is_wanted |= !str_equal(victory->side, senses->self->side) &&
                     str_equal(victory_thing(victory), stake.target.id);
    }
    return is_wanted && (!stake.holder || senses_is_enemy(senses, stake.holder) ||
                         senses_thing(senses, stake.target.id)->carriers == 1);
}

// He is inside the place that is fought over.
static bool is_garrison(const Senses *senses)
{
    Stake stake = stake_nearest(senses);
    return stake.target.kind == TARGET_PLACE && point_equal(stake.spot.at, senses->self->spot.at) &&
           board_building_at(senses->ground.board, stake.spot.at);
}

// What usually does best.
static Doctrine first_thought(const Search *search)
{
    Senses senses = senses_of(search, search->squad.items[0].item);
    bool has_phases = senses.setting->system->budget.has_phases;
    bool has_prize = stake_nearest(&senses).target.kind == TARGET_THING;
    if (search->suits[PLAY_DASH] && !has_phases) {
        return (Doctrine){PLAY_DASH, PLAY_DASH};
    }
    // With phases there is time to pick up a fallen prize, so only a few need go for it.
    if (search->suits[PLAY_DASH]) {
        return (Doctrine){PLAY_FETCH, has_prize && !is_a_race(&senses) ? PLAY_GUARD : PLAY_FETCH};
    }
    if (has_prize) {
        return (Doctrine){has_phases ? PLAY_GUARD : PLAY_FIGHT, PLAY_FIGHT};
    }
    Play play = search->suits[PLAY_SCRAP] && !is_garrison(&senses) ? PLAY_SCRAP
                : search->suits[PLAY_GUARD]                        ? PLAY_GUARD
                                                                   : PLAY_FIGHT;
    return (Doctrine){play, play};
}

// Plays it until it has so many samples. False if the budget ran out first.
static bool sample(Search *search, Candidate *candidate, int count)
{
    for (; candidate->worths.count < count && search->left > 0; search->left--) {
        int worth =
            playout_worth(search->playouts, candidate->lineup.plays, candidate->worths.count);
        VEC_PUSH(search->arena, candidate->worths, worth);
    }
    return candidate->worths.count >= count;
}

// How much better one did than another on average, over the samples that both have played.
static int lead_over(const Candidate *one, const Candidate *other)
{
    int count = min_int(one->worths.count, other->worths.count);
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += one->worths.items[i] - other->worths.items[i];
    }
    return (int)(sum / max_int(count, 1));
}

// With so few samples most leads are luck, and to follow each would be to dither.
static bool is_clearly_better(const Candidate *rival, const Candidate *best)
{
    int count = min_int(rival->worths.count, best->worths.count);
    int lead = lead_over(rival, best);
    int64_t squares = 0;
    for (int i = 0; i < count; i++) {
        int64_t gap = rival->worths.items[i] - best->worths.items[i] - lead;
        squares += gap * gap;
    }
    return count >= FIRST_LOOK &&
           lead >= LEAST_GAIN + square_root(squares / (count - 1) / count) * DOUBT / 100;
}

static void drop_worst(CandidateList *field)
{
    int worst = 0;
    for (int i = 1; i < field->count; i++) {
        worst = lead_over(&field->items[i], &field->items[worst]) <= 0 ? i : worst;
    }
    VEC_REMOVE(*field, worst);
}

static const char *orders_for(const Search *search, int place, Play play)
{
    Senses senses = senses_of(search, place);
    Move move = play_move(&senses, play, search->cast->view->deploying);
    return plan_text(search->arena,
                     move.orders.plan.count > 0 ? &move.orders.plan : &move.orders.at_once);
}

// Plays are worth comparing only if they differ in what is done now.
static bool differ_now(const Search *search, const Play *one, const Play *other)
{
    FOR_EACH (const Ranked, member, search->squad) {
        int place = member->item;
        if (one[place] != other[place] && !str_equal(orders_for(search, place, one[place]),
                                                     orders_for(search, place, other[place]))) {
            return true;
        }
    }
    return false;
}

static CandidateList rivals_of(const Search *search, const Candidate *first)
{
    CandidateList field = {0};
    for (int i = 0; i < COUNT_OF(doctrines); i++) {
        Candidate candidate = candidate_of(search, doctrines[i]);
        bool is_new = search->suits[doctrines[i].runners] && search->suits[doctrines[i].rest] &&
                      differ_now(search, candidate.lineup.plays, first->lineup.plays);
        FOR_EACH (const Candidate, other, field) {
            is_new = is_new && differ_now(search, candidate.lineup.plays, other->lineup.plays);
        }
        if (is_new) {
            VEC_PUSH(search->arena, field, candidate);
        }
    }
    return field;
}

// Successive halving: each round shares as many playouts among the better half of the last. The
// survivor then meets the first thought.
static Candidate best_doctrine(Search *search, int budget)
{
    Candidate first = candidate_of(search, first_thought(search));
    CandidateList field = budget >= 2 * FIRST_LOOK ? rivals_of(search, &first) : (CandidateList){0};
    int rounds = 2;
    for (int count = field.count; count > 1; count = (count + 1) / 2) {
        rounds++;
    }

    for (int samples = 0; field.count > 1;) {
        samples += budget / rounds / field.count;
        FOR_EACH (Candidate, candidate, field) {
            sample(search, candidate, samples);
        }
        for (int dropped = field.count / 2; dropped > 0; dropped--) {
            drop_worst(&field);
        }
    }

    int samples = budget / 4;
    sample(search, &first, samples);
    bool is_beaten = field.count > 0 && sample(search, &field.items[0], samples) &&
                     is_clearly_better(&field.items[0], &first);
    return is_beaten ? field.items[0] : first;
}

// The rival is dropped as soon as it falls behind, so a poor one costs little.
static void try_play(Search *search, Candidate *best, int place, Play play)
{
    size_t count = (size_t)search->cast->figures.count;
    Candidate rival = {best->lineup};
    rival.lineup.plays = arena_copy(search->arena, best->lineup.plays, count, sizeof(Play));
    rival.lineup.plays[place] = play;
    if (!differ_now(search, rival.lineup.plays, best->lineup.plays)) {
        return;
    }

    int all = best->worths.count;
    for (int samples = max_int(FIRST_LOOK, all / 8); rival.worths.count < all; samples *= 2) {
        if (!sample(search, &rival, min_int(samples, all)) || lead_over(&rival, best) <= 0) {
            return;
        }
    }
    if (is_clearly_better(&rival, best)) {
        *best = rival;
    }
}

Lineup search_plays(Arena *arena, const Cast *cast, int budget, const char *seed)
{
    Search search = {arena, cast, playouts_open(arena, cast, seed), .left = budget};
    muster(&search);
    if (search.squad.count == 0 || cast->view->sides.items[cast->side_index].neutral) {
        return candidate_of(&search, (Doctrine){PLAY_AUTO, PLAY_AUTO}).lineup;
    }

    // A large budget goes mostly on single figures.
    Candidate best =
        best_doctrine(&search, min_int(budget * DOCTRINE_SHARE / 100, 120 + budget / 3));
    int pairs = search.squad.count * PLAYS;
    int first = (int)(hash_mix(hash_text(seed), (uint32_t)cast->view->turn) % PLAYS);
    for (int i = 0; i < 2 * pairs && search.left >= FIRST_LOOK && best.worths.count >= FIRST_LOOK;
         i++) {
        int place = search.squad.items[i % search.squad.count].item;
        Play play = (Play)((first + i / search.squad.count + 3 * (i % search.squad.count)) % PLAYS);
        Senses senses = senses_of(&search, place);
        if (play_suits(&senses, play)) {
            try_play(&search, &best, place, play);
        }
    }
    return best.lineup;
}
