// The conditions after `when` and `until`.
#include "parser.h"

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
    {"turn", CONDITION_TURN},
};

#define HE WORDS("he", "hes", "she", "shes", "they", "theyre", "them")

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

static bool parse_object(Parser *parser, Condition *condition)
{
    unsigned kinds = TARGET_NAMES;
    if (condition->kind == CONDITION_TURN) {
        return parse_turn_number(parser, &condition->turn);
    }
    if (condition->kind == CONDITION_WITHIN) {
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
    if (accept_phrase(&rest, "her") && ends_arguments(&rest, 0)) {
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

// "..., but take cover if he is wounded" is about himself.
static bool is_turnabout(const Parser *parser)
{
    for (int back = -1; !parser->verb && !parser->follows_attack && parser->at + back > 0; back--) {
        if (phrase_length(parser, back, "but") > 0) {
            return phrase_length(parser, 1, "wounded") > 0 ||
                   phrase_length(parser, 2, "wounded") > 0;
        }
    }
    return false;
}

// In "shoot pete until he is out" it is Pete who is meant, and in "until he is empty" the firer.
static bool settle_pronoun(Parser *parser, Condition *condition, Target quarry)
{
    ConditionKind kind = condition->kind;
    bool says_they = longest_phrase(parser, 0, WORDS("they", "theyre", "them"), NULL) > 0;
    bool has_object = condition->object.kind != TARGET_NONE;
    bool is_of_another = kind == CONDITION_OUT || kind == CONDITION_MOVES ||
                         kind == CONDITION_FIRES || kind == CONDITION_IN_RANGE ||
                         (kind == CONDITION_WITHIN && !has_object);
    bool says_he = longest_phrase(parser, 0, HE, NULL) > 0;
    // "go to Rourke if he is attacked"
    const Figure *other = view_figure(parser->view, parser->person.id);
    bool may_be_friend = kind == CONDITION_UNDER_FIRE && other && parser->figure &&
                         other != parser->figure && target_is_friend(parser, parser->person) &&
                         other->pronoun == parser->figure->pronoun && !says_they;
    if (says_he && may_be_friend && !condition->subject.kind && !parser->is_stored) {
        return refuse(parser, "he", 1, NULL);
    }
    if (condition->subject.kind != TARGET_NONE || kind >= CONDITION_EMPTY ||
        !(says_he || is_of_another || (kind == CONDITION_SEES && !has_object))) {
        return true;
    }

    // "..., but don't shoot first" is no condition.
    if (kind == CONDITION_FIRES && !says_he) {
        return refuse(parser, "negative", 1, NULL);
    }
    bool has_friend = parser->person.kind == TARGET_FIGURE && parser->figure &&
                      !str_equal(parser->person.id, parser->figure->id);
    // "follow Wade until they reach the bank", "When they reach the cabin, Ned and Tom dismount"
    // In "shoot Pete as soon as he reaches the chapel", either may be on his way there.
    if (says_he && !says_they && parser->follows_attack && kind == CONDITION_AT && quarry.id &&
        !phrase_length(parser, -1, "if") &&
        str_starts(parser->line + peek(parser, 1)->offset, "reach")) {
        return refuse(parser, "he", 1, NULL);
    }
    // "unless he is spotted" is not about what he sees.
    if (kind == CONDITION_SEES && quarry.kind == TARGET_NONE && says_he && !says_they &&
        strstr(parser->line, "spotted")) {
        return refuse(parser, "who", 1, NULL);
    }
    bool may_be_ours = has_friend || parser->is_group ||
                       ((parser->leads_group || (parser->figure && parser->figure->mount)) &&
                        longest_phrase(parser, -1, WORDS("if", "unless"), NULL) == 0);
    if (says_they && may_be_ours && quarry.kind == TARGET_NONE && kind == CONDITION_AT) {
        return refuse(parser, "they", 1, NULL);
    }
    // "until he is in range" can only be of the enemy, whoever "he" is.
    bool is_of_range =
        kind == CONDITION_IN_RANGE || (kind == CONDITION_WITHIN && !has_object && says_he) ||
        (kind == CONDITION_SEES && !has_object && peek(parser, says_he)->is_reworded);
    if (quarry.kind == TARGET_NEAREST ||
        (quarry.kind == TARGET_NONE && (says_they || is_of_range))) {
        bool is_of_friend =
            has_friend && kind == CONDITION_SEES && says_he && !says_they && !quarry.kind;
        quarry.kind = kind == CONDITION_OUT || is_of_friend ? quarry.kind : TARGET_ENEMY;
    }
    // In "stay with Roux, and run if he is hit" it could be either of them.
    if (quarry.kind == TARGET_NONE && has_friend && says_he && !says_they && !parser->is_stored &&
        (kind >= CONDITION_OUT || kind == CONDITION_HAS ||
         (kind == CONDITION_SEES && is_of_range))) {
        condition->subject = parser->person;
        return kind == CONDITION_OUT || refuse(parser, "he", 1, NULL);
    }
    if (quarry.kind == TARGET_NONE) {
        return kind == CONDITION_WITHIN || !is_of_another || refuse(parser, "who", 1, NULL);
    }
    if (kind == CONDITION_SEES) {
        condition->object = has_object ? condition->object : quarry;
    } else if (is_of_another || kind == CONDITION_ARMED || (says_they && !parser->is_group) ||
               (parser->follows_attack && kind <= CONDITION_MOUNTED &&
                !str_equal(condition->object.id, quarry.id))) {
        condition->subject = quarry;
    } else if (!is_turnabout(parser) && (quarry.id || parser->verb || parser->follows_attack) &&
               (kind != CONDITION_WITHIN || !str_equal(condition->object.id, quarry.id))) {
        return refuse(parser, "he", 1, NULL);
    }
    return true;
}

static bool check_parties(Parser *parser, Condition *condition, const Condition *before)
{
    Target *subject = &condition->subject;
    bool relates = condition->kind <= CONDITION_HAS;
    if (relates && subject->kind == TARGET_NONE && condition->object.kind == TARGET_NONE) {
        // "red armed and within 6"
        if (!before || condition->kind != CONDITION_WITHIN) {
            return refuse(parser, "who", 1, NULL);
        }
        *subject = before->subject.kind != TARGET_NONE ? before->subject : before->object;
        return check_parties(parser, condition, NULL);
    }

    // "if anyone is hit" may be of either side, and "the guards are down" is of them all.
    if (subject->kind == TARGET_ENEMY && condition->kind >= CONDITION_OUT &&
        condition->kind <= CONDITION_BADLY_WOUNDED && !parser->is_stored && !condition->negated &&
        (str_index(WORDS("'anyone'", "'anybody'", "'someone'", "'somebody'"),
                   quote_ahead(parser, 1)) >= 0 ||
         phrase_length(parser, 0, "the") > 0)) {
        return refuse(parser, "who", 1 + phrase_length(parser, 0, "the"), NULL);
    }
    // What "we" have, or suffer, may be a friend's.
    bool is_single =
        parser->figure && !parser->is_group && !parser->leads_group && !only_figure(parser->view);
    if ((condition->kind == CONDITION_HAS || (is_single && condition->kind > CONDITION_HAS)) &&
        phrase_length(parser, 0, "we") > 0) {
        return refuse(parser, "who", 1, NULL);
    }
    bool is_lifeless = subject->kind != TARGET_NONE && subject->kind != TARGET_ENEMY &&
                       !target_is_person(*subject);
    if ((subject->kind == TARGET_ENEMY && condition->object.kind == TARGET_ENEMY) ||
        (subject->kind != TARGET_NONE && condition->kind == CONDITION_TURN)) {
        return refuse(parser, "who", 1, NULL);
    }
    if (is_lifeless && condition->kind != CONDITION_WITHIN && condition->kind != CONDITION_AT) {
        return refuse(parser, "lifeless", 1, NULL);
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

static void remember_parties(Parser *parser, const Condition *condition)
{
    bool is_own_state = condition->subject.kind == TARGET_NONE ||
                        (parser->figure && str_equal(condition->subject.id, parser->figure->id));
    if (condition->kind == CONDITION_HAS && is_own_state && !condition->negated) {
        parser->held = condition->object.id;
        parser->has_prize |= view_thing(parser->view, parser->held) &&
                             view_thing(parser->view, parser->held)->kind == THING_OBJECT;
    }
    if (condition->subject.kind != TARGET_ENEMY || condition->negated || parser->is_stored) {
        return;
    }
    // In "if anyone takes the gold, shoot him", it is that one who is meant.
    bool is_near_him = !condition->object.kind ||
                       (parser->figure && str_equal(condition->object.id, parser->figure->id));
    bool is_nearest = condition->kind == CONDITION_IN_RANGE || condition->kind == CONDITION_OUT ||
                      (condition->kind == CONDITION_WITHIN && is_near_him);
    parser->quarry = parser->person = condition->kind == CONDITION_HAS
                                          ? (Target){TARGET_CARRIER, condition->object.id}
                                          : (Target){TARGET_NEAREST, .is_culprit = !is_nearest};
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
    // "leaves the bank" is two conditions of one man.
    if (before && before->kind == CONDITION_SEES && peek(parser, -1)->is_reworded &&
        condition->subject.kind == TARGET_NONE) {
        condition->subject = before->object;
        if (before->object.kind != TARGET_FIGURE) {
            return refuse(parser, "who", 1, NULL);
        }
    }
    bool inherits =
        before && predicate->kind == CONDITION_WITHIN && !longest_phrase(parser, 0, HE, NULL);
    bool is_sound = (inherits || settle_pronoun(parser, condition, quarry)) &&
                    check_parties(parser, condition, before);
    parser->at = end;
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

// After "and" may come another condition or the next step: "until empty and reload".
static bool accept_and(Parser *parser)
{
    int start = parser->at;
    int verb_length = 0;
    accept_phrase(parser, ",");
    if (accept_any(parser, WORDS("and", "&", "but")) && phrase_length(parser, 0, "then") == 0) {
        bool is_unless = false;
        verb_ahead(parser, 0, &verb_length);
        bool is_turn =
            phrase_length(parser, 0, "turn") > 0 && peek(parser, 1)->kind == TOKEN_NUMBER;
        Parser rest = *parser;
        Condition next = {0};
        rest.suggests = false;
        if (subject_ahead(parser, 0) || condition_word_ahead(parser, 0, &is_unless) > 0
                ? parse_condition(&rest, &next, NULL) && ends_condition(&rest)
                : verb_length == 0 || is_turn ||
                      name_ahead(parser, TARGET_NAMES).length >= verb_length) {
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
        VEC_PUSH(parser->arena, *conditions, condition);
    } while (accept_and(parser));

    if (phrase_length(parser, 0, "or") > 0) {
        return refuse(parser, "either", 1, NULL);
    }
    return true;
}
