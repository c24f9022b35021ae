#include "odds.h"

enum {
    HALF_ARC = 45,
    LONG_SHOT_WAYS = 16, // of 216, to throw two or three sixes
};

bool musket_in_arc(const Figure *firer, Point point)
{
    return figure_angle_to(firer, point) <= HALF_ARC;
}

Hurt musket_hurt(const Setting *setting, Part part, int effect)
{
    return (Hurt)tables_of(setting)->hits[part][clamp_int(effect, 1, DIE) - 1];
}

const char *musket_hurt_outcome(Hurt hurt)
{
    static const char *const outcomes[HURT_COUNT] = {
        [HURT_GRAZE] = "graze",
        [HURT_FLESH] = "light",
        [HURT_FLESH_DOWN] = "light",
        [HURT_FLESH_OUT] = "knocked-out",
        [HURT_SERIOUS] = "severe",
        [HURT_SERIOUS_DOWN] = "severe",
        [HURT_SERIOUS_OUT] = "knocked-out",
        [HURT_DEAD] = "killed",
        [HURT_OUT] = "knocked-out",
    };
    return outcomes[hurt];
}

static void modify(Prospect *prospect, const char *name, int value)
{
    if (value != 0) {
        prospect->modifiers.items[prospect->modifiers.count++] = (Tally){name, value};
        prospect->needed -= value;
    }
}

static void work_out_score(const Tables *tables, const Attempt *attempt, Prospect *prospect)
{
    static const char *const bands[BAND_COUNT] = {"close", "medium", "long", "extreme"};
    const Figure *firer = attempt->firer;
    const Figure *target = attempt->target;

    prospect->needed = tables->to_hit;
    for (int band = 0; band < BAND_COUNT && !prospect->band; band++) {
        if (prospect->range <= attempt->gun->type->stats[ARM_RANGES + band]) {
            prospect->band = bands[band];
            modify(prospect, "range", tables->band_to_hit[band]);
        }
    }
    modify(prospect, "class", tables->class_to_hit[musket_class(firer)]);
    modify(prospect, "marksman", figure_has_trait(firer, TRAIT_MARKSMAN));
    modify(prospect, "aimed", attempt->aimed * tables->aimed);
    modify(prospect, "hasty", attempt->hasty * tables->hasty);
    modify(prospect, "after-moving", attempt->after_moving * tables->after_moving);
    modify(prospect, "wounds", firer->stats[STAT_SERIOUS] * tables->serious_to_hit);
    modify(prospect, "target-prone", (target->posture == POSTURE_PRONE) * tables->target_prone);
    modify(prospect, "target-charging", target->stats[STAT_CHARGING] * tables->target_charging);
    modify(prospect, "gamesmaster", attempt->adjustment);
    prospect->needed = max_int(prospect->needed, 2);
}

// A man at the edge of a wood fires out of it freely.
static bool fires_out_of(const Terrain *wood, Point firer, Point target, Length reach)
{
    return terrain_contains(wood, firer) && !terrain_contains(wood, target) &&
           !terrain_contains(wood, point_toward(firer, target, reach));
}

static void look_through_woods(Arena *arena, const Setting *setting, const Attempt *attempt,
                               Prospect *prospect)
{
    Point from = attempt->firer->spot.at;
    Point to = attempt->target->spot.at;
    TerrainList woods = board_woods_between(arena, &setting->board, from, to);
    FOR_EACH_POINTER (const Terrain, wood, woods) {
        bool is_scrub = wood->kind == TERRAIN_BUSH;
        if (is_scrub || !fires_out_of(wood, from, to, setting->board.reach)) {
            prospect->density += tables_of(setting)->woods_density[wood->dense];
        }
        prospect->in_woods |= !is_scrub && terrain_contains(wood, to);
    }
}

static bool is_wooden(const Terrain *terrain)
{
    TerrainKind kind = terrain->kind;
    return terrain->wooden || (kind != TERRAIN_BUILDING && kind != TERRAIN_WALL &&
                               kind != TERRAIN_LOW_WALL && kind != TERRAIN_ROCK);
}

static void find_cover(const Tables *tables, const Ground *ground, const Attempt *attempt,
                       Prospect *prospect)
{
    Cover cover = ground_cover(ground, attempt->firer->spot, attempt->target->spot);
    Ruling ruling = attempt->ruling;
    if (ruling == NO_RULING && cover.kind != COVER_NONE) {
        ruling = cover.kind == COVER_LOW ? RULING_LOW : RULING_HIGH;
    }
    if (ruling == NO_RULING || ruling == RULING_NONE) {
        return;
    }

    prospect->cover = cover.kind != COVER_NONE ? cover_word(cover) : "shelter";
    prospect->wooden = cover.kind != COVER_NONE && is_wooden(cover.terrain);
    const int *shields = ruling == RULING_LOW ? tables->low_cover : tables->high_cover;
    for (int part = 0; part < PART_COUNT; part++) {
        bool is_shielded = ruling == RULING_FULL ? part != PART_HEAD : shields[part];
        prospect->shielded |= is_shielded ? PART_BIT(part) : 0;
    }
}

