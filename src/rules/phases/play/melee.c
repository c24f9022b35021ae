// Phase three: adjacent enemies draw hands, and whoever beats all comers strikes a blow.
#include "play.h"

enum {
    PICTURE_WORTH = 10,
    ACE_WORTH = 11,
    FLANK = 90, // degrees from his front; beyond it is his rear
};

typedef struct Hand {
    Actor *actor;
    Crowd enemies;
    Figure *opponent; // the one that he strikes if he wins
    const Weapon *weapon;
    int total;
    bool is_disaster;
    bool has_won;
    bool has_drawn;
} Hand;

typedef VEC(Hand *) HandList;

static const Hand *hand_of(const Play *play, const Figure *figure)
{
    return actor_of(play, figure)->hand;
}

static Figure *choose_opponent(const Hand *hand)
{
    const Step *brawl = hand->actor->brawl;
    Point at = hand->actor->figure->spot.at;
    Figure *nearest = hand->enemies.items[0];
    FOR_EACH_POINTER (Figure, enemy, hand->enemies) {
        if (brawl && str_equal(brawl->target.id, enemy->id)) {
            return enemy;
        }
        if (distance_squared(at, enemy->spot.at) < distance_squared(at, nearest->spot.at)) {
            nearest = enemy;
        }
    }
    return nearest;
}

static int advantages(const Hand *hand)
{
    const Figure *figure = hand->actor->figure;
    const Weapon *weapon = hand->weapon;
    bool is_deadly = weapon && weapon->type->stats[WEAPON_ADVANTAGE] &&
                     (!weapon_is_gun(weapon) || weapon->rounds > 0);
    bool is_behind = figure_angle_to(hand->opponent, figure->spot.at) > FLANK;
    return is_behind + (figure->mount != NULL) + is_deadly +
           (weapon && hand->opponent->weapons.count == 0) +
           figure_has_trait(figure, TRAIT_MOUNTAIN);
}

static int worth(Card card)
{
    if (card_rank(card) == RANK_ACE) {
        return ACE_WORTH;
    }
    return card_is_picture(card) ? PICTURE_WORTH : card_rank(card);
}

static Hand *draw_hand(Play *play, Actor *actor, Crowd enemies)
{
    Hand *hand = NEW(play->turn->arena, Hand);
    hand->actor = actor;
    hand->enemies = enemies;
    hand->opponent = choose_opponent(hand);
    hand->weapon = melee_weapon(actor->figure, actor->brawl);

    int cards = 1 + advantages(hand);
    int jokers = 0;
    for (int i = 0; i < cards; i++) {
        Card card = phases_draw(play, actor->figure->id, "melee");
        hand->total += worth(card);
        jokers += card_is_joker(card);
    }
    chance_result(play->turn->chance, str_format(play->turn->arena, "total-%d", hand->total));
    hand->is_disaster = jokers >= min_int(cards, 2);
    return hand;
}

static bool beats(const Hand *hand, const Hand *other)
{
    return other->is_disaster || (!hand->is_disaster && hand->total > other->total);
}

static bool ties(const Hand *hand, const Hand *other)
{
    return !beats(hand, other) && !beats(other, hand);
}

static const char *outcome_of(const Hand *hand)
{
    if (hand->is_disaster) {
        return "disaster";
    }
    if (hand->has_won) {
        return "won";
    }
    return hand->has_drawn ? "drawn" : "lost";
}

static void compare_hand(Play *play, Hand *hand)
{
    Figure *figure = hand->actor->figure;
    hand->has_won = true;
    FOR_EACH_POINTER (Figure, enemy, hand->enemies) {
        hand->has_won &= beats(hand, hand_of(play, enemy));
        hand->has_drawn |= ties(hand, hand_of(play, enemy));
    }

    act_face(figure, hand->opponent->spot.at);
    figure->ducked = false;
    figure->posture = POSTURE_STANDING;
    if (hand->weapon) {
        act_wield(figure, hand->weapon);
    }
    Event *event = turn_notable(play->turn, &phase_events[EVENT_MELEE], figure, hand->opponent,
                                NULL, outcome_of(hand));
    value_set_number(event->details, "total", hand->total);
    turn_emit(play->turn, event);
}

