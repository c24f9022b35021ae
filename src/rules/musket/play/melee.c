// Hand to hand: three rounds, fought with points that each man has split in secret.
#include "play.h"

enum {
    FRONT = 45, // degrees off his facing
    FLANK = 135,
    ROUNDS_TO_WIN = 2,
};

static const char *const round_words[MELEE_ROUNDS] = {"assault", "fight", "grapple"};

typedef struct {
    Figure *figure;
    const Weapon *weapon; // NULL if he has none, or has lost it
    int split[MELEE_ROUNDS];
    int won;
} Fighter;

// A man on the ground is as good as taken in the rear.
static int exposure(const Tables *tables, const Figure *defender, const Figure *attacker)
{
    int angle = figure_angle_to(defender, attacker->spot.at);
    if (angle > FLANK || defender->posture == POSTURE_PRONE) {
        return tables->rear_points;
    }
    return angle > FRONT ? tables->flank_points : 0;
}

static bool has_no_guard(const Figure *figure)
{
    const int *guard = &figure->stats[STAT_GUARD];
    return guard[0] == 1 && guard[1] == 1 && guard[2] == 1;
}

// Two even splits would tie for ever, so automatic play varies its attack.
static const int *automatic_guard(const Play *play, Figure *figure)
{
    static const int guards[][MELEE_ROUNDS] = {
        {3, 3, 1}, {3, 1, 3}, {1, 3, 3}, {2, 3, 1}, {4, 3, 1}};
    uint32_t hash = hash_mix(hash_text(figure->id), (uint32_t)play->turn->game->turn);
    return guards[hash_mix(hash, (uint32_t)actor_of(play, figure)->melees++) % COUNT_OF(guards)];
}

static void split_points(Play *play, Fighter *fighter, const int *guard, int modifier)
{
    const Tables *tables = play->tables;
    const Figure *figure = fighter->figure;
    int points = musket_combat_points(play->turn->setting, figure) + modifier;
    points +=
        actor_of(play, figure)->adjustment + figure->stats[STAT_CHARGING] * tables->charge_points;
    int opponents = turn_adjacent_enemies(play->turn, figure).count;
    points += max_int(opponents - 1, 0) * tables->outnumbered_points;

    for (int round = 0; round < MELEE_ROUNDS; round++) {
        fighter->split[round] = guard[round];
        if (musket_class(figure) == CLASS_RAW) {
            int die = roll_for(play, figure, "combat-points");
            fighter->split[round] = clamp_int(die + tables->raw_combat_die, 1, DIE);
            points += fighter->split[round];
        }
    }
    musket_split_points(points, fighter->split);
}

static int score(const Tables *tables, const Fighter *fighter, int round)
{
    int bonus =
        fighter->weapon ? fighter->weapon->type->stats[ARM_MELEE + round] : tables->unarmed[round];
    return max_int(1, fighter->split[round] + bonus);
}

static Event *event_between(Play *play, int kind, const Fighter *one, const Fighter *other,
                            const char *outcome)
{
    return turn_notable(play->turn, &musket_events[kind], one->figure, other->figure, one->weapon,
                        outcome);
}

static void strike(Play *play, const Fighter *winner, const Fighter *loser, bool fells)
{
    const Tables *tables = play->tables;
    const int *arm = winner->weapon ? winner->weapon->type->stats : NULL;
    Strike blow = musket_locate(play, winner->figure);
    int modifier = arm ? arm[ARM_EFFECT] : tables->unarmed_effect;
    Injury injury = {blow.part, musket_effect(play, winner->figure, blow, modifier), fells,
                     .by_blow = true};

    if (!arm && injury.hurt == HURT_DEAD) {
        injury.hurt = HURT_OUT;
    }
    if (arm && arm[ARM_SEVERS] && musket_is_serious(injury.hurt) &&
        (PART_BIT(injury.part) & PARTS_LIMBS)) {
        injury.severs = roll_for(play, winner->figure, "sever") >= tables->severs_on;
        chance_result(play->turn->chance, injury.severs ? "severed" : "whole");
    }
    turn_emit(play->turn, event_between(play, EVENT_BLOW, winner, loser, OUTCOME_HIT));
    musket_injure(play, loser->figure, injury, winner->figure);
}

static const char *round_outcome(int high, int low, const Fighter *loser)
{
    if (high == 2 * low && loser->weapon) {
        return OUTCOME_DISARMS;
    }
    if (high > 2 * low) {
        return "overwhelms";
    }
    return high > low ? "wins" : "tied";
}

// True if it ends the melee with a blow.
static bool fight_round(Play *play, Fighter *attacker, Fighter *defender, int round)
{
    bool is_repulsed = score(play->tables, defender, round) > score(play->tables, attacker, round);
    Fighter *winner = is_repulsed ? defender : attacker;
    Fighter *loser = is_repulsed ? attacker : defender;
    int high = score(play->tables, winner, round);
    int low = score(play->tables, loser, round);
    winner->won += high > low;

    Event *event = event_between(play, EVENT_ROUND, winner, loser, round_outcome(high, low, loser));
    value_set_text(event->details, "round", round_words[round]);
    value_set_number(event->details, "score", high);
    value_set_number(event->details, "against", low);
    if (str_equal(event->outcome, OUTCOME_DISARMS)) {
        value_set_text(event->details, "lost", weapon_type_name(loser->weapon->type));
        act_lose_weapon(play->turn, loser->figure, loser->weapon, loser->figure->spot);
        loser->weapon = NULL;
    }
    turn_emit(play->turn, event);

    if (high <= 2 * low && winner->won < ROUNDS_TO_WIN) {
        return false;
    }
    strike(play, winner, loser, high > 2 * low);
    return true;
}

static void square_up(Figure *figure, const Figure *foe)
{
    musket_break_off(figure);
    act_face(figure, foe->spot.at);
    figure->ducked = false;
}

void musket_melee(Play *play, Figure *attacker, Figure *defender, const char *kind, bool automatic)
{
    Fighter one = {attacker, musket_melee_weapon(attacker, kind)};
    Fighter other = {defender, musket_melee_weapon(defender, NULL)};
    const int *guard = automatic && has_no_guard(attacker) ? automatic_guard(play, attacker)
                                                           : &attacker->stats[STAT_GUARD];
    split_points(play, &one, guard, 0);
    split_points(play, &other, &defender->stats[STAT_GUARD],
                 exposure(play->tables, defender, attacker));
    actor_of(play, defender)->has_fought = true;
    square_up(attacker, defender);
    square_up(defender, attacker);

    Event *event = event_between(play, EVENT_MELEE, &one, &other, "begun");
    turn_claim_draws(play->turn, event, defender->id);
    turn_emit(play->turn, event);

    for (int round = 0; round < MELEE_ROUNDS; round++) {
        if (fight_round(play, &one, &other, round)) {
            return;
        }
    }
    turn_emit(play->turn, event_between(play, EVENT_MELEE, &one, &other, "undecided"));
}
