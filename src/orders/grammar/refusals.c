// Why words cannot be read, and what may have been meant. The phrasebook's `unread` cautions say
// it.
#include <string.h>

#include "../review.h"
#include "base/text.h"
#include "parser.h"

enum {
    MOST_OWN_LISTED = 8
};

static bool note(Parser *parser, const char *tag, int length, const Verb *verb, const char *meant)
{
    parser->problem = NULL;
    parser->problem_mark = mark_here(parser);
    parser->caution = (Caution){"unread",
                                tag,
                                {{"words", quote_ahead(parser, max_int(length, 1))},
                                 {meant ? "meant" : NULL, meant},
                                 {verb ? "verb" : NULL, verb ? verb->spellings[0] : NULL}}};
    parser->faulty_verb = verb;
    return false;
}

bool refuse(Parser *parser, const char *tag, int length, const Verb *verb)
{
    return note(parser, tag, length, verb, NULL);
}

bool refuse_with(Parser *parser, const char *tag, int length, const char *meant)
{
    return note(parser, tag, length, NULL, meant);
}

static TextList own_ids(const Parser *parser)
{
    TextList ids = {0};
    const View *view = parser->view;
    for (int i = 0; parser->suggests && i < view->figures.count && ids.count < MOST_OWN_LISTED;
         i++) {
        const Figure *figure = &view->figures.items[i];
        if (view_commands(view, figure) && figure_in_fight(figure)) {
            VEC_PUSH(parser->scratch, ids, figure->id);
        }
    }
    return ids;
}

// A verb's example, with his own names in it.
static const char *own_example(const Parser *parser, const char *foe, const char *place)
{
    Arena *arena = parser->scratch;
    const Verb *verb = parser->faulty_verb;
    const char *thing = thing_of_kind(parser, THING_OBJECT);
    const char *horse = thing_of_kind(parser, THING_HORSE);
    const char *example = str_replace(arena, verb->example, "PLACE", place);
    if ((verb->flags & VERB_HOSTILE) || verb->action == ACTION_FOLLOW) {
        example = str_replace(arena, str_replace(arena, example, "NAME", foe), "nearest", foe);
    }
    example = thing ? str_replace(arena, example, "THING", thing) : example;
    return horse ? str_replace(arena, example, "HORSE", horse) : example;
}

// The advice is given with his own figures, and with the enemy and the place that are nearest.
const char *parser_problem(Parser *parser)
{
    static const Figure nobody = {.id = "NAME", .name = "NAME"};
    if (parser->problem || parser->is_trial) {
        return parser->problem ? parser->problem : parser->caution.tag;
    }

    Arena *arena = parser->scratch;
    TextList own = own_ids(parser);
    const Figure *self = parser->figure && parser->figure->id ? parser->figure
                         : own.count > 0 ? view_figure(parser->view, own.items[0])
                                         : &nobody;
    parser->figure = self != &nobody ? self : NULL;
    const Figure *enemy = NULL;
    const Place *place = NULL;
    if (parser->figure && parser->suggests) {
        Senses senses = view_senses(arena, parser->view, self);
        enemy = senses_nearest_known_enemy(&senses);
        place = nearest_place(parser, false);
    }

    const char *foe = parser->quarry.kind == TARGET_FIGURE ? parser->quarry.id
                      : enemy                              ? enemy->id
                                                           : "nearest";
    const char *where = place ? place->name : "12,8";
    Detail *details = parser->caution.details + 3;
    *details++ = (Detail){"self", self->id};
    *details++ = (Detail){"foe", foe};
    *details++ = (Detail){"place", where};
    *details++ = (Detail){"own", own.count > 0 ? str_join(arena, &own, ", ", " or ") : "NAME"};
    if (parser->faulty_verb && !parser->faulty_verb->example) {
        parser->faulty_verb = common_verb(parser->faulty_verb->action);
    }
    if (parser->faulty_verb) {
        *details = (Detail){"example", parser->suggests ? own_example(parser, foe, where)
                                                        : parser->faulty_verb->example};
    }
    spend(parser, 20 * VERB_WORK);
    const char *text = caution_text(arena, parser->view, self, NULL, parser->caution);
    return str_copy(parser->arena, text ? text : parser->caution.tag);
}

