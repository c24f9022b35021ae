// How these rules are best fought under.
#include "system.h"

enum {
    FEWEST_SUITS = 2, // with fewer he does better to aim or to go nearer
    MOST_MARKS = 4,
    MOST_WEIGHED = 12,
};

static Length best_range(const Setting *setting, const Weapon *gun)
{
    return pontoon_close_range(setting, gun->type);
}

static Plan best_volley(const Senses *senses, const Figure *enemy)
{
    const Figure *self = senses->self;
    const Weapon *gun = pontoon_weapon(self, NULL);
    Volley volley = {.worth = !enemy};
    if (enemy && weapon_is_gun(gun)) {
        volley = pontoon_best_volley(senses, gun, enemy, pontoon_allowance(senses->setting, self),
                                     gun->rounds);
    }

    Plan plan = {0};
    if (volley.worth > 0 && volley.aims_first) {
        VEC_PUSH(senses->arena, plan, *step_at_figure(senses, ACTION_AIM, enemy));
    }
    if (volley.worth > 0) {
        VEC_PUSH(senses->arena, plan, *step_at_figure(senses, ACTION_SHOOT, enemy));
        plan.items[plan.count - 1].word = "all";
    }
    return plan;
}

static bool is_worth_a_snap_shot(const Senses *senses, const Weapon *gun, const Figure *other)
{
    if (!senses_is_enemy(senses, other) || !figure_in_fight(other) || !senses_sees(senses, other)) {
        return false;
    }
    Shot shot = {senses->self, other, gun};
    Lineup lineup = pontoon_line_up(senses->setting, &senses->ground, &shot);
    return !lineup.bar && lineup.reading.suits >= FEWEST_SUITS;
}

// The first shot at each man deals two cards, and any that counts makes him duck. So a shot apiece
// does more than as many at one man.
static Wile best_wile(const Senses *senses)
{
    const Figure *self = senses->self;
    const Weapon *gun = pontoon_weapon(self, NULL);
    Wile wile = {.why = "sweep"};
    if (!weapon_is_gun(gun) || gun->type->stats[ARM_SPREAD] > 0 || self->links[LINK_AIM] ||
        self->ducked) {
        return wile;
    }

    int shots = pontoon_allowance(senses->setting, self) / gun->type->stats[ARM_COST];
    shots = min_int(min_int(shots, gun->rounds), MOST_MARKS);
    FigureList near =
        senses_figures_near(senses, self->spot.at, pontoon_close_range(senses->setting, gun->type));
    for (int i = 0; i < min_int(near.count, MOST_WEIGHED) && wile.steps.count < shots; i++) {
        if (is_worth_a_snap_shot(senses, gun, near.items[i])) {
            VEC_PUSH(senses->arena, wile.steps,
                     *step_at_figure(senses, ACTION_SHOOT, near.items[i]));
        }
    }
    return wile.steps.count > 1 ? wile : (Wile){0};
}

const Knacks pontoon_knacks = {
    .rush = ACTION_FIGHT,
    .range = best_range,
    .volley = best_volley,
    .wile = best_wile,
};
