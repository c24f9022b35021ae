// What a side's victory conditions ask of one of its figures.
#include "board/lines.h"
#include "orders/targets.h"
#include "tactics/instinct.h"

enum {
    SPARE_HANDS = 1, // how many go for a load beyond those that it needs
    LONGEST_ERRAND = 6,
};

int instinct_holds_out_to(const Senses *senses)
{
    int last = 0;
    FOR_EACH (const Victory, victory, senses->victory) {
        if (str_equal(victory->side, senses->self->side) && victory->status.count == 0) {
            last = max_int(last, victory->after_turn);
        }
    }
    return last;
}

static const Step *go_into(const Senses *senses, const char *id)
{
    const Place *place = setting_place(senses->setting, id);
    if (!place || place_contains(place, senses->self->spot.at) ||
        instinct_must_stay(senses, rect_centre(place->rect))) {
        return NULL;
    }
    return instinct_on_foot(senses, step_to_place(senses, place), 2 * senses->ground.board->reach);
}

// Goes to a thing, and then takes or mounts it.
static const Step *lay_hands_on(const Senses *senses, const Thing *thing)
{
    if (!ground_adjacent(&senses->ground, senses->self->spot, thing->spot)) {
        bool stabled = senses->self->mount &&
                       board_building_at(senses->ground.board, thing->spot.at) &&
                       within(senses->self->spot.at, thing->spot.at, senses_stride(senses));
        return stabled ? step_new(senses, ACTION_DISMOUNT)
                       : step_to_thing(senses, ACTION_GO, thing);
    }
    if (senses->self->mount) {
        return step_new(senses, ACTION_DISMOUNT);
    }
    return step_to_thing(senses, thing->kind == THING_OBJECT ? ACTION_TAKE : ACTION_MOUNT, thing);
}

static Length walk_to(const Senses *senses, Spot from, Spot to, bool mounted)
{
    RouteQuery query = {from, to, NULL, mounted};
    Route route = board_route(senses->arena, senses->ground.board, &query);
    return route.arrives ? route.length : MAX_COORDINATE + distance(from.at, to.at);
}

typedef struct {
    int degrees;
    Length length;
} WayOut;

// By the walk, which shortens with every step. The nearest edge as the crow flies can change as he
// goes round a wall, and would turn him back.
static WayOut way_out(const Senses *senses, Spot from, bool mounted)
{
    const Board *board = senses->ground.board;
    Point at = from.at;
    Point edges[] = {{at.x, board->size.y}, {board->size.x, at.y}, {at.x, 0}, {0, at.y}};
    int first = 0;
    for (int i = 1; i < COUNT_OF(edges); i++) {
        first = distance(at, edges[i]) < distance(at, edges[first]) ? i : first;
    }

    WayOut best = {0, 4 * MAX_COORDINATE};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        int edge = (first + i) % COUNT_OF(edges);
        Length length = distance(at, edges[edge]) < best.length
                            ? walk_to(senses, from, (Spot){edges[edge], 0}, mounted)
                            : best.length;
        best = length < best.length ? (WayOut){90 * edge, length} : best;
    }
    return best;
}

static bool is_spare_horse(const Senses *senses, const Thing *thing)
{
    return thing_is_free_horse(thing) &&
           !(thing->ghost && ground_sees(&senses->ground, senses->self->spot, thing->spot) &&
             setting_shows(senses->setting, senses->self->spot, thing->spot));
}

// A free horse that gets him off the board sooner than his feet, at twice their pace.
static const Thing *getaway_horse(const Senses *senses, Length on_foot)
{
    const Thing *horse = instinct_nearest_thing(senses, on_foot / 2, is_spare_horse);
    if (!horse) {
        return NULL;
    }
    Length riding = walk_to(senses, senses->self->spot, horse->spot, false) +
                    senses_stride(senses) / 2 + way_out(senses, horse->spot, true).length / 2;
    return riding <= on_foot ? horse : NULL;
}

static const Step *get_away(const Senses *senses, bool may_ride)
{
    const Figure *self = senses->self;
    if (self->stays_in) {
        return NULL;
    }

    WayOut way = way_out(senses, self->spot, self->mount != NULL);
    const Thing *horse = may_ride && !self->mount ? getaway_horse(senses, way.length) : NULL;
    if (horse) {
        return lay_hands_on(senses, horse);
    }
    Point at = self->spot.at;
    bool is_straight = distance(at, board_nearest_edge(senses->ground.board, at)) >= way.length;
    Target heading = {TARGET_DIRECTION, .degrees = way.degrees};
    return step_to_target(senses, ACTION_LEAVE, is_straight ? (Target){TARGET_NONE} : heading);
}

// Whether he is among the few of his side who are nearest to it. The rest are left to fight.
static bool is_called_on(const Senses *senses, const Thing *thing)
{
    const Figure *self = senses->self;
    Length radius = distance(self->spot.at, thing->spot.at) - 1;
    FigureList near = senses_figures_near(senses, thing->spot.at, max_int(radius, 0));
    int nearer = 0;
    FOR_EACH_POINTER (const Figure, other, near) {
        nearer += other->side_index == self->side_index && other->status == FIGURE_ACTIVE &&
                  !other->stays_in && !other->goal && str_equal(other->player, self->player) &&
                  !str_equal(other->id, self->id);
    }
    return nearer < thing->carriers + SPARE_HANDS;
}

