// Pontoon as a player's side knows it.
#pragma once

#include "system/system.h"

// clang-format off
#define PONTOON_EVENTS(EVENT) \
    EVENT(EVENT_ACTIVATION, "activation", AUDIENCE_OWN) \
    EVENT(EVENT_BLOW, "blow", AUDIENCE_WITNESSES, .lands = true) /* "hit", "miss" */ \
    EVENT(EVENT_BREAK_IN, "break-in", AUDIENCE_WITNESSES) \
    /* "waits" for the other man to come to it, "unanswered", or "off" for an opening duel. */ \
    EVENT(EVENT_CHALLENGE, "challenge", AUDIENCE_WITNESSES) \
    EVENT(EVENT_COUNTER, "counter", AUDIENCE_OWN) \
    EVENT(EVENT_DUEL, "duel", AUDIENCE_WITNESSES) \
    EVENT(EVENT_FIGHT, "fight", AUDIENCE_WITNESSES) \
    EVENT(EVENT_FLINCH, "flinch", AUDIENCE_WITNESSES) \
    EVENT(EVENT_OUTDRAWN, "outdrawn", AUDIENCE_WITNESSES) /* "slow", "stand-off" */ \
    EVENT(EVENT_RESERVE, "reserve", AUDIENCE_OWN) \
    /* A man other than the target is in a scattergun's cone. */ \
    EVENT(EVENT_SPREAD, "spread", AUDIENCE_WITNESSES, TRACE_SHOT) \
    EVENT(EVENT_THROW, "throw", AUDIENCE_WITNESSES, TRACE_SHOT)
enum { PONTOON_EVENTS(EVENT_PLACE) };
// clang-format on

extern const EventKind pontoon_events[];
extern const RuleSystem pontoon_system;

// Its Knacks.
Length pontoon_range(const Setting *setting, const Weapon *gun);
Plan pontoon_volley(const struct Senses *senses, const Figure *enemy);
Wile pontoon_wile(const struct Senses *senses);
