// What a few words point to: somebody or something by name, by kind or by a pronoun.
#include "parser.h"

static Point own_point(const Parser *parser)
{
    return parser->figure ? parser->figure->spot.at : (Point){0};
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

bool is_building(const Parser *parser, Target target)
{
    const Place *place =
        target.kind == TARGET_PLACE ? setting_place(parser->view->setting, target.id) : NULL;
    return place && place->terrain && place->terrain->kind == TERRAIN_BUILDING;
}

static Target as_place(const Parser *parser, const Terrain *terrain)
{
    const Place *place =
        terrain && terrain->name ? setting_place(parser->view->setting, terrain->name) : NULL;
    return place ? (Target){TARGET_PLACE, place->id} : (Target){0};
}

// The one building that has enemies in it, as far as he knows.
static Target enemy_stronghold(const Parser *parser)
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
    return as_place(parser, found);
}

Target building_meant(const Parser *parser)
{
    if (parser->building) {
        return (Target){TARGET_PLACE, parser->building};
    }
    const Place *place = parser->has_moved ? NULL : nearest_place(parser, true);
    const Thing *prize =
        view_thing(parser->view, place ? NULL : thing_of_kind(parser, THING_OBJECT));
    const Terrain *around =
        prize ? board_building_at(&parser->view->setting->board, prize->spot.at) : NULL;
    return place    ? (Target){TARGET_PLACE, place->id}
           : around ? as_place(parser, around)
                    : enemy_stronghold(parser);
}

// How far off the nearest of its kind is, or -1 if there is none.
static Length scenery_distance(const Parser *parser, int scenery)
{
    Length least = -1;
    FOR_EACH (const Terrain, terrain, parser->view->setting->board.terrain) {
        bool is_walled = terrain->kind == TERRAIN_BUILDING || terrain->kind == TERRAIN_WALL;
        bool has_it = scenery == SCENERY_WINDOW ? terrain->windows.count > 0
                      : scenery >= 0
                          ? (int)terrain->kind == scenery
                          : terrain->doors.count > 0 && (scenery == SCENERY_DOOR || !is_walled);
        Length length =
            has_it ? distance(own_point(parser), terrain_nearest(terrain, own_point(parser))) : -1;
        least = has_it && (least < 0 || length < least) ? length : least;
    }
    return least;
}

// How many tokens spell a kind of scenery, or 0.
static int scenery_ahead(const Parser *parser, int *scenery)
{
    for (*scenery = SCENERY_GATE; *scenery < 0 || terrain_kind_words[*scenery]; ++*scenery) {
        int length = phrase_length(parser, 0, scenery_word(*scenery));
        // "fire" and "road" are more often other words.
        if (length > 0 && (*scenery <= TERRAIN_ROUGH || (scenery_distance(parser, *scenery) >= 0 &&
                                                         !verb_ahead(parser, -1, NULL)))) {
            return length;
        }
    }
    return 0;
}

static void accept_owner(Parser *parser, Target *target)
{
    Parser rest = *parser;
    bool is_opening = target->scenery < 0;
    if (target->id || !(accept_phrase(&rest, "of") || (is_opening && accept_phrase(&rest, "to")))) {
        return;
    }
    rest.at += is_determiner(peek(&rest, 0));
    Name name = name_ahead(&rest, KIND(NAME_PLACE));
    if (name.bearers.count == 1) {
        target->id = name.bearers.ids[0];
        parser->at = rest.at + name.length;
    }
}

// A point or a name; or "him", which leaves `landmark` as it is.
static bool accept_mark(Parser *parser, Target *landmark)
{
    int self = slot_length(parser, 0, "him");
    if (self > 0 && ends_arguments(parser, self)) {
        parser->at += self;
        return true;
    }
    if (numbers_ahead(parser) == 2) {
        landmark->kind = TARGET_POINT;
        return parse_board_point(parser, false, &landmark->point);
    }
    parser->at += is_determiner(peek(parser, 0));
    return accept_part_of_place(parser, landmark) ||
           (parse_target(parser, TARGET_NAMES, landmark) && landmark->kind != TARGET_NONE);
}

