#include "host/letters.h"

#include <glib.h>
#include <string.h>

#include "base/text.h"
#include "mail/address.h"
#include "mail/outbox.h"

enum {
    MAIL_WIDTH = 72,
    MARK_DIGITS = 8,
    REPORT_DIGITS = 16,
};

const char *report_digest(Arena *arena, Bytes json)
{
    return secret_digest(arena, json, REPORT_DIGITS);
}

int word_number(const char *word)
{
    guint64 number = 0;
    return g_ascii_string_to_unsigned(word, 10, 0, G_MAXINT, &number, NULL) ? (int)number : -1;
}

QueueNote queue_note_read(Arena *arena, const Letter *letter)
{
    TextList words = str_split(arena, letter->note ? letter->note : "", ' ');
    int turn = words.count == 4 ? word_number(words.items[1]) : -1;

    if (!text_is_id(words.items[0])) {
        return (QueueNote){0};
    }
    return turn < 0 ? (QueueNote){words.items[0]}
                    : (QueueNote){words.items[0], turn, words.items[2], words.items[3]};
}

Credentials player_credentials(const Game *game, const Player *player)
{
    return (Credentials){game->hosting->mail_key, game->name, player->id,
                         player->contact->credential};
}

const char *player_name(const Player *player)
{
    return player->name ? player->name : player->id;
}

bool player_gets_mail(const Game *game, const Player *player)
{
    return game->hosting->mail_key && player->contact->email;
}

const char *player_password(Arena *arena, const Game *game, const Player *player)
{
    Credentials credentials = player_credentials(game, player);

    return game->hosting->mail_key ? secret_password(arena, &credentials) : NULL;
}

const char *hide_passwords(Arena *arena, const Game *game, const char *text)
{
    for (int i = 0; game->hosting->mail_key && i < game->players.count; i++) {
        text =
            secret_hide(arena, text, player_password(arena, game, &game->players.items[i]), "****");
    }
    return text;
}

const char *wrap_for_mail(Arena *arena, const char *text, int indent)
{
    TextList lines = text_wrap(arena, text, MAIL_WIDTH - indent);
    const char *separator = str_format(arena, "\n%*s", indent, "");

    return str_join(arena, &lines, separator, separator);
}

Scribe session_scribe(const Session *session)
{
    return (Scribe){session->arena, session->templates, session->game, session->diags,
                    archive_last_undo(&session->archive)};
}

Value *letter_data(const Scribe *scribe, const Player *player)
{
    const Game *game = scribe->game;
    Value *data = value_map(scribe->arena);

    value_set_text(data, "game", game->name);
    value_set_text(data, "title", game->title ? game->title : game->name);
    value_set_number(data, "turn", game->turn);
    value_set_text(data, "deadline",
                   game->hosting->paused ? NULL : schedule_deadline_text(scribe->arena, game));
    value_set_bool(data, "paused", game->hosting->paused);
    value_set_text(data, "paused_until",
                   schedule_time_text(scribe->arena, game, game->hosting->paused_until));
    value_set_bool(data, "over", game->result != NULL);
    value_set_text(data, "moderator", game->hosting->moderator);
    value_set_text(data, "name", player ? player_name(player) : NULL);
    return data;
}

Value *letter_seat_data(Arena *arena, const Game *game, const Player *player)
{
    Value *data = value_map(arena);

    value_set_text(data, "name", player_name(player));
    value_set_text(data, "player", player->id);
    value_set_text(data, "away", schedule_time_text(arena, game, player->contact->away));
    value_set_text(data, "away_date", player->contact->away);
    value_set_bool(data, "resigned", player->contact->resigned);
    value_set_bool(data, "vacant", seat_is_vacant(player) && !game->result);
    return data;
}

void letter_set_flags(Value *data, const char *const *flags, const char *raised)
{
    for (; *flags; flags++) {
        value_set_bool(data, *flags, str_equal(*flags, raised));
    }
}

bool letter_fill(const Scribe *scribe, const char *kind, const Value *data, Letter *letter)
{
    Arena *arena = scribe->arena;
    const char *name = str_format(arena, "mail/%.*s.txt", (int)strcspn(kind, "+"), kind);
    const char *text = templates_render(scribe->templates, arena, name, data, scribe->diags);
    if (!text) {
        return false;
    }

    size_t length = strcspn(text, "\n");
    letter->subject = str_slice(arena, text, length);
    letter->text = text + length + strspn(text + length, "\n");
    return true;
}

static void sign(Arena *arena, const Credentials *credentials, int turn, const char *kind,
                 const char *occasion, Letter *letter)
{
    const char *mark = secret_digest(arena, bytes_of(occasion), MARK_DIGITS);
    const char *thread = str_format(arena, "thread%s", kind + strcspn(kind, "+"));

    letter->id = letter_id_make(arena, credentials, turn, kind, mark);
    VEC_PUSH(arena, letter->references,
             letter_id_thread(arena, credentials->game, credentials->player));

    // Some providers replace the Message-ID. A reply repeats the References, so they prove it too.
    VEC_PUSH(arena, letter->references, letter_id_make(arena, credentials, turn, thread, "0"));
}