static void strike(Play *play, Hand *hand)
{
    Turn *turn = play->turn;
    Figure *figure = hand->actor->figure;
    const Weapon *weapon = hand->weapon;
    Blow blow = weapon_blow(weapon);

    Event *event =
        turn_notable(turn, &phase_events[EVENT_BLOW], figure, hand->opponent, weapon, NULL);
    event->silent = blow != BLOW_SHOT;
    value_set_text(event->details, "blow", blow_words[blow]);
    if (blow == BLOW_SHOT) {
        act_wield(figure, weapon)->rounds--;
    }
    play->arms->strike(play, &(Attack){figure, hand->opponent, weapon, event, .blow = blow});
    turn_emit(turn, event);

    if (weapon && weapon->type->stats[WEAPON_BREAKS]) {
        event = turn_event(turn, &phase_events[EVENT_BREAK], figure);
        event->weapon = weapon->kind;
        VEC_REMOVE(figure->weapons, (int)(weapon - figure->weapons.items));
        hand->weapon = NULL;
        turn_emit(turn, event);
    }
}

static bool wants_horse(const Actor *actor)
{
    return !actor->figure->mount && actor_can_act(actor) &&
           (actor->is_scripted ? !actor->figure->stays_in : actor->brawl && actor->brawl->word);
}

static void suffer_disaster(Play *play, const Hand *hand)
{
    Turn *turn = play->turn;
    Figure *figure = hand->actor->figure;
    const char *mount = figure->mount;
    if (!hand->weapon && !mount) {
        return;
    }

    Event *event =
        turn_notable(turn, &phase_events[EVENT_DISARM], figure, hand->opponent, hand->weapon, NULL);
    event->thing = mount;
    event->drama = DRAMA_BLOOD;
    act_unseat(turn, figure);
    if (hand->weapon) {
        act_lose_weapon(turn, figure, hand->weapon, hand->opponent->spot);
    }
    turn_emit(turn, event);

    if (mount && !hand_of(play, hand->opponent)->is_disaster &&
        wants_horse(actor_of(play, hand->opponent))) {
        Step step = {system_verb(turn->setting->system, ACTION_MOUNT), {TARGET_THING, mount}};
        act_simple(turn, hand->opponent, &step);
    }
}

static void lock_if_drawn(const Play *play, const Hand *hand)
{
    Figure *figure = hand->actor->figure;
    FOR_EACH_POINTER (Figure, enemy, hand->enemies) {
        if (figure_in_fight(figure) && figure_in_fight(enemy) && ties(hand, hand_of(play, enemy))) {
            figure->stats[STAT_LOCKED] = true;
        }
    }
}

static HandList draw_hands(Play *play)
{
    HandList hands = {0};
    FOR_EACH_ACTOR (actor, play) {
        Figure *figure = actor->figure;
        figure->stats[STAT_LOCKED] = false;
        Crowd enemies =
            figure_in_fight(figure) ? turn_adjacent_enemies(play->turn, figure) : (Crowd){0};
        if (enemies.count > 0) {
            actor->hand = draw_hand(play, actor, enemies);
            VEC_PUSH(play->turn->arena, hands, actor->hand);
        }
    }
    return hands;
}

void fight_hand_to_hand(Play *play)
{
    HandList hands = draw_hands(play);
    FOR_EACH_POINTER (Hand, hand, hands) {
        compare_hand(play, hand);
    }
    FOR_EACH_POINTER (Hand, hand, hands) {
        if (hand->has_won && actor_can_act(hand->actor)) {
            strike(play, hand);
        }
    }
    FOR_EACH_POINTER (Hand, hand, hands) {
        if (hand->is_disaster) {
            suffer_disaster(play, hand);
        }
    }
    phases_settle_harms(play);
    FOR_EACH_POINTER (Hand, hand, hands) {
        lock_if_drawn(play, hand);
    }
}
