#include "../sweep.h"

#include <fcntl.h>
#include <unistd.h>

#include "../club/club.h"
#include "../moderator/reply.h"
#include "../moderator/trouble.h"
#include "../outbound/queue.h"
#include "answer.h"
#include "filing.h"
#include "mail/address.h"
#include "mailroom.h"

enum {
    INTAKE_WAIT = 30,
    REFUSALS_A_DAY = 3,
    MOST_CRASHES = 5,
    MARK_DIGITS = 24,
};

static const char *const author_reasons[] = {
    [AUTHOR_PERSON] = "it fits no game and player",   [AUTHOR_ROBOT] = "it is an automatic reply",
    [AUTHOR_LIST] = "it came through a mailing list", [AUTHOR_BOUNCE] = "it is a bounce",
    [AUTHOR_SIXGUN] = "it came from Sixgun",
};

// The letter goes to his registered address, so a forger learns nothing and can cause little mail.
// Returns whether there was one.
static bool tell_refusal(HostedGame *hosted, const Claim *claim, const Evidence *evidence)
{
    const Player *player = claim->player;
    const char *from = evidence->mail->from;
    Account *account = hosted_account(hosted, claim->has_left ? from : player->id);
    if (account->refusals >= REFUSALS_A_DAY) {
        return false;
    }

    if (claim->has_left) {
        seating_tell_former(hosted, player, from, evidence->fingerprint);
    } else {
        Value *data = letter_data(&hosted->scribe, player);
        value_set_text(data, "from", from);
        value_set_text(data, "problem", evidence->mail->problem);
        value_set_bool(data, "foreign", !claim->from_his_address);
        value_set_bool(data, "unproven", claim->proof == PROOF_NONE && !evidence->mail->problem);
        answer_send(hosted, player, "refused", evidence, data);
    }
    account->refusals++;
    hosted_save_ledger(hosted);
    return true;
}

// Proof and fresh orders outweigh whatever else a mail seems to be.
static bool is_from_person(const Incoming *mail, const Request *request, const Player *bounced)
{
    if (request->sound_orders > 0) {
        return true;
    }
    return !bounced && (mail->author == AUTHOR_PERSON ||
                        (mail->author == AUTHOR_LIST &&
                         (request->commands.any || request_has_unheeded(request))) ||
                        (mail->author != AUTHOR_BOUNCE && request->has_figure_orders));
}

// Returns why it must be set aside for the moderator, or NULL. It may correct the mail's `author`.
static const char *take_in_game(const Sweep *sweep, HostedGame *hosted, const Evidence *evidence,
                                Author *author)
{
    const Incoming *mail = evidence->mail;
    if (filing_has(hosted, evidence->fingerprint, FILED_ACCEPTED)) {
        return NULL;
    }
    if (evidence_predates_restoration(hosted, evidence)) {
        // It was dealt with at the time, so nobody need read it.
        *author = AUTHOR_SIXGUN;
        return "it belongs to a turn that was played before the game was moved here";
    }

    Claim claim = claim_in_game(hosted->arena, hosted->game, evidence);
    if ((claim.has_left || hosted->game->result) && answer_was_final(hosted, evidence)) {
        filing_add(hosted, evidence->fingerprint, FILED_ACCEPTED, evidence->bytes);
        return NULL;
    }

    const Player *bounced = claim_bounce(hosted->arena, hosted->game, mail, &claim);
    bool is_readable =
        claim.from_his_address || (claim.proof != PROOF_NONE && mail->author != AUTHOR_BOUNCE);
    Request request = is_readable ? answer_request(hosted, &claim, evidence) : (Request){0};
    bool is_person = claim.player && is_from_person(mail, &request, bounced);
    if (is_person && claim_is_accepted(&claim) && !mail->problem) {
        answer_mail(hosted, &claim, evidence, &request, &sweep->config);
        filing_add(hosted, evidence->fingerprint, FILED_ACCEPTED, evidence->bytes);
        return NULL;
    }

    if ((is_person || bounced) && !filing_has(hosted, evidence->fingerprint, FILED_TOLD) &&
        !kept_mail_has(hosted->arena, sweep->home, evidence->bytes)) {
        if (!is_person) {
            trouble_bounced(hosted, bounced, mail->failure);
        }
        if (!is_person || tell_refusal(hosted, &claim, evidence)) {
            filing_add(hosted, evidence->fingerprint, FILED_TOLD, bytes_of(""));
        }
    }

    *author = is_person ? AUTHOR_PERSON : bounced ? AUTHOR_BOUNCE : mail->author;
    return !is_person               ? author_reasons[*author]
           : claim.has_left         ? "its sender has been replaced"
           : claim.from_his_address ? "it has no valid password, and replies to no report"
                                    : "its sender is not registered for that player";
}