Prospect musket_prospect(Arena *arena, const Setting *setting, const Ground *ground,
                         const Attempt *attempt)
{
    Prospect prospect = {.range = distance(attempt->firer->spot.at, attempt->target->spot.at)};
    work_out_score(tables_of(setting), attempt, &prospect);
    if (prospect.band) {
        look_through_woods(arena, setting, attempt, &prospect);
        find_cover(tables_of(setting), ground, attempt, &prospect);
    }
    return prospect;
}

// Adds to `ways`, out of 216 throws of the cover, location and effect dice, those for each hurt.
static void count_hurts(const Setting *setting, const Prospect *prospect, int ways[HURT_COUNT])
{
    const Tables *tables = tables_of(setting);
    for (int part = 0; part < PART_COUNT; part++) {
        bool shielded = prospect->shielded & PART_BIT(part);
        int through = prospect->wooden ? tables->wood_pierced : 0;
        for (int effect = 1; effect <= DIE; effect++) {
            Hurt hurt =
                musket_hurt(setting, (Part)part, effect + shielded * tables->pierced_effect);
            ways[hurt] += shielded ? through : DIE;
        }
    }
}

static void add_chances(Arena *arena, const Setting *setting, const Prospect *prospect, Odds *odds)
{
    static const char *const outcomes[] = {"graze", "light", "severe", "knocked-out", "killed"};
    const int64_t three_dice = DIE * DIE * DIE;

    int64_t strikes = max_int(0, DIE - prospect->density);
    strikes *= prospect->needed > DIE ? LONG_SHOT_WAYS : (DIE + 1 - prospect->needed) * DIE * DIE;
    strikes *= prospect->in_woods ? tables_of(setting)->tree_stops - 1 : DIE;
    int64_t throws = DIE * three_dice * DIE * three_dice;

    int ways[HURT_COUNT] = {0};
    count_hurts(setting, prospect, ways);

    int64_t hits = 0;
    for (int i = 0; i < COUNT_OF(outcomes); i++) {
        int64_t these = 0;
        for (int hurt = 0; hurt < HURT_COUNT; hurt++) {
            these += str_equal(musket_hurt_outcome((Hurt)hurt), outcomes[i]) ? ways[hurt] : 0;
        }
        Tally harm = {outcomes[i], (int)divide_rounded(CERTAIN * strikes * these, throws)};
        VEC_PUSH(arena, odds->harms, harm);
        hits += these;
    }
    odds->hit = (int)divide_rounded(CERTAIN * strikes * hits, throws);
}

static const char *shot_bar(const Attempt *attempt, const Prospect *prospect, int action)
{
    if (!prospect->band) {
        return WHY_OUT_OF_RANGE;
    }
    if (prospect->density >= DIE) {
        return "woods";
    }
    if (prospect->cover && attempt->target->ducked) {
        return WHY_DUCKED;
    }
    return prospect->cover && action == ACTION_PIN ? "covering-fire" : NULL;
}

Odds musket_odds(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot)
{
    const Figure *firer = shot->firer;
    int action = shot->step ? shot->step->verb->action : ACTION_SHOOT;
    Attempt attempt = {
        .firer = firer,
        .target = shot->target,
        .gun = shot->weapon ? shot->weapon : musket_gun(firer, shot->step),
        .aimed = (shot->aimed || musket_is_aiming_at(firer, shot->target)) &&
                 musket_class(firer) != CLASS_RAW &&
                 (action == ACTION_SHOOT || action == ACTION_AIM),
        .hasty = action == ACTION_HASTY,
        .after_moving = action == ACTION_MOVE_AND_FIRE,
    };

    Odds odds = {.range = distance(firer->spot.at, shot->target->spot.at)};
    if (!weapon_is_gun(attempt.gun) || !musket_can_handle(firer, attempt.gun)) {
        odds.bar = weapon_is_gun(attempt.gun) ? "arm-wound" : WHY_UNARMED;
        return odds;
    }
    if (!setting_sees(setting, ground, firer->spot, shot->target)) {
        odds.bar = WHY_OUT_OF_SIGHT;
        return odds;
    }

    Prospect prospect = musket_prospect(arena, setting, ground, &attempt);
    odds.band = prospect.band;
    odds.cover = !prospect.cover && prospect.in_woods ? "woods" : prospect.cover;
    odds.bar = shot_bar(&attempt, &prospect, action);
    if (!odds.bar) {
        VEC_APPEND(arena, odds.modifiers, prospect.modifiers);
        add_chances(arena, setting, &prospect, &odds);
    }
    return odds;
}
