#include "trouble.h"

#include "../inbound/mailroom.h"
#include "../outbound/queue.h"
#include "../outbound/report_letter.h"
#include "../records.h"
#include "base/limits.h"
#include "base/text.h"
#include "mail/outbox.h"

enum {
    MARK_DIGITS = 16,
    LETTER_WIDTH = 72,
};

const char *host_key(Arena *arena, const char *home, bool may_make)
{
    const char *path = path_join(arena, home, POST_FOLDER "/host.key");
    if (may_make && !file_exists(path)) {
        file_put(path, bytes_of(random_secret(arena)), diag_ignored(arena));
    }

    Bytes key = file_or_empty(arena, path, MEBIBYTE);
    return key.size > 0 ? key.data : NULL;
}

const char *sweep_game_mark(Arena *arena, const char *folder)
{
    const char *name = path_name(arena, config_anchor(arena, ".", folder));

    return secret_digest(arena, bytes_of(name), MARK_DIGITS);
}

// On a full disk there may be no key, and the letter must go all the same.
static void invite_reply(const Sweep *sweep, Arena *arena, const char *kind, const char *occasion,
                         Letter *letter)
{
    const char *key = host_key(arena, sweep->home, true);
    Credentials credentials =
        moderator_credentials(arena, key ? key : random_secret(arena), "host", letter->to, 0);

    letter_invite_reply(arena, &credentials, 0, kind, occasion, letter);
}

bool sweep_fill_letter(const Sweep *sweep, Arena *arena, const char *kind, const Value *data,
                       Letter *letter, Diagnostics *diags)
{
    Scribe scribe = {arena, NULL, NULL, diags};

    // The root's own templates may be the very trouble that is to be told.
    const char *folders[] = {path_join(arena, sweep->home, "templates"), NULL};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        scribe.templates = templates_load(arena, folders[i], rule_systems()[0], diags);
        if (scribe.templates && letter_fill(&scribe, kind, data, letter)) {
            return true;
        }
    }
    return false;
}

bool sweep_write_letter(const Sweep *sweep, Arena *arena, const char *kind, const char *occasion,
                        const Value *data, Letter *letter, Diagnostics *diags)
{
    if (!sweep_fill_letter(sweep, arena, kind, data, letter, diags)) {
        return false;
    }
    if (str_equal(kind, "test")) {
        letter->id =
            letter_id_thread(arena, kind, secret_digest(arena, bytes_of(occasion), MARK_DIGITS));
    } else {
        invite_reply(sweep, arena, kind, occasion, letter);
    }
    return true;
}

int files_waiting(Arena *arena, const char *folder)
{
    TextList names = folder_or_empty(arena, folder);
    int count = 0;

    FOR_EACH (const char *const, name, names) {
        count += **name != '.';
    }
    return count;
}

static int unread_count(const Sweep *sweep, Arena *arena)
{
    return files_waiting(arena, path_join(arena, set_aside_folder(arena, sweep->home), "new"));
}

// It replaces any notice that still waits.
static Status queue_kept_notice(const Sweep *sweep, Arena *arena, const Listing *game, Bytes bytes,
                                const char *from, const char *reason, Diagnostics *diags)
{
    int others = unread_count(sweep, arena);
    Value *data = value_map(arena);
    value_set_text(data, "from", from);
    value_set_text(data, "reason", reason);
    value_set_text(data, "folder", config_anchor(arena, ".", set_aside_folder(arena, sweep->home)));
    value_set_number(data, "unread", others > 0 ? others + 1 : 0);
    value_set_text(data, "game", game ? game->peek.name : NULL);

    const char *kind =
        game ? str_format(arena, "kept+" ABOUT_GAME "%s", sweep_game_mark(arena, game->folder))
             : "kept";
    Letter letter = {.to = sweep->config.moderator};
    if (!sweep_write_letter(sweep, arena, kind, secret_digest(arena, bytes, MARK_DIGITS), data,
                            &letter, diags)) {
        return STATUS_BAD_INPUT;
    }
    if (others == 0) {
        stamp_write(arena, sweep->home, STAMP_KEPT, 0);
    }
    return outbox_put(arena, sweep_outbox(sweep), KEPT_NOTICE, &letter, diags);
}

