#include "hosted_game.h"

#include "base/text.h"
#include "host/host.h"
#include "host/order_files.h"
#include "inbound/filing.h"
#include "outbound/queue.h"
#include "post/run.h"
#include "store/run.h"

// Long enough for another run's turn, with its git commit.
enum {
    GAME_WAIT = 20
};

static HostedGame *hosted_over(const Session *session, Status status, int64_t now)
{
    Arena *arena = session->arena;
    HostedGame *hosted = NEW(arena, HostedGame);

    *hosted =
        (HostedGame){arena, session->diags, session->folder, now, session->game, session->referee};
    hosted->scribe = session_scribe(session);
    hosted->ledger = ledger_load(arena, session->folder);
    hosted->status = status == STATUS_DONE ? session_check_current(session) : status;
    hosted->session = *session;
    return hosted;
}

void hosted_resume(HostedGame *hosted)
{
    hosted->game->hosting->paused = false;
    hosted->game->hosting->paused_until = NULL;
    hosted->ledger->ready = NULL;
    hosted->ledger->orders_stamp = NULL;
    if (!hosted_awaits_start(hosted)) {
        schedule_renew_deadline(hosted->game, hosted->now);
        hosted_tell_deadline(hosted, "resumed", NULL);
    }
    hosted_decide(hosted, "resume");
}

static bool has_come(const HostedGame *hosted, const char *time)
{
    return time && (!hosted->game->result || hosted_awaits_start(hosted)) &&
           schedule_time(hosted->game, time) <= hosted->now;
}

static void end_holidays(HostedGame *hosted)
{
    if (hosted->game->hosting->paused && has_come(hosted, hosted->game->hosting->paused_until)) {
        hosted_begin_decision(hosted);
        hosted_resume(hosted);
    }
    FOR_EACH (Player, player, hosted->game->players) {
        if (has_come(hosted, player->contact->away)) {
            player->contact->away = NULL;
            hosted_decide(hosted, str_format(hosted->arena, "%s is back", player->id));
        }
    }
}

// An edit of the hosting is a decision like any other, and so is mending an old copy of the file.
static void settle(HostedGame *hosted)
{
    if (hosted->status != STATUS_DONE ||
        (hosted_is_draft(hosted) && !hosted_awaits_start(hosted))) {
        return;
    }

    if (hosted->session.is_unrecorded) {
        hosted_begin_decision(hosted);
        if (!hosted_is_draft(hosted)) {
            seating_welcome_newcomers(hosted);
        }
        hosted_decide(hosted, "take in a changed game file");
    } else {
        hosted_note(hosted, host_witness(&hosted->session));
    }
    end_holidays(hosted);
}

HostedGame *hosted_open(Arena *arena, const char *folder, int64_t now, Diagnostics *diags)
{
    Session session;
    Status status = session_open(&session, arena, folder, GAME_WAIT, diags);
    HostedGame *hosted = hosted_over(&session, status, now);

    filing_notice_clone(hosted);
    filing_restore_orders(hosted);
    settle(hosted);
    return hosted;
}

HostedGame *hosted_failure(Arena *arena, Status status)
{
    return arena_copy(arena, &(HostedGame){.status = status}, 1, sizeof(HostedGame));
}

Status post_settle(Session *session, int64_t now)
{
    if (!session->is_unrecorded && !session->game->hosting->mail_key) {
        return STATUS_DONE;
    }

    HostedGame *hosted = hosted_over(session, STATUS_DONE, now);
    filing_restore_orders(hosted);
    settle(hosted);
    *session = hosted->session;
    return hosted->status;
}

// `new --draft` writes a mail_key and no deadline. Any other game with no archive was written by
// hand, to be played as it stands.
bool hosted_is_draft(const HostedGame *hosted)
{
    return hosted->session.archive.turns.count == 0 && hosted->game->hosting->mail_key &&
           !hosted->game->hosting->deadline;
}

bool hosted_awaits_start(const HostedGame *hosted)
{
    return host_is_recruiting(&hosted->session) ||
           (hosted->game->result && hosted->game->hosting->next.count > 0);
}

