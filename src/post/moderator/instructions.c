#include "reply.h"

#include "../inbound/keywords.h"
#include "base/text.h"
#include "host/letters.h"
#include "mail/reply.h"

#define CUT "\f"

enum {
    LONGEST_COMMAND = 20 // in words
};

// A line is a command only if it has the shape of one, since he writes to players too.
static const struct {
    const char *verb;
    int fewest; // words after it
    int most;
    const char *sign; // that the line must hold
} shapes[] = {
    [DO_HELP] = {"help"},
    [DO_STATUS] = {"status"},
    [DO_RETRY] = {"retry"},
    [DO_PAUSE] = {"pause", 0, 7},
    [DO_RESUME] = {"resume"},
    [DO_BROADCAST] = {"broadcast", 0, 0, ":"},
    [DO_EXTEND] = {"extend", 0, 7},
    [DO_REPORT] = {"report", 0, 1},
    [DO_RESEND] = {"resend", 0, 2},
    [DO_PASSWORD] = {"password", 1, 1},
    [DO_ADDRESS] = {"address", 2, LONGEST_COMMAND, "@"},
    [DO_REPLACE] = {"replace", 2, LONGEST_COMMAND, "@"},
    [DO_RULING] = {"ruling", 0, 0, ":"},
    [DO_SAY] = {"say", 1, 1, ":"},
    [DO_START] = {"start"},
    [DO_NEXT] = {"next", 1, 1, ":"},
    [DO_TURN] = {"turn", 0, 1},
    [DO_UNDO] = {"undo", 0, 2},
};

static bool marks_follow(const ReplyLines *lines, int index)
{
    while (index < lines->count && (lines->items[index].is_heading || !*lines->items[index].text) &&
           !lines->items[index].is_marked) {
        index++;
    }
    return index < lines->count && lines->items[index].is_marked;
}

TextList instructions_typed_lines(Arena *arena, const char *body)
{
    ReplyLines lines = reply_lines(arena, str_replace(arena, body, CUT, ""));
    Buffer out = {.arena = arena};

    for (int i = 0; i < lines.count; i++) {
        const ReplyLine *line = &lines.items[i];
        if (!line->is_marked && (str_index(WORDS(SIGNATURE_RULE, "--"), line->text) >= 0 ||
                                 (line->is_heading && !marks_follow(&lines, i)))) {
            break;
        }

        bool is_overflow = i > 0 && i + 1 < lines.count && line[-1].is_marked &&
                           line[1].is_marked && line_runs_on(line[-1].text, line->text);
        bool is_his =
            !line->is_marked && !line->is_heading && !is_overflow && !line_is_footer(line->text);
        buffer_format(&out, "%s\n", is_his ? str_replace(arena, line->text, SOFT_BREAK, "") : "");
    }

    const char *text = secret_hide(arena, buffer_text(&out), REPLY_LINE, CUT);
    size_t length = strcspn(text, CUT);
    length -= text[length] && length > 0 && text[length - 1] == '(';
    return str_split(arena, str_slice(arena, text, length), '\n');
}

// Without the quotes and stops round them, or the link that a mail program adds to an address.
static TextList bare_words(Arena *arena, const char *head)
{
    TextList pieces = str_split(arena, text_one_line(arena, head), ' ');
    TextList words = {0};

    FOR_EACH (const char *const, piece, pieces) {
        const char *word = str_replace(arena, str_replace(arena, *piece, "“", ""), "”", "");
        word += strspn(word, "\"'<");
        size_t length = str_starts(word, "mailto:") ? 0 : strcspn(word, "<>\"");
        while (length > 0 && strchr(".,!'", word[length - 1])) {
            length--;
        }
        if (length > 0 && str_index(WORDS("please", "with"),
                                    text_fold(arena, str_slice(arena, word, length))) < 0) {
            VEC_PUSH(arena, words, str_slice(arena, word, length));
        }
    }
    return words;
}

