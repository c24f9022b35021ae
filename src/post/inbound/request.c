#include "request.h"

#include "base/text.h"
#include "reading.h"

enum {
    MOST_COMPARED = 200 // lines that get a closer look
};

typedef struct {
    Arena *arena;
    const View *view;
    const char *password;
    Letterbook *book;
    bool is_complete;
    Index heard; // the spellings of what others have said to him
} Reader;

// Where a line stands in its text.
typedef struct {
    bool after_orders;
    bool after_farewell; // talk has followed his orders, so this may be his signature
    bool below_rule;     // a bare "--", which may part two groups of orders
    bool in_signature;
    bool after_end;
} Position;

bool request_has_unheeded(const Request *request)
{
    return request->in_quote.count + request->doubtful.count + request->after_end.count > 0;
}

// The list that the line belongs in, or NULL for none.
static TextList *list_for(Request *request, Statement line, const Position *position)
{
    LineSense sense = line.sense;
    bool is_plain = sense_is_order(sense) && sense.is_sound && strchr(line.text, ':');
    bool may_be_order = sense_is_order(sense) || sense.is == SENSE_DOUBTFUL || sense.has_target;

    if (position->after_end) {
        return may_be_order ? &request->after_end : NULL;
    }
    if (position->in_signature || (position->below_rule && !(is_plain && position->after_orders))) {
        return may_be_order ? &request->doubtful : NULL;
    }
    if (sense_is_order(sense) || (sense.has_target && sense.is_sound)) {
        return &request->orders;
    }

    bool is_faint = sense.is == SENSE_FAINT || sense.is == SENSE_STEPS;
    if (may_be_order || (is_faint && !position->after_farewell)) {
        return &request->doubtful;
    }
    return sense.is == SENSE_NAME && str_ends(line.text, ":") ? NULL : &request->chat;
}

static void file_statement(Arena *arena, Request *request, Statement line, Position *position)
{
    TextList words = line_keywords(arena, line.text);
    Sense is = line.sense.is;
    if (str_equal(line.text, QUOTATION_GAP)) {
        position->in_signature = position->below_rule = false;
    }
    position->in_signature |= str_equal(line.text, SIGNATURE_RULE);
    position->below_rule |= str_equal(line.text, "--");
    position->after_end |= is == SENSE_END;

    bool may_be_keywords = !sense_is_order(line.sense) || !line.sense.is_sound;
    bool is_live = !position->after_end && !position->in_signature && !position->below_rule;
    if (is == SENSE_NOTHING || is == SENSE_END ||
        (may_be_keywords && is != SENSE_DOUBTFUL && heading_take(&words, &request->heading)) ||
        (may_be_keywords && is_live && command_take(arena, &words, &request->commands)) ||
        is == SENSE_HEADING) {
        return;
    }

    TextList *list = list_for(request, line, position);
    if (list) {
        VEC_PUSH(arena, *list, line.text);
    }
    if (list == &request->orders) {
        request->sound_orders += sense_is_order(line.sense) && line.sense.is_sound;
        request->has_figure_orders |= is != SENSE_SPEECH;
        position->after_orders = true;
        position->below_rule = false;
    }
    position->after_farewell = list != &request->orders && position->after_orders;
}

static bool has_talk(const Statements *statements)
{
    FOR_EACH (const Statement, statement, *statements) {
        if (statement->sense.is == SENSE_TALK) {
            return true;
        }
    }
    return false;
}

// Another player's very words, with nothing of our letter round them. He may have typed the same,
// but not if he introduces them, puts them in quotation marks, or answers a cry with talk.
static void doubt_hearsay(const Reader *reader, Statements *statements)
{
    bool talks = has_talk(statements);
    bool is_introduced = false;

    FOR_EACH (Statement, statement, *statements) {
        const char *text = statement->text;
        bool is_marked =
            *text == '"' || *text == '\'' || str_starts(text, "“") || str_starts(text, "«");
        if (sense_is_order(statement->sense) &&
            (is_introduced || is_marked || (talks && !strchr(text, ':'))) &&
            index_find(&reader->heard, echo_spelling(reader->arena, text)) >= 0) {
            statement->sense.is = SENSE_DOUBTFUL;
        }
        if (*text) {
            is_introduced = statement->sense.is != SENSE_NAME && str_ends(text, ":") &&
                            !strstr(text_fold(reader->arena, text), "order");
        }
    }
}