bool hosted_note(HostedGame *hosted, Status status)
{
    hosted->status = first_failure(hosted->status, status);
    return hosted->status == STATUS_DONE;
}

bool hosted_put(HostedGame *hosted, const char *path, Bytes bytes)
{
    return hosted->status == STATUS_DONE &&
           hosted_note(hosted, file_put(path, bytes, hosted->diags));
}

void hosted_begin_decision(HostedGame *hosted)
{
    hosted->decision_mail = NEW(hosted->arena, LetterFiles);
}

void hosted_decide(HostedGame *hosted, const char *decision)
{
    LetterFiles mail = hosted->decision_mail ? *hosted->decision_mail : (LetterFiles){0};

    if (mail.count > 0) {
        hosted_save_ledger(hosted);
    }
    hosted->decided.decision = decision;
    if (hosted->status == STATUS_DONE) {
        hosted->status = host_decide(&hosted->session, &hosted->decided, &mail, hosted->now);
    }
    hosted->decision_mail = NULL;
    hosted->decided = (Run){0};
}

void hosted_save_ledger(HostedGame *hosted)
{
    if (hosted->status == STATUS_DONE) {
        hosted->status = ledger_save(hosted->arena, hosted->folder, hosted->ledger, hosted->diags);
    }
}

Account *hosted_account(const HostedGame *hosted, const char *id)
{
    Arena *arena = hosted->arena;
    const char *period =
        str_format(arena, "turn %d day %lld", hosted->game->turn, (long long)(hosted->now / DAY));
    Account *found = NULL;

    FOR_EACH (Account, account, hosted->ledger->accounts) {
        found = str_equal(account->id, id) ? account : found;
    }
    found = found ? found : VEC_ADD(arena, hosted->ledger->accounts);
    found->id = id;
    if (!str_equal(found->period, period)) {
        found->period = period;
        found->answers = 0;
        found->refusals = 0;
    }
    return found;
}

PlayerOrders hosted_orders(HostedGame *hosted, const Player *player)
{
    Arena *arena = hosted->arena;
    const char *folder = path_join(arena, hosted->folder, ORDERS_FOLDER);
    TextList names = {0};

    hosted_note(hosted, folder_list(arena, folder, &names, hosted->diags));
    const char *name = order_file_among(arena, hosted->game, &names, player->id);
    const char *path =
        path_join(arena, folder, name ? name : str_format(arena, "%s.txt", player->id));
    PlayerOrders found = {.file = {path, ""}};
    OrderFile file = {player->id, name};

    if (name && hosted_note(hosted, order_file_load(arena, path, &file, hosted->diags))) {
        Diagnostics ignored = {.arena = arena};
        const Source *source = text_decode(arena, path, file.bytes, &ignored);

        order_file_check(arena, hosted->game, hosted->referee, &file, path, &ignored);
        if (source && !file.orders->misdirected) {
            found.file.text = source->text;
            found.command_a_figure = file.orders->figures.count > 0;
        }
    }
    return found;
}

bool hosted_has_orders(HostedGame *hosted, const Player *player)
{
    return hosted_orders(hosted, player).command_a_figure;
}

void hosted_save_orders(HostedGame *hosted, const Player *player, const Source *file)
{
    const char *text = host_mark_orders(&hosted->session, player,
                                        hosted_orders(hosted, player).file.text, file->text);

    if (hosted_put(hosted, file->name, bytes_of(text))) {
        host_archive(&hosted->session, str_format(hosted->arena, "orders from %s for turn %d",
                                                  player->id, hosted->game->turn));
    }
    filing_witness_orders(hosted, player, file->text);
}

int64_t hosted_opened_at(const HostedGame *hosted)
{
    const char *record = turn_path(hosted->arena, hosted->folder, hosted->game->turn - 1, NULL);
    int64_t time = time_recorded(run_or_empty(hosted->arena, record).clock);

    // A turn that a fast clock opened did not open then.
    return time <= hosted->now + DAY ? time : 0;
}
