// Showing a host's settings, and how it is doing.
#include "../outbound/queue.h"
#include "../records.h"
#include "base/text.h"
#include "desk.h"
#include "health.h"
#include "trouble.h"

static void add_row(Desk *desk, const char *label, const char *value, const char *otherwise)
{
    buffer_format(desk->out, "%-17s%s\n", label,
                  text_one_line(desk->arena, value && *value ? value : otherwise));
}

static void add_stamp(Desk *desk, const char *label, int64_t time)
{
    add_row(desk, label, time > 0 ? time_describe(desk->arena, time, NULL) : NULL, "none yet");
}

static void add_troubles(Desk *desk, const char *root)
{
    Arena *arena = desk->arena;
    const HostHealth *health = health_load(arena, root);

    FOR_EACH (const Trouble, trouble, health->troubles) {
        if (!trouble->is_over) {
            const char *since = time_describe(arena, time_recorded(trouble->first), NULL);
            add_row(desk, "Trouble",
                    str_format(arena, "%s, since %s: %s", trouble->place, since,
                               str_join(arena, &trouble->messages, "; ", "; ")),
                    "");
        }
    }
}

// A game may be ticked with the rest, or by itself.
static void add_health(Desk *desk, const char *home, const HostConfig *config)
{
    int64_t with_rest = stamp_read(desk->arena, home, STAMP_TICK);
    int64_t alone = stamp_read(desk->arena, desk->folder, STAMP_TICK);

    add_stamp(desk, "Last good tick", alone > with_rest ? alone : with_rest);
    if (config->fetch.count > 0) {
        add_stamp(desk, "Last good fetch", stamp_read(desk->arena, home, STAMP_FETCH));
    }
    add_troubles(desk, home);
    if (home != desk->folder) {
        add_troubles(desk, desk->folder);
    }
}

void desk_describe_health(Desk *desk)
{
    const char *home = folder_host(desk->arena, desk->folder);
    HostConfig config;

    if (file_exists(path_join(desk->arena, home, HOST_FILE))) {
        config_read(desk->arena, home, false, &config, diag_ignored(desk->arena));
        buffer_add(desk->out, "\n");
        add_health(desk, home, &config);
    }
}

Status desk_describe_host(Desk *desk)
{
    Arena *arena = desk->arena;
    Sweep sweep = {arena, desk->diags, .now = desk->now};
    if (!sweep_open(&sweep, desk->folder, true)) {
        return sweep.status;
    }

    int waiting = files_waiting(arena, sweep_outbox(&sweep));
    FOR_EACH (const Listing, listing, sweep.games) {
        waiting += files_waiting(arena, game_outbox(arena, listing->folder));
    }

    const HostConfig *config = &sweep.config;
    const char *kept = path_join(arena, kept_mail_folder(arena, sweep.home), "new");
    add_row(desk, "Address", config->address, "");
    add_row(desk, "Moderator", config->moderator,
            "none; set one with --moderator to hear of trouble by mail");
    add_row(desk, "Sendmail", command_text(arena, &config->sendmail), "");
    add_row(desk, "Fetch", command_text(arena, &config->fetch), "none");
    add_row(desk, "Maildir", config->maildir,
            "none; have the mail server pipe mail to `sixgun receive`");
    add_row(desk, "Games", str_format(arena, "%d", sweep.games.count), "");
    add_row(desk, "Outbox", str_format(arena, "%d waiting", waiting), "");
    add_row(desk, "Kept mail",
            str_format(arena, "%d unread in %s", files_waiting(arena, kept), kept), "");
    add_health(desk, sweep.home, config);
    return STATUS_DONE;
}
