// What follows a verb: its target, weapon, word and numbers, in any order.
#include "base/text.h"
#include "parser.h"

static const char *const link_words[LINKS + 1] = {
    "",       "to",     "at",      "toward", "in",   "on",    "for",
    "near",   "by",     "with",    "from",   "away", "back",  "forward",
    "within", "behind", "outside", "via",    "over", "along", "off",
};

unsigned wanted_names(const Step *step)
{
    unsigned takes = step->verb->takes;
    if (step->target.kind != TARGET_NONE) {
        takes &= ~(unsigned)TAKES_ANY_TARGET;
    }
    bool wants_load = (takes & TAKES_LOAD) && !step->load;
    return (takes & TAKES_FIGURE ? KIND(NAME_FIGURE) : 0) |
           ((takes & TAKES_THING) || wants_load ? KIND(NAME_THING) : 0) |
           (takes & TAKES_PLACE ? KIND(NAME_PLACE) : 0) |
           ((takes & TAKES_WEAPON) && !step->weapon ? KIND(NAME_WEAPON) : 0);
}

bool step_wants(const Step *step, unsigned takes)
{
    return step->target.kind == TARGET_NONE && (step->verb->takes & takes) != 0;
}

// The kinds of name to look for: those that the verb takes, unless another has a better claim.
static unsigned likely_names(const Parser *parser, const Draft *draft, Name *name)
{
    const Step *step = &draft->step;
    unsigned kinds = wanted_names(step);
    *name = id_ahead(parser, kinds);
    // "shoot red 2" is two shots at red, even if somebody is called Red 2.
    if (name->length > 0 && step->verb->max_numbers > 0 && peek(parser, 1)->kind == TOKEN_NUMBER) {
        return 0;
    }

    *name = name_ahead(parser, kinds);
    if (name->length == 0) {
        kinds = TARGET_NAMES;
        *name = name_ahead(parser, kinds);
    }
    unsigned preferred = draft->link == LINK_WITH          ? KIND(NAME_WEAPON)
                         : step->verb->action == ACTION_GO ? KIND(NAME_PLACE)
                                                           : 0;
    Name other = name->length > 0 ? name_ahead(parser, kinds & preferred) : *name;
    if (other.length > 0 && other.length == name->length &&
        other.bearers.rank <= name->bearers.rank) {
        *name = other;
        return preferred;
    }
    return kinds & TARGET_NAMES;
}

static bool link_used(Draft *draft)
{
    draft->link = LINK_NONE;
    draft->is_vantage = false;
    return true;
}

static bool fail_link(Parser *parser, const Draft *draft, int end)
{
    parser->at = draft->link_at;
    return refuse(parser, "link", end - draft->link_at, draft->step.verb);
}

static const char *typed_words(const Parser *parser, int start)
{
    int offset = parser->tokens.items[start].offset;
    int size = max_int(peek(parser, -1)->end - offset, 0);
    const char *words = str_slice(parser->scratch, parser->line + offset, (size_t)size);
    return text_one_line(parser->arena, text_repair(parser->scratch, words));
}

// `start` is where its words began.
static bool settle_target(Parser *parser, Draft *draft, Target target, int start)
{
    Draft typed = *draft;
    if (target.kind == TARGET_ENEMY) {
        target.kind = TARGET_NEAREST;
    }
    if (target.kind == TARGET_POINT && parser->tokens.items[start].kind != TOKEN_NUMBER) {
        target.told = typed_words(parser, start);
    }
    // "move the gold" is not to go to it.
    bool is_moved = target.kind == TARGET_THING && start >= 2 &&
                    is_determiner(&parser->tokens.items[start - 1]) &&
                    str_starts(parser->tokens.items[start - 2].key, "move");
    if (!is_moved && join_target(parser, draft, target)) {
        return link_used(draft);
    }
    int end = parser->at;
    parser->at = typed.link != LINK_NONE ? typed.link_at : start;
    return fail_target(parser, &typed, target, end - parser->at);
}

