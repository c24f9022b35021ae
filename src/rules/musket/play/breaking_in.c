// Action cards: claiming them, and spending them on interrupts, hasty shots and free turns.
#include "play.h"

static void post_watcher(Play *play, const Figure *figure)
{
    const Actor *actor = actor_of(play, figure);
    if (actor->is_watcher) {
        grid_put(actor->hand->watchers, (int)(actor - play->actors), figure->spot.at);
    }
}

void musket_seat_players(Play *play)
{
    Turn *turn = play->turn;
    const Game *game = turn->game;
    Hand *players = NEW_ARRAY(turn->arena, Hand, game->players.count);
    Hand *sides = NEW_ARRAY(turn->arena, Hand, game->sides.count);

    FOR_EACH (const Figure, figure, game->figures) {
        const Player *player = figure->player ? game_player(game, figure->player) : NULL;
        Hand *hand = player ? &players[player - game->players.items] : &sides[figure->side_index];
        Actor *actor = actor_of(play, figure);
        actor->hand = hand;

        const Conduct *conduct = turn_conduct(turn, figure);
        bool watches = conduct->next < conduct->plan.count &&
                       conduct->plan.items[conduct->next].verb->action == ACTION_WATCH;
        FOR_EACH (const LiveReaction, live, conduct->reactions) {
            watches |= reaction_opens_with(live, ACTION_INTERRUPT);
        }
        actor->is_watcher = watches && figure_in_fight(figure);
        if (actor->is_watcher && !hand->watchers) {
            hand->watchers = grid_new(turn->arena, game->setting.board.size, game->figures.count);
        }
        if (actor->is_watcher && musket_class(figure) > hand->best_watcher) {
            hand->best_watcher = musket_class(figure);
        }
        post_watcher(play, figure);
    }
}

static void tell_card(Play *play, const Figure *figure, int card, const char *outcome)
{
    Event *event = turn_event(play->turn, &musket_events[EVENT_ACTION_CARD], figure);
    event->outcome = outcome;
    value_set_text(event->details, "card", musket_class_words[card]);
    turn_emit(play->turn, event);
}

// Those nearest to the point who could break in with this card now, in the file's order.
static Crowd watchers_with(Play *play, int card, Point near)
{
    Crowd watchers = {0};
    const Hand *hand = play->holders[card];
    if (!hand || !hand->watchers) {
        return watchers;
    }

    IntList places = turn_watchers_near(play->turn, hand->watchers, near);
    FOR_EACH (const int, place, places) {
        Figure *figure = &play->turn->game->figures.items[*place];
        if (!actor_of(play, figure)->is_acting && figure_in_fight(figure) &&
            (int)musket_class(figure) >= card && figure->stats[STAT_NERVE] == NERVE_STEADY) {
            VEC_PUSH(play->turn->arena, watchers, figure);
        }
    }
    return watchers;
}

static bool break_in_with(Play *play, int card, Point near)
{
    Turn *turn = play->turn;
    Crowd watchers = watchers_with(play, card, near);
    FOR_EACH_POINTER (Figure, figure, watchers) {
        Choice choice = turn_choose_break_in(turn, figure, &(Chooser){0}, ACTION_INTERRUPT);
        if (choice.source != CHOICE_NONE) {
            play->holders[card] = NULL;
            tell_card(play, figure, card, "interrupt");
            turn_tell(turn, &musket_events[EVENT_INTERRUPT], figure, NULL);
            musket_take_action(play, figure, choice);
            post_watcher(play, figure);
            return true;
        }
    }
    return false;
}

void musket_offer_interrupts(Play *play, const Figure *about)
{
    post_watcher(play, about);
    int card = CLASS_HERO;
    while (card >= 0) {
        card = break_in_with(play, card, about->spot.at) ? CLASS_HERO : card - 1;
    }
}

// How far he gets before an enemy breaks in: the whole way, if none does.
static Length first_break(Play *play, const Figure *mover, const Walk *walk)
{
    Length first = walk->length;
    if (walk_end(walk).floor != mover->spot.floor) {
        return first;
    }

    for (int card = CLASS_HERO; card >= 0; card--) {
        Crowd watchers = watchers_with(play, card, walk_end(walk).at);
        FOR_EACH_POINTER (Figure, watcher, watchers) {
            if (game_are_enemies(play->turn->game, watcher, mover)) {
                first = turn_foresee_break_in(play->turn, watcher, &(Chooser){0}, ACTION_INTERRUPT,
                                              mover, walk, first);
            }
        }
    }
    return first;
}

