#include <string.h>

#include "base/text.h"
#include "scopes.h"

// Work is bytes written and parts visited. A template that does more than its data can account
// for is looping through nested sections or partials.
enum {
    WORK_OF_A_PART = 4,
    WORK_FOR_ANY_DATA = 8 * MEBIBYTE,
    WORK_FOR_A_VALUE = 512,
    WORK_FOR_A_BYTE = 16,

    MOST_FETCHED = 16 * 1024,
    SHORT_VALUE = 60,
};

typedef struct {
    Scopes scopes;
    Buffer *out;
    const char *indent;
    uint64_t work; // besides the size of `out`
    uint64_t allowance;
    bool has_weighed_data;
} Renderer;

static bool render_parts(Renderer *renderer, const Template *template, int first, int end);

bool mustache_is_true(const Value *value)
{
    switch (value ? value->type : VALUE_NULL) {
    case VALUE_NULL:
        return false;
    case VALUE_TEXT:
        return value->text[0] != '\0';
    case VALUE_LIST:
        return value->members.count > 0;
    case VALUE_MAP:
        return true;
    default:
        return value->number != 0;
    }
}

static uint64_t work_for(const Value *value)
{
    uint64_t work = WORK_FOR_A_VALUE;
    if (value && value->type == VALUE_TEXT) {
        work += (uint64_t)strlen(value->text) * WORK_FOR_A_BYTE;
    } else if (value && (value->type == VALUE_LIST || value->type == VALUE_MAP)) {
        FOR_EACH (const Member, member, value->members) {
            work += work_for(member->value);
        }
    }
    return work;
}

static uint64_t work_done(const Renderer *renderer)
{
    return renderer->work + renderer->out->size;
}

__attribute__((noinline)) static bool find_more_allowance(Renderer *renderer, const Part *part)
{
    if (!renderer->has_weighed_data) {
        renderer->has_weighed_data = true;
        renderer->allowance += work_for(renderer->scopes.values[0]);
    }
    if (work_done(renderer) > renderer->allowance) {
        diag_error(renderer->scopes.diags, part->mark,
                   "this is filled over and over, past the limit of what a template may write; "
                   "take out a section or partial that repeats another");
        return false;
    }
    return true;
}

static inline bool count_work(Renderer *renderer, const Part *part)
{
    renderer->work += WORK_OF_A_PART;
    return work_done(renderer) <= renderer->allowance || find_more_allowance(renderer, part);
}

static void write_text(Renderer *renderer, const Part *part)
{
    if (renderer->indent[0] == '\0') {
        buffer_add_bytes(renderer->out, part->text, part->size);
        return;
    }

    for (size_t done = 0; done < part->size;) {
        const char *line = part->text + done;
        const char *end = memchr(line, '\n', part->size - done);
        size_t size = end ? (size_t)(end - line) + 1 : part->size - done;
        if (done > 0 || part->opens_line) {
            buffer_add(renderer->out, renderer->indent);
        }
        buffer_add_bytes(renderer->out, line, size);
        done += size;
    }
}

// Nearly every value is short and plain ASCII. False, with nothing added, if this one is not.
static bool write_plain(Buffer *out, const char *text)
{
    char *end = buffer_room(out, SHORT_VALUE);
    size_t size = 0;
    for (; size < SHORT_VALUE && text[size] >= ' ' && text[size] <= '~'; size++) {
        end[size] = text[size];
    }
    bool is_plain = text[size] == '\0';
    buffer_end_at(out, is_plain ? end + size : end);
    return is_plain;
}

static void write_escaped(Renderer *renderer, const char *text, bool raw)
{
    Arena *arena = renderer->scopes.arena;
    Escape escape = renderer->scopes.filling->escape;

    if (escape == ESCAPE_MARKUP && !raw) {
        buffer_add_markup_text(renderer->out, text);
    } else if (escape != ESCAPE_TEXT) {
        buffer_add(renderer->out, text);
    } else if (!write_plain(renderer->out, text)) {
        buffer_add(renderer->out, raw ? text_printable(arena, text) : text_one_line(arena, text));
    }
}

