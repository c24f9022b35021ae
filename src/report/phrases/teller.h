// Puts things into words for one reader, in his voice, remembering what it has already said.
#pragma once

#include "phrasebook.h"
#include "recollection.h"

// The tags that describe an event's circumstances, which outweigh its outcome and values.
typedef enum {
    TAG_HEARD = 1 << 0,
    TAG_SEVERAL = 1 << 1,
    TAG_SEVERAL_TARGETS = 1 << 2,
    TAG_REPEATED = 1 << 3,
    TAG_UNSEEN_ACTOR = 1 << 4,
    TAG_UNSEEN_TARGET = 1 << 5,
    TAG_APPEARS = 1 << 6,
    TAG_VANISHES = 1 << 7,
    TAG_OWN = 1 << 8,
    TAG_SEEN = 1 << 9,
} Tag;

// Something to be said. Only `kind` is needed.
typedef struct {
    const char *kind;
    const char *outcome;
    unsigned tags;
    TextList actors; // ids of figures or things
    TextList targets;
    const Value *values;   // tokens, ids, numbers and lengths, which are put into words
    const Value *texts;    // used as they are
    bool actor_is_clear;   // the sentence may open with his pronoun
    bool actor_just_named; // he was the last one's target, so this had better not open with him
    bool weapon_just_named;
} Topic;

typedef struct {
    const char *text;    // NULL if no key fits, and empty if the phrasebook says nothing on purpose
    bool is_about_actor; // so that a pronoun after it would be taken for him
    bool used_pronoun;
} Sentence;

typedef struct {
    Arena *arena;
    const View *view;
    Phrasebooks books; // in the order that they are searched
    int own_books;     // how many of them come before `plain`
    uint32_t hash;
    bool short_names; // even at a first mention
    Index introduced; // the figures that have been named in full
    Recollection recollection;
} Teller;

Teller teller_new(Templates *templates, Arena *arena, const View *view);

// The entries whose keys fit, the heaviest first.
typedef VEC(Entry *) EntryList;
EntryList teller_entries(const Teller *teller, Section section, const Topic *topic);
bool teller_has_key(const Teller *teller, Section section, const Topic *topic);

// Opens with a capital.
Sentence teller_sentence(Teller *teller, Section section, const Topic *topic);
// Adds that sentence, if there is one.
void teller_say(Teller *teller, Section section, const Topic *topic, TextList *sentences);
// As it is written. NULL if no key fits.
const char *teller_phrase(Teller *teller, Section section, const Topic *topic);
// From `labels`. Never NULL. `texts` may be.
const char *teller_label(Teller *teller, const char *kind, const Value *texts);
// Every phrasing of the entry that has its values.
void teller_add_all(Teller *teller, Entry *entry, const Topic *topic, TextList *texts);

// NULL for a NULL token. With `count` other than 1, a plural where the phrasebook has one.
const char *teller_word(const Teller *teller, const char *group, const char *token);
const char *teller_counted_word(const Teller *teller, const char *group, const char *token,
                                long long count);
// NULL too if the phrasebook says nothing for it, on purpose.
const char *teller_word_if_any(const Teller *teller, const char *group, const char *token);
// NULL unless the phrasebook has an entry for it.
const Node *teller_word_entry(const Teller *teller, const char *group, const char *token);

// The values of the names in one phrasing.
typedef struct {
    const Teller *teller;
    const Topic *topic;
    const char *first_mention; // "he" or "his", if that is to stand for the actor's name
    bool in_story;             // names are introduced and then shortened, and lengths are rounded
    bool somebody;             // an unknown actor or target is given that name
    bool plural_subject;       // what verbs agree with
    bool names_actor;
    bool names_target;
    TextList named; // the figures mentioned so far
} Wording;

// A Filling's `lookup`, whose context is a Wording.
const Value *wording_lookup(void *context, const char *name, bool printed);