// "the wall to the north", "the rocks just west of the mill", "the barrel ahead of her"
static bool accept_bearing(Parser *parser, Target *target)
{
    Parser rest = *parser;
    Target landmark = {0};
    int degrees = 0;
    accept_phrase(&rest, "just");
    int ahead = slot_length(&rest, 0, "ahead");
    if (ahead > 0) {
        parser->at = rest.at + ahead;
        return settle_by_bearing(parser, target, landmark, parser->figure->facing) ||
               target->scenery != ANY_BARRIER;
    }
    bool says_to =
        accept_any(&rest, WORDS("to the", "to his", "to her", "to their", "to my", "on the"));
    int length = compass_ahead(&rest, &degrees);
    rest.at += length;
    accept_phrase(&rest, "side");
    bool is_told = length > 0 && (accept_phrase(&rest, "of") ? accept_mark(&rest, &landmark)
                                                             : says_to && ends_arguments(&rest, 0));
    if (!is_told || !settle_by_bearing(parser, target, landmark, degrees)) {
        return false;
    }
    parser->tokens = rest.tokens;
    parser->at = rest.at;
    return true;
}

// "the barrel outside the bank", "the rock at 12,8"
static void accept_landmark(Parser *parser, Target *target)
{
    if (parser->is_stored || target->id || !parser->figure || accept_bearing(parser, target)) {
        return;
    }
    Parser rest = *parser;
    Target landmark = {0};
    bool says_at = accept_phrase(&rest, "at");
    if ((!says_at &&
         !accept_any(&rest, WORDS("by", "near", "next to", "beside", "outside", "in front of",
                                  "nearest", "closest to", "nearest to", "behind"))) ||
        (phrase_length(&rest, -1, "behind") > 0 && target->scenery < 0) ||
        !accept_mark(&rest, &landmark) || (says_at && landmark.kind != TARGET_POINT)) {
        return;
    }
    *target = says_at ? landmark : *target;
    bool is_settled =
        says_at ? true
        : target->scenery == ANY_BARRIER
            ? settle_by_bearing(parser, target, landmark, -1)
            : landmark.kind == TARGET_NONE || settle_by_landmark(parser, target, landmark);
    if (is_settled) {
        parser->tokens = rest.tokens;
        parser->at = rest.at;
    }
}

// "the cover by the store", "the far gate", "home"
static bool accept_told_spot(Parser *parser, Target *target)
{
    Parser rest = *parser;
    Target spot = {TARGET_SCENERY, .scenery = ANY_BARRIER};
    if (accept_phrase(&rest, "barrier")) {
        accept_landmark(&rest, &spot);
    } else if (accept_any(&rest, WORDS("far", "other")) &&
               scenery_ahead(&rest, &spot.scenery) > 0 && spot.scenery != SCENERY_WINDOW &&
               spot.scenery < 0) {
        rest.at++;
        accept_owner(&rest, &spot);
        spot.id = !spot.id && spot.scenery == SCENERY_DOOR ? building_meant(parser).id : spot.id;
        settle_far_door(parser, &spot);
    } else if (phrase_length(parser, 0, "home") > 0 && parser->view->side) {
        int count = 0;
        FOR_EACH (const Place, place, parser->view->setting->places) {
            count += str_starts(place->id, parser->view->side);
            spot = str_starts(place->id, parser->view->side) ? (Target){TARGET_PLACE, place->id}
                                                             : spot;
        }
        spot.kind = count == 1 ? spot.kind : TARGET_SCENERY;
        rest.at = parser->at + 1;
    }
    if (spot.kind != TARGET_SCENERY) {
        *parser = rest;
        *target = spot;
    }
    return spot.kind != TARGET_SCENERY;
}

// A building's first door is its front door.
static bool take_certain_door(Parser *parser, Target *target)
{
    int start = parser->at;
    bool is_back = accept_phrase(parser, "back door");
    accept_phrase(parser, "front door");
    target->scenery = SCENERY_DOOR;
    accept_owner(parser, target);

    Target building = target->id ? (Target){TARGET_PLACE, target->id} : building_meant(parser);
    const Place *place = building.id ? setting_place(parser->view->setting, building.id) : NULL;
    int doors = place && place->terrain ? place->terrain->doors.count : 0;
    if (is_back ? doors != 2 : doors == 0) {
        parser->at = start;
        return refuse(parser, "no-such-door", 2, NULL);
    }
    parser->building = place->id;
    *target = doors == 1 ? (Target){TARGET_SCENERY, place->id, .scenery = SCENERY_DOOR}
                         : (Target){TARGET_POINT, .point = place->terrain->doors.items[is_back]};
    return true;
}

