// Checking a template's names without filling it.
#include "scopes.h"

enum {
    // With every partial in its place. One template of the largest size has fewer.
    MOST_PARTS = LIMIT_TEMPLATE / 2,
    MOST_FAULTS = 50,
};

typedef struct {
    Scopes scopes;
    const TextList *anywhere;
    int parts;
    VEC(const Part *) faults; // so that one in a partial that is used twice is reported once
} Checker;

static bool check_parts(Checker *checker, const Template *template, int first, int end);

static bool check_within(Checker *checker, const Part *part, const Value *value,
                         const Template *template, int first)
{
    if (!scopes_enter(&checker->scopes, part, value)) {
        return false;
    }
    int end = part->kind == PART_PARTIAL ? template->count : part->end;
    bool going = check_parts(checker, template, first, end);
    checker->scopes.levels--;
    return going;
}

static bool check_named(Checker *checker, const Template *template, const Part *part)
{
    const Value *value = scopes_find(&checker->scopes, part);
    bool known =
        value || part->path.count == 0 || text_list_has(checker->anywhere, part->path.items[0]);
    if (!known) {
        if (!VEC_HAS(checker->faults, part)) {
            VEC_PUSH(checker->scopes.arena, checker->faults, part);
            scopes_report_unknown(&checker->scopes, part, checker->anywhere);
        }
        return checker->faults.count < MOST_FAULTS;
    }
    if (part->kind != PART_SECTION && part->kind != PART_INVERTED) {
        return true;
    }

    if (value && value->type == VALUE_LIST) {
        value = value->members.count > 0 ? value->members.items[0].value : NULL;
    }
    return check_within(checker, part, part->kind == PART_SECTION ? value : NULL, template,
                        (int)(part - template->items) + 1);
}

// False if there is no use in going on.
static bool check_parts(Checker *checker, const Template *template, int first, int end)
{
    bool going = true;
    for (int i = first; going && i < end; i = max_int(i + 1, template->items[i].end)) {
        const Part *part = &template->items[i];
        if (++checker->parts > MOST_PARTS) {
            diag_error(checker->scopes.diags, part->mark,
                       "with its partials in place this template is past the limit of %d tags and "
                       "texts; include fewer",
                       MOST_PARTS);
            going = false;
        } else if (part->kind == PART_PARTIAL) {
            const Template *partial = scopes_partial(&checker->scopes, part);
            going = partial && check_within(checker, part, NULL, partial, 0);
        } else if (part->name) {
            going = check_named(checker, template, part);
        }
    }
    return going;
}

bool mustache_check(const Template *template, const Value *shape, const TextList *anywhere,
                    const Filling *filling, Diagnostics *diags)
{
    Checker checker = {
        .scopes = {.arena = diags->arena, .filling = filling, .diags = diags, .values = {shape}},
        .anywhere = anywhere,
    };
    return check_parts(&checker, template, 0, template->count) && checker.faults.count == 0;
}

void mustache_add_names(Arena *arena, const Template *template, TextList *names)
{
    FOR_EACH (const Part, part, *template) {
        text_list_add_once(arena, names, part->path.count > 0 ? part->path.items[0] : NULL);
    }
}
