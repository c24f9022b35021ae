// What the words of a step leave to be understood: its target, its end, and what must come first.
#include "../grammar/links.h"

bool is_thrown_to_friend(const Parser *parser, const Step *step)
{
    return step->verb->action == ACTION_THROW && target_is_friend(parser, step->target);
}

static void supply_target(Parser *parser, Step *step)
{
    const Verb *verb = step->verb;
    if ((verb->takes & TAKES_LOAD) && !step->load && !step->weapon) {
        step->load = verb->action == ACTION_LEAD ? thing_of_kind(parser, THING_HORSE)
                     : verb->action == ACTION_GIVE || is_thrown_to_friend(parser, step)
                         ? parser->held
                         : NULL;
    }
    if (!(verb->flags & (VERB_FIRES | VERB_HOSTILE)) || !(verb->takes & TAKES_FIGURE)) {
        return;
    }
    if (step->target.kind == TARGET_NONE && !(verb->flags & VERB_NEEDS_TARGET)) {
        step->target =
            parser->quarry.kind != TARGET_NONE ? parser->quarry : (Target){TARGET_NEAREST};
        if (parser->latest.verb && parser->latest.verb->action == ACTION_AIM &&
            str_equal(parser->latest.target.id, step->target.id)) {
            step->fallbacks = parser->latest.fallbacks;
        }
        step->target.is_culprit &=
            (!parser->is_formal || parser->has_fired) && step->until.count == 0;
    }
    if (target_is_person(step->target)) {
        parser->quarry = step->target;
    }
}

// A weapon that he has picked up is no longer a thing, but one of his own.
static void name_weapon_by_kind(const Parser *parser, Step *step)
{
    bool drops = step->verb->action == ACTION_DROP;
    bool hands_on = step->verb->action == ACTION_GIVE || step->verb->action == ACTION_THROW;
    const Thing *thing = view_thing(parser->view, drops      ? step->target.id
                                                  : hands_on ? step->load
                                                             : NULL);
    if (thing && thing->weapon && !step->weapon) {
        step->weapon = thing->weapon->kind;
        step->load = NULL;
        step->target = drops ? (Target){0} : step->target;
    }
}

static void supply_other_target(Parser *parser, Step *step)
{
    int action = step->verb->action;
    if (action == ACTION_WATCH && step->target.kind == TARGET_NEAREST && !parser->is_stored) {
        step->target = (Target){0};
    }
    if (step->target.kind != TARGET_NONE) {
        return;
    }
    if ((step->verb->flags & VERB_MODERATOR) && parser->figure->id) {
        step->target = (Target){TARGET_FIGURE, parser->figure->id};
    }
    if (action == ACTION_FOLLOW && is_on_the_move(parser, parser->comrade)) {
        step->target = parser->comrade;
    }
}

// "Gaspard charges, and the rest go with him"
static void join_charge(const Parser *parser, Step *step)
{
    const Verb *echoed = parser->echo.verb;
    if (step->verb->action == ACTION_FOLLOW && echoed &&
        str_equal(step->target.id, parser->comrade.id) && (echoed->flags & VERB_HOSTILE) &&
        (echoed->flags & VERB_MOVES)) {
        *step = (Step){echoed, parser->echo.target, .mark = step->mark};
    }
}

// "advance on the mill" is all the way, if he has nothing else to do.
static bool advances_on_place(const Parser *parser, const Step *step)
{
    Parser verb = *parser;
    verb.at = parser->arguments_at - 1;
    return step->target.kind == TARGET_PLACE && step->relation == RELATION_AT &&
           !parser->is_formal && !stands_in(parser, step->target) &&
           (separator_ahead(parser) == 0 || pause_ahead(parser, 0).ends_sentence) &&
           says(&verb, 1, "advancing");
}

