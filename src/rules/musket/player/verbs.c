// The verbs of Horse & Musket.
#include "system.h"

enum {
    MOST_ADJUSTMENT = 6
};

const Verb musket_verbs[] = {
    {WORDS("aim"), ACTION_AIM, TAKES_FIGURE | TAKES_WEAPON, VERB_HOSTILE, .words = WORDS("only"),
     .example = "aim nearest"},
    {WORDS("move and fire", "move and shoot", "move & fire"), ACTION_MOVE_AND_FIRE,
     TAKES_ANY_TARGET | TAKES_WEAPON, VERB_MOVES | VERB_FIRES, .example = "move and fire nearest"},
    {WORDS("skirt", "go round", "go around"), ACTION_SKIRT, TAKES_ANY_TARGET,
     VERB_NEEDS_TARGET | VERB_MOVES | VERB_LASTS, .example = "skirt to 12,8"},
    {WORDS("charge", "rush"), ACTION_CHARGE, TAKES_FIGURE, VERB_MOVES | VERB_HOSTILE,
     .example = "charge nearest"},
    {WORDS("throw"), ACTION_THROW, TAKES_FIGURE | TAKES_WEAPON}, // known only to be refused
    {WORDS("halt", "stop"), ACTION_HALT, .example = "halt"},
    {WORDS("recover"), ACTION_RECOVER, .example = "recover"},
    {WORDS("pin", "pin down", "covering fire", "suppress"), ACTION_PIN, TAKES_FIGURE | TAKES_WEAPON,
     VERB_FIRES | VERB_HOSTILE, .example = "pin nearest"},
    {WORDS("hasty", "hasty shot"), ACTION_HASTY, TAKES_FIGURE | TAKES_WEAPON,
     VERB_FIRES | VERB_HOSTILE, .example = "hasty nearest"},
    {WORDS("interrupt", "free turn"), ACTION_INTERRUPT, .flags = VERB_BREAKS_IN,
     .example = "interrupt / shoot nearest"},
    {WORDS("guard"), ACTION_GUARD, .flags = VERB_AT_ONCE, .min_numbers = MELEE_ROUNDS,
     .max_numbers = MELEE_ROUNDS, .lowest = 1, .highest = DIE, .example = "guard 3 2 3"},

    {WORDS("test"), ACTION_TEST, TAKES_FIGURE, VERB_MODERATOR, .example = "test NAME"},
    {WORDS("adjust"), ACTION_ADJUST, TAKES_FIGURE, VERB_MODERATOR, .min_numbers = 1,
     .max_numbers = 1, .lowest = -MOST_ADJUSTMENT, .highest = MOST_ADJUSTMENT,
     .example = "adjust NAME +1"},
    {WORDS("shelter"), ACTION_SHELTER, TAKES_FIGURE, VERB_MODERATOR,
     .words = WORDS("none", "low", "high", "full"), .example = "shelter NAME high"},
    {0},
};

bool musket_can_act(const Setting *setting, const Figure *figure, const Step *step)
{
    unsigned flags = step->verb->flags;
    switch (step->verb->action) {
    case ACTION_HASTY: // it waits for an action card, and never takes his own action
    case ACTION_THROW:
        return false;
    case ACTION_AIM:
        return musket_class(figure) != CLASS_RAW &&
               !musket_gun_hindrance(figure, musket_gun(figure, step));
    case ACTION_HALT:
        return figure->stats[STAT_CHARGING];
    case ACTION_RECOVER:
        return figure->stats[STAT_RECOVERING] || figure->ducked;
    case ACTION_RELOAD:
        return step_weapon(figure, step) && musket_can_handle(figure, step_weapon(figure, step));
    default:
        return (!(flags & VERB_MOVES) || musket_can_move(setting, figure)) &&
               (!(flags & VERB_FIRES) || !musket_gun_hindrance(figure, musket_gun(figure, step)));
    }
}
