// The conditions after `when` and `until`.
#include "parser.h"

enum {
    ANY_CLOSER = -1 // a distance that is settled once it is known who is meant
};

typedef struct {
    const char *spelling;
    ConditionKind kind;
    bool passive; // its subject is really its object: "pete seen"
} Predicate;

static const Predicate predicates[] = {
    {"sees", CONDITION_SEES},         {"seen", CONDITION_SEES, true},
    {"within", CONDITION_WITHIN},     {"at", CONDITION_AT},
    {"has", CONDITION_HAS},           {"armed", CONDITION_ARMED},
    {"mounted", CONDITION_MOUNTED},   {"out", CONDITION_OUT},
    {"wounded", CONDITION_WOUNDED},   {"badly wounded", CONDITION_BADLY_WOUNDED},
    {"moves", CONDITION_MOVES},       {"fires", CONDITION_FIRES},
    {"in range", CONDITION_IN_RANGE}, {"empty", CONDITION_EMPTY},
    {"loaded", CONDITION_LOADED},     {"under fire", CONDITION_UNDER_FIRE},
    {"turn", CONDITION_TURN},         {"down to", CONDITION_DOWN_TO},
};

static const Predicate *predicate_ahead(const Parser *parser, int *length)
{
    const Predicate *found = NULL;
    *length = 0;
    for (int i = 0; i < COUNT_OF(predicates); i++) {
        int tokens = phrase_length(parser, 0, predicates[i].spelling);
        if (tokens > *length) {
            *length = tokens;
            found = &predicates[i];
        }
    }
    return found;
}

static bool fail_predicate(Parser *parser)
{
    if (at_end(parser) || peek(parser, 0)->kind == TOKEN_SIGN) {
        return refuse(parser, "half-condition", 1, NULL);
    }
    TextList words = {0};
    for (int i = 0; i < COUNT_OF(predicates); i++) {
        VEC_PUSH(parser->scratch, words, predicates[i].spelling);
    }
    text_list_add_words(parser->scratch, &words, WORDS("enemy", "nearest"));
    const char *meant = suggest_phrase(parser, &words);
    return meant ? refuse_with(parser, "slip", 1, meant) : refuse(parser, "condition", 1, NULL);
}

static bool accept_filler(Parser *parser)
{
    if (is_determiner(peek(parser, 0))) {
        parser->at++;
        return true;
    }
    return accept_any(parser, HE) ||
           accept_any(parser,
                      WORDS("is", "are", "am", "i", "im", "we", "you", "youre", "it", "does", "do",
                            "can", "has already", "already", "first", "actually", "any", "still",
                            "gets", "get", "be", "been", "being", "has been", "have been", "there",
                            "theres", "now", "ever"));
}

// Whether a predicate of this length is rather a name: "dead" for Dead Eye Dick.
static bool names_subject(const Parser *parser, int length)
{
    int name_length = peek(parser, 0)->is_reworded ? 0 : name_ahead(parser, TARGET_NAMES).length;
    if (name_length != length || length == 0) {
        return name_length > length;
    }

    Parser rest = *parser;
    rest.at += length;
    accept_any(&rest, WORDS("not", "is"));
    return predicate_ahead(&rest, &length) ||
           inflected_wording(&rest, WORDS_CONDITIONS, 0).length > 0;
}

// Up to a name of these kinds, or a predicate, which is put in the language's own words.
static void skip_small_words(Parser *parser, unsigned names, bool wants_predicate,
                             Condition *condition)
{
    for (;;) {
        int length = 0;
        predicate_ahead(parser, &length);
        Wording wording =
            wants_predicate ? inflected_wording(parser, WORDS_CONDITIONS, 0) : (Wording){0};
        if (wording.length > length && !(names && names_subject(parser, wording.length))) {
            reword(parser, wording);
        }
        if (name_ahead(parser, names).length > 0 && !peek(parser, 0)->is_reworded) {
            return;
        }
        if (accept_any(parser, WORDS("not", "no", "isnt", "arent", "doesnt", "dont", "cannot",
                                     "cant", "no longer", "hasnt", "havent"))) {
            condition->negated = !condition->negated;
        } else if (wording_ahead(parser, WORDS_NOUNS, 0).length > 1 || !accept_filler(parser)) {
            return;
        }
    }
}

