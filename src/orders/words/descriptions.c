// Figures who are told by what they are: "both deputies", "their sergeant", "the man in the barn".
// A description counts only if just so many fit it as its words say.
#include "../grammar/parser.h"
#include "base/text.h"

enum {
    MOST_DESCRIBED = 100, // among more figures than this, only a name will do
    MOST_NOUNS = 3,
    NEAR = 3, // in reaches: "the men at the wall"
};

typedef enum {
    ANYBODYS,
    OURS,
    THEIRS,
} Whose;

typedef struct {
    Whose whose;
    int number; // 0 if it is not given
    bool is_plural;
    const char *nouns[MOST_NOUNS]; // each is a part of his name, his weapon, or in [descriptions]
    int noun_count;
    const Place *place;
    bool is_telling; // more than "the man"
    int length;
} Description;

static bool name_has_word(const Parser *parser, const char *name, const char *word)
{
    Arena *arena = parser->scratch;
    return name && strstr(str_format(arena, " %s ", name_key(arena, text_fold(arena, name))),
                          str_format(arena, " %s ", word));
}

static bool has_trait(const Parser *parser, const Figure *figure, const char *trait)
{
    const Field *field = schema_field(parser->view->setting->schemas.figure, "traits");
    int bit = field && field->words ? str_index(field->words, trait) : -1;
    return bit >= 0 && figure_has_trait(figure, bit);
}

static bool bears(const Parser *parser, const Figure *figure, const char *word)
{
    FOR_EACH (const Weapon, weapon, figure->weapons) {
        if (str_equal(word, "gun") ? weapon_is_gun(weapon)
                                   : name_has_word(parser, weapon->kind, word) ||
                                         name_has_word(parser, weapon->type->name, word)) {
            return true;
        }
    }
    return false;
}

static bool has_rank(const Parser *parser, const Figure *figure)
{
    const char *const *rank = WORDS("corporal", "caporal", "sergeant", "sergent");
    while (*rank && !name_has_word(parser, figure->name, *rank)) {
        rank++;
    }
    return *rank || has_trait(parser, figure, "officer") || has_trait(parser, figure, "nco");
}

static bool fits_meaning(const Parser *parser, const Figure *figure, const char *meaning)
{
    if (str_starts(meaning, "with ")) {
        return bears(parser, figure, meaning + strlen("with "));
    }
    if (str_starts(meaning, "named ")) {
        return name_has_word(parser, figure->name, meaning + strlen("named "));
    }
    if (str_equal(meaning, "private")) {
        return !has_rank(parser, figure);
    }
    return str_equal(meaning, "anybody") || has_trait(parser, figure, meaning) ||
           str_equal(meaning, figure->mount ? "mounted" : "afoot") ||
           (str_equal(meaning, "laden") && figure->carrying.count > 0) ||
           (str_equal(meaning, "woman") && figure->pronoun == PRONOUN_SHE);
}

static bool fits_noun(const Parser *parser, const Figure *figure, const char *noun)
{
    for (const Phrase *each = vocabulary_phrases(WORDS_DESCRIPTIONS, noun); each;
         each = each->next) {
        if (fits_meaning(parser, figure, each->meaning)) {
            return true;
        }
    }
    return name_has_word(parser, figure->name, noun) ||
           name_has_word(parser, figure->nickname, noun) || bears(parser, figure, noun) ||
           has_trait(parser, figure, noun);
}

// "Grandpa Olaf" is one of "the Lindqvists", if most of his side are called so.
static bool is_kin(const Parser *parser, const Figure *figure, const char *surname)
{
    if (!fits_noun(parser, figure, "kinsman")) {
        return false;
    }
    int majority = 0;
    FOR_EACH (const Figure, other, parser->view->figures) {
        if (other->side_index == figure->side_index) {
            majority += name_has_word(parser, other->name, surname) ? 1 : -1;
        }
    }
    return majority > 0;
}

static bool fits(const Parser *parser, const Description *description, const Figure *figure)
{
    for (int i = 0; i < description->noun_count; i++) {
        // "the men" are all of them, but "the Lindqvist men" are not.
        bool is_not_man =
            i > 0 && str_equal(description->nouns[i], "man") && figure->pronoun == PRONOUN_SHE;
        if (is_not_man ||
            !(fits_noun(parser, figure, description->nouns[i]) ||
              (description->is_plural && is_kin(parser, figure, description->nouns[i])))) {
            return false;
        }
    }
    const Place *place = description->place;
    return !place || within(figure->spot.at, place_nearest(place, figure->spot.at),
                            NEAR * parser->view->setting->board.reach);
}

static bool fits_anybody(const Parser *parser, const char *noun)
{
    FOR_EACH (const Figure, figure, parser->view->figures) {
        if (spend(parser, 1) && fits_noun(parser, figure, noun)) {
            return true;
        }
    }
    return false;
}

