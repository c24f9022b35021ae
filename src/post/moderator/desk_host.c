// Setting up a host.
#include <glib.h>

#include "../sweep.h"
#include "desk.h"

static const char *absolute(Arena *arena, const char *path)
{
    return str_starts(path, "~/") ? path : config_anchor(arena, ".", path);
}

static bool split_command(const Desk *desk, const char *text, TextList *command)
{
    char **words = NULL;
    if (!text) {
        return true;
    }
    if (*text && !g_shell_parse_argv(text, NULL, &words, NULL)) {
        desk_refuse(desk, "the command \"%s\" cannot be split into words; close its quotes", text);
        return false;
    }

    *command = (TextList){0};
    for (int i = 0; words && words[i]; i++) {
        VEC_PUSH(desk->arena, *command,
                 i == 0 && strchr(words[i], '/') ? absolute(desk->arena, words[i])
                                                 : str_copy(desk->arena, words[i]));
    }
    g_strfreev(words);

    const char *program = program_beyond_cron(desk->arena, command);
    if (program) {
        command->items[0] = program;
    }
    return true;
}

// Whoever names one game does not mean to change the others.
static bool reaches_other_games(const Desk *desk, const char *home)
{
    TextList games = {0};
    if (home == desk->folder ||
        folder_list_games(desk->arena, home, &games, diag_ignored(desk->arena)) != STATUS_DONE ||
        games.count < 2) {
        return false;
    }

    desk_refuse(desk,
                "this game shares its mail settings with the others in %s, so nothing is changed; "
                "to change them for all %d, name that folder; to give this game its own, move it "
                "out of there first",
                home, games.count);
    return true;
}

// A game's reports name its address, so games follow the host to a new one.
static void move_games(Sweep *sweep, const char *old_address)
{
    FOR_EACH (Listing, listing, sweep->games) {
        Arena *arena = arena_new();
        HostedGame *hosted = hosted_open(arena, listing->folder, sweep->now, diag_ignored(arena));
        Game *game = hosted->game;

        if (hosted->status == STATUS_DONE && game->hosting->mail_key &&
            (!game->hosting->address || str_equal(game->hosting->address, old_address))) {
            game->hosting->address = sweep->config.address;
            hosted_decide(hosted, "follow the host to a new address");
        }
        if (hosted->status != STATUS_DONE) {
            diag_warning(sweep->diags, mark_file(sweep->arena, listing->folder),
                         "this game could not be given the new address; mend what `sixgun check` "
                         "finds, and set `address` in its game.yaml");
        }
        listing->peeked = false;
        arena_free(arena);
    }
}

void desk_follow_host(Sweep *sweep)
{
    HostConfig last;

    config_recall(sweep->arena, sweep->home, &last);
    if (sweep->config.address && last.address && !str_equal(last.address, sweep->config.address)) {
        move_games(sweep, last.address);
    }
    if (sweep->config.address) {
        config_remember(sweep->arena, sweep->home);
    }
}

Status desk_set_host(Desk *desk, const HostSettings *settings)
{
    Arena *arena = desk->arena;
    const char *home = folder_host(arena, desk->folder);
    HostConfig config;
    Status status = config_read(arena, home, !settings->address, &config, desk->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    if (reaches_other_games(desk, home)) {
        return STATUS_BAD_INPUT;
    }

    const char *old_address = config.address;
    config.origin.node = NULL;
    config.address = settings->address ? settings->address : config.address;
    if (settings->moderator) {
        config.moderator = *settings->moderator ? settings->moderator : NULL;
    }
    if (settings->maildir) {
        config.maildir = *settings->maildir ? absolute(arena, settings->maildir) : NULL;
    }
    if (!split_command(desk, settings->sendmail, &config.sendmail) ||
        !split_command(desk, settings->fetch, &config.fetch) ||
        !config_check(arena, &config, desk->diags)) {
        return STATUS_BAD_INPUT;
    }
    status = config_save(arena, home, &config, desk->diags);

    Sweep sweep = {arena, desk->diags, .now = desk->now};
    if (status == STATUS_DONE && sweep_open(&sweep, home, true)) {
        if (!str_equal(old_address, config.address)) {
            move_games(&sweep, old_address);
        }
        desk_follow_host(&sweep);
    }
    return status;
}
