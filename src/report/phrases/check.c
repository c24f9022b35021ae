// Checking a phrasebook. A phrasing with a misspelt name would otherwise just never be used.
#include <glib.h>
#include <string.h>

#include "../data.h"
#include "base/bundle.h"
#include "base/files.h"
#include "schema/schema.h"

typedef struct {
    Arena *arena;
    Diagnostics *diags;
    const TextList *details;
    const Value *names; // those that each section is given
    const RuleSystem *system;
} BookCheck;

static TextList known_names(const BookCheck *check, Section section)
{
    TextList names = {0};
    const char *lists[] = {"all", section_words[section]};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_EACH_IN (name, check->names, lists[i]) {
            VEC_PUSH(check->arena, names, name->value->text);
        }
    }
    VEC_APPEND(check->arena, names, *check->details);

    const Field *field = section == SECTION_FACTS ? check->system->fields.figure : NULL;
    for (; field && field->key; field++) {
        VEC_PUSH(check->arena, names, field->key);
    }
    return names;
}

// Without the capital or the `_words` that any name may be given.
static const char *bare_name(Arena *arena, const char *name)
{
    char *bare = str_copy(arena, name);
    bare[0] = g_ascii_tolower(bare[0]);
    if (str_ends(bare, "_words")) {
        bare[strlen(bare) - strlen("_words")] = '\0';
    }
    return bare;
}

static void check_phrasing(const BookCheck *check, const Template *phrasing, const TextList *known)
{
    FOR_EACH (const Part, part, *phrasing) {
        if (part->kind == PART_PARTIAL) {
            diag_error(check->diags, part->mark,
                       "a phrasing cannot include a partial; write it out");
        } else if (part->path.count > 0 &&
                   !text_list_has(known, bare_name(check->arena, part->path.items[0]))) {
            diag_error(check->diags, part->mark, "there is no %s here; %s",
                       schema_quote(check->arena, part->name),
                       schema_advice(check->arena, part->name, known));
        }
    }
}

static void check_phrasings(const BookCheck *check, Entry *entry, const TextList *known)
{
    for (int i = 0; i < entry_count(entry); i++) {
        const Node *item = entry_item(entry, i);
        if (item->type != NODE_SCALAR) {
            diag_error(check->diags, item->mark,
                       "this is not a text; put it in double quotes, as in \"{{actor}} fired.\"");
        } else if (entry->section < SECTION_CRIB) {
            const Template *phrasing = entry_phrasing(entry, i, check->diags);
            if (phrasing) {
                check_phrasing(check, phrasing, known);
            }
        }
    }
}

// A key for an event that never happens does no harm, so this is only a warning.
static void check_kind(const BookCheck *check, const Entry *entry, const TextList *kinds)
{
    if (kinds->count > 0 && !text_list_has(kinds, entry->kind)) {
        diag_warning(check->diags, entry->mark, "this is never used, since %s has no event %s; %s",
                     check->system->title, schema_quote(check->arena, entry->kind),
                     schema_advice(check->arena, entry->kind, kinds));
    }
}

// What its keys may open with. None if it is not keyed by events.
static TextList known_kinds(const BookCheck *check, Section section)
{
    static const char *const besides_events[SECTION_COUNT][4] = {
        [SECTION_EVENTS] = {"other", "only-cards"},
        [SECTION_HEADLINES] = {"quiet", "no-news", "deaths"},
    };
    if (section != SECTION_EVENTS && section != SECTION_HEADLINES && section != SECTION_LOG) {
        return (TextList){0};
    }

    TextList kinds = system_event_kinds(check->arena, check->system);
    text_list_add_words(check->arena, &kinds, besides_events[section]);
    return kinds;
}

static void check_words(const BookCheck *check, Entry *entry)
{
    const Node *group = entry_node(entry);
    if (group->type != NODE_MAP && !node_is_null(group)) {
        diag_error(check->diags, group->mark,
                   "a group of words is a map; write it as in {point-blank: point blank}");
        return;
    }

    for (int i = 0; group->type == NODE_MAP && i < group->count; i++) {
        const Node *word = group->items[2 * i + 1];
        bool is_pair = word->type == NODE_LIST && word->count == 2 &&
                       word->items[0]->type == NODE_SCALAR && word->items[1]->type == NODE_SCALAR;
        if (word->type != NODE_SCALAR && !is_pair) {
            diag_error(check->diags, word->mark,
                       "this is not a word; give a text, or a singular and a plural as in [card, "
                       "cards]");
        }
    }
}

