// Where one step ends and the next begins.
#include "parser.h"

enum {
    LONGEST_PAUSE = 6 // in tokens, so that a line of commas is not scanned again and again
};

#define STROKES WORDS("/", ";", "->", "=>", ">", "\u2192", "\\", "|")

Pause pause_ahead(const Parser *parser, int ahead)
{
    Pause pause = {0};
    while (pause.is_firm || pause.length < LONGEST_PAUSE) {
        int at = ahead + pause.length;
        const Token *token = peek(parser, at);
        if (token->kind == TOKEN_END || token->kind == TOKEN_NUMBER) {
            break;
        }
        Wording join = wording_ahead(parser, WORDS_JOINS, at);
        const char *word = join.length > 0 ? join.meaning : token->text;
        // "followed by Blue" is no next step, and "and before shooting, reload" an earlier one.
        bool is_escort =
            str_equal(token->key, "followed") && slot_length(parser, at + 2, "own") > 0;
        if (token->kind == TOKEN_QUOTED || is_escort ||
            (str_equal(token->key, "before") &&
             (pause.length > 0 || !str_ends(peek(parser, at + 1)->key, "ing")))) {
            break;
        }
        if (str_index(STROKES, word) >= 0) {
            pause.is_firm = pause.is_stroke = true;
            pause.ends_sentence |= str_equal(word, ";");
        } else if (str_equal(word, "then")) {
            pause.is_firm = pause.says_then = true;
        } else if (str_index(WORDS(".", "!", "but", "else", "while"), word) >= 0) {
            pause.ends_sentence = true;
            pause.says_else |= str_equal(word, "else");
            pause.says_while |= str_equal(word, "while");
        } else if (str_index(WORDS("and", "&", "+", ",", "-"), word) < 0) {
            break;
        }
        pause.length += max_int(join.length, 1);
        pause.says_next_turn |=
            join.length > 1 && phrase_length(parser, at + join.length - 1, "turn") > 0;
    }
    return pause;
}

Pause pause_behind(const Parser *parser)
{
    Parser last = *parser;
    last.at--;
    return pause_ahead(&last, 0);
}

static bool begins_step(const Parser *parser, int ahead)
{
    int aside = wording_ahead(parser, WORDS_ASIDES, ahead).length;
    int length = 0;
    const Verb *verb = verb_ahead(parser, ahead, &length);
    if (aside > 1 && (str_ends(peek(parser, ahead)->key, "ing") || (verb && length <= aside))) {
        return false;
    }
    if (verb) {
        return true;
    }
    Wording refused =
        inflected_wording(parser, WORDS_REFUSED, ahead + lead_in_length(parser, ahead));
    return refused.length > 0 && !str_equal(refused.meaning, "no-aim-point");
}

// "go to the bank to take the gold". What follows "to" is more often a place.
static int purpose_ahead(const Parser *parser, int ahead)
{
    int length = longest_phrase(parser, ahead, WORDS("to", "in order to", "so as to"), NULL);
    int verb_length = 0;
    // In "shoot the first man to come near", it is he who comes.
    bool is_relative = parser->verb && (parser->verb->flags & VERB_HOSTILE) &&
                       parser->quarry.kind == TARGET_NEAREST;
    // In "hand it to Wren to take home", it is Wren who takes it.
    is_relative |= parser->verb && parser->verb->action == ACTION_GIVE;
    if (length == 0 || is_relative || !verb_ahead(parser, ahead + length, &verb_length) ||
        wording_ahead(parser, WORDS_ASIDES, ahead).length > length ||
        wording_ahead(parser, WORDS_REASONS, ahead).length >= length + verb_length ||
        str_equal(wording_ahead(parser, WORDS_LINKS, ahead).meaning, "sheltered")) {
        return 0;
    }
    Parser rest = *parser;
    rest.at += ahead + length;
    int rival = max_int(wording_ahead(&rest, WORDS_NOUNS, 0).length,
                        name_ahead(&rest, TARGET_NAMES | KIND(NAME_WEAPON)).length);
    bool is_plain = !peek(&rest, 0)->is_reworded && !str_ends(peek(&rest, 0)->key, "stairs");
    return is_plain && rival < verb_length && lead_in_length(&rest, 0) == 0 ? length : 0;
}

// "and", a comma or a full stop parts two steps only where a verb follows.
int separator_ahead(const Parser *parser)
{
    Pause pause = pause_ahead(parser, 0);
    bool parts = pause.is_firm || (pause.length > 0 && begins_step(parser, pause.length));
    return parts ? pause.length : 0;
}

