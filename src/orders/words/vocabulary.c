#include "vocabulary.h"

#include <assert.h>
#include <pthread.h>

#include "base/bundle.h"
#include "base/index.h"

static const char *const class_headings[] = {
    "[openers]",      "[groups]",  "[lead-ins]",   "[steps]",   "[links]",     "[nouns]",
    "[asides]",       "[joins]",   "[conditions]", "[slots]",   "[shorthand]", "[paraphrases]",
    "[descriptions]", "[shouts]",  "[gestures]",   "[reasons]", "[titles]",    "[play-on]",
    "[parleys]",      "[refused]", "[english]",    NULL,
};

typedef struct {
    _Atomic bool is_read;
    Arena *arena;
    Index first_words;
    VEC(Phrase *) chains;
} Table;

// Each is read when it is first wanted, and most turns want few.
static Table tables[WORD_CLASSES];
static pthread_mutex_t reading = PTHREAD_MUTEX_INITIALIZER;

static void add_under(Table *table, const char *word, Phrase phrase)
{
    int found = table->chains.count;
    if (index_add(table->arena, &table->first_words, word, found)) {
        VEC_PUSH(table->arena, table->chains, NULL);
    } else {
        found = index_find(&table->first_words, word);
    }
    Phrase **last = &table->chains.items[found];
    while (*last) {
        last = &(*last)->next;
    }
    *last = arena_copy(table->arena, &phrase, 1, sizeof phrase);
}

static void add_phrase(Table *table, char *text, Phrase phrase)
{
    if (strchr("<^_", *text)) {
        phrase.rest = text;
        add_under(table, "", phrase);
        return;
    }
    char *rest = text + strcspn(text, " ");
    if (*rest) {
        *rest++ = '\0';
    }
    phrase.rest = rest;

    for (char *hyphen = strchr(text, '-'); hyphen; hyphen = strchr(hyphen, '-')) {
        *hyphen = ' ';
    }
    char *state = NULL;
    for (char *word = strtok_r(text, "|", &state); word; word = strtok_r(NULL, "|", &state)) {
        add_under(table, word, phrase);
    }
}

// "dismount (riding)"; and "-" for words that say nothing.
static Phrase read_meaning(char *text)
{
    char *guard = strstr(text, " (");
    if (guard) {
        *guard = '\0';
        guard += strlen(" (");
        guard[strcspn(guard, ")")] = '\0';
    }
    return (Phrase){.meaning = str_equal(text, "-") ? "" : text, .guard = guard};
}

static void read_table(Table *table, const char *heading)
{
    table->arena = arena_new();
    const char *start = strstr(bundle_find("src/orders/vocabulary.txt")->data,
                               str_format(table->arena, "\n%s\n", heading));
    assert(start);
    start += strlen(heading) + 2;
    const char *end = strstr(start, "\n[");
    char *text = str_slice(table->arena, start, end ? (size_t)(end - start) : strlen(start));

    Phrase meaning = {.meaning = ""};
    char *lines = NULL;
    for (char *line = strtok_r(text, "\n", &lines); line; line = strtok_r(NULL, "\n", &lines)) {
        line[strcspn(line, "#")] = '\0';
        char *equals = strstr(line, " = ");
        if (equals) {
            *equals = '\0';
            meaning = read_meaning(line);
            line = equals + strlen(" = ");
        }
        char *state = NULL;
        for (char *one = strtok_r(line, ",", &state); one; one = strtok_r(NULL, ",", &state)) {
            add_phrase(table, one + strspn(one, " "), meaning);
        }
    }
}

const Phrase *vocabulary_phrases(WordClass kind, const char *word)
{
    Table *table = &tables[kind];
    if (!table->is_read) {
        pthread_mutex_lock(&reading);
        if (!table->is_read) {
            read_table(table, class_headings[kind]);
            table->is_read = true;
        }
        pthread_mutex_unlock(&reading);
    }
    int found = index_find(&table->first_words, word);
    return found >= 0 ? table->chains.items[found] : NULL;
}

bool vocabulary_knows(const char *word)
{
    for (WordClass kind = 0; kind < WORD_CLASSES; kind++) {
        if (*word && vocabulary_phrases(kind, word)) {
            return true;
        }
    }
    return false;
}
