// What became of a figure's orders: the step that he took each time, and any that he never reached.
#include "roster.h"

// A step that he took one or more times running.
typedef struct {
    const SeenEvent *event; // NULL if only its failure was told
    const SeenEvent *failure;
    int first;
    int last;
    int count;
} Stretch;

typedef VEC(Stretch) Stretches;

// A rule system puts an event of its own in the log by giving it a key there.
static Index logged_kinds(const Teller *teller)
{
    Index kinds = {0};
    for (int i = 0; i < teller->books.count; i++) {
        FOR_EACH (Entry *const, entry, teller->books.items[i]->entries[SECTION_LOG]) {
            index_add(teller->arena, &kinds, (*entry)->kind, 0);
        }
    }
    return kinds;
}

Happenings *roster_logs(const Teller *teller)
{
    const View *view = teller->view;
    Happenings *logs = NEW_ARRAY(teller->arena, Happenings, view->figures.count);
    Index kinds = logged_kinds(teller);

    FOR_EACH (const SeenEvent, event, view->events) {
        bool may_be_his = event->grade == GRADE_OWN || view->kind != VIEWER_PLAYER;
        bool is_logged = may_be_his && index_find(&kinds, event->kind) >= 0;
        int actor = is_logged ? index_find(&view->figure_index, event->actor) : -1;
        if (actor >= 0 && view_commands(view, &view->figures.items[actor])) {
            VEC_PUSH(teller->arena, logs[actor], event);
        }
    }
    return logs;
}

static bool say_the_same(const SeenEvent *a, const SeenEvent *b)
{
    if (!a || !b) {
        return a == b;
    }
    return str_equal(a->kind, b->kind) && str_equal(a->outcome, b->outcome) &&
           str_equal(value_get_text(a->details, "step"), value_get_text(b->details, "step")) &&
           str_equal(value_get_text(a->details, "reaction"),
                     value_get_text(b->details, "reaction"));
}

static bool is_kind(const Happenings *events, int index, const EventKind *kind)
{
    return index < events->count && str_equal(events->items[index]->kind, kind->name);
}

static Stretches stretches_of(Arena *arena, const Happenings *events)
{
    Stretches stretches = {0};
    int steps = 0;

    for (int i = 0; i < events->count; i++) {
        Stretch next = {is_kind(events, i, &failed_event) ? NULL : events->items[i], .count = 1};
        if (is_kind(events, i, &order_event)) {
            const Value *activation = value_get(events->items[i]->details, "activation");
            next.first = next.last = activation ? (int)activation->number : ++steps;
            i += is_kind(events, i + 1, &failed_event);
        }
        next.failure = is_kind(events, i, &failed_event) ? events->items[i] : NULL;

        Stretch *open = stretches.count > 0 ? &stretches.items[stretches.count - 1] : NULL;
        if (open && say_the_same(open->event, next.event) &&
            say_the_same(open->failure, next.failure)) {
            open->last = next.last;
            open->count++;
        } else {
            VEC_PUSH(arena, stretches, next);
        }
    }
    return stretches;
}

static bool is_trouble(const Stretch *stretch)
{
    if (stretch->failure) {
        return !str_equal(stretch->failure->outcome, WHY_ALREADY);
    }
    return event_is(stretch->event, &unreached_event) &&
           !str_equal(stretch->event->outcome, OUTCOME_CARRIED);
}

static const char *stretch_text(Teller *teller, const Stretch *stretch)
{
    const SeenEvent *event = stretch->event ? stretch->event : stretch->failure;
    const char *why = stretch->failure ? stretch->failure->outcome : NULL;
    Value *texts = text_map(teller->arena, "failed", teller_word(teller, "failed", why));

    value_set_number(texts, "first", stretch->first);
    value_set_number(texts, "last", stretch->last > stretch->first ? stretch->last : 0);
    value_set_number(texts, "count", stretch->count);
    Topic topic = {event->kind,
                   event->outcome,
                   .actors = one_id(teller->arena, event->actor),
                   .targets = one_id(teller->arena, event->target),
                   .values = event->details,
                   .texts = texts};
    return teller_phrase(teller, SECTION_LOG, &topic);
}

void roster_add_log(Roster *roster, const Figure *figure, Value *entry)
{
    Teller *teller = roster->teller;
    Stretches stretches =
        stretches_of(teller->arena, &roster->logs[figure - teller->view->figures.items]);
    Value *log = value_set_list(entry, "log");

    FOR_EACH (const Stretch, stretch, stretches) {
        const char *text = stretch_text(teller, stretch);
        if (text && text[0] != '\0') {
            Value *line = value_push_map(log);
            value_set_text(line, "text", text);
            value_set_bool(line, "trouble", is_trouble(stretch));
        }
    }
}
