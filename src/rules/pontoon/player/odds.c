// The exact chances of a hand, dealt without replacement.
//
// Two things make it cheap. Cards that do not count change nothing but the number of those that
// do, so the hand is played from the counting cards alone, and weighted by the chance of getting
// that many. And hands of the same cards in a different order go on alike, so they are merged.
#include "shots.h"

enum {
    MOST_KINDS = 12, // ace, 2 to 10, picture and joker
    BITS_A_KIND = 5,
    MOST_CARDS = TWENTY_ONE, // each that counts adds at least 1
};

// Chances are in these units, a billion times finer than the millionths that are reported.
static const int64_t ONE = (int64_t)CERTAIN * 1000000000;

typedef struct {
    Faces faces;
    int count;
} Kind;

// The deck, as one firer reads it.
typedef struct {
    Kind kinds[MOST_KINDS];
    int kind_count;
    int counting;
    int idle;
} Stock;

// An open hand, and the chance of holding it.
typedef struct {
    uint64_t held; // how many of each kind
    Hand hand;
    int64_t chance;
} Holding;

typedef struct {
    VEC(Holding) holdings;
    int *slots; // a hash table of places in `holdings`, counted from 1
    uint32_t slot_count;
} Layer;

static Stock take_stock(const Setting *setting, Reading reading)
{
    Card cards[FULL_DECK];
    int count = pontoon_list_deck(setting, cards);
    Stock stock = {0};

    for (int i = 0; i < count; i++) {
        Faces faces = pontoon_read_card(reading, cards[i]);
        if (faces == 0) {
            stock.idle += !pontoon_redraws(reading, cards[i]);
            continue;
        }

        int kind = 0;
        while (kind < stock.kind_count && stock.kinds[kind].faces != faces) {
            kind++;
        }
        stock.kind_count = max_int(stock.kind_count, kind + 1);
        stock.kinds[kind].faces = faces;
        stock.kinds[kind].count++;
        stock.counting++;
    }
    return stock;
}

// `at_least[n]` becomes the chance that n or more of the cards dealt count, in billionths.
static void chances_of_counting(const Stock *stock, int dealt, int64_t *at_least)
{
    int64_t exactly[MOST_CARDS + 1] = {ONE}; // the last is "or more"
    int size = stock->counting + stock->idle;

    for (int card = 0; card < min_int(dealt, size); card++) {
        for (int n = min_int(card, min_int(stock->counting, MOST_CARDS) - 1); n >= 0; n--) {
            int64_t moved = exactly[n] * (stock->counting - n) / (size - card);
            exactly[n] -= moved;
            exactly[n + 1] += moved;
        }
    }

    int64_t sum = 0;
    for (int n = MOST_CARDS; n >= 0; n--) {
        sum += exactly[n];
        at_least[n] = sum / CERTAIN;
    }
}

static Layer new_layer(Arena *arena, int most_holdings)
{
    Layer layer = {.slot_count = 2 * (uint32_t)most_holdings + 1};
    layer.slots = NEW_ARRAY(arena, int, layer.slot_count);
    return layer;
}

static void merge_into(Arena *arena, Layer *layer, Holding holding)
{
    uint32_t slot = hash_mix((uint32_t)holding.held, (uint32_t)(holding.held >> 32));
    for (slot %= layer->slot_count; layer->slots[slot] != 0;
         slot = (slot + 1) % layer->slot_count) {
        Holding *same = &layer->holdings.items[layer->slots[slot] - 1];
        if (same->held == holding.held) {
            same->chance += holding.chance;
            return;
        }
    }
    VEC_PUSH(arena, layer->holdings, holding);
    layer->slots[slot] = layer->holdings.count;
}

// The chance that each way of ending a hand comes on a given counting card.
typedef struct {
    int64_t harms[HARMS];
    int64_t bust;
} Endings;

// Deals one more counting card to each holding. Those that stay open go into `next`, if wanted.
static void deal_to_layer(Arena *arena, const Stock *stock, const Layer *layer, Layer *next,
                          Endings *endings)
{
    FOR_EACH (const Holding, holding, layer->holdings) {
        int64_t each = holding->chance / (stock->counting - holding->hand.counted);
        for (int kind = 0; kind < stock->kind_count; kind++) {
            int shift = kind * BITS_A_KIND;
            int held = (int)(holding->held >> shift & ((1U << BITS_A_KIND) - 1));
            int64_t chance = each * (stock->kinds[kind].count - held);
            Hand hand = pontoon_hand_add(holding->hand, stock->kinds[kind].faces);

            endings->harms[hand.harm] += chance;
            endings->bust += hand_is_bust(hand) ? chance : 0;
            if (next && chance > 0 && !hand_is_over(hand)) {
                merge_into(arena, next, (Holding){holding->held + (1ULL << shift), hand, chance});
            }
        }
    }
}

