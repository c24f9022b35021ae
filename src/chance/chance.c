#include "stream.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_DRAWS = 32,
};

Chance *chance_open(Arena *arena, const DealKey *key, int turn, int redeals)
{
    return dealer_open(arena, dealer_new(arena, key), turn, redeals);
}

Chance *dealer_open(Arena *arena, const Dealer *dealer, int turn, int redeals)
{
    Chance *chance = NEW(arena, Chance);
    chance->arena = arena;
    chance->stream = NEW(arena, ChanceStream);
    stream_start(arena, chance->stream, dealer, turn, redeals);
    VEC_RESERVE(arena, chance->draws, USUAL_DRAWS);
    return chance;
}

static Draw *log_draw(Chance *chance, const char *spelling, Reason reason, bool supplied)
{
    VEC_PUSH(chance->arena, chance->draws,
             (Draw){.spelling = spelling,
                    .figure = reason.figure,
                    .purpose = reason.purpose,
                    .supplied = supplied});
    return &chance->draws.items[chance->draws.count - 1];
}

int chance_roll(Chance *chance, int sides, Reason reason)
{
    assert(sides > 0);
    int given = supplied_roll(chance, sides, reason);
    int roll = given > 0 ? given : 1 + stream_pick(chance->stream, sides);

    Buffer spelling = {.arena = chance->arena};
    buffer_add_number(&spelling, roll);
    log_draw(chance, buffer_text(&spelling), reason, given > 0)->sides = sides;
    return roll;
}

Deck deck_open(Chance *chance, const char *name, const Card *sorted, int count)
{
    Shuffle shuffle = {chance->draws.count, name, {(Card *)sorted, count, count}};
    VEC_PUSH(chance->arena, chance->shuffles, shuffle);

    Deck deck = {name, shuffle.cards};
    VEC_DETACH(chance->arena, deck.cards);
    return deck;
}

static int compare_cards(const void *left, const void *right)
{
    const Card *a = left;
    const Card *b = right;
    int order = strcmp(a->spelling, b->spelling);
    return order != 0 ? order : (a->value > b->value) - (a->value < b->value);
}

Deck chance_shuffle(Chance *chance, const char *name, const Card *cards, int count)
{
    Card *sorted = arena_copy(chance->arena, cards, (size_t)count, sizeof *cards);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_cards);
    return deck_open(chance, name, sorted, count);
}

Card chance_deal(Chance *chance, Deck *deck, Reason reason)
{
    assert(deck->cards.count > 0);
    int given = supplied_place(chance, deck, reason);
    int place = given >= 0 ? given : stream_pick(chance->stream, deck->cards.count);

    Card card = deck->cards.items[place];
    deck->cards.count--;
    deck->cards.items[place] = deck->cards.items[deck->cards.count];
    log_draw(chance, card.spelling, reason, given >= 0)->deck = deck->name;
    return card;
}

static Draw *latest_draw(const Chance *chance)
{
    assert(chance->draws.count > 0);
    return &chance->draws.items[chance->draws.count - 1];
}

void chance_result(Chance *chance, const char *result)
{
    latest_draw(chance)->result = result;
}

void chance_credit(Chance *chance, const char *figure)
{
    latest_draw(chance)->figure = figure;
}
