// Finding keys and words in the phrasebooks of a voice.
#include <string.h>

#include "teller.h"

#define DEFAULT_VOICE "dime-novel"
#define LAST_VOICE "plain"

enum {
    OUTCOME_WEIGHT = 8,
    VOICE_WEIGHT = 4, // of a key in the reader's own voice, over one that `plain` stands in with
    VALUE_WEIGHT = 1,
    DOES_NOT_FIT = -1,
};

static const struct {
    const char *word;
    Tag tag;
    int weight;
} circumstances[] = {
    {"heard", TAG_HEARD, 64},
    {"several", TAG_SEVERAL, 32},
    {"several-targets", TAG_SEVERAL_TARGETS, 32},
    {"repeated", TAG_REPEATED, 32},
    {"unseen-actor", TAG_UNSEEN_ACTOR, 16},
    {"unseen-target", TAG_UNSEEN_TARGET, 16},
    {"appears", TAG_APPEARS, 16},
    {"vanishes", TAG_VANISHES, 16},
    {"own", TAG_OWN, 1},
    {"seen", TAG_SEEN, 1},
};

// The phrasebooks that a voice is read from, in order.
typedef struct Shelf {
    const char *voice;
    Phrasebooks books;
    int own_books;
    struct Shelf *next;
} Shelf;

static void add_voice(Shelf *shelf, Templates *templates, const char *voice)
{
    Arena *arena = templates->arena;
    const Family *family = templates->system->family;
    const char *stems[] = {templates->system->name, family ? family->name : NULL, "common"};
    for (int i = 0; i < COUNT_OF(stems); i++) {
        const char *name =
            stems[i] ? str_format(arena, "phrases/%s/%s.yaml", voice, stems[i]) : NULL;
        TemplateFile *file = name ? templates_file(templates, name) : NULL;
        if (file) {
            VEC_PUSH(arena, shelf->books, phrasebook_open(templates, file));
        }
    }
}

static const Shelf *shelf_for(Templates *templates, const char *voice)
{
    for (const Shelf *shelf = templates->shelves; shelf; shelf = shelf->next) {
        if (str_equal(shelf->voice, voice)) {
            return shelf;
        }
    }

    Shelf *shelf = NEW(templates->arena, Shelf);
    *shelf = (Shelf){str_copy(templates->arena, voice), .next = templates->shelves};
    templates->shelves = shelf;
    if (!str_equal(voice, LAST_VOICE)) {
        add_voice(shelf, templates, voice);
    }
    shelf->own_books = shelf->books.count;
    add_voice(shelf, templates, LAST_VOICE);

    // A report cannot do without its labels, so a game's own copy need not hold them all.
    const char *last = "phrases/" LAST_VOICE "/common.yaml";
    if (templates_file(templates, last)->is_own) {
        VEC_PUSH(templates->arena, shelf->books,
                 phrasebook_open(templates, templates_bundled_file(templates, last)));
    }
    return shelf;
}

TextList templates_voices(const Templates *templates, Arena *arena)
{
    TextList voices = {0};
    text_list_add_words(arena, &voices, WORDS(DEFAULT_VOICE, LAST_VOICE));

    for (int i = 0; i < templates->own.count; i++) {
        TextList path = str_split(arena, templates->own.items[i]->name, '/');
        if (path.count == 3 && str_equal(path.items[0], "phrases")) {
            text_list_add_once(arena, &voices, path.items[1]);
        }
    }
    return voices;
}

Teller teller_new(Templates *templates, Arena *arena, const View *view)
{
    const Shelf *shelf = shelf_for(templates, view->voice ? view->voice : DEFAULT_VOICE);
    return (Teller){
        .arena = arena,
        .view = view,
        .books = shelf->books,
        .own_books = shelf->own_books,
        .hash = hash_mix(hash_text(view->viewer), hash_text(view->game)),
        .recollection = recollection_open(arena, view->told),
    };
}

static bool value_is(Arena *arena, const Value *value, const char *spelling)
{
    switch (value ? value->type : VALUE_NULL) {
    case VALUE_TEXT:
        return str_equal(value->text, spelling);
    case VALUE_BOOL:
        return str_equal(value->number ? "true" : "false", spelling);
    case VALUE_NUMBER:
        return str_equal(str_hundredths(arena, value->number * UNIT), spelling);
    case VALUE_HUNDREDTHS:
        return str_equal(str_hundredths(arena, value->number), spelling);
    default:
        return false;
    }
}

// One word of a key, taken apart.
typedef struct Demand {
    const char *word;
    const char *name;     // of the value that it asks about
    const char *spelling; // what follows its `=`, or NULL
    unsigned circumstance;
    int weight; // as a circumstance
    bool is_actor;
    bool is_target;
} Demand;

static Demand demand_of(Arena *arena, const char *word)
{
    const char *equals = strchr(word, '=');
    Demand demand = {word, word, .is_actor = str_equal(word, "actor"),
                     .is_target = str_equal(word, "target")};

    if (equals) {
        demand.name = str_slice(arena, word, (size_t)(equals - word));
        demand.spelling = equals + 1;
    }
    for (int i = 0; i < COUNT_OF(circumstances); i++) {
        if (str_equal(word, circumstances[i].word)) {
            demand.circumstance = circumstances[i].tag;
            demand.weight = circumstances[i].weight;
        }
    }
    return demand;
}

