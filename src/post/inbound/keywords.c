#include "keywords.h"

#include <glib.h>
#include <string.h>

#include "base/text.h"
#include "host/letters.h"

enum {
    LONGEST_KEYWORD_LINE = 200,
    NARROWEST_WRAP = 64, // in columns
    WIDEST_WRAP = 80,
};

TextList line_keywords(Arena *arena, const char *line)
{
    size_t length = strcspn(line, "#");
    if (length > 0 && line[length] && g_ascii_isdigit(line[length + 1])) {
        length += 1 + strcspn(line + length + 1, "#");
    }

    const char *separators = " :;,.!?*/()\"=";
    const char *text =
        length > LONGEST_KEYWORD_LINE ? "" : text_fold(arena, str_slice(arena, line, length));
    TextList words = {0};
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        length = strcspn(text, separators);
        VEC_PUSH(arena, words, str_slice(arena, text, length));
        text += length;
    }
    return words;
}

TextList words_without(Arena *arena, TextList words, const char *const *fillers)
{
    TextList rest = {0};

    FOR_EACH (const char *const, word, words) {
        if (str_index(fillers, *word) < 0) {
            VEC_PUSH(arena, rest, *word);
        }
    }
    return rest;
}

bool line_runs_on(const char *above, const char *line)
{
    int width = text_width(above);

    return *line && width <= WIDEST_WRAP && width + 1 + (int)strcspn(line, " ") > NARROWEST_WRAP &&
           !str_ends(above, ".") && !str_ends(above, "!") && !str_ends(above, "?");
}

bool line_is_footer(const char *line)
{
    return str_starts(line, "Sent from ") || str_starts(line, "Get Outlook for ");
}

// "Turn 3", "Ann's orders for turn #3" or "Game street, turn 3".
static bool take_title(const TextList *words, Heading *heading)
{
    const char *const *fillers = WORDS("orders", "order", "moves", "my", "for", "the", "here",
                                       "are", "new", "revised", "no", "-");
    Heading title = {.turn = NO_TURN};

    for (int i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        const char *next = i + 1 < words->count ? words->items[i + 1] : "";
        int number = word_number(next + (*next == '#'));

        if (str_equal(word, "turn") && number >= 0) {
            title.turn = number;
            i++;
        } else if (str_equal(word, "game") && *next &&
                   str_index(WORDS("on", "over", "turn"), next) < 0) {
            title.game = words->items[++i];
        } else if (str_index(fillers, word) < 0 && !str_ends(word, "'s")) {
            return false;
        }
    }
    // "The game begins" names none.
    if (title.turn == NO_TURN && !(title.game && words->count == 2)) {
        return false;
    }
    heading->turn = heading->turn == NO_TURN ? title.turn : heading->turn;
    heading->game = heading->game ? heading->game : title.game;
    return true;
}

bool heading_take(const TextList *words, Heading *heading)
{
    bool is_password = words->count >= 2 && str_equal(words->items[0], "password");

    heading->has_password |= is_password;
    return is_password || take_title(words, heading);
}

Heading heading_find(Arena *arena, const TextList *lines)
{
    Heading heading = {.turn = NO_TURN};
    Arena *scratch = arena_new();

    FOR_EACH (const char *const, line, *lines) {
        bool had_game = heading.game != NULL;
        TextList words = line_keywords(scratch, *line);
        if (heading_take(&words, &heading) && heading.game && !had_game) {
            heading.game = str_copy(arena, heading.game);
        }
        arena_reset(scratch);
    }
    arena_free(scratch);
    return heading;
}

int heading_subject_turn(Arena *arena, const char *subject)
{
    TextList words = line_keywords(arena, subject);
    int turn = NO_TURN;

    for (int i = 0; i + 3 < words.count; i++) {
        if (str_equal(words.items[i], "orders") && str_equal(words.items[i + 1], "for") &&
            str_equal(words.items[i + 2], "turn") && word_number(words.items[i + 3]) >= 0) {
            turn = word_number(words.items[i + 3]);
        }
    }
    return turn;
}

static bool take_more_time(Arena *arena, TextList words, Commands *commands)
{
    // "2 more days" is "extend 2 days".
    const char *reworded[3] = {"extend"};
    if (words.count == 3 && str_equal(words.items[1], "more")) {
        reworded[1] = words.items[0];
        reworded[2] = words.items[2];
        words.items = reworded;
    }

    int taken = str_equal(words.items[0], "extend") ? 1 : 0;
    if (words.count >= 2 && str_equal(words.items[0], "more") &&
        str_equal(words.items[1], "time")) {
        taken = 2;
    }

    TextList rest = {words.items + taken, words.count - taken};
    int64_t seconds = DAY;
    if (taken == 0 ||
        (rest.count > 0 && !duration_parse(str_join(arena, &rest, " ", " "), &seconds))) {
        return false;
    }
    commands->more_time = seconds;
    return true;
}

static bool take_seat_command(Arena *arena, const TextList *line, Commands *commands)
{
    const char *whole = str_join(arena, line, " ", " ");
    const char *said = whole;
    for (const char *const *start =
             WORDS("please ", "i am ", "i'm ", "i will be ", "i'll be ", "i ");
         *start; start++) {
        said += str_starts(said, *start) ? strlen(*start) : 0;
    }

    if (str_index(WORDS("offer draw", "offer a draw", "accept draw", "accept the draw"), said) >=
        0) {
        commands->offer_draw = whole;
    } else if (str_index(WORDS("withdraw draw", "no draw"), said) >= 0) {
        commands->withdraw_draw = true;
    } else if (str_equal(said, "back") && !strstr(whole, " be ")) {
        commands->back = whole;
    } else if (str_equal(said, "resign")) {
        commands->resign = whole;
    } else if (str_starts(said, "away until ") || str_starts(said, "away till ")) {
        commands->away = whole;
    } else {
        return false;
    }
    return true;
}

static bool take_command(Arena *arena, const TextList *line, Commands *commands)
{
    const char *const *fillers =
        WORDS("please", "by", "turn", "report", "can", "could", "may", "i", "you", "have", "get",
              "need", "a", "bit", "little", "some", "the", "my", "last", "deadline");
    TextList words = words_without(arena, *line, fillers);
    if (words.count == 0) {
        return false;
    }

    const char *first = words.items[0];
    int turn = words.count == 2 ? word_number(words.items[1]) : NO_TURN;
    if (words.count == 1 && str_equal(first, "help")) {
        commands->help = true;
    } else if (words.count == 1 && str_equal(first, "status")) {
        commands->status = true;
    } else if (words.count == 1 && str_equal(first, "advice")) {
        commands->advice = true;
    } else if (str_equal(first, "resend") && (words.count == 1 || turn >= 0)) {
        commands->resend = true;
        commands->resend_turn = turn >= 0 ? turn : commands->resend_turn;
    } else {
        return take_more_time(arena, words, commands);
    }
    return true;
}

bool command_take(Arena *arena, const TextList *line, Commands *commands)
{
    bool taken = take_seat_command(arena, line, commands) || take_command(arena, line, commands);

    commands->any |= taken;
    return taken;
}