// The next word as a noun that fits somebody, made singular.
static bool accept_noun(Parser *parser, Description *description)
{
    static const char *const plurals[][2] = {{"", ""}, {"s", ""}, {"ies", "y"}, {"men", "man"}};
    const char *word = peek(parser, 0)->key;
    // Only in "keep the rifleman's head down" does it not matter that the name will lose its "'s".
    bool is_owner = str_ends(peek(parser, 0)->text, "'s");
    if (peek(parser, 0)->kind != TOKEN_WORD || is_determiner(peek(parser, 0)) ||
        description->noun_count == MOST_NOUNS ||
        (is_owner && !phrase_length(parser, 1, "head down"))) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(plurals); i++) {
        int stem = (int)strlen(word) - (int)strlen(plurals[i][0]);
        const char *noun = str_format(parser->scratch, "%.*s%s", stem, word, plurals[i][1]);
        if (str_ends(word, plurals[i][0]) && strlen(noun) > 2 && fits_anybody(parser, noun)) {
            const Phrase *phrase = vocabulary_phrases(WORDS_DESCRIPTIONS, noun);
            description->is_telling |= !phrase || !str_equal(phrase->meaning, "anybody");
            description->is_plural |= i > 0 && !is_owner;
            description->nouns[description->noun_count++] = noun;
            parser->at++;
            return true;
        }
    }
    return false;
}

// "both of my", "their", "the two", "the French"
static void accept_lead(Parser *parser, Description *description)
{
    for (int before = -1; before != parser->at;) {
        before = parser->at;
        int side = max_int(enemy_side_length(parser), phrase_length(parser, 0, "enemy"));
        Wording noun = wording_ahead(parser, WORDS_NOUNS, 0);
        if (side > 0 || accept_phrase(parser, "their")) {
            description->whose = THEIRS;
            parser->at += side;
        } else if (accept_any(parser, WORDS("my", "our"))) {
            description->whose = OURS;
        } else if (accept_any(parser, WORDS("both", "both of"))) {
            description->number = 2;
        } else if (noun.length == 1 && *noun.meaning > '1' && *noun.meaning <= '9') {
            description->number = *noun.meaning - '0';
            parser->at++;
        } else if (accept_any(parser, WORDS("all", "all of", "everybody", "everyone"))) {
            description->is_plural = true;
        } else {
            accept_any(parser, WORDS("the", "his", "her", "that", "those"));
        }
    }
    description->is_plural |= description->number > 0;
}

// "with the rifle", "on foot", "in the barn"
static bool accept_qualifier(Parser *parser, Description *description)
{
    bool is_plural = description->is_plural;
    bool says_with = accept_any(parser, WORDS("with", "carrying", "armed with"));
    if (!says_with && !accept_any(parser, WORDS("in", "at", "on", "behind", "by", "up in"))) {
        return false;
    }
    parser->at += is_determiner(peek(parser, 0));
    Name name = says_with ? (Name){0} : name_ahead(parser, KIND(NAME_PLACE));
    if (name.bearers.count == 1) {
        description->place = setting_place(parser->view->setting, name.bearers.ids[0]);
        description->is_telling = true;
        parser->at += name.length;
        accept_any(parser, WORDS("window", "doorway"));
        return true;
    }
    bool is_read =
        (says_with ? name_ahead(parser, TARGET_NAMES).length <= slot_length(parser, 0, "gun")
                   : longest_phrase(parser, 0, WORDS("foot", "horseback"), NULL) > 0) &&
        accept_noun(parser, description);
    description->is_plural = is_plural;
    return is_read;
}

static FigureList those_who_fit(const Parser *parser, const Description *description, Whose whose)
{
    const View *view = parser->view;
    FigureList found = {0};
    FOR_EACH (const Figure, figure, view->figures) {
        bool is_ours = view_commands(view, figure);
        bool is_theirs =
            !str_equal(figure->side, view->side) && !view_side(view, figure->side)->neutral;
        if ((whose == ANYBODYS || (whose == OURS ? is_ours : is_theirs)) &&
            figure_in_fight(figure) && fits(parser, description, figure)) {
            VEC_PUSH(parser->scratch, found, figure);
        }
    }
    bool is_right = description->number > 0  ? found.count == description->number
                    : description->is_plural ? found.count > 1
                                             : found.count == 1;
    return is_right && description->is_telling ? found : (FigureList){0};
}

// Several of his own all take the order, and of several enemies any will do.
static bool settle(Parser *parser, const Description *description, Whose likely)
{
    Whose whose = description->whose != ANYBODYS ? description->whose : likely;
    FigureList figures = those_who_fit(parser, description, whose);
    if (figures.count == 0 || (figures.count > 1 && (likely != whose || whose == ANYBODYS))) {
        return false;
    }
    TextList ids = {0};
    FOR_EACH (const Figure *const, figure, figures) {
        VEC_PUSH(parser->scratch, ids, (*figure)->id);
    }
    const char *link = whose == OURS ? " and " : " or ";
    const char *names = str_join(parser->scratch, &ids, link, link);
    rephrase(parser, (Wording){names, .length = description->length});
    return true;
}

