// What sort of thing a target is.
#include "parser.h"

bool is_building(const Parser *parser, Target target)
{
    const Place *place =
        target.kind == TARGET_PLACE ? setting_place(parser->view->setting, target.id) : NULL;
    return place && place->terrain && place->terrain->kind == TERRAIN_BUILDING;
}

bool target_is_ground(Target target)
{
    return target.kind == TARGET_PLACE || target.kind == TARGET_SCENERY ||
           target.kind == TARGET_POINT;
}

bool target_is_mount(const Parser *parser, Target target)
{
    return target.kind == TARGET_THING && view_thing(parser->view, target.id)->kind != THING_OBJECT;
}

bool target_is_door(const Parser *parser, Target target)
{
    return target.kind == TARGET_POINT
               ? board_door_near(&parser->view->setting->board, target.point, 1) >= 0
               : target.kind == TARGET_SCENERY && target.scenery == SCENERY_DOOR;
}

bool target_is_window(const Parser *parser, Target target)
{
    if (!target.told) {
        return target.kind == TARGET_SCENERY && target.scenery == SCENERY_WINDOW;
    }
    spend_on_scan(parser, parser->view->setting->board.terrain.count);
    FOR_EACH (const Terrain, terrain, parser->view->setting->board.terrain) {
        FOR_EACH (const Point, window, terrain->windows) {
            if (within(*window, target.point, 1)) {
                return true;
            }
        }
    }
    return false;
}

// A condition that opens a line is first read before it is known whose order it is.
bool has_position(const Parser *parser)
{
    return parser->figure && parser->figure->id;
}

bool stands_in(const Parser *parser, Target target)
{
    return target.kind == TARGET_PLACE && has_position(parser) &&
           place_contains(setting_place(parser->view->setting, target.id), parser->figure->spot.at);
}

bool stands_indoors(const Parser *parser)
{
    return has_position(parser) &&
           board_building_at(&parser->view->setting->board, parser->figure->spot.at);
}

bool target_is_foe(const Parser *parser, Target target)
{
    const Figure *figure =
        target.kind == TARGET_FIGURE ? view_figure(parser->view, target.id) : NULL;
    return target.kind == TARGET_NEAREST ||
           (figure && has_position(parser) &&
            view_are_enemies(parser->view, parser->figure, figure));
}

bool target_is_friend(const Parser *parser, Target target)
{
    const Figure *figure =
        target.kind == TARGET_FIGURE ? view_figure(parser->view, target.id) : NULL;
    return figure &&
           str_equal(figure->side, parser->figure ? parser->figure->side : parser->view->side);
}
