#include "record.h"

#include "base/text.h"
#include "continuity.h"
#include "host/host.h"

Record record_open(Session *session, Run run, int64_t now)
{
    run.mail = session->cause;
    run.clock = session->game->hosting->schedule ? time_format(session->arena, now) : NULL;
    return (Record){.session = session, .run = run};
}

int record_count_decision(const Session *session)
{
    Game *game = session->game;

    game->hosting->decisions =
        max_int(game->hosting->decisions, archive_last_decision(&session->archive)) + 1;
    return game->hosting->decisions;
}

void record_letter(const Record *record, Arena *arena, int serial, const Letter *letter)
{
    if (record->commit) {
        LetterFile file = letter_file(arena, record->session->game->turn, serial, letter);
        commit_add_mail(record->commit, file.name, file.bytes);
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
        status = audit_gather(record->session, &record->run, file, &record->reckoning);
    }
    arena_free(scratch);
    return status;
}

static void complete_view(const Record *record, Arena *arena, const Player *player, View *view)
{
    const Game *game = record->session->game;

    view->seal = seed_seal(arena, game->seed);
    view->deadline = game->hosting->paused ? NULL : schedule_deadline_text(arena, game);
    view->told = told_recall(arena, game, view->viewer);
    view->audit = record->reckoning.audit;
    view->history = record->reckoning.history;
    if (player) {
        view->password = player_password(arena, game, player);
        view->address = game->hosting->address;
    }
    record_add_notices(record, arena, view);
}

typedef struct {
    const char *name; // within a turn's record
    Bytes bytes;
} ReportFile;

enum {
    REPORT_FILES = 4
};

// The JSON comes last, and so shows that the rest is there.
static ReportFile report_file(Arena *arena, const View *view, const Report *report, int which)
{
    const ReportFile parts[REPORT_FILES] = {{"txt", report->text},
                                            {"html", report->html},
                                            {"svg", report->svg},
                                            {"json", report->json}};

    return (ReportFile){str_format(arena, "reports/%s.%s", view->viewer, parts[which].name),
                        parts[which].bytes};
}

static void add_report(Record *record, Arena *arena, const View *view, const Report *report)
{
    Arena *keep = record->session->arena;

    if (view->kind == VIEWER_MODERATOR) {
        record->moderator_text = record->commit ? NULL : str_copy(keep, report->text.data);
    }
    for (int i = 0; record->commit && i < REPORT_FILES; i++) {
        ReportFile file = report_file(arena, view, report, i);
        commit_add(record->commit, file.name, file.bytes);
    }
}

Status host_brief(Session *session, const Player *player)
{
    Arena *arena = session->arena;
    Record record = {.session = session};
    View *view = referee_view(session->referee, arena, player->id, NULL);
    Report report = {0};

    complete_view(&record, arena, player, view);
    Status status = report_write(session->templates, arena, view, &report, session->diags)
                        ? STATUS_DONE
                        : STATUS_BAD_INPUT;
    for (int i = 0; i < REPORT_FILES && status == STATUS_DONE; i++) {
        ReportFile file = report_file(arena, view, &report, i);
        const char *path =
            turn_path(arena, session->folder, archive_last_turn(&session->archive), file.name);
        status = file_put(path, file.bytes, session->diags);
    }
    return status;
}

// Makes `report` that of the whole run which this turn ends, but for its JSON.
static Status add_run_report(Record *record, Arena *arena, View *view, Report *report)
{
    const Session *session = record->session;
    Bytes json = report->json;
    Status status =
        host_recall_run(arena, session->folder, record->run.first, view, session->diags);
    if (status != STATUS_DONE) {
        return status;
    }
    if (!report_write(session->templates, arena, view, report, session->diags)) {
        return STATUS_BAD_INPUT;
    }

    report->json = json;
    report->first = record->run.first;
    commit_add(record->commit, str_format(arena, RUN_REPORTS "/%s.txt", view->viewer),
               report->text);
    commit_add(record->commit, str_format(arena, RUN_REPORTS "/%s.html", view->viewer),
               report->html);
    return STATUS_DONE;
}

