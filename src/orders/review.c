// Walks a copy of a figure through his orders, to cost them and to find what will go wrong.
#include "review.h"

#include "board/budget.h"
#include "lines.h"
#include "stages/stages.h"
#include "words/lexicon.h"

enum {
    STEP_WORK = 500, // for reading a step back
    MOST_STAGES = 3, // of one step: to a horse, its reins, and on
};

typedef struct {
    Arena *arena;
    Arena *scratch;
    const View *view;
    Diagnostics *diags;
    OrderLine *line;
    const Plan *plan;
    const Step *written; // the step of it that is being reviewed
    OrderPart part;
    Figure figure;
    int allowance;
    int spent;        // the time that has gone by, in cost units
    int cost;         // as much of it as was used
    bool foreseeable; // no earlier step waits for the position to change
    bool has_run_out;

    // A journey of several turns, in each of which he may fire a shot that follows it.
    SpotList pauses; // those that are still to come
    Spot arrival;
    int arrival_time;
} Review;

static Spot spot_along(const Route *route, Spot from, Length length)
{
    FOR_EACH (const Spot, waypoint, route->waypoints) {
        Length leg = distance(from.at, waypoint->at);
        if (leg > length) {
            return (Spot){point_toward(from.at, waypoint->at, length), from.floor};
        }
        length -= leg;
        from = *waypoint;
    }
    return from;
}

static void move_along(Review *review, const Finding *finding)
{
    const Route *route = finding->route;
    bool is_cut_short = finding->step->verb->action == ACTION_TOWARD;
    Spot from = review->figure.spot;
    review->figure.spot = is_cut_short ? spot_along(route, from, senses_stride(finding->senses))
                                       : route_end(route, from);
}

static void take_up(Review *review, const Finding *finding)
{
    const Step *step = finding->step;
    Figure *figure = &review->figure;
    const Thing *thing = senses_thing(finding->senses, step->target.id);
    const WeaponType *type = setting_weapon_type(review->view->setting, step->weapon);
    if (!type && thing && thing->weapon) {
        type = thing->weapon->type;
    }
    if (!type && finding->target && finding->target->weapons.count > 0) {
        type = finding->target->weapons.items[0].type;
    }

    if (type && figure_find_weapon(figure, type->id) < 0) {
        VEC_PUSH(review->scratch, figure->weapons,
                 (Weapon){.kind = type->id, .rounds = type->rounds, .drawn = true, .type = type});
    } else if (!type && thing && !text_list_has(&figure->carrying, thing->id)) {
        VEC_PUSH(review->scratch, figure->carrying, thing->id);
    }
}

static void give_up(Figure *figure, const Step *step)
{
    int weapon = step->load ? -1 : figure_find_weapon(figure, step->weapon);
    if (weapon >= 0) {
        VEC_REMOVE(figure->weapons, weapon);
    }
    for (int i = figure->carrying.count - 1; i >= 0; i--) {
        if (str_equal(figure->carrying.items[i], step->load)) {
            VEC_REMOVE(figure->carrying, i);
        }
    }
}

// Whatever the system has done to the copy already, this changes nothing more.
static void carry_out(Review *review, const Finding *finding)
{
    const Step *step = finding->step;
    const Figure *before = finding->senses->self;
    Figure *figure = &review->figure;
    if (finding->route && point_equal(figure->spot.at, before->spot.at)) {
        move_along(review, finding);
    }

    if (step->verb->action == ACTION_DEPLOY) {
        figure->spot =
            (Spot){deploy_point(review->view->setting, step), str_equal(step->word, WORD_UPSTAIRS)};
    } else if (step->verb->action == ACTION_DISMOUNT) {
        figure->mount = NULL;
    } else if (step->verb->action == ACTION_MOUNT && step->target.kind == TARGET_THING) {
        figure->mount = step->target.id;
    } else if (step->verb->action == ACTION_TAKE) {
        take_up(review, finding);
    } else if (step->verb->action == ACTION_LEAD) {
        figure->leading = step->target.id;
    } else if (step->verb->action == ACTION_GIVE) {
        give_up(figure, step);
    }
}

