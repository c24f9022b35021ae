// Bare mail addresses, such as ann@example.org.
#pragma once

#include "base/str.h"

// Whether it names exactly one mailbox, and is safe in a header and as a program's argument.
bool address_is_valid(const char *address);
// Ignores letter case, and how an international domain is spelled. NULL equals nothing.
bool address_equal(const char *a, const char *b);
bool address_is_among(const TextList *addresses, const char *address);
// Without any "+tag", or Gmail's dots.
const char *address_mailbox(Arena *arena, const char *address);
// Whether they have one mailbox.
bool address_is_alias(Arena *arena, const char *a, const char *b);

bool address_has_alias_among(Arena *arena, const TextList *addresses, const char *address);