bool may_be_slip(const Parser *parser)
{
    const Token *token = peek(parser, 0);
    if (!parser->suggests || token->kind == TOKEN_SIGN || token->is_reworded) {
        return false;
    }
    const char *word = token->key;
    const char *stem = str_slice(parser->scratch, word, strlen(word) - str_ends(word, "s"));
    return token->kind != TOKEN_WORD || !(vocabulary_knows(word) || vocabulary_knows(stem));
}

bool fail_unknown_name(Parser *parser, unsigned kinds)
{
    if (slot_length(parser, 0, "no-name") > 0) {
        return refuse(parser, "no-name", 1, NULL);
    }
    TextList nouns = {0};
    for (NameKind kind = 0; kind < NAME_KINDS; kind++) {
        if ((kinds & KIND(kind)) && (kind != NAME_WEAPON || kinds == KIND(kind))) {
            VEC_PUSH(parser->scratch, nouns, name_kind_noun(kind));
        }
    }

    const char *meant = suggest_name(parser, kinds);
    note(parser, meant ? "misnamed" : "unknown-name", 1, NULL, meant);
    parser->caution.details[2] = (Detail){"kinds", str_join(parser->scratch, &nouns, ", ", " or ")};
    return false;
}

// It has neither a colon nor a verb.
static bool looks_like_remark(const Parser *parser)
{
    for (int ahead = 0; parser->suggests && peek(parser, ahead)->kind != TOKEN_END; ahead++) {
        if (phrase_length(parser, ahead, ":") > 0 || verb_ahead(parser, ahead, NULL)) {
            return false;
        }
    }
    return parser->suggests;
}

bool fail_figure(Parser *parser)
{
    if (!parser->suggests) {
        return refuse(parser, "whose", 1, NULL);
    }
    if (phrase_length(parser, 0, ">") > 0) {
        return refuse(parser, "quoted", 1, NULL);
    }
    Wording refused = wording_ahead(parser, WORDS_REFUSED, 0);
    if (str_equal(refused.meaning, "same-again")) {
        return refuse(parser, refused.meaning, refused.length, NULL);
    }
    if (verb_ahead(parser, 0, NULL) || peek(parser, 0)->kind == TOKEN_SIGN || at_end(parser)) {
        return refuse(parser, "whose", 1, NULL);
    }
    if (suggest_name(parser, KIND(NAME_OWN))) {
        return fail_unknown_name(parser, KIND(NAME_OWN));
    }

    TextList keywords = {0};
    text_list_add_words(parser->scratch, &keywords,
                        WORDS("game", "turn", "password", "say", "standing", "end", "everyone",
                              "everybody", "play on"));
    const char *meant = suggest_phrase(parser, &keywords);
    const char *tag = looks_like_remark(parser)               ? "remark"
                      : slot_length(parser, 0, "not") > 0     ? "negative"
                      : slot_length(parser, 0, "no-name") > 0 ? "whose"
                                                              : "unknown-figure";
    return meant ? refuse_with(parser, "slip", 1, meant) : refuse(parser, tag, 1, NULL);
}

const char *suggest_verb(const Parser *parser)
{
    if (!spend(parser, 50 * VERB_WORK)) {
        return NULL;
    }
    TextList spellings = {0};
    TextList names = {0};
    FOR_EACH (const Verb *const, verb, parser->lexicon->verbs) {
        if (!((*verb)->flags & (VERB_MODERATOR | VERB_REFUSED))) {
            VEC_PUSH(parser->scratch, names, (*verb)->spellings[0]);
        }
        text_list_add_words(parser->scratch, &spellings, (*verb)->spellings);
    }
    text_list_add_words(parser->scratch, &names, WORDS("when", "clear"));
    const char *meant = suggest_phrase(parser, &names);
    return meant ? meant : suggest_phrase(parser, &spellings);
}

bool fail_unknown_verb(Parser *parser, Wording refused)
{
    if (refused.length > 0) {
        return refuse(parser, refused.meaning, refused.length, NULL);
    }
    for (int action = ACTION_DRAW; action < ACTION_OWN; action++) {
        int length = longest_phrase(parser, 0, common_verb(action)->spellings, NULL);
        if (length > 0) {
            return refuse_with(parser, "other-rules", length, parser->view->setting->system->name);
        }
    }
    Wording elsewhere = inflected_wording(parser, WORDS_STEPS, 0);
    if (elsewhere.length > 0) {
        return refuse_with(parser, "other-rules", elsewhere.length,
                           parser->view->setting->system->name);
    }
    if (at_end(parser)) {
        return refuse(parser, "no-step", 1, NULL);
    }
    Name name = name_ahead(parser, TARGET_NAMES);
    const char *meant = name.length == 0 ? suggest_verb(parser) : NULL;
    return meant ? refuse_with(parser, "slip", 1, meant)
                 : refuse(parser, name.length > 0 ? "verb-wanted" : "unknown-verb", name.length,
                          NULL);
}

