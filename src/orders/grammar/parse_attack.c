// The words that say how, when and at whom else he is to shoot.
#include "arguments.h"

bool take_alternative(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int start = parser->at;
    parser->seams.is_prose |= phrase_length(parser, -1, ",") > 0;
    // After "if rook is down, shoot belle", an "otherwise" is for when he is not.
    if (parser->in_reaction && says(parser, 1, "otherwise")) {
        return refuse(parser, "alternative", 1, NULL);
    }
    bool is_denied = accept_phrase(parser, "not");
    accept_phrase(parser, "or");
    accept_any(parser, WORDS("at", "on"));
    parser->at += is_determiner(peek(parser, 0)) && name_ahead(parser, TARGET_NAMES).length == 0;

    Target quarry = parser->quarry;
    step->target = step->target.kind == TARGET_NONE && !is_denied ? quarry : step->target;
    Target other = {0};
    if (!parse_target(parser, KIND(NAME_FIGURE), &other)) {
        return false;
    }
    parser->quarry = quarry;
    other.kind = other.kind == TARGET_ENEMY ? TARGET_NEAREST : other.kind;
    bool is_same = other.kind == TARGET_FIGURE && str_equal(other.id, step->target.id);
    if (!target_is_person(other) || !target_is_person(step->target) ||
        (is_same && !parser->is_stored) || !(step->verb->flags & VERB_HOSTILE) ||
        (is_denied && step->target.kind != TARGET_FIGURE)) {
        int length = max_int(parser->at - start, 1);
        parser->at = start;
        return refuse(parser, is_denied ? "negative" : "alternative", length, NULL);
    }
    if (is_denied && phrase_length(parser, 0, "or") > 0) {
        return refuse(parser, "negative", 1, NULL);
    }
    if (!is_denied) {
        VEC_PUSH(parser->arena, step->fallbacks, other);
    }
    return true;
}

bool take_lookout(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    if ((!(step->verb->flags & VERB_HOSTILE) && action != ACTION_WATCH) ||
        step->fallbacks.count > 0) {
        parser->at--;
        return refuse(parser, "unknown-word", 1, step->verb);
    }
    bool needs_range = phrase_length(parser, -1, "reachable") > 0;
    // A watch never ends, so it will not do for "fire when he can, then reload".
    bool is_once = needs_range && separator_ahead(parser) > 0 && !pause_ahead(parser, 0).is_stroke;
    bool follows_aim = needs_range && parser->last.is_bare_verb && parser->latest.verb &&
                       parser->latest.verb->action == ACTION_AIM;
    // A bare watch would fire at men who are still outside.
    bool intrudes = phrase_length(parser, -1, "intruding") > 0 && !parser->is_watching;
    // "wait for anyone who comes in"
    if (action == ACTION_WATCH && intrudes && !step->target.kind) {
        step->verb = verb_for(parser, ACTION_SHOOT);
        step->target = (Target){TARGET_NEAREST};
        action = ACTION_SHOOT;
    }
    if (action != ACTION_WATCH && (is_particular_attack(draft) || intrudes || is_once ||
                                   follows_aim || (step->target.id && !needs_range))) {
        // "cover the gate, and fire three shots at whoever he sees there"
        int there = phrase_length(parser, 0, "there");
        if (parser->is_watching && parser->ground.kind && !step->target.id && !needs_range &&
            !phrase_length(parser, -1, "intruding") && ends_arguments(parser, there)) {
            parser->at += there;
            return await_enemy_at(parser, parser->ground);
        }
        parser->at--;
        const char *sign = needs_range ? "in range" : "seen";
        if (phrase_length(parser, 0, "intruding") > 0) {
            // Out in the open, whoever "rides in" may be coming anywhere near.
            if (!parser->building && !stands_indoors(parser) && !nearest_place(parser, true)) {
                return refuse(parser, "which-way", 1, step->verb);
            }
            sign = "at building";
        }
        const char *meaning =
            str_format(parser->scratch, "if %s%s", step->target.id ? "" : "enemy ", sign);
        reword(parser, (Wording){meaning, .length = 1});
        return true;
    }
    if (step->target.kind == TARGET_NONE && parser->quarry.id) {
        step->target = parser->quarry;
    }
    step->verb = verb_for(parser, ACTION_WATCH);
    step->target = step->target.kind == TARGET_NEAREST ? (Target){0} : step->target;
    return true;
}

bool take_manner(Parser *parser, Draft *draft)
{
    if (draft->step.verb->action != ACTION_SHOOT) {
        return false;
    }
    int start = parser->at;
    draft->is_aimed |= accept_phrase(parser, "aimed");
    draft->empties |= accept_phrase(parser, "emptying");
    draft->harries |= accept_phrase(parser, "ceaselessly");
    draft->kills |= accept_phrase(parser, "fatally");
    bool has_phases = parser->view->setting->system->budget.has_phases;
    if (!draft->step.word && draft->step.verb->max_numbers == 0 &&
        accept_any(parser, has_phases ? WORDS("all", "both barrels") : WORDS("all"))) {
        draft->times = has_phases ? 2 : 1;
        link_used(draft);
    }
    return parser->at > start;
}
