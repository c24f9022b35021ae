#include "reading.h"

#include <glib.h>

#include "base/limits.h"
#include "base/text.h"
#include "host/secrets.h"
#include "keywords.h"

enum {
    // In columns. Mail programs wrap at 70 to 78, and a few phones at much less.
    NARROWEST_WRAP = 30,
    WRAPPED_ORDER = 60,
    WRAPPED_SPEECH = 70,
    WIDEST_WRAP = 80,

    LONGEST_FAREWELL = 3, // in words
    MOST_PIECES = 6,      // of one broken order
    LONGEST_NAME = 32,    // in bytes
    MOST_TRIALS = 4000, // a bound on the work for one mail, beyond that of reading its sound orders
};

typedef struct {
    Arena *arena;
    const View *view;
    Statements lines;
    int trials;
} Reader;

static Statement judge(Reader *reader, const char *text)
{
    Statement line = {text, line_sense(reader->view, text, reader->trials < MOST_TRIALS)};

    reader->trials += !(sense_is_order(line.sense) && line.sense.is_sound);
    return line;
}

static bool is_sound_order(Statement line)
{
    return line.sense.is == SENSE_ORDER && line.sense.is_sound;
}

static bool is_heading(Reader *reader, Statement line)
{
    TextList words = line_keywords(reader->arena, line.text);
    return line.sense.is == SENSE_HEADING || heading_take(&words, &(Heading){0});
}

// Where a second order starts in the line, at or before one of its colons; or 0.
static size_t find_seam(Reader *reader, const char *text)
{
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        const char *start = colon - MIN(colon - text - 1, LONGEST_NAME);
        for (; start < colon && reader->trials < MOST_TRIALS; start++) {
            if (!g_ascii_isalpha(*start) && (*start & 0xC0) != 0xC0) {
                continue;
            }

            LineSense tail = line_sense(reader->view, start, false);
            if (sense_is_order(tail) &&
                ((tail.is_sound && !tail.is_coloured) || tail.begins_with_own_figure)) {
                Statement head =
                    judge(reader, str_slice(reader->arena, text, (size_t)(start - text)));
                if (head.sense.is == SENSE_SPEECH
                        ? tail.is == SENSE_ORDER && tail.is_sound
                        : is_sound_order(head) || is_heading(reader, head)) {
                    return (size_t)(start - text);
                }
            }
        }
        reader->trials += LONGEST_NAME / 4;
    }
    return 0;
}

// Parts orders that were run together. One that ends a speech may be either, so it is neither.
static void add_unglued(Reader *reader, const char *text)
{
    for (bool in_speech = false;;) {
        Statement line = judge(reader, str_trim(reader->arena, text));
        bool may_part = !is_sound_order(line) && line.sense.is != SENSE_NOTHING &&
                        strlen(line.text) <= LIMIT_ORDER_LINE;
        size_t seam = may_part && strchr(line.text, ':') ? find_seam(reader, line.text) : 0;

        text = line.text + seam;
        if (seam > 0) {
            line =
                judge(reader, str_trim(reader->arena, str_slice(reader->arena, line.text, seam)));
        }
        line.sense.is = in_speech ? SENSE_DOUBTFUL : line.sense.is;
        VEC_PUSH(reader->arena, reader->lines, line);
        in_speech |= line.sense.is == SENSE_SPEECH;
        if (seam == 0) {
            return;
        }
    }
}

// What stands on either side of the password is a line of its own.
static void add_around_password(Reader *reader, const char *text, const char *password)
{
    Arena *arena = reader->arena;
    const char *parted = secret_hide(arena, text, password, "\n");
    if (parted == text || *text == '#' || judge(reader, text).sense.is == SENSE_SPEECH) {
        add_unglued(reader, text);
        return;
    }

    TextList pieces = str_split(arena, parted, '\n');
    FOR_EACH (const char *const, piece, pieces) {
        char *rest = str_trim(arena, *piece + strspn(*piece, " .,;:)\"'"));
        char *keyword = NULL;
        for (char *at = rest; *at; at++) {
            keyword = g_ascii_strncasecmp(at, "password", strlen("password")) == 0 ? at : keyword;
        }
        if (keyword && strlen(keyword) <= strlen("password is: \"")) {
            keyword -=
                keyword - rest >= 3 && g_ascii_strncasecmp(keyword - 3, "my ", 3) == 0 ? 3 : 0;
            *keyword = '\0';
        }
        add_unglued(reader, rest);
    }
}

