// A received message, reduced to what a referee needs. Every text is valid UTF-8.
#pragma once

#include <stdint.h>

#include "base/str.h"

// Who or what wrote it, to judge by its headers (RFC 3834).
typedef enum {
    AUTHOR_PERSON,
    AUTHOR_ROBOT, // an out-of-office note, a read receipt, a notice of delay
    AUTHOR_LIST,
    AUTHOR_BOUNCE,
    AUTHOR_SIXGUN,
} Author;

typedef struct {
    const char *problem; // why the body was not read (a limit, say), or NULL
    Author author;
    const char *from;   // the bare address, or ""
    const char *name;   // that goes with it, or NULL
    const char *member; // the address of whoever wrote it, if a list says so; or NULL
    const char *subject;
    const char *id;        // without its angle brackets, or NULL
    TextList parents;      // the ids that it replies to, the nearest first; 50 at most
    int64_t received;      // when the mailbox's server took it, in Unix time; 0 if it does not say
    const char *date;      // as the sender wrote it, or ""
    int64_t dated;         // the same in Unix time, or 0
    const char *body;      // plain text with "\n" line ends; see mail/reply.h for its marks
    const char *rich_body; // the same from its HTML form, or NULL unless it has both
    TextList attached;     // the text of each plain-text attachment, and of each forwarded message
    TextList unread;       // the names of attachments of other kinds, pictures aside

    // If it could be a bounce.
    TextList mentioned; // the addresses and Message-IDs in its text, any that failed first
    bool tells_of_failure;
    const char *failure; // the server's reason, with its status code; or NULL
} Incoming;

// Never fails: what cannot be read has a `problem`, and whatever headers could be made out.
// `bytes` may be only the start of a message that is over the size limit.
const Incoming *incoming_read(Arena *arena, Bytes bytes);
// With no body, which is cheap.
const Incoming *incoming_read_headers(Arena *arena, Bytes bytes);
