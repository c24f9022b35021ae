// What lies in a wagon. Its `cargo` is replaced but never changed, so copies may share the list.
#include "deeds.h"

void act_bring_cargo(Turn *turn, const Thing *wagon)
{
    FOR_EACH_POINTER (const char, id, wagon->cargo) {
        Thing *load = game_thing(turn->game, id);
        load->spot = wagon->spot;
        load->gone = wagon->gone;
        load->escaped_with = wagon->escaped_with;
        sight_thing_changed(turn->sight, load);
    }
}

bool act_is_guarded(const Turn *turn, const Figure *figure, const Thing *load)
{
    if (!load->aboard) {
        return false;
    }
    FOR_EACH_POINTER (const char, id, game_thing(turn->game, load->aboard)->holders) {
        if (game_are_enemies(turn->game, figure, game_figure(turn->game, id))) {
            return true;
        }
    }
    return false;
}

void act_unload(Turn *turn, Thing *load)
{
    if (!load->aboard) {
        return;
    }
    Thing *wagon = game_thing(turn->game, load->aboard);
    VEC_DETACH(turn->game->arena, wagon->cargo);
    text_list_drop(&wagon->cargo, load->id);
    load->aboard = NULL;
}

StepOutcome act_stow(Turn *turn, Figure *figure, const Step *step)
{
    Senses senses = turn_senses(turn, figure);
    Stowage stowage = step_stowage(&senses, step);
    if (stowage.why_not) {
        return turn_fail(turn, figure, step, stowage.why_not);
    }
    Thing *wagon = game_thing(turn->game, stowage.wagon);
    Thing *load = game_thing(turn->game, stowage.load);
    if (wagon->cargo.count >= MOST_HELD) {
        return turn_fail(turn, figure, step, WHY_OCCUPIED);
    }

    while (load->holders.count > 0) {
        act_let_go(turn, game_figure(turn->game, load->holders.items[0]), load);
    }
    VEC_DETACH(turn->game->arena, wagon->cargo);
    VEC_PUSH(turn->game->arena, wagon->cargo, load->id);
    load->aboard = wagon->id;
    act_bring_cargo(turn, wagon);

    Event *event = turn_event(turn, &stow_event, figure);
    event->thing = load->id;
    event->target = wagon->id;
    event->drama = DRAMA_BLOOD;
    turn_emit(turn, event);
    return STEP_DONE;
}
