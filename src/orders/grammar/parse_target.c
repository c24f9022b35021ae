// What a few words point to: somebody or something by name, by kind or by a pronoun.
#include "parser.h"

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
         longest_phrase(parser, -1, WORDS("any", "an", "a", "nearest"), NULL) > 0) &&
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
    int start = parser->at - 1;
    parser->at += is_determiner(peek(parser, 0));
    Target thing = {0};
    if (!parse_target(parser, KIND(NAME_THING), &thing)) {
        return false;
    }
    // "the man with the shotgun" has not got the one that lies on the desk.
    const Thing *found = thing.kind == TARGET_THING ? view_thing(parser->view, thing.id) : NULL;
    if (!found ||
        (found->weapon && parser->tokens.items[start].is_reworded && !parser->is_stored)) {
        parser->at -= found != NULL;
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

// "the nearest rider" is not `nearest`, if some are on foot.
static Target nearest_rider(const Parser *parser)
{
    const Figure *best = NULL;
    bool some_walk = false;
    FOR_EACH (const Figure, figure, parser->view->figures) {
        if (figure_in_fight(figure) && target_is_foe(parser, (Target){TARGET_FIGURE, figure->id})) {
            some_walk |= !figure->mount;
            bool is_nearer = !best || distance(own_point(parser), figure->spot.at) <
                                          distance(own_point(parser), best->spot.at);
            best = figure->mount && is_nearer ? figure : best;
        }
    }
    return best && some_walk ? (Target){TARGET_FIGURE, best->id} : (Target){TARGET_NEAREST};
}

// After "nearest" no name is meant, so a kind of scenery is one even where it is somebody's id.
static bool take_nearest(Parser *parser, Target *target)
{
    accept_phrase(parser, "one");
    if (parser->figure && longest_phrase(parser, 0, WORDS("rider", "horseman"), NULL) > 0 &&
        ends_arguments(parser, 1) && !phrase_length(parser, 1, "to") &&
        spend(parser, parser->view->figures.count / VERB_WORK)) {
        parser->at++;
        *target = parser->quarry = parser->person = nearest_rider(parser);
        return true;
    }
    reword_beyond(parser, WORDS_NOUNS, own_word_length(parser));
    if (scenery_length(parser) > 0) {
        return take_scenery(parser, target);
    }
    if (own_word_length(parser) > 0 || !accept_thing_by_kind(parser, target)) {
        while (accept_enemy(parser) ||
               accept_any(parser, WORDS("one", "man", "guy", "of them", "of the", "of"))) {
            // "the nearer of the two" is one shot.
            bool is_crowd = phrase_length(parser, -1, "the") > 0;
            reword_beyond(parser, WORDS_NOUNS, own_word_length(parser));
            parser->at += is_crowd && peek(parser, 0)->kind == TOKEN_NUMBER;
        }
        // Whoever is "nearest to the horse" need not be nearest to him.
        if (phrase_length(parser, 0, "to") > 0 &&
            slot_length(parser, 1, "thing") + slot_length(parser, 1, "place") > 0) {
            return refuse(parser, "two-senses", 2, NULL);
        }
        *target = parser->quarry = parser->person =
            (Target){TARGET_NEAREST, .is_culprit = accept_phrase(parser, "such")};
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
                      accept_any(&rest, WORDS("gun", "handgun", "longarm", "spreadgun"));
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
    int start = parser->at;
    if (!parser->is_stored && !accept_told_spot(parser, target)) {
        return false;
    }
    if (parser->at > start) {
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
