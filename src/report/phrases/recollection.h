// What a reader has been told, in this report and in his last few, so that he is not told it again.
// Only short hashes are kept: one that is wrong, as after an edit, merely changes a choice of
// words.
#pragma once

#include "base/index.h"
#include "base/str.h"

enum {
    HASH_DIGITS = 4,
    LAST_WORDS = 16,
};

typedef struct {
    char digits[HASH_DIGITS + 1];
} ShortHash;

// What a phrasing is known by.
typedef struct {
    ShortHash hash;
    VEC(uint32_t) stems; // of its long words, outside its tags
} Imprint;

Imprint imprint_of(Arena *arena, const char *phrasing);

typedef struct {
    Arena *arena;
    Buffer news;     // a mark for each sentence of this report
    int told;        // how many sentences there have been, in all the reports
    Index phrasings; // places in `last_uses`
    IntList last_uses;
    Index sentences;
    uint32_t last_stems[LAST_WORDS]; // a ring of words that would jar if they came again now
    int next_stem;
} Recollection;

// `marks` may be NULL.
Recollection recollection_open(Arena *arena, const char *marks);
void recollection_add(Recollection *recollection, const Imprint *phrasing, const char *sentence);
// The later the greater, and 0 for never.
int recollection_last_use(const Recollection *recollection, const Imprint *phrasing);
// How many of its words are among the last few.
int recollection_echoes(const Recollection *recollection, const Imprint *phrasing);
bool recollection_has_sentence(const Recollection *recollection, const char *sentence);
// The marks that this report has added.
const char *recollection_news(const Recollection *recollection);
