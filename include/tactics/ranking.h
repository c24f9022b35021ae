// Putting things in order by a number. Equals keep the order of their items, on every machine.
#pragma once

#include <stdint.h>

#include "base/vec.h"

typedef struct {
    int64_t key;
    int item; // a place in the caller's own list
} Ranked;

typedef VEC(Ranked) Ranking;

// The least key first.
void ranking_sort(Ranking *ranking);