static void note_rollback(Sweep *sweep, Listing *listing, const HostedGame *hosted)
{
    listing->is_rolled_back = hosted->game && session_is_rolled_back(&hosted->session);
    sweep->is_urgent |= listing->is_rolled_back;
}

static void forget_if_changed(Listing *listing, const HostedGame *hosted)
{
    if (hosted->game && (hosted->game->hosting->decisions != listing->peek.decisions ||
                         hosted->game->turn != listing->peek.turn)) {
        listing->peeked = false;
    }
}

static Status take_message(Sweep *sweep, Arena *arena, const Evidence *evidence, Listing **game,
                           Diagnostics *diags)
{
    Incoming *mail = arena_copy(arena, evidence->mail, 1, sizeof *mail);
    bool is_own = address_equal(mail->from, sweep->config.address) && !mail->member &&
                  mail->author != AUTHOR_BOUNCE;
    const char *reason =
        is_own ? "it came from the host's own address" : author_reasons[mail->author];

    Warrant warrant = is_own ? (Warrant){0} : reply_warrant(sweep, arena, mail);
    if (warrant.address) {
        *game = warrant.moment.turn > 0 ? warrant.game : NULL;
    } else if (mail->author != AUTHOR_SIXGUN && !is_own) {
        *game = claim_find_game(sweep, evidence);
    }
    if (!warrant.address && !is_own) {
        bool is_answered = false;
        Status status = club_take_mail(sweep, arena, evidence, game, &is_answered, diags);
        if (status != STATUS_DONE || is_answered) {
            return status;
        }
    }
    if (*game && (*game)->held) {
        return STATUS_TRY_LATER;
    }
    if (warrant.address) {
        return reply_obey(sweep, arena, &warrant, evidence, diags);
    }

    if (*game) {
        HostedGame *hosted = hosted_open(arena, (*game)->folder, sweep->now, diags);
        note_rollback(sweep, *game, hosted);
        reason = hosted->status == STATUS_DONE
                     ? take_in_game(sweep, hosted, evidence, &mail->author)
                     : NULL;
        forget_if_changed(*game, hosted);
        if (hosted->status != STATUS_DONE || !reason) {
            return hosted->status;
        }
    }

    if (mail->problem) {
        diag_warning(diags, mark_file(arena, sweep->home),
                     "a mail was refused, since %s; it is kept in %s", mail->problem,
                     kept_mail_folder(arena, sweep->home));
    }
    return kept_mail_add_and_tell(sweep, arena, *game, evidence->bytes, mail,
                                  mail->problem ? mail->problem : reason, diags);
}

// Returns how many came before. It need outlast only the process, so it is not synced.
static int count_attempt(const char *path)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    off_t count =
        descriptor >= 0 && write(descriptor, " ", 1) == 1 ? lseek(descriptor, 0, SEEK_CUR) : 1;

    if (descriptor >= 0) {
        close(descriptor);
    }
    return (int)count - 1;
}

