// What the club does about a stranger's mail. It gets one answer at most, with none of his words.
#include "../inbound/filing.h"
#include "../moderator/desk.h"
#include "../moderator/trouble.h"
#include "club.h"
#include "mail/address.h"
#include "mail/outbox.h"

enum {
    MOST_LISTED = 30 // of each kind
};

typedef struct {
    Sweep *sweep;
    Arena *arena;
    Diagnostics *diags;
    const Evidence *evidence;
    Guest guest;
    Listing *game; // that the wish names, if it is open
    bool has_unread_words;

    // The answer.
    const char *news; // NULL if the game's own letters are that
    Wish wish;
    Value *data;
} Visit;

static Listing *find_game(Sweep *sweep, const char *name)
{
    FOR_EACH (Listing, listing, sweep->games) {
        if (name && listing_is_open(sweep, listing) && str_equal(listing->peek.name, name)) {
            return listing;
        }
    }
    return NULL;
}

static bool club_is_open(Sweep *sweep)
{
    FOR_EACH (Listing, listing, sweep->games) {
        if (listing_is_open(sweep, listing)) {
            return true;
        }
    }
    return false;
}

static bool look_at(const Visit *visit, const Listing *listing, Session *session)
{
    return listing && session_read(session, visit->arena, listing->folder,
                                   diag_ignored(visit->arena)) == STATUS_DONE;
}

static void list_games(const Visit *visit)
{
    Value *lists[] = {value_set_list(visit->data, "running"), value_set_list(visit->data, "open")};

    FOR_EACH (Listing, listing, visit->sweep->games) {
        Session session;
        if (!listing_is_open(visit->sweep, listing) || listing->peek.finished) {
            continue;
        }
        bool is_recruiting = listing->peek.open &&
                             !folder_exists(path_join(visit->arena, listing->folder, TURNS_FOLDER));
        if (lists[is_recruiting]->members.count < MOST_LISTED &&
            look_at(visit, listing, &session)) {
            value_push(lists[is_recruiting],
                       lobby_describe(visit->arena, session.game, is_recruiting));
        }
    }
}

// Returns a flag for the letter. The wish gets only names that are the club's own.
static const char *consider(Visit *visit, Wish wish)
{
    Session session;

    visit->wish = (Wish){WISH_LIST};
    if (wish.kind <= WISH_LIST) {
        return "list";
    }
    if (wish.kind == WISH_STANDBY && !wish.game) {
        visit->wish = wish;
        return "confirm_standby";
    }
    if (!look_at(visit, find_game(visit->sweep, wish.game), &session)) {
        return "no_game";
    }

    const char *refusal = "has_seat";
    const Player *seat = NULL;
    value_set_all(visit->data, lobby_describe(visit->arena, session.game, false));
    visit->wish.game = session.game->name;
    if (wish.kind == WISH_STANDBY
            ? address_has_seat(visit->arena, session.game, visit->guest.address)
            : !(seat = lobby_find_seat(&session, visit->guest.address, wish.seat, &refusal))) {
        return refusal;
    }
    visit->wish = (Wish){wish.kind, session.game->name, seat && wish.seat ? seat->id : NULL};
    return seat ? "confirm_join" : "confirm_standby";
}

// NULL unless the last offer of it was his.
static Player *offered_seat(const Visit *visit, HostedGame *hosted)
{
    Player *seat = game_player(hosted->game, visit->guest.answered.seat);
    const TextList *asked = seat ? &seat->contact->offered_to : &(TextList){0};

    return asked->count > 0 && standbys_may_have(hosted, seat) &&
                   address_equal(asked->items[asked->count - 1], visit->guest.address) &&
                   !address_has_seat(visit->arena, hosted->game, visit->guest.address)
               ? seat
               : NULL;
}

static void decide_seat(Visit *visit, HostedGame *hosted)
{
    const Guest *guest = &visit->guest;
    const char *refusal = "gone";
    Player *seat =
        guest->answered.kind == WISH_OFFER
            ? offered_seat(visit, hosted)
            : lobby_find_seat(&hosted->session, guest->address, guest->answered.seat, &refusal);

    if (seat && guest->says_yes) {
        hosted_begin_decision(hosted);
        lobby_seat(hosted, seat, guest);
    } else if (seat) {
        seat->contact->offer_ends = NULL;
        hosted_decide(hosted, str_format(visit->arena, "a standby declines %s", seat->id));
    } else if (guest->says_yes) {
        visit->news = refusal;
    }
}

// His word on a seat that he asked for, or was offered.
static Status settle_seat(Visit *visit)
{
    Arena *arena = arena_new();
    Diagnostics diags = {.arena = arena};
    Desk desk = {arena,
                 &diags,
                 visit->game->folder,
                 visit->sweep->now,
                 .cause = host_cause(arena, visit->evidence->fingerprint, 0),
                 .is_listed = true};
    HostedGame *hosted = desk_open_for_seats(&desk);

    if (hosted->status == STATUS_DONE && !host_has_obeyed(&hosted->session, desk.cause)) {
        decide_seat(visit, hosted);
    }
    Status status = step_report(visit->diags, visit->sweep->home, hosted->status, &diags);
    visit->game->peeked = false;
    arena_free(arena);
    return status;
}

