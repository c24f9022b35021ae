#include "post/run.h"

#include "club/club.h"
#include "inbound/mailroom.h"
#include "moderator/desk.h"
#include "moderator/health.h"
#include "records.h"
#include "sweep.h"

// A mail server may send what is printed back to the player, and an error may quote a game's
// secrets. `tick` meets the same trouble, and tells the moderator.
static void withhold_details(Diagnostics *diags, bool is_waiting)
{
    Diagnostics said = *diags;

    *diags = (Diagnostics){.arena = said.arena};
    FOR_EACH (const Diagnostic, diagnostic, said.list) {
        if (is_waiting && diagnostic->severity == SEVERITY_ERROR && diags->errors == 0) {
            diag_error(diags, (Mark){diagnostic->mark.source},
                       "the mail is safe, but must wait; `sixgun tick` shows the moderator why");
        }
    }
}

Status post_receive(Arena *arena, const char *root, int descriptor, int64_t now, Diagnostics *diags)
{
    Sweep sweep = {arena, diags, .now = now};
    Bytes message = {0};
    const char *spooled = NULL;

    // Whatever is wrong here, it is not the sender's fault, so his server must not bounce the mail.
    bool is_open = sweep_open(&sweep, root, false);
    if (!sweep.home ||
        !sweep_note(&sweep, message_read(arena, descriptor, "standard input", &message, diags)) ||
        !sweep_note(&sweep, mailroom_spool(arena, sweep.home, message, &spooled, diags))) {
        return STATUS_TRY_LATER;
    }

    if (is_open) {
        sweep_take_mail(&sweep, NULL);
    }
    if (sweep.status == STATUS_DONE) {
        return STATUS_DONE;
    }

    bool is_waiting = sweep.status == STATUS_IO_FAILURE || file_exists(spooled);
    withhold_details(diags, is_waiting);
    return is_waiting ? STATUS_TRY_LATER : STATUS_DONE;
}

Status post_receive_maildir(Arena *arena, const char *root, const char *maildir, int64_t now,
                            Diagnostics *diags)
{
    Sweep sweep = {arena, diags, .now = now};

    if (sweep_open(&sweep, root, false)) {
        sweep_take_mail(&sweep, maildir);
    }
    return sweep.status;
}

Status post_send(Arena *arena, const char *root, int64_t now, Diagnostics *diags)
{
    Sweep sweep = {arena, diags, .now = now};

    if (sweep_open(&sweep, root, true)) {
        desk_follow_host(&sweep);
        sweep_send_all(&sweep, SEND_EVERYTHING);
    }
    return sweep.status;
}

// Returns whether mail can go out.
static bool run_games(Sweep *sweep)
{
    desk_follow_host(sweep);

    // `now` was read before the fetch, so all mail that reached the server by then is in.
    bool fetched = host_fetch(sweep);
    if (fetched && sweep->config.fetch.count > 0) {
        stamp_write(sweep->arena, sweep->home, STAMP_FETCH, sweep->now);
    }

    bool mail_is_in = sweep_take_mail(sweep, sweep->config.maildir) && fetched;
    FOR_EACH (Listing, listing, sweep->games) {
        if (listing->in_scope) {
            sweep_run_clock(sweep, listing, mail_is_in);
        }
    }
    if (mail_is_in) {
        club_tend(sweep);
    }

    bool can_send = sweep_send_all(sweep, SEND_WHAT_IS_DUE);
    club_keep_site(sweep);
    return can_send;
}

Status post_tick(Arena *arena, const char *root, int64_t now, Diagnostics *diags)
{
    Sweep sweep = {arena, diags, .now = now};
    bool is_open = sweep_open(&sweep, root, false);
    if (!sweep.home) {
        return sweep.status;
    }

    Status locked = post_lock(arena, root, "tick", 0, diags);
    health_check_pulse(&sweep, root, locked == STATUS_DONE);
    if (locked == STATUS_TRY_LATER) {
        return sweep.status;
    }

    bool can_send = sweep_note(&sweep, locked) && is_open ? run_games(&sweep) : true;
    if (!(is_open && sweep.config.address) && sweep.status != STATUS_DONE) {
        config_recall(arena, sweep.home, &sweep.config);
    }
    health_review(&sweep, root, can_send);
    return sweep.status;
}
