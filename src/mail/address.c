#include "mail/address.h"

#include <glib.h>
#include <string.h>

enum {
    LONGEST_ADDRESS = 254
};

static bool is_curly_quote(gunichar character)
{
    GUnicodeType type = g_unichar_type(character);

    return type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION;
}

bool address_is_valid(const char *address)
{
    if (!address || strlen(address) > LONGEST_ADDRESS || !g_utf8_validate(address, -1, NULL)) {
        return false;
    }

    // A sendmail would take these for an option, a file and a command.
    const char *at = strchr(address, '@');
    if (!at || at == address || at[1] == '\0' || strchr(at + 1, '@') || strchr("-/|", address[0])) {
        return false;
    }

    // The full stop of a sentence, or a slip.
    if (at[1] == '.' || str_ends(at, ".") || strstr(at, "..")) {
        return false;
    }

    for (const char *next = address; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        if (!g_unichar_isgraph(character) || g_unichar_isspace(character) ||
            is_curly_quote(character) || strchr("<>()[],;:\\\"", *next)) {
            return false;
        }
    }
    return true;
}

// The caller frees the result.
static char *comparable(const char *address)
{
    const char *at = strrchr(address, '@');
    char *domain = at ? g_hostname_to_ascii(at + 1) : NULL;
    char *whole = domain ? g_strdup_printf("%.*s@%s", (int)(at - address), address, domain)
                         : g_strdup(address);
    char *folded = g_utf8_strdown(whole, -1);

    g_free(domain);
    g_free(whole);
    return folded;
}

bool address_equal(const char *a, const char *b)
{
    if (!a || !b) {
        return false;
    }
    if (g_str_is_ascii(a) && g_str_is_ascii(b)) {
        return g_ascii_strcasecmp(a, b) == 0;
    }

    char *first = comparable(a);
    char *second = comparable(b);
    bool equal = str_equal(first, second);

    g_free(first);
    g_free(second);
    return equal;
}

bool address_is_among(const TextList *addresses, const char *address)
{
    FOR_EACH (const char *const, item, *addresses) {
        if (address_equal(*item, address)) {
            return true;
        }
    }
    return false;
}

const char *address_mailbox(Arena *arena, const char *address)
{
    const char *domain = address + strcspn(address, "@");
    const char *name = str_slice(arena, address, strcspn(address, "+@"));
    bool is_gmail = address_equal(domain, "@gmail.com") || address_equal(domain, "@googlemail.com");

    return is_gmail ? str_format(arena, "%s@gmail.com", str_replace(arena, name, ".", ""))
                    : str_format(arena, "%s%s", name, domain);
}

bool address_is_alias(Arena *arena, const char *a, const char *b)
{
    return a && b && address_equal(address_mailbox(arena, a), address_mailbox(arena, b));
}

bool address_has_alias_among(Arena *arena, const TextList *addresses, const char *address)
{
    FOR_EACH (const char *const, item, *addresses) {
        if (address_is_alias(arena, *item, address)) {
            return true;
        }
    }
    return false;
}
