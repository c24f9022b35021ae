// Horse & Musket as a player's side knows it.
#pragma once

#include "tactics/conduct.h"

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
extern const RuleSystem musket_system;
extern const Careers musket_careers;

// A choice with no step means that he stands still.
Choice musket_choose_automatically(Conduct *conduct, const Senses *senses);

// Its Knacks.
Length musket_range(const Setting *setting, const Weapon *gun);
Plan musket_volley(const struct Senses *senses, const Figure *enemy);
Wile musket_wile(const struct Senses *senses);