static Status take_reply(Visit *visit)
{
    const Guest *guest = &visit->guest;
    const char *home = visit->sweep->home;
    Wish wish = guest->answered;
    bool is_for_seat = wish.kind == WISH_OFFER || (wish.kind == WISH_JOIN && guest->says_yes);
    Status status = STATUS_DONE;

    visit->game = is_for_seat ? find_game(visit->sweep, wish.game) : NULL;
    visit->wish = (Wish){WISH_LIST, wish.game};
    visit->news = guest->says_stop ? "stopped" : guest->says_no ? "declined" : NULL;
    if (guest->says_yes && (guest->is_stale || (is_for_seat && !visit->game))) {
        visit->news = guest->is_stale ? "stale" : "gone";
    } else if (visit->game) {
        status = visit->game->held ? STATUS_TRY_LATER : settle_seat(visit);
    } else if (guest->says_yes) {
        visit->news = consider(visit, wish);
        visit->wish.kind = WISH_LIST;
    }

    if (str_equal(visit->news, "confirm_standby")) {
        visit->news = "standing_by";
        return standbys_add(visit->arena, home, guest->address, wish.game, visit->diags);
    }
    if (status == STATUS_DONE && (guest->says_stop || (wish.kind == WISH_OFFER && !visit->news))) {
        return standbys_remove(visit->arena, home, guest->address,
                               guest->says_stop ? NULL : wish.game, visit->diags);
    }
    return status;
}

static Status answer(const Visit *visit, bool *is_allowed)
{
    const Evidence *evidence = visit->evidence;
    Letter letter;
    Status status = guest_count_answer(visit->sweep, visit->arena, &visit->guest,
                                       evidence->fingerprint, is_allowed, visit->diags);
    if (status != STATUS_DONE || !*is_allowed) {
        return status;
    }

    list_games(visit);
    if (!guest_letter(visit->sweep, visit->guest.address, visit->wish, visit->news,
                      evidence->fingerprint, visit->data, &letter, visit->diags)) {
        return STATUS_IO_FAILURE;
    }
    letter.is_answer = true;
    text_list_add_once(visit->arena, &letter.references, evidence->mail->id);
    return outbox_put(visit->arena, sweep_outbox(visit->sweep), evidence->fingerprint, &letter,
                      visit->diags);
}

static bool is_decisive(const Guest *guest)
{
    return guest->answered.kind != WISH_NONE &&
           (guest->says_stop ||
            (guest->answered.kind != WISH_LIST && (guest->says_yes || guest->says_no)));
}

// In a player's own mail, only a line that can be nothing else is the club's.
static bool player_asks_club(const Visit *visit)
{
    Wish wish = visit->guest.typed;

    return wish.game
               ? find_game(visit->sweep, wish.game) != NULL
               : wish.kind == WISH_LIST || (wish.kind != WISH_NONE && !visit->guest.says_more);
}

static bool is_proven_player(const Visit *visit, const Listing *game)
{
    Session session;
    if (!look_at(visit, game, &session)) {
        return game != NULL;
    }

    Claim claim = claim_in_game(visit->arena, session.game, visit->evidence);
    return claim_is_accepted(&claim);
}

static Status receive(Visit *visit, bool is_welcome)
{
    const Evidence *evidence = visit->evidence;
    const char *home = visit->sweep->home;
    bool is_allowed = true;
    Status status = STATUS_DONE;

    if (is_decisive(&visit->guest) && (is_welcome || !visit->guest.says_yes)) {
        status = take_reply(visit);
    } else {
        visit->news = is_welcome ? consider(visit, visit->guest.typed) : "gone";
    }
    if (status == STATUS_DONE && visit->news) {
        status = answer(visit, &is_allowed);
    }
    if (status == STATUS_DONE && (!is_allowed || visit->has_unread_words)) {
        status = kept_mail_add(visit->arena, home, evidence->bytes,
                               is_allowed ? "the club answered it, but it says more"
                                          : "strangers have had all their answers for the day",
                               false, visit->diags);
    }
    return status == STATUS_DONE ? filing_folder_add(visit->arena, home, evidence->fingerprint,
                                                     FILED_TOLD, bytes_of(""), visit->diags)
                                 : status;
}

Status club_take_mail(Sweep *sweep, Arena *arena, const Evidence *evidence, Listing **game,
                      bool *is_answered, Diagnostics *diags)
{
    const Incoming *mail = evidence->mail;
    if (mail->author != AUTHOR_PERSON || mail->problem || !address_is_valid(mail->from)) {
        return STATUS_DONE;
    }

    Visit visit = {
        sweep, arena, diags, evidence, guest_read(sweep, arena, mail), .data = value_map(arena)};
    const Guest *guest = &visit.guest;
    bool asks_help = guest->asks_help && !(*game && guest->says_more);
    if (!is_decisive(guest) && guest->typed.kind == WISH_NONE && !asks_help) {
        return STATUS_DONE;
    }

    bool was_taken = filing_folder_has(arena, sweep->home, evidence->fingerprint, FILED_TOLD);
    bool is_welcome = club_is_open(sweep) && guest_is_invited(&sweep->config, arena, mail->from);
    if (!was_taken && !is_welcome && !is_decisive(guest)) {
        return STATUS_DONE;
    }
    bool is_player = guest->answered.kind == WISH_NONE && is_proven_player(&visit, *game);
    if (is_player && !player_asks_club(&visit)) {
        return STATUS_DONE;
    }

    visit.has_unread_words = guest->says_more && !is_player;
    Status status = was_taken ? STATUS_DONE : receive(&visit, is_welcome);
    *is_answered = !is_player || !(guest->says_more || guest->asks_help);
    *game = status != STATUS_DONE && visit.game ? visit.game : *game;
    return status;
}
