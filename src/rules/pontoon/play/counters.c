// The draw of counters, which sets the order of activation.
#include "play.h"
#include "tactics/ranking.h"

// Who gets a player's counters: first the figures that his orders name, in the order of their
// lines, and then his others as their own counters came up.
typedef struct {
    Ranking figures;
    int served;
} Queue;

static Queue *queue_of(const Game *game, Queue *queues, const Figure *figure)
{
    const Player *player = figure->player ? game_player(game, figure->player) : NULL;
    return player ? &queues[player - game->players.items] : NULL;
}

static bool has_line(Turn *turn, const Figure *figure)
{
    return turn_conduct(turn, figure)->line < turn->game->figures.count;
}

static Queue *queue_up(Turn *turn)
{
    const Game *game = turn->game;
    Queue *queues = NEW_ARRAY(turn->arena, Queue, game->players.count + 1);
    for (int i = 0; i < game->figures.count; i++) {
        const Figure *figure = &game->figures.items[i];
        Queue *queue = figure_in_fight(figure) ? queue_of(game, queues, figure) : NULL;
        if (queue && has_line(turn, figure)) {
            VEC_PUSH(turn->arena, queue->figures, (Ranked){turn_conduct(turn, figure)->line, i});
        }
    }

    for (int i = 0; i < game->players.count; i++) {
        ranking_sort(&queues[i].figures);
    }
    return queues;
}

static int receiver_of(Turn *turn, Queue *queues, int drawn)
{
    const Figure *figure = &turn->game->figures.items[drawn];
    Queue *queue = queue_of(turn->game, queues, figure);
    if (!queue) {
        return drawn;
    }
    if (!has_line(turn, figure)) {
        VEC_PUSH(turn->arena, queue->figures, (Ranked){.item = drawn});
    }
    return queue->figures.items[queue->served++].item;
}

void pontoon_draw_counters(Play *play)
{
    Turn *turn = play->turn;
    Game *game = turn->game;
    CardList counters = {0};
    for (int i = 0; i < game->figures.count; i++) {
        if (figure_in_fight(&game->figures.items[i])) {
            VEC_PUSH(turn->arena, counters, (Card){game->figures.items[i].id, i});
        }
    }
    if (counters.count == 0) {
        return;
    }

    Queue *queues = queue_up(turn);
    Deck bag = chance_shuffle(turn->chance, "counters", counters.items, counters.count);
    while (bag.cards.count > 0) {
        Card counter = chance_deal(turn->chance, &bag, (Reason){NULL, "counter"});
        int receiver = receiver_of(turn, queues, counter.value);
        Actor *actor = &play->actors[receiver];
        actor->counter = play->order.count;
        VEC_PUSH(turn->arena, play->order, receiver);

        // A counter may bear the name of a hidden comrade, so no public event may come to hold it.
        // Nor is its number told, which would count the enemy.
        chance_credit(turn->chance, actor->figure->id);
        turn_tell(turn, &pontoon_events[EVENT_COUNTER], actor->figure, NULL);
    }
}
