// The words that mean something in one view. Each part is built when it is first wanted.
#pragma once

#include "report/report.h"

typedef enum {
    NAME_OWN, // a figure that the viewer commands
    NAME_FIGURE,
    NAME_WEAPON,
    NAME_THING,
    NAME_PLACE,
    NAME_KINDS,
} NameKind;

// The lower, the better the claim.
typedef enum {
    RANK_ID,
    RANK_WHOLE_NAME,
    RANK_PART,
} NameRank;

enum {
    BEARERS_KEPT = 4,
    LONGEST_NAME = 8, // in words
};

// Those who have the best claim to a name.
typedef struct {
    const char *key;
    NameRank rank;
    int count;
    const char *ids[BEARERS_KEPT];
} Bearers;

typedef struct {
    bool built;
    bool has_ids;
    int most_words; // in a key
    Index index;
    VEC(Bearers) list;
} NameTable;

typedef struct Lexicon {
    const View *view;
    Arena *arena;
    Arena *scratch; // for one line at a time
    struct Scanner *scanner;
    VerbList verbs;
    VerbList verbs_by_initial['z' - 'a' + 1]; // those with a spelling that starts with each letter
    bool can_break_in;                        // one of them does
    OddsMemo odds;
    int64_t work;       // in all that has been read, counted so that a flood can be cut short
    int64_t work_limit; // of the order in hand
    Templates *bundled;
    NameTable tables[NAME_KINDS];
} Lexicon;

Lexicon *lexicon_of(const View *view);
// Folded text as words with one space between them: "Pokey's  Saloon" and "pokeys-saloon" agree.
char *name_key(Arena *arena, const char *folded);
// The view's own copy of the id, or NULL. It builds no table.
const char *lexicon_id(const Lexicon *lexicon, NameKind kind, const char *id);
int lexicon_most_words(Lexicon *lexicon, NameKind kind);
// NULL if the key names nothing of this kind.
const Bearers *lexicon_find(Lexicon *lexicon, NameKind kind, const char *key);
// The name that is fewest slips from the key, if that is under `*slips`, which it then lowers.
const Bearers *lexicon_closest(Lexicon *lexicon, NameKind kind, const char *key, int *slips);
