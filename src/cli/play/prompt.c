#include "prompt.h"

#include <histedit.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "../columns.h"
#include "base/library.h"
#include "base/limits.h"
#include "base/text.h"

enum {
    LINES_REMEMBERED = 500,
    MOST_OFFERED = 80,
};

// clang-format off
#define EDITOR_CALLS(X) \
    X(el_end) X(el_get) X(el_gets) X(el_init) X(el_insertstr) X(el_line) X(el_set) \
    X(el_source) X(el_wset) X(history) X(history_end) X(history_init)
// clang-format on

static struct {
    EDITOR_CALLS(LIBRARY_MEMBER)
} libedit;

struct Prompt {
    Arena *arena;
    Completer *complete;
    void *context;
    char *label;
    EditLine *editor; // NULL unless both ends are a terminal
    History *history;
    TextList waiting; // read from a pipe, and not yet asked for from `next` on
    int next;
};

static Prompt *prompt_of(EditLine *editor)
{
    void *prompt = NULL;

    libedit.el_get(editor, EL_CLIENTDATA, &prompt);
    return prompt;
}

static char *label_of(EditLine *editor)
{
    return prompt_of(editor)->label;
}

static TextList words_starting(Arena *arena, const TextList *words, const char *start)
{
    TextList matches = {0};

    FOR_EACH (const char *const, word, *words) {
        if (str_starts(*word, start) && matches.count < MOST_OFFERED) {
            text_list_add_once(arena, &matches, *word);
        }
    }
    return matches;
}

static size_t shared_length(const TextList *words)
{
    size_t length = strlen(words->items[0]);

    FOR_EACH (const char *const, word, *words) {
        while (strncmp(*word, words->items[0], length) != 0) {
            length--;
        }
    }
    return length;
}

// Adds as much as the matches agree on, or else lists them.
static unsigned char offer(EditLine *editor, Arena *arena, const TextList *matches, size_t typed)
{
    if (matches->count == 0) {
        return CC_REFRESH_BEEP;
    }

    size_t shared = shared_length(matches);
    if (shared > typed || matches->count == 1) {
        libedit.el_insertstr(editor,
                             str_format(arena, "%.*s%s", (int)(shared - typed),
                                        matches->items[0] + typed, matches->count == 1 ? " " : ""));
        return CC_REFRESH;
    }

    Buffer list = {.arena = arena};
    write_paragraph(&list, str_join(arena, matches, "  ", "  "));
    printf("\n%s", buffer_text(&list));
    return CC_REDISPLAY;
}

static unsigned char complete_word(EditLine *editor, wint_t key)
{
    const Prompt *prompt = prompt_of(editor);
    const LineInfo *line = libedit.el_line(editor);
    const char *start = line->cursor;
    Arena *arena = arena_new();

    (void)key;
    while (start > line->buffer && !strchr(" /;:", start[-1])) {
        start--;
    }
    const char *before = str_slice(arena, line->buffer, (size_t)(start - line->buffer));
    const char *typed = str_slice(arena, start, (size_t)(line->cursor - start));

    typed = text_fold(arena, typed);
    TextList words = prompt->complete(prompt->context, arena, text_repair(arena, before));
    TextList matches = words_starting(arena, &words, typed);
    unsigned char result = offer(editor, arena, &matches, strlen(typed));
    arena_free(arena);
    return result;
}

static void close_editor(void *resource)
{
    Prompt *prompt = resource;

    libedit.el_end(prompt->editor);
    libedit.history_end(prompt->history);
}

static void open_editor(Prompt *prompt)
{
    // Without the locale the editor drops every letter beyond ASCII.
    setlocale(LC_CTYPE, "");
    EditLine *editor = libedit.el_init("sixgun", stdin, stdout, stderr);
    HistEvent event;
    if (!editor) {
        return;
    }

    prompt->editor = editor;
    prompt->history = libedit.history_init();
    arena_defer(prompt->arena, close_editor, prompt);
    libedit.history(prompt->history, &event, H_SETSIZE, LINES_REMEMBERED);
    libedit.history(prompt->history, &event, H_SETUNIQUE, 1);

    libedit.el_set(editor, EL_CLIENTDATA, prompt);
    libedit.el_set(editor, EL_PROMPT, label_of);
    libedit.el_set(editor, EL_EDITOR, "emacs");
    libedit.el_set(editor, EL_SIGNAL, 1);
    libedit.el_set(editor, EL_SAFEREAD, 1);
    libedit.el_set(editor, EL_HIST, libedit.history, prompt->history);
    // The narrow form would leak its copies of the two names.
    libedit.el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", complete_word);
    libedit.el_set(editor, EL_BIND, "^I", "complete", NULL);
    libedit.el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
    libedit.el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    libedit.el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    libedit.el_source(editor, NULL);
}

Prompt *prompt_open(Arena *arena, Completer *complete, void *context)
{
    static const char *const calls[] = {EDITOR_CALLS(LIBRARY_NAME) NULL};
    Prompt *prompt = NEW(arena, Prompt);

    *prompt = (Prompt){arena, complete, context};
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) &&
        library_load("libedit.so.2", calls, &libedit)) {
        open_editor(prompt);
    }
    return prompt;
}

bool prompt_is_interactive(const Prompt *prompt)
{
    return prompt->editor != NULL;
}

static const char *read_typed(Prompt *prompt)
{
    int length = 0;
    const char *typed = libedit.el_gets(prompt->editor, &length);
    HistEvent event;
    if (!typed || length <= 0) {
        putchar('\n');
        return NULL;
    }

    const char *line = text_repair(prompt->arena, typed);
    line = str_trim(prompt->arena, text_one_line(prompt->arena, line));
    if (*line) {
        libedit.history(prompt->history, &event, H_ENTER, line);
    }
    return line;
}

// A line at a time, so that another program can play. Only UTF-16 and UTF-32, which show by their
// NULs, have to be read to the end.
static Bytes read_chunk(Arena *arena)
{
    Buffer chunk = {.arena = arena};
    bool is_wide = false;

    for (int byte = getchar(); byte != EOF; byte = getchar()) {
        buffer_add_char(&chunk, (char)byte);
        is_wide |= byte == 0 || (byte == 0xFF && chunk.size == 1);
        if ((byte == '\n' && !is_wide) || chunk.size > LIMIT_ORDER_FILE) {
            break;
        }
    }
    return buffer_bytes(&chunk);
}

static bool refill(Prompt *prompt, Diagnostics *diags)
{
    Bytes chunk = read_chunk(prompt->arena);
    if (chunk.size > LIMIT_ORDER_FILE) {
        diag_error(diags, mark_file(diags->arena, "input"),
                   "this is past the limit of %d MiB; give orders a line at a time",
                   LIMIT_ORDER_FILE / MEBIBYTE);
        return false;
    }

    const Source *source = chunk.size ? text_decode(prompt->arena, "input", chunk, diags) : NULL;
    if (source) {
        prompt->waiting = str_split(prompt->arena, source->text, '\n');
        prompt->waiting.count -= str_ends(source->text, "\n");
        prompt->next = 0;
    }
    return source != NULL;
}

const char *prompt_read(Prompt *prompt, const char *label, Diagnostics *diags)
{
    if (prompt->editor) {
        prompt->label = str_copy(prompt->arena, label);
        return read_typed(prompt);
    }
    if (prompt->next >= prompt->waiting.count && !refill(prompt, diags)) {
        return NULL;
    }
    return prompt->waiting.items[prompt->next++];
}
