// Pages are made afresh from the archived views, so that no order form or private word reaches the
// site.
#include "host/host.h"

#include "base/limits.h"
#include "parts.h"
#include "report/map.h"
#include "report/site.h"

#define STAGING_FOLDER ".sixgun-new"

typedef struct {
    const Session *session;
    Arena *arena;      // emptied before each page
    Diagnostics diags; // in that arena
    const char *staging;
    Censor censor;
    int unveiled; // the last turn that is shown with no fog, or -1
    TextList chapters;
    TextList public_notices; // the kinds that the public was given in this turn
} Press;

static void start_afresh(Press *press)
{
    arena_reset(press->arena);
    press->diags = (Diagnostics){.arena = press->arena};
}

static Status read_view(Press *press, int turn, const char *reader, View **view)
{
    Arena *arena = press->arena;
    Source *source = NEW(arena, Source);
    Bytes json = {0};

    source->name = report_path(arena, press->session->folder, turn, reader, "json");
    Status status = file_read(arena, source->name, LIMIT_REPORT, &json, &press->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    source->text = censor_text(&press->censor, arena, json.data);
    *view = view_read(arena, source, rule_systems(), &press->diags);
    if (!*view) {
        return STATUS_BAD_INPUT;
    }
    (*view)->password = NULL;
    (*view)->address = NULL;
    return STATUS_DONE;
}

static Status note_public_notices(Press *press, int turn)
{
    Arena *keep = press->session->arena;
    View *view = NULL;
    Status status = read_view(press, turn, "public", &view);

    press->public_notices = (TextList){0};
    for (int i = 0; status == STATUS_DONE && i < view->notices.count; i++) {
        VEC_PUSH(keep, press->public_notices, str_copy(keep, view->notices.items[i].kind));
    }
    return status;
}

// Only what the briefing declared counts, so no later edit can show more than the players expect.
static Status find_unveiled(Press *press)
{
    const Session *session = press->session;
    int last = archive_last_turn(&session->archive);
    int delay = session->game->hosting->site_delay;
    View *view = NULL;

    press->unveiled = session->game->result ? last : -1;
    if (session->game->result || delay == 0) {
        return STATUS_DONE;
    }
    Status status = read_view(press, session->archive.turns.items[0], "public", &view);
    for (int i = 0; status == STATUS_DONE && i < view->notices.count; i++) {
        const Notice *notice = &view->notices.items[i];
        const Value *declared = value_get(notice->details, "number");
        if (str_equal(notice->kind, SITE_DELAY_NOTICE) && declared) {
            press->unveiled = last - max_int(delay, (int)declared->number);
        }
    }
    return status;
}

// The end of a game lifts its fog. What passed between people, or between one and the host, stays
// theirs.
static void keep_the_game_alone(const Press *press, View *view)
{
    int shown = 0;
    FOR_EACH (const Notice, notice, view->notices) {
        if (text_list_has(&press->public_notices, notice->kind)) {
            view->notices.items[shown++] = *notice;
        }
    }
    view->notices.count = shown;

    shown = 0;
    FOR_EACH (SeenEvent, event, view->events) {
        if (!censor_hides_event(event->kind, event->outcome)) {
            event->number = shown + 1;
            view->events.items[shown++] = *event;
        }
    }
    view->events.count = shown;
}

// The first is the one whose story the front page tells.
static Status list_readers(Press *press, int turn, TextList *readers)
{
    const Session *session = press->session;
    Arena *arena = session->arena;
    TextList names = {0};

    if (turn < 0 || turn > press->unveiled) {
        VEC_PUSH(arena, *readers, "public");
        return STATUS_DONE;
    }

    VEC_PUSH(arena, *readers, "moderator");
    Status status = report_readers(arena, session->folder, turn, &names, &press->diags);
    FOR_EACH (const char *const, name, names) {
        if (str_index(WORDS("moderator", "public"), *name) < 0) {
            VEC_PUSH(arena, *readers, *name);
        }
    }
    VEC_PUSH(arena, *readers, "public");
    return status;
}

static Status add_chapter(Press *press, const View *view, const SiteTurn *turn, const char *svg)
{
    Arena *keep = press->session->arena;
    Templates *templates = press->session->templates;
    const char *chapter = site_chapter(templates, press->arena, view, turn, &press->diags);
    if (!chapter) {
        return STATUS_BAD_INPUT;
    }

    VEC_PUSH(keep, press->chapters, str_copy(keep, chapter));
    Status status = publish_file(&press->diags, press->staging,
                                 site_path(press->arena, turn->turn, view->viewer, "svg"), svg);
    if (status != STATUS_DONE || turn->later >= 0) {
        return status;
    }
    return publish_file(&press->diags, press->staging, FRONT_PAGE,
                        site_front(templates, press->arena, view, &press->chapters,
                                   press->session->game->result != NULL, &press->diags));
}

static Status publish_turn(Press *press, SiteTurn turn)
{
    Status status = list_readers(press, turn.turn, &turn.readers);
    status =
        status == STATUS_DONE ? list_readers(press, turn.earlier, &turn.earlier_readers) : status;
    status = status == STATUS_DONE ? list_readers(press, turn.later, &turn.later_readers) : status;
    status = status == STATUS_DONE ? note_public_notices(press, turn.turn) : status;

    for (int i = 0; i < turn.readers.count && status == STATUS_DONE; i++) {
        View *view = NULL;
        start_afresh(press);
        status = read_view(press, turn.turn, turn.readers.items[i], &view);
        if (status != STATUS_DONE) {
            break;
        }

        keep_the_game_alone(press, view);
        const char *svg = map_svg(press->arena, view);
        status = publish_file(
            &press->diags, press->staging,
            site_path(press->arena, turn.turn, turn.readers.items[i], "html"),
            site_page(press->session->templates, press->arena, view, &turn, svg, &press->diags));
        if (status == STATUS_DONE && i == 0) {
            status = add_chapter(press, view, &turn, svg);
        }
    }
    return status;
}

static Status publish_records(Press *press)
{
    const Session *session = press->session;
    const char *record = path_join(session->arena, press->staging, RECORD_FOLDER);
    Status status =
        publish_record(press->arena, &press->censor, session->folder, record, &press->diags);

    for (int i = 0; i < session->archive.turns.count && status == STATUS_DONE; i++) {
        int turn = session->archive.turns.items[i];
        start_afresh(press);
        status = publish_record(press->arena, &press->censor,
                                turn_path(press->arena, session->folder, turn, NULL),
                                turn_path(press->arena, record, turn, NULL), &press->diags);
    }
    return status;
}

static Status write_site(const Session *session, const char *staging, Arena *arena)
{
    const IntList *turns = &session->archive.turns;
    Press press = {session, arena, {.arena = arena}, staging, {session->arena}};

    censor_learn(&press.censor, session->game);
    Status status = find_unveiled(&press);
    if (status == STATUS_DONE && session->game->result) {
        status = publish_records(&press);
    }

    for (int i = 0; i < turns->count && status == STATUS_DONE; i++) {
        status = publish_turn(&press, (SiteTurn){turns->items[i], i > 0 ? turns->items[i - 1] : -1,
                                                 i + 1 < turns->count ? turns->items[i + 1] : -1});
    }
    if (status != STATUS_DONE) {
        diag_append(session->diags, &press.diags);
    }
    return status;
}

Status host_publish(const Session *session, const char *out)
{
    out = path_real(session->arena, out);
    const char *staging = path_join(session->arena, out, STAGING_FOLDER);

    if (session->archive.turns.count == 0) {
        return path_refuse(session->diags, session->folder,
                           "this game has no reports yet; open it with `sixgun start` first");
    }
    Status status = site_folder_claim(session, out);
    if (status != STATUS_DONE) {
        return status;
    }

    // Error messages point into it.
    Arena *scratch = arena_new_within(session->arena);

    status = path_remove(staging, session->diags);
    status = status == STATUS_DONE ? write_site(session, staging, scratch) : status;
    status = status == STATUS_DONE ? site_folder_fill(session, staging, out) : status;
    Status tidied = path_remove(staging, session->diags);
    return first_failure(status, tidied);
}
