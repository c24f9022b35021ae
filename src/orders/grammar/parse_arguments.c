// What follows a verb: its target, weapon, word and numbers, in any order.
#include "arguments.h"
#include "base/text.h"
#include "links.h"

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

bool link_used(Draft *draft)
{
    draft->link = LINK_NONE;
    draft->is_vantage = false;
    return true;
}

bool fail_link(Parser *parser, const Draft *draft, int end)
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

bool note_unheeded(Parser *parser, int start)
{
    text_list_add_once(parser->arena, &parser->unheeded, typed_words(parser, start));
    return true;
}

bool settle_target(Parser *parser, Draft *draft, Target target, int start)
{
    Draft typed = *draft;
    if (target.kind == TARGET_ENEMY) {
        target.kind = TARGET_NEAREST;
    }
    if (target.kind == TARGET_POINT && parser->tokens.items[start].kind != TOKEN_NUMBER) {
        target.told = typed_words(parser, start);
    }
    // "move the gold" is not to go to it.
    int article = start - !is_determiner(&parser->tokens.items[start]);
    bool is_moved = target.kind == TARGET_THING && article > 0 &&
                    is_determiner(&parser->tokens.items[article]) &&
                    str_starts(parser->tokens.items[article - 1].key, "move");
    if (!parser->is_stored && !check_sense(parser, draft, target, start)) {
        return false;
    }
    if (!is_moved && join_target(parser, draft, target)) {
        return link_used(draft);
    }
    int end = parser->at;
    parser->at = typed.link != LINK_NONE ? typed.link_at : start;
    return fail_target(parser, &typed, target, end - parser->at);
}

// How many tokens spell a point of the compass that is not somebody's name, or 0.
static int direction_ahead(const Parser *parser, Name name, int *degrees)
{
    int length = compass_ahead(parser, degrees);
    bool is_spelled_out = phrase_length(parser, 0, compass_word(*degrees)) > 0;
    return name.length > length || (name.length == length && !is_spelled_out) ? 0 : length;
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
        draft->step.verb = verb_for(parser, ACTION_GO);
    }

    draft->is_vantage |= draft->link == LINK_FROM;
    draft->says_into = str_equal(typed_word(parser), "into");
    draft->says_in |= link == LINK_IN;
    draft->says_out |= link == LINK_OUTSIDE;
    draft->says_back |= link == LINK_BACK;
    draft->link_at = draft->link == LINK_NONE ? parser->at : draft->link_at;
    draft->link = is_away_from ? LINK_AWAY : link;
    parser->at++;
    return true;
}

static bool take_verbs_word(Parser *parser, Draft *draft, Name name)
{
    const char *word = NULL;
    Step *step = &draft->step;
    // "open up with everything" says the same word twice.
    int length =
        longest_phrase(parser, 0, step->word ? WORDS(step->word) : step->verb->words, &word);
    if (length <= max_int(firm_length(name), 0) || means_own_gun(parser, draft)) {
        return false;
    }
    step->word = word;
    parser->at += length;
    return is_journey(step->verb) ? draft->link != LINK_TO || link_used(draft) : link_used(draft);
}

static bool take_direction(Parser *parser, Draft *draft, int length, int degrees)
{
    int start = parser->at;
    parser->at += length;
    // "the west and north windows"
    Parser rest = *parser;
    if (accept_phrase(&rest, "and") && compass_ahead(&rest, &(int){0}) > 0 &&
        is_determiner(peek(parser, -length - 1))) {
        return refuse(parser, "second-target", 2, draft->step.verb);
    }
    bool says_edge = phrase_length(parser, 0, "edge") > 0;
    accept_any(parser, WORDS("edge", "side"));
    accept_any(parser, WORDS("of the board", "of the map"));
    Target target = {TARGET_DIRECTION, .degrees = degrees};
    // "run for the east edge" is the whole way there, and off it with a prize.
    if (says_edge && is_journey(draft->step.verb) && draft->step.distance == 0 &&
        draft->step.verb->action != ACTION_TOWARD &&
        link_is(draft, LINK(NONE) | LINK(TO) | LINK(FOR))) {
        bool escapes = is_laden(parser) || is_escaping(parser);
        if (!escapes && line_says(parser, "for-edge")) {
            parser->at = start;
            return refuse_with(parser, "edge", length + 1, compass_word(degrees));
        }
        draft->link = escapes ? LINK_OFF : draft->link;
        target = escapes ? target : edge_of_board(parser, degrees);
    }
    return settle_target(parser, draft, target, start);
}

