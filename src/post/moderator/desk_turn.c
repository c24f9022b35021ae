// The desk's jobs that a shell has in other forms, or has no need of.
#include "../outbound/queue.h"
#include "base/limits.h"
#include "base/text.h"
#include "desk.h"

// Returns whether the job is still to be done. The hosted game fails if the letter is an old one.
static bool begin_at(Desk *desk, HostedGame *hosted, Moment moment)
{
    if (hosted->status != STATUS_DONE || host_has_obeyed(&hosted->session, desk->cause)) {
        return false;
    }

    if (moment.turn == 0) {
        hosted_note(hosted, desk_refuse(desk, "this letter is about no one turn; reply to the "
                                              "game's latest digest"));
    } else if (moment.turn != hosted->game->turn ||
               moment.undos != archive_last_undo(&hosted->session.archive)) {
        hosted_note(hosted, desk_refuse(desk,
                                        "a turn has been played or undone since the letter that "
                                        "you replied to, and the game is at turn %d; if you still "
                                        "mean it, reply to this one",
                                        hosted->game->turn));
    }
    return hosted->status == STATUS_DONE;
}

Status desk_turn(Desk *desk, Moment moment)
{
    HostedGame *hosted = desk_open(desk);
    TurnRequest request = {.force = true, .now = desk->now};

    if (begin_at(desk, hosted, moment)) {
        hosted_note(hosted, host_turn(&hosted->session, &request, NULL));
    }
    return desk_close(desk, hosted, "Turn %d has been played with the orders that were in.",
                      moment.turn);
}

Status desk_undo(Desk *desk, Moment moment, const char *reason, bool redeal)
{
    if (!*str_trim(desk->arena, reason)) {
        return desk_refuse(desk, "the players are owed a reason; write it after \"undo:\"");
    }

    HostedGame *hosted = desk_open(desk);
    Undone undone;
    if (begin_at(desk, hosted, moment)) {
        hosted_note(hosted, host_undo(&hosted->session, reason, redeal, desk->now, &undone));
    }
    return desk_close(desk, hosted,
                      "Turn %d is undone, and the players are told why. Their orders stand again, "
                      "and they can change them.",
                      moment.turn - 1);
}

Status desk_status(Desk *desk, const char *unused)
{
    (void)unused;
    HostedGame *hosted = desk_open(desk);
    if (hosted->status != STATUS_DONE) {
        return hosted->status;
    }

    Value *data = letter_data(&hosted->scribe, NULL);
    Value *seats = value_set_list(data, "players");
    FOR_EACH (const Player, player, hosted->game->players) {
        Value *seat = letter_seat_data(desk->arena, hosted->game, player);
        value_set_bool(seat, "sent", hosted_has_orders(hosted, player));
        value_set_text(seat, "address", player->contact->email);
        value_push(seats, seat);
    }

    const char *text = templates_render(hosted->scribe.templates, desk->arena, "mail/seats.txt",
                                        data, desk->diags);
    buffer_format(desk->out, "%s\n%s", desk_deadline_news(desk, hosted->game), text ? text : "");
    return text ? STATUS_DONE : STATUS_BAD_INPUT;
}

Status desk_full_report(Desk *desk, const char *reader, int turn)
{
    HostedGame *hosted = desk_open(desk);
    if (hosted->status != STATUS_DONE) {
        return hosted->status;
    }
    if (!hosted->game->result && address_has_seat(desk->arena, hosted->game, reader)) {
        return desk_refuse(desk, "you have or had a seat in this game, so the full report stays "
                                 "shut until it is over");
    }

    turn = turn < 0 ? hosted->game->turn - 1 : turn;
    const char *path = report_path(desk->arena, desk->folder, turn, "moderator", "txt");
    Bytes text;
    if (!file_exists(path)) {
        return desk_refuse(desk, "there is no report of turn %d; name one that has been played",
                           turn);
    }
    if (hosted_note(hosted, file_read(desk->arena, path, LIMIT_REPORT, &text, desk->diags))) {
        buffer_add(desk->out, text.data);
    }
    return hosted->status;
}

Status desk_say(Desk *desk, const char *id, int credential, const char *text)
{
    Arena *arena = desk->arena;
    HostedGame *hosted = desk_open(desk);
    const Player *player = desk_player(desk, hosted, id);
    if (!player) {
        return hosted->status;
    }
    if (!player_gets_mail(hosted->game, player)) {
        return desk_refuse(desk, "the seat of %s has no address, so write to him yourself", id);
    }
    if (credential >= 0 && credential != player->contact->credential) {
        return desk_refuse(desk,
                           "that seat has had a new player or password since; to write to "
                           "whoever has it now, start with \"say %s:\"",
                           id);
    }

    const char *decision = str_format(arena, "write to %s", player->id);
    if (desk_begin(desk, hosted, decision)) {
        Value *data = letter_data(&hosted->scribe, player);
        value_set_text(data, "text",
                       hide_passwords(arena, hosted->game, text_printable(arena, text)));
        hosted_tell(hosted, player, "note", hosted_occasion(hosted), data);
        hosted_decide(hosted, decision);
    }
    return desk_close(desk, hosted, "Your words have been passed on to %s.", player_name(player));
}
