// Aiming, shooting and throwing: the hand of cards that a firer builds toward 21.
#include "play.h"

enum {
    OPENING_CARDS = 2
};

typedef struct {
    Actor *firer;
    Figure *target;
    Weapon *weapon;
    bool aimed;
    Lineup lineup;
} Attack;

// The deck is shuffled when the turn first needs it, and again if it runs out.
Faces pontoon_deal(Play *play, const Figure *figure, Reading reading, const char *purpose)
{
    Turn *turn = play->turn;
    for (;;) {
        if (play->deck.cards.count == 0) {
            Card cards[FULL_DECK];
            int count = pontoon_list_deck(turn->setting, cards);
            play->deck = chance_shuffle(turn->chance, "cards", cards, count);
        }
        Card card = chance_deal(turn->chance, &play->deck, (Reason){figure->id, purpose});
        if (!pontoon_redraws(reading, card)) {
            return pontoon_read_card(reading, card);
        }
        chance_result(turn->chance, "discarded");
    }
}

static Lineup line_up(const Play *play, const Attack *attack)
{
    Shot shot = {attack->firer->figure, attack->target, attack->weapon, attack->aimed};
    return pontoon_line_up(play->turn->setting, play->turn->ground, &shot);
}

static Attack begin_attack(Play *play, Actor *actor, const Step *step)
{
    Figure *figure = actor->figure;
    Attack attack = {actor, turn_target(play->turn, figure, &step->target)};
    attack.weapon = pontoon_ready_weapon(play, actor, step);
    attack.aimed = str_equal(figure->links[LINK_AIM], attack.target->id);
    attack.lineup = line_up(play, &attack);

    if (!attack.aimed) {
        figure->links[LINK_AIM] = NULL;
    }
    actor->aim_is_used = attack.aimed;
    act_face(figure, attack.target->spot.at);
    return attack;
}

static const char *card_result(Arena *arena, Hand hand, Faces faces)
{
    if (faces == 0) {
        return "void";
    }
    if (hand_is_over(hand)) {
        return hand_is_bust(hand) ? "bust" : "hit";
    }
    return str_format(arena, "makes-%d", pontoon_hand_total(hand));
}

static Hand deal_to_hand(Play *play, const Attack *attack, Hand hand, int cards)
{
    Turn *turn = play->turn;
    for (int i = 0; i < cards; i++) {
        Faces faces = pontoon_deal(play, attack->firer->figure, attack->lineup.reading, "shot");
        hand = pontoon_hand_add(hand, faces);
        chance_result(turn->chance, card_result(turn->arena, hand, faces));
    }
    return hand;
}

// Tells what came of the shots that went into a hand, and deals the wound if it made 21.
static void settle(Play *play, const Attack *attack, const EventKind *kind, Hand hand, int rounds)
{
    Turn *turn = play->turn;
    bool hits = hand.harm != HARM_NONE;
    const char *outcome = hits ? OUTCOME_HIT : hand_is_bust(hand) ? "bust" : OUTCOME_MISS;
    act_come_under_fire(turn, attack->target);

    Event *event =
        turn_notable(turn, kind, attack->firer->figure, attack->target, attack->weapon, outcome);
    value_set_hundredths(event->details, "range", attack->lineup.range);
    value_set_text(event->details, "band", pontoon_band_word(attack->lineup.band));
    value_set_bool(event->details, "aimed", attack->aimed);
    value_set_number(event->details, "rounds", rounds);
    value_set_bool(event->details, "burst", rounds > 1);
    value_set_text_if_any(event->details, "cover", attack->lineup.cover);
    if (!hand_is_over(hand)) {
        value_set_number(event->details, "total", pontoon_hand_total(hand));
    }
    turn_emit(turn, event);

    if (hits) {
        Harm harm = pontoon_harm_by(attack->weapon->type, hand.harm);
        pontoon_inflict(play, attack->target, harm, attack->firer->figure, false);
    }
}

// Takes up the hand that he holds against the target. False if he has to start one.
static bool take_up_hand(Actor *firer, const Figure *target, Hand *hand)
{
    for (int i = 0; i < firer->hands.count; i++) {
        if (firer->hands.items[i].target == target) {
            *hand = firer->hands.items[i].hand;
            VEC_REMOVE(firer->hands, i);
            return true;
        }
    }
    *hand = EMPTY_HAND;
    return false;
}

