// From one game of a campaign to the next. The old game's record says how far that has got:
// `folded`, then `followed_by`, and at last an empty `next`. Each step can be taken again.
#include "../moderator/desk.h"
#include "../outbound/queue.h"
#include "base/limits.h"
#include "base/text.h"
#include "chance/chance.h"
#include "club.h"
#include "host/host.h"
#include "post/roster.h"

#define DIGITS "0123456789"

enum {
    LONGEST_STEM = LIMIT_ID_LENGTH - 5
};

static const char *roster_path(const HostedGame *hosted)
{
    return config_anchor(hosted->arena, path_real(hosted->arena, hosted->folder),
                         hosted->game->hosting->roster);
}

static const Engagement *fold(HostedGame *hosted)
{
    FoldOutcome outcome;
    const Engagement *entry = NULL;

    if (!hosted_note(hosted,
                     roster_fold(&hosted->session, roster_path(hosted), &outcome, &entry))) {
        diag_error(
            hosted->diags, mark_file(hosted->arena, hosted->folder),
            "the game cannot be folded; mend its roster, or take `roster` out of " GAME_FILE);
    }
    return entry;
}

static int64_t end_of_disputes(const Game *game)
{
    return schedule_time(game, game->hosting->folded) + (int64_t)DISPUTE_DAYS * DAY;
}

static void note_fold(HostedGame *hosted, const Engagement *entry)
{
    Arena *arena = hosted->arena;
    Hosting *hosting = hosted->game->hosting;
    Value *extra = value_map(arena);
    Value *news = value_set_list(extra, "news");

    hosted_begin_decision(hosted);
    hosting->folded = time_format(arena, hosted->now);
    FOR_EACH (const char *const, line, entry->news) {
        value_push_text(news, wrap_for_mail(arena, *line, 2));
    }
    value_set_text(extra, "campaign", hosting->campaign_title);
    value_set_text(extra, "starts",
                   hosting->next.count > 0 ? time_describe(arena, end_of_disputes(hosted->game),
                                                           schedule_zone(hosted->game))
                                           : NULL);
    hosted_tell_all(hosted, NULL, "folded", hosted_occasion(hosted), extra);
    hosted_decide(hosted, "fold into the roster");
}

static bool is_taken(const Sweep *sweep, Arena *arena, const char *name)
{
    bool found = path_exists(path_join(arena, sweep->home, name));

    FOR_EACH (const Listing, listing, sweep->games) {
        found |= str_equal(listing->peek.name, name);
    }
    return found;
}

// "war" is followed by "war-2", and that by "war-3".
static const char *next_name(const Sweep *sweep, Arena *arena, const Game *game)
{
    const char *dash = strrchr(game->name, '-');
    bool is_numbered = dash && dash[1] && !dash[1 + strspn(dash + 1, DIGITS)];
    int stem = is_numbered ? (int)(dash - game->name) : (int)strlen(game->name);

    for (int number = max_int(game->hosting->campaign_game, 1) + 1;; number++) {
        const char *name =
            str_format(arena, "%.*s-%d", min_int(stem, LONGEST_STEM), game->name, number);
        if (!is_taken(sweep, arena, name)) {
            return name;
        }
    }
}

// Whoever had the character, or the seat; or else the player of that side who has the fewest.
static Seat *seat_for(const Game *last, NewGame *request, const Figure *figure)
{
    const Figure *before = game_figure(last, figure->id);
    Seat *best = NULL;
    int best_claim = -1;

    for (int i = 0; i < last->players.count; i++) {
        const Player *player = &last->players.items[i];
        Seat *seat = &request->seats.items[i];
        int claim = before && str_equal(before->player, player->id)
                        ? 2
                        : str_equal(figure->player, player->id);
        if (str_equal(player->side, figure->side) &&
            (claim > best_claim ||
             (claim == best_claim && seat->figures.count < best->figures.count))) {
            best = seat;
            best_claim = claim;
        }
    }
    return best_claim == 2 || figure->player || figure->character ? best : NULL;
}

