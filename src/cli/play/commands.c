// What may be typed at the prompt besides orders.
#include <string.h>

#include "../columns.h"
#include "../game_summary.h"
#include "../lab/lab.h"
#include "adviser/adviser.h"
#include "base/text.h"
#include "solo.h"

typedef struct {
    const char *const *spellings; // the first is its name
    const char *operands;
    int most; // operands
    const char *help;
    Status (*run)(Solo *solo); // or else it shows the template
    const char *template;
} SoloCommand;

static Status refuse(const Solo *solo, const char *message)
{
    diag_error(solo->call->diags, (Mark){0}, "%s", message);
    return STATUS_BAD_INPUT;
}

static Status refuse_if_over(const Solo *solo)
{
    return solo->view->result ? refuse(solo, "the game is over; type 'undo' or 'quit'")
                              : STATUS_DONE;
}

// Among those that he knows of, so that a refusal gives nothing away.
static const Figure *find_figure(const Solo *solo, const char *id, bool own)
{
    TextList ids = {0};

    FOR_EACH (const Figure, figure, solo->view->figures) {
        if (own && !view_commands(solo->view, figure)) {
            continue;
        }
        if (str_equal(figure->id, id)) {
            return figure;
        }
        VEC_PUSH(solo->arena, ids, figure->id);
    }
    refuse(solo, str_format(solo->arena, "you %s no figure %s; %s", own ? "command" : "know of",
                            schema_quote(solo->arena, id), schema_advice(solo->arena, id, &ids)));
    return NULL;
}

static Status run_end(Solo *solo)
{
    return refuse_if_over(solo) == STATUS_DONE ? solo_play_turn(solo) : STATUS_BAD_INPUT;
}

static Status run_auto(Solo *solo)
{
    Status status = refuse_if_over(solo);

    status = status == STATUS_DONE ? solo_order_the_rest(solo, "auto") : status;
    return status == STATUS_DONE ? run_end(solo) : status;
}

static Status write_shot(const Solo *solo, const Figure *firer, const Figure *target)
{
    Buffer *out = &solo->call->out;
    if (firer == target) {
        return refuse(solo, "he cannot fire at himself; type 'odds FIGURE TARGET'");
    }

    write_paragraph(out, str_format(solo->arena, "%s fires at %s", firer->name, target->name));
    odds_write_shot(out, &(Lineup){solo->view, *firer, *target}, false);
    return STATUS_DONE;
}

// With one name, it is the shot of each of his figures at that target.
static Status run_odds(Solo *solo)
{
    const TextList *operands = &solo->operands;
    if (operands->count == 0) {
        return solo_show(solo, "text/play-odds.txt");
    }

    const Figure *target = find_figure(solo, operands->items[operands->count - 1], false);
    if (target && operands->count == 2) {
        const Figure *firer = find_figure(solo, operands->items[0], true);
        return firer ? write_shot(solo, firer, target) : STATUS_BAD_INPUT;
    }
    if (!target || view_commands(solo->view, target)) {
        return target ? solo_show(solo, "text/play-odds.txt") : STATUS_BAD_INPUT;
    }

    FigureList figures = solo_figures(solo, solo->arena);
    for (int i = 0; i < figures.count; i++) {
        buffer_add(&solo->call->out, i > 0 ? "\n" : "");
        write_shot(solo, figures.items[i], target);
    }
    return STATUS_DONE;
}

// The computer's order file, without the lines that open and close it.
static Status run_ideas(Solo *solo)
{
    const char *file = adviser_orders(solo->arena, solo->report, ADVISER_HARD_PLAYOUTS, "ideas");
    const char *first = strchr(file, '#');

    if (first) {
        buffer_format(&solo->call->out,
                      "The computer would order:\n\n%.*sOther orders to think of:\n\n",
                      (int)(strlen(first) - strlen("end\n")), first);
    }
    return solo_show(solo, "text/play-ideas.txt");
}

static Status run_orders(Solo *solo)
{
    Buffer *out = &solo->call->out;

    buffer_add(out, solo->pending.count == 0 ? "You have no orders for this turn.\n" : "");
    FOR_EACH (const Pending, line, solo->pending) {
        buffer_format(out, "%s\n", text_one_line(solo->arena, line->text));
    }
    return STATUS_DONE;
}

static Status run_cancel(Solo *solo)
{
    const char *id = solo->operands.count > 0 ? solo->operands.items[0] : NULL;
    Status status =
        !id || find_figure(solo, id, true) ? solo_cancel_orders(solo, id) : STATUS_BAD_INPUT;

    return status == STATUS_DONE ? run_orders(solo) : status;
}

static Status run_map(Solo *solo)
{
    solo_show_map(solo);
    return STATUS_DONE;
}

