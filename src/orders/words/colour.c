// What a line holds besides its orders: gestures, reasons and remarks. It is taken out only where
// it cannot be an order, and its author is shown what was.
#include "../grammar/parser.h"
#include "base/text.h"

enum {
    // The search is slow, and no person writes more.
    LONGEST_COLOURED = 80, // in tokens
    MOST_COLOURED_LINES = 300,
};

bool may_hold_colour(const Parser *parser)
{
    return parser->tokens.count <= LONGEST_COLOURED && parser->mark.line <= MOST_COLOURED_LINES;
}

void cut_tokens(Parser *parser, int start, int end)
{
    // A copy of the parser may be looking at the old list.
    Token *tokens = arena_copy(parser->scratch, parser->tokens.items, (size_t)parser->tokens.count,
                               sizeof *tokens);
    parser->tokens.items = tokens;
    parser->tokens.capacity = parser->tokens.count;
    memmove(tokens + start, tokens + end, sizeof *tokens * (size_t)(parser->tokens.count - end));
    parser->tokens.count -= end - start;
}

void pass_over(Parser *parser, Colour *colour, int length)
{
    const char *start = parser->line + peek(parser, 0)->offset;
    size_t size = (size_t)max_int(peek(parser, length - 1)->end - peek(parser, 0)->offset, 0);
    const char *text = text_repair(parser->scratch, str_slice(parser->scratch, start, size));
    if (inflected_wording(parser, WORDS_SHOUTS, 0).length < length) {
        VEC_PUSH(parser->arena, colour->passed_over, text_one_line(parser->arena, text));
    }
    cut_tokens(parser, parser->at, parser->at + length);
}

// Up to the next pause or condition.
static int clause_length(const Parser *parser)
{
    int length = 1;
    while (peek(parser, length)->kind != TOKEN_END && pause_ahead(parser, length).length == 0 &&
           longest_phrase(parser, length, WORDS("if", "when", "unless", "until", "till", ":"),
                          NULL) == 0) {
        length++;
    }
    return length;
}

bool is_idle(Parser parser, int length)
{
    unsigned names = TARGET_NAMES | KIND(NAME_WEAPON);
    parser.suggests = true;
    for (int degrees = 0; length > 0; length--, parser.at++) {
        const Token *token = peek(&parser, 0);
        if (is_determiner(token)) {
            continue;
        }
        if (token->kind != TOKEN_WORD || name_ahead(&parser, names).length > 0 ||
            verb_ahead(&parser, 0, NULL) || compass_ahead(&parser, &degrees) > 0 ||
            scenery_length(&parser) > 0 || wording_ahead(&parser, WORDS_NOUNS, 0).length > 0 ||
            inflected_wording(&parser, WORDS_REFUSED, 0).length > 0 ||
            longest_phrase(
                &parser, 0,
                WORDS("no", "nobody", "nearest", "enemy", "horse", "gun", "only", "except"),
                NULL) > 0 ||
            suggest_name(&parser, names) || suggest_verb(&parser)) {
            return false;
        }
    }
    return true;
}

static bool ends_in_name(Parser parser)
{
    parser.at--;
    return name_ahead(&parser, TARGET_NAMES | KIND(NAME_WEAPON)).length > 0 ||
           scenery_length(&parser) > 0;
}

// "the shotgun off the desk"; but not "the cabin from behind" or "Pete as soon as he shows".
static bool describes_name(const Parser *parser, int length)
{
    const char *const *links = WORDS("for", "like", "as", "off", "from", "in", "on", "by");
    if (length < 2 || str_index(links, peek(parser, 0)->key) < 0 || !ends_in_name(*parser) ||
        wording_ahead(parser, WORDS_IFS, 0).length > 0) {
        return false;
    }
    for (int ahead = 1; ahead < length; ahead++) {
        if (slot_length(parser, ahead, "telling") > 0) {
            return false;
        }
    }
    Parser rest = *parser;
    rest.at++;
    return is_idle(rest, length - 1);
}

// What follows "anyone" or "the first man" says which man is meant, and is no reason.
static bool picks_out_target(const Parser *parser)
{
    const char *word = peek(parser, 0)->key;
    return (str_ends(word, "ing") || str_equal(word, "to") || str_equal(word, "ready")) &&
           (slot_length(parser, -1, "anyone") == 1 || slot_length(parser, -2, "anyone") == 2);
}

// It opens like a reason: "so shoot him", "so Bear fires", "to keep watch".
static bool is_order_itself(const Parser *parser, Wording reason)
{
    if (phrase_length(parser, 0, "so") > 0 && reason.length == 1) {
        int verb = 1 + slot_length(parser, 1, "own");
        return (verb_ahead(parser, verb, NULL) && lead_in_length(parser, verb) == 0) ||
               longest_phrase(parser, 1, WORDS("do", "does", "will", "should"), NULL) > 0;
    }
    if (phrase_length(parser, 0, "to help") > 0 && verb_ahead(parser, 2, NULL)) {
        return true;
    }
    const Verb *tried =
        phrase_length(parser, 0, "trying to") > 0 ? verb_ahead(parser, 2, NULL) : NULL;
    if (tried) {
        return tried->flags & VERB_HOSTILE;
    }
    int length = 0;
    return phrase_length(parser, 0, "to") > 0 && verb_ahead(parser, 1, &length) &&
           length >= reason.length;
}

