// What a target means to a verb that does not take him anywhere.
#include "../stages/stages.h"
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

// Whom a watch for "anyone who enters the yard" would fire at before anybody has; or NULL.
static const Figure *there_already(const Parser *parser, Target ground)
{
    if (ground.kind != TARGET_PLACE || !has_position(parser) || !line_says(parser, "crossing")) {
        return NULL;
    }
    Senses senses = view_senses(parser->scratch, parser->view, parser->figure);
    return watched_enemy(&senses, &(Step){verb_for(parser, ACTION_WATCH), ground});
}

// "shoot anyone who crosses the bridge" is a watch. That takes no count of shots and only one spot,
// so anything more particular is a reaction.
static bool join_ambush(Parser *parser, Draft *draft, Target target)
{
    // "shoot anyone who comes out of the hotel"
    if (draft->link == LINK_OUTSIDE && is_building(parser, target)) {
        target = (Target){TARGET_SCENERY, target.id, .scenery = SCENERY_DOOR};
    }
    // "anyone who shows at a window" is not at the nearest only.
    if (target.kind == TARGET_SCENERY && target.scenery == SCENERY_WINDOW && !target.id &&
        !stands_indoors(parser) && longest_phrase(parser, -2, WORDS("a", "any"), NULL) > 0) {
        target = building_at_stake(parser);
        if (!target.id) {
            return false;
        }
    }
    bool is_second = parser->is_watching && target.kind == TARGET_PLACE &&
                     !str_equal(target.id, parser->ground.id);
    const Figure *early = there_already(parser, target);
    bool is_within =
        early && place_contains(setting_place(parser->view->setting, target.id), early->spot.at);
    if (is_within && line_says(parser, "holding-fire")) {
        return false;
    }
    if (!is_particular_attack(draft) && !is_second && (!early || is_within)) {
        change_verb(parser, draft, ACTION_WATCH);
        return set_target(draft, RELATION_AT, target);
    }
    // To a man indoors, whoever "comes through the door" has come in.
    if (target_is_door(parser, target) && stands_indoors(parser) && line_says(parser, "through") &&
        stands_in(parser, building_meant(parser))) {
        target = building_meant(parser);
    }
    return ends_arguments(parser, 0) && await_enemy_at(parser, target);
}

bool await_enemy_at(Parser *parser, Target target)
{
    const char *near =
        target.kind == TARGET_PLACE
            ? "at"
            : str_format(
                  parser->scratch, "within %s of",
                  str_hundredths(parser->scratch, CLOSE * parser->view->setting->board.reach / 2));
    Step there = {verb_for(parser, ACTION_WATCH), target};
    const char *words = step_text(parser->scratch, &there) + strlen("watch ");
    rephrase(parser, (Wording){str_format(parser->scratch, "if enemy %s %s", near, words)});
    parser->tokens.items[parser->at].is_reworded = true;
    return target.kind != TARGET_POINT || target.told;
}

// "take the gold from the bank", "shoot pete behind the trough"
static bool only_locates_target(const Parser *parser, const Draft *draft, Target target)
{
    const Step *step = &draft->step;
    int action = step->verb->action;
    bool is_attack = step->verb->flags & (VERB_HOSTILE | VERB_FIRES);
    bool seeks = is_attack || action == ACTION_TAKE || action == ACTION_MOUNT ||
                 action == ACTION_UNTIE || action == ACTION_FOLLOW;
    return seeks && step->target.id && link_is(draft, WHERE | (is_attack ? 0 : LINK(FROM))) &&
           !str_equal(step->target.id, parser->held) && !draft->is_vantage &&
           target.kind != TARGET_POINT;
}

// "shoot from the window". A man who is out of doors fires through one from where he stands.
static bool join_vantage(Parser *parser, Draft *draft, Target target)
{
    bool looks = draft->step.verb->action == ACTION_LOOK;
    bool is_opening = target_is_window(parser, target) || target_is_door(parser, target);
    if (!looks && draft->link == LINK_VIA && !draft->is_vantage &&
        (!is_opening || (!parser->has_moved && !stands_indoors(parser)))) {
        return is_opening;
    }
    return (draft->is_vantage || link_is(draft, LINK(FROM) | LINK(VIA) | (looks ? LINK(IN) : 0))) &&
           first_go(parser, draft, target);
}

