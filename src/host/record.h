// Filling the record of a start, a turn, an undo or a decision: its reports, its mail and its run.
#pragma once

#include "audit.h"
#include "host/letters.h"
#include "host/order_files.h"
#include "world/hosting.h"

// What only a played turn has is empty for the others.
typedef struct {
    Session *session;
    Commit *commit; // NULL for a dry run
    Run run;

    const Played *played;
    OrderFiles files;
    TextList absent;      // the players whom the turn was forced without
    bool goes_on;         // another turn follows at once
    const char *old_seed; // the last turn's, if this one has another
    TextList rulings;     // made while the turn was open
    const char *reason;   // for which it was last undone

    Reckoning reckoning;
    const char *public_headline;
    const char *public_text;
    const char *moderator_text; // kept only in a dry run
} Record;

// Adds the session's cause to the run, and the clock if the game has a schedule.
Record record_open(Session *session, Run run, int64_t now);
// Gives the game the serial of a new change to its hosting, and returns that.
int record_count_decision(const Session *session);
// The reports of the moderator, the public and each player, with the players' mail. Those of a
// played turn add to the game's `told`, so the game is saved after them.
Status record_reports(Record *record);
// See letter_name for `serial`.
void record_letter(const Record *record, Arena *arena, int serial, const Letter *letter);
// Commits it if `status` is "done", and otherwise abandons it. `deed` is for git: "turn 3".
Status record_close(Record *record, Status status, CommitPlan plan, const char *deed);

// Sets the run's `amended`, before the turn is played.
void record_find_amendments(Record *record);
// What every reader is told of rulings and of the reason for an undo, before the turn is played.
void record_recall_rulings(Record *record);
void record_add_notices(const Record *record, Arena *arena, View *view);
// The moderator's digest, once the reports are made. A run of turns has one, at its end.
Status record_digest(const Record *record);
// Has the computer write the orders that it owes.
void record_add_computer_orders(Record *record);

// The narrator's memory between turns. It is in the game file, and not in the archive, so that the
// same game file and orders always give the same reports.
// The marks of that reader's last reports, for his view. NULL if there are none.
const char *told_recall(Arena *arena, const Game *game, const char *reader);
// Keeps the marks of his report on the turn just played, and forgets the oldest.
void told_keep(Game *game, const char *reader, const char *marks);
