// `sixgun preview`: a past report, made afresh from the game's templates as they are now.
#include <string.h>

#include "base/bundle.h"
#include "base/text.h"
#include "game_summary.h"
#include "host/host.h"
#include "host/session.h"

#define BUNDLE_FOLDER "templates/"

typedef enum {
    FORMAT_TEXT,
    FORMAT_HTML,
    FORMAT_MAIL,
} Format;

static const char *const format_words[] = {"text", "html", "mail", NULL};

typedef struct {
    Call *call;
    Session session;
    const char *voice; // NULL for each reader's own
} Preview;

static TextList replaceable_names(Arena *arena)
{
    TextList paths = bundle_list(arena, BUNDLE_FOLDER);
    TextList names = {0};

    for (int i = 0; i < paths.count; i++) {
        if (strchr(paths.items[i] + strlen(BUNDLE_FOLDER), '/')) {
            VEC_PUSH(arena, names, paths.items[i] + strlen(BUNDLE_FOLDER));
        }
    }
    return names;
}

static Status copy_template(Call *call, const char *folder, const char *name)
{
    Arena *arena = call->arena;
    TextList names = replaceable_names(arena);
    if (!text_list_has(&names, name)) {
        const char *meant = text_suggest(arena, name, &names);
        return call_refuse(call, "there is no template %s; %s", schema_quote(arena, name),
                           meant ? str_format(arena, "did you mean '%s'?", meant)
                                 : "`sixgun preview --list` names them all");
    }

    const char *within = path_join(arena, "templates", name);
    const char *path = path_join(arena, folder, within);
    if (file_exists(path)) {
        return path_refuse(call->diags, path,
                           "the game has its own copy already; delete it first to start afresh");
    }

    const BundledFile *file = bundle_find(within);
    Status status = file_put(path, (Bytes){file->data, file->size}, call->diags);
    if (status == STATUS_DONE) {
        buffer_format(&call->out, "Edit %s, then preview again.\n", shown_path(arena, path));
    }
    return status;
}

static Status choose_voice(Preview *preview)
{
    Arena *arena = preview->call->arena;
    TextList voices = templates_voices(preview->session.templates, arena);

    preview->voice = call_name(preview->call, "voice");
    if (preview->voice && !text_list_has(&voices, preview->voice)) {
        return call_refuse(preview->call, "there is no voice %s; %s",
                           schema_quote(arena, preview->voice),
                           schema_advice(arena, preview->voice, &voices));
    }
    return STATUS_DONE;
}

// Fills every format, so that a fault in any of them shows.
static Status remake(const Preview *preview, int turn, const char *reader, const char **formats)
{
    Arena *arena = preview->call->arena;
    Diagnostics *diags = preview->call->diags;
    Templates *templates = preview->session.templates;
    const char *path = report_path(arena, preview->session.folder, turn, reader, "json");
    View *view = NULL;
    Status status = report_read_view(arena, path, &view, diags);
    if (status != STATUS_DONE) {
        return status;
    }

    Report report = {0};
    view->voice = preview->voice ? preview->voice : view->voice;
    if (!report_write(templates, arena, view, &report, diags)) {
        return STATUS_BAD_INPUT;
    }
    formats[FORMAT_TEXT] = report.text.data;
    formats[FORMAT_HTML] = report.html.data;
    formats[FORMAT_MAIL] = report_mail_html(templates, arena, view, diags);
    return formats[FORMAT_MAIL] ? STATUS_DONE : STATUS_BAD_INPUT;
}

static Status check_all(const Preview *preview)
{
    Call *call = preview->call;
    Status status = STATUS_DONE;
    int count = 0;

    FOR_EACH (const int, turn, preview->session.archive.turns) {
        TextList readers = {0};
        status = status == STATUS_DONE ? report_readers(call->arena, preview->session.folder, *turn,
                                                        &readers, call->diags)
                                       : status;
        for (int i = 0; i < readers.count && status == STATUS_DONE; i++, count++) {
            // Messages point into the arena, so it is rewound only if there are no new ones.
            ArenaMark start = arena_mark(call->arena);
            int messages = call->diags->list.count;
            const char *formats[COUNT_OF(format_words)];
            status = remake(preview, *turn, readers.items[i], formats);
            if (call->diags->list.count == messages) {
                arena_rewind(call->arena, start);
            }
        }
    }
    if (status == STATUS_DONE) {
        buffer_format(&call->out, "No errors in %d reports.\n", count);
    }
    return status;
}

