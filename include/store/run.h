// run.yaml: how a turn, an opening, an undo or a decision was run.
#pragma once

#include "store/disk.h"

#define RUN_FILE "run.yaml"

typedef struct {
    Origin origin;
    const char *version;
    int turn;
    const char *clock; // only for a game with a schedule

    bool opening; // the start of the game; no turn was played
    int revision; // of the rule system; 0 where none is recorded, which stands for 1
    bool force;
    bool scheduled;    // the schedule had it played, with the orders that were in
    int first;         // the turn that began a run of several at once, if this one went on from it
    TextList computer; // the players whose orders the computer wrote
    const char *draws;
    int reruns; // how often this turn had been undone
    int redeals;
    bool hand_edit;
    bool new_key; // the last turn's deal key had been revealed, so this one has another

    bool draw;        // the players had agreed to one, so the game ended and nothing was played
    TextList amended; // the players whose orders were changed after an undo, and not by their mail

    // Of an undo.
    const char *reason;
    bool redeal;
    int through;         // the last of several turns that a rollback took from the folder
    const char *retired; // the seal of a deal key that the players have seen

    const char *decision; // what was decided, such as "pause"
    const char *ruling;
    int granted; // seconds that a player has added to the turn

    const char *mail; // what asked for it: a mail's fingerprint, and the command's place in it
} Run;

typedef VEC(Run) Runs;

// The revision of the rules under which its turn was played.
int run_revision(const Run *run);
// Fills in the program's version.
Bytes run_save(Arena *arena, const Run *run);
// `record` is the folder that holds the file.
Status run_load(Arena *arena, const char *record, Run *run, Diagnostics *diags);

// Zeroed, and so with no version, if it cannot be read.
Run run_or_empty(Arena *arena, const char *record);