static Status run_undo(Solo *solo)
{
    return solo->session.archive.turns.count > 1
               ? solo_undo(solo)
               : refuse(solo, "no turn has been played; 'cancel' takes back your orders");
}

static Status run_save(Solo *solo)
{
    buffer_format(&solo->call->out, "The game is saved as you play, in %s.\n",
                  shown_path(solo->arena, solo->folder));
    return STATUS_DONE;
}

static Status run_quit(Solo *solo)
{
    solo->has_quit = true;
    return STATUS_DONE;
}

static Status run_help(Solo *solo);

static const SoloCommand solo_commands[] = {
    {WORDS("end", "go", "done"), "", 0, "Play the turn", run_end},
    {WORDS("auto"), "", 0, "Play it, and let the rules order the rest", run_auto},
    {WORDS("ideas", "hint"), "", 0, "What the computer would order, and more", run_ideas},
    {WORDS("odds"), "[FIGURE TARGET]", 2, "The chances of every shot, or of one in full", run_odds},
    {WORDS("orders"), "", 0, "Your orders so far", run_orders},
    {WORDS("cancel"), "[FIGURE]", 1, "Take them back", run_cancel},
    {WORDS("map"), "", 0, "The map", run_map},
    {WORDS("status"), "", 0, "All that you know of everybody", .template = "text/play-status.txt"},
    {WORDS("story"), "", 0, "The last turn again", .template = "text/play-story.txt"},
    {WORDS("goals", "briefing"), "", 0, "How the game is won", .template = "text/briefing.txt"},
    {WORDS("rules"), "", 0, "How to write orders under these rules", .template = "text/crib.txt"},
    {WORDS("undo"), "", 0, "Go back a turn", run_undo},
    {WORDS("save"), "", 1, "Where the game is saved", run_save},
    {WORDS("quit", "exit", "q"), "", 0, "Stop for now", run_quit},
    {WORDS("help", "?"), "", 1, "This list", run_help},
};

static Status run_help(Solo *solo)
{
    Buffer *out = &solo->call->out;
    Columns columns = {solo->arena, "l"};

    write_paragraph(out, "An order is a line such as 'FIGURE: aim nearest / shoot'. A later plan "
                         "for the same figure replaces it, and with only one figure you may leave "
                         "out his name. Tab completes a word, and the arrow keys bring back "
                         "earlier lines.");
    buffer_add_char(out, '\n');
    for (int i = 0; i < COUNT_OF(solo_commands); i++) {
        const SoloCommand *command = &solo_commands[i];
        columns_row(&columns, WORDS(str_format(solo->arena, "  %s %s", command->spellings[0],
                                               command->operands),
                                    command->help));
    }
    columns_write(&columns, out);
    return STATUS_DONE;
}

TextList solo_command_names(Arena *arena)
{
    TextList names = {0};

    for (int i = 0; i < COUNT_OF(solo_commands); i++) {
        VEC_PUSH(arena, names, solo_commands[i].spellings[0]);
    }
    return names;
}

// None if the line has a colon, which makes it an order whatever it begins with.
static TextList command_words(Arena *arena, const char *line)
{
    const char *text = text_fold(arena, str_slice(arena, line, strcspn(line, "#")));
    if (strchr(text, ':') || !*text) {
        return (TextList){0};
    }
    return str_split(arena, str_slice(arena, text, strlen(text) - str_ends(text, ".")), ' ');
}

static bool is_verb(const Solo *solo, const char *word)
{
    VerbList verbs = system_verbs(solo->arena, solo->view->setting->system);

    FOR_EACH (const Verb *const, verb, verbs) {
        if (str_index((*verb)->spellings, word) >= 0) {
            return true;
        }
    }
    return false;
}

Status solo_obey(Solo *solo, const char *line)
{
    Arena *arena = solo->arena;
    TextList words = command_words(arena, line);

    for (int i = 0; i < COUNT_OF(solo_commands) && words.count > 0; i++) {
        const SoloCommand *command = &solo_commands[i];
        if (str_index(command->spellings, words.items[0]) >= 0 &&
            words.count - 1 <= command->most) {
            solo->operands = (TextList){words.items + 1, words.count - 1};
            return command->run ? command->run(solo) : solo_show(solo, command->template);
        }
    }

    TextList names = solo_command_names(arena);
    const char *meant = words.count == 1 && !is_verb(solo, words.items[0])
                            ? text_suggest(arena, words.items[0], &names)
                            : NULL;
    if (meant) {
        return refuse(solo, str_format(arena, "%s is no command or order; did you mean '%s'?",
                                       schema_quote(arena, words.items[0]), meant));
    }
    bool is_blank = words.count == 0 && !strchr(line, ':');
    if (is_blank || refuse_if_over(solo) != STATUS_DONE) {
        return is_blank ? STATUS_DONE : STATUS_BAD_INPUT;
    }
    return solo_take_order(solo, line);
}
