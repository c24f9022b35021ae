// Running the host's mail commands.
#include "../sweep.h"

#include "../club/guest.h"
#include "../moderator/trouble.h"
#include "../records.h"
#include "base/process.h"
#include "queue.h"
#include "report_letter.h"
#include "sent.h"
#include "setbacks.h"

enum {
    // One hang may be one recipient's fault. After two in a row, waiting for more is no use.
    MOST_HANGS = 2,
    OUTBOX_WAIT = 5,
};

typedef struct {
    Sweep *sweep;
    Sending sending;
    TextList failed; // addresses, whose later letters wait so that they keep their order
    int hangs;
    bool stopped;
    const char *folder; // whose outbox is being sent
    const Game *game;   // in that folder, or NULL for the host's own outbox
    Setbacks *setbacks;
    TextList retold; // paths of reports that a later one in this outbox takes in
} Round;

bool host_fetch(Sweep *sweep)
{
    if (sweep->config.fetch.count == 0) {
        return true;
    }

    Process process = {.arguments = sweep->config.fetch,
                       .input = bytes_of(""),
                       .timeout_seconds = sweep->config.fetch_timeout,
                       .folder = sweep->home};
    ProcessResult result = process_run(sweep->arena, &process);

    // fetchmail's 1 means that there was no mail.
    const char *program = path_name(sweep->arena, sweep->config.fetch.items[0]);
    if (result.succeeded || (result.exit_code == 1 && str_equal(program, "fetchmail"))) {
        return true;
    }

    diag_error(sweep->diags, origin_mark(&sweep->config.origin, "fetch"),
               "the fetch failed: %s; no turn runs until it works", result.problem);
    return sweep_note(sweep, STATUS_TRY_LATER);
}

Refusal sweep_deliver(const Sweep *sweep, Arena *arena, Letter *letter, const char **problem)
{
    Sendmail sendmail = {sweep->config.sendmail, sweep->config.sendmail_timeout, sweep->home};

    letter->from = sweep->config.address;
    letter->from_name = sweep->config.name ? sweep->config.name : "Sixgun";
    letter->date = sweep->now;
    letter->note = NULL;
    return sendmail_deliver(arena, &sendmail, letter, problem);
}

// Whether the fault could lie in this one letter, as far as an hour of trying shows.
static bool may_be_at_fault(Refusal refusal, bool is_old)
{
    return refusal == REFUSAL_CONTENT ||
           (is_old && (refusal == REFUSAL_PASSING || refusal == REFUSAL_STUCK ||
                       refusal == REFUSAL_DECLINED || refusal == REFUSAL_POLICY));
}

// The text is a whole report, so it goes alone if the rest is what the server will not take.
static Refusal try_letter(Round *round, Arena *arena, Letter *letter, Setback *setback,
                          Diagnostics *diags)
{
    Sweep *sweep = round->sweep;
    const char *problem = NULL;

    sent_record(arena, round->folder, letter);
    Refusal refusal = sweep_deliver(sweep, arena, letter, &problem);
    // A stranger's address may be forged, and nobody should have to clear up after that.
    if (refusal >= REFUSAL_CONTENT && str_equal(letter_id_read(arena, letter->id).player, GUEST)) {
        return REFUSAL_NONE;
    }
    if (may_be_at_fault(refusal, setback_is_old(setback, sweep->now)) &&
        (letter->html || letter->enclosures.count > 0)) {
        letter->html = NULL;
        letter->enclosures.count = 0;
        refusal = sweep_deliver(sweep, arena, letter, &problem);
    }
    if (refusal != REFUSAL_NONE) {
        setback_note(sweep->arena, setback, refusal, problem, sweep->now);
    }
    if (problem && (refusal == REFUSAL_NONE || refusal >= REFUSAL_DOMAIN)) {
        trouble_refused(sweep, arena, round->folder, letter, refusal, problem, diags);
    }

    // Each refused log-in brings the account nearer to being locked.
    round->hangs = refusal == REFUSAL_STUCK ? round->hangs + 1 : 0;
    round->stopped =
        round->hangs >= MOST_HANGS || refusal == REFUSAL_LOGIN || refusal == REFUSAL_LIMIT;
    return refusal;
}

static Status send_queued(Round *round, Arena *arena, const char *path, Letter *letter,
                          Diagnostics *diags)
{
    Sweep *sweep = round->sweep;
    Setback *setback =
        setbacks_find(sweep->arena, round->setbacks, path_name(arena, path), letter->to);
    bool is_due = round->sending == SEND_EVERYTHING || setback_is_due(setback, sweep->now);

    QueueNote note = queue_note_read(arena, letter);

    if (note.digest && is_due) {
        bool withdrawn = false;
        Status status =
            report_letter_complete(arena, round->folder, &note, letter, &withdrawn, diags);
        if (status != STATUS_DONE || withdrawn) {
            return status;
        }
    }
    if (is_due && try_letter(round, arena, letter, setback, diags) == REFUSAL_NONE) {
        return STATUS_DONE;
    }

    // A letter that a spam filter will never take must not keep a player's reports from him.
    Refusal refusal = (Refusal)setback->refusal;
    if (!may_be_at_fault(refusal, is_due && setback_is_old(setback, sweep->now))) {
        VEC_PUSH(sweep->arena, round->failed, setback->to);
    }
    diag_error(diags, mark_file(arena, path),
               "mail to %s was not sent, and stays in the outbox: %s; %s", letter->to,
               setback->problem, refusal_advice(refusal));
    return STATUS_TRY_LATER;
}

