// What the players say to each other.
#include "duties.h"

// The speaker gets his own words back.
static uint64_t hearers(const Game *game, const char *author, const Speech *speech)
{
    uint64_t players = 0;
    for (int i = 0; i < game->players.count; i++) {
        const Player *player = &game->players.items[i];
        const char *address = speech->audience == SAY_TO_SIDE ? player->side : player->id;
        if (str_equal(address, speech->to) || str_equal(player->id, author)) {
            players |= (uint64_t)1 << i;
        }
    }
    return players;
}

static const char *addressee(const Game *game, const Speech *speech)
{
    const Side *side = speech->audience == SAY_TO_SIDE ? game_side(game, speech->to) : NULL;
    const Player *player = game_player(game, speech->to);
    if (side) {
        return side->name;
    }
    return player ? player->name : speech->to;
}

static void say(Turn *turn, const char *author, const Speech *speech)
{
    static const char *const audiences[] = {
        [SAY_TO_ALL] = "all",
        [SAY_TO_SIDE] = "side",
        [SAY_TO_PLAYER] = "player",
    };
    const Player *speaker = game_player(turn->game, author);

    Event *event = turn_event(turn, &say_event, NULL);
    event->outcome = audiences[speech->audience];
    value_set_text(event->details, "from", author);
    value_set_text(event->details, "speaker",
                   speaker ? speaker->name : name_from_id(turn->arena, author));
    value_set_text(event->details, "text", speech->text);
    if (speech->audience != SAY_TO_ALL) {
        value_set_text(event->details, "to", addressee(turn->game, speech));
        event->witnesses.is_private = true;
        event->witnesses.players = hearers(turn->game, author, speech);
    }
    turn_emit(turn, event);
}

void turn_speak(Turn *turn, const OrdersList *orders)
{
    FOR_EACH_POINTER (const Orders, sent, *orders) {
        FOR_EACH (const Speech, speech, sent->speeches) {
            if (speech->parley == PARLEY_NONE) {
                say(turn, sent->author, speech);
            }
        }
    }
}
