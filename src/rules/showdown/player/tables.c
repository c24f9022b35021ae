// The hit and damage tables.
#include "tables.h"

enum {
    HEARTS = 1U << SUIT_HEARTS,
    RED = HEARTS | 1U << SUIT_DIAMONDS,
    RED_OR_SPADES = RED | 1U << SUIT_SPADES,
    ANY_SUIT = RED_OR_SPADES | 1U << SUIT_CLUBS,
};

static const char *const suit_words[] = {"clubs", "diamonds", "hearts", "spades", NULL};

#define HIT_FIELD(key, member, help, suits_)                                                       \
    {                                                                                              \
        key, FIELD_FLAGS, offsetof(HitTable, member), help, .fallback = (suits_),                  \
                                                            .words = suit_words                    \
    }

static const Field hit_fields[] = {
    HIT_FIELD("point_blank", suits[BAND_POINT_BLANK], "At point blank range", RED_OR_SPADES),
    HIT_FIELD("short", suits[BAND_SHORT], "At short range", RED),
    HIT_FIELD("medium", suits[BAND_MEDIUM], "At medium range", HEARTS),
    HIT_FIELD("long", suits[BAND_LONG], "At long range, with one card more", HEARTS),
    HIT_FIELD("thrown", thrown, "With anything thrown", HEARTS),
    {0},
};
static const Schema hit_schema = {"hit table", sizeof(HitTable), hit_fields};

#define DAMAGE_FIELD(key, help, severe, kill)                                                      \
    RULE_ROW(#key, FIELD_INT, offsetof(DamageTable, key), help, 2, RANK_ACE + 1, NULL, severe, kill)

static const Field damage_fields[] = {
    DAMAGE_FIELD(pistol, "Of a pistol, a bow or a blow", 6, RANK_QUEEN),
    DAMAGE_FIELD(rifle, "Of a rifle", 5, RANK_JACK),
    DAMAGE_FIELD(shotgun_short, "Of a shotgun at point blank or short range", 4, 10),
    DAMAGE_FIELD(shotgun_long, "Of a shotgun beyond that", 7, RANK_KING),
    {0},
};
static const Schema damage_schema = {"damage table", sizeof(DamageTable), damage_fields};

static const Field table_fields[] = {
    PHASE_TABLE_FIELDS,
    {"hit", FIELD_RECORD, offsetof(Tables, hit), "The suits that hit", .schema = &hit_schema},
    {"damage", FIELD_RECORD, offsetof(Tables, damage),
     "The lowest rank that wounds severely and the lowest that kills; a jack is 11 and an ace 14",
     .schema = &damage_schema},
    {0},
};
const Schema showdown_tables_schema = {"tables", sizeof(Tables), table_fields};

static const int *damage_of(const Tables *tables, const LineOfFire *line)
{
    const DamageTable *damage = &tables->damage;
    switch (line->weapon->type->stats[WEAPON_DAMAGE]) {
    case DAMAGE_RIFLE:
        return damage->rifle;
    case DAMAGE_SHOTGUN:
        return line->band <= BAND_SHORT ? damage->shotgun_short : damage->shotgun_long;
    default:
        return damage->pistol;
    }
}

Chances chances_of_shot(const Setting *setting, const Shot *shot, const LineOfFire *line)
{
    const Tables *tables = setting->tables;
    const Figure *firer = shot->firer;
    int band = (int)line->band + figure_has_trait(firer, TRAIT_NOVICE);
    if (band >= BAND_BEYOND) {
        return (Chances){0};
    }

    return (Chances){
        .cards = 1 + !shot->aimed + (band == BAND_LONG),
        .suits = tables->hit.suits[band],
        .damage = damage_of(tables, line),
        .jokers_kill =
            figure_has_trait(firer, TRAIT_MARKSMAN) || figure_has_trait(firer, TRAIT_GUNFIGHTER),
        .has_cover = line_cover_word(line, shot->target) != NULL,
        .is_mounted = shot->target->mount != NULL,
    };
}

Chances chances_of_throw(const Setting *setting, Blow blow, const Figure *target)
{
    const Tables *tables = setting->tables;
    bool rides = target->mount != NULL;
    return (Chances){1,
                     tables->hit.thrown,
                     tables->damage.pistol,
                     .has_cover = rides,
                     .is_mounted = rides,
                     .only_stuns = blow != BLOW_EDGED};
}

Chances chances_of_blow(const Setting *setting, Blow blow)
{
    const Tables *tables = setting->tables;
    return (Chances){blow == BLOW_BLUNT ? 2 : 1, ANY_SUIT, tables->damage.pistol,
                     .only_stuns = blow == BLOW_FIST};
}

Effect card_effect(const Chances *chances, Card card)
{
    bool is_joker = card_is_joker(card);
    int rank = is_joker ? RANK_ACE : card_rank(card);
    if (is_joker ? !chances->jokers_kill : !(chances->suits >> card_suit(card) & 1U)) {
        return EFFECT_MISS;
    }
    if (chances->is_mounted && rank == RANK_KING) {
        return EFFECT_HORSE;
    }
    if (chances->has_cover && card_is_picture(card)) {
        return EFFECT_COVER;
    }

    bool kills = rank >= chances->damage[1];
    if (chances->only_stuns) {
        return kills ? EFFECT_KNOCK_OUT : EFFECT_MISS;
    }
    if (kills) {
        return EFFECT_KILL;
    }
    return rank >= chances->damage[0] ? EFFECT_SEVERE : EFFECT_MODERATE;
}
