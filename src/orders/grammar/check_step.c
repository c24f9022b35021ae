// Whether a step makes sense, and can stand where it does.
#include "base/limits.h"
#include "links.h"

bool check_handling(Parser *parser, const Step *step, int length)
{
    const Target *target = &step->target;
    int action = step->verb->action;
    if (action == ACTION_TAKE && target->kind == TARGET_THING &&
        view_thing(parser->view, target->id)->kind != THING_OBJECT) {
        return refuse_with(parser, "take-mount", length, target->id);
    }
    if (action == ACTION_MOUNT && target->kind == TARGET_THING && !parser->is_formal &&
        !target_is_mount(parser, *target)) {
        return refuse(parser, "two-senses", length, NULL);
    }
    const Figure *figure =
        target->kind == TARGET_FIGURE ? view_figure(parser->view, target->id) : NULL;
    bool robs = action == ACTION_TAKE &&
                (step->weapon || (figure && figure->status != FIGURE_ACTIVE) ||
                 has_word(parser, length, WORDS("from", "gun", "handgun", "longarm", "spreadgun")));
    if (action == ACTION_TAKE && target_is_person(*target) && !robs) {
        return refuse_with(parser, "take-figure", length, figure ? figure->id : "nearest");
    }
    if (action == ACTION_TAKE && target->kind == TARGET_NONE && !step->weapon &&
        (str_starts(peek(parser, lead_in_length(parser, 0))->key, "get") ||
         phrase_length(parser, -1, "to") > 0)) {
        return refuse(parser, "no-target", length, step->verb);
    }
    bool has_load = parser->figure->carrying.count > 0 || parser->held || parser->has_taken ||
                    (parser->in_reaction && parser->is_formal);
    if (action == ACTION_DROP && target->kind == TARGET_NONE && !step->weapon && !has_load) {
        return refuse(parser, "drop-what", length, NULL);
    }
    // "drop the black" may be to shoot it.
    const Thing *thing = target->kind == TARGET_THING ? view_thing(parser->view, target->id) : NULL;
    if (action == ACTION_DROP && thing && thing->kind == THING_HORSE && !has_load &&
        !text_list_has(&thing->holders, parser->figure->id) && length > 2) {
        return refuse(parser, "drop-what", length, NULL);
    }
    return true;
}

// "gallop" has by now become `move to`.
static bool says_ride(const Parser *parser, int length)
{
    Parser rest = *parser;
    for (; rest.at < parser->at + length; rest.at++) {
        const char *typed = typed_word(&rest);
        for (const char *const *stem = WORDS("ride", "riding", "gallop", "canter", "spur", "drive");
             *stem; stem++) {
            if (str_starts(typed, *stem) && verb_ahead(&rest, 0, NULL) &&
                !is_determiner(peek(&rest, -1))) {
                return true;
            }
        }
    }
    return false;
}

static bool is_mounted_by_then(const Parser *parser, const Draft *draft)
{
    const Thing *held = view_thing(parser->view, parser->held);
    bool is_mounted =
        parser->has_mounted || (!parser->has_dismounted &&
                                (parser->figure->mount || (held && held->kind != THING_OBJECT)));
    FOR_EACH (const Step, step, draft->before) {
        is_mounted |= step->verb->action == ACTION_MOUNT;
    }
    return is_mounted;
}

static bool commands_rider(const View *view)
{
    FOR_EACH (const Figure, figure, view->figures) {
        if (figure->mount && view_commands(view, figure)) {
            return true;
        }
    }
    return false;
}

bool settle_riding(Parser *parser, Draft *draft, const Plan *plan, int length)
{
    if (!(draft->step.verb->flags & VERB_MOVES) || draft->step.verb->action == ACTION_MOUNT ||
        !says_ride(parser, length) || is_mounted_by_then(parser, draft)) {
        return true;
    }
    // In "all ride for the cabin", one who is on foot runs.
    if (parser->is_group && plan->count == 0 && !parser->has_dismounted &&
        !thing_of_kind(parser, THING_HORSE) && commands_rider(parser->view)) {
        return true;
    }
    if (parser->has_dismounted && parser->figure->mount) {
        return first_do(parser, draft, ACTION_MOUNT, RELATION_AT,
                        (Target){TARGET_THING, parser->figure->mount});
    }
    const Step *last = last_step(plan);
    bool is_beside = last && target_is_mount(parser, last->target) && draft->before.count == 0 &&
                     (is_journey(last->verb) || last->verb->action == ACTION_UNTIE) &&
                     last->verb->action != ACTION_TOWARD && !last->load && !parser->is_group;
    return is_beside ? first_do(parser, draft, ACTION_MOUNT, RELATION_AT, last->target)
                     : refuse(parser, "not-mounted", length, NULL);
}

