#include "reading.h"

#include <glib.h>

#include "orders/sense.h"

// Stands before and after each letter in the book. No spelling holds it.
#define EDGE '\n'

// In bytes of spelling.
enum {
    SHORTEST_RUN = 10,
    SHORTEST_PROSE = 14, // "Al says to you alone" has 16
    SHORTEST_CUT = 40,
    SHORTEST_LETTER = 60, // less may be only a subject, or chance
    WIDEST_GAP = 400,     // between two runs of a passage, in the letter
    MOST_CANDIDATES = 32,
    MOST_SKIPPED = 50,  // runs
    MOST_JUDGED = 5000, // lines
};

// Lines, spelled end to end.
typedef struct {
    ReplyLines lines;
    IntList starts; // of each line, and then the length of all
    Buffer bytes;
} Spelling;

struct Letterbook {
    const View *view;
    Spelling spelling;
    VEC(LetterPlace) places; // of each line
    int *first;              // by the hash of SHORTEST_RUN bytes, where they first occur, or 0
    int *next;               // for each position, the next with the same hash, or 0
    int judged;
};

// A stretch that is spelled alike in the mail and in the book.
typedef struct {
    int at;
    int source;
    int length;
} Run;

typedef VEC(Run) Runs;

// A program that turns HTML into text writes out each link, or numbers it.
static size_t link_length(const char *text)
{
    if (*text == '[') {
        size_t digits = strspn(text + 1, "0123456789");
        return digits > 0 && text[digits + 1] == ']' ? digits + 2 : 0;
    }
    bool is_link = (*text == 'm' && str_starts(text, "mailto:")) ||
                   (*text == 'c' && str_starts(text, "cid:")) ||
                   (*text == 'h' && (str_starts(text, "http:") || str_starts(text, "https:")));
    return is_link ? strcspn(text, " \t>])") : 0;
}

// A "#" counts, since taking one away turns a suggestion into an order.
static const char *next_spelled(const char *text)
{
    for (size_t link = 0; *text; text = link > 0 ? text + link : g_utf8_next_char(text)) {
        link = link_length(text);
        if (link == 0 && (*text == '#' || g_unichar_isalnum(g_utf8_get_char(text)))) {
            break;
        }
    }
    return text;
}

static void spell(Buffer *out, const char *text)
{
    for (text = next_spelled(text); *text; text = next_spelled(text)) {
        for (const char *end = g_utf8_next_char(text); text < end; text++) {
            buffer_add_char(out, g_ascii_tolower(*text));
        }
    }
}

const char *echo_spelling(Arena *arena, const char *text)
{
    Buffer out = {.arena = arena};

    spell(&out, text);
    return buffer_text(&out);
}

static Spelling spelling_of(Arena *arena, ReplyLines lines)
{
    Spelling spelling = {lines, .bytes = {.arena = arena}};

    VEC_PUSH(arena, spelling.starts, 0);
    FOR_EACH (const ReplyLine, line, lines) {
        if (line->text) {
            spell(&spelling.bytes, line->text);
        } else {
            buffer_add_char(&spelling.bytes, EDGE);
        }
        VEC_PUSH(arena, spelling.starts, (int)spelling.bytes.size);
    }
    return spelling;
}

// The line that holds the byte at `position`; at the very end, the number of lines.
static int line_at(const Spelling *spelling, int position)
{
    int low = 0;

    for (int high = spelling->starts.count; high - low > 1;) {
        int middle = (low + high) / 2;
        *(spelling->starts.items[middle] <= position ? &low : &high) = middle;
    }
    return low;
}

static bool is_line_start(const Spelling *spelling, int position)
{
    return spelling->starts.items[line_at(spelling, position)] == position;
}

// From the line `first` to the line at `end`.
static void mark_form(Letterbook *book, ReplyLines lines, int end, const char *first)
{
    int start = end;
    while (start > 0 && lines.items[start].text && !str_equal(lines.items[start].text, first)) {
        start--;
    }

    for (int i = end; lines.items[start].text && lines.items[i].text; i--) {
        if (i < start - 1 && !*lines.items[i].text) {
            break;
        }
        book->places.items[i] = i >= start ? PLACE_FORM : PLACE_ABOVE_FORM;
    }
}

