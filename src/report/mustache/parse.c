#include <string.h>

#include "base/limits.h"
#include "mustache.h"
#include "schema/schema.h"

typedef struct {
    Arena *arena;
    Diagnostics *diags;
    Template *template;
    const char *text;
    const char *at; // all before this has been made into parts
    const char *opener;
    const char *closer;
    int open[LIMIT_TEMPLATE_LEVELS]; // the places of the sections that are not yet closed
    int open_count;
    const char *marked;
    Mark mark; // of `marked`
} Parser;

typedef struct {
    char sigil; // 0 for a plain value
    const char *content;
    const char *start;
    const char *end;
    Mark mark;
} Tag;

static Mark mark_at(Parser *parser, const char *place)
{
    for (; parser->marked < place; parser->marked++) {
        if (*parser->marked == '\n') {
            parser->mark.line++;
            parser->mark.column = 1;
        } else if ((*parser->marked & 0xC0) != 0x80) {
            parser->mark.column++;
        }
    }
    return parser->mark;
}

static bool opens_line(const Parser *parser, const char *place)
{
    return place == parser->text || place[-1] == '\n';
}

static Part *add_part(Parser *parser, PartKind kind)
{
    Part *part = VEC_ADD(parser->arena, *parser->template);
    part->kind = kind;
    return part;
}

static void add_text(Parser *parser, const char *end)
{
    if (end > parser->at) {
        Part *part = add_part(parser, PART_TEXT);
        part->text = parser->at;
        part->size = (size_t)(end - parser->at);
        part->opens_line = opens_line(parser, parser->at);
        part->mark = parser->mark;
    }
}

static bool read_tag(Parser *parser, const char *start, Tag *tag)
{
    const char *content = start + strlen(parser->opener);
    *tag = (Tag){.start = start, .mark = mark_at(parser, start)};
    if (*content != '\0' && strchr("#^/!>&{=", *content)) {
        tag->sigil = *content++;
    }

    const char *closer = parser->closer;
    if (tag->sigil == '{' || tag->sigil == '=') {
        closer = str_format(parser->arena, "%c%s", tag->sigil == '{' ? '}' : '=', closer);
    }
    const char *end = strstr(content, closer);
    if (!end) {
        diag_error(parser->diags, tag->mark, "this tag is never closed; end it with %s", closer);
        return false;
    }

    tag->end = end + strlen(closer);
    content += strspn(content, " \t\r\n");
    while (end > content && strchr(" \t\r\n", end[-1])) {
        end--;
    }
    tag->content = str_slice(parser->arena, content, end > content ? (size_t)(end - content) : 0);
    return true;
}

// If the tag prints nothing and is alone on its line, returns where that line starts and moves the
// tag's end past it. Otherwise NULL.
static const char *take_whole_line(const Parser *parser, Tag *tag)
{
    if (tag->sigil == 0 || tag->sigil == '&' || tag->sigil == '{') {
        return NULL;
    }

    const char *start = tag->start;
    while (start > parser->at && (start[-1] == ' ' || start[-1] == '\t')) {
        start--;
    }
    const char *end = tag->end + strspn(tag->end, " \t");
    end += end[0] == '\r' && end[1] == '\n';
    if (!opens_line(parser, start) || (*end != '\n' && *end != '\0')) {
        return NULL;
    }

    tag->end = end + (*end == '\n');
    return start;
}

static Part *add_named(Parser *parser, PartKind kind, const Tag *tag)
{
    if (tag->content[0] == '\0' || strpbrk(tag->content, " \t\n{}")) {
        diag_error(parser->diags, tag->mark,
                   "%s is not a name; a tag holds one word, as in %stitle%s",
                   schema_quote(parser->arena, tag->content), parser->opener, parser->closer);
        return NULL;
    }

    Part *part = add_part(parser, kind);
    part->name = tag->content;
    part->mark = tag->mark;
    if (kind != PART_PARTIAL && !str_equal(tag->content, ".")) {
        part->path = str_split(parser->arena, tag->content, '.');
        part->guess = NEW(parser->arena, Guess);
    }
    return part;
}

