// One action: what the rules force on a character, or else his next step.
#include "play.h"

// What it would bring about is so already, and it costs him no action.
static bool is_needless(const Senses *senses, const Step *step)
{
    const Figure *self = senses->self;
    switch (step->verb->action) {
    case ACTION_RECOVER:
        return !self->ducked;
    case ACTION_HALT:
        return !self->stats[STAT_CHARGING];
    case ACTION_INTERRUPT:
        return true;
    case ACTION_RELOAD:
    case ACTION_STAND:
    case ACTION_LOOK:
        return str_equal(step_hindrance(senses, step), WHY_ALREADY);
    default:
        return false;
    }
}

static bool uses_gun(const Step *step)
{
    return (step->verb->flags & VERB_FIRES) || step->verb->action == ACTION_AIM;
}

// Coming up to fire, or getting up to move, takes the action but not the step.
static bool must_prepare(Play *play, Figure *figure, const Step *step)
{
    bool moves = step->verb->flags & VERB_MOVES;
    if (figure->ducked && uses_gun(step) && !moves) {
        musket_recover(play, figure);
        return true;
    }
    if (figure->posture == POSTURE_PRONE && moves && musket_can_move(play->turn->setting, figure)) {
        act_unordered(play->turn, figure, ACTION_STAND);
        return true;
    }
    return false;
}

// A man left with nothing to do but his aim takes the shot.
static void use_idle_aim(Play *play, Figure *figure)
{
    const Figure *mark = game_figure(play->turn->game, figure->links[LINK_TARGET]);
    if (mark && !mark->ducked && !figure->stats[STAT_HOLDS_FIRE]) {
        Step shot = {common_verb(ACTION_SHOOT), {TARGET_FIGURE, mark->id}};
        turn_begin_step(play->turn, figure, (Choice){CHOICE_AUTO, &shot});
        musket_shoot(play, figure, &shot, false);
    }
}

static void follow_orders(Play *play, Figure *figure, Choice opening)
{
    static const Chooser chooser = {.is_needless = is_needless,
                                    .automatic = musket_choose_automatically};
    Choice choice = turn_choose(play->turn, figure, &chooser, opening);
    int action = choice_action(choice);
    if (figure->stats[STAT_CHARGING] && action != ACTION_HALT && action != ACTION_CHARGE) {
        turn_explain_unreached(play->turn, figure, "charging");
        musket_press_charge(play, figure);
        return;
    }
    if (!choice.step) {
        use_idle_aim(play, figure);
        return;
    }

    if (!figure->stats[STAT_CHARGING] && action != ACTION_HOLD && !uses_gun(choice.step)) {
        musket_break_off(figure);
    }
    if (!must_prepare(play, figure, choice.step)) {
        turn_begin_step(play->turn, figure, choice);
        turn_end_step(play->turn, figure, choice, musket_take_step(play, figure, choice));
    }
}

// After any action but a move he may face as he likes: as his plan says, or toward its next mark.
static void face_freely(Play *play, Figure *figure)
{
    Turn *turn = play->turn;
    Senses senses = turn_senses(turn, figure);
    Choice next = turn_choose_planned(turn, figure);
    if (choice_action(next) == ACTION_FACE) {
        turn_begin_step(turn, figure, next);
        turn_end_step(turn, figure, next, act_simple(turn, figure, next.step));
        return;
    }

    const Step *written = conduct_written(turn_conduct(turn, figure), next.step);
    Spot watched;
    if (written && written->verb->action == ACTION_WATCH && !figure->links[LINK_TARGET] &&
        target_spot(&senses, &written->target, &watched)) {
        act_face(figure, watched.at);
    }

    const Figure *mark = NULL;
    if (next.source == CHOICE_AUTO) {
        mark = senses_nearest_enemy(&senses);
    } else if (next.step && uses_gun(next.step)) {
        mark = target_figure(&senses, &next.step->target);
    }
    if (mark && !figure->links[LINK_TARGET] && senses_sees(&senses, mark)) {
        act_face(figure, mark->spot.at);
    }
}

void musket_take_action(Play *play, Figure *figure, Choice opening)
{
    if (!figure_in_fight(figure) && figure->status != FIGURE_KNOCKED_OUT) {
        return;
    }

    actor_of(play, figure)->is_acting = true;
    figure->stats[STAT_MOVED] = false;
    if (musket_must_recover(play, figure)) {
        turn_explain_unreached(play->turn, figure, "recovering");
    } else if (figure->stats[STAT_NERVE] != NERVE_STEADY) {
        turn_explain_unreached(play->turn, figure, "nerve");
        musket_give_way(play, figure);
    } else {
        follow_orders(play, figure, opening);
    }

    if (figure->status == FIGURE_ACTIVE && !figure->stats[STAT_MOVED] &&
        figure->stats[STAT_NERVE] == NERVE_STEADY) {
        face_freely(play, figure);
    }
    actor_of(play, figure)->is_acting = false;
    musket_count_casualty(play, figure);
    musket_take_due_tests(play);
}
