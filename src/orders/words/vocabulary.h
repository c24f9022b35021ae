// The ordinary words for orders. vocabulary.txt holds them, and says how a phrase is written.
#pragma once

#include "base/str.h"

// Where on a line a phrase may stand.
typedef enum {
    WORDS_OPENERS,
    WORDS_GROUPS,
    WORDS_LEAD_INS,
    WORDS_STEPS,
    WORDS_LINKS,
    WORDS_NOUNS,
    WORDS_ASIDES,
    WORDS_JOINS,
    WORDS_IFS,
    WORDS_CONDITIONS, // from here on, a phrase may begin with a slot
    WORDS_SLOTS,
    WORDS_SHORTHAND,
    WORDS_PARAPHRASES,
    WORDS_DESCRIPTIONS,
    WORDS_SHOUTS,
    WORDS_GESTURES,
    WORDS_REASONS,
    WORDS_TITLES,
    WORDS_PLAY_ON,
    WORDS_PARLEYS,
    WORDS_REFUSED,
    WORDS_TELLTALES,
    WORDS_ENGLISH,
    WORD_CLASSES,
} WordClass;

typedef struct Phrase {
    const char *rest; // the pattern after its first word
    const char *meaning;
    const char *guard;   // what must hold for it to mean that, or NULL
    uint32_t initials;   // the initial_bit of each word that `rest` may begin with
    struct Phrase *next; // with the same first word, in the file's order
} Phrase;

static inline uint32_t initial_bit(const char *word)
{
    return 1U << ((unsigned char)*word % 32);
}

// The first of the phrases that begin with this word, or NULL. Those that begin with no word are
// under "", and their `rest` is the whole pattern.
const Phrase *vocabulary_phrases(WordClass kind, const char *word);
// Whether some phrase begins with it, so that it is no slip of the pen.
bool vocabulary_knows(const char *word);
