// Choosing among phrasings.
#include "teller.h"

#include "base/text.h"

#define ACTORS_OWN "{{actor}}'s "

// What every reader's narrator asks about a phrasing of the story.
typedef struct Traits {
    Imprint imprint;
    bool opens_with_actor;
    bool names_weapon;
} Traits;

typedef struct {
    Sentence sentence;
    TextList named;
    int index;
} Draft;

static bool is_story(Section section)
{
    return section <= SECTION_ACCOUNT;
}

// "{{actor}} and {{target}}" and "{{actor}}, bleeding," do not take a pronoun well.
static bool opens_with_actor(const char *phrasing)
{
    return (str_starts(phrasing, "{{actor}} ") && !str_starts(phrasing, "{{actor}} and ")) ||
           str_starts(phrasing, ACTORS_OWN);
}

// After "Pete fired, and Sam ducked" or "Pete's shot missed Sam", a "he" would be taken for Sam.
static bool turns_to_target(const char *phrasing)
{
    return str_starts(phrasing, ACTORS_OWN) || strstr(phrasing, "and {{target}} ") ||
           strstr(phrasing, "but {{target}} ");
}

// For "Pete's pistol barked" the pronoun is "his", which has left "his's pistol barked".
static const char *without_second_possessive(Arena *arena, const char *text)
{
    int pronoun = (int)strcspn(text, "'");
    return str_format(arena, "%.*s%s", pronoun, text, text + pronoun + strlen("'s"));
}

// The text is NULL if the phrasing needs a value that the topic lacks.
static Draft draft(const Teller *teller, Entry *entry, int index, const Topic *topic, bool somebody)
{
    const Template *phrasing = entry_phrasing(entry, index, NULL);
    if (!phrasing) {
        return (Draft){0};
    }

    const char *source = entry_item(entry, index)->text;
    bool opens = entry->section == SECTION_EVENTS && opens_with_actor(source);
    bool takes_pronoun = opens && topic->actor_is_clear;
    bool is_possessive = str_starts(source, ACTORS_OWN);
    const char *pronoun = is_possessive ? "his" : "he";
    Wording wording = {
        .teller = teller,
        .topic = topic,
        .in_story = is_story(entry->section),
        .first_mention = takes_pronoun ? pronoun : NULL,
        .somebody = somebody,
        .plural_subject = topic->actors.count > 1,
    };
    Filling filling = {ESCAPE_TEXT, MISSING_GIVES_UP, .lookup = wording_lookup,
                       .context = &wording};
    Diagnostics ignored = {.arena = teller->arena};
    Buffer out = {.arena = teller->arena};
    if (!mustache_render(&out, phrasing, NULL, &filling, &ignored)) {
        return (Draft){0};
    }

    const char *text = text_one_line(teller->arena, buffer_text(&out));
    text = takes_pronoun && is_possessive ? without_second_possessive(teller->arena, text) : text;
    bool is_about_him = !wording.names_target || (opens && !turns_to_target(source));
    Sentence sentence = {text, is_about_him && wording.names_actor, takes_pronoun};
    return (Draft){sentence, wording.named, index};
}

// A phrasing of the story, and what there is against using it now.
typedef struct {
    int index;
    int last_use;
    int echoes;
    uint32_t lot; // settles ties, so that no two games open alike
} Candidate;

static bool is_fresher(const Candidate *a, const Candidate *b)
{
    if (a->last_use != b->last_use) {
        return a->last_use < b->last_use;
    }
    if (a->echoes != b->echoes) {
        return a->echoes < b->echoes;
    }
    return a->lot != b->lot ? a->lot < b->lot : a->index < b->index;
}

static const char *phrasing_text(Entry *entry, int index)
{
    const char *text = entry_item(entry, index)->text;
    return text ? text : "";
}

static const Traits *traits_of(Entry *entry)
{
    Arena *arena = entry->book->arena;
    if (!entry->traits) {
        entry->traits = NEW_ARRAY(arena, Traits, entry_count(entry));
        for (int i = 0; i < entry_count(entry); i++) {
            const char *text = phrasing_text(entry, i);
            entry->traits[i] = (Traits){imprint_of(arena, text), opens_with_actor(text),
                                        strstr(text, "weapon}}") != NULL};
        }
    }
    return entry->traits;
}

