// The Fate Deck, which says who acts and whose weapon is loaded.
#include "play.h"

typedef enum {
    CARD_CHARACTER,
    CARD_FIRING,
    CARD_ACTION,
    CARD_RELOAD,
    CARD_JOKER,
    CARD_KINDS,
} CardKind;

Throw musket_throw(const Play *play, const Figure *figure, int dice, const char *purpose)
{
    Throw thrown = {0};
    for (int i = 0; i < dice; i++) {
        int die = roll_for(play, figure, purpose);
        thrown.total += die;
        thrown.ones += die == 1;
        thrown.sixes += die == DIE;
    }
    return thrown;
}

// `whose` is a figure's place, or an action card's class.
static Card card_for(const char *spelling, CardKind kind, int whose)
{
    return (Card){spelling, whose * CARD_KINDS + (int)kind};
}

static bool wants_loading(const Weapon *weapon)
{
    return weapon_is_gun(weapon) && weapon->rounds < weapon->type->rounds;
}

static Deck shuffle(Play *play)
{
    static const char *const actions[CLASS_COUNT] = {"action:raw", "action:skilled",
                                                     "action:veteran", "action:hero"};
    Arena *arena = play->turn->arena;
    CardList cards = {0};
    VEC_PUSH(arena, cards, card_for("JK", CARD_JOKER, 0));
    VEC_PUSH(arena, cards, card_for("reload", CARD_RELOAD, 0));
    play->reload_is_up = false;
    for (int card = 0; card < CLASS_COUNT; card++) {
        VEC_PUSH(arena, cards, card_for(actions[card], CARD_ACTION, card));
        play->is_face_up[card] = false;
        play->holders[card] = NULL;
    }

    FOR_EACH (const Figure, figure, play->turn->game->figures) {
        int place = game_figure_index(play->turn->game, figure);
        if (!figure_in_fight(figure) && figure->status != FIGURE_KNOCKED_OUT) {
            continue;
        }
        VEC_PUSH(arena, cards, card_for(figure->id, CARD_CHARACTER, place));
        FOR_EACH (const Weapon, weapon, figure->weapons) {
            if (wants_loading(weapon)) {
                const char *spelling = str_format(arena, "fire:%s", figure->id);
                VEC_PUSH(arena, cards, card_for(spelling, CARD_FIRING, place));
            }
        }
    }
    return chance_shuffle(play->turn->chance, "fate", cards.items, cards.count);
}

static Weapon *gun_to_load(Figure *figure)
{
    FOR_EACH (Weapon, weapon, figure->weapons) {
        if (wants_loading(weapon) && musket_can_handle(figure, weapon)) {
            return weapon;
        }
    }
    return NULL;
}

static const char *loading_outcome(const Play *play, const Figure *figure, const Weapon *gun)
{
    if (!gun || !figure_in_fight(figure)) {
        return "unable";
    }
    if (!play->reload_is_up) {
        return "too-soon";
    }
    bool moved = figure->stats[STAT_MOVED] && !figure_has_trait(figure, TRAIT_QUICK_LOADER);
    return moved ? "moving" : OUTCOME_LOADED;
}

static void play_firing_card(Play *play, Figure *figure)
{
    Turn *turn = play->turn;
    Weapon *gun = gun_to_load(figure);
    Event *event = turn_event(turn, &musket_events[EVENT_FIRING_CARD], figure);
    event->outcome = loading_outcome(play, figure, gun);
    event->weapon = gun ? gun->kind : NULL;
    if (gun && str_equal(event->outcome, OUTCOME_LOADED)) {
        gun->rounds = gun->type->rounds;
    }
    chance_credit(turn->chance, figure->id);
    chance_result(turn->chance, event->outcome);
    turn_emit(turn, event);
}

static void show_card(Play *play, const char *outcome)
{
    Event *event = turn_event(play->turn, &musket_events[EVENT_FATE], NULL);
    event->outcome = outcome;
    turn_claim_draws(play->turn, event, NULL);
    turn_emit(play->turn, event);
}

// Deals up to the Joker, and returns how many character cards came before it.
static int run_deck(Play *play)
{
    Chance *chance = play->turn->chance;
    Figure *figures = play->turn->game->figures.items;
    Deck deck = shuffle(play);
    for (int characters = 0;;) {
        Card card = chance_deal(chance, &deck, (Reason){NULL, "fate"});
        int whose = card.value / CARD_KINDS;
        switch ((CardKind)(card.value % CARD_KINDS)) {
        case CARD_CHARACTER:
            characters++;
            chance_credit(chance, figures[whose].id);
            musket_play_character(play, &figures[whose]);
            break;
        case CARD_FIRING:
            play_firing_card(play, &figures[whose]);
            musket_offer_interrupts(play, &figures[whose]);
            break;
        case CARD_ACTION:
            play->is_face_up[whose] = true;
            show_card(play, "action");
            break;
        case CARD_RELOAD:
            play->reload_is_up = true;
            show_card(play, "reload");
            break;
        default:
            show_card(play, "joker");
            return characters;
        }
    }
}

// Action cards are still held while they run, so a defender may yet break in.
static void move_chargers(Play *play)
{
    Crowd chargers = {0};
    FOR_EACH (Figure, figure, play->turn->game->figures) {
        if (figure->stats[STAT_CHARGING]) {
            VEC_PUSH(play->turn->arena, chargers, figure);
        }
    }

    FOR_EACH_POINTER (Figure, figure, chargers) {
        if (figure->stats[STAT_CHARGING] && figure->status == FIGURE_ACTIVE) {
            actor_of(play, figure)->is_acting = true;
            musket_press_charge(play, figure);
            actor_of(play, figure)->is_acting = false;
            musket_take_due_tests(play);
            musket_offer_interrupts(play, figure);
        }
    }
}

void musket_play_deck(Play *play)
{
    int characters = 0;
    int fighters = 0;
    do {
        characters += run_deck(play);
        fighters = 0;
        FOR_EACH (const Figure, figure, play->turn->game->figures) {
            fighters += figure_in_fight(figure);
        }
        move_chargers(play);
    } while (characters < fighters);
}
