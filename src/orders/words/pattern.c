// Whether some words of a line fit a phrase of the vocabulary. vocabulary.txt gives the notation.
#include "pattern.h"

enum {
    LONGEST_GAP = 6, // in tokens, but for one that ends its phrase
    LONGEST_FILLING = 20,
    SHORTEST_INFLECTED = 3,
    MOST_FILLINGS = 8, // of one slot at one place
};

bool is_determiner(const Token *token)
{
    return token->kind == TOKEN_WORD &&
           str_index(WORDS("the", "a", "an", "his", "her", "their", "my", "your", "our", "its",
                           "that", "those", "some", "any"),
                     token->key) >= 0;
}

// `choices` is "go|run|ride", of this length.
static bool is_one_of(const Token *token, const char *choices, size_t length)
{
    const char *word = token->kind == TOKEN_SIGN ? token->text : token->key;
    if (token->kind == TOKEN_QUOTED || token->kind == TOKEN_END || token->is_reworded) {
        return false;
    }
    for (const char *end = choices + length; choices < end; choices++) {
        const char *letter = word;
        while (choices < end && *letter && *letter == (*choices == '-' ? ' ' : *choices)) {
            letter++;
            choices++;
        }
        bool is_plural = str_equal(letter, "s") ||
                         (letter > word && strchr("hsx", letter[-1]) && str_equal(letter, "es"));
        bool is_whole = !*letter || (letter - word >= SHORTEST_INFLECTED && is_plural);
        if (is_whole && (choices == end || *choices == '|')) {
            return true;
        }
        choices += strcspn(choices, "| ");
    }
    return false;
}

static bool may_fill_gap(const Token *token, bool is_last)
{
    if (token->kind == TOKEN_END || (token->kind == TOKEN_SIGN && !token->key[0])) {
        return false;
    }
    const char *const *stops =
        is_last ? WORDS("then", "and", "but", "if", "until")
                : WORDS("then", "and", "but", "if", "until", "till", "til", "unless", "once",
                        "while", "to", "when", "at", "with", "from", "behind", "for");
    return str_index(stops, token->key) < 0;
}

static bool is_id(const Parser *parser, int ahead)
{
    Parser rest = *parser;
    rest.at += ahead;
    return id_ahead(&rest, TARGET_NAMES).length > 0;
}

static bool names_figure(const Parser *parser, int ahead)
{
    Parser rest = *parser;
    rest.at += ahead + (phrase_length(parser, ahead, "the") > 0);
    return name_ahead(&rest, KIND(NAME_FIGURE)).length > 0 ||
           longest_phrase(&rest, 0, WORDS("him", "nearest"), NULL) > 0 ||
           (!parser->thing && phrase_length(&rest, 0, "them") > 0);
}

static bool ends_step(const Token *next)
{
    return !may_fill_gap(next, true) ||
           str_index(WORDS("when", "whenever", "unless", "till", "til", "while", "so", "he", "she",
                           "once", "please"),
                     next->key) >= 0;
}

// "if hale gets close bear shoots him"
static bool begins_response(const Parser *parser, int ahead)
{
    Parser rest = *parser;
    rest.at += ahead;
    rest.in_trigger = false;
    return parser->in_trigger && subject_ahead(&rest, 0);
}

static int foe_length(const Parser *parser)
{
    Name name = name_ahead(parser, KIND(NAME_FIGURE));
    const Figure *figure = name.length > 0 ? view_figure(parser->view, name.bearers.ids[0]) : NULL;
    return figure && !str_equal(figure->side, parser->view->side) ? name.length : 0;
}

// For the slots that the game fills, with its names, and not the vocabulary.
static int named_length(Parser parser, const char *slot)
{
    static const char *const slots[] = {"own", "figure", "gun", "thing", "place", NULL};
    int kind = str_index(slots, slot);
    int length = 0;
    if (kind >= 0) {
        length = name_ahead(&parser, KIND(kind)).length;
        return kind == NAME_PLACE ? max_int(length, scenery_length(&parser)) : length;
    }
    if (str_equal(slot, "prize")) {
        Name name = name_ahead(&parser, KIND(NAME_THING));
        const Thing *thing = name.length > 0 ? view_thing(parser.view, name.bearers.ids[0]) : NULL;
        return thing && thing->kind == THING_OBJECT ? name.length : 0;
    }
    if (str_equal(slot, "foe")) {
        return foe_length(&parser);
    }
    if (str_equal(slot, "enemy")) {
        return enemy_side_length(&parser);
    }
    if (str_equal(slot, "way")) {
        return compass_ahead(&parser, &length);
    }
    if (str_equal(slot, "verb")) {
        verb_ahead(&parser, 0, &length);
    } else if (numbers_ahead(&parser) == 1 && !is_in_point(&parser)) {
        length = str_equal(slot, "number") ? number_length(&parser, 0) : str_equal(slot, "count");
    }
    return length;
}

// Where each way of filling a slot ends.
typedef struct {
    int ends[MOST_FILLINGS];
    int count;
} Fillings;

static void add_filling(Fillings *fillings, int at, int end)
{
    for (int i = 0; i < fillings->count; i++) {
        end = fillings->ends[i] == end ? at : end;
    }
    if (end > at && fillings->count < MOST_FILLINGS) {
        fillings->ends[fillings->count++] = end;
    }
}

