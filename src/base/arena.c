#define _DEFAULT_SOURCE // for madvise and sbrk

#include "base/arena.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#if defined(__SANITIZE_ADDRESS__)
#define WATCHED 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define WATCHED 1
#endif
#endif

// Under AddressSanitizer, all but the bytes handed out are poisoned, with a gap after each item.
#ifdef WATCHED
#include <sanitizer/asan_interface.h>
#define POISON(start, size) ASAN_POISON_MEMORY_REGION(start, size)
#define UNPOISON(start, size) ASAN_UNPOISON_MEMORY_REGION(start, size)
#define GAP 8
#else
#define POISON(start, size) ((void)0)
#define UNPOISON(start, size) ((void)0)
#define GAP 0
#endif

typedef union {
    void *pointer;
    int64_t number;
    double real;
} Widest;

enum {
    ALIGNMENT = alignof(Widest) > GAP ? alignof(Widest) : GAP,
    FIRST_BLOCK_SIZE = 16 * 1024,
    USUAL_BLOCK_SIZE = 1024 * 1024,
    BUSY_BLOCK_SIZE = 64 * 1024, // a command that needs one will need megabytes
    SMALL_BLOCK_SIZE = 128 * 1024,
    SMALL_BLOCKS = 10, // an arena's first, so that a small turn's arenas lie close together
    HUGE_PAGE = 2 * 1024 * 1024,
    HEAP_STEP = 16 * HUGE_PAGE, // since the page that straddles a step cannot be huge
};

typedef struct Block {
    struct Block *next;
    size_t depth; // how many blocks in use are older
    size_t size;
    size_t used;
    alignas(max_align_t) char data[];
} Block;

typedef struct Deferred {
    struct Deferred *earlier;
    ArenaMark mark;
    void (*release)(void *);
    void *resource;
} Deferred;

struct Arena {
    Block *current;
    Block *first;
    Block *spare;
    Deferred *deferred;
};

static _Noreturn void out_of_memory(void)
{
    fputs("sixgun: error: out of memory; free some and run the command again\n", stderr);
    abort();
}

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
// Puts a huge page at the top of the heap, and returns it. It costs far less than the hundreds of
// small ones that even a small turn touches, one fault at a time.
static char *begin_great_heap(void)
{
    static void *volatile below; // kept, so that the small pages under it stay unused
    // Arenas come and go. Memory that went back to the kernel would have to be zeroed again.
    mallopt(M_MMAP_THRESHOLD, HEAP_STEP);
    mallopt(M_TRIM_THRESHOLD, 8 * HEAP_STEP);
    mallopt(M_TOP_PAD, HEAP_STEP);

    char *span = malloc(2 * HUGE_PAGE);
    if (!span) {
        out_of_memory();
    }
    size_t gap = HUGE_PAGE - (uintptr_t)span % HUGE_PAGE;
    madvise(span + gap, HUGE_PAGE, MADV_HUGEPAGE);
    below = realloc(span, gap);
    return (char *)below + gap;
}

// A small turn touches little of the next few megabytes. Past those, all pages are huge.
static void use_huge_pages(void)
{
    static atomic_flag begun = ATOMIC_FLAG_INIT;
    static _Atomic(char *) advised; // up to here
    if (!atomic_flag_test_and_set(&begun)) {
        advised = begin_great_heap() + 4 * HUGE_PAGE;
    }

    char *start = advised;
    char *end = sbrk(0);
    if (start && (uintptr_t)end > (uintptr_t)start) {
        madvise(start, (uintptr_t)end - (uintptr_t)start, MADV_HUGEPAGE);
        advised = end;
    }
}
#else
static void use_huge_pages(void)
{
}
#endif

static Block *block_new(size_t size)
{
    if (size >= BUSY_BLOCK_SIZE) {
        use_huge_pages();
    }
    Block *block = malloc(sizeof(Block) + size);
    if (!block) {
        out_of_memory();
    }

    *block = (Block){.size = size};
    POISON(block->data, size);
    return block;
}

