// A turn opens with guards and the gamesmaster's rulings, and then the deck rules.
#include "play.h"

static void set_guard(Play *play, Figure *figure, const Step *step)
{
    Event *event = turn_event(play->turn, &musket_events[EVENT_GUARD], figure);
    value_set_text(event->details, "step", step_text(play->turn->arena, step));
    for (int round = 0; round < MELEE_ROUNDS; round++) {
        figure->stats[STAT_GUARD + round] = step->numbers[round];
    }
    turn_emit(play->turn, event);
}

static void give_ruling(Play *play, Figure *figure, const Step *step)
{
    Event *event = turn_notable(play->turn, &musket_events[EVENT_RULING], figure, NULL, NULL,
                                step->verb->spellings[0]);

    if (step->verb->action == ACTION_TEST) {
        musket_call_test(play, figure, "gamesmaster");
    } else if (step->verb->action == ACTION_ADJUST) {
        actor_of(play, figure)->adjustment = step->numbers[0];
        value_set_text(event->details, "by",
                       str_format(play->turn->arena, "%+d", actor_of(play, figure)->adjustment));
    } else {
        const char *word = step->word ? step->word : "low";
        actor_of(play, figure)->ruling = (Ruling)(RULING_NONE + str_index(step->verb->words, word));
        value_set_text(event->details, "shelter", word);
    }
    turn_emit(play->turn, event);
}

static void open_turn(Play *play, Figure *figure)
{
    const Figure *mark = game_figure(play->turn->game, figure->links[LINK_TARGET]);
    if (mark && musket_is_aiming_at(figure, mark)) {
        VEC_PUSH(play->turn->arena, actor_of(play, mark)->aimers, figure);
    }

    FOR_EACH (const Step, step, turn_conduct(play->turn, figure)->at_once) {
        if (step->verb->action == ACTION_GUARD) {
            set_guard(play, figure, step);
        } else if (step->verb->flags & VERB_MODERATOR) {
            give_ruling(play, figure, step);
        }
    }
}

void musket_play_turn(Turn *turn)
{
    Play play = {turn, tables_of(turn->setting),
                 NEW_ARRAY(turn->arena, Actor, turn->game->figures.count)};

    musket_call_the_roll(&play);
    musket_seat_players(&play);
    FOR_EACH (Figure, figure, turn->game->figures) {
        open_turn(&play, figure);
    }
    musket_take_due_tests(&play);
    musket_play_deck(&play);
}