static int bucket(const Letterbook *book, const char *bytes)
{
    uint32_t hash = 0;

    for (int i = 0; i < SHORTEST_RUN; i++) {
        hash = hash * 31 + (unsigned char)bytes[i];
    }
    return (int)(hash % book->spelling.bytes.size);
}

Letterbook *letterbook_new(Arena *arena, const View *view, const TextList *letters)
{
    Letterbook *book = NEW(arena, Letterbook);
    ReplyLines lines = {0};

    book->view = view;
    VEC_PUSH(arena, lines, (ReplyLine){NULL});
    VEC_PUSH(arena, book->places, PLACE_TEXT);
    FOR_EACH (const char *const, letter, *letters) {
        TextList texts = str_split(arena, *letter, '\n');
        int form_end = 0;
        FOR_EACH (const char *const, text, texts) {
            form_end = str_equal(*text, "end") ? lines.count : form_end;
            VEC_PUSH(arena, lines,
                     (ReplyLine){*text + strspn(*text, "> "), (*text)[strspn(*text, " ")] == '>'});
            VEC_PUSH(arena, book->places, PLACE_TEXT);
        }
        mark_form(book, lines, form_end, str_format(arena, "game %s", view->game));
        VEC_PUSH(arena, lines, (ReplyLine){NULL});
        VEC_PUSH(arena, book->places, PLACE_TEXT);
    }

    book->spelling = spelling_of(arena, lines);
    int size = (int)book->spelling.bytes.size;
    book->first = NEW_ARRAY(arena, int, size);
    book->next = NEW_ARRAY(arena, int, size);
    for (int at = size - SHORTEST_RUN; at > 0; at--) {
        int *first = &book->first[bucket(book, book->spelling.bytes.data + at)];
        book->next[at] = *first;
        *first = at;
    }
    return book;
}

static Run run_from(const Letterbook *book, const Spelling *mail, int at, int source)
{
    const char *ours = book->spelling.bytes.data + source;
    Run run = {at, source};

    while (ours[run.length] == mail->bytes.data[at + run.length]) {
        run.length++;
    }
    return run;
}

// After something was put in, the letter is likely to go on with one of its next lines, and then
// even a short one is no accident.
static Run resumed_run(const Letterbook *book, const Spelling *mail, int at, Run previous)
{
    const Spelling *ours = &book->spelling;
    int from = previous.source + previous.length;
    int length = mail->starts.items[line_at(mail, at) + 1] - at;
    Run best = {0};

    for (int i = line_at(ours, from);
         ours->lines.items[i].text && ours->starts.items[i] - from < WIDEST_GAP; i++) {
        int source = ours->starts.items[i];
        Run run = source >= from ? run_from(book, mail, at, source) : best;
        bool is_same = run.length >= length && ours->starts.items[i + 1] - source == length;
        best = run.length > best.length && (is_same || run.length >= SHORTEST_RUN) ? run : best;
    }
    return best;
}

static Run longest_run(const Letterbook *book, const Spelling *mail, int at, Run best)
{
    bool fits = at + SHORTEST_RUN <= (int)mail->bytes.size;
    int source = fits ? book->first[bucket(book, mail->bytes.data + at)] : 0;

    for (int i = 0; source > 0 && i < MOST_CANDIDATES; i++, source = book->next[source]) {
        Run run = run_from(book, mail, at, source);
        best = run.length > best.length && run.length >= SHORTEST_RUN ? run : best;
    }
    return best;
}

static bool starts_letter(const Letterbook *book, Run run)
{
    return book->spelling.bytes.data[run.source - 1] == EDGE;
}

static bool ends_letter(const Letterbook *book, Run run)
{
    return book->spelling.bytes.data[run.source + run.length] == EDGE;
}

