#include "shots.h"

static int is_thrown(const Figure *figure, const Weapon *weapon, int purpose)
{
    (void)figure;
    (void)purpose;
    return weapon->type->stats[ARM_THROWN] != 0;
}

Weapon *pontoon_weapon(const Figure *figure, const Step *step)
{
    const Step any_shot = {.verb = common_verb(ACTION_AIM)};
    step = step ? step : &any_shot;

    int action = step->verb->action;
    Weapon *weapon = action != ACTION_THROW ? step_weapon(figure, step) : NULL;
    if (!weapon && (action == ACTION_THROW || action == ACTION_AIM)) {
        return best_weapon(figure, step->weapon, is_thrown, 0);
    }
    return weapon;
}

int pontoon_shots_wanted(const Step *step, const Weapon *gun)
{
    if (step && step->number_count > 0) {
        return step->numbers[0];
    }
    if (!step || !step->word) {
        return 1;
    }
    return str_equal(step->word, WORD_ALL) ? max_int(gun->type->rounds, 1) : 2;
}

Length pontoon_close_range(const Setting *setting, const WeaponType *type)
{
    return max_int(tables_of(setting)->point_blank - 1, type->stats[ARM_CLOSE]);
}

Length pontoon_longest_range(const Setting *setting, const WeaponType *type)
{
    Length beyond_close = max_int(type->stats[ARM_MEDIUM], type->stats[ARM_LONG]);
    return max_int(pontoon_close_range(setting, type), beyond_close);
}

Band pontoon_band(const Setting *setting, const WeaponType *type, Length range)
{
    if (range < tables_of(setting)->point_blank) {
        return BAND_POINT_BLANK;
    }
    if (range <= type->stats[ARM_CLOSE]) {
        return BAND_CLOSE;
    }
    if (range <= type->stats[ARM_MEDIUM]) {
        return BAND_MEDIUM;
    }
    return range <= type->stats[ARM_LONG] ? BAND_LONG : BANDS;
}

const char *pontoon_band_word(Band band)
{
    static const char *const words[] = {"point-blank", "close", "medium", "long", NULL};
    return words[band];
}

int pontoon_suits(const Setting *setting, Band band, bool aimed)
{
    const Tables *tables = tables_of(setting);
    if (band == BANDS) {
        return 0;
    }
    return aimed ? tables->aimed_suits[band] : tables->snap_suits[band];
}

static Shelter shelter_of(Cover cover)
{
    if (cover.kind != COVER_LOW) {
        return cover.kind == COVER_NONE ? SHELTER_NONE : SHELTER_HARD;
    }
    TerrainKind kind = cover.terrain->kind;
    bool hard = kind == TERRAIN_LOW_WALL || kind == TERRAIN_ROCK || kind == TERRAIN_TROUGH;
    return hard ? SHELTER_HARD : SHELTER_SOFT;
}

static void find_shelter(const Setting *setting, const Ground *ground, const Shot *shot,
                         Lineup *lineup)
{
    const Figure *target = shot->target;
    Cover cover = ground_cover(ground, shot->firer->spot, target->spot);
    lineup->cover = cover_word(cover);
    lineup->reading.shelter = shelter_of(cover);

    if (target->ducked && cover.can_duck) {
        lineup->bar = WHY_DUCKED;
    }
    if (cover.kind == COVER_NONE && target->posture >= POSTURE_PRONE &&
        has_option(setting, OPTION_PRONE_COVER)) {
        lineup->cover = "ground";
        lineup->reading.shelter = SHELTER_SOFT;
    }
}

Lineup pontoon_line_up(const Setting *setting, const Ground *ground, const Shot *shot)
{
    Lineup lineup = {.range = distance(shot->firer->spot.at, shot->target->spot.at)};
    lineup.band = pontoon_band(setting, shot->weapon->type, lineup.range);
    lineup.reading.class = class_of(shot->firer);
    lineup.reading.suits = pontoon_suits(setting, lineup.band, shot->aimed);

    if (!setting_sees(setting, ground, shot->firer->spot, shot->target)) {
        lineup.bar = WHY_OUT_OF_SIGHT;
        return lineup;
    }

    find_shelter(setting, ground, shot, &lineup);
    if (!lineup.bar && lineup.reading.suits == 0) {
        lineup.bar =
            pontoon_suits(setting, lineup.band, true) > 0 ? WHY_NEEDS_AIM : WHY_OUT_OF_RANGE;
    }
    return lineup;
}