// What follows may be more of the reason: "so he can run in and shoot", "so he can fire if...".
static bool reason_may_run_on(const Parser *parser, int length)
{
    if (longest_phrase(parser, length, WORDS("if", "when", "unless", "until", "till"), NULL) > 0) {
        return true;
    }
    if (phrase_length(parser, length, "and") == 0 || !verb_ahead(parser, length + 1, NULL) ||
        phrase_length(parser, length + 1, "then") > 0 || phrase_length(parser, -1, ",") > 0) {
        return false;
    }
    return !str_ends(peek(parser, length + 1)->key, "s") ||
           longest_phrase(parser, 0, WORDS("in case", "just in case", "before", "because"), NULL);
}

// "while he goes for the cabin" may be the other man's order.
static bool names_ground(Parser parser, int length)
{
    for (; length > 0; length--, parser.at++) {
        if (slot_length(&parser, 0, "place") + slot_length(&parser, 0, "thing") > 0) {
            return true;
        }
    }
    return false;
}

// How many of the next words are colour within a clause: "so that...", "off the desk", "nervously".
static int tail_length(const Parser *parser, const Verb *verb)
{
    if (picks_out_target(parser)) {
        return 0;
    }
    int length = clause_length(parser);
    Wording reason = wording_ahead(parser, WORDS_REASONS, 0);
    // "cover him while he runs" is about the other man, and "duck while he reloads" may not be.
    if (str_equal(reason.meaning, "while")) {
        return verb && verb->action == ACTION_WATCH && !names_ground(*parser, length) ? length : 0;
    }
    if (str_equal(reason.meaning, "remark")) {
        bool stands_alone = longest_phrase(parser, -1, WORDS(",", ".", "-"), NULL) > 0 &&
                            !verb_ahead(parser, 0, NULL) &&
                            !verb_ahead(parser, reason.length, NULL) &&
                            !phrase_length(parser, reason.length, "to") &&
                            !phrase_length(parser, reason.length, "going to") &&
                            peek(parser, length)->kind == TOKEN_END;
        return stands_alone ? length : 0;
    }
    if (reason.length > 0) {
        length = max_int(length, reason.length);
        return is_order_itself(parser, reason) || reason_may_run_on(parser, length) ? 0 : length;
    }

    const char *word = peek(parser, 0)->key;
    if (str_ends(word, "ly") && strlen(word) > strlen("hardly") && is_idle(*parser, 1) &&
        wording_ahead(parser, WORDS_CONDITIONS, 0).length + slot_length(parser, 0, "telling") ==
            0) {
        return 1;
    }
    Parser rest = *parser;
    rest.at++;
    // "to slow him down"
    if (str_equal(word, "to") && !is_determiner(peek(&rest, 0)) && is_idle(rest, 1) &&
        longest_phrase(&rest, 1, WORDS("him", "her", "them"), NULL) > 0) {
        return length;
    }
    bool is_route = verb && (verb->flags & VERB_MOVES) && str_equal(word, "by");
    return !is_route && describes_name(parser, length) ? length : 0;
}

static bool is_unknown_verb(const Parser *parser)
{
    return str_ends(peek(parser, 0)->key, "s") && is_idle(*parser, 1) &&
           inflected_wording(parser, WORDS_LEAD_INS, 0).length == 0 &&
           inflected_wording(parser, WORDS_SHOUTS, 0).length == 0;
}

// After a gesture: "kneels to fire", "whips up the team for the station".
static bool leads_to_order(const Parser *parser)
{
    bool is_link = longest_phrase(parser, 0, WORDS("to", "for", "into", "toward", "towards"), NULL);
    bool is_joined = longest_phrase(parser, 0, WORDS("to", "as", "before", "after"), NULL) > 0;
    const Verb *verb = is_determiner(peek(parser, -1)) ? NULL : verb_ahead(parser, 0, NULL);
    return (is_joined && verb_ahead(parser, 1, NULL)) || (verb && (verb->flags & VERB_HOSTILE)) ||
           (is_link && slot_length(parser, 1, "place") > 0) ||
           (peek(parser, 0)->kind == TOKEN_NUMBER && numbers_ahead(parser) > 1);
}

