// `sixgun check`.
#include "base/limits.h"
#include "base/text.h"
#include "game_summary.h"
#include "host/host.h"
#include "host/order_files.h"
#include "post/run.h"
#include "world/game_file.h"

static Status read_back(Call *call, Templates *templates, const OrderFile *file)
{
    const Orders *orders = file->orders;
    const char *reading = "";

    if (orders->reading) {
        reading = report_reading(templates, call->arena, file->view, orders->reading, call->diags);
    }
    if (reading && *reading) {
        buffer_format(&call->out, "Orders from %s:\n\n%s\n", file->author, reading);
    } else if (reading && !order_file_is_faulty(file)) {
        buffer_format(&call->out, "The file from %s holds no orders.\n\n", file->author);
    }
    return reading && !order_file_is_faulty(file) ? STATUS_DONE : STATUS_BAD_INPUT;
}

// A file with some other name is taken to be from the first author whose figures it orders.
static const char *guess_author(const Session *session, Bytes bytes)
{
    TextList authors = order_authors(session->arena, session->game);

    FOR_EACH (const char *const, author, authors) {
        Diagnostics trial = {.arena = session->arena};
        OrderFile file = {.author = *author, .bytes = bytes};
        order_file_check(session->arena, session->game, session->referee, &file, "", &trial);
        if (file.orders->figures.count > 0) {
            return *author;
        }
    }
    return session->game->players.count == 1 ? authors.items[0] : NULL;
}

