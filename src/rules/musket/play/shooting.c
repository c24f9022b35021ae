// Aiming and firing. The dice come in this order: clear shot, hit, tree, fence, location, effect.
#include "play.h"

typedef struct {
    Figure *firer;
    Figure *target;
    Attempt attempt;
    Prospect prospect;
    bool pins;
    bool is_provoked; // by the move or duck of the man that he was aiming at
} Firing;

static Event *discharge(Play *play, Figure *figure, const Weapon *gun, const Figure *target)
{
    figure_hold_only(figure, gun);
    figure->weapons.items[gun - figure->weapons.items].rounds--;
    musket_break_off(figure);
    return turn_notable(play->turn, &shot_event, figure, target, gun,
                        target ? NULL : WHY_NO_TARGET);
}

static Firing line_up(Play *play, Figure *firer, Figure *target, Attempt attempt)
{
    Turn *turn = play->turn;
    attempt.firer = firer;
    attempt.target = target;
    attempt.adjustment = actor_of(play, firer)->adjustment;
    attempt.ruling = actor_of(play, target)->ruling;
    return (Firing){firer, target, attempt,
                    musket_prospect(turn->arena, turn->setting, turn->ground, &attempt)};
}

// Notes the verdict beside the die, and passes it on.
static bool verdict(const Play *play, bool holds, const char *yes, const char *no)
{
    chance_result(play->turn->chance, holds ? yes : no);
    return holds;
}

static bool has_clear_shot(Play *play, const Firing *firing)
{
    const Figure *firer = firing->firer;
    int density = firing->prospect.density;
    if (density == 0 ||
        verdict(play, roll_for(play, firer, "clear-shot") > density, "clear", "blocked")) {
        return true;
    }

    Event *event = turn_event(play->turn, &musket_events[EVENT_NO_CLEAR_SHOT], firer);
    event->target = firing->attempt.target->id;
    turn_emit(play->turn, event);
    return false;
}

static bool is_on_target(const Play *play, const Figure *firer, int needed)
{
    bool hits = needed > DIE
                    ? musket_throw(play, firer, LONG_SHOT_DICE, "hit").sixes >= LONG_SHOT_SIXES
                    : roll_for(play, firer, "hit") >= needed;
    return verdict(play, hits, OUTCOME_HIT, OUTCOME_MISS);
}

// Returns the shot's outcome. For a hit, it fills in the injury.
static const char *trace_ball(Play *play, const Firing *firing, Injury *injury)
{
    const Tables *tables = play->tables;
    const Prospect *prospect = &firing->prospect;
    const Figure *firer = firing->firer;
    if (prospect->cover && (firing->pins || firing->attempt.target->ducked)) {
        return "pinned";
    }
    if (!is_on_target(play, firer, prospect->needed)) {
        return OUTCOME_MISS;
    }
    if (prospect->in_woods &&
        verdict(play, roll_for(play, firer, "tree") >= tables->tree_stops, "stopped", "clear")) {
        return OUTCOME_TREE;
    }

    bool pierces =
        prospect->wooden &&
        verdict(play, roll_for(play, firer, "pierce") <= tables->wood_pierced, "pierced", "holds");
    Strike strike = musket_locate(play, firer);
    bool is_shielded = prospect->shielded & PART_BIT(strike.part);
    if (is_shielded && !pierces) {
        return "cover";
    }
    injury->part = strike.part;
    injury->hurt = musket_effect(play, firer, strike, is_shielded ? tables->pierced_effect : 0);
    return OUTCOME_HIT;
}

static void describe(Event *event, const Firing *firing)
{
    const Prospect *prospect = &firing->prospect;
    value_set_hundredths(event->details, "range", prospect->range);
    value_set_text(event->details, "band", prospect->band);
    value_set_bool(event->details, "aimed", firing->attempt.aimed);
    value_set_bool(event->details, "hasty", firing->attempt.hasty);
    value_set_bool(event->details, "provoked", firing->is_provoked);
    value_set_number(event->details, "needed", prospect->needed);
    value_set_text_if_any(event->details, "cover", prospect->cover);
}