static bool take_word(Arena *arena, TextList *words, const char *const *choices)
{
    bool found = words->count > 0 && str_index(choices, text_fold(arena, words->items[0])) >= 0;

    if (found) {
        *words = (TextList){words->items + 1, words->count - 1};
    }
    return found;
}

static bool has_right_words(Arena *arena, Instruction *found)
{
    TextList *words = &found->words;

    switch (found->deed) {
    case DO_PAUSE:
        return words->count == 0 ||
               (take_word(arena, words, WORDS("until", "till", "for")) && words->count > 0);
    case DO_EXTEND:
        take_word(arena, words, WORDS("by", "to", "until"));
        return true;
    case DO_NEXT:
        return take_word(arena, words, WORDS("game", "games"));
    case DO_TURN:
    case DO_REPORT:
        return words->count == 0 || word_number(words->items[0]) >= 0;
    case DO_UNDO:
        take_word(arena, words, WORDS("and"));
        return words->count == 0 ||
               (words->count == 1 && str_equal(text_fold(arena, words->items[0]), "redeal"));
    default:
        return true;
    }
}

static bool read_line(Arena *arena, const char *line, Instruction *found)
{
    TextList first = bare_words(arena, str_slice(arena, line, strcspn(line, ":")));
    const char *verb = first.count > 0 ? text_fold(arena, first.items[0]) : "";
    int deed = 0;
    while (deed < COUNT_OF(shapes) && !str_equal(verb, shapes[deed].verb)) {
        deed++;
    }
    if (deed == COUNT_OF(shapes) || (shapes[deed].sign && !strstr(line, shapes[deed].sign))) {
        return false;
    }

    const char *colon =
        deed == DO_UNDO || str_equal(shapes[deed].sign, ":") ? strchr(line, ':') : NULL;
    TextList words = colon ? first : bare_words(arena, line);
    *found = (Instruction){line, (Deed)deed, .words = {words.items + 1, words.count - 1},
                           .text = colon ? str_trim(arena, colon + 1) : ""};
    found->for_all = deed < DO_EXTEND && take_word(arena, &found->words, WORDS("all", "club"));
    return str_equal(verb, text_fold(arena, words.items[0])) &&
           found->words.count >= shapes[deed].fewest && found->words.count <= shapes[deed].most &&
           has_right_words(arena, found);
}

Instructions instructions_read(Arena *arena, const char *body)
{
    TextList lines = instructions_typed_lines(arena, body);
    Instructions read = {0};
    Buffer prose = {.arena = arena};
    Buffer *open = &prose; // what a line that is no command goes on with

    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        Instruction *last = read.list.count > 0 ? &read.list.items[read.list.count - 1] : NULL;
        bool follows_text = i > 0 && (open != &prose || !last || last->line != lines.items[i - 1]);
        Instruction found;

        if (!(follows_text && line_runs_on(lines.items[i - 1], line)) &&
            read_line(arena, line, &found)) {
            VEC_PUSH(arena, read.list, found);
            open = &prose;
            if (found.deed == DO_UNDO || str_equal(shapes[found.deed].sign, ":")) {
                open = NEW(arena, Buffer);
                *open = (Buffer){.arena = arena};
                buffer_format(open, "%s\n", found.text);
            }
            continue;
        }

        // A message may have paragraphs. A ruling or a reason ends with its first.
        if (last && !*line && last->deed != DO_BROADCAST && last->deed != DO_SAY && *last->text) {
            open = &prose;
        }
        if (*line || !str_ends(buffer_text(open), "\n\n")) {
            buffer_format(open, "%s\n", line);
        }
        if (last && open != &prose) {
            last->text = buffer_text(open);
        }
    }
    FOR_EACH (Instruction, instruction, read.list) {
        instruction->text = str_trim(arena, instruction->text);
    }
    read.prose = str_trim(arena, buffer_text(&prose));
    return read;
}
