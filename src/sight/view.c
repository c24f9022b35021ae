// Builds a view. Whatever is not copied here stays secret.
#include "watch.h"

enum {
    FETCHED_AHEAD = 4
};

static void detach(Arena *arena, Figure *copy)
{
    copy->origin = (Origin){0};
    copy->orders.origin = (Origin){0};
    copy->passing.origin = (Origin){0};
    VEC_DETACH(arena, copy->carrying);
    VEC_DETACH(arena, copy->shot_at_by.last);
    VEC_DETACH(arena, copy->weapons);
    VEC_DETACH(arena, copy->orders.reactions);
    FOR_EACH (Weapon, weapon, copy->weapons) {
        weapon->origin = (Origin){0};
    }
}

// Even his own side is not told of one whom an event is to bring in.
static void expect(Arena *arena, View *view, const Figure *figure, int party)
{
    if (party == NOBODY || (figure->side_index == party && figure->arrives->turn > 0)) {
        Entrance *arrives = arena_copy(arena, figure->arrives, 1, sizeof *arrives);
        arrives->origin = (Origin){0};
        VEC_PUSH(arena, view->expected,
                 (Expected){{0}, figure->id, figure->name, figure->side, figure->spot.at, arrives});
    }
}

static void add_figures(const Sight *sight, Arena *arena, View *view, int party, bool to_come)
{
    const Game *game = sight->game;

    VEC_RESERVE(arena, view->figures, game->figures.count);
    for (int i = 0; i < game->figures.count; i++) {
        const Figure *figure = &game->figures.items[i];
        if (i + 2 * FETCHED_AHEAD < game->figures.count) {
            fetch_span(figure + 2 * FETCHED_AHEAD, sizeof *figure);
            __builtin_prefetch(figure[FETCHED_AHEAD].weapons.items);
        }
        if (figure->arrives && !to_come) {
            expect(arena, view, figure, party);
        } else if (party == NOBODY || view->result) {
            VEC_PUSH(arena, view->figures, *figure);
            detach(arena, &view->figures.items[view->figures.count - 1]);
        } else if (figure->side_index == party) {
            Figure *copy = VEC_ADD(arena, view->figures);
            likeness_of_friend(sight, i, copy);
            detach(arena, copy);
        } else if (has_party(sight->subjects[i].known, party)) {
            likeness_of_figure(sight, arena, party, i, VEC_ADD(arena, view->figures));
        }
    }
}

static void add_things(const Sight *sight, Arena *arena, View *view, int party, bool to_come)
{
    for (int i = sight->game->figures.count; i < sight->count; i++) {
        if (subject_thing(sight, i)->awaited && !to_come) {
            continue;
        }
        if (party == NOBODY || view->result) {
            Thing *copy = VEC_ADD(arena, view->things);
            *copy = *subject_thing(sight, i);
            copy->origin = (Origin){0};
            VEC_DETACH(arena, copy->holders);
            if (copy->weapon) {
                copy->weapon = arena_copy(arena, copy->weapon, 1, sizeof(Weapon));
                copy->weapon->origin = (Origin){0};
            }
        } else if (has_party(sight->subjects[i].known, party)) {
            likeness_of_thing(sight, arena, party, i, VEC_ADD(arena, view->things));
        }
    }
}

static void add_sides(const Sight *sight, Arena *arena, View *view)
{
    const Game *game = sight->game;
    FOR_EACH (const Side, side, game->sides) {
        Side *copy = VEC_ADD(arena, view->sides);
        if (view_knows_side(view, side->id)) {
            *copy = *side;
            copy->origin = (Origin){0};
        } else {
            likeness_of_side(sight, side, copy);
        }
    }

    FOR_EACH (const Player, player, game->players) {
        SeenPlayer seen = {.id = player->id, .name = player->name, .side = player->side};
        VEC_PUSH(arena, view->players, seen);
    }
}

static void add_victory(const Game *game, Arena *arena, View *view)
{
    bool knows_all = view->kind == VIEWER_MODERATOR || view->result;
    view->ends = knows_all ? game->ends : (Finish){.after_turn = game->ends.after_turn};
    view->ends.origin = (Origin){0};

    FOR_EACH (const Victory, victory, game->victory) {
        if (victory->is_public || view_knows_side(view, victory->side)) {
            Victory *copy = VEC_ADD(arena, view->victory);
            *copy = knows_all ? *victory : victory_as_told(victory);
            copy->origin = (Origin){0};
        }
    }
}

// No turn comes before the first to tell of its events, so they end the briefing.
static const char *briefing_for(const Game *game, Arena *arena, const View *view)
{
    const char *text = game->briefing;
    FOR_EACH (const Cue, cue, game->cues) {
        bool is_told = cue->to.count == 0 || view->kind == VIEWER_MODERATOR ||
                       text_list_has(&cue->to, view->side);
        if (cue->fired == 1 && cue->say && is_told) {
            text = text ? str_format(arena, "%s\n\n%s", text, cue->say) : cue->say;
        }
    }
    return text;
}

static View *new_view(const Game *game, Arena *arena, const char *viewer, const Player *player)
{
    View *view = NEW(arena, View);
    view->kind = !viewer || str_equal(viewer, "moderator") ? VIEWER_MODERATOR : VIEWER_PUBLIC;
    view->viewer = view->kind == VIEWER_MODERATOR ? "moderator" : "public";
    if (player) {
        view->kind = VIEWER_PLAYER;
        view->viewer = player->id;
        view->side = player->side;
        view->voice = player->voice;
        view->playing_on = player->playing_on;
    }

    view->game = game->name;
    view->title = game->title;
    view->briefing = briefing_for(game, arena, view);
    view->turn = game->turn;
    view->deploying = game_is_deploying(game);
    view->setting = &game->setting;
    if (game->result) {
        Result *result = arena_copy(arena, game->result, 1, sizeof(Result));
        result->origin = (Origin){0};
        view->result = result;
    }
    return view;
}

View *sight_view(Sight *sight, Arena *arena, const char *viewer, const TurnRecord *record)
{
    const Game *game = sight->game;
    const Player *player = game_player(game, viewer);
    View *view = new_view(game, arena, viewer, player);

    int party = player ? player->side_index : sight->public_party;
    party = view->kind == VIEWER_MODERATOR ? NOBODY : party;
    view->ground = party == NOBODY || game->result ? game->ground : sight->parties[party].ground;
    view->ground = ground_copy(arena, &view->ground);

    add_sides(sight, arena, view);
    add_victory(game, arena, view);
    add_figures(sight, arena, view, party, !viewer);
    add_things(sight, arena, view, party, !viewer);
    view_index(arena, view);

    view->opening = !record;
    if (record) {
        int seat = player ? (int)(player - game->players.items) : NOBODY;
        view->before = sight->outsets[party - NOBODY];
        view_add_events(arena, view, party, seat, record);
        view->to_decide = view_decisions(arena, view);
    }
    return view;
}
