#include "filing.h"

#include "base/limits.h"
#include "store/git.h"

#define MAIL_FOLDER POST_FOLDER "/mail"
#define HEX_DIGITS "0123456789abcdef"
#define COMMENT "# from mail "

static const char *filed_path(Arena *arena, const char *folder, const char *fingerprint,
                              Filing filing)
{
    const char *endings[] = {
        [FILED_ACCEPTED] = "eml", [FILED_TOLD] = "told", [FILED_WAITING] = "waiting"};

    return str_format(arena, "%s/" MAIL_FOLDER "/%s.%s", folder, fingerprint, endings[filing]);
}

bool filing_folder_has(Arena *arena, const char *folder, const char *fingerprint, Filing filing)
{
    return file_exists(filed_path(arena, folder, fingerprint, filing));
}

Status filing_folder_add(Arena *arena, const char *folder, const char *fingerprint, Filing filing,
                         Bytes message, Diagnostics *diags)
{
    return file_put(filed_path(arena, folder, fingerprint, filing), message, diags);
}

bool filing_has(const HostedGame *hosted, const char *fingerprint, Filing filing)
{
    return filing_folder_has(hosted->arena, hosted->folder, fingerprint, filing);
}

void filing_add(HostedGame *hosted, const char *fingerprint, Filing filing, Bytes message)
{
    hosted_put(hosted, filed_path(hosted->arena, hosted->folder, fingerprint, filing), message);
}

static TextList fingerprints_in(Arena *arena, const char *orders)
{
    TextList lines = str_split(arena, orders, '\n');
    TextList fingerprints = {0};

    FOR_EACH (const char *const, line, lines) {
        const char *digits = str_starts(*line, COMMENT) ? *line + strlen(COMMENT) : "";
        if (*digits && !digits[strspn(digits, HEX_DIGITS)]) {
            VEC_PUSH(arena, fingerprints, digits);
        }
    }
    return fingerprints;
}

const char *filing_comments(Arena *arena, const char *earlier, const char *fingerprint)
{
    TextList fingerprints = fingerprints_in(arena, earlier);

    text_list_add_once(arena, &fingerprints, fingerprint);
    return str_format(arena, COMMENT "%s\n",
                      str_join(arena, &fingerprints, "\n" COMMENT, "\n" COMMENT));
}

void filing_notice_clone(HostedGame *hosted)
{
    Arena *arena = hosted->arena;
    if (hosted->status != STATUS_DONE || !hosted->game->hosting->mail_key ||
        hosted->ledger->restored ||
        folder_exists(path_join(arena, hosted->folder, OUTBOX_FOLDER)) ||
        folder_exists(path_join(arena, hosted->folder, MAIL_FOLDER))) {
        return;
    }

    int64_t opened = hosted->game->turn > 1 ? hosted_opened_at(hosted) : 0;
    if (opened > 0) {
        hosted->ledger->restored = time_format(arena, opened);
        hosted_save_ledger(hosted);
    }
    FOR_EACH (const Player, player, hosted->game->players) {
        TextList fingerprints = fingerprints_in(arena, hosted_orders(hosted, player).file.text);
        FOR_EACH (const char *const, fingerprint, fingerprints) {
            filing_add(hosted, *fingerprint, FILED_ACCEPTED, bytes_of(""));
        }
    }

    const Runs records[] = {host_decisions(&hosted->session), host_undos(&hosted->session)};
    for (int i = 0; i < COUNT_OF(records); i++) {
        FOR_EACH (const Run, run, records[i]) {
            if (run->mail) {
                filing_add(hosted, str_slice(arena, run->mail, strspn(run->mail, HEX_DIGITS)),
                           FILED_ACCEPTED, bytes_of(""));
            }
        }
    }
}

static const char *witnessed_orders(const HostedGame *hosted, const Player *player)
{
    const Game *game = hosted->game;

    return witness_orders_path(hosted->arena, hosted->folder,
                               witness_identity(hosted->arena, game->name, game->hosting->mail_key),
                               player->id);
}

static const char *present_moment(const HostedGame *hosted)
{
    return str_format(hosted->arena, "# turn %d undos %d\n", hosted->game->turn,
                      archive_last_undo(&hosted->session.archive));
}

void filing_witness_orders(HostedGame *hosted, const Player *player, const char *text)
{
    if (hosted->game->hosting->mail_key) {
        const char *copy = str_format(hosted->arena, "%s%s", present_moment(hosted), text);
        hosted_put(hosted, witnessed_orders(hosted, player), bytes_of(copy));
    }
}

// Orders that the moderator has removed on purpose leave their mail on file, and their commit.
static bool was_rolled_back(HostedGame *hosted, const Source *file, const char *fingerprint)
{
    const char *name =
        path_join(hosted->arena, ORDERS_FOLDER, path_name(hosted->arena, file->name));

    return !strstr(file->text, fingerprint) &&
           (!filing_has(hosted, fingerprint, FILED_ACCEPTED) ||
            (hosted->game->hosting->archive &&
             !git_has_text(hosted->arena, hosted->folder, name, fingerprint)));
}

void filing_restore_orders(HostedGame *hosted)
{
    Arena *arena = hosted->arena;
    if (hosted->status != STATUS_DONE || !hosted->game->hosting->mail_key) {
        return;
    }

    FOR_EACH (const Player, player, hosted->game->players) {
        Bytes copy = file_or_empty(arena, witnessed_orders(hosted, player), LIMIT_GAME_FILE);
        if (!str_starts(copy.data, present_moment(hosted))) {
            continue;
        }

        const char *path =
            str_format(arena, "%s/" ORDERS_FOLDER "/%s.txt", hosted->folder, player->id);
        Source file = {path, file_or_empty(arena, path, LIMIT_ORDER_FILE).data};

        const char *text = copy.data + strlen(present_moment(hosted));
        TextList mails = fingerprints_in(arena, text);
        if (mails.count > 0 && was_rolled_back(hosted, &file, mails.items[mails.count - 1])) {
            hosted_save_orders(hosted, player, &(Source){file.name, text});
            FOR_EACH (const char *const, fingerprint, mails) {
                if (!filing_has(hosted, *fingerprint, FILED_ACCEPTED)) {
                    filing_add(hosted, *fingerprint, FILED_ACCEPTED, bytes_of(""));
                }
            }
        }
    }
}
