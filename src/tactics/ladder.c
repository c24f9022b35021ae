#include "tactics/ladder.h"

#include "board/lines.h"

enum {
    LONGEST_AMBUSH = 12 // turns
};

Choice ladder_choose(const Mind *mind, Rung *const *rungs)
{
    for (; *rungs; rungs++) {
        const Step *step = (*rungs)(mind);
        if (step) {
            return (Choice){*rungs == rung_goal ? CHOICE_GOAL : CHOICE_AUTO, step};
        }
    }
    return NO_CHOICE;
}

const Step *ladder_step(const Mind *mind, Rung *const *rungs)
{
    return ladder_choose(mind, rungs).step;
}

// An ambush that nobody walks into would stall the game, unless time is on his side.
static bool has_waited_enough(const Senses *senses, const Step *step)
{
    bool is_ambush = step->verb->action == ACTION_HOLD && step->until.count > 0;
    FOR_EACH (const Condition, condition, step->until) {
        is_ambush &= condition->kind != CONDITION_TURN;
    }
    return is_ambush && senses->turn > LONGEST_AMBUSH && !senses->side->neutral &&
           !senses->self->stays_in && instinct_holds_out_to(senses) == 0;
}

const Step *rung_goal(const Mind *mind)
{
    const Step *step = conduct_next_goal(mind->conduct, mind->senses).step;
    return step && has_waited_enough(mind->senses, step) ? NULL : step;
}

const Step *rung_objective(const Mind *mind)
{
    return mind_if_able(mind, instinct_objective(mind->senses));
}

const Step *rung_hunt(const Mind *mind)
{
    return mind->senses->side->neutral ? NULL : mind_if_able(mind, instinct_hunt(mind->senses));
}

const Step *mind_if_able(const Mind *mind, const Step *step)
{
    if (step && mind->self->mount && (step->verb->flags & VERB_MOVES) &&
        senses_is_passenger(mind->senses)) {
        return NULL;
    }
    return step && (!mind->can_take || mind->can_take(mind, step)) ? step : NULL;
}

const Step *mind_at_foe(const Mind *mind, int action)
{
    return mind->foe ? mind_if_able(mind, step_at_figure(mind->senses, action, mind->foe)) : NULL;
}

const Step *mind_go_for_foe(const Mind *mind, int action)
{
    bool must_stay = mind->foe && instinct_must_stay(mind->senses, mind->foe->spot.at);
    return must_stay ? NULL : mind_at_foe(mind, action);
}

const Step *mind_take_cover(const Mind *mind, Length within)
{
    return mind_if_able(mind, instinct_take_cover(mind->senses, within));
}

bool mind_foe_within(const Mind *mind, Length length)
{
    return mind->foe && within(mind->self->spot.at, mind->foe->spot.at, length);
}

bool mind_foe_is_adjacent(const Mind *mind)
{
    return mind->foe && ground_adjacent(&mind->senses->ground, mind->self->spot, mind->foe->spot);
}

static bool is_gun(const Senses *senses, const Thing *thing)
{
    (void)senses;
    return weapon_is_gun(thing->weapon);
}

Step *mind_fetch_gun(const Mind *mind, GunSearch search)
{
    const Senses *senses = mind->senses;
    const Thing *gun =
        search.loose > 0 ? instinct_nearest_thing(senses, search.loose, is_gun) : NULL;
    if (gun && !instinct_must_stay(senses, gun->spot.at)) {
        return step_to_thing(senses, ACTION_TAKE, gun);
    }

    FigureList near = senses_figures_near(senses, mind->self->spot.at, search.fallen);
    FOR_EACH_POINTER (const Figure, other, near) {
        if (!figure_in_fight(other) && search.can_spare(mind, other) &&
            !instinct_must_stay(senses, other->spot.at)) {
            return step_at_figure(senses, ACTION_TAKE, other);
        }
    }
    return NULL;
}
