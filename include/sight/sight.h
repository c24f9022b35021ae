// Who sees what. This is the only way from the true game to a view.
#pragma once

#include "view/senses.h"
#include "world/true_event.h"

typedef struct Sight Sight;

// Lives in the game's arena, and starts from the game's memories.
Sight *sight_open(Game *game);
// Writes what each side remembers back into the game.
void sight_store(Sight *sight);

// Call as a turn begins, if its views will be read. `arena` must last as long as they do.
void sight_note_outset(Sight *sight, Arena *arena);

// A side's first or renewed sight of a figure.
typedef struct {
    const Figure *watcher;
    const Figure *seen;
    bool first;
} Sighting;

typedef VEC(Sighting) SightingList;

// Call after a figure has moved or left the fight, a thing has moved or been added, or a door has
// swung. Nothing is seen or lost until sight_settle.
void sight_figure_changed(Sight *sight, const Figure *figure);
void sight_thing_changed(Sight *sight, const Thing *thing);
void sight_door_changed(Sight *sight, int door);
// Call after a truce has been made or broken.
void sight_sides_changed(Sight *sight);
// Call once the light has changed.
void sight_light_changed(Sight *sight);
SightingList sight_settle(Sight *sight, Arena *arena);
// Call once the set-up has been played. Until then nobody sees an enemy, whatever else happens.
void sight_end_set_up(Sight *sight);
// Call as a turn ends. It catches any glimpse past the edge of a door, so that play goes on just as
// it would from the saved game.
SightingList sight_end_turn(Sight *sight, Arena *arena);

// Settles who witnesses the event: those who see it now, and those who lost sight of the actor
// since the last event. They remember a mover where he vanished.
void sight_witness(Sight *sight, Arena *arena, Event *event);
// Only the part of that which changes what is remembered, for play that nobody will read.
// `event` may be NULL, where nobody has moved.
void sight_follow(Sight *sight, Arena *arena, Event *event);

// The sides that have him in sight, or had since the last event.
SideSet sight_lately_seen(const Sight *sight, const Figure *figure);

// The places in the game's lists of the figures or things truly within `radius`, in order.
IntList sight_figures_near(const Sight *sight, Arena *arena, Point centre, Length radius);
IntList sight_things_near(const Sight *sight, Arena *arena, Point centre, Length radius);

// Searches of its board are paid for by the figure, who has so much to spend in a turn.
Senses sight_senses(Sight *sight, Arena *arena, const Figure *figure);
// The true figure that his senses would give as the nearest enemy in his sight, or NULL.
Figure *sight_nearest_enemy(const Sight *sight, const Figure *figure);

// Gives the text of a draw that an event refers to.
typedef SeenDraw DrawReader(const void *log, int place);

typedef struct {
    EventList events;
    DrawReader *read_draw;
    const void *log;
} TurnRecord;

// `viewer` is a player's id, "public" or "moderator"; NULL is the moderator, with those who
// have yet to arrive among the figures. `record` may be NULL.
View *sight_view(Sight *sight, Arena *arena, const char *viewer, const TurnRecord *record);