// Words that say where he is to do it, or where its target is.
static bool join_whereabouts(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    const Verb *verb = step->verb;
    int action = verb->action;
    bool awaits_anybody = (verb->flags & VERB_HOSTILE) && action != ACTION_AIM &&
                          step->target.kind == TARGET_NEAREST && !draft->is_vantage;
    // "shoot anyone who goes near the flour"
    bool is_guarded = awaits_anybody && draft->link == LINK_NEAR && target.id;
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
    if ((action == ACTION_FOLLOW && step->target.id && draft->link == LINK_TO &&
         note_unheeded(parser, draft->link_at)) ||
        only_locates_target(parser, draft, target)) {
        return true;
    }
    if (awaits_anybody && link_is(draft, WHERE | LINK(VIA) | LINK(OVER))) {
        return join_ambush(parser, draft, target);
    }
    if ((verb->flags & (VERB_HOSTILE | VERB_FIRES)) || action == ACTION_WATCH ||
        action == ACTION_LOOK) {
        return join_vantage(parser, draft, target);
    }
    // To "jump the fence into the corral", he does not go there first.
    return !(verb->flags & (VERB_MOVES | VERB_AT_ONCE | VERB_MODERATOR)) && action != ACTION_TAKE &&
           !(action >= ACTION_OWN && draft->says_into) && action != ACTION_FACE &&
           !(action >= ACTION_OWN && verb->takes == TAKES_WEAPON) &&
           !(verb->takes & TAKES_POINT && step->target.kind) &&
           link_is(draft, WHERE | (action == ACTION_TIE ? LINK(TO) : 0)) &&
           first_go(parser, draft, target);
}

// Whether the words add nothing to the step, and take nothing from it.
static bool goes_without_saying(const Parser *parser, const Draft *draft, Target target)
{
    const Verb *verb = draft->step.verb;
    switch (verb->action) {
    case ACTION_OPEN: // "for Silas"
        return draft->link == LINK_FOR && target.kind == TARGET_FIGURE;
    case ACTION_DUCK: // "away from the window", "inside the coach"
        return draft->link == LINK_AWAY ? target_is_window(parser, target)
                                        : draft->link == LINK_IN && target.id &&
                                              str_equal(target.id, parser->figure->mount);
    case ACTION_TAKE:
        return draft->link == LINK_FROM && draft->step.target.kind == TARGET_THING &&
               target_is_person(target);
    case ACTION_DISMOUNT:
        return target_is_mount(parser, target);
    case ACTION_SURRENDER:
        return draft->link == LINK_TO && target_is_person(target);
    default: // "present at finch" names the mark for the shot that follows.
        return verb->action >= ACTION_OWN && verb->takes == TAKES_WEAPON &&
               draft->link == LINK_AT && target_is_person(target);
    }
}

bool join_deploy(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    unsigned beside = LINK(AT) | LINK(BY) | LINK(NEAR);
    if (step->target.kind == TARGET_NONE &&
        (target.kind != TARGET_PLACE || draft->link == LINK_BEHIND) &&
        link_is(draft, beside | LINK(NONE) | LINK(BEHIND))) {
        Target spot = spot_beside(parser, target, draft->link == LINK_BEHIND);
        return spot.kind == TARGET_POINT && set_target(draft, RELATION_AT, spot);
    }
    if (step->target.kind == TARGET_PLACE && target.kind == TARGET_POINT && !target.told &&
        link_is(draft, beside)) {
        return set_target(draft, RELATION_AT, target);
    }
    // "start at 24,25 in the store"
    if (step->target.kind == TARGET_POINT && target.kind == TARGET_PLACE &&
        draft->link == LINK_IN) {
        return place_contains(setting_place(parser->view->setting, target.id), step->target.point);
    }
    // "start in the hotel, at a window"
    if (is_building(parser, step->target) && link_is(draft, beside | LINK(IN) | LINK(BEHIND))) {
        Target spot = just_inside(parser, step->target.id, target);
        return spot.kind == TARGET_POINT && set_target(draft, RELATION_AT, spot);
    }
    return join_deed(parser, draft, target);
}

bool join_deed(Parser *parser, Draft *draft, Target target)
{
    Step *step = &draft->step;
    const Verb *verb = step->verb;
    if (goes_without_saying(parser, draft, target)) {
        return true;
    }
    // "charge with Gaspard" is no attack on him.
    if ((verb->flags & VERB_HOSTILE) && draft->link == LINK_WITH &&
        target_is_friend(parser, target)) {
        return false;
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
    if (verb->action == ACTION_MOUNT && is_brought(parser, draft, target) &&
        draft->link == LINK_WITH) {
        return first_get(parser, draft, target);
    }
    return join_whereabouts(parser, draft, target);
}
