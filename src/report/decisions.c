// What a player has to decide, in words. It is made from his view alone, so it cannot say for whom
// else play has stopped.
#include "data.h"

enum {
    MOST_FAILURES = 3
};

typedef struct {
    Teller *teller;
    const Value *form;
    TextList lines;
} Agenda;

static void say(Agenda *agenda, Topic topic, Value *texts)
{
    Teller *teller = agenda->teller;

    topic.texts = texts = texts ? texts : value_map(teller->arena);
    value_set_number(texts, "turn", teller->view->turn);
    value_set_number(texts, "played", teller->view->turn - 1);
    teller_say(teller, SECTION_NEWS, &topic, &agenda->lines);
}

static bool is_idle(const Figure *figure)
{
    return figure_in_fight(figure) && !figure->orders.plan && !figure->orders.standing;
}

// The last that went wrong for him, or NULL.
static const SeenEvent *last_failure(const View *view, const char *id)
{
    for (int i = view->events.count - 1; i >= 0; i--) {
        const SeenEvent *event = &view->events.items[i];
        bool is_failure = event_is(event, &failed_event)
                              ? !str_equal(event->outcome, WHY_ALREADY)
                              : event->trace == TRACE_SHOT && str_equal(event->outcome, WHY_EMPTY);
        if (is_failure && str_equal(event->actor, id)) {
            return event;
        }
    }
    return NULL;
}

static void tell_failures(Agenda *agenda)
{
    Teller *teller = agenda->teller;
    Arena *arena = teller->arena;
    int told = 0;

    FOR_EACH (const Decision, decision, teller->view->to_decide) {
        bool is_told = decision->kind == DECISION_PLAN_FAILED && told < MOST_FAILURES;
        const SeenEvent *failure = is_told ? last_failure(teller->view, decision->figure) : NULL;
        if (failure) {
            Value *texts = text_map(arena, "step", value_get_text(failure->details, "step"));
            value_set_text(texts, "failed", teller_word(teller, "failed", failure->outcome));
            say(agenda, (Topic){"plan-failed", .actors = one_id(arena, decision->figure)}, texts);
            told++;
        }
    }
}

// What bears on the plans that are still in force.
static void tell_occasions(Agenda *agenda, DecisionKind kind)
{
    Arena *arena = agenda->teller->arena;
    const View *view = agenda->teller->view;
    Topic topic = {decision_words[kind]};
    TextList things = {0};
    bool is_event = false;

    FOR_EACH (const Decision, decision, view->to_decide) {
        is_event |= decision->kind == kind && kind == DECISION_EVENT;
        const Figure *figure = view_figure(view, decision->figure);
        if (decision->kind == kind && decision->thing) {
            VEC_PUSH(arena, things, decision->thing);
        } else if (decision->kind == kind && figure &&
                   !(kind == DECISION_WOUNDED && is_idle(figure))) {
            VEC_PUSH(arena, topic.actors, figure->id);
        }
    }

    Value *values = value_map(arena);
    value_set_texts(values, "thing", &things);
    topic.values = values;
    if (is_event || topic.actors.count + things.count > 0) {
        say(agenda, topic, NULL);
    }
}

static void tell_offers(Agenda *agenda)
{
    Teller *teller = agenda->teller;
    const Side *own = view_side(teller->view, teller->view->side);
    FOR_EACH (const char *const, id, own->offers_from) {
        Value *texts = text_map(teller->arena, "side", side_name(teller, *id));
        value_set_text(texts, "id", *id);
        say(agenda, (Topic){"offer"}, texts);
    }
}

static void tell_agenda(Agenda *agenda)
{
    const View *view = agenda->teller->view;
    TextList idle = {0};
    int busy = 0;

    FOR_EACH (const Member, entry, agenda->form->members) {
        const Figure *figure = view_figure(view, value_get_text(entry->value, "id"));
        if (is_idle(figure)) {
            VEC_PUSH(agenda->teller->arena, idle, figure->id);
        }
        busy += figure_in_fight(figure) && !is_idle(figure);
    }

    if (view->to_decide.count == 0 && view->earlier.count > 0) {
        say(agenda, (Topic){"stopped"}, NULL);
    }
    tell_offers(agenda);
    tell_failures(agenda);
    for (DecisionKind kind = 0; kind < DECISION_KINDS && busy > 0; kind++) {
        if (kind != DECISION_PLAN_FAILED && kind != DECISION_PLAN_OVER) {
            tell_occasions(agenda, kind);
        }
    }
    if (idle.count > 0) {
        say(agenda, (Topic){"idle", .actors = idle}, NULL);
    } else if (busy > 0) {
        say(agenda, (Topic){"busy"}, NULL);
    }
}

void data_add_decisions(Teller *teller, Value *data)
{
    const View *view = teller->view;
    Agenda agenda = {teller, value_get(data, "form")};
    bool is_asked = view->kind == VIEWER_PLAYER && !view->opening && agenda.form->members.count > 0;

    teller->short_names = true;
    if (is_asked && view->playing_on > 0) {
        say(&agenda, (Topic){"stopped"}, NULL);
        say(&agenda, (Topic){"playing-on"}, NULL);
    } else if (is_asked) {
        tell_agenda(&agenda);
    }
    teller->short_names = false;
    value_set_texts(data, "decisions", &agenda.lines);
    value_set_number(data, "playing_on", is_asked ? view->playing_on : 0);
}
