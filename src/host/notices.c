// What the host has to tell a reader about how the turn was run.
#include "host/decisions.h"
#include "host/host.h"
#include "record.h"

enum {
    MOST_DROPPED_LINES = 200
};

static Value *add_notice(Arena *arena, View *view, const char *kind)
{
    Value *details = value_map(arena);

    VEC_PUSH(arena, view->notices, (Notice){.kind = kind, .details = details});
    return details;
}

void record_recall_rulings(Record *record)
{
    Runs decisions = host_decisions(record->session);
    Runs undos = host_undos(record->session);

    FOR_EACH (const Run, decision, decisions) {
        if (decision->turn == record->run.turn) {
            text_list_add_once(record->session->arena, &record->rulings, decision->ruling);
        }
    }
    FOR_EACH (const Run, undo, undos) {
        record->reason = undo->turn == record->run.turn ? undo->reason : record->reason;
    }
}

static void tell_everybody(const Record *record, Arena *arena, View *view)
{
    const Run *run = &record->run;

    if (run->draws) {
        add_notice(arena, view, "supplied-draws");
    }
    if (run->reruns > 0) {
        value_set_number(add_notice(arena, view, "rerun"), "times", run->reruns);
    }
    if (record->reason) {
        value_set_text(add_notice(arena, view, "undo-reason"), "words", record->reason);
    }
    FOR_EACH (const char *const, id, run->amended) {
        value_set_text(add_notice(arena, view, "amended"), "name",
                       player_name(game_player(record->session->game, *id)));
    }
    FOR_EACH (const char *const, ruling, record->rulings) {
        value_set_text(add_notice(arena, view, "ruling"), "words", *ruling);
    }
    if (run->redeals > 0) {
        add_notice(arena, view, "redealt");
    }
    if (run->hand_edit) {
        add_notice(arena, view, "hand-edit");
    }
    if (record->old_seed) {
        add_notice(arena, view, "new-seal");
    }
}

static void tell_of_club(const Record *record, Arena *arena, View *view)
{
    const Game *game = record->session->game;
    const Hosting *hosting = game->hosting;

    if (hosting->campaign_title) {
        Value *details = add_notice(arena, view, "campaign");
        value_set_text(details, "name", hosting->campaign_title);
        value_set_number(details, "number", hosting->campaign_game);
    }
    for (int i = 0; !record->played && i < hosting->campaign_news.count; i++) {
        value_set_text(add_notice(arena, view, "campaign-news"), "words",
                       hosting->campaign_news.items[i]);
    }
    if (game->result && hosting->next.count > 0) {
        value_set_number(add_notice(arena, view, "campaign-goes-on"), "number", DISPUTE_DAYS);
    }
    if (!record->played && hosting->site_delay > 0) {
        Value *details = add_notice(arena, view, SITE_DELAY_NOTICE);
        value_set_number(details, "number", hosting->site_delay);
        value_set_bool(details, "single", hosting->site_delay == 1);
    }
}

// A mistyped `password` line is a faulty one, and reports are published when the game is over.
static void tell_author(const Game *game, const Orders *orders, Arena *arena, View *view)
{
    if (orders->misdirected) {
        add_notice(arena, view, "misdirected");
    }

    for (int i = 0; i < min_int(orders->faults.count, MOST_DROPPED_LINES); i++) {
        const FaultyLine *fault = &orders->faults.items[i];
        Value *details = add_notice(arena, view, "dropped-line");
        value_set_number(details, "line", fault->mark.line);
        value_set_text(details, "text", hide_passwords(arena, game, fault->text));
        value_set_text(details, "problem", hide_passwords(arena, game, fault->problem));
        value_set_bool(details, "question", str_ends(fault->problem, "?"));
    }
}

void record_add_notices(const Record *record, Arena *arena, View *view)
{
    const Game *game = record->session->game;
    const OrderFile *file = order_files_find(&record->files, view->viewer);
    const Player *player = game_player(game, view->viewer);

    tell_of_club(record, arena, view);
    tell_everybody(record, arena, view);
    if (file) {
        tell_author(game, file->orders, arena, view);
    }
    if (text_list_has(&record->absent, view->viewer)) {
        add_notice(arena, view,
                   file && order_file_is_faulty(file) ? "no-usable-orders" : "no-orders");
    }
    if (player && player->automatic && !game->result) {
        add_notice(arena, view, "automatic");
    }

    for (int i = 0; view->kind == VIEWER_MODERATOR && i < record->absent.count; i++) {
        value_set_text(add_notice(arena, view, "missing-orders"), "player",
                       record->absent.items[i]);
    }
}