static void settle_how_far(const Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    if ((step->verb->action == ACTION_MOVE || step->verb->action == ACTION_GO) &&
        step->distance > 0 && step->relation == RELATION_AT) {
        step->verb = verb_for(parser, ACTION_TOWARD);
    }
    if (step->verb->action != ACTION_TOWARD || step->distance > 0 || step->until.count > 0) {
        return;
    }
    bool is_open_road = step->target.kind == TARGET_DIRECTION ||
                        (step->relation == RELATION_AWAY && step->target.kind == TARGET_NEAREST);
    if (is_open_road && parser->has_mounted && is_escaping(parser) && at_end(parser) &&
        !parser->is_formal) {
        // "take the gold, mount and gallop west" is a getaway.
        Target way = step->relation == RELATION_AT ? step->target : (Target){0};
        *step = (Step){verb_for(parser, ACTION_LEAVE), way, .mark = step->mark};
    } else if (advances_on_place(parser, step)) {
        step->verb = verb_for(parser, ACTION_GO);
    } else if (draft->persists && step->relation == RELATION_AT &&
               !(draft->is_first && at_end(parser))) {
        // "take the gold and keep running east"
        step->verb = verb_for(parser, ACTION_GO);
        if (step->target.kind == TARGET_DIRECTION) {
            step->target = edge_of_board(parser, step->target.degrees);
        }
    }
}

// In "hide until you have reloaded", nothing else would load the gun.
static void reload_meanwhile(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    const Condition *until = step->until.items;
    if (parser->is_stored || step->verb->action == ACTION_RELOAD ||
        step->verb->action == ACTION_REPEAT || step->until.count != 1 ||
        (parser->is_formal && !peek(parser, -1)->is_reworded) || until->kind != CONDITION_LOADED ||
        until->negated ||
        (until->subject.id && !str_equal(until->subject.id, parser->figure->id))) {
        return;
    }
    Step reload = {verb_for(parser, ACTION_RELOAD), .until = step->until, .mark = step->mark};
    step->until = (ConditionList){0};
    if (step->verb->action != ACTION_HOLD) {
        VEC_PUSH(parser->scratch, draft->before, *step);
    }
    *step = reload;
}

// "use the knife on him"
static bool shoots_with_blade(const Parser *parser, const Step *step)
{
    const WeaponType *weapon =
        step->weapon ? setting_weapon_type(parser->view->setting, step->weapon) : NULL;
    return step->verb->action == ACTION_SHOOT && weapon && weapon->rounds == 0 && !step->word &&
           step->number_count == 0 && !step->has_aim_point;
}

// To "keep Pete covered" is not to fire at him, as a watch would.
static void hold_at_gunpoint(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    // Nor is it to "keep aiming", though under some rules an aim with nothing after it ends in a
    // shot.
    if (step->verb->action == ACTION_AIM && draft->persists && step->until.count == 0 &&
        at_end(parser) && !parser->is_formal) {
        then_do(parser, draft, ACTION_HOLD, (Target){0});
    }
    if (step->verb->action == ACTION_WATCH && step->target.kind == TARGET_FIGURE &&
        target_is_foe(parser, step->target) && !parser->is_formal &&
        line_says(parser, "keeping-covered")) {
        first_do(parser, draft, ACTION_AIM, RELATION_AT, step->target);
        *step = (Step){verb_for(parser, ACTION_HOLD), .until = step->until, .mark = step->mark};
    }
}

// "aim for his legs" says where to shoot, if nothing more is said.
static void fire_where_he_aims(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    if (step->verb->action != ACTION_AIM || !step->word || step->until.count > 0 ||
        parser->is_formal) {
        return;
    }
    int but = phrase_length(parser, 0, ",");
    const Verb *next = verb_ahead(parser, but + 1, NULL);
    bool is_last = at_end(parser) || (phrase_length(parser, but, "but") > 0 && next &&
                                      !(next->flags & VERB_FIRES) && next->action != ACTION_HOLD);
    if ((!parser->has_fired || parser->latest.until.count > 0) && is_last &&
        line_says(parser, "aiming-for")) {
        then_do(parser, draft, ACTION_SHOOT, step->target);
    }
}

// With nothing more said, to "fetch" the prize is to bring it to where it wins.
static void bring_it_home(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    if (step->verb->action != ACTION_TAKE || step->target.kind != TARGET_THING ||
        parser->is_formal || !ends_own_steps(parser) || !line_says(parser, "fetching")) {
        return;
    }
    Target home = home_of(parser, step->target.id);
    if (home.id) {
        then_do(parser, draft, ACTION_GO, home);
    }
}

