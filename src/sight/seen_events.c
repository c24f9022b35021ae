// An event as one reader witnessed it.
#include "watch.h"

enum {
    FETCHED_AHEAD = 8
};

typedef struct {
    Arena *arena;
    View *view;
    const TurnRecord *record;
    int party;
    int player;
    bool sees_all; // he is the moderator, or the game is over
    int draws;
    const Value *no_details;
} Reader;

// How much of one event he gets.
typedef struct {
    bool own;
    bool actor;
    bool target;
    bool whole;
    bool secrets;
} Share;

static bool among(const Reader *reader, SideSet set)
{
    return reader->party != NOBODY && has_party(set, reader->party);
}

static bool sees(const Reader *reader, SideSet set)
{
    return reader->sees_all || among(reader, set);
}

static Share share_of(const Reader *reader, const Event *event)
{
    const Witnesses *witnesses = &event->witnesses;
    bool has_actor = event->actor || event->thing;
    Share share = {
        .own = among(reader, witnesses->own),
        .actor = has_actor && sees(reader, witnesses->saw_actor),
        .target = event->target && sees(reader, witnesses->saw_target),
    };
    // Nothing shows on a man to say that he is being aimed at, or charged.
    share.target &=
        share.actor || !has_actor || event->kind->lands || event->kind->trace == TRACE_SHOT;
    share.whole = (share.actor || !has_actor) && (share.target || !event->target);
    share.whole |= event->kind->audience == AUDIENCE_ALL || event->kind->audience == AUDIENCE_TABLE;
    share.secrets = share.own || reader->sees_all;
    return share;
}

static bool is_for(const Reader *reader, const Event *event, Share share)
{
    if (reader->party == NOBODY) {
        return event->kind != &spot_event;
    }
    if (event->witnesses.is_private) {
        return reader->player != NOBODY && (event->witnesses.players >> reader->player & 1) != 0;
    }

    switch (event->kind->audience) {
    case AUDIENCE_ALL:
        return true;
    case AUDIENCE_TABLE:
        return reader->view->kind != VIEWER_PUBLIC || !reader->view->setting->options.fog ||
               reader->sees_all;
    case AUDIENCE_OWN:
        return share.own;
    case AUDIENCE_MODERATOR:
        return false;
    default:
        return share.actor || share.target || among(reader, event->witnesses.heard);
    }
}

static const char *if_known(const Reader *reader, const char *id)
{
    bool known = view_figure(reader->view, id) || view_thing(reader->view, id);
    return known ? id : NULL;
}

static void add_draws(Reader *reader, const Event *event, SeenEvent *seen)
{
    VEC_RESERVE(reader->arena, seen->draws, event->draws.count);
    FOR_EACH (const int, place, event->draws) {
        SeenDraw draw = reader->record->read_draw(reader->record->log, *place);

        // An activation card is spelled as its figure's id.
        const char *known =
            str_equal(draw.figure, seen->actor) ? seen->actor : if_known(reader, draw.figure);
        if (known || !str_equal(draw.draw, draw.figure)) {
            draw.figure = known;
            draw.number = ++reader->draws;
            VEC_PUSH(reader->arena, seen->draws, draw);
        }
    }
}

static const Value *details_of(const Reader *reader, const Value *details, const Value *secrets)
{
    bool has_details = details && details->members.count > 0;
    if (!secrets || secrets->members.count == 0) {
        return has_details ? details : reader->no_details;
    }
    if (!has_details) {
        return secrets;
    }

    Value *both = value_map(reader->arena);
    value_set_all(both, details);
    value_set_all(both, secrets);
    return both;
}

// Returns whether he saw all of it.
static bool add_move(const Reader *reader, const Event *event, SeenEvent *seen)
{
    const Witnesses *witnesses = &event->witnesses;
    const SpotList *path = &event->path;
    if (!reader->sees_all && witnesses->paths && witnesses->paths[reader->party].count > 0) {
        path = &witnesses->paths[reader->party];
        seen->glimpse = among(reader, witnesses->lost_actor) ? "vanishes" : "appears";
        seen->drama = seen->drama == DRAMA_ROUTINE ? DRAMA_NOTABLE : seen->drama;
    }

    VEC_RESERVE(reader->arena, seen->path, path->count);
    FOR_EACH (const Spot, spot, *path) {
        seen->path.items[seen->path.count++] = spot->at;
    }
    return !seen->glimpse;
}

