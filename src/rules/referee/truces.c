// Truces between sides. Only the two who are party to one know of it.
#include "duties.h"

uint64_t players_of_sides(const Game *game, const TextList *sides)
{
    uint64_t players = 0;
    for (int i = 0; i < game->players.count; i++) {
        players |= (uint64_t)text_list_has(sides, game->players.items[i].side) << i;
    }
    return players;
}

// Makes a new list, since copies of the game and views may share the old.
static void set_member(Arena *arena, TextList *list, const char *id, bool belongs)
{
    VEC_DETACH(arena, *list);
    text_list_drop(list, id);
    if (belongs) {
        VEC_PUSH(arena, *list, id);
    }
}

static void set_offer(Arena *arena, Side *from, Side *to, bool stands)
{
    set_member(arena, &from->offers_to, to->id, stands);
    set_member(arena, &to->offers_from, from->id, stands);
}

static void tell(Turn *turn, const Side *from, const Side *to, const char *outcome)
{
    Event *event = turn_notable(turn, &truce_event, NULL, NULL, NULL, outcome);
    event->witnesses.is_private = true;
    event->witnesses.players =
        players_of_sides(turn->game, &(TextList){(const char *[]){from->id, to->id}, 2});
    value_set_text(event->details, "from", from->id);
    value_set_text(event->details, "to", to->id);
    value_set_text(event->details, "speaker", from->name);
    value_set_text(event->details, "hearer", to->name);
    turn_emit(turn, event);
}

static void set_truce(Turn *turn, Side *from, Side *to, bool holds, const char *outcome)
{
    Game *game = turn->game;
    set_offer(game->arena, from, to, false);
    set_offer(game->arena, to, from, false);
    set_member(game->arena, &from->truces, to->id, holds);
    set_member(game->arena, &to->truces, from->id, holds);
    sides_settle(game->sides.items, game->sides.count);
    sight_sides_changed(turn->sight);
    tell(turn, from, to, outcome);
}

static bool are_at_war(const Game *game, const Side *a, const Side *b)
{
    const Side *sides = game->sides.items;
    return sides_are_enemies(sides, (int)(a - sides), (int)(b - sides));
}

static void truce_accept(Turn *turn, Side *from, Side *to)
{
    if (are_at_war(turn->game, from, to) && text_list_has(&from->offers_from, to->id)) {
        set_truce(turn, from, to, true, "made");
    }
}

static void truce_offer(Turn *turn, Side *from, Side *to)
{
    truce_accept(turn, from, to);
    if (are_at_war(turn->game, from, to) && !text_list_has(&from->offers_to, to->id)) {
        set_offer(turn->game->arena, from, to, true);
        tell(turn, from, to, "offered");
    }
}

static void truce_break(Turn *turn, Side *from, Side *to)
{
    if (text_list_has(&from->truces, to->id)) {
        set_truce(turn, from, to, false, "broken");
    } else if (text_list_has(&from->offers_to, to->id)) {
        set_truce(turn, from, to, false, "withdrawn");
    } else if (text_list_has(&from->offers_from, to->id)) {
        set_truce(turn, from, to, false, "refused");
    }
}

// Every break comes before any offer, and that before any acceptance, so no seat is favoured.
void turn_parley(Turn *turn, const OrdersList *orders)
{
    static const struct {
        Parley parley;
        void (*act)(Turn *, Side *, Side *);
    } rounds[] = {
        {PARLEY_BREAK, truce_break}, {PARLEY_OFFER, truce_offer}, {PARLEY_ACCEPT, truce_accept}};

    const Game *game = turn->game;
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        FOR_EACH_POINTER (const Orders, sent, *orders) {
            FOR_EACH (const Speech, speech, sent->speeches) {
                const Player *player = game_player(game, sent->author);
                if (speech->parley == rounds[i].parley && player) {
                    rounds[i].act(turn, game_side(game, player->side), game_side(game, speech->to));
                }
            }
        }
    }
}

void truce_heed_step(Turn *turn, const Figure *figure, const Step *step)
{
    Side *own = &turn->game->sides.items[figure->side_index];
    if (own->truces.count == 0 || !(step->verb->flags & VERB_HOSTILE) || step->load ||
        step->verb->action == ACTION_AIM || step->verb->action == ACTION_WATCH) {
        return;
    }

    const Figure *victim = turn_target(turn, figure, &step->target);
    if (victim && text_list_has(&own->truces, victim->side)) {
        truce_break(turn, own, &turn->game->sides.items[victim->side_index]);
    }
}