// "fire at her twice", as against "her gun"
static bool is_her_alone(const Parser *parser)
{
    return phrase_length(parser, 0, "her") > 0 &&
           (ends_arguments(parser, 1) || str_index(link_words, peek(parser, 1)->key) >= 0 ||
            longest_phrase(parser, 1, WORDS("once", "twice", "again"), NULL) > 0);
}

static bool parse_noun(Parser *parser, Draft *draft, Name name, unsigned kinds)
{
    int start = parser->at;
    Target target = {0};
    if (name.length == 0 && accept_part_of_place(parser, &target)) {
        return settle_target(parser, draft, target, start);
    }
    int degrees = 0;
    int length = direction_ahead(parser, name, &degrees);
    if (length > 0) {
        return take_direction(parser, draft, length, degrees);
    }
    if (firm_length(name) <= 0 && take_common_noun(parser, draft)) {
        return link_used(draft);
    }
    if (name.length == 0 && accept_needless_weapon(parser, draft)) {
        return true;
    }
    if (name.length > 0 && name.kind == NAME_WEAPON) {
        return take_weapon(parser, draft, name);
    }

    // "cover the back" may be the Back Lot, or the back door.
    if (name.length == 1 && firm_length(name) == 0 && phrase_length(parser, 0, "back") > 0 &&
        ends_arguments(parser, 1) && !is_journey(draft->step.verb)) {
        return refuse(parser, "two-senses", 1, NULL);
    }
    // "shut it behind you"
    if (draft->step.verb->takes == TAKES_POINT && draft->step.verb->action != ACTION_DUCK &&
        draft->link == LINK_NONE && accept_phrase(parser, "it")) {
        return true;
    }

    const char *entered = parser->has_moved ? parser->building : NULL;
    if (kinds == 0 ? !take_target(parser, name, &target) : !parse_target(parser, kinds, &target)) {
        return false;
    }
    // In "go into the chapel and cover the barn from the west window", it is the chapel's.
    if (entered && draft->step.verb->action == ACTION_WATCH && target.kind == TARGET_PLACE) {
        parser->building = entered;
    }
    if (target.kind == TARGET_NONE && is_determiner(peek(parser, 0)) && !is_her_alone(parser)) {
        parser->at++;
        return true;
    }
    if (target.kind == TARGET_NONE && !accept_pronoun(parser, &draft->step, &target)) {
        return fail_argument(parser, &draft->step);
    }
    return settle_target(parser, draft, target, start);
}

static void pass_aside(Parser *parser, Draft *draft)
{
    Wording aside = wording_ahead(parser, WORDS_ASIDES, 0);
    int start = parser->at;
    parser->at += aside.length;
    parser->has_asides = true;
    bool is_armed = figure_weapon_in_hand(parser->figure);
    if (str_equal(aside.meaning, is_armed ? "holster" : "draw") &&
        has_verb(parser, aside.meaning)) {
        first_do(parser, draft, is_armed ? ACTION_HOLSTER : ACTION_DRAW, RELATION_AT, (Target){0});
    }
    if (str_equal(aside.meaning, "unheeded")) {
        note_unheeded(parser, start);
    }
}

