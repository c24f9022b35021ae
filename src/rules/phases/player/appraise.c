// The order check: which phase a step falls in, and whether it is wise.
#include "tactics/rehearsal.h"
#include "verbs.h"

static bool takes_time(const Step *step)
{
    int action = step->verb->action;
    return !step_is_free(step) && action != ACTION_REPEAT && action != ACTION_AUTO;
}

// The nearest step before (-1) or after (1) this one that takes time, or NULL.
static const Step *neighbour(const Appraisal *appraisal, int way)
{
    const Plan *plan = appraisal->plan;
    for (int i = appraisal->index + way; i >= 0 && i < plan->count; i += way) {
        if (takes_time(&plan->items[i])) {
            return &plan->items[i];
        }
    }
    return NULL;
}

const Step *phase_step_before(const Appraisal *appraisal)
{
    return neighbour(appraisal, -1);
}

static bool needs_phase_one(const Step *step)
{
    int action = step->verb->action;
    return action != ACTION_SHOOT && action != ACTION_HOLD && action != ACTION_FIGHT;
}

// A reaction starts afresh in each turn, and passes over only the steps that are needless by then.
static bool is_held_up_for_ever(const Appraisal *appraisal)
{
    bool is_held_up = false;
    for (int i = 0; i < appraisal->index; i++) {
        const Step *earlier = &appraisal->plan->items[i];
        int action = earlier->verb->action;
        if (earlier->until.count > 0) {
            return false;
        }
        is_held_up |= (earlier->verb->flags & VERB_HOSTILE) || action == ACTION_HOLD ||
                      action == ACTION_TOWARD;
    }
    return is_held_up;
}

static Caution misplacement(const Appraisal *appraisal)
{
    const Step *step = appraisal->step;
    int action = step->verb->action;
    if (!appraisal->in_reaction || action == ACTION_HOLD || action == ACTION_FIGHT ||
        !is_held_up_for_ever(appraisal)) {
        return NO_CAUTION;
    }
    if (appraisal->spent >= PHASES_A_TURN) {
        return (Caution){"third-step"};
    }
    return needs_phase_one(step)
               ? (Caution){"second-step", .details = {{"verb", step->verb->spellings[0]}}}
               : NO_CAUTION;
}

static bool is_crippled(const Appraisal *appraisal)
{
    return figure_health(appraisal->setting, appraisal->figure).crippled;
}

static bool follows_its_aim(Appraisal *appraisal)
{
    const Step *aim = phase_step_before(appraisal);
    const Target *target = &appraisal->step->target;
    if (!aim || aim->verb->action != ACTION_AIM || is_crippled(appraisal)) {
        return false;
    }
    if (aim->target.kind == TARGET_FIGURE && target->kind == TARGET_FIGURE &&
        !str_equal(aim->target.id, target->id)) {
        appraisal->warning = (Caution){"aim-elsewhere"};
        return false;
    }
    return true;
}

static void appraise_aim(Appraisal *appraisal)
{
    appraisal->aimed = !is_crippled(appraisal);
    const Step *next = neighbour(appraisal, 1);
    if (!next || needs_phase_one(next)) {
        appraisal->cost = PHASES_A_TURN;
        rehearse_rounds(gun_for(appraisal->figure, appraisal->step, appraisal->aimed), -1);
    }
}

static void appraise_shot(Appraisal *appraisal)
{
    const Step *before = phase_step_before(appraisal);
    appraisal->aimed = follows_its_aim(appraisal);

    Weapon *gun = gun_for(appraisal->figure, appraisal->step, appraisal->aimed);
    if (gun && gun->type->stats[WEAPON_MUST_AIM] && !appraisal->aimed) {
        Detail weapon = {"weapon", weapon_type_name(gun->type)};
        if (is_crippled(appraisal)) {
            appraisal->warning = (Caution){"too-hurt-to-aim", .details = {weapon}};
        } else {
            appraisal->error = (Caution){"must-aim", .details = {weapon}};
        }
    } else if (is_crippled(appraisal) && before && before->verb->action == ACTION_SHOOT &&
               appraisal->spent % PHASES_A_TURN > 0) {
        appraisal->warning = (Caution){"fires-once"};
    } else {
        rehearse_rounds(gun, -1);
    }
}

static void appraise_reload(Appraisal *appraisal)
{
    rehearse_rounds(step_weapon(appraisal->figure, appraisal->step), 1);
}

static void appraise_throw(Appraisal *appraisal)
{
    const Figure *target = appraisal->target;
    appraisal->is_contest =
        appraisal->step->load && target && target->side_index == appraisal->figure->side_index;

    // A throw at an enemy is judged with the odds.
    const Target *mark = &appraisal->step->target;
    Point to = target ? target->spot.at : mark->point;
    Length range = phase_tables(appraisal->setting)->throw_range;
    if ((appraisal->is_contest || mark->kind == TARGET_POINT) && !appraisal->in_reaction &&
        !within(appraisal->figure->spot.at, to, range)) {
        Detail longest = {"range", str_hundredths(appraisal->arena, range)};
        appraisal->warning = (Caution){"throw-too-far", .details = {longest}};
    } else if (appraisal->is_contest && !appraisal->in_reaction &&
               !ground_sees(appraisal->ground, appraisal->figure->spot, target->spot)) {
        appraisal->warning = (Caution){"throw-blocked"};
    }
}

