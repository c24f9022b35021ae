#include "phrasebook.h"

#include <string.h>

const char *const section_words[] = {
    "events", "headlines", "endings", "account", "notices", "news",  "goals",   "labels", "log",
    "verbs",  "cautions",  "likely",  "facts",   "crib",    "words", "details", NULL,
};

bool section_has_keys(Section section)
{
    return section != SECTION_FACTS && section != SECTION_CRIB && section != SECTION_DETAILS;
}

Entry *phrasebook_first(const Phrasebook *book, Section section, const char *kind)
{
    int place = book->kinds[section].count > 0 ? index_find(&book->kinds[section], kind) : -1;
    return place >= 0 ? book->entries[section].items[place] : NULL;
}

static Entry *add_entry(Phrasebook *book, Section section, const char *key)
{
    int place = book->entries[section].count;
    Entry *entry = arena_alloc_unzeroed(book->arena, 1, sizeof *entry);
    *entry = (Entry){.book = book, .section = section, .key = key, .kind = key};
    VEC_PUSH(book->arena, book->entries[section], entry);
    const char *space = strchr(key, ' ');
    if (space) {
        entry->kind = str_slice(book->arena, key, (size_t)(space - key));
    }

    if (!index_add(book->arena, &book->kinds[section], entry->kind, place)) {
        Entry *first = phrasebook_first(book, section, entry->kind);
        first->last_of_kind->next_of_kind = entry;
        first->last_of_kind = entry;
    }
    entry->last_of_kind = entry;
    return entry;
}

Phrasebook *phrasebook_read(Arena *arena, const Source *source, Diagnostics *diags)
{
    Phrasebook *book = NEW(arena, Phrasebook);
    *book = (Phrasebook){.arena = arena, .source = source};
    book->root = node_parse(arena, source, diags);

    for (Section section = 0; section < SECTION_COUNT; section++) {
        const Node *node = node_get(book->root, section_words[section]);
        if (node && !section_has_keys(section)) {
            add_entry(book, section, "")->node = node;
        } else if (node && node->type == NODE_MAP) {
            for (int i = 0; i < node->count; i++) {
                Entry *entry = add_entry(book, section, node->items[2 * i]->text);
                entry->mark = node->items[2 * i]->mark;
                entry->node = node->items[2 * i + 1];
            }
        }
    }
    return book;
}

// The key that a line opens with, or NULL if it is written in any but the plainest way.
static const char *plain_key(Arena *arena, const char *line)
{
    size_t length = strcspn(line, ":\n\"'{[&*?#");
    return line[length] == ':' && length > 0 ? str_slice(arena, line, length) : NULL;
}

static bool ends_after_key(const char *line)
{
    const char *rest = strchr(line, ':') + 1;
    rest += strspn(rest, " ");
    return *rest == '\n' || *rest == '#';
}

typedef struct {
    Phrasebook *book;
    int section;
    Entry *entry; // the one that further lines belong to
} Outline;

static bool outline_line(Outline *outline, const char *line)
{
    size_t indent = 0;
    while (line[indent] == ' ') {
        indent++;
    }
    char first = line[indent];
    if (first == '\n' || first == '#' || first == '\0') {
        return true;
    }

    bool keyed = outline->section >= 0 && section_has_keys((Section)outline->section);
    if (indent > 0 && (!keyed || indent > 2 || first == '-')) {
        return outline->entry != NULL;
    }

    const char *key = plain_key(outline->book->arena, line + indent);
    if (key && indent == 0) {
        outline->section = str_index(section_words, key);
        outline->entry = NULL;
        if (outline->section < 0 || section_has_keys((Section)outline->section)) {
            return outline->section >= 0 && ends_after_key(line);
        }
        key = "";
    }
    if (key) {
        outline->entry = add_entry(outline->book, (Section)outline->section, key);
        outline->entry->piece.data = line;
    }
    return key != NULL;
}