// Rewords whichever is longest of the link, noun and aside that come next, if it beats the name.
static bool reword_argument(Parser *parser, Draft *draft, Name name)
{
    Wording link = wording_ahead(parser, WORDS_LINKS, 0);
    if (phrase_length(parser, 0, "whoever") > 0) {
        link = wording_of(parser, WORDS_LINKS, 0, "who", NULL);
        link.meaning =
            link.length > 0 ? str_format(parser->scratch, "enemy %s", link.meaning) : NULL;
    }
    // In "give it to Ned, who runs to the barn", Ned is no mark.
    if (phrase_length(parser, 0, "who") > 0 && target_is_friend(parser, draft->step.target)) {
        link.length = 0;
    }
    Wording noun = wording_ahead(parser, WORDS_NOUNS, 0);
    int aside = wording_ahead(parser, WORDS_ASIDES, 0).length;
    aside = aside > 0 && may_describe_target(parser, &draft->step) ? 0 : aside;
    // To fire "as fast as he can" is to fire all that he can.
    aside = draft->step.verb->action == ACTION_SHOOT && str_equal(noun.meaning, "all") ? 0 : aside;
    bool is_number = noun.length > 0 && *noun.meaning <= '9';
    // "the east one" is no distance.
    bool is_pronoun =
        phrase_length(parser, 0, "one") > 0 && noun.length == 1 && is_determiner(peek(parser, -2));
    // Nor is "the two lawmen" a count of shots.
    is_pronoun |= is_number && phrase_length(parser, -1, "the") > 0;
    noun.length = is_pronoun ? 0 : noun.length;
    noun.length = noun.length > (is_number ? firm_length(name) : name.length) ? noun.length : 0;
    noun.length = noun.length > phrase_length(parser, 0, "whoever has") ? noun.length : 0;
    Wording best = noun.length > link.length ? noun : link;
    if (max_int(aside, best.length) <= max_int(firm_length(name), 0)) {
        return false;
    }
    if (aside >= best.length) {
        pass_aside(parser, draft);
    } else {
        reword(parser, best);
    }
    return true;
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
    // In "a window facing east" it is the window that faces.
    parts &= !phrase_length(parser, -1, "window facing");
    // "stop watching the door"
    parts &= !str_starts(quote_behind(parser), "'stop");
    if (parts) {
        rephrase(parser, (Wording){"and"});
    }
    return parts;
}

// A word of the language that is no link, or else a noun.
static bool parse_word(Parser *parser, Draft *draft, Name name, unsigned kinds)
{
    if (longest_phrase(parser, 0, WORDS("or", "not"), NULL) > 0) {
        return take_alternative(parser, draft);
    }
    if (accept_phrase(parser, "sheltered")) {
        return join_shelter(parser, draft) || refuse(parser, "cover", 1, NULL);
    }
    if (take_manner(parser, draft) || part_participle(parser, draft)) {
        return true;
    }
    if (accept_any(parser, WORDS("lookout", "reachable", "intruding"))) {
        return take_lookout(parser, draft);
    }
    return parse_noun(parser, draft, name, kinds);
}

// A shot "in the back" is at the body, as any shot is.
static bool accept_back(Parser *parser, const Draft *draft)
{
    int length = draft->step.verb->flags & VERB_FIRES ? phrase_length(parser, 0, "in the back") : 0;
    length = length > 0 && draft->step.target.id && ends_arguments(parser, length) ? length : 0;
    parser->at += length;
    return length > 0;
}

// "if they reach the bridge, run back there"
static bool go_there(Parser *parser, Draft *draft)
{
    if (!parser->ground.kind) {
        parser->at--;
        return refuse(parser, "which-way", 1, draft->step.verb);
    }
    draft->link = link_is(draft, LINK(IN)) ? LINK_IN : LINK_TO;
    return settle_target(parser, draft, parser->ground, parser->at - 1);
}

static bool parse_argument(Parser *parser, Draft *draft)
{
    if (accept_own_gun(parser, draft) || accept_back(parser, draft)) {
        return true;
    }
    if (is_journey(draft->step.verb) && !draft->step.target.kind &&
        parser->verb == draft->step.verb && draft->before.count == 0 &&
        !link_is(draft, LINK(OUTSIDE) | LINK(FROM) | LINK(AWAY)) &&
        accept_phrase(parser, "there")) {
        return go_there(parser, draft);
    }
    Name name = {0};
    unsigned kinds =
        peek(parser, 0)->is_reworded ? TARGET_NAMES : likely_names(parser, draft, &name);
    if (take_verbs_word(parser, draft, name) || reword_argument(parser, draft, name) ||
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
    return is_word ? parse_word(parser, draft, name, kinds)
                   : parse_noun(parser, draft, name, kinds);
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
        // "take the back"
        bool is_noun = !is_journey(draft->step.verb) && phrase_length(parser, -2, "the back") > 0;
        if (is_noun || !end_link(parser, draft)) {
            return fail_link(parser, &typed, parser->at);
        }
    } else if (is_journey(draft->step.verb) && draft->step.target.kind == TARGET_NONE &&
               draft->step.relation == RELATION_AT) {
        end_journey_unaimed(parser, draft);
    }
    return true;
}
