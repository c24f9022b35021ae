// The club's share of a tick.
#include "club.h"
#include "host/host.h"

static bool needs_tending(Sweep *sweep, Listing *listing, const Standbys *standbys)
{
    const Peek *peek = sweep_peek(sweep, listing);

    if (peek->finished) {
        return peek->has_roster && (!peek->folded || peek->has_next);
    }
    return (peek->open && !peek->deadline) ||
           (peek->vacancies > 0 && standbys->list.count > 0 && listing_is_open(sweep, listing));
}

// Returns the folder of any game that it has made.
static const char *tend(Sweep *sweep, Listing *listing, const Standbys *standbys)
{
    Arena *arena = arena_new();
    Diagnostics diags = {.arena = arena};
    HostedGame *hosted = hosted_open(arena, listing->folder, sweep->now, &diags);
    const char *made = NULL;

    if (hosted->status == STATUS_DONE && hosted->game->result) {
        made = sequel_tend(sweep, hosted);
    } else if (hosted->status == STATUS_DONE && host_is_recruiting(&hosted->session)) {
        lobby_tend(hosted);
    } else if (hosted->status == STATUS_DONE && !hosted_is_draft(hosted)) {
        standbys_offer_seats(sweep, standbys, hosted);
    }
    sweep_note_step(sweep, hosted->status, &diags);
    listing->peeked = false;
    made = made ? str_copy(sweep->arena, made) : NULL;
    arena_free(arena);
    return made;
}

static void add_listing(Sweep *sweep, const char *folder)
{
    Arena *arena = sweep->arena;

    FOR_EACH (Listing, listing, sweep->games) {
        if (str_equal(path_name(arena, listing->folder), path_name(arena, folder))) {
            listing->peeked = false;
            return;
        }
    }
    VEC_PUSH(arena, sweep->games, (Listing){folder, true});
}

void club_tend(Sweep *sweep)
{
    const Standbys *standbys = standbys_load(sweep->arena, sweep->home);

    for (int i = 0; i < sweep->games.count; i++) {
        Listing *listing = &sweep->games.items[i];
        const char *made =
            listing->in_scope && !listing->held && needs_tending(sweep, listing, standbys)
                ? tend(sweep, listing, standbys)
                : NULL;
        if (made) {
            add_listing(sweep, made);
        }
    }
}