// A space left at the end of a line makes it flow into the next, even if that is an order.
static void add_unflowed(Reader *reader, const char *text, const char *password)
{
    Arena *arena = reader->arena;
    TextList pieces = str_split(arena, text, *SOFT_BREAK);
    Buffer line = {.arena = arena};

    FOR_EACH (const char *const, piece, pieces) {
        if (line.size > 0 && line.size <= LIMIT_ORDER_LINE && reader->trials < MOST_TRIALS) {
            LineSense next = judge(reader, *piece).sense;
            bool is_plain = strchr(*piece, ':') && (next.is_sound || next.begins_with_own_figure);
            bool in_speech = judge(reader, buffer_text(&line)).sense.is == SENSE_SPEECH;
            if (sense_is_order(next) && (is_plain || (in_speech && next.is_sound)) &&
                !is_sound_order(
                    judge(reader, str_format(arena, "%s%s", buffer_text(&line), *piece)))) {
                add_around_password(reader, buffer_text(&line), password);
                line = (Buffer){.arena = arena};
            }
        }
        buffer_add(&line, *piece);
    }
    add_around_password(reader, buffer_text(&line), password);
}

static Statement line_at(const Reader *reader, int index)
{
    return index < reader->lines.count ? reader->lines.items[index] : (Statement){QUOTATION_GAP};
}

static int next_filled(const Reader *reader, int index)
{
    while (!*line_at(reader, index).text) {
        index++;
    }
    return index;
}

// Whether a mail program that wraps at `width` could have broken the line above this one.
static bool overflows(const Reader *reader, int index, int width)
{
    int above = text_width(line_at(reader, index - 1).text);

    return above <= WIDEST_WRAP &&
           above + 1 + (int)strcspn(line_at(reader, index).text, " ") > width;
}

static bool ends_in(const char *text, const char *signs)
{
    return *text && strchr(signs, text[strlen(text) - 1]);
}

// A label, a point, or a capital that starts no whole sentence: he began a line of his own.
static bool starts_afresh(Statement line)
{
    const char *colon = strchr(line.text, ':');
    bool is_capital =
        g_ascii_isupper(*line.text) && !(*line.text == 'I' && strchr(" '", line.text[1]));
    bool is_whole = ends_in(line.text, ".!?,\"") || text_width(line.text) >= WRAPPED_ORDER;

    return (colon && colon - line.text < LONGEST_NAME) ||
           g_regex_match_simple("\\d ?, ?\\d{1,2}\\b", line.text, 0, 0) ||
           (is_capital && (!is_whole || line.sense.aims_at_somebody));
}

// Speech goes to others, so it takes nothing that could be an order, or give one away.
static bool continues_speech(const Reader *reader, int index)
{
    Statement next = line_at(reader, index);
    TextList words = line_keywords(reader->arena, next.text);
    if (!overflows(reader, index, WRAPPED_SPEECH)) {
        return false;
    }

    switch (next.sense.is) {
    case SENSE_TALK:
        return !starts_afresh(next) &&
               (!command_take(reader->arena, &words, &(Commands){0}) || ends_in(next.text, ".!"));
    case SENSE_FAINT:
        return !strchr(next.text, ':');
    case SENSE_STEPS:
        return !next.sense.has_target && !ends_in(line_at(reader, index - 1).text, ".!?");
    case SENSE_NAME:
        return !ends_in(next.text, ":") && line_at(reader, index + 1).sense.is != SENSE_STEPS;
    case SENSE_END:
    case SENSE_HEADING:
        return words.count == 1 && (ends_in(next.text, ".!?") || next.sense.is == SENSE_HEADING);
    default:
        return false;
    }
}

static Statement joined(Reader *reader, Statement order, const char *link, const char *more)
{
    int length = (int)strcspn(order.text, "#");

    link = order.sense.is == SENSE_NAME && !strchr(order.text, ':') ? ": " : link;
    return judge(reader, str_format(reader->arena, "%.*s%s%s", length, order.text, link, more));
}

static const char *without_bullet(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    size_t length = digits > 0 && line[digits] && strchr(".)", line[digits]) ? digits + 1
                    : str_starts(line, "•")                                  ? strlen("•")
                                                                             : strspn(line, "-*");

    return line + length + strspn(line + length, " \t");
}

