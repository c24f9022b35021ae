// Who fires when and at whom. What a bullet does is the rule system's business.
#include "play.h"

typedef enum {
    GROUP_GUNFIGHTERS,
    GROUP_OTHERS,
    GROUP_NOVICES,
    GROUPS,
} Group;

static Group group_of(const Figure *figure)
{
    if (figure_has_trait(figure, TRAIT_GUNFIGHTER)) {
        return GROUP_GUNFIGHTERS;
    }
    return figure_has_trait(figure, TRAIT_NOVICE) ? GROUP_NOVICES : GROUP_OTHERS;
}

static bool is_crippled(const Play *play, const Figure *figure)
{
    return figure_health(play->turn->setting, figure).crippled;
}

static const Step *shot_after_aim(Turn *turn, const Step *aim)
{
    Step *shot = arena_copy(turn->arena, aim, 1, sizeof *aim);
    shot->verb = system_verb(turn->setting->system, ACTION_SHOOT);
    shot->until = (ConditionList){0};
    return shot;
}

static StepOutcome take_aim(Play *play, Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    Figure *figure = actor->figure;
    const char *bar = step_bar(turn->setting, figure, step);
    if (!bar || str_equal(bar, WHY_TOO_HURT)) {
        actor->implied = shot_after_aim(turn, step);
    }
    if (bar) {
        return turn_fail(turn, figure, step, bar);
    }
    Figure *target = turn_mark(turn, figure, step);
    if (!target || !figure_in_fight(target) || !turn_in_sight(turn, figure, target)) {
        return turn_fail(turn, figure, step, WHY_NO_TARGET);
    }

    actor->aim = step;
    actor->aimed_at = target;
    act_face(figure, target->spot.at);
    turn_tell_weapon(turn, &aim_event, figure, act_wield(figure, gun_for(figure, step, true)),
                     target);
    return STEP_DONE;
}

// The shot keeps the man and the gun of the aim, unless it names others.
static bool keeps_aim(const Play *play, const Actor *actor, const Step *step)
{
    const Figure *figure = actor->figure;
    return actor->aim && !is_crippled(play, figure) &&
           (step->target.kind != TARGET_FIGURE ||
            str_equal(step->target.id, actor->aimed_at->id)) &&
           (!step->weapon || str_equal(step->weapon, gun_for(figure, actor->aim, true)->kind));
}

// A man out of sight is not named, or his side would learn who was after him.
static void waste_shot(Turn *turn, const Attack *attack)
{
    const char *bar = attack->target ? attack->line.bar : WHY_OUT_OF_SIGHT;
    attack->event->outcome = WHY_NO_TARGET;
    if (str_equal(bar, WHY_OUT_OF_SIGHT)) {
        Senses senses = turn_senses(turn, attack->attacker);
        const Figure *known = attack->target ? senses_figure(&senses, attack->target->id) : NULL;
        if (known) {
            act_face(attack->attacker, known->spot.at);
        }
        value_set_text(attack->event->secrets, "bar", bar);
        return;
    }

    act_face(attack->attacker, attack->target->spot.at);
    act_come_under_fire(turn, attack->target);
    attack->event->target = attack->target->id;
    value_set_text(attack->event->details, "bar", bar);
}

static void describe_shot(const Attack *attack)
{
    Value *details = attack->event->details;
    const char *cover = line_cover_word(&attack->line, attack->target);
    value_set_hundredths(details, "range", attack->line.range);
    value_set_text(details, "band", band_words[attack->line.band]);
    value_set_bool(details, "aimed", attack->aim != NULL);
    value_set_text_if_any(details, "cover", cover);
}

static void let_fly(Play *play, Attack *attack)
{
    Turn *turn = play->turn;
    Figure *target = attack->target;
    if (target) {
        Shot shot = {attack->attacker, target, attack->weapon, attack->aim != NULL, attack->step};
        if (turn->game->things.count > 0) {
            shot.nearby = turn_things_near(turn, target->spot.at, UNIT);
        }
        attack->line = line_of_fire(turn->setting, turn->ground, &shot);
    }
    if (!target || attack->line.bar) {
        waste_shot(turn, attack);
        return;
    }

    act_face(attack->attacker, target->spot.at);
    act_come_under_fire(turn, target);
    attack->event->target = target->id;
    attack->event->drama = DRAMA_NOTABLE;
    if (!turn->unread) {
        describe_shot(attack);
    }
    play->arms->fire(play, attack);
}