static const Demand *demands_of(Entry *entry)
{
    if (!entry->demands) {
        Arena *arena = entry->book->arena;
        TextList words = str_split(arena, entry->key, ' ');
        entry->demands = NEW_ARRAY(arena, Demand, words.count);
        for (int i = 1; i < words.count; i++) {
            if (words.items[i][0] != '\0') {
                entry->demands[entry->tags.count] = demand_of(arena, words.items[i]);
                VEC_PUSH(arena, entry->tags, words.items[i]);
            }
        }
    }
    return entry->demands;
}

static bool value_holds(Arena *arena, const Topic *topic, const Demand *demand)
{
    const Value *value = value_get(topic->texts, demand->name);
    value = value ? value : value_get(topic->values, demand->name);
    if (demand->spelling) {
        return value_is(arena, value, demand->spelling);
    }
    return mustache_is_true(value) || (demand->is_actor && topic->actors.count > 0) ||
           (demand->is_target && topic->targets.count > 0);
}

// A verb's name may be several words, of which the key's tags then hold all but the first. -1 if
// the key is for another kind.
static int words_of_kind(const Entry *entry, const char *kind)
{
    size_t length = strlen(kind);
    if (strncmp(entry->key, kind, length) != 0 ||
        (entry->key[length] != '\0' && entry->key[length] != ' ')) {
        return -1;
    }

    int count = 0;
    for (size_t i = 0; i < length; i++) {
        count += kind[i] == ' ';
    }
    return count;
}

// Keys that lie together mostly share a word, so the one that was `unmet` last is not tried again.
static int key_weight(Arena *arena, Entry *entry, int first_tag, const Topic *topic,
                      const Demand **unmet)
{
    const Demand *demands = demands_of(entry);
    int total = 0;

    for (int i = first_tag; i < entry->tags.count; i++) {
        const Demand *demand = &demands[i];
        if (*unmet && str_equal((*unmet)->word, demand->word)) {
            return DOES_NOT_FIT;
        }
        if (topic->tags & demand->circumstance) {
            total += demand->weight;
        } else if (str_equal(demand->word, topic->outcome)) {
            total += OUTCOME_WEIGHT;
        } else if (value_holds(arena, topic, demand)) {
            total += VALUE_WEIGHT;
        } else {
            *unmet = demand;
            return DOES_NOT_FIT;
        }
    }
    return total;
}

EntryList teller_entries(const Teller *teller, Section section, const Topic *topic)
{
    EntryList entries = {0};
    IntList weights = {0};
    const Demand *unmet = NULL;
    const char *space = strchr(topic->kind, ' ');
    const char *kind =
        space ? str_slice(teller->arena, topic->kind, (size_t)(space - topic->kind)) : topic->kind;

    for (int i = 0; i < teller->books.count; i++) {
        for (Entry *entry = phrasebook_first(teller->books.items[i], section, kind); entry;
             entry = entry->next_of_kind) {
            int first_tag = space ? words_of_kind(entry, topic->kind) : 0;
            int weight = first_tag < 0 ? DOES_NOT_FIT
                                       : key_weight(teller->arena, entry, first_tag, topic, &unmet);
            if (weight == DOES_NOT_FIT) {
                continue;
            }

            weight += i < teller->own_books ? VOICE_WEIGHT : 0;
            int place = entries.count;
            VEC_PUSH(teller->arena, entries, entry);
            VEC_PUSH(teller->arena, weights, weight);
            for (; place > 0 && weights.items[place - 1] < weight; place--) {
                entries.items[place] = entries.items[place - 1];
                weights.items[place] = weights.items[place - 1];
            }
            entries.items[place] = entry;
            weights.items[place] = weight;
        }
    }
    return entries;
}

bool teller_has_key(const Teller *teller, Section section, const Topic *topic)
{
    return teller_entries(teller, section, topic).count > 0;
}

const Node *teller_word_entry(const Teller *teller, const char *group, const char *token)
{
    for (int i = 0; i < teller->books.count; i++) {
        Entry *entry = phrasebook_first(teller->books.items[i], SECTION_WORDS, group);
        const Node *words = entry ? entry_node(entry) : NULL;
        for (int j = 0; words && words->type == NODE_MAP && j < words->count; j++) {
            if (str_equal(words->items[2 * j]->text, token)) {
                return words->items[2 * j + 1];
            }
        }
    }
    return NULL;
}

const char *teller_counted_word(const Teller *teller, const char *group, const char *token,
                                long long count)
{
    const Node *word = token ? teller_word_entry(teller, group, token) : NULL;
    if (word && word->type == NODE_LIST && word->count == 2) {
        word = word->items[count == 1 ? 0 : 1];
    }
    if (word && word->type == NODE_SCALAR) {
        return word->text;
    }
    if (!token || !strchr(token, '-')) {
        return token;
    }

    // A minus sign is no hyphen.
    char *spaced = str_copy(teller->arena, token);
    for (char *at = spaced + 1; *at != '\0'; at++) {
        *at = (char)(*at == '-' && at[-1] != ' ' ? ' ' : *at);
    }
    return spaced;
}

const char *teller_word(const Teller *teller, const char *group, const char *token)
{
    return teller_counted_word(teller, group, token, 1);
}

const char *teller_word_if_any(const Teller *teller, const char *group, const char *token)
{
    const char *word = teller_word(teller, group, token);
    return word && word[0] != '\0' ? word : NULL;
}
