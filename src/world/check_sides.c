// Sides and players.
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "checks.h"

static void check_side(Checker *checker, Side *side, Index *ids)
{
    check_new_id(checker, &side->origin, side->id, ids, 0);
    if (!side->name && side->id) {
        side->name = name_from_id(checker->arena, side->id);
    }

    Rect zone = side->deploy;
    const Board *board = &checker->game->setting.board;
    Point far = {zone.x + zone.width, zone.y + zone.depth};
    if (!checker->has_board || point_equal(far, (Point){0})) {
        return;
    }
    if (zone.width == 0 || zone.depth == 0 || !board_contains(board, (Point){zone.x, zone.y}) ||
        !board_contains(board, far)) {
        diag_error(checker->diags, origin_mark(&side->origin, "deploy"),
                   "this set-up zone is empty or runs off the board; write [x, y, width, depth], "
                   "with width and depth above 0");
    }
}

// "red-1" and "red-2" are meant to differ. "outlaws" and "outlaw" are not.
static bool looks_like_slip(const char *a, const char *b)
{
    size_t length = strlen(a);
    bool numbered = length == strlen(b) && strncmp(a, b, length - 1) == 0;
    return length >= 3 && !numbered && !strpbrk(a, "0123456789") && text_slips(a, b, 1) <= 1;
}

// The side's place in the list, to which it is added if need be. 0 after an error.
static int enlist(Checker *checker, const char *id, const Origin *origin)
{
    Game *game = checker->game;
    int known = game_side_index(game, id);
    if (known >= 0 || !id) {
        return max_int(known, 0);
    }

    Mark mark = origin_mark(origin, "side");
    if (game->sides.count == LIMIT_SIDES) {
        diag_error(checker->diags, mark, "'%s' is one side too many; the limit is %d", id,
                   LIMIT_SIDES);
        return 0;
    }
    if (text_is_reserved_id(id)) {
        diag_error(checker->diags, mark, "'%s' is a reserved word; call the side something else",
                   id);
    }
    FOR_EACH (const Side, other, game->sides) {
        if (other->id && looks_like_slip(id, other->id)) {
            diag_warning(checker->diags, mark,
                         "'%s' makes a new side; did you mean '%s'? If not, list it under 'sides'",
                         id, other->id);
        }
    }

    Side *side = VEC_ADD(checker->arena, game->sides);
    schema_init(game->setting.schemas.side, side);
    side->id = id;
    side->name = name_from_id(checker->arena, id);
    return game->sides.count - 1;
}

// The mail layer judges an address in full. This catches the slips, at their line.
static void check_address(Checker *checker, const char *address, Mark mark)
{
    if (!address) {
        return;
    }

    const char *at = strrchr(address, '@');
    if (!at || at == address || at[1] == '\0' || strpbrk(address, " \t\r\n,;<>")) {
        diag_error(checker->diags, mark,
                   "%s is not a mail address; write one bare address, such as ann@example.org",
                   schema_quote(checker->arena, address));
    }
}

static void check_player(Checker *checker, Player *player, Index *ids)
{
    check_new_id(checker, &player->origin, player->id, ids, 0);
    check_address(checker, player->contact->email, origin_mark(&player->origin, "email"));
    for (int i = 0; i < player->contact->other_emails.count; i++) {
        check_address(checker, player->contact->other_emails.items[i],
                      origin_item_mark(&player->origin, "other_emails", i));
    }
    if (!player->id) {
        return;
    }

    if (!player->name) {
        player->name = name_from_id(checker->arena, player->id);
    }
    if (!player->side && checker->diags->errors == 0) {
        diag_error(checker->diags, origin_mark(&player->origin, NULL),
                   "'%s' has no figure and no side; give a figure 'player: %s', or him a 'side'",
                   player->id, player->id);
    }
    player->side_index = enlist(checker, player->side, &player->origin);
}

static void check_commander(Checker *checker, const Figure *figure)
{
    if (!check_key_names(checker, NAMES_PLAYER, figure->player, &figure->origin, "player")) {
        return;
    }

    Player *player = game_player(checker->game, figure->player);
    if (!player->side) {
        player->side = figure->side;
    } else if (figure->side && !str_equal(player->side, figure->side)) {
        diag_error(checker->diags, origin_mark(&figure->origin, "side"),
                   "this figure is on side '%s', but his player '%s' is on '%s'; a player's "
                   "figures must all be on his side",
                   figure->side, player->id, player->side);
    }
}

// Every view compares these for each figure, and one text in one place is quick to compare.
static void share_ids(const Game *game, Figure *figure)
{
    const Side *side = game_side(game, figure->side);
    const Player *player = game_player(game, figure->player);

    figure->side = side ? side->id : figure->side;
    figure->player = player ? player->id : figure->player;
}

static void check_other_sides(Checker *checker, const Side *side, const char *key,
                              const TextList *others)
{
    for (int i = 0; i < others->count; i++) {
        Mark mark = origin_item_mark(&side->origin, key, i);
        if (check_name(checker, NAMES_SIDE, others->items[i], mark) &&
            str_equal(others->items[i], side->id)) {
            diag_error(checker->diags, mark, "'%s' is this side itself; name another", side->id);
        }
    }
}

static void check_friendships(Checker *checker)
{
    Game *game = checker->game;
    FOR_EACH (const Side, side, game->sides) {
        check_other_sides(checker, side, "allies", &side->allies);
        check_other_sides(checker, side, "truces", &side->truces);
        check_other_sides(checker, side, "offers_from", &side->offers_from);
        check_other_sides(checker, side, "offers_to", &side->offers_to);
    }

    // A file need give a truce only once, but each side must know of its own.
    FOR_EACH (const Side, side, game->sides) {
        FOR_EACH (Side, other, game->sides) {
            if (other != side && text_list_has(&side->truces, other->id)) {
                text_list_add_once(checker->arena, &other->truces, side->id);
            }
        }
    }
    sides_settle(game->sides.items, game->sides.count);
}

void check_sides_and_players(Checker *checker)
{
    Game *game = checker->game;
    Index side_ids = {0};
    FOR_EACH (Side, side, game->sides) {
        check_side(checker, side, &side_ids);
    }

    FOR_EACH (Figure, figure, game->figures) {
        figure->side_index = enlist(checker, figure->side, &figure->origin);
        check_commander(checker, figure);
        share_ids(game, figure);
    }

    Index player_ids = {0};
    FOR_EACH (Player, player, game->players) {
        check_player(checker, player, &player_ids);
    }
    check_friendships(checker);
    check_address(checker, game->hosting->moderator, origin_mark(&game->origin, "moderator"));
}