static LetterPlace place_at(const Letterbook *book, int source)
{
    return book->places.items[line_at(&book->spelling, source)];
}

// He may have deleted any amount of the form.
static bool follows(const Letterbook *book, Run earlier, Run later)
{
    int from = earlier.source + earlier.length;
    bool in_form = place_at(book, from) == PLACE_FORM && place_at(book, later.source) == PLACE_FORM;

    return later.source >= from && (in_form || later.source - from < WIDEST_GAP) &&
           !memchr(book->spelling.bytes.data + from, EDGE, (size_t)(later.source - from));
}

static Runs find_runs(Arena *arena, const Letterbook *book, const Spelling *mail)
{
    Runs runs = {0};
    Run main = {0}; // the last that was no accident

    for (int at = 0; at < (int)mail->bytes.size;) {
        bool may_resume = main.length > 0 && is_line_start(mail, at);
        Run run = may_resume ? resumed_run(book, mail, at, main) : (Run){0};
        run = longest_run(book, mail, at, run);
        if (run.length == 0) {
            at++;
            continue;
        }

        // The next line may begin like ours by chance.
        int last_start = mail->starts.items[line_at(mail, at + run.length)];
        if (last_start > at && !ends_letter(book, run)) {
            run.length = last_start - at;
        }
        VEC_PUSH(arena, runs, run);
        at += run.length;
        main = run.length >= SHORTEST_CUT || (main.length > 0 && follows(book, main, run)) ? run
                                                                                           : main;
    }
    return runs;
}

// Where a whole letter, or several lines of one, starts or ends within a line.
static IntList find_cuts(Arena *arena, const Letterbook *book, const Spelling *mail)
{
    Runs runs = find_runs(arena, book, mail);
    IntList cuts = {0};

    FOR_EACH (const Run, run, runs) {
        int ends[] = {run->at, run->at + run->length};
        bool is_edge[] = {starts_letter(book, *run), ends_letter(book, *run)};
        bool is_long =
            run->length >= SHORTEST_CUT &&
            ((is_edge[0] && is_edge[1]) || line_at(mail, ends[0]) != line_at(mail, ends[1] - 1));
        for (int i = 0; i < 2; i++) {
            if (is_long && is_edge[i] && !is_line_start(mail, ends[i])) {
                VEC_PUSH(arena, cuts, ends[i]);
            }
        }
    }
    return cuts;
}

static ReplyLines cut_lines(Arena *arena, const Spelling *mail, IntList cuts)
{
    ReplyLines lines = {0};

    for (int i = 0, cut = 0; i < mail->lines.count; i++) {
        ReplyLine line = mail->lines.items[i];
        int position = mail->starts.items[i];
        for (; cut < cuts.count && cuts.items[cut] < mail->starts.items[i + 1]; cut++) {
            const char *rest = next_spelled(line.text);
            for (; position < cuts.items[cut]; rest = next_spelled(g_utf8_next_char(rest))) {
                position += (int)(g_utf8_next_char(rest) - rest);
            }

            // The rule above a report's title goes with it.
            size_t length = (size_t)(rest - line.text);
            while (length > 0 && strchr(" =>[", line.text[length - 1])) {
                length--;
            }
            VEC_PUSH(
                arena, lines,
                (ReplyLine){str_slice(arena, line.text, length), line.is_marked, line.is_heading});
            line = (ReplyLine){rest, line.is_marked};
        }
        VEC_PUSH(arena, lines, line);
    }
    return lines;
}

// What an answer marks as quoted are his own words, which he may well use again.
static bool holds_prose(Letterbook *book, Run run)
{
    const Spelling *ours = &book->spelling;
    int end = run.source + run.length;
    int prose = 0;

    for (int i = line_at(ours, run.source); ours->starts.items[i] < end && prose < SHORTEST_PROSE;
         i++) {
        if (book->places.items[i] != PLACE_FORM && !ours->lines.items[i].is_marked &&
            (book->judged++ > MOST_JUDGED ||
             line_sense(book->view, ours->lines.items[i].text, false).is == SENSE_TALK)) {
            prose += min_int(ours->starts.items[i + 1], end) -
                     max_int(ours->starts.items[i], run.source);
        }
    }
    return prose >= SHORTEST_PROSE;
}

