// Trying a host's mail commands as cron will run them.
#include <glib.h>

#include "../outbound/delivery.h"
#include "desk.h"
#include "mail/maildir.h"
#include "trouble.h"

#define CRON_PATH "/usr/bin:/bin"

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
