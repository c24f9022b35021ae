// What to tell someone whose word was not understood.
#include "parse.h"

#include <string.h>

#include "base/text.h"
#include "schema/schema.h"

enum {
    LONGEST_QUOTE = 70,
    MOST_WORDS_LISTED = 24,
};

static const struct {
    const char *const *characters;
    const char *advice;
} lookalikes[] = {
    {WORDS("\u00a0", "\u2007", "\u202f", "\u2002", "\u2003", "\u2009", "\u3000"),
     "it has a no-break space or another special space, so type an ordinary space instead"},
    {WORDS("\u200b", "\u200c", "\u200d", "\u200e", "\u200f", "\u2060", "\u00ad"),
     "it has an invisible zero-width character, so type it afresh"},
    {WORDS("\u2018", "\u2019", "\u201c", "\u201d", "\u201e"),
     "it has curly quotes, so use straight ones (\") or none"},
    {WORDS("\u2010", "\u2011", "\u2013", "\u2014", "\u2212", "\u2022"),
     "it has a typographic dash or bullet, so use a plain hyphen (-)"},
    {WORDS("\uff1a", "\uff0c"), "it has a full-width colon or comma, so use a plain one"},
};

const char *advice_on_lookalikes(const char *text)
{
    for (int i = 0; i < COUNT_OF(lookalikes); i++) {
        for (const char *const *odd = lookalikes[i].characters; *odd; odd++) {
            if (strstr(text, *odd)) {
                return lookalikes[i].advice;
            }
        }
    }
    return NULL;
}

const char *schema_quote(Arena *arena, const char *text)
{
    size_t length = strnlen(text, LONGEST_QUOTE);
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80) {
        length--;
    }

    const char *start = text_one_line(arena, str_slice(arena, text, length));
    return str_format(arena, "'%s%s'", start, text[length] != '\0' ? "..." : "");
}

const char *schema_advice(Arena *arena, const char *word, const TextList *known)
{
    const char *start = text_repair(arena, str_slice(arena, word, strnlen(word, LONGEST_QUOTE)));
    const char *lookalike = advice_on_lookalikes(start);
    if (lookalike) {
        return lookalike;
    }
    if (known->count == 0) {
        return "there are none to choose from";
    }

    const char *meant = text_suggest(arena, start, known);
    if (meant) {
        return str_format(arena, "did you mean '%s'?", meant);
    }
    if (known->count <= MOST_WORDS_LISTED) {
        return str_format(arena, "use %s", str_join(arena, known, ", ", " or "));
    }

    TextList first = *known;
    first.count = MOST_WORDS_LISTED;
    return str_format(arena, "use %s or one of the %d others", str_join(arena, &first, ", ", ", "),
                      known->count - first.count);
}

const char *schema_advice_among(Arena *arena, const char *word, const char *const *known)
{
    TextList words = {0};
    text_list_add_words(arena, &words, known);
    return schema_advice(arena, word, &words);
}
