// Mustache, without lambdas or inheritance.
#pragma once

#include "base/diag.h"
#include "base/value.h"

typedef enum {
    PART_TEXT,
    PART_MARGIN, // a line opens with a tag, so an indented partial puts its indentation here
    PART_VALUE,
    PART_RAW_VALUE,
    PART_SECTION,
    PART_INVERTED,
    PART_PARTIAL,
} PartKind;

typedef struct {
    KeyGuess key;
    uint64_t rendering; // in which it was made, since the data lasts no longer
} Guess;

typedef struct {
    PartKind kind;
    bool opens_line;  // of text, or of a partial that stands alone on its line
    int end;          // of a section: the place of the first part after it
    const char *text; // a text, or a partial's indentation; not terminated
    size_t size;
    const char *name;
    TextList path; // the name, split at its dots; empty for "."
    Guess *guess;  // where its first word was last found in a map
    Mark mark;
} Part;

typedef VEC(Part) Template;

// `start` is where the text begins in its file. NULL on error.
const Template *mustache_parse(Arena *arena, const char *text, Mark start, Diagnostics *diags);

typedef enum {
    ESCAPE_NONE,
    ESCAPE_MARKUP,
    ESCAPE_TEXT, // no control characters, and line breaks only in raw values
} Escape;

typedef enum {
    MISSING_IS_EMPTY,
    MISSING_IS_ERROR, // a name or partial that does not exist; null is still empty
    MISSING_GIVES_UP, // so does null, where it would be printed; nothing is reported
} Missing;

typedef struct {
    Escape escape;
    Missing missing;
    // Either may be NULL, and may return NULL. `lookup` is asked for names that the data lacks.
    const Template *(*partial)(void *context, const char *name, Diagnostics *diags);
    const Value *(*lookup)(void *context, const char *name, bool printed);
    void *context;
} Filling;

// Adds to `out`, which holds a part of the result after a failure. `data` may be NULL.
bool mustache_render(Buffer *out, const Template *template, const Value *data,
                     const Filling *filling, Diagnostics *diags);

// Whether a value shows a section.
bool mustache_is_true(const Value *value);

// Reports each name that could not be filled, in every section whether shown or not. `shape` is
// like the data, with one item in each list. The `anywhere` names pass in any section.
bool mustache_check(const Template *template, const Value *shape, const TextList *anywhere,
                    const Filling *filling, Diagnostics *diags);
// Adds the first word of each name that the template itself uses, if it is not there yet.
void mustache_add_names(Arena *arena, const Template *template, TextList *names);
