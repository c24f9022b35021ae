#include "base/files.h"
#include "base/limits.h"
#include "post/roster.h"
#include "store/run.h"

enum {
    ROSTER_WAIT = 2
};

// A roster that is reached through a link is locked and replaced where it really is.
Status roster_file_lock(Arena *holder, const char *path, Diagnostics *diags)
{
    const char *folder = path_parent(holder, path_real(holder, path));
    Status status = folder_exists(folder)
                        ? folder_lock(holder, folder, ROSTER_WAIT, diag_ignored(holder))
                        : STATUS_DONE;
    if (status != STATUS_DONE) {
        diag_error(diags, mark_file(diags->arena, path), "%s",
                   status == STATUS_TRY_LATER
                       ? "another command is at work in this roster's folder; try again shortly"
                       : "this roster's folder cannot be locked; check its permissions");
    }
    return status;
}

Status roster_file_read(Arena *arena, const char *path, Campaign **campaign, Diagnostics *diags)
{
    const Source *source = NULL;
    Status status = file_read_text(arena, path, LIMIT_GAME_FILE, &source, diags);

    *campaign = source ? campaign_load(arena, source, rule_systems(), diags) : NULL;
    return *campaign ? STATUS_DONE : first_failure(status, STATUS_BAD_INPUT);
}

Status roster_file_open(Arena *holder, Arena *arena, const char *path, Campaign **campaign,
                        Diagnostics *diags)
{
    Status status = roster_file_lock(holder, path, diags);
    return status == STATUS_DONE ? roster_file_read(arena, path, campaign, diags) : status;
}

Status roster_file_write(const char *path, const Campaign *campaign, Diagnostics *diags)
{
    Arena *arena = campaign->arena;
    const Source *old = origin_mark(&campaign->origin, NULL).source;
    Bytes bytes =
        yaml_keep_comments(arena, bytes_of(old ? old->text : ""), campaign_save(campaign));
    if (bytes.size > LIMIT_GAME_FILE ||
        !campaign_load(arena, &(Source){path, bytes.data}, rule_systems(), diag_ignored(arena))) {
        return path_refuse(
            diags, path, "the roster would be past the limits of a file; remove old games from it");
    }
    return file_replace(path_real(arena, path), bytes, FILE_SECRET, diags);
}

// An undo's record has the game file as it found it, which may have been ruined.
static const Game *undone_game(const Session *session, int undo)
{
    Arena *arena = session->arena;
    const char *record = undo_path(arena, session->folder, undo, NULL);
    const Game *game = game_or_null(arena, path_join(arena, record, GAME_FILE));

    return game ? game : game_or_null(arena, path_join(arena, record, UNDONE_TURN "/" AFTER_FILE));
}

// A fold that recorded no services was made by a program that recorded no revisions, so the endings
// that such a program played come first. After that, the later comes first.
static Ending read_endings(const Session *session)
{
    Arena *arena = session->arena;
    const Archive *archive = &session->archive;
    Ending ending = {session->game, archive_last_undo(archive)};
    VEC(const Game *) revised = {0};
    for (int i = archive->undos.count; i >= 0; i--) {
        bool is_undone = i < archive->undos.count;
        const Game *game =
            is_undone ? undone_game(session, archive->undos.items[i]) : session->game;
        const char *record =
            is_undone ? undo_path(arena, session->folder, archive->undos.items[i], "turn")
                      : turn_path(arena, session->folder, archive_last_turn(archive), NULL);
        if (!game || !game->result) {
            continue;
        }
        if (run_or_empty(arena, record).revision > 0) {
            VEC_PUSH(arena, revised, game);
        } else {
            VEC_PUSH(arena, ending.had, game);
        }
    }
    VEC_APPEND(arena, ending.had, revised);
    return ending;
}

Status roster_fold(const Session *session, const char *path, FoldOutcome *outcome,
                   const Engagement **entry)
{
    Arena *holder = arena_new();
    Campaign *campaign = NULL;
    Status status = roster_file_open(holder, session->arena, path, &campaign, session->diags);
    if (status == STATUS_DONE) {
        Ending ending = read_endings(session);
        *outcome = campaign_fold(campaign, &ending, entry, session->diags);
        status = *outcome == FOLD_REFUSED       ? STATUS_BAD_INPUT
                 : *outcome == FOLD_DONE_BEFORE ? STATUS_DONE
                                                : roster_file_write(path, campaign, session->diags);
    }
    arena_free(holder);
    return status;
}

void roster_describe(const Campaign *campaign, Hosting *hosting)
{
    hosting->campaign_title = campaign->title ? campaign->title : campaign->name;
    FOR_EACH (const Engagement, game, campaign->games) {
        hosting->campaign_game += game->state != ENGAGEMENT_DROPPED;
        hosting->campaign_news =
            game->state == ENGAGEMENT_FOLDED ? game->news : hosting->campaign_news;
    }
}
