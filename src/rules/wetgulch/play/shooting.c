// Aiming, and the three throws of a shot: to hit, on chart A and on chart B.
#include "play.h"

typedef struct {
    Weapon *gun;
    int rounds;
    bool aimed;
    Odds odds;
} Attack;

static Attack prepare_attack(Play *play, Figure *firer, Weapon *gun, const Figure *target,
                             const Step *step)
{
    Attack attack = {.gun = gun, .aimed = wetgulch_has_aimed(firer, target)};
    attack.rounds = min_int(wetgulch_rounds_wanted(attack.gun, step), attack.gun->rounds);
    Shot shot = {firer, target, attack.gun, attack.aimed, step};
    attack.odds = wetgulch_chance(NULL, play->turn->setting, play->turn->ground, &shot);
    return attack;
}

static int throw_dice(Play *play, const Figure *firer, const char *purpose)
{
    return chance_roll(play->turn->chance, PERCENT, (Reason){firer->id, purpose});
}

static int throw_for_hits(Play *play, const Figure *firer, int rounds)
{
    if (rounds == 1) {
        return 1;
    }
    int hits = wetgulch_hits(play->tables, rounds, throw_dice(play, firer, "chart-a"));
    chance_result(play->turn->chance, str_format(play->turn->arena, "%d-of-%d", hits, rounds));
    return hits;
}

static int throw_for_loss(Play *play, const Figure *firer, const Weapon *gun, int hits)
{
    int loss = wetgulch_loss(play->tables, gun->type, hits, throw_dice(play, firer, "chart-b"));
    chance_result(play->turn->chance, str_format(play->turn->arena, "%d-lost", loss));
    return loss;
}

static Event *describe_attack(Play *play, const Figure *firer, const Figure *target,
                              const Attack *attack)
{
    Event *event = turn_notable(play->turn, &shot_event, firer, target, attack->gun, NULL);
    value_set_hundredths(event->details, "range", attack->odds.range);
    value_set_number(event->details, "rounds", attack->rounds);
    value_set_number(event->details, "needed", wetgulch_throw_needed(&attack->odds));
    value_set_bool(event->details, "volley", attack->rounds > 1);
    value_set_bool(event->details, "aimed", attack->aimed);
    value_set_text_if_any(event->details, "band", attack->odds.band);
    value_set_text_if_any(event->details, "cover", attack->odds.cover);
    return event;
}

static void make_attack(Play *play, Figure *firer, Figure *target, const Attack *attack)
{
    Turn *turn = play->turn;
    attack->gun->rounds -= attack->rounds;
    act_come_under_fire(turn, target);

    Event *event = describe_attack(play, firer, target, attack);
    bool hit = throw_dice(play, firer, "hit") <= wetgulch_throw_needed(&attack->odds);
    event->outcome = hit ? OUTCOME_HIT : OUTCOME_MISS;
    chance_result(turn->chance, event->outcome);
    if (!hit) {
        turn_emit(turn, event);
        return;
    }
    int hits = throw_for_hits(play, firer, attack->rounds);
    int loss = throw_for_loss(play, firer, attack->gun, hits);
    value_set_number(event->details, "hits", hits);
    turn_emit(turn, event);
    wetgulch_wound(play, target, loss, firer);
}

// Two guns go off together, so both have the chance that he had before either struck.
static void fire(Play *play, Figure *firer, Figure *target, const Step *step)
{
    Attack attacks[HANDS];
    int count = 0;
    Weapon *gun = wetgulch_gun_to_fire(firer, step->weapon);
    Weapon *second = wetgulch_says_both(step) ? wetgulch_second_gun(firer, gun) : NULL;
    attacks[count++] = prepare_attack(play, firer, gun, target, step);
    if (second) {
        attacks[count++] = prepare_attack(play, firer, second, target, step);
    }

    wetgulch_lower_guns(firer);
    for (int i = 0; i < count && figure_in_fight(target); i++) {
        make_attack(play, firer, target, &attacks[i]);
    }
}

// `shoot ... until` keeps him at it: he loads an empty gun, and waits for a shot that can hit.
static StepOutcome persevere(Play *play, Figure *firer, const Step *step, const char *why)
{
    if (str_equal(why, WHY_EMPTY)) {
        if (!wetgulch_hands_full(firer) || !wetgulch_get_ready(play, firer, step)) {
            wetgulch_reload(play, firer, wetgulch_gun_to_load(firer, step->weapon));
        }
        return STEP_UNDERWAY;
    }
    if (str_equal(why, WHY_UNARMED) || str_equal(why, WHY_TARGET_OUT)) {
        return turn_fail(play->turn, firer, step, why);
    }
    turn_tell(play->turn, &wetgulch_events[EVENT_HOLD_FIRE], firer, why);
    return STEP_UNDERWAY;
}

StepOutcome wetgulch_shoot(Play *play, Figure *figure, const Step *step)
{
    Senses senses = turn_senses(play->turn, figure);
    bool persistent = step->until.count > 0;
    const char *why = wetgulch_hindrance(figure, step);
    const Figure *mark = !why ? wetgulch_mark(&senses, step, &why) : NULL;
    if (mark && persistent && wetgulch_needed_on(&senses, mark, step) == 0) {
        return persevere(play, figure, step, "no-chance");
    }
    if (!mark) {
        return persistent ? persevere(play, figure, step, why)
                          : turn_fail(play->turn, figure, step, why);
    }

    Figure *target = game_figure(play->turn->game, mark->id);
    if (wetgulch_get_ready(play, figure, step)) {
        return STEP_UNDERWAY;
    }
    if (!figure->mount) {
        act_face(figure, target->spot.at);
    }
    if (step->verb->action == ACTION_AIM) {
        const Weapon *gun = wetgulch_gun_to_fire(figure, step->weapon);
        figure->links[LINK_AIM] = target->id;
        turn_tell_weapon(play->turn, &aim_event, figure, gun, target);
    } else {
        fire(play, figure, target, step);
    }
    return STEP_DONE;
}
