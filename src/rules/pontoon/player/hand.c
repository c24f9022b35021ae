#include "hand.h"

enum {
    JOKERS_A_PACK = 2,
    LOWEST_RANK = 2,
    TEN = 10,
    HIGH_ACE = 11,
    NUMBER_FACES = (1 << (TEN + 1)) - (1 << LOWEST_RANK),
    TOTALS_NOT_BUST = (1 << (TWENTY_ONE + 1)) - 1,
};

static int list_pack(Card *cards, int count, int lowest_rank)
{
    for (int rank = lowest_rank; rank <= RANK_ACE; rank++) {
        for (int suit = 0; suit < SUIT_NONE; suit++) {
            cards[count++] = card_of(rank, (Suit)suit);
        }
    }
    for (int i = 0; i < JOKERS_A_PACK; i++) {
        cards[count++] = card_of(RANK_JOKER, SUIT_NONE);
    }
    return count;
}

int pontoon_list_deck(const Setting *setting, Card *cards)
{
    int count = list_pack(cards, 0, LOWEST_RANK);
    return has_option(setting, OPTION_HARD) ? count : list_pack(cards, count, RANK_JACK);
}

int pontoon_deck_size(const Setting *setting)
{
    return has_option(setting, OPTION_HARD) ? PACK_WITH_JOKERS : FULL_DECK;
}

bool pontoon_redraws(Reading reading, Card card)
{
    return reading.class == CLASS_TOWNSFOLK && card_is_joker(card);
}

Faces pontoon_read_card(Reading reading, Card card)
{
    // How many suits must count for this one to.
    static const int suit_order[] = {
        [SUIT_HEARTS] = 1, [SUIT_DIAMONDS] = 2, [SUIT_CLUBS] = 3, [SUIT_SPADES] = 4};
    Faces picture = reading.shelter == SHELTER_HARD ? FACE_TEN : FACE_PICTURE;

    if (card_is_joker(card)) {
        const Faces by_class[CLASSES] = {
            [CLASS_GUNFIGHTER] = picture | FACE_ACE,
            [CLASS_HIRED_GUN] = picture,
            [CLASS_COWPOKE] = NUMBER_FACES,
        };
        return reading.suits > 0 ? by_class[reading.class] : 0;
    }
    if (suit_order[card_suit(card)] > reading.suits) {
        return 0;
    }
    if (card_rank(card) == RANK_ACE) {
        return reading.shelter == SHELTER_SOFT ? 0 : FACE_ACE;
    }
    return card_is_picture(card) ? picture : 1U << card_rank(card);
}

static uint32_t totals_with(uint32_t totals, Faces faces)
{
    uint32_t sums = 0;
    if (faces & FACE_ACE) {
        sums |= totals << 1 | totals << HIGH_ACE;
    }
    if (faces & FACE_PICTURE) {
        sums |= totals << TEN;
    }
    for (int value = LOWEST_RANK; (faces & NUMBER_FACES) >> value != 0; value++) {
        if (faces >> value & 1U) {
            sums |= totals << value;
        }
    }
    return sums & TOTALS_NOT_BUST;
}

// The best that a card of `first` and a card of `second` do as a 21, by themselves or with others.
static Harm harm_of_pair(Faces first, Faces second)
{
    Faces with_ace = (first & FACE_ACE ? second : 0) | (second & FACE_ACE ? first : 0);
    if (with_ace & FACE_PICTURE) {
        return HARM_KILL;
    }
    return with_ace & FACE_TEN ? HARM_SEVERE : HARM_LIGHT;
}

static Hand extend(Hand hand, Faces faces, uint32_t totals, bool may_be_pair)
{
    Hand next = {totals, hand.counted + 1, hand.faces | faces, HARM_NONE};
    if (totals >> TWENTY_ONE != 0) {
        next.harm = may_be_pair ? harm_of_pair(hand.faces, faces) : HARM_LIGHT;
    }
    return next;
}

Hand pontoon_hand_add(Hand hand, Faces faces)
{
    return faces == 0 ? hand
                      : extend(hand, faces, totals_with(hand.totals, faces), hand.counted == 1);
}

Hand pontoon_hand_offer(Hand hand, Faces faces)
{
    return faces == 0 ? hand
                      : extend(hand, faces, hand.totals | totals_with(hand.totals, faces), true);
}

int pontoon_hand_total(Hand hand)
{
    int total = 0;
    while (hand.totals >> (total + 1) != 0) {
        total++;
    }
    return total;
}

Harm pontoon_harm_by(const WeaponType *type, Harm harm)
{
    bool raised = type->stats[ARM_HEAVY] && harm != HARM_NONE && harm != HARM_KILL;
    return raised ? (Harm)(harm + 1) : harm;
}

int pontoon_harm_points(const Setting *setting, const Figure *victim, Harm harm)
{
    const Tables *tables = tables_of(setting);
    int left = victim->stats[STAT_AP];
    const int points[HARMS] = {0, tables->light_wound, tables->severe_wound, left};
    return min_int(points[harm], left);
}

const char *pontoon_harm_word(Harm harm)
{
    static const char *const words[HARMS] = {NULL, "light", "severe", "killed"};
    return words[harm];
}
