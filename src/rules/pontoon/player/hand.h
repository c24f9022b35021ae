// What cards are worth, and when they make 21.
#pragma once

#include "chance/cards.h"
#include "tables.h"

enum {
    TWENTY_ONE = 21,
    FULL_DECK = 72,
};

typedef enum {
    SHELTER_NONE,
    SHELTER_SOFT,
    SHELTER_HARD,
} Shelter;

// All that decides how a card is read.
typedef struct {
    Class class; // of the man who is dealt it
    int suits;
    Shelter shelter;
} Reading;

// The faces that a card may take, a bit for each: 2 to 10 are their own numbers. A joker has
// several, and a card that does not count has none.
typedef unsigned Faces;

enum {
    FACE_ACE = 1 << 1,
    FACE_TEN = 1 << 10,
    FACE_PICTURE = 1 << 11,
};

typedef enum {
    HARM_NONE,
    HARM_LIGHT,
    HARM_SEVERE,
    HARM_KILL,
    HARMS,
} Harm;

typedef struct {
    uint32_t totals; // a bit for each total up to 21 that it can be read as
    int counted;
    Faces faces; // of all its cards together
    Harm harm;   // HARM_NONE until it makes 21
} Hand;

#define EMPTY_HAND ((Hand){.totals = 1})

// Fills `cards`, which has room for FULL_DECK, and returns how many there are.
int pontoon_list_deck(const Setting *setting, Card *cards);
int pontoon_deck_size(const Setting *setting);

// Whether he throws this card away and is dealt another.
bool pontoon_redraws(Reading reading, Card card);
Faces pontoon_read_card(Reading reading, Card card);

// For shooting, where every card that counts is added.
Hand pontoon_hand_add(Hand hand, Faces faces);
// For High Noon, where any of the cards may be left out.
Hand pontoon_hand_offer(Hand hand, Faces faces);
// The highest total that is not bust.
int pontoon_hand_total(Hand hand);

static inline bool hand_is_bust(Hand hand)
{
    return hand.totals == 0;
}

static inline bool hand_is_over(Hand hand)
{
    return hand.harm != HARM_NONE || hand_is_bust(hand);
}

// One step worse if the weapon is heavy.
Harm pontoon_harm_by(const WeaponType *type, Harm harm);
// The action points that it takes from this man: all that he has, if it kills him.
int pontoon_harm_points(const Setting *setting, const Figure *victim, Harm harm);
// The outcome of its wound_event.
const char *pontoon_harm_word(Harm harm);
