#include "host/config.h"

#include <glib.h>
#include <string.h>

#include "base/limits.h"
#include "host/times.h"
#include "mail/address.h"

#define LAST_GOOD_FILE POST_FOLDER "/host.last.yaml"
#define AT(member) offsetof(HostConfig, member)

static const Field fields[] = {
    {"address", FIELD_TEXT, AT(address), "Where players send their orders", FIELD_REQUIRED},
    {"name", FIELD_TEXT, AT(name), "The sender's name; Sixgun if left out"},
    {"moderator", FIELD_TEXT, AT(moderator), "Who is told of trouble, unless a game names its own"},
    {"sendmail", FIELD_TEXT, AT(sendmail), "The command that sends a message, as a list",
     FIELD_LIST},
    {"maildir", FIELD_TEXT, AT(maildir), "A Maildir that holds game mail only"},
    {"fetch", FIELD_TEXT, AT(fetch), "The command that fills the Maildir, as a list", FIELD_LIST},
    {"sendmail_timeout", FIELD_INT, AT(sendmail_timeout), "Seconds allowed for each message",
     .min = 1, .max = HOUR, .fallback = 30},
    {"fetch_timeout", FIELD_INT, AT(fetch_timeout), "Seconds allowed for the fetch", .min = 1,
     .max = HOUR, .fallback = 120},
    {"answers_per_day", FIELD_INT, AT(answers_per_day),
     "Answers to one player in a day of one turn", .min = 1, .max = 10000, .fallback = 30},
    {"standbys", FIELD_BOOL, AT(standbys), "Whether strangers may stand by for every game"},
    {"invited", FIELD_TEXT, AT(invited), "The only addresses, or @domains, that may join",
     FIELD_LIST},
    {"site", FIELD_TEXT, AT(site), "The folder in which `tick` keeps the club's site"},
    {NULL},
};

static const Schema schema = {"host file", sizeof(HostConfig), fields, LAYOUT_BLOCK};

static Mark config_mark(const HostConfig *config, const char *key, Diagnostics *diags)
{
    return config->origin.node ? origin_mark(&config->origin, key)
                               : mark_file(diags->arena, HOST_FILE);
}

static void check_address(const HostConfig *config, const char *key, const char *address,
                          Diagnostics *diags)
{
    if (address && !address_is_valid(address)) {
        diag_error(diags, config_mark(config, key, diags),
                   "\"%s\" is not a mail address; write a bare one, such as games@example.org",
                   address);
    }
}

static void check_command(Arena *arena, const HostConfig *config, const char *key,
                          const TextList *command, Diagnostics *diags)
{
    if (command->count == 1 && strchr(command->items[0], ' ') && !file_exists(command->items[0])) {
        TextList words = str_split(arena, command->items[0], ' ');
        diag_error(diags, config_mark(config, key, diags),
                   "no shell splits this command into words; write it as a list: [%s]",
                   str_join(arena, &words, ", ", ", "));
    }
}

bool config_check(Arena *arena, const HostConfig *config, Diagnostics *diags)
{
    int errors = diags->errors;

    check_address(config, "address", config->address, diags);
    check_address(config, "moderator", config->moderator, diags);
    FOR_EACH (const char *const, guest, config->invited) {
        check_address(config, "invited",
                      **guest == '@' ? str_format(arena, "anybody%s", *guest) : *guest, diags);
    }
    check_command(arena, config, "sendmail", &config->sendmail, diags);
    check_command(arena, config, "fetch", &config->fetch, diags);
    return diags->errors == errors;
}

static const char *expand_home(Arena *arena, const char *path)
{
    return str_starts(path, "~/") ? path_join(arena, g_get_home_dir(), path + 2) : path;
}

const char *config_anchor(Arena *arena, const char *home, const char *path)
{
    char *base = g_canonicalize_filename(home, NULL);
    char *whole = g_canonicalize_filename(expand_home(arena, path), base);

    path = str_copy(arena, whole);
    g_free(whole);
    g_free(base);
    return path;
}