// Fills `by_card[n]` with how hands end on their nth counting card, up to this many.
static void play_every_hand(Arena *arena, const Stock *stock, int dealt, Endings *by_card)
{
    ArenaMark mark = arena_mark(arena);
    Layer layer = new_layer(arena, 1);
    merge_into(arena, &layer, (Holding){0, EMPTY_HAND, ONE});

    int most = min_int(dealt, min_int(stock->counting, MOST_CARDS));
    for (int counted = 1; counted <= most && layer.holdings.count > 0; counted++) {
        bool last = counted == most;
        Layer next = new_layer(arena, last ? 0 : layer.holdings.count * stock->kind_count);
        deal_to_layer(arena, stock, &layer, last ? NULL : &next, &by_card[counted]);
        layer = next;
    }
    arena_rewind(arena, mark);
}

static int64_t joint_chance(int64_t chance, int64_t billionths)
{
    return chance / CERTAIN * billionths / (ONE / CERTAIN / CERTAIN);
}

// The chances that a hand has ended each way within this many shots.
static Endings endings_within(const Stock *stock, const Endings *by_card, int shots)
{
    int64_t at_least[MOST_CARDS + 1];
    chances_of_counting(stock, shots + 1, at_least);

    Endings sum = {0};
    for (int counted = 1; counted <= min_int(shots + 1, MOST_CARDS); counted++) {
        for (int harm = HARM_LIGHT; harm < HARMS; harm++) {
            sum.harms[harm] += joint_chance(by_card[counted].harms[harm], at_least[counted]);
        }
        sum.bust += joint_chance(by_card[counted].bust, at_least[counted]);
    }
    return sum;
}

// The chance that some hand makes 21, when the shots left after a bust start another. Each hand is
// reckoned from a full deck.
static int64_t chance_in_run(Arena *arena, const Stock *stock, const Endings *by_card, int shots)
{
    int64_t *with_shots = NEW_ARRAY(arena, int64_t, shots + 1);
    int64_t *bust_within = NEW_ARRAY(arena, int64_t, shots + 1);
    for (int n = 1; n <= shots; n++) {
        Endings first = endings_within(stock, by_card, n);
        bust_within[n] = first.bust;
        with_shots[n] = first.harms[HARM_LIGHT] + first.harms[HARM_SEVERE] + first.harms[HARM_KILL];
        for (int used = 1; used < n; used++) {
            with_shots[n] += joint_chance(bust_within[used] - bust_within[used - 1],
                                          with_shots[n - used] / CERTAIN);
        }
    }
    return with_shots[shots];
}

static void tally_harms(Arena *arena, const Setting *setting, const Shot *shot,
                        const int64_t *dealt, Odds *odds)
{
    const Figure *target = shot->target;
    int64_t suffered[HARMS] = {0};
    for (int harm = HARM_LIGHT; harm < HARMS; harm++) {
        Harm done = pontoon_harm_by(shot->weapon->type, (Harm)harm);
        // A ghost's points are not known.
        bool fatal = target->stats[STAT_AP] > 0 &&
                     pontoon_harm_points(setting, target, done) == target->stats[STAT_AP];
        suffered[fatal ? HARM_KILL : done] += dealt[harm];
    }

    int64_t hit = 0;
    for (int harm = HARM_LIGHT; harm < HARMS; harm++) {
        hit += suffered[harm];
        int rounded = (int)divide_rounded(hit, ONE / CERTAIN);
        if (suffered[harm] > 0) {
            VEC_PUSH(arena, odds->harms,
                     (Tally){pontoon_harm_word((Harm)harm), rounded - odds->hit});
        }
        odds->hit = rounded;
    }
}

Odds pontoon_odds(Arena *arena, const Setting *setting, const Ground *ground, const Shot *shot)
{
    Shot armed = *shot;
    armed.weapon = shot->weapon ? shot->weapon : pontoon_weapon(shot->firer, shot->step);
    if (!armed.weapon || !(weapon_is_gun(armed.weapon) || armed.weapon->type->stats[ARM_THROWN])) {
        return (Odds){WHY_UNARMED, distance(shot->firer->spot.at, shot->target->spot.at)};
    }

    Lineup lineup = pontoon_line_up(setting, ground, &armed);
    Odds odds = {lineup.bar, lineup.range, pontoon_band_word(lineup.band), lineup.cover};
    if (odds.bar) {
        return odds;
    }

    const WeaponType *type = armed.weapon->type;
    int shots = min_int(pontoon_shots_wanted(shot->step, armed.weapon), max_int(type->rounds, 1));
    int shots_a_hand = type->stats[ARM_SPREAD] > 0 ? 1 : shots;
    Stock stock = take_stock(setting, lineup.reading);
    Endings by_card[MOST_CARDS + 1] = {0};
    play_every_hand(arena, &stock, shots_a_hand + 1, by_card);

    Endings first = endings_within(&stock, by_card, shots_a_hand);
    tally_harms(arena, setting, &armed, first.harms, &odds);
    if (shots_a_hand < shots) {
        odds.any_hit = chance_of_any(odds.hit, shots);
    } else if (shots > 1) {
        int64_t chance = chance_in_run(arena, &stock, by_card, shots);
        odds.any_hit = (int)divide_rounded(chance, ONE / CERTAIN);
    }
    return odds;
}
