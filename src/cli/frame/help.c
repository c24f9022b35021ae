// The help, made from the commands' tables.
#include "frame.h"

#include "base/text.h"

enum {
    WIDTH = 79,
    COMMAND_COLUMN = 14,
    OPTION_COLUMN = 22,
};

const char *const help_group_titles[GROUP_COUNT] = {
    [GROUP_GAME] = "Running a game",
    [GROUP_HOSTING] = "Hosting by mail",
    [GROUP_DESK] = "The moderator's desk",
    [GROUP_DESIGN] = "Playing alone, and designing",
};

// The term, then the text wrapped from `column`: on the next line, if the term is too long.
static void add_entry(Buffer *out, const char *term, const char *text, int column)
{
    TextList lines = text_wrap(out->arena, text, WIDTH - column);
    int used = 2 + text_width(term);

    buffer_format(out, "  %s", term);
    if (used + 2 > column) {
        buffer_add_char(out, '\n');
        used = 0;
    }
    FOR_EACH (const char *const, line, lines) {
        buffer_format(out, "%*s%s\n", column - used, "", *line);
        used = 0;
    }
}

static void add_paragraphs(Buffer *out, const char *text)
{
    TextList paragraphs = str_split(out->arena, text, '\n');

    FOR_EACH (const char *const, paragraph, paragraphs) {
        TextList lines = text_wrap(out->arena, *paragraph, WIDTH);
        if (**paragraph) {
            buffer_format(out, "\n%s\n", str_join(out->arena, &lines, "\n", "\n"));
        }
    }
}

const char *help_usage(Arena *arena, const Command *command)
{
    const char *operands = command->operands;

    return str_format(arena, "sixgun %s%s%s%s", command->name, *operands ? " " : "", operands,
                      command->options ? " [OPTIONS]" : "");
}

void help_describe(Buffer *out, const Command *command)
{
    buffer_format(out, "Usage: %s\n", help_usage(out->arena, command));
    add_paragraphs(out, str_format(out->arena, "%s.", command->summary));
    add_paragraphs(out, command->description ? command->description : "");

    buffer_add(out, "\nOptions:\n");
    for (const Option *option = command->options; option && option->name; option++) {
        const char *term = str_format(out->arena, "--%s%s%s", option->name,
                                      option->value ? " " : "", option->value ? option->value : "");
        add_entry(out, term, option->help, OPTION_COLUMN);
    }
    add_entry(out, "--help", "Show this help", OPTION_COLUMN);
}

static void add_group(Buffer *out, CommandGroup group)
{
    bool titled = false;

    for (const Command *const *command = commands; *command; command++) {
        if ((*command)->group != group) {
            continue;
        }
        if (!titled) {
            buffer_format(out, "\n%s:\n", help_group_titles[group]);
            titled = true;
        }
        add_entry(out, (*command)->name, (*command)->summary, COMMAND_COLUMN);
    }
}

void help_list(Buffer *out)
{
    buffer_add(out, "Usage: sixgun COMMAND [ARGUMENTS]\n\n"
                    "Sixgun referees skirmish gunfights that are played by email or by file.\n");
    for (int group = 0; group < GROUP_COUNT; group++) {
        add_group(out, (CommandGroup)group);
    }
    add_paragraphs(out, "To begin, choose a game from `sixgun scenarios` and run `sixgun new "
                        "SCENARIO DIR`. `sixgun COMMAND --help` describes a command, and `sixgun "
                        "--version` gives the version.\n"
                        "Exit status: 0 done, 1 bad input, 2 bad usage, 74 an I/O failure, 75 try "
                        "later.");
}
