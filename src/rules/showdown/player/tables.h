// Showdown's own rules: what a card means when it is drawn to hit, and what wounds do.
#pragma once

#include "../../phases/player/system.h"
#include "chance/cards.h"

enum {
    STAT_WOUNDS = STAT_OWN,
};

enum {
    WEAPON_DAMAGE = WEAPON_OWN, // a DamageColumn
};

typedef enum {
    DAMAGE_PISTOL,
    DAMAGE_RIFLE,
    DAMAGE_SHOTGUN,
} DamageColumn;

// From worst to best for the firer.
typedef enum {
    EFFECT_MISS,
    EFFECT_COVER,
    EFFECT_HORSE,
    EFFECT_MODERATE,
    EFFECT_SEVERE,
    EFFECT_KILL,
    EFFECT_KNOCK_OUT, // a kill with a fist or a blunt missile
} Effect;

enum {
    SEVERE_POINTS = 2,
    FATAL_POINTS = 4,
};

// For each band, a bit for each Suit that hits.
typedef struct {
    Origin origin;
    unsigned suits[BAND_BEYOND];
    unsigned thrown;
} HitTable;

// The lowest rank that gives a severe wound, and the lowest that kills.
typedef struct {
    Origin origin;
    int pistol[2];
    int rifle[2];
    int shotgun_short[2];
    int shotgun_long[2];
} DamageTable;

typedef struct {
    PhaseTables phases;
    HitTable hit;
    DamageTable damage;
} Tables;

extern const Schema showdown_tables_schema;
extern const RuleSystem showdown_system;

// All that decides what the cards of one attack mean.
typedef struct {
    int cards; // the worst of them counts; none for a shot that cannot hit
    unsigned suits;
    const int *damage;
    bool jokers_kill;
    bool has_cover;
    bool is_mounted;
    bool only_stuns; // nothing but a kill counts, and that as a knock-out
} Chances;

Chances chances_of_shot(const Setting *setting, const Shot *shot, const LineOfFire *line);
Chances chances_of_throw(const Setting *setting, Blow blow, const Figure *target);
Chances chances_of_blow(const Setting *setting, Blow blow);
Effect card_effect(const Chances *chances, Card card);
Odds showdown_odds(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot);

// The points that tell on him, if he had `more`: a mountain shrugs off the first two.
int wounds_felt(const Figure *figure, int more);
