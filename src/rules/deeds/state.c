// Changes to a figure's state, and to who holds what.
#include "deeds.h"

void text_list_drop(TextList *list, const char *text)
{
    for (int i = list->count - 1; i >= 0; i--) {
        if (str_equal(list->items[i], text)) {
            VEC_REMOVE(*list, i);
        }
    }
}

void act_face(Figure *figure, Point toward)
{
    if (!point_equal(figure->spot.at, toward)) {
        figure->facing = bearing(figure->spot.at, toward);
    }
}

void act_come_under_fire(Turn *turn, Figure *target)
{
    target->shot_at_turn = turn->game->turn;
}

void act_gather(Turn *turn, Thing *thing)
{
    if (thing->holders.count > 0) {
        thing->spot = game_figure(turn->game, thing->holders.items[0])->spot;
    }
    sight_thing_changed(turn->sight, thing);
    if (thing->cargo.count > 0) {
        act_bring_cargo(turn, thing);
    }
}

void act_let_go(Turn *turn, Figure *figure, Thing *thing)
{
    text_list_drop(&figure->carrying, thing->id);
    text_list_drop(&thing->holders, figure->id);
    if (str_equal(figure->mount, thing->id)) {
        figure->mount = NULL;
    }
    act_gather(turn, thing);
}

void act_unseat(Turn *turn, Figure *figure)
{
    if (figure->mount) {
        act_let_go(turn, figure, game_thing(turn->game, figure->mount));
    }
}

void act_release_load(Turn *turn, Figure *figure)
{
    while (figure->carrying.count > 0) {
        act_let_go(turn, figure, game_thing(turn->game, figure->carrying.items[0]));
    }
}

void act_toss(Turn *turn, Figure *figure, Thing *load, Spot spot)
{
    load->spot = spot;
    act_let_go(turn, figure, load);
}

// What he holds goes with him, and is torn from anyone who shared it.
static void bring_load(Turn *turn, Figure *figure)
{
    FOR_EACH_POINTER (const char, id, figure->carrying) {
        Thing *load = game_thing(turn->game, id);
        for (int i = load->holders.count - 1; i >= 0; i--) {
            Figure *holder = game_figure(turn->game, load->holders.items[i]);
            if (!within(holder->spot.at, figure->spot.at, 2 * turn->setting->system->scale.reach)) {
                act_let_go(turn, holder, load);
            }
        }
        act_gather(turn, load);
    }
}

void act_place(Turn *turn, Figure *figure, Spot spot)
{
    figure->spot = spot;
    figure->flash = 0;
    sight_figure_changed(turn->sight, figure);
    bring_load(turn, figure);

    Thing *mount = game_thing(turn->game, figure->mount);
    if (!mount) {
        return;
    }
    FOR_EACH_POINTER (const char, id, mount->holders) {
        Figure *rider = game_figure(turn->game, id);
        rider->spot = spot;
        rider->flash = 0;
        sight_figure_changed(turn->sight, rider);
        bring_load(turn, rider);
    }
    act_gather(turn, mount);
}

void act_seat(Turn *turn, Figure *figure, Thing *mount)
{
    act_unseat(turn, figure);
    FOR_EACH_POINTER (const char, id, figure->carrying) {
        Thing *load = game_thing(turn->game, id);
        for (int i = load->holders.count - 1; i >= 0; i--) {
            Figure *holder = game_figure(turn->game, load->holders.items[i]);
            if (holder != figure && !str_equal(holder->mount, mount->id)) {
                act_let_go(turn, holder, load);
            }
        }
    }

    Spot saddle = {board_nearest_footing(turn->ground->board, mount->spot.at), mount->spot.floor};
    VEC_PUSH(turn->game->arena, mount->holders, figure->id);
    mount->tied = false;
    figure->mount = mount->id;
    figure->wagon_speed = mount->speed;
    figure->facing = mount->facing;
    figure->ducked = false;
    figure->posture = POSTURE_STANDING;
    act_place(turn, figure, saddle);
}

void act_set_status(Turn *turn, Figure *figure, FigureStatus status, Figure *by)
{
    if (status == FIGURE_KILLED && figure->status != FIGURE_KILLED && by &&
        game_are_enemies(turn->game, by, figure)) {
        by->kills++;
    }

    if (status != figure->status && (by || status == FIGURE_ACTIVE)) {
        figure->felled_by = status == FIGURE_ACTIVE ? NULL : by->id;
    }
    figure->status = status;
    if (!figure_in_fight(figure)) {
        figure->ducked = false;
        figure->leading = NULL;
        act_release_load(turn, figure);
        act_unseat(turn, figure);
    }
    sight_figure_changed(turn->sight, figure);
}

void act_wound(Turn *turn, Figure *victim, FigureStatus status, const char *outcome, Figure *by)
{
    if (status != victim->status) {
        act_set_status(turn, victim, status, by);
    }
    turn_emit(turn, turn_wound(turn, victim, status, outcome, by));
}

// Its id is made from where it lies, since a number or an owner's name would tell tales.
void act_lose_weapon(Turn *turn, Figure *figure, const Weapon *weapon, Spot spot)
{
    Game *game = turn->game;
    Weapon *loose = arena_copy(game->arena, weapon, 1, sizeof(Weapon));
    loose->drawn = false;
    VEC_REMOVE(figure->weapons, (int)(weapon - figure->weapons.items));

    Thing thing = {
        .id = str_format(game->arena, "%s-%d-%d", loose->kind, spot.at.x / UNIT, spot.at.y / UNIT),
        .name = str_format(game->arena, "the %s", weapon_type_name(loose->type)),
        .kind = THING_OBJECT,
        .spot = spot,
        .weapon = loose,
    };
    // One that was picked up from there gives up its id, which a "-2" would betray.
    Thing *earlier = game_thing(game, thing.id);
    if (earlier && earlier->gone && earlier->weapon) {
        thing.carriers = earlier->carriers;
        *earlier = thing;
        sight_thing_changed(turn->sight, earlier);
    } else if (game->things.count < LIMIT_THINGS) {
        sight_thing_changed(turn->sight, game_add_thing(game, &thing));
    }
}

void act_set_light(Turn *turn, int light)
{
    Options *options = &turn->game->setting.options;
    if (options->light == light) {
        return;
    }
    turn_settle_sight(turn);
    options->light = light;
    sight_light_changed(turn->sight);

    turn_emit(turn, turn_notable(turn, &light_event, NULL, NULL, NULL, light_words[light]));
}
