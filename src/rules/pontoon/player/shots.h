// A shot before any card is dealt: the weapon, the range, the cover and the odds.
#pragma once

#include "board/lines.h"
#include "hand.h"
#include "view/senses.h"

typedef struct {
    const char *bar; // why it cannot be fired, or NULL
    Length range;
    Band band;
    const char *cover; // a token, or NULL
    Reading reading;
} Lineup;

// The weapon that he would use for the step, or for any shot if it is NULL. NULL if none suits.
Weapon *pontoon_weapon(const Figure *figure, const Step *step);

// How many shots the step asks of this gun, whatever he has loaded or can pay for. It may be NULL.
int pontoon_shots_wanted(const Step *step, const Weapon *gun);

// The farthest at which it is at close range or point blank, and the farthest that it carries.
Length pontoon_close_range(const Setting *setting, const WeaponType *type);
Length pontoon_longest_range(const Setting *setting, const WeaponType *type);
Band pontoon_band(const Setting *setting, const WeaponType *type, Length range);
// NULL for out of range.
const char *pontoon_band_word(Band band);
// How many suits count; 0 if the shot cannot be fired.
int pontoon_suits(const Setting *setting, Band band, bool aimed);

// The shot's `weapon` must not be NULL.
Lineup pontoon_line_up(const Setting *setting, const Ground *ground, const Shot *shot);
// All but `any_hit` is of the first hand, if the step fires several shots.
Odds pontoon_odds(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot);

// An estimate, for automatic play.
typedef struct {
    int worth; // the wounds to be expected, in hundredths of a point; 0 if it cannot hit
    int shots;
    bool aims_first;
} Volley;

// A friend or bystander whom he sees in the shot's cone, or NULL.
const Figure *pontoon_endangered(const Senses *senses, const Shot *shot);
// The best that he can do against `foe` from where he is, with these points and rounds.
Volley pontoon_best_volley(const Senses *senses, const Weapon *gun, const Figure *foe, int points,
                           int rounds);
// The worth of a whole turn's points and a full gun.
int pontoon_full_worth(const Senses *senses, const Weapon *gun, const Figure *foe);
// Where he had best fight `foe` from, allowing for the walk and for shelter. It may be where he is.
// False if he can do no harm from any place that he thinks of.
bool pontoon_best_stand(const Senses *senses, const Weapon *gun, const Figure *foe, Spot *stand);