int scenery_length(const Parser *parser)
{
    int scenery = 0;
    return max_int(scenery_ahead(parser, &scenery),
                   longest_phrase(parser, 0, WORDS("back door", "front door"), NULL));
}

// "the house" is no stable.
static bool is_dwelling(Target building)
{
    const Phrase *kind = building.id ? vocabulary_phrases(WORDS_SLOTS, building.id) : NULL;
    return building.id && !(kind && str_equal(kind->meaning, "outbuilding"));
}

// `target->id` is its place already, if that came first.
static bool take_scenery(Parser *parser, Target *target)
{
    int length = scenery_ahead(parser, &target->scenery);
    if (length == 0) {
        return take_certain_door(parser, target);
    }

    Length nearest = scenery_distance(parser, target->scenery);
    if (target->scenery == TERRAIN_WALL && !parser->is_stored) {
        Length low = scenery_distance(parser, TERRAIN_LOW_WALL);
        if (low >= 0 && (nearest < 0 || low < nearest)) {
            target->scenery = TERRAIN_LOW_WALL;
            nearest = low;
        }
    }
    if (nearest < 0) {
        return refuse(parser, "no-such-scenery", length, NULL);
    }
    parser->at += length;
    target->kind = TARGET_SCENERY;
    accept_owner(parser, target);

    if (target->scenery == TERRAIN_BUILDING && !parser->is_stored) {
        *target = target->id ? (Target){TARGET_PLACE, target->id} : building_meant(parser);
        if (peek(parser, -1)->is_reworded && !is_dwelling(*target)) {
            *target = enemy_stronghold(parser);
        }
        parser->at -= target->id ? 0 : length;
        return target->id || refuse(parser, "pronoun", length, common_verb(ACTION_GO));
    }
    if (target->scenery < 0 && is_building(parser, (Target){TARGET_PLACE, target->id})) {
        parser->building = target->id;
    }
    bool is_wall = target->scenery == TERRAIN_WALL || target->scenery == TERRAIN_LOW_WALL;
    if (is_wall && !parser->is_stored && is_building(parser, (Target){TARGET_PLACE, target->id})) {
        *target = foot_of_wall(parser, target->id);
        return true;
    }
    accept_landmark(parser, target);
    return true;
}

// A horse or wagon is his own, or the nearest that is free. An object must be the only one.
const char *thing_of_kind(const Parser *parser, ThingKind kind)
{
    const Thing *own = parser->figure ? view_thing(parser->view, parser->figure->mount) : NULL;
    const Thing *named = view_thing(parser->view, parser->thing);
    if ((named && named->kind == kind) || (own && own->kind == kind)) {
        return named && named->kind == kind ? named->id : own->id;
    }

    const Thing *best = NULL;
    int count = 0;
    FOR_EACH (const Thing, thing, parser->view->things) {
        bool is_free = kind != THING_HORSE || (thing->holders.count == 0 && !thing->down);
        if (thing->kind == kind && !thing->weapon && !thing->gone && is_free) {
            count++;
            best = !best || distance(own_point(parser), thing->spot.at) <
                                distance(own_point(parser), best->spot.at)
                       ? thing
                       : best;
        }
    }
    return best && (kind != THING_OBJECT || count == 1) ? best->id : NULL;
}

static bool accept_thing_by_kind(Parser *parser, Target *target)
{
    int kind = str_index(WORDS("prize", "horse", "wagon"), peek(parser, 0)->key);
    const char *id = kind >= 0 ? thing_of_kind(parser, (ThingKind)kind) : NULL;
    if (phrase_length(parser, 0, "it") > 0) {
        bool is_handled =
            parser->verb && (parser->verb->takes & TAKES_LOAD) && !parser->ground.kind;
        id = !parser->thing && is_handled ? thing_of_kind(parser, THING_OBJECT) : parser->thing;
    }
    if (id) {
        parser->thing = id;
        *target = (Target){TARGET_THING, id};
        parser->at++;
    }
    return id;
}