// NULL unless the sections start at the margin and their keys two spaces in.
static Phrasebook *outline_book(Arena *arena, const Source *source)
{
    Outline outline = {.book = NEW(arena, Phrasebook), .section = -1};
    *outline.book = (Phrasebook){.arena = arena, .source = source};

    for (const char *line = source->text; *line != '\0';) {
        if (!outline_line(&outline, line)) {
            return NULL;
        }
        const char *end = strchr(line, '\n');
        line = end ? end + 1 : line + strlen(line);
        if (outline.entry) {
            outline.entry->piece.size = (size_t)(line - outline.entry->piece.data);
        }
    }
    return outline.book;
}

Phrasebook *phrasebook_open(Templates *templates, TemplateFile *file)
{
    if (!file->phrasebook && !file->is_own) {
        file->phrasebook = outline_book(templates->arena, file->source);
    }
    if (!file->phrasebook) {
        Diagnostics ignored = {.arena = templates->arena};
        file->phrasebook = phrasebook_read(templates->arena, file->source, &ignored);
    }
    return file->phrasebook;
}

// For an entry that is only `key: *name`, the earlier one that is `key: &name`.
static Entry *aliased_entry(const Entry *entry, const char *piece)
{
    const char *alias = strchr(piece, ':') + 1;
    alias += strspn(alias, " ");
    size_t length = strcspn(alias, " \n");

    Entry **other = entry->book->entries[entry->section].items;
    for (; *alias == '*' && *other != entry; other++) {
        const char *anchor = strchr((*other)->piece.data, ':') + 1;
        anchor += strspn(anchor, " ");
        if (*anchor == '&' && strcspn(anchor, " \n") == length &&
            memcmp(anchor + 1, alias + 1, length - 1) == 0) {
            return *other;
        }
    }
    return NULL;
}

static const Node *parse_piece(const Entry *entry)
{
    Phrasebook *book = entry->book;
    Source *piece = NEW(book->arena, Source);
    piece->name = book->source->name;
    piece->text = str_slice(book->arena, entry->piece.data, entry->piece.size);

    Entry *original = aliased_entry(entry, piece->text);
    if (original) {
        return entry_node(original);
    }

    Diagnostics diags = {.arena = book->arena};
    const Node *map = node_parse(book->arena, piece, &diags);
    if (map && diags.errors == 0 && map->type == NODE_MAP) {
        return map->items[1];
    }

    // It refers to some other part of the file.
    book->root = book->root ? book->root : node_parse(book->arena, book->source, &diags);
    const Node *section = node_get(book->root, section_words[entry->section]);
    return section_has_keys(entry->section) ? node_get(section, entry->key) : section;
}

const Node *entry_node(Entry *entry)
{
    static const Node nothing = {.type = NODE_LIST};
    if (!entry->node) {
        const Node *node = parse_piece(entry);
        entry->node = node ? node : &nothing;
    }
    return entry->node;
}

int entry_count(Entry *entry)
{
    const Node *node = entry_node(entry);
    return node->type == NODE_LIST ? node->count : !node_is_null(node);
}

const Node *entry_item(Entry *entry, int index)
{
    const Node *node = entry_node(entry);
    return node->type == NODE_LIST ? node->items[index] : node;
}

const Template *entry_phrasing(Entry *entry, int index, Diagnostics *diags)
{
    Arena *arena = entry->book->arena;
    if (!entry->phrasings) {
        entry->phrasings = NEW_ARRAY(arena, const Template *, entry_count(entry));
    }

    const Node *item = entry_item(entry, index);
    if (!entry->phrasings[index] && item->type == NODE_SCALAR) {
        Diagnostics ignored = {.arena = arena};
        Mark start = item->mark;
        start.column += item->quoted;
        entry->phrasings[index] =
            mustache_parse(arena, item->text, start, diags ? diags : &ignored);
    }
    return entry->phrasings[index];
}
