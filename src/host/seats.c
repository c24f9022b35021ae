// Putting the players of a new game into a scenario's seats.
#include "host/host.h"

#include "base/limits.h"
#include "base/text.h"
#include "mail/address.h"

typedef struct {
    Arena *arena;
    Diagnostics *diags;
    Mark mark;
    Game *game;          // its players are the scenario's seats, until the end
    const char **owners; // each figure's new player
    bool *taken;         // each of those seats
} Seating;

static void check_seat(Seating *seating, const Seat *seat, Index *ids)
{
    Arena *arena = seating->arena;

    if (!text_is_id(seat->id) || text_is_reserved_id(seat->id)) {
        diag_error(seating->diags, seating->mark,
                   "%s cannot be a player's id; use up to %d of a-z, 0-9, - and _, and no reserved "
                   "word such as 'public'",
                   schema_quote(arena, seat->id), LIMIT_ID_LENGTH);
    } else if (!index_add(arena, ids, seat->id, 0)) {
        diag_error(seating->diags, seating->mark,
                   "'%s' is given twice; name all his figures at once, with commas", seat->id);
    }
    if (seat->email && !address_is_valid(seat->email)) {
        diag_error(seating->diags, seating->mark,
                   "%s is not a mail address; write a bare one, such as ann@example.org",
                   schema_quote(arena, seat->email));
    }
}

static const Figure *find_figure(const Seating *seating, const char *id)
{
    const Figure *figure = game_figure(seating->game, id);
    if (figure) {
        return figure;
    }

    TextList ids = {0};
    FOR_EACH (const Figure, other, seating->game->figures) {
        VEC_PUSH(seating->arena, ids, other->id);
    }
    diag_error(seating->diags, seating->mark, "this scenario has no figure %s; %s",
               schema_quote(seating->arena, id), schema_advice(seating->arena, id, &ids));
    return NULL;
}

static void take_figures(Seating *seating, const Seat *seat, Player *player)
{
    player->side = NULL;
    FOR_EACH (const char *const, id, seat->figures) {
        const Figure *figure = find_figure(seating, *id);
        if (!figure) {
            continue;
        }

        const char **owner = &seating->owners[game_figure_index(seating->game, figure)];
        if (*owner && !str_equal(*owner, seat->id)) {
            diag_error(seating->diags, seating->mark,
                       "'%s' is given to both %s and %s; a figure has one player", *id, *owner,
                       seat->id);
        } else if (player->side && !str_equal(player->side, figure->side)) {
            diag_error(seating->diags, seating->mark,
                       "%s is given figures of both '%s' and '%s'; keep a player to one side",
                       seat->id, player->side, figure->side);
        }
        *owner = seat->id;
        player->side = figure->side;
        player->side_index = figure->side_index;
    }
}

// Gives `owner` those of the seat's figures that are not spoken for, and says if there were any.
static bool take_remaining(Seating *seating, const Player *seat, const char *owner)
{
    bool any = false;

    for (int i = 0; i < seating->game->figures.count; i++) {
        if (!seating->owners[i] && str_equal(seating->game->figures.items[i].player, seat->id)) {
            seating->owners[i] = owner;
            any = true;
        }
    }
    return any;
}

static void take_free_seat(Seating *seating, Player *player)
{
    for (int i = 0; i < seating->game->players.count; i++) {
        const Player *seat = &seating->game->players.items[i];
        if (!seating->taken[i] && !seat->contact->email &&
            take_remaining(seating, seat, player->id)) {
            seating->taken[i] = true;
            player->side = seat->side;
            player->side_index = seat->side_index;
            return;
        }
    }
    diag_error(seating->diags, seating->mark,
               "the scenario has no seat left for %s; name his figures, as in "
               "--player %s=ADDRESS:FIGURE,FIGURE",
               player->id, player->id);
}

static Player new_player(Seating *seating, const Seat *seat)
{
    const Player *namesake = game_player(seating->game, seat->id);
    Player player = {.id = seat->id, .name = name_from_id(seating->arena, seat->id)};

    if (namesake) {
        player = *namesake;
        seating->taken[namesake - seating->game->players.items] = true;
    }
    player.contact =
        namesake && namesake->contact ? namesake->contact : NEW(seating->arena, Contact);
    player.contact->email = seat->email ? seat->email : player.contact->email;
    player.contact->computer = seat->computer;
    player.contact->playouts = seat->playouts;
    if (seat->figures.count > 0) {
        take_figures(seating, seat, &player);
    }
    return player;
}

// Named figures come first, then named seats, so that the order of the options does not matter.
static void seat_players(Seating *seating, const NewGame *request)
{
    Game *game = seating->game;
    Game seated = {0};

    FOR_EACH (const Seat, seat, request->seats) {
        Player player = new_player(seating, seat);
        VEC_PUSH(seating->arena, seated.players, player);
    }
    for (int i = 0; i < request->seats.count; i++) {
        Player *player = &seated.players.items[i];
        if (!player->side) {
            take_free_seat(seating, player);
        } else if (request->seats.items[i].figures.count == 0) {
            take_remaining(seating, player, player->id);
        }
    }
    for (int i = 0; i < game->players.count; i++) {
        const Player *seat = &game->players.items[i];
        bool may_stay = !seating->taken[i] && (seat->contact->email || request->open);
        if (may_stay && (take_remaining(seating, seat, seat->id) || seat->contact->email)) {
            VEC_PUSH(seating->arena, seated.players, *seat);
        }
    }

    game->players = seated.players;
    for (int i = 0; i < game->figures.count; i++) {
        game->figures.items[i].player = seating->owners[i];
    }
}

// For a scenario that names no seats.
static void seat_each_side(Game *game)
{
    FOR_EACH (Figure, figure, game->figures) {
        const Side *side = &game->sides.items[figure->side_index];
        if (!side->neutral && !game_player(game, side->id)) {
            VEC_PUSH(game->arena, game->players,
                     (Player){.id = side->id,
                              .side = side->id,
                              .name = side->name,
                              .contact = NEW(game->arena, Contact),
                              .side_index = figure->side_index});
        }
        figure->player = side->neutral ? NULL : side->id;
    }
}

static void check_room(const Seating *seating, const NewGame *request)
{
    FOR_EACH (const Seat, seat, request->seats) {
        if (!seat->email && !seat->computer) {
            diag_error(seating->diags, seating->mark,
                       "an open game is played by mail; write --player %s=ADDRESS", seat->id);
        }
    }
    if (game_is_full(seating->game)) {
        diag_error(seating->diags, seating->mark,
                   "no seat is left for a stranger; leave out --open, or a player");
    }
}

bool seats_fill(Game *game, const NewGame *request, Diagnostics *diags)
{
    Arena *arena = game->arena;
    Seating seating = {arena, diags, mark_file(diags->arena, "--player"), game};
    Index ids = {0};
    int errors = diags->errors;

    FOR_EACH (const Seat, seat, request->seats) {
        check_seat(&seating, seat, &ids);
    }
    if (request->open && game->players.count == 0) {
        seat_each_side(game);
    }
    if (request->seats.count > 0 && diags->errors == errors) {
        seating.owners = NEW_ARRAY(arena, const char *, game->figures.count);
        seating.taken = NEW_ARRAY(arena, bool, game->players.count);
        seat_players(&seating, request);
    }
    if (request->open && diags->errors == errors) {
        check_room(&seating, request);
    }
    return diags->errors == errors;
}
