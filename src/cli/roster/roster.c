// `sixgun roster`.
#include "post/roster.h"
#include "../game_summary.h"
#include "../new.h"
#include "base/bundle.h"
#include "base/text.h"

static Status make_roster(Call *call, const char *path)
{
    Arena *arena = call->arena;
    const char *from = call->operands.items[2];
    const char *folded = text_fold(arena, from);
    const BundledFile *stock = bundle_find(str_format(arena, "games/rosters/%s.yaml", folded));
    if (path_exists(path)) {
        return path_refuse(call->diags, path, "this exists already; choose a new name");
    }

    Game *scenario = NULL;
    Status status =
        stock ? file_replace(path, (Bytes){stock->data, stock->size}, FILE_SECRET, call->diags)
              : scenario_read(arena, from, &scenario, call->diags);
    if (status == STATUS_DONE && !stock) {
        status = roster_file_write(path, campaign_from_scenario(arena, scenario), call->diags);
    }
    if (status == STATUS_DONE) {
        const char *shown = shown_path(arena, path);
        buffer_format(&call->out, "Wrote %s. Next: sixgun roster start %s SCENARIO DIR\n", shown,
                      shown);
    }
    return status;
}

static Status fold_game(Call *call, const char *path)
{
    Session session;
    FoldOutcome outcome = FOLD_REFUSED;
    const Engagement *entry = NULL;
    Status status =
        session_read_current(&session, call->arena, call->operands.items[2], call->diags);
    status = status == STATUS_DONE ? roster_fold(&session, path, &outcome, &entry) : status;
    if (outcome == FOLD_DONE_BEFORE) {
        buffer_format(&call->out, "%s is in the roster already; nothing has changed.\n",
                      session.game->name);
        return STATUS_DONE;
    }

    if (status == STATUS_DONE) {
        buffer_format(&call->out, "Folded %s into %s%s.\n", session.game->name,
                      shown_path(call->arena, path),
                      outcome == FOLD_CORRECTED ? ", in place of its former ending" : "");
        FOR_EACH (const char *const, line, entry->news) {
            buffer_format(&call->out, "  %s\n", text_one_line(call->arena, *line));
        }
    }
    return status;
}

// By its name, or by its id where two share a name. NULL on error.
static Engagement *find_open_game(Call *call, const char *path, const Campaign *campaign)
{
    Arena *arena = call->arena;
    const char *name = text_fold(arena, call->operands.items[2]);
    TextList open = {0};
    TextList matches = {0};
    Engagement *found = NULL;
    FOR_EACH (Engagement, game, campaign->games) {
        if (game->state != ENGAGEMENT_OPEN) {
            continue;
        }
        VEC_PUSH(arena, open, game->name);
        if (str_equal(game->name, name) || str_equal(game->id, name)) {
            VEC_PUSH(arena, matches, game->id);
            found = game;
        }
    }

    if (matches.count > 1) {
        diag_error(call->diags, mark_file(arena, path),
                   "more than one open game is called %s; give the 'campaign' of its game file: %s",
                   schema_quote(arena, name), str_join(arena, &matches, ", ", " or "));
    } else if (!found) {
        diag_error(call->diags, mark_file(arena, path), "no open game is called %s; %s",
                   schema_quote(arena, name),
                   open.count > 0 ? schema_advice(arena, name, &open) : "there is none to drop");
    }
    return matches.count == 1 ? found : NULL;
}

static Status drop_game(Call *call, const char *path)
{
    Campaign *campaign = NULL;
    Status status = roster_file_read(call->arena, path, &campaign, call->diags);
    Engagement *game = status == STATUS_DONE ? find_open_game(call, path, campaign) : NULL;
    if (!game) {
        return first_failure(status, STATUS_BAD_INPUT);
    }

    game->state = ENGAGEMENT_DROPPED;
    status = roster_file_write(path, campaign, call->diags);
    buffer_add(&call->out, status == STATUS_DONE ? "Dropped. Its cast is free again.\n" : "");
    return status;
}

