// Where automatic play aims. All else that it does is the solitaire table of the three-phase turn.
#include "clock.h"

static bool is_wanted_alive(const Senses *senses, const Figure *enemy)
{
    FOR_EACH (const Victory, victory, senses->victory) {
        if (str_equal(victory->side, senses->self->side) && str_equal(victory->figure, enemy->id) &&
            text_list_has(&victory->status, figure_status_words[FIGURE_SURRENDERED])) {
            return true;
        }
    }
    return false;
}

// A man who is wanted alive is unhorsed, lamed and disarmed, in that order.
const char *shotclock_pick_spot(const Senses *senses, const Figure *enemy)
{
    if (!is_wanted_alive(senses, enemy)) {
        return NULL;
    }

    Shot shot = {senses->self, enemy, .nearby = senses_things_near(senses, enemy->spot.at, UNIT)};
    LineOfFire line = line_of_fire(senses->setting, &senses->ground, &shot);
    Clock clock = clock_sight(senses->setting, &shot, &line, stance_of(enemy));
    for (const char *const *spot = WORDS("horse", "right knee", "left knee", "gun", "gun arm");
         *spot; spot++) {
        clock_take_aim(&clock, &(Step){.word = *spot});
        bool is_leg = clock.meant == PART_RIGHT_LEG || clock.meant == PART_LEFT_LEG;
        if (str_equal(clock.spot, *spot) && !(is_leg && enemy->stats[STAT_LAME]) &&
            silhouette_part_at(&clock.silhouette, clock.aim) == clock.meant) {
            return clock.spot;
        }
    }
    return NULL;
}