static bool add_number(Parser *parser, Draft *draft, int number)
{
    Step *step = &draft->step;
    const Verb *verb = step->verb;
    if (!link_is(draft, LINK(NONE) | LINK(WITH) | LINK(FOR))) {
        return (verb->flags & VERB_FIRES) ? refuse_with(parser, "range", 1, peek(parser, 0)->text)
                                          : fail_link(parser, draft, parser->at + 1);
    }

    bool repeats = verb->action == ACTION_SHOOT && verb->max_numbers == 0 && draft->times == 0;
    if (!repeats && step->number_count >= min_int(verb->max_numbers, STEP_NUMBERS)) {
        return refuse(parser, "no-number", 1, verb);
    }
    int lowest = repeats ? 1 : verb->lowest;
    int highest = repeats ? MOST_TIMES : verb->highest;
    if (number < lowest || number > highest) {
        return refuse_with(parser, "bad-number", 1,
                           str_format(parser->scratch, "%d to %d", lowest, highest));
    }
    *(repeats ? &draft->times : &step->numbers[step->number_count++]) = number;
    parser->at++;
    accept_any(parser, WORDS("times", "time", "shot", "shots", "round", "rounds", "barrel",
                             "barrels", "bullet", "bullets"));
    return link_used(draft);
}

// "wait 2 turns" ends at a turn that can be known only if the step begins now.
static bool take_turns(Parser *parser, Draft *draft)
{
    int turns = 0;
    if (!draft->is_first || parser->in_reaction || !link_is(draft, LINK(NONE) | LINK(FOR))) {
        return refuse(parser, "turns", 2, NULL);
    }
    if (!parse_turn_number(parser, &turns)) {
        return false;
    }
    parser->at++;
    VEC_PUSH(parser->arena, draft->step.until,
             (Condition){CONDITION_TURN, .turn = parser->view->turn + turns});
    return link_used(draft);
}

static bool take_distance(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int start = parser->at;
    if (!link_is(draft, ~(LINK(TO) | LINK(AT) | LINK(IN) | LINK(ON) | LINK(WITH)))) {
        return parse_point(parser, false, &(Point){0});
    }
    bool is_second = step->distance > 0;
    if (!parse_length(parser, &step->distance)) {
        return false;
    }
    if (is_second || (step->distance == 0 && draft->link != LINK_WITHIN)) {
        parser->at = start;
        return refuse(parser, "no-number", 1, step->verb);
    }
    if (draft->link == LINK_WITHIN) {
        accept_any(parser, WORDS("of", "from"));
    }
    return link_is(draft, LINK(FOR) | LINK(BY)) ? link_used(draft) : true;
}

// A bare number is a bearing only where it could not be a length.
static bool is_bearing(const Parser *parser, const Step *step)
{
    const Token *number = peek(parser, 0);
    if (longest_phrase(parser, 1, WORDS("degrees", "deg"), NULL) > 0 ||
        str_equal(number->unit, "\u00b0")) {
        return true;
    }
    bool follows_toward = str_starts(peek(parser, -1)->text, "toward") &&
                          !peek(parser, -1)->is_reworded && !number->unit;
    return step_wants(step, TAKES_DIRECTION) && (follows_toward || !is_journey(step->verb));
}

static bool take_numbers(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    const Verb *verb = step->verb;
    int start = parser->at;
    int count = numbers_ahead(parser);
    bool has_room = step->number_count < verb->max_numbers;

    if (count == 1 && longest_phrase(parser, 1, WORDS("turn", "turns"), NULL) > 0) {
        return take_turns(parser, draft);
    }
    if (count > 1 && (verb->takes & TAKES_AIM_POINT) && !step->has_aim_point &&
        draft->link != LINK_FROM) {
        step->has_aim_point = true;
        return parse_point(parser, has_room, &step->aim_point) && link_used(draft);
    }
    if (count > 1 && (count > verb->max_numbers || step_wants(step, TAKES_POINT))) {
        Target target = {TARGET_POINT};
        return parse_board_point(parser, has_room, &target.point) &&
               settle_target(parser, draft, target, start);
    }
    if (!is_bearing(parser, step) && (is_journey(verb) || draft->link == LINK_WITHIN) &&
        !(verb->flags & VERB_FIRES)) {
        // "close to 20 cm"
        bool has_unit = peek(parser, 0)->unit || number_length(parser, 0) > 1;
        bool follows_to = draft->link == LINK_TO ||
                          (draft->says_to && draft->link == LINK_NONE && !step->target.kind);
        if (follows_to && (has_unit || longest_phrase(parser, 1, WORDS("from", "of"), NULL) > 0)) {
            draft->link_at = parser->at - 1;
            draft->link = LINK_WITHIN;
        }
        bool wants_point = follows_to && draft->link == LINK_NONE;
        return wants_point ? parse_point(parser, false, &(Point){0}) : take_distance(parser, draft);
    }
    if (!is_bearing(parser, step) && !has_room && step_wants(step, TAKES_POINT)) {
        return parse_point(parser, false, &(Point){0});
    }

    int number = 0;
    bool is_direction = is_bearing(parser, step);
    if (!parse_whole_number(parser, &number)) {
        return false;
    }
    if (is_direction) {
        accept_any(parser, WORDS("degrees", "deg"));
        Target target = {TARGET_DIRECTION, .degrees = (number % 360 + 360) % 360};
        return settle_target(parser, draft, target, start);
    }
    parser->at--;
    draft->link_at = draft->link == LINK_NONE ? parser->at : draft->link_at;
    bool is_length = number_length(parser, 0) > 1 && !phrase_length(parser, 1, "in");
    draft->link = is_length || (peek(parser, 0)->unit && *peek(parser, 0)->unit != 'x')
                      ? LINK_AT
                      : draft->link;
    return add_number(parser, draft, number);
}

