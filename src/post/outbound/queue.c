#include "queue.h"

#include "mail/outbox.h"
#include "report_letter.h"

const char *game_outbox(Arena *arena, const char *folder)
{
    return path_join(arena, folder, OUTBOX_FOLDER);
}

// A letter that is written again after a crash takes the place of the first, or of its draft.
static const char *name_in_outbox(HostedGame *hosted, const Letter *letter)
{
    Arena *arena = hosted->arena;
    const char *name = letter_name(arena, hosted->game->turn, ++hosted->ledger->serial, letter);
    const char *serial = strchr(name, '-') + 1;
    const char *rest = str_format(arena, "%s" OUTBOX_SUFFIX, strchr(serial, '-'));
    TextList waiting = folder_or_empty(arena, game_outbox(arena, hosted->folder));
    FOR_EACH (const char *const, file, waiting) {
        const char *other = *file + (**file == '.');
        if (strncmp(other, name, (size_t)(serial - name)) == 0 && strstr(other, rest)) {
            return str_slice(arena, other, strcspn(other, "."));
        }
    }
    return name;
}

void hosted_queue(HostedGame *hosted, const Letter *letter)
{
    Arena *arena = hosted->arena;

    if (hosted->status == STATUS_DONE && hosted->decision_mail) {
        VEC_PUSH(arena, *hosted->decision_mail,
                 letter_file(arena, hosted->game->turn, ++hosted->ledger->serial, letter));
    } else if (hosted->status == STATUS_DONE) {
        const char *name = name_in_outbox(hosted, letter);
        hosted_note(hosted, outbox_put(arena, game_outbox(arena, hosted->folder), name, letter,
                                       hosted->diags));
    }
}

static bool note_writing(HostedGame *hosted, bool written)
{
    return hosted_note(hosted, written ? STATUS_DONE : STATUS_BAD_INPUT);
}

bool hosted_write(HostedGame *hosted, const Player *player, const char *kind, const char *occasion,
                  const Value *data, Letter *letter)
{
    return hosted->status == STATUS_DONE &&
           note_writing(hosted,
                        letter_to_player(&hosted->scribe, player, kind, occasion, data, letter));
}

void hosted_tell(HostedGame *hosted, const Player *player, const char *kind, const char *occasion,
                 const Value *data)
{
    Letter letter;

    if (player_gets_mail(hosted->game, player) &&
        hosted_write(hosted, player, kind, occasion, data, &letter)) {
        hosted_queue(hosted, &letter);
    }
}

void hosted_tell_all(HostedGame *hosted, const Player *except, const char *kind,
                     const char *occasion, const Value *extra)
{
    FOR_EACH (const Player, player, hosted->game->players) {
        Value *data = letter_data(&hosted->scribe, player);
        value_set_all(data, extra);
        if (player != except) {
            hosted_tell(hosted, player, kind, occasion, data);
        }
    }
}

void hosted_tell_moderator(HostedGame *hosted, const char *kind, const char *occasion,
                           const Value *data)
{
    Letter letter;

    if (hosted->status == STATUS_DONE && hosted->game->hosting->mail_key &&
        note_writing(hosted, letter_to_moderator(&hosted->scribe, kind, occasion, data, &letter))) {
        hosted_queue(hosted, &letter);
    }
}

const char *hosted_occasion(const HostedGame *hosted)
{
    return str_format(hosted->arena, "%lld %d %d", (long long)hosted->now,
                      hosted->game->hosting->decisions,
                      hosted->decision_mail ? 0 : hosted->ledger->serial);
}

void hosted_tell_deadline(HostedGame *hosted, const char *reason, const Player *asker)
{
    const char *const *reasons =
        WORDS("no_orders", "downtime", "extended", "resumed", "scheduled", "clock");
    Value *extra = value_map(hosted->arena);

    letter_set_flags(extra, reasons, reason);
    value_set_text(extra, "asker", asker ? player_name(asker) : NULL);
    hosted_tell_all(hosted, NULL, "moved", hosted_occasion(hosted), extra);
}

bool hosted_resend(HostedGame *hosted, const Player *player, int turn, const char *occasion)
{
    if (!file_exists(report_path(hosted->arena, hosted->folder, turn, player->id, "json"))) {
        return false;
    }

    Letter letter;
    if (player_gets_mail(hosted->game, player) &&
        hosted_note(hosted,
                    report_letter_again(hosted, player, turn, occasion, &letter, hosted->diags))) {
        hosted_queue(hosted, &letter);
    }
    return true;
}
