// The values that a name is looked for in, from the data as a whole to the innermost section.
#pragma once

#include "base/limits.h"
#include "mustache.h"

typedef struct {
    Arena *arena;
    const Filling *filling;
    Diagnostics *diags;
    const Value *values[LIMIT_TEMPLATE_LEVELS + 1];
    uint64_t rendering; // its number
    int levels;         // of sections and partials; each has a value, which may be NULL
} Scopes;

const Value *scopes_search(const Scopes *scopes, const Part *part);

// NULL if there is no such name. Most are in the innermost map, where they were in the last one.
static inline const Value *scopes_find(const Scopes *scopes, const Part *part)
{
    const Value *inner = scopes->values[scopes->levels];
    const Value *found =
        inner && part->path.count == 1 && part->guess->rendering == scopes->rendering
            ? value_at_guess(inner, &part->guess->key)
            : NULL;
    return found ? found : scopes_search(scopes, part);
}
// False, with an error, past the limit. Leave with `levels--`.
bool scopes_enter(Scopes *scopes, const Part *part, const Value *value);
// `others` are further names to suggest, or NULL.
void scopes_report_unknown(const Scopes *scopes, const Part *part, const TextList *others);
// NULL if there is none, with an error unless what is missing counts as empty.
const Template *scopes_partial(const Scopes *scopes, const Part *part);
