// What a target means to a verb that does not take him anywhere.
#include "links.h"

static bool takes(const Verb *verb, Target target)
{
    static const unsigned needs[] = {
        [TARGET_FIGURE] = TAKES_FIGURE,  [TARGET_NEAREST] = TAKES_FIGURE,
        [TARGET_CARRIER] = TAKES_FIGURE, [TARGET_THING] = TAKES_THING,
        [TARGET_PLACE] = TAKES_PLACE,    [TARGET_POINT] = TAKES_POINT,
        [TARGET_SCENERY] = TAKES_POINT,  [TARGET_DIRECTION] = TAKES_DIRECTION,
    };
    return (verb->takes & needs[target.kind]) &&
           (verb->action != ACTION_DEPLOY || target.kind != TARGET_SCENERY);
}

static unsigned plain_links(const Verb *verb)
{
    switch (verb->action) {
    case ACTION_FOLLOW:
        return LINK(NONE) | LINK(TO) | LINK(AT) | LINK(BEHIND) | LINK(WITH) | LINK(NEAR);
    case ACTION_TAKE:
        return LINK(NONE) | LINK(FROM) | LINK(AT);
    case ACTION_DUCK:
        return PLAIN | LINK(NEAR) | LINK(BY) | LINK(BEHIND);
    case ACTION_WATCH:
        return PLAIN | LINK(OVER) | LINK(NEAR) | LINK(ALONG) | LINK(OUTSIDE);
    default:
        if (verb->flags & VERB_HOSTILE) {
            return PLAIN | LINK(WITH);
        }
        return PLAIN | (verb->takes == TAKES_FIGURE ? 0 : LINK(OVER) | LINK(VIA) | LINK(NEAR));
    }
}

// Words that say where he is to do it, or where its target is.
static bool join_whereabouts(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    int action = step->verb->action;
    bool is_attack = step->verb->flags & (VERB_HOSTILE | VERB_FIRES);
    bool seeks = is_attack || action == ACTION_TAKE || action == ACTION_MOUNT ||
                 action == ACTION_UNTIE || action == ACTION_FOLLOW;
    bool is_vantage =
        link_is(draft, LINK(FROM) | LINK(VIA) | (action == ACTION_LOOK ? LINK(IN) : 0)) ||
        draft->is_vantage;
    // "shoot anyone who goes near the flour"
    bool is_guarded = action == ACTION_SHOOT && step->target.kind == TARGET_NEAREST &&
                      draft->link == LINK_NEAR && target.id;
    if (!target_is_ground(target) && !is_guarded &&
        (target.kind != TARGET_THING || draft->link != LINK_BEHIND)) {
        return false;
    }
    // "get behind the wall", "take his rifle into the orchard"
    bool has_it = !step->weapon || (figure_find_weapon(parser->figure, step->weapon) >= 0 &&
                                    (draft->says_into || draft->link == LINK_TO));
    if (action == ACTION_TAKE && step->target.kind == TARGET_NONE && has_it) {
        step->weapon = NULL;
        change_verb(parser, draft, ACTION_GO);
        return link_is(draft, WHERE | LINK(TO)) && join_journey(parser, draft, target);
    }

    if (action == ACTION_FOLLOW && step->target.id && draft->link == LINK_TO) {
        return true;
    }
    if (seeks && step->target.id && link_is(draft, WHERE | (is_attack ? 0 : LINK(FROM))) &&
        !str_equal(step->target.id, parser->held) && !draft->is_vantage &&
        target.kind != TARGET_POINT) {
        return true;
    }
    if (action == ACTION_SHOOT && step->target.kind == TARGET_NEAREST &&
        link_is(draft, WHERE | LINK(VIA) | LINK(OVER)) && !draft->is_vantage) {
        // A watch takes no count of shots, and only one spot, so then this is a reaction.
        bool is_second = parser->is_watching && target.kind == TARGET_PLACE &&
                         !str_equal(target.id, parser->ground.id);
        if ((step->word || step->number_count > 0 || is_second) && ends_arguments(parser, 0)) {
            const char *near = target.kind == TARGET_PLACE ? "at" : "within close of";
            Step there = {verb_for(parser, ACTION_WATCH), target};
            const char *words = step_text(parser->scratch, &there) + strlen("watch ");
            rephrase(parser, (Wording){str_format(parser->scratch, "if enemy %s %s", near, words)});
            return target.kind != TARGET_POINT;
        }
        change_verb(parser, draft, ACTION_WATCH);
        return set_target(draft, RELATION_AT, target);
    }
    if (is_attack || action == ACTION_WATCH || action == ACTION_LOOK) {
        return is_vantage && first_go(parser, draft, target);
    }
    return !(step->verb->flags & (VERB_MOVES | VERB_AT_ONCE | VERB_MODERATOR)) &&
           action != ACTION_TAKE && action != ACTION_FACE &&
           !(action >= ACTION_OWN && step->verb->takes == TAKES_WEAPON) &&
           !(step->verb->takes & TAKES_POINT && step->target.kind) &&
           link_is(draft, WHERE | (action == ACTION_TIE ? LINK(TO) : 0)) &&
           first_go(parser, draft, target);
}

