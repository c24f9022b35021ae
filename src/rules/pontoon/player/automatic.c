// Automatic play. A hand needs several counting cards to make 21, so a man does best to get close,
// or round the other's cover, and then empty a full gun at him.
#include "system.h"
#include "tactics/ladder.h"

enum {
    FOES_WEIGHED = 4,
    WORTH_STOPPING = 30, // a lesser volley does not keep him from an errand
    WITHIN_A_RUSH = 15 * UNIT,
    RUN_FOR_COVER = 30 * UNIT,
    SCAVENGE = 20 * UNIT, // how far an unarmed man goes for a gun
};

static const Purse *purse_of(const Mind *mind)
{
    return mind->own;
}

static bool can_take(const Mind *mind, const Step *step)
{
    return pontoon_can_afford(mind->senses, purse_of(mind), step) &&
           !pontoon_hindrance(mind->senses, step) &&
           !pontoon_is_held_up(mind->senses, purse_of(mind), step);
}

// The step names his chosen gun, which he draws only when he comes to use it.
static const Step *if_able_with_gun(const Mind *mind, Step *step)
{
    step->weapon = pontoon_weapon(mind->self, step) != mind->gun ? mind->gun->kind : NULL;
    return mind_if_able(mind, step);
}

static bool is_usable(const Mind *mind, const Weapon *weapon)
{
    return weapon_is_gun(weapon) && weapon->type->stats[ARM_COST] <= mind->self->stats[STAT_AP];
}

static Volley volley_now(const Mind *mind, const Weapon *gun)
{
    return pontoon_best_volley(mind->senses, gun, mind->foe, purse_of(mind)->points, gun->rounds);
}

static const Step *open_fire(const Mind *mind)
{
    Volley volley = volley_now(mind, mind->gun);
    if (volley.worth == 0) {
        return NULL;
    }
    if (volley.aims_first) {
        return if_able_with_gun(mind, step_at_figure(mind->senses, ACTION_AIM, mind->foe));
    }

    Step *step = step_at_figure(mind->senses, ACTION_SHOOT, mind->foe);
    step->numbers[0] = volley.shots;
    step->number_count = volley.shots > 1;
    return if_able_with_gun(mind, step);
}

// What it can do now counts most, then what it could do when full, then how far it carries.
static int64_t merit_of(const Mind *mind, const Weapon *gun)
{
    int64_t worth = !mind->foe ? 0
                               : 2 * volley_now(mind, gun).worth +
                                     pontoon_full_worth(mind->senses, gun, mind->foe);
    return worth * 2 * MAX_COORDINATE + pontoon_longest_range(mind->senses->setting, gun->type);
}

// Once he has aimed, he keeps to the gun in his hand.
static const Weapon *choose_gun(const Mind *mind)
{
    const Weapon *best = pontoon_weapon(mind->self, NULL);
    best = is_usable(mind, best) ? best : NULL;
    if (best && mind->self->links[LINK_AIM]) {
        return best;
    }
    FOR_EACH (const Weapon, other, mind->self->weapons) {
        if (other != best && is_usable(mind, other) &&
            (!best || merit_of(mind, other) > merit_of(mind, best))) {
            best = other;
        }
    }
    return best;
}

static const Step *reload(const Mind *mind)
{
    return if_able_with_gun(mind, step_new(mind->senses, ACTION_RELOAD));
}

static const Step *throw_weapon(const Mind *mind)
{
    return mind_at_foe(mind, ACTION_THROW);
}

static const Step *brawl(const Mind *mind)
{
    return mind_foe_is_adjacent(mind) ? mind_at_foe(mind, ACTION_FIGHT) : NULL;
}

static int full_worth(const Mind *mind)
{
    return pontoon_full_worth(mind->senses, mind->gun, mind->foe);
}

static const Step *brawl_if_gun_is_useless(const Mind *mind)
{
    return mind_foe_is_adjacent(mind) && full_worth(mind) == 0 ? brawl(mind) : NULL;
}

