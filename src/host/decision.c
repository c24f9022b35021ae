// Putting a change of hosting on record.
#include "continuity.h"
#include "host/decisions.h"
#include "record.h"
#include "store/git.h"

Status host_decide(Session *session, const Run *decided, const LetterFiles *mail, int64_t now)
{
    Arena *arena = session->arena;
    Game *game = session->game;
    CommitPlan plan = {.kind = COMMIT_DECISION, .number = record_count_decision(session)};
    Status status = game_save_checked(arena, game, session->unfinished.game_file, session->file,
                                      &plan.after, session->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    Record record = record_open(session, *decided, now);
    record.run.turn = game->turn;
    record.commit = commit_begin(arena, session->folder, session->diags);
    FOR_EACH (const LetterFile, file, *mail) {
        commit_add_mail(record.commit, file->name, file->bytes);
    }
    status = record_close(&record, status, plan, decided->decision);

    if (status == STATUS_DONE) {
        VEC_PUSH(arena, session->archive.decisions, plan.number);
        session->file = plan.after;
        session->recorded = game;
        session->is_unrecorded = false;
    }
    return status;
}

static Runs runs_of(const Session *session, const IntList *serials,
                    const char *(*path)(Arena *, const char *, int, const char *))
{
    Arena *arena = session->arena;
    Runs runs = {0};

    FOR_EACH (const int, serial, *serials) {
        Run run = run_or_empty(arena, path(arena, session->folder, *serial, NULL));
        if (run.version) {
            VEC_PUSH(arena, runs, run);
        }
    }
    return runs;
}

Runs host_decisions(const Session *session)
{
    return runs_of(session, &session->archive.decisions, decision_path);
}

Runs host_undos(const Session *session)
{
    return runs_of(session, &session->archive.undos, undo_path);
}

const char *host_cause(Arena *arena, const char *fingerprint, int place)
{
    return str_format(arena, "%s-%03d", fingerprint, place);
}

bool host_has_obeyed(const Session *session, const char *cause)
{
    int last = archive_last_turn(&session->archive);
    const Runs records[] = {host_decisions(session), host_undos(session),
                            runs_of(session, &(IntList){&last, last >= 0}, turn_path)};
    const char *mail = str_slice(session->arena, cause, strcspn(cause, "-"));

    for (int i = 0; i < COUNT_OF(records); i++) {
        FOR_EACH (const Run, run, records[i]) {
            if (run->mail && str_starts(run->mail, mail) && strcmp(run->mail, cause) >= 0) {
                return true;
            }
        }
    }
    return false;
}

bool host_has_just_decided(const Session *session, const char *decision)
{
    const char *record = decision_path(session->arena, session->folder,
                                       archive_last_decision(&session->archive), NULL);
    return session->recovered == COMMIT_DECISION &&
           str_equal(run_or_empty(session->arena, record).decision, decision);
}

void host_archive(const Session *session, const char *deed)
{
    if (session->game->hosting->archive) {
        git_commit(session->arena, session->folder,
                   str_format(session->arena, "%s: %s\n", session->game->name, deed),
                   session->diags);
    }
}

Status host_witness(const Session *session)
{
    const Archive *archive = &session->archive;
    const Witness *old = &session->witness;
    Bytes saved = continuity_witness(session, session->file, archive_last_turn(archive),
                                     archive_last_undo(archive));
    if (!saved.data || (old->file.data && bytes_equal(saved, witness_save(session->arena, old)))) {
        return STATUS_DONE;
    }

    // With no witness it is a clone, or an older release had it, which left more out of git.
    if (!old->file.data) {
        host_archive(session, "bring the archive up to date");
    }
    return witness_put(session->arena, session->folder, saved, session->diags);
}

Status host_witness_loss(const Session *session, const Game *later)
{
    Arena *arena = session->arena;
    Bytes saved = continuity_witness(session, game_save(arena, later), later->turn - 1,
                                     archive_last_undo(&session->archive));

    return witness_put(arena, session->folder, saved, session->diags);
}

int host_furthest_turn(const Session *session)
{
    Runs undos = host_undos(session);
    int furthest = session->game->turn;

    FOR_EACH (const Run, undo, undos) {
        furthest = max_int(furthest, max_int(undo->turn, undo->through) + 1);
    }
    return furthest;
}
