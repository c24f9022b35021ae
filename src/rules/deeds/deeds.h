// What the deeds share among themselves.
#pragma once

#include "../referee/duties.h"
#include "board/lines.h"
#include "rules/actions.h"
#include "rules/choosing.h"

enum {
    MOST_HELD = 64, // weapons, or objects: as many as a game file allows a figure
};

// turn_choose_break_in, for any conduct and senses.
Choice choose_reaction(Conduct *conduct, const Senses *senses, const Chooser *chooser, int opening);

// Puts it where its first holder is.
void act_gather(Turn *turn, Thing *thing);
void act_let_go(Turn *turn, Figure *figure, Thing *thing);
// The horse whose reins he still holds, or NULL. They slip from him once it is ridden, tied or
// shot.
Thing *act_led_horse(Turn *turn, Figure *figure);
// Opens the doors that the walk passes, with no event.
void act_pass_doors(Turn *turn, const Figure *figure, const Walk *walk);
// If the walk has ended at a barred door, a friend lets him in, or he tries to force it.
void act_meet_bar(Turn *turn, Figure *figure, const Walk *walk);
StepOutcome act_work_door(Turn *turn, Figure *figure, const Step *step);

// Brings a wagon's cargo to where the wagon is.
void act_bring_cargo(Turn *turn, const Thing *wagon);
// Whether it lies in a wagon that an enemy of his is aboard.
bool act_is_guarded(const Turn *turn, const Figure *figure, const Thing *load);
void act_unload(Turn *turn, Thing *load);
StepOutcome act_stow(Turn *turn, Figure *figure, const Step *step);

StepOutcome act_mount(Turn *turn, Figure *figure, const Step *step);
StepOutcome act_dismount(Turn *turn, Figure *figure, const Step *step);
StepOutcome act_tie(Turn *turn, Figure *figure, const Step *step);
StepOutcome act_take_reins(Turn *turn, Figure *figure, const Step *step);
StepOutcome act_give(Turn *turn, Figure *figure, const Step *step);
StepOutcome act_take(Turn *turn, Figure *figure, const Step *step);
StepOutcome act_drop(Turn *turn, Figure *figure, const Step *step);