static void work_out_odds(const Review *review, Finding *finding, const Appraisal *appraisal)
{
    const RuleSystem *system = review->view->setting->system;
    const Step *step = appraisal->as_done ? appraisal->as_done : finding->step;
    const Figure *firer = finding->senses->self;
    int action = step->verb->action;
    bool shoots =
        (step->verb->flags & VERB_FIRES) || action == ACTION_AIM || action == ACTION_THROW;
    if (!shoots || appraisal->is_contest || !finding->target || !system->odds) {
        return;
    }

    const Weapon *weapon = step->weapon || action == ACTION_THROW ? step_weapon(firer, step) : NULL;
    Shot shot = {firer, finding->target, weapon, appraisal->aimed || action == ACTION_AIM, step};
    shot.nearby = senses_things_by(finding->senses, finding->target);
    shot.memo = &lexicon_of(review->view)->odds;
    finding->has_odds = true;
    finding->odds =
        system->odds(review->scratch, review->view->setting, &review->view->ground, &shot);
    if (finding->target->ghost && !finding->odds.bar) {
        finding->odds.bar = WHY_OUT_OF_SIGHT;
    }
}

static void pass_time(Review *review, Finding *finding, const Appraisal *appraisal)
{
    const Budget *budget = &review->view->setting->system->budget;
    int begins = review->spent + appraisal->wait;
    review->cost += finding->cost;
    review->spent = begins + finding->cost + appraisal->pauses.count;
    finding->late = budget->allowance && review->spent > review->allowance;
    finding->pauses = appraisal->pauses;

    if (review->part == PART_PLAN && finding->is_prompt && !budget->varies &&
        review->allowance > 0) {
        int ends = max_int(review->spent - 1, 0);
        finding->first_turn = review->view->turn + min_int(begins, ends) / review->allowance;
        finding->last_turn = review->view->turn + ends / review->allowance;
    }
}

// Only the first step to overrun is warned of, and not one that is meant to last.
static Caution overrun(Review *review, Finding *finding)
{
    const Budget *budget = &review->view->setting->system->budget;
    if (!finding->late || review->has_run_out || review->part == PART_REACTION || budget->varies ||
        budget->has_phases) {
        return NO_CAUTION;
    }

    review->has_run_out = true;
    finding->runs_out = !review->view->deploying;
    if ((finding->step->verb->flags & VERB_LASTS) || !review->foreseeable) {
        return NO_CAUTION;
    }
    Detail needed = {"needed", .number = review->spent};
    Detail allowance = {"allowance", .number = review->allowance};
    return (Caution){"overrun", .details = {needed, allowance, {"unit", budget->unit}}};
}

// Puts the copy where and when the step finds him: on his way if it is a shot, else at the end.
static void pause_or_arrive(Review *review, const Step *step)
{
    SpotList *pauses = &review->pauses;
    if (review->arrival_time == 0) {
        return;
    }
    if (pauses->count > 0 && step->verb->action == ACTION_SHOOT) {
        review->spent = review->arrival_time - pauses->count * review->allowance;
        review->figure.spot = *pauses->items++;
        pauses->count--;
        return;
    }
    review->spent = review->arrival_time;
    review->figure.spot = review->arrival;
    review->arrival_time = 0;
}

static Caution blunder_in(const Review *review, const Finding *finding)
{
    const Step *step = review->written;
    if (step->verb->action == ACTION_REPEAT && review->part == PART_REACTION) {
        return (Caution){"repeat-in-reaction"};
    }
    int before = step > review->plan->items && step[-1].until.count == 0 ? step[-1].verb->action
                                                                         : ACTION_HOLD;
    if (before == ACTION_AUTO || before == ACTION_WATCH) {
        return before == ACTION_AUTO ? (Caution){"after-auto"} : (Caution){"after-watch"};
    }
    return finding_blunder(finding);
}

static const char *words_for(const Review *review, const Finding *finding, Caution caution)
{
    return caution_text(review->scratch, review->view, &review->figure, finding->target, caution);
}

