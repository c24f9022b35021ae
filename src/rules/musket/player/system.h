// Horse & Musket as a player's side knows it, and what its files ask of each other.
#pragma once

#include "board/lines.h"
#include "tables.h"
#include "tactics/instinct.h"

enum {
    ACTION_MOVE_AND_FIRE = ACTION_OWN,
    ACTION_CHARGE,
    ACTION_HALT,
    ACTION_RECOVER,
    ACTION_SKIRT,
    ACTION_PIN,
    ACTION_GUARD,
    ACTION_INTERRUPT,
    ACTION_HASTY,
    ACTION_TEST,
    ACTION_ADJUST,
    ACTION_SHELTER,
};

// The words of `shelter`: the gamesmaster's ruling on what a man's cover protects.
typedef enum {
    NO_RULING,
    RULING_NONE,
    RULING_LOW,
    RULING_HIGH,
    RULING_FULL,
} Ruling;

// A turn deals a character one card or two, and now and then none or a free turn.
enum {
    USUAL_ACTIONS = 2
};

// clang-format off
#define MUSKET_EVENTS(EVENT) \
    EVENT(EVENT_ACTION_CARD, "action-card", AUDIENCE_OWN) \
    EVENT(EVENT_BLOW, "blow", AUDIENCE_WITNESSES, .lands = true) \
    EVENT(EVENT_CARD, "character-card", AUDIENCE_OWN) \
    EVENT(EVENT_CHARGE, "charge", AUDIENCE_WITNESSES) \
    EVENT(EVENT_DUCK_BACK, "duck-back", AUDIENCE_WITNESSES) \
    EVENT(EVENT_FALL, "fall", AUDIENCE_WITNESSES) \
    EVENT(EVENT_FATE, "fate", AUDIENCE_TABLE) \
    /* Other sides are told nothing of a firing card, not even that one came up. */ \
    EVENT(EVENT_FIRING_CARD, "firing-card", AUDIENCE_OWN) \
    EVENT(EVENT_FORTITUDE, "fortitude", AUDIENCE_WITNESSES) \
    EVENT(EVENT_GUARD, "guard", AUDIENCE_OWN) \
    EVENT(EVENT_INTERRUPT, "interrupt", AUDIENCE_WITNESSES) \
    EVENT(EVENT_LOADING, "loading", AUDIENCE_OWN) \
    EVENT(EVENT_MELEE, "melee", AUDIENCE_WITNESSES) \
    EVENT(EVENT_NERVE, "nerve", AUDIENCE_WITNESSES) \
    /* A shot that is not fired is his own side's secret, or it would show that he is loaded. */ \
    EVENT(EVENT_NO_CLEAR_SHOT, "no-clear-shot", AUDIENCE_OWN) \
    /* Nothing shows when a man keeps his nerve, or stays in hiding. */ \
    EVENT(EVENT_QUIET_FORTITUDE, "fortitude", AUDIENCE_OWN) \
    EVENT(EVENT_RECOVER, "recover", AUDIENCE_WITNESSES) \
    EVENT(EVENT_ROUND, "melee-round", AUDIENCE_WITNESSES) \
    EVENT(EVENT_RULING, "ruling", AUDIENCE_TABLE) \
    EVENT(EVENT_SENSELESS, "senseless", AUDIENCE_OWN)
enum { MUSKET_EVENTS(EVENT_PLACE) };
// clang-format on

extern const EventKind musket_events[];
extern const Knacks musket_knacks;
extern const Verb musket_verbs[];
extern const RuleSystem musket_system;
extern const Careers musket_careers;

// A choice with no step means that he stands still.
Choice musket_choose_automatically(Conduct *conduct, const Senses *senses);

bool musket_can_act(const Setting *setting, const Figure *figure, const Step *step);
void musket_appraise(Appraisal *appraisal);
// The route, bent round the first wood or rough ground on each leg, where there is a clear way.
Route musket_skirt(Arena *arena, const Board *board, Spot from, const Route *route);

// soldier.c
Class musket_class(const Figure *figure);
// An officer or an NCO.
bool musket_is_leader(const Figure *figure);
// On his feet, with his wits and his nerve.
bool musket_is_ready(const Figure *figure);
// A raw or skilled man needs a hero, officer or NCO to be charging nearby.
bool musket_may_charge(const Senses *senses);
bool musket_is_aiming_at(const Figure *figure, const Figure *target);

// The dice for a move from `usual`, after wounds and load but not terrain. 0 if he cannot move.
int musket_move_dice(const Setting *setting, const Figure *figure, int usual);
Length musket_average_move(const Setting *setting, const Figure *figure);
bool musket_can_move(const Setting *setting, const Figure *figure);

// Whether his arms let him fire and load it.
bool musket_can_handle(const Figure *figure, const Weapon *gun);
// The gun for a step that fires or aims, or NULL. `step` may be NULL, for a plain shot.
Weapon *musket_gun(const Figure *figure, const Step *step);
// Why he cannot fire it: "unarmed", "arm-wound" or "empty". NULL if he can.
const char *musket_gun_hindrance(const Figure *figure, const Weapon *gun);
// What he fights with: the kind named, else a blade or club, else a clubbed firearm, else NULL.
const Weapon *musket_melee_weapon(const Figure *figure, const char *kind);

// For his class, wounds and skill. A raw man has only what these add to his dice.
int musket_combat_points(const Setting *setting, const Figure *figure);
// Shares `points` between the rounds, starting from the guard that `split` holds.
void musket_split_points(int points, int split[MELEE_ROUNDS]);