static bool is_wanted_horse(const Parser *parser, const Thing *thing)
{
    bool is_wanted = false;
    FOR_EACH (const Victory, victory, parser->view->victory) {
        is_wanted |= str_equal(victory->side, parser->figure->side) &&
                     str_equal(victory->escapes_with, thing->id);
    }
    return is_wanted && thing->kind == THING_HORSE;
}

static bool goes_on_at_once(const Parser *parser)
{
    int pause = pause_ahead(parser, 0).length;
    const Verb *next = pause > 0 ? verb_ahead(parser, pause, NULL) : NULL;
    return pause > 0 &&
           (next ? next->action == ACTION_LEAVE || (is_journey(next) && next->action < ACTION_OWN)
                 : starts_journey(parser, pause) || slot_length(parser, pause, "place") > 0);
}

// With nothing more said, to "run for" the prize is to pick it up or mount it.
static void grab_what_he_runs_for(const Parser *parser, Step *step)
{
    const Thing *thing =
        step->target.kind == TARGET_THING ? view_thing(parser->view, step->target.id) : NULL;
    if (thing && (thing->kind == THING_OBJECT || is_wanted_horse(parser, thing)) &&
        thing->holders.count == 0 && is_journey(step->verb) && step->verb->action < ACTION_OWN &&
        step->verb->action != ACTION_TOWARD && step->relation == RELATION_AT && !step->load &&
        step->until.count == 0 && !parser->is_formal &&
        (ends_own_steps(parser) ||
         phrase_length(parser, phrase_length(parser, 0, ","), "but") > 0 ||
         goes_on_at_once(parser)) &&
        line_says(parser, "for-thing")) {
        step->verb = verb_for(parser, thing->kind == THING_HORSE ? ACTION_MOUNT : ACTION_TAKE);
    }
}

// To "shoot whoever has the gold" while nobody has is to wait for that.
static void await_carrier(Parser *parser, Draft *draft)
{
    const Step *step = &draft->step;
    const Thing *thing =
        step->target.kind == TARGET_CARRIER ? view_thing(parser->view, step->target.id) : NULL;
    if (thing && thing->holders.count == 0 && (step->verb->flags & VERB_FIRES) &&
        !parser->is_formal && !parser->in_reaction &&
        step->fallbacks.count + step->until.count + parser->latest.until.count == 0 &&
        ends_own_steps(parser)) {
        Step wait = wait_until(parser,
                               (Condition){CONDITION_HAS, .subject = {TARGET_ENEMY},
                                           .object = {TARGET_THING, thing->id}},
                               step->mark);
        VEC_PUSH(parser->scratch, draft->before, wait);
    }
}

// In "Ned gives it to Tom, and Tom runs", Tom must wait for it.
static void await_handover(Parser *parser, Draft *draft)
{
    const Step *echo = &parser->echo;
    if (!draft->is_first || !echo->load || is_journey(echo->verb) || parser->in_reaction ||
        !(draft->step.verb->flags & VERB_MOVES) ||
        !str_equal(echo->target.id, parser->figure->id)) {
        return;
    }
    Step wait = wait_until(parser, (Condition){CONDITION_HAS, .object = {TARGET_THING, echo->load}},
                           draft->step.mark);
    if (draft->before.count > 0 && str_equal(draft->before.items[0].target.id, echo->load)) {
        VEC_REMOVE(draft->before, 0);
    }
    insert_step(parser->scratch, &draft->before, 0, wait);
}

// "shoot Pete first, then Red" is to finish with Pete.
static bool ranks_targets(const Parser *parser, const Step *step)
{
    if (!(step->verb->flags & VERB_FIRES) || !phrase_length(parser, -1, "first") ||
        parser->is_formal) {
        return false;
    }
    Parser next = *parser;
    next.at += pause_ahead(parser, 0).length;
    const Verb *verb = verb_ahead(&next, 0, NULL);
    accept_any(&next, WORDS("at", "on"));
    return verb ? verb->flags & VERB_HOSTILE : slot_length(&next, 0, "foe") > 0;
}