static Block *take_spare(Arena *arena, size_t needed)
{
    for (Block **link = &arena->spare; *link; link = &(*link)->next) {
        Block *block = *link;
        if (block->size >= needed) {
            *link = block->next;
            return block;
        }
    }
    return NULL;
}

__attribute__((noinline)) static void add_block(Arena *arena, size_t needed)
{
    Block *block = take_spare(arena, needed);
    if (!block) {
        size_t last = arena->current->size;
        size_t most = arena->current->depth < SMALL_BLOCKS ? SMALL_BLOCK_SIZE : USUAL_BLOCK_SIZE;
        size_t size = last < most / 2 ? last * 2 : most;
        // One that is cut to measure has room over, for what follows or for a slightly greater
        // thing.
        block = block_new(size > needed ? size : needed + FIRST_BLOCK_SIZE);
    }

    block->next = arena->current;
    block->depth = arena->current->depth + 1;
    arena->current = block;
}

static inline void *reserve(Arena *arena, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2) {
        out_of_memory();
    }

    size_t padded = (bytes + GAP + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (padded > arena->current->size - arena->current->used) {
        add_block(arena, padded);
    }

    char *start = arena->current->data + arena->current->used;
    arena->current->used += padded;
    UNPOISON(start, bytes);
    return start;
}

Arena *arena_new(void)
{
    Arena *arena = malloc(sizeof *arena);
    if (!arena) {
        out_of_memory();
    }

    Block *block = block_new(FIRST_BLOCK_SIZE);
    *arena = (Arena){.current = block, .first = block};
    return arena;
}

void arena_free(Arena *arena)
{
    if (!arena) {
        return;
    }

    arena_reset(arena);
    while (arena->spare) {
        Block *block = arena->spare;
        arena->spare = block->next;
        free(block);
    }
    free(arena->first);
    free(arena);
}

// Inlined with a known size, this would zero by a string instruction that is slow to start.
__attribute__((noinline)) void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    return memset(reserve(arena, count, size), 0, count * size);
}

void *arena_alloc_unzeroed(Arena *arena, size_t count, size_t size)
{
    return reserve(arena, count, size);
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = reserve(arena, count, size);
    if (count > 0) {
        memcpy(copy, items, count * size);
    }
    return copy;
}

ArenaMark arena_mark(const Arena *arena)
{
    return (ArenaMark){arena->current, arena->current->used};
}

static void release_since(Arena *arena, ArenaMark mark)
{
    size_t depth = ((const Block *)mark.block)->depth;
    while (arena->deferred) {
        const Deferred *last = arena->deferred;
        const Block *block = last->mark.block;
        if (block->depth < depth || (block->depth == depth && last->mark.used < mark.used)) {
            return;
        }
        arena->deferred = last->earlier;
        last->release(last->resource);
    }
}

void arena_rewind(Arena *arena, ArenaMark mark)
{
    release_since(arena, mark);

    while (arena->current != mark.block) {
        Block *block = arena->current;
        arena->current = block->next;
        // One that was cut to measure seldom fits the next great thing.
        if (block->size > USUAL_BLOCK_SIZE) {
            free(block);
            continue;
        }
        POISON(block->data, block->used);
        block->used = 0;
        block->next = arena->spare;
        arena->spare = block;
    }
    POISON(arena->current->data + mark.used, arena->current->used - mark.used);
    arena->current->used = mark.used;
}

void arena_reset(Arena *arena)
{
    arena_rewind(arena, (ArenaMark){arena->first, 0});
}

void arena_defer(Arena *arena, void (*release)(void *), void *resource)
{
    ArenaMark mark = arena_mark(arena);
    Deferred *deferred = NEW(arena, Deferred);
    *deferred = (Deferred){arena->deferred, mark, release, resource};
    arena->deferred = deferred;
}

static void release_arena(void *arena)
{
    arena_free(arena);
}

Arena *arena_new_within(Arena *owner)
{
    Arena *arena = arena_new();

    arena_defer(owner, release_arena, arena);
    return arena;
}
