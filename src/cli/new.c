// `sixgun new` and `sixgun start`.
#include "new.h"

#include <string.h>

#include "base/text.h"
#include "game_summary.h"
#include "host/schedule.h"

static Status start_game(Call *call, const char *folder)
{
    Session session;
    Status status = session_lock(&session, call->arena, folder, LOCK_WAIT, call->diags);

    if (status == STATUS_DONE && session.recovered != COMMIT_NONE) {
        summarize_recovery(call, &session);
        return STATUS_DONE;
    }
    if (status == STATUS_DONE) {
        status = host_start(&session, call->now);
    }
    if (status == STATUS_DONE) {
        summarize_start(call, &session);
    }
    return status;
}

// ID[=EMAIL][:FIGURE,...]
static Seat parse_seat(Arena *arena, const char *text)
{
    size_t before_figures = strcspn(text, ":");
    size_t before_email = strcspn(text, "=:");
    Seat seat = {.id = text_fold(arena, str_slice(arena, text, before_email))};

    if (before_email + 1 < before_figures) {
        seat.email = str_trim(
            arena, str_slice(arena, text + before_email + 1, before_figures - before_email - 1));
    }
    if (seat.email && str_equal(text_fold(arena, seat.email), "computer")) {
        seat = (Seat){seat.id, .computer = true};
    }
    if (text[before_figures]) {
        TextList figures = str_split(arena, text + before_figures + 1, ',');
        FOR_EACH (const char *const, figure, figures) {
            const char *id = text_fold(arena, *figure);
            if (*id) {
                VEC_PUSH(arena, seat.figures, id);
            }
        }
    }
    return seat;
}

Status new_read_request(Call *call, const char *folder, NewGame *request)
{
    const char *schedule = call_words(call, "schedule");
    TextList players = call_texts(call, "player");

    *request = (NewGame){
        .folder = folder,
        .name = call_words(call, "name"),
        .seed = call_words(call, "seed"),
        .git = call_has(call, "git"),
        .draft = call_has(call, "draft"),
        .open = call_has(call, "open"),
    };
    FOR_EACH (const char *const, player, players) {
        Seat seat = parse_seat(call->arena, text_repair(call->arena, *player));
        VEC_PUSH(call->arena, request->seats, seat);
    }

    if (request->seed && !*str_trim(call->arena, request->seed)) {
        return call_refuse(call, "--seed is empty; give some text, or leave it out");
    }
    if (request->open && request->draft) {
        return call_refuse(call, "--open would advertise the draft at once; leave it out, and add "
                                 "`open: true` to the game file when that is ready");
    }
    if (!call_number(call, "site-delay", 1, LAST_TURN, &request->site_delay)) {
        return STATUS_BAD_USAGE;
    }
    request->schedule = schedule ? schedule_parse(call->arena, schedule, call->diags) : NULL;
    return schedule && !request->schedule ? STATUS_BAD_USAGE : STATUS_DONE;
}

Status new_make_game(Call *call, Game *scenario, const NewGame *request)
{
    become_owner(call->arena, request->folder);
    Status status = host_draft(call->arena, scenario, request, call->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    if (request->open) {
        buffer_format(&call->out,
                      "Opened %s. Anybody can mail \"join %s\" to the host's address.\n"
                      "It starts when it is full. To give the computer the empty seats, run: "
                      "sixgun start %s\n",
                      scenario->name, scenario->name, shown_path(call->arena, request->folder));
        return STATUS_DONE;
    }

    status = request->draft ? STATUS_DONE : start_game(call, request->folder);
    if (request->draft || status != STATUS_DONE) {
        const char *folder = shown_path(call->arena, request->folder);
        buffer_format(&call->out, "Wrote %s. When it is ready, run: sixgun start %s\n",
                      path_join(call->arena, folder, GAME_FILE), folder);
    }
    return status;
}

static Status run_new(Call *call)
{
    NewGame request;
    Game *scenario = NULL;
    Status status = new_read_request(call, call->operands.items[1], &request);

    if (status == STATUS_DONE) {
        status = scenario_read(call->arena, call->operands.items[0], &scenario, call->diags);
    }
    if (status != STATUS_DONE) {
        return status;
    }
    scenario->campaign = NULL; // a replay of a campaign's game does not count in its roster
    return new_make_game(call, scenario, &request);
}

const Command new_command = {
    .name = "new",
    .group = GROUP_GAME,
    .operands = "SCENARIO DIR",
    .summary = "Start a game from a scenario",
    .description =
        "SCENARIO is a name from `sixgun scenarios`, or a YAML file. The opening reports go to "
        "DIR/turns/0000/reports.\n"
        "With no --player, the scenario's own seats are played by file. Otherwise each player "
        "takes the figures that you name, or the seat with his id, or the first free seat, and the "
        "rules play the rest.",
    .options = OPTIONS(NEW_OPTIONS),
    .run = run_new,
};

static Status run_start(Call *call)
{
    return start_game(call, call->operands.items[0]);
}

const Command start_command = {
    .name = "start",
    .group = GROUP_GAME,
    .operands = "DIR",
    .summary = "Write the opening reports of a draft or hand-written game",
    .description = "A game file with no seed is given a random one. In a game made with --open, "
                   "the computer takes the seats that are still empty.",
    .options = OPTIONS(NOW_OPTION),
    .changes_game = true,
    .run = run_start,
};
