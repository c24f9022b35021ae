// A game from folder to folder: making it, playing a turn, undoing one and verifying them all.
// `now` counts only for a game with a schedule.
#pragma once

#include "host/letters.h"
#include "host/session.h"

typedef struct {
    const char *id;
    const char *email; // may be NULL
    bool computer;
    int playouts;     // for the computer; 0 for as usual
    TextList figures; // with none, he takes the seat of that id, or else the first free one
} Seat;

typedef struct {
    const char *folder;
    const char *name; // NULL to name it after the folder
    const char *seed; // NULL for a random one
    Schedule *schedule;
    VEC(Seat) seats;
    bool git;
    bool draft; // it is to be edited, so addresses may yet come
    bool open;  // the seats that are left over wait for strangers
    int site_delay;
    const Hosting *campaign; // with the keys of a campaign's game, or NULL
    const Game *previous;    // the campaign's last game, whose people and ways carry over; or NULL
} NewGame;

// What the game will be called. It may be no valid id, which is refused below.
const char *host_game_name(Arena *arena, const NewGame *request);
// With no seats asked for, the scenario's own stay. Otherwise one that nobody takes and that has
// no address is given up, and the rules play its figures. Returns whether there was no error.
bool seats_fill(Game *game, const NewGame *request, Diagnostics *diags);
// A new game's file, from a scenario, which it changes.
Status host_prepare_draft(Arena *arena, Game *scenario, const NewGame *request, Bytes *bytes,
                          Diagnostics *diags);
// Makes the folder and writes that alone.
Status host_write_draft(const char *folder, Bytes bytes, Diagnostics *diags);

// Both of those.
Status host_draft(Arena *arena, Game *scenario, const NewGame *request, Diagnostics *diags);

// Whether it is an open game that has yet to start.
bool host_is_recruiting(const Session *session);
// Writes the opening reports, and gives the computer the seats of an open game that nobody took.
// `session` is from session_lock, and gets the game.
Status host_start(Session *session, int64_t now);

typedef struct {
    bool force;
    bool scheduled; // like `force`, but nobody chose it
    bool play_on;   // further turns follow at once, while every player is playing on
    int first;      // the turn that began the run which this one goes on from, or 0
    bool draw;      // ends the game as agreed, and plays nothing
    bool dry_run;   // then the session may come from session_read and session_prepare
    const char *draws;
    int64_t now;
    Diagnostics *order_diags; // for what is wrong in the orders; NULL to tell only the reports
} TurnRequest;

typedef struct {
    const char *headline; // the public one, since the moderator may be playing
    const char *report;   // the moderator's text report, after a dry run
} TurnOutcome;

// Bad input if the game is over, or has been rolled back.
Status host_check_playable(const Session *session);
// Afterwards, even on failure, the session's game may no longer be the folder's. `outcome` may be
// NULL.
Status host_turn(Session *session, const TurnRequest *request, TurnOutcome *outcome);

// The same, and then the turns that `play_on` allows. `outcome` is the last one's, and the session
// has the game as that left it.
Status host_play_on(Session *session, const TurnRequest *request, TurnOutcome *outcome);
// Whether the next turn need wait for nobody.
bool host_may_play_on(const Session *session);
// The first turn of the run that an archived one belongs to; itself, if it was played alone.
int host_run_start(Arena *arena, const char *folder, int turn);
// From an archived JSON report. The view is NULL on failure.
Status report_read_view(Arena *arena, const char *path, View **view, Diagnostics *diags);
// Gives a reader's view of a run's last turn his archived views of the others.
Status host_recall_run(Arena *arena, const char *folder, int first, View *view, Diagnostics *diags);

// The serial of the undo that brought the game back to this turn, or 0.
int host_undo_of_turn(const Session *session);
typedef struct {
    int serial;
    int turn;    // that is to be played again
    int through; // the last of the turns that a rollback had taken, or 0
    bool redealt;
    const char *new_seal; // if the deal key had been revealed
    const char *reason;
} Undone;

// `session` is from session_lock, and gets the game as the undo leaves it. If a rollback has taken
// turns from the folder, it is those that are undone. `reason` may be NULL.
Status host_undo(Session *session, const char *reason, bool redeal, int64_t now, Undone *undone);

// Commits a game that is kept in git, for a change that is no record: "orders from ann".
void host_archive(const Session *session, const char *deed);
// Writes opening reports, among those of the last turn, for a player who has joined since.
Status host_brief(Session *session, const Player *player);

// Brings the witness up to a game that has not been rolled back.
Status host_witness(const Session *session);
// Has it say that the game had got as far as `later`.
Status host_witness_loss(const Session *session, const Game *later);
// The latest turn that the folder shows orders to have been asked for.
int host_furthest_turn(const Session *session);

// Replays the archive of a session from session_read, and adds a line a turn to `out`.
Status host_verify(const Session *session, Buffer *out);

// A static site for spectators.

// The briefing's word that the site shows everything, some `number` of turns late.
#define SITE_DELAY_NOTICE "site-delay"

// `session` is from session_read and session_prepare. In `out`, it replaces what it wrote there
// before and touches nothing else.
Status host_publish(const Session *session, const char *out);