// A system knows its own rules best, so its warning stands in place of a general doubt.
static void warn(Review *review, Finding *finding, Caution from_system)
{
    const char *blunder = words_for(review, finding, blunder_in(review, finding));
    const char *doubt = words_for(review, finding, from_system);
    if (!doubt && !blunder && review->part != PART_AT_ONCE) {
        doubt = words_for(review, finding, finding_doubt(finding));
    }

    Caution late = overrun(review, finding);
    const char *warnings[] = {blunder, doubt ? doubt : words_for(review, finding, late)};
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        if (warnings[i]) {
            VEC_PUSH(review->scratch, finding->warnings, warnings[i]);
            diag_warning(review->diags, finding->step->mark, "%s", warnings[i]);
        }
    }
}

static Appraisal appraise(Review *review, const Finding *finding)
{
    const View *view = review->view;
    Appraisal appraisal = {
        .arena = review->scratch,
        .setting = view->setting,
        .ground = &view->ground,
        .senses = finding->senses,
        .plan = review->plan,
        .index = (int)(review->written - review->plan->items),
        .step = finding->step,
        .in_reaction = review->part == PART_REACTION,
        .figure = &review->figure,
        .target = finding->target,
        .route = finding->route,
        .spent = review->spent,
        .error = finding_error(finding, view),
    };
    if (!appraisal.error.kind && view->setting->system->orders.appraise &&
        finding->step->verb->action != ACTION_DEPLOY) {
        view->setting->system->orders.appraise(&appraisal);
    }
    return appraisal;
}

static bool has_route(const Step *step)
{
    unsigned flags = step->verb->flags;
    return (flags & VERB_MOVES) || ((flags & VERB_WALKS_UP) && step->target.kind != TARGET_NONE) ||
           (step->verb->action == ACTION_DUCK && !(flags & VERB_BY_POSTURE));
}

static const Senses *senses_now(const Review *review)
{
    Figure *figure = NEW(review->scratch, Figure);
    Senses *senses = NEW(review->scratch, Senses);
    *figure = figure_copy(review->scratch, &review->figure);
    *senses = view_senses(review->scratch, review->view, figure);
    return senses;
}

// False if it can never be done, or if the budget is spent: then only errors are looked for.
static bool review_stage(Review *review, Finding *finding)
{
    const Step *step = finding->step;
    const Board *board = review->view->ground.board;
    finding->target = target_figure(finding->senses, &step->target);
    if (has_route(step) && !board_is_spent(board)) {
        Route *route = NEW(review->scratch, Route);
        finding->no_route = step_route(finding->senses, step, route);
        finding->route = !finding->no_route ? route : NULL;
    }

    Appraisal appraisal = appraise(review, finding);
    if (appraisal.error.kind) {
        const char *problem = words_for(review, finding, appraisal.error);
        order_line_refuse(review->line, step->mark,
                          problem ? str_copy(review->arena, problem) : appraisal.error.kind,
                          review->diags);
        return false;
    }
    board_work += STEP_WORK;
    if (board_is_spent(board)) {
        carry_out(review, finding);
        return false;
    }
    finding->cost = appraisal.cost;
    finding->route = appraisal.route;
    work_out_odds(review, finding, &appraisal);
    review->foreseeable &= step->until.count == 0;
    pass_time(review, finding, &appraisal);
    warn(review, finding, appraisal.warning);
    carry_out(review, finding);
    if (appraisal.pauses.count > 0 && step->until.count == 0) {
        review->pauses = appraisal.pauses;
        review->arrival = review->figure.spot;
        review->arrival_time = review->spent;
    }
    return true;
}