// A player's report shows more of a template than the moderator's or the public's does.
static const char *usual_reader(const Game *game, const TextList *readers)
{
    FOR_EACH (const Player, player, game->players) {
        if (text_list_has(readers, player->id)) {
            return player->id;
        }
    }
    return "moderator";
}

static Status show_one(const Preview *preview)
{
    Call *call = preview->call;
    const IntList *turns = &preview->session.archive.turns;
    int turn = turns->items[turns->count - 1];
    const char *word = call_name(call, "format");
    int format = word ? str_index(format_words, word) : FORMAT_TEXT;
    if (format < 0) {
        return call_refuse(call, "there is no format %s; use text, html or mail",
                           schema_quote(call->arena, word));
    }
    if (!call_number(call, "turn", turns->items[0], turn, &turn)) {
        return STATUS_BAD_USAGE;
    }

    TextList readers = {0};
    Status status =
        report_readers(call->arena, preview->session.folder, turn, &readers, call->diags);
    const char *reader = call_name(call, "viewer");
    if (status == STATUS_DONE && reader && !text_list_has(&readers, reader)) {
        return call_refuse(call, "turn %d has no report for %s; %s", turn,
                           schema_quote(call->arena, reader),
                           schema_advice(call->arena, reader, &readers));
    }

    const char *formats[COUNT_OF(format_words)] = {0};
    reader = reader ? reader : usual_reader(preview->session.game, &readers);
    status = status == STATUS_DONE ? remake(preview, turn, reader, formats) : status;
    buffer_add(&call->out, status == STATUS_DONE ? formats[format] : "");
    return status;
}

static Status run_preview(Call *call)
{
    if (call_has(call, "list")) {
        TextList names = replaceable_names(call->arena);
        buffer_format(&call->out, "%s\n", str_join(call->arena, &names, "\n", "\n"));
        return STATUS_DONE;
    }
    if (call->operands.count == 0) {
        return call_refuse(call, "DIR is missing; name the game's folder");
    }

    Preview preview = {call};
    Session *session = &preview.session;
    Status status = session_read(session, call->arena, call->operands.items[0], call->diags);
    if (status == STATUS_DONE && call_has(call, "copy")) {
        return copy_template(call, session->folder, call_words(call, "copy"));
    }
    status = status == STATUS_DONE ? session_load_templates(session) : status;
    status = status == STATUS_DONE ? choose_voice(&preview) : status;
    if (status != STATUS_DONE) {
        return status;
    }
    if (session->archive.turns.count == 0) {
        return path_refuse(call->diags, session->folder,
                           "this game has no reports yet; open it with `sixgun start` first");
    }
    return call_has(call, "all") ? check_all(&preview) : show_one(&preview);
}

const Command preview_command = {
    .name = "preview",
    .group = GROUP_DESIGN,
    .operands = "[DIR]",
    .summary = "Check a game's own templates, and show a past report through them",
    .description = "It checks every file in DIR/templates, then prints a report of a past turn as "
                   "those files would make it. The archived reports are left as they are.\n"
                   "To change a template, take a copy with --copy, edit it, and preview.",
    .options =
        OPTIONS({"turn", "N", "Which turn's report; by default, the last"},
                {"viewer", "ID", "Whose: a player's (the first by default), public or moderator"},
                {"voice", "VOICE", "In this voice, in place of the reader's own"},
                {"format", "FORMAT", "text (the default), html, or mail for a mail's HTML",
                 .choices = format_words},
                {"all", NULL, "Fill every past report in every format, and print only errors"},
                {"list", NULL, "Name the templates that a game may replace"},
                {"copy", "NAME", "Copy that bundled template into DIR/templates"}),
    .run = run_preview,
};