static void settle_how_long(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    if (draft->empties && step->until.count == 0) {
        VEC_PUSH(parser->arena, step->until, (Condition){CONDITION_EMPTY});
    }
    // "trade shots with Pete until one of them drops"
    Condition *end = step->until.count == 1 ? step->until.items : NULL;
    if (end && end->kind == CONDITION_OUT && !end->negated && end->subject.kind == TARGET_ENEMY &&
        step->target.kind == TARGET_FIGURE && (step->verb->flags & VERB_HOSTILE) &&
        !parser->is_formal) {
        end->subject = step->target;
    }
    draft->persists |= ranks_targets(parser, step) && step->target.kind == TARGET_FIGURE;
    // In "kill Pete, then take the gold", the gold must wait.
    Parser next = *parser;
    next.at += separator_ahead(parser);
    const Verb *sequel = next.at > parser->at ? verb_ahead(&next, 0, NULL) : NULL;
    bool only_reloads = sequel && sequel->action == ACTION_RELOAD && is_participle(&next) &&
                        line_says(parser, "as-needed");
    bool has_sequel = next.at > parser->at && !pause_ahead(parser, 0).is_stroke && !only_reloads;
    draft->persists |=
        (has_sequel ? draft->kills
                    : ((draft->harries && !(draft->is_aimed && parser->is_group)) ||
                       (draft->kills && !parser->is_formal && ends_own_steps(parser))) &&
                          !parser->in_reaction && step->number_count == 0) &&
        (step->target.kind == TARGET_FIGURE ||
         (step->target.kind == TARGET_NEAREST && !has_sequel)) &&
        step->fallbacks.count == 0;
    if (draft->persists && (step->verb->flags & VERB_FIRES) && step->until.count == 0) {
        Condition done = {CONDITION_OUT, .subject = step->target};
        Condition clear = {CONDITION_SEES, true, .object = {TARGET_ENEMY}};
        VEC_PUSH(parser->arena, step->until, step->target.kind == TARGET_FIGURE ? done : clear);
    }
}

// "go west at full speed" is for the whole turn.
static void use_whole_turn(const Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    Parser opening = *parser;
    opening.at = draft->start;
    const Setting *setting = parser->view->setting;
    if (step->verb->action == ACTION_TOWARD && step->distance + step->until.count == 0 &&
        !parser->in_reaction && draft->is_first && !setting->system->budget.has_phases &&
        setting->system->budget.stride && has_position(parser) &&
        (ends_own_steps(parser) || pause_ahead(parser, 0).ends_sentence) && !parser->is_formal &&
        (parser->latest.verb ? says(&opening, parser->at - opening.at, "flat-out")
                             : line_says(parser, "flat-out"))) {
        step->distance = setting->system->budget.stride(setting, parser->figure) / UNIT * UNIT;
    }
}

void supply_unsaid(Parser *parser, Draft *draft)
{
    Step *step = &draft->step;
    supply_target(parser, step);
    supply_other_target(parser, step);
    name_weapon_by_kind(parser, step);
    join_charge(parser, step);
    settle_how_far(parser, draft);
    use_whole_turn(parser, draft);
    // "fan three shots"
    if (step->number_count > 0 && str_equal(step->word, "all") && !parser->is_formal) {
        step->word = NULL;
    }
    if (step->verb->action == ACTION_GIVE && step->weapon && !parser->is_formal &&
        target_is_foe(parser, step->target)) {
        step->verb = verb_for(parser, ACTION_SHOOT); // "give him the shotgun"
    }
    if (step->verb->action == ACTION_TIE && parser->figure->mount && !parser->has_dismounted &&
        !parser->is_formal) {
        first_do(parser, draft, ACTION_DISMOUNT, RELATION_AT, (Target){0});
    }
    reload_meanwhile(parser, draft);
    if (!parser->is_stored && shoots_with_blade(parser, step)) {
        step->verb = verb_for(parser, ACTION_FIGHT);
    }
    hold_at_gunpoint(parser, draft);
    grab_what_he_runs_for(parser, step);
    bring_it_home(parser, draft);
    fire_where_he_aims(parser, draft);
    await_handover(parser, draft);
    await_carrier(parser, draft);
    supply_spots(parser, draft);
    if (draft->is_aimed) {
        Step aim = {verb_for(parser, ACTION_AIM), step->target, .weapon = step->weapon,
                    .mark = step->mark};
        VEC_PUSH(parser->scratch, draft->before, aim);
    }
    settle_how_long(parser, draft);
}
