// `sixgun roster start`. The roster is written first, so that no game exists which it does not
// know.
#include "../new.h"
#include "base/text.h"
#include "post/roster.h"

static Status read_picks(Call *call, PickList *picks)
{
    Arena *arena = call->arena;
    TextList given = call_texts(call, "pick");
    FOR_EACH (const char *const, text, given) {
        TextList pairs = str_split(arena, text_repair(arena, *text), ',');
        FOR_EACH (const char *const, pair, pairs) {
            TextList halves = str_split(arena, *pair, '=');
            if (halves.count != 2) {
                return call_refuse(call, "--pick cannot take %s; write FIGURE=CHARACTER",
                                   schema_quote(arena, *pair));
            }
            Pick pick = {text_fold(arena, halves.items[0]), text_fold(arena, halves.items[1])};
            VEC_PUSH(arena, *picks, pick);
        }
    }
    return STATUS_DONE;
}

// One beside the game stays so when their folder is moved.
static const char *path_from_game(Arena *arena, const char *folder, const char *path)
{
    const char *real = path_real(arena, path);

    return str_equal(path_parent(arena, real), path_parent(arena, path_real(arena, folder)))
               ? path_join(arena, "..", path_name(arena, real))
               : real;
}

static Status read_sequels(Call *call, const NewGame *request, TextList *next)
{
    Arena *arena = call->arena;
    TextList given = call_texts(call, "then");
    TextList bundled = scenario_names(arena);
    bool by_mail = request->open || request->draft || request->schedule;
    Status status = STATUS_DONE;

    FOR_EACH (const Seat, seat, request->seats) {
        by_mail |= seat->email != NULL;
    }
    if (given.count > 0 && !by_mail) {
        return call_refuse(call, "--then is for a game by mail; give its players' addresses");
    }
    FOR_EACH (const char *const, name, given) {
        Game *scenario = NULL;
        const char *folded = text_fold(arena, *name);
        status = first_failure(status, scenario_read(arena, *name, &scenario, call->diags));
        VEC_PUSH(arena, *next,
                 text_list_has(&bundled, folded) ? folded
                                                 : path_from_game(arena, request->folder, *name));
    }
    return status;
}

// --player names figures as the scenario does.
static void rename_seats(Arena *arena, NewGame *request, const PickList *cast)
{
    Index places = {0};
    for (int i = 0; i < cast->count; i++) {
        index_add(arena, &places, cast->items[i].figure, i);
    }
    FOR_EACH (Seat, seat, request->seats) {
        FOR_EACH (const char *, id, seat->figures) {
            int place = index_find(&places, *id);
            *id = place >= 0 ? cast->items[place].character : *id;
        }
    }
}

static Status enlist(Call *call, const char *path, Game *scenario, const MusterRequest *muster,
                     PickList *cast, Hosting *keys)
{
    Arena *holder = arena_new();
    Campaign *campaign = NULL;
    Status status = roster_file_open(holder, call->arena, path, &campaign, call->diags);
    if (status == STATUS_DONE) {
        status = campaign_muster(campaign, scenario, muster, cast, call->diags)
                     ? roster_file_write(path, campaign, call->diags)
                     : STATUS_BAD_INPUT;
        roster_describe(campaign, keys);
    }
    arena_free(holder);
    return status;
}

// Takes back the entry of a game that could not be made.
static void withdraw(Call *call, const char *path, const char *id)
{
    Arena *holder = arena_new();
    Campaign *campaign = NULL;
    if (roster_file_open(holder, call->arena, path, &campaign, call->diags) == STATUS_DONE) {
        for (int i = campaign->games.count - 1; i >= 0; i--) {
            if (str_equal(campaign->games.items[i].id, id)) {
                VEC_REMOVE(campaign->games, i);
            }
        }
        roster_file_write(path, campaign, call->diags);
    }
    arena_free(holder);
}

static bool holds_game(Arena *arena, const char *folder, const char *id)
{
    const Game *game = game_or_null(arena, path_join(arena, folder, GAME_FILE));
    return game && str_equal(game->campaign, id);
}

static void list_cast(Call *call, const Game *game, const PickList *cast, bool by_draw)
{
    buffer_add(&call->out, by_draw ? "Drawn from the roster:\n" : "From the roster:\n");
    FOR_EACH (const Pick, pick, *cast) {
        const Figure *figure = game_figure(game, pick->character);
        buffer_format(&call->out, "  %s (%s), for %s", text_one_line(call->arena, figure->name),
                      figure->id, figure->side);
        if (!str_equal(pick->figure, figure->character)) {
            buffer_format(&call->out, ", in place of %s", pick->figure);
        }
        buffer_add_char(&call->out, '\n');
    }
}

Status roster_start_game(Call *call, const char *path)
{
    Arena *arena = call->arena;
    NewGame request;
    MusterRequest muster = {.by_draw = call_has(call, "draw")};
    Game *scenario = NULL;
    Hosting keys = {0};
    Status status = new_read_request(call, call->operands.items[3], &request);
    status = status == STATUS_DONE ? read_picks(call, &muster.picks) : status;
    if (status == STATUS_DONE) {
        status = scenario_read(arena, call->operands.items[2], &scenario, call->diags);
    }
    status = status == STATUS_DONE ? read_sequels(call, &request, &keys.next) : status;
    if (status != STATUS_DONE) {
        return status;
    }

    keys.roster = path_from_game(arena, request.folder, path);
    request.campaign = &keys;
    PickList cast = {0};
    muster.seed = request.seed = request.seed ? request.seed : random_secret(arena);
    muster.name = host_game_name(arena, &request);
    status = enlist(call, path, scenario, &muster, &cast, &keys);
    if (status != STATUS_DONE) {
        return status;
    }

    rename_seats(arena, &request, &cast);
    status = new_make_game(call, scenario, &request);
    if (status == STATUS_DONE) {
        list_cast(call, scenario, &cast, muster.by_draw);
    } else if (!holds_game(arena, request.folder, scenario->campaign)) {
        withdraw(call, path, scenario->campaign);
    }
    return status;
}