static void expand_command(Arena *arena, const char *home, TextList *command)
{
    for (int i = 0; i < command->count; i++) {
        bool is_program_path = i == 0 && strchr(command->items[i], '/');
        command->items[i] = is_program_path ? config_anchor(arena, home, command->items[i])
                                            : expand_home(arena, command->items[i]);
    }
}

static Status read_file(Arena *arena, const char *path, HostConfig *config, Diagnostics *diags)
{
    Status status = file_read_record(arena, path, MEBIBYTE, &schema, config, diags);
    return status == STATUS_DONE && !config_check(arena, config, diags) ? STATUS_BAD_INPUT : status;
}

static void set_defaults(HostConfig *config)
{
    *config = (HostConfig){0};
    schema_init(&schema, config);
}

Status config_read(Arena *arena, const char *home, bool needed, HostConfig *config,
                   Diagnostics *diags)
{
    const char *path = path_join(arena, home, HOST_FILE);

    set_defaults(config);
    if (file_exists(path)) {
        return read_file(arena, path, config, diags);
    }
    return needed ? path_refuse(diags, path,
                                "there is no such file, so no way to send mail; make it with: "
                                "sixgun host %s --address ADDRESS",
                                home)
                  : STATUS_DONE;
}

static void make_ready(Arena *arena, const char *home, HostConfig *config)
{
    // Without -f, bounces would go to the account that cron runs as, and not to the games.
    if (config->sendmail.count == 0 && config->address) {
        text_list_add_words(arena, &config->sendmail,
                            WORDS("sendmail", "-t", "-oi", "-f", config->address));
    }
    expand_command(arena, home, &config->sendmail);
    expand_command(arena, home, &config->fetch);
    config->maildir = config->maildir ? config_anchor(arena, home, config->maildir) : NULL;
    config->site = config->site ? config_anchor(arena, home, config->site) : NULL;
}

Status config_load(Arena *arena, const char *home, bool needed, HostConfig *config,
                   Diagnostics *diags)
{
    // Without it no mail is read, so turns would be played without their orders.
    const char *last_good = path_join(arena, home, LAST_GOOD_FILE);
    if (!file_exists(path_join(arena, home, HOST_FILE)) && file_exists(last_good)) {
        set_defaults(config);
        return path_refuse(diags, path_join(arena, home, HOST_FILE),
                           "this file is missing, so no turn is played; copy %s here, or delete "
                           "that too if the games are to be played by file",
                           last_good);
    }

    Status status = config_read(arena, home, needed, config, diags);

    if (status == STATUS_DONE) {
        make_ready(arena, home, config);
    }
    return status;
}

void config_remember(Arena *arena, const char *home)
{
    const char *path = path_join(arena, home, LAST_GOOD_FILE);
    Bytes present = file_or_empty(arena, path_join(arena, home, HOST_FILE), MEBIBYTE);

    if (present.size > 0 && !bytes_equal(present, file_or_empty(arena, path, MEBIBYTE))) {
        file_replace(path, present, FILE_SECRET, diag_ignored(arena));
    }
}

void config_recall(Arena *arena, const char *home, HostConfig *config)
{
    set_defaults(config);
    if (read_file(arena, path_join(arena, home, LAST_GOOD_FILE), config, diag_ignored(arena)) ==
        STATUS_DONE) {
        make_ready(arena, home, config);
    } else {
        set_defaults(config);
    }
}

Status config_save(Arena *arena, const char *home, const HostConfig *config, Diagnostics *diags)
{
    const char *path = path_join(arena, home, HOST_FILE);
    Bytes old = {0};
    Status status = file_exists(path) ? file_read(arena, path, MEBIBYTE, &old, diags)
                                      : folder_make(home, FILE_SECRET, diags);
    if (status != STATUS_DONE) {
        return status;
    }
    return file_replace(path, yaml_keep_comments(arena, old, schema_write(arena, &schema, config)),
                        FILE_SECRET, diags);
}
