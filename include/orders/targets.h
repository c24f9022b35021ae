// What a step's words point to, as far as the figure's side knows.
#pragma once

#include "view/senses.h"

// A named figure (perhaps a ghost) or the `nearest`; otherwise NULL.
const Figure *target_figure(const Senses *senses, const Target *target);
// Whoever is seen to carry or ride the target's thing, or NULL.
const Figure *target_carrier(const Senses *senses, const Target *target);
// Whether he sees that figure, and his gun will carry so far.
bool figure_in_range(const Senses *senses, const Figure *figure);
// Where any kind of target is; of a place, its nearest point. False if that is not known.
bool target_spot(const Senses *senses, const Target *target, Spot *spot);

bool conditions_hold(const Senses *senses, const ConditionList *conditions);
// The nearest enemy of whom they hold, for `nearest such`; one that he sees comes first. Or NULL.
const Figure *conditions_culprit(const Senses *senses, const ConditionList *conditions);

// So far that way from him, but on the board.
Point point_in_direction(const Senses *senses, int degrees, Length length);

// Whether it names its target outright: no fallback, carrier, scenery, relation or distance.
bool step_is_plain(const Step *step);
// The same with the figure or point that those come to now. It is not plain if there is none.
Step step_made_plain(const Senses *senses, const Step *step);
// Whether that point is to be kept once he has set out, as for `move 8 north`.
bool step_fixes_its_end(const Step *step);

// What a written step has him do next. Rule systems are given only these, and plain steps.
typedef struct {
    Step step;
    bool is_preliminary; // the written step is still to do when this is done
} StepStage;

// False if he is to take the step just as it is. Only in a plan does he walk up to what he is to
// take or mount; a reaction is passed over.
bool step_stage(const Senses *senses, const Step *step, bool is_planned, StepStage *stage);

// The whole way for a step that moves him. It ends inside a place, adjacent to a figure or thing,
// at the nearest cover for `take cover` (against the nearest known enemy) and for a `duck` with no
// point, at the nearest edge for `leave`, and on the next floor for `upstairs` and `downstairs`.
// Any other verb goes to its target. A route with no waypoints means that he is there.
// Returns NULL, or a token for why there is none: "no-target", "no-way", "no-cover", "no-stairs".
const char *step_route(const Senses *senses, const Step *step, Route *route);
// Where a route that begins at `from` ends.
Spot route_end(const Route *route, Spot from);
// How far he can expect to go in a turn.
Length senses_stride(const Senses *senses);

// Why the step would do nothing if he took it now, or NULL if it would do something. "already"
// means that there is no need of it; the rest are tokens of failed_event.
const char *step_hindrance(const Senses *senses, const Step *step);
// Whether it is a building, or lies inside one.
bool target_is_indoors(const Senses *senses, const Target *target);
// One route and then another, which starts where it ends.
const Route *route_joined(Arena *arena, const Route *first, const Route *second);
// Where a `deploy` step asks for: its point, or the middle of its place.
Point deploy_point(const Setting *setting, const Step *step);

// Why `open`, `close`, `bar` or `force` can do nothing, or NULL with the door that it means.
const char *door_step_hindrance(const Ground *ground, const Figure *figure, const Step *step,
                                int *door);

// What a `stow` would put where.
typedef struct {
    const char *load;
    const char *wagon;
    const char *why_not;
} Stowage;

Stowage step_stowage(const Senses *senses, const Step *step);
