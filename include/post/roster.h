// A campaign's roster on disk.
#pragma once

#include "campaign/campaign.h"
#include "host/session.h"
#include "world/hosting.h"

// Keeps other commands from changing the roster until `holder` is freed.
Status roster_file_lock(Arena *holder, const char *path, Diagnostics *diags);
Status roster_file_read(Arena *arena, const char *path, Campaign **campaign, Diagnostics *diags);
// Both of those.
Status roster_file_open(Arena *holder, Arena *arena, const char *path, Campaign **campaign,
                        Diagnostics *diags);
// Whole or not at all, and only if it could be read back.
Status roster_file_write(const char *path, const Campaign *campaign, Diagnostics *diags);

// Folds the session's game into the roster, under its lock.
Status roster_fold(const Session *session, const char *path, FoldOutcome *outcome,
                   const Engagement **entry);
// Sets what the reports of the game that was last mustered say of the campaign.
void roster_describe(const Campaign *campaign, Hosting *hosting);
