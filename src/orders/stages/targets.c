#include "orders/targets.h"

#include "board/lines.h"
#include "stages.h"

enum {
    USUAL_STRIDE = 6, // in reaches, for a system that gives none
};

const Figure *target_figure(const Senses *senses, const Target *target)
{
    if (target->kind == TARGET_NEAREST || target->kind == TARGET_ENEMY) {
        return senses_nearest_enemy(senses);
    }
    return target->kind == TARGET_FIGURE ? senses_figure(senses, target->id) : NULL;
}

const Figure *target_carrier(const Senses *senses, const Target *target)
{
    const Thing *thing = senses_bearer(senses, senses_thing(senses, target->id));
    return thing && thing->holders.count > 0 ? senses_figure(senses, thing->holders.items[0])
                                             : NULL;
}

Length senses_stride(const Senses *senses)
{
    const RuleSystem *system = senses->setting->system;
    return system->budget.stride ? system->budget.stride(senses->setting, senses->self)
                                 : USUAL_STRIDE * system->scale.reach;
}

// A point in the building that he is in is taken to be on his own floor.
static Spot spot_of_point(const Senses *senses, Point point)
{
    const Board *board = senses->ground.board;
    Spot own = senses->self->spot;
    bool same_building =
        own.floor > 0 && board_building_at(board, point) == board_building_at(board, own.at);
    return (Spot){point, same_building ? own.floor : 0};
}

Point point_in_direction(const Senses *senses, int degrees, Length length)
{
    const Board *board = senses->ground.board;
    Point point = point_on_bearing(senses->self->spot.at, degrees, length);
    return board_clamp(board, point);
}

bool target_spot(const Senses *senses, const Target *target, Spot *spot)
{
    if (target->kind == TARGET_POINT) {
        *spot = spot_of_point(senses, target->point);
        return true;
    }
    if (target->kind == TARGET_DIRECTION) {
        Length length = max_int(senses_stride(senses), senses->setting->system->scale.reach);
        *spot = spot_of_point(senses, point_in_direction(senses, target->degrees, length));
        return true;
    }
    if (target->kind == TARGET_PLACE) {
        const Place *place = setting_place(senses->setting, target->id);
        if (place) {
            *spot = spot_of_point(senses, place_nearest(place, senses->self->spot.at));
        }
        return place != NULL;
    }
    if (target->kind == TARGET_SCENERY) {
        Feature feature = find_scenery(senses, target);
        *spot = spot_of_point(senses, feature.at);
        return feature.terrain != NULL;
    }
    if (target->kind == TARGET_THING) {
        const Thing *thing = senses_thing(senses, target->id);
        if (thing && !thing->gone) {
            *spot = thing->spot;
        }
        return thing && !thing->gone;
    }

    const Figure *figure = target_figure(senses, target);
    if (figure && figure->status != FIGURE_FLED) {
        *spot = figure->spot;
    }
    return figure && figure->status != FIGURE_FLED;
}

bool target_is_indoors(const Senses *senses, const Target *target)
{
    const Place *place =
        target->kind == TARGET_PLACE ? setting_place(senses->setting, target->id) : NULL;
    Spot spot;
    if (target->kind == TARGET_DIRECTION || !target_spot(senses, target, &spot)) {
        return false;
    }
    Point point = place ? rect_centre(place->rect) : spot.at;
    return board_building_at(senses->ground.board, point) != NULL;
}

Point deploy_point(const Setting *setting, const Step *step)
{
    const Target *target = &step->target;
    return target->kind == TARGET_PLACE ? rect_centre(setting_place(setting, target->id)->rect)
                                        : target->point;
}
