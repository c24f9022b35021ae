// A report is queued as text alone. The rest is made from the archive when it is sent, so that a
// turn draws no pictures and its files do not depend on the machine's fonts.
#pragma once

#include "../hosted_game.h"

// Whether the report of a later turn tells this one too, since they were played at once.
bool report_is_retold(Arena *arena, const char *folder, const QueueNote *note);
// From the archive, with his present password. Trouble with reading that goes to `diags`.
Status report_letter_again(const HostedGame *hosted, const Player *player, int turn,
                           const char *occasion, Letter *letter, Diagnostics *diags);

// Adds the HTML, the pictures and the attachments. Sets `withdrawn` if the turn has been undone.
// What cannot be made is left out with a warning, since the text alone is a whole report.
Status report_letter_complete(Arena *arena, const char *folder, const QueueNote *note,
                              Letter *letter, bool *withdrawn, Diagnostics *diags);
