// Words that give a step its target, but could as well mean something else.
#include "../grammar/parser.h"
#include "base/text.h"

// To "push Hale" or "bolt the door" is not to go there, though "push on" and "bolt north" are
// moves.
static bool is_object_of_move(const Parser *parser, const Draft *draft, Target target)
{
    Parser verb = *parser;
    verb.at = parser->arguments_at;
    if (!is_journey(draft->step.verb) || draft->step.load || draft->link != LINK_NONE ||
        !peek(&verb, -1)->is_reworded || draft->step.target.kind != TARGET_NONE ||
        !(target_is_person(target) || target.kind == TARGET_THING ||
          target_is_door(parser, target))) {
        return false;
    }
    const char *typed = name_key(parser->scratch, text_fold(parser->scratch, quote_behind(&verb)));
    const char *const *reaching =
        WORDS("reach", "join", "rejoin", "meet", "find", "check", "rush", "man", "storm");
    bool is_reaching = strchr(typed, ' ');
    for (; *reaching; reaching++) {
        is_reaching |= str_starts(typed, *reaching);
    }
    return !is_reaching && phrase_length(&verb, -1, "to") > 0 && *typed && !str_equal(typed, "to");
}

bool may_describe_somebody(const Parser *parser)
{
    return slot_length(parser, 0, "describing") > 0;
}

bool may_describe_target(const Parser *parser, const Step *step)
{
    if (step->target.kind == TARGET_SCENERY && !step->target.id) {
        return phrase_length(parser, 0, "across") > 0;
    }
    bool awaits_anybody = step->verb->action == ACTION_WATCH && step->target.kind == TARGET_NONE &&
                          peek(parser, -1)->is_reworded && parser->verb != step->verb;
    return (awaits_anybody ||
            ((step->verb->flags & VERB_HOSTILE) && step->target.kind == TARGET_NEAREST)) &&
           !phrase_length(parser, -1, ",") && may_describe_somebody(parser);
}

bool check_sense(Parser *parser, const Draft *draft, Target target, int start)
{
    int end = parser->at;
    bool only_goes = is_journey(draft->step.verb) && !draft->step.load && !draft->is_ridden;
    // "put the rest into Pete"
    bool goes_into_somebody =
        only_goes && draft->says_into && draft->link == LINK_IN && target_is_person(target);
    bool goes_for_somebody = only_goes && draft->link == LINK_FOR && target_is_person(target) &&
                             draft->link_at == parser->arguments_at;
    if (goes_into_somebody || goes_for_somebody || is_object_of_move(parser, draft, target)) {
        parser->at = parser->arguments_at - 1;
        return refuse(parser, "two-senses", end - parser->at, NULL);
    }
    parser->at = start;
    // "take the gold, go to the door and guard it"
    if (phrase_length(parser, 0, "it") > 0 && target.kind == TARGET_THING &&
        parser->is_spot_fresher &&
        (draft->step.verb->action == ACTION_WATCH ||
         (only_goes && !(draft->step.verb->takes & TAKES_LOAD) && draft->link != LINK_WITH))) {
        return refuse(parser, "pronoun", 1, draft->step.verb);
    }
    bool is_own_mount = target.kind == TARGET_THING &&
                        str_equal(target.id, parser->figure->mount) && !parser->has_dismounted &&
                        !parser->is_group && !parser->in_reaction;
    if (only_goes && is_own_mount && peek(parser, 0)->is_reworded && draft->link != LINK_ON) {
        return refuse_with(parser, "own-mount", 1, target.id);
    }
    // "in, gold, out", "go to the window, Jody first"
    if (only_goes && (target.kind == TARGET_THING || target.kind == TARGET_FIGURE) &&
        phrase_length(parser, -1, ",") > 0) {
        return refuse(parser, "verb-wanted", end - start, NULL);
    }
    parser->at = end;
    return true;
}
