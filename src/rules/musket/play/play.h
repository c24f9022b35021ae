// A turn of Horse & Musket in progress, and what its files ask of each other.
#pragma once

#include "../player/odds.h"
#include "rules/actions.h"
#include "rules/choosing.h"

#define OUTCOME_LOADED "loaded"
#define OUTCOME_DISARMS "disarms"
#define OUTCOME_TREE "tree"

// Reasons for a fortitude test that change what comes of it.
#define TEST_HALTING "halting"
#define TEST_RALLYING "rallying"

// Whoever holds action cards: a player, or a side for its figures that have none.
typedef struct {
    Grid *watchers;     // his figures that have an `interrupt` reaction, or NULL
    Class best_watcher; // the highest class among them
} Hand;

// What the referee remembers of a man until the turn ends.
typedef struct {
    Hand *hand;
    Crowd aimers;     // those who have aimed at him; some may have stopped
    int adjustment;   // the gamesmaster's
    Ruling ruling;    // on his cover
    const char *test; // why he is due a fortitude test, or NULL
    int melees;       // that he has begun this turn
    bool has_fought;  // since he was last stopped on his way
    bool is_acting;
    bool is_watcher;
    bool is_lost; // counted among his side's casualties
} Actor;

typedef struct {
    int strength;
    int lost;
    int failed_leaders;
} Muster;

typedef struct {
    Turn *turn;
    const Tables *tables;
    Actor *actors;   // for each figure
    Muster *musters; // for each side
    Crowd due_tests;

    bool reload_is_up;
    bool is_face_up[CLASS_COUNT]; // the action cards
    Hand *holders[CLASS_COUNT];
} Play;

static inline Actor *actor_of(const Play *play, const Figure *figure)
{
    return &play->actors[game_figure_index(play->turn->game, figure)];
}

static inline int roll_for(const Play *play, const Figure *figure, const char *purpose)
{
    return chance_roll(play->turn->chance, DIE, (Reason){figure->id, purpose});
}

typedef struct {
    int total;
    int ones;
    int sixes;
} Throw;

// deck.c
void musket_play_deck(Play *play);
Throw musket_throw(const Play *play, const Figure *figure, int dice, const char *purpose);

// breaking_in.c
void musket_seat_players(Play *play);
// His card has come up: he claims what action cards he may, takes his action, and uses them.
void musket_play_character(Play *play, Figure *figure);
// Lets those who hold action cards break in. `about` has just done something.
void musket_offer_interrupts(Play *play, const Figure *about);
// Makes the walk, pausing wherever an enemy breaks in. False if that stops him.
bool musket_walk(Play *play, Figure *figure, Walk *walk, const char *manner);

// choosing.c
// One action. `opening` is the reaction that he broke in with, or has no source.
void musket_take_action(Play *play, Figure *figure, Choice opening);

// steps.c
StepOutcome musket_take_step(Play *play, Figure *figure, Choice choice);

// moving.c
// Any outcome may leave him wounded or fallen. `manner` is for the event, and may be NULL.
StepOutcome musket_move(Play *play, Figure *figure, const Step *step, const char *manner);
StepOutcome musket_duck(Play *play, Figure *figure, const Step *step);
StepOutcome musket_move_and_fire(Play *play, Figure *figure, const Step *step);

// charging.c
StepOutcome musket_start_charge(Play *play, Figure *figure, Choice choice);
void musket_press_charge(Play *play, Figure *figure);
StepOutcome musket_halt(Play *play, Figure *figure);
StepOutcome musket_fight(Play *play, Figure *figure, const Step *step);

// shooting.c
StepOutcome musket_shoot(Play *play, Figure *figure, const Step *step, bool hasty);
StepOutcome musket_aim(Play *play, Figure *figure, const Step *step);
// The shot that ends a `move and fire`.
void musket_fire_on_the_move(Play *play, Figure *figure, const Step *step);
// He is about to move or duck, so those who aim at him may fire. False if that stops him.
bool musket_run_the_gauntlet(Play *play, Figure *figure);

// wounds.c
typedef struct {
    Part part;
    int effect; // 0 until it is drawn
} Strike;

typedef struct {
    Part part;
    Hurt hurt;
    bool fells; // whatever the table says
    bool severs;
    bool by_blow;
} Injury;

Strike musket_locate(Play *play, const Figure *by);
Hurt musket_effect(Play *play, const Figure *by, Strike strike, int modifier);
bool musket_is_serious(Hurt hurt);
void musket_injure(Play *play, Figure *figure, Injury injury, Figure *by);
// Ends his charge or his aim.
void musket_break_off(Figure *figure);
void musket_lay_low(Play *play, Figure *figure, FigureStatus status, Figure *by);
void musket_duck_back(Play *play, Figure *figure, const char *cover);
// Coming round, recovering or getting up. False if the rules force none of them on him.
bool musket_must_recover(Play *play, Figure *figure);
void musket_recover(Play *play, Figure *figure);

// nerve.c
void musket_call_the_roll(Play *play);
// After a change in his status.
void musket_count_casualty(Play *play, Figure *figure);
void musket_call_test(Play *play, Figure *figure, const char *why);
void musket_alarm_friends(Play *play, const Figure *figure, const char *why);
void musket_take_due_tests(Play *play);
// Throws the dice, sets his nerve and tells of it. True if he passes.
bool musket_test(Play *play, Figure *figure, const char *why);
void musket_set_nerve(Play *play, Figure *figure, Nerve nerve);

// flight.c
// The action of a man whose courage has failed.
void musket_give_way(Play *play, Figure *figure);

// melee.c
// `kind` is the weapon that he was told to use, or NULL.
void musket_melee(Play *play, Figure *attacker, Figure *defender, const char *kind, bool automatic);

// turn.c
void musket_play_turn(Turn *turn);
