// Wetgulch's verbs, and what a man must do first before he can carry one out.
#include "system.h"

enum {
    SHOT_FLAGS = VERB_FIRES | VERB_HOSTILE,
    JOURNEY_FLAGS = VERB_NEEDS_TARGET | VERB_MOVES | VERB_LASTS,
};

const Verb wetgulch_verbs[] = {
    {WORDS("shoot", "blast"), ACTION_SHOOT, TAKES_FIGURE | TAKES_WEAPON, SHOT_FLAGS,
     .max_numbers = 1, .lowest = 1, .highest = MOST_VOLLEY,
     .words = WORDS("both", "both guns", "both barrels", "all"), .example = "shoot nearest 2"},
    {WORDS("present"), ACTION_PRESENT, TAKES_WEAPON, .example = "present"},
    {WORDS("duck"), ACTION_DUCK, .flags = VERB_BY_POSTURE, .example = "duck"},
    {WORDS("look"), ACTION_LOOK, .flags = VERB_BY_POSTURE, .example = "look"},
    {WORDS("mount"), ACTION_MOUNT, TAKES_THING, VERB_WALKS_UP, .example = "mount"},
    {WORDS("crawl", "creep"), ACTION_CRAWL, TAKES_ANY_TARGET, JOURNEY_FLAGS,
     .example = "crawl to 12,8"},
    {WORDS("carry", "lug"), ACTION_CARRY, TAKES_ANY_TARGET | TAKES_LOAD, JOURNEY_FLAGS,
     .example = "carry THING to PLACE"},
    {WORDS("take"), ACTION_TAKE, TAKES_THING | TAKES_FIGURE | TAKES_WEAPON, VERB_WALKS_UP,
     .example = "take THING"},
    {WORDS("drag", "haul"), ACTION_DRAG, TAKES_ANY_TARGET | TAKES_LOAD, JOURNEY_FLAGS,
     .example = "drag THING to PLACE"},
    {WORDS("push", "shove", "nudge"), ACTION_PUSH, TAKES_FIGURE,
     VERB_NEEDS_TARGET | VERB_MOVES | VERB_HOSTILE, .example = "push nearest"},
    {WORDS("ride", "gallop"), ACTION_RIDE, TAKES_ANY_TARGET | TAKES_DIRECTION, JOURNEY_FLAGS,
     .example = "ride to 12,8"},
    {WORDS("halt", "rein in", "whoa"), ACTION_HALT, .example = "halt"},
    {WORDS("fight"), ACTION_FIGHT, TAKES_FIGURE | TAKES_WEAPON, VERB_HOSTILE | VERB_REFUSED,
     .example = "push nearest"},
    {WORDS("throw"), ACTION_THROW, TAKES_FIGURE | TAKES_WEAPON, VERB_HOSTILE | VERB_REFUSED,
     .example = "push nearest"},
    {0},
};

bool wetgulch_is_journey(const Step *step)
{
    const unsigned long long journeys =
        ACTION_BIT(ACTION_MOVE) | ACTION_BIT(ACTION_TOWARD) | ACTION_BIT(ACTION_GO) |
        ACTION_BIT(ACTION_FOLLOW) | ACTION_BIT(ACTION_TAKE_COVER) | ACTION_BIT(ACTION_LEAVE) |
        ACTION_BIT(ACTION_UPSTAIRS) | ACTION_BIT(ACTION_DOWNSTAIRS) | ACTION_BIT(ACTION_CRAWL) |
        ACTION_BIT(ACTION_CARRY) | ACTION_BIT(ACTION_DRAG) | ACTION_BIT(ACTION_RIDE);
    return (journeys & ACTION_BIT(step->verb->action)) != 0;
}

bool wetgulch_hands_full(const Figure *figure)
{
    return figure->carrying.count > 0 && !figure->mount;
}

bool wetgulch_can_be_pushed(const Figure *figure)
{
    return !figure->mount && figure->posture <= POSTURE_KNEELING;
}

Weapon *wetgulch_gun_needed(const Figure *figure, const Step *step)
{
    Weapon *gun = wetgulch_gun_to_fire(figure, step->weapon);
    if (gun && gun->drawn) {
        gun = wetgulch_says_both(step) ? wetgulch_second_gun(figure, gun) : NULL;
    }
    return gun && !gun->drawn ? gun : NULL;
}

