#include "vocabulary.h"

#include <assert.h>
#include <pthread.h>

#include "base/bundle.h"

static const char *const class_headings[] = {
    "[openers]",     "[groups]",       "[lead-ins]", "[steps]",      "[links]",   "[nouns]",
    "[asides]",      "[joins]",        "[ifs]",      "[conditions]", "[slots]",   "[shorthand]",
    "[paraphrases]", "[descriptions]", "[shouts]",   "[gestures]",   "[reasons]", "[titles]",
    "[play-on]",     "[parleys]",      "[refused]",  "[telltales]",  "[english]", NULL,
};

enum {
    BUCKETS = 512
};

// The first phrase to begin with a word heads that word's chain.
typedef struct Entry {
    Phrase phrase;
    const char *word;
    Phrase *last;
    struct Entry *rival; // another head in the same bucket
} Entry;

// Reading it is much of a small turn's work, so it is hashed as it is scanned, and never grows.
typedef struct {
    _Atomic bool is_read;
    Arena *arena;
    Entry **buckets;
} Table;

// Each is read when it is first wanted, and most turns want few.
static Table tables[WORD_CLASSES];
static pthread_mutex_t reading = PTHREAD_MUTEX_INITIALIZER;

static unsigned with_letter(unsigned hash, char letter)
{
    return hash * 31 + (unsigned char)letter;
}

static Entry *head_of(const Table *table, const char *word, unsigned hash)
{
    Entry *head = table->buckets[hash % BUCKETS];
    while (head && (*head->word != *word || strcmp(head->word, word) != 0)) {
        head = head->rival;
    }
    return head;
}

static void add_under(Table *table, const char *word, unsigned hash, Phrase phrase)
{
    Entry *head = head_of(table, word, hash);
    Entry *entry = arena_alloc_unzeroed(table->arena, 1, sizeof *entry);
    *entry = (Entry){phrase, word, &entry->phrase, table->buckets[hash % BUCKETS]};
    if (head) {
        head->last->next = &entry->phrase;
        head->last = &entry->phrase;
    } else {
        table->buckets[hash % BUCKETS] = entry;
    }
}

// Any letter will do, unless the pattern opens with a word that must be there.
static uint32_t initials_of(const char *pattern)
{
    uint32_t initials = initial_bit(pattern);
    bool is_word = *pattern >= 'a';
    for (; is_word && *pattern > ' '; pattern++) {
        initials |= *pattern == '|' ? initial_bit(pattern + 1) : 0;
        is_word = *pattern != '?';
    }
    return is_word ? initials : UINT32_MAX;
}

static void add_phrase(Table *table, char *text, Phrase phrase)
{
    if (*text == '<' || *text == '^' || *text == '_') {
        phrase.rest = text;
        phrase.initials = UINT32_MAX;
        add_under(table, "", 0, phrase);
        return;
    }
    char *gap = strchr(text, ' ');
    phrase.rest = gap ? gap + 1 : "";
    phrase.initials = initials_of(phrase.rest);
    for (bool has_more = true; has_more; text++) {
        const char *word = text;
        unsigned hash = 0;
        for (; *text > ' ' && *text != '|'; text++) {
            *text = (char)(*text == '-' ? ' ' : *text);
            hash = with_letter(hash, *text);
        }
        has_more = *text == '|';
        *text = '\0';
        add_under(table, word, hash, phrase);
    }
}

// Ends the text at the mark, and returns what follows; or NULL if it has none.
static char *cut_at(char *text, char mark)
{
    char *found = strchr(text, mark);
    if (found) {
        *found++ = '\0';
    }
    return found;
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

// `meaning` is that of the line before, unless this one has its own.
static void read_line(Table *table, char *line, Phrase *meaning)
{
    cut_at(line, '#');
    char *equals = strchr(line, '=');
    if (equals) {
        equals[-1] = '\0';
        *meaning = read_meaning(line);
        line = equals + 1;
    }
    for (char *next; line; line = next) {
        next = cut_at(line, ',');
        while (*line == ' ') {
            line++;
        }
        if (*line) {
            add_phrase(table, line, *meaning);
        }
    }
}

// No phrase has a bracket, so each one opens a heading or is in a comment.
static const char *find_section(const char *text, const char *heading)
{
    do {
        text = strchr(text + 1, '[');
    } while (text && (text[-1] != '\n' || !str_starts(text, heading)));
    return text;
}

static void read_table(Table *table, const char *heading)
{
    const char *start = find_section(bundle_find("src/orders/vocabulary.txt")->data, heading);
    assert(start);
    const char *end = find_section(start, "[");
    start += strlen(heading);

    table->arena = arena_new();
    table->buckets = arena_alloc(table->arena, BUCKETS, sizeof(Entry *));
    char *line = str_slice(table->arena, start, end ? (size_t)(end - start) : strlen(start));
    Phrase meaning = {.meaning = ""};
    for (char *next; line; line = next) {
        next = cut_at(line, '\n');
        read_line(table, line, &meaning);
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
    unsigned hash = 0;
    for (const char *letter = word; *letter; letter++) {
        hash = with_letter(hash, *letter);
    }
    const Entry *head = head_of(table, word, hash);
    return head ? &head->phrase : NULL;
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
