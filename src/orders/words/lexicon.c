#include "lexicon.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "tokens.h"

enum {
    LONGEST_MINOR_WORD = sizeof "until" - 1
};

static void release_scratch(void *scratch)
{
    arena_free(scratch);
}

static void file_by_initial(Lexicon *lexicon, const Verb *verb, const char *const *spellings)
{
    for (; spellings && *spellings; spellings++) {
        assert(**spellings >= 'a' && **spellings <= 'z');
        VerbList *list = &lexicon->verbs_by_initial[**spellings - 'a'];
        if (list->count == 0 || list->items[list->count - 1] != verb) {
            VEC_PUSH(lexicon->arena, *list, verb);
        }
    }
}

Lexicon *lexicon_of(const View *view)
{
    ViewMemo *memo = view->memo;
    if (memo->lexicon == NULL) {
        memo->arena = arena_new();
        memo->lexicon = NEW(memo->arena, Lexicon);
        *memo->lexicon = (Lexicon){view, memo->arena, arena_new()};
        arena_defer(memo->arena, release_scratch, memo->lexicon->scratch);
        memo->lexicon->odds.arena = memo->arena;
        memo->lexicon->scanner = scanner_new(memo->arena);
        memo->lexicon->verbs = system_verbs(memo->arena, view->setting->system);
        FOR_EACH (const Verb *const, verb, memo->lexicon->verbs) {
            memo->lexicon->can_break_in |= ((*verb)->flags & VERB_BREAKS_IN) != 0;
            const Verb *common = common_verb((*verb)->action);
            file_by_initial(memo->lexicon, *verb, (*verb)->spellings);
            file_by_initial(memo->lexicon, *verb, common ? common->spellings : NULL);
        }
    }
    // A view may have been copied since.
    memo->lexicon->view = view;
    return memo->lexicon;
}

char *name_key(Arena *arena, const char *folded)
{
    char *key = arena_alloc_unzeroed(arena, strlen(folded) + 1, 1);
    size_t length = 0;
    bool gap = false;
    for (const char *at = folded; *at != '\0'; at++) {
        bool is_capital = *at >= 'A' && *at <= 'Z';
        if (is_capital || (*at >= 'a' && *at <= 'z') || (*at >= '0' && *at <= '9') ||
            (unsigned char)*at > 0x7F) {
            if (gap) {
                key[length++] = ' ';
            }
            key[length++] = (char)(is_capital ? *at - 'A' + 'a' : *at);
            gap = false;
        } else if (*at != '\'') {
            gap = length > 0;
        }
    }
    key[length] = '\0';
    return key;
}

// Whether it is too slight a word to name anybody: "the", "of".
static bool is_minor_word(const char *word)
{
    static const char *const words[] = {
        "the", "a",  "an", "of",  "and", "with", "no",   "not",   "to",
        "at",  "in", "on", "for", "his", "her",  "then", "until", NULL,
    };
    return str_index(words, word) >= 0;
}

const char *lexicon_id(const Lexicon *lexicon, NameKind kind, const char *id)
{
    const View *view = lexicon->view;
    if (kind == NAME_THING) {
        const Thing *thing = view_thing(view, id);
        return thing != NULL ? thing->id : NULL;
    }
    if (kind == NAME_WEAPON) {
        const WeaponType *type = setting_weapon_type(view->setting, id);
        return type != NULL ? type->id : NULL;
    }
    if (kind == NAME_PLACE) {
        int found = index_find(&view->setting->place_index, id);
        const Place *place = found >= 0 ? &view->setting->places.items[found] : NULL;
        return place != NULL && str_equal(place->id, id) ? place->id : NULL;
    }

    const Figure *figure = view_figure(view, id);
    return figure != NULL && (kind == NAME_FIGURE || view_commands(view, figure)) ? figure->id
                                                                                  : NULL;
}

// The claims of one bearer come together, so a repeat is always of the last.
static void add_claim(Lexicon *lexicon, NameTable *table, const char *key, NameRank rank,
                      const char *id)
{
    int found = index_find(&table->index, key);
    if (found < 0) {
        key = str_copy(lexicon->arena, key);
        int words = 1;
        for (const char *gap = strchr(key, ' '); gap; gap = strchr(gap + 1, ' ')) {
            words++;
        }
        table->most_words = max_int(table->most_words, words);
        index_add(lexicon->arena, &table->index, key, table->list.count);
        VEC_PUSH(lexicon->arena, table->list, (Bearers){key, rank, 1, {id}});
        return;
    }

    Bearers *bearers = &table->list.items[found];
    if (rank < bearers->rank) {
        *bearers = (Bearers){bearers->key, rank, 1, {id}};
    } else if (rank == bearers->rank &&
               bearers->ids[min_int(bearers->count, BEARERS_KEPT) - 1] != id) {
        bearers->ids[min_int(bearers->count++, BEARERS_KEPT - 1)] = id;
    }
}