static void appraise_duck(Appraisal *appraisal)
{
    const Route *route = appraisal->route;
    Figure *figure = appraisal->figure;
    Spot end = route ? route_end(route, figure->spot) : figure->spot;
    figure->ducked = board_cover_at(appraisal->ground->board, end).can_duck;
    if (route && !figure->ducked) {
        appraisal->warning = (Caution){"nothing-to-duck-behind"};
    }
}

static void appraise_dash(Appraisal *appraisal)
{
    Figure *figure = appraisal->figure;
    Dash dash;
    figure->stats[STAT_MOVED] = figure->mount ? MOVED_RIDING : MOVED_ON_FOOT;
    figure->ducked = false;
    if (find_dash(appraisal->arena, appraisal->setting, appraisal->ground, figure, appraisal->step,
                  &dash)) {
        figure->spot.at = dash.end;
        return;
    }
    const char *half =
        str_hundredths(appraisal->arena, phase_stride(appraisal->setting, figure) / 2);
    appraisal->warning =
        (Caution){"no-obstacle", appraisal->step->verb->spellings[0], {{"length", half}}};
}

static void appraise_mount(Appraisal *appraisal)
{
    const Thing *mount = mount_sought(appraisal->senses, appraisal->step);
    if (mount) {
        appraisal->figure->mount = mount->id;
        appraisal->figure->spot = mount->spot;
        appraisal->figure->stats[STAT_MOVED] = MOVED_NOT;
    }
}

static void appraise_journey(Appraisal *appraisal)
{
    const Senses *senses = appraisal->senses;
    const Step *step = appraisal->step;
    Figure *figure = appraisal->figure;
    bool approaches = step_is_out_of_reach(senses, step);
    Route *route = NEW(appraisal->arena, Route);
    if ((approaches || step->verb->action == ACTION_FIGHT ||
         (appraisal->route && mount_sought(senses, step))) &&
        !phase_route(senses, step, route)) {
        appraisal->route = route;
    }
    if (!rehearsal_goes_somewhere(appraisal)) {
        return;
    }

    if (step->verb->action != ACTION_TOWARD) {
        appraisal->pauses = journey_pauses(senses, *appraisal->route);
    }
    if (approaches) {
        VEC_PUSH(appraisal->arena, appraisal->pauses, route_end(route, figure->spot));
    }
    appraisal->cost += appraisal->pauses.count;
    figure->stats[STAT_MOVED] = figure->mount ? MOVED_RIDING : MOVED_ON_FOOT;
    figure->ducked = false;
}

static Rehearsals rehearsals = {
    [ACTION_MOUNT] = appraise_mount, [ACTION_AIM] = appraise_aim,
    [ACTION_SHOOT] = appraise_shot,  [ACTION_RELOAD] = appraise_reload,
    [ACTION_THROW] = appraise_throw, [ACTION_LOOK] = rehearse_stance,
    [ACTION_DUCK] = appraise_duck,   [ACTION_CRASH] = appraise_dash,
    [ACTION_JUMP] = appraise_dash,
};

void phase_appraise(Appraisal *appraisal)
{
    const Step *step = appraisal->step;
    Figure *figure = appraisal->figure;
    bool names_opponent = step->verb->action == ACTION_FIGHT && appraisal->spent > 0;
    if (!takes_time(step) || names_opponent ||
        journey_is_needless(appraisal->senses, appraisal->plan, appraisal->index)) {
        return;
    }

    appraisal->cost = 1;
    appraisal->wait = needs_phase_one(step) ? appraisal->spent % PHASES_A_TURN : 0;
    if (appraisal->spent + appraisal->wait >= PHASES_A_TURN &&
        (appraisal->spent + appraisal->wait) % PHASES_A_TURN == 0) {
        figure->stats[STAT_MOVED] = MOVED_NOT;
        figure->stats[STAT_LOCKED] = false;
    }
    appraisal->error = misplacement(appraisal);
    const char *bar = step_bar(appraisal->setting, figure, step);
    if (bar) {
        // A reaction is passed over when it cannot act, which is often the very idea.
        Detail attacks = {"attacks", .number = (step->verb->flags & VERB_HOSTILE) != 0};
        appraisal->warning =
            appraisal->in_reaction ? NO_CAUTION : (Caution){"barred", bar, {attacks}};
        return;
    }

    if (step_may_be_fumbled(appraisal->setting, figure, step)) {
        appraisal->warning = (Caution){"may-fumble"};
    }
    appraise_journey(appraisal);
    rehearse(appraisal, rehearsals);
}
