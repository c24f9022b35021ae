// What the order check says of each step: its cost, and what is wrong or unwise in it.
#include "system.h"
#include "tactics/rehearsal.h"

// An aim or shot at a man who is not now known goes by the word `nearest`.
static const char *mark_of(const Appraisal *appraisal)
{
    return appraisal->target ? appraisal->target->id : "nearest";
}

static void appraise_aim(Appraisal *appraisal)
{
    Figure *figure = appraisal->figure;
    if (str_equal(figure->links[LINK_AIM], mark_of(appraisal))) {
        appraisal->cost = 0;
    }
    figure->links[LINK_AIM] = mark_of(appraisal);
    figure->ducked = false;
    appraisal->aimed = true;

    if (appraisal->index + 1 == appraisal->plan->count) {
        appraisal->warning = (Caution){"aim-alone"};
    } else if (!pontoon_step_keeps_aim(&appraisal->plan->items[appraisal->index + 1])) {
        appraisal->warning = (Caution){"aim-spoilt"};
    }
}

static void warn_of_shot(Appraisal *appraisal, const Weapon *weapon)
{
    Shot shot = {appraisal->figure, appraisal->target, weapon, appraisal->aimed};
    const char *bar = pontoon_line_up(appraisal->setting, appraisal->ground, &shot).bar;
    const Figure *other = bar ? NULL : pontoon_endangered(appraisal->senses, &shot);
    if (str_equal(bar, WHY_NEEDS_AIM)) {
        appraisal->warning = (Caution){"no-snap-shot"};
    } else if (other) {
        appraisal->warning = (Caution){"in-the-cone", .details = {{"other", other->name}}};
    }
}

static bool panics(const Appraisal *appraisal)
{
    return appraisal->plan->items[0].verb->action == ACTION_PANIC;
}

static int points_left(const Appraisal *appraisal)
{
    int points = pontoon_allowance(appraisal->setting, appraisal->figure);
    int most = panics(appraisal) ? tables_of(appraisal->setting)->panic : points;
    return min_int(points, most) - appraisal->spent;
}

// Shots that he cannot load or pay for do not carry over. The cost so far is that of the first.
static int shots_fired(Appraisal *appraisal, const Weapon *weapon)
{
    // A reaction may come after a reload, so it is priced as if the gun were full.
    int loaded = appraisal->in_reaction ? weapon->type->rounds : weapon->rounds;
    int spare = points_left(appraisal) - appraisal->cost;
    int wanted = pontoon_shots_wanted(appraisal->step, weapon);
    int paid_for = spare >= 0 ? 1 + spare / weapon->type->stats[ARM_COST] : wanted;
    int shots = min_int(wanted, min_int(loaded, paid_for));
    if (shots <= 0 || shots == wanted) {
        return shots;
    }

    Step *fewer = arena_copy(appraisal->arena, appraisal->step, 1, sizeof *fewer);
    fewer->numbers[0] = shots;
    fewer->number_count = 1;
    appraisal->as_done = fewer;
    if (!str_equal(fewer->word, WORD_ALL)) {
        appraisal->warning = (Caution){"volley-cut",
                                       loaded <= paid_for ? "rounds" : "points",
                                       {{"shots", .number = shots}, {"wanted", .number = wanted}}};
    }
    return shots;
}

static void appraise_attack(Appraisal *appraisal)
{
    Figure *figure = appraisal->figure;
    Weapon *weapon = pontoon_weapon(figure, appraisal->step);
    bool throws = appraisal->step->verb->action == ACTION_THROW;
    if (!weapon) {
        appraisal->warning = throws ? (Caution){"nothing-to-throw"} : NO_CAUTION;
        return;
    }

    appraisal->aimed = str_equal(figure->links[LINK_AIM], mark_of(appraisal));
    if (!appraisal->aimed) {
        figure->links[LINK_AIM] = NULL;
    }
    figure->ducked = false;
    if (throws) {
        VEC_REMOVE(figure->weapons, (int)(weapon - figure->weapons.items));
        return;
    }

    int shots = shots_fired(appraisal, weapon);
    if (appraisal->target && !appraisal->in_reaction) {
        warn_of_shot(appraisal, weapon);
    }
    appraisal->cost += (shots - 1) * weapon->type->stats[ARM_COST];
    rehearse_rounds(weapon, -shots);
    figure_hold_only(figure, weapon);
}

static void appraise_reload(Appraisal *appraisal)
{
    Weapon *weapon = pontoon_weapon(appraisal->figure, appraisal->step);
    if (weapon) {
        int room = weapon->type->rounds - (appraisal->in_reaction ? 0 : weapon->rounds);
        int rounds = min_int(step_count(appraisal->step, room), room);
        appraisal->cost = pontoon_reload_cost(appraisal->setting, rounds);
        rehearse_rounds(weapon, rounds);
    }
}