static const Step *fetch(const Senses *senses, const Thing *thing, bool is_eager)
{
    const Figure *holder = senses_figure(senses, thing_holder(thing));
    if (instinct_must_stay(senses, thing->spot.at) ||
        (holder && holder->side_index != senses->self->side_index)) {
        return NULL;
    }

    bool is_manned = thing->holders.count >= max_int(thing->carriers, 1);
    bool is_stale =
        thing->ghost && ground_adjacent(&senses->ground, senses->self->spot, thing->spot);
    bool goes = !is_manned && !is_stale && (is_eager || is_called_on(senses, thing));
    return goes ? lay_hands_on(senses, thing) : NULL;
}

// Cargo goes by its wagon, until that is at the door of the building that it is bound for.
static const Thing *thing_to_move(const Senses *senses, const Thing *prize, const Place *place)
{
    const Thing *bearer = senses_bearer(senses, prize);
    const Terrain *building = place ? place->terrain : NULL;
    bool is_delivered = bearer != prize && building && building->kind == TERRAIN_BUILDING &&
                        within(prize->spot.at, terrain_nearest(building, prize->spot.at),
                               2 * senses->ground.board->reach);
    return is_delivered ? prize : bearer;
}

static const Step *bring(const Senses *senses, const Victory *victory, bool is_eager)
{
    const Figure *self = senses->self;
    const Thing *thing = senses_thing(senses, victory_thing(victory));
    if (!thing || thing->gone) {
        return NULL;
    }

    const Place *place = victory->in ? setting_place(senses->setting, victory->in) : NULL;
    thing = thing_to_move(senses, thing, place);
    if (victory->holds && figure_holds(self, thing->id) && !victory->escapes_with && !place) {
        return victory->controls ? go_into(senses, victory->controls) : NULL;
    }
    if (!victory->escapes_with && !victory->holds &&
        (!place || place_contains(place, thing->spot.at))) {
        return NULL;
    }
    if (!figure_holds(self, thing->id)) {
        return fetch(senses, thing, is_eager);
    }
    if ((thing->holders.count < thing->carriers && !is_eager) || senses_is_passenger(senses)) {
        return NULL;
    }
    return victory->escapes_with ? get_away(senses, thing->carriers <= 1)
                                 : go_into(senses, victory->in);
}

// He closes on a man who is known to be somewhere, until he has him in sight.
static const Step *stalk(const Senses *senses, const char *id)
{
    const Figure *quarry = senses_figure(senses, id);
    if (!quarry || !figure_in_fight(quarry) || !senses_is_enemy(senses, quarry) ||
        ground_sees(&senses->ground, senses->self->spot, quarry->spot) ||
        instinct_must_stay(senses, quarry->spot.at)) {
        return NULL;
    }
    return step_at_figure(senses, ACTION_TOWARD, quarry);
}

static const Step *serve(const Senses *senses, const Victory *victory, bool is_eager)
{
    if (victory->points < 0) {
        return NULL;
    }
    if (victory->kills) {
        return is_eager ? NULL : stalk(senses, victory->kills);
    }
    if (victory_thing(victory)) {
        return bring(senses, victory, is_eager);
    }
    if (victory->figure && !str_equal(victory->figure, senses->self->id)) {
        return NULL;
    }
    if (victory->escapes) {
        return get_away(senses, true);
    }
    return victory_place(victory) ? go_into(senses, victory_place(victory)) : NULL;
}

// One who is eager leaves nothing to others, and waits for no help.
static const Step *next_step(const Senses *senses, bool is_eager)
{
    FOR_EACH (const Victory, victory, senses->victory) {
        const Step *step =
            str_equal(victory->side, senses->self->side) ? serve(senses, victory, is_eager) : NULL;
        if (step) {
            return step;
        }
    }
    return NULL;
}

const Step *instinct_objective(const Senses *senses)
{
    return next_step(senses, false);
}

// Adds the step, and leaves the copy as it would. False if nothing follows it. He who goes to a
// thing takes or mounts it, which under most rules is a single step.
static bool add_to_errand(const Senses *senses, Figure *self, const Step *step, Plan *plan)
{
    const Thing *thing =
        step->target.kind == TARGET_THING ? senses_thing(senses, step->target.id) : NULL;
    if (!thing || self->mount) {
        VEC_PUSH(senses->arena, *plan, *step);
        self->spot = thing ? thing->spot : self->spot;
        self->mount = step->verb->action == ACTION_DISMOUNT ? NULL : self->mount;
        return thing || step->verb->action == ACTION_DISMOUNT;
    }

    bool is_load = thing->kind == THING_OBJECT;
    const Step *grasp = step_to_thing(senses, is_load ? ACTION_TAKE : ACTION_MOUNT, thing);
    bool walks_up =
        (grasp->verb->flags & VERB_WALKS_UP) || senses->setting->system->budget.has_phases;
    if (step->verb->action == ACTION_GO && !walks_up) {
        VEC_PUSH(senses->arena, *plan, *step);
    }
    VEC_PUSH(senses->arena, *plan, *grasp);
    self->spot = thing->spot;
    if (is_load) {
        VEC_DETACH(senses->arena, self->carrying);
        VEC_PUSH(senses->arena, self->carrying, thing->id);
    } else {
        self->mount = thing->id;
    }
    return true;
}

Plan instinct_errand(const Senses *senses)
{
    Figure self = *senses->self;
    Senses later = *senses;
    Plan plan = {0};
    later.self = &self;

    for (bool goes_on = true; goes_on && plan.count < LONGEST_ERRAND;) {
        const Step *step = next_step(&later, true);
        goes_on = step && add_to_errand(&later, &self, step, &plan);
    }
    return plan;
}
