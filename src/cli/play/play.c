// `sixgun play`.
#include <stdlib.h>
#include <unistd.h>

#include "../game_summary.h"
#include "base/text.h"
#include "prompt.h"
#include "solo.h"

static bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");

    return isatty(STDOUT_FILENO) && !(refusal && *refusal) && terminal &&
           !str_equal(terminal, "dumb");
}

static const char *label(const Solo *solo)
{
    return solo->view->result ? "the end> "
                              : str_format(solo->arena, "turn %d> ", solo->view->turn);
}

// A mistake at a terminal is simply typed again. A script is stopped at its first, since the rest
// of it would play another game than was meant, and also when the game ends.
static Status converse(Solo *solo, Prompt *prompt)
{
    Call *call = solo->call;
    bool interactive = prompt_is_interactive(prompt);

    while (!solo->has_quit && (interactive || !solo->view->result)) {
        if (!call_flush(call)) {
            return STATUS_IO_FAILURE;
        }

        const char *line = prompt_read(prompt, label(solo), call->diags);
        if (!line && call->diags->errors > 0) {
            return STATUS_BAD_INPUT;
        }
        if (!line) {
            bool owes_turn = !interactive && solo->has_new_orders;
            return owes_turn && solo->pending.count > 0 ? solo_play_turn(solo) : STATUS_DONE;
        }
        if (!interactive && *line) {
            buffer_format(&call->out, "%s%s\n", label(solo), text_one_line(solo->arena, line));
        }

        solo->line_number = interactive ? 1 : solo->line_number + 1;
        Status status = solo_obey(solo, line);
        if (status != STATUS_DONE && (!interactive || solo->has_quit)) {
            return status;
        }
    }
    return STATUS_DONE;
}

static void say_goodbye(const Solo *solo)
{
    const char *folder = shown_path(solo->arena, solo->folder);

    if (solo->view->result) {
        buffer_format(&solo->call->out, "\nThe game and its reports are in %s.\n", folder);
    } else {
        buffer_format(&solo->call->out, "\nThe game is saved. To go on: sixgun play %s\n", folder);
    }
}

static Status run_play(Call *call)
{
    Solo solo = {call, .in_colour = wants_colour()};
    Status status = solo_find_folder(call, &solo.folder);
    if (status != STATUS_DONE) {
        return status;
    }

    solo.arena = arena_new();
    status = solo_load(&solo);
    if (status == STATUS_DONE) {
        buffer_format(&call->out, "The game is saved as you play, in %s.\n",
                      shown_path(call->arena, solo.folder));
        status = solo_show_turn(&solo);
    }
    if (status == STATUS_DONE) {
        status = converse(&solo, prompt_open(call->arena, solo_complete, &solo));
    }
    if (status == STATUS_DONE) {
        say_goodbye(&solo);
    }

    bool written = call_flush(call);
    arena_free(solo.arena);
    return written || status != STATUS_DONE ? status : STATUS_IO_FAILURE;
}

const Command play_command = {
    .name = "play",
    .group = GROUP_GAME,
    .operands = "SCENARIO | DIR",
    .summary = "Play solitaire at the terminal, against the computer",
    .description =
        "SCENARIO is a name from `sixgun scenarios`, or a YAML file. Type orders, then `end` to "
        "play the turn, or `help`. The game is saved as you go in an ordinary game folder; name "
        "that folder to go on with it.\n"
        "Lines may also be piped in. Set NO_COLOR for plain text.",
    .options = OPTIONS(
        {"as", "SIDE", "The side to play, or a seat, or figures with commas; the first by default"},
        {"level", "LEVEL", "How well the computer plays: easy, normal or hard", false, solo_levels},
        {"save", "DIR", "The new game's folder; by default NAME-1, NAME-2 and so on"},
        {"seed", "TEXT", "Deal from this text, in place of 256 random bits"}),
    .run = run_play,
};
