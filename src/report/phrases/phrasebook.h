// One file of phrases. A turn needs few of its entries, so a bundled file is only outlined, and
// each entry is parsed when it is first asked for.
#pragma once

#include "../templates.h"
#include "schema/node.h"

typedef enum {
    // Told in turn, so that none repeats.
    SECTION_EVENTS,
    SECTION_HEADLINES,
    SECTION_ENDINGS,
    SECTION_ACCOUNT,
    // The first phrasing that has its values is used.
    SECTION_NOTICES,
    SECTION_NEWS,
    SECTION_GOALS,
    SECTION_LABELS,
    SECTION_LOG,
    SECTION_VERBS,
    SECTION_CAUTIONS,
    // Every phrasing that has its values is used.
    SECTION_LIKELY,
    SECTION_FACTS,
    // Not phrasings.
    SECTION_CRIB,
    SECTION_WORDS,
    SECTION_DETAILS,
    SECTION_COUNT,
} Section;

extern const char *const section_words[];

typedef struct Phrasebook Phrasebook;
typedef VEC(Phrasebook *) Phrasebooks;

// A key and what it holds. A section with no keys, such as `crib`, is one entry with an empty key.
typedef struct Entry {
    Phrasebook *book;
    Section section;
    const char *key;
    Mark mark;                  // of the key, if the whole file was parsed
    const char *kind;           // the key's first word
    TextList tags;              // its other words, once it has `demands`
    struct Entry *next_of_kind; // the next entry with that first word, or NULL
    struct Entry *last_of_kind; // kept up in the first alone
    Bytes piece;                // its lines of the file, until they are parsed
    const Node *node;
    const Template **phrasings; // each NULL until it is parsed
    struct Demand *demands;     // one for each tag; NULL until the key is first tried
    struct Traits *traits;      // of each phrasing; NULL until the teller wants them
} Entry;

struct Phrasebook {
    Arena *arena;
    const Source *source;
    const Node *root; // only if the whole file had to be parsed
    VEC(Entry *) entries[SECTION_COUNT];
    Index kinds[SECTION_COUNT]; // the place of the first entry of each
};

// Never NULL: what cannot be read is left out, and phrasebook_check reports it.
Phrasebook *phrasebook_open(Templates *templates, TemplateFile *file);
// Parses all of the file, whoever's it is.
Phrasebook *phrasebook_read(Arena *arena, const Source *source, Diagnostics *diags);
bool section_has_keys(Section section);

// The first entry whose key opens with that word, or NULL.
Entry *phrasebook_first(const Phrasebook *book, Section section, const char *kind);

// Never NULL.
const Node *entry_node(Entry *entry);
// An entry holds a list of texts, or one alone.
int entry_count(Entry *entry);
const Node *entry_item(Entry *entry, int index);
// NULL on error. `diags` may be NULL.
const Template *entry_phrasing(Entry *entry, int index, Diagnostics *diags);

// Reports all that is wrong in a file: its layout, its tags and its names.
void phrasebook_check(Templates *templates, TemplateFile *file, Diagnostics *diags);