// Fires up to `most` shots into one hand, and returns how many it took.
static int play_hand(Play *play, const Attack *attack, const EventKind *kind, int most)
{
    Hand hand;
    bool is_open = take_up_hand(attack->firer, attack->target, &hand);
    int fired = 0;
    for (; fired < most && !hand_is_over(hand); fired++) {
        hand = deal_to_hand(play, attack, hand, is_open || fired > 0 ? 1 : OPENING_CARDS);
    }

    if (!hand_is_over(hand)) {
        VEC_PUSH(play->turn->arena, attack->firer->hands, (OpenHand){attack->target, hand});
    }
    settle(play, attack, kind, hand, fired);
    return fired;
}

static void play_fresh_hand(Play *play, const Attack *attack, const EventKind *kind)
{
    Hand hand = deal_to_hand(play, attack, EMPTY_HAND, OPENING_CARDS);
    settle(play, attack, kind, hand, 1);
    if (!hand_is_over(hand) && hand.counted > 0) {
        pontoon_make_duck(play, attack->target);
    }
}

// One barrel: a hand against the target, then one against each other man in the cone.
static int fire_spread(Play *play, const Attack *attack)
{
    Turn *turn = play->turn;
    const WeaponType *type = attack->weapon->type;
    Point muzzle = attack->firer->figure->spot.at;
    Point along = attack->target->spot.at;
    play_fresh_hand(play, attack, &shot_event);
    if (point_equal(muzzle, along)) {
        return 1;
    }

    Crowd crowd = turn_figures_near(turn, muzzle, pontoon_longest_range(turn->setting, type));
    FOR_EACH_POINTER (Figure, each, crowd) {
        Attack stray = *attack;
        stray.target = each;
        if (each == attack->target || point_equal(each->spot.at, muzzle) ||
            !figure_in_fight(each) ||
            !within_cone(muzzle, along, type->stats[ARM_SPREAD] / 2, each->spot.at)) {
            continue;
        }
        stray.lineup = line_up(play, &stray);
        if (!stray.lineup.bar) {
            play_fresh_hand(play, &stray, &pontoon_events[EVENT_SPREAD]);
        }
    }
    return 1;
}

StepOutcome pontoon_shoot(Play *play, Actor *actor, const Step *step)
{
    Attack attack = begin_attack(play, actor, step);
    const WeaponType *type = attack.weapon->type;
    int cost = type->stats[ARM_COST];
    int shots = min_int(pontoon_shots_wanted(step, attack.weapon), attack.weapon->rounds);
    shots = min_int(shots, actor->purse.points / cost);

    while (shots > 0 && figure_in_fight(attack.target)) {
        int fired = type->stats[ARM_SPREAD] > 0 ? fire_spread(play, &attack)
                                                : play_hand(play, &attack, &shot_event, shots);
        shots -= fired;
        attack.weapon->rounds -= fired;
        actor->purse.points -= fired * cost;
    }
    return STEP_DONE;
}

StepOutcome pontoon_throw(Play *play, Actor *actor, const Step *step)
{
    Figure *figure = actor->figure;
    Attack attack = begin_attack(play, actor, step);
    actor->purse.points -= attack.weapon->type->stats[ARM_COST];
    play_hand(play, &attack, &pontoon_events[EVENT_THROW], 1);
    act_lose_weapon(play->turn, figure, attack.weapon, attack.target->spot);
    return STEP_DONE;
}

StepOutcome pontoon_aim(Play *play, Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    Figure *figure = actor->figure;
    const Figure *target = turn_target(turn, figure, &step->target);
    const Weapon *weapon = pontoon_ready_weapon(play, actor, step);
    actor->purse.points -= play->tables->costs.aim;
    actor->aim_is_used = false;
    figure->links[LINK_AIM] = target->id;
    act_face(figure, target->spot.at);

    turn_tell_weapon(turn, &aim_event, figure, weapon, target);
    return STEP_DONE;
}

void pontoon_cease_fire(Play *play, Actor *actor)
{
    FOR_EACH (const OpenHand, open, actor->hands) {
        if (open->hand.counted > 0) {
            pontoon_make_duck(play, open->target);
        }
    }
    actor->hands.count = 0;

    if (actor->aim_is_used) {
        actor->figure->links[LINK_AIM] = NULL;
    }
}
