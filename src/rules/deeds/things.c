// Mounting, tying and leading; taking, giving and dropping.
#include "deeds.h"
#include "tactics/instinct.h"

static bool has_room(const Turn *turn, const Figure *figure, const Thing *thing)
{
    int room = thing->kind == THING_WAGON ? thing->seats : thing->carriers;
    const Figure *first = game_figure(turn->game, thing_holder(thing));
    return thing->holders.count < room && (!first || first->side_index == figure->side_index);
}

static bool suits(const Thing *thing, const Step *step)
{
    if (step->verb->action != ACTION_TAKE) {
        return thing->kind != THING_OBJECT && !thing->down;
    }
    return thing->kind == THING_OBJECT &&
           (!step->weapon || (thing->weapon && str_equal(thing->weapon->kind, step->weapon)));
}

static bool in_reach(const Turn *turn, const Figure *figure, const Thing *thing)
{
    return !thing->gone && ground_adjacent(turn->ground, figure->spot, thing->spot);
}

// Lower is better: one that is free before one that is not, and a load before a loose weapon,
// or a tied horse before another.
static int64_t remoteness(const Turn *turn, const Figure *figure, const Step *step,
                          const Thing *thing)
{
    bool is_second_best = step->verb->action == ACTION_UNTIE ? !thing->tied : thing->weapon != NULL;
    int64_t rank = 2 * !has_room(turn, figure, thing) + is_second_best;
    return rank * INT32_MAX + distance_squared(figure->spot.at, thing->spot.at);
}

Thing *act_thing_meant(Turn *turn, const Figure *figure, const Step *step)
{
    if (step->target.kind != TARGET_NONE) {
        Thing *named = game_thing(turn->game, step->target.id);
        return named && suits(named, step) && in_reach(turn, figure, named) ? named : NULL;
    }

    turn_settle_sight(turn);
    IntList near = sight_things_near(turn->sight, turn->arena, figure->spot.at,
                                     turn->setting->system->scale.reach);
    Thing *best = NULL;
    FOR_EACH (const int, place, near) {
        Thing *thing = &turn->game->things.items[*place];
        if (suits(thing, step) && in_reach(turn, figure, thing) &&
            !text_list_has(&figure->carrying, thing->id) &&
            (!best ||
             remoteness(turn, figure, step, thing) < remoteness(turn, figure, step, best))) {
            best = thing;
        }
    }
    return best;
}

static StepOutcome tell_of(Turn *turn, const EventKind *kind, const Figure *figure,
                           const Thing *thing, const char *outcome)
{
    Event *event = turn_event(turn, kind, figure);
    event->thing = thing->id;
    event->outcome = outcome;
    event->drama = thing->kind == THING_OBJECT ? DRAMA_BLOOD : DRAMA_ROUTINE;
    turn_emit(turn, event);
    return STEP_DONE;
}

static StepOutcome tell_of_weapon(Turn *turn, const EventKind *kind, const Figure *figure,
                                  const char *weapon)
{
    Event *event = turn_event(turn, kind, figure);
    event->weapon = weapon;
    event->outcome = kind == &take_event ? "done" : NULL;
    turn_emit(turn, event);
    return STEP_DONE;
}

// Of one that he named he learns only that it is not here, which he can see for himself.
static StepOutcome fail_to_find(Turn *turn, const Figure *figure, const Step *step,
                                const char *none)
{
    const Thing *named = game_thing(turn->game, step->target.id);
    bool elsewhere = step->target.kind != TARGET_NONE && (!named || !in_reach(turn, figure, named));
    return turn_fail(turn, figure, step, elsewhere ? WHY_TOO_FAR : none);
}

Thing *act_led_horse(Turn *turn, Figure *figure)
{
    Thing *horse = figure->leading ? game_thing(turn->game, figure->leading) : NULL;
    if (horse && thing_is_free_horse(horse) && !horse->tied &&
        within(figure->spot.at, horse->spot.at, 2 * turn->setting->system->scale.reach)) {
        return horse;
    }
    figure->leading = NULL;
    return NULL;
}

// Whoever was leading it lets go.
static void free_reins(Turn *turn, const Thing *horse)
{
    Crowd near = turn_figures_near(turn, horse->spot.at, 2 * turn->setting->system->scale.reach);
    FOR_EACH_POINTER (Figure, each, near) {
        if (str_equal(each->leading, horse->id)) {
            each->leading = NULL;
        }
    }
}