static const Step *step_before(const Actor *actor, const Step *shot)
{
    const Step *first = actor->first.step;
    int action = first && first != shot ? first->verb->action : ACTION_HOLD;
    return action == ACTION_AIM || action == ACTION_SHOOT ? first : NULL;
}

static StepOutcome shoot(Play *play, Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    Figure *figure = actor->figure;
    if (phases_step_is_barred(play, figure, step)) {
        return STEP_FAILED;
    }

    bool aimed = keeps_aim(play, actor, step);
    const Weapon *meant = gun_for(figure, aimed ? actor->aim : step, aimed);
    Figure *target = aimed ? actor->aimed_at : turn_mark(turn, figure, step);
    if (meant->type->stats[WEAPON_MUST_AIM] && !aimed) {
        return turn_fail(turn, figure, step, "must-aim");
    }
    if (meant->type->hands > free_hands(figure)) {
        return turn_fail(turn, figure, step, WHY_HANDS_FULL);
    }
    if (!target && !actor->has_fired) {
        return turn_fail(turn, figure, step, WHY_NO_TARGET);
    }

    Weapon *gun = act_wield(figure, meant);
    Event *event = turn_event(turn, &shot_event, figure);
    event->weapon = gun->kind;
    event->silent = gun->type->stats[WEAPON_SILENT];
    actor->has_fired = true;
    if (gun->rounds == 0) {
        event->outcome = WHY_EMPTY;
    } else {
        gun->rounds--;
        let_fly(play,
                &(Attack){figure, target, gun, event, .step = step,
                          .aim = aimed ? actor->aim : NULL, .earlier = step_before(actor, step)});
    }
    turn_emit(turn, event);
    return STEP_DONE;
}

static void act_in_phase_one(Play *play, Actor *actor)
{
    Choice choice = actor->first;
    int action = choice_action(choice);
    if (action == ACTION_SHOOT && is_crippled(play, actor->figure)) {
        actor->implied = choice.step;
        finish_step(play, actor, choice, STEP_DONE);
    } else if (action == ACTION_SHOOT || action == ACTION_AIM) {
        turn_begin_step(play->turn, actor->figure, choice);
        StepOutcome outcome = action == ACTION_AIM ? take_aim(play, actor, choice.step)
                                                   : shoot(play, actor, choice.step);
        finish_step(play, actor, choice, outcome);
    }
}

// Automatic play wastes no shot after a move.
static bool holds_fire(Play *play, const Actor *actor, const Step *step)
{
    Turn *turn = play->turn;
    const Figure *figure = actor->figure;
    if (actor->shoots_within == BAND_BEYOND) {
        return false;
    }
    const Figure *target = turn_mark(turn, figure, step);
    const Weapon *gun = gun_for(figure, step, false);
    return !target || step_bar(turn->setting, figure, step) || gun->rounds == 0 ||
           weapon_band(gun->type, distance(figure->spot.at, target->spot.at)) >
               actor->shoots_within;
}

static void act_in_phase_two(Play *play, Actor *actor)
{
    Turn *turn = play->turn;
    Choice choice = actor->second;
    const Step *step = choice.step ? choice.step : actor->implied;
    if (!step || holds_fire(play, actor, step)) {
        return;
    }

    turn_begin_step(turn, actor->figure, choice);
    StepOutcome outcome = actor->has_fired && is_crippled(play, actor->figure)
                              ? turn_fail(turn, actor->figure, step, WHY_TOO_HURT)
                              : shoot(play, actor, step);
    if (choice.step) {
        finish_step(play, actor, choice, outcome);
    }
}

void fire_by_groups(Play *play, int phase)
{
    for (Group group = GROUP_GUNFIGHTERS; group < GROUPS; group++) {
        phases_open_volley(play);
        FOR_EACH_ACTOR (actor, play) {
            if (group_of(actor->figure) == group && actor_can_act(actor)) {
                (phase == 1 ? act_in_phase_one : act_in_phase_two)(play, actor);
            }
        }
        phases_settle_harms(play);
    }
}
