// Growable arrays in an arena. A zeroed one is empty. Growing may move the items.
#pragma once

#include <stdbool.h>

#include "base/arena.h"

#define VEC(Type)                                                                                  \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

typedef VEC(const char *) TextList;
typedef VEC(int) IntList;

// `vec` points to any VEC. Makes room for at least one more item.
void vec_grow(Arena *arena, void *vec, size_t item_size);
// Returns the new last item, zeroed.
void *vec_add(Arena *arena, void *vec, size_t item_size);
// Makes room for `capacity` items in all.
void vec_reserve(Arena *arena, void *vec, int capacity, size_t item_size);
// Keeps the order of the other items.
void vec_remove(void *vec, int index, size_t item_size);
// Gives `vec` its own copy of its items, in `arena`.
void vec_detach(Arena *arena, void *vec, size_t item_size);
// Whether `pointer` is among that many pointers.
bool pointers_have(const void *pointers, int count, const void *pointer);
// Puts the numbers in rising order, each once.
void sort_distinct(IntList *numbers);

#define VEC_ADD(arena, vec) vec_add((arena), &(vec), sizeof *(vec).items)
#define VEC_PUSH(arena, vec, ...)                                                                  \
    do {                                                                                           \
        if ((vec).count >= (vec).capacity) {                                                       \
            vec_grow((arena), &(vec), sizeof *(vec).items);                                        \
        }                                                                                          \
        (vec).count++;                                                                             \
        (vec).items[(vec).count - 1] = (__VA_ARGS__);                                              \
    } while (0)
#define VEC_APPEND(arena, vec, more)                                                               \
    do {                                                                                           \
        for (int appended = 0; appended < (more).count; appended++) {                              \
            VEC_PUSH(arena, vec, (more).items[appended]);                                          \
        }                                                                                          \
    } while (0)
#define VEC_HAS(vec, pointer) pointers_have((vec).items, (vec).count, (pointer))
#define VEC_RESERVE(arena, vec, capacity)                                                          \
    vec_reserve((arena), &(vec), (capacity), sizeof *(vec).items)
#define VEC_REMOVE(vec, index) vec_remove(&(vec), (index), sizeof *(vec).items)
#define VEC_DETACH(arena, vec) vec_detach((arena), &(vec), sizeof *(vec).items)

// FOR_EACH(const Figure, figure, game->figures) makes `figure` point to each item in turn.
#define FOR_EACH(Type, item, vec)                                                                  \
    for (Type *item = (vec).items; (vec).count > 0 && item < (vec).items + (vec).count; item++)

// FOR_EACH for a list of pointers: `item` is each pointer itself.
#define FOR_EACH_POINTER(Type, item, vec)                                                          \
    for (Type *const *item##_at = (vec).items, *item;                                              \
         (vec).count > 0 && item##_at < (vec).items + (vec).count && (item = *item##_at, true);    \
         item##_at++)

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
