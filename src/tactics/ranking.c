#include "tactics/ranking.h"

#include <stdlib.h>

static int compare_ranked(const void *left, const void *right)
{
    const Ranked *a = left;
    const Ranked *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->item - b->item;
}

void ranking_sort(Ranking *ranking)
{
    if (ranking->count > 1) {
        qsort(ranking->items, (size_t)ranking->count, sizeof(Ranked), compare_ranked);
    }
}
