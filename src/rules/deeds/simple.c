// Deeds that a figure does where he stands.
#include "deeds.h"

static StepOutcome face(Turn *turn, Figure *figure, const Step *step)
{
    Senses senses = turn_senses(turn, figure);
    Spot spot;
    if (step->target.kind == TARGET_DIRECTION) {
        figure->facing = step->target.degrees;
    } else if (target_spot(&senses, &step->target, &spot)) {
        act_face(figure, spot.at);
    } else {
        return turn_fail(turn, figure, step, WHY_NO_TARGET);
    }

    Event *event = turn_event(turn, &face_event, figure);
    value_set_text(event->details, "direction", compass_word(figure->facing));
    turn_emit(turn, event);
    return STEP_DONE;
}

static StepOutcome duck(Turn *turn, Figure *figure, const Step *step)
{
    Cover cover = board_cover_at(turn->ground->board, figure->spot);
    if (figure->ducked) {
        return STEP_DONE;
    }
    if (figure->mount || !cover.can_duck) {
        return turn_fail(turn, figure, step, figure->mount ? WHY_MOUNTED : WHY_NO_COVER);
    }

    figure->ducked = true;
    Event *event = turn_event(turn, &duck_event, figure);
    value_set_text(event->details, "cover", cover_word(cover));
    turn_emit(turn, event);
    return STEP_DONE;
}

static StepOutcome look(Turn *turn, Figure *figure, const Step *step)
{
    (void)step;
    figure->ducked = false;
    turn_tell(turn, &look_event, figure, NULL);
    return STEP_DONE;
}

Weapon *act_wield(Figure *figure, const Weapon *weapon)
{
    Weapon *wielded = &figure->weapons.items[weapon - figure->weapons.items];
    int hands = weapon->type->hands;
    wielded->drawn = true;
    FOR_EACH (Weapon, other, figure->weapons) {
        if (other != weapon && other->drawn) {
            other->drawn = hands + other->type->hands <= HANDS;
            hands += other->drawn ? other->type->hands : 0;
        }
    }
    return wielded;
}

static StepOutcome handle_weapon(Turn *turn, Figure *figure, const Step *step)
{
    Weapon *meant = step_weapon(figure, step);
    if (!meant) {
        return turn_fail(turn, figure, step, WHY_UNARMED);
    }

    bool draws = step->verb->action == ACTION_DRAW;
    if (meant->drawn == draws) {
        return turn_fail(turn, figure, step, WHY_ALREADY);
    }
    if (draws) {
        act_wield(figure, meant);
    } else {
        meant->drawn = false;
    }

    turn_tell_weapon(turn, draws ? &draw_event : &holster_event, figure, meant, NULL);
    return STEP_DONE;
}

void act_load(Turn *turn, const Figure *figure, Weapon *gun, int rounds)
{
    gun->rounds += rounds;
    Event *event = turn_event(turn, &reload_event, figure);
    event->outcome = "done";
    event->weapon = gun->kind;
    value_set_number(event->secrets, "rounds", rounds);
    turn_emit(turn, event);
}

static StepOutcome reload(Turn *turn, Figure *figure, const Step *step)
{
    Weapon *gun = step_weapon(figure, step);
    if (!gun || gun->rounds >= gun->type->rounds) {
        return turn_fail(turn, figure, step, !gun ? WHY_UNARMED : WHY_FULL);
    }
    act_load(turn, figure, gun, 1);
    return gun->rounds < gun->type->rounds ? STEP_UNDERWAY : STEP_DONE;
}

static StepOutcome take_posture(Turn *turn, Figure *figure, const Step *step)
{
    Posture posture = action_posture(step->verb->action);
    if (figure->posture == posture || figure->mount) {
        return turn_fail(turn, figure, step,
                         figure->posture == posture ? WHY_ALREADY : WHY_MOUNTED);
    }
    figure->posture = posture;
    turn_tell(turn, &posture_event, figure, posture_words[posture]);
    return STEP_DONE;
}

static StepOutcome surrender(Turn *turn, Figure *figure, const Step *step)
{
    (void)step;
    act_set_status(turn, figure, FIGURE_SURRENDERED, NULL);
    Event *event = turn_event(turn, &surrender_event, figure);
    event->drama = DRAMA_GRAVE;
    turn_emit(turn, event);
    return STEP_DONE;
}

StepOutcome act_simple(Turn *turn, Figure *figure, const Step *step)
{
    static StepOutcome (*const deeds[MOST_ACTIONS])(Turn *, Figure *, const Step *) = {
        [ACTION_FACE] = face,           [ACTION_DUCK] = duck,
        [ACTION_LOOK] = look,           [ACTION_RELOAD] = reload,
        [ACTION_MOUNT] = act_mount,     [ACTION_DISMOUNT] = act_dismount,
        [ACTION_TIE] = act_tie,         [ACTION_UNTIE] = act_tie,
        [ACTION_LEAD] = act_take_reins, [ACTION_GIVE] = act_give,
        [ACTION_TAKE] = act_take,       [ACTION_DROP] = act_drop,
        [ACTION_STOW] = act_stow,       [ACTION_SURRENDER] = surrender,
        [ACTION_DRAW] = handle_weapon,  [ACTION_HOLSTER] = handle_weapon,
        [ACTION_KNEEL] = take_posture,  [ACTION_LIE] = take_posture,
        [ACTION_STAND] = take_posture,  [ACTION_OPEN] = act_work_door,
        [ACTION_CLOSE] = act_work_door, [ACTION_BAR] = act_work_door,
        [ACTION_FORCE] = act_work_door,
    };
    int action = step->verb->action;
    return deeds[action] ? deeds[action](turn, figure, step) : STEP_DONE;
}

void act_unordered(Turn *turn, Figure *figure, int action)
{
    act_simple(turn, figure, &(Step){.verb = common_verb(action)});
}
