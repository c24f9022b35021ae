#include "report_letter.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "base/limits.h"
#include "host/host.h"

enum {
    // Base64 adds a third, and many servers refuse a message of more than 10 MB.
    MOST_CONTENT = 7 * MEBIBYTE,
    CONTENT_ID_DIGITS = 24,
};

// The report of a whole run, if this turn ended one.
static const char *run_report_path(Arena *arena, const char *folder, int turn, const char *player,
                                   const char *ending)
{
    const char *path =
        turn_path(arena, folder, turn, str_format(arena, RUN_REPORTS "/%s.%s", player, ending));

    return file_exists(path) ? path : NULL;
}

bool report_is_retold(Arena *arena, const char *folder, const QueueNote *note)
{
    for (int turn = note->turn + 1; host_run_start(arena, folder, turn) <= note->turn; turn++) {
        if (run_report_path(arena, folder, turn, note->player, "txt")) {
            return true;
        }
    }
    return false;
}

// Its text, JSON and HTML; for the last turn of a run, the text and HTML of the whole run.
static Status archived_report_read(Arena *arena, const char *folder, int turn, const char *player,
                                   Report *report, Diagnostics *diags)
{
    const char *endings[] = {"txt", "json", "html"};
    Bytes *parts[] = {&report->text, &report->json, &report->html};
    Status status = STATUS_DONE;

    report->first = run_report_path(arena, folder, turn, player, "txt")
                        ? host_run_start(arena, folder, turn)
                        : 0;
    for (int i = 0; i < COUNT_OF(parts) && status == STATUS_DONE; i++) {
        const char *path = run_report_path(arena, folder, turn, player, endings[i]);
        path = path ? path : report_path(arena, folder, turn, player, endings[i]);
        status = file_read(arena, path, LIMIT_REPORT, parts[i], diags);
    }
    return status;
}

// Either password may be NULL, and then nothing changes.
static Bytes report_with_password(Arena *arena, Bytes bytes, const char *old_password,
                                  const char *password)
{
    if (!old_password || !*old_password || !password || str_equal(old_password, password)) {
        return bytes;
    }
    return bytes_of(str_replace(arena, bytes.data, old_password, password));
}

Status report_letter_again(const HostedGame *hosted, const Player *player, int turn,
                           const char *occasion, Letter *letter, Diagnostics *diags)
{
    Arena *arena = hosted->arena;
    Report report = {0};
    Status status = archived_report_read(arena, hosted->folder, turn, player->id, &report, diags);
    if (status != STATUS_DONE) {
        return status;
    }

    const Node *json =
        node_parse(arena, &(Source){"report", report.json.data}, diag_ignored(arena));
    report.text = report_with_password(arena, report.text, node_get_text(json, "password"),
                                       player_password(arena, hosted->game, player));
    return letter_with_report(&hosted->scribe, player, turn, &report, occasion, letter)
               ? STATUS_DONE
               : STATUS_BAD_INPUT;
}

static void attach(Arena *arena, const QueueNote *note, const View *view, const Report *report,
                   Letter *letter)
{
    const char *stem = str_format(arena, "%s-%04d-%s", view->game, note->turn, note->player);
    const Enclosure files[] = {
        {str_format(arena, "%s.html", stem), "text/html", report->html},
        {str_format(arena, "%s.json", stem), "application/json", report->json},
    };
    size_t total = strlen(letter->text) + (letter->html ? strlen(letter->html) : 0);

    FOR_EACH (const Enclosure, picture, letter->enclosures) {
        total += picture->content.size;
    }

    for (int i = 0; i < COUNT_OF(files); i++) {
        if (total + files[i].content.size <= MOST_CONTENT) {
            total += files[i].content.size;
            VEC_PUSH(arena, letter->enclosures, files[i]);
        }
    }
}

// A template says "cid:map". A phone that caches by Content-ID would then show an old turn's map,
// so each letter gives its pictures ids of their own.
static void embed(Arena *arena, const MailImage *image, Letter *letter)
{
    const char *id = str_format(arena, "%s.%s@sixgun.invalid", image->name,
                                secret_digest(arena, bytes_of(letter->id), CONTENT_ID_DIGITS));
    GRegex *link =
        g_regex_new(str_format(arena, "[\"'(=]\\s*cid:\\K\\Q%s\\E(?![\\w.@-])", image->name),
                    G_REGEX_CASELESS, 0, NULL);
    char *html = g_regex_replace_literal(link, letter->html, -1, 0, id, 0, NULL);

    letter->html = str_copy(arena, html);
    g_free(html);
    g_regex_unref(link);

    const char *name =
        str_ends(image->name, ".png") ? image->name : str_format(arena, "%s.png", image->name);
    VEC_PUSH(arena, letter->enclosures, (Enclosure){name, "image/png", image->png, id});
}

static bool enrich(Arena *arena, const char *folder, const QueueNote *note, Report *report,
                   Letter *letter)
{
    Diagnostics ignored = {.arena = arena};
    Source source = {"report", report->json.data};
    View *view = view_read(arena, &source, rule_systems(), &ignored);
    if (!view) {
        return false;
    }

    if (run_report_path(arena, folder, note->turn, note->player, "txt")) {
        host_recall_run(arena, folder, host_run_start(arena, folder, note->turn), view, &ignored);
    }
    report->html = report_with_password(arena, report->html, view->password, note->password);
    report->json = report_with_password(arena, report->json, view->password, note->password);
    view->password = note->password;

    Templates *templates = templates_load(arena, path_join(arena, folder, "templates"),
                                          view->setting->system, &ignored);
    letter->html = templates ? report_mail_html(templates, arena, view, &ignored) : NULL;

    MailImages images = letter->html ? report_mail_images(arena, view) : (MailImages){0};
    FOR_EACH (const MailImage, image, images) {
        embed(arena, image, letter);
    }
    attach(arena, note, view, report, letter);
    return letter->html != NULL;
}

// A report that merely differs from the one queued has been reformatted, say by a hook.
static bool was_undone(Arena *arena, const char *folder, const QueueNote *note)
{
    const char *name = str_format(arena, UNDONE_TURN "/reports/%s.json", note->player);
    Archive archive = archive_or_empty(arena, folder);
    FOR_EACH (const int, serial, archive.undos) {
        Bytes json = file_or_empty(arena, undo_path(arena, folder, *serial, name), LIMIT_REPORT);
        if (str_equal(report_digest(arena, json), note->digest)) {
            return true;
        }
    }
    return false;
}

Status report_letter_complete(Arena *arena, const char *folder, const QueueNote *note,
                              Letter *letter, bool *withdrawn, Diagnostics *diags)
{
    // A disk that fails must not pass for an undo, or the report would be thrown away.
    const char *path = report_path(arena, folder, note->turn, note->player, "json");
    *withdrawn = access(path, F_OK) != 0 && errno == ENOENT;
    if (*withdrawn) {
        return STATUS_DONE;
    }

    Report report = {0};
    Status status = archived_report_read(arena, folder, note->turn, note->player, &report, diags);
    if (status != STATUS_DONE) {
        return status;
    }

    *withdrawn = !str_equal(report_digest(arena, report.json), note->digest) &&
                 was_undone(arena, folder, note);
    if (!*withdrawn && !enrich(arena, folder, note, &report, letter)) {
        diag_warning(diags, mark_file(arena, path),
                     "this report goes as text only, since its HTML form cannot be made; check the "
                     "game's templates");
    }
    return STATUS_DONE;
}
