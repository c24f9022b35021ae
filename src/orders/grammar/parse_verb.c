// Finding the verb that begins a step.
#include <string.h>

#include "parser.h"

enum {
    LONGEST_SPELLING = 4, // in words
    MOST_LEAD_INS = 4,
};

typedef struct {
    const Verb *verb;
    int start;
    int length;
    Wording wording; // has no length if the verb is spelled out
    bool persists;
    bool is_careful;
} Found;

// Of two as long, a verb's own spelling beats an inherited one, and else the earlier wins.
static const Verb *spelled_verb(const Parser *parser, int *length)
{
    const Verb *found = NULL;
    int best = 0;
    char initial = peek(parser, 0)->text[0];
    if (!spend(parser, VERB_WORK) || initial < 'a' || initial > 'z') {
        *length = 0;
        return NULL;
    }
    FOR_EACH (const Verb *const, verb, parser->lexicon->verbs_by_initial[initial - 'a']) {
        const Verb *common = common_verb((*verb)->action);
        int own = longest_phrase(parser, 0, (*verb)->spellings, NULL);
        int inherited =
            common && common != *verb ? longest_phrase(parser, 0, common->spellings, NULL) : 0;
        int score = max_int(2 * own + (own > 0), 2 * inherited);
        if (score > best) {
            best = score;
            found = *verb;
        }
    }
    *length = best / 2;
    return found;
}

// The verb whose name, or the first word of it, opens the meaning.
static const Verb *verb_meant(const Parser *parser, const char *meaning)
{
    size_t length = strcspn(meaning, " ");
    FOR_EACH (const Verb *const, verb, parser->lexicon->verbs) {
        const char *name = (*verb)->spellings[0];
        if (strncmp(name, meaning, length) == 0 && (!name[length] || name[length] == ' ')) {
            return *verb;
        }
    }
    return NULL;
}

bool has_verb(const Parser *parser, const char *meaning)
{
    return verb_meant(parser, meaning);
}

// "guard 3 2 3" is a verb of some rules, and "guard 12,8" a way to say `watch`.
static bool lacks_its_numbers(const Parser *parser, const Verb *verb, int ahead)
{
    Parser rest = *parser;
    rest.at += ahead;
    int count = numbers_ahead(&rest);
    return verb->min_numbers > 2 &&
           (count == 0 ? !at_end(&rest) : count == 2 && phrase_length(&rest, 1, ",") > 0);
}

// Reads on as if the first word were `stem`.
static Found verb_with_stem(const Parser *parser, int ahead, const char *stem)
{
    Token tokens[LONGEST_SPELLING + 1] = {[LONGEST_SPELLING] = {TOKEN_END, "", ""}};
    for (int i = 0; i < LONGEST_SPELLING; i++) {
        tokens[i] = *peek(parser, ahead + i);
    }
    tokens[0].key = stem;
    Parser plain = *parser;
    plain.tokens = (TokenList){tokens, COUNT_OF(tokens)};
    plain.at = 0;

    Found found = {.start = ahead};
    found.verb = spelled_verb(&plain, &found.length);
    Wording wording = wording_of(parser, WORDS_STEPS, ahead, stem, has_verb);
    // "Wade" is a figure before he is a verb.
    if (wording.length == 1 && id_ahead(&plain, KIND(NAME_OWN)).length > 0) {
        wording.length = 0;
    }
    bool yields = found.verb && lacks_its_numbers(parser, found.verb, ahead + found.length);
    if (wording.length > found.length - yields) {
        found = (Found){verb_meant(parser, wording.meaning), ahead, wording.length, wording};
    }
    return found;
}

static Found inflected_verb(const Parser *parser, int ahead)
{
    Found best = {.start = ahead};
    int tried = 0;
    for (const char *stem; (stem = stem_of(parser, ahead, &tried));) {
        Found found = verb_with_stem(parser, ahead, stem);
        best = found.length > best.length ? found : best;
    }
    return best;
}

