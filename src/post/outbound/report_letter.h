// A report is queued as text alone. The rest is made from the archive when it is sent, so that a
// turn draws no pictures and its files do not depend on the machine's fonts.
#pragma once

#include "base/files.h"
#include "host/letters.h"

// Whether the report of a later turn tells this one too, since they were played at once.
bool report_is_retold(Arena *arena, const char *folder, const QueueNote *note);
// Its text, JSON and HTML; for the last turn of a run, the text and HTML of the whole run.
Status archived_report_read(Arena *arena, const char *folder, int turn, const char *player,
                            Report *report, Diagnostics *diags);
// The password in a JSON report, or NULL.
const char *report_password(Arena *arena, Bytes json);
// Either password may be NULL, and then nothing changes.
Bytes report_with_password(Arena *arena, Bytes bytes, const char *old_password,
                           const char *password);

// Adds the HTML, the pictures and the attachments. Sets `withdrawn` if the turn has been undone.
// What cannot be made is left out with a warning, since the text alone is a whole report.
Status report_letter_complete(Arena *arena, const char *folder, const QueueNote *note,
                              Letter *letter, bool *withdrawn, Diagnostics *diags);
