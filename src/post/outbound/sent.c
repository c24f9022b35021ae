#include "sent.h"

#include <stdlib.h>

#include "base/bundle.h"
#include "base/limits.h"
#include "mail/reply.h"
#include "queue.h"

// Stands between a letter's text, that of its HTML form, and its subject.
#define NEXT_FORM '\f'

enum {
    ID_DIGITS = 16,
    MOST_RECORDED = 60,           // letters of one player
    MOST_RECALLED = 2 * MEBIBYTE, // beyond the letter that he answers and his last report
    LONGEST_RECALLED = 16 * MEBIBYTE,
};

// Each file in it is named SERIAL-DIGEST, by its place and its Message-ID.
static const char *record_folder(Arena *arena, const char *folder, const char *player)
{
    return str_format(arena, "%s/" POST_FOLDER "/sent/%s", folder, player);
}

static const char *id_digest(Arena *arena, const char *id)
{
    return secret_digest(arena, bytes_of(id), ID_DIGITS);
}

void sent_record(Arena *arena, const char *folder, const Letter *letter)
{
    Diagnostics ignored = {.arena = arena};
    LetterId id = letter_id_read(arena, letter->id);
    if (!id.text || str_equal(id.player, "moderator")) {
        return;
    }

    const char *record = record_folder(arena, folder, id.player);
    const char *digest = id_digest(arena, letter->id);
    TextList names = folder_or_empty(arena, record);
    FOR_EACH (const char *const, name, names) {
        if (**name != '.' && str_ends(*name, digest)) {
            return;
        }
    }

    long serial = names.count > 0 ? strtol(names.items[names.count - 1], NULL, 10) + 1 : 1;
    const char *text = str_format(arena, "%s%c%s%c%s", letter->text, NEXT_FORM,
                                  letter->html ? html_to_text(arena, letter->html) : "", NEXT_FORM,
                                  letter->subject);
    file_put(str_format(arena, "%s/%08ld-%s", record, serial, digest), bytes_of(text), &ignored);
    for (int i = 0; i <= names.count - MOST_RECORDED; i++) {
        path_remove(path_join(arena, record, names.items[i]), &ignored);
    }
}

// Returns its size.
static size_t recall(Arena *arena, const char *path, TextList *texts)
{
    const char *text = file_text_or_empty(arena, path, LONGEST_RECALLED);
    TextList forms = str_split(arena, text, NEXT_FORM);

    FOR_EACH (const char *const, form, forms) {
        text_list_add_once(arena, texts, *form);
    }
    return strlen(text);
}

static void remake_report_html(HostedGame *hosted, const Player *player, int turn, TextList *texts)
{
    Arena *arena = hosted->arena;
    Diagnostics ignored = {.arena = arena};
    const char *path = report_path(arena, hosted->folder, turn - 1, player->id, "json");
    Source source = {path, file_text_or_empty(arena, path, LONGEST_RECALLED)};
    View *view = view_read(arena, &source, rule_systems(), &ignored);
    const char *html =
        view ? report_mail_html(hosted->scribe.templates, arena, view, &ignored) : NULL;

    text_list_add_once(arena, texts, html ? html_to_text(arena, html) : NULL);
}

static void recall_speech(HostedGame *hosted, const Player *player, int turn, bool remakes,
                          SentLetters *sent)
{
    Arena *arena = hosted->arena;

    FOR_EACH (const Player, speaker, hosted->game->players) {
        const char *name = str_format(arena, ORDERS_FOLDER "/%s.txt", speaker->id);
        const char *text =
            turn == hosted->game->turn
                ? hosted_orders(hosted, speaker).file.text
                : file_text_or_empty(arena, turn_path(arena, hosted->folder, turn, name),
                                     LONGEST_RECALLED);
        if (speaker == player || !*text) {
            continue;
        }

        // The file's heading may name a turn that is past.
        Source source = {name,
                         str_replace(arena, text, str_format(arena, "\nturn %d\n", turn), "\n")};
        const View *view = referee_view(hosted->referee, arena, speaker->id, NULL);
        const Orders *orders = orders_read(arena, view, &source, diag_ignored(arena));
        Orders one = {.speeches = {.count = 1}};
        for (int i = 0; i < orders->speeches.count && i < MOST_RECORDED; i++) {
            one.speeches.items = &orders->speeches.items[i];
            const Value *data = relay_data(hosted, speaker, player, &one, &(Orders){0});
            Letter letter;
            if (data) {
                VEC_PUSH(arena, sent->heard, one.speeches.items->text);
            }
            if (data && remakes && letter_fill(&hosted->scribe, "said", data, &letter)) {
                VEC_PUSH(arena, sent->texts, letter.text);
            }
        }
    }
}

// The fixed words of every other letter show at least where one stands.
static void add_templates(Arena *arena, TextList *texts)
{
    TextList paths = bundle_list(arena, "templates/mail/");

    FOR_EACH (const char *const, path, paths) {
        TextList pieces = str_split(arena, bundle_find(*path)->data, '{');
        Buffer out = {.arena = arena};
        FOR_EACH (const char *const, piece, pieces) {
            const char *tag_end = strrchr(*piece, '}');
            buffer_add(&out, tag_end ? tag_end + 1 : *piece);
        }
        VEC_PUSH(arena, *texts, buffer_text(&out));
    }
}

SentLetters sent_letters(HostedGame *hosted, const Player *player, const TextList *parents,
                         int turn)
{
    Arena *arena = hosted->arena;
    const char *record = record_folder(arena, hosted->folder, player->id);
    const char *parent = parents->count > 0 ? id_digest(arena, parents->items[0]) : NULL;
    SentLetters sent = {.is_complete = !parent};
    TextList names = folder_or_empty(arena, record);
    FOR_EACH (const char *const, name, names) {
        if (parent && str_ends(*name, parent)) {
            sent.is_complete = recall(arena, path_join(arena, record, *name), &sent.texts) > 0;
        }
    }

    recall(arena, report_path(arena, hosted->folder, turn - 1, player->id, "txt"), &sent.texts);
    size_t size = 0;
    for (int i = names.count - 1; i >= 0 && size < MOST_RECALLED; i--) {
        size += recall(arena, path_join(arena, record, names.items[i]), &sent.texts);
    }

    bool remakes = !sent.is_complete || names.count == 0;
    if (remakes) {
        remake_report_html(hosted, player, turn, &sent.texts);
    }
    recall_speech(hosted, player, turn, remakes, &sent);
    if (remakes) {
        add_templates(arena, &sent.texts);
    }
    return sent;
}
