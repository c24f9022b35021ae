// Whom a step would fire at, and with what chance, from what the firer's side knows.
#include "odds.h"

bool wetgulch_has_aimed(const Figure *firer, const Figure *target)
{
    return str_equal(firer->links[LINK_AIM], target->id);
}

// What `nearest` means to a man of honour, once the very nearest has proved to be holstered.
static const Figure *nearest_armed_enemy(const Senses *senses)
{
    Point here = senses->self->spot.at;
    Length sight = senses->setting->options.sight;
    for (Length radius = min_int(8 * UNIT, sight);; radius = min_int(2 * radius, sight)) {
        const Figure *nearest = NULL;
        FigureList around = senses_figures_near(senses, here, radius);
        for (int i = 0; i < around.count; i++) {
            const Figure *other = around.items[i];
            bool nearer = !nearest || distance_squared(here, other->spot.at) <
                                          distance_squared(here, nearest->spot.at);
            if (nearer && senses_is_enemy(senses, other) && figure_in_fight(other) &&
                figure_weapon_in_hand(other) && senses_sees(senses, other)) {
                nearest = other;
            }
        }
        if (nearest || radius == sight) {
            return nearest;
        }
    }
}

const Figure *wetgulch_mark(const Senses *senses, const Step *step, const char **why)
{
    const Figure *self = senses->self;
    bool named = step->target.kind == TARGET_FIGURE;
    const Figure *mark = NULL;
    if (named) {
        mark = target_figure(senses, &step->target);
    } else if (step->verb->action == ACTION_SHOOT) {
        mark = instinct_keep_mark(senses, self->links[LINK_AIM]);
    }
    if (!named && !mark) {
        mark = senses_nearest_enemy(senses);
    }

    if (!mark || mark == self) {
        *why = WHY_NO_TARGET;
    } else if (!figure_in_fight(mark)) {
        *why = WHY_TARGET_OUT;
    } else if (!senses_sees(senses, mark)) {
        *why = WHY_OUT_OF_SIGHT;
    } else if (wetgulch_honour_forbids(self, mark)) {
        *why = "honour";
        return named ? NULL : nearest_armed_enemy(senses);
    } else {
        return mark;
    }
    return NULL;
}

int wetgulch_needed_on(const Senses *senses, const Figure *target, const Step *step)
{
    const Figure *self = senses->self;
    Weapon *gun = wetgulch_gun_to_fire(self, step_weapon_kind(step));
    if (!gun) {
        return 0;
    }

    bool aimed = (step && step->verb->action == ACTION_AIM) || wetgulch_has_aimed(self, target);
    Shot shot = {self, target, gun, aimed, step};
    Odds odds = wetgulch_chance(NULL, senses->setting, &senses->ground, &shot);
    return wetgulch_throw_needed(&odds);
}

bool wetgulch_worth_reacting(const Senses *senses, const Step *step)
{
    int action = step->verb->action;
    if (action == ACTION_PUSH) {
        const Figure *other = target_figure(senses, &step->target);
        return other && !other->ghost && figure_in_fight(other) && wetgulch_can_be_pushed(other);
    }
    if (action == ACTION_MOUNT && step->target.kind == TARGET_NONE) {
        return instinct_free_mount(senses) != NULL;
    }
    if (action != ACTION_SHOOT && action != ACTION_AIM) {
        return true;
    }
    const char *why = NULL;
    const Figure *mark = wetgulch_mark(senses, step, &why);
    return mark && wetgulch_needed_on(senses, mark, step) > 0;
}