static void add_listed(const Parser *parser, const char *slot, const char *word, int at,
                       Fillings *fillings)
{
    for (const Phrase *phrase = vocabulary_phrases(WORDS_SLOTS, word); phrase;
         phrase = phrase->next) {
        if (str_equal(phrase->meaning, slot)) {
            add_filling(fillings, at, pattern_end(parser, phrase->rest, at + !!*word, NULL));
        }
    }
}

static void add_fillings(const Parser *parser, const char *slot, int at, Fillings *fillings)
{
    Parser rest = *parser;
    rest.at += at;
    const Token *token = peek(&rest, 0);
    if (token->is_reworded || !*token->key || !spend(parser, 1)) {
        return;
    }
    // An id in the game is only ever a name.
    bool is_name = is_id(parser, at);
    if (!is_name ||
        str_index(WORDS("own", "figure", "foe", "thing", "prize", "place"), slot) >= 0) {
        add_filling(fillings, at, at + named_length(rest, slot));
    }
    add_listed(parser, slot, "", at, fillings);
    int tried = 0;
    for (const char *stem;
         token->kind != TOKEN_QUOTED && !is_name && (stem = stem_of(parser, at, &tried));) {
        add_listed(parser, slot, stem, at, fillings);
    }
}

static int end_after(const Parser *parser, const char *rest, Capture capture, Captures *captures)
{
    if (captures && captures->count < MOST_CAPTURES) {
        captures->items[captures->count++] = capture;
    }
    return pattern_end(parser, rest, capture.end, captures);
}

// Filling a slot is slow, so first see that the word that must come after it is on the line at all.
static bool may_go_on(const Parser *parser, const char *rest, int at)
{
    size_t length = strcspn(rest, " ");
    if (*rest < 'a' || rest[length - 1] == '?') {
        return true;
    }
    for (int end = at + LONGEST_FILLING; ++at <= end && peek(parser, at)->kind != TOKEN_END;) {
        if (is_one_of(peek(parser, at), rest, length)) {
            return true;
        }
    }
    return false;
}

static int match_slot(const Parser *parser, const char *slot, const char *rest, int at,
                      Captures *captures)
{
    if (!may_go_on(parser, rest, at)) {
        return 0;
    }
    Fillings fillings = {0};
    add_fillings(parser, slot, at, &fillings);
    if (is_determiner(peek(parser, at))) {
        add_fillings(parser, slot, at + 1, &fillings);
    }
    Capture best = {slot, at};
    int farthest = 0;
    for (int i = 0; i < fillings.count; i++) {
        int end = pattern_end(parser, rest, fillings.ends[i], NULL);
        best.end = end > farthest ? fillings.ends[i] : best.end;
        farthest = max_int(farthest, end);
    }
    return farthest > 0 && captures ? end_after(parser, rest, best, captures) : farthest;
}

static int match_gap(const Parser *parser, const char *rest, int at, Captures *captures)
{
    bool is_last = !*rest;
    for (int end = at + 1;
         (is_last || end - at <= LONGEST_GAP) && may_fill_gap(peek(parser, end - 1), is_last);
         end++) {
        bool fits =
            !is_last || peek(parser, end)->kind == TOKEN_END || phrase_length(parser, end, ".") > 0;
        if (fits && pattern_end(parser, rest, end, NULL) > 0) {
            return end_after(parser, rest, (Capture){"*", at, end}, captures);
        }
    }
    return 0;
}

static int match_word(const Parser *parser, const char *choices, size_t length, const char *rest,
                      int at, Captures *captures)
{
    bool fits = is_one_of(peek(parser, at), choices, length);
    int skipped = !fits && is_determiner(peek(parser, at));
    fits = fits || (skipped && is_one_of(peek(parser, at + 1), choices, length));
    fits = fits && !is_id(parser, at + skipped);
    return fits ? pattern_end(parser, rest, at + skipped + 1, captures) : 0;
}

int pattern_end(const Parser *parser, const char *pattern, int at, Captures *captures)
{
    size_t length = strcspn(pattern, " ");
    const char *rest = pattern + length + (pattern[length] != '\0');
    switch (*pattern) {
    case '\0':
        return at;
    case '*':
        return match_gap(parser, rest, at, captures);
    case '@':
        return names_figure(parser, at) ? pattern_end(parser, rest, at, captures) : 0;
    case '$':
        return ends_step(peek(parser, at)) || begins_response(parser, at) ? at : 0;
    case '^':
        return opens_clause(parser, at) ? pattern_end(parser, rest, at, captures) : 0;
    case '_':
        at += longest_phrase(parser, at, WORDS(",", "-", ":", ";"), NULL);
        at += longest_phrase(parser, at, WORDS("and", "&"), NULL);
        return pattern_end(parser, rest, at, captures);
    default:
        break;
    }

    bool is_optional = pattern[length - 1] == '?';
    length -= is_optional;
    int count = captures ? captures->count : 0;
    int end = *pattern == '<'
                  ? match_slot(parser, str_slice(parser->scratch, pattern + 1, length - 2), rest,
                               at, captures)
                  : match_word(parser, pattern, length, rest, at, captures);
    if (end > 0 || !is_optional) {
        return end;
    }
    if (captures) {
        captures->count = count;
    }
    return pattern_end(parser, rest, at, captures);
}