// Every run of its words that neither starts with a number nor starts or ends with a minor word.
static void add_parts(Lexicon *lexicon, NameTable *table, char *key, const char *id)
{
    char *starts[LONGEST_NAME];
    char *ends[LONGEST_NAME];
    bool is_minor[LONGEST_NAME];
    int count = 0;

    for (char *word = key; count < LONGEST_NAME && *word != '\0'; count++) {
        char *end = word + strcspn(word, " ");
        starts[count] = word;
        ends[count] = end;
        is_minor[count] = end - word <= LONGEST_MINOR_WORD &&
                          is_minor_word(str_slice(lexicon->scratch, word, (size_t)(end - word)));
        word = end + (*end != '\0');
    }

    for (int first = 0; first < count; first++) {
        if (is_minor[first] || starts[first] + strspn(starts[first], "0123456789") == ends[first]) {
            continue;
        }
        for (int last = first; last < count; last++) {
            char after = *ends[last];
            bool is_whole = first == 0 && after == '\0'; // which is claimed already
            if (!is_minor[last] && !is_whole) {
                *ends[last] = '\0';
                add_claim(lexicon, table, starts[first], RANK_PART, id);
                *ends[last] = after;
            }
        }
    }
}

static bool is_ascii(const char *text)
{
    while (*text != '\0' && (unsigned char)*text <= 0x7F) {
        text++;
    }
    return *text == '\0';
}

static void add_name(Lexicon *lexicon, NameTable *table, const char *name, const char *id)
{
    if (name == NULL) {
        return;
    }

    ArenaMark mark = arena_mark(lexicon->scratch);
    char *key =
        name_key(lexicon->scratch, is_ascii(name) ? name : text_fold(lexicon->scratch, name));
    if (*key != '\0') {
        add_claim(lexicon, table, key, RANK_WHOLE_NAME, id);
    }
    if (strncmp(key, "the ", strlen("the ")) == 0) {
        add_claim(lexicon, table, key + strlen("the "), RANK_WHOLE_NAME, id);
    }
    if (strchr(key, ' ') != NULL) {
        add_parts(lexicon, table, key, id);
    }
    arena_rewind(lexicon->scratch, mark);
}

static void add_bearer(Lexicon *lexicon, NameTable *table, const char *id, const char *name)
{
    add_name(lexicon, table, name, id);
    add_name(lexicon, table, id, id);
}

// "man12", but not "two-gun"
static bool is_its_own_key(const char *id)
{
    while ((*id >= 'a' && *id <= 'z') || (*id >= '0' && *id <= '9')) {
        id++;
    }
    return *id == '\0';
}

static void add_figures(Lexicon *lexicon, NameTable *table, NameKind kind)
{
    table->most_words = 1;
    FOR_EACH (const Figure, figure, lexicon->view->figures) {
        if (kind == NAME_FIGURE || view_commands(lexicon->view, figure)) {
            add_name(lexicon, table, figure->name, figure->id);
            add_name(lexicon, table,
                     table->has_ids || !is_its_own_key(figure->id) ? figure->id : NULL, figure->id);
            add_name(lexicon, table, figure->nickname, figure->id);
        }
    }
}

// A figure's id is nearly always found in the view, so thousands of them are put in only if needed.
static const NameTable *table_of(Lexicon *lexicon, NameKind kind, bool needs_ids)
{
    const View *view = lexicon->view;
    NameTable *table = &lexicon->tables[kind];
    if (table->built && (table->has_ids || !needs_ids)) {
        return table;
    }

    *table = (NameTable){.built = true, .has_ids = needs_ids || kind > NAME_FIGURE};
    if (kind == NAME_THING) {
        FOR_EACH (const Thing, thing, view->things) {
            add_bearer(lexicon, table, thing->id, thing->name);
        }
    } else if (kind == NAME_PLACE) {
        FOR_EACH (const Place, place, view->setting->places) {
            add_bearer(lexicon, table, place->id, place->name);
        }
    } else if (kind == NAME_WEAPON) {
        FOR_EACH (const WeaponType, type, view->setting->weapon_types) {
            add_bearer(lexicon, table, type->id, type->name);
        }
    } else {
        add_figures(lexicon, table, kind);
    }
    return table;
}

int lexicon_most_words(Lexicon *lexicon, NameKind kind)
{
    return table_of(lexicon, kind, false)->most_words;
}

const Bearers *lexicon_find(Lexicon *lexicon, NameKind kind, const char *key)
{
    const NameTable *table =
        table_of(lexicon, kind, kind <= NAME_FIGURE && lexicon_id(lexicon, kind, key));
    int found = index_find(&table->index, key);
    return found >= 0 ? &table->list.items[found] : NULL;
}

const Bearers *lexicon_closest(Lexicon *lexicon, NameKind kind, const char *key, int *slips)
{
    const NameTable *table = table_of(lexicon, kind, true);
    const Bearers *closest = NULL;
    for (int i = 0; *slips > 1 && i < table->list.count; i++) {
        int count = text_slips(key, table->list.items[i].key, *slips - 1);
        if (count < *slips) {
            *slips = count;
            closest = &table->list.items[i];
        }
    }
    return closest;
}
