// What one reader knows. It is built up from nothing, so whatever `sight` does not copy into it
// is secret. Only the Setting, which is public and constant, is shared with the game.
#pragma once

#include "system/system.h"

typedef enum {
    VIEWER_PLAYER,
    VIEWER_PUBLIC,
    VIEWER_MODERATOR,
} ViewerKind;

typedef enum {
    GRADE_OWN,
    GRADE_SEEN,
    GRADE_HEARD,
} Grade;

typedef struct {
    Origin origin;
    int number; // counted for this viewer alone
    const char *draw;
    const char *figure;
    const char *purpose;
    const char *result;
} SeenDraw;

// Any member after `grade` may be NULL or empty, because it does not apply or was not seen.
typedef struct {
    Origin origin;
    int number; // counted for this viewer alone
    const char *kind;
    Grade grade;
    const char *phase; // a token
    Trace trace;
    Drama drama;
    const char *outcome;
    const char *actor; // each id names a figure or thing of the view
    const char *target;
    const char *thing;
    const char *weapon;    // a weapon type's id
    const char *place;     // the id of the place where it happened, or where a move ended
    const char *direction; // of a heard event, as a compass word
    const char *glimpse;   // of a move seen in part: "appears" or "vanishes"
    PointList path;        // a move; a shot's two ends; else just where it happened
    const Value *details;  // a map, never NULL
    VEC(SeenDraw) draws;
    const Diagram *diagram;
} SeenEvent;

static inline bool event_is(const SeenEvent *event, const EventKind *kind)
{
    return str_equal(event->kind, kind->name);
}

typedef struct {
    Origin origin;
    const char *id;
    const char *name;
    const char *side;
} SeenPlayer;

// Something that the host has to tell this reader: "supplied-draws", "rerun", "redealt",
// "hand-edit", "dropped-line" (line, text, problem), "no-orders" and so on.
typedef struct {
    Origin origin;
    const char *kind;
    const Value *details; // a map, never NULL
} Notice;

typedef enum {
    DECISION_ENEMY_IN_SIGHT,
    DECISION_WOUNDED,
    DECISION_OUT_OF_FIGHT,
    DECISION_PRIZE, // it has changed hands
    DECISION_PLAN_FAILED,
    DECISION_PLAN_OVER,
    DECISION_EVENT, // of the scenario: an announcement, an arrival, a change of light
    DECISION_TRUCE,
    DECISION_KINDS,
} DecisionKind;

extern const char *const decision_words[];

// Something in the last turn that a player may want to answer, and so a reason not to play on.
typedef struct {
    Origin origin;
    DecisionKind kind;
    const char *figure; // NULL for a truce, most events, and a prize whose mover was not seen
    const char *thing;  // the prize, or NULL
} Decision;

typedef VEC(Decision) DecisionList;

// A figure or thing as the reader knew it before the turn.
typedef struct {
    Origin origin;
    const char *id;
    Point at;
    FigureStatus status; // of a thing: killed for a fallen horse, fled for one that is gone
    bool ghost;
    const char *holder;
} SeenPiece;

typedef struct {
    Origin origin;
    VEC(SeenPiece) pieces;
} Outset;

// A figure who has yet to come on to the board.
typedef struct {
    Origin origin;
    const char *id;
    const char *name;
    const char *side;
    Point at;
    const Entrance *arrives;
} Expected;

// What the reader of orders works out once for a view, when it is first wanted. So only one thread
// at a time may read orders against a view.
typedef struct {
    Arena *arena; // NULL until then; it is freed with the view
    struct Lexicon *lexicon;
} ViewMemo;

typedef struct View {
    Origin origin;
    ViewerKind kind;
    const char *viewer; // a player's id, "public" or "moderator"
    const char *side;   // NULL unless he is a player
    const char *voice;  // NULL for the default

    const char *game;
    const char *title;
    const char *briefing; // the public one
    int turn;             // that orders are now due for; the events are of the one before
    bool opening;         // no turn has been played, so there are no events
    bool deploying;       // that turn is the set-up
    const Result *result; // NULL while the game runs; then the view hides nothing more

    const Setting *setting;
    Ground ground; // with the doors as he last saw them
    VEC(Side) sides;
    VEC(SeenPlayer) players;
    VEC(Victory) victory; // his side's, and those that are public
    VEC(Figure) figures;  // in the game file's order
    VEC(Thing) things;
    VEC(Expected) expected; // his side's that are due on a set turn; for the moderator, all
    Finish ends;
    VEC(SeenEvent) events;
    DecisionList to_decide;
    int playing_on;       // turns that may yet be played without waiting for this player
    const Outset *before; // NULL if there are no events, or he knew of too many pieces to replay

    // Filled in by the host.
    VEC(const struct View *) earlier; // turns played at once with this one, oldest first; not JSON
    VEC(Notice) notices;
    struct Templates *templates; // for the words of the order check; NULL for the bundled ones
    const char *seal;
    const char *password;
    const char *address;  // where orders go by mail
    const char *deadline; // as people read it, in the schedule's zone
    const char *told;     // the narrator's marks for this reader's last reports
    const Value *audit; // once the game is over: the deal key, and every turn's shuffles and draws
    const Value *history;  // once the game is over: {turn, event} for each that drew blood
    bool needs_no_reading; // orders are read against it to be played, not to be read back

    Index figure_index;
    Index thing_index;
    struct ViewLookups *lookups;
    ViewMemo *memo;
} View;

// Call once the figures and things are in place.
void view_index(Arena *arena, View *view);

// NULL if the viewer knows of none.
const Figure *view_figure(const View *view, const char *id);
const Thing *view_thing(const View *view, const char *id);
const Side *view_side(const View *view, const char *id);
const SeenPlayer *view_player(const View *view, const char *id);
// A player commands his own figures, and the moderator those that have no player.
bool view_commands(const View *view, const Figure *figure);
// Whether he may know all about that side: it is his own, he is the moderator, or the game is over.
bool view_knows_side(const View *view, const char *side);
// See sides_are_enemies.
bool view_are_enemies(const View *view, const Figure *a, const Figure *b);

// What a player has to decide after the view's events, in the order in which it came about. It is
// empty for any other reader, and once the game is over.
DecisionList view_decisions(Arena *arena, const View *view);

extern const Schema seen_event_schema;
extern const char *const drama_words[];
extern const char *const thing_kind_words[];

// The JSON report. What is unknown is left out or null, never written as a default.
Bytes view_write(Arena *arena, const View *view);
// Reads a JSON report back, passing over top-level keys that are not a view's. NULL on error.
View *view_read(Arena *arena, const Source *source, SystemList systems, Diagnostics *diags);