bool musket_walk(Play *play, Figure *figure, Walk *walk, const char *manner)
{
    Turn *turn = play->turn;
    for (;;) {
        Walk part = *walk;
        walk_shorten(turn->arena, turn->ground->board, &part, first_break(play, figure, walk),
                     NULL);
        if (part.length == 0 || part.length == walk->length) {
            act_walk(turn, figure, walk, manner);
            return true;
        }

        int nerve = figure->stats[STAT_NERVE];
        act_walk(turn, figure, &part, manner);
        actor_of(play, figure)->has_fought = false;
        musket_offer_interrupts(play, figure);
        if (actor_of(play, figure)->has_fought || figure->stats[STAT_NERVE] != nerve ||
            figure->ducked || !musket_run_the_gauntlet(play, figure)) {
            return false;
        }

        walk_resume(turn->arena, walk, &part);
        act_stop_at_enemies(turn, figure, walk);
    }
}

static bool can_snap(const Senses *senses, const Step *step)
{
    const Figure *self = senses->self;
    const Figure *target = target_figure(senses, &step->target);
    return target && !step_hindrance(senses, step) &&
           !musket_gun_hindrance(self, musket_gun(self, step)) &&
           musket_in_arc(self, target->spot.at);
}

static Choice choose_hasty_shot(Play *play, const Figure *figure)
{
    Conduct *conduct = turn_conduct(play->turn, figure);
    if (!musket_is_ready(figure) || figure->ducked || figure->stats[STAT_CHARGING]) {
        return NO_CHOICE;
    }

    Senses senses = turn_senses(play->turn, figure);
    for (int i = 0; i < conduct->reactions.count; i++) {
        const LiveReaction *live = &conduct->reactions.items[i];
        if (!reaction_opens_with(live, ACTION_HASTY) || live->spent || live->next > 0 ||
            !conditions_hold(&senses, &live->reaction.conditions)) {
            continue;
        }
        const Step *step = conduct_staged_against(conduct, &senses, &live->reaction.conditions,
                                                  live->reaction.steps.items, false);
        if (can_snap(&senses, step)) {
            return (Choice){CHOICE_REACTION, step, i};
        }
    }

    Choice planned = turn_choose_planned(play->turn, figure);
    bool is_hasty = choice_action(planned) == ACTION_HASTY;
    return is_hasty && can_snap(&senses, planned.step) ? planned : NO_CHOICE;
}

static bool snap_with(Play *play, Figure *figure, int card)
{
    Choice choice = choose_hasty_shot(play, figure);
    if (choice.source == CHOICE_NONE) {
        return false;
    }

    tell_card(play, figure, card, "hasty");
    turn_begin_step(play->turn, figure, choice);
    musket_shoot(play, figure, choice.step, true);
    turn_end_step(play->turn, figure, choice, STEP_DONE);
    musket_take_due_tests(play);
    return true;
}

// Returns a bit for each card that nobody would interrupt with.
static unsigned claim_cards(Play *play, Figure *figure)
{
    Hand *hand = actor_of(play, figure)->hand;
    unsigned spare = 0;
    for (int card = (int)musket_class(figure); card >= 0; card--) {
        if (!play->is_face_up[card] || !figure_in_fight(figure)) {
            continue;
        }

        play->is_face_up[card] = false;
        if (snap_with(play, figure, card)) {
            continue;
        }
        if (hand->watchers && (int)hand->best_watcher >= card) {
            play->holders[card] = hand;
            tell_card(play, figure, card, "held");
        } else {
            spare |= 1U << card;
        }
    }
    return spare;
}

void musket_play_character(Play *play, Figure *figure)
{
    turn_tell(play->turn, &musket_events[EVENT_CARD], figure, NULL);
    unsigned spare = claim_cards(play, figure);
    musket_take_action(play, figure, NO_CHOICE);
    musket_offer_interrupts(play, figure);

    for (int card = CLASS_HERO; card >= 0; card--) {
        if ((spare >> card & 1U) && figure_in_fight(figure)) {
            tell_card(play, figure, card, "free-turn");
            musket_take_action(play, figure, NO_CHOICE);
            musket_offer_interrupts(play, figure);
        }
    }
}
