// Scenery and parts of places: "the back door", "the rocks west of the mill".
#include "landmarks.h"

// How far off the nearest of its kind is, or -1 if there is none.
static Length scenery_distance(const Parser *parser, int scenery)
{
    Length least = -1;
    spend_on_scan(parser, parser->view->setting->board.terrain.count);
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

// It must not ask for a verb, whose phrases ask for scenery.
static bool is_noun(const Parser *parser)
{
    const Token *last = peek(parser, -1);
    return is_determiner(last) || peek(parser, 0)->is_reworded ||
           longest_phrase(parser, -1,
                          WORDS("nearest", "to", "toward", "at", "by", "near", "behind", "from",
                                "of", "watch"),
                          NULL) > 0;
}

// How many tokens spell a kind of scenery, or 0.
static int scenery_ahead(const Parser *parser, int *scenery)
{
    for (*scenery = SCENERY_GATE; *scenery < 0 || terrain_kind_words[*scenery]; ++*scenery) {
        int length = phrase_length(parser, 0, scenery_word(*scenery));
        // "fire" is more often a verb.
        if (length > 0 && (*scenery <= TERRAIN_ROUGH ||
                           (scenery_distance(parser, *scenery) >= 0 &&
                            (parser->is_stored || *scenery != TERRAIN_FIRE || is_noun(parser))))) {
            return length;
        }
    }
    return 0;
}

static void accept_owner(Parser *parser, Target *target)
{
    Parser rest = *parser;
    bool is_opening = target->scenery < 0 && !peek(parser, 0)->is_reworded;
    if (target->id || !(accept_phrase(&rest, "of") || (is_opening && accept_phrase(&rest, "to")))) {
        return;
    }
    rest.at += is_determiner(peek(&rest, 0));
    Name name = name_ahead(&rest, KIND(NAME_PLACE));
    // "out the back door to the jail"
    bool is_beyond = name.bearers.count == 1 && phrase_length(parser, 0, "to") > 0 &&
                     stands_indoors(parser) && phrase_length(parser, -2, "back") > 0 &&
                     !stands_in(parser, (Target){TARGET_PLACE, name.bearers.ids[0]});
    if (name.bearers.count == 1 && !is_beyond) {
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

// "to the north", "just west of the mill", "ahead of her". False if none is told.
static bool accept_bearing(Parser *parser, Target *landmark, int *degrees)
{
    Parser rest = *parser;
    accept_phrase(&rest, "just");
    int ahead = slot_length(&rest, 0, "ahead");
    bool says_to = ahead == 0 && accept_any(&rest, WORDS("to the", "to his", "to her", "to their",
                                                         "to my", "on the"));
    int length = ahead > 0 ? ahead : compass_ahead(&rest, degrees);
    rest.at += length;
    accept_phrase(&rest, "side");
    bool is_told = ahead > 0 || (length > 0 && (accept_phrase(&rest, "of")
                                                    ? accept_mark(&rest, landmark)
                                                    : says_to && ends_arguments(&rest, 0)));
    *degrees = ahead > 0 ? parser->figure->facing : is_told ? *degrees : -1;
    *parser = is_told ? rest : *parser;
    return is_told;
}

// A door, window or gate.
static bool is_way_through(const Target *target)
{
    return target->scenery < 0 && target->scenery != ANY_BARRIER;
}

// "by the bank", "facing the French". False if none is told.
static bool accept_neighbour(Parser *parser, const Target *target, Target *landmark)
{
    bool is_before = longest_phrase(parser, 0, WORDS("in front of", "outside"), NULL) > 0;
    bool says_at = accept_phrase(parser, "at");
    if (!(says_at ||
          accept_any(parser, WORDS("by", "near", "next to", "beside", "outside", "in front of",
                                   "nearest", "closest to", "nearest to")) ||
          accept_any(parser,
                     is_way_through(target) ? WORDS("facing", "overlooking") : WORDS("behind"))) ||
        !accept_mark(parser, landmark)) {
        return false;
    }
    // What is "in front of" a building is by its front door.
    const Terrain *house = is_building(parser, *landmark)
                               ? setting_place(parser->view->setting, landmark->id)->terrain
                               : NULL;
    if (house && house->doors.count > 0 && is_before && !is_way_through(target)) {
        *landmark = (Target){TARGET_POINT, .point = house->doors.items[0]};
    }
    landmark->kind = landmark->kind == TARGET_ENEMY ? TARGET_NEAREST : landmark->kind;
    return !says_at || landmark->kind == TARGET_POINT ||
           (landmark->kind == TARGET_PLACE && !is_way_through(target));
}

// "the barrel outside the bank", "the rock at 12,8". Words that fit nothing are left unread.
static bool accept_landmark(Parser *parser, Target *target)
{
    Parser rest = *parser;
    Target landmark = {0};
    int degrees = -1;
    if (parser->is_stored || target->id || !parser->figure ||
        !(accept_bearing(&rest, &landmark, &degrees) ||
          accept_neighbour(&rest, target, &landmark))) {
        return true;
    }

    bool is_cover = target->scenery == ANY_BARRIER || is_lump(target->scenery);
    bool is_settled = true;
    if (phrase_length(parser, 0, "at") > 0 && landmark.kind == TARGET_POINT &&
        (peek(parser, 1)->kind == TOKEN_NUMBER || !is_cover)) {
        *target = landmark;
    } else if (degrees >= 0 || is_cover) {
        Bearing found = settle_by_bearing(parser, target, landmark, degrees);
        if (found.doubt) {
            int length = rest.at - --parser->at;
            return refuse_with(parser, "which-piece", length, found.doubt);
        }
        is_settled = found.piece || (is_way_through(target) && slot_length(parser, 0, "ahead") > 0);
    } else if (landmark.kind) {
        // Beside a friend is on his side of it.
        Parser beside = *parser;
        beside.figure = target_is_friend(parser, landmark) && target->scenery >= 0
                            ? view_figure(parser->view, landmark.id)
                            : parser->figure;
        is_settled = settle_by_landmark(&beside, target, landmark);
    }
    parser->tokens = is_settled ? rest.tokens : parser->tokens;
    parser->at = is_settled ? rest.at : parser->at;
    return true;
}

bool accept_told_spot(Parser *parser, Target *target)
{
    Parser rest = *parser;
    Target spot = {TARGET_SCENERY, .scenery = ANY_BARRIER};
    if (accept_phrase(&rest, "barrier")) {
        if (!accept_landmark(&rest, &spot)) {
            *parser = rest;
            return false;
        }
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
    return true;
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
    // A rider cannot stand in a doorway.
    bool rides_there = has_position(parser) && parser->figure->mount && !parser->has_dismounted &&
                       parser->verb && is_journey(parser->verb) && !line_says(parser, "entering");
    *target = rides_there && doors > 1 ? outside_door(parser, *target) : *target;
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

// Of several, it is the one that the enemy holds.
static Target only_dwelling(const Parser *parser)
{
    Target found = {0};
    FOR_EACH (const Place, place, parser->view->setting->places) {
        Target each = {TARGET_PLACE, place->id};
        if (spend(parser, 1) && is_building(parser, each) && is_dwelling(each)) {
            if (found.id) {
                return enemy_stronghold(parser);
            }
            found = each;
        }
    }
    return found;
}

// The friend whose it is in "if Etta is hit, Laing takes her window", or NULL.
static const Figure *other_owner(const Parser *parser)
{
    const Figure *other = target_is_friend(parser, parser->person)
                              ? view_figure(parser->view, parser->person.id)
                              : NULL;
    bool says_her = phrase_length(parser, -2, "her") > 0;
    if (!other || !(says_her || phrase_length(parser, -2, "his")) ||
        (other->pronoun == PRONOUN_SHE) != says_her) {
        return NULL;
    }
    return parser->in_reaction || (parser->figure->pronoun == PRONOUN_SHE) != says_her ? other
                                                                                       : NULL;
}

bool take_scenery(Parser *parser, Target *target)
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
            *target = only_dwelling(parser);
        }
        parser->at -= target->id ? 0 : length;
        return target->id || refuse(parser, "pronoun", length, common_verb(ACTION_GO));
    }
    const Figure *owner =
        target->scenery == SCENERY_WINDOW && !target->id ? other_owner(parser) : NULL;
    if (owner) {
        return settle_near(parser, target, owner->spot.at);
    }
    // "bar the door and go back to his window"
    if (target->scenery == SCENERY_WINDOW && !target->id && parser->latest.verb &&
        stands_indoors(parser) && longest_phrase(parser, -2, WORDS("his", "her"), NULL) > 0) {
        return settle_near(parser, target, own_point(parser));
    }
    if (target->scenery < 0 && is_building(parser, (Target){TARGET_PLACE, target->id})) {
        parser->building = target->id;
    }
    bool is_wall = target->scenery == TERRAIN_WALL || target->scenery == TERRAIN_LOW_WALL;
    if (is_wall && !parser->is_stored && is_building(parser, (Target){TARGET_PLACE, target->id})) {
        *target = foot_of_wall(parser, target->id);
        return true;
    }
    // The landmark of "the bank's front window" says whose it is.
    target->id = peek(parser, 0)->is_reworded && phrase_length(parser, 0, "nearest front door") > 0
                     ? NULL
                     : target->id;
    if (!accept_landmark(parser, target)) {
        return false;
    }
    if (!parser->is_formal && phrase_length(parser, -2, "the") > 0) {
        settle_outer_door(parser, target);
    }
    return true;
}

static bool accept_middle(Parser *parser, Target *target)
{
    Parser rest = *parser;
    if (!accept_any(&rest, WORDS("middle of", "centre of", "center of"))) {
        return false;
    }
    rest.at += is_determiner(peek(&rest, 0));
    Target place = {0};
    Name name = name_ahead(&rest, KIND(NAME_PLACE));
    if (stands_indoors(parser) && accept_phrase(&rest, "room")) {
        place = building_meant(parser);
    } else if (name.bearers.count == 1) {
        take_target(&rest, name, &place);
    }
    if (place.id) {
        *parser = rest;
        *target = middle_of_place(parser, place.id);
    }
    return place.id;
}

// He does not climb into a pen to get to "its south side", unless he is told to go in.
static bool stays_out(const Parser *parser, Target place)
{
    return has_position(parser) && is_fenced(parser, place) && !stands_in(parser, place) &&
           !str_equal(parser->ground.id, place.id) &&
           longest_phrase(parser, -1 - is_determiner(peek(parser, -1)),
                          WORDS("in", "into", "inside"), NULL) == 0;
}

// "the north side of the barn", "north of the barn", "the corner of the barn", "the east door"
bool accept_part_of_place(Parser *parser, Target *target)
{
    Parser rest = *parser;
    int degrees = -1;
    rest.at += compass_ahead(&rest, &degrees);
    if (parser->figure && accept_any(&rest, WORDS("far side of", "other side of")) &&
        !line_says(parser, "round-far-side")) {
        rest.at += is_determiner(peek(&rest, 0));
        Name name = name_ahead(&rest, KIND(NAME_PLACE));
        bool is_named = name.bearers.count == 1 && take_target(&rest, name, target);
        *target = is_named ? far_side_of(parser, *target) : *target;
        *parser = is_named ? rest : *parser;
        return is_named;
    }
    if (accept_middle(parser, target)) {
        return true;
    }
    Target part = {0};
    reword_beyond(&rest, WORDS_NOUNS, 0);
    if (degrees >= 0 && scenery_length(&rest) > 0 && take_scenery(&rest, &part) &&
        part.kind == TARGET_SCENERY) {
        bool is_of_building = part.scenery == SCENERY_DOOR || part.scenery == SCENERY_WINDOW;
        bool is_open = !part.id && is_of_building;
        part.id = is_open ? building_meant(parser).id : part.id;
        part.id = is_open && !part.id ? enemy_stronghold(parser).id : part.id;
        Target owner = {part.id ? TARGET_PLACE : TARGET_NONE, part.id};
        // Near a house, "the west wall" may be its own.
        bool is_doubtful =
            !part.id && part.scenery == TERRAIN_LOW_WALL && enemy_stronghold(parser).id;
        bool is_settled = !is_doubtful && settle_by_compass(parser, &part, degrees);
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
        part = name.bearers.count == 1 && take_target(&rest, name, &part) ? part : (Target){0};
        if (part.kind) {
            part = side_of_place(parser, part, degrees,
                                 is_inside && !stays_out(parser, part) &&
                                     !line_says(parser, "round-side"));
        }
    }
    if (part.kind != TARGET_NONE) {
        *parser = rest;
        *target = part;
    }
    return part.kind != TARGET_NONE;
}
