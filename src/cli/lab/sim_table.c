// The findings of `sixgun sim` in words, and as tables for the terminal.
#include <stdlib.h>

#include "../columns.h"
#include "base/text.h"
#include "lab.h"

enum {
    MOST_FIGURES_LISTED = 200
};

static const char *const percent_keys[] = {"percent",  "low",      "high", "survival",
                                           "in_fight", "hit_rate", NULL};
static const char *const count_keys[] = {"games", "turns", NULL};

static const char *member_text(Arena *arena, const Member *member)
{
    long long number = member->value->number;

    switch (member->value->type) {
    case VALUE_HUNDREDTHS:
        return str_index(percent_keys, member->key) >= 0
                   ? percent_text(arena, number)
                   : str_format(arena, "%s%lld.%02lld", number < 0 ? "-" : "", llabs(number) / 100,
                                llabs(number) % 100);
    case VALUE_NUMBER:
        return str_index(count_keys, member->key) >= 0 ? count_text(arena, number)
                                                       : str_format(arena, "%lld", number);
    case VALUE_TEXT:
        return member->value->text;
    default:
        return NULL;
    }
}

static Value *worded_map(Arena *arena, const Value *map)
{
    Value *worded = value_map(arena);

    FOR_EACH (const Member, member, map->members) {
        value_set_text(worded, member->key, member_text(arena, member));
    }
    return worded;
}

static Value *worded_share(Arena *arena, const Value *share)
{
    Value *worded = worded_map(arena, share);
    long long low = value_get(share, "low")->number;

    value_set(worded, "rate", value_get(share, "percent"));
    value_set_hundredths(worded, "from", low);
    value_set_hundredths(worded, "width", value_get(share, "high")->number - low);
    return worded;
}

static Value *worded_ending(Arena *arena, const Value *ending)
{
    Value *worded = worded_share(arena, ending);

    if (!value_get_text(ending, "text")) {
        const char *reason = token_text(arena, value_get_text(ending, "reason"));
        value_set_text(worded, "text", text_capitalize(arena, reason));
    }
    return worded;
}

static const char *sides_text(Arena *arena, const Value *summary, const char *key)
{
    TextList sides = {0};
    FOR_EACH_IN (side, summary, key) {
        VEC_PUSH(arena, sides, side->value->text);
    }
    return sides.count > 0 ? str_join(arena, &sides, ", ", " and ") : NULL;
}

// Empty, or sentences that each follow a space.
static const char *pilots_text(Arena *arena, const Value *summary)
{
    const char *computer = sides_text(arena, summary, "computer");
    const char *form = sides_text(arena, summary, "form");
    Buffer out = {.arena = arena};
    if (computer) {
        buffer_format(&out, " The computer plays %s, with %lld playouts a turn.", computer,
                      value_get(summary, "playouts")->number);
    }
    if (form) {
        buffer_format(&out, " The order form plays %s.", form);
    }
    return buffer_text(&out);
}

static void word_plot(Arena *arena, const Value *summary, Value *worded)
{
    Value *never = value_set_list(worded, "never");
    for (const char *const *key = WORDS("points", "conditions", "events"); *key; key++) {
        Value *rows = value_set_list(worded, *key);
        FOR_EACH_IN (item, summary, *key) {
            const Value *games = value_get(item->value, "games");
            const char *text = value_get_text(item->value, "text");
            value_push(rows, worded_map(arena, item->value));
            if (games && games->number == 0) {
                const char *side = value_get_text(item->value, "side");
                value_push_text(never, str_equal(*key, "events")
                                           ? str_format(arena, "the event at \"%s\"", text)
                                           : str_format(arena, "{%s} for %s", text, side));
            }
        }
    }
}

Value *sim_wording(Arena *arena, const Value *summary)
{
    Value *worded = worded_map(arena, summary);
    Value *outcomes = value_set_list(worded, "outcomes");
    Value *endings = value_set_list(worded, "endings");
    Value *figures = value_set_list(worded, "figures");

    FOR_EACH_IN (outcome, summary, "outcomes") {
        bool is_draw = str_equal(value_get_text(outcome->value, "kind"), "draw");
        if (!is_draw || value_get(outcome->value, "games")->number > 0) {
            value_push(outcomes, worded_share(arena, outcome->value));
        }
    }
    FOR_EACH_IN (ending, summary, "endings") {
        value_push(endings, worded_ending(arena, ending->value));
    }
    FOR_EACH_IN (figure, summary, "figures") {
        if (figures->members.count < MOST_FIGURES_LISTED) {
            Value *row = worded_map(arena, figure->value);
            value_set(row, "rate", value_get(figure->value, "survival"));
            value_push(figures, row);
        }
    }

    word_plot(arena, summary, worded);
    value_set(worded, "length", worded_map(arena, value_get(summary, "length")));
    value_set(worded, "mails", worded_map(arena, value_get(summary, "mails")));
    value_set_text(worded, "pilots", pilots_text(arena, summary));
    value_set_number(worded, "more_figures",
                     value_get(summary, "figures")->members.count - figures->members.count);
    return worded;
}

