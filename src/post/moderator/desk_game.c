// The desk's jobs for a game as a whole.
#include "../outbound/queue.h"
#include "base/text.h"
#include "desk.h"
#include "host/order_files.h"
#include "post/run.h"

enum {
    TEXT_DIGITS = 6 // tell one text from another in a decision's name
};

HostedGame *desk_open(Desk *desk)
{
    Status status =
        desk->is_listed ? STATUS_DONE : post_check_twins(desk->arena, desk->folder, desk->diags);
    HostedGame *hosted = status == STATUS_DONE
                             ? hosted_open(desk->arena, desk->folder, desk->now, desk->diags)
                             : hosted_failure(desk->arena, status);

    hosted->session.cause = desk->cause;
    return hosted;
}

bool desk_begin(Desk *desk, HostedGame *hosted, const char *decision)
{
    if (hosted->status != STATUS_DONE ||
        (desk->cause && host_has_obeyed(&hosted->session, desk->cause))) {
        return false;
    }
    if (!desk->cause && host_has_just_decided(&hosted->session, decision)) {
        buffer_format(desk->out, "Finished `%s`, which was interrupted.\n", decision);
        return false;
    }
    hosted_begin_decision(hosted);
    return true;
}

Status desk_refuse(const Desk *desk, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    diag_error(desk->diags, mark_file(desk->arena, desk->folder), "%s",
               str_vformat(desk->arena, format, arguments));
    va_end(arguments);
    return STATUS_BAD_INPUT;
}

Status desk_close(Desk *desk, HostedGame *hosted, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    if (hosted->status == STATUS_DONE) {
        buffer_format(desk->out, "%s\n",
                      text_one_line(desk->arena, str_vformat(desk->arena, format, arguments)));
    }
    va_end(arguments);
    return hosted->status;
}

Player *desk_player(const Desk *desk, HostedGame *hosted, const char *id)
{
    if (hosted->status != STATUS_DONE) {
        return NULL;
    }

    Player *found = game_player(hosted->game, text_fold(desk->arena, id));
    if (!found) {
        TextList ids = player_ids(desk->arena, hosted->game);
        hosted_note(hosted, desk_refuse(desk, "the game has no player \"%s\"; name %s", id,
                                        ids.count > 0 ? str_join(desk->arena, &ids, ", ", " or ")
                                                      : "one in game.yaml first"));
    }
    return found;
}

// NULL if its deadline can be changed.
static const char *why_no_clock(const HostedGame *hosted)
{
    if (hosted->game->result) {
        return "the game is over; undo its last turn if it is to go on";
    }
    if (hosted_is_draft(hosted)) {
        return "the game is a draft; open it with `sixgun start`";
    }
    return hosted->game->hosting->schedule
               ? NULL
               : "the game has no deadlines; give it a `schedule` in game.yaml";
}

static HostedGame *open_scheduled(Desk *desk, bool may_await_start)
{
    HostedGame *hosted = desk_open(desk);

    if (hosted->status == STATUS_DONE && !(may_await_start && hosted_awaits_start(hosted)) &&
        why_no_clock(hosted)) {
        hosted->status = desk_refuse(desk, "%s", why_no_clock(hosted));
    }
    return hosted;
}

const char *desk_deadline_news(const Desk *desk, const Game *game)
{
    Arena *arena = desk->arena;
    const char *deadline = schedule_deadline_text(arena, game);
    const char *until = schedule_time_text(arena, game, game->hosting->paused_until);

    if (game->result) {
        return "The game is over.";
    }
    if (!deadline) {
        return str_format(arena, "Turn %d is next, and has no deadline.", game->turn);
    }
    return str_format(arena, "Turn %d is due by %s%s%s%s.", game->turn, deadline,
                      game->hosting->paused ? ", but the game is paused" : "",
                      until ? " until " : "", until ? until : "");
}

Status desk_extend(Desk *desk, const char *when)
{
    HostedGame *hosted = open_scheduled(desk, false);
    if (hosted->status != STATUS_DONE) {
        return hosted->status;
    }

    Game *game = hosted->game;
    int64_t deadline = 0;
    if (duration_parse(when + (*when == '+'), &deadline)) {
        int64_t due = schedule_deadline(game);
        deadline = schedule_later(game, due > desk->now ? due : desk->now, deadline);
    } else if (!date_parse(desk->arena, when, schedule_zone(game), desk->now, &deadline)) {
        return desk_refuse(desk,
                           "\"%s\" is neither a length of time nor a time; write one such as 24h "
                           "or 2027-03-05T20:00",
                           when);
    }
    if (deadline <= desk->now) {
        return desk_refuse(desk,
                           "%s is in the past; give a later time, or play the turn now with %s",
                           when, desk->cause ? "\"turn\"" : "`sixgun turn --force`");
    }

    const char *decision = str_format(desk->arena, "extend %s", when);
    if (desk_begin(desk, hosted, decision)) {
        schedule_set_deadline(game, deadline);
        hosted_tell_deadline(hosted, "extended", NULL);
        hosted_decide(hosted, decision);
    }
    return desk_close(desk, hosted, "%s", desk_deadline_news(desk, game));
}

