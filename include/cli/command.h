// The program's commands. To add one, define `const Command NAME_command = {` at the start of a
// line in any file of src/cli: the build finds it. Its table gives the parsing and the help.
#pragma once

#include <stdint.h>

#include "store/disk.h"
#include "view/view.h"

// A table of options ends with one whose name is NULL. Every command also takes --help.
typedef struct {
    const char *name;  // without the dashes
    const char *value; // what the help calls its value, or NULL if it takes none
    const char *help;
    bool repeats;
    const char *const *choices; // for a shell to offer; may be NULL
} Option;

#define OPTIONS(...) ((const Option[]){__VA_ARGS__, {0}})
#define NOW_OPTION                                                                                 \
    {                                                                                              \
        "now", "TIME", "Use this time, such as 2027-03-05T20:00:00Z, in place of the clock"        \
    }

// In the order of the help.
typedef enum {
    GROUP_GAME,
    GROUP_HOSTING,
    GROUP_DESK,
    GROUP_DESIGN,
    GROUP_COUNT,
} CommandGroup;

enum {
    ANY_NUMBER = 1 << 30
};

typedef struct Call Call;

typedef struct {
    const char *name;
    CommandGroup group;
    const char *operands;    // "DIR [FILE...]" or "SCENARIO | DIR", which also says how many
    int most;                // if not 0, it takes from one to this many, whatever that says
    const char *summary;     // one short line
    const char *description; // paragraphs, parted by "\n"; may be NULL
    const Option *options;   // may be NULL
    bool changes_game;       // in its first operand, as all for hosting and the desk do
    Status (*run)(Call *call);
} Command;

typedef struct {
    const Option *option;
    const char *value; // "" if it takes none
} GivenOption;

// One run of a command. When it returns, `diags` goes to standard error and `out` to standard
// output.
struct Call {
    Arena *arena;
    Diagnostics *diags;
    Buffer out;
    const char *program; // as it was started
    const Command *command;
    TextList operands;
    VEC(GivenOption) given;
    int64_t now; // from --now, or else the clock
};

// In the order of their names, ending with NULL.
extern const Command *const commands[];
// NULL if there is none.
const Command *command_named(const char *name);

bool call_has(const Call *call, const char *option);
// NULL if it was not given.
const char *call_text(const Call *call, const char *option);
// The same as valid UTF-8.
const char *call_words(const Call *call, const char *option);
// The same, folded for comparing.
const char *call_name(const Call *call, const char *option);
TextList call_texts(const Call *call, const char *option);
// Leaves `number` alone if the option was not given. On false, return STATUS_BAD_USAGE.
bool call_number(Call *call, const char *option, int least, int most, int *number);

// Reports a mistake in the command line, and returns STATUS_BAD_USAGE.
Status call_refuse(Call *call, const char *format, ...) PRINTF_LIKE(2, 3);
void call_print_json(Call *call, const Value *value);
// Prints and empties `diags` and `out` at once. False if standard output could not be written.
bool call_flush(Call *call);

// If root is running the program, it goes on as the user who owns `path`, or who owns the nearest
// folder above it that exists. It stays root if that user could not reach it.
void become_owner(Arena *arena, const char *path);

// For an operand that may be a player's JSON report, where a scenario would also do. A scenario may
// be JSON too, so the first looks inside the file.
bool subject_is_report(Arena *arena, const char *path);
Status subject_read_report(Call *call, const char *path, const View **view);
