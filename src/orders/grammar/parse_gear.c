// Weapons and mounts among a verb's arguments.
#include "arguments.h"

// The nouns for guns, which say nothing of the make.
#define GUN_CLASSES WORDS("handgun", "longarm", "spreadgun")

static bool is_of_class(const Weapon *weapon, const char *noun)
{
    const char *kind = weapon->kind;
    bool spreads = strstr(kind, "shotgun") || strstr(kind, "scattergun");
    return weapon_is_gun(weapon) && str_equal(noun, spreads                    ? "spreadgun"
                                                    : weapon->type->hands == 1 ? "handgun"
                                                                               : "longarm");
}

static const Weapon *own_gun(const Figure *figure, const char *noun)
{
    FOR_EACH (const Weapon, weapon, figure->weapons) {
        if (is_of_class(weapon, noun)) {
            return weapon;
        }
    }
    return NULL;
}

static const char *only_loose_gun(const Parser *parser, const char *noun)
{
    const char *found = NULL;
    int count = 0;
    spend_on_scan(parser, parser->view->things.count);
    FOR_EACH (const Thing, thing, parser->view->things) {
        if (thing->weapon && !thing->gone && is_of_class(thing->weapon, noun)) {
            found = thing->id;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

bool take_common_noun(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    bool wants_weapon = wanted_names(step) & KIND(NAME_WEAPON);
    bool is_targets = (step->verb->flags & VERB_HOSTILE) && str_ends(peek(parser, -1)->text, "'s");
    // "If Tom falls, Ike takes his gun"
    bool robs = action == ACTION_TAKE && !step->target.kind && parser->in_reaction &&
                parser->person.id && !str_equal(parser->person.id, parser->figure->id) &&
                longest_phrase(parser, -1, WORDS("his", "her"), NULL) > 0;
    if (robs && (accept_phrase(parser, "gun") || accept_any(parser, GUN_CLASSES))) {
        step->target = parser->person;
        return true;
    }
    if (wants_weapon && !is_targets && draft->link != LINK_AT && accept_phrase(parser, "gun")) {
        const Weapon *held = figure_weapon_in_hand(parser->figure);
        step->weapon = held && (action == ACTION_DROP || action == ACTION_GIVE) ? held->kind : NULL;
        return true;
    }
    const char *noun = peek(parser, 0)->key;
    const Weapon *gun =
        wants_weapon && draft->link != LINK_AT ? own_gun(parser->figure, noun) : NULL;
    if (gun && action != ACTION_TAKE) {
        step->weapon = gun->kind;
        parser->at++;
        return true;
    }
    const char *loose = action == ACTION_TAKE ? only_loose_gun(parser, noun) : NULL;
    if (loose && step->target.kind == TARGET_NONE) {
        step->target = (Target){TARGET_THING, loose};
        parser->thing = loose;
        parser->at++;
        return true;
    }
    if (str_index(GUN_CLASSES, noun) >= 0 && draft->link == LINK_WITH && action == ACTION_HOLD) {
        parser->at++;
        return true;
    }
    bool concerns_mount = action == ACTION_MOUNT || action == ACTION_DISMOUNT ||
                          action == ACTION_TIE || action == ACTION_UNTIE;
    const char *horse = thing_of_kind(parser, THING_HORSE);
    if (horse && (action == ACTION_MOUNT || action == ACTION_UNTIE) &&
        step->target.kind == TARGET_NONE &&
        !(parser->is_group && (parser->has_moved || parser->in_reaction)) && !parser->is_stored &&
        phrase_length(parser, 0, "horse") > 0 && phrase_length(parser, -1, "his") == 0) {
        step->target = (Target){TARGET_THING, horse};
    }
    if (action == ACTION_MOUNT && phrase_length(parser, 0, "wagon") > 0) {
        return false; // or he would get on whatever is beside him
    }
    return concerns_mount && accept_any(parser, WORDS("horse", "horses", "wagon"));
}

static const char *word_before_articles(const Parser *parser)
{
    int back = -1;
    while (parser->at + back > 0 && is_determiner(peek(parser, back))) {
        back--;
    }
    return peek(parser, back)->text;
}

bool means_own_gun(const Parser *parser, const Draft *draft)
{
    return str_equal(peek(parser, 0)->text, "gun") &&
           (draft->link == LINK_WITH ||
            (draft->step.target.kind == TARGET_NONE && !link_is(draft, LINK(AT) | LINK(FOR))));
}

bool take_weapon(Parser *parser, Draft *draft, Name name)
{
    Step *step = &draft->step;
    const Verb *verb = step->verb;
    int gun = (verb->takes & TAKES_AIM_POINT) && verb->words ? str_index(verb->words, "gun") : -1;
    bool is_targets = draft->link == LINK_AT || str_ends(word_before_articles(parser), "'s");
    if (is_targets && gun >= 0 && !step->word) {
        step->word = verb->words[gun];
        parser->at += name.length;
        return link_used(draft);
    }
    if (is_targets && (verb->flags & VERB_HOSTILE)) {
        return refuse(parser, "no-aim-point", name.length, verb);
    }
    const char *loose =
        verb->action == ACTION_TAKE && !step->target.kind && !parser->is_formal && name.length == 1
            ? only_loose_gun(parser, wording_ahead(parser, WORDS_NOUNS, 0).meaning)
            : NULL;
    if (loose && (!parser->person.id || phrase_length(parser, -1, "the") > 0)) {
        step->target = (Target){TARGET_THING, loose};
        parser->thing = loose;
        parser->at++;
        return true;
    }
    // "his revolver" may be in the name of a make that he does not carry.
    const Weapon *own =
        name.length == 1 && name.bearers.rank != RANK_ID && verb->action != ACTION_TAKE
            ? own_gun(parser->figure, wording_ahead(parser, WORDS_NOUNS, 0).meaning)
            : NULL;
    for (int i = 0; own && i < min_int(name.bearers.count, BEARERS_KEPT); i++) {
        own = figure_find_weapon(parser->figure, name.bearers.ids[i]) < 0 ? own : NULL;
    }
    name.bearers = own ? (Bearers){.count = 1, .ids = {own->kind}} : name.bearers;
    return link_is(draft, LINK(NONE) | LINK(WITH) | LINK(ALONG) | LINK(OUTSIDE) |
                              (verb->flags & VERB_FIRES ? LINK(FROM) : 0))
               ? take_name(parser, name, &step->weapon) && link_used(draft)
               : fail_link(parser, draft, parser->at + name.length);
}

bool accept_own_gun(Parser *parser, Draft *draft)
{
    const Verb *verb = draft->step.verb;
    bool may_be_loose = phrase_length(parser, 0, "the") > 0 &&
                        (only_loose_gun(parser, "longarm") || only_loose_gun(parser, "spreadgun"));
    int length = draft->link == LINK_WITH && !(verb->takes & TAKES_WEAPON) && !may_be_loose &&
                         ((verb->flags & VERB_MOVES) || verb->action == ACTION_HOLD)
                     ? slot_length(parser, 0, "gun")
                     : 0;
    parser->at += length;
    return length > 0 && link_used(draft);
}

bool accept_needless_weapon(Parser *parser, Draft *draft)
{
    const Verb *verb = draft->step.verb;
    Name weapon = draft->link == LINK_WITH ? name_ahead(parser, KIND(NAME_WEAPON)) : (Name){0};
    bool is_needless = weapon.length > 0 && !(verb->takes & TAKES_WEAPON) && !is_journey(verb) &&
                       verb->action != ACTION_FOLLOW &&
                       figure_find_weapon(parser->figure, weapon.bearers.ids[0]) >= 0;
    parser->at += is_needless ? weapon.length : 0;
    return is_needless && link_used(draft);
}
