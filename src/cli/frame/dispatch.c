#include "frame.h"

#include <string.h>
#include <time.h>

#include "base/text.h"
#include "host/times.h"
#include "schema/schema.h"

static bool asks_for_help(const char *word)
{
    return str_equal(word, "--help") || str_equal(word, "-h");
}

const Command *command_named(const char *name)
{
    const Command *const *command = commands;

    while (*command && !str_equal((*command)->name, name)) {
        command++;
    }
    return *command;
}

static const Command *find_command(Call *call, const char *name)
{
    const Command *found = command_named(name);
    if (found) {
        return found;
    }

    TextList names = {0};
    for (const Command *const *command = commands; *command; command++) {
        VEC_PUSH(call->arena, names, (*command)->name);
    }
    VEC_PUSH(call->arena, names, name[0] == '-' ? "--help" : "help");
    VEC_PUSH(call->arena, names, "--version");

    name = text_repair(call->arena, name);
    const char *meant = text_suggest(call->arena, name, &names);
    call_refuse(call, "there is no command %s; %s", schema_quote(call->arena, name),
                meant ? str_format(call->arena, "did you mean '%s'?", meant)
                      : "`sixgun --help` lists them");
    return NULL;
}

static const Option *find_option(Call *call, const char *typed)
{
    TextList names = {0};

    for (const Option *option = call->command->options; option && option->name; option++) {
        const char *name = str_format(call->arena, "--%s", option->name);
        if (str_equal(name, typed)) {
            return option;
        }
        VEC_PUSH(call->arena, names, name);
    }
    VEC_PUSH(call->arena, names, "--help");

    typed = text_repair(call->arena, typed);
    call_refuse(call, "`%s` has no option %s; %s", call->command->name,
                schema_quote(call->arena, typed), schema_advice(call->arena, typed, &names));
    return NULL;
}

// Takes `--name`, `--name=value` or `--name value`, and moves `next` past it.
static Status take_option(Call *call, TextList words, int *next)
{
    const char *word = words.items[(*next)++];
    size_t length = strcspn(word, "=");
    const char *value = word[length] ? word + length + 1 : NULL;
    const Option *option = find_option(call, str_slice(call->arena, word, length));
    if (!option) {
        return STATUS_BAD_USAGE;
    }

    if (option->value && !value && *next < words.count && !str_starts(words.items[*next], "--")) {
        value = words.items[(*next)++];
    }
    if (option->value && !value) {
        return call_refuse(call, "--%s needs a value; write --%s %s", option->name, option->name,
                           option->value);
    }
    if (value && !option->value) {
        return call_refuse(call, "--%s takes no value; give it alone, or leave it out",
                           option->name);
    }
    if (value && !option->repeats && call_has(call, option->name)) {
        return call_refuse(call, "--%s is given twice; keep one", option->name);
    }

    VEC_PUSH(call->arena, call->given, (GivenOption){option, value ? value : ""});
    return STATUS_DONE;
}

Arity command_arity(Arena *arena, const Command *command)
{
    if (command->most > 0) {
        return (Arity){1, command->most};
    }

    TextList forms = str_split(arena, command->operands, '|');
    Arity arity = {ANY_NUMBER, 0};
    FOR_EACH (const char *const, form, forms) {
        TextList words = str_split(arena, *form, ' ');
        Arity own = {0};
        FOR_EACH (const char *const, word, words) {
            own.fewest += **word && **word != '[';
            own.most += **word != '\0';
        }
        arity.fewest = min_int(arity.fewest, own.fewest);
        arity.most = max_int(arity.most, strstr(*form, "...") ? ANY_NUMBER : own.most);
    }
    return arity;
}

static Status check_operands(Call *call)
{
    const Command *command = call->command;
    const char *usage = help_usage(call->arena, command);
    Arity arity = command_arity(call->arena, command);

    if (call->operands.count < arity.fewest) {
        return call_refuse(call, "`%s` lacks an argument; write %s", command->name, usage);
    }
    if (call->operands.count > arity.most) {
        const char *extra = text_repair(call->arena, call->operands.items[arity.most]);
        return call_refuse(call,
                           "%s is one word too many; write %s, with quotes round any value that "
                           "has spaces",
                           schema_quote(call->arena, extra), usage);
    }
    // A script's unset variable must not stand for the current folder, or for the root.
    if (text_list_has(&call->operands, "")) {
        return call_refuse(call, "one of the arguments is empty; write %s", usage);
    }
    return STATUS_DONE;
}

static Status read_clock(Call *call)
{
    const char *text = call_words(call, "now");

    call->now = (int64_t)time(NULL);
    if (text && !time_parse(text, NULL, &call->now)) {
        return call_refuse(call, "--now cannot be %s; give a time such as 2027-03-05T20:00:00Z",
                           schema_quote(call->arena, text));
    }
    return STATUS_DONE;
}

static Status run_command(Call *call, TextList words)
{
    for (int i = 1; i < words.count && !str_equal(words.items[i], "--"); i++) {
        if (asks_for_help(words.items[i])) {
            help_describe(&call->out, call->command);
            return STATUS_DONE;
        }
    }

    bool options_ended = false;
    for (int next = 1; next < words.count;) {
        const char *word = words.items[next];
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            VEC_PUSH(call->arena, call->operands, word);
            next++;
        } else if (str_equal(word, "--")) {
            options_ended = true;
            next++;
        } else if (take_option(call, words, &next) != STATUS_DONE) {
            return STATUS_BAD_USAGE;
        }
    }

    if (check_operands(call) != STATUS_DONE || read_clock(call) != STATUS_DONE) {
        return STATUS_BAD_USAGE;
    }

    CommandGroup group = call->command->group;
    if (group == GROUP_HOSTING || group == GROUP_DESK || call->command->changes_game) {
        become_owner(call->arena, call->operands.items[0]);
    }
    return call->command->run(call);
}

static Status show_help(Call *call, const char *topic)
{
    if (!topic || str_equal(topic, "help")) {
        help_list(&call->out);
        return STATUS_DONE;
    }

    const Command *command = find_command(call, topic);
    if (!command) {
        return STATUS_BAD_USAGE;
    }
    help_describe(&call->out, command);
    return STATUS_DONE;
}

Status dispatch(Call *call, TextList words)
{
    if (words.count == 0) {
        help_list(&call->out);
        return call_refuse(call, "no command was given; write sixgun COMMAND");
    }

    const char *first = words.items[0];
    if (asks_for_help(first) || str_equal(first, "help")) {
        return show_help(call, words.count > 1 ? words.items[1] : NULL);
    }
    if (str_equal(first, "--version")) {
        buffer_add(&call->out, "sixgun " SIXGUN_VERSION "\n");
        return STATUS_DONE;
    }
    if (str_equal(first, "--complete")) {
        completion_offer(call, (TextList){.items = words.items + 1, .count = words.count - 1});
        return STATUS_DONE;
    }

    call->command = find_command(call, first);
    return call->command ? run_command(call, words) : STATUS_BAD_USAGE;
}