bool join_deed(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    const Verb *verb = step->verb;
    if (verb->action == ACTION_DEPLOY && step->target.kind == TARGET_NONE &&
        target.kind != TARGET_PLACE &&
        link_is(draft, LINK(NONE) | LINK(AT) | LINK(BY) | LINK(NEAR) | LINK(BEHIND))) {
        Target spot = spot_beside(parser, target, draft->link == LINK_BEHIND);
        return spot.kind == TARGET_POINT && set_target(draft, RELATION_AT, spot);
    }
    // "open the gate for Silas"
    if (verb->takes == TAKES_POINT && draft->link == LINK_FOR && target.kind == TARGET_FIGURE) {
        return verb->action == ACTION_OPEN;
    }
    // "start in the hotel, at a window"
    if (verb->action == ACTION_DEPLOY && step->target.kind == TARGET_PLACE &&
        target_is_ground(target) && link_is(draft, LINK(AT) | LINK(BY) | LINK(NEAR))) {
        VEC_PUSH(parser->scratch, draft->before, *step);
        *step = (Step){verb_for(parser, ACTION_GO), target, .mark = step->mark};
        return true;
    }
    if (verb->action == ACTION_DUCK && draft->link == LINK_AWAY &&
        target_is_window(parser, target)) {
        return true;
    }
    // "duck down inside the coach"
    if (verb->action == ACTION_DUCK && draft->link == LINK_IN && target.id &&
        str_equal(target.id, parser->figure->mount)) {
        return true;
    }
    // He can take aim only at a figure, so to aim at a spot is to watch it.
    if (verb->action == ACTION_AIM && step->target.kind == TARGET_NONE && !step->word &&
        target_is_ground(target) && target.kind != TARGET_POINT &&
        link_is(draft, LINK(NONE) | LINK(AT) | LINK(ON)) && !draft->is_vantage) {
        change_verb(parser, draft, ACTION_WATCH);
        return set_target(draft, RELATION_AT, target);
    }
    if (verb->action == ACTION_LOOK && !target_is_person(target) &&
        link_is(draft, LINK(NONE) | LINK(AT) | LINK(TO) | LINK(TOWARD))) {
        change_verb(parser, draft, ACTION_FACE);
        return step->target.kind == TARGET_NONE && set_target(draft, RELATION_AT, target);
    }
    if (step->target.kind == TARGET_NONE && takes(verb, target) && !draft->is_vantage &&
        link_is(draft, plain_links(verb))) {
        return set_target(draft, RELATION_AT, target);
    }
    // "watch the street to the west"
    if (verb->action == ACTION_WATCH && target.kind == TARGET_DIRECTION &&
        stands_in(parser, step->target)) {
        return set_target(draft, RELATION_AT, target);
    }
    bool names_holder = verb->action == ACTION_TAKE && draft->link == LINK_FROM &&
                        step->target.kind == TARGET_THING && target_is_person(target);
    // "present at finch" names the mark for the shot that follows.
    bool names_mark = verb->action >= ACTION_OWN && verb->takes == TAKES_WEAPON &&
                      draft->link == LINK_AT && target_is_person(target);
    bool names_load = verb->action == ACTION_MOUNT && draft->link == LINK_WITH &&
                      target.kind == TARGET_THING && !target_is_mount(parser, target) &&
                      first_get(parser, draft, target);
    return names_holder || names_mark || names_load ||
           (verb->action == ACTION_DISMOUNT && target_is_mount(parser, target)) ||
           (verb->action == ACTION_SURRENDER && target_is_person(target) &&
            draft->link == LINK_TO) ||
           join_whereabouts(parser, draft, target);
}