// How many tokens spell a point of the compass that is not somebody's name, or 0.
static int direction_ahead(const Parser *parser, Name name, int *degrees)
{
    int length = compass_ahead(parser, degrees);
    bool is_spelled_out = phrase_length(parser, 0, compass_word(*degrees)) > 0;
    return name.length > length || (name.length == length && !is_spelled_out) ? 0 : length;
}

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

// "his gun" and "his horse" are whichever the verb would take anyway.
static bool take_common_noun(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    bool wants_weapon = wanted_names(step) & KIND(NAME_WEAPON);
    if (wants_weapon && accept_phrase(parser, "gun")) {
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

static Target only_enemy(const Parser *parser, const Step *step)
{
    Target found = {0};
    FOR_EACH (const Figure, figure, parser->view->figures) {
        if (parser->figure->id && figure_in_fight(figure) &&
            view_are_enemies(parser->view, parser->figure, figure)) {
            if (found.id) {
                return (Target){0};
            }
            found = (Target){TARGET_FIGURE, figure->id};
        }
    }
    return step->verb->flags & VERB_HOSTILE ? found : (Target){0};
}

// "him" is the last figure named, or to a hostile verb the last enemy.
static bool accept_pronoun(Parser *parser, const Step *step, Target *target)
{
    Target meant = step->verb->flags & VERB_HOSTILE ? parser->quarry : parser->person;
    if (meant.kind == TARGET_NONE && phrase_length(parser, 0, "them") == 0) {
        bool accompanies =
            step->verb->action == ACTION_FOLLOW || phrase_length(parser, -1, "with") > 0;
        meant = accompanies && parser->comrade.id ? parser->comrade : only_enemy(parser, step);
    }
    bool is_handled = step->verb->action == ACTION_TAKE && parser->thing;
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
    *target = meant;
    parser->at += meant.kind != TARGET_NONE;
    return meant.kind != TARGET_NONE;
}

static const char *word_before_articles(const Parser *parser)
{
    int back = -1;
    while (parser->at + back > 0 && is_determiner(peek(parser, back))) {
        back--;
    }
    return peek(parser, back)->text;
}

// The gun in "shoot pete with the gun" or "fire gun at pete" is his own, and no aim point.
static bool means_own_gun(const Parser *parser, const Draft *draft)
{
    return str_equal(peek(parser, 0)->text, "gun") &&
           (draft->link == LINK_WITH ||
            (draft->step.target.kind == TARGET_NONE && !link_is(draft, LINK(AT) | LINK(FOR))));
}

// The pistol in "shoot pete's pistol" or "shoot at the pistol" is Pete's, and an aim point.
static bool take_weapon(Parser *parser, Draft *draft, Name name)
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

// A second link must say all that the first did: "over to", "from behind", "away from".
static bool take_link(Parser *parser, Draft *draft, Link link)
{
    static const unsigned weak = LINK(NONE) | LINK(TO) | LINK(BACK) | LINK(FORWARD) | LINK(ON) |
                                 LINK(OVER) | LINK(ALONG) | LINK(IN);
    unsigned onward = LINK(TO) | LINK(TOWARD) | LINK(IN) | LINK(ON) | LINK(VIA) | LINK(BEHIND);
    bool leads_on = link_is(draft, LINK(AWAY) | LINK(OUTSIDE) | LINK(OFF)) && (onward >> link) & 1U;
    bool is_away_from = link == LINK_FROM && link_is(draft, LINK(AWAY) | LINK(BACK));
    bool advances = draft->step.verb->action == ACTION_TOWARD &&
                    draft->step.relation == RELATION_AT && !phrase_length(parser, -1, "closer");
    if (!link_is(draft, weak | LINK(FROM)) && !leads_on && !is_away_from) {
        int end = parser->at + 1;
        if (!end_link(parser, draft)) {
            return fail_link(parser, draft, end);
        }
        link_used(draft);
    }
    if (advances && (link == LINK_TO || link == LINK_NEAR || link == LINK_IN) &&
        draft->step.distance == 0) {
        draft->step.verb = system_verb(parser->view->setting->system, ACTION_GO);
    }

    draft->is_vantage |= draft->link == LINK_FROM;
    draft->says_into = str_equal(quote_ahead(parser, 1), "'into'");
    draft->says_in |= link == LINK_IN;
    draft->says_out |= link == LINK_OUTSIDE;
    draft->link_at = draft->link == LINK_NONE ? parser->at : draft->link_at;
    draft->link = is_away_from ? LINK_AWAY : link;
    parser->at++;
    return true;
}

// "rook or belle"; and "rook, not belle", which says no more than "rook".
static bool take_alternative(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int start = parser->at;
    parser->seams.is_prose |= phrase_length(parser, -1, ",") > 0;
    bool is_denied = accept_phrase(parser, "not");
    accept_phrase(parser, "or");
    accept_phrase(parser, "at");
    parser->at += is_determiner(peek(parser, 0)) && name_ahead(parser, TARGET_NAMES).length == 0;

    Target quarry = parser->quarry;
    step->target = step->target.kind == TARGET_NONE && !is_denied ? quarry : step->target;
    Target other = {0};
    if (!parse_target(parser, KIND(NAME_FIGURE), &other)) {
        return false;
    }
    parser->quarry = quarry;
    other.kind = other.kind == TARGET_ENEMY ? TARGET_NEAREST : other.kind;
    if (!target_is_person(other) || !target_is_person(step->target) ||
        !(step->verb->flags & VERB_HOSTILE) || (is_denied && step->target.kind != TARGET_FIGURE)) {
        int length = max_int(parser->at - start, 1);
        parser->at = start;
        return refuse(parser, is_denied ? "negative" : "alternative", length, NULL);
    }
    if (!is_denied) {
        VEC_PUSH(parser->arena, step->fallbacks, other);
    }
    return true;
}

// "shoot on sight" is to watch.
static bool take_lookout(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    if ((!(step->verb->flags & VERB_HOSTILE) && action != ACTION_WATCH) ||
        step->fallbacks.count > 0) {
        parser->at--;
        return refuse(parser, "unknown-word", 1, step->verb);
    }
    bool needs_range = phrase_length(parser, -1, "reachable") > 0;
    bool is_particular = step->word || step->number_count + draft->times > 0 || draft->is_aimed ||
                         action != ACTION_SHOOT;
    if (action != ACTION_WATCH && (is_particular || (step->target.id && !needs_range))) {
        parser->at--;
        const char *meaning =
            str_format(parser->scratch, "if %s%s", step->target.id ? "" : "enemy ",
                       needs_range ? "in range" : "seen");
        reword(parser, (Wording){meaning, .length = 1});
        return true;
    }
    if (step->target.kind == TARGET_NONE && parser->quarry.id) {
        step->target = parser->quarry;
    }
    step->verb = system_verb(parser->view->setting->system, ACTION_WATCH);
    step->target = step->target.kind == TARGET_NEAREST ? (Target){0} : step->target;
    return true;
}

static bool take_verbs_word(Parser *parser, Draft *draft, Name name)
{
    const char *word = NULL;
    Step *step = &draft->step;
    int length = !step->word ? longest_phrase(parser, 0, step->verb->words, &word) : 0;
    if (length <= max_int(firm_length(name), 0) || means_own_gun(parser, draft)) {
        return false;
    }
    step->word = word;
    parser->at += length;
    return is_journey(step->verb) ? draft->link != LINK_TO || link_used(draft) : link_used(draft);
}

static bool parse_noun(Parser *parser, Draft *draft, Name name, unsigned kinds)
{
    int start = parser->at;
    Target target = {0};
    if (name.length == 0 && accept_part_of_place(parser, &target)) {
        return settle_target(parser, draft, target, start);
    }
    int length = direction_ahead(parser, name, &target.degrees);
    if (length > 0) {
        parser->at += length;
        bool says_edge = phrase_length(parser, 0, "edge") > 0;
        accept_any(parser, WORDS("edge", "side", "edge of the board", "edge of the map"));
        target.kind = TARGET_DIRECTION;
        // "run for the east edge" is the whole way there, and off it with a prize.
        if (says_edge && is_journey(draft->step.verb) && draft->step.distance == 0 &&
            draft->step.verb->action != ACTION_TOWARD &&
            link_is(draft, LINK(NONE) | LINK(TO) | LINK(FOR))) {
            bool escapes = parser->has_prize || parser->figure->carrying.count > 0;
            draft->link = escapes ? LINK_OFF : draft->link;
            target = escapes ? target : edge_of_board(parser, target.degrees);
        }
        return settle_target(parser, draft, target, start);
    }
    if (firm_length(name) <= 0 && take_common_noun(parser, draft)) {
        return link_used(draft);
    }
    // "charge him with the bayonet" asks for nothing that he would not do.
    Name weapon = name.length == 0 && draft->link == LINK_WITH
                      ? name_ahead(parser, KIND(NAME_WEAPON))
                      : (Name){0};
    if (weapon.length > 0 && !(draft->step.verb->takes & TAKES_WEAPON) &&
        !is_journey(draft->step.verb) &&
        figure_find_weapon(parser->figure, weapon.bearers.ids[0]) >= 0) {
        parser->at += weapon.length;
        return link_used(draft);
    }
    if (name.length > 0 && name.kind == NAME_WEAPON) {
        return take_weapon(parser, draft, name);
    }

    // "shut it behind you"
    if (draft->step.verb->takes == TAKES_POINT && draft->step.verb->action != ACTION_DUCK &&
        draft->link == LINK_NONE && accept_phrase(parser, "it")) {
        return true;
    }

    target = (Target){0};
    if (kinds == 0 ? !take_target(parser, name, &target) : !parse_target(parser, kinds, &target)) {
        return false;
    }
    if (target.kind == TARGET_NONE && is_determiner(peek(parser, 0)) &&
        (!phrase_length(parser, 0, "her") || !ends_arguments(parser, 1)) &&
        (!phrase_length(parser, 0, "her") || str_index(link_words, peek(parser, 1)->key) < 0)) {
        parser->at++;
        return true;
    }
    if (target.kind == TARGET_NONE && !accept_pronoun(parser, &draft->step, &target)) {
        return fail_argument(parser, &draft->step);
    }
    return settle_target(parser, draft, target, start);
}

// Rewords whichever is longest of the link, noun and aside that come next, if it beats the name.
static bool reword_argument(Parser *parser, Name name)
{
    Wording link = wording_ahead(parser, WORDS_LINKS, 0);
    if (phrase_length(parser, 0, "whoever") > 0) {
        link = wording_of(parser, WORDS_LINKS, 0, "who", NULL);
        link.meaning =
            link.length > 0 ? str_format(parser->scratch, "enemy %s", link.meaning) : NULL;
    }
    Wording noun = wording_ahead(parser, WORDS_NOUNS, 0);
    int aside = wording_ahead(parser, WORDS_ASIDES, 0).length;
    bool is_number = noun.length > 0 && *noun.meaning <= '9';
    // "the east one" is no distance.
    bool is_pronoun =
        phrase_length(parser, 0, "one") > 0 && noun.length == 1 && is_determiner(peek(parser, -2));
    noun.length = is_pronoun ? 0 : noun.length;
    noun.length = noun.length > (is_number ? firm_length(name) : name.length) ? noun.length : 0;
    noun.length = noun.length > phrase_length(parser, 0, "whoever has") ? noun.length : 0;
    Wording best = noun.length > link.length ? noun : link;
    if (max_int(aside, best.length) <= max_int(firm_length(name), 0)) {
        return false;
    }
    if (aside >= best.length) {
        parser->at += aside;
    } else {
        reword(parser, best);
    }
    return true;
}

// How he is to shoot, where his rules have no word for it.
static bool take_manner(Parser *parser, Draft *draft)
{
    if (draft->step.verb->action != ACTION_SHOOT) {
        return false;
    }
    int start = parser->at;
    draft->is_aimed |= accept_phrase(parser, "aimed");
    draft->empties |= accept_phrase(parser, "emptying");
    if (!draft->step.word && draft->step.verb->max_numbers == 0 &&
        accept_any(parser, WORDS("all", "both barrels"))) {
        draft->times = parser->view->setting->system->budget.has_phases ? 2 : 1;
        link_used(draft);
    }
    return parser->at > start;
}

// "walks forward firing at pete" is two steps.
static bool part_participle(Parser *parser, const Draft *draft)
{
    const Verb *verb = draft->step.verb;
    bool parts = !(verb->flags & VERB_HOSTILE) && verb->action != ACTION_WATCH &&
                 verb->action != ACTION_FOLLOW && !is_determiner(peek(parser, -1)) &&
                 draft->step.target.kind != TARGET_NEAREST && draft->link != LINK_FROM &&
                 longest_phrase(parser, 0,
                                WORDS("firing", "shooting", "blasting", "facing", "covering",
                                      "watching", "overlooking"),
                                NULL) > 0;
    if (parts) {
        rephrase(parser, (Wording){"and"});
    }
    return parts;
}

// A man goes nowhere without his own gun.
static bool accept_own_gun(Parser *parser, Draft *draft)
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

static bool parse_argument(Parser *parser, Draft *draft)
{
    if (accept_own_gun(parser, draft)) {
        return true;
    }
    Name name = {0};
    unsigned kinds =
        peek(parser, 0)->is_reworded ? TARGET_NAMES : likely_names(parser, draft, &name);
    if (take_verbs_word(parser, draft, name) || reword_argument(parser, name) ||
        accept_phrase(parser, ",")) {
        return true;
    }
    if (peek(parser, 0)->kind == TOKEN_NUMBER &&
        (name.length == 0 ||
         (numbers_ahead(parser) > 1 && step_wants(&draft->step, TAKES_POINT)))) {
        return take_numbers(parser, draft);
    }

    // "the head of pete"
    if (draft->step.word && step_wants(&draft->step, TAKES_FIGURE) && accept_phrase(parser, "of")) {
        return true;
    }

    // "the back" may be the Back Lot.
    bool is_word =
        name.length == 0 || (firm_length(name) == 0 && !is_determiner(peek(parser, -1)) &&
                             (!phrase_length(parser, -1, "to") || peek(parser, -1)->is_reworded));
    const Token *token = peek(parser, 0);
    int link = token->kind == TOKEN_WORD ? str_index(link_words, token->key) : -1;
    if ((link == LINK_WITHIN || (link == LINK_IN && peek(parser, 1)->kind == TOKEN_NUMBER)) &&
        (draft->step.verb->flags & VERB_FIRES) && draft->step.target.kind == TARGET_NEAREST) {
        reword(parser, (Wording){"if enemy within", .length = 1});
        return true;
    }
    if (phrase_length(parser, 0, "@") > 0 ||
        (is_word && link > 0 && !phrase_length(parser, 0, "back door"))) {
        return take_link(parser, draft, link > 0 ? (Link)link : LINK_AT);
    }
    if (is_word && longest_phrase(parser, 0, WORDS("or", "not"), NULL) > 0) {
        return take_alternative(parser, draft);
    }
    if (is_word && accept_phrase(parser, "sheltered")) {
        return join_shelter(parser, draft) || refuse(parser, "cover", 1, NULL);
    }
    if (is_word && (take_manner(parser, draft) || part_participle(parser, draft))) {
        return true;
    }
    if (is_word && accept_any(parser, WORDS("lookout", "reachable"))) {
        return take_lookout(parser, draft);
    }
    return parse_noun(parser, draft, name, kinds);
}

bool parse_arguments(Parser *parser, Draft *draft)
{
    while (!ends_arguments(parser, 0)) {
        if (!parse_argument(parser, draft)) {
            return false;
        }
    }
    if (draft->link != LINK_NONE) {
        Draft typed = *draft;
        if (!end_link(parser, draft)) {
            return fail_link(parser, &typed, parser->at);
        }
    } else if (is_journey(draft->step.verb) && draft->step.target.kind == TARGET_NONE &&
               draft->step.relation == RELATION_AT) {
        end_journey_unaimed(parser, draft);
    }
    return true;
}
