#include "mail/reply.h"

#include "mime.h"

enum {
    LONGEST_HEADING = 400, // no longer line is tested against a pattern
    LONGEST_INITIALS = 8,
    SHORTEST_WRAPPED = 40,
    ATTRIBUTION_LINES = 3,
    HEADER_LINES = 3,
};

#define ADDRESS "\\S@[\\w-]+\\.\\w"

// Our own letters are known by their words, so these are needed only to keep other old mail from
// being obeyed. They go by shape, and need no list of languages.
static const char divider[] =
    "(?<!-)-{2,}+ ?(original|forwarded) message ?-{2,}|^begin forwarded message:$|"
    "(?<!-)-{4,}+ ?\\pL[\\pL ]+-{4,}+(?=[\\pL ]+:.*" ADDRESS ")";
static const char attribution[] =
    "^on .*(?<! I) wrote:$|\\d:\\d\\d\\b.*sixgun.*:$|^(?=.*\\d[:./]\\d|.*\\d{4})(?=.*" ADDRESS
    ").*[:：]$";
static const char header[] = "^\\*?[\\pL -]{1,24}[:：]";
static const char first_headers[] = "\\A\\*?from:(?s:.*)(@|\\d:\\d\\d)|\\A(?=.*" ADDRESS
                                    "|.*\\n.*\\d{4})(?=(?s:.*)\\d{4}.*\\d:\\d\\d)";

static const char *trim(Arena *arena, const char *text, const char *end)
{
    const char *const *invisible =
        WORDS(" ", "\t", SOFT_BREAK, "\u00A0", "\u200B", "\u200E", "\u200F");

    for (int i = 0; invisible[i] && text < end; i++) {
        size_t size = strlen(invisible[i]);
        if (str_starts(text, invisible[i])) {
            text += size;
            i = -1;
        } else if ((size_t)(end - text) >= size && str_starts(end - size, invisible[i])) {
            end -= size;
            i = -1;
        }
    }
    return str_slice(arena, text, (size_t)(end - text));
}

// Some programs put the writer's initials before the ">".
static ReplyLine read_marks(Arena *arena, const char *typed)
{
    const char *text = trim(arena, typed, typed + strlen(typed));
    size_t initials = 0;
    while (initials < LONGEST_INITIALS && g_ascii_isalpha(text[initials])) {
        initials++;
    }

    if (text[initials] != '>' && text[0] != '|') {
        return (ReplyLine){str_equal(typed, SIGNATURE_RULE) ? typed : text};
    }
    text += initials + strspn(text + initials, ">| \t");
    return (ReplyLine){trim(arena, text, text + strlen(text)), .is_marked = true};
}

// RFC 4880, section 7.
static TextList without_armour(Arena *arena, TextList lines)
{
    TextList bare = {0};
    bool is_signed = false;
    bool in_signature = false;

    FOR_EACH (const char *const, item, lines) {
        const char *line = *item;
        if (str_starts(line, "-----BEGIN PGP SIGN") || str_starts(line, "-----END PGP SIGN")) {
            is_signed = strstr(line, "SIGNED") != NULL;
            in_signature = strstr(line, "BEGIN PGP SIGNATURE") != NULL;
        } else if (!(in_signature && !strchr(line, ' ')) &&
                   !(is_signed && str_starts(line, "Hash: "))) {
            VEC_PUSH(arena, bare, line + (is_signed && str_starts(line, "- ") ? 2 : 0));
        }
    }
    return bare;
}

static bool matches(const GRegex *pattern, const char *text)
{
    return strnlen(text, LONGEST_HEADING) < LONGEST_HEADING &&
           g_regex_match(pattern, text, 0, NULL);
}

static void mark_headers(Arena *arena, ReplyLines lines)
{
    const GRegex *is_header = mime_pattern(arena, header);
    const GRegex *are_first = mime_pattern(arena, first_headers);

    for (int i = 0, end = 0; i < lines.count; i++) {
        for (end = max_int(end, i); end < lines.count && !lines.items[end].is_marked &&
                                    matches(is_header, lines.items[end].text);) {
            end++;
        }

        const ReplyLine *line = &lines.items[i];
        bool is_block = end - i >= HEADER_LINES || (end - i == 2 && strchr(line->text, '@'));
        if (is_block &&
            matches(are_first, str_format(arena, "%s\n%s\n%s", line[0].text, line[1].text,
                                          end - i > 2 ? line[2].text : ""))) {
            lines.items[i].is_heading = true;
        }
    }
}

static void mark_attributions(Arena *arena, ReplyLines lines)
{
    const GRegex *pattern = mime_pattern(arena, attribution);

    for (int last = 0; last < lines.count; last++) {
        const char *text = lines.items[last].text;
        if (lines.items[last].is_marked || !(str_ends(text, ":") || str_ends(text, "："))) {
            continue;
        }

        for (int first = last; first > last - ATTRIBUTION_LINES; first--) {
            bool is_whole = matches(pattern, text);
            for (int i = first; is_whole && i <= last; i++) {
                lines.items[i].is_heading = true;
            }

            const char *above = first > 0 ? lines.items[first - 1].text : "";
            if (is_whole || strlen(above) < SHORTEST_WRAPPED || str_ends(above, ".")) {
                break;
            }
            text = str_format(arena, "%s %s", above, text);
        }
    }
}

ReplyLines reply_lines(Arena *arena, const char *body)
{
    const GRegex *is_divider = mime_pattern(arena, divider);
    TextList texts = without_armour(arena, str_split(arena, body, '\n'));
    ReplyLines lines = {0};

    FOR_EACH (const char *const, text, texts) {
        ReplyLine line = read_marks(arena, *text);
        GMatchInfo *match = NULL;
        int start = 0;

        // A phone may run the divider on from the last line that was typed.
        line.is_heading = !line.is_marked && g_regex_match(is_divider, line.text, 0, &match);
        if (line.is_heading && g_match_info_fetch_pos(match, 0, &start, NULL) && start > 0) {
            VEC_PUSH(arena, lines, (ReplyLine){trim(arena, line.text, line.text + start)});
            line.text += start;
        }
        g_match_info_free(match);
        VEC_PUSH(arena, lines, line);
    }

    mark_headers(arena, lines);
    mark_attributions(arena, lines);
    return lines;
}
