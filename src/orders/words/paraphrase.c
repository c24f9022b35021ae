// Saying a line that could not be read in words that can: shorthand is spelt out, the reasons that
// lead up to an order are passed over, and descriptions and roundabout phrases are made plain.
#include "../grammar/parser.h"

enum {
    SHORTEST_STATEMENT = 3 // in tokens
};

bool opens_clause(const Parser *parser, int ahead)
{
    Parser rest = *parser;
    rest.at += ahead;
    if (rest.at <= parser->opening) {
        return true;
    }
    return !is_in_point(&rest) &&
           longest_phrase(&rest, -1,
                          WORDS(",", ".", "!", "?", ":", ";", "-", "/", "and", "then", "but",
                                "while", "so", "please", "just", "lets", "now", "meanwhile"),
                          NULL) > 0;
}

static void apply_section(Parser *parser, WordClass kind, Colour *colour)
{
    for (parser->at = parser->opening; !at_end(parser);) {
        Wording wording = inflected_wording(parser, kind, 0);
        int name = wording.length > 0 ? firm_length(name_ahead(parser, TARGET_NAMES)) : 0;
        // "Put the rest in the barn" is a bidding, and "puts the rest" is not.
        bool is_no_bidding = wording.length > 0 && str_starts(wording.meaning, "<owns>") &&
                             slot_length(parser, 0, "bidding") > 0 &&
                             str_ends(peek(parser, 0)->key, "s");
        if (wording.length <= max_int(name, 0) || is_no_bidding) {
            parser->at++;
        } else if (*wording.meaning) {
            rephrase(parser, wording);
            parser->at++;
        } else {
            pass_over(parser, colour, wording.length);
        }
    }
    parser->at = parser->opening;
}

// What comes before an order, and gives none.
typedef struct {
    int length;
    int pause;    // after it
    bool says_so; // the order follows from it
    bool states;  // it has an "is" or the like
    Name own;     // the first figure of his that it names
    Name other;   // and the last of anything else
} Preamble;

static Preamble preamble_ahead(Parser parser, bool ends_at_comma)
{
    int start = parser.at;
    Preamble found = {0};
    for (; !at_end(&parser) && found.pause == 0; parser.at++) {
        found.length = parser.at - start;
        bool has_pause = longest_phrase(&parser, 0, WORDS(",", "-"), NULL) > 0;
        if (found.length > 0 && phrase_length(&parser, has_pause, "so") > 0 &&
            (has_pause || (found.states && slot_length(&parser, 1, "doer") > 0))) {
            found.pause = 1 + has_pause;
            found.says_so = true;
        } else if (longest_phrase(&parser, 0, WORDS(".", "!", "?", ":", ";", "-"), NULL) > 0 ||
                   (ends_at_comma && has_pause)) {
            found.pause = 1;
        } else if (slot_length(&parser, 0, "binding") > 0) {
            return (Preamble){0};
        }
        found.states |= slot_length(&parser, 0, "stating") > 0 ||
                        (found.length < 2 && str_ends(peek(&parser, 0)->text, "'s") &&
                         !verb_ahead(&parser, 1, NULL));
        Name name = name_ahead(&parser, TARGET_NAMES);
        bool is_own = name_ahead(&parser, KIND(NAME_OWN)).length > 0;
        if (name.length > 0 && !is_own && found.pause == 0) {
            found.other = name;
            // In "the alley by the livery" it is only a landmark, and no pronoun's.
            int article = is_determiner(peek(&parser, -1));
            found.other.bearers.count += slot_length(&parser, -1 - article, "locating") > 0;
        }
        found.own = found.own.length > 0 ? found.own : name_ahead(&parser, KIND(NAME_OWN));
    }
    found.length += found.pause == 0;
    return found;
}

// Whether a figure is told to do something in the next `length` tokens.
static bool holds_an_order(Parser parser, int length)
{
    bool is_bare = verb_ahead(&parser, 0, NULL) && slot_length(&parser, 0, "stating") == 0 &&
                   slot_length(&parser, 1, "stating") == 0;
    for (int ahead = 0; ahead < length && !is_bare; ahead++) {
        if (subject_ahead(&parser, ahead) && slot_length(&parser, ahead + 1, "stating") == 0) {
            return true;
        }
    }
    return is_bare;
}

static bool is_statement(const Parser *parser, Preamble found)
{
    return found.states && found.length >= SHORTEST_STATEMENT &&
           !holds_an_order(*parser, found.length);
}

