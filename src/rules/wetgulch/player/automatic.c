// Automatic play. A card is worth more than a round, so he fires only on a fair chance.
#include "odds.h"
#include "tactics/ladder.h"

// Chances to hit, in a hundred.
enum {
    WORTH_A_SHOT = 12,
    WORTH_A_SLOW_SHOT = 30, // from a gun that takes several cards to load
    WORTH_AIMING = 30,      // below this
    WORTH_A_VOLLEY = 45,
    WORTH_DROPPING_THE_LOAD = 40,
};

enum {
    FEW_ROUNDS = 3,
    MANY_ROUNDS = 5,
    FEW_ENEMIES = 8,
    LONGEST_USEFUL = 18,       // inches
    HOPELESS_RANGE = 6 * UNIT, // an unarmed man gives up to a gun this near
    TO_A_LOOSE_GUN = 16 * UNIT,
    TO_A_DEAD_MANS_GUN = 12 * UNIT,
};

typedef struct {
    const Figure *target; // NULL if he has no shot
    int needed;           // as he stands, with whatever aim he has
} Prospect;

static bool may_fire_on(const Senses *senses, const Figure *other)
{
    return senses_is_enemy(senses, other) && figure_in_fight(other) &&
           !wetgulch_honour_forbids(senses->self, other) && senses_sees(senses, other);
}

// The easiest, where a man with a load counts double; of equals, the worst hurt.
static int appeal_of(Prospect prospect)
{
    int weight = prospect.target->carrying.count > 0 ? 2 : 1;
    return prospect.needed * weight * FULL_CE - prospect.target->stats[STAT_CE];
}

// Among the nearest enemy and those about him.
static Prospect best_prospect(const Senses *senses)
{
    const char *why = NULL;
    const Figure *first = wetgulch_mark(senses, &(Step){common_verb(ACTION_SHOOT)}, &why);
    if (!first) {
        return (Prospect){0};
    }
    Prospect best = {first, wetgulch_needed_on(senses, first, NULL)};
    if (wetgulch_has_aimed(senses->self, first) && best.needed > 0) {
        return best;
    }

    int weighed = 0;
    FigureList others = senses_figures_near(senses, first->spot.at, 12 * UNIT);
    for (int i = 0; i < others.count && weighed < FEW_ENEMIES; i++) {
        const Figure *other = others.items[i];
        if (other == first || !may_fire_on(senses, other)) {
            continue;
        }
        weighed++;
        Prospect prospect = {other, wetgulch_needed_on(senses, other, NULL)};
        if (appeal_of(prospect) > appeal_of(best)) {
            best = prospect;
        }
    }
    return best;
}

static int needed_after_aiming(const Senses *senses, const Figure *target)
{
    return wetgulch_needed_on(senses, target, &(Step){common_verb(ACTION_AIM)});
}

static bool is_slow_to_load(const Mind *mind)
{
    return mind->gun->type->stats[TYPE_LOAD_CARDS] > 1;
}

static int least_worth_a_shot(const Mind *mind)
{
    return is_slow_to_load(mind) ? WORTH_A_SLOW_SHOT : WORTH_A_SHOT;
}

// More rounds do not make a hit likelier, so he spends them only on a good chance.
static const Step *attack(const Mind *mind, Prospect prospect)
{
    const Senses *senses = mind->senses;
    const Figure *self = mind->self;
    bool slow_to_load = is_slow_to_load(mind);
    bool can_aim =
        !self->stats[STAT_RIDING] && needed_after_aiming(senses, prospect.target) > prospect.needed;
    if (can_aim && prospect.needed < (slow_to_load ? WORTH_A_VOLLEY : WORTH_AIMING) &&
        (slow_to_load || prospect.needed < WORTH_A_SHOT + WORTH_A_SHOT / 2)) {
        return step_at_figure(senses, ACTION_AIM, prospect.target);
    }

    Step *shot = step_at_figure(senses, ACTION_SHOOT, prospect.target);
    shot->number_count = 1;
    shot->numbers[0] = prospect.needed >= WORTH_A_VOLLEY ? MANY_ROUNDS
                       : prospect.needed >= WORTH_AIMING ? FEW_ROUNDS
                                                         : 1;
    shot->numbers[0] = min_int(shot->numbers[0], mind->gun->rounds);
    if (wetgulch_second_gun(self, wetgulch_gun_to_fire(self, NULL))) {
        shot->word = "both";
        shot->numbers[0] = min_int(shot->numbers[0], FEW_ROUNDS);
    }
    return shot;
}