// With no verb, `start` is still past what leads in to one.
static Found find_verb(const Parser *parser, int ahead)
{
    Found found = inflected_verb(parser, ahead);
    for (int i = 0; i < MOST_LEAD_INS; i++) {
        Wording lead_in = inflected_wording(parser, WORDS_LEAD_INS, ahead);
        int length = max_int(lead_in.length, wording_ahead(parser, WORDS_ASIDES, ahead).length);
        if (length <= found.length) {
            break;
        }
        ahead += length;
        Found later = inflected_verb(parser, ahead);
        later.persists = found.persists || str_equal(lead_in.meaning, "keep");
        later.is_careful = found.is_careful || str_equal(lead_in.meaning, "carefully");
        found = later.verb || !found.verb ? later : found;
    }
    return found;
}

const Verb *verb_ahead(const Parser *parser, int ahead, int *length)
{
    Found found = find_verb(parser, ahead);
    if (length) {
        *length = found.verb ? found.start - ahead + found.length : 0;
    }
    return found.verb;
}

int lead_in_length(const Parser *parser, int ahead)
{
    return find_verb(parser, ahead).start - ahead;
}

// How many words come before a move that has no verb, or -1 if there is none.
static int journey_start(const Parser *parser, int ahead)
{
    Parser rest = *parser;
    rest.at += ahead;
    if (verb_ahead(&rest, 0, NULL) || phrase_length(&rest, 0, "who") > 0) {
        return -1;
    }
    while (!phrase_length(&rest, 0, "to") && wording_ahead(&rest, WORDS_LINKS, 0).length == 0 &&
           name_ahead(&rest, KIND(NAME_PLACE)).length == 0 &&
           (accept_wording(&rest, WORDS_ASIDES) || accept_wording(&rest, WORDS_LEAD_INS))) {
    }

    int degrees = 0;
    int start = rest.at - parser->at - ahead;
    const char *const *links = WORDS("to", "toward", "in", "behind", "forward", "back", "via",
                                     "over", "outside", "along", "sheltered");
    Wording link = wording_ahead(&rest, WORDS_LINKS, 0);
    if (str_index(links, link.length > 0 ? link.meaning : peek(&rest, 0)->key) >= 0 ||
        (link.length > 0 && str_starts(link.meaning, "outside ")) ||
        firm_length(name_ahead(&rest, KIND(NAME_PLACE))) > 0) {
        return start;
    }
    // "orchard, then aim"
    Parser noun = rest;
    int named = name_ahead(&noun, KIND(NAME_PLACE)).length;
    noun.at += named;
    reword_beyond(&noun, WORDS_NOUNS, 0);
    noun.at += scenery_length(&noun);
    if (noun.at > rest.at && (at_end(&noun) || pause_ahead(&noun, 0).length > 0)) {
        return start;
    }
    if (numbers_ahead(&rest) == 2 && phrase_length(&rest, 1, ",") > 0 && !is_in_point(&rest) &&
        rest.at > 0 && !phrase_length(&rest, -1, ",")) {
        return start;
    }
    rest.at += slot_length(&rest, 0, "number");
    bool is_onward =
        rest.at > noun.at &&
        longest_phrase(&rest, 0, WORDS("forward", "closer", "back", "toward", "towards"), NULL) > 0;
    size_t shortest = rest.at > noun.at ? strlen("e") : strlen("east");
    bool is_bearing = compass_ahead(&rest, &degrees) > 0 && strlen(peek(&rest, 0)->key) >= shortest;
    return is_onward || is_bearing ? start : -1;
}

bool starts_journey(const Parser *parser, int ahead)
{
    return journey_start(parser, ahead) >= 0;
}

// "Reyes, aimed" is a shot at him. In "Reyes, one aimed shot" the name only says whom it is for.
static int mark_length(const Parser *parser)
{
    Name name = name_ahead(parser, KIND(NAME_FIGURE));
    const Figure *figure =
        name.bearers.count == 1 ? view_figure(parser->view, name.bearers.ids[0]) : NULL;
    bool is_mark = figure && parser->figure->id &&
                   view_are_enemies(parser->view, parser->figure, figure) &&
                   longest_phrase(parser, name.length, WORDS(",", "aimed", "first"), NULL) > 0;
    return is_mark ? name.length : 0;
}

