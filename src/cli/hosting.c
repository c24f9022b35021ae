// `sixgun receive`, `send`, `tick` and `host`.
#include <signal.h>
#include <unistd.h>

#include "cli/command.h"
#include "post/desk.h"
#include "post/run.h"

#define ROOT_HELP "ROOT is a game folder, or a folder of them. "

// A mail server may bounce a mail whose pipe dies, though the mail is in the spool.
static void ask_for_another_try(int cause)
{
    (void)cause;
    _exit(STATUS_TRY_LATER);
}

static Status run_receive(Call *call)
{
    const char *root = call->operands.items[0];
    const char *maildir = call_text(call, "maildir");
    if (maildir) {
        return post_receive_maildir(call->arena, root, maildir, call->now, call->diags);
    }
    if (isatty(STDIN_FILENO)) {
        return call_refuse(call, "there is no mail to take; pipe one in, or give --maildir");
    }
    signal(SIGABRT, ask_for_another_try);
    signal(SIGSEGV, ask_for_another_try);
    return post_receive(call->arena, root, STDIN_FILENO, call->now, call->diags);
}

const Command receive_command = {
    .name = "receive",
    .group = GROUP_HOSTING,
    .operands = "ROOT",
    .summary = "Take one mail from standard input, or all new mail in a Maildir",
    .description = ROOT_HELP
    "Accepted orders go into the game's orders/ and the answer into its outbox/. The exit status "
    "is 0 once a piped mail is dealt with, even by refusing it. Otherwise it is 75, which tells a "
    "mail server to try again later, and that is always safe.",
    .options =
        OPTIONS({"maildir", "PATH", "Read this Maildir in place of standard input"}, NOW_OPTION),
    .run = run_receive,
};

static Status run_send(Call *call)
{
    return post_send(call->arena, call->operands.items[0], call->now, call->diags);
}

const Command send_command = {
    .name = "send",
    .group = GROUP_HOSTING,
    .operands = "ROOT",
    .summary = "Deliver the mail that waits in the outboxes",
    .description = ROOT_HELP "It tries every letter, even one that `tick` is leaving for later. "
                             "One that cannot be sent stays for the next try.",
    .options = OPTIONS(NOW_OPTION),
    .run = run_send,
};

static Status run_tick(Call *call)
{
    return post_tick(call->arena, call->operands.items[0], call->now, call->diags);
}

const Command tick_command = {
    .name = "tick",
    .group = GROUP_HOSTING,
    .operands = "ROOT",
    .summary = "For cron: take mail, remind, play the turns that are due, and send",
    .description = ROOT_HELP "It prints nothing when all is well. It names a broken game, carries "
                             "on with the others, and exits non-zero. Trouble that lasts an hour "
                             "is mailed to the moderator, once a day.",
    .options = OPTIONS(NOW_OPTION),
    .run = run_tick,
};

static Status run_host(Call *call)
{
    Desk desk = {call->arena, call->diags, call->operands.items[0], call->now, &call->out};
    HostSettings settings = {
        .address = call_text(call, "address"),
        .moderator = call_text(call, "moderator"),
        .sendmail = call_text(call, "sendmail"),
        .maildir = call_text(call, "maildir"),
        .fetch = call_text(call, "fetch"),
    };
    bool changes = settings.address || settings.moderator || settings.sendmail ||
                   settings.maildir || settings.fetch;
    Status status = changes ? desk_set_host(&desk, &settings) : STATUS_DONE;
    if (status != STATUS_DONE) {
        return status;
    }
    if (call_has(call, "test")) {
        return desk_test_host(&desk, call_text(call, "test"));
    }
    if (call_has(call, "systemd")) {
        desk_describe_timer(&desk, call->program);
        return STATUS_DONE;
    }

    status = desk_describe_host(&desk);
    if (status == STATUS_DONE) {
        desk_describe_cron(&desk, call->program);
    }
    return status;
}

const Command host_command = {
    .name = "host",
    .group = GROUP_HOSTING,
    .operands = "ROOT",
    .summary = "Set up or test hosting by mail, and print the cron line",
    .description = "ROOT is the folder that holds, or will hold, your games. The settings go into "
                   "ROOT/host.yaml. Those that you leave out stay as they are, and an empty one "
                   "is removed.",
    .options =
        OPTIONS({"address", "ADDRESS", "Where players write; needed the first time"},
                {"moderator", "ADDRESS", "Who is told of trouble"},
                {"sendmail", "COMMAND", "What sends a message, such as \"msmtp -t\""},
                {"fetch", "COMMAND", "What fills the Maildir, such as \"mbsync games\""},
                {"maildir", "PATH", "A Maildir that holds game mail only"},
                {"test", "ADDRESS", "Send one mail there now, and try the fetch, with cron's PATH"},
                {"systemd", NULL, "Print a systemd timer in place of the cron line"}, NOW_OPTION),
    .run = run_host,
};