StepOutcome act_mount(Turn *turn, Figure *figure, const Step *step)
{
    if (figure->mount) {
        return turn_fail(turn, figure, step, WHY_MOUNTED);
    }
    Thing *mount = act_thing_meant(turn, figure, step);
    if (!mount) {
        return fail_to_find(turn, figure, step, WHY_NO_MOUNT);
    }
    if (!has_room(turn, figure, mount)) {
        return turn_fail(turn, figure, step, WHY_OCCUPIED);
    }

    free_reins(turn, mount);
    act_seat(turn, figure, mount);
    return tell_of(turn, &mount_event, figure, mount, "done");
}

StepOutcome act_dismount(Turn *turn, Figure *figure, const Step *step)
{
    const Thing *mount = game_thing(turn->game, figure->mount);
    if (!mount) {
        return turn_fail(turn, figure, step, WHY_NOT_MOUNTED);
    }
    act_unseat(turn, figure);
    return tell_of(turn, &dismount_event, figure, mount, NULL);
}

// Or `untie`.
StepOutcome act_tie(Turn *turn, Figure *figure, const Step *step)
{
    bool ties = step->verb->action == ACTION_TIE;
    Thing *mount = act_thing_meant(turn, figure, step);
    if (!mount) {
        return fail_to_find(turn, figure, step, ties ? WHY_NO_MOUNT : WHY_NO_HORSE);
    }
    if (mount->tied == ties || (ties && mount->holders.count > 0)) {
        return turn_fail(turn, figure, step, mount->tied == ties ? WHY_ALREADY : WHY_OCCUPIED);
    }
    if (ties) {
        free_reins(turn, mount);
    }
    mount->tied = ties;
    return tell_of(turn, ties ? &tie_event : &untie_event, figure, mount, NULL);
}

StepOutcome act_take_reins(Turn *turn, Figure *figure, const Step *step)
{
    Thing *horse = act_thing_meant(turn, figure, step);
    if (!horse || horse->kind != THING_HORSE) {
        return fail_to_find(turn, figure, step, WHY_NO_HORSE);
    }
    if (horse->holders.count > 0 || act_led_horse(turn, figure) == horse) {
        return turn_fail(turn, figure, step, horse->holders.count > 0 ? WHY_OCCUPIED : WHY_ALREADY);
    }
    free_reins(turn, horse);
    horse->tied = false;
    figure->leading = horse->id;
    return tell_of(turn, &lead_event, figure, horse, NULL);
}

static StepOutcome arm_with(Turn *turn, Figure *figure, Weapon weapon)
{
    VEC_PUSH(turn->game->arena, figure->weapons, weapon);
    for (int i = figure->weapons.count - 1; i > 0; i--) {
        figure->weapons.items[i] = figure->weapons.items[i - 1];
    }
    figure->weapons.items[0] = weapon;
    act_wield(figure, figure->weapons.items);
    return tell_of_weapon(turn, &take_event, figure, weapon.kind);
}

static StepOutcome take_thing(Turn *turn, Figure *figure, const Step *step, Thing *thing)
{
    if (text_list_has(&figure->carrying, thing->id)) {
        return turn_fail(turn, figure, step, WHY_ALREADY);
    }
    if (!has_room(turn, figure, thing)) {
        return turn_fail(turn, figure, step, WHY_OCCUPIED);
    }
    if (act_is_guarded(turn, figure, thing)) {
        return turn_fail(turn, figure, step, WHY_GUARDED);
    }
    act_unload(turn, thing);
    if (thing->weapon) {
        thing->gone = true;
        sight_thing_changed(turn->sight, thing);
        return arm_with(turn, figure, *thing->weapon);
    }

    VEC_PUSH(turn->game->arena, thing->holders, figure->id);
    VEC_PUSH(turn->game->arena, figure->carrying, thing->id);
    act_gather(turn, thing);
    bool lifted = thing->holders.count == thing->carriers;
    return tell_of(turn, &take_event, figure, thing, lifted ? "done" : "grips");
}

