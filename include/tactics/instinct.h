// Judgements that the systems' automatic play shares. All come from a figure's senses alone.
#pragma once

#include "tactics/conduct.h"

// A new step with the system's verb for `action`, in the senses' arena.
Step *step_new(const Senses *senses, int action);
Step *step_to_target(const Senses *senses, int action, Target target);
// At `nearest` if `figure` is NULL.
Step *step_at_figure(const Senses *senses, int action, const Figure *figure);
Step *step_to_thing(const Senses *senses, int action, const Thing *thing);
Step *step_to_point(const Senses *senses, int action, Point point);
// The same, saying `upstairs` or `downstairs` if the spot is on another floor.
Step *step_to_spot(const Senses *senses, int action, Spot spot);
Step *step_to_place(const Senses *senses, const Place *place);
// A `go` or `move`, with the verb that gets him there soonest. Any other, or NULL, is as it was.
const Step *step_as_journey(const Senses *senses, const Step *step);

// The step, or a `dismount` if he rides, it leads into a building, and he is this near the wall.
const Step *instinct_on_foot(const Senses *senses, const Step *step, Length from_wall);

typedef bool ThingTest(const Senses *senses, const Thing *thing);

// Each is the nearest that his side knows of, or NULL.
const Thing *instinct_nearest_thing(const Senses *senses, Length within, ThingTest *suits);
const Thing *instinct_free_mount(const Senses *senses);
const Thing *instinct_load_to_carry(const Senses *senses);
// Whether it is known to be somewhere that he is not adjacent to.
bool target_is_out_of_reach(const Senses *senses, const Target *target);
// Whether he carries or rides the thing with this id.
bool figure_holds(const Figure *figure, const char *thing);
bool thing_has_free_seat(const Thing *thing);
// A horse that is on its feet and has no rider.
bool thing_is_free_horse(const Thing *thing);

// The man with this id (which may be NULL), if he is still in the fight and in sight.
const Figure *instinct_keep_mark(const Senses *senses, const char *id);
// Among the few nearest enemies that he sees, the one best worth a shot. NULL if he can hit none.
const Figure *instinct_best_target(const Senses *senses);
// A move to cover from the nearest known enemy within this walk. NULL if there is none or he is
// in it.
const Step *instinct_take_cover(const Senses *senses, Length within);
// The last turn that his side can win by lasting out to, or 0.
int instinct_holds_out_to(const Senses *senses);
// What his side's victory conditions ask of him next: fetch the thing, carry it, find a horse,
// leave, reach the place. NULL if they ask nothing of him.
const Step *instinct_objective(const Senses *senses);
// All the steps that would win the game if nobody interfered, whoever else might take them.
Plan instinct_errand(const Senses *senses);
// Toward the nearest known enemy, or a fresh trail, or else searching the board place by place
// and floor by floor, so that no game stalls. NULL if he must stay where he is.
const Step *instinct_hunt(const Senses *senses);
// Has him remember a trail or haunt that he now sees to be empty, so that he does not come back.
// `self` is the figure whose senses they are.
void instinct_note_search(const Senses *senses, Figure *self);
// A move of about this length, away from the known enemies by the clearest way.
const Step *instinct_flee(const Senses *senses, Length length);
// Whether going there would take him out of his `stays_in`, or a building that he must hold.
bool instinct_must_stay(const Senses *senses, Point destination);
