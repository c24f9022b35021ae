// Answers that a board has given before. One that is recalled counts its work again, so a budget
// runs out at the same point with a memo as without.
#pragma once

#include <string.h>

#include "base/index.h"
#include "board/budget.h"

typedef enum {
    MEMO_SIGHT,
    MEMO_COVER,
    MEMO_SHELTER,
    MEMO_ROUTE,
    MEMO_KINDS,
} MemoKind;

enum {
    MEMO_NOTES = 2048 // of each kind
};

// All that an answer depends on, besides the terrain.
typedef struct {
    Spot from;
    Spot to;
    uint64_t detail;
} Question;

typedef struct {
    Question question;
    int64_t work; // one more than it took, so 0 in a blank note
    char answer[];
} Note;

typedef struct Memo {
    Arena *arena;
    char *notes[MEMO_KINDS]; // NULL until the first is wanted
} Memo;

// The one place for that question's answer, which has the same `size` throughout a kind.
static inline Note *memo_note(Memo *memo, MemoKind kind, const Question *question, size_t size)
{
    size_t stride = sizeof(Note) + (size + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
    if (!memo->notes[kind]) {
        memo->notes[kind] = arena_alloc(memo->arena, MEMO_NOTES, stride);
    }

    Point from = question->from.at;
    Point to = question->to.at;
    uint32_t start = ((uint32_t)from.x << 16 ^ (uint32_t)from.y) + (uint32_t)question->detail;
    uint32_t hash = hash_mix(start, (uint32_t)to.x << 16 ^ (uint32_t)to.y);
    return (Note *)(memo->notes[kind] + hash % MEMO_NOTES * stride);
}

static inline bool is_same_spot(Spot a, Spot b)
{
    return point_equal(a.at, b.at) && a.floor == b.floor;
}

// False if the note is on something else, or if the search would give up at `limit` this time.
static inline bool note_recall(const Note *note, const Question *question, int64_t limit,
                               void *answer, size_t size)
{
    if (note->work == 0 || !is_same_spot(note->question.from, question->from) ||
        !is_same_spot(note->question.to, question->to) ||
        note->question.detail != question->detail || board_work + note->work > limit) {
        return false;
    }
    board_work += note->work - 1;
    memcpy(answer, note->answer, size);
    return true;
}

// The search `began` at that board_work. One that met its `limit` is not kept.
static inline void note_keep(Note *note, const Question *question, int64_t began, int64_t limit,
                             const void *answer, size_t size)
{
    if (board_work < limit) {
        *note = (Note){*question, board_work - began + 1};
        memcpy(note->answer, answer, size);
    }
}