// A gun before anything else.
static int worth_as_loot(const Figure *fallen, const Weapon *weapon, int purpose)
{
    (void)fallen;
    (void)purpose;
    return 1 + weapon_is_gun(weapon);
}

static StepOutcome take_from_fallen(Turn *turn, Figure *figure, const Step *step)
{
    Crowd near = turn_figures_near(turn, figure->spot.at, turn->setting->system->scale.reach);
    FOR_EACH_POINTER (Figure, fallen, near) {
        const Weapon *loot = best_weapon(fallen, step->weapon, worth_as_loot, 0);
        bool meant = step->target.kind == TARGET_NONE || str_equal(step->target.id, fallen->id);
        if (meant && loot && !figure_in_fight(fallen) &&
            ground_adjacent(turn->ground, figure->spot, fallen->spot)) {
            Weapon weapon = *loot;
            VEC_REMOVE(fallen->weapons, (int)(loot - fallen->weapons.items));
            return arm_with(turn, figure, weapon);
        }
    }
    return step->target.kind == TARGET_THING ? fail_to_find(turn, figure, step, WHY_NO_THING)
                                             : turn_fail(turn, figure, step, WHY_NO_THING);
}

StepOutcome act_take(Turn *turn, Figure *figure, const Step *step)
{
    if (figure->weapons.count >= MOST_HELD || figure->carrying.count >= MOST_HELD) {
        return turn_fail(turn, figure, step, WHY_HANDS_FULL);
    }
    Thing *thing = act_thing_meant(turn, figure, step);
    return thing ? take_thing(turn, figure, step, thing) : take_from_fallen(turn, figure, step);
}

// The taker holds a weapon that he is given only if he has none in hand.
static void hand_over(Turn *turn, Figure *figure, Figure *taker, const Step *step)
{
    Arena *arena = turn->game->arena;
    if (step->load) {
        Thing *load = game_thing(turn->game, step->load);
        act_let_go(turn, figure, load);
        VEC_PUSH(arena, load->holders, taker->id);
        VEC_PUSH(arena, taker->carrying, load->id);
        act_gather(turn, load);
        return;
    }

    int place = figure_find_weapon(figure, step->weapon);
    Weapon weapon = figure->weapons.items[place];
    weapon.drawn = !figure_weapon_in_hand(taker);
    VEC_REMOVE(figure->weapons, place);
    VEC_PUSH(arena, taker->weapons, weapon);
}

StepOutcome act_give(Turn *turn, Figure *figure, const Step *step)
{
    Senses senses = turn_senses(turn, figure);
    const char *why = step_hindrance(&senses, step);
    Figure *taker = turn_target(turn, figure, &step->target);
    if (why) {
        return turn_fail(turn, figure, step, why);
    }
    if (step->load ? taker->carrying.count >= HANDS || text_list_has(&taker->carrying, step->load)
                   : taker->weapons.count >= MOST_HELD) {
        return turn_fail(turn, figure, step, WHY_HANDS_FULL);
    }

    hand_over(turn, figure, taker, step);
    Event *event = turn_event(turn, &give_event, figure);
    event->target = taker->id;
    event->thing = step->load;
    event->weapon = step->load ? NULL : step->weapon;
    event->drama = step->load ? DRAMA_BLOOD : DRAMA_ROUTINE;
    turn_emit(turn, event);
    return STEP_DONE;
}

StepOutcome act_drop(Turn *turn, Figure *figure, const Step *step)
{
    const char *id = step->target.id;
    if (id && str_equal(figure->leading, id)) {
        figure->leading = NULL;
        return tell_of(turn, &release_event, figure, game_thing(turn->game, id), NULL);
    }
    if (!id && !step->weapon && figure->carrying.count > 0) {
        id = figure->carrying.items[0];
    }
    if (id && text_list_has(&figure->carrying, id)) {
        Thing *load = game_thing(turn->game, id);
        act_let_go(turn, figure, load);
        return tell_of(turn, &drop_event, figure, load, NULL);
    }

    const Weapon *weapon = !id ? step_weapon(figure, step) : NULL;
    if (!weapon) {
        return turn_fail(turn, figure, step, WHY_NOT_HELD);
    }
    const char *kind = weapon->kind;
    act_lose_weapon(turn, figure, weapon, figure->spot);
    return tell_of_weapon(turn, &drop_event, figure, kind);
}
