// What the referee does in every turn, whatever the rule system.
#pragma once

#include "rules/turn.h"

// How one figure's turn is going.
typedef struct Progress {
    IntList unclaimed_draws;
    const char *unreached_why;
    bool has_forced; // he has had his try at a barred door
    bool has_reacted;
} Progress;

const Ruleset *ruleset_of(const RuleSystem *system);

void text_list_drop(TextList *list, const char *text);

Progress *turn_progress(Turn *turn, const Figure *figure);
void turn_settle_sight(Turn *turn);
// Tells of whatever has come into sight since the last event.
void turn_close_sight(Turn *turn);
// Once, as a turn ends.
void turn_fade_flashes(Turn *turn);
void turn_tell_unreached(Turn *turn, const Figure *figure, const Plan *rest, bool carried);
void turn_speak(Turn *turn, const OrdersList *orders);
void turn_deploy(Turn *turn);

// The conditions of a game's events, victory and ending, parsed. Copies of the game may share it.
typedef struct Plot Plot;

Plot *plot_read(Game *game, Sight *sight, Diagnostics *diags);
// Brings about what is due as the first turn begins.
void plot_open(const Plot *plot, Game *game, Sight *sight);
// As a turn ends: victory_judge, with what the conditions say.
Result *plot_judge(const Plot *plot, Turn *turn);
// Brings about what is due as the next turn begins.
void plot_advance(const Plot *plot, Turn *turn);

// A scenario's `when`. Where its conditions name nobody, or `enemy`, it is enough that they hold
// for one figure in the fight.
typedef struct {
    ConditionList conditions;
    const char *side;  // that he must be on, or NULL
    const char *group; // what his id must begin with, or NULL
} When;

// Whether it holds in the true game, as of turn `number`.
bool when_holds(Turn *turn, const When *when, int number);

// A bit for each player of these sides.
uint64_t players_of_sides(const Game *game, const TextList *sides);
// Offers, accepts and breaks truces as the players have ordered.
void turn_parley(Turn *turn, const OrdersList *orders);
// An attack on one with whom he has a truce breaks it first.
void truce_heed_step(Turn *turn, const Figure *figure, const Step *step);

typedef VEC(Reaction) ReactionList;

// The orders that a figure carries from turn to turn. The game file has them as text; this is the
// same thing parsed, so that a run of turns reads them only once.
// Its lists are replaced but never changed, so copies of a game may share them.
typedef struct {
    Plan plan;
    Plan standing;
    ReactionList reactions;
    Plan goal;
    Plan begun; // of one step
    Plan passing;
    ReactionList passing_reactions;
} Carryover;

bool figure_carries_orders(const Figure *figure);
// `view` is the moderator's.
void carryover_read(Arena *arena, const View *view, const Figure *figure, Carryover *carryover,
                    Diagnostics *diags);
// Takes in his new orders, which may be NULL, and sets up his conduct.
void carryover_begin_turn(Turn *turn, Figure *figure, Carryover *carryover,
                          const FigureOrders *orders);
// Keeps what carries over, and tells his side of what was not reached.
void carryover_end_turn(Turn *turn, Figure *figure, Carryover *carryover);
// Drops what he kept only because his player was playing on.
void carryover_stop_playing_on(Figure *figure, Carryover *carryover);
