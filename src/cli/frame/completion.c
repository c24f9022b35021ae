// What a shell offers at a tab, made from the commands' tables.
#include "frame.h"

#include <string.h>

#include "host/order_files.h"
#include "host/session.h"

// Each includes the one before.
typedef enum {
    PATHS_NONE,
    PATHS_FOLDERS,
    PATHS_FILES,
} Paths;

typedef struct {
    Arena *arena;
    const Command *command;
    TextList operands; // those before the word being typed
    Paths paths;
    Buffer lines;
} Offer;

static const char *const path_names[] = {"none", "folders", "files"};

// What the tables call the values that are paths.
static const char *const folder_values[] = {"DIR", "ROOT", "OUT", "PATH", NULL};
static const char *const file_values[] = {"FILE", "REPORT", "ROSTER", "SCENARIO", "GAME", "", NULL};

static void offer_word(Offer *offer, const char *word, const char *description)
{
    buffer_format(&offer->lines, "%s\t%s\n", word, description);
}

static void offer_commands(Offer *offer)
{
    for (const Command *const *command = commands; *command; command++) {
        offer_word(offer, (*command)->name, (*command)->summary);
    }
}

static void offer_options(Offer *offer)
{
    for (const Option *option = offer->command->options; option && option->name; option++) {
        offer_word(offer, str_format(offer->arena, "--%s", option->name), option->help);
    }
    offer_word(offer, "--help", "Show the help");
}

static void offer_names(Offer *offer, TextList names)
{
    FOR_EACH (const char *const, name, names) {
        offer_word(offer, *name, "");
    }
}

static void offer_players(Offer *offer)
{
    Game *game = NULL;

    if (offer->operands.count > 0 && scenario_read(offer->arena, offer->operands.items[0], &game,
                                                   diag_ignored(offer->arena)) == STATUS_DONE) {
        offer_names(offer, player_ids(offer->arena, game));
    }
}

// A command's description shows each of its actions as `COMMAND ACTION ...`.
static void offer_actions(Offer *offer)
{
    const char *opening = str_format(offer->arena, "`%s ", offer->command->name);
    const char *next = offer->command->description;

    while (next && (next = strstr(next, opening))) {
        next += strlen(opening);
        offer_word(offer, str_slice(offer->arena, next, strcspn(next, " `")), "");
    }
}

// `value` is as the help shows it, such as "DIR" or "[FILE...]".
static void offer_value(Offer *offer, const char *value)
{
    value += strspn(value, "[");
    const char *name = str_slice(offer->arena, value, strcspn(value, "]."));

    if (str_index(file_values, name) >= 0) {
        offer->paths = PATHS_FILES;
    } else if (str_index(folder_values, name) >= 0 && offer->paths == PATHS_NONE) {
        offer->paths = PATHS_FOLDERS;
    }

    if (str_equal(name, "SCENARIO") || str_equal(name, "GAME")) {
        offer_names(offer, scenario_names(offer->arena));
    } else if (str_equal(name, "PLAYER") || str_equal(name, "ID")) {
        offer_players(offer);
    } else if (str_equal(name, "ACTION")) {
        offer_actions(offer);
    } else if (str_equal(name, "RULES")) {
        for (SystemList system = rule_systems(); *system; system++) {
            offer_word(offer, (*system)->name, "");
        }
    }
}

// The next operand of every form in a usage such as "RULES [WEAPON] | GAME FIRER TARGET".
static void offer_operand(Offer *offer)
{
    TextList values = str_split(offer->arena, offer->command->operands, ' ');
    int place = 0;
    FOR_EACH (const char *const, value, values) {
        bool repeats = strstr(*value, "...") != NULL;
        if (str_equal(*value, "|")) {
            place = 0;
            continue;
        }
        if (place == offer->operands.count || (repeats && place < offer->operands.count)) {
            offer_value(offer, *value);
        }
        place++;
    }
}

// The option that `word` names, with or without its "=VALUE", if it takes a value.
static const Option *option_with_value(const Offer *offer, const char *word)
{
    const char *typed = str_slice(offer->arena, word, strcspn(word, "="));

    for (const Option *option = offer->command->options; option && option->name; option++) {
        if (option->value && str_starts(typed, "--") && str_equal(option->name, typed + 2)) {
            return option;
        }
    }
    return NULL;
}

static void offer_argument(Offer *offer, TextList words)
{
    const char *last = words.items[words.count - 1];
    const Option *waiting = NULL;

    for (int i = 1; i < words.count - 1; i++) {
        const char *word = words.items[i];
        const Option *option = waiting ? NULL : option_with_value(offer, word);
        // A report stands in place of the game folder.
        if (option ? str_starts(option->value, "REPORT") : !waiting && word[0] != '-') {
            VEC_PUSH(offer->arena, offer->operands, word);
        }
        waiting = strchr(word, '=') ? NULL : option;
    }
    if (!waiting && strchr(last, '=')) {
        waiting = option_with_value(offer, last);
    }

    if (waiting) {
        offer_value(offer, waiting->value);
        for (const char *const *choice = waiting->choices; choice && *choice; choice++) {
            offer_word(offer, *choice, "");
        }
    } else if (last[0] == '-' ||
               offer->operands.count >= command_arity(offer->arena, offer->command).most) {
        offer_options(offer);
    } else {
        offer_operand(offer);
    }
}

void completion_offer(Call *call, TextList words)
{
    Offer offer = {.arena = call->arena, .lines = {.arena = call->arena}};
    const char *first = words.count > 0 ? words.items[0] : "";

    offer.command = command_named(first);
    if (words.count <= 1 && first[0] == '-') {
        offer_word(&offer, "--help", "List the commands");
        offer_word(&offer, "--version", "Show the version");
    } else if (words.count <= 1) {
        offer_commands(&offer);
        offer_word(&offer, "help", "Describe a command");
    } else if (words.count == 2 && str_equal(first, "help")) {
        offer_commands(&offer);
    } else if (offer.command) {
        offer_argument(&offer, words);
    }
    buffer_format(&call->out, "%s\n%s", path_names[offer.paths], buffer_text(&offer.lines));
}
