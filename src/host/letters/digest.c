// What the moderator is mailed of a turn. He may be playing, so it holds only what all may know.
#include "../record.h"

static void set_names(Value *data, const char *key, const TextList *names)
{
    Arena *arena = data->arena;

    value_set_text(data, key,
                   names->count > 0 ? wrap_for_mail(arena, str_join(arena, names, ", ", " and "), 2)
                                    : NULL);
}

static bool sent_orders(const Record *record, const Player *player)
{
    const Session *session = record->session;
    Arena *arena = session->arena;
    if (!record->run.first) {
        return order_files_find(&record->files, player->id) &&
               !text_list_has(&record->run.computer, player->id);
    }

    const char *first = turn_path(arena, session->folder, record->run.first, NULL);
    Run run = run_or_empty(arena, first);
    return file_exists(str_format(arena, "%s/" ORDERS_FOLDER "/%s.txt", first, player->id)) &&
           !text_list_has(&run.computer, player->id);
}

// Whether a silent player had orders to carry over, or a figure left, is his side's secret.
static void call_roll(const Record *record, Value *data)
{
    Arena *arena = data->arena;
    const Game *game = record->session->game;
    Value *seats = value_set_list(data, "players");
    TextList sent = {0};
    TextList missed = {0};

    FOR_EACH (const Player, player, game->players) {
        value_push(seats, letter_seat_data(arena, game, player));
        if (sent_orders(record, player)) {
            VEC_PUSH(arena, sent, player_name(player));
        } else if (!player_is_stood_in_for(player) && !player->contact->computer) {
            VEC_PUSH(arena, missed, player_name(player));
        }
    }
    set_names(data, "sent", &sent);
    set_names(data, "missed", record->run.draw ? &(TextList){0} : &missed);
}

static bool tell_moderator(const Record *record, const char *kind, const char *occasion, int serial,
                           const Value *data)
{
    Scribe scribe = session_scribe(record->session);
    Letter letter;
    bool written = letter_to_moderator(&scribe, kind, occasion, data, &letter);

    if (written) {
        record_letter(record, scribe.arena, serial, &letter);
    }
    return written;
}

static bool add_digest(const Record *record, const Scribe *scribe)
{
    Arena *arena = scribe->arena;
    const Run *run = &record->run;
    const Hosting *hosting = scribe->game->hosting;
    Value *data = letter_data(scribe, NULL);

    call_roll(record, data);
    value_set_text(data, "campaign", hosting->roster ? hosting->campaign_title : NULL);
    value_set_text(data, "next",
                   hosting->next.count > 0 ? path_name(arena, hosting->next.items[0]) : NULL);
    value_set_number(data, "dispute_days", DISPUTE_DAYS);
    value_set_bool(data, "opening", run->opening);
    value_set_number(data, "played", run->turn);
    value_set(data, "first", run->first ? value_number(arena, run->first) : NULL);
    value_set_text(data, "headline", *record->public_headline ? record->public_headline : NULL);
    value_set_text(data, "public", str_trim(arena, record->public_text));
    return tell_moderator(record, scribe->game->result ? "finished" : "digest", "", 0, data);
}

Status record_digest(const Record *record)
{
    const Session *session = record->session;
    const Game *game = session->game;
    if (!game->hosting->mail_key) {
        return STATUS_DONE;
    }

    Scribe scribe = session_scribe(session);
    bool written = record->goes_on || add_digest(record, &scribe);
    FOR_EACH (const Player, player, game->players) {
        if (!game->result && player->automatic && text_list_has(&record->absent, player->id)) {
            Value *data = letter_data(&scribe, player);
            value_set_text(data, "player", player->id);
            value_set_number(data, "missed", player->missed);
            written = written && tell_moderator(record, "absent", player->id, 1, data);
        }
    }
    return written ? STATUS_DONE : STATUS_BAD_INPUT;
}
