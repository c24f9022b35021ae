// An open game, from its making to its start.
#include "../moderator/desk.h"
#include "../outbound/queue.h"
#include "base/text.h"
#include "club.h"
#include "host/host.h"
#include "mail/address.h"

static bool is_called(Arena *arena, const Player *seat, const char *word)
{
    return str_equal(seat->id, word) || str_equal(seat->side, word) ||
           (seat->name && str_equal(text_fold(arena, seat->name), word));
}

Player *lobby_find_seat(const Session *session, const char *address, const char *wanted,
                        const char **refusal)
{
    Arena *arena = session->arena;
    const Game *game = session->game;
    const char *side = NULL; // that he has been on

    *refusal = "has_seat";
    FOR_EACH (const Player, seat, game->players) {
        if (address_is_alias(arena, seat->contact->email, address)) {
            return NULL;
        }
        TextList addresses = seat_addresses(arena, seat);
        side = address_has_alias_among(arena, &addresses, address) ? seat->side : side;
    }

    *refusal = wanted && host_is_recruiting(session) ? "no_seat" : "full";
    FOR_EACH (Player, seat, game->players) {
        if (host_is_recruiting(session) && seat_is_empty(seat) &&
            (!wanted || is_called(arena, seat, wanted))) {
            if (!side || str_equal(side, seat->side)) {
                return seat;
            }
            *refusal = "has_seat";
        }
    }
    return NULL;
}

static const char *pace_of(Arena *arena, const Schedule *schedule)
{
    static const char *const names[] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    TextList days = {0};

    if (!schedule || schedule->every) {
        return schedule ? str_format(arena, "every %s", schedule->every) : NULL;
    }
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (schedule->days & 1U << i) {
            VEC_PUSH(arena, days, names[i]);
        }
    }
    return str_format(arena, "%s at %s %s",
                      days.count > 0 ? str_join(arena, &days, ", ", " and ") : "daily",
                      schedule->at, schedule->zone ? schedule->zone : "UTC");
}

Value *lobby_describe(Arena *arena, const Game *game, bool is_recruiting)
{
    Value *data = value_map(arena);
    Value *seats = value_set_list(data, "seats");

    value_set_text(data, "game", game->name);
    value_set_text(data, "title", game->title ? game->title : game->name);
    value_set_text(data, "pace", pace_of(arena, game->hosting->schedule));
    value_set_bool(data, "recruiting", is_recruiting);
    value_set_number(data, "turn", game->turn);
    FOR_EACH (const Player, player, game->players) {
        if (is_recruiting && seat_is_empty(player)) {
            const Side *side = game_side(game, player->side);
            Value *seat = value_push_map(seats);
            value_set_text(seat, "id", player->id);
            value_set_text(seat, "side", side->name ? side->name : side->id);
        }
    }
    return data;
}

// So that nobody can pass for another player.
static const char *distinct_name(const HostedGame *hosted, const char *wanted)
{
    Arena *arena = hosted->arena;
    TextList taken = {0};
    const char *name = wanted;

    FOR_EACH (const Player, player, hosted->game->players) {
        if (player->contact->email) {
            VEC_PUSH(arena, taken, text_fold(arena, player_name(player)));
        }
    }
    for (int number = 2; text_list_has(&taken, text_fold(arena, name)); number++) {
        name = str_format(arena, "%s %d", wanted, number);
    }
    return name;
}

static void tell_moderator(HostedGame *hosted, const char *kind, const Player *newcomer)
{
    Value *data = lobby_describe(hosted->arena, hosted->game, host_is_recruiting(&hosted->session));

    value_set_all(data, letter_data(&hosted->scribe, newcomer));
    value_set_text(data, "player", newcomer ? newcomer->id : NULL);
    value_set_text(data, "address", newcomer ? newcomer->contact->email : NULL);
    hosted_tell_moderator(hosted, kind, hosted_occasion(hosted), data);
}

void lobby_seat(HostedGame *hosted, Player *seat, const Guest *guest)
{
    desk_hand_over(hosted, seat, guest->address, distinct_name(hosted, guest->name));
    tell_moderator(hosted, host_is_recruiting(&hosted->session) ? "recruiting" : "taken", seat);
    hosted_decide(hosted, str_format(hosted->arena, "seat a newcomer as %s", seat->id));
}

static bool is_advertised(const HostedGame *hosted)
{
    Runs decisions = host_decisions(&hosted->session);

    FOR_EACH (const Run, run, decisions) {
        if (str_equal(run->decision, "advertise") || str_starts(run->decision, "seat ")) {
            return true;
        }
    }
    return false;
}

void lobby_tend(HostedGame *hosted)
{
    bool is_full = game_is_full(hosted->game);

    if (is_full && !hosted->game->hosting->paused) {
        hosted_note(hosted, host_start(&hosted->session, hosted->now));
    } else if (!is_full && !is_advertised(hosted)) {
        hosted_begin_decision(hosted);
        tell_moderator(hosted, "recruiting", NULL);
        hosted_decide(hosted, "advertise");
    }
}

Status club_start_game(Desk *desk)
{
    HostedGame *hosted = desk_open(desk);

    if (hosted->status == STATUS_DONE && !host_has_obeyed(&hosted->session, desk->cause)) {
        hosted_note(hosted, host_is_recruiting(&hosted->session)
                                ? host_start(&hosted->session, desk->now)
                                : desk_refuse(desk, "the game has started already"));
    }
    return desk_close(desk, hosted, "The game has started, with the computer in its empty seats.");
}
