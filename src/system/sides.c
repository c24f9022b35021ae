// How sides stand with each other, and what they play for.
#include "system/setting.h"

void sides_settle(Side *sides, int count)
{
    for (Side *side = sides; count > 0 && side < sides + count; side++) {
        side->allied = side->at_peace = 0;
        for (int i = 0; i < count; i++) {
            const Side *other = &sides[i];
            bool are_allies =
                text_list_has(&side->allies, other->id) || text_list_has(&other->allies, side->id);
            bool have_truce =
                text_list_has(&side->truces, other->id) || text_list_has(&other->truces, side->id);
            side->allied |= (unsigned)are_allies << i;
            side->at_peace |= (unsigned)(are_allies || have_truce) << i;
        }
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