static bool tells_of_trouble(Arena *arena, const Letter *letter)
{
    LetterId id = letter_id_read(arena, letter->id);
    return !id.text ||
           str_index(WORDS("postponed", "finished", "digest", "recruiting", "taken"), id.kind) < 0;
}

// A turn queues its letters with no serial. One that was asked for again goes as it is.
static bool is_first_copy(Arena *arena, const char *path)
{
    return strstr(path_name(arena, path), "-00000-");
}

static Status send_letter(Round *round, Arena *arena, const char *path, Diagnostics *diags)
{
    Sweep *sweep = round->sweep;
    Letter letter;
    Status status = outbox_read(arena, path, &letter, diags);
    if (status != STATUS_DONE) {
        return status;
    }

    letter.to = round->game ? letter_addressee(arena, round->game, &letter) : letter.to;
    if (!letter.to) {
        return path_remove(path, diags);
    }

    QueueNote note = queue_note_read(arena, &letter);
    if (note.digest && is_first_copy(arena, path) &&
        report_is_retold(arena, round->folder, &note)) {
        VEC_PUSH(sweep->arena, round->retold, path);
        return STATUS_DONE;
    }

    // With no moderator's address anywhere, cron's own mail is the way to reach him.
    if (str_equal(letter.to, HOST_MODERATOR) && !sweep->config.moderator) {
        if (tells_of_trouble(arena, &letter)) {
            diag_warning(diags, mark_file(arena, round->folder),
                         "%s; set `moderator` in host.yaml to get such news by mail",
                         letter.subject);
        }
        return path_remove(path, diags);
    }

    bool is_kept_notice = str_equal(path_name(arena, path), KEPT_NOTICE OUTBOX_SUFFIX);
    letter.to = str_equal(letter.to, HOST_MODERATOR) ? sweep->config.moderator : letter.to;
    if (text_list_has(&round->failed, letter.to) ||
        (is_kept_notice && !kept_notice_is_due(sweep, arena))) {
        return STATUS_DONE;
    }

    status = send_queued(round, arena, path, &letter, diags);
    if (status == STATUS_DONE && is_kept_notice) {
        stamp_write(arena, sweep->home, STAMP_KEPT, sweep->now);
    }
    return status == STATUS_DONE ? path_remove(path, diags) : status;
}

static void send_locked(Round *round, const char *folder, const char *outbox)
{
    Sweep *sweep = round->sweep;
    TextList paths = {0};

    sweep_note(sweep, outbox_list(sweep->arena, outbox, &paths, sweep->diags));
    int failures = round->failed.count;
    round->folder = folder;
    round->setbacks = setbacks_load(sweep->arena, folder);
    for (int i = 0; i < paths.count && !round->stopped; i++) {
        Arena *arena = arena_new();
        Diagnostics diags = {.arena = arena};
        sweep_note_step(sweep, send_letter(round, arena, paths.items[i], &diags), &diags);
        arena_free(arena);
    }

    // They wait for the letter that retells them to go, since its turn may yet be undone.
    bool has_gone = !round->stopped && round->failed.count == failures;
    for (int i = 0; i < round->retold.count && has_gone; i++) {
        sweep_note(sweep, path_remove(round->retold.items[i], sweep->diags));
    }
    round->retold.count = 0;
    setbacks_save(sweep->arena, folder, outbox, round->setbacks);
}

// With no `listing`, it is the host's own.
static void send_outbox(Round *round, Listing *listing)
{
    Sweep *sweep = round->sweep;
    const char *folder = listing ? listing->folder : sweep->home;
    const char *outbox = listing ? game_outbox(sweep->arena, folder) : sweep_outbox(sweep);
    TextList paths = {0};
    if (round->stopped ||
        !sweep_note(sweep, outbox_list(sweep->arena, outbox, &paths, sweep->diags)) ||
        paths.count == 0 || !sweep_note(sweep, outbox_check_format(folder, sweep->diags))) {
        return;
    }

    if (!sweep->config.address) {
        sweep_note(sweep,
                   config_load(sweep->arena, sweep->home, true, &sweep->config, sweep->diags));
        round->stopped = true;
        return;
    }

    // Whoever holds the lock for long is sending these very letters.
    Arena *holder = arena_new();
    Status locked = post_lock(holder, folder, "send", OUTBOX_WAIT, sweep->diags);
    if (locked != STATUS_TRY_LATER && sweep_note(sweep, locked)) {
        round->game = listing ? sweep_game_to_send(sweep, holder, listing) : NULL;
        if (round->game || !listing) {
            send_locked(round, folder, outbox);
        }
    }
    arena_free(holder);
}

bool sweep_send_all(Sweep *sweep, Sending sending)
{
    Round round = {sweep, sending};

    FOR_EACH (Listing, listing, sweep->games) {
        if (listing->in_scope) {
            send_outbox(&round, listing);
        }
    }
    send_outbox(&round, NULL);
    return !round.stopped || !sweep->config.address;
}
