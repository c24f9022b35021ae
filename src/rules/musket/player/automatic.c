// A ball takes so long to replace that it is kept for a good chance. Once it is gone, a man who is
// near the enemy goes in with the bayonet, and one who is not loads behind cover.
#include "odds.h"
#include "tactics/ladder.h"

enum {
    GOOD_CHANCE = CERTAIN * 45 / 100,
    FAIR_CHANCE = CERTAIN * 30 / 100,
    POOR_CHANCE = CERTAIN * 10 / 100,
    CHARGE_WITHIN = 16 * UNIT,
    WALK_IN_WITHIN = 8 * UNIT,
    COVER_WITHIN = 8 * UNIT,
    STAND_OFF = 7 * UNIT, // where he stops to fire
};

static bool can_take(const Mind *mind, const Step *step)
{
    return step_can_act(mind->senses, step);
}

static bool is_loaded(const Mind *mind)
{
    return mind->gun && mind->gun->rounds > 0;
}

static int chance_on(const Mind *mind, const Figure *target, bool aimed)
{
    const Senses *senses = mind->senses;
    Shot shot = {mind->self, target, mind->gun, aimed};
    return musket_odds(senses->arena, senses->setting, &senses->ground, &shot).hit;
}

// With no legs and no gun, he can do nothing but wait to be found.
static const Step *give_up(const Mind *mind)
{
    const Senses *senses = mind->senses;
    bool is_helpless = !mind->gun && !musket_can_move(senses->setting, mind->self);
    return is_helpless ? step_new(senses, ACTION_SURRENDER) : NULL;
}

static const Step *defend_himself(const Mind *mind)
{
    if (!mind_foe_is_adjacent(mind)) {
        return NULL;
    }
    bool fires = is_loaded(mind) && !mind->self->ducked &&
                 musket_in_arc(mind->self, mind->foe->spot.at) &&
                 chance_on(mind, mind->foe, false) >= GOOD_CHANCE;
    return step_at_figure(mind->senses, fires ? ACTION_SHOOT : ACTION_FIGHT, mind->foe);
}

static const Step *open_fire(const Mind *mind)
{
    const Senses *senses = mind->senses;
    if (!mind->foe || !is_loaded(mind) || mind->self->carrying.count > 0) {
        return NULL;
    }
    const Figure *mark = instinct_keep_mark(senses, mind->self->links[LINK_TARGET]);
    if (mark && chance_on(mind, mark, true) > 0) {
        return step_at_figure(senses, ACTION_SHOOT, mark);
    }

    mark = instinct_best_target(senses);
    if (!mark) {
        return NULL;
    }
    int snap = chance_on(mind, mark, false);
    int aimed = chance_on(mind, mark, true);
    bool is_pressed = mark->stats[STAT_CHARGING] || aimed == snap;
    if (snap >= GOOD_CHANCE || (is_pressed && snap >= POOR_CHANCE)) {
        return step_at_figure(senses, ACTION_SHOOT, mark);
    }
    return aimed >= FAIR_CHANCE ? step_at_figure(senses, ACTION_AIM, mark) : NULL;
}

static const Step *go_in(const Mind *mind)
{
    const Senses *senses = mind->senses;
    if (!mind_foe_within(mind, is_loaded(mind) ? WALK_IN_WITHIN : CHARGE_WITHIN) ||
        mind->self->carrying.count > 0 || !musket_can_move(senses->setting, mind->self) ||
        instinct_must_stay(senses, mind->foe->spot.at)) {
        return NULL;
    }
    if (musket_may_charge(senses)) {
        return step_at_figure(senses, ACTION_CHARGE, mind->foe);
    }
    return mind_foe_within(mind, WALK_IN_WITHIN) ? step_at_figure(senses, ACTION_FIGHT, mind->foe)
                                                 : NULL;
}

// The same errand, bending round corners and woods as he goes, if he can take it.
static const Step *skirting(const Mind *mind, const Step *step)
{
    return mind_if_able(mind, step_as_journey(mind->senses, step));
}

static const Step *run_errand(const Mind *mind)
{
    return skirting(mind, instinct_objective(mind->senses));
}

static const Step *load_in_cover(const Mind *mind)
{
    if (!mind->gun || mind->gun->rounds != 0) {
        return NULL;
    }
    const Step *step = mind->foe ? mind_take_cover(mind, COVER_WITHIN) : NULL;
    return step ? step : step_new(mind->senses, ACTION_RELOAD);
}

// If time is on his side, he lets the enemy come to him.
static const Step *advance(const Mind *mind)
{
    const Senses *senses = mind->senses;
    if (instinct_holds_out_to(senses) >= senses->turn) {
        return skirting(mind, instinct_take_cover(senses, COVER_WITHIN));
    }
    if (mind->foe && mind->gun && !mind_foe_within(mind, STAND_OFF + 3 * UNIT)) {
        Spot stand = {point_toward(mind->foe->spot.at, mind->self->spot.at, STAND_OFF), 0};
        if (!board_obstruction(senses->ground.board, stand.at) &&
            !instinct_must_stay(senses, stand.at)) {
            return skirting(mind, step_to_point(senses, ACTION_MOVE, stand.at));
        }
    }
    return skirting(mind, instinct_hunt(senses));
}

static const Step *keep_out_of_it(const Mind *mind)
{
    const Step *step = mind_take_cover(mind, CHARGE_WITHIN);
    bool can_duck = board_cover_at(mind->senses->ground.board, mind->self->spot).can_duck;
    return !step && can_duck ? mind_if_able(mind, step_new(mind->senses, ACTION_DUCK)) : step;
}

Choice musket_choose_automatically(Conduct *conduct, const Senses *senses)
{
    const Figure *self = senses->self;
    if (self->stats[STAT_CHARGING]) {
        return NO_CHOICE;
    }

    const Weapon *gun = musket_gun(self, NULL);
    gun = gun && musket_can_handle(self, gun) ? gun : NULL;
    Mind mind = {senses, self, conduct, senses_nearest_enemy(senses), gun, can_take};
    if (senses->side->neutral) {
        return ladder_choose(&mind, RUNGS(rung_goal, keep_out_of_it));
    }
    return ladder_choose(&mind, RUNGS(give_up, defend_himself, open_fire, go_in, rung_goal,
                                      run_errand, load_in_cover, advance));
}