// A dash of one card to cover from an armed enemy. With a loaded gun he goes only where he will
// still have a shot, or he would come straight out again.
static const Step *dash_for_cover(const Mind *mind, const Figure *enemy, bool wants_a_shot)
{
    const Senses *senses = mind->senses;
    const Figure *self = mind->self;
    if (!enemy || !figure_weapon_in_hand(enemy) || self->mount ||
        self->posture != POSTURE_STANDING || self->carrying.count > 0 ||
        ground_cover(&senses->ground, enemy->spot, self->spot).kind != COVER_NONE) {
        return NULL;
    }
    CoverSearch search = {self->spot, &enemy->spot, tables_of(senses->setting)->walk};
    Figure moved = *self;
    if (!board_find_cover(senses->ground.board, &search, &moved.spot) ||
        moved.spot.floor != self->spot.floor || point_equal(moved.spot.at, self->spot.at) ||
        instinct_must_stay(senses, moved.spot.at)) {
        return NULL;
    }
    Senses there = *senses;
    there.self = &moved;
    if (wants_a_shot && (!ground_sees(&senses->ground, moved.spot, enemy->spot) ||
                         needed_after_aiming(&there, enemy) < least_worth_a_shot(mind))) {
        return NULL;
    }
    return step_to_point(senses, ACTION_MOVE, moved.spot.at);
}

// Nothing unless he has a shot worth staying for.
static const Step *fight(const Mind *mind)
{
    const Senses *senses = mind->senses;
    const Figure *self = mind->self;
    Prospect prospect = best_prospect(senses);
    if (!prospect.target) {
        return NULL;
    }
    int best =
        self->stats[STAT_RIDING] ? prospect.needed : needed_after_aiming(senses, prospect.target);
    bool can_do_no_better = within(self->spot.at, prospect.target->spot.at, 2 * UNIT) ||
                            instinct_must_stay(senses, prospect.target->spot.at);
    int least = wetgulch_hands_full(self) ? WORTH_DROPPING_THE_LOAD
                : can_do_no_better        ? 1
                                          : least_worth_a_shot(mind);
    if (best < least) {
        return NULL;
    }
    bool keeps_his_aim = wetgulch_has_aimed(self, prospect.target);
    const Step *dash = keeps_his_aim || prospect.needed >= WORTH_A_VOLLEY
                           ? NULL
                           : dash_for_cover(mind, prospect.target, true);
    return dash ? dash : attack(mind, prospect);
}

static const Step *fire_or_reload(const Mind *mind)
{
    if (mind->gun && mind->gun->rounds > 0) {
        return fight(mind);
    }
    if (!mind->gun || wetgulch_hands_full(mind->self)) {
        return NULL;
    }
    const Step *dash = dash_for_cover(mind, mind->foe, false);
    return dash ? dash : step_new(mind->senses, ACTION_RELOAD);
}

// The id of the load that the condition asks his side to bring somewhere, or NULL.
static const char *prize_of(const Senses *senses, const Victory *victory)
{
    bool is_his = str_equal(victory->side, senses->self->side) && !senses->self->stays_in;
    return is_his ? victory_thing(victory) : NULL;
}

// One man can drag what takes two to carry, which the shared objective does not count on.
static const Step *errand_of(const Senses *senses)
{
    const Step *shared = instinct_objective(senses);
    FOR_EACH (const Victory, victory, senses->victory) {
        const char *prize = shared ? NULL : prize_of(senses, victory);
        bool is_bound_somewhere = victory->escapes_with || victory->in;
        if (prize && is_bound_somewhere && text_list_has(&senses->self->carrying, prize)) {
            return victory->escapes_with
                       ? step_new(senses, ACTION_LEAVE)
                       : step_to_place(senses, setting_place(senses->setting, victory->in));
        }
    }
    return shared;
}

// It is worked out beforehand, since it decides whether he stays to fight.
static const Step *run_errand(const Mind *mind)
{
    return mind->own;
}

static const Step *fight_unless_leaving(const Mind *mind)
{
    const Step *errand = run_errand(mind);
    return errand && errand->verb->action == ACTION_LEAVE ? NULL : fire_or_reload(mind);
}

// A push that would knock the prize out of an enemy's hands.
static const Step *snatch(const Mind *mind)
{
    const Senses *senses = mind->senses;
    FOR_EACH (const Victory, victory, senses->victory) {
        const Thing *load = senses_thing(senses, prize_of(senses, victory));
        const Figure *holder = senses_figure(senses, thing_holder(load));
        if (holder && senses_is_enemy(senses, holder) && senses_sees(senses, holder) &&
            wetgulch_can_be_pushed(holder)) {
            return step_at_figure(senses, ACTION_PUSH, holder);
        }
    }
    return NULL;
}