// While a mail is read, a file holds a byte for each attempt. So a mail that kills the program
// cannot stop every run that follows.
static Status take_with_care(Sweep *sweep, Arena *arena, const Arrival *arrival, Bytes bytes,
                             Listing **game, Diagnostics *diags)
{
    const char *name = path_name(arena, arrival->entry.path);
    const char *attempts = str_format(arena, "%s/" POST_FOLDER "/reading-%s", sweep->home,
                                      secret_digest(arena, bytes_of(name), MARK_DIGITS));
    int crashes = count_attempt(attempts);
    Status status;

    if (crashes >= MOST_CRASHES) {
        diag_warning(diags, mark_file(arena, arrival->entry.path),
                     "%d runs have died while reading this mail, so it is set aside in %s", crashes,
                     kept_mail_folder(arena, sweep->home));
        status =
            kept_mail_add(arena, sweep->home, bytes, "runs died while reading it", true, diags);
    } else {
        Evidence evidence = evidence_of(arena, bytes, arrival->stored);
        status = take_message(sweep, arena, &evidence, game, diags);
        if (*game && (*game)->is_rolled_back) {
            // If this fails, the next run tries again.
            filing_folder_add(arena, (*game)->folder, evidence.fingerprint, FILED_WAITING,
                              bytes_of(""), &(Diagnostics){.arena = arena});
        }
    }
    unlink(attempts);
    return status;
}

// Returns whether later mail can go on: not if this one could be for any game.
static bool take_arrival(Sweep *sweep, Arrival *arrival)
{
    Arena *arena = arena_new();
    Diagnostics diags = {.arena = arena};
    Listing *game = NULL;
    Bytes bytes = {0};

    Status status = message_read_file(arena, arrival->entry.path, &bytes, &diags);
    bool was_read = status == STATUS_DONE;
    if (status == STATUS_TRY_LATER) {
        diag_error(&diags, mark_file(arena, arrival->entry.path),
                   "this mail was moved before it could be read; the next run will look again");
    }
    if (was_read) {
        status = take_with_care(sweep, arena, arrival, bytes, &game, &diags);
    }

    arrival->done = sweep_note_step(sweep, status, &diags);
    if (game && !arrival->done) {
        game->held = true;
    }
    arena_free(arena);
    return arrival->done || game;
}

// A reply can show that the folder is an old copy, and then no mail at all may be obeyed.
static void heed_replies(Sweep *sweep, const Mailroom *room, Listing *listing)
{
    Arena *arena = arena_new();
    Diagnostics diags = {.arena = arena};
    HostedGame *hosted = NULL;

    FOR_EACH (const Arrival, arrival, room->arrivals) {
        const char *game = letter_id_among(arena, &arrival->headers.parents).game;
        if (game && arrival->headers.author == AUTHOR_PERSON &&
            str_equal(game, sweep_peek(sweep, listing)->name)) {
            hosted = hosted ? hosted : hosted_open(arena, listing->folder, sweep->now, &diags);
            later_mail_heed(hosted, &arrival->headers);
        }
    }
    if (hosted) {
        note_rollback(sweep, listing, hosted);
        listing->held |= !sweep_note_step(sweep, hosted->status, &diags);
    }
    arena_free(arena);
}

bool sweep_take_mail(Sweep *sweep, const char *maildir)
{
    Arena *holder = arena_new();
    Status status = post_lock(holder, sweep->home, "intake", INTAKE_WAIT, sweep->diags);
    if (status == STATUS_TRY_LATER) {
        diag_error(sweep->diags, mark_file(sweep->arena, sweep->home),
                   "another run is still taking mail; try again later");
    }

    bool complete = sweep_note(sweep, status);
    if (complete) {
        Mailroom room;
        complete = sweep_note(
            sweep, mailroom_gather(sweep->arena, sweep->home, maildir, &room, sweep->diags));
        FOR_EACH (Listing, listing, sweep->games) {
            heed_replies(sweep, &room, listing);
        }
        for (int i = 0; i < room.arrivals.count && complete; i++) {
            complete = take_arrival(sweep, &room.arrivals.items[i]);
        }
        sweep_note(sweep, mailroom_finish(sweep->arena, &room, sweep->diags));
    }
    arena_free(holder);
    return complete;
}