// Its words may have changed its verb for one that cannot take all that it has. Then its text
// would not read back.
static bool suits_verb(const Step *step)
{
    const Verb *verb = step->verb;
    bool is_plain = step->relation == RELATION_AT && step->distance == 0;
    return step->number_count <= verb->max_numbers &&
           (!step->word || (verb->words && str_index(verb->words, step->word) >= 0)) &&
           (!step->weapon || (verb->takes & TAKES_WEAPON)) &&
           (!step->load || (verb->takes & TAKES_LOAD)) &&
           (!step->has_aim_point || (verb->takes & TAKES_AIM_POINT)) &&
           (step->fallbacks.count == 0 || (verb->flags & VERB_HOSTILE)) &&
           (is_plain || is_journey(verb) ||
            (verb->action == ACTION_TAKE_COVER && step->distance == 0));
}

bool check_step(Parser *parser, const Step *step, int length)
{
    const Verb *verb = step->verb;
    bool has_way = step->target.kind != TARGET_NONE || step->relation == RELATION_OUTSIDE;
    if ((verb->flags & VERB_MODERATOR) && parser->view->kind != VIEWER_MODERATOR) {
        return refuse(parser, "moderators", length, verb);
    }
    if (((verb->flags & VERB_NEEDS_TARGET) || step->distance > 0) && !has_way) {
        return refuse(parser, verb->flags & VERB_MOVES ? "which-way" : "no-target", length, verb);
    }
    if (!suits_verb(step)) {
        return refuse(parser, "link", length, verb);
    }
    if (step->distance > 0 && step->relation > RELATION_WITHIN) {
        return refuse(parser, "which-way", length, verb);
    }
    if (step->number_count < verb->min_numbers || (verb->action == ACTION_LEAD && !step->load) ||
        (verb->action == ACTION_GIVE && !step->load == !step->weapon)) {
        return refuse(parser, "unfinished", length, verb);
    }
    bool needs_another = (verb->flags & (VERB_HOSTILE | VERB_MOVES)) ||
                         verb->action == ACTION_GIVE ||
                         (verb->action == ACTION_WATCH && parser->is_group);
    if (needs_another && step->target.kind == TARGET_FIGURE &&
        str_equal(step->target.id, parser->figure->id)) {
        return refuse(parser, OWN_TARGET, length, verb);
    }
    // "Nobody moves until Ned is at the door" is for all but Ned.
    const Condition *awaited = step->until.items;
    if (parser->is_group && verb->action == ACTION_HOLD && step->until.count > 0 &&
        (awaited->kind == CONDITION_AT || awaited->kind == CONDITION_FIRES ||
         awaited->kind == CONDITION_MOVES) &&
        str_equal(awaited->subject.id, parser->figure->id)) {
        return refuse(parser, OWN_TARGET, length, verb);
    }
    if (step->until.count > 0 && (verb->flags & (VERB_AT_ONCE | VERB_BREAKS_IN | VERB_MODERATOR))) {
        return refuse(parser, "only-once", length, verb);
    }
    return true;
}

static bool has_timed_step(const Plan *plan)
{
    FOR_EACH (const Step, step, *plan) {
        if (!(step->verb->flags & (VERB_AT_ONCE | VERB_MODERATOR))) {
            return true;
        }
    }
    return false;
}

bool check_position(Parser *parser, const Step *step, const Plan *plan)
{
    const Verb *verb = step->verb;
    if (plan->count >= LIMIT_STEPS) {
        return refuse_with(parser, "too-many-steps", 1,
                           str_format(parser->scratch, "%d", LIMIT_STEPS));
    }
    const Step *last = last_step(plan);
    if (last && last->verb->action == ACTION_REPEAT && last->until.count == 0) {
        return refuse(parser, "after-repeat", 1, verb);
    }
    if (verb->action == ACTION_REPEAT && !has_timed_step(plan) && !parser->is_stored) {
        return refuse(parser, "nothing-to-repeat", 1, verb);
    }
    if ((verb->flags & VERB_BREAKS_IN) && (!parser->in_reaction || plan->count > 0)) {
        return refuse(parser, "breaks-in", 1, verb);
    }
    if ((verb->flags & (VERB_AT_ONCE | VERB_MODERATOR)) && parser->in_reaction) {
        return refuse_with(parser, "at-once", 1, step_text(parser->scratch, step));
    }
    return true;
}
