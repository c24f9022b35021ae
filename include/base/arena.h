// Memory that is freed all at once. An arena belongs to one thread.
#pragma once

#include <stddef.h>

typedef struct Arena Arena;

typedef struct {
    void *block;
    size_t used;
} ArenaMark;

Arena *arena_new(void);
void arena_free(Arena *arena);
// A separate arena that is freed with its owner.
Arena *arena_new_within(Arena *owner);

// Zeroed memory, aligned for any type but long double. Never NULL: with no memory left the program
// aborts, which is safe because nothing on disk is ever half-written.
void *arena_alloc(Arena *arena, size_t count, size_t size);
// For memory that is about to be overwritten.
void *arena_alloc_unzeroed(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);

// Rewinding frees all that was allocated since the mark. Both keep small blocks for reuse.
ArenaMark arena_mark(const Arena *arena);
void arena_rewind(Arena *arena, ArenaMark mark);
void arena_reset(Arena *arena);

// Has `release(resource)` called when the arena is freed, reset, or rewound past this point.
void arena_defer(Arena *arena, void (*release)(void *), void *resource);

#define NEW(arena, Type) ((Type *)arena_alloc((arena), 1, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), (size_t)(count), sizeof(Type)))

// Asks the processor for memory that will soon be read. A great turn spends most of its time
// waiting for such.
static inline void fetch_span(const void *start, size_t size)
{
    const size_t cache_line = 64;
    for (size_t at = 0; at < size; at += cache_line) {
        __builtin_prefetch((const char *)start + at);
    }
}
