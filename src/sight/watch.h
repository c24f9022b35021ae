// What the parts of `sight` share. Figures and things are both subjects, the figures first.
// A party is a side, or the public, which comes after the sides and has no eyes of its own.
#pragma once

#include "base/limits.h"
#include "board/budget.h"
#include "board/grid.h"
#include "board/lines.h"
#include "sight/sight.h"

enum {
    NOBODY = -1
};

typedef struct {
    Spot spot;
    int facing;
    FigureStatus status; // of a thing: killed for a fallen horse, fled for one that is gone
    int turn;
} Glimpse;

typedef struct {
    Glimpse settled; // how it was at the last settling
    SideSet seen;
    SideSet known;
    SideSet lost;   // since the last event
    SideSet gained; // likewise
    bool queued;
} Subject;

// What one party has on one subject.
typedef struct {
    Glimpse last;   // while it is out of sight
    int spotter;    // the figure who last had it in sight, and who is tried first
    void *likeness; // the Figure or Thing that senses hand out
} Tab;

typedef struct {
    Tab *tabs;
    Grid *eyes;   // its figures who are in the fight
    Grid *foes;   // enemies believed to be in the fight, where they are believed to be
    Grid *ghosts; // subjects that are out of sight, where they were last seen
    Ground ground;
    Purse purse; // for this turn's searches, when a figure's own is empty
    SideSet enemies;
    VEC(Victory) victory;
} Party;

// The board as one figure searches it.
typedef struct {
    Board board;
    Purse purse;
} Wayfinder;

struct Sight {
    Game *game;
    Arena *arena;
    const Stencils *stencils;
    int public_party;
    SideSet everybody;
    Length range;
    bool fog;
    bool is_opening; // so it does not matter who is the first to see whom
    bool blind;      // in a set-up turn
    Party parties[LIMIT_SIDES + 1];
    const Outset *outsets[LIMIT_SIDES + 2]; // the moderator's, and then each party's

    Wayfinder *wayfinders; // one for each figure
    Subject *subjects;
    int count;
    int capacity;
    Grid *board; // the subjects where they truly are
    IntList queue;
    IntList turned; // the subjects with a `lost` or `gained`
    IntList nearby; // scratch
    SightingList sightings;

    IntList swung; // doors, since the last settling
    bool door_has_swung;
    SideSet *mistaken; // for each door
    Grid *stale_doors; // those that a side is mistaken about
};

static inline SideSet party_bit(int party)
{
    return (SideSet)1 << party;
}

static inline bool has_party(SideSet set, int party)
{
    return (set & party_bit(party)) != 0;
}

// These two give NULL if the subject is not of that kind.
static inline Figure *subject_figure(const Sight *sight, int subject)
{
    const Game *game = sight->game;
    return subject >= 0 && subject < game->figures.count ? &game->figures.items[subject] : NULL;
}

static inline Thing *subject_thing(const Sight *sight, int subject)
{
    const Game *game = sight->game;
    int thing = subject - game->figures.count;
    return thing >= 0 ? &game->things.items[thing] : NULL;
}

static inline Glimpse subject_glimpse(const Sight *sight, int subject)
{
    int turn = sight->game->turn;
    const Figure *figure = subject_figure(sight, subject);
    if (figure) {
        return (Glimpse){figure->spot, figure->facing, figure->status, turn};
    }

    const Thing *thing = subject_thing(sight, subject);
    FigureStatus status = thing->down ? FIGURE_KILLED : FIGURE_ACTIVE;
    return (Glimpse){thing->spot, thing->facing, thing->gone ? FIGURE_FLED : status, turn};
}

// sight.c
void fill_purses(Sight *sight);
// Without how near it is to being met, which may turn on what the reader has not seen.
Victory victory_as_told(const Victory *victory);

// subjects.c
// NOBODY if there is none.
int subject_named(const Sight *sight, const char *id);
// Keeps the party's grids in step with what it believes.
void party_file(Sight *sight, int party, int subject);
void party_remember(Sight *sight, int party, int subject, Glimpse glimpse);

// watch.c
// A figure of the party who sees the spot, or NOBODY. `likely` is tried first.
int party_spotter(const Sight *sight, int party, Spot spot, bool has_fired, int likely);
void subject_queue(Sight *sight, int subject);
void subject_review(Sight *sight, int party, int subject);
void watch_survey(Sight *sight);
void watch_forget_turns(Sight *sight);

// doors.c
void doors_open(Sight *sight);
void doors_store(Sight *sight);
void doors_settle(Sight *sight);
void doors_notice(Sight *sight, const Figure *watcher);
// He sees the spot, so he knows of any door that he sees it through, however dark that is.
void doors_notice_between(Sight *sight, const Figure *watcher, Spot spot);

// likeness.c
void likeness_of_side(const Sight *sight, const Side *side, Side *copy);
// What his own side knows of him. It shares his lists.
void likeness_of_friend(const Sight *sight, int subject, Figure *copy);
// What a party that is not his own knows of him, or of a thing. They reuse `copy`'s lists.
void likeness_of_figure(const Sight *sight, Arena *arena, int party, int subject, Figure *copy);
void likeness_of_thing(const Sight *sight, Arena *arena, int party, int subject, Thing *copy);

// seen_events.c. `party` is NOBODY for the moderator, and `player` for any but a player.
void view_add_events(Arena *arena, View *view, int party, int player, const TurnRecord *record);
