// For a library that few commands need. Linking it would slow the start of all the others.
#pragma once

#include <stdbool.h>

// For a list of calls written as `#define CALLS(X) X(name) X(name)`: a struct's member for each...
#define LIBRARY_MEMBER(name) __typeof__(&name) name; // NOLINT
// ...and the names, in the same order.
#define LIBRARY_NAME(name) #name,

// Fills `calls`, a struct of such members. `names` ends with NULL. False if any is not to be had.
bool library_load(const char *soname, const char *const *names, void *calls);