static bool parse_party(Parser *parser, unsigned kinds, Target *target)
{
    if ((kinds & KIND(NAME_PLACE)) &&
        numbers_ahead(parser) > (name_ahead(parser, kinds).length > 0)) {
        target->kind = TARGET_POINT;
        return parse_board_point(parser, false, &target->point);
    }
    if (!parse_target(parser, kinds, target)) {
        return false;
    }
    if (target->kind == TARGET_NONE && kinds == KIND(NAME_THING) && parser->thing &&
        accept_any(parser, WORDS("him", "her", "them"))) {
        *target = (Target){TARGET_THING, parser->thing};
    }
    // "wait for him to come in"
    if (target->kind == TARGET_NONE && kinds == TARGET_NAMES &&
        phrase_length(parser, 0, "him") > 0 && phrase_length(parser, -1, "until") > 0) {
        *target = parser->quarry.id ? parser->quarry : parser->person;
        parser->at += target->id != NULL;
        return target->id || refuse(parser, "who", 1, NULL);
    }
    if (target->kind != TARGET_NONE ||
        ((kinds & KIND(NAME_FIGURE)) && accept_any(parser, WORDS("me", "him", "you", "us", "them",
                                                                 "himself", "herself", "self")))) {
        return true;
    }
    return suggest_name(parser, kinds) ? fail_unknown_name(parser, kinds) : fail_predicate(parser);
}

static bool parse_rounds_left(Parser *parser, int *rounds)
{
    reword_beyond(parser, WORDS_NOUNS, 0);
    if (!parse_whole_number(parser, rounds)) {
        return false;
    }
    accept_any(parser, WORDS("round", "rounds", "bullet", "bullets", "shot", "shots"));
    accept_any(parser, WORDS("left", "or less", "or fewer"));
    return *rounds >= 0 || refuse(parser, "condition", 1, NULL);
}

static bool parse_victim(Parser *parser, Condition *condition)
{
    if (!accept_any(parser, WORDS("at", "on"))) {
        return true;
    }
    int start = parser->at;
    Target *victim = &condition->object;
    parser->at += phrase_length(parser, 0, "the");
    if (!accept_phrase(parser, "her") && !parse_party(parser, KIND(NAME_FIGURE), victim)) {
        return false;
    }
    if (!victim->kind && parser->figure && parser->figure->id && !phrase_length(parser, -1, "us")) {
        *victim = (Target){TARGET_FIGURE, parser->figure->id};
    }
    // Only his own side knows who has fired at a man.
    if (victim->kind && !parser->is_stored &&
        (victim->kind != TARGET_FIGURE ||
         (parser->view->side && !target_is_friend(parser, *victim)))) {
        parser->at = start;
        return refuse(parser, "condition", 1, NULL);
    }
    return true;
}

static bool parse_object(Parser *parser, Condition *condition)
{
    unsigned kinds = TARGET_NAMES;
    if (condition->kind == CONDITION_TURN) {
        return parse_turn_number(parser, &condition->turn);
    }
    if (condition->kind == CONDITION_FIRES) {
        return parse_victim(parser, condition);
    }
    if (condition->kind == CONDITION_DOWN_TO) {
        return parse_rounds_left(parser, &condition->rounds);
    }
    if (condition->kind == CONDITION_WITHIN) {
        if (peek(parser, 0)->is_reworded && accept_phrase(parser, "closer")) {
            condition->distance = ANY_CLOSER;
            return true;
        }
        if (!parse_length(parser, &condition->distance)) {
            return false;
        }
        accept_any(parser, WORDS("away", "range"));
        if (!accept_any(parser, WORDS("of", "from"))) {
            return true;
        }
    } else if (condition->kind == CONDITION_HAS) {
        kinds = KIND(NAME_THING);
    } else if (condition->kind != CONDITION_SEES && condition->kind != CONDITION_AT) {
        return true;
    }

    if (phrase_length(parser, 0, "it") > 0 && name_ahead(parser, kinds).length == 0) {
        return parse_party(parser, kinds, &condition->object);
    }
    Parser rest = *parser;
    if (condition->kind != CONDITION_HAS && accept_phrase(&rest, "her") &&
        ends_arguments(&rest, 0)) {
        *parser = rest;
        return true;
    }
    if (condition->kind == CONDITION_AT && numbers_ahead(parser) == 1) {
        condition->kind = CONDITION_WITHIN; // "gets to 12 inches"
        return parse_object(parser, condition);
    }
    if (phrase_length(parser, 0, "them") > 0) {
        return parse_party(parser, kinds, &condition->object);
    }
    skip_small_words(parser, kinds, false, condition);
    Name place = name_ahead(parser, KIND(NAME_PLACE));
    if (condition->kind == CONDITION_AT && place.bearers.count == 1 &&
        place.bearers.rank != RANK_PART && place.length >= name_ahead(parser, kinds).length) {
        kinds = KIND(NAME_PLACE);
    }
    int start = parser->at;
    if (!parse_party(parser, kinds, &condition->object)) {
        return false;
    }
    if (condition->kind == CONDITION_HAS && condition->object.kind != TARGET_THING) {
        parser->at = start;
        return refuse(parser, "condition", 1, NULL);
    }
    return true;
}

// "if rook or belle comes near" is a reaction for each.
static void accept_second_subject(Parser *parser, const Condition *condition)
{
    Parser rest = *parser;
    if (!parser->in_trigger || parser->is_stored || condition->subject.kind != TARGET_FIGURE ||
        parser->either[0].id || !accept_phrase(&rest, "or")) {
        return;
    }
    rest.at += is_determiner(peek(&rest, 0));
    Name name = name_ahead(&rest, KIND(NAME_FIGURE));
    if (name.bearers.count == 1) {
        parser->either[0] = condition->subject;
        parser->either[1] = (Target){TARGET_FIGURE, name.bearers.ids[0]};
        parser->at = rest.at + name.length;
    }
}

