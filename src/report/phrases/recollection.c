#include "recollection.h"

#include <glib.h>

enum {
    MARK_DIGITS = 2 * HASH_DIGITS, // the phrasing's hash, and then the finished sentence's
    // A great fight uses up every phrasing in one report, so more would only swell the game file.
    MOST_NEWS = 100 * MARK_DIGITS,
    STEM_LETTERS = sizeof(uint32_t), // so that "shot" and "shots" count as one word
};

static ShortHash short_hash(const char *text)
{
    ShortHash hash = {0};
    uint32_t bits = hash_mix(hash_text(text), 0);

    for (int i = 0; i < HASH_DIGITS; i++, bits /= 16) {
        hash.digits[i] = "0123456789abcdef"[bits % 16];
    }
    return hash;
}

Imprint imprint_of(Arena *arena, const char *phrasing)
{
    Imprint imprint = {short_hash(phrasing)};

    for (const char *at = phrasing; *at != '\0';) {
        const char *word = at;
        while (g_ascii_isalpha(*at)) {
            at++;
        }
        if (at - word >= STEM_LETTERS) {
            uint32_t stem = 0;
            memcpy(&stem, word, STEM_LETTERS);
            VEC_PUSH(arena, imprint.stems, stem | 0x20202020U); // in lower case
        }
        at += *at == '{' ? strcspn(at, "}") : *at != '\0';
    }
    return imprint;
}

static void add_mark(Recollection *recollection, const char *phrasing, const char *sentence)
{
    Arena *arena = recollection->arena;
    const char *key = str_slice(arena, phrasing, HASH_DIGITS);

    index_add(arena, &recollection->sentences, str_slice(arena, sentence, HASH_DIGITS), 0);

    if (index_add(arena, &recollection->phrasings, key, recollection->last_uses.count)) {
        VEC_ADD(arena, recollection->last_uses);
    }
    recollection->last_uses.items[index_find(&recollection->phrasings, key)] = ++recollection->told;
}

Recollection recollection_open(Arena *arena, const char *marks)
{
    Recollection recollection = {arena, .news = {.arena = arena}};
    size_t length = marks ? strlen(marks) : 0;

    for (size_t i = 0; i + MARK_DIGITS <= length; i += MARK_DIGITS) {
        add_mark(&recollection, marks + i, marks + i + HASH_DIGITS);
    }
    return recollection;
}

void recollection_add(Recollection *recollection, const Imprint *phrasing, const char *sentence)
{
    ShortHash of_sentence = short_hash(sentence);

    add_mark(recollection, phrasing->hash.digits, of_sentence.digits);
    buffer_add(&recollection->news, phrasing->hash.digits);
    buffer_add(&recollection->news, of_sentence.digits);
    FOR_EACH (const uint32_t, stem, phrasing->stems) {
        recollection->last_stems[recollection->next_stem++ % LAST_WORDS] = *stem;
    }
}

int recollection_last_use(const Recollection *recollection, const Imprint *phrasing)
{
    int place = index_find(&recollection->phrasings, phrasing->hash.digits);
    return place >= 0 ? recollection->last_uses.items[place] : 0;
}

int recollection_echoes(const Recollection *recollection, const Imprint *phrasing)
{
    int echoes = 0;
    FOR_EACH (const uint32_t, stem, phrasing->stems) {
        int heard = 0;
        for (int i = 0; i < LAST_WORDS; i++) {
            heard |= recollection->last_stems[i] == *stem;
        }
        echoes += heard;
    }
    return echoes;
}

bool recollection_has_sentence(const Recollection *recollection, const char *sentence)
{
    ShortHash hash = short_hash(sentence);
    return index_find(&recollection->sentences, hash.digits) >= 0;
}

const char *recollection_news(const Recollection *recollection)
{
    size_t size = recollection->news.size;
    return buffer_text(&recollection->news) + (size > MOST_NEWS ? size - MOST_NEWS : 0);
}