static void write_rows(Buffer *out, Columns *columns, const Value *list, const char *const *keys)
{
    FOR_EACH (const Member, item, list->members) {
        columns_row(columns, NULL);
        for (const char *const *key = keys; *key; key++) {
            const char *text = value_get_text(item->value, *key);
            columns_add(columns, text ? text : "-");
        }
    }
    if (list->members.count > 0) {
        buffer_add_char(out, '\n');
        columns_write(columns, out);
    }
}

static void write_length(Buffer *out, const Value *length)
{
    if (!value_get_text(length, "mean")) {
        return;
    }

    buffer_add_char(out, '\n');
    write_paragraph(
        out, str_format(out->arena,
                        "A finished game takes %s turns on average. Half are over by turn %s, and "
                        "nine in ten by turn %s. The shortest took %s (game %s) and the longest %s "
                        "(game %s).",
                        value_get_text(length, "mean"), value_get_text(length, "median"),
                        value_get_text(length, "p90"), value_get_text(length, "shortest"),
                        value_get_text(length, "shortest_game"), value_get_text(length, "longest"),
                        value_get_text(length, "longest_game")));
}

static void write_mails(Buffer *out, const Value *mails)
{
    if (value_get_text(mails, "mean")) {
        write_paragraph(
            out, str_format(out->arena,
                            "With everybody playing on, it takes %s mails on average. Half take at "
                            "most %s, and nine in ten at most %s.",
                            value_get_text(mails, "mean"), value_get_text(mails, "median"),
                            value_get_text(mails, "p90")));
    }
}

// Without points or events, the table of endings says how often each condition was met.
static void write_plot(Buffer *out, const Value *worded)
{
    Columns points = {out->arena, "lr"};
    Columns conditions = {out->arena, "lrl"};
    Columns events = {out->arena, "rl"};

    columns_row(&points, WORDS("Side", "Points", "Shared wins"));
    write_rows(out, &points, value_get(worded, "points"), WORDS("side", "mean", "shared_wins"));
    if (value_get(worded, "points")->members.count > 0) {
        columns_row(&conditions, WORDS("Side", "Met", "Condition"));
        write_rows(out, &conditions, value_get(worded, "conditions"),
                   WORDS("side", "percent", "text"));
    }
    columns_row(&events, WORDS("Share", "Event"));
    write_rows(out, &events, value_get(worded, "events"), WORDS("percent", "text"));

    const char *never = sides_text(out->arena, worded, "never");
    if (never) {
        buffer_add_char(out, '\n');
        write_paragraph(out, str_format(out->arena, "Never came about: %s.", never));
    }
}

void sim_write_table(Buffer *out, const Value *worded)
{
    Arena *arena = out->arena;
    Columns outcomes = {arena, "lr"};
    Columns endings = {arena, "lrrl"};
    Columns figures = {arena, "llr"};

    write_paragraph(out, str_format(arena, "%s, under %s rules", value_get_text(worded, "title"),
                                    value_get_text(worded, "rules")));
    write_paragraph(out,
                    str_format(arena, "Games: %s. Turns: %s, at most %s a game. Seed: %s.%s",
                               value_get_text(worded, "games"), value_get_text(worded, "turns"),
                               value_get_text(worded, "max_turns"), value_get_text(worded, "seed"),
                               value_get_text(worded, "pilots")));

    columns_row(&outcomes, WORDS("Winner", "Games", "Share", "95% from", "to", "Example"));
    write_rows(out, &outcomes, value_get(worded, "outcomes"),
               WORDS("name", "games", "percent", "low", "high", "example"));
    columns_row(&endings, WORDS("Winner", "Share", "Example", "Ending"));
    write_rows(out, &endings, value_get(worded, "endings"),
               WORDS("name", "percent", "example", "text"));
    write_plot(out, worded);
    write_length(out, value_get(worded, "length"));
    write_mails(out, value_get(worded, "mails"));
    columns_row(&figures,
                WORDS("Figure", "Side", "Survives", "In fight", "Kills", "Shots", "Hits"));
    write_rows(
        out, &figures, value_get(worded, "figures"),
        WORDS("id", "side", "survival", "in_fight", "kills_a_game", "shots_a_game", "hit_rate"));

    long long more = value_get(worded, "more_figures")->number;
    if (more > 0) {
        buffer_format(out, "--json lists %lld more.\n", more);
    }
}
