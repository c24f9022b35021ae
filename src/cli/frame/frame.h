// From the words of a command line to the command that they name, its help and its completion.
#pragma once

#include "cli/command.h"

// `words` are those after the program's name.
Status dispatch(Call *call, TextList words);

// How many operands a command takes.
typedef struct {
    int fewest;
    int most;
} Arity;

Arity command_arity(Arena *arena, const Command *command);

extern const char *const help_group_titles[GROUP_COUNT];

// "sixgun turn DIR [OPTIONS]"
const char *help_usage(Arena *arena, const Command *command);
void help_describe(Buffer *out, const Command *command);
void help_list(Buffer *out);

// `words` are those after the program's name, and the last is the one being typed. The first line
// printed says which paths would also do: "files", "folders" or "none". Each further line is a
// word, a tab and its description. The shell picks out those that fit what has been typed.
void completion_offer(Call *call, TextList words);