static Status mail_report(const Record *record, Arena *arena, const Player *player,
                          const Report *report)
{
    const Session *session = record->session;
    Scribe scribe = {arena, session->templates, session->game, session->diags};
    Letter letter;

    if (!player_gets_mail(session->game, player)) {
        return STATUS_DONE;
    }
    if (!letter_with_report(&scribe, player, session->game->turn - 1, report, "", &letter)) {
        return STATUS_BAD_INPUT;
    }
    record_letter(record, arena, 0, &letter);
    return STATUS_DONE;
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
    complete_view(record, arena, player, view);
    if (!report_write(session->templates, arena, view, &report, session->diags)) {
        return STATUS_BAD_INPUT;
    }
    if (record->played) {
        told_keep(session->game, viewer, report.marks);
    }
    add_report(record, arena, view, &report);

    bool is_public = str_equal(viewer, "public");
    if ((is_public || (player && !player->contact->computer)) && record->run.first > 0 &&
        !record->goes_on) {
        status = add_run_report(record, arena, view, &report);
    }
    if (status == STATUS_DONE && is_public && session->game->hosting->mail_key) {
        record->public_text = str_copy(session->arena, report.text.data);
    }
    if (is_public) {
        record->public_headline = text_one_line(
            session->arena, str_copy(session->arena, report.headline ? report.headline : ""));
    }
    return status == STATUS_DONE && player ? mail_report(record, arena, player, &report) : status;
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
    return status == STATUS_DONE ? record_digest(record) : status;
}

static void add_names(Buffer *out, const char *label, const TextList *names)
{
    if (names->count > 0) {
        buffer_format(out, "%s: %s.\n", label, str_join(out->arena, names, ", ", ", "));
    }
}

// It holds only what all the players may know.
static const char *git_message(const Record *record, const char *deed)
{
    const Game *game = record->session->game;
    const Run *run = &record->run;
    Buffer out = {.arena = record->session->arena};
    TextList authors = {0};

    FOR_EACH (const OrderFile, file, record->files) {
        if (!text_list_has(&record->absent, file->author) &&
            !text_list_has(&run->computer, file->author)) {
            VEC_PUSH(out.arena, authors, file->author);
        }
    }

    buffer_format(&out, "%s: %s\n\n", game->name, deed);
    add_names(&out, "Orders from", &authors);
    add_names(&out, "The computer played for", &run->computer);
    add_names(&out, "Missed by", &record->absent);
    if (run->reruns > 0) {
        buffer_format(&out, "A re-run, after %d undo%s%s.\n", run->reruns,
                      run->reruns > 1 ? "s" : "", run->redeals > 0 ? ", with a new deal" : "");
    }
    add_names(&out, "Orders edited after the undo", &run->amended);
    if (run->reason || run->ruling) {
        buffer_format(&out, "%s: %s\n", run->reason ? "Reason" : "Ruling",
                      run->reason ? run->reason : run->ruling);
    }
    buffer_add(&out, run->draw ? "The players agreed to a draw.\n" : "");
    buffer_add(&out, run->draws ? "Some draws were supplied.\n" : "");
    buffer_add(&out, run->hand_edit ? "The game file had been edited by hand.\n" : "");
    buffer_add(&out, run->new_key || run->retired ? "The deal key is a new one.\n" : "");
    buffer_add(&out, record->played && game->result ? "The game is over.\n" : "");
    return buffer_text(&out);
}

static Bytes witness_after(const Record *record, const CommitPlan *plan)
{
    const Archive *archive = &record->session->archive;
    int turns = plan->kind == COMMIT_TURN   ? plan->number
                : plan->kind == COMMIT_UNDO ? record->run.turn - 1
                                            : archive_last_turn(archive);

    return continuity_witness(record->session, plan->after, turns,
                              plan->kind == COMMIT_UNDO ? plan->number
                                                        : archive_last_undo(archive));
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

    plan.git_message = session->game->hosting->archive ? git_message(record, deed) : NULL;
    plan.witness = witness_after(record, &plan);
    plan.before = session->file;
    commit_add(record->commit, RUN_FILE, run_save(session->arena, &record->run));
    return commit_end(record->commit, &plan);
}
