// The turn in a few words.
#include "story.h"

typedef enum {
    NO_WOUND,
    A_GRAZE,
    A_WOUND,
    A_SEVERE_WOUND,
} WoundRank;

// Some rules give a severe wound no more drama than a graze.
static WoundRank harm_of(const Beat *beat)
{
    const SeenEvent *event = beat->events.items[0];
    if (!event_is(event, &wound_event)) {
        return NO_WOUND;
    }
    if (str_equal(event->outcome, OUTCOME_GRAZE)) {
        return A_GRAZE;
    }
    return str_equal(event->outcome, OUTCOME_SEVERE) && beat->drama == DRAMA_BLOOD ? A_SEVERE_WOUND
                                                                                   : A_WOUND;
}

// A death outranks all else, and a worse wound a lesser. Among equals, what befell the reader's own
// figures comes first.
static int rank_of(const View *view, const Beat *beat)
{
    const SeenEvent *event = beat->events.items[0];
    return 16 * (int)beat->drama + 8 * (event->trace == TRACE_SHOT && beat->drama < DRAMA_BLOOD) +
           2 * (int)harm_of(beat) + event_touches_reader(view, event);
}

static const char *massacre(Teller *teller)
{
    int deaths = 0;
    FOR_EACH (const SeenEvent, event, teller->view->events) {
        deaths += event->drama == DRAMA_DEATH && event_is(event, &wound_event);
    }
    if (deaths < 2) {
        return NULL;
    }

    Value *values = number_map(teller->arena, "count", deaths);
    return teller_sentence(teller, SECTION_HEADLINES, &(Topic){"deaths", .values = values}).text;
}

// NULL if none has a headline.
static const Beat *best_beat(const Teller *teller, const Beats *beats)
{
    const Beat *best = NULL;
    int highest = -1;

    FOR_EACH (const Beat, beat, *beats) {
        if (beat->events.count == 0 || rank_of(teller->view, beat) <= highest) {
            continue;
        }
        Topic topic = {beat->events.items[0]->kind, beat->events.items[0]->outcome};
        if (teller_has_key(teller, SECTION_HEADLINES, &topic)) {
            best = beat;
            highest = rank_of(teller->view, beat);
        }
    }
    return best;
}

// Of two turns that matter as much, the later is the news.
static const char *of_best_beat(Teller *teller, const Episodes *episodes)
{
    const View *joined = teller->view;
    const View *its_view = NULL;
    const Beat *best = NULL;

    FOR_EACH (const Episode, episode, *episodes) {
        const Beat *beat = best_beat(teller, &episode->beats);
        if (beat && (!best || rank_of(joined, beat) >= rank_of(joined, best))) {
            best = beat;
            its_view = episode->view;
        }
    }
    if (!best) {
        return NULL;
    }

    teller->view = its_view;
    Topic topic = beat_topic(teller, best);
    teller->view = joined;

    // A headline is in the present tense, so it takes one actor and one target.
    topic.actors.count = min_int(topic.actors.count, 1);
    topic.targets.count = min_int(topic.targets.count, 1);
    return teller_sentence(teller, SECTION_HEADLINES, &topic).text;
}

const char *story_headline(Teller *teller, const Episodes *episodes)
{
    const View *view = teller->view;
    if (view->opening) {
        return view->title ? view->title : view->game;
    }

    teller->short_names = true;
    const char *headline = massacre(teller);
    headline = headline ? headline : of_best_beat(teller, episodes);
    if (!headline || headline[0] == '\0') {
        bool is_blind = view->kind == VIEWER_PUBLIC && view->setting->options.fog;
        headline =
            teller_sentence(teller, SECTION_HEADLINES, &(Topic){is_blind ? "no-news" : "quiet"})
                .text;
    }
    teller->short_names = false;
    return headline;
}