static void note_run(const Letterbook *book, const Spelling *mail, Run run, Echo *echoes)
{
    const Spelling *ours = &book->spelling;
    int end = run.at + run.length;

    for (int i = line_at(mail, run.at); mail->starts.items[i] < end; i++) {
        int from = mail->starts.items[i];
        int to = mail->starts.items[i + 1];
        int source = run.source + max_int(from - run.at, 0);
        Echo *echo = &echoes[i];

        echo->runs_on = from > run.at;
        echo->starts_line = from >= run.at && is_line_start(ours, source);
        echo->place = place_at(book, source);
        echo->is_intact = (echo->runs_on || echo->starts_line) &&
                          (to < end || (to == end && is_line_start(ours, run.source + run.length)));
    }
}

// Whether a line that is only partly in a run is his own, with a few of our words in it.
static bool is_his_line(const Letterbook *book, const Spelling *mail, int line, Run run)
{
    int from = mail->starts.items[line];
    int to = mail->starts.items[line + 1];
    int ours = min_int(to, run.at + run.length) - max_int(from, run.at);

    return ours < to - from &&
           (2 * ours < to - from ||
            sense_is_order(line_sense(book->view, mail->lines.items[line].text, false)));
}

// His steps may be spelled like our advice by chance, and a speech may repeat us at any length.
static bool starts_passage(Letterbook *book, const Spelling *mail, Run run)
{
    bool is_long = run.length >= SHORTEST_LETTER;
    if (!(is_long || is_line_start(&book->spelling, run.source)) || !holds_prose(book, run)) {
        return false;
    }

    const char *line = mail->lines.items[line_at(mail, run.at)].text;
    Sense is = line_sense(book->view, line, book->judged++ < MOST_JUDGED).is;
    return is_long ? is != SENSE_SPEECH || is_line_start(mail, run.at) || ends_letter(book, run)
                   : is == SENSE_TALK;
}

// Returns the last run of the passage that begins with the one at `index`. Orders that he typed
// within it may be runs of some other letter.
static int note_passage(Letterbook *book, const Spelling *mail, Runs runs, int index, Echo *echoes)
{
    Run first = runs.items[index];
    for (int next = index + 1; next < runs.count && next - index <= MOST_SKIPPED; next++) {
        if (follows(book, runs.items[index], runs.items[next])) {
            for (index++; index < next; index++) {
                echoes[line_at(mail, runs.items[index].at)].is_intact = false;
            }
        } else if (starts_passage(book, mail, runs.items[next])) {
            break;
        }
    }

    Run last = runs.items[index];
    int end = last.at + last.length;
    int top = line_at(mail, first.at);
    int bottom = line_at(mail, end - 1);
    top += is_his_line(book, mail, top, first);
    bottom -= is_his_line(book, mail, bottom, last);
    for (int i = top; i <= bottom; i++) {
        echoes[i].passage = first.at + 1;
        echoes[i].ends_letter =
            i == bottom && ends_letter(book, last) && end - first.at >= SHORTEST_LETTER;
    }
    return index;
}

const Echo *echoes_find(Arena *arena, Letterbook *book, ReplyLines *lines)
{
    Spelling mail = spelling_of(arena, *lines);
    *lines = cut_lines(arena, &mail, find_cuts(arena, book, &mail));
    mail = spelling_of(arena, *lines);

    Runs runs = find_runs(arena, book, &mail);
    Echo *echoes = NEW_ARRAY(arena, Echo, lines->count + 1);
    FOR_EACH (const Run, run, runs) {
        note_run(book, &mail, *run, echoes);
    }

    for (int i = 0; i < runs.count; i++) {
        if (starts_passage(book, &mail, runs.items[i])) {
            i = note_passage(book, &mail, runs, i, echoes);
        }
    }
    return echoes;
}