int enemy_side_length(const Parser *parser)
{
    const char *own = parser->figure ? parser->figure->side : parser->view->side;
    const Side *enemy = NULL;
    FOR_EACH (const Side, side, parser->view->sides) {
        if (own && !side->neutral && !str_equal(side->id, own)) {
            if (enemy) {
                return 0;
            }
            enemy = side;
        }
    }
    const char *name = enemy && enemy->name ? name_key(parser->scratch, enemy->name) : "";
    name += str_starts(name, "the ") ? strlen("the ") : 0;
    // "the first Earp", "any Earp"
    if (enemy &&
        (peek(parser, -1)->is_reworded ||
         longest_phrase(parser, -1, WORDS("any", "an", "a"), NULL) > 0) &&
        *peek(parser, 0)->key &&
        str_equal(enemy->id, str_format(parser->scratch, "%ss", peek(parser, 0)->key))) {
        return 1;
    }
    return enemy ? max_int(phrase_length(parser, 0, enemy->id),
                           *name ? phrase_length(parser, 0, name) : 0)
                 : 0;
}

static bool accept_enemy(Parser *parser)
{
    int length = max_int(phrase_length(parser, 0, "enemy"), enemy_side_length(parser));
    parser->at += length;
    return length > 0;
}

static bool take_carrier(Parser *parser, Target *target)
{
    parser->at += is_determiner(peek(parser, 0));
    Target thing = {0};
    if (!parse_target(parser, KIND(NAME_THING), &thing)) {
        return false;
    }
    if (thing.kind != TARGET_THING) {
        return fail_unknown_name(parser, KIND(NAME_THING));
    }
    *target = parser->quarry = parser->person = (Target){TARGET_CARRIER, thing.id};
    return true;
}

// The verb's own words are left for it: "nearest both barrels".
static int own_word_length(const Parser *parser)
{
    return parser->verb ? longest_phrase(parser, 0, parser->verb->words, NULL) : 0;
}

// After "nearest" no name is meant, so a kind of scenery is one even where it is somebody's id.
static bool take_nearest(Parser *parser, Target *target)
{
    accept_phrase(parser, "one");
    reword_beyond(parser, WORDS_NOUNS, own_word_length(parser));
    if (scenery_length(parser) > 0) {
        return take_scenery(parser, target);
    }
    if (own_word_length(parser) > 0 || !accept_thing_by_kind(parser, target)) {
        while (accept_enemy(parser) ||
               accept_any(parser, WORDS("one", "man", "of them", "of the", "of"))) {
            reword_beyond(parser, WORDS_NOUNS, own_word_length(parser));
        }
        *target = parser->quarry = parser->person = (Target){TARGET_NEAREST};
    }
    return true;
}

// What may follow a name: "the bank door", "the black horse".
static bool take_named(Parser *parser, Name name, Target *target)
{
    // "follow the sergeant" means his own, though the enemy's has it in his name.
    bool may_be_title = name.kind == NAME_FIGURE && name.length == 1 && firm_length(name) == 0 &&
                        !(parser->verb && (parser->verb->flags & VERB_HOSTILE)) &&
                        !parser->follows_attack && !phrase_length(parser, -1, "their");
    const Figure *titled = may_be_title ? own_figure_titled(*parser) : NULL;
    name.bearers = titled ? (Bearers){.count = 1, .ids = {titled->id}} : name.bearers;
    if (!take_target(parser, name, target)) {
        return false;
    }
    if (target->kind == TARGET_FIGURE) {
        parser->person = *target;
        return true;
    }

    Parser rest = *parser;
    reword_beyond(&rest, WORDS_NOUNS, 0);
    if (target->kind == TARGET_THING) {
        ThingKind kind = view_thing(parser->view, target->id)->kind;
        const char *const *nouns = WORDS("prize", "horse", "wagon");
        bool is_gun = view_thing(parser->view, target->id)->weapon &&
                      accept_any(&rest, WORDS("gun", "handgun", "longarm"));
        *parser = is_gun || accept_phrase(&rest, nouns[kind]) ? rest : *parser;
        parser->thing = target->id;
        return true;
    }
    parser->building = is_building(parser, *target) ? target->id : parser->building;
    // "the mill's west door"
    Parser part = *parser;
    int degrees = 0;
    if (compass_ahead(&part, &degrees) > 0 && is_building(parser, *target) &&
        accept_part_of_place(&part, target)) {
        *parser = part;
        return true;
    }
    if (accept_phrase(&rest, "corner")) {
        parser->at = rest.at;
        *target = side_of_place(parser, *target, -1, true);
        return true;
    }
    if (scenery_length(&rest) == 0) {
        return true;
    }
    *parser = rest;
    return take_scenery(parser, target);
}

