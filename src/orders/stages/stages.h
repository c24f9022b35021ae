// What goes into putting a step in plain terms, from where the figure is and what his side knows.
#pragma once

#include "orders/targets.h"

// stages.c
Step step_at(const Senses *senses, int action, Target target);
// Why a step cannot be made plain.
const char *step_lack(const Step *step);
// Why the step could not hit him now, unaimed; or NULL.
const char *shot_bar_now(const Senses *senses, const Step *step, const Figure *enemy);
// Whether the attack could be made on him now. He may be NULL.
bool is_a_mark(const Senses *senses, const Step *step, const Figure *figure);

// overwatch.c
// Whom the watch would have him fire at now, or NULL.
const Figure *watched_enemy(const Senses *senses, const Step *watch);
Step watch_stage(const Senses *senses, const Step *watch);

// destinations.c
typedef struct {
    const Terrain *terrain; // NULL if there is none
    Point at;               // the door or window, or else the piece's nearest point
    bool is_opening;
} Feature;

// The compass point, north, east, south or west, of the side that a point lies nearest to.
int side_nearest(Rect rect, Point point);
// Whether it is a thing to get behind, such as a barrel or a low wall.
bool is_barrier(const Terrain *terrain);
Feature find_scenery(const Senses *senses, const Target *target);
// As if he stood at that point.
Feature find_scenery_from(const Senses *senses, const Target *target, Point point);
// Where he stands to be at it: on his own side of it, but inside woods, rough ground or a building.
Point point_at_feature(const Senses *senses, Feature feature);
// The back of a building or an enemy; of anything else, or as cover, its far side from the nearest
// known enemy. False if he does not know where it is.
bool point_behind(const Senses *senses, const Target *target, bool as_cover, Point *point);
// Just outside the place, or with none the building that he is in, by its nearest door.
Point point_outside(const Senses *senses, const Target *target);
Point point_away(const Senses *senses, Point threat, Length length);
Point point_along(const Senses *senses, const Route *route, Length length);
// The first on the route that is so near to the target, which is at `goal`.
Point point_within(const Senses *senses, const Route *route, const Target *target, Point goal,
                   Length range);
