#include "record.h"

#include "base/text.h"
#include "told.h"

Record record_open(Session *session, int turn, int64_t now)
{
    Record record = {.session = session, .run.turn = turn};

    record.run.clock = session->game->schedule ? post_format_time(session->arena, now) : NULL;
    return record;
}

void record_mail(const Record *record, const PostFiles *mail)
{
    FOR_EACH (const PostFile, file, *mail) {
        if (record->commit) {
            commit_add_mail(record->commit, file->name, file->bytes);
        }
    }
}

// The last turn's file is read back like the others, so that all have one form.
static Status add_audit(Record *record, const View *view)
{
    Arena *scratch = arena_new();
    Bytes file = audit_save(scratch, &record->run, record->played->chance, view);
    Status status = STATUS_DONE;

    if (record->commit) {
        commit_add(record->commit, AUDIT_FILE, file);
    }
    if (record->session->game->result) {
        status = audit_gather(record->session, file, &record->reckoning);
    }
    arena_free(scratch);
    return status;
}

static void complete_view(const Record *record, Arena *arena, const Player *player, View *view)
{
    const Game *game = record->session->game;
    DealKey key = deal_key_from_seed(game->seed);

    view->seal = deal_seal(arena, &key);
    view->deadline = game->paused ? NULL : post_deadline_text(arena, game);
    view->told = told_recall(arena, game, view->viewer);
    view->audit = record->reckoning.audit;
    view->history = record->reckoning.history;
    if (player) {
        view->password = post_password(arena, game, player);
        view->address = game->address;
    }
    record_add_notices(record, arena, view);
}

static void add_report(Record *record, Arena *arena, const View *view, const Report *report)
{
    Arena *keep = record->session->arena;
    const char *headline =
        report->headline ? str_copy(keep, text_one_line(arena, report->headline)) : "";
    const struct {
        const char *ending;
        Bytes bytes;
    } parts[] = {{"txt", report->text},
                 {"html", report->html},
                 {"json", report->json},
                 {"svg", report->svg}};

    if (view->kind == VIEWER_PUBLIC) {
        record->public_headline = headline;
    } else if (view->kind == VIEWER_MODERATOR) {
        record->moderator_headline = headline;
        record->moderator_text = record->commit ? NULL : str_copy(keep, report->text.data);
    }

    for (int i = 0; record->commit && i < COUNT_OF(parts); i++) {
        commit_add(record->commit,
                   str_format(arena, "reports/%s.%s", view->viewer, parts[i].ending),
                   parts[i].bytes);
    }
}

static Status report_to(Record *record, Arena *arena, const char *viewer)
{
    const Session *session = record->session;
    const Player *player = game_player(session->game, viewer);
    View *view = referee_view(session->referee, arena, viewer, record->played);

    Status status =
        view->kind == VIEWER_MODERATOR && record->played ? add_audit(record, view) : STATUS_DONE;
    if (status != STATUS_DONE) {
        return status;
    }

    Report report = {0};
    PostFiles mail = {0};
    complete_view(record, arena, player, view);
    if (!report_write(session->templates, arena, view, &report, session->diags) ||
        (player && !post_report_mail(arena, session->templates, session->game, player, &report,
                                     &mail, session->diags))) {
        return STATUS_BAD_INPUT;
    }
    if (record->played) {
        told_keep(session->game, viewer, report.marks);
    }
    add_report(record, arena, view, &report);
    record_mail(record, &mail);
    return STATUS_DONE;
}

// The moderator's comes first, since the others' audit is made from his view. One reader's memory
// is reused for the next.
Status record_reports(Record *record)
{
    const Game *game = record->session->game;
    Arena *arena = arena_new();
    Status status = report_to(record, arena, "moderator");

    for (int i = -1; i < game->players.count && status == STATUS_DONE; i++) {
        arena_reset(arena);
        status = report_to(record, arena, i < 0 ? "public" : game->players.items[i].id);
    }
    arena_free(arena);
    return status;
}

Status record_close(Record *record, Status status, CommitPlan plan, const char *deed)
{
    const Session *session = record->session;
    if (!record->commit) {
        return status;
    }
    if (status != STATUS_DONE) {
        commit_abandon(record->commit);
        return status;
    }

    if (session->game->archive) {
        const char *summary = record->public_headline ? record->public_headline : "";
        plan.git_message =
            str_format(session->arena, "%s: %s\n\n%s\n", session->game->name, deed, summary);
    }
    plan.before = session->file;
    commit_add(record->commit, RUN_FILE, run_save(session->arena, &record->run));
    return commit_end(record->commit, &plan);
}
