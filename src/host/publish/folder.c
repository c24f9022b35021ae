// The folder that a site is published in: whose it is, and putting a new site in place of the old.
#include "parts.h"

#include "base/limits.h"
#include "host/secrets.h"

// Says whose site a folder holds.
#define SITE_MARK ".sixgun-site"
#define OWNER_LABEL "Game: "
#define PUBLIC_REPORT "reports/public.json"

// All that a site consists of. The front page is the last to go in.
static const char *const site_parts[] = {RECORD_FOLDER, TURNS_FOLDER, FRONT_PAGE, NULL};

Status publish_file(Diagnostics *diags, const char *folder, const char *name, const char *text)
{
    const char *path = path_join(diags->arena, folder, name);
    Status status =
        text ? folder_make(path_parent(diags->arena, path), FILE_SHARED, diags) : STATUS_BAD_INPUT;

    return status == STATUS_DONE ? file_write(path, bytes_of(text), FILE_SHARED, diags) : status;
}

// A game is known by a digest of its first public report, which gives nothing away.
static const char *owner_line(Arena *arena, const char *report)
{
    return str_format(arena, OWNER_LABEL "%s\n",
                      secret_digest(arena, bytes_of(report), WHOLE_DIGEST));
}

// A mark may name no game, and then the foot of the front page tells.
static bool is_made_from(Arena *arena, const char *out, const char *mark, const char *report)
{
    if (strstr(mark, OWNER_LABEL)) {
        return strstr(mark, owner_line(arena, report)) != NULL;
    }

    const Node *root = node_parse(arena, &(Source){PUBLIC_REPORT, report}, diag_ignored(arena));
    const char *name = node_get_text(root, "game");
    const char *seal = node_get_text(root, "seal");
    const char *page = file_or_empty(arena, path_join(arena, out, FRONT_PAGE), LIMIT_REPORT).data;
    return name && seal && strstr(page, str_format(arena, ">%s ·", name)) && strstr(page, seal);
}

// Even the first turn may have been undone since.
static bool is_own_site(const Session *session, const char *out, const char *mark)
{
    const Archive *archive = &session->archive;
    Arena *arena = arena_new();
    bool is_own = false;
    for (int i = 0; i < archive->turns.count + archive->undos.count && !is_own; i++) {
        int undo = i - archive->turns.count;
        arena_reset(arena);
        const char *path =
            undo < 0 ? turn_path(arena, session->folder, archive->turns.items[i], PUBLIC_REPORT)
                     : undo_path(arena, session->folder, archive->undos.items[undo],
                                 "turn/" PUBLIC_REPORT);
        is_own = is_made_from(arena, out, mark, file_or_empty(arena, path, LIMIT_REPORT).data);
    }
    arena_free(arena);
    return is_own;
}

// NULL unless writing in `out` would touch a game, or a site further up.
static const char *trespass(const Session *session, const char *out)
{
    Arena *arena = session->arena;
    const char *game = path_real(arena, session->folder);
    const char *turns = path_real(arena, path_join(arena, game, TURNS_FOLDER));
    if (path_is_within(arena, out, game) || path_is_within(arena, out, turns)) {
        return "this is in the game's own folder, where " GAME_FILE " and all else is secret";
    }
    for (const char *const *part = site_parts; *part; part++) {
        const char *replaced = path_join(arena, out, *part);
        if (path_is_within(arena, game, replaced) || path_is_within(arena, turns, replaced)) {
            return str_format(arena, "the game lies in `%s` here, which would be replaced", *part);
        }
    }

    for (const char *at = out; !str_equal(at, "/"); at = path_parent(arena, at)) {
        // Further up, a lone game file may be just a scenario that was left lying about.
        if (folder_is_game(arena, at) &&
            (at == out || folder_exists(path_join(arena, at, TURNS_FOLDER)))) {
            return str_format(arena, "%s is the folder of another " GAME_FILE, at);
        }
        if (str_index(site_parts, path_name(arena, at)) >= 0 &&
            file_exists(path_join(arena, path_parent(arena, at), SITE_MARK))) {
            return "this is part of a site that is published further up";
        }
    }
    return NULL;
}

// NULL if it holds no site but this game's.
static const char *occupant(const Session *session, const char *out)
{
    Arena *arena = session->arena;
    const char *mark = path_join(arena, out, SITE_MARK);
    for (const char *const *part = site_parts; *part; part++) {
        if (!path_exists(path_join(arena, out, *part))) {
            continue;
        }
        if (!file_exists(mark)) {
            return str_format(arena, "this folder holds `%s`, which `publish` did not write",
                              *part);
        }
        return is_own_site(session, out, file_or_empty(arena, mark, LIMIT_REPORT).data)
                   ? NULL
                   : "this folder holds the site of another game";
    }
    return NULL;
}

// A damaged report must not make the game's own site look like another's.
static Status read_first_report(const Session *session, Source *report)
{
    Arena *arena = session->arena;
    Bytes bytes = {0};
    report->name =
        turn_path(arena, session->folder, session->archive.turns.items[0], PUBLIC_REPORT);
    Status status = file_read(arena, report->name, LIMIT_REPORT, &bytes, session->diags);
    report->text = bytes.data;
    return status != STATUS_DONE || node_parse(arena, report, session->diags) ? status
                                                                              : STATUS_BAD_INPUT;
}

Status site_folder_claim(const Session *session, const char *out)
{
    Arena *arena = session->arena;
    Source *report = NEW(arena, Source);
    Status status = read_first_report(session, report);
    if (status != STATUS_DONE) {
        return status;
    }

    const char *problem = trespass(session, out);
    problem = problem ? problem : occupant(session, out);
    if (problem) {
        return path_refuse(session->diags, out, "%s; name a new or empty folder elsewhere",
                           problem);
    }

    const char *mark = str_format(
        arena, "`sixgun publish` replaces index.html, turns and record in this folder.\n%s",
        owner_line(arena, report->text));
    status = folder_make(out, FILE_SHARED, session->diags);
    return status == STATUS_DONE ? file_replace(path_join(arena, out, SITE_MARK), bytes_of(mark),
                                                FILE_SHARED, session->diags)
                                 : status;
}

// What an undo has made secret again must go, so the old parts are removed and not written over.
Status site_folder_fill(const Session *session, const char *staging, const char *out)
{
    Status status = STATUS_DONE;

    for (const char *const *part = site_parts; *part && status == STATUS_DONE; part++) {
        const char *fresh = path_join(session->arena, staging, *part);
        const char *place = path_join(session->arena, out, *part);
        status = path_remove(place, session->diags);
        if (status == STATUS_DONE && path_exists(fresh)) {
            status = file_move(fresh, place, session->diags);
        }
    }
    return status;
}
