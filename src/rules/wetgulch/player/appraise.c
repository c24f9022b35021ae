// What each step of a plan will cost in cards, for the order check.
#include "system.h"
#include "tactics/rehearsal.h"

void wetgulch_warn(Appraisal *appraisal, Caution warning)
{
    if (!appraisal->warning.kind) {
        appraisal->warning = warning;
    }
}

// Plays out on the copy whatever must come before the step.
static void get_ready(Appraisal *appraisal)
{
    const Step *step = appraisal->step;
    Figure *figure = appraisal->figure;
    for (int action = wetgulch_needed_first(figure, step); action != NO_ACTION;
         action = wetgulch_needed_first(figure, step)) {
        appraisal->cost++;
        if (action == ACTION_PRESENT) {
            wetgulch_gun_to_fire(figure, step->weapon)->stats[GUN_PRESENTED] = true;
            continue;
        }
        wetgulch_lower_guns(figure);
        if (action == ACTION_DRAW) {
            wetgulch_take_in_hand(figure, wetgulch_gun_needed(figure, step));
        } else if (action == ACTION_DROP) {
            figure->carrying.count--;
        } else if (action == ACTION_DISMOUNT) {
            figure->mount = NULL;
        } else {
            figure->posture = action == ACTION_LIE ? POSTURE_PRONE : POSTURE_STANDING;
        }
    }
}

static void spend_rounds(Appraisal *appraisal, Weapon *weapon)
{
    int wanted = wetgulch_rounds_wanted(weapon, appraisal->step);
    if (wanted > weapon->rounds && !appraisal->in_reaction) {
        Detail name = {"weapon", weapon_type_name(weapon->type)};
        wetgulch_warn(
            appraisal,
            (Caution){"few-rounds", .details = {name, {"rounds", .number = weapon->rounds}}});
    }
    rehearse_rounds(weapon, -wanted);
}

static void appraise_shot(Appraisal *appraisal)
{
    const Step *step = appraisal->step;
    const Figure *figure = appraisal->figure;
    Weapon *gun = wetgulch_gun_to_fire(figure, step->weapon);
    Weapon *second = wetgulch_says_both(step) ? wetgulch_second_gun(figure, gun) : NULL;
    appraisal->aimed =
        appraisal->target && str_equal(figure->links[LINK_AIM], appraisal->target->id);
    if (wetgulch_says_both(step) && !second && step->number_count == 0 &&
        wetgulch_rounds_wanted(gun, step) == 1) {
        wetgulch_warn(appraisal, (Caution){"no-second-gun"});
    }
    spend_rounds(appraisal, gun);
    if (second) {
        spend_rounds(appraisal, second);
    }
}

static void appraise_one_card(Appraisal *appraisal)
{
    const Step *step = appraisal->step;
    Figure *figure = appraisal->figure;
    appraisal->cost++;
    switch (step->verb->action) {
    case ACTION_HOLD:
        return;
    case ACTION_AIM:
        figure->links[LINK_AIM] = appraisal->target ? appraisal->target->id : NULL;
        appraisal->aimed = true;
        return;
    case ACTION_PRESENT:
        wetgulch_gun_to_fire(figure, step->weapon)->stats[GUN_PRESENTED] = 1;
        return;
    case ACTION_SHOOT:
        appraise_shot(appraisal);
        break;
    case ACTION_DRAW:
        wetgulch_take_in_hand(figure, wetgulch_gun_to_draw(figure, step->weapon));
        break;
    case ACTION_HOLSTER:
        wetgulch_gun_to_holster(figure, step->weapon)->drawn = false;
        break;
    case ACTION_MOUNT:
        wetgulch_appraise_walk_up(appraisal, appraisal->route);
        figure->mount = UNNAMED;
        break;
    case ACTION_DROP:
        figure->carrying.count -= !step->weapon && figure->carrying.count > 0;
        break;
    case ACTION_HALT:
        figure->stats[STAT_RIDING] = false;
        break;
    case ACTION_PUSH:
    case ACTION_TAKE:
        wetgulch_appraise_walk_up(appraisal, appraisal->route);
        break;
    default:
        figure->posture = wetgulch_posture_wanted(figure, step);
    }
    wetgulch_lower_guns(figure);
}

// A reaction is for a moment that has not come yet, so it is costed as if it could act then.
static void appraise_hindered(Appraisal *appraisal, const char *why)
{
    const Step *step = appraisal->step;
    if (str_equal(why, WHY_NO_RULE) || str_equal(why, WHY_NO_MUSKET)) {
        appraisal->error = (Caution){"refused", why};
    } else if (appraisal->in_reaction && str_equal(why, WHY_FULL)) {
        const Figure *figure = appraisal->figure;
        const Weapon *gun = wetgulch_gun_to_fire(figure, step->weapon);
        int rounds = step->until.count > 0 ? 1 : gun->type->rounds;
        appraisal->cost = rounds * gun->type->stats[TYPE_LOAD_CARDS];
    } else if (appraisal->in_reaction || step->until.count > 0) {
        appraisal->cost = 1;
    } else {
        appraisal->warning = (Caution){"passed-over", why};
    }
}

void wetgulch_appraise(Appraisal *appraisal)
{
    const Step *step = appraisal->step;
    Figure *figure = appraisal->figure;
    int action = step->verb->action;
    if (action == ACTION_REPEAT || action == ACTION_AUTO || action == ACTION_DEPLOY) {
        return;
    }
    if (figure->posture == POSTURE_ON_BACK) {
        figure->posture = POSTURE_PRONE;
        appraisal->cost += !appraisal->in_reaction;
    }
    const char *why = wetgulch_hindrance(figure, step);
    if (why) {
        appraise_hindered(appraisal, why);
        return;
    }

    get_ready(appraisal);
    if (wetgulch_is_journey(step)) {
        wetgulch_lower_guns(figure);
        wetgulch_appraise_journey(appraisal);
    } else if (action == ACTION_RELOAD) {
        wetgulch_lower_guns(figure);
        for (Weapon *gun; (gun = wetgulch_gun_to_load(figure, step->weapon)); appraisal->cost++) {
            wetgulch_load_once(gun);
        }
    } else {
        appraise_one_card(appraisal);
    }
}
