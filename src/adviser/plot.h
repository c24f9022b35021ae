// The tactics that plays are made of, and what they write orders with. None asks for exact odds,
// which would cost more than the imagined turn itself.
#pragma once

#include "board/lines.h"
#include "search.h"
#include "tactics/instinct.h"

typedef struct {
    const char *name; // NULL if nothing is at stake but lives
    Target target;
    Spot spot;
    const Figure *holder; // of a prize, if he is known
} Stake;

// The nearest prize, or else the place or man that an enemy must reach or kill.
Stake stake_nearest(const Senses *senses);
// Whether the game may turn on this man: he has a prize, or a condition names him.
bool stake_rests_on(const Senses *senses, const Figure *figure);

// A figure whose orders are being written.
typedef struct {
    const Senses *senses;
    const Figure *self;
    const Knacks *knacks;
    const Weapon *gun;  // or NULL
    Length close;       // within this, his gun does its work
    Length fair;        // and within this it is worth firing
    const Figure *mark; // the enemy in his sight who is best worth a shot, or NULL
    Length range;
    bool has_phases;
    bool is_loaded;
    Stake stake; // the nearest
    Move move;
} Plot;

Plot plot_size_up(const Senses *senses);
bool spot_is_sheltered(const Senses *senses, Spot from, Spot spot);

void plot_add(Plot *plot, const Step *step);
void plot_add_action(Plot *plot, int action);
// With the system's best verb for travelling.
void plot_add_journey(Plot *plot, const Step *step);
// With phases a rider does not get down by himself, so a move of his that leads indoors is cut to
// as far as a horse can go. Any other step is returned as it is.
const Step *plot_ride_toward(const Plot *plot, const Step *step);
// Adds the journey that opens a plan. A rider who is bound indoors rides up, and gets down.
void plot_travel(Plot *plot, const Step *step);
void plot_react(Plot *plot, Condition condition, Plan steps);
void plot_reload_when_empty(Plot *plot);
// A plan of that one step.
Plan plot_only(const Plot *plot, int action);
Condition condition_enemy_within(Length range);
// Adds what follows a move: a shot, or a readiness to fight whoever comes within `range`.
void plot_stay_alert(Plot *plot, Length range);
// Returns true, for a tactic to return in its turn.
bool plot_because(Plot *plot, const char *why, const Figure *enemy);

// Writes his orders and returns true, or else leaves them unwritten.
typedef bool Tactic(Plot *plot);

Tactic tactic_leave_to_rules;

// In gunplay.c.
Tactic tactic_fire_if_fair;
Tactic tactic_fire_from_post;
Tactic tactic_engage;
Tactic tactic_reload;
Tactic tactic_rush;
Tactic tactic_make_do;
Tactic tactic_advance;
Tactic tactic_flank;
Tactic tactic_take_cover;
Tactic tactic_engage_if_pressed;
Tactic tactic_watch;
Tactic tactic_stand_fast;
Tactic tactic_lie_low;
Tactic tactic_snipe;

// In errands.c.
Tactic tactic_fire_at_stake;
Tactic tactic_snatch;
Tactic tactic_back_up;
Tactic tactic_go_to_stake;
Tactic tactic_dash;
Tactic tactic_fetch;
Tactic tactic_clear_the_way;
Tactic tactic_grab;
Tactic tactic_carry;

// In duties.c.
Tactic tactic_deny_place;
Tactic tactic_clear_place;
Tactic tactic_seek_refuge;