// How many of the next words are a clause that orders nothing. They follow a name or a pause.
static int remark_length(const Parser *parser, const Colour *colour)
{
    int length = clause_length(parser);
    int start = lead_in_length(parser, 0);
    int verb_length = 0;
    verb_ahead(parser, 0, &verb_length);
    int gesture = max_int(inflected_wording(parser, WORDS_GESTURES, start).length,
                          inflected_wording(parser, WORDS_GESTURES, 0).length - start);
    int shout = colour->talk.count > 0 ? inflected_wording(parser, WORDS_SHOUTS, start).length : 0;
    if (max_int(gesture, shout) > 0 && start + max_int(gesture, shout) >= verb_length) {
        Parser rest = *parser;
        rest.at += start + max_int(gesture, shout);
        length = max_int(length, rest.at - parser->at);
        for (; rest.at < parser->at + length; rest.at++) {
            if (leads_to_order(&rest)) {
                return 0;
            }
        }
        return length;
    }

    // "strokes his beard"
    if (is_unknown_verb(parser) && longest_phrase(parser, 1, WORDS("his", "her"), NULL) > 0 &&
        is_idle(*parser, length)) {
        return length;
    }
    bool is_phrase = length > 1 && peek(parser, length)->kind == TOKEN_END;
    for (int i = 0; i < length; i++) {
        is_phrase |= str_ends(peek(parser, i)->key, "ing");
    }
    bool follows_comma = phrase_length(parser, -1, ",") > 0 && !starts_journey(parser, 0);
    if (follows_comma && wording_ahead(parser, WORDS_ASIDES, 0).length == length) {
        return length;
    }
    // ", or the foreman" and ", by the alley" are parts of the order, if not understood.
    if (slot_length(parser, 0, "continuing") > 0) {
        return 0;
    }
    bool opens_talk = peek(parser, length)->is_reworded || peek(parser, length + 1)->is_reworded;
    return ((follows_comma && is_phrase) || opens_talk) && is_idle(*parser, length) ? length : 0;
}

// In "Roux shouts, and Vidal fires", Roux does not fire.
static void drop_idle_subject(Parser *parser, int subject)
{
    int pause = pause_ahead(parser, 0).length;
    if (subject >= 0 && pause > 0 && subject_ahead(parser, pause)) {
        cut_tokens(parser, subject, parser->at + pause);
        parser->at = subject;
    }
}

// What is cut leaves its pause behind, before the first step or after the last.
static void tidy_pauses(Parser *parser, int start)
{
    parser->at = start;
    cut_tokens(parser, start, start + pause_ahead(parser, 0).length);
    for (; !at_end(parser); parser->at++) {
        Pause pause = pause_ahead(parser, 0);
        if (pause.length > 0 && peek(parser, pause.length)->kind == TOKEN_END) {
            bool matters =
                pause_has_meaning(pause) || has_word(parser, pause.length, WORDS("when", "once"));
            cut_tokens(parser, parser->at, parser->at + (matters ? 0 : pause.length));
            break;
        }
    }
    parser->at = start;
}

// In "glares at Pete and fires", the shot is at Pete.
static void note_foe(Parser *parser, int length)
{
    for (Parser rest = *parser; rest.at < parser->at + length; rest.at++) {
        Name name = name_ahead(&rest, KIND(NAME_FIGURE));
        if (name.bearers.count == 1 && !parser->quarry.id && slot_length(&rest, 0, "foe") > 0 &&
            !view_side(parser->view, view_figure(parser->view, name.bearers.ids[0])->side)
                 ->neutral) {
            parser->quarry = (Target){TARGET_FIGURE, name.bearers.ids[0]};
        }
    }
}

bool take_out_colour(Parser *parser, Colour *colour)
{
    int start = parser->at;
    int count = parser->tokens.count;
    const Verb *last = NULL;
    int subject = -1; // where the names begin that have had no step yet
    bool may_open = true;
    if (!may_hold_colour(parser) ||
        (pause_ahead(parser, 0).length > 0 && !peek(parser, 0)->is_reworded)) {
        return false;
    }

    while (!at_end(parser)) {
        int aside = phrase_length(parser, 0, "while") > 0 ? tail_length(parser, last) : 0;
        if (aside > 0) {
            pass_over(parser, colour, aside);
            continue;
        }
        int step = pause_ahead(parser, 0).length + phrase_length(parser, 0, ":");
        if (step == 0 && may_open) {
            step = name_ahead(parser, KIND(NAME_OWN)).length;
            subject = step > 0 && subject < 0 ? parser->at : subject;
        }
        if (step > 0 || (may_open && phrase_length(parser, 0, "the") > 0)) {
            parser->at += max_int(step, 1);
            may_open = true;
            continue;
        }

        int length = may_open ? remark_length(parser, colour) : 0;
        note_foe(parser, length);
        length = length == 0 && parser->at > start ? tail_length(parser, last) : length;
        if (length > 0) {
            pass_over(parser, colour, length);
            drop_idle_subject(parser, subject);
            continue;
        }
        subject = -1;
        const Verb *verb = verb_ahead(parser, 0, &length);
        last = verb ? verb : last;
        may_open = !verb && wording_ahead(parser, WORDS_OPENERS, 0).length > 0;
        parser->at += max_int(max_int(length, 1), wording_ahead(parser, WORDS_ASIDES, 0).length);
    }
    tidy_pauses(parser, start);
    return colour->talk.count > 0 || parser->tokens.count < count;
}
