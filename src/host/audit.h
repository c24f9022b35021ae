// What each turn puts by for the final reports: its chance, and the events that drew blood.
#pragma once

#include "chance/chance.h"
#include "host/session.h"
#include "store/run.h"

#define AUDIT_FILE "audit.json"

// `view` is the moderator's view of the turn.
Bytes audit_save(Arena *arena, const Run *run, const Chance *chance, const View *view);

typedef struct {
    const Value *audit;
    const Value *history;
} Reckoning;

// From the archive, and then `last`, the file of the turn that `run` has just ended the game with.
Status audit_gather(const Session *session, const Run *run, Bytes last, Reckoning *reckoning);

// Checking a turn's logs with no rules, if it was played under an older revision of them.

typedef struct {
    Source audit;
    Source events;
} TurnLogs;

// Makes the shuffles and draws that the audit file lists, from a newly opened `chance`, whose table
// should then be the turn's draws.tsv. Reports whatever in the two logs disagrees with them.
void retrace_draws(Chance *chance, const TurnLogs *logs, Diagnostics *diags);
