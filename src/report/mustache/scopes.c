#include "scopes.h"

#include "schema/schema.h"

static inline const Value *find_first_word(const Scopes *scopes, const Part *part)
{
    const char *word = part->path.items[0];
    Guess *guess = part->guess;
    if (guess->rendering != scopes->rendering) {
        *guess = (Guess){{guess->key.place}, scopes->rendering};
    }
    for (int level = scopes->levels; level >= 0; level--) {
        const Value *found = scopes->values[level]
                                 ? value_get_guessing(scopes->values[level], word, &guess->key)
                                 : NULL;
        if (found) {
            return found;
        }
    }

    const Filling *filling = scopes->filling;
    bool printed = part->kind == PART_VALUE || part->kind == PART_RAW_VALUE;
    return filling->lookup ? filling->lookup(filling->context, word, printed) : NULL;
}

static const Value *innermost(const Scopes *scopes)
{
    int level = scopes->levels;
    while (level > 0 && !scopes->values[level]) {
        level--;
    }
    return scopes->values[level];
}

const Value *scopes_search(const Scopes *scopes, const Part *part)
{
    if (part->path.count == 0) {
        return innermost(scopes);
    }

    const Value *value = find_first_word(scopes, part);
    for (int i = 1; i < part->path.count && value && value->type != VALUE_NULL; i++) {
        const char *word = part->path.items[i];
        value = value->type == VALUE_LIST && str_equal(word, "count")
                    ? value_number(scopes->arena, value->members.count)
                    : value_get(value, word);
    }
    return value;
}

bool scopes_enter(Scopes *scopes, const Part *part, const Value *value)
{
    if (scopes->levels == LIMIT_TEMPLATE_LEVELS) {
        diag_error(scopes->diags, part->mark,
                   "sections and partials go more than %d levels deep here; nest fewer, and see "
                   "that no partial includes itself",
                   LIMIT_TEMPLATE_LEVELS);
        return false;
    }
    scopes->values[++scopes->levels] = value;
    return true;
}

static void add_names(Arena *arena, const Value *map, const char *prefix, TextList *names)
{
    if (!map || map->type != VALUE_MAP) {
        return;
    }
    FOR_EACH (const Member, member, map->members) {
        const char *name = prefix ? str_format(arena, "%s.%s", prefix, member->key) : member->key;
        VEC_PUSH(arena, *names, name);
    }
}

void scopes_report_unknown(const Scopes *scopes, const Part *part, const TextList *others)
{
    Arena *arena = scopes->arena;
    TextList names = {0};
    for (int level = scopes->levels; level >= 0; level--) {
        add_names(arena, scopes->values[level], NULL, &names);
    }
    if (part->path.count > 1) {
        add_names(arena, find_first_word(scopes, part), part->path.items[0], &names);
    }
    if (others) {
        VEC_APPEND(arena, names, *others);
    }

    diag_error(scopes->diags, part->mark, "there is no %s here; %s",
               schema_quote(arena, part->name), schema_advice(arena, part->name, &names));
}

const Template *scopes_partial(const Scopes *scopes, const Part *part)
{
    const Filling *filling = scopes->filling;
    int errors = scopes->diags->errors;
    const Template *partial =
        filling->partial ? filling->partial(filling->context, part->name, scopes->diags) : NULL;

    if (!partial && filling->missing != MISSING_IS_EMPTY && scopes->diags->errors == errors) {
        diag_error(scopes->diags, part->mark,
                   "there is no template %s to include; give its path within templates/, such as "
                   "text/figure.txt",
                   schema_quote(scopes->arena, part->name));
    }
    return partial;
}
