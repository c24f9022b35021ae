// Which events a story has room for.
#include "story.h"

enum {
    MOST_TOLD = 400,
    MOST_TOLD_OF_A_GREAT_FIGHT = 150,
    // Anything that befalls his own figures comes before a miss elsewhere, but not before a death.
    OWN_WEIGHT = 5,
    SPEECH_WEIGHT = 2 * DRAMA_DEATH + OWN_WEIGHT + 1,
};

bool event_is_about_orders(const SeenEvent *event)
{
    return event_is(event, &order_event) || event_is(event, &failed_event) ||
           event_is(event, &unreached_event) || event_is(event, &finished_event);
}

bool event_is_private(const SeenEvent *event)
{
    return event_is(event, &say_event) && !str_equal(event->outcome, "all");
}

static bool is_bystander(const View *view, const char *id)
{
    const Figure *figure = view_figure(view, id);
    return figure && view->sides.items[figure->side_index].neutral && !view_commands(view, figure);
}

bool event_is_trifle(const View *view, const SeenEvent *event)
{
    if (event_is(event, &spot_event)) {
        return str_equal(event->outcome, "again") && is_bystander(view, event->target);
    }
    bool is_step = event->trace == TRACE_MOVE ||
                   (event->drama == DRAMA_ROUTINE && event->trace == TRACE_NONE && !event->weapon);
    return is_step && !event->target && !event->thing && is_bystander(view, event->actor);
}

bool event_follows(const SeenEvent *event, const SeenEvent *earlier)
{
    if (!event->actor || event->trace == TRACE_SHOT) {
        return false;
    }
    if (event_is(earlier, &wound_event)) {
        return str_equal(event->actor, earlier->actor);
    }
    return earlier->drama > DRAMA_ROUTINE && str_equal(event->actor, earlier->target) &&
           !event_is(earlier, &spot_event);
}

static bool is_commanded(const View *view, const char *id)
{
    const Figure *figure = view_figure(view, id);
    return figure && view_commands(view, figure);
}

bool event_touches_reader(const View *view, const SeenEvent *event)
{
    return view->kind == VIEWER_PLAYER &&
           ((event->grade == GRADE_OWN && is_commanded(view, event->actor)) ||
            is_commanded(view, event->target));
}

static int weight_of(const View *view, const SeenEvent *event)
{
    if (str_index(WORDS(say_event.name, announce_event.name, truce_event.name), event->kind) >= 0) {
        return SPEECH_WEIGHT;
    }
    return 2 * (int)event->drama + (event_touches_reader(view, event) ? OWN_WEIGHT : 0);
}

// A deed and what came of it are told or left out together.
typedef struct {
    int first;
    int end;
    int weight;
} Scene;

typedef VEC(Scene) Scenes;

static Scenes scenes_of(const Teller *teller, const Happenings *events)
{
    Scenes scenes = {0};
    for (int i = 0; i < events->count; i++) {
        if (i == 0 || !event_follows(events->items[i], events->items[i - 1])) {
            VEC_PUSH(teller->arena, scenes, (Scene){.first = i});
        }
        Scene *scene = &scenes.items[scenes.count - 1];
        scene->end = i + 1;
        scene->weight = max_int(scene->weight, weight_of(teller->view, events->items[i]));
    }
    return scenes;
}

typedef struct {
    int shots;
    int wounds;
    int deaths;
    int moves;
} Untold;

static void count_untold(Untold *untold, const SeenEvent *event)
{
    untold->shots += event->trace == TRACE_SHOT;
    untold->moves += event->trace == TRACE_MOVE;
    if (event_is(event, &wound_event)) {
        untold->deaths += event->drama == DRAMA_DEATH;
        untold->wounds += event->drama != DRAMA_DEATH;
    }
}

static Happenings weightiest(Teller *teller, const Happenings *events, const char **elsewhere)
{
    Scenes scenes = scenes_of(teller, events);
    int sizes[SPEECH_WEIGHT + 1] = {0};
    FOR_EACH (const Scene, scene, scenes) {
        sizes[scene->weight] += scene->end - scene->first;
    }

    int least = SPEECH_WEIGHT;
    int room = MOST_TOLD_OF_A_GREAT_FIGHT;
    for (; least > 0 && sizes[least] <= room; least--) {
        room -= sizes[least];
    }

    Happenings told = {0};
    Untold untold = {0};
    FOR_EACH (const Scene, scene, scenes) {
        bool fits = scene->weight > least || (scene->weight == least && room > 0);
        room -= scene->weight == least ? scene->end - scene->first : 0;
        for (int i = scene->first; i < scene->end; i++) {
            if (fits) {
                VEC_PUSH(teller->arena, told, events->items[i]);
            } else {
                count_untold(&untold, events->items[i]);
            }
        }
    }

    Value *texts = number_map(teller->arena, "shots", untold.shots);
    value_set_number(texts, "wounds", untold.wounds);
    value_set_number(texts, "deaths", untold.deaths);
    value_set_number(texts, "moves", untold.moves);
    *elsewhere = teller_label(teller, "elsewhere", texts);
    return told;
}

Happenings story_choose(Teller *teller, const char **elsewhere)
{
    Happenings all = {0};
    Happenings deeds = {0};

    FOR_EACH (const SeenEvent, event, teller->view->events) {
        bool is_deed = !event_is_about_orders(event) && !event_is_private(event);
        if (is_deed) {
            VEC_PUSH(teller->arena, deeds, event);
        }
        if (is_deed || event->draws.count > 0) {
            VEC_PUSH(teller->arena, all, event);
        }
    }
    *elsewhere = NULL;
    return deeds.count <= MOST_TOLD ? all : weightiest(teller, &deeds, elsewhere);
}