// "the north side of the barn", "north of the barn", "the corner of the barn", "the east door"
bool accept_part_of_place(Parser *parser, Target *target)
{
    Parser rest = *parser;
    int degrees = -1;
    rest.at += compass_ahead(&rest, &degrees);
    Target part = {0};
    reword_beyond(&rest, WORDS_NOUNS, 0);
    if (degrees >= 0 && scenery_length(&rest) > 0 && take_scenery(&rest, &part) &&
        part.kind == TARGET_SCENERY) {
        bool is_of_building = part.scenery == SCENERY_DOOR || part.scenery == SCENERY_WINDOW;
        bool is_open = !part.id && is_of_building;
        part.id = is_open ? building_meant(parser).id : part.id;
        Target owner = {part.id ? TARGET_PLACE : TARGET_NONE, part.id};
        bool is_settled = settle_by_compass(parser, &part, degrees);
        if (!is_settled && is_open && !parser->building) {
            owner = enemy_stronghold(parser);
            part.id = owner.id;
            is_settled = part.id && settle_by_compass(parser, &part, degrees);
        }
        rest.building = is_settled && is_building(parser, owner) ? owner.id : rest.building;
        part.kind = is_settled ? part.kind : TARGET_NONE;
        rest.at += slot_length(&rest, 0, "by-friend");
    } else {
        bool is_inside = degrees >= 0 ? accept_any(&rest, WORDS("side", "edge", "end", "corner"))
                                      : accept_phrase(&rest, "corner");
        bool has_owner = (is_inside || degrees >= 0) && accept_phrase(&rest, "of");
        rest.at += is_determiner(peek(&rest, 0));
        Name name = has_owner ? name_ahead(&rest, KIND(NAME_PLACE)) : (Name){0};
        part = name.bearers.count == 1 && take_target(&rest, name, &part)
                   ? side_of_place(parser, part, degrees, is_inside)
                   : (Target){0};
    }
    if (part.kind != TARGET_NONE) {
        *parser = rest;
        *target = part;
    }
    return part.kind != TARGET_NONE;
}

bool parse_target(Parser *parser, unsigned kinds, Target *target)
{
    Name name = name_ahead(parser, kinds);
    bool is_side = firm_length(name) < name.length && enemy_side_length(parser) >= name.length;
    int length = max_int(name.length, phrase_length(parser, 0, "whoever has"));
    if (peek(parser, 0)->is_reworded || reword_beyond(parser, WORDS_NOUNS, length) || is_side) {
        name = (Name){0};
    }

    if (name.length < 2 && accept_phrase(parser, "whoever has")) {
        return take_carrier(parser, target);
    }
    if (firm_length(name) <= 0 && accept_phrase(parser, "nearest")) {
        return take_nearest(parser, target);
    }
    if (name.length > 0 && name.length >= scenery_length(parser)) {
        return take_named(parser, name, target);
    }
    if (scenery_length(parser) > 0) {
        return take_scenery(parser, target);
    }
    if (!parser->is_stored && accept_told_spot(parser, target)) {
        return true;
    }
    if (accept_enemy(parser)) {
        target->kind = TARGET_ENEMY;
        parser->quarry = parser->person = (Target){TARGET_NEAREST};
        return true;
    }
    accept_thing_by_kind(parser, target);
    return true;
}