static void fire(Play *play, const Firing *firing)
{
    Figure *firer = firing->firer;
    Injury injury = {0};
    Event *event = discharge(play, firer, firing->attempt.gun, firing->attempt.target);
    const char *outcome = trace_ball(play, firing, &injury);
    event->outcome = outcome;
    describe(event, firing);
    act_come_under_fire(play->turn, firing->target);
    turn_emit(play->turn, event);

    if (str_equal(outcome, OUTCOME_HIT)) {
        musket_injure(play, firing->target, injury, firer);
    }
    if (firing->prospect.cover && !str_equal(outcome, OUTCOME_MISS) &&
        !str_equal(outcome, OUTCOME_TREE)) {
        musket_duck_back(play, firing->target, firing->prospect.cover);
    }
}

static Figure *visible_target(Play *play, const Figure *figure, const Target *target)
{
    Figure *found = turn_target(play->turn, figure, target);
    bool is_there = found && found != figure && figure_in_fight(found) &&
                    turn_in_sight(play->turn, figure, found);
    return is_there ? found : NULL;
}

// After `aim nearest`, `shoot nearest` means the same man though another has come nearer.
static Figure *mark_for(Play *play, const Figure *figure, const Step *step)
{
    Figure *mark = NULL;
    if (step->target.kind != TARGET_FIGURE && figure->links[LINK_TARGET]) {
        mark = visible_target(play, figure, &(Target){TARGET_FIGURE, figure->links[LINK_TARGET]});
    }
    const Target *named =
        step->target.kind != TARGET_NONE ? &step->target : &(Target){TARGET_NEAREST};
    return mark ? mark : visible_target(play, figure, named);
}

static StepOutcome hold_fire(Play *play, Figure *figure, const Step *step, const char *why)
{
    musket_break_off(figure);
    return turn_fail(play->turn, figure, step, why);
}

StepOutcome musket_shoot(Play *play, Figure *figure, const Step *step, bool hasty)
{
    const Weapon *gun = musket_gun(figure, step);
    Figure *target = mark_for(play, figure, step);
    const char *why_not = musket_gun_hindrance(figure, gun);
    if (why_not || !target) {
        return hold_fire(play, figure, step, why_not ? why_not : WHY_NO_TARGET);
    }

    bool aimed = !hasty && musket_is_aiming_at(figure, target);
    Firing firing =
        line_up(play, figure, target, (Attempt){.gun = gun, .aimed = aimed, .hasty = hasty});
    firing.pins = step->verb->action == ACTION_PIN;
    if (!firing.prospect.band || firing.prospect.density >= DIE) {
        return hold_fire(play, figure, step, !firing.prospect.band ? WHY_OUT_OF_RANGE : "woods");
    }
    if (!musket_in_arc(figure, target->spot.at)) {
        hold_fire(play, figure, step, "out-of-arc");
        act_face(figure, target->spot.at);
        return STEP_UNDERWAY;
    }
    if (!has_clear_shot(play, &firing)) {
        return STEP_UNDERWAY;
    }
    fire(play, &firing);
    return STEP_DONE;
}

// An empty gun may be aimed, as a bluff.
StepOutcome musket_aim(Play *play, Figure *figure, const Step *step)
{
    Turn *turn = play->turn;
    const Weapon *gun = musket_gun(figure, step);
    const char *why_not = musket_gun_hindrance(figure, gun);
    musket_break_off(figure);
    Figure *target = mark_for(play, figure, step);
    if (why_not && !str_equal(why_not, WHY_EMPTY)) {
        return turn_fail(turn, figure, step, why_not);
    }
    if (!target || musket_class(figure) == CLASS_RAW) {
        return turn_fail(turn, figure, step, !target ? WHY_NO_TARGET : "raw");
    }

    figure_hold_only(figure, gun);
    act_face(figure, target->spot.at);
    figure->links[LINK_TARGET] = target->id;
    figure->stats[STAT_HOLDS_FIRE] = step->word != NULL;
    VEC_PUSH(turn->arena, actor_of(play, target)->aimers, figure);

    turn_tell_weapon(turn, &aim_event, figure, gun, target);
    return STEP_DONE;
}

