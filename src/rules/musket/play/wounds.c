// The hit table, and getting over what it does.
#include "play.h"

// The chit goes back in the box, so chits and dice give the same odds.
static Strike draw_chit(Play *play, const Figure *by)
{
    Turn *turn = play->turn;
    Card chits[PART_COUNT * DIE];
    for (int i = 0; i < COUNT_OF(chits); i++) {
        chits[i] =
            (Card){str_format(turn->arena, "%s:%d", musket_part_words[i / DIE], i % DIE + 1), i};
    }
    Deck box = chance_shuffle(turn->chance, "chits", chits, COUNT_OF(chits));
    int chit = chance_deal(turn->chance, &box, (Reason){by->id, "chit"}).value;
    return (Strike){(Part)(chit / DIE), chit % DIE + 1};
}

Strike musket_locate(Play *play, const Figure *by)
{
    if (play->turn->setting->options.values[OPTION_CHITS]) {
        return draw_chit(play, by);
    }
    Part part = (Part)(roll_for(play, by, "location") - 1);
    chance_result(play->turn->chance, musket_part_words[part]);
    return (Strike){part};
}

Hurt musket_effect(Play *play, const Figure *by, Strike strike, int modifier)
{
    int effect = strike.effect != 0 ? strike.effect : roll_for(play, by, "effect");
    Hurt hurt = musket_hurt(play->turn->setting, strike.part, effect + modifier);
    chance_result(play->turn->chance, musket_hurt_words[hurt]);
    return hurt;
}

bool musket_is_serious(Hurt hurt)
{
    return hurt >= HURT_SERIOUS && hurt <= HURT_SERIOUS_OUT;
}

void musket_break_off(Figure *figure)
{
    figure->stats[STAT_CHARGING] = false;
    figure->stats[STAT_HOLDS_FIRE] = false;
    figure->links[LINK_TARGET] = NULL;
}

void musket_lay_low(Play *play, Figure *figure, FigureStatus status, Figure *by)
{
    musket_break_off(figure);
    act_unseat(play->turn, figure);
    act_release_load(play->turn, figure);
    figure->posture = POSTURE_PRONE;
    act_set_status(play->turn, figure, status, by);
}

static FigureStatus status_after(Injury injury)
{
    static const FigureStatus statuses[HURT_COUNT] = {
        [HURT_FLESH_DOWN] = FIGURE_DOWN,       [HURT_SERIOUS_DOWN] = FIGURE_DOWN,
        [HURT_FLESH_OUT] = FIGURE_KNOCKED_OUT, [HURT_SERIOUS_OUT] = FIGURE_KNOCKED_OUT,
        [HURT_OUT] = FIGURE_KNOCKED_OUT,       [HURT_DEAD] = FIGURE_KILLED,
    };
    FigureStatus status = statuses[injury.hurt];
    return status == FIGURE_ACTIVE && injury.fells ? FIGURE_DOWN : status;
}

static void note_wound(Figure *figure, Injury injury)
{
    int *stats = figure->stats;
    if (musket_is_serious(injury.hurt)) {
        stats[STAT_SERIOUS] = min_int(stats[STAT_SERIOUS] + 1, MOST_WOUNDS);
        stats[STAT_SERIOUS_IN] |= PART_BIT(injury.part);
        stats[STAT_SEVERED] |= injury.severs ? PART_BIT(injury.part) : 0;
    } else if (stats[STAT_FLESH] < MOST_WOUNDS) {
        stats[STAT_FLESH]++;
        stats[STAT_LEG_FLESH] += injury.part == PART_LEGS;
    }
    stats[STAT_RECOVERING] = true;
    musket_break_off(figure);
}

void musket_injure(Play *play, Figure *figure, Injury injury, Figure *by)
{
    FigureStatus status = status_after(injury);
    if (injury.hurt >= HURT_FLESH && injury.hurt <= HURT_SERIOUS_OUT) {
        note_wound(figure, injury);
        musket_call_test(play, figure, "wounded");
    }
    if (status != FIGURE_ACTIVE) {
        musket_lay_low(play, figure, status, by);
    }

    Event *event = turn_wound(play->turn, figure, status, musket_hurt_outcome(injury.hurt), by);
    value_set_text(event->details, "part", musket_part_words[injury.part]);
    value_set_text(event->details, "hurt", musket_hurt_words[injury.hurt]);
    value_set_bool(event->details, "felled", status == FIGURE_DOWN);
    value_set_bool(event->details, "severed", injury.severs);
    value_set_bool(event->details, "blow", injury.by_blow);
    turn_emit(play->turn, event);

    if (status == FIGURE_KILLED) {
        musket_alarm_friends(play, figure, "friend-killed");
    }
    musket_count_casualty(play, figure);
}

static bool is_up(const Figure *figure)
{
    return !figure->ducked && figure->status == FIGURE_ACTIVE && !figure->mount;
}

void musket_duck_back(Play *play, Figure *figure, const char *cover)
{
    if (is_up(figure)) {
        musket_run_the_gauntlet(play, figure);
    }
    if (!figure_in_fight(figure) || figure->mount) {
        return;
    }

    bool was_up = is_up(figure);
    figure->ducked = true;
    figure->stats[STAT_RECOVERING] = true;
    musket_break_off(figure);
    if (was_up) {
        Event *event = turn_event(play->turn, &musket_events[EVENT_DUCK_BACK], figure);
        value_set_text(event->details, "cover", cover);
        turn_emit(play->turn, event);
    }
}

// A man whose nerve has gone, or who is still on the ground, keeps his head down.
void musket_recover(Play *play, Figure *figure)
{
    bool comes_up = figure->ducked && figure->status == FIGURE_ACTIVE &&
                    figure->stats[STAT_NERVE] == NERVE_STEADY;
    figure->ducked &= !comes_up;
    figure->stats[STAT_RECOVERING] = false;
    turn_tell(play->turn, &musket_events[EVENT_RECOVER], figure, comes_up ? "looks" : "steadies");
}

static void try_to_come_round(Play *play, Figure *figure)
{
    bool wakes = roll_for(play, figure, "come-round") >= play->tables->comes_round_on;
    chance_result(play->turn->chance, wakes ? "wakes" : "senseless");
    if (wakes) {
        act_set_status(play->turn, figure, FIGURE_DOWN, NULL);
    }
    turn_tell(play->turn, wakes ? &musket_events[EVENT_RECOVER] : &musket_events[EVENT_SENSELESS],
              figure, wakes ? "wakes" : NULL);
}

// One who cannot move fights on from the ground.
static void get_up(Play *play, Figure *figure)
{
    bool stands = musket_can_move(play->turn->setting, figure);
    figure->posture = stands ? POSTURE_STANDING : POSTURE_PRONE;
    figure->ducked = false;
    act_set_status(play->turn, figure, FIGURE_ACTIVE, NULL);
    turn_tell(play->turn, &musket_events[EVENT_RECOVER], figure, stands ? "rises" : "props");
}

bool musket_must_recover(Play *play, Figure *figure)
{
    if (figure->status == FIGURE_KNOCKED_OUT) {
        try_to_come_round(play, figure);
    } else if (figure->stats[STAT_RECOVERING]) {
        musket_recover(play, figure);
    } else if (figure->status == FIGURE_DOWN) {
        get_up(play, figure);
    } else {
        return false;
    }
    return true;
}
