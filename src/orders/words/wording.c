// Finding the vocabulary's phrases in a line, and putting the language's own words in their place.
#include "pattern.h"

enum {
    MOST_REWORDINGS = 200, // on a line, since each copies it
};

static void keep_longest(const Parser *parser, const Phrase *phrase, int rest_at,
                         MeaningTest *suits, Wording *best)
{
    const Token *next = peek(parser, rest_at);
    bool is_plain = phrase && next->kind != TOKEN_SIGN && !is_determiner(next);
    uint32_t initial = is_plain ? initial_bit(next->key) : UINT32_MAX;
    for (; phrase; phrase = phrase->next) {
        if (!(phrase->initials & initial)) {
            continue;
        }
        int length = pattern_end(parser, phrase->rest, rest_at, NULL) - best->start;
        if (length > best->length && (!suits || suits(parser, phrase->meaning)) &&
            (!phrase->guard || guard_holds(parser, phrase->guard))) {
            *best = (Wording){phrase->meaning, best->start, length, phrase->rest, rest_at};
        }
    }
}

Wording wording_of(const Parser *parser, WordClass kind, int ahead, const char *word,
                   MeaningTest *suits)
{
    Wording best = {.start = ahead};
    const Token *first = peek(parser, ahead);
    if (first->is_reworded || first->kind == TOKEN_END || first->kind == TOKEN_QUOTED ||
        !spend(parser, 1) || parser->rewordings >= MOST_REWORDINGS) {
        return best;
    }
    if (first->kind == TOKEN_WORD || (first->kind == TOKEN_NUMBER && kind == WORDS_STEPS)) {
        keep_longest(parser, *word ? vocabulary_phrases(kind, word) : NULL, ahead + 1, suits,
                     &best);
    }
    if (kind >= WORDS_CONDITIONS && word == first->key) {
        keep_longest(parser, vocabulary_phrases(kind, ""), ahead, suits, &best);
    }
    return best;
}

Wording wording_ahead(const Parser *parser, WordClass kind, int ahead)
{
    return wording_of(parser, kind, ahead, peek(parser, ahead)->key, NULL);
}

const char *stem_of(const Parser *parser, int ahead, int *tried)
{
    static const char *const endings[][2] = {
        {"", ""},     {"s", ""},    {"ches", "ch"}, {"shes", "sh"}, {"sses", "ss"}, {"oes", "o"},
        {"xes", "x"}, {"ies", "y"}, {"ing", ""},    {"ing", "e"},   {"ning", ""},   {"ting", ""},
        {"ping", ""}, {"bing", ""}, {"ging", ""},   {"ying", "ie"},
    };
    const char *word = peek(parser, ahead)->key;
    size_t length = strlen(word);
    if (length == 0 || (*tried > 0 && word[length - 1] != 's' && word[length - 1] != 'g')) {
        return NULL;
    }
    while (*tried < COUNT_OF(endings)) {
        const char *const *ending = endings[(*tried)++];
        if (!*ending[0]) {
            return word;
        }
        // "Waiting for you" opens a remark.
        bool may_be_verb = parser->at + ahead > 0 || !str_ends(ending[0], "ing");
        if (may_be_verb && length > strlen(ending[0]) && str_ends(word, ending[0])) {
            return str_format(parser->scratch, "%.*s%s", (int)(length - strlen(ending[0])), word,
                              ending[1]);
        }
    }
    return NULL;
}

Wording inflected_wording(const Parser *parser, WordClass kind, int ahead)
{
    Wording best = wording_ahead(parser, kind, ahead);
    int tried = 1;
    for (const char *stem; (stem = stem_of(parser, ahead, &tried));) {
        Wording wording = wording_of(parser, kind, ahead, stem, NULL);
        best = wording.length > best.length ? wording : best;
    }
    return best;
}

bool accept_wording(Parser *parser, WordClass kind)
{
    int length = wording_ahead(parser, kind, 0).length;
    parser->at += length;
    return length > 0;
}

int slot_length(const Parser *parser, int ahead, const char *slot)
{
    const char *pattern = str_format(parser->scratch, "<%s>", slot);
    Parser rest = *parser;
    rest.at += ahead;
    return rest.at < 0 ? 0 : pattern_end(&rest, pattern, 0, NULL);
}

static void add_tokens(Parser *parser, TokenList *list, const Token *tokens, int count)
{
    for (int i = 0; i < count; i++) {
        VEC_PUSH(parser->scratch, *list, tokens[i]);
    }
}

// Captures are used in their order, and the last of a kind again. `slot` is "*" or "<name>".
static void add_captured(Parser *parser, TokenList *list, Captures *captures, const char *slot)
{
    const char *name = *slot == '*' ? slot : str_slice(parser->scratch, slot + 1, strlen(slot) - 2);
    Capture *found = NULL;
    for (int i = 0; i < captures->count && (!found || found->is_used); i++) {
        found = str_equal(captures->items[i].slot, name) ? &captures->items[i] : found;
    }
    if (found && (!found->is_used || *slot != '*')) {
        add_tokens(parser, list, peek(parser, found->start), found->end - found->start);
        found->is_used = true;
    }
}

// The list is made anew, since a copy of the parser may be looking at the old one.
static void replace_words(Parser *parser, Wording wording, bool is_final)
{
    const Token *old = parser->tokens.items;
    int start = parser->at + wording.start;
    int end = start + wording.length;
    Captures captures = {0};
    if (wording.pattern) {
        pattern_end(parser, wording.pattern, wording.pattern_at, &captures);
    }
    TokenList tokens = {0};
    TextList words = str_split(parser->scratch, wording.meaning, ' ');
    VEC_RESERVE(parser->scratch, tokens, parser->tokens.count + words.count);
    add_tokens(parser, &tokens, old, start);

    FOR_EACH (const char *const, word, words) {
        if (**word == '*' || **word == '<') {
            add_captured(parser, &tokens, &captures, *word);
            continue;
        }
        Token token = old[start];
        token.text = *word;
        token.key = name_key(parser->scratch, *word);
        token.kind = !*token.key ? TOKEN_SIGN : **word <= '9' ? TOKEN_NUMBER : TOKEN_WORD;
        token.unit = NULL;
        token.end = old[max_int(end - 1, start)].end;
        token.is_reworded = is_final;
        add_tokens(parser, &tokens, &token, **word != '\0');
    }
    add_captured(parser, &tokens, &captures, "*");
    add_tokens(parser, &tokens, old + end, parser->tokens.count - end);
    parser->tokens = tokens;
    parser->rewordings++;
    spend(parser, tokens.count / VERB_WORK);
}

void reword(Parser *parser, Wording wording)
{
    replace_words(parser, wording, true);
}

void rephrase(Parser *parser, Wording wording)
{
    replace_words(parser, wording, false);
}

bool reword_beyond(Parser *parser, WordClass kind, int length)
{
    Wording wording = wording_ahead(parser, kind, 0);
    if (wording.length > max_int(length, 0)) {
        reword(parser, wording);
    }
    return wording.length > max_int(length, 0);
}
