// Weapons and mounts among a verb's arguments.
#include "arguments.h"

static const Weapon *gun_by_hands(const Figure *figure, int hands)
{
    FOR_EACH (const Weapon, weapon, figure->weapons) {
        if (weapon_is_gun(weapon) && weapon->type->hands == hands) {
            return weapon;
        }
    }
    return NULL;
}

static const char *only_loose_gun(const Parser *parser, int hands)
{
    const char *found = NULL;
    int count = 0;
    FOR_EACH (const Thing, thing, parser->view->things) {
        if (thing->weapon && !thing->gone && weapon_is_gun(thing->weapon) &&
            thing->weapon->type->hands == hands) {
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
    if (wants_weapon && !is_targets && accept_phrase(parser, "gun")) {
        const Weapon *held = figure_weapon_in_hand(parser->figure);
        step->weapon = held && (action == ACTION_DROP || action == ACTION_GIVE) ? held->kind : NULL;
        return true;
    }
    int hands = 1 + str_index(WORDS("handgun", "longarm"), peek(parser, 0)->key);
    const Weapon *gun = wants_weapon ? gun_by_hands(parser->figure, hands) : NULL;
    if (gun && hands > 0 && action != ACTION_TAKE) {
        step->weapon = gun->kind;
        parser->at++;
        return true;
    }
    const char *loose = hands > 0 && action == ACTION_TAKE ? only_loose_gun(parser, hands) : NULL;
    if (loose && step->target.kind == TARGET_NONE) {
        step->target = (Target){TARGET_THING, loose};
        parser->at++;
        return true;
    }
    if (hands > 0 && draft->link == LINK_WITH && action == ACTION_HOLD) {
        parser->at++;
        return true;
    }
    bool concerns_mount = action == ACTION_MOUNT || action == ACTION_DISMOUNT ||
                          action == ACTION_TIE || action == ACTION_UNTIE;
    const char *horse = thing_of_kind(parser, THING_HORSE);
    if (horse && action == ACTION_MOUNT && step->target.kind == TARGET_NONE && !parser->has_moved &&
        !parser->in_reaction && phrase_length(parser, 0, "horse") > 0 &&
        phrase_length(parser, -1, "his") == 0) {
        step->target = (Target){TARGET_THING, horse};
    }
    return concerns_mount && accept_any(parser, WORDS("horse", "wagon"));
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
    return link_is(draft, LINK(NONE) | LINK(WITH) | LINK(ALONG) | LINK(OUTSIDE))
               ? take_name(parser, name, &step->weapon) && link_used(draft)
               : fail_link(parser, draft, parser->at + name.length);
}

bool accept_own_gun(Parser *parser, Draft *draft)
{
    const Verb *verb = draft->step.verb;
    bool may_be_loose = phrase_length(parser, 0, "the") > 0 && only_loose_gun(parser, 2);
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
                       figure_find_weapon(parser->figure, weapon.bearers.ids[0]) >= 0;
    parser->at += is_needless ? weapon.length : 0;
    return is_needless && link_used(draft);
}