static int needed_to_fire(const Figure *figure, const Step *step)
{
    if (wetgulch_hands_full(figure)) {
        return ACTION_DROP;
    }
    if (wetgulch_gun_needed(figure, step)) {
        return ACTION_DRAW;
    }
    const Weapon *gun = wetgulch_gun_to_fire(figure, step->weapon);
    bool lowered = gun && gun->type->stats[TYPE_PRESENTS] && !gun->stats[GUN_PRESENTED];
    return lowered && step->verb->action == ACTION_SHOOT ? ACTION_PRESENT : NO_ACTION;
}

static int needed_on_foot(const Figure *figure, Posture posture)
{
    if (figure->mount) {
        return ACTION_DISMOUNT;
    }
    if (figure->posture == posture) {
        return NO_ACTION;
    }
    return posture == POSTURE_PRONE ? ACTION_LIE : ACTION_STAND;
}

int wetgulch_needed_first(const Figure *figure, const Step *step)
{
    switch (step->verb->action) {
    case ACTION_SHOOT:
    case ACTION_AIM:
    case ACTION_PRESENT:
        return needed_to_fire(figure, step);
    case ACTION_DRAW:
    case ACTION_RELOAD:
        return wetgulch_hands_full(figure) ? ACTION_DROP : NO_ACTION;
    case ACTION_CRAWL:
        return needed_on_foot(figure, POSTURE_PRONE);
    case ACTION_PUSH:
        return wetgulch_hands_full(figure) ? ACTION_DROP : needed_on_foot(figure, POSTURE_STANDING);
    case ACTION_UPSTAIRS:
    case ACTION_DOWNSTAIRS:
        return needed_on_foot(figure, POSTURE_STANDING);
    case ACTION_DRAG:
    case ACTION_TAKE:
    case ACTION_KNEEL:
    case ACTION_DUCK:
    case ACTION_LIE:
        return figure->mount ? ACTION_DISMOUNT : NO_ACTION;
    default: {
        bool on_the_move = wetgulch_is_journey(step) || step->verb->action == ACTION_MOUNT;
        return on_the_move && figure->posture != POSTURE_STANDING ? ACTION_STAND : NO_ACTION;
    }
    }
}

Posture wetgulch_posture_wanted(const Figure *figure, const Step *step)
{
    switch (step->verb->action) {
    case ACTION_STAND:
    case ACTION_LOOK:
    case ACTION_KNEEL:
    case ACTION_LIE:
        return action_posture(step->verb->action);
    case ACTION_DUCK:
        return figure->posture == POSTURE_STANDING ? POSTURE_KNEELING : figure->posture;
    default:
        return figure->posture;
    }
}

static const char *hindrance_to_fire(const Figure *figure, const Step *step)
{
    Weapon *gun = wetgulch_gun_to_fire(figure, step->weapon);
    if (!gun) {
        return WHY_UNARMED;
    }
    if (gun->rounds == 0) {
        return WHY_EMPTY;
    }
    if (step->verb->action != ACTION_PRESENT) {
        return NULL;
    }
    if (!gun->type->stats[TYPE_PRESENTS]) {
        return WHY_NO_MUSKET;
    }
    return gun->stats[GUN_PRESENTED] ? WHY_ALREADY : NULL;
}

const char *wetgulch_hindrance(const Figure *figure, const Step *step)
{
    bool armed = wetgulch_gun_to_fire(figure, step->weapon) != NULL;
    switch (step->verb->action) {
    case ACTION_SHOOT:
    case ACTION_AIM:
    case ACTION_PRESENT:
        return hindrance_to_fire(figure, step);
    case ACTION_RELOAD:
        return wetgulch_gun_to_load(figure, step->weapon) ? NULL : armed ? WHY_FULL : WHY_UNARMED;
    case ACTION_DRAW:
        return wetgulch_gun_to_draw(figure, step->weapon) ? NULL
               : armed                                    ? WHY_ALREADY
                                                          : WHY_UNARMED;
    case ACTION_HOLSTER:
        return wetgulch_gun_to_holster(figure, step->weapon) ? NULL : WHY_ALREADY;
    case ACTION_STAND:
    case ACTION_LOOK:
    case ACTION_KNEEL:
    case ACTION_DUCK:
    case ACTION_LIE:
        return wetgulch_posture_wanted(figure, step) == figure->posture ? WHY_ALREADY : NULL;
    case ACTION_MOUNT:
        return figure->mount ? WHY_MOUNTED : NULL;
    case ACTION_HALT:
        if (!figure->mount) {
            return WHY_NOT_MOUNTED;
        }
        return figure->stats[STAT_HALTED] ? WHY_ALREADY : NULL;
    case ACTION_FIGHT:
    case ACTION_THROW:
        return WHY_NO_RULE;
    default:
        return NULL;
    }
}