// "The shot found Pete. Pete swore", "He drew his rifle. He raised his rifle", or a word too soon.
static int echoes_of(const Teller *teller, const Topic *topic, Entry *entry, int index)
{
    const Traits *traits = &entry->traits[index];
    bool repeats_name =
        topic->actor_is_clear
            ? !traits->opens_with_actor
            : topic->actor_just_named && str_starts(phrasing_text(entry, index), "{{actor}}");
    bool repeats_weapon = topic->weapon_just_named && traits->names_weapon;
    return repeats_name + repeats_weapon +
           recollection_echoes(&teller->recollection, &traits->imprint);
}

static Candidate *candidates_of(const Teller *teller, Entry *entry, const Topic *topic)
{
    int count = entry_count(entry);
    const Traits *traits = traits_of(entry);
    Candidate *candidates = NEW_ARRAY(teller->arena, Candidate, count);
    uint32_t deal = hash_mix(teller->hash, (uint32_t)teller->view->turn);

    for (int i = 0; i < count; i++) {
        int last_use = recollection_last_use(&teller->recollection, &traits[i].imprint);
        int echoes = last_use == 0 ? echoes_of(teller, topic, entry, i) : 0;
        candidates[i] = (Candidate){i, last_use, echoes, hash_mix(deal, (uint32_t)i)};
    }
    return candidates;
}

// Takes the freshest out of `count`, and gives its index. The first nearly always serves.
static int take_freshest(Candidate *candidates, int count)
{
    Candidate *freshest = candidates;
    for (int i = 1; i < count; i++) {
        freshest = is_fresher(&candidates[i], freshest) ? &candidates[i] : freshest;
    }
    int index = freshest->index;
    *freshest = candidates[count - 1];
    return index;
}

// A phrasing that must be used again is at least made to say something new, if any can.
static Sentence freshest_sentence(Teller *teller, Entry *entry, const Topic *topic, bool somebody)
{
    Candidate *candidates = candidates_of(teller, entry, topic);
    Draft best = {0};
    bool is_new = false;

    for (int left = entry_count(entry); left > 0 && !is_new; left--) {
        Draft other = draft(teller, entry, take_freshest(candidates, left), topic, somebody);
        if (!other.sentence.text) {
            continue;
        }
        is_new = !recollection_has_sentence(&teller->recollection, other.sentence.text);
        best = is_new || !best.sentence.text ? other : best;
    }
    if (!best.sentence.text) {
        return best.sentence;
    }

    recollection_add(&teller->recollection, &entry->traits[best.index].imprint, best.sentence.text);
    for (int i = 0; i < best.named.count; i++) {
        index_add(teller->arena, &teller->introduced, best.named.items[i], 0);
    }
    return best.sentence;
}

static Sentence from_entry(Teller *teller, Entry *entry, const Topic *topic, bool somebody)
{
    if (entry_count(entry) == 0) {
        return (Sentence){""};
    }
    if (is_story(entry->section)) {
        return freshest_sentence(teller, entry, topic, somebody);
    }

    Sentence first = {0};
    for (int i = 0; !first.text && i < entry_count(entry); i++) {
        first = draft(teller, entry, i, topic, somebody).sentence;
    }
    return first;
}

static Sentence compose(Teller *teller, Section section, const Topic *topic)
{
    EntryList entries = teller_entries(teller, section, topic);
    Sentence sentence = {0};
    for (int i = 0; !sentence.text && i < entries.count; i++) {
        sentence = from_entry(teller, entries.items[i], topic, false);
    }
    for (int i = 0; !sentence.text && section == SECTION_EVENTS && i < entries.count; i++) {
        sentence = from_entry(teller, entries.items[i], topic, true);
    }
    return sentence;
}

Sentence teller_sentence(Teller *teller, Section section, const Topic *topic)
{
    Sentence sentence = compose(teller, section, topic);
    if (sentence.text) {
        sentence.text = text_capitalize(teller->arena, sentence.text);
    }
    return sentence;
}

void teller_say(Teller *teller, Section section, const Topic *topic, TextList *sentences)
{
    const char *text = teller_sentence(teller, section, topic).text;
    if (text && text[0] != '\0') {
        VEC_PUSH(teller->arena, *sentences, text);
    }
}

const char *teller_phrase(Teller *teller, Section section, const Topic *topic)
{
    return compose(teller, section, topic).text;
}

const char *teller_label(Teller *teller, const char *kind, const Value *texts)
{
    const char *label = teller_phrase(teller, SECTION_LABELS, &(Topic){kind, .texts = texts});
    return label ? label : kind;
}

void teller_add_all(Teller *teller, Entry *entry, const Topic *topic, TextList *texts)
{
    for (int i = 0; i < entry_count(entry); i++) {
        text_list_add_once(teller->arena, texts,
                           draft(teller, entry, i, topic, false).sentence.text);
    }
}