int condition_word_ahead(const Parser *parser, int ahead, bool *is_unless)
{
    *is_unless = phrase_length(parser, ahead, "unless") > 0;
    int length = max_int(wording_ahead(parser, WORDS_IFS, ahead).length,
                         longest_phrase(parser, ahead, WORDS("if", "when", "unless"), NULL));
    // "shoot rook if he is in range", "shoot rook, if not belle"
    if (length > 0 && wording_ahead(parser, WORDS_LINKS, ahead).length > length && parser->verb &&
        (parser->verb->flags & VERB_HOSTILE)) {
        return 0;
    }
    if (longest_phrase(parser, ahead, WORDS("on turn", "from turn"), NULL) > 0) {
        return peek(parser, ahead + 2)->kind == TOKEN_NUMBER;
    }
    // "once" is also a number of shots.
    if (length == 0 && phrase_length(parser, ahead, "once") > 0) {
        Parser rest = *parser;
        rest.at += ahead + 1;
        length =
            parser->at + ahead == 0 ||
            longest_phrase(&rest, 0,
                           WORDS("he", "she", "they", "hes", "shes", "theyre", "youre", "the",
                                 "somebody", "someone", "anyone", "its", "his", "her", "mounted"),
                           NULL) > 0 ||
            name_ahead(&rest, KIND(NAME_FIGURE)).length > 0;
    }
    return wording_ahead(parser, WORDS_ASIDES, ahead).length > length ? 0 : length;
}

static bool begins_clause(const Parser *parser, int ahead)
{
    bool is_unless = false;
    return condition_word_ahead(parser, ahead, &is_unless) > 0 || subject_ahead(parser, ahead);
}

bool ends_own_steps(const Parser *parser)
{
    int pause = pause_ahead(parser, 0).length;
    return at_end(parser) || (pause > 0 && subject_ahead(parser, pause));
}

// "shoot hale and pike", "go to the bank, then to the hotel"
static bool lacks_verb(const Parser *parser, Pause pause)
{
    Parser rest = *parser;
    rest.at += pause.length;
    if (pause.length == 0 || pause.is_stroke || pause.ends_sentence || begins_step(&rest, 0)) {
        return false;
    }
    rest.at += longest_phrase(&rest, 0, WORDS("to", "at", "into", "on to", "toward"), NULL);
    rest.at += is_determiner(peek(&rest, 0));
    int degrees = 0;
    bool says_and = pause.says_then || !phrase_length(parser, pause.length - 1, ",");
    return says_and &&
           (name_ahead(&rest, TARGET_NAMES).length > 0 ||
            (pause.says_then && (numbers_ahead(&rest) > 0 || compass_ahead(&rest, &degrees) > 0)));
}

// "take the sack, back to the cart". After a shot, such words would say where its target is.
static bool goes_on_elsewhere(const Parser *parser)
{
    const Verb *verb = parser->verb;
    bool may_go_on = verb && !(verb->flags & VERB_HOSTILE) && verb->action != ACTION_WATCH &&
                     verb->action != ACTION_HOLD && verb->action != ACTION_FOLLOW &&
                     (verb->action == ACTION_GO || !is_journey(verb)) &&
                     verb->action != ACTION_TAKE_COVER && verb->action != ACTION_DEPLOY;
    Parser rest = *parser;
    rest.at += 2;
    bool keeps_station =
        phrase_length(parser, 1, "behind") > 0 && name_ahead(&rest, KIND(NAME_FIGURE)).length > 0;
    return may_go_on && !keeps_station && starts_journey(parser, 1) &&
           peek(parser, 1)->kind == TOKEN_WORD;
}

static bool needs_no_target(const Verb *verb)
{
    return verb && (verb->takes == 0 || verb->action == ACTION_DUCK) && verb->action != ACTION_HOLD;
}

bool ends_arguments(const Parser *parser, int ahead)
{
    Parser rest = *parser;
    rest.at += ahead;
    if (at_end(&rest) || longest_phrase(&rest, 0, WORDS("until", "till", "til"), NULL) > 0) {
        return true;
    }
    if (id_ahead(&rest, TARGET_NAMES).length > 0 && !phrase_length(&rest, 0, "then")) {
        return false;
    }
    bool is_unless = false;
    Pause pause = pause_ahead(&rest, 0);
    if (pause.length == 0) {
        return condition_word_ahead(&rest, 0, &is_unless) > 0 ||
               ((rest.at > parser->arguments_at || needs_no_target(parser->verb)) &&
                purpose_ahead(&rest, 0) > 0);
    }
    bool is_comma = pause.length == 1 && phrase_length(&rest, 0, ",") > 0;
    // "shoot pete, aimed shots", "shoot pete, three shots each"
    if (is_comma && parser->verb && (parser->verb->flags & VERB_FIRES) &&
        (str_equal(wording_ahead(&rest, WORDS_LINKS, 1).meaning, "aimed") ||
         slot_length(&rest, 1, "volley") > 0)) {
        return false;
    }
    return !is_comma || begins_step(&rest, 1) || begins_clause(&rest, 1) ||
           goes_on_elsewhere(&rest);
}

static const Verb *verb_to_carry_on(const Parser *parser, const Step *last, Pause pause)
{
    const Verb *verb =
        last->verb->action == ACTION_TOWARD ? verb_for(parser, ACTION_GO) : last->verb;
    bool suits = (verb->flags & VERB_HOSTILE) || verb->action == ACTION_TAKE ||
                 verb->action == ACTION_UNTIE || verb->action == ACTION_DROP ||
                 (is_journey(verb) && pause.says_then);
    bool is_over = last->until.count == 0 || ((verb->flags & VERB_FIRES) && pause.says_then);
    return suits && !last->load && is_over ? verb : NULL;
}

