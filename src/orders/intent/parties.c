// Whom a condition is about, where its words have a pronoun or nobody.
#include "../grammar/parser.h"

typedef enum {
    SAYS_NOBODY,
    SAYS_HE,
    SAYS_THEY,
} Said;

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

// Whether it makes no sense of the figure himself.
static bool is_of_another(const Condition *condition)
{
    ConditionKind kind = condition->kind;
    return kind == CONDITION_OUT || kind == CONDITION_MOVES || kind == CONDITION_FIRES ||
           kind == CONDITION_IN_RANGE || (kind == CONDITION_WITHIN && !condition->object.kind);
}

static bool has_named_another(const Parser *parser)
{
    return parser->person.kind == TARGET_FIGURE && parser->figure &&
           !str_equal(parser->person.id, parser->figure->id);
}

// "go to Rourke if he is attacked"
static bool may_be_friend_under_fire(const Parser *parser, const Condition *condition)
{
    const Figure *other = view_figure(parser->view, parser->person.id);
    return condition->kind == CONDITION_UNDER_FIRE && !parser->is_stored && other &&
           parser->figure && other != parser->figure && target_is_friend(parser, parser->person) &&
           other->pronoun == parser->figure->pronoun;
}

// The refusal for a pronoun that could stand for either of two, or NULL.
static const char *pronoun_doubt(const Parser *parser, ConditionKind kind, Said said, Target quarry)
{
    // "..., but don't shoot first" is no condition.
    if (said == SAYS_NOBODY) {
        return kind == CONDITION_FIRES ? "negative" : NULL;
    }
    // "follow Wade until they reach the bank", "When they reach the cabin, Ned and Tom dismount"
    if (said == SAYS_THEY) {
        // "Ned on Pete, Tom on Red, until they are down" is for both.
        if (kind == CONDITION_OUT && parser->shares_sentence) {
            return "they";
        }
        bool may_be_ours = has_named_another(parser) || parser->is_group ||
                           ((parser->leads_group || (parser->figure && parser->figure->mount)) &&
                            longest_phrase(parser, -1, WORDS("if", "unless"), NULL) == 0);
        return may_be_ours && !quarry.kind && kind == CONDITION_AT ? "they" : NULL;
    }
    // Either may be the one who is left standing after a duel.
    if (kind == CONDITION_OUT && !parser->is_formal && !parser->verb && parser->latest.verb &&
        str_equal(parser->latest.verb->spellings[0], "duel")) {
        return "he";
    }
    // In "shoot Pete as soon as he reaches the chapel", either may be on his way there.
    if (kind == CONDITION_AT && parser->follows_attack && quarry.id &&
        !phrase_length(parser, -1, "if") && says(parser, 2, "reaching")) {
        return "he";
    }
    // "unless he is spotted" is not about what he sees.
    return kind == CONDITION_SEES && !quarry.kind && line_says(parser, "spotted") ? "who" : NULL;
}

static bool settle_on_quarry(Parser *parser, Condition *condition, Said said, Target quarry)
{
    ConditionKind kind = condition->kind;
    bool is_object = str_equal(condition->object.id, quarry.id);
    if (kind == CONDITION_SEES) {
        condition->object = condition->object.kind ? condition->object : quarry;
    } else if (is_of_another(condition) || kind == CONDITION_ARMED ||
               (said == SAYS_THEY && !parser->is_group) ||
               (parser->follows_attack && kind <= CONDITION_MOUNTED && !is_object)) {
        condition->subject = quarry;
    } else if (!is_turnabout(parser) && (quarry.id || parser->verb || parser->follows_attack) &&
               (kind != CONDITION_WITHIN || !is_object)) {
        return refuse(parser, "he", 1, NULL);
    }
    return true;
}

static bool settle_subject(Parser *parser, Condition *condition, Said said, Target quarry)
{
    ConditionKind kind = condition->kind;
    bool may_be_friend = said == SAYS_HE && has_named_another(parser) && !quarry.kind;
    if (kind == CONDITION_WITHIN && said == SAYS_THEY && target_is_foe(parser, condition->object)) {
        return true;
    }
    // "until he is in range" can only be of the enemy, whoever "he" is.
    bool is_of_range = kind == CONDITION_IN_RANGE ||
                       (!condition->object.kind &&
                        (kind == CONDITION_SEES ? peek(parser, said != SAYS_NOBODY)->is_reworded
                                                : kind == CONDITION_WITHIN && said != SAYS_NOBODY));
    // "keep firing until he is dead", with one enemy
    if (kind == CONDITION_OUT && said == SAYS_HE && !quarry.id && !may_be_friend &&
        parser->figure && !parser->is_stored && parser->verb &&
        (parser->verb->flags & VERB_HOSTILE)) {
        Target only = only_enemy(parser->view, parser->figure);
        quarry = only.id ? only : quarry;
    }
    bool is_of_any =
        quarry.kind == TARGET_NEAREST || (!quarry.kind && (said == SAYS_THEY || is_of_range));
    if (is_of_any && kind != CONDITION_OUT && !(may_be_friend && kind == CONDITION_SEES)) {
        quarry.kind = TARGET_ENEMY;
    }
    if (quarry.kind) {
        return settle_on_quarry(parser, condition, said, quarry);
    }
    // In "stay with Roux, and run if he is hit" it could be either of them.
    if (may_be_friend && !parser->is_stored &&
        (kind >= CONDITION_OUT || kind == CONDITION_HAS ||
         (kind == CONDITION_SEES && is_of_range))) {
        condition->subject = parser->person;
        return kind == CONDITION_OUT || refuse(parser, "he", 1, NULL);
    }
    return kind == CONDITION_WITHIN || !is_of_another(condition) || refuse(parser, "who", 1, NULL);
}