// It may also be a greeting, if that names nobody and a figure's order follows.
static bool is_preamble(const Parser *parser, Preamble found)
{
    if (found.length == 0 || found.pause == 0 || holds_an_order(*parser, found.length)) {
        return false;
    }
    int next = found.length + found.pause;
    bool greets =
        found.own.length + found.other.length == 0 && !phrase_length(parser, next - 1, ":") &&
        is_idle(*parser, found.length) &&
        (subject_ahead(parser, next) || slot_length(parser, next, "stating") > 0 ||
         slot_length(parser, next + phrase_length(parser, next, "please"), "bidding") > 0);
    bool has_verb = false;
    for (int ahead = 0; ahead < found.length; ahead++) {
        has_verb |= !is_determiner(peek(parser, ahead - 1)) && verb_ahead(parser, ahead, NULL);
    }
    return (found.says_so && (found.states || !has_verb)) || greets || is_statement(parser, found);
}

// "..., it is too far for a pistol"
static void pass_over_remarks(Parser *parser, Colour *colour)
{
    for (parser->at = parser->opening + 1; !at_end(parser); parser->at++) {
        if (longest_phrase(parser, -1, WORDS(",", ".", "-", ";"), NULL) == 0 ||
            slot_length(parser, 0, "remarking") == 0) {
            continue;
        }
        Preamble found = preamble_ahead(*parser, true);
        if (is_statement(parser, found) && found.own.length == 0 && !found.says_so) {
            pass_over(parser, colour, found.length);
            cut_tokens(parser, parser->at - 1, parser->at);
            parser->at--;
        }
    }
    parser->at = parser->opening;
}

// "That window worries me, so watch it": a pronoun that comes before any name is the preamble's.
static bool settle_pronoun(Parser *parser, int ahead, Name name)
{
    Parser rest = *parser;
    for (rest.at += ahead; name.length > 0 && !at_end(&rest); rest.at++) {
        if (name_ahead(&rest, TARGET_NAMES).length > name_ahead(&rest, KIND(NAME_OWN)).length) {
            break;
        }
        if (longest_phrase(&rest, 0, WORDS("him", "them", "it", "there"), NULL) > 0 ||
            (phrase_length(&rest, 0, "her") > 0 && ends_arguments(&rest, 1))) {
            bool is_plain = name.bearers.count == 1 && !phrase_length(&rest, 0, "there") &&
                            (name.kind == NAME_FIGURE) == (*peek(&rest, 0)->key == 'h');
            if (is_plain) {
                rephrase(parser, (Wording){name.bearers.ids[0], rest.at - parser->at, 1});
            }
            return is_plain;
        }
    }
    return true;
}

// "Pop's no use at this range, so have him duck" is "Pop, duck".
static bool pass_over_preamble(Parser *parser, Colour *colour)
{
    Preamble preamble = preamble_ahead(*parser, false);
    if (!is_preamble(parser, preamble)) {
        preamble = preamble_ahead(*parser, true);
    }
    int length = preamble.length + preamble.pause;
    if (!is_preamble(parser, preamble) || peek(parser, length)->kind == TOKEN_END) {
        return false;
    }
    int pronoun = slot_length(parser, length, "doer");
    bool needs_subject =
        pronoun > 0 || (verb_ahead(parser, length, NULL) && !subject_ahead(parser, length) &&
                        slot_length(parser, length, "bidding") == 0);
    if (!settle_pronoun(parser, length + pronoun, preamble.other)) {
        return false;
    }
    const Figure *subject = preamble.other.kind == NAME_FIGURE && preamble.other.bearers.count == 1
                                ? view_figure(parser->view, preamble.other.bearers.ids[0])
                                : NULL;
    if (subject && !view_side(parser->view, subject->side)->neutral) {
        parser->quarry = (Target){TARGET_FIGURE, subject->id};
    }
    pass_over(parser, colour, preamble.length);
    if (needs_subject && preamble.own.bearers.count == 1) {
        const char *label = str_format(parser->scratch, "%s :", preamble.own.bearers.ids[0]);
        rephrase(parser, (Wording){label, .length = preamble.pause + pronoun});
    } else {
        rephrase(parser, (Wording){"", .length = preamble.pause});
    }
    return true;
}

// "Could the Kid shoot Pete?" is an order.
static void take_out_question(Parser *parser, Colour *colour)
{
    bool asks = str_equal(wording_ahead(parser, WORDS_OPENERS, 0).meaning, "can");
    FOR_EACH (Token, token, parser->tokens) {
        if (asks && str_equal(token->text, "?")) {
            token->text = ".";
            colour->is_question = true;
        }
    }
}

// How many tokens name those whom a line is for, between pauses: ", all of you,".
static int vocative_length(Parser parser)
{
    int start = parser.at;
    Subject subject;
    parser.suggests = false;
    int crowd = slot_length(&parser, 0, "crowd");
    parser.at += crowd;
    bool is_named = crowd > 0 || (parse_subject(&parser, &subject) && !subject.unfit);
    bool ends = at_end(&parser) || longest_phrase(&parser, 0, WORDS(",", ".", "!"), NULL) > 0;
    return is_named && ends ? parser.at - start : 0;
}