// The odds are against whom he would fire at now, or else a man like himself at what he watches.
static void review_watch(Review *review, Finding *finding)
{
    const Senses *senses = finding->senses;
    const Step *watch = finding->step;
    Step shot = step_at(senses, ACTION_SHOOT, (Target){0});
    shot.weapon = watch->weapon;
    const Figure *enemy = watched_enemy(senses, watch);
    Figure stranger = {.id = "", .status = FIGURE_ACTIVE};
    bool has_spot = watch->target.kind != TARGET_DIRECTION &&
                    watch->target.kind != TARGET_NEAREST &&
                    target_spot(senses, &watch->target, &stranger.spot);
    Point own = senses->self->spot.at;
    const Board *board = senses->ground.board;
    int door =
        watch->target.kind == TARGET_POINT ? board_door_near(board, stranger.spot.at, 0) : -1;
    const Terrain *house = door >= 0 ? board->doors.items[door].terrain : NULL;
    if (house && house->kind == TERRAIN_BUILDING && !terrain_contains(house, own)) {
        // From out of doors, it is the ground before the door that he must see.
        stranger.spot.at = point_on_bearing(
            stranger.spot.at, side_nearest(house->bounds, stranger.spot.at), board->reach);
    } else if (has_spot &&
               (watch->target.kind == TARGET_PLACE || watch->target.kind == TARGET_SCENERY)) {
        stranger.spot.at =
            point_toward(stranger.spot.at, own, min_int(UNIT / 4, distance(stranger.spot.at, own)));
    }

    Finding trial = {&shot, .senses = senses,
                     .target = enemy      ? enemy
                               : has_spot ? &stranger
                                          : NULL};
    work_out_odds(review, &trial, &(Appraisal){0});
    finding->target = enemy;
    finding->has_odds = trial.has_odds;
    finding->odds = trial.odds;

    bool is_fixed = finding->is_prompt && !target_figure(senses, &watch->target);
    Caution doubt = is_fixed && trial.odds.bar ? (Caution){"watch", trial.odds.bar} : NO_CAUTION;
    if (!step_weapon(senses->self, &shot)) {
        doubt = (Caution){"hindered", WHY_UNARMED, {{"fires", .number = 1}}};
    }
    pass_time(review, finding, &(Appraisal){0});
    warn(review, finding, doubt);
    review->foreseeable = false;
}

// Adds to what was found of a step's earlier stages.
static void add_stage(Review *review, Finding *whole, Finding stage)
{
    Arena *arena = review->scratch;
    if (whole->cost > 0 && review->view->setting->system->budget.has_phases) {
        VEC_PUSH(arena, whole->pauses, stage.senses->self->spot);
    }
    FOR_EACH (const Spot, pause, stage.pauses) {
        VEC_PUSH(arena, whole->pauses, *pause);
    }
    FOR_EACH (const char *const, warning, stage.warnings) {
        VEC_PUSH(arena, whole->warnings, *warning);
    }
    if (stage.route) {
        whole->route = whole->route ? route_joined(arena, whole->route, stage.route) : stage.route;
    }

    whole->target = stage.target;
    whole->has_odds = stage.has_odds;
    whole->odds = stage.odds;
    whole->cost += stage.cost;
    whole->first_turn = whole->first_turn > 0 ? whole->first_turn : stage.first_turn;
    whole->last_turn = stage.last_turn;
    whole->late = stage.late;
    whole->runs_out |= stage.runs_out;
}

// NULL as for review_stage.
static const Value *review_step(Review *review, int index)
{
    const Step *step = review->written = &review->plan->items[index];
    pause_or_arrive(review, step);
    Finding whole = {step, review->foreseeable, senses_now(review)};
    bool goes_on = step->verb->action != ACTION_WATCH;
    if (!goes_on) {
        review_watch(review, &whole);
    }

    for (int i = 0; goes_on && i < MOST_STAGES; i++) {
        if (i > 0) {
            pause_or_arrive(review, step);
        }
        Finding finding = {step, whole.is_prompt, i > 0 ? senses_now(review) : whole.senses};
        StepStage stage = {0};
        if (step_stage(finding.senses, step, review->part != PART_REACTION, &stage)) {
            finding.step = &stage.step;
        }
        if (!review_stage(review, &finding)) {
            return NULL;
        }
        add_stage(review, &whole, finding);
        goes_on =
            stage.is_preliminary && !finding.no_route && (!finding.route || finding.route->arrives);
    }
    return review->view->needs_no_reading ? value_null()
                                          : finding_reading(review->arena, review->view, &whole);
}

// The steps from `first` on as one, as they were written, with nothing worked out.
static const Value *unrehearsed_reading(const Review *review, int first)
{
    Plan rest = {review->plan->items + first, review->plan->count - first};
    Senses senses = view_senses(review->scratch, review->view, &review->figure);
    Finding blank = {&(Step){.verb = rest.items->verb}, .senses = &senses};
    Value *reading =
        value_map_copy(review->arena, finding_reading(review->arena, review->view, &blank));
    const char *text = plan_text(review->arena, &rest);

    value_set_text(reading, "verb", "unrehearsed");
    value_set_text(reading, "text", text);
    value_set_text(reading, "words", text);
    value_set(reading, "cost", NULL);
    return reading;
}

