#include "../outbound/queue.h"
#include "../records.h"
#include "club.h"
#include "mail/address.h"

#define STANDBYS_FILE POST_FOLDER "/standbys.yaml"

// House rule.
enum {
    OFFER_LASTS = DAY
};

static const Field standby_fields[] = {
    {"address", FIELD_TEXT, offsetof(Standby, address), "Where offers go", FIELD_REQUIRED},
    {"game", FIELD_TEXT, offsetof(Standby, game), "The one game that he stands by for"},
    {NULL},
};
static const Schema standby_schema = {"standby", sizeof(Standby), standby_fields, LAYOUT_LINE};
static const Field list_fields[] = {
    {"standbys", FIELD_RECORD, offsetof(Standbys, list), "In the order that they are asked",
     FIELD_LIST, .schema = &standby_schema},
    {NULL},
};
static const Schema list_schema = {"list of standbys", sizeof(Standbys), list_fields, LAYOUT_BLOCK};

Standbys *standbys_load(Arena *arena, const char *home)
{
    return post_record_load(arena, path_join(arena, home, STANDBYS_FILE), &list_schema);
}

static Status save(Arena *arena, const char *home, const Standbys *standbys, Diagnostics *diags)
{
    return file_replace(path_join(arena, home, STANDBYS_FILE),
                        schema_write(arena, &list_schema, standbys), FILE_SECRET, diags);
}

static bool is_good_for(const Standby *standby, const char *game)
{
    return !standby->game || str_equal(standby->game, game);
}

Status standbys_add(Arena *arena, const char *home, const char *address, const char *game,
                    Diagnostics *diags)
{
    Standbys *standbys = standbys_load(arena, home);

    FOR_EACH (const Standby, standby, standbys->list) {
        if (address_is_alias(arena, standby->address, address) && is_good_for(standby, game)) {
            return STATUS_DONE;
        }
    }
    VEC_PUSH(arena, standbys->list, (Standby){.address = address, game});
    return save(arena, home, standbys, diags);
}

Status standbys_remove(Arena *arena, const char *home, const char *address, const char *game,
                       Diagnostics *diags)
{
    Standbys *standbys = standbys_load(arena, home);
    int count = standbys->list.count;

    for (int i = count - 1; i >= 0; i--) {
        const Standby *standby = &standbys->list.items[i];
        if (address_is_alias(arena, standby->address, address) &&
            (!game || is_good_for(standby, game))) {
            VEC_REMOVE(standbys->list, i);
        }
    }
    return standbys->list.count < count ? save(arena, home, standbys, diags) : STATUS_DONE;
}

bool listing_is_open(Sweep *sweep, Listing *listing)
{
    const Peek *peek = sweep_peek(sweep, listing);
    bool is_draft = peek->scheduled && !peek->deadline;

    return peek->name && !peek->unsure && (!peek->finished || peek->has_next) &&
           (peek->open || (sweep->config.standbys && peek->addresses.count > 0 && !is_draft));
}

// An absent player is back as soon as his orders are in, and not only once they are played.
bool standbys_may_have(HostedGame *hosted, const Player *seat)
{
    return seat_is_vacant(seat) && !hosted->game->result &&
           (seat->contact->resigned || !hosted_has_orders(hosted, seat));
}

// Nobody is asked twice for one seat, or for two seats at once.
static bool may_be_asked(const HostedGame *hosted, const Player *seat, const char *address)
{
    FOR_EACH (const Player, player, hosted->game->players) {
        const Contact *contact = player->contact;
        for (int i = 0; i < contact->offered_to.count; i++) {
            bool is_pending = contact->offer_ends && i == contact->offered_to.count - 1 &&
                              schedule_time(hosted->game, contact->offer_ends) > hosted->now;
            if ((player == seat || is_pending) &&
                address_is_alias(hosted->arena, contact->offered_to.items[i], address)) {
                return false;
            }
        }
    }
    return !address_has_seat(hosted->arena, hosted->game, address);
}

static void offer(const Sweep *sweep, HostedGame *hosted, Player *seat, const char *address)
{
    Arena *arena = hosted->arena;
    const Game *game = hosted->game;
    const Side *side = game_side(game, seat->side);
    Value *data = lobby_describe(arena, game, false);
    Letter letter;

    hosted_begin_decision(hosted);
    VEC_DETACH(arena, seat->contact->offered_to);
    VEC_PUSH(arena, seat->contact->offered_to, address);
    seat->contact->offer_ends = time_format(arena, hosted->now + OFFER_LASTS);
    value_set_text(data, "side", side->name ? side->name : side->id);
    value_set_text(data, "until", schedule_time_text(arena, game, seat->contact->offer_ends));
    if (!guest_letter(sweep, address, (Wish){WISH_OFFER, game->name, seat->id}, "offer",
                      hosted_occasion(hosted), data, &letter, hosted->diags)) {
        hosted_note(hosted, STATUS_IO_FAILURE);
    }
    hosted_queue(hosted, &letter);
    hosted_decide(hosted, str_format(arena, "offer the seat of %s to a standby", seat->id));
}

static void offer_to_next(const Sweep *sweep, const Standbys *standbys, HostedGame *hosted,
                          Player *seat)
{
    FOR_EACH (const Standby, standby, standbys->list) {
        if (is_good_for(standby, hosted->game->name) &&
            guest_is_invited(&sweep->config, hosted->arena, standby->address) &&
            may_be_asked(hosted, seat, standby->address)) {
            offer(sweep, hosted, seat, standby->address);
            return;
        }
    }
}

void standbys_offer_seats(const Sweep *sweep, const Standbys *standbys, HostedGame *hosted)
{
    FOR_EACH (Player, seat, hosted->game->players) {
        Contact *contact = seat->contact;
        bool is_vacant = standbys_may_have(hosted, seat);
        if (!is_vacant && contact->offered_to.count > 0) {
            contact->offered_to = (TextList){0};
            contact->offer_ends = NULL;
            hosted_decide(hosted, str_format(hosted->arena, "stop offering %s", seat->id));
        } else if (is_vacant && referee_takes_orders(hosted->referee, seat) &&
                   schedule_time(hosted->game, contact->offer_ends) <= hosted->now) {
            offer_to_next(sweep, standbys, hosted, seat);
        }
    }
}
