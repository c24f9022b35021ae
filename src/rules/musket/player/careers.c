// Classes, skills and lasting wounds, as a campaign carries them from game to game.
#include "system.h"

// The first wounds are the parts of the body; the rest are lost limbs.
enum {
    LOST_RIGHT_ARM = 1 << PART_COUNT,
    LOST_LEFT_ARM = LOST_RIGHT_ARM << 1,
    LOST_LEG = LOST_LEFT_ARM << 1,
};

static const struct {
    unsigned wound;
    int part;
} losses[] = {
    {LOST_RIGHT_ARM, PART_BIT(PART_RIGHT_ARM)},
    {LOST_LEFT_ARM, PART_BIT(PART_LEFT_ARM)},
    {LOST_LEG, PART_BIT(PART_LEGS)},
};

// The scenario's officers and NCOs keep their posts. An old serious wound counts as a flesh wound.
static void muster(Figure *figure, Career career)
{
    int *stats = figure->stats;
    stats[STAT_CLASS] = career.rank;
    figure->traits &= (1U << TRAIT_MARKSMAN) - 1;
    figure->traits |= career.skills << TRAIT_MARKSMAN;

    for (int part = 0; part < PART_COUNT; part++) {
        if ((career.wounds >> part) & 1U && stats[STAT_FLESH] < MOST_WOUNDS) {
            stats[STAT_FLESH]++;
            stats[STAT_LEG_FLESH] += part == PART_LEGS;
        }
    }
    for (int i = 0; i < COUNT_OF(losses); i++) {
        stats[STAT_SEVERED] |= career.wounds & losses[i].wound ? losses[i].part : 0;
    }
}

static Career review(const Figure *figure)
{
    const int *stats = figure->stats;
    Career career = {
        .rank = stats[STAT_CLASS],
        .skills = figure->traits >> TRAIT_MARKSMAN,
        .wounds = (unsigned)(stats[STAT_SERIOUS_IN] & ~stats[STAT_SEVERED]),
    };
    for (int i = 0; i < COUNT_OF(losses); i++) {
        career.wounds |= stats[STAT_SEVERED] & losses[i].part ? losses[i].wound : 0;
    }
    return career;
}

const Careers musket_careers = {
    .ranks = musket_class_words,
    .promotions = (const int[]){3, 8, 15, 0},
    .skills = musket_trait_words + TRAIT_MARKSMAN,
    .wounds = WORDS("head", "chest", "right-arm", "left-arm", "belly", "legs", "lost-right-arm",
                    "lost-left-arm", "lost-leg"),
    .permanent = LOST_RIGHT_ARM | LOST_LEFT_ARM | LOST_LEG,
    .disabling = LOST_LEG,
    .muster = muster,
    .review = review,
};