static void check_layout(const BookCheck *check, const Node *root)
{
    if (root->type != NODE_MAP) {
        diag_error(check->diags, root->mark,
                   "a phrasebook is a map of sections; start it with a line such as 'events:'");
        return;
    }

    for (int i = 0; i < root->count; i++) {
        const Node *key = root->items[2 * i];
        const Node *content = root->items[2 * i + 1];
        int section = str_index(section_words, key->text);
        if (section < 0) {
            diag_error(check->diags, key->mark, "a phrasebook has no section %s; %s",
                       schema_quote(check->arena, key->text),
                       schema_advice_among(check->arena, key->text, section_words));
        } else if (section_has_keys((Section)section) && content->type != NODE_MAP &&
                   !node_is_null(content)) {
            diag_error(check->diags, content->mark,
                       "'%s' is a map; write each entry on a line of its own as 'key: value', with "
                       "an ordinary space (not a no-break space) after the colon",
                       key->text);
        }
    }
}

static void check_book(Templates *templates, Phrasebook *book, const TextList *details,
                       Diagnostics *diags)
{
    BookCheck check = {templates->arena, diags, details,
                       templates_shape(templates->arena, "phrases/"), templates->system};
    if (!node_is_null(book->root)) {
        check_layout(&check, book->root);
    }

    for (Section section = 0; section < SECTION_COUNT; section++) {
        TextList known = known_names(&check, section);
        TextList kinds = known_kinds(&check, section);
        FOR_EACH (Entry *const, entry, book->entries[section]) {
            check_kind(&check, *entry, &kinds);
            if (section == SECTION_WORDS) {
                check_words(&check, *entry);
            } else {
                check_phrasings(&check, *entry, &known);
            }
        }
    }
}

static void add_details(Arena *arena, Entry *entry, TextList *details)
{
    for (int i = 0; i < entry_count(entry); i++) {
        TextList names = {0};
        const Template *phrasing = entry_phrasing(entry, i, NULL);
        if (phrasing && entry->section == SECTION_DETAILS) {
            VEC_PUSH(arena, names, entry_item(entry, i)->text);
        } else if (phrasing) {
            mustache_add_names(arena, phrasing, &names);
        }

        for (int j = 0; j < names.count; j++) {
            text_list_add_once(arena, details, bare_name(arena, names.items[j]));
        }
    }
}

// A rule system's details are those that its bundled phrases name, or that a file lists.
static void add_book_details(Phrasebook *book, bool listed_only, TextList *details)
{
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if (section == SECTION_DETAILS || (!listed_only && section < SECTION_CRIB)) {
            FOR_EACH (Entry *const, entry, book->entries[section]) {
                add_details(book->arena, *entry, details);
            }
        }
    }
}

static bool is_systems_own(Arena *arena, const RuleSystem *system, const char *base)
{
    return str_equal(base, str_format(arena, "%s.yaml", system->name)) ||
           (system->family && str_equal(base, str_format(arena, "%s.yaml", system->family->name)));
}

void phrasebook_check(Templates *templates, TemplateFile *file, Diagnostics *diags)
{
    Arena *arena = templates->arena;
    const char *base = path_name(arena, file->name);
    bool applies = str_equal(base, "common.yaml") || is_systems_own(arena, templates->system, base);

    if (str_split(arena, file->name, '/').count != 3 ||
        !(applies || bundle_find(path_join(arena, "templates/phrases/plain", base)))) {
        diag_warning(
            diags, (Mark){file->source, 0, 0},
            "nothing uses this file; name it phrases/VOICE/common.yaml or phrases/VOICE/%s.yaml",
            templates->system->name);
        return;
    }
    if (!applies) {
        return;
    }

    TextList details = {0};
    TextList paths = bundle_list(arena, "templates/phrases/");
    for (int i = 0; i < paths.count; i++) {
        if (is_systems_own(arena, templates->system, path_name(arena, paths.items[i]))) {
            TemplateFile *bundled =
                templates_bundled_file(templates, paths.items[i] + strlen("templates/"));
            add_book_details(phrasebook_open(templates, bundled), false, &details);
        }
    }

    file->phrasebook = phrasebook_read(arena, file->source, diags);
    add_book_details(file->phrasebook, true, &details);
    check_book(templates, file->phrasebook, &details, diags);
}
