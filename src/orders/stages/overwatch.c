// Whom a watcher fires at, and what he does meanwhile.
#include "stages.h"

enum {
    WATCH_MARGIN = 4, // in reaches: how near an enemy must be to what is watched
    WATCH_ARC = 45,   // degrees to either side of a direction that is watched
};

// The ground that he watches: all of it, a sector, or what lies near a place or a spot.
typedef struct {
    const Target *target;
    const Place *place;
    Point centre;
    Length radius;
} Beat;

static bool find_beat(const Senses *senses, const Target *target, Beat *beat)
{
    Spot spot = senses->self->spot;
    *beat = (Beat){target, .centre = spot.at, .radius = senses->setting->options.sight};
    if (target->kind == TARGET_NONE || target->kind == TARGET_NEAREST ||
        target->kind == TARGET_DIRECTION) {
        return true;
    }

    beat->radius = WATCH_MARGIN * senses->ground.board->reach;
    if (target->kind == TARGET_PLACE) {
        beat->place = setting_place(senses->setting, target->id);
        beat->centre = rect_centre(beat->place->rect);
        beat->radius += (beat->place->rect.width + beat->place->rect.depth) / 2 + 1;
        return true;
    }
    bool is_known = target_spot(senses, target, &spot);
    beat->centre = spot.at;
    return is_known;
}

static bool is_on_beat(const Senses *senses, const Beat *beat, Point at)
{
    if (beat->target->kind == TARGET_DIRECTION) {
        return angle_between(bearing(beat->centre, at), beat->target->degrees) <= WATCH_ARC;
    }
    return beat->place ? within(at, place_nearest(beat->place, at),
                                WATCH_MARGIN * senses->ground.board->reach)
                       : within(at, beat->centre, beat->radius);
}

static bool is_game(const Senses *senses, const Step *shot, const Beat *beat, const Figure *figure)
{
    return figure && senses_is_enemy(senses, figure) && is_on_beat(senses, beat, figure->spot.at) &&
           is_a_mark(senses, shot, figure);
}

// One who covers a friend also answers those who fire at him.
static const Figure *assailant(const Senses *senses, const Step *shot, Target friend)
{
    Condition danger = {CONDITION_FIRES, .subject = {TARGET_ENEMY}, .object = friend};
    ConditionList conditions = {&danger, 1, 1};
    const Figure *firer =
        friend.kind == TARGET_FIGURE ? conditions_culprit(senses, &conditions) : NULL;
    return firer && is_a_mark(senses, shot, firer) ? firer : NULL;
}

const Figure *watched_enemy(const Senses *senses, const Step *watch)
{
    Step shot = step_at(senses, ACTION_SHOOT, (Target){0});
    shot.weapon = watch->weapon;
    Target target = watch->target;
    if (target.kind == TARGET_CARRIER) {
        target.kind = TARGET_THING;
    }
    Beat beat;
    if (!senses_nearest_enemy(senses) || !find_beat(senses, &target, &beat)) {
        return NULL;
    }

    // The man whom he was told to watch comes first, and then the nearest.
    const Figure *best = watch->target.kind == TARGET_CARRIER ? target_carrier(senses, &target)
                         : target.kind == TARGET_FIGURE       ? target_figure(senses, &target)
                                                              : senses_nearest_enemy(senses);
    if (is_game(senses, &shot, &beat, best)) {
        return best;
    }
    best = NULL;
    Point own = senses->self->spot.at;
    FigureList near = senses_figures_near(senses, beat.centre, beat.radius);
    FOR_EACH (const Figure *const, each, near) {
        bool is_nearer =
            !best || distance_squared(own, (*each)->spot.at) < distance_squared(own, best->spot.at);
        best = is_nearer && is_game(senses, &shot, &beat, *each) ? *each : best;
    }
    return best ? best : assailant(senses, &shot, target);
}

// What he does with no enemy to fire at.
static int vigil(const Senses *senses, const Step *shot)
{
    const RuleSystem *system = senses->setting->system;
    const Figure *self = senses->self;
    if (!step_weapon(self, shot)->drawn && self->carrying.count == 0 &&
        system_verb(system, ACTION_DRAW)) {
        return ACTION_DRAW;
    }
    return system->orders.vigil ? system->orders.vigil(self, shot) : ACTION_HOLD;
}

Step watch_stage(const Senses *senses, const Step *watch)
{
    Step stage = step_at(senses, ACTION_SHOOT, (Target){0});
    stage.weapon = watch->weapon;
    const char *why = step_hindrance(senses, &stage);
    int action = !why ? ACTION_LOOK : str_equal(why, WHY_EMPTY) ? ACTION_RELOAD : ACTION_HOLD;
    if (!why && !senses->self->ducked) {
        const Figure *enemy = watched_enemy(senses, watch);
        if (!enemy) {
            action = vigil(senses, &stage);
        } else {
            action = shot_bar_now(senses, &stage, enemy) ? ACTION_AIM : ACTION_SHOOT;
            stage.target = (Target){TARGET_FIGURE, enemy->id};
        }
    }

    if (action == ACTION_DRAW) {
        stage.weapon = step_weapon(senses->self, &stage)->kind;
    }
    stage.verb = system_verb(senses->setting->system, action);
    stage.weapon = stage.verb->takes & TAKES_WEAPON ? stage.weapon : NULL;
    return stage;
}
