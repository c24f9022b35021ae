// What has changed for a player, in a few lines.
#include "data.h"

// Figures of whom the same is to be said.
typedef struct {
    const char *kind;
    const char *outcome;
    const char *state;
    unsigned tags;
    TextList ids;
} Group;

typedef struct {
    Teller *teller;
    Index pieces; // places in the view's `before`
    VEC(Group) groups;
    TextList lines;
} News;

static void add_to_group(News *news, Group like, const char *id)
{
    Group *found = NULL;
    FOR_EACH (Group, group, news->groups) {
        if (str_equal(group->kind, like.kind) && str_equal(group->outcome, like.outcome) &&
            str_equal(group->state, like.state) && group->tags == like.tags) {
            found = group;
        }
    }
    if (!found) {
        found = VEC_ADD(news->teller->arena, news->groups);
        *found = like;
    }
    VEC_PUSH(news->teller->arena, found->ids, id);
}

// Those of the reader's own side come first.
static void say_groups(News *news)
{
    for (int own = 1; own >= 0; own--) {
        FOR_EACH (const Group, group, news->groups) {
            if ((group->tags == TAG_OWN) == own) {
                teller_say(news->teller, SECTION_NEWS,
                           &(Topic){group->kind, group->outcome, group->tags, group->ids,
                                    .texts = text_map(news->teller->arena, "state", group->state)},
                           &news->lines);
            }
        }
    }
    news->groups.count = 0;
}

static const SeenPiece *piece_before(const News *news, const char *id)
{
    int place = index_find(&news->pieces, id);
    return place >= 0 ? &news->teller->view->before->pieces.items[place] : NULL;
}

// Of one who is still in the fight. NULL if nothing shows.
static const char *hurts_of(const Teller *teller, const Figure *figure)
{
    Health health = figure->ghost ? (Health){0} : figure_health(teller->view->setting, figure);
    TextList words = {0};

    if (health.harm > 0) {
        VEC_PUSH(teller->arena, words, teller_word(teller, "health", health.word));
    }
    if (figure->status == FIGURE_DOWN) {
        VEC_PUSH(teller->arena, words, teller_word(teller, "status", "down"));
    }
    return comma_list(teller->arena, &words, " and ");
}

static void note_state(News *news, const Figure *figure, bool was_hit)
{
    const View *view = news->teller->view;
    const SeenPiece *before = piece_before(news, figure->id);
    bool has_changed = before && before->status != figure->status;
    Group group = {"state", figure_status_words[figure->status],
                   .tags = str_equal(figure->side, view->side) ? TAG_OWN : 0};

    if (was_hit && figure_in_fight(figure)) {
        group = (Group){"hit", .state = hurts_of(news->teller, figure), .tags = group.tags};
    } else if (was_hit || has_changed) {
        group.state = teller_word(news->teller, "status", group.outcome);
    } else {
        return;
    }
    add_to_group(news, group, figure->id);
}

static void tell_states(News *news)
{
    const View *view = news->teller->view;
    Index hit = {0};

    FOR_EACH (const SeenEvent, event, view->events) {
        if (event->actor && event_is(event, &wound_event)) {
            index_add(news->teller->arena, &hit, event->actor, 0);
        }
    }
    for (int i = 0; i < view->figures.count && (view->before || hit.count > 0); i++) {
        const Figure *figure = &view->figures.items[i];
        note_state(news, figure, index_find(&hit, figure->id) >= 0);
    }
    say_groups(news);
}

// A thing may be in sight and its carrier not, so it is never said to lie loose.
static void tell_prize(News *news, const Thing *thing)
{
    Arena *arena = news->teller->arena;
    const SeenPiece *before = piece_before(news, thing->id);
    const Figure *holder = before ? view_figure(news->teller->view, before->holder) : NULL;
    bool has_passed = !holder || !text_list_has(&thing->holders, holder->id);
    Topic topic = {"thing", .values = text_map(arena, "thing", thing->id),
                   .texts = text_map(arena, "at", str_point(arena, thing->spot.at))};

    if (thing->gone) {
        topic.outcome =
            thing->escaped_with && before && before->status != FIGURE_FLED ? "gone" : NULL;
    } else if (has_passed && thing->holders.count > 0) {
        topic.outcome = "held";
        topic.actors = thing->holders;
    } else if (has_passed && holder && !holder->ghost) {
        topic.outcome = "loose";
        topic.actors = one_id(arena, holder->id);
    }
    if (topic.outcome) {
        teller_say(news->teller, SECTION_NEWS, &topic, &news->lines);
    }
}

static void tell_sightings(News *news)
{
    const View *view = news->teller->view;
    FOR_EACH (const Figure, figure, view->figures) {
        const SeenPiece *before = piece_before(news, figure->id);
        bool was_in_sight = before && !before->ghost;
        bool is_ally = view_side(view, view->side)->allied >> figure->side_index & 1U;
        bool is_enemy = !str_equal(figure->side, view->side) && !is_ally &&
                        !view->sides.items[figure->side_index].neutral;
        if (is_enemy && figure_in_fight(figure) && was_in_sight == figure->ghost) {
            add_to_group(news, (Group){figure->ghost ? "lost" : "sighted"}, figure->id);
        }
    }
    say_groups(news);
}

// What the scenario has brought about, and what other sides have done about truces.
static void tell_plot(News *news)
{
    const View *view = news->teller->view;
    FOR_EACH (const SeenEvent, event, view->events) {
        if (event_is(event, &arrive_event) && event->actor) {
            add_to_group(news, (Group){"arrived"}, event->actor);
        } else if (event_is(event, &announce_event) ||
                   (event_is(event, &truce_event) && !str_equal(event->outcome, "offered"))) {
            teller_say(news->teller, SECTION_NEWS,
                       &(Topic){event->kind, event->outcome, .texts = event->details},
                       &news->lines);
        }
    }
    say_groups(news);
}

static void tell_changes(News *news)
{
    const View *view = news->teller->view;
    for (int i = 0; view->before && i < view->before->pieces.count; i++) {
        index_add(news->teller->arena, &news->pieces, view->before->pieces.items[i].id, i);
    }

    tell_plot(news);
    tell_states(news);
    FOR_EACH (const Thing, thing, view->things) {
        if (view->before && thing->kind == THING_OBJECT && !thing->weapon && !thing->ghost) {
            tell_prize(news, thing);
        }
    }
    if (view->before && !view->result) {
        tell_sightings(news);
    }
}

void data_add_news(Teller *teller, Value *data)
{
    News news = {teller};

    teller->short_names = true;
    if (teller->view->kind == VIEWER_PLAYER && !teller->view->opening) {
        tell_changes(&news);
    }
    teller->short_names = false;
    value_set_texts(data, "news", &news.lines);
}