static Figure *nearest_in_arc(Play *play, const Figure *figure, const Weapon *gun)
{
    Point at = figure->spot.at;
    Crowd near = turn_figures_near(play->turn, at, gun->type->stats[ARM_RANGES + BAND_COUNT - 1]);
    Figure *best = NULL;
    FOR_EACH_POINTER (Figure, other, near) {
        Point there = other->spot.at;
        if ((!best || distance_squared(at, there) < distance_squared(at, best->spot.at)) &&
            game_are_enemies(play->turn->game, figure, other) && figure_in_fight(other) &&
            musket_in_arc(figure, there) && turn_in_sight(play->turn, figure, other)) {
            best = other;
        }
    }
    return best;
}

void musket_fire_on_the_move(Play *play, Figure *figure, const Step *step)
{
    const Weapon *gun = musket_gun(figure, step);
    if (musket_gun_hindrance(figure, gun)) {
        return;
    }

    Figure *target = visible_target(play, figure, &step->target);
    if (target && !figure->stats[STAT_MOVED]) {
        act_face(figure, target->spot.at);
    }
    if (!target || !musket_in_arc(figure, target->spot.at)) {
        target = nearest_in_arc(play, figure, gun);
    }

    Firing firing = {0};
    if (target) {
        firing = line_up(play, figure, target, (Attempt){.gun = gun, .after_moving = true});
    }
    if (!firing.prospect.band) {
        turn_emit(play->turn, discharge(play, figure, gun, NULL));
    } else if (has_clear_shot(play, &firing)) {
        fire(play, &firing);
    }
}

static bool is_shot_at(const Step *step, const Figure *target)
{
    int action = step ? step->verb->action : ACTION_HOLD;
    return (action == ACTION_SHOOT || action == ACTION_HASTY) &&
           (step->target.kind != TARGET_FIGURE || str_equal(step->target.id, target->id));
}

// The step that he was aiming for, in a reaction that is under way or else in his plan. With
// neither, it is the rules that have him fire.
static Choice shot_aimed_for(Turn *turn, const Figure *figure, const Figure *target)
{
    Conduct *conduct = turn_conduct(turn, figure);
    Senses senses = turn_senses(turn, figure);
    for (int i = 0; i < conduct->reactions.count; i++) {
        const LiveReaction *live = &conduct->reactions.items[i];
        const Step *next = live->next > 0 ? &live->reaction.steps.items[live->next] : NULL;
        next = next ? conduct_staged(conduct, &senses, next, false) : NULL;
        if (is_shot_at(next, target)) {
            return (Choice){CHOICE_REACTION, next, i};
        }
    }

    Choice planned = turn_choose_planned(turn, figure);
    if (is_shot_at(planned.step, target)) {
        return planned;
    }
    return (Choice){CHOICE_AUTO, step_at_figure(&senses, ACTION_SHOOT, target)};
}

static void snap_at(Play *play, Figure *figure, Figure *target)
{
    const Weapon *gun = musket_gun(figure, NULL);
    if (figure->stats[STAT_HOLDS_FIRE] || musket_gun_hindrance(figure, gun) ||
        !figure_in_fight(target) || !turn_in_sight(play->turn, figure, target)) {
        return;
    }

    // The shot comes as he moves, so it does not find him ducked.
    Figure shown = *target;
    shown.ducked = false;
    Firing firing = line_up(play, figure, target, (Attempt){.gun = gun, .hasty = true});
    firing.attempt.target = &shown;
    firing.is_provoked = true;
    if (firing.prospect.band && has_clear_shot(play, &firing)) {
        Choice choice = shot_aimed_for(play->turn, figure, target);
        turn_begin_step(play->turn, figure, choice);
        fire(play, &firing);
        turn_end_step(play->turn, figure, choice, STEP_DONE);
    }
}

bool musket_run_the_gauntlet(Play *play, Figure *figure)
{
    Crowd aimers = actor_of(play, figure)->aimers;
    actor_of(play, figure)->aimers = (Crowd){0};
    FOR_EACH_POINTER (Figure, aimer, aimers) {
        if (musket_is_aiming_at(aimer, figure) && musket_is_ready(aimer)) {
            snap_at(play, aimer, figure);
            musket_break_off(aimer);
        }
    }
    return figure->status == FIGURE_ACTIVE && !figure->stats[STAT_RECOVERING];
}