static bool died_armed(const Mind *mind, const Figure *owner)
{
    (void)mind;
    return owner->status == FIGURE_KILLED && wetgulch_gun_to_fire(owner, NULL);
}

static const Step *without_a_gun(const Mind *mind)
{
    const Step *step =
        mind_fetch_gun(mind, (GunSearch){TO_A_LOOSE_GUN, TO_A_DEAD_MANS_GUN, died_armed});
    bool is_hopeless = mind_foe_within(mind, HOPELESS_RANGE) && figure_weapon_in_hand(mind->foe);
    return !step && is_hopeless ? step_new(mind->senses, ACTION_SURRENDER) : step;
}

// He readies his gun and looks for the enemy.
static const Step *seek_a_fight(const Mind *mind)
{
    const Senses *senses = mind->senses;
    const Figure *self = mind->self;
    if (!mind->gun) {
        return senses->side->neutral ? NULL : without_a_gun(mind);
    }
    if (mind->foe && !mind->gun->drawn) {
        return step_new(senses, ACTION_DRAW);
    }
    if (!mind->foe && !wetgulch_hands_full(self) && wetgulch_gun_to_load(self, NULL)) {
        return step_new(senses, ACTION_RELOAD);
    }
    bool pushes = mind_foe_is_adjacent(mind) && wetgulch_honour_forbids(self, mind->foe) &&
                  wetgulch_can_be_pushed(mind->foe);
    return pushes ? mind_at_foe(mind, ACTION_PUSH) : rung_hunt(mind);
}

Choice wetgulch_choose_automatically(Conduct *conduct, const Senses *senses)
{
    const Figure *self = senses->self;
    Mind mind = {senses, self, conduct, senses_nearest_enemy(senses), .own = errand_of(senses)};
    mind.gun = wetgulch_gun_to_fire(self, NULL);

    // A man who has yet to draw or be shot at gains nothing by starting a fight that his goal or
    // the prize does not call for: it would free the hands of men of honour.
    if (conduct->goal && !figure_weapon_in_hand(self) && self->shot_at_turn == 0) {
        return ladder_choose(&mind,
                             RUNGS(rung_goal, snatch, run_errand, fire_or_reload, seek_a_fight));
    }
    return ladder_choose(&mind, RUNGS(fight_unless_leaving, rung_goal, run_errand, seek_a_fight));
}

// The chance falls by one in a hundred for each inch.
static Length best_range(const Setting *setting, const Weapon *gun)
{
    (void)setting;
    const int *stats = gun->type->stats;
    int least = stats[TYPE_LOAD_CARDS] > 1 ? WORTH_A_SLOW_SHOT : WORTH_AIMING;
    Length range = clamp_int(stats[TYPE_HIT] - least, FEW_ROUNDS, LONGEST_USEFUL) * UNIT;
    return stats[TYPE_CLOSE_RANGE] > 0 ? stats[TYPE_CLOSE_RANGE] : range;
}

static Plan best_volley(const Senses *senses, const Figure *enemy)
{
    const Weapon *gun = step_weapon(senses->self, &(Step){common_verb(ACTION_SHOOT)});
    Plan plan = {0};
    if (!gun || (enemy && (wetgulch_honour_forbids(senses->self, enemy) ||
                           needed_after_aiming(senses, enemy) < WORTH_A_SHOT))) {
        return plan;
    }

    if (enemy && gun->type->stats[TYPE_LOAD_CARDS] > 1) {
        VEC_PUSH(senses->arena, plan, *step_at_figure(senses, ACTION_AIM, enemy));
    }
    int rounds = enemy ? clamp_int(gun->rounds, 1, 2 * FEW_ROUNDS)
                       : clamp_int(gun->type->rounds, 1, FEW_ROUNDS);
    for (; rounds > 0; rounds -= FEW_ROUNDS) {
        Step *shot = step_at_figure(senses, ACTION_SHOOT, enemy);
        shot->numbers[0] = min_int(rounds, FEW_ROUNDS);
        shot->number_count = shot->numbers[0] > 1;
        VEC_PUSH(senses->arena, plan, *shot);
    }
    return plan;
}

const Knacks wetgulch_knacks = {.rush = ACTION_PUSH, .range = best_range, .volley = best_volley};
