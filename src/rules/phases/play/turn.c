// The order of a turn, its pack of cards, and harm that waits until a group has acted.
#include "play.h"

Card phases_draw(Play *play, const char *figure, const char *purpose)
{
    Chance *chance = play->turn->chance;
    if (play->deck.cards.count == 0) {
        play->deck = chance_shuffle_pack(chance, "pack", PACK_WITH_JOKERS);
    }
    return chance_deal(chance, &play->deck, (Reason){figure, purpose});
}

void phases_harm(Play *play, Harm harm)
{
    harm.mount = game_thing(play->turn->game, harm.victim->mount);
    actor_of(play, harm.victim)->harm_due += harm.amount;
    VEC_PUSH(play->turn->arena, play->harms, harm);
}

int phases_harm_due(const Play *play, const Figure *victim)
{
    return actor_of(play, victim)->harm_due;
}

void phases_open_volley(Play *play)
{
    if (play->arms->open_volley) {
        play->arms->open_volley(play);
    }
}

void phases_settle_harms(Play *play)
{
    FOR_EACH (const Harm, harm, play->harms) {
        actor_of(play, harm->victim)->harm_due -= harm->amount;
        play->arms->suffer(play, harm);
    }
    play->harms.count = 0;
}

void phases_down_horse(Play *play, const Harm *harm)
{
    Turn *turn = play->turn;
    Thing *horse = harm->mount;
    if (horse->down || horse->gone) {
        return;
    }

    // At the same moment he may have been shot off it, or dragged off by a man who has mounted.
    Figure *rider =
        thing_holder(horse) ? game_figure(turn->game, thing_holder(horse)) : harm->victim;
    horse->down = true;
    sight_thing_changed(turn->sight, horse);
    act_unseat(turn, rider);
    actor_of(play, rider)->is_done = true;
    turn_explain_unreached(turn, rider, "unhorsed");

    Event *event = turn_event(turn, &phase_events[EVENT_HORSE], rider);
    event->thing = horse->id;
    event->drama = DRAMA_GRAVE;
    turn_emit(turn, event);
}

void phases_disarm(Play *play, Figure *figure, const Weapon *weapon)
{
    actor_of(play, figure)->aim = NULL;
    act_lose_weapon(play->turn, figure, weapon, figure->spot);
}

Figure *phases_leader_of(const Play *play, const Figure *figure)
{
    Figure *leader = play->leaders[figure->side_index];
    return leader && leader != figure && figure_in_fight(leader) ? leader : NULL;
}

bool phases_step_is_barred(Play *play, const Figure *figure, const Step *step)
{
    const char *bar = step_bar(play->turn->setting, figure, step);
    if (bar) {
        turn_fail(play->turn, figure, step, bar);
    }
    return bar != NULL;
}

static void open_turn(Play *play)
{
    Turn *turn = play->turn;
    for (int i = 0; i < turn->game->figures.count; i++) {
        Figure *figure = &turn->game->figures.items[i];
        play->actors[i].figure = figure;
        play->actors[i].shoots_within = BAND_BEYOND;
        if (figure->status == FIGURE_DOWN) {
            act_set_status(turn, figure, FIGURE_ACTIVE, NULL);
            turn_tell(turn, &phase_events[EVENT_RISE], figure, NULL);
        }
        if (figure->stats[STAT_LOCKED] && turn_adjacent_enemies(turn, figure).count == 0) {
            figure->stats[STAT_LOCKED] = false;
        }
        if (figure_has_trait(figure, TRAIT_LEADER) && figure_in_fight(figure)) {
            play->leaders[figure->side_index] = figure;
        }
    }
}

static void close_turn(Play *play)
{
    FOR_EACH_ACTOR (actor, play) {
        Figure *figure = actor->figure;
        keep_unfinished_step(play, actor);
        figure->stats[STAT_MOVED] = MOVED_NOT;
        figure->stats[STAT_CARRIED] = false;
        if (figure->status == FIGURE_DOWN) {
            turn_explain_unreached(play->turn, figure, "knocked-down");
        }
    }
}

void phases_play_turn(Turn *turn, const Arms *arms, void *own)
{
    Play play = {.turn = turn, .own = own, .arms = arms};
    play.actors = NEW_ARRAY(turn->arena, Actor, turn->game->figures.count);

    turn->phase = "phase-one";
    open_turn(&play);
    choose_first_steps(&play);
    fire_by_groups(&play, 1);
    make_move_actions(&play);

    turn->phase = "phase-two";
    choose_second_steps(&play);
    fire_by_groups(&play, 2);
    take_last_free_steps(&play);

    turn->phase = "hand-to-hand";
    fight_hand_to_hand(&play);

    turn->phase = "aftermath";
    stray_loose_horses(&play);
    test_nerves(&play);
    close_turn(&play);
}

void phases_conclude(Turn *turn)
{
    FOR_EACH (Figure, figure, turn->game->figures) {
        if (figure->status == FIGURE_DOWN) {
            act_wound(turn, figure, FIGURE_KILLED, "killed", NULL);
        }
    }
}
