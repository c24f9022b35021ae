#include "ear.h"

#include <stdbool.h>
#include <string.h>

// Words that open alike, such as "shot" and "shots", count as one.
enum {
    STEM_LETTERS = sizeof(uint32_t)
};

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

// Moves `*at` past the next long word, and gives its stem. 0 at the end of the text.
static uint32_t next_stem(const char **at)
{
    while (**at != '\0') {
        const char *word = *at;
        if (**at == '{') {
            *at += strcspn(*at, "}");
            continue;
        }
        while (is_letter(**at)) {
            ++*at;
        }
        if (*at - word >= STEM_LETTERS) {
            uint32_t stem = 0;
            memcpy(&stem, word, STEM_LETTERS);
            return stem | 0x20202020U; // in lower case
        }
        *at += *at == word;
    }
    return 0;
}

void ear_hear(Ear *ear, const char *phrasing)
{
    for (uint32_t stem = next_stem(&phrasing); stem != 0; stem = next_stem(&phrasing)) {
        ear->words[ear->next] = stem;
        ear->next = (ear->next + 1) % EAR_WORDS;
    }
}

int ear_echoes(const Ear *ear, const char *phrasing)
{
    int echoes = 0;

    for (uint32_t stem = next_stem(&phrasing); stem != 0; stem = next_stem(&phrasing)) {
        bool is_heard = false;
        for (int i = 0; i < EAR_WORDS; i++) {
            is_heard |= ear->words[i] == stem;
        }
        echoes += is_heard;
    }
    return echoes;
}