static const Step *reload_if_low(const Mind *mind)
{
    int points = mind->self->stats[STAT_AP];
    Volley as_loaded =
        pontoon_best_volley(mind->senses, mind->gun, mind->foe, points, mind->gun->rounds);
    return 2 * as_loaded.worth < full_worth(mind) && !mind->self->links[LINK_AIM] ? reload(mind)
                                                                                  : NULL;
}

// A side that wins by lasting out lets the enemy come, until one of them has the prize.
static bool holds_ground(const Senses *senses)
{
    FOR_EACH (const Victory, victory, senses->victory) {
        const Thing *prize = senses_thing(senses, victory_thing(victory));
        if (!str_equal(victory->side, senses->self->side) && prize && prize->holders.count > 0) {
            return false;
        }
    }
    return instinct_holds_out_to(senses) > 0;
}

static const Step *change_ground(const Mind *mind)
{
    const Senses *senses = mind->senses;
    if (purse_of(mind)->has_moved || mind->self->links[LINK_AIM] ||
        (mind_foe_is_adjacent(mind) && full_worth(mind) > 0)) {
        return NULL;
    }
    if (holds_ground(senses) && !mind_foe_within(mind, WITHIN_A_RUSH)) {
        return mind_take_cover(mind, senses_stride(senses));
    }

    Spot stand;
    if (!pontoon_best_stand(senses, mind->gun, mind->foe, &stand)) {
        return mind_go_for_foe(mind, ACTION_TOWARD);
    }
    bool is_there =
        point_equal(stand.at, mind->self->spot.at) && stand.floor == mind->self->spot.floor;
    return is_there ? NULL : mind_if_able(mind, step_to_spot(senses, ACTION_MOVE, stand));
}

static const Step *engage(const Mind *mind)
{
    return ladder_step(
        mind, RUNGS(brawl_if_gun_is_useless, change_ground, reload_if_low, open_fire, reload));
}

static bool has_usable_gun(const Mind *mind, const Figure *owner)
{
    return is_usable(mind, pontoon_weapon(owner, NULL));
}

// He walks up in a step of its own, since he moves only once in an activation.
static const Step *scavenge(const Mind *mind)
{
    const Senses *senses = mind->senses;
    Step *take = mind_fetch_gun(mind, (GunSearch){.fallen = SCAVENGE, .can_spare = has_usable_gun});
    if (!take) {
        return NULL;
    }

    const Figure *owner = target_figure(senses, &take->target);
    if (!ground_adjacent(&senses->ground, mind->self->spot, owner->spot)) {
        return purse_of(mind)->has_moved
                   ? NULL
                   : mind_if_able(mind, step_at_figure(senses, ACTION_GO, owner));
    }
    take->weapon = pontoon_weapon(owner, NULL)->kind;
    return mind_if_able(mind, take);
}

static const Step *rush_or_give_up(const Mind *mind)
{
    bool can_fight = mind->self->stats[STAT_AP] >= tables_of(mind->senses->setting)->costs.fight;
    return mind->foe && !can_fight ? step_new(mind->senses, ACTION_SURRENDER)
                                   : mind_go_for_foe(mind, ACTION_FIGHT);
}

static const Step *without_a_gun(const Mind *mind)
{
    return ladder_step(mind, RUNGS(throw_weapon, brawl, scavenge, rush_or_give_up));
}

// A bystander gets off the street.
static const Step *keep_out_of_it(const Mind *mind)
{
    const Senses *senses = mind->senses;
    CoverSearch search = {.from = mind->self->spot, .within = RUN_FOR_COVER, .to_duck = true};
    Spot found;
    if (mind->self->ducked || board_building_at(senses->ground.board, search.from.at) ||
        !board_find_cover(senses->ground.board, &search, &found) ||
        instinct_must_stay(senses, found.at)) {
        return NULL;
    }
    return mind_if_able(mind, step_to_point(senses, ACTION_DUCK, found.at));
}

static bool is_engaged(const Mind *mind)
{
    const Setting *setting = mind->senses->setting;
    Length range = distance(mind->self->spot.at, mind->foe->spot.at);
    Band threat = mind->self->carrying.count > 0 ? BAND_POINT_BLANK : BAND_CLOSE;
    return pontoon_band(setting, mind->gun->type, range) <= threat &&
           full_worth(mind) >= WORTH_STOPPING;
}