// Takes the lines from `index` on that make a sound order of it. Returns the next, or 0.
static int mend_order(Reader *reader, Statement *order, int index)
{
    Statement whole = *order;

    for (int piece = 0; piece < MOST_PIECES; piece++, index++) {
        bool is_whole = piece == 0 && is_sound_order(whole);
        index = is_whole ? index : next_filled(reader, index);

        Statement next = line_at(reader, index);
        bool is_step =
            next.sense.is == SENSE_STEPS && next.sense.is_sound && next.sense.begins_with_verb;
        if (next.sense.is == SENSE_END || next.sense.is == SENSE_SPEECH ||
            (next.sense.is == SENSE_NOTHING && !str_equal(next.text, "/")) ||
            (is_whole && (is_sound_order(next) ||
                          !overflows(reader, index, is_step ? WRAPPED_ORDER : NARROWEST_WRAP)))) {
            break;
        }

        whole = joined(reader, whole, " ", is_step ? without_bullet(next.text) : next.text);
        if (is_sound_order(whole)) {
            *order = whole;
            return index + 1;
        }
    }
    return 0;
}

// Takes the next line if it is a further step, or the faulty end of a broken line: otherwise half
// of a plan would be accepted. Returns the line after it, or 0.
static int extend_order(Reader *reader, Statement *order, int index, bool is_list)
{
    int at = next_filled(reader, index);
    while (is_list && *line_at(reader, at).text == '#') {
        at = next_filled(reader, at + 1);
    }

    Statement next = line_at(reader, at);
    const char *step = without_bullet(next.text);
    bool is_open = order->sense.is == SENSE_NAME || ends_in(order->text, ":/,") ||
                   str_ends(order->text, " then");
    bool is_broken = at == index && overflows(reader, at, WRAPPED_ORDER);
    if (next.sense.is == SENSE_NOTHING || next.sense.is >= SENSE_SPEECH ||
        (next.sense.is == SENSE_ORDER &&
         (next.sense.is_sound || next.sense.begins_with_own_figure))) {
        return 0;
    }

    bool may_be_step = next.sense.is == SENSE_STEPS ||
                       (next.sense.begins_with_verb && (is_open || !g_ascii_isupper(*next.text)));
    if (may_be_step && (next.sense.is_sound || is_list || is_open || is_broken)) {
        *order = joined(reader, *order,
                        is_open || (is_broken && !order->sense.is_sound) ? " " : " / ", step);
    } else if (str_index(WORDS("then", "and then"), next.text) >= 0 ||
               (is_broken && (!order->sense.is_sound || strchr(next.text, '/')))) {
        *order = joined(reader, *order, " ", next.text);
    } else {
        return 0;
    }
    return at + 1;
}

// Returns the line after it.
static int read_statement(Reader *reader, int index, Statement *statement)
{
    *statement = line_at(reader, index++);
    Sense is = statement->sense.is;

    while (is == SENSE_SPEECH && strlen(statement->text) <= LIMIT_ORDER_LINE &&
           continues_speech(reader, index)) {
        statement->text =
            str_format(reader->arena, "%s %s", statement->text, line_at(reader, index++).text);
    }

    // It may have been the end of the speech, or an order, so he must be told. A farewell is short.
    Statement below = line_at(reader, index);
    if (is == SENSE_SPEECH && below.sense.is == SENSE_TALK &&
        overflows(reader, index, WRAPPED_SPEECH) && starts_afresh(below) &&
        line_keywords(reader->arena, below.text).count > LONGEST_FAREWELL) {
        reader->lines.items[index].sense.is = SENSE_DOUBTFUL;
    }

    while ((is == SENSE_ORDER || is == SENSE_NAME) && reader->trials < MOST_TRIALS &&
           strlen(statement->text) <= LIMIT_ORDER_LINE) {
        int next = mend_order(reader, statement, index);
        next = next ? next : extend_order(reader, statement, index, is == SENSE_NAME);
        if (!next) {
            break;
        }
        index = next;
        statement->sense.is = SENSE_ORDER;
    }
    return index;
}

Statements statements_read(Arena *arena, const View *view, const char *password,
                           const TextList *typed)
{
    Reader reader = {arena, view};
    Statements statements = {0};

    FOR_EACH (const char *const, line, *typed) {
        if (!**line || str_equal(*line, QUOTATION_GAP) || str_equal(*line, SIGNATURE_RULE)) {
            VEC_PUSH(arena, reader.lines, (Statement){*line});
        } else {
            add_unflowed(&reader, *line, password);
        }
    }

    reader.trials = 0;
    for (int index = 0; index < reader.lines.count;) {
        index = read_statement(&reader, index, VEC_ADD(arena, statements));
    }
    return statements;
}