static void add_ends(const Reader *reader, const Event *event, Share share, SeenEvent *seen)
{
    bool placed = share.actor && (reader->sees_all || !among(reader, event->witnesses.lost_actor));
    if (placed) {
        VEC_PUSH(reader->arena, seen->path, event->actor_spot.at);
    }
    if (share.target && (event->kind->trace == TRACE_SHOT || !placed)) {
        VEC_PUSH(reader->arena, seen->path, event->target_spot.at);
    }
}

static void add_whereabouts(const Reader *reader, const Event *event, Share *share, SeenEvent *seen)
{
    bool moves = event->path.count > 0 && share->actor;
    if (moves) {
        share->whole &= add_move(reader, event, seen);
    } else {
        add_ends(reader, event, *share, seen);
    }

    if (seen->path.count > 0) {
        bool ends_there = moves && event->kind->trace == TRACE_MOVE;
        Point where = seen->path.items[ends_there ? seen->path.count - 1 : 0];
        const Place *place = setting_place_at(reader->view->setting, where);
        seen->place = place ? place->id : NULL;
    }
}

static void add_parties(const Reader *reader, const Event *event, Share share, SeenEvent *seen)
{
    const Witnesses *witnesses = &event->witnesses;
    if (share.actor) {
        seen->actor = event->actor;
        seen->thing = if_known(reader, event->thing);
    }
    if (share.actor || share.whole) {
        seen->weapon = event->weapon;
    }
    if (share.target || among(reader, witnesses->knew_target)) {
        seen->target = event->target;
    } else if (!event->target && sees(reader, witnesses->saw_cause)) {
        seen->target = event->cause;
    }
}

static void add_event(Reader *reader, const Event *event, Share share)
{
    SeenEvent *seen = VEC_ADD(reader->arena, reader->view->events);
    seen->number = reader->view->events.count;
    seen->kind = event->kind->name;
    seen->phase = event->phase;
    seen->trace = event->kind->trace;
    seen->details = reader->no_details;
    if (!share.actor && among(reader, event->witnesses.heard)) {
        seen->direction = compass_word(event->witnesses.bearings[reader->party]);
    }
    if (!share.actor && !share.target && !share.whole) {
        seen->grade = GRADE_HEARD;
        return;
    }

    // What came of it shows where it landed, and a click where it was made.
    seen->grade = share.own ? GRADE_OWN : GRADE_SEEN;
    if (share.whole || share.target || share.own || str_equal(event->outcome, WHY_EMPTY)) {
        seen->outcome = event->outcome;
        seen->drama = event->drama;
    }
    add_parties(reader, event, share, seen);
    add_whereabouts(reader, event, &share, seen);

    bool told_all = share.whole || (share.own && event->kind->audience == AUDIENCE_OWN);
    seen->details =
        details_of(reader, told_all ? event->details : NULL, share.secrets ? event->secrets : NULL);
    seen->diagram = share.whole ? event->diagram : NULL;
    if (share.secrets || (share.whole && !event->secret_draws)) {
        add_draws(reader, event, seen);
    }
}

// The events of a great fight lie too far apart for the processor to foresee.
static void fetch_ahead(const Event *far, const Event *near)
{
    fetch_span(far, sizeof *far);
    __builtin_prefetch(near->path.items);
    __builtin_prefetch(near->draws.items);
    __builtin_prefetch(near->details);
    __builtin_prefetch(near->secrets);
}

void view_add_events(Arena *arena, View *view, int party, int player, const TurnRecord *record)
{
    Reader reader = {
        .arena = arena,
        .view = view,
        .record = record,
        .party = party,
        .player = player,
        .sees_all = party == NOBODY || view->result,
        .no_details = value_map(arena),
    };

    VEC_RESERVE(arena, view->events, record->events.count);
    FOR_EACH (Event *const, event, record->events) {
        if (event + FETCHED_AHEAD < record->events.items + record->events.count) {
            fetch_ahead(event[FETCHED_AHEAD], event[FETCHED_AHEAD / 2]);
        }
        Share share = share_of(&reader, *event);
        if (is_for(&reader, *event, share)) {
            add_event(&reader, *event, share);
        }
    }
}
