// Running under cron or systemd: the lines for them, and a trial of the host's commands.
#include <glib.h>

#include "../sweep.h"
#include "desk.h"
#include "host/config.h"
#include "mail/maildir.h"
#include "trouble.h"

#define CRON_PATH "/usr/bin:/bin"

const char *program_beyond_cron(Arena *arena, const TextList *command)
{
    const char *const *usual =
        WORDS("/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/local/bin", "/usr/local/sbin");
    bool is_bare = command->count > 0 && !strchr(command->items[0], '/');
    char *found = is_bare ? g_find_program_in_path(command->items[0]) : NULL;
    const char *path =
        found && str_index(usual, path_parent(arena, found)) < 0 ? str_copy(arena, found) : NULL;

    g_free(found);
    return path;
}

static bool word_needs_quotes(const char *word)
{
    return !*word || word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "/._+-@")] != '\0';
}

const char *command_text(Arena *arena, const TextList *command)
{
    TextList words = {0};

    FOR_EACH (const char *const, word, *command) {
        char *quoted = g_shell_quote(*word);
        VEC_PUSH(arena, words, word_needs_quotes(*word) ? str_copy(arena, quoted) : *word);
        g_free(quoted);
    }
    return str_join(arena, &words, " ", " ");
}

// `own` is where this user's PATH has the program, or NULL.
static void explain_path(Desk *desk, const char *key, const char *own)
{
    if (own) {
        desk_refuse(desk,
                    "cron's PATH is only " CRON_PATH "; if that is the cause, write %s in full "
                    "under `%s` in " HOST_FILE ", and likewise any program that it starts",
                    own, key);
    }
}

static bool test_way_out(Desk *desk, Sweep *sweep, const char *recipient)
{
    Arena *arena = desk->arena;
    Value *data = value_map(arena);
    Letter letter = {.to = recipient};
    value_set_text(data, "address", sweep->config.address);
    if (!sweep_write_letter(sweep, arena, "test", random_secret(arena), data, &letter,
                            desk->diags)) {
        return sweep_note(sweep, STATUS_BAD_INPUT);
    }

    const char *problem = NULL;
    Refusal refusal = sweep_deliver(sweep, arena, &letter, &problem);
    if (refusal != REFUSAL_NONE) {
        return sweep_note(sweep, desk_refuse(desk, "the test mail to %s was not sent: %s; %s",
                                             recipient, problem, refusal_advice(refusal)));
    }
    buffer_format(desk->out, "A test mail has gone to %s.\n", recipient);
    return true;
}

Status desk_test_host(Desk *desk, const char *recipient)
{
    Arena *arena = desk->arena;
    Sweep sweep = {arena, desk->diags, .now = desk->now};
    if (!sweep_open(&sweep, desk->folder, true)) {
        return sweep.status;
    }

    const char *own_sendmail = program_beyond_cron(arena, &sweep.config.sendmail);
    const char *own_fetch = program_beyond_cron(arena, &sweep.config.fetch);
    g_setenv("PATH", CRON_PATH, TRUE);

    if (!test_way_out(desk, &sweep, recipient)) {
        explain_path(desk, "sendmail", own_sendmail);
    }
    if (!host_fetch(&sweep)) {
        explain_path(desk, "fetch", own_fetch);
    } else if (sweep.config.fetch.count > 0) {
        buffer_add(desk->out, "The fetch command works.\n");
    }

    MaildirEntries entries = {0};
    if (sweep.config.maildir &&
        sweep_note(&sweep, maildir_list(arena, sweep.config.maildir, &entries, desk->diags))) {
        buffer_format(desk->out, "The Maildir can be read. Messages in it: %d.\n", entries.count);
    }
    return sweep.status;
}

// `program` is as it was started.
static TextList tick_command(const Desk *desk, const char *program)
{
    Arena *arena = desk->arena;
    char *found = g_find_program_in_path(program);
    TextList command = {0};

    text_list_add_words(arena, &command,
                        WORDS(config_anchor(arena, ".", found ? found : program), "tick",
                              config_anchor(arena, ".", folder_host(arena, desk->folder))));
    g_free(found);
    return command;
}

// Cron hands the line to a shell, after turning each bare % into a line break.
void desk_describe_cron(Desk *desk, const char *program)
{
    TextList command = tick_command(desk, program);

    buffer_format(desk->out,
                  "\nTo run the games, add this line with `crontab -e`:\n\n*/5 * * * * %s\n",
                  str_replace(desk->arena, command_text(desk->arena, &command), "%", "\\%"));
}

static const char *systemd_word(Arena *arena, const char *word)
{
    static const char *const escapes[][2] = {
        {"\\", "\\\\"}, {"\"", "\\\""}, {"%", "%%"}, {"$", "$$"}};
    if (!word_needs_quotes(word)) {
        return word;
    }

    for (int i = 0; i < COUNT_OF(escapes); i++) {
        word = str_replace(arena, word, escapes[i][0], escapes[i][1]);
    }
    return str_format(arena, "\"%s\"", word);
}

// Exim's sendmail returns at once and delivers from a child, which the usual KillMode would end.
void desk_describe_timer(Desk *desk, const char *program)
{
    TextList command = tick_command(desk, program);

    buffer_format(desk->out,
                  "# ~/.config/systemd/user/sixgun.service\n"
                  "[Unit]\nDescription=Sixgun games\n\n"
                  "[Service]\nType=oneshot\nKillMode=process\nExecStart=%s tick %s\n\n"
                  "# ~/.config/systemd/user/sixgun.timer\n"
                  "[Unit]\nDescription=Sixgun games, every five minutes\n\n"
                  "[Timer]\nOnCalendar=*:0/5\n\n"
                  "[Install]\nWantedBy=timers.target\n\n"
                  "# Then: systemctl --user enable --now sixgun.timer && loginctl enable-linger\n",
                  systemd_word(desk->arena, command.items[0]),
                  systemd_word(desk->arena, command.items[2]));
}