static void begin_journey(Parser *parser, Draft *draft)
{
    parser->at += max_int(journey_start(parser, 0), 0);
    // In the set-up, "Red in the saloon" is where he starts.
    const Side *side = view_side(parser->view, parser->figure->side);
    bool deploys = parser->view->deploying && side && side->deploy.width > 0 && draft->is_first &&
                   !parser->in_reaction && !parser->is_stored &&
                   (longest_phrase(parser, 0, WORDS("in", "inside"), NULL) > 0 ||
                    name_ahead(parser, KIND(NAME_PLACE)).length > 0);
    draft->step.verb = verb_for(parser, deploys ? ACTION_DEPLOY : ACTION_GO);
    // "Etta watches east, Silas south"
    const Verb *echoed = draft->is_first && parser->shares_sentence ? parser->echo.verb : NULL;
    if (echoed && (echoed->action == ACTION_WATCH || echoed->action == ACTION_FACE) &&
        numbers_ahead(parser) == 0 && wording_ahead(parser, WORDS_LINKS, 0).length == 0 &&
        longest_phrase(parser, 0,
                       WORDS("to", "toward", "in", "behind", "forward", "back", "outside"),
                       NULL) == 0) {
        draft->step.verb = echoed;
    }
}

// "give the gold to Belle and she rides off"
static bool may_be_another(const Parser *parser, int ahead)
{
    const Figure *other =
        parser->person.kind == TARGET_FIGURE ? view_figure(parser->view, parser->person.id) : NULL;
    bool says_she = phrase_length(parser, ahead, "she") > 0;
    if (!other || other == parser->figure || !(says_she || phrase_length(parser, ahead, "he"))) {
        return false;
    }
    return (other->pronoun == PRONOUN_SHE) == says_she &&
           (parser->has_given || (parser->figure->pronoun == PRONOUN_SHE) != says_she);
}

// A pronoun among the `length` tokens before the verb must be for the figure himself.
static bool check_doer(Parser *parser, const Draft *draft, int length)
{
    // "All but Hattie go to the bank. She shoots Bear."
    if (parser->is_group && !draft->is_first && !parser->in_reaction &&
        longest_phrase(parser, 0, WORDS("he", "she"), NULL) > 0) {
        return refuse(parser, "doer", 1, NULL);
    }
    for (int i = 0; i < length && !parser->is_group; i++) {
        bool says_they =
            (phrase_length(parser, i, "they") > 0 && parser->figure->pronoun != PRONOUN_THEY) ||
            (!draft->is_first && longest_phrase(parser, i, WORDS("both", "all"), NULL) > 0);
        if (says_they || (!draft->is_first && may_be_another(parser, i))) {
            parser->at += i;
            return refuse(parser, says_they ? "they" : "doer", 1, NULL);
        }
    }
    return true;
}

bool parse_verb(Parser *parser, Draft *draft)
{
    Found found = find_verb(parser, 0);
    if (!found.verb && starts_journey(parser, 0)) {
        begin_journey(parser, draft);
        return true;
    }
    int mark = found.verb || !draft->is_first ? 0 : mark_length(parser);
    const Verb *next = mark > 0 ? verb_ahead(parser, mark + 1, NULL) : NULL;
    if (next && (next->flags & VERB_HOSTILE)) {
        take_target(parser, name_ahead(parser, KIND(NAME_FIGURE)), &parser->person);
        parser->at++;
        found = find_verb(parser, 0);
    } else if (mark > 0 && !next) {
        draft->step.verb = verb_for(parser, ACTION_SHOOT);
        return true;
    }
    if (!check_doer(parser, draft, found.start)) {
        return false;
    }
    Wording refused = inflected_wording(parser, WORDS_REFUSED, found.start);
    if (refused.length > found.length || !found.verb) {
        parser->at += found.start;
        return fail_unknown_verb(parser, refused);
    }

    if (found.wording.length > 0) {
        reword(parser, found.wording);
    }
    parser->at += found.start;
    if (found.wording.length > 0) {
        found.verb = spelled_verb(parser, &found.length);
    }
    if (!found.verb) {
        return refuse(parser, "too-involved", 1, NULL);
    }
    parser->at += found.length;
    draft->step.verb = found.verb;
    draft->persists = found.persists;
    draft->is_aimed = found.is_careful && found.verb->action == ACTION_SHOOT &&
                      !parser->is_stored &&
                      !(parser->latest.verb && parser->latest.verb->action == ACTION_AIM);
    return true;
}