// "Hold your fire, Ned and Tom, until they are close" is "Ned and Tom: hold your fire until...".
static void bring_name_forward(Parser *parser)
{
    if (subject_ahead(parser, 0) || name_ahead(parser, KIND(NAME_OWN)).length > 0 ||
        (!verb_ahead(parser, 0, NULL) && slot_length(parser, 0, "denying") == 0 &&
         wording_ahead(parser, WORDS_GESTURES, 0).length == 0)) {
        return;
    }
    for (Parser rest = *parser; !at_end(&rest) && !name_ahead(&rest, KIND(NAME_OWN)).length;) {
        bool is_pause = longest_phrase(&rest, 0, WORDS(",", ".", "-"), NULL) > 0;
        int pause = rest.at++;
        rest.at += is_pause ? slot_length(&rest, 0, "addressing") : 0;
        int length = is_pause ? vocative_length(rest) : 0;
        if (length > 0) {
            Buffer label = {.arena = parser->scratch};
            for (int i = 0; i < length; i++) {
                buffer_format(&label, "%s ", peek(&rest, i)->text);
            }
            bool is_crowd = slot_length(&rest, 0, "crowd") > 0;
            cut_tokens(parser, pause, rest.at + length);
            rephrase(parser, (Wording){str_format(parser->scratch,
                                                  "%s:", is_crowd ? "all " : buffer_text(&label))});
            return;
        }
    }
}

// "All take cover except Ned, who fires" is "All except Ned take cover. Ned fires".
static void bring_exception_forward(Parser *parser)
{
    int group = wording_ahead(parser, WORDS_GROUPS, 0).length;
    for (Parser rest = *parser; group > 0 && !at_end(&rest); rest.at++) {
        int comma = phrase_length(&rest, 0, ",");
        int word = longest_phrase(&rest, comma, WORDS("except", "except for", "apart from"), NULL);
        Parser named = rest;
        named.at += comma + word;
        Name name = word > 0 ? name_ahead(&named, KIND(NAME_OWN)) : (Name){0};
        if (name.bearers.count != 1 || rest.at == parser->at + group) {
            continue;
        }
        named.at += name.length;
        accept_phrase(&named, ",");
        bool has_own_order = accept_any(&named, WORDS("who", "he", "she"));
        if (has_own_order || at_end(&named)) {
            const char *id = name.bearers.ids[0];
            const char *next = has_own_order ? str_format(parser->scratch, ". %s", id) : "";
            rephrase(parser, (Wording){next, rest.at - parser->at, named.at - rest.at});
            rephrase(parser, (Wording){str_format(parser->scratch, "except %s", id), group});
        }
        return;
    }
}

// "Ned shoots Pete, and so does Tom" is "Ned and Tom shoot Pete". Ned's order must be one clause.
static void join_imitator(Parser *parser)
{
    int name_end = -1;
    for (Parser rest = *parser; !at_end(&rest); rest.at++) {
        int pause = rest.at > parser->at ? pause_ahead(&rest, 0).length : 0;
        Parser next = rest;
        next.at += pause;
        bool says_so = accept_any(&next, WORDS("so does", "as does", "same for", "likewise"));
        Name name =
            pause > 0 || rest.at == parser->at ? name_ahead(&next, KIND(NAME_OWN)) : (Name){0};
        next.at += name.length;
        int same = says_so ? 0 : slot_length(&next, 0, "likewise");
        next.at += same;
        if (name.bearers.count == 1 && (says_so || same > 0) && name_end >= 0 &&
            ends_own_steps(&next) && !pause_ahead(&rest, 0).says_then) {
            cut_tokens(parser, rest.at, next.at);
            rephrase(parser, (Wording){str_format(parser->scratch, "and %s", name.bearers.ids[0]),
                                       name_end - parser->at});
            return;
        }
        if (name.bearers.count == 1 || pause > 0) {
            name_end = name.bearers.count == 1 ? next.at : -1;
            rest.at += max_int(pause - 1, 0);
        }
    }
}

bool paraphrase(Parser *parser, Colour *colour)
{
    if (!may_hold_colour(parser)) {
        return false;
    }
    int rewordings = parser->rewordings;
    int count = parser->tokens.count;
    parser->opening = parser->at;
    take_out_question(parser, colour);
    apply_section(parser, WORDS_SHORTHAND, colour);
    bring_name_forward(parser);
    bring_exception_forward(parser);
    join_imitator(parser);
    settle_descriptions(parser);
    while (pass_over_preamble(parser, colour)) {
    }
    pass_over_remarks(parser, colour);
    settle_descriptions(parser);
    apply_section(parser, WORDS_PARAPHRASES, colour);
    return parser->rewordings > rewordings || parser->tokens.count < count || colour->is_question;
}