Status desk_pause_game(Desk *desk, const char *until)
{
    HostedGame *hosted = open_scheduled(desk, true);
    if (hosted->status != STATUS_DONE) {
        return hosted->status;
    }

    Arena *arena = desk->arena;
    Game *game = hosted->game;
    int64_t end = 0;
    if (until &&
        !(date_parse(arena, until, schedule_zone(game), desk->now, &end) && end > desk->now)) {
        return desk_refuse(desk,
                           "\"%s\" is no date that lies ahead; write one such as 20 March "
                           "or 2027-03-20T20:00",
                           until);
    }

    until = until ? time_format(arena, end) : NULL;
    const char *decision = until ? str_format(arena, "pause until %s", until) : "pause";
    if (!(game->hosting->paused && str_equal(game->hosting->paused_until, until)) &&
        desk_begin(desk, hosted, decision)) {
        game->hosting->paused = true;
        game->hosting->paused_until = until;
        Value *extra = value_map(arena);
        value_set_bool(extra, "awaits_start", hosted_awaits_start(hosted));
        hosted_tell_all(hosted, NULL, "paused", hosted_occasion(hosted), extra);
        hosted_decide(hosted, decision);
    }
    return desk_close(desk, hosted,
                      "The game is paused%s%s. Orders are still taken, but no turn runs.",
                      until ? " until " : "", until ? schedule_time_text(arena, game, until) : "");
}

Status desk_resume_game(Desk *desk, const char *unused)
{
    (void)unused;
    HostedGame *hosted = open_scheduled(desk, true);
    if (hosted->status != STATUS_DONE) {
        return hosted->status;
    }

    if (hosted->game->hosting->paused && desk_begin(desk, hosted, "resume")) {
        hosted_resume(hosted);
    }
    return desk_close(desk, hosted, "%s", desk_deadline_news(desk, hosted->game));
}

static HostedGame *open_mailed(Desk *desk)
{
    HostedGame *hosted = desk_open(desk);
    if (hosted->status != STATUS_DONE) {
        return hosted;
    }

    FOR_EACH (const Player, player, hosted->game->players) {
        if (player_gets_mail(hosted->game, player)) {
            return hosted;
        }
    }
    hosted->status = desk_refuse(
        desk, "nobody plays this game by mail; register a player with `sixgun address`");
    return hosted;
}

// One who plays several of a club's games gets one copy.
static bool is_yet_to_hear(const Desk *desk, const HostedGame *hosted, const Player *player)
{
    return !desk->told || (player_gets_mail(hosted->game, player) &&
                           index_add(desk->told_arena, desk->told,
                                     text_fold(desk->told_arena, player->contact->email), 0));
}

Status desk_broadcast_game(Desk *desk, const char *text)
{
    text = str_trim(desk->arena, text_printable(desk->arena, text));
    if (!*text) {
        return desk_refuse(desk, "the message is empty; give it %s",
                           desk->cause ? "after the colon" : "as an argument or on standard input");
    }

    HostedGame *hosted = open_mailed(desk);
    if (hosted->status != STATUS_DONE) {
        return hosted->status;
    }

    const char *shown = hide_passwords(desk->arena, hosted->game, text);
    const char *decision = str_format(desk->arena, "broadcast %s",
                                      secret_digest(desk->arena, bytes_of(shown), TEXT_DIGITS));
    bool is_due = desk_begin(desk, hosted, decision);
    FOR_EACH (const Player, player, hosted->game->players) {
        if (is_yet_to_hear(desk, hosted, player) && is_due) {
            Value *data = letter_data(&hosted->scribe, player);
            value_set_text(data, "text", shown);
            hosted_tell(hosted, player, "broadcast", hosted_occasion(hosted), data);
        }
    }
    if (is_due) {
        hosted_decide(hosted, decision);
    }
    return desk_close(desk, hosted, "The message is queued for every player.");
}

Status desk_ruling(Desk *desk, const char *text)
{
    Arena *arena = desk->arena;
    text = str_trim(arena, text_one_line(arena, text));
    if (!*text) {
        return desk_refuse(desk, "the ruling is empty; say what you have ruled");
    }

    HostedGame *hosted = desk_open(desk);
    if (hosted->status != STATUS_DONE) {
        return hosted->status;
    }
    if (hosted_is_draft(hosted)) {
        return desk_refuse(desk, "the game is a draft; open it with `sixgun start`");
    }

    text = hide_passwords(arena, hosted->game, text);
    const char *decision =
        str_format(arena, "ruling %s", secret_digest(arena, bytes_of(text), TEXT_DIGITS));
    if (desk_begin(desk, hosted, decision)) {
        Value *extra = value_map(arena);
        value_set_text(extra, "text", wrap_for_mail(arena, text, 2));
        hosted_tell_all(hosted, NULL, "ruling", hosted_occasion(hosted), extra);
        hosted->decided.ruling = text;
        hosted_decide(hosted, decision);
    }
    return desk_close(desk, hosted, "The ruling is on record, and the players are told.");
}

Status desk_resend(Desk *desk, const char *player, int turn)
{
    HostedGame *hosted = open_mailed(desk);
    const Player *only = player ? desk_player(desk, hosted, player) : NULL;
    if (hosted->status != STATUS_DONE) {
        return hosted->status;
    }

    // What a mail asks for goes on record, so that it is done once.
    bool is_due = !desk->cause || desk_begin(desk, hosted, "resend");
    TextList names = {0};
    turn = turn < 0 ? hosted->game->turn - 1 : turn;
    FOR_EACH (const Player, each, hosted->game->players) {
        if ((!only || each == only) && player_gets_mail(hosted->game, each) &&
            (!is_due || hosted_resend(hosted, each, turn, hosted_occasion(hosted)))) {
            VEC_PUSH(desk->arena, names, each->id);
        }
    }
    if (names.count == 0) {
        return desk_refuse(desk,
                           "there is no report of turn %d to send; name a turn that has been "
                           "played, and a player with an address",
                           turn);
    }
    if (hosted->decision_mail) {
        hosted_decide(hosted, "resend");
    } else {
        hosted_save_ledger(hosted);
    }
    return desk_close(desk, hosted, "The report of turn %d is queued for %s.", turn,
                      str_join(desk->arena, &names, ", ", " and "));
}
