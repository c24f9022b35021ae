// Mail on its way in. Whatever the source, a message stays on disk until it has been dealt with,
// so a crash means only that it is read again. Gather and finish under the intake lock.
#pragma once

#include "base/files.h"
#include "mail/incoming.h"
#include "mail/maildir.h"

typedef struct {
    MaildirEntry entry; // with no key if it is in the spool
    Incoming headers;   // only its author, sender and parents
    int64_t stored;     // when the file was written, if its name says so; or 0
    int64_t ranks[2];   // for putting them in order
    bool done;
} Arrival;

typedef struct {
    const char *home;
    VEC(Arrival) arrivals; // the earliest first
    TextList known;        // keys of the Maildir's messages that earlier runs dealt with
} Mailroom;

Status mailroom_spool(Arena *arena, const char *home, Bytes message, const char **path,
                      Diagnostics *diags);
// `maildir` may be NULL. Even after a failure, `room` holds what could be found.
Status mailroom_gather(Arena *arena, const char *home, const char *maildir, Mailroom *room,
                       Diagnostics *diags);
// Lets go of the arrivals that are done.
Status mailroom_finish(Arena *arena, const Mailroom *room, Diagnostics *diags);
