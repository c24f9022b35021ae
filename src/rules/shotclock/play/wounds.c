// Damage, and what it does to the part that was hit.
#include "play.h"

void shotclock_inflict(Play *play, const Attack *attack, int kind, Dice dice)
{
    Turn *turn = play->turn;
    int damage = dice.plus;
    for (int i = 0; i < dice.count; i++) {
        damage += chance_roll(turn->chance, dice.sides, (Reason){attack->attacker->id, "damage"});
    }
    if (kind < BODY_PARTS) {
        damage = damage_to_part(turn->setting, (BodyPart)kind, damage);
    }

    value_set_number(attack->event->details, "damage", damage);
    phases_harm(play, (Harm){attack->target, attack->attacker, damage, kind});
}

static Event *begin_loss(Turn *turn, const Harm *harm)
{
    Event *event = turn_event(turn, &shotclock_events[EVENT_LOSE], harm->victim);
    event->outcome = harm->kind == PART_GUN ? "shot" : "let-go";
    event->cause = harm->by->id;
    event->drama = DRAMA_BLOOD;
    return event;
}

static void lose_weapon(Play *play, const Harm *harm, const Weapon *weapon)
{
    if (weapon) {
        Event *event = begin_loss(play->turn, harm);
        event->weapon = weapon->kind;
        phases_disarm(play, harm->victim, weapon);
        turn_emit(play->turn, event);
    }
}

// A second weapon, or the fore-end of a long gun.
static const Weapon *weapon_in_left_hand(const Figure *figure)
{
    const Weapon *first = figure_weapon_in_hand(figure);
    FOR_EACH (const Weapon, weapon, figure->weapons) {
        if (weapon->drawn && (weapon != first || weapon->type->hands > 1)) {
            return weapon;
        }
    }
    return NULL;
}

static void let_go(Play *play, const Harm *harm)
{
    Turn *turn = play->turn;
    Figure *victim = harm->victim;
    if (harm->kind == PART_RIGHT_ARM) {
        lose_weapon(play, harm, figure_weapon_in_hand(victim));
    } else if (victim->carrying.count > 0) {
        Event *event = begin_loss(turn, harm);
        event->thing = victim->carrying.items[0];
        act_release_load(turn, victim);
        turn_emit(turn, event);
    } else {
        lose_weapon(play, harm, weapon_in_left_hand(victim));
    }
}

static void take_wound(Play *play, const Harm *harm)
{
    Turn *turn = play->turn;
    Figure *victim = harm->victim;
    bool is_arm = harm->kind == PART_RIGHT_ARM || harm->kind == PART_LEFT_ARM;
    bool is_leg = harm->kind == PART_RIGHT_LEG || harm->kind == PART_LEFT_LEG;
    bool disables = harm->amount >= clock_tables(turn->setting)->damage.disables;

    Event *event = turn_wound(turn, victim, FIGURE_ACTIVE,
                              wound_outcome_after(victim, harm->amount), harm->by);
    if (harm->kind != HARM_BLOW) {
        value_set_text(event->details, "part", part_words[harm->kind]);
    }
    value_set_bool(event->details, "lamed", is_leg && disables && !victim->stats[STAT_LAME]);

    victim->stats[STAT_HP] = max_int(victim->stats[STAT_HP] - harm->amount, 0);
    victim->stats[STAT_HURT_ARM] |= harm->kind == PART_RIGHT_ARM;
    victim->stats[STAT_LAME] |= is_leg && disables;
    value_set_number(event->details, "damage", harm->amount);
    value_set_number(event->details, "left_with", victim->stats[STAT_HP]);
    if (victim->stats[STAT_HP] == 0) {
        event->drama = DRAMA_DEATH;
        act_set_status(turn, victim, FIGURE_KILLED, harm->by);
    }
    turn_emit(turn, event);

    if (is_arm && disables && figure_in_fight(victim)) {
        let_go(play, harm);
    }
}

void shotclock_suffer(Play *play, const Harm *harm)
{
    Figure *victim = harm->victim;
    if (harm->kind == PART_HORSE) {
        if (harm->amount >= clock_tables(play->turn->setting)->damage.fells_horse) {
            phases_down_horse(play, harm);
        }
    } else if (victim->status == FIGURE_KILLED || victim->status == FIGURE_FLED) {
        return;
    } else if (harm->kind == PART_GUN) {
        lose_weapon(play, harm, figure_weapon_in_hand(victim));
    } else {
        take_wound(play, harm);
    }
}
