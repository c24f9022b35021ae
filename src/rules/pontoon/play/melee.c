// High Noon and hand to hand: two men turn up cards until some of one man's make 21.
#include "play.h"

enum {
    RIVALS = 2,
};

typedef struct {
    Figure *figure;
    Figure *foe;
    Reading reading;
    Hand hand;
    Weapon *gun; // in a duel
    Lineup lineup;
} Rival;

static Rival rival_of(Figure *figure, Figure *foe)
{
    act_face(figure, foe->spot.at);
    figure->ducked = false;
    figure->links[LINK_AIM] = NULL;
    return (Rival){figure, foe, {class_of(figure), ALL_SUITS}, EMPTY_HAND};
}

static bool made_it(const Rival *rival)
{
    return rival->hand.harm != HARM_NONE;
}

// Cutting a shuffled deck in two is the same as dealing from it in turn, up to half each.
static void race_to_21(Play *play, Rival *rivals, const char *purpose)
{
    if (rivals[0].figure > rivals[1].figure) {
        Rival later = rivals[0];
        rivals[0] = rivals[1];
        rivals[1] = later;
    }

    int half = pontoon_deck_size(play->turn->setting) / RIVALS;
    for (int card = 0; card < half && !made_it(&rivals[0]) && !made_it(&rivals[1]); card++) {
        for (Rival *rival = rivals; rival < rivals + RIVALS; rival++) {
            Faces faces = pontoon_deal(play, rival->figure, rival->reading, purpose);
            rival->hand = pontoon_hand_offer(rival->hand, faces);
            chance_result(play->turn->chance, made_it(rival) ? "hit" : faces == 0 ? "void" : NULL);
        }
    }
}

static void tell(Turn *turn, int kind, const Rival *rival, const Weapon *weapon,
                 const char *outcome)
{
    turn_emit(turn, turn_notable(turn, &pontoon_events[kind], rival->figure, rival->foe, weapon,
                                 outcome));
}

static void tell_blow(Turn *turn, const Rival *rival)
{
    const Weapon *weapon = figure_weapon_in_hand(rival->figure);
    FOR_EACH (const Weapon, other, rival->figure->weapons) {
        weapon = !weapon || !weapon_is_gun(other) ? other : weapon;
    }
    tell(turn, EVENT_BLOW, rival, weapon, made_it(rival) ? OUTCOME_HIT : OUTCOME_MISS);
}

static void tell_shot(Turn *turn, const Rival *rival)
{
    rival->gun->rounds--;
    act_come_under_fire(turn, rival->foe);

    Event *event =
        turn_notable(turn, &shot_event, rival->figure, rival->foe, rival->gun, OUTCOME_HIT);
    value_set_hundredths(event->details, "range", rival->lineup.range);
    value_set_text(event->details, "band", pontoon_band_word(rival->lineup.band));
    value_set_number(event->details, "rounds", 1);
    value_set_bool(event->details, "duel", true);
    turn_emit(turn, event);
}

// The loser is told of first, and both before either is hurt.
static void settle(Play *play, const Rival *rivals)
{
    int loser = made_it(&rivals[0]) && !made_it(&rivals[1]);
    for (int i = 0; i < RIVALS; i++) {
        const Rival *rival = &rivals[(loser + i) % RIVALS];
        if (!rival->gun) {
            tell_blow(play->turn, rival);
        } else if (made_it(rival)) {
            tell_shot(play->turn, rival);
        } else {
            tell(play->turn, EVENT_OUTDRAWN, rival, NULL,
                 made_it(&rivals[1 - loser]) ? "slow" : "stand-off");
        }
    }
    for (const Rival *rival = rivals; rival < rivals + RIVALS; rival++) {
        Harm harm =
            rival->gun ? pontoon_harm_by(rival->gun->type, rival->hand.harm) : rival->hand.harm;
        if (made_it(rival)) {
            bool stuns = !rival->gun && rival->figure->weapons.count == 0;
            pontoon_inflict(play, rival->foe, harm, rival->figure, stuns);
        }
    }
}

void pontoon_fight_hand_to_hand(Play *play, Figure *attacker, Figure *defender)
{
    Rival rivals[RIVALS];
    rivals[0] = rival_of(attacker, defender);
    rivals[1] = rival_of(defender, attacker);

    tell(play->turn, EVENT_FIGHT, &rivals[0], NULL, NULL);
    act_come_under_fire(play->turn, defender);
    race_to_21(play, rivals, "fight");
    settle(play, rivals);
}

static Rival duellist(Play *play, Figure *figure, const Step *step, Figure *foe)
{
    Turn *turn = play->turn;
    Rival rival = rival_of(figure, foe);
    rival.gun = pontoon_weapon(figure, step);
    figure_hold_only(figure, rival.gun);

    rival.lineup = pontoon_line_up(turn->setting, turn->ground, &(Shot){figure, foe, rival.gun});
    if (has_option(turn->setting, OPTION_DUEL_MODIFIERS)) {
        rival.reading = rival.lineup.reading;
    }
    return rival;
}

void pontoon_fight_duel(Play *play, Figure *first, const Step *first_step, Figure *second,
                        const Step *second_step)
{
    Rival rivals[RIVALS];
    rivals[0] = duellist(play, first, first_step, second);
    rivals[1] = duellist(play, second, second_step, first);

    tell(play->turn, EVENT_DUEL, &rivals[0], NULL, NULL);
    race_to_21(play, rivals, "duel");
    settle(play, rivals);
}
