// From a scenario to a new game's folder.
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "host/config.h"
#include "host/host.h"

// "." has a name too.
static const char *folder_name(Arena *arena, const char *folder)
{
    const char *name = path_name(arena, folder);
    bool is_dots = str_equal(name, ".") || str_equal(name, "..");

    return text_repair(arena, is_dots && folder_exists(folder)
                                  ? path_name(arena, path_real(arena, folder))
                                  : name);
}

// "Friday Night" gives "friday-night".
static const char *id_from_words(Arena *arena, const char *words)
{
    const char *letters = "abcdefghijklmnopqrstuvwxyz0123456789";
    const char *next = text_fold(arena, words);
    Buffer id = {.arena = arena};
    bool parted = false;

    for (; *next && id.size + parted < LIMIT_ID_LENGTH; next++) {
        if (strchr(letters, *next) || (id.size > 0 && strchr("-_", *next))) {
            buffer_add(&id, parted ? "-" : "");
            buffer_add_char(&id, *next);
            parted = false;
        } else {
            parted = id.size > 0;
        }
    }
    return buffer_text(&id);
}

const char *host_game_name(Arena *arena, const NewGame *request)
{
    return request->name ? text_fold(arena, request->name)
                         : id_from_words(arena, folder_name(arena, request->folder));
}

static bool give_name(Game *game, const NewGame *request, Diagnostics *diags)
{
    Arena *arena = game->arena;
    const char *words = request->name ? request->name : folder_name(arena, request->folder);

    game->name = host_game_name(arena, request);
    if (text_is_id(game->name) && !text_is_reserved_id(game->name)) {
        return true;
    }
    diag_error(diags, (Mark){0},
               "a game cannot be called %s; give --name up to %d of a-z, 0-9, - and _, and no "
               "reserved word such as 'public'",
               schema_quote(arena, words), LIMIT_ID_LENGTH);
    return false;
}

// From the host.yaml in or beside the new folder, if there is one.
static const char *host_address(Arena *arena, const char *folder)
{
    const char *home =
        file_exists(path_join(arena, folder, HOST_FILE)) ? folder : path_parent(arena, folder);
    HostConfig config = {0};

    return config_read(arena, home, false, &config, diag_ignored(arena)) == STATUS_DONE
               ? config.address
               : NULL;
}

static void carry_over(Game *game, const Game *previous)
{
    Hosting *hosting = game->hosting;

    hosting->moderator = previous->hosting->moderator;
    hosting->schedule = previous->hosting->schedule;
    hosting->archive = previous->hosting->archive;
    hosting->no_advice = previous->hosting->no_advice;
    hosting->open = previous->hosting->open;
    hosting->site_delay = previous->hosting->site_delay;
    FOR_EACH (Player, player, game->players) {
        const Player *before = game_player(previous, player->id);
        if (before) {
            player->name = before->name;
            player->voice = before->voice;
            player->contact->other_emails = before->contact->other_emails;
            player->contact->away = before->contact->away;
            player->contact->resigned = before->contact->resigned;
            player->automatic |= before->contact->resigned;
        }
    }
}

static void join_campaign(Hosting *hosting, const Hosting *campaign)
{
    hosting->roster = campaign->roster;
    hosting->campaign_title = campaign->campaign_title;
    hosting->campaign_game = campaign->campaign_game;
    hosting->campaign_news = campaign->campaign_news;
    hosting->next = campaign->next;
}

// Nothing of an earlier game that served as the scenario may carry over, its secrets least of all.
static void set_up_hosting(Game *game, const NewGame *request)
{
    Arena *arena = game->arena;

    game->seed = request->seed ? request->seed : random_secret(arena);
    *game->hosting = (Hosting){
        .moderator = game->hosting->moderator,
        .schedule = request->schedule ? request->schedule : game->hosting->schedule,
        .archive = request->git ? "git" : game->hosting->archive,
        .no_advice = game->hosting->no_advice,
        .open = request->open,
        .site_delay = request->site_delay ? request->site_delay : game->hosting->site_delay,
    };
    game->narration->told.count = 0;

    bool by_mail = request->draft || request->open || request->previous || game->hosting->schedule;
    FOR_EACH (Player, player, game->players) {
        by_mail |= player->contact->email != NULL;
        player->contact->credential = 0;
        player->contact->former_emails.count = 0;
        player->contact->offered_to.count = 0;
        player->contact->offer_ends = NULL;
        player->missed = 0;
        player->automatic = player->contact->computer;
    }
    if (request->previous) {
        carry_over(game, request->previous);
    }
    if (request->campaign && by_mail) {
        join_campaign(game->hosting, request->campaign);
    }
    game->hosting->mail_key = by_mail ? random_secret(arena) : NULL;
    game->hosting->address = by_mail ? host_address(arena, request->folder) : NULL;
}

Status host_write_draft(const char *folder, Bytes bytes, Diagnostics *diags)
{
    Arena *holder = arena_new();
    const char *path = path_join(holder, folder, GAME_FILE);
    Status status = folder_make(folder, FILE_SECRET, diags);

    if (status == STATUS_DONE) {
        status = folder_lock(holder, folder, 0, diags);
    }
    if (status == STATUS_DONE &&
        (file_exists(path) || folder_exists(path_join(holder, folder, TURNS_FOLDER)))) {
        status = path_refuse(diags, folder,
                             "this folder holds a game already; choose another, or open a draft "
                             "with `sixgun start`");
    }
    if (status == STATUS_DONE) {
        status = file_replace(path, bytes, FILE_SECRET, diags);
    }
    arena_free(holder);
    return status;
}

Status host_prepare_draft(Arena *arena, Game *scenario, const NewGame *request, Bytes *bytes,
                          Diagnostics *diags)
{
    if (scenario->result) {
        diag_error(diags, origin_mark(&scenario->origin, "result"),
                   "this game is over; start from the game.yaml of one of its turns");
        return STATUS_BAD_INPUT;
    }
    if (file_exists(request->folder)) {
        return path_refuse(diags, request->folder,
                           "this is a file; name a folder for the game, after the scenario");
    }

    // The referee finds what is wrong in the goals while their lines are still the scenario's.
    bool sound = referee_open(game_copy(arena, scenario), diags) != NULL;
    sound &= give_name(scenario, request, diags);
    sound &= seats_fill(scenario, request, diags);
    if (!sound) {
        return STATUS_BAD_INPUT;
    }

    set_up_hosting(scenario, request);
    return game_save_checked(arena, scenario, path_join(arena, request->folder, GAME_FILE),
                             (Bytes){0}, bytes, diags);
}

Status host_draft(Arena *arena, Game *scenario, const NewGame *request, Diagnostics *diags)
{
    Bytes bytes;
    Status status = host_prepare_draft(arena, scenario, request, &bytes, diags);

    return status == STATUS_DONE ? host_write_draft(request->folder, bytes, diags) : status;
}
