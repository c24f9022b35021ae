// Whether a step makes sense, and can stand where it does.
#include <ctype.h>
#include <strings.h>

#include "base/limits.h"
#include "links.h"

static bool has_word(const Parser *parser, int length, const char *const *words)
{
    for (int ahead = 0; ahead < length; ahead++) {
        if (str_index(words, peek(parser, ahead)->key) >= 0) {
            return true;
        }
    }
    return false;
}

bool check_handling(Parser *parser, const Step *step, int length)
{
    const Target *target = &step->target;
    int action = step->verb->action;
    if (action == ACTION_TAKE && target->kind == TARGET_THING &&
        view_thing(parser->view, target->id)->kind != THING_OBJECT) {
        return refuse_with(parser, "take-mount", length, target->id);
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
                    (parser->in_reaction && strchr(parser->line, ':'));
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

// As it was typed, since "gallop" has by now become `move to`.
static bool says_ride(const Parser *parser, int length)
{
    static const char *const stems[] = {"ride", "riding", "gallop", "canter", "spur", "drive"};
    for (int ahead = 0; ahead < length; ahead++) {
        const char *typed = parser->line + peek(parser, ahead)->offset;
        for (int i = 0; i < COUNT_OF(stems); i++) {
            if (tolower((unsigned char)*typed) == *stems[i] &&
                strncasecmp(typed, stems[i], strlen(stems[i])) == 0 &&
                verb_ahead(parser, ahead, NULL) && !is_determiner(peek(parser, ahead - 1))) {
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

bool settle_riding(Parser *parser, Draft *draft, const Plan *plan, int length)
{
    if (!(draft->step.verb->flags & VERB_MOVES) || draft->step.verb->action == ACTION_MOUNT ||
        !says_ride(parser, length) || is_mounted_by_then(parser, draft)) {
        return true;
    }
    // In "all ride for the cabin", one who is on foot runs.
    FOR_EACH (const Figure, figure, parser->view->figures) {
        if (parser->is_group && !thing_of_kind(parser, THING_HORSE) && !parser->has_dismounted &&
            figure->mount && view_commands(parser->view, figure) && plan->count == 0) {
            return true;
        }
    }
    if (parser->has_dismounted && parser->figure->mount) {
        return first_do(parser, draft, ACTION_MOUNT, RELATION_AT,
                        (Target){TARGET_THING, parser->figure->mount});
    }
    const Step *last = plan->count > 0 ? &plan->items[plan->count - 1] : NULL;
    bool is_beside = last && target_is_mount(parser, last->target) && draft->before.count == 0 &&
                     (is_journey(last->verb) || last->verb->action == ACTION_UNTIE) &&
                     last->verb->action != ACTION_TOWARD && !last->load && !parser->is_group;
    return is_beside ? first_do(parser, draft, ACTION_MOUNT, RELATION_AT, last->target)
                     : refuse(parser, "not-mounted", length, NULL);
}

// In "rush Pete and get at him", the second verb must have meant something else.
static bool repeats_journey(const Parser *parser, const Step *step, const Plan *plan)
{
    const Step *last = plan->count > 0 ? &plan->items[plan->count - 1] : NULL;
    return last && step->target.kind == TARGET_FIGURE &&
           str_equal(step->target.id, last->target.id) && is_journey(step->verb) &&
           is_journey(last->verb) && last->verb->action != ACTION_TOWARD &&
           step->verb->action != ACTION_TOWARD && step->relation == RELATION_AT &&
           last->relation == RELATION_AT && !pause_behind(parser).is_stroke;
}

bool check_wording(Parser *parser, const Step *step, const Plan *plan, int length)
{
    const Verb *verb = step->verb;
    if (verb->action == ACTION_WATCH && step->target.kind == TARGET_NONE && !parser->is_group &&
        str_equal(quote_ahead(parser, length), "'cover'")) {
        return refuse(parser, "bare-cover", length, NULL);
    }
    // To leave the board is for good, and to "get out" with a prize may be to leave it.
    const char *words = quote_ahead(parser, length);
    bool may_only_retreat = verb->action == ACTION_LEAVE && !is_escaping(parser) &&
                            !strchr(parser->line, ':') && str_ends(words, " away'") &&
                            !step->target.kind;
    bool may_escape = step->relation == RELATION_OUTSIDE && !step->target.kind &&
                      str_starts(words, "'get") &&
                      (is_escaping(parser) || (!parser->has_moved && !stands_indoors(parser))) &&
                      peek(parser, length)->kind == TOKEN_END;
    if (may_only_retreat || may_escape) {
        return refuse(parser, "how-far", length, NULL);
    }
    // "Dutch, keep their heads down"
    // What `skirt` takes is where he ends, and not what he keeps clear of.
    bool skirts_it = str_equal(verb->spellings[0], "skirt") && strstr(words, "skirt") &&
                     target_is_ground(step->target) && !strchr(parser->line, ':') &&
                     !strstr(words, " to ") && !strstr(words, " and ");
    if (repeats_journey(parser, step, plan) || skirts_it ||
        (verb->action == ACTION_DUCK && !parser->is_group && strstr(words, "their heads"))) {
        return refuse(parser, "two-senses", length, NULL);
    }
    if (verb->action == ACTION_HOLD && step->until.count == 0 && strstr(words, " for the ") &&
        !strstr(words, "moment") && peek(parser, length)->kind != TOKEN_END &&
        str_starts(words, "'wait")) {
        return refuse_with(parser, "wait-for", length, "NAME");
    }
    // "Cole goes to Wade, and he covers him"
    if (plan->count > 0 && target_is_friend(parser, step->target) && str_ends(words, " him'") &&
        phrase_length(parser, 0, "he") > 0) {
        return refuse(parser, "doer", 1, NULL);
    }
    // In "hold fire until he reaches the bank", he would never set out.
    if (verb->action == ACTION_HOLD && step->until.count == 1 &&
        step->until.items[0].kind == CONDITION_AT && !step->until.items[0].subject.kind &&
        !step->until.items[0].negated && !parser->figure->mount && !strchr(parser->line, ':')) {
        return refuse(parser, "who", length, NULL);
    }
    // To a man with a gun, "attack Pete" and "hit Pete" may be to shoot him.
    const Weapon *held = figure_weapon_in_hand(parser->figure);
    if (verb->action == ACTION_FIGHT && held && weapon_is_gun(held) && !step->weapon &&
        !strchr(parser->line, ':') && (strstr(words, "attack") || strstr(words, "hit")) &&
        !strstr(words, "with") && !strstr(words, "hand")) {
        return refuse(parser, "stand-and-fight", length, NULL);
    }
    // "Morel fires, then Kessler"; and "their sergeant", when only his own is known.
    if ((verb->flags & VERB_HOSTILE) && target_is_friend(parser, step->target) && !step->load &&
        (!verb_ahead(parser, 0, NULL) || !strchr(parser->line, ':') ||
         has_word(parser, length, WORDS("their")))) {
        return refuse_with(parser, "at-friend", length, step->target.id);
    }
    const Verb *last = plan->count > 0 ? plan->items[plan->count - 1].verb : NULL;
    // "take the gold, but shoot Pete first". In "duck and shoot Pete first" he is the first of
    // many.
    if (last && phrase_length(parser, length - 1, "first") > 0 &&
        (phrase_length(parser, -1, "but") > 0 || verb->action == ACTION_AIM ||
         (!(verb->flags & VERB_HOSTILE) && peek(parser, length)->kind == TOKEN_END))) {
        return refuse(parser, "sequence", length, NULL);
    }
    const char *typed = parser->line + peek(parser, 0)->offset;
    size_t word = strcspn(typed, " ,.");
    bool goes_on = last && plan->items[plan->count - 1].until.count > 0 &&
                   (last->flags & VERB_FIRES) && !(verb->flags & VERB_FIRES) &&
                   !condition_word_ahead(parser, length, &(bool){0});
    bool is_manner =
        last &&
        phrase_length(parser, -1, goes_on && phrase_length(parser, -1, "and") ? "and" : ",") > 0 &&
        word > strlen("bring") && strncmp(typed + word - strlen("ing"), "ing", strlen("ing")) == 0;
    bool stays =
        strncasecmp(typed, "staying", word) == 0 || strncasecmp(typed, "keeping", word) == 0;
    bool may_end_move = (verb->flags & VERB_HOSTILE) || verb->action == ACTION_WATCH ||
                        verb->action == ACTION_FACE || verb->action == ACTION_KNEEL ||
                        verb->action == ACTION_RELOAD ||
                        (verb->action == ACTION_TAKE_COVER && !stays);
    if (is_manner &&
        (goes_on || ((last->flags & VERB_MOVES) && !may_end_move) || last->action == ACTION_FIGHT ||
         ((last->flags & VERB_FIRES) &&
          (verb->action == ACTION_KNEEL || verb->action == ACTION_LIE ||
           verb->action == ACTION_AIM)))) {
        return refuse(parser, "at-the-same-time", length, NULL);
    }
    return true;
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
    const Step *last = plan->count > 0 ? &plan->items[plan->count - 1] : NULL;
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
