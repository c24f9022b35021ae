#define _DEFAULT_SOURCE // for madvise and sbrk

#include "base/arena.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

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
    LARGEST_PREFAULTED = 16 * 1024 * 1024, // a greater one is likely a generous guess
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

// One call maps the pages for about half of what touching each in turn would cost. Those below
// `fresh`, where the heap ended, are most likely mapped already.
static void prefault(const char *fresh, char *start, size_t size)
{
#ifdef MADV_POPULATE_WRITE
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t skipped = (uintptr_t)fresh > (uintptr_t)start ? (uintptr_t)fresh - (uintptr_t)start : 0;
    skipped += page - ((uintptr_t)start + skipped) % page;
    if (skipped < size) {
        madvise(start + skipped, (size - skipped) / page * page, MADV_POPULATE_WRITE);
    }
#else
    (void)fresh;
    (void)start;
    (void)size;
#endif
}

// With `will_fill`, most of it is sure to be used.
static Block *block_new(size_t size, bool will_fill)
{
    const char *heap_end = will_fill ? sbrk(0) : NULL;
    Block *block = malloc(sizeof(Block) + size);
    if (!block) {
        out_of_memory();
    }

    *block = (Block){.size = size};
    if (will_fill) {
        prefault(heap_end, block->data, size);
    }
    POISON(block->data, size);
    return block;
}

// Puts a huge page at the top of the heap. It costs far less than the hundreds of small ones that
// even a small turn touches, one fault at a time.
static void ask_for_huge_page(void)
{
#ifdef MADV_HUGEPAGE
    static atomic_flag asked = ATOMIC_FLAG_INIT;
    static void *volatile below; // kept, so that the small pages under it stay unused
    char *span = atomic_flag_test_and_set(&asked) ? NULL : malloc(2 * HUGE_PAGE);
    if (span) {
        size_t gap = HUGE_PAGE - (uintptr_t)span % HUGE_PAGE;
        madvise(span + gap, HUGE_PAGE, MADV_HUGEPAGE);
        below = realloc(span, gap);
        (void)below;
    }
#endif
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
        if (size >= BUSY_BLOCK_SIZE) {
            ask_for_huge_page();
        }
        // One that is cut to measure has room over, for what follows or for a slightly greater
        // thing.
        size = size > needed ? size : needed + FIRST_BLOCK_SIZE;
        // An arena that has filled one great block will most likely fill another.
        bool will_fill = size >= USUAL_BLOCK_SIZE / 2 &&
                         (last >= USUAL_BLOCK_SIZE / 2 || needed >= USUAL_BLOCK_SIZE / 2) &&
                         size <= LARGEST_PREFAULTED;
        block = block_new(size, will_fill);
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

    Block *block = block_new(FIRST_BLOCK_SIZE, false);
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
