#include "templates.h"

#include <string.h>

#include "base/bundle.h"
#include "base/files.h"
#include "base/limits.h"

enum {
    DEEPEST_FOLDER = 4,
    MOST_OWN_FILES = 500,
};

static TemplateFile *add_file(Arena *arena, TemplateFiles *files, const char *name,
                              const Source *source)
{
    TemplateFile *file = NEW(arena, TemplateFile);
    *file = (TemplateFile){.name = str_copy(arena, name), .source = source};
    VEC_PUSH(arena, *files, file);
    return file;
}

TemplateFile *templates_bundled_file(Templates *templates, const char *name)
{
    int place = index_find(&templates->bundled_index, name);
    if (place >= 0) {
        return templates->bundled.items[place];
    }

    Arena *arena = templates->arena;
    const Source *source = bundle_source(arena, path_join(arena, "templates", name));
    if (!source) {
        return NULL;
    }
    TemplateFile *file = add_file(arena, &templates->bundled, name, source);
    index_add(arena, &templates->bundled_index, file->name, templates->bundled.count - 1);
    return file;
}

TemplateFile *templates_file(Templates *templates, const char *name)
{
    FOR_EACH (TemplateFile *const, own, templates->own) {
        if (str_equal((*own)->name, name)) {
            return *own;
        }
    }
    return templates_bundled_file(templates, name);
}

const char *templates_text(Templates *templates, const char *name)
{
    const TemplateFile *file = templates_file(templates, name);
    return file ? file->source->text : NULL;
}

const Template *template_file_parse(Templates *templates, TemplateFile *file, Diagnostics *diags)
{
    if (!file->template) {
        file->template =
            mustache_parse(templates->arena, file->source->text, (Mark){file->source, 1, 1}, diags);
    }
    return file->template;
}

static const Template *find_partial(void *context, const char *name, Diagnostics *diags)
{
    TemplateFile *file = templates_file(context, name);
    return file ? template_file_parse(context, file, diags) : NULL;
}

Filling templates_filling(Templates *templates, const char *name)
{
    return (Filling){
        .escape = str_ends(name, ".txt") ? ESCAPE_TEXT : ESCAPE_MARKUP,
        .missing = MISSING_IS_ERROR,
        .partial = find_partial,
        .context = templates,
    };
}

bool templates_fill(Templates *templates, Buffer *out, const char *name, const Value *data,
                    Diagnostics *diags)
{
    TemplateFile *file = templates_file(templates, name);
    if (!file) {
        diag_error(diags, mark_file(diags->arena, name),
                   "there is no such template; `sixgun preview --list` names them all");
        return false;
    }

    const Template *template = template_file_parse(templates, file, diags);
    Filling filling = templates_filling(templates, name);

    // One reader's is much like another's, and a buffer that grows leaves its old selves behind.
    if (out->capacity == 0) {
        buffer_reserve(out, file->last_size + file->last_size / 8);
    }
    bool filled = template && mustache_render(out, template, data, &filling, diags);
    file->last_size = out->size;
    return filled;
}

const char *templates_render(Templates *templates, Arena *arena, const char *name,
                             const Value *data, Diagnostics *diags)
{
    Buffer out = {.arena = arena};
    return templates_fill(templates, &out, name, data, diags) ? buffer_text(&out) : NULL;
}

// Editors and file managers leave these behind.
static bool is_litter(const char *name)
{
    return name[0] == '.' || name[0] == '#' || str_ends(name, "~") || str_ends(name, ".bak") ||
           str_ends(name, ".orig") || str_equal(name, "Thumbs.db") ||
           str_equal(name, "desktop.ini");
}

static void read_own_file(Templates *templates, const char *path, const char *name,
                          Diagnostics *diags)
{
    const Source *source = NULL;
    if (templates->own.count == MOST_OWN_FILES) {
        diag_error(diags, mark_file(diags->arena, path),
                   "the game has more than %d templates; keep only those that it changes",
                   MOST_OWN_FILES);
    } else if (file_read_text(templates->arena, path, LIMIT_TEMPLATE, &source, diags) ==
               STATUS_DONE) {
        add_file(templates->arena, &templates->own, name, source)->is_own = true;
    }
}

static void read_own_folder(Templates *templates, const char *folder, const char *prefix, int depth,
                            Diagnostics *diags)
{
    Arena *arena = templates->arena;
    TextList entries = {0};
    folder_list(arena, folder, &entries, diags);

    for (int i = 0; i < entries.count; i++) {
        const char *path = path_join(arena, folder, entries.items[i]);
        const char *name = str_format(arena, "%s%s", prefix, entries.items[i]);
        if (is_litter(entries.items[i])) {
            continue;
        }

        if (!folder_exists(path)) {
            read_own_file(templates, path, name, diags);
        } else if (depth < DEEPEST_FOLDER) {
            read_own_folder(templates, path, str_format(arena, "%s/", name), depth + 1, diags);
        }
    }
}

Templates *templates_load(Arena *arena, const char *folder, const RuleSystem *system,
                          Diagnostics *diags)
{
    Templates *templates = NEW(arena, Templates);
    *templates = (Templates){.arena = arena_new_within(arena), .system = system};

    int errors = diags->errors;
    if (folder) {
        read_own_folder(templates, folder, "", 1, diags);
    }
    if (templates->own.count > 0) {
        templates_check_own(templates, diags);
    }
    return diags->errors == errors ? templates : NULL;
}

bool templates_has_own(const Templates *templates)
{
    return templates->own.count > 0;
}