bool letter_to_player(const Scribe *scribe, const Player *player, const char *kind,
                      const char *occasion, const Value *data, Letter *letter)
{
    Credentials credentials = player_credentials(scribe->game, player);

    *letter = (Letter){.to = player->contact->email, .to_name = player->name, .note = player->id};
    sign(scribe->arena, &credentials, scribe->game->turn, kind, occasion, letter);
    return letter_fill(scribe, kind, data, letter);
}

Credentials moderator_credentials(Arena *arena, const char *key, const char *game,
                                  const char *address, int undos)
{
    return (Credentials){str_format(arena, "%s %s", key, text_fold(arena, address)), game,
                         "moderator", undos};
}

void letter_invite_reply(Arena *arena, const Credentials *credentials, int turn, const char *kind,
                         const char *occasion, Letter *letter)
{
    sign(arena, credentials, turn, kind, occasion, letter);
    letter->text = str_format(arena, REPLY_LINE "\n\n%s", letter->text);
}

bool letter_to_moderator(const Scribe *scribe, const char *kind, const char *occasion,
                         const Value *data, Letter *letter)
{
    const Game *game = scribe->game;

    *letter = (Letter){.to = game->hosting->moderator ? game->hosting->moderator : HOST_MODERATOR};
    if (!letter_fill(scribe, kind, data, letter)) {
        return false;
    }

    Credentials credentials = moderator_credentials(scribe->arena, game->hosting->mail_key,
                                                    game->name, letter->to, scribe->undos);
    letter_invite_reply(scribe->arena, &credentials, game->turn, kind, occasion, letter);
    return true;
}

bool letter_with_report(const Scribe *scribe, const Player *player, int turn, const Report *report,
                        const char *occasion, Letter *letter)
{
    Arena *arena = scribe->arena;
    const char *digest = report_digest(arena, report->json);
    Value *data = letter_data(scribe, player);

    // One who joins in mid-game is briefed among the reports of the turn before.
    bool is_briefing = turn == 0 || strstr(report->json.data, "\"opening\": true");
    bool is_first_copy = is_briefing && turn > 0 && turn == scribe->game->turn - 1;

    // A reply to an old report that was sent again must not pass for this turn's orders.
    Game then = *scribe->game;
    Scribe old_scribe = {arena, scribe->templates, &then, scribe->diags};
    then.turn = turn + 1;

    value_set_number(data, "played", turn);
    value_set(data, "first", report->first > 0 ? value_number(arena, report->first) : NULL);
    value_set_bool(data, "opening", is_briefing);
    value_set_bool(data, "resent", *occasion != '\0' && !is_first_copy);
    value_set_text(data, "headline",
                   report->headline && *report->headline ? report->headline : NULL);
    if (!letter_to_player(&old_scribe, player, "report",
                          str_format(arena, "%s %s", digest, occasion), data, letter)) {
        return false;
    }

    letter->text = str_format(arena, "%s%s", letter->text, report->text.data);
    letter->note = str_format(arena, "%s %d %s %s", player->id, turn, digest,
                              player_password(arena, scribe->game, player));
    return true;
}

const char *letter_name(Arena *arena, int turn, int serial, const Letter *letter)
{
    LetterId id = letter_id_read(arena, letter->id);
    return str_format(arena, "%04d-%05d-%s-%s-%s", turn, serial, id.player, id.kind, id.mark);
}

LetterFile letter_file(Arena *arena, int turn, int serial, const Letter *letter)
{
    return (LetterFile){
        str_format(arena, "%s" OUTBOX_SUFFIX, letter_name(arena, turn, serial, letter)),
        letter_compose(arena, letter)};
}

TextList player_addresses(Arena *arena, const Player *player)
{
    TextList addresses = {0};

    text_list_add_once(arena, &addresses, player->contact->email);
    VEC_APPEND(arena, addresses, player->contact->other_emails);
    return addresses;
}

TextList seat_addresses(Arena *arena, const Player *player)
{
    TextList addresses = player_addresses(arena, player);
    VEC_APPEND(arena, addresses, player->contact->former_emails);
    return addresses;
}

bool player_has_left(const Player *player, const char *address)
{
    return address_is_among(&player->contact->former_emails, address) &&
           !address_equal(player->contact->email, address);
}

bool address_has_seat(Arena *arena, const Game *game, const char *address)
{
    bool found = false;

    FOR_EACH (const Player, player, game->players) {
        TextList addresses = seat_addresses(arena, player);
        found |= address_has_alias_among(arena, &addresses, address);
    }
    return found;
}

const char *letter_addressee(Arena *arena, const Game *game, const Letter *letter)
{
    const char *id = queue_note_read(arena, letter).player;
    const Player *player = id ? game_player(game, id) : NULL;
    if (!player) {
        return letter->to;
    }
    return player_has_left(player, letter->to) ? NULL : player->contact->email;
}