static bool settle_description(Parser *parser, Whose likely, bool is_subject)
{
    Parser rest = *parser;
    Description bare = {0};
    accept_lead(&rest, &bare);
    Parser head = rest;
    if (rest.at == parser->at && !is_subject &&
        wording_ahead(parser, WORDS_TITLES, 0).length == 0) {
        return false;
    }
    // A weapon stands for its bearer only in "both Winchesters" or "all rifles".
    if (!bare.is_plural && slot_length(&rest, 0, "gun") > 0) {
        return false;
    }
    while (!(bare.noun_count > 0 && verb_ahead(&rest, 0, NULL)) && accept_noun(&rest, &bare)) {
    }
    bare.length = rest.at - parser->at;
    unsigned names = is_subject ? KIND(NAME_OWN) : TARGET_NAMES;
    Name name = name_ahead(&head, names);
    if ((name.bearers.count == 1 && name.length >= rest.at - head.at && bare.whose != THEIRS) ||
        (bare.noun_count == 0 && !bare.is_plural) ||
        (bare.is_plural && likely == OURS && !is_subject)) {
        return false;
    }

    Description full = bare;
    bool is_qualified = accept_qualifier(&rest, &full);
    full.length = rest.at - parser->at;
    return (is_qualified && settle(parser, &full, likely)) || settle(parser, &bare, likely);
}

// "Mrs Burr" is not Burr, but his wife.
static bool may_bear_title(const Parser *parser, const char *id)
{
    const Phrase *sense = vocabulary_phrases(WORDS_DESCRIPTIONS, peek(parser, 0)->key);
    return !sense || !str_equal(sense->meaning, "woman") ||
           view_figure(parser->view, id)->pronoun == PRONOUN_SHE;
}

// "Sgt Maddox" is Maddox.
static void drop_title(Parser *parser)
{
    Parser rest = *parser;
    while (accept_wording(&rest, WORDS_TITLES)) {
        accept_phrase(&rest, ".");
        int length = rest.at - parser->at;
        Name name = name_ahead(&rest, KIND(NAME_FIGURE));
        if (name_ahead(parser, TARGET_NAMES).length <= length && name.bearers.count == 1 &&
            may_bear_title(parser, name.bearers.ids[0])) {
            rephrase(parser, (Wording){"", .length = length});
            return;
        }
    }
}

// "Ned joins Tom, and they both wait" is for those of his own who were named.
static bool settle_they(Parser *parser, const TextList *named)
{
    int length = slot_length(parser, 0, "they");
    if (length == 0 || named->count < 2 || !verb_ahead(parser, length, NULL)) {
        return false;
    }
    const char *names = str_join(parser->scratch, named, " and ", " and ");
    int pause = phrase_length(parser, -1, "and");
    if (phrase_length(parser, -1, "then") > 0) {
        return false; // the other would not wait for him
    }
    parser->at -= pause;
    rephrase(parser,
             (Wording){str_format(parser->scratch, ". %s", names), .length = length + pause});
    return true;
}

void settle_descriptions(Parser *parser)
{
    int start = parser->at;
    TextList named = {0};
    int foes = 0;
    const Figure *only = only_figure(parser->view);
    const Verb *last = NULL;
    for (; !at_end(parser); parser->at++) {
        bool is_hostile = last && (last->flags & VERB_HOSTILE);
        drop_title(parser);
        bool opens = opens_clause(parser, 0) || slot_length(parser, -1, "bidding") == 1;
        int self = only && opens ? slot_length(parser, 0, "myself") : 0;
        foes += name_ahead(parser, KIND(NAME_FIGURE)).length >
                name_ahead(parser, KIND(NAME_OWN)).length;
        if (opens && foes < 2 && settle_they(parser, &named)) {
            continue;
        }
        if (self > 0) {
            rephrase(parser, (Wording){only->id, .length = self});
        } else if (parser->view->figures.count <= MOST_DESCRIBED &&
                   !(opens && settle_description(parser, OURS, true)) &&
                   !settle_description(parser, is_hostile ? THEIRS : ANYBODYS, false) &&
                   (last ? !is_hostile && last->action != ACTION_WATCH
                         : slot_length(parser, 2, "falls") > 0)) {
            settle_description(parser, OURS, false);
        }
        Name own = name_ahead(parser, KIND(NAME_OWN));
        if (own.bearers.count == 1) {
            text_list_add_once(parser->scratch, &named, own.bearers.ids[0]);
        }
        const Verb *verb = verb_ahead(parser, 0, NULL);
        bool is_break = pause_ahead(parser, 0).ends_sentence || slot_length(parser, 0, "if") > 0;
        last = verb || is_break ? verb : last;
    }
    parser->at = start;
}

const Figure *own_figure_titled(Parser parser)
{
    Description description = {0};
    FigureList found = {0};
    if (wording_ahead(&parser, WORDS_TITLES, 0).length > 0 &&
        parser.view->figures.count <= MOST_DESCRIBED && accept_noun(&parser, &description)) {
        found = those_who_fit(&parser, &description, OURS);
    }
    return found.count == 1 ? found.items[0] : NULL;
}