static bool fires_on_the_move(const Parser *parser, const Step *last, Pause pause)
{
    const Verb *next = verb_ahead(parser, pause.length, NULL);
    return next && (next->flags & VERB_FIRES) && (last->verb->flags & VERB_MOVES);
}

// Moves on to the next step, unless the plan is over.
static bool accept_separator(Parser *parser, const Step *last, Pause *pause, const Verb **verb)
{
    *pause = pause_ahead(parser, 0);
    *verb = NULL;
    if (pause->length == 0) {
        pause->length = purpose_ahead(parser, 0);
        pause->says_then = true;
    } else if (peek(parser, pause->length)->kind == TOKEN_END) {
        // "when he gets there" is of somebody else, if he is going nowhere.
        bool dangles = pause_has_meaning(*pause) ||
                       ((!parser->has_moved || parser->has_given) &&
                        longest_phrase(parser, 0, WORDS("when", "once"), NULL) > 0);
        parser->at += dangles ? 0 : pause->length;
        return false;
    } else if (pause->says_else ||
               (pause->says_while && !fires_on_the_move(parser, last, *pause)) ||
               begins_clause(parser, pause->length)) {
        return false;
    } else if (lacks_verb(parser, *pause) &&
               (is_journey(last->verb) || !starts_journey(parser, pause->length))) {
        *verb = verb_to_carry_on(parser, last, *pause);
    }
    parser->at += pause->length;
    return pause->length > 0;
}

// "Kid and Blue shoot Pete and Red" may be a man each, and "Pete and Red twice" two shots at each.
static bool is_shared_out(const Parser *parser, const Plan *plan, int last)
{
    const Step *first = &plan->items[last];
    const Step *second = first + 1;
    return (second->verb->flags & VERB_HOSTILE) && (parser->is_group || plan->count > last + 2 ||
                                                    second->number_count > first->number_count);
}

// "go to the barn, but keep clear of Pete" is not two moves.
static bool is_a_proviso(const Parser *parser, const Step *before)
{
    return phrase_length(parser, -1, "instead") > 0 ||
           (at_end(parser) && (before->verb->flags & before[1].verb->flags & VERB_MOVES));
}

bool parse_plan(Parser *parser, Plan *plan)
{
    if (phrase_length(parser, 0, "before") > 0) {
        return refuse(parser, "sequence", 1, NULL);
    }
    parser->at += pause_ahead(parser, 0).length;
    if (at_end(parser)) {
        return refuse(parser, "no-step", 1, NULL);
    }

    const Verb *verb = NULL;
    Pause pause = {0};
    bool has_listed = false;
    parser->seams = (Seams){0};
    do {
        int last = plan->count - 1;
        Undertone undertone = parser->last;
        bool says_but = phrase_length(parser, -1, "but") > 0;
        bool says_and = says_but || longest_phrase(parser, -1, WORDS("and", "&"), NULL) > 0;
        // "..., and duck if they shoot back"; but not at the end of a list.
        bool says_comma_and = says_and && phrase_length(parser, -2, ",") > 0 && !has_listed;
        bool follows_comma = phrase_length(parser, -1, ",") > 0;
        has_listed |= last >= 0 && follows_comma;
        const Token *before = peek(parser, -pause.length - 1);
        bool is_purpose = phrase_length(parser, -1, "to") > 0;
        bool is_bare = str_equal(before->key, "hold") && !before->is_reworded;
        bool waits = str_starts(before->key, "wait") ||
                     (phrase_length(parser, -1, ".") > 0 && !line_says(parser, "not-moving"));
        if (!parse_step(parser, verb, plan)) {
            return false;
        }
        if (plan->count == last + 1) {
            continue; // it has taken the place of the step before
        }
        if (verb && !pause.says_then && is_shared_out(parser, plan, last)) {
            parser->at--;
            return refuse(parser, "second-target", 1, verb);
        }
        if (last >= 0 && says_but && is_a_proviso(parser, &plan->items[last])) {
            parser->at--;
            return refuse(parser, "negative", 1, NULL);
        }
        if (last >= 0) {
            parser->seams.is_prose |= !pause.is_stroke;
            parser->seams.ends_in_purpose = is_purpose;
            parser->seams.ends_in_sequel = pause.says_then;
            parser->seams.ends_in_comma = follows_comma;
            parser->seams.follows_bare_aim =
                undertone.is_bare_verb && plan->items[last].verb->action == ACTION_AIM;
            bool is_break = (pause.ends_sentence && !pause.is_stroke) || says_comma_and;
            parser->seams.sentence = is_break ? last + 1 : parser->seams.sentence;
            join_steps(parser, plan, last, undertone,
                       (says_and || !is_bare) && !waits &&
                           (!pause.is_firm ||
                            (pause.ends_sentence && !pause.says_then && !parser->is_formal)));
            await_next_turn(parser, plan, last, pause, says_and);
        }
    } while (accept_separator(parser, &plan->items[plan->count - 1], &pause, &verb));
    return true;
}