static Status check_file(Call *call, const Session *session, const char *path, const char *author)
{
    Arena *arena = call->arena;
    OrderFile file = {0};
    Status status = file_read(arena, path, LIMIT_ORDER_FILE, &file.bytes, call->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    file.author = author ? author : order_file_author(arena, session->game, path_name(arena, path));
    file.author = file.author ? file.author : guess_author(session, file.bytes);
    if (!file.author) {
        return path_refuse(
            call->diags, path,
            "it is not clear whose orders these are; call the file PLAYER.txt, or give --player");
    }

    order_file_check(arena, session->game, session->referee, &file, path, call->diags);
    return read_back(call, session->templates, &file);
}

static Status check_named_files(Call *call, const Session *session)
{
    Arena *arena = call->arena;
    const char *author = call_name(call, "player");
    TextList authors = order_authors(arena, session->game);
    Status status = STATUS_DONE;

    if (author && !text_list_has(&authors, author)) {
        return call_refuse(call, "there is no player %s; %s", schema_quote(arena, author),
                           schema_advice(arena, author, &authors));
    }
    for (int i = 1; i < call->operands.count; i++) {
        status = first_failure(status, check_file(call, session, call->operands.items[i], author));
    }
    buffer_add(&call->out, status == STATUS_DONE ? "No errors.\n" : "");
    return status;
}

static Status check_waiting_files(Call *call, const Session *session)
{
    Arena *arena = call->arena;
    OrderFiles files = {0};
    Status status =
        order_files_read(arena, session->game, session->referee, session->unfinished.orders_folder,
                         ORDERS_TO_READ_BACK, &files, call->diags, call->diags);

    FOR_EACH (const OrderFile, file, files) {
        status = first_failure(status, read_back(call, session->templates, file));
    }
    if (status != STATUS_DONE) {
        return status;
    }

    TextList awaited = order_files_awaited(arena, session->game, session->referee, &files);
    if (awaited.count > 0) {
        buffer_format(&call->out, "No errors. Turn %d is waiting for orders from %s.\n",
                      session->game->turn, str_join(arena, &awaited, ", ", " and "));
    } else {
        buffer_format(&call->out, "No errors. Turn %d is ready to play.\n", session->game->turn);
    }
    return STATUS_DONE;
}

static Status check_game(Call *call)
{
    Session session;
    Status status = session_read(&session, call->arena, call->operands.items[0], call->diags);
    bool names_files = call->operands.count > 1;

    if (status == STATUS_DONE) {
        status = session_prepare(&session);
    }
    if (status == STATUS_DONE) {
        status = first_failure(session_check_current(&session),
                               post_check_twins(call->arena, session.folder, call->diags));
    }
    if (status == STATUS_DONE && session.game->result && !names_files) {
        buffer_add(&call->out, "No errors. ");
        summarize_next(call, session.game);
        return STATUS_DONE;
    }
    if (status == STATUS_DONE) {
        status = host_check_playable(&session);
    }
    if (status != STATUS_DONE) {
        return status;
    }
    if (names_files) {
        return check_named_files(call, &session);
    }
    game_review(call->arena, session.game, call->diags);
    return check_waiting_files(call, &session);
}

static Status check_scenario(Call *call, const char *path)
{
    Game *game = NULL;
    Status status = scenario_read(call->arena, path, &game, call->diags);

    if (status == STATUS_DONE && !referee_open(game, call->diags)) {
        return STATUS_BAD_INPUT;
    }
    if (status == STATUS_DONE) {
        game_review(call->arena, game, call->diags);
        buffer_add(&call->out, "No errors.\n");
    }
    return status;
}

// A file stands where the game's folder should.
static Status check_lone_file(Call *call, const char *path)
{
    Arena *arena = call->arena;
    bool is_orders = str_ends(text_fold(arena, path), ".txt");

    if (call->operands.count == 1 && !is_orders && !subject_is_report(arena, path)) {
        return check_scenario(call, path);
    }
    return path_refuse(call->diags, path,
                       "this is not a game's folder; to check orders, write `sixgun check DIR "
                       "FILE` or `sixgun check --view REPORT.json FILE`");
}

static Status read_view(Call *call, const char *path, const View **view)
{
    Status status = subject_read_report(call, path, view);

    if (status == STATUS_DONE && ((*view)->result || (*view)->kind == VIEWER_PUBLIC)) {
        return path_refuse(call->diags, path, "%s",
                           (*view)->result ? "this game is over; it takes no more orders"
                                           : "this is the public's report; use your own");
    }
    return status;
}

static Status check_with_view(Call *call, const char *report)
{
    Arena *arena = call->arena;
    const View *view = NULL;
    Status status = read_view(call, report, &view);
    if (status != STATUS_DONE) {
        return status;
    }

    Templates *templates = templates_load(arena, NULL, view->setting->system, call->diags);
    if (!templates) {
        return STATUS_BAD_INPUT;
    }
    FOR_EACH (const char *const, path, call->operands) {
        OrderFile file = {.author = view->viewer, .view = view};
        Status checked = file_read(arena, *path, LIMIT_ORDER_FILE, &file.bytes, call->diags);
        if (checked == STATUS_DONE) {
            file.orders = order_bytes_check(arena, view, file.bytes, *path, call->diags);
            checked = read_back(call, templates, &file);
        }
        status = first_failure(status, checked);
    }
    buffer_add(&call->out, status == STATUS_DONE ? "No errors.\n" : "");
    return status;
}

static Status run_check(Call *call)
{
    const char *report = call_text(call, "view");
    const char *first = call->operands.items[0];

    if (call_has(call, "player") && (report || call->operands.count == 1)) {
        return call_refuse(call, "--player says whose a FILE is; write sixgun check DIR FILE "
                                 "--player ID");
    }
    if (report) {
        return check_with_view(call, report);
    }
    return file_exists(first) && !folder_exists(first) ? check_lone_file(call, first)
                                                       : check_game(call);
}

const Command check_command = {
    .name = "check",
    .group = GROUP_GAME,
    .operands = "DIR [FILE...]",
    .summary = "Check a game file and its orders, and read the orders back",
    .description = "With no FILE, it checks all in DIR/orders. It writes nothing, and exits 1 if "
                   "there is an error. A scenario's file may stand in place of DIR.\n"
                   "A player needs no game folder: `sixgun check --view REPORT.json FILE` makes "
                   "the same check from his latest report.",
    .options = OPTIONS({"view", "REPORT.json", "Check against this report, in place of DIR"},
                       {"player", "ID", "Whose orders FILE holds, if its name does not say"}),
    .run = run_check,
};