static Status render(Call *call, const char *path, const char *template, const char **text)
{
    Arena *arena = call->arena;
    Campaign *campaign = NULL;
    Status status = roster_file_read(call->arena, path, &campaign, call->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    Templates *templates = templates_load(arena, NULL, campaign->system, call->diags);
    const Value *data = campaign_cards(campaign, path_parent(arena, path), call->diags);
    *text = templates_render(templates, arena, template, data, call->diags);
    return *text ? STATUS_DONE : STATUS_BAD_INPUT;
}

static Status show_roster(Call *call, const char *path)
{
    const char *text = "";
    Status status = render(call, path, "campaign/roster.txt", &text);
    buffer_add(&call->out, status == STATUS_DONE ? text : "");
    return status;
}

static Status print_cards(Call *call, const char *path)
{
    const char *out = call->operands.items[2];
    const char *folded = text_fold(call->arena, out);
    if (!str_ends(folded, ".html") && !str_ends(folded, ".htm")) {
        return call_refuse(call, "the cards are a web page; give a name that ends in .html");
    }

    const char *page = "";
    Status status = render(call, path, "campaign/cards.html", &page);
    if (status == STATUS_DONE) {
        status = file_replace(out, bytes_of(page), FILE_SHARED, call->diags);
    }
    if (status == STATUS_DONE) {
        buffer_format(&call->out, "Wrote %s.\n", shown_path(call->arena, out));
    }
    return status;
}

static const struct {
    const char *name;
    const char *operands;
    int count;
    bool locks;
    Status (*run)(Call *call, const char *path);
} actions[] = {
    {"new", "ROSTER FROM", 2, true, make_roster},
    {"start", "ROSTER SCENARIO DIR", 3, false, roster_start_game},
    {"fold", "ROSTER DIR", 2, false, fold_game},
    {"drop", "ROSTER GAME", 2, true, drop_game},
    {"show", "ROSTER", 1, false, show_roster},
    {"cards", "ROSTER PAGE.html", 2, false, print_cards},
};

static Status run_roster(Call *call)
{
    Arena *arena = call->arena;
    const char *name = text_fold(arena, call->operands.items[0]);
    TextList names = {0};
    for (int i = 0; i < COUNT_OF(actions); i++) {
        VEC_PUSH(arena, names, actions[i].name);
        if (!str_equal(actions[i].name, name)) {
            continue;
        }
        if (call->operands.count != actions[i].count + 1) {
            return call_refuse(call, "write: sixgun roster %s %s", name, actions[i].operands);
        }
        if (call->given.count > 0 && actions[i].run != roster_start_game) {
            return call_refuse(call, "--%s is only for `roster start`; leave it out",
                               call->given.items[0].option->name);
        }

        const char *path = call->operands.items[1];
        Status status = actions[i].locks ? roster_file_lock(arena, path, call->diags) : STATUS_DONE;
        return status == STATUS_DONE ? actions[i].run(call, path) : status;
    }
    return call_refuse(call, "`roster` has no action %s; %s", schema_quote(arena, name),
                       schema_advice(arena, name, &names));
}

const Command roster_command = {
    .name = "roster",
    .group = GROUP_GAME,
    .operands = "ACTION ROSTER [...]",
    .most = 4,
    .summary = "Keep a campaign's characters from game to game",
    .description =
        "`roster new ROSTER FROM` makes the file ROSTER from the starter roster `peninsula`, or "
        "from the figures of any scenario.\n"
        "`roster start ROSTER SCENARIO DIR` is `new` with the roster's characters in place of the "
        "scenario's figures. The options are for this action alone.\n"
        "`roster fold ROSTER DIR` brings a finished game's kills, wounds, promotions and deaths "
        "into the roster. After an undo and another ending, fold it again.\n"
        "`roster drop ROSTER GAME` gives up a game that will not be finished.\n"
        "`roster show ROSTER` lists the characters, and `roster cards ROSTER PAGE.html` writes "
        "their cards as a page to print.",
    .options = OPTIONS(
        {"pick", "FIGURE=CHARACTER", "Put this character in that figure's place", true},
        {"then", "SCENARIO", "By mail, start this by itself after the last has ended", true},
        {"draw", NULL, "Draw the others by lot; the roster logs each draw"}, NEW_OPTIONS),
    .run = run_roster,
};
