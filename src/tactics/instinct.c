// Making steps, and the instincts of a fight: whom to shoot, where to shelter, which way to run.
#include "tactics/instinct.h"

#include "board/lines.h"
#include "orders/targets.h"

enum {
    TARGETS_WEIGHED = 4,
    TARGETS_TRIED = 24,
    TARGET_SPREAD = 6, // in reaches: how much farther than the nearest enemy he looks
    FLIGHT_ARC = 45,
};

Step *step_new(const Senses *senses, int action)
{
    Step *step = NEW(senses->arena, Step);
    step->verb = system_verb(senses->setting->system, action);
    return step;
}

Step *step_to_target(const Senses *senses, int action, Target target)
{
    Step *step = step_new(senses, action);
    step->target = target;
    return step;
}

Step *step_at_figure(const Senses *senses, int action, const Figure *figure)
{
    return step_to_target(senses, action,
                          figure ? (Target){TARGET_FIGURE, figure->id} : (Target){TARGET_NEAREST});
}

Step *step_to_thing(const Senses *senses, int action, const Thing *thing)
{
    return step_to_target(senses, action, (Target){TARGET_THING, thing->id});
}

Step *step_to_point(const Senses *senses, int action, Point point)
{
    return step_to_target(senses, action, (Target){TARGET_POINT, .point = point});
}

Step *step_to_place(const Senses *senses, const Place *place)
{
    return step_to_target(senses, ACTION_GO, (Target){TARGET_PLACE, place->id});
}

Step *step_to_spot(const Senses *senses, int action, Spot spot)
{
    Step *step = step_to_point(senses, action, spot.at);
    if (spot.floor != senses->self->spot.floor) {
        step->word = spot.floor > 0 ? WORD_UPSTAIRS : WORD_DOWNSTAIRS;
    }
    return step;
}

const Step *step_as_journey(const Senses *senses, const Step *step)
{
    const RuleSystem *system = senses->setting->system;
    if (!step || !system->knacks->journey || step->word ||
        (step->verb->action != ACTION_GO && step->verb->action != ACTION_MOVE)) {
        return step;
    }
    Step *journey = arena_copy(senses->arena, step, 1, sizeof *step);
    journey->verb = system_verb(system, system->knacks->journey);
    return journey;
}

// The one that he is in, if the enemy would win by having it to themselves.
static const Place *building_to_hold(const Senses *senses)
{
    FOR_EACH (const Victory, victory, senses->victory) {
        const Place *place = victory->controls && !str_equal(victory->side, senses->self->side)
                                 ? setting_place(senses->setting, victory->controls)
                                 : NULL;
        if (place && place->terrain && place->terrain->kind == TERRAIN_BUILDING &&
            place_contains(place, senses->self->spot.at)) {
            return place;
        }
    }
    return NULL;
}

bool instinct_must_stay(const Senses *senses, Point destination)
{
    const char *id = senses->self->stays_in;
    const Place *post = id ? setting_place(senses->setting, id) : building_to_hold(senses);
    return post && !place_contains(post, destination);
}

const Step *instinct_on_foot(const Senses *senses, const Step *step, Length from_wall)
{
    Spot to;
    if (!senses->self->mount || !target_spot(senses, &step->target, &to)) {
        return step;
    }

    Point own = senses->self->spot.at;
    const Terrain *building = step->target.kind == TARGET_PLACE
                                  ? setting_place(senses->setting, step->target.id)->terrain
                                  : board_building_at(senses->ground.board, to.at);
    bool is_at_wall = building && building->kind == TERRAIN_BUILDING &&
                      within(own, terrain_nearest(building, own), from_wall);
    return is_at_wall ? step_new(senses, ACTION_DISMOUNT) : step;
}

// Takes the nearest out of the list, the earlier in the file of two that are as near.
static const Figure *take_nearest(FigureList *figures, Point from)
{
    int best = 0;
    for (int i = 1; i < figures->count; i++) {
        if (distance_squared(from, figures->items[i]->spot.at) <
            distance_squared(from, figures->items[best]->spot.at)) {
            best = i;
        }
    }
    const Figure *nearest = figures->items[best];
    VEC_REMOVE(*figures, best);
    return nearest;
}