// In "shoot pete until he is out" it is Pete who is meant, and in "until he is empty" the firer.
static bool settle_pronoun(Parser *parser, Condition *condition, Target quarry)
{
    Said said = longest_phrase(parser, 0, WORDS("they", "theyre", "them"), NULL) > 0 ? SAYS_THEY
                : longest_phrase(parser, 0, HE, NULL) > 0                            ? SAYS_HE
                                                                                     : SAYS_NOBODY;
    if (condition->subject.kind) {
        return true;
    }
    if (said == SAYS_HE && may_be_friend_under_fire(parser, condition)) {
        return refuse(parser, "he", 1, NULL);
    }
    bool lacks_object = condition->kind == CONDITION_SEES && !condition->object.kind;
    if (condition->kind >= CONDITION_EMPTY ||
        (said == SAYS_NOBODY && !is_of_another(condition) && !lacks_object)) {
        return true;
    }
    const char *doubt = pronoun_doubt(parser, condition->kind, said, quarry);
    return doubt ? refuse(parser, doubt, 1, NULL) : settle_subject(parser, condition, said, quarry);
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
        (str_index(WORDS("anyone", "anybody", "someone", "somebody"), typed_word(parser)) >= 0 ||
         phrase_length(parser, 0, "the") > 0)) {
        return refuse(parser, "who", 1 + phrase_length(parser, 0, "the"), NULL);
    }
    // "shoot Pete, and if not at Red"
    if (condition->kind == CONDITION_AT && condition->negated && !subject->kind &&
        !parser->is_formal && target_is_foe(parser, condition->object)) {
        return refuse(parser, "alternative", 1, NULL);
    }
    // What "we" have, or suffer, may be a friend's.
    bool is_single =
        parser->figure && !parser->is_group && !parser->leads_group && !only_figure(parser->view);
    if ((condition->kind == CONDITION_HAS || (is_single && condition->kind > CONDITION_HAS) ||
         (condition->kind == CONDITION_UNDER_FIRE && !only_figure(parser->view))) &&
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

void remember_parties(Parser *parser, const Condition *condition)
{
    bool is_own_state = condition->subject.kind == TARGET_NONE ||
                        (parser->figure && str_equal(condition->subject.id, parser->figure->id));
    if (condition->kind == CONDITION_HAS && is_own_state && !condition->negated) {
        parser->held = condition->object.id;
        parser->has_prize |= view_thing(parser->view, parser->held) &&
                             view_thing(parser->view, parser->held)->kind == THING_OBJECT;
    }
    parser->ground = condition->object.kind == TARGET_PLACE ? condition->object : parser->ground;
    // "If the barman draws, shoot him"
    if (!parser->quarry.id && condition->subject.kind == TARGET_FIGURE &&
        !target_is_friend(parser, condition->subject)) {
        parser->quarry = condition->subject;
    }
    parser->has_mounted |=
        condition->kind == CONDITION_MOUNTED && is_own_state && !condition->negated;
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

bool settle_parties(Parser *parser, Condition *condition, const Condition *before, Target quarry)
{
    // "leaves the bank" is two conditions of one man.
    if (before && before->kind == CONDITION_SEES && peek(parser, -1)->is_reworded &&
        condition->subject.kind == TARGET_NONE) {
        condition->subject = before->object;
        if (before->object.kind != TARGET_FIGURE) {
            return refuse(parser, "who", 1, NULL);
        }
    }
    // "if Pete comes close and is armed"
    if (before && before->subject.kind && !condition->subject.kind && !parser->is_formal &&
        condition->kind != CONDITION_SEES && condition->kind < CONDITION_EMPTY &&
        !longest_phrase(parser, 0, HE, NULL) &&
        !longest_phrase(parser, 0, WORDS("i", "im", "we", "you", "youre"), NULL)) {
        condition->subject = before->subject;
    }
    bool inherits =
        before && condition->kind == CONDITION_WITHIN && !longest_phrase(parser, 0, HE, NULL);
    return (inherits || settle_pronoun(parser, condition, quarry)) &&
           check_parties(parser, condition, before);
}
