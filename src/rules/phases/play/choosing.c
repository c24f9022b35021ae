// Which step each figure takes in each phase: from his orders, or from an action card.
#include "play.h"

void finish_step(Play *play, Actor *actor, Choice choice, StepOutcome outcome)
{
    Turn *turn = play->turn;
    turn_end_step(turn, actor->figure, choice, outcome);

    bool waits = choice.step->until.count > 0 && !step_is_free(choice.step);
    bool has_stuck = outcome == STEP_UNDERWAY || (outcome == STEP_DONE && choice.step->until.count);
    if (has_stuck && !waits && choice.source != CHOICE_GOAL) {
        conduct_finish(turn_conduct(turn, actor->figure), choice, STEP_FAILED);
        actor->must_go_on |= outcome == STEP_UNDERWAY && choice.step->verb->action != ACTION_RELOAD;
    }
}

// A shot that he fired on the way is struck out, unless the plan will come round to it again.
void keep_unfinished_step(Play *play, const Actor *actor)
{
    if (!actor->must_go_on) {
        return;
    }

    Conduct *conduct = turn_conduct(play->turn, actor->figure);
    const Step *written = conduct_written(conduct, actor->first.step);
    if (actor->first.source == CHOICE_REACTION) {
        // `once` is not used up by the first leg of the journey that it opens with.
        LiveReaction *live = &conduct->reactions.items[actor->first.reaction];
        live->spent &= written != live->reaction.steps.items || step_fixes_its_end(written);
    }
    if (actor->first.source != CHOICE_PLAN) {
        return;
    }
    int place = (int)(written - conduct->plan.items);
    if (actor->second.source == CHOICE_PLAN && conduct->next > place + 1 &&
        !conduct->plan_is_standing && !plan_has_action(&conduct->plan, ACTION_REPEAT)) {
        VEC_DETACH(play->turn->arena, conduct->plan);
        VEC_REMOVE(conduct->plan, place + 1);
    }
    conduct->next = place;
    if (step_fixes_its_end(written) && step_is_plain(actor->first.step) &&
        !conduct_is_preliminary(conduct, actor->first.step)) {
        conduct_resume(conduct, play->turn->arena, &conduct->plan.items[place], actor->first.step);
    }
}

static Choice pass_needless_steps(Play *play, Actor *actor, Choice choice)
{
    const Conduct *conduct = turn_conduct(play->turn, actor->figure);
    for (int left = conduct->plan.count;
         left > 0 && choice.source == CHOICE_PLAN && (choice.step->verb->flags & VERB_MOVES);
         left--) {
        Senses senses = turn_senses(play->turn, actor->figure);
        if (!journey_is_needless(&senses, &conduct->plan, conduct->next)) {
            break;
        }
        finish_step(play, actor, choice, STEP_DONE);
        choice = turn_choose_planned(play->turn, actor->figure);
    }
    return choice;
}

// Returns the first step that takes time. The bound is for a plan of free steps that repeats.
static Choice take_free_steps(Play *play, Actor *actor, Choice choice)
{
    Turn *turn = play->turn;
    int left = choice.source == CHOICE_PLAN ? turn_conduct(turn, actor->figure)->plan.count - 1
                                            : LIMIT_STEPS;
    for (; choice.step && step_is_free(choice.step); left--) {
        if (left < 0) {
            return NO_CHOICE;
        }
        turn_begin_step(turn, actor->figure, choice);
        bool is_barred = phases_step_is_barred(play, actor->figure, choice.step);
        finish_step(play, actor, choice,
                    is_barred ? STEP_FAILED : act_simple(turn, actor->figure, choice.step));
        choice = turn_choose_after(play->turn, actor->figure, choice);
    }
    return choice;
}

static Card draw_action_card(Play *play, const Figure *figure)
{
    Card card = phases_draw(play, figure->id, "action");
    while (card_is_joker(card)) {
        chance_result(play->turn->chance, "again");
        card = phases_draw(play, figure->id, "action");
    }
    return card;
}

// Onlookers get the card only where it says no more than they are about to see.
static void tell_action(Turn *turn, const Figure *figure, const char *result)
{
    chance_result(turn->chance, result);
    if (!turn->unread) {
        bool is_secret = figure->player || turn->game->sides.items[figure->side_index].neutral ||
                         str_index(drill_words, result) < 0;
        Event *event = turn_event(
            turn, is_secret ? &phase_events[EVENT_SECRET_ACTION] : &phase_events[EVENT_ACTION],
            figure);
        value_set_text(event->secrets, "drill", result);
        turn_emit(turn, event);
    }
}

static Script automatic_script(Play *play, Figure *figure, Lead lead)
{
    Turn *turn = play->turn;
    Senses senses = turn_senses(turn, figure);
    if (figure->stats[STAT_NERVE] == NERVE_ROUTING) {
        return rout_script(&senses);
    }

    Card card = draw_action_card(play, figure);
    Script script = solitaire_script(&senses, turn_conduct(turn, figure), card,
                                     phases_leader_of(play, figure), lead);
    figure->stats[STAT_RELOADING] = script.reloading;
    tell_action(turn, figure, script.result);
    return script;
}