// The enemies in the fight who are not much farther off than `nearest`, but for him.
static FigureList enemies_behind(const Senses *senses, const Figure *nearest)
{
    Point from = senses->self->spot.at;
    Length radius =
        distance(from, nearest->spot.at) + TARGET_SPREAD * senses->setting->system->scale.reach;
    FigureList near = senses_figures_near(senses, from, radius);
    FigureList enemies = {0};
    FOR_EACH_POINTER (const Figure, figure, near) {
        if (senses_is_enemy(senses, figure) && figure_in_fight(figure) && !figure->ghost &&
            !str_equal(figure->id, nearest->id)) {
            VEC_PUSH(senses->arena, enemies, figure);
        }
    }
    return enemies;
}

// A man who can shoot back, or is making off with something, is worth twice one who is not.
static int worth_of_shot(const Figure *target, const Odds *odds)
{
    bool matters = target->status == FIGURE_ACTIVE &&
                   (target->weapons.count > 0 || target->carrying.count > 0);
    return odds->bar ? 0 : odds->hit * (matters ? 2 : 1);
}

const Figure *instinct_keep_mark(const Senses *senses, const char *id)
{
    const Figure *mark = senses_figure(senses, id);
    return mark && figure_in_fight(mark) && senses_sees(senses, mark) ? mark : NULL;
}

const Figure *instinct_best_target(const Senses *senses)
{
    const Figure *enemy = senses_nearest_enemy(senses);
    if (!enemy) {
        return NULL;
    }

    FigureList others = enemies_behind(senses, enemy);
    const Figure *best = NULL;
    int best_worth = 0;
    int weighed = 0;
    for (int tried = 0; enemy && tried < TARGETS_TRIED && weighed < TARGETS_WEIGHED; tried++) {
        if (senses_sees(senses, enemy)) {
            Shot shot = {.firer = senses->self, .target = enemy, .aimed = true};
            shot.nearby = senses_things_by(senses, enemy);
            Odds chance = senses->setting->system->odds(senses->arena, senses->setting,
                                                        &senses->ground, &shot);
            weighed++;
            if (worth_of_shot(enemy, &chance) > best_worth) {
                best_worth = worth_of_shot(enemy, &chance);
                best = enemy;
            }
        }
        enemy = others.count > 0 ? take_nearest(&others, senses->self->spot.at) : NULL;
    }
    return best;
}

const Step *instinct_take_cover(const Senses *senses, Length within)
{
    const Figure *enemy = senses_nearest_known_enemy(senses);
    Spot own = senses->self->spot;
    if (!enemy || ground_cover(&senses->ground, enemy->spot, own).kind != COVER_NONE) {
        return NULL;
    }

    CoverSearch search = {
        .from = own,
        .threat = &enemy->spot,
        .within = within,
        .stay_indoors = senses->self->stays_in && board_building_at(senses->ground.board, own.at),
    };
    Spot found;
    if (!board_find_cover(senses->ground.board, &search, &found) ||
        (point_equal(found.at, own.at) && found.floor == own.floor) ||
        instinct_must_stay(senses, found.at)) {
        return NULL;
    }
    return step_to_spot(senses, ACTION_MOVE, found);
}

const Step *instinct_flee(const Senses *senses, Length length)
{
    static const int swerves[] = {0, 1, -1, 2, -2};

    const Board *board = senses->ground.board;
    const Figure *self = senses->self;
    const Figure *enemy = senses_nearest_known_enemy(senses);
    Point danger =
        enemy ? enemy->spot.at : point_on_bearing(self->spot.at, self->facing, board->reach);
    int away = bearing(danger, self->spot.at);

    Point best = self->spot.at;
    Length best_gain = INT32_MIN;
    for (int i = 0; i < COUNT_OF(swerves); i++) {
        int degrees = (away + swerves[i] * FLIGHT_ARC + 360) % 360;
        Point to = board_clamp(board, point_on_bearing(self->spot.at, degrees, length));
        to = board_nearest_footing(board, to);

        // What a detour adds to the way is lost to his flight.
        RouteQuery query = {self->spot, {to, 0}, NULL, self->mount != NULL};
        Route route = board_route(senses->arena, board, &query);
        Length gain = distance(danger, to) - max_int(route.length - length, 0);
        if (route.arrives && gain > best_gain) {
            best_gain = gain;
            best = to;
        }
    }
    return step_to_point(senses, ACTION_MOVE, best);
}
