// Whether a step can do anything now, by the rules that all systems share.
#include "board/lines.h"
#include "stages.h"

static const char *already_if(bool needless)
{
    return needless ? WHY_ALREADY : NULL;
}

static const char *target_hindrance(const Senses *senses, const Step *step)
{
    if (step->target.kind != TARGET_FIGURE && step->target.kind != TARGET_NEAREST) {
        return NULL;
    }
    const Figure *target = target_figure(senses, &step->target);
    bool is_there = target && figure_in_fight(target) && senses_sees(senses, target);
    return is_there ? NULL : WHY_NO_TARGET;
}

static const char *shot_hindrance(const Senses *senses, const Step *step)
{
    const Weapon *gun = step_weapon(senses->self, step);
    if (!gun) {
        return WHY_UNARMED;
    }

    bool is_loaded = gun->rounds != 0;
    if (!step->weapon && system_verb(senses->setting->system, ACTION_DRAW)) {
        FOR_EACH (const Weapon, spare, senses->self->weapons) {
            is_loaded |= weapon_is_gun(spare) && spare->rounds != 0;
        }
    }
    return is_loaded ? target_hindrance(senses, step) : WHY_EMPTY;
}

static const char *move_hindrance(const Senses *senses, const Step *step)
{
    Route route;
    const char *why = step_route(senses, step, &route);
    int action = step->verb->action;
    if (why || action == ACTION_LEAVE || action == ACTION_DUCK) {
        return why;
    }
    return already_if(route.waypoints.count == 0 && !(step->verb->flags & VERB_HOSTILE));
}

static const char *weapon_hindrance(const Senses *senses, const Step *step)
{
    const Figure *self = senses->self;
    const Weapon *weapon = step_weapon(self, step);
    if (!weapon) {
        return WHY_UNARMED;
    }

    switch (step->verb->action) {
    case ACTION_RELOAD:
        return already_if(weapon->rounds >= weapon->type->rounds);
    case ACTION_DRAW:
        return already_if(weapon->drawn);
    case ACTION_HOLSTER:
        return already_if(!weapon->drawn);
    default:
        return target_hindrance(senses, step);
    }
}

// With no target named, it means whatever is in reach.
static const char *reach_hindrance(const Senses *senses, const Step *step, bool is_mount)
{
    Spot own = senses->self->spot;
    Spot spot;
    bool walks_up = step->verb->flags & VERB_WALKS_UP;
    if (step->target.kind != TARGET_NONE) {
        if (!target_spot(senses, &step->target, &spot)) {
            return WHY_NO_TARGET;
        }
        return walks_up || ground_adjacent(&senses->ground, own, spot) ? NULL : WHY_TOO_FAR;
    }
    if (walks_up && is_mount) {
        return NULL;
    }

    Length reach = senses->ground.board->reach;
    ThingList things = senses_things_near(senses, own.at, reach);
    FOR_EACH (const Thing *const, thing, things) {
        if (((*thing)->kind != THING_OBJECT) == is_mount) {
            return NULL;
        }
    }
    if (is_mount) {
        return WHY_NO_MOUNT;
    }

    FigureList figures = senses_figures_near(senses, own.at, reach);
    FOR_EACH (const Figure *const, figure, figures) {
        if (!figure_in_fight(*figure) && (*figure)->weapons.count > 0) {
            return NULL;
        }
    }
    return WHY_NO_THING;
}

const char *door_step_hindrance(const Ground *ground, const Figure *figure, const Step *step,
                                int *door)
{
    const Board *board = ground->board;
    Point own = figure->spot.at;
    *door = board_door_near(board, step->target.kind == TARGET_POINT ? step->target.point : own,
                            board->reach);
    if (*door < 0 || figure->spot.floor > 0) {
        return WHY_NO_DOOR;
    }
    if (!within(own, board->doors.items[*door].at, board->reach)) {
        return WHY_TOO_FAR;
    }

    DoorState state = ground_door(ground, *door);
    bool is_inside = door_is_worked_from(&board->doors.items[*door], own);
    switch (step->verb->action) {
    case ACTION_OPEN:
        return state == DOOR_BARRED && !is_inside ? WHY_BARRED
                                                  : already_if(ground_door_is_open(ground, *door));
    case ACTION_FORCE:
        return already_if(ground_door_is_open(ground, *door));
    case ACTION_CLOSE:
        return state == DOOR_BROKEN ? WHY_BROKEN : already_if(state != DOOR_OPEN);
    default:
        return state == DOOR_BROKEN ? WHY_BROKEN
               : !is_inside         ? WHY_WRONG_SIDE
                                    : already_if(state == DOOR_BARRED);
    }
}

static const char *wagon_at_hand(const Senses *senses, const char *named)
{
    Spot own = senses->self->spot;
    ThingList things = senses_things_near(senses, own.at, senses->ground.board->reach);
    const char *found = NULL;
    FOR_EACH (const Thing *const, each, things) {
        const Thing *thing = *each;
        if (thing->kind == THING_WAGON && !thing->ghost &&
            (!named || str_equal(named, thing->id)) &&
            (!found || str_equal(thing->id, senses->self->mount)) &&
            ground_adjacent(&senses->ground, own, thing->spot)) {
            found = thing->id;
        }
    }
    return found;
}

