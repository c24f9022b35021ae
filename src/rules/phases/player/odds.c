// What lies between a weapon and its target. Each system works out its own odds from that.
#include "verbs.h"

enum {
    HORSE_BREADTH = UNIT / 2, // a line that passes this near a horse crosses it
};

Band weapon_band(const WeaponType *type, Length range)
{
    int band = BAND_POINT_BLANK;
    while (band < BAND_BEYOND && range > type->stats[WEAPON_RANGES + band]) {
        band++;
    }
    return (Band)band;
}

static Band band_of_shot(const Setting *setting, const WeaponType *type, Length range)
{
    Length longest = 0;
    for (int band = 0; band < BAND_BEYOND; band++) {
        longest = max_int(longest, type->stats[WEAPON_RANGES + band]);
    }
    bool is_extreme =
        range > longest &&
        (int64_t)range * UNIT <= (int64_t)longest * phase_tables(setting)->extreme_range;
    return is_extreme ? BAND_EXTREME : weapon_band(type, range);
}

static bool horse_between(const ThingList *things, Spot firer, const Figure *target)
{
    Point at = target->spot.at;
    if (target->mount || firer.floor > 0 || target->spot.floor > 0) {
        return false;
    }
    FOR_EACH_POINTER (const Thing, thing, *things) {
        Point horse = thing->spot.at;
        if (thing->kind != THING_OBJECT && !thing->gone && within(horse, at, UNIT) &&
            dot_product(at, firer.at, horse) > 0 && dot_product(firer.at, at, horse) > 0 &&
            within(segment_nearest(firer.at, at, horse), horse, HORSE_BREADTH)) {
            return true;
        }
    }
    return false;
}

bool shot_is_throw(const Shot *shot)
{
    return shot->step && shot->step->verb->action == ACTION_THROW;
}

static const char *line_bar(const Setting *setting, const Shot *shot, const LineOfFire *line,
                            bool is_seen)
{
    const Figure *target = shot->target;
    if (!shot_is_throw(shot) && !weapon_is_gun(line->weapon)) {
        return WHY_UNARMED;
    }
    if (!is_seen) {
        return WHY_OUT_OF_SIGHT;
    }
    if (!figure_in_fight(target)) {
        return "gone";
    }
    if (line->band == BAND_BEYOND) {
        return WHY_OUT_OF_RANGE;
    }
    if (!shot_is_throw(shot) && !shot->aimed && line->weapon->type->stats[WEAPON_MUST_AIM]) {
        return WHY_NEEDS_AIM;
    }
    bool is_hidden = line->cover.can_duck || setting->options.values[OPTION_DUCK_TOTAL];
    return target->ducked && is_hidden ? WHY_DUCKED : NULL;
}

static LineMemo survey_line(const Setting *setting, const Ground *ground, Spot from,
                            const Figure *target)
{
    if (target->status == FIGURE_FLED || !setting_sees(setting, ground, from, target)) {
        return (LineMemo){.is_known = true};
    }
    const Terrain *going = board_going_at(ground->board, target->spot.at);
    return (LineMemo){.is_known = true,
                      .is_seen = true,
                      .in_woods = going && going->kind == TERRAIN_WOODS,
                      .cover = ground_cover(ground, from, target->spot)};
}

LineOfFire line_of_fire(const Setting *setting, const Ground *ground, const Shot *shot)
{
    Spot from = shot->firer->spot;
    Spot to = shot->target->spot;
    LineOfFire line = {.weapon = shot->weapon, .range = distance(from.at, to.at)};

    if (shot_is_throw(shot)) {
        line.weapon = weapon_to_throw(shot->firer, shot->step);
        line.band = line.range <= phase_tables(setting)->throw_range ? BAND_SHORT : BAND_BEYOND;
    } else {
        if (!line.weapon) {
            line.weapon = gun_for(shot->firer, shot->step, shot->aimed);
        }
        line.band =
            line.weapon ? band_of_shot(setting, line.weapon->type, line.range) : BAND_BEYOND;
    }

    LineMemo *between = shot->line ? shot->line : &(LineMemo){0};
    if (!between->is_known) {
        *between = survey_line(setting, ground, from, shot->target);
    }
    line.in_woods = between->in_woods;
    line.behind_horse = horse_between(&shot->nearby, from, shot->target);
    line.cover = between->cover;
    line.bar = line_bar(setting, shot, &line, between->is_seen);
    return line;
}

const char *line_cover_word(const LineOfFire *line, const Figure *target)
{
    if (line->cover.kind != COVER_NONE) {
        return cover_word(line->cover);
    }
    if (target->mount || line->behind_horse) {
        return "horse";
    }
    return line->in_woods ? "woods" : NULL;
}

Odds line_odds(const LineOfFire *line, const Shot *shot)
{
    return (Odds){
        .bar = line->bar,
        .range = line->range,
        .band = shot_is_throw(shot) ? NULL : band_words[line->band],
        .cover = line_cover_word(line, shot->target),
    };
}
