// Deeds that are the same under every rule system. What they cost is the system's business.
// Each changes the game, keeps `sight` up to date and emits its event, or emits why it failed.
// Never change a figure's or thing's spot, a status or a door in any other way.
#pragma once

#include "rules/turn.h"
#include "system/walk.h"

// What halted a walk that met an enemy.
#define HALTED_BY_ENEMY "enemy"

// Where the step would take him with this gait, stopping adjacent to any enemy in his way.
// Changes nothing. Returns NULL, or a token for why he cannot go (see step_route).
const char *act_plan_walk(Turn *turn, const Figure *figure, const Step *step, const Gait *gait,
                          Walk *walk);
// As far as he can go straight on from `from` before he meets an obstacle.
Walk act_plan_straight(Turn *turn, Spot from, Point to, Length most);
// Cuts a walk short where it first comes adjacent to an enemy that he is closing with.
void act_stop_at_enemies(Turn *turn, const Figure *figure, Walk *walk);

// How a figure keeps off the spot where a friend stands. Any member may be left out.
typedef struct {
    const Step *step; // he stays in the place, or next to the figure or thing, that it names
    Length spare;     // how much longer his walk may be
    bool is_roomy;    // he keeps half his reach from a friend, and not only off his toes
    bool (*is_moving_off)(const Figure *other, const void *own);
    bool (*suits)(Spot spot, const void *own); // a further test, where the first spot passes it
    const void *own;
} Room;

// If a friend stands where the walk ends, ends it a step aside, in the same cover or against the
// same foe. With no such spot, it ends short of him.
void act_make_room(Turn *turn, const Figure *figure, Walk *walk, const Room *room);
// The same for one who is put there. It is `spot` itself if there is no better.
Spot act_find_room(Turn *turn, const Figure *figure, Spot spot, const Room *room);

// Moves him with his mount, its other riders, his load and his fellow carriers. He ends facing
// the way he went, and no longer ducked. `manner` is the event's outcome; NULL picks "walk",
// "ride", "drive" or "carry". A walk of no length does nothing. On foot, he lets go of a load
// that is short of carriers, unless the manner is "drag" or "crawl".
void act_walk(Turn *turn, Figure *figure, const Walk *walk, const char *manner);
// What becomes of a moving step after this walk; for `leave`, takes him off at the edge.
StepOutcome act_finish_walk(Turn *turn, Figure *figure, const Step *step, const Walk *walk);
// Puts him somewhere with no event, with his mount and load: pushed back, or (once unseated)
// thrown.
void act_place(Turn *turn, Figure *figure, Spot spot);
// Moves a horse or wagon that nobody rides.
void act_stray(Turn *turn, Thing *thing, const Walk *walk);

// Carries out ACTION_HOLD, FACE, DUCK (where he is), LOOK, RELOAD (one round; under way until
// the gun is full), MOUNT, DISMOUNT, TIE, UNTIE, LEAD (he takes the reins), GIVE, TAKE, DROP,
// SURRENDER, DRAW, HOLSTER, KNEEL, LIE, STAND, OPEN, CLOSE, BAR, FORCE or STOW.
StepOutcome act_simple(Turn *turn, Figure *figure, const Step *step);
// The same, where the rules make him do it and no order does.
void act_unordered(Turn *turn, Figure *figure, int action);
// Puts so many rounds into his gun, which must have room for them.
void act_load(Turn *turn, const Figure *figure, Weapon *gun, int rounds);
// The horse, wagon or object within reach that a `mount`, `tie` or `take` means, or NULL.
Thing *act_thing_meant(Turn *turn, const Figure *figure, const Step *step);

// These emit nothing unless they say so.
void act_face(Figure *figure, Point toward);
// Notes that he was shot at, for the condition `under fire`.
void act_come_under_fire(Turn *turn, Figure *target);
// A figure who leaves the fight lets go of his load and his mount. Killing an enemy is credited to
// `by`, which may be NULL.
void act_set_status(Turn *turn, Figure *figure, FigureStatus status, Figure *by);
// act_set_status if it differs, and the wound_event, with its drama.
void act_wound(Turn *turn, Figure *victim, FigureStatus status, const char *outcome, Figure *by);
void act_unseat(Turn *turn, Figure *figure);
void act_seat(Turn *turn, Figure *figure, Thing *mount);
void act_release_load(Turn *turn, Figure *figure);
// He lets go of a load that is his alone, and it comes to rest at `spot`.
void act_toss(Turn *turn, Figure *figure, Thing *load, Spot spot);
// Puts that weapon in his hand, and away any other for which he has no hands left.
Weapon *act_wield(Figure *figure, const Weapon *weapon);
// Takes the weapon from him and leaves it lying at `spot` as an object.
void act_lose_weapon(Turn *turn, Figure *figure, const Weapon *weapon, Spot spot);
// Does nothing to a door that is so already, or broken. Emits the door_event, unless `figure` is
// NULL.
void act_set_door(Turn *turn, const Figure *figure, int door, DoorState state);
// Emits the light_event, unless the light is so already.
void act_set_light(Turn *turn, int light);