Stowage step_stowage(const Senses *senses, const Step *step)
{
    const TextList *held = &senses->self->carrying;
    const Thing *first = senses_thing(senses, step->load);
    bool is_wagon = first && first->kind == THING_WAGON;
    Stowage stowage = {
        .load = first && !is_wagon ? first->id
                : held->count > 0  ? held->items[0]
                                   : NULL,
        .wagon = wagon_at_hand(senses, is_wagon ? first->id : step->target.id),
    };
    stowage.why_not = !stowage.load || !text_list_has(held, stowage.load) ? WHY_NOT_HELD
                      : !stowage.wagon                                    ? WHY_NO_WAGON
                                                                          : NULL;
    return stowage;
}

static bool faces_already(const Senses *senses, const Target *target)
{
    const Figure *self = senses->self;
    Spot spot;
    if (target->kind == TARGET_DIRECTION) {
        return self->facing == target->degrees;
    }
    return target_spot(senses, target, &spot) && self->facing == bearing(self->spot.at, spot.at);
}

static bool carries_target(const Figure *self, const Step *step)
{
    return step->target.kind == TARGET_THING && text_list_has(&self->carrying, step->target.id);
}

static const char *drop_hindrance(const Figure *self, const Step *step)
{
    if (step->target.kind == TARGET_THING) {
        return already_if(!carries_target(self, step) &&
                          !str_equal(self->leading, step->target.id));
    }
    if (step->weapon) {
        return already_if(figure_find_weapon(self, step->weapon) < 0);
    }
    return already_if(self->carrying.count == 0 && !figure_weapon_in_hand(self));
}

static const char *horse_hindrance(const Senses *senses, const Step *step)
{
    const Thing *horse = senses_thing(senses, step->target.id);
    bool is_needless = step->verb->action == ACTION_LEAD
                           ? horse && str_equal(senses->self->leading, horse->id)
                           : horse && !horse->ghost && !horse->tied;
    return is_needless ? WHY_ALREADY : reach_hindrance(senses, step, true);
}

static const char *give_hindrance(const Senses *senses, const Step *step)
{
    const Figure *self = senses->self;
    const Figure *taker = target_figure(senses, &step->target);
    if (step->load ? !text_list_has(&self->carrying, step->load)
                   : figure_find_weapon(self, step->weapon) < 0) {
        return WHY_NOT_HELD;
    }
    if (!taker || !figure_in_fight(taker) || taker->side_index != self->side_index ||
        str_equal(taker->id, self->id)) {
        return WHY_NO_TAKER;
    }
    return ground_adjacent(&senses->ground, self->spot, taker->spot) ? NULL : WHY_TOO_FAR;
}

static const char *action_hindrance(const Senses *senses, const Step *step)
{
    const Figure *self = senses->self;
    unsigned flags = step->verb->flags;
    switch (step->verb->action) {
    case ACTION_AIM:
        return shot_hindrance(senses, step);
    case ACTION_RELOAD:
    case ACTION_DRAW:
    case ACTION_HOLSTER:
    case ACTION_THROW:
        return weapon_hindrance(senses, step);
    case ACTION_FACE:
        return already_if(faces_already(senses, &step->target));
    case ACTION_DUCK:
        return self->ducked && step->target.kind == TARGET_NONE ? WHY_ALREADY
                                                                : move_hindrance(senses, step);
    case ACTION_LOOK:
        return already_if(!self->ducked);
    case ACTION_MOUNT:
        return self->mount ? WHY_ALREADY : reach_hindrance(senses, step, true);
    case ACTION_DISMOUNT:
        return already_if(!self->mount);
    case ACTION_TIE:
        return reach_hindrance(senses, step, true);
    case ACTION_LEAD:
    case ACTION_UNTIE:
        return horse_hindrance(senses, step);
    case ACTION_GIVE:
        return give_hindrance(senses, step);
    case ACTION_TAKE:
        return carries_target(self, step) ? WHY_ALREADY : reach_hindrance(senses, step, false);
    case ACTION_DROP:
        return drop_hindrance(self, step);
    case ACTION_KNEEL:
        return already_if(self->posture == POSTURE_KNEELING);
    case ACTION_LIE:
        return already_if(self->posture == POSTURE_PRONE);
    case ACTION_STAND:
        return already_if(self->posture == POSTURE_STANDING);
    case ACTION_OPEN:
    case ACTION_CLOSE:
    case ACTION_BAR:
    case ACTION_FORCE:
        return door_step_hindrance(&senses->ground, self, step, &(int){0});
    case ACTION_STOW:
        return step_stowage(senses, step).why_not;
    default:
        break;
    }

    if ((flags & VERB_FIRES) && !(flags & VERB_MOVES)) {
        return shot_hindrance(senses, step);
    }
    if ((flags & VERB_MOVES) &&
        (step->target.kind != TARGET_NONE || step->verb->action < ACTION_OWN)) {
        return move_hindrance(senses, step);
    }
    return flags & VERB_HOSTILE ? target_hindrance(senses, step) : NULL;
}

const char *step_hindrance(const Senses *senses, const Step *step)
{
    if (!step_is_plain(step)) {
        Step plain = step_made_plain(senses, step);
        return step_is_plain(&plain) ? step_hindrance(senses, &plain) : step_lack(&plain);
    }
    if (step->verb->flags & VERB_BY_POSTURE) {
        return already_if((senses->self->posture == POSTURE_STANDING) ==
                          (step->verb->action == ACTION_LOOK));
    }
    return action_hindrance(senses, step);
}
