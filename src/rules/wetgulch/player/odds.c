#include "odds.h"

const char *const wetgulch_wound_words[WOUND_KINDS] = {"light", "severe", "mortal", "killed"};

bool wetgulch_honour_forbids(const Figure *firer, const Figure *target)
{
    return figure_has_trait(firer, TRAIT_HONOUR) && !figure_weapon_in_hand(target);
}

static const char *cover_against(const Ground *ground, const Figure *firer, const Figure *target)
{
    const char *cover = cover_word(ground_cover(ground, firer->spot, target->spot));
    if (cover) {
        return cover;
    }
    const Terrain *going = board_going_at(ground->board, target->spot.at);
    return going && going->kind == TERRAIN_WOODS ? "woods" : NULL;
}

// Of cover and posture, only the greater counts.
static Tally shelter(const Tables *tables, const Figure *target, bool in_cover)
{
    Tally best = {NULL, 0};
    if (target->posture == POSTURE_KNEELING) {
        best = (Tally){"kneeling", tables->target_kneeling};
    } else if (target->posture != POSTURE_STANDING) {
        best = (Tally){"prone", tables->target_prone};
    }
    if (in_cover && (!best.name || tables->target_in_cover <= best.value)) {
        best = (Tally){"cover", tables->target_in_cover};
    }
    return best;
}

static int add_modifiers(Arena *arena, const Tables *tables, const Shot *shot, Odds *odds)
{
    const Tally modifiers[] = {
        shelter(tables, shot->target, odds->cover != NULL),
        {"aimed", shot->aimed ? tables->aimed : 0},
        {"target-riding", shot->target->stats[STAT_RIDING] ? tables->target_riding : 0},
        {"firer-riding", shot->firer->stats[STAT_RIDING] ? tables->firer_riding : 0},
    };
    int total = 0;
    for (int i = 0; i < COUNT_OF(modifiers); i++) {
        total += modifiers[i].value;
        if (arena && modifiers[i].value != 0) {
            VEC_PUSH(arena, odds->modifiers, modifiers[i]);
        }
    }
    return total;
}

Odds wetgulch_chance(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot)
{
    const int *stats = shot->weapon->type->stats;
    Odds odds = {.range = distance(shot->firer->spot.at, shot->target->spot.at)};
    int needed = stats[TYPE_CLOSE_HIT];
    if (needed > 0 && odds.range <= stats[TYPE_CLOSE_RANGE]) {
        odds.band = "close";
    } else {
        int inches = (odds.range + UNIT - 1) / UNIT;
        odds.cover = cover_against(ground, shot->firer, shot->target);
        needed = stats[TYPE_HIT] - inches + add_modifiers(arena, tables_of(setting), shot, &odds);
    }
    odds.hit = clamp_int(needed, 0, PERCENT) * (CERTAIN / PERCENT);
    return odds;
}

int wetgulch_throw_needed(const Odds *odds)
{
    return odds->hit / (CERTAIN / PERCENT);
}

int wetgulch_hits(const Tables *tables, int fired, int thrown)
{
    int hits = 1;
    for (int column = 0; column < fired - 1; column++) {
        hits += thrown >= tables->chart_a[fired][column];
    }
    return hits;
}

int wetgulch_loss(const Tables *tables, const WeaponType *type, int hits, int thrown)
{
    int loss = (hits * thrown * tables->chart_b + UNIT / 2) / UNIT;
    return max_int(loss, 1) * type->stats[TYPE_HARM];
}

Posture wetgulch_reaction(int ce_left, int thrown)
{
    if (thrown <= ce_left / 2) {
        return POSTURE_STANDING;
    }
    return thrown <= ce_left ? POSTURE_PRONE : POSTURE_ON_BACK;
}

WoundKind wetgulch_wound_kind(const Tables *tables, int ce_left)
{
    if (ce_left <= 0) {
        return WOUND_KILLED;
    }
    if (ce_left <= tables->bleeds_at && tables->bleeds_by > 0) {
        return WOUND_MORTAL;
    }
    return ce_left <= FULL_CE / 2 ? WOUND_SEVERE : WOUND_LIGHT;
}

// Counts every throw on chart A against every throw on chart B.
static void add_harms(Arena *arena, const Tables *tables, const Shot *shot, int fired, Odds *odds)
{
    int ways_to_hit[MOST_VOLLEY + 1] = {0};
    for (int thrown = 1; thrown <= PERCENT; thrown++) {
        ways_to_hit[wetgulch_hits(tables, fired, thrown)]++;
    }

    int ce = shot->target->stats[STAT_CE] > 0 ? shot->target->stats[STAT_CE] : FULL_CE;
    int ways[WOUND_KINDS] = {0};
    for (int hits = 1; hits <= fired; hits++) {
        for (int thrown = 1; thrown <= PERCENT; thrown++) {
            int loss = wetgulch_loss(tables, shot->weapon->type, hits, thrown);
            ways[wetgulch_wound_kind(tables, ce - loss)] += ways_to_hit[hits];
        }
    }
    for (int kind = 0; kind < WOUND_KINDS; kind++) {
        if (ways[kind] > 0) {
            int chance = wetgulch_throw_needed(odds) * ways[kind];
            VEC_PUSH(arena, odds->harms, (Tally){wetgulch_wound_words[kind], chance});
        }
    }
}

Odds wetgulch_odds(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot)
{
    const Figure *firer = shot->firer;
    Shot full = *shot;
    Weapon *gun = wetgulch_gun_to_fire(firer, shot->step ? shot->step->weapon : NULL);
    full.weapon = full.weapon ? full.weapon : gun;
    const Figure *target = shot->target;
    bool is_spared = !target->ghost && wetgulch_honour_forbids(firer, target);
    const char *bar = !weapon_is_gun(full.weapon)                           ? WHY_UNARMED
                      : !setting_sees(setting, ground, firer->spot, target) ? WHY_OUT_OF_SIGHT
                      : is_spared                                           ? "honour"
                                                                            : NULL;
    if (bar) {
        return (Odds){.bar = bar, .range = distance(firer->spot.at, shot->target->spot.at)};
    }

    Odds odds = wetgulch_chance(arena, setting, ground, &full);
    if (odds.hit == 0) {
        odds.bar = WHY_NO_CHANCE;
        return odds;
    }
    int wanted = wetgulch_rounds_wanted(full.weapon, shot->step);
    int held = full.weapon->rounds > 0 ? full.weapon->rounds : full.weapon->type->rounds;
    add_harms(arena, tables_of(setting), &full, min_int(wanted, held), &odds);
    full.weapon = wetgulch_says_both(shot->step) ? wetgulch_second_gun(firer, gun) : NULL;
    if (full.weapon) {
        Odds second = wetgulch_chance(NULL, setting, ground, &full);
        odds.any_hit = odds.hit + (CERTAIN - odds.hit) / PERCENT * wetgulch_throw_needed(&second);
    }
    return odds;
}
