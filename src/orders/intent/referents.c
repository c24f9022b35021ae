// What is meant where the words name nothing: "him", "inside", "the horse".
#include "../grammar/parser.h"
#include "orders/targets.h"

Point own_point(const Parser *parser)
{
    return parser->figure ? parser->figure->spot.at : (Point){0};
}

Point point_by_then(const Parser *parser)
{
    Spot spot = {own_point(parser)};
    const Verb *last = parser->latest.verb;
    if (last && !(last->flags & VERB_FIRES) && parser->figure &&
        (parser->has_moved || parser->has_prize || parser->has_mounted)) {
        Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
        target_spot(&senses, &parser->latest.target, &spot);
    } else if (!last && parser->has_prize && view_thing(parser->view, parser->held)) {
        spot = view_thing(parser->view, parser->held)->spot; // "once he has the gold"
    }
    return spot.at;
}

static Length place_distance(const Parser *parser, const Place *place)
{
    return distance(own_point(parser), place_nearest(place, own_point(parser)));
}

// Among buildings, only one that is close, and less than half as far off as any other.
const Place *nearest_place(const Parser *parser, bool must_be_building)
{
    const Place *best = NULL;
    const Place *next = NULL;
    spend_on_scan(parser, 4 * parser->view->setting->places.count);
    FOR_EACH (const Place, place, parser->view->setting->places) {
        if (must_be_building && !(place->terrain && place->terrain->kind == TERRAIN_BUILDING)) {
            continue;
        }
        if (!best || place_distance(parser, place) < place_distance(parser, best)) {
            next = best;
            best = place;
        } else if (!next || place_distance(parser, place) < place_distance(parser, next)) {
            next = place;
        }
    }
    if (must_be_building && best &&
        place_distance(parser, best) > CLOSE * parser->view->setting->board.reach) {
        return NULL;
    }
    bool is_doubtful = must_be_building && next &&
                       2 * place_distance(parser, best) >= place_distance(parser, next);
    return is_doubtful ? NULL : best;
}

Target building_of(const Parser *parser, const Terrain *terrain)
{
    const Place *place =
        terrain && terrain->name ? setting_place(parser->view->setting, terrain->name) : NULL;
    return place ? (Target){TARGET_PLACE, place->id} : (Target){0};
}

Target enemy_stronghold(const Parser *parser)
{
    const Terrain *found = NULL;
    FOR_EACH (const Figure, figure, parser->view->figures) {
        bool is_enemy = parser->figure && parser->figure->id && spend(parser, 1) &&
                        view_are_enemies(parser->view, parser->figure, figure);
        const Terrain *around =
            is_enemy ? board_building_at(&parser->view->setting->board, figure->spot.at) : NULL;
        if (around && found && around != found) {
            return (Target){0};
        }
        found = around ? around : found;
    }
    return building_of(parser, found);
}

Target building_at_stake(const Parser *parser)
{
    const Thing *prize = view_thing(parser->view, thing_of_kind(parser, THING_OBJECT));
    const Terrain *around =
        prize ? board_building_at(&parser->view->setting->board, prize->spot.at) : NULL;
    Target found = around ? building_of(parser, around) : enemy_stronghold(parser);
    FOR_EACH (const Victory, victory, parser->view->victory) {
        const Place *goal =
            victory->controls ? setting_place(parser->view->setting, victory->controls) : NULL;
        if (!found.id && goal && is_building(parser, (Target){TARGET_PLACE, goal->id})) {
            found = (Target){TARGET_PLACE, goal->id};
        }
    }
    return found;
}

Target building_meant(const Parser *parser)
{
    if (parser->building) {
        return (Target){TARGET_PLACE, parser->building};
    }
    // A condition is read once before it is known whose it is, and then any building will do.
    FOR_EACH (const Place, any, parser->view->setting->places) {
        if (!parser->figure && is_building(parser, (Target){TARGET_PLACE, any->id})) {
            return (Target){TARGET_PLACE, any->id};
        }
    }
    const Board *board = &parser->view->setting->board;
    bool has_left = parser->has_moved &&
                    !(parser->latest.verb && parser->latest.verb->action == ACTION_TAKE_COVER);
    const Place *place = has_left ? NULL : nearest_place(parser, true);
    if (place && place_distance(parser, place) <= board->reach) {
        return (Target){TARGET_PLACE, place->id};
    }
    Target goal = building_at_stake(parser);
    if (!place) {
        return goal;
    }
    return goal.id && !str_equal(goal.id, place->id) ? (Target){0}
                                                     : (Target){TARGET_PLACE, place->id};
}