static void write_value(Renderer *renderer, const Value *value, bool raw)
{
    if (value->type == VALUE_TEXT) {
        write_escaped(renderer, value->text, raw);
    } else if (value->type == VALUE_NUMBER) {
        buffer_add_number(renderer->out, value->number);
    } else if (value->type == VALUE_HUNDREDTHS) {
        buffer_add_hundredths(renderer->out, value->number);
    } else if (value->type == VALUE_BOOL) {
        buffer_add(renderer->out, value->number ? "true" : "false");
    }
}

static bool render_within(Renderer *renderer, const Template *template, const Part *section,
                          const Value *value)
{
    if (!count_work(renderer, section) || !scopes_enter(&renderer->scopes, section, value)) {
        return false;
    }
    bool done =
        render_parts(renderer, template, (int)(section - template->items) + 1, section->end);
    renderer->scopes.levels--;
    return done;
}

// A list's items were made one after another, so the next one's values lie just beyond it.
static void fetch_next(const Value *list, const Member *item)
{
    if (item + 2 < list->members.items + list->members.count) {
        size_t size = (size_t)((uintptr_t)item[2].value - (uintptr_t)item[1].value);
        fetch_span(item[1].value, size <= MOST_FETCHED ? size : 0);
    }
}

static bool render_section(Renderer *renderer, const Template *template, const Part *section,
                           const Value *value)
{
    if (value->type != VALUE_LIST) {
        return render_within(renderer, template, section, value);
    }

    FOR_EACH (const Member, item, value->members) {
        fetch_next(value, item);
        if (!render_within(renderer, template, section, item->value)) {
            return false;
        }
    }
    return true;
}

static bool render_partial(Renderer *renderer, const Part *part)
{
    Scopes *scopes = &renderer->scopes;
    const Template *partial = scopes_partial(scopes, part);
    if (!partial) {
        return scopes->filling->missing == MISSING_IS_EMPTY;
    }
    if (!scopes_enter(scopes, part, NULL)) {
        return false;
    }

    const char *outer = renderer->indent;
    if (!part->opens_line) {
        renderer->indent = "";
    } else if (part->size > 0) {
        renderer->indent = str_format(scopes->arena, "%s%.*s", outer, (int)part->size, part->text);
        renderer->work += strlen(renderer->indent);
    }
    bool done = render_parts(renderer, partial, 0, partial->count);
    renderer->indent = outer;
    scopes->levels--;
    return done;
}

// Returns the place of the part that comes next, or -1 after a failure. An inverted section has no
// value of its own, so its parts are simply the next.
static inline int render_named(Renderer *renderer, const Template *template, int place)
{
    const Part *part = &template->items[place];
    Missing missing = renderer->scopes.filling->missing;
    const Value *value = scopes_find(&renderer->scopes, part);
    if (!value && missing == MISSING_IS_ERROR) {
        scopes_report_unknown(&renderer->scopes, part, NULL);
        return -1;
    }

    if (part->kind == PART_INVERTED) {
        return mustache_is_true(value) ? part->end : place + 1;
    }
    if (part->kind == PART_SECTION) {
        return !mustache_is_true(value) || render_section(renderer, template, part, value)
                   ? part->end
                   : -1;
    }
    if (!value || value->type == VALUE_NULL) {
        return missing == MISSING_GIVES_UP ? -1 : place + 1;
    }
    write_value(renderer, value, part->kind == PART_RAW_VALUE);
    return place + 1;
}

static bool render_parts(Renderer *renderer, const Template *template, int first, int end)
{
    for (int i = first; i < end;) {
        const Part *part = &template->items[i++];
        if (part->kind == PART_TEXT) {
            write_text(renderer, part);
        } else if (part->kind == PART_MARGIN) {
            buffer_add(renderer->out, renderer->indent);
        } else if (part->kind == PART_PARTIAL) {
            i = render_partial(renderer, part) ? i : -1;
        } else {
            i = render_named(renderer, template, i - 1);
        }
        if (i < 0 || !count_work(renderer, part)) {
            return false;
        }
    }
    return true;
}

bool mustache_render(Buffer *out, const Template *template, const Value *data,
                     const Filling *filling, Diagnostics *diags)
{
    static _Thread_local uint64_t renderings;
    Renderer renderer = {
        .scopes = {.rendering = ++renderings,
                   .arena = out->arena,
                   .filling = filling,
                   .diags = diags,
                   .values = {data}},
        .out = out,
        .indent = "",
        .allowance = WORK_FOR_ANY_DATA + out->size,
    };
    return render_parts(&renderer, template, 0, template->count);
}