bool fail_target(Parser *parser, const Draft *draft, Target target, int length)
{
    const Step *step = &draft->step;
    int action = step->verb->action;
    if ((step->verb->flags & VERB_HOSTILE) && !target_is_person(target)) {
        return refuse(parser, "figures-only", length, step->verb);
    }
    if (step->target.kind != TARGET_NONE && action != ACTION_HOLD) {
        return refuse(parser, "second-target", length, step->verb);
    }
    if (action == ACTION_HOLD && draft->link == LINK_FOR) {
        return refuse_with(parser, "wait-for", length, target.id ? target.id : "enemy");
    }
    if (action == ACTION_TAKE_COVER) {
        return refuse(parser, "cover", length, step->verb);
    }
    return refuse(parser, is_journey(step->verb) ? "which-way" : "link", length, step->verb);
}

static const char *spots_in_brief(Arena *arena, const Verb *verb)
{
    TextList spots = {0};
    for (const char *const *word = verb->words; *word; word++) {
        if (!strchr(*word, ' ')) {
            VEC_PUSH(arena, spots, *word);
        }
    }
    return str_join(arena, &spots, ", ", " or ");
}

static const char *suggest_argument(const Parser *parser, const Step *step)
{
    TextList words = {0};
    text_list_add_words(parser->scratch, &words, step->verb->words);
    for (int degrees = 0; degrees < 360; degrees += 45) {
        VEC_PUSH(parser->scratch, words, compass_word(degrees));
    }
    text_list_add_words(parser->scratch, &words,
                        WORDS("nearest", "then", "until", "behind", "toward", "within", "outside"));
    const char *meant = suggest_whole_name(parser);
    meant = !meant && phrase_length(parser, -1, ",") > 0 ? suggest_verb(parser) : meant;
    return meant ? meant : suggest_phrase(parser, &words);
}

bool fail_argument(Parser *parser, const Step *step)
{
    const Verb *verb = step->verb;
    unsigned kinds = wanted_names(step);
    const char *word = peek(parser, 0)->text;
    Wording refused = wording_ahead(parser, WORDS_REFUSED, 0);
    if (str_equal(word, "horses") && !(verb->flags & VERB_HOSTILE)) {
        return refuse(parser, "one-horse", 1, verb);
    }
    if (suggest_name(parser, kinds)) {
        return fail_unknown_name(parser, kinds);
    }
    if (str_equal(refused.meaning, "which-way") || str_equal(refused.meaning, "no-aim-point")) {
        bool has_spots = (verb->takes & TAKES_AIM_POINT) || !(verb->flags & VERB_HOSTILE);
        if (*refused.meaning == 'w' ? !(verb->flags & VERB_HOSTILE) : !has_spots) {
            return refuse(parser, refused.meaning, refused.length, verb);
        }
    }
    if (str_index(WORDS("him", "her", "it", "there"), word) >= 0) {
        return refuse(parser, "pronoun", 1, verb);
    }
    if (verb_ahead(parser, 0, NULL) && !peek(parser, 0)->is_reworded &&
        !is_determiner(peek(parser, -1))) {
        return refuse(parser, "new-step", 1, verb);
    }

    const char *meant = suggest_argument(parser, step);
    if (meant) {
        return refuse_with(parser, "slip", 1, meant);
    }
    if (step_wants(step, TAKES_POINT) && word[strspn(word, "xy0123456789-")] == '\0') {
        return refuse(parser, "no-point", 1, verb);
    }
    if ((kinds & ~KIND(NAME_WEAPON)) && peek(parser, 0)->kind != TOKEN_SIGN &&
        !peek(parser, 0)->is_reworded && str_index(WORDS("of", "who", "that", "and"), word) < 0) {
        fail_unknown_name(parser, kinds);
        parser->faulty_verb = verb;
        return false;
    }
    if ((verb->takes & TAKES_AIM_POINT) && verb->words) {
        return refuse_with(parser, "no-spot", 1, spots_in_brief(parser->scratch, verb));
    }
    return refuse(parser, "unknown-word", 1, verb);
}