static bool open_section(Parser *parser, const Tag *tag)
{
    if (parser->open_count == LIMIT_TEMPLATE_LEVELS) {
        diag_error(parser->diags, tag->mark,
                   "sections go more than %d levels deep here; nest fewer", LIMIT_TEMPLATE_LEVELS);
        return false;
    }
    parser->open[parser->open_count++] = parser->template->count;
    return add_named(parser, tag->sigil == '#' ? PART_SECTION : PART_INVERTED, tag) != NULL;
}

static bool close_section(Parser *parser, const Tag *tag)
{
    if (parser->open_count == 0) {
        diag_error(parser->diags, tag->mark, "no section %s is open; open it or drop this tag",
                   schema_quote(parser->arena, tag->content));
        return false;
    }

    Part *section = &parser->template->items[parser->open[--parser->open_count]];
    if (!str_equal(section->name, tag->content)) {
        diag_error(parser->diags, tag->mark,
                   "this closes %s, but %s from line %d is still open; close that first",
                   schema_quote(parser->arena, tag->content),
                   schema_quote(parser->arena, section->name), section->mark.line);
        return false;
    }
    section->end = parser->template->count;
    return true;
}

static bool set_delimiters(Parser *parser, const Tag *tag)
{
    enum {
        LONGEST_DELIMITER = 16
    };
    size_t length = strcspn(tag->content, " \t\n");
    const char *closer = tag->content + length + strspn(tag->content + length, " \t\n");
    if (*closer == '\0' || strpbrk(closer, " \t\n") || length > LONGEST_DELIMITER ||
        strlen(closer) > LONGEST_DELIMITER) {
        diag_error(parser->diags, tag->mark,
                   "these are not two short delimiters; write them as in {{=<%% %%>=}}");
        return false;
    }

    parser->opener = str_slice(parser->arena, tag->content, length);
    parser->closer = closer;
    return true;
}

static bool add_partial(Parser *parser, const Tag *tag, const char *line)
{
    Part *part = add_named(parser, PART_PARTIAL, tag);
    if (part && line) {
        part->opens_line = true;
        part->text = line;
        part->size = (size_t)(tag->start - line);
    }
    return part != NULL;
}

static bool add_tag(Parser *parser, Tag *tag)
{
    const char *line = take_whole_line(parser, tag);
    add_text(parser, line ? line : tag->start);
    if (!line && opens_line(parser, tag->start)) {
        add_part(parser, PART_MARGIN)->mark = tag->mark;
    }
    parser->at = tag->end;

    switch (tag->sigil) {
    case '!':
        return true;
    case '=':
        return set_delimiters(parser, tag);
    case '#':
    case '^':
        return open_section(parser, tag);
    case '/':
        return close_section(parser, tag);
    case '>':
        return add_partial(parser, tag, line);
    default:
        return add_named(parser, tag->sigil == 0 ? PART_VALUE : PART_RAW_VALUE, tag) != NULL;
    }
}

// Enough for nearly any template, since a list that grows leaves its old selves behind.
static int likely_parts(const char *text)
{
    int tags = 0;
    for (; (text = strstr(text, "{{")); text += 2) {
        tags++;
    }
    return tags * 7 / 4 + 2;
}

const Template *mustache_parse(Arena *arena, const char *text, Mark start, Diagnostics *diags)
{
    Parser parser = {
        .arena = arena,
        .diags = diags,
        .template = NEW(arena, Template),
        .text = text,
        .at = text,
        .opener = "{{",
        .closer = "}}",
        .marked = text,
        .mark = start,
    };

    VEC_RESERVE(arena, *parser.template, likely_parts(text));
    for (const char *next = strstr(text, parser.opener); next;
         next = strstr(parser.at, parser.opener)) {
        Tag tag;
        if (!read_tag(&parser, next, &tag) || !add_tag(&parser, &tag)) {
            return NULL;
        }
    }
    add_text(&parser, parser.at + strlen(parser.at));

    if (parser.open_count > 0) {
        const Part *section = &parser.template->items[parser.open[parser.open_count - 1]];
        diag_error(diags, section->mark, "the section %s is never closed; end it with %s/%s%s",
                   schema_quote(arena, section->name), parser.opener, section->name, parser.closer);
        return NULL;
    }
    return parser.template;
}
