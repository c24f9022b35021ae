// Wetgulch as a player's side knows it, and what its files ask of each other.
#pragma once

#include "board/lines.h"
#include "system/walk.h"
#include "tables.h"
#include "tactics/instinct.h"

// clang-format off
#define WETGULCH_EVENTS(EVENT) \
    EVENT(EVENT_BLEED, "bleed", AUDIENCE_WITNESSES) \
    EVENT(EVENT_HALT, "halt", AUDIENCE_WITNESSES) \
    EVENT(EVENT_HOLD_FIRE, "hold-fire", AUDIENCE_OWN) \
    EVENT(EVENT_IDLE, "idle", AUDIENCE_OWN) \
    EVENT(EVENT_PRESENT, "present", AUDIENCE_WITNESSES) \
    EVENT(EVENT_PUSH, "push", AUDIENCE_WITNESSES, .lands = true) \
    EVENT(EVENT_SHOCK, "shock", AUDIENCE_WITNESSES) \
    EVENT(EVENT_TURN_OVER, "turn-over", AUDIENCE_WITNESSES)
enum { WETGULCH_EVENTS(EVENT_PLACE) };
// clang-format on

extern const EventKind wetgulch_events[];
extern const Knacks wetgulch_knacks;
extern const RuleSystem wetgulch_system;

// A choice with no step means that he does nothing with the card.
Choice wetgulch_choose_automatically(Conduct *conduct, const Senses *senses);

enum {
    ACTION_CRAWL = ACTION_OWN,
    ACTION_CARRY,
    ACTION_DRAG,
    ACTION_PUSH,
    ACTION_RIDE,
    ACTION_HALT,
    ACTION_PRESENT,

    NO_ACTION = -1,
};

#define WHY_NO_RULE "no-rule"
#define WHY_NO_MUSKET "no-musket"

extern const Verb wetgulch_verbs[];

// Whether the step is a journey: one that lasts until he arrives.
bool wetgulch_is_journey(const Step *step);
// Carrying something, and not on horseback.
bool wetgulch_hands_full(const Figure *figure);
bool wetgulch_can_be_pushed(const Figure *figure);
// The action that must have a card before this step can: ACTION_DROP, DRAW, PRESENT, STAND, LIE or
// DISMOUNT. NO_ACTION if he is ready.
int wetgulch_needed_first(const Figure *figure, const Step *step);
// The gun that must be drawn before this step, or NULL.
Weapon *wetgulch_gun_needed(const Figure *figure, const Step *step);
// Why the step can do nothing, as far as the man himself is concerned: a token, or NULL.
const char *wetgulch_hindrance(const Figure *figure, const Step *step);
// The posture that a step asks for, or else the one that he has.
Posture wetgulch_posture_wanted(const Figure *figure, const Step *step);

// Doors cost nothing, a fence or window half the card, and stairs all of it.
Gait wetgulch_gait(const Tables *tables, Length pace, bool mounted);
// How far a card takes his horse or wagon.
Length wetgulch_riding_pace(const Tables *tables, const Figure *rider);
// The point at which a horse that holds this bearing runs out of board.
Point wetgulch_edge_ahead(const Board *board, Point from, int degrees);
Length wetgulch_stride(const Setting *setting, const Figure *figure);

// The order check's id for whatever horse or load he will find nearest.
#define UNNAMED ""

void wetgulch_appraise(Appraisal *appraisal);
// The first warning of a step is the one that stands.
void wetgulch_warn(Appraisal *appraisal, Caution warning);
void wetgulch_appraise_journey(Appraisal *appraisal);
// The walk to whatever he is to take, mount or push. `route` may be NULL.
void wetgulch_appraise_walk_up(Appraisal *appraisal, const Route *route);

// guns.c. Each choice of a gun is NULL if he has none that suits.
// The best for a shot: loaded before empty, then in hand before holstered. `kind` may be NULL.
Weapon *wetgulch_gun_to_fire(const Figure *figure, const char *kind);
// The other loaded one-handed gun of a two-gun man.
Weapon *wetgulch_second_gun(const Figure *figure, const Weapon *first);
// One that is not full: in hand before holstered.
Weapon *wetgulch_gun_to_load(const Figure *figure, const char *kind);
// A holstered weapon: loaded before empty. With no `kind`, only one that he has a hand free for,
// or that is loaded when those in his hands are not.
Weapon *wetgulch_gun_to_draw(const Figure *figure, const char *kind);
Weapon *wetgulch_gun_to_holster(const Figure *figure, const char *kind);

int wetgulch_hands_in_use(const Figure *figure);
// Takes it in hand, putting away whatever is in the way.
void wetgulch_take_in_hand(Figure *figure, Weapon *gun);
// Spends a card on loading. The round goes in with the last that it needs.
void wetgulch_load_once(Weapon *gun);
// He loses his aim, and his musket comes down from his shoulder.
void wetgulch_lower_guns(Figure *figure);

// Whether the step says `both`.
bool wetgulch_says_both(const Step *step);
// The rounds that the step asks of this gun, loaded or not. `step` may be NULL.
int wetgulch_rounds_wanted(const Weapon *weapon, const Step *step);