// A horse or wagon is his own, or the nearest that is free. An object must be the only one.
const char *thing_of_kind(const Parser *parser, ThingKind kind)
{
    const Thing *own = parser->figure ? view_thing(parser->view, parser->figure->mount) : NULL;
    own = own && kind == THING_HORSE && line_says(parser, "spare") ? NULL : own;
    const Thing *named = view_thing(parser->view, parser->thing);
    if ((named && named->kind == kind) || (own && own->kind == kind)) {
        return named && named->kind == kind ? named->id : own->id;
    }

    Point from = point_by_then(parser);
    const Thing *best = NULL;
    int count = 0;
    spend_on_scan(parser, parser->view->things.count);
    FOR_EACH (const Thing, thing, parser->view->things) {
        bool is_free = kind != THING_HORSE || (thing->holders.count == 0 && !thing->down);
        if (thing->kind == kind && !thing->weapon && !thing->gone && is_free) {
            count++;
            best = !best || distance(from, thing->spot.at) < distance(from, best->spot.at) ? thing
                                                                                           : best;
        }
    }
    return best && (kind != THING_OBJECT || count == 1) ? best->id : NULL;
}

Target only_enemy(const View *view, const Figure *self)
{
    Target found = {0};
    FOR_EACH (const Figure, figure, view->figures) {
        if (self->id && figure_in_fight(figure) && view_are_enemies(view, self, figure)) {
            if (found.id) {
                return (Target){0};
            }
            found = (Target){TARGET_FIGURE, figure->id};
        }
    }
    return found;
}

bool accept_pronoun(Parser *parser, const Step *step, Target *target)
{
    Target meant = step->verb->flags & VERB_HOSTILE ? parser->quarry : parser->person;
    // "If Doc comes near Tom, Tom backs away from him"
    if (parser->quarry.id && str_equal(meant.id, parser->figure->id)) {
        meant = parser->quarry;
    }
    if (meant.kind == TARGET_NONE && phrase_length(parser, 0, "them") == 0) {
        bool accompanies =
            step->verb->action == ACTION_FOLLOW || phrase_length(parser, -1, "with") > 0;
        meant = accompanies && parser->comrade.id ? parser->comrade
                                                  : only_enemy(parser->view, parser->figure);
    }
    bool is_handled = (step->verb->action == ACTION_TAKE || step->verb->action == ACTION_DROP ||
                       ((step->verb->takes & TAKES_LOAD) && !(step->verb->flags & VERB_HOSTILE) &&
                        !step->load)) &&
                      parser->thing;
    if (phrase_length(parser, 0, "them") > 0 && (meant.kind == TARGET_NONE || is_handled)) {
        meant = parser->thing && !(step->verb->flags & VERB_HOSTILE)
                    ? (Target){TARGET_THING, parser->thing}
                    : (Target){TARGET_NEAREST};
    } else if (phrase_length(parser, 0, "it") > 0 && !parser->thing) {
        meant = parser->ground;
    } else if (longest_phrase(parser, 0, WORDS("him", "her", "them"), NULL) == 0) {
        return false;
    }
    const Thing *thing = view_thing(parser->view, parser->thing);
    bool takes_horse = (step->verb->takes & TAKES_LOAD) || step->verb->takes == TAKES_THING ||
                       (meant.kind == TARGET_NONE && (step->verb->takes & TAKES_THING));
    if (thing && thing->kind == THING_HORSE && takes_horse && !step->load) {
        meant = (Target){TARGET_THING, thing->id};
    }
    // "untie the black and the bay and lead them off"
    if (thing && thing->kind == THING_HORSE && meant.kind == TARGET_THING &&
        phrase_length(parser, 0, "them") > 0) {
        return false;
    }
    // To "cover them" is not to watch the last of them, and in "Rook backs off while the others
    // cover him" it is to fire at whoever shows.
    if (step->verb->action == ACTION_WATCH && target_is_friend(parser, meant) &&
        (phrase_length(parser, 0, "them") > 0 || parser->echo.verb)) {
        meant = (Target){TARGET_NEAREST};
    }
    *target = meant;
    parser->at += meant.kind != TARGET_NONE;
    return meant.kind != TARGET_NONE;
}

bool is_laden(const Parser *parser)
{
    return parser->has_prize || (parser->figure && parser->figure->carrying.count > 0);
}

bool is_escaping(const Parser *parser)
{
    const Figure *self = parser->figure;
    FOR_EACH (const Victory, victory, parser->view->victory) {
        const char *prize = victory->escapes_with;
        if (self && str_equal(victory->side, self->side) && prize &&
            (str_equal(parser->held, prize) || str_equal(self->mount, prize) || is_laden(parser))) {
            return true;
        }
    }
    return false;
}

Target home_of(const Parser *parser, const char *prize)
{
    FOR_EACH (const Victory, victory, parser->view->victory) {
        const Place *home = victory->in ? setting_place(parser->view->setting, victory->in) : NULL;
        if (home && prize && str_equal(victory->side, parser->figure->side) &&
            str_equal(victory->object, prize)) {
            return (Target){TARGET_PLACE, home->id};
        }
    }
    return (Target){0};
}