// `steps` has the readings of those that were rehearsed, which took `cost`.
static const Value *part_reading(const Review *review, Value *steps, int cost)
{
    static const char *const kinds[] = {"at-once", "plan", "plan", "reaction"};
    Arena *arena = review->arena;
    const View *view = review->view;
    const Reaction *order = &review->line->order;
    bool reacts = review->part == PART_REACTION;

    Value *reading = value_map(arena);
    value_set_text(reading, "kind", kinds[review->part]);
    value_set_bool(reading, "at_once", review->part == PART_AT_ONCE);
    value_set_bool(reading, "standing", order->standing && review->part != PART_AT_ONCE);
    value_set_bool(reading, "once", order->once);
    value_set_number(reading, "line", review->line->mark.line);
    value_set_text(reading, "text",
                   reacts ? reaction_text(arena, order) : plan_text(arena, review->plan));
    value_set_text(reading, "when",
                   reacts ? conditions_reading(arena, view, &review->figure, &order->conditions)
                          : NULL);

    bool is_whole = steps->members.count == review->plan->count;
    if (!is_whole && !review->line->problem) {
        value_push(steps, unrehearsed_reading(review, steps->members.count));
    }
    bool has_cost = is_whole && view->setting->system->orders.appraise && !view->deploying;
    value_set(reading, "cost", has_cost ? value_number(arena, cost) : NULL);
    value_set_text(reading, "cost_words",
                   has_cost && cost > 0 ? cost_words(arena, view, cost) : NULL);
    value_set(reading, "steps", steps);
    return reading;
}

static void review_part(Review *review, OrderLine *line, OrderPart part)
{
    review->line = line;
    review->part = part;
    review->plan = part == PART_AT_ONCE ? &line->at_once : &line->order.steps;
    review->foreseeable = part == PART_PLAN && !review->view->deploying;

    int cost_before = review->cost;
    Value *steps = value_list(review->arena);
    for (int i = 0; i < review->plan->count && !line->problem; i++) {
        const Value *step = review_step(review, i);
        if (step) {
            value_push(steps, step);
        }
    }
    if (!review->view->needs_no_reading) {
        line->readings[part] = part_reading(review, steps, review->cost - cost_before);
    }
}

// Each plan and reaction starts from the figure as what is done at once leaves him.
static void review_order(const Review *opening, OrderLine *line)
{
    Review review = *opening;
    review.figure = figure_copy(review.scratch, &opening->figure);
    if (!order_line_is_reaction(line)) {
        review_part(&review, line, line->order.standing ? PART_STANDING : PART_PLAN);
        return;
    }

    Senses senses = view_senses(review.scratch, review.view, &review.figure);
    Caution blunder = conditions_blunder(&senses, &line->order.conditions);
    if (blunder.kind) {
        diag_warning(review.diags, line->mark, "%s",
                     caution_text(review.scratch, review.view, &review.figure, NULL, blunder));
    }
    review_part(&review, line, PART_REACTION);
}

void dossier_review(Arena *arena, const View *view, Dossier *dossier, Diagnostics *diags)
{
    const RuleSystem *system = view->setting->system;
    Review review = {arena, lexicon_of(view)->scratch, view, diags};
    arena_reset(review.scratch);
    review.figure = figure_copy(review.scratch, dossier->figure);
    review.allowance =
        system->budget.allowance ? system->budget.allowance(view->setting, &review.figure) : 0;

    FOR_EACH (OrderLine *const, line, dossier->lines) {
        if ((*line)->at_once.count > 0) {
            review_part(&review, *line, PART_AT_ONCE);
        }
    }
    if (system->budget.allowance) {
        review.allowance = system->budget.allowance(view->setting, &review.figure);
    }
    dossier->allowance = review.allowance;

    int good = 0;
    for (int i = 0; i < dossier->lines.count; i++) {
        OrderLine *line = dossier->lines.items[i];
        if (!line->problem && line->order.steps.count > 0) {
            review_order(&review, line);
        }
        if (!line->problem) {
            dossier->lines.items[good++] = line;
        }
    }
    dossier->lines.count = good;
}
