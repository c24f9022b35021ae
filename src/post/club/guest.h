// Mail to and from people who have proved no seat.
#pragma once

#include "../inbound/claim.h"

// Stands for a player in the ids of letters to them. No player can have this id.
#define GUEST "public"

typedef enum {
    WISH_NONE,
    WISH_LIST,
    WISH_JOIN,
    WISH_STANDBY,
    WISH_OFFER, // of a vacant seat, which only we can make
} WishKind;

// What he asks for. It rides in our letter's Message-ID, so nothing is kept until he confirms.
typedef struct {
    WishKind kind;
    const char *game; // or NULL
    const char *seat; // or NULL
} Wish;

typedef struct {
    const char *address;
    const char *name; // fit to be shown
    Wish typed;
    Wish answered; // that of the letter which he replies to; WISH_NONE if he proves no such reply
    bool is_stale; // that letter is too old to be confirmed
    bool asks_help;
    bool says_yes;
    bool says_no;
    bool says_stop;
    bool says_more; // than all these
} Guest;

Guest guest_read(const Sweep *sweep, Arena *arena, const Incoming *mail);

// From mail/club.txt, with the flag `news` set. Only a reply from `address` can confirm `wish`.
bool guest_letter(const Sweep *sweep, const char *address, Wish wish, const char *news,
                  const char *occasion, Value *data, Letter *letter, Diagnostics *diags);

bool guest_is_invited(const HostConfig *config, Arena *arena, const char *address);
// Counts an answer to this mail, once, unless that would pass a cap. Hold the intake lock.
Status guest_count_answer(const Sweep *sweep, Arena *arena, const Guest *guest,
                          const char *fingerprint, bool *is_allowed, Diagnostics *diags);