static void appraise_draw(Appraisal *appraisal)
{
    figure_hold_only(appraisal->figure, pontoon_weapon(appraisal->figure, appraisal->step));
}

static void appraise_reserve(Appraisal *appraisal)
{
    int left = pontoon_allowance(appraisal->setting, appraisal->figure) - appraisal->spent;
    appraisal->cost = max_int(left - left / 2, 0);
    if (!pontoon_may_reserve(appraisal->figure)) {
        appraisal->error = (Caution){"may-not-reserve"};
    }
}

static void appraise_panic(Appraisal *appraisal)
{
    if (!pontoon_may_panic(appraisal->figure)) {
        appraisal->error = (Caution){"may-not-panic"};
    }
}

static void appraise_crossing(Appraisal *appraisal)
{
    Figure *figure = appraisal->figure;
    Spot landing;
    if (pontoon_far_side(appraisal->arena, appraisal->ground->board, figure, appraisal->step,
                         &landing)) {
        figure->spot = landing;
        figure->posture = POSTURE_STANDING;
    } else if (!appraisal->in_reaction) {
        appraisal->warning = (Caution){"nothing-to-cross"};
    }
}

static void appraise_duel(Appraisal *appraisal)
{
    const Weapon *gun = pontoon_weapon(appraisal->figure, appraisal->step);
    const Figure *foe = appraisal->target;
    appraisal->is_contest = true;
    if (gun && foe && !appraisal->in_reaction &&
        !within(appraisal->figure->spot.at, foe->spot.at,
                pontoon_longest_range(appraisal->setting, gun->type))) {
        appraisal->warning = (Caution){"duel-too-far"};
    }
}

static void appraise_duck_or_fight(Appraisal *appraisal)
{
    pontoon_appraise_walk(appraisal);
    appraisal->figure->ducked = appraisal->step->verb->action == ACTION_DUCK;
}

static void appraise_mount(Appraisal *appraisal)
{
    pontoon_appraise_walk(appraisal);
    if (!appraisal->in_reaction &&
        str_equal(pontoon_hindrance(appraisal->senses, appraisal->step), WHY_NO_MOUNT)) {
        appraisal->warning = (Caution){"no-horse"};
    }
}

static void appraise_getting_down(Appraisal *appraisal)
{
    rehearse_stance(appraisal);
    if (appraisal->figure->posture != POSTURE_PRONE ||
        !has_option(appraisal->setting, OPTION_PRONE_COVER)) {
        appraisal->warning = (Caution){"idle-posture"};
    }
}

static Rehearsals rehearsals = {
    [ACTION_AIM] = appraise_aim,
    [ACTION_SHOOT] = appraise_attack,
    [ACTION_THROW] = appraise_attack,
    [ACTION_RELOAD] = appraise_reload,
    [ACTION_DRAW] = appraise_draw,
    [ACTION_DUCK] = appraise_duck_or_fight,
    [ACTION_FIGHT] = appraise_duck_or_fight,
    [ACTION_TAKE] = pontoon_appraise_walk,
    [ACTION_MOUNT] = appraise_mount,
    [ACTION_LOOK] = rehearse_stance,
    [ACTION_STAND] = rehearse_stance,
    [ACTION_KNEEL] = appraise_getting_down,
    [ACTION_LIE] = appraise_getting_down,
    [ACTION_RESERVE] = appraise_reserve,
    [ACTION_PANIC] = appraise_panic,
    [ACTION_DUEL] = appraise_duel,
    [ACTION_JUMP] = appraise_crossing,
    [ACTION_CLIMB] = appraise_crossing,
};

static void warn_of_shortfall(Appraisal *appraisal, int least)
{
    int full = appraisal->figure->stats[STAT_AP];
    int panic = tables_of(appraisal->setting)->panic;
    if (least > full) {
        appraisal->warning = (Caution){
            "too-dear", .details = {{"needed", .number = least}, {"allowance", .number = full}}};
    } else if (panics(appraisal) && appraisal->spent <= panic && appraisal->spent + least > panic) {
        appraisal->warning = (Caution){"panic-too-short", .details = {{"points", .number = panic}}};
    }
}

void pontoon_appraise(Appraisal *appraisal)
{
    const Step *step = appraisal->step;
    int least = pontoon_least_cost(appraisal->setting, appraisal->figure, step);
    if (!pontoon_step_keeps_aim(step)) {
        appraisal->figure->links[LINK_AIM] = NULL;
    }

    if (pontoon_step_walks(step)) {
        pontoon_appraise_walk(appraisal);
        if (step->verb->action == ACTION_TOWARD && points_left(appraisal) > 0) {
            // It ends with the turn.
            appraisal->cost = min_int(appraisal->cost, points_left(appraisal));
        }
    } else {
        appraisal->cost = least;
        rehearse(appraisal, rehearsals);
    }
    warn_of_shortfall(appraisal, least);
}
