// Each play is a short list of tactics, of which he takes the first that applies.
#include "plot.h"

const char *const move_reasons[] = {
    "auto",   "engage", "fire",   "reload", "rush",   "close", "search", "flank", "cover",
    "watch",  "duck",   "flee",   "chase",  "escort", "guard", "reach",  "carry", "fetch",
    "deploy", "sweep",  "top-up", "refuge", "deny",   "clear", NULL,
};

#define TACTICS(...) ((Tactic *const[]){__VA_ARGS__, NULL})

// The last of each always applies.
static Tactic *const *const tactics_of[PLAYS] = {
    [PLAY_AUTO] = TACTICS(tactic_leave_to_rules),
    [PLAY_SCRAP] = TACTICS(tactic_fire_at_stake, tactic_leave_to_rules),
    [PLAY_FIGHT] = TACTICS(tactic_carry, tactic_make_do, tactic_fire_if_fair, tactic_reload,
                           tactic_snipe, tactic_advance, tactic_watch),
    [PLAY_CLOSE] = TACTICS(tactic_carry, tactic_make_do, tactic_engage, tactic_reload,
                           tactic_advance, tactic_watch),
    [PLAY_FLANK] = TACTICS(tactic_carry, tactic_make_do, tactic_reload, tactic_flank, tactic_engage,
                           tactic_advance, tactic_watch),
    [PLAY_RUSH] = TACTICS(tactic_carry, tactic_snatch, tactic_rush, tactic_engage, tactic_reload,
                          tactic_advance, tactic_watch),
    [PLAY_HOLD] = TACTICS(tactic_carry, tactic_fire_at_stake, tactic_engage_if_pressed,
                          tactic_take_cover, tactic_fire_from_post, tactic_watch),
    [PLAY_HIDE] = TACTICS(tactic_carry, tactic_lie_low, tactic_watch),
    [PLAY_GUARD] =
        TACTICS(tactic_carry, tactic_fire_at_stake, tactic_engage, tactic_reload, tactic_snipe,
                tactic_go_to_stake, tactic_take_cover, tactic_fire_from_post, tactic_watch),
    [PLAY_FETCH] = TACTICS(tactic_carry, tactic_grab, tactic_engage, tactic_fetch,
                           tactic_fire_at_stake, tactic_reload, tactic_go_to_stake,
                           tactic_fire_if_fair, tactic_advance, tactic_watch),
    [PLAY_DASH] = TACTICS(tactic_clear_the_way, tactic_clear_place, tactic_dash, tactic_snatch,
                          tactic_back_up, tactic_fire_at_stake, tactic_engage, tactic_reload,
                          tactic_go_to_stake, tactic_fire_if_fair, tactic_advance, tactic_watch),
};

// What the game may hang on. These come before any play but a rush.
static Tactic *const *const duties = TACTICS(tactic_seek_refuge, tactic_deny_place);

// For one who goes where the wagon does, or is too badly hurt to go anywhere.
static Tactic *const *const sitters_tactics =
    TACTICS(tactic_fire_if_fair, tactic_reload, tactic_watch);

static bool take_first(Plot *plot, Tactic *const *tactics)
{
    for (; *tactics; tactics++) {
        if ((*tactics)(plot)) {
            return true;
        }
    }
    return false;
}

static void follow_play(Plot *plot, Play play)
{
    const Senses *senses = plot->senses;
    if (senses_stride(senses) == 0 || (play != PLAY_RUSH && senses_is_passenger(senses))) {
        take_first(plot, play == PLAY_SCRAP ? tactics_of[play] : sitters_tactics);
    } else if (play == PLAY_RUSH || !take_first(plot, duties)) {
        take_first(plot, tactics_of[play]);
    }
}

// He sets up as near as he may to what is at stake, unless his goal knows of better places.
static bool deploy(Plot *plot)
{
    const Senses *senses = plot->senses;
    Stake stake = stake_nearest(senses);
    Rect zone = senses->side->deploy;
    Point at = rect_nearest(zone, stake.spot.at);
    if (!stake.name || plot->self->goal || board_obstruction(senses->ground.board, at)) {
        return false;
    }

    VEC_PUSH(senses->arena, plot->move.orders.at_once, *step_to_point(senses, ACTION_DEPLOY, at));
    plot->move.stake = stake.name;
    return plot_because(plot, "deploy", NULL);
}

// One that takes time is only for a man who means to stand and fight.
static void add_wile(Plot *plot)
{
    Wile wile = plot->knacks->wile ? plot->knacks->wile(plot->senses) : (Wile){0};
    FigureOrders *orders = &plot->move.orders;
    if (wile.steps.count > 0 && (wile.steps.items[0].verb->flags & VERB_AT_ONCE)) {
        orders->at_once = wile.steps;
    } else if (wile.steps.count > 0 && str_index(WORDS("auto", "engage"), plot->move.why) >= 0) {
        orders->plan = wile.steps;
        plot_add_action(plot, ACTION_AUTO);
        plot_because(plot, wile.why, senses_nearest_enemy(plot->senses));
    }
}

Move play_move(const Senses *senses, Play play, bool deploying)
{
    Plot plot = {senses, senses->self, .move.orders.figure = senses->self->id};
    if (play == PLAY_AUTO || deploying) {
        if (play < PLAY_GUARD || !deploy(&plot)) {
            tactic_leave_to_rules(&plot);
        }
        return plot.move;
    }

    plot = plot_size_up(senses);
    follow_play(&plot, play);
    add_wile(&plot);
    return plot.move;
}

bool play_suits(const Senses *senses, Play play)
{
    bool has_points = false;
    bool has_errand = false;
    FOR_EACH (const Victory, victory, senses->victory) {
        has_points |= victory->points != 0;
        has_errand |= str_equal(victory->side, senses->self->side) &&
                      (victory_thing(victory) || victory_place(victory) || victory->escapes);
    }

    if (play == PLAY_FETCH || play == PLAY_DASH) {
        return has_errand;
    }
    if (play == PLAY_HIDE) {
        return figure_health(senses->setting, senses->self).harm >= BADLY_HURT || has_points;
    }
    if (play == PLAY_SCRAP) {
        return !senses->setting->system->budget.has_phases; // there it means a random table
    }
    return play != PLAY_AUTO && (play != PLAY_GUARD || stake_nearest(senses).name);
}
