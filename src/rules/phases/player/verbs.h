// What a step needs and where it leads. The order check, automatic play and the turn itself all
// ask here, so they agree.
#pragma once

#include "orders/targets.h"
#include "system.h"
#include "system/walk.h"

enum {
    PHASES_A_TURN = 2,
};

#define WHY_LOCKED "locked"
#define WHY_TOO_HURT "too-hurt"

extern const char *const drill_words[];

// Facing, opening a door, and drawing, holstering or dropping take no time.
bool step_is_free(const Step *step);
bool step_walks(const Step *step);
bool step_is_reckless(const Step *step);
// Why his own state bars the step, as a token of failed_event, or NULL.
const char *step_bar(const Setting *setting, const Figure *figure, const Step *step);
// The chance of failing at a mount or reload is a crippled man's alone.
bool step_may_be_fumbled(const Setting *setting, const Figure *figure, const Step *step);

// Those that his load and the reins leave him.
int free_hands(const Figure *figure);
// The gun that the step (which may be NULL) names, else the readiest. NULL if he has none.
Weapon *gun_for(const Figure *figure, const Step *step, bool aimed);
// The loaded gun that shoots best at this range, or NULL.
const Weapon *best_gun(const Figure *figure, Length range);
// NULL for his fists. `step` may name one, or be NULL.
const Weapon *melee_weapon(const Figure *figure, const Step *step);
Blow weapon_blow(const Weapon *weapon);
// The weapon that a `throw` means, or NULL if it means his load.
const Weapon *weapon_to_throw(const Figure *figure, const Step *step);

// He halts at obstacles, unless he is reckless.
Gait phase_gait(const Figure *figure, Length stride, bool reckless);
// Whether he stands where it may be mounted from: for a horse, on its left.
bool can_mount_from(const Ground *ground, Spot spot, const Thing *mount);
// The horse or wagon that a step of a man on foot makes for, or NULL.
const Thing *mount_sought(const Senses *senses, const Step *step);
// Whether he must first walk to what the step would have him lay hands on.
bool step_is_out_of_reach(const Senses *senses, const Step *step);
// step_route, but one who makes for a horse goes to the side that it is mounted from.
const char *phase_route(const Senses *senses, const Step *step, Route *route);
// He is there already and has other things to do, so the step takes no phase.
bool journey_is_needless(const Senses *senses, const Plan *plan, int index);
// Where each turn but the last leaves him, if nobody gets in his way.
SpotList journey_pauses(const Senses *senses, Route route);

// A crash or a jump: straight at the obstacle and on beyond it.
typedef struct {
    Crossing obstacle;
    Point end;
} Dash;

// False if there is nothing of the kind within half his move.
bool find_dash(Arena *arena, const Setting *setting, const Ground *ground, const Figure *figure,
               const Step *step, Dash *dash);