static void read_text(const Reader *reader, const char *text, Request *request)
{
    Arena *arena = reader->arena;
    Quotation quotation =
        quotation_split(arena, reader->view, reader->book, reader->is_complete, text);
    Statements statements =
        statements_read(arena, reader->view, reader->password, &quotation.typed);
    Position position = {0};

    doubt_hearsay(reader, &statements);
    FOR_EACH (const Statement, statement, statements) {
        file_statement(arena, request, *statement, &position);
    }
    for (int i = 0; i < quotation.foreign.count; i++) {
        const char *line = quotation.foreign.items[i];
        LineSense sense = line_sense(reader->view, line, i < MOST_COMPARED);
        bool is_named = sense.is == SENSE_SPEECH || sense.begins_with_own_figure;
        if (sense.is_sound ? sense_is_order(sense) || sense.has_target
                           : sense_is_order(sense) && is_named && strchr(line, ':')) {
            VEC_PUSH(arena, request->in_quote, line);
        }
    }
    VEC_APPEND(arena, request->quoted, quotation.quoted);
}

// Drops the lines that only repeat what is in `text`.
static TextList unless_in(Arena *arena, const TextList *lines, const char *text)
{
    TextList known = str_split(arena, text, '\n');
    Index spellings = {0};
    TextList rest = {0};

    FOR_EACH (const char *const, line, known) {
        index_add(arena, &spellings, echo_spelling(arena, *line), 0);
    }
    FOR_EACH (const char *const, line, *lines) {
        if (index_add(arena, &spellings, echo_spelling(arena, *line), 0)) {
            VEC_PUSH(arena, rest, *line);
        }
    }
    return rest;
}

// The plain form may be hollow, or have lost its line breaks or gained some. But where it shows
// that an order is quoted, the HTML form may only have lost the marks.
static bool makes_more_sense(Arena *arena, const Request *rich, const Request *plain)
{
    const char *ours = echo_spelling(arena, str_join(arena, &plain->orders, "", ""));
    const char *theirs = echo_spelling(arena, str_join(arena, &rich->orders, "", ""));
    const char *quoted = str_join(arena, &plain->quoted, "\n", "\n");
    TextList gained = unless_in(arena, &rich->orders, str_join(arena, &plain->orders, "\n", "\n"));
    if (!strstr(ours, theirs) && unless_in(arena, &gained, quoted).count < gained.count) {
        return false;
    }

    if (rich->sound_orders != plain->sound_orders) {
        return rich->sound_orders > plain->sound_orders;
    }
    if (plain->orders.count == 0 && !plain->commands.any && !request_has_unheeded(plain)) {
        return true;
    }
    return rich->orders.count < plain->orders.count ||
           (*theirs && (str_starts(ours, theirs) || str_starts(theirs, ours)));
}

static Request read_body(const Reader *reader, const Incoming *mail)
{
    Arena *arena = reader->arena;
    Request forms[2] = {{reader->view, {.turn = NO_TURN}, .commands.resend_turn = NO_TURN}};
    forms[1] = forms[0];

    read_text(reader, mail->body, &forms[0]);
    if (!mail->rich_body) {
        return forms[0];
    }
    read_text(reader, mail->rich_body, &forms[1]);

    bool is_rich = makes_more_sense(arena, &forms[1], &forms[0]);
    Request request = forms[is_rich];
    if (is_rich) {
        request.doubtful =
            unless_in(arena, &request.doubtful, str_join(arena, &forms[0].quoted, "\n", "\n"));
    }

    const char *taken = echo_spelling(arena, is_rich ? mail->rich_body : mail->body);
    for (int i = 0; i < forms[!is_rich].orders.count && i < MOST_COMPARED; i++) {
        const char *line = forms[!is_rich].orders.items[i];
        LineSense sense = line_sense(reader->view, line, false);
        if (sense.is_sound && (sense.is == SENSE_ORDER || !is_rich) &&
            !strstr(taken, echo_spelling(arena, line))) {
            VEC_PUSH(arena, request.doubtful, line);
        }
    }
    return request;
}

Request request_read(Arena *arena, const View *view, const char *password, const SentLetters *sent,
                     const char *in_force, const Incoming *mail)
{
    Reader reader = {arena, view, password, letterbook_new(arena, view, &sent->texts),
                     sent->is_complete};
    FOR_EACH (const char *const, speech, sent->heard) {
        index_add(arena, &reader.heard, echo_spelling(arena, *speech), 0);
    }

    Request request = read_body(&reader, mail);

    FOR_EACH (const char *const, text, mail->attached) {
        read_text(&reader, *text, &request);
    }

    TextList words = line_keywords(arena, mail->subject);
    LineSense subject = line_sense(view, mail->subject, false);
    if (!command_take(arena, &words, &request.commands) && sense_is_order(subject) &&
        (subject.is_sound || request.orders.count == 0)) {
        VEC_PUSH(arena, request.doubtful, mail->subject);
    }

    const char *obeyed = str_join(arena, &request.orders, "\n", "\n");
    request.doubtful = unless_in(arena, &request.doubtful, obeyed);
    request.in_quote =
        unless_in(arena, &request.in_quote, str_format(arena, "%s\n%s", obeyed, in_force));
    return request;
}
