#include "reading.h"

#include "orders/sense.h"

typedef struct {
    const View *view;
    ReplyLines lines;
    const Echo *echoes;
    bool is_complete;
    int last_quoted; // the last line that is surely ours
    bool has_marks;  // the passage that is being read has
    bool is_open;    // an old mail has begun with no marks, and nothing has shown its end
} Splitter;

static bool is_heading(const Splitter *splitter, int index)
{
    const ReplyLine *line = &splitter->lines.items[index];
    LineSense sense =
        line->is_heading ? line_sense(splitter->view, line->text, false) : (LineSense){0};

    return line->is_heading && !sense_is_order(sense) && sense.is != SENSE_NAME;
}

// He copied the form with its instructions, and changed it.
static bool is_filled_form(const Splitter *splitter, int first, int last)
{
    bool is_changed = false;

    for (int i = first; i <= last; i++) {
        const Echo *echo = &splitter->echoes[i];
        is_changed |=
            !echo->is_intact &&
            sense_is_order(line_sense(splitter->view, splitter->lines.items[i].text, false));
    }
    return is_changed && splitter->echoes[first].place == PLACE_ABOVE_FORM;
}

// Between marked lines, one with no mark is his, unless it is the overflow of a long one. He may
// also have taken the mark off a line of the form.
static bool is_quoted_in_passage(Splitter *splitter, int index)
{
    const Echo *echo = &splitter->echoes[index];
    bool is_marked = splitter->lines.items[index].is_marked;

    if (*splitter->lines.items[index].text && echo->place != PLACE_FORM && echo->starts_line) {
        splitter->has_marks = is_marked || (splitter->has_marks && !echo->runs_on);
    }
    bool is_ours = echo->place == PLACE_FORM ? echo->runs_on && !echo->starts_line
                                             : echo->runs_on || echo->is_intact;
    return is_marked || !splitter->has_marks || is_ours;
}

static void add_line(Arena *arena, Quotation *quotation, const char *text, bool is_quoted,
                     bool is_ours)
{
    VEC_PUSH(arena, quotation->typed, is_quoted ? QUOTATION_GAP : text);
    if (is_quoted) {
        text = str_replace(arena, text, SOFT_BREAK, "");
        VEC_PUSH(arena, quotation->quoted, text);
    }
    if (is_quoted && !is_ours && *text) {
        VEC_PUSH(arena, quotation->foreign, text);
    }
}

// Returns its last line.
static int split_passage(Arena *arena, Splitter *splitter, int first, Quotation *quotation)
{
    const Echo *echoes = splitter->echoes;
    int last = first;
    while (echoes[last + 1].passage == echoes[first].passage) {
        last++;
    }

    splitter->has_marks = splitter->lines.items[first].is_marked;
    bool is_his =
        !splitter->has_marks && !splitter->is_open && is_filled_form(splitter, first, last);
    for (int i = first; i <= last; i++) {
        add_line(arena, quotation, splitter->lines.items[i].text,
                 !is_his && is_quoted_in_passage(splitter, i), echoes[i].is_intact);
    }

    // With the letter on record we know where our words stop. Without, it may hold anything.
    bool goes_on = !splitter->is_complete || (splitter->is_open && last < splitter->last_quoted);
    splitter->is_open = goes_on && !is_his && !splitter->has_marks && !echoes[last].ends_letter;
    return last;
}

Quotation quotation_split(Arena *arena, const View *view, Letterbook *book, bool is_complete,
                          const char *text)
{
    Splitter splitter = {view, reply_lines(arena, text), .is_complete = is_complete};
    Quotation quotation = {0};

    splitter.echoes = echoes_find(arena, book, &splitter.lines);
    for (int i = 0; i < splitter.lines.count; i++) {
        const Echo *echo = &splitter.echoes[i];
        if (echo->passage || (echo->place == PLACE_FORM && echo->runs_on)) {
            splitter.last_quoted = i;
        }
    }

    bool below_heading = false;
    for (int i = 0; i < splitter.lines.count; i++) {
        const ReplyLine *line = &splitter.lines.items[i];
        bool heads = is_heading(&splitter, i);

        // If marks follow a heading, they show where the quotation ends.
        splitter.is_open = heads || (splitter.is_open && !(below_heading && line->is_marked));
        below_heading =
            heads || (below_heading && !line->is_marked &&
                      (!*line->text || (strchr(line->text, ':') &&
                                        !sense_is_order(line_sense(view, line->text, false)))));
        if (splitter.echoes[i].passage && !heads) {
            i = split_passage(arena, &splitter, i, &quotation);
            below_heading = below_heading && !splitter.echoes[i].ends_letter && splitter.is_open;
        } else {
            add_line(arena, &quotation, line->text, line->is_marked || splitter.is_open,
                     heads || (line->is_marked && splitter.echoes[i].is_intact));
        }
    }
    return quotation;
}
