// How sides stand with each other, and what they play for.
#include "system/setting.h"

static bool name_each_other(const Side *a, const TextList *of_a, const Side *b,
                            const TextList *of_b)
{
    return text_list_has(of_a, b->id) || text_list_has(of_b, a->id);
}

void sides_settle(Side *sides, int count)
{
    for (Side *side = sides; count > 0 && side < sides + count; side++) {
        side->allied = 0;
        side->at_peace = 0;
        for (int i = 0; i < count; i++) {
            const Side *other = &sides[i];
            side->allied |= (unsigned)name_each_other(side, &side->allies, other, &other->allies)
                            << i;
            side->at_peace |= (unsigned)name_each_other(side, &side->truces, other, &other->truces)
                              << i;
        }
        side->at_peace |= side->allied;
    }
}

const char *victory_thing(const Victory *victory)
{
    if (victory->escapes_with) {
        return victory->escapes_with;
    }
    return victory->object ? victory->object : victory->holds;
}

const char *victory_place(const Victory *victory)
{
    return victory->in ? victory->in : victory->controls;
}

bool result_is_won_by(const Result *result, const char *side)
{
    return side && (str_equal(result->winner, side) || text_list_has(&result->winners, side));
}
