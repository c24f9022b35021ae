// `sixgun publish`.
#include <sys/stat.h>

#include "game_summary.h"
#include "host/host.h"

static uid_t owner_of(Arena *arena, const char *path)
{
    struct stat facts = {0};
    for (path = path_real(arena, path); stat(path, &facts) != 0 && !str_equal(path, "/");) {
        path = path_parent(arena, path);
    }
    return facts.st_uid;
}

static Status run_publish(Call *call)
{
    const char *out = call->operands.items[1];
    Session session;

    if (!*out) {
        return call_refuse(call, "OUT is empty; name the folder to write the site in");
    }

    // Root makes no site that the game's owner could not replace, unless only root can write there.
    if (owner_of(call->arena, call->operands.items[0]) == owner_of(call->arena, out)) {
        become_owner(call->arena, out);
    }
    Status status =
        session_read_current(&session, call->arena, call->operands.items[0], call->diags);
    status = status == STATUS_DONE ? session_prepare(&session) : status;
    status = status == STATUS_DONE ? host_publish(&session, out) : status;
    if (status != STATUS_DONE) {
        return status;
    }

    buffer_format(
        &call->out, "Published %s at %s.\n%s\n", session.game->name,
        shown_path(call->arena, path_join(call->arena, out, "index.html")),
        session.game->result
            ? "The game is over, so the site shows all of it, but nothing that was private."
        : session.game->hosting->site_delay > 0
            ? "The site shows no more than the briefing declared, and nothing that was private."
            : "Until the game ends, the site holds only the public reports.");
    return STATUS_DONE;
}

const Command publish_command = {
    .name = "publish",
    .group = GROUP_GAME,
    .operands = "DIR OUT",
    .summary = "Write a static site for spectators",
    .description =
        "While the game runs, the site holds only the public reports. Once it has ended, it holds "
        "everybody's, and a record that `sixgun verify` can replay. Private speech, notes, "
        "comments, addresses and passwords are always left out.\n"
        "Run it again after each turn. In OUT it replaces index.html, turns and record, and leaves "
        "all else alone. It refuses a folder that is in a game, or holds another game's site.",
    .run = run_publish,
};