// Returns the example that he sets.
static Lead play_automatically(Play *play, Actor *actor, Lead lead)
{
    Script script = automatic_script(play, actor->figure, lead);
    actor->is_scripted = true;
    turn_conduct(play->turn, actor->figure)->auto_lapses = true;
    actor->first = script.first;
    actor->second = (Choice){CHOICE_AUTO, script.second};
    actor->shoots_within = script.shoots_within;
    return script.lead;
}

static bool awaits_card(const Actor *actor)
{
    return actor->first.source == CHOICE_AUTO && !actor->is_scripted;
}

static Lead example_set_by(Play *play, Actor *leader)
{
    if (awaits_card(leader)) {
        return play_automatically(play, leader, LEAD_NONE);
    }
    Senses senses = turn_senses(play->turn, leader->figure);
    return lead_of(&senses, leader->first.step);
}

static void draw_action_cards(Play *play)
{
    Lead leads[LIMIT_SIDES] = {LEAD_NONE};
    FOR_EACH_ACTOR (actor, play) {
        int side = actor->figure->side_index;
        if (play->leaders[side] == actor->figure) {
            leads[side] = example_set_by(play, actor);
        }
    }
    FOR_EACH_ACTOR (actor, play) {
        if (awaits_card(actor)) {
            play_automatically(play, actor, leads[actor->figure->side_index]);
        }
    }
}

// Everybody has chosen before anybody opens a door, so that the file's order gives no edge.
void choose_first_steps(Play *play)
{
    Turn *turn = play->turn;
    FOR_EACH_ACTOR (actor, play) {
        if (actor_can_act(actor)) {
            actor->first = turn_choose(turn, actor->figure, &(Chooser){0}, NO_CHOICE);
        }
    }
    draw_action_cards(play);

    FOR_EACH_ACTOR (actor, play) {
        if (!actor->is_scripted) {
            actor->first =
                take_free_steps(play, actor, pass_needless_steps(play, actor, actor->first));
        }
        if (awaits_card(actor)) {
            play_automatically(play, actor, LEAD_NONE);
        }
        if (choice_action(actor->first) == ACTION_FIGHT) {
            actor->brawl = actor->first.step;
        }
    }
}

static bool is_written(Choice choice)
{
    return choice.source == CHOICE_PLAN || choice.source == CHOICE_REACTION;
}

static void choose_step_on_the_way(Play *play, Actor *actor)
{
    Choice next = turn_choose_after(play->turn, actor->figure, actor->first);
    const Conduct *conduct = turn_conduct(play->turn, actor->figure);
    const Step *written = conduct_written(conduct, next.step);
    if (written != conduct_written(conduct, actor->first.step) + 1) {
        return;
    }
    if (written->verb->action == ACTION_SHOOT) {
        actor->second = next;
    } else if (choice_action(next) == ACTION_FIGHT) {
        actor->brawl = next.step;
    }
}

static void choose_second_step(Play *play, Actor *actor)
{
    Choice choice =
        take_free_steps(play, actor, turn_choose_after(play->turn, actor->figure, actor->first));
    int action = choice_action(choice);
    if (action == ACTION_SHOOT) {
        actor->second = choice;
    } else if (choice.step && (action == ACTION_HOLD || action == ACTION_FIGHT)) {
        actor->brawl = action == ACTION_FIGHT ? choice.step : actor->brawl;
        actor->implied = action == ACTION_HOLD && actor->aim ? NULL : actor->implied;
        finish_step(play, actor, choice, STEP_DONE);
    }
}

// Nobody has moved or fired when reactions are judged, so a shot that waits for it is judged again.
static void react_to_deeds(Play *play, Actor *actor)
{
    Conduct *conduct = turn_conduct(play->turn, actor->figure);
    Senses senses = turn_senses(play->turn, actor->figure);
    for (int i = 0; i < conduct->reactions.count && !actor->second.step; i++) {
        bool waits_for_deed = false;
        FOR_EACH (const Condition, condition, conduct->reactions.items[i].reaction.conditions) {
            waits_for_deed |=
                (condition->kind == CONDITION_MOVES || condition->kind == CONDITION_FIRES) &&
                !condition->negated;
        }
        Choice choice = waits_for_deed ? conduct_try_reaction(conduct, &senses, i) : NO_CHOICE;
        actor->second = choice_action(choice) == ACTION_SHOOT ? choice : NO_CHOICE;
    }
}

void choose_second_steps(Play *play)
{
    FOR_EACH_ACTOR (actor, play) {
        if (actor_can_act(actor) && is_written(actor->first)) {
            (actor->must_go_on ? choose_step_on_the_way : choose_second_step)(play, actor);
        }
        if (actor_can_act(actor) && !actor->second.step && !actor->implied && !actor->is_scripted &&
            actor->first.source != CHOICE_REACTION) {
            react_to_deeds(play, actor);
        }
    }
}

void take_last_free_steps(Play *play)
{
    FOR_EACH_ACTOR (actor, play) {
        if (!actor_can_act(actor) || !is_written(actor->second) || actor->must_go_on) {
            continue;
        }
        Choice choice = take_free_steps(
            play, actor, turn_choose_after(play->turn, actor->figure, actor->second));
        if (choice_action(choice) == ACTION_FIGHT) {
            actor->brawl = choice.step;
            finish_step(play, actor, choice, STEP_DONE);
        }
    }
}
