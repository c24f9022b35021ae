// The exact chances of a shot or a throw, from a full pack.
#include "../../phases/player/verbs.h"
#include "tables.h"

enum {
    EFFECTS = EFFECT_KNOCK_OUT + 1,
    JOKERS = PACK_WITH_JOKERS - PACK_WITHOUT_JOKERS,
    MOST_SUMS = 32,
};

// The ordered draws of that many cards from among `from`.
static int64_t draws_from(int from, int cards)
{
    int64_t ways = 1;
    for (int i = 0; i < cards; i++) {
        ways *= max_int(from - i, 0);
    }
    return ways;
}

// The worst card counts, so a result is at least so good only if every card is.
static void count_draws(const Chances *chances, int64_t at_least[EFFECTS + 1])
{
    int cards[EFFECTS] = {0};
    cards[card_effect(chances, card_of(RANK_JOKER, SUIT_NONE))] += JOKERS;

    // The suits that hit are all alike.
    int hitting = 0;
    Suit any = SUIT_CLUBS;
    for (Suit suit = SUIT_CLUBS; suit < SUIT_NONE; suit++) {
        if (chances->suits >> suit & 1U) {
            hitting++;
            any = suit;
        } else {
            cards[EFFECT_MISS] += PACK_WITHOUT_JOKERS / SUIT_NONE;
        }
    }
    for (int rank = 2; rank <= RANK_ACE; rank++) {
        cards[card_effect(chances, card_of(rank, any))] += hitting;
    }

    int good_enough = 0;
    at_least[EFFECTS] = 0;
    for (int effect = EFFECTS - 1; effect >= 0; effect--) {
        good_enough += cards[effect];
        at_least[effect] = draws_from(good_enough, chances->cards);
    }
}

// Out of CERTAIN.
typedef struct {
    Chances chances;
    int hit;
    int effects[EFFECTS];
} Sums;

typedef VEC(Sums) SumsList;

static Sums sums_of(const Chances *chances)
{
    int64_t at_least[EFFECTS + 1];
    count_draws(chances, at_least);

    int64_t all = at_least[EFFECT_MISS];
    Sums sums = {*chances, (int)divide_rounded(at_least[EFFECT_MODERATE] * CERTAIN, all)};
    for (int effect = EFFECT_MODERATE; effect < EFFECTS; effect++) {
        int64_t ways = at_least[effect] - at_least[effect + 1];
        sums.effects[effect] = (int)divide_rounded(ways * CERTAIN, all);
    }
    return sums;
}

static bool are_alike(const Chances *a, const Chances *b)
{
    return a->cards == b->cards && a->suits == b->suits && a->damage == b->damage &&
           a->jokers_kill == b->jokers_kill && a->has_cover == b->has_cover &&
           a->is_mounted == b->is_mounted && a->only_stuns == b->only_stuns;
}

// A great fight has thousands of shots, but only a few kinds.
static Sums remembered_sums(OddsMemo *memo, const Chances *chances)
{
    SumsList *known = memo->sums = memo->sums ? memo->sums : NEW(memo->arena, SumsList);
    FOR_EACH (const Sums, sums, *known) {
        if (are_alike(&sums->chances, chances)) {
            return *sums;
        }
    }

    Sums sums = sums_of(chances);
    if (known->count < MOST_SUMS) {
        VEC_PUSH(memo->arena, *known, sums);
    }
    return sums;
}

static const char *wound_outcome(const Figure *target, Effect effect)
{
    if (effect == EFFECT_KNOCK_OUT) {
        return "knocked-out";
    }
    int felt = wounds_felt(target, effect == EFFECT_SEVERE ? SEVERE_POINTS : 1);
    if (effect == EFFECT_KILL || felt >= FATAL_POINTS) {
        return "killed";
    }
    return felt >= SEVERE_POINTS ? "severe" : "light";
}

static void add_harm(Arena *arena, Odds *odds, const char *outcome, int chance)
{
    Tally *last = odds->harms.count > 0 ? &odds->harms.items[odds->harms.count - 1] : NULL;
    if (last && str_equal(last->name, outcome)) {
        last->value += chance;
    } else if (chance > 0) {
        VEC_PUSH(arena, odds->harms, (Tally){outcome, chance});
    }
}

Odds showdown_odds(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot)
{
    LineOfFire line = line_of_fire(setting, ground, shot);
    Odds odds = line_odds(&line, shot);
    if (line.bar) {
        return odds;
    }

    Shot taken = *shot;
    taken.aimed &= !figure_health(setting, shot->firer).crippled;
    Chances chances = shot_is_throw(shot)
                          ? chances_of_throw(setting, weapon_blow(line.weapon), shot->target)
                          : chances_of_shot(setting, &taken, &line);
    if (chances.cards == 0) {
        odds.bar = WHY_OUT_OF_RANGE;
        return odds;
    }

    Sums sums = shot->memo ? remembered_sums(shot->memo, &chances) : sums_of(&chances);
    odds.hit = sums.hit;
    for (int effect = EFFECT_MODERATE; effect < EFFECTS; effect++) {
        add_harm(arena, &odds, wound_outcome(shot->target, (Effect)effect), sums.effects[effect]);
    }
    return odds;
}
