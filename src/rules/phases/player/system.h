// The player's half of the three-phase turn, for the rule systems that are built on it. Such a
// system brings its own gunfire and wounds; the turn, movement, hand to hand, horses, automatic
// play and rout are here.
#pragma once

#include "board/lines.h"
#include "tables.h"

// The comments give the outcomes, then the details.
// clang-format off
#define PHASE_EVENTS(EVENT) \
    EVENT(EVENT_ACTION, "action", AUDIENCE_WITNESSES) /* his action card. drill */ \
    EVENT(EVENT_BLOW, "blow", AUDIENCE_LOUD, .lands = true) /* "hit", "miss", "horse". blow */ \
    EVENT(EVENT_BREAK, "break", AUDIENCE_WITNESSES) /* `weapon` breaks */ \
    EVENT(EVENT_CONTEST, "contest", AUDIENCE_WITNESSES) /* "won", "lost" */ \
    /* "through", "stopped", "disaster". obstacle, jump */ \
    EVENT(EVENT_DASH, "dash", AUDIENCE_WITNESSES) \
    /* the actor loses `weapon`, or is dragged off `thing` */ \
    EVENT(EVENT_DISARM, "disarm", AUDIENCE_WITNESSES) \
    EVENT(EVENT_HORSE, "horse-down", AUDIENCE_WITNESSES) /* the horse under the actor is shot */ \
    /* "won", "lost", "drawn", "disaster". total */ \
    EVENT(EVENT_MELEE, "melee", AUDIENCE_WITNESSES) \
    EVENT(EVENT_NERVE, "nerve", AUDIENCE_WITNESSES) /* "steady", "routs". side */ \
    EVENT(EVENT_RISE, "rise", AUDIENCE_WITNESSES) /* he gets up after a knock-down */ \
    EVENT(EVENT_SECRET_ACTION, "action", AUDIENCE_OWN) \
    EVENT(EVENT_SECRET_NERVE, "nerve", AUDIENCE_OWN) \
    /* "hit", "miss", "cover", "horse", or "lands" when it is at nobody. range */ \
    EVENT(EVENT_THROW, "throw", AUDIENCE_WITNESSES, TRACE_SHOT)
enum { PHASE_EVENTS(EVENT_PLACE) };
// clang-format on

extern const EventKind phase_events[];
extern const Family phase_family;

// A system's `tables` struct must begin with a PhaseTables.
const PhaseTables *phase_tables(const Setting *setting);

typedef enum {
    BAND_POINT_BLANK,
    BAND_SHORT,
    BAND_MEDIUM,
    BAND_LONG,
    BAND_BEYOND,
    BAND_EXTREME, // of a line of fire: beyond the weapon's bands, where the rules still allow a
                  // shot
} Band;

// "point-blank", "short", "medium", "long", NULL for BAND_BEYOND, and "extreme".
extern const char *const band_words[];

Band weapon_band(const WeaponType *type, Length range);

typedef struct {
    const char *bar; // "unarmed", "out-of-sight", "out-of-range", "ducked", "gone" or NULL
    const Weapon *weapon;
    Length range;
    Band band;
    Cover cover;       // from the terrain
    bool behind_horse; // on foot, with a horse or wagon between him and the firer
    bool in_woods;
} LineOfFire;

// For a system's `odds`. The weapon is the shot's, or else the gun that he would use.
LineOfFire line_of_fire(const Setting *setting, const Ground *ground, const Shot *shot);
// A token for whatever shields the target, or NULL.
const char *line_cover_word(const LineOfFire *line, const Figure *target);
// Odds with the line's bar, range, band and cover filled in.
Odds line_odds(const LineOfFire *line, const Shot *shot);
// Whether the odds that are asked for are those of a `throw`.
bool shot_is_throw(const Shot *shot);

// For the members of a RuleSystem. A system that has more to say gives its own function instead,
// and calls these from it.
extern const Verb phase_verbs[];
extern const Knacks phase_knacks;
void phase_prepare_figure(const Setting *setting, Figure *figure, Diagnostics *diags);
int phase_allowance(const Setting *setting, const Figure *figure);
Length phase_stride(const Setting *setting, const Figure *figure);
void phase_appraise(Appraisal *appraisal);
bool phase_can_act(const Setting *setting, const Figure *figure, const Step *step);
const char *phase_shot_bar(const Setting *setting, const Ground *ground, const Shot *shot);
// The last step that takes time before the one that is being appraised, or NULL.
const Step *phase_step_before(const Appraisal *appraisal);

// For `optional_actions`. A system with postures adds kneel, lie and stand.
#define PHASE_ACTIONS (HOLSTER_ACTIONS | INDOOR_ACTIONS | ACTION_BIT(ACTION_TIE))

#define PHASE_SCALE                                                                                \
    {                                                                                              \
        .unit = "in", .reach = UNIT, .sight = 60 * UNIT                                            \
    }
#define PHASE_BUDGET                                                                               \
    {                                                                                              \
        .unit = "phase", .has_phases = true, .allowance = phase_allowance, .stride = phase_stride  \
    }