// One whose men have all stayed behind is given one by the comrade who has the most.
static void share_out(Arena *arena, const Game *last, NewGame *request, int needy)
{
    Seat *richest = NULL;

    for (int i = 0; i < last->players.count; i++) {
        Seat *seat = &request->seats.items[i];
        if (str_equal(last->players.items[i].side, last->players.items[needy].side) &&
            seat->figures.count > (richest ? richest->figures.count : 1)) {
            richest = seat;
        }
    }
    if (richest) {
        VEC_PUSH(arena, request->seats.items[needy].figures,
                 richest->figures.items[--richest->figures.count]);
    }
}

static void keep_seats(Arena *arena, const Game *last, Game *scenario, NewGame *request)
{
    FOR_EACH (const Player, player, last->players) {
        const Contact *contact = player->contact;
        VEC_PUSH(arena, request->seats,
                 (Seat){player->id, contact->email, contact->computer, contact->playouts});
    }
    FOR_EACH (const Figure, figure, scenario->figures) {
        Seat *seat = seat_for(last, request, figure);
        if (seat) {
            VEC_PUSH(arena, seat->figures, figure->id);
        }
    }
    for (int i = 0; i < last->players.count; i++) {
        if (request->seats.items[i].figures.count == 0) {
            share_out(arena, last, request, i);
        }
    }

    // If the side has fewer figures than players, the rest keep their seats for a later game.
    for (int i = 0; i < last->players.count; i++) {
        const Player *player = &last->players.items[i];
        int side = game_side_index(scenario, player->side);
        if (side >= 0 && !game_player(scenario, player->id)) {
            VEC_PUSH(arena, scenario->players,
                     (Player){.id = player->id,
                              .side = player->side,
                              .side_index = side,
                              .contact = NEW(arena, Contact)});
        }
    }
}

// An entry of that name can only be left from a run that died before it made the game.
static void drop_stillborn(Campaign *campaign, const char *name)
{
    for (int i = campaign->games.count - 1; i >= 0; i--) {
        const Engagement *game = &campaign->games.items[i];
        if (game->state == ENGAGEMENT_OPEN && str_equal(game->name, name)) {
            VEC_REMOVE(campaign->games, i);
        }
    }
}

// The ending is closed only once the next game is known to be possible.
static void draft_next(HostedGame *hosted, const char *name, const char *folder)
{
    Arena *arena = hosted->arena;
    Diagnostics *diags = hosted->diags;
    Hosting *hosting = hosted->game->hosting;
    const char *source = hosting->next.items[0];
    Hosting keys = {.roster = hosting->roster,
                    .next = {hosting->next.items + 1, hosting->next.count - 1}};
    NewGame request = {folder, name, random_secret(arena), .campaign = &keys,
                       .previous = hosted->game};
    Campaign *campaign = NULL;
    Game *scenario = NULL;

    if (strchr(source, '/')) {
        source = config_anchor(arena, path_real(arena, hosted->folder), source);
    }
    if (!hosted_note(hosted,
                     roster_file_open(arena, arena, roster_path(hosted), &campaign, diags)) ||
        !hosted_note(hosted, scenario_read(arena, source, &scenario, diags))) {
        return;
    }
    drop_stillborn(campaign, name);
    if (!campaign_muster(campaign, scenario, &(MusterRequest){name, request.seed}, &(PickList){0},
                         diags)) {
        hosted_note(hosted, STATUS_BAD_INPUT);
        return;
    }
    roster_describe(campaign, &keys);
    keep_seats(arena, hosted->game, scenario, &request);

    Bytes file;
    if (hosted_note(hosted, host_prepare_draft(arena, scenario, &request, &file, diags)) &&
        !hosting->followed_by) {
        hosting->followed_by = name;
        hosted_decide(hosted, "close the ending");
    }
    if (hosted->status == STATUS_DONE &&
        hosted_note(hosted, roster_file_write(roster_path(hosted), campaign, diags))) {
        hosted_note(hosted, host_write_draft(folder, file, diags));
    }
}

