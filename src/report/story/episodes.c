// Several turns as one story: each that matters by itself, and the quiet ones summed up.
#include "story.h"

static bool is_quiet(const View *turn)
{
    FOR_EACH (const SeenEvent, event, turn->events) {
        bool matters = event->drama > DRAMA_ROUTINE || event->trace == TRACE_SHOT ||
                       event_is(event, &say_event);
        if (matters && !event_is_about_orders(event) && !event_is_private(event) &&
            !event_is_trifle(turn, event)) {
            return false;
        }
    }
    return true;
}

static const char *deed_key(Arena *arena, const SeenEvent *event)
{
    return str_format(arena, "%s %s %s", event->kind, event->actor ? event->actor : "",
                      event->thing ? event->thing : "");
}

// Every move, so that a man's walk comes out as one, and the last of each other thing that he did.
// With no phases or cards between them, they merge across the turns.
static const View *summed_up(Arena *arena, const View *last, const Happenings *events)
{
    View *sum = arena_copy(arena, last, 1, sizeof *last);
    Index lasts = {0};

    for (int i = events->count - 1; i >= 0; i--) {
        index_add(arena, &lasts, deed_key(arena, events->items[i]), i);
    }
    sum->events.items = NEW_ARRAY(arena, SeenEvent, events->count);
    sum->events.count = 0;
    for (int i = 0; i < events->count; i++) {
        SeenEvent event = *events->items[i];
        if (event.trace == TRACE_MOVE || index_find(&lasts, deed_key(arena, &event)) == i) {
            event.phase = NULL;
            event.draws.count = 0;
            sum->events.items[sum->events.count++] = event;
        }
    }
    return sum;
}

static const char *title_of(Teller *teller, const View *first, const View *last)
{
    Value *texts = number_map(teller->arena, "first", first->turn - 1);
    value_set_number(texts, "last", last->turn > first->turn ? last->turn - 1 : 0);
    return teller_label(teller, "turns", texts);
}

// From the turn at `*index`, which it moves on past the stretch.
static Episode quiet_stretch(Teller *teller, int *index)
{
    Arena *arena = teller->arena;
    const View *first = turns_at(arena, teller->view, *index);
    const View *last = first;
    Happenings events = {0};

    for (; *index < turns_count(teller->view); ++*index) {
        const View *turn = turns_at(arena, teller->view, *index);
        if (!is_quiet(turn)) {
            break;
        }
        last = turn;
        FOR_EACH (const SeenEvent, event, turn->events) {
            VEC_PUSH(arena, events, event);
        }
    }
    return (Episode){summed_up(arena, last, &events), title_of(teller, first, last)};
}

Episodes story_episodes(Teller *teller)
{
    Arena *arena = teller->arena;
    Episodes episodes = {0};
    int count = turns_count(teller->view);

    for (int i = 0; i < count;) {
        const View *turn = turns_at(arena, teller->view, i);
        Episode episode = {turn, count > 1 ? title_of(teller, turn, turn) : NULL};
        if (count > 1 && is_quiet(turn)) {
            episode = quiet_stretch(teller, &i);
        } else {
            i++;
        }
        VEC_PUSH(arena, episodes, episode);
    }
    return episodes;
}
