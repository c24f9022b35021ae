// Fitting a filled text template to the page, so that templates need not count columns.
#include "base/text.h"
#include "data.h"

enum {
    HANG = 2,
    DEEPEST_INDENT = PAGE_WIDTH / 2,
};

static void add_broken(Buffer *out, const char *line)
{
    size_t indent = strspn(line, " ");
    const char *words = line + indent;
    size_t hang = indent > 0 || str_starts(words, "- ") ? HANG : 0;

    indent = indent < DEEPEST_INDENT ? indent : DEEPEST_INDENT;
    TextList pieces = text_wrap(out->arena, words, PAGE_WIDTH - (int)(indent + hang));
    for (int i = 0; i < pieces.count; i++) {
        buffer_format(out, "%*s%s\n", (int)(i > 0 ? indent + hang : indent), "", pieces.items[i]);
    }
}

static void add_line(Buffer *out, const char *start, size_t size, bool may_break)
{
    if (may_break && size > PAGE_WIDTH) {
        const char *line = str_slice(out->arena, start, size);
        if (text_width(line) > PAGE_WIDTH) {
            add_broken(out, line);
            return;
        }
    }
    buffer_add_bytes(out, start, size);
    buffer_add_char(out, '\n');
}

void lines_fit(Buffer *out, const char *text, bool may_break)
{
    bool gap_due = out->size > 0;

    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        size_t size = length;
        while (size > 0 && text[size - 1] == ' ') {
            size--;
        }

        if (size > 0) {
            buffer_add(out, gap_due ? "\n" : "");
            add_line(out, text, size, may_break);
        }
        gap_due = size == 0 && out->size > 0;
        text += length + (text[length] == '\n');
    }
}

const char *lines_render(Templates *templates, Arena *arena, const char *name, const Value *data,
                         Diagnostics *diags)
{
    const char *text = templates_render(templates, arena, name, data, diags);
    if (!text) {
        return NULL;
    }

    Buffer out = {.arena = arena};
    lines_fit(&out, text, true);
    return buffer_text(&out);
}

TextList lines_paragraphs(Arena *arena, const char *text)
{
    TextList lines = str_split(arena, text ? text : "", '\n');
    TextList paragraphs = {0};
    Buffer open = {.arena = arena};

    VEC_PUSH(arena, lines, "");
    for (int i = 0; i < lines.count; i++) {
        const char *line = str_trim(arena, text_one_line(arena, lines.items[i]));
        if (open.size > 0 && (line[0] == '\0' || str_starts(line, "- "))) {
            VEC_PUSH(arena, paragraphs, buffer_text(&open));
            open = (Buffer){.arena = arena};
        }
        buffer_add(&open, open.size > 0 ? " " : "");
        buffer_add(&open, line);
    }
    return paragraphs;
}