// What cannot wait for his errand, unless that is to call a man out.
static const Step *meet_danger(const Mind *mind)
{
    const Step *goal = rung_goal(mind);
    if (goal && goal->verb->action == ACTION_DUEL) {
        return NULL;
    }
    if (!mind->gun) {
        return mind_foe_is_adjacent(mind) ? without_a_gun(mind) : NULL;
    }
    if (mind->gun->rounds == 0) {
        return ladder_step(mind, RUNGS(throw_weapon, brawl, reload));
    }
    return mind->foe && is_engaged(mind) ? engage(mind) : NULL;
}

static const Step *run_errand(const Mind *mind)
{
    return purse_of(mind)->is_thwarted ? NULL : rung_objective(mind);
}

static const Step *fight_or_make_ready(const Mind *mind)
{
    if (!mind->gun) {
        return without_a_gun(mind);
    }
    return mind->foe ? engage(mind) : reload(mind);
}

static const Step *hunt(const Mind *mind)
{
    bool stays = mind->foe || purse_of(mind)->has_moved || holds_ground(mind->senses);
    return stays ? NULL : rung_hunt(mind);
}

// Of those about the nearest, the one that his gun would do most harm to.
static const Figure *softest_foe(const Mind *mind, const Figure *nearest)
{
    const Senses *senses = mind->senses;
    const Weapon *gun = pontoon_weapon(mind->self, NULL);
    Point own = mind->self->spot.at;
    FigureList near =
        senses_figures_near(senses, own, distance(own, nearest->spot.at) + WITHIN_A_RUSH);
    const Figure *best = nearest;
    int most = pontoon_full_worth(senses, gun, nearest);

    for (int i = 0, weighed = 0; i < near.count && weighed < FOES_WEIGHED; i++) {
        const Figure *other = near.items[i];
        if (senses_is_enemy(senses, other) && figure_in_fight(other) && !other->ghost &&
            !str_equal(other->id, nearest->id)) {
            int worth = pontoon_full_worth(senses, gun, other);
            weighed++;
            best = worth > most ? other : best;
            most = max_int(worth, most);
        }
    }
    return best;
}

// He keeps to the man that he is aiming at.
static const Figure *pick_foe(const Mind *mind)
{
    const Senses *senses = mind->senses;
    const Figure *mark = instinct_keep_mark(senses, mind->self->links[LINK_AIM]);
    if (mark) {
        return mark;
    }

    const Figure *nearest = senses_nearest_enemy(senses);
    if (!nearest || !has_usable_gun(mind, mind->self) ||
        ground_cover(&senses->ground, mind->self->spot, nearest->spot).kind == COVER_NONE ||
        (!nearest->ducked && ground_adjacent(&senses->ground, mind->self->spot, nearest->spot))) {
        return nearest;
    }
    return softest_foe(mind, nearest);
}

// One that would fail is taken up, so that the goal moves on. One that he cannot pay for waits.
static bool can_begin_goal(const Senses *senses, const Purse *purse, const Step *step)
{
    return !pontoon_has_tried(purse, step) &&
           (pontoon_can_afford(senses, purse, step) || pontoon_hindrance(senses, step));
}

Choice pontoon_choose_automatically(Conduct *conduct, const Senses *senses, const Purse *purse)
{
    Mind mind = {senses, senses->self, conduct, .can_take = can_take, .own = purse};
    mind.foe = pick_foe(&mind);
    mind.gun = choose_gun(&mind);

    Choice choice =
        senses->side->neutral
            ? ladder_choose(&mind, RUNGS(meet_danger, rung_goal, run_errand, keep_out_of_it))
            : ladder_choose(&mind,
                            RUNGS(meet_danger, rung_goal, run_errand, fight_or_make_ready, hunt));
    bool waits = choice.source == CHOICE_GOAL && !can_begin_goal(senses, purse, choice.step);
    return waits ? NO_CHOICE : choice;
}
