// The files that a Templates holds. Each is parsed when it is first needed.
#pragma once

#include "mustache/mustache.h"
#include "report/report.h"

typedef struct {
    const char *name; // within templates/
    const Source *source;
    bool is_own; // the game's
    const Template *template;
    struct Phrasebook *phrasebook;
    size_t last_size; // of what it gave when it was last filled
} TemplateFile;

typedef VEC(TemplateFile *) TemplateFiles;

struct Templates {
    Arena *arena; // its own, so that a caller may rewind his between reports
    const RuleSystem *system;
    TemplateFiles own;
    TemplateFiles bundled; // those asked for so far
    Index bundled_index;
    struct Shelf *shelves; // one for each voice that has been used
};

// NULL if there is none. The first prefers the game's own.
TemplateFile *templates_file(Templates *templates, const char *name);
TemplateFile *templates_bundled_file(Templates *templates, const char *name);
// NULL on error.
const Template *template_file_parse(Templates *templates, TemplateFile *file, Diagnostics *diags);
// Strict, with the partials that `templates` has.
Filling templates_filling(Templates *templates, const char *name);

// A template's text as it is, for a script or a style sheet. NULL if there is no such file.
const char *templates_text(Templates *templates, const char *name);

// templates_render, into an empty buffer that the caller may have made room in.
bool templates_fill(Templates *templates, Buffer *out, const char *name, const Value *data,
                    Diagnostics *diags);

// Checks the game's own files, and the bundled ones that include them.
void templates_check_own(Templates *templates, Diagnostics *diags);
// Checks one template that is not a partial against the names that it is filled with.
bool templates_check(Templates *templates, const char *name, Diagnostics *diags);
// Like the data of the templates in that folder, with one item in each list. NULL if they have no
// names but those that the bundled ones use.
const Value *templates_shape(Arena *arena, const char *name);