static const char *start_next(const Sweep *sweep, HostedGame *hosted)
{
    Arena *arena = hosted->arena;
    Hosting *hosting = hosted->game->hosting;
    const char *name =
        hosting->followed_by ? hosting->followed_by : next_name(sweep, arena, hosted->game);
    const char *folder = path_join(arena, sweep->home, name);
    Session session;

    if (folder_is_game(arena, sweep->home)) {
        hosted_note(hosted, path_refuse(hosted->diags, hosted->folder,
                                        "the campaign's next game needs a place; move " HOST_FILE
                                        " and " POST_FOLDER
                                        "/host.key up to a folder of games, and tick that"));
    } else if (!folder_is_game(arena, folder)) {
        draft_next(hosted, name, folder);
    }
    if (hosted->status == STATUS_DONE &&
        hosted_note(hosted, session_lock(&session, arena, folder, 0, hosted->diags)) &&
        session.archive.turns.count == 0) {
        hosted_note(hosted, host_start(&session, hosted->now));
    }

    hosting->next = (TextList){0};
    hosted_decide(hosted, str_format(arena, "go on to %s", name));
    return hosted->status == STATUS_DONE ? folder : NULL;
}

const char *sequel_tend(const Sweep *sweep, HostedGame *hosted)
{
    const Hosting *hosting = hosted->game->hosting;

    if (!hosting->folded) {
        const Engagement *entry = fold(hosted);
        if (hosted->status == STATUS_DONE) {
            note_fold(hosted, entry);
        }
        return NULL;
    }
    bool is_due = !hosting->paused && hosted->now >= end_of_disputes(hosted->game);
    return hosting->next.count > 0 && (is_due || hosting->followed_by) ? start_next(sweep, hosted)
                                                                       : NULL;
}

// By mail, only bundled scenarios: a path would be a way to read the host's files.
static Status read_scenarios(const Desk *desk, const char *text, TextList *next)
{
    Arena *arena = desk->arena;
    TextList bundled = scenario_names(arena);
    TextList names = str_split(arena, str_slice(arena, text, strcspn(text, ".\n")), ',');

    FOR_EACH (const char *const, typed, names) {
        const char *name = text_fold(arena, *typed);
        if (names.count == 1 && str_equal(name, "none")) {
            break;
        }
        if (!text_list_has(&bundled, name)) {
            return desk_refuse(desk, "there is no scenario %s; name %s, or none",
                               schema_quote(arena, name), str_join(arena, &bundled, ", ", ", "));
        }
        VEC_PUSH(arena, *next, name);
    }
    return STATUS_DONE;
}

Status club_set_next(Desk *desk, const char *scenarios)
{
    TextList next = {0};
    HostedGame *hosted = desk_open(desk);
    if (hosted->status != STATUS_DONE ||
        !hosted_note(hosted, read_scenarios(desk, scenarios, &next))) {
        return hosted->status;
    }

    Hosting *hosting = hosted->game->hosting;
    if (!hosting->roster) {
        return desk_refuse(desk, "this game is not of a campaign; see `sixgun roster start`");
    }
    if (hosting->followed_by) {
        return desk_refuse(desk, "the campaign has gone on to %s; reply to that game's digest",
                           hosting->followed_by);
    }
    if (desk_begin(desk, hosted, "set what follows")) {
        // The players are then told afresh, and have their full time to dispute the ending.
        hosting->folded = NULL;
        hosting->next = next;
        hosted_decide(hosted, "set what follows");
    }
    return next.count == 0 ? desk_close(desk, hosted, "No game will follow this one.")
                           : desk_close(desk, hosted, "This game is followed by %s.",
                                        str_join(desk->arena, &next, ", ", " and "));
}