// "her Colt is empty"
static void skip_empty_weapon(Parser *parser)
{
    int weapon = name_ahead(parser, TARGET_NAMES).length == 0
                     ? name_ahead(parser, KIND(NAME_WEAPON)).length
                     : 0;
    if (weapon > 0 && longest_phrase(parser, weapon, WORDS("empty", "is empty"), NULL) > 0) {
        parser->at += weapon;
        accept_phrase(parser, "is");
    }
}

static bool parse_condition(Parser *parser, Condition *condition, const Condition *before)
{
    int start = parser->at;
    int length = 0;
    Target quarry = parser->quarry;
    skip_small_words(parser, TARGET_NAMES, true, condition);
    skip_empty_weapon(parser);
    const Predicate *predicate = predicate_ahead(parser, &length);

    if (!predicate || names_subject(parser, length)) {
        if (!parse_party(parser, TARGET_NAMES, &condition->subject)) {
            return false;
        }
        accept_second_subject(parser, condition);
        skip_small_words(parser, 0, true, condition);
        predicate = predicate_ahead(parser, &length);
    }
    if (!predicate) {
        return fail_predicate(parser);
    }

    parser->at += length;
    condition->kind = predicate->kind;
    if (predicate->passive) {
        condition->object = condition->subject;
        condition->subject = (Target){0};
    } else if (!parse_object(parser, condition)) {
        return false;
    }

    int end = parser->at;
    parser->at = start;
    bool is_sound = settle_parties(parser, condition, before, quarry);
    parser->at = end;
    if (condition->distance == ANY_CLOSER) {
        condition->distance = just_short_of(parser, condition->subject);
    }
    remember_parties(parser, condition);
    while (is_sound && wording_ahead(parser, WORDS_ASIDES, 0).length > 0 &&
           !may_describe_somebody(parser)) {
        accept_wording(parser, WORDS_ASIDES);
    }
    return is_sound;
}

static bool ends_condition(const Parser *parser)
{
    return at_end(parser) || pause_ahead(parser, 0).length > 0 || phrase_length(parser, 0, ":") > 0;
}

// In "if Hale comes close and draws, Cole fires", no step can come before the comma.
static bool awaits_subject(const Parser *parser)
{
    return parser->in_trigger && parser->leads_sentence;
}

// After "and" may come another condition or the next step: "until empty and reload".
static bool accept_and(Parser *parser, const Condition *before)
{
    int start = parser->at;
    int verb_length = 0;
    accept_phrase(parser, ",");
    if (accept_any(parser, WORDS("and", "&", "but")) && !pause_ahead(parser, 0).says_then &&
        !pause_ahead(parser, 0).says_else) {
        bool is_unless = false;
        verb_ahead(parser, 0, &verb_length);
        bool is_turn =
            phrase_length(parser, 0, "turn") > 0 && peek(parser, 1)->kind == TOKEN_NUMBER;
        Parser rest = *parser;
        Condition next = {0};
        rest.suggests = false;
        bool is_clause =
            subject_ahead(parser, 0) || condition_word_ahead(parser, 0, &is_unless) > 0;
        int name_length = name_ahead(parser, TARGET_NAMES).length;
        bool is_no_step = verb_length == 0 || is_turn || name_length >= verb_length;
        // With a man called Whip, "whip out" is both a verb and a condition.
        if (parser->is_stored || (!is_clause && is_no_step) ||
            ((is_clause || name_length > 0 || awaits_subject(parser)) &&
             parse_condition(&rest, &next, awaits_subject(parser) ? before : NULL) &&
             ends_condition(&rest))) {
            return true;
        }
    }
    parser->at = start;
    return false;
}

bool parse_conditions(Parser *parser, ConditionList *conditions)
{
    do {
        Condition condition = {0};
        int count = conditions->count;
        if (!parse_condition(parser, &condition,
                             count > 0 ? &conditions->items[count - 1] : NULL)) {
            return false;
        }
        if (!parser->in_trigger && !parser->is_formal && parser->figure) {
            widen_to_unseen_fire(parser, &condition);
        }
        // "if Crowe comes through the gate"
        Target *gate = &condition.object;
        if (is_some_gate(parser, *gate) &&
            (condition.subject.kind == TARGET_ENEMY || target_is_foe(parser, condition.subject)) &&
            settle_enemy_gate(parser, gate)) {
            gate->told = "the gate";
        }
        VEC_PUSH(parser->arena, *conditions, condition);
    } while (accept_and(parser, &conditions->items[conditions->count - 1]));

    if (phrase_length(parser, 0, "or") > 0) {
        return refuse(parser, "either", 1, NULL);
    }
    return true;
}