bool kept_notice_is_due(const Sweep *sweep, Arena *arena)
{
    int64_t told = stamp_read(arena, sweep->home, STAMP_KEPT);

    return sweep->now - told >= DAY || sweep->now < told;
}

Status trouble_keep(const Sweep *sweep, Arena *arena, const Listing *game, Bytes bytes,
                    const Incoming *mail, const char *reason, Diagnostics *diags)
{
    if (set_aside_has(arena, sweep->home, bytes)) {
        return STATUS_DONE;
    }

    bool needs_reading = mail->author == AUTHOR_PERSON || mail->author == AUTHOR_BOUNCE;
    Status status = mail->author == AUTHOR_PERSON && sweep->config.moderator
                        ? queue_kept_notice(sweep, arena, game, bytes, mail->from, reason, diags)
                        : STATUS_DONE;
    return status == STATUS_DONE
               ? set_aside(arena, sweep->home, bytes, reason, needs_reading, diags)
               : status;
}

Value *letter_lines(Arena *arena, const char *text)
{
    TextList lines = text ? text_wrap(arena, text, LETTER_WIDTH) : (TextList){0};
    Value *list = value_list(arena);

    FOR_EACH (const char *const, line, lines) {
        value_push(list, value_text(arena, *line));
    }
    return list;
}

static void tell_of_player(HostedGame *hosted, const Player *player, const char *kind,
                           Refusal refusal, const char *problem)
{
    Arena *arena = hosted->arena;
    Value *data = letter_data(&hosted->scribe, player);

    value_set_text(data, "player", player->id);
    value_set_text(data, "address", player->contact->email);
    value_set_text(data, "problem", problem);
    value_set(data, "said", letter_lines(arena, problem));
    value_set(data, "advice",
              letter_lines(arena, str_format(arena, "What to do: %s.", refusal_advice(refusal))));
    value_set_bool(data, "wrong_address", refusal == REFUSAL_ADDRESS);
    hosted_tell_moderator(hosted, kind, player->id, data);
}

// With no digest in its note, it gains no HTML or attachments as it leaves.
static bool queue_plain_report(HostedGame *hosted, const Player *player)
{
    Letter letter;
    if (report_letter_again(hosted, player, hosted->game->turn - 1, "as text", &letter,
                            diag_ignored(hosted->arena)) != STATUS_DONE) {
        return false;
    }

    letter.note = player->id;
    hosted_queue(hosted, &letter);
    return true;
}

static bool is_first_bounce_of_turn(HostedGame *hosted, const Player *player)
{
    int turn = hosted->game->turn;
    Account *account = hosted_account(hosted, player->id);
    bool is_first = account->bounced_turn != turn;

    account->bounced_turn = turn;
    return is_first;
}

void trouble_bounced(HostedGame *hosted, const Player *player, const char *problem)
{
    if (is_first_bounce_of_turn(hosted, player)) {
        Refusal refusal = refusal_judge(problem, REFUSAL_ADDRESS);
        bool resent = refusal == REFUSAL_CONTENT && queue_plain_report(hosted, player);

        tell_of_player(hosted, player, resent ? "stripped" : "bounced", refusal, problem);
        hosted_save_ledger(hosted);
    }
}

void trouble_refused(const Sweep *sweep, Arena *arena, const char *folder, const Letter *letter,
                     Refusal refusal, const char *problem, Diagnostics *diags)
{
    LetterId id = letter_id_read(arena, letter->id);
    if (!id.text || str_equal(id.player, "moderator")) {
        return;
    }

    HostedGame *hosted = hosted_open(arena, folder, sweep->now, diags);
    const Player *player =
        hosted->status == STATUS_DONE ? game_player(hosted->game, id.player) : NULL;
    if (player && (refusal == REFUSAL_NONE || is_first_bounce_of_turn(hosted, player))) {
        tell_of_player(hosted, player, refusal == REFUSAL_NONE ? "stripped" : "bounced", refusal,
                       problem);
        hosted_save_ledger(hosted);
    }
}
