// Setting beats in sentences, paragraphs and chapters.
#include <string.h>

#include "base/text.h"
#include "story.h"

enum {
    SHORT_PARAGRAPH = 2,
    LONG_PARAGRAPH = 5,
    MOST_PRONOUNS_IN_A_ROW = 2,
};

typedef struct {
    Teller *teller;
    const Beat *end; // past the last
    bool has_cards;
    Value *story;
    Value *paragraphs; // of the open chapter
    const char *title; // of the episode
    const char *heading;

    // The open paragraph.
    Value *sentences;
    TextList texts;
    Happenings events;
    Drama drama;

    // Its last sentence.
    const SeenEvent *previous;
    const char *subject; // who a pronoun would be taken for
    int pronouns;
} Narrator;

static void end_paragraph(Narrator *narrator)
{
    Arena *arena = narrator->teller->arena;
    if (narrator->events.count > 0 || narrator->texts.count > 0) {
        Value *paragraph = text_map(arena, "text", str_join(arena, &narrator->texts, " ", " "));
        value_set(paragraph, "sentences", narrator->sentences);
        story_add_cards(narrator->teller, &narrator->events, narrator->has_cards, paragraph);
        value_push(narrator->paragraphs, paragraph);
    }

    narrator->sentences = value_list(arena);
    narrator->texts = (TextList){0};
    narrator->events = (Happenings){0};
    narrator->drama = DRAMA_ROUTINE;
    narrator->subject = NULL;
}

static const char *full_heading(const Narrator *narrator, const char *heading)
{
    Arena *arena = narrator->teller->arena;
    if (narrator->title && heading) {
        return str_format(arena, "%s: %s", narrator->title, heading);
    }
    return heading ? text_capitalize(arena, heading) : narrator->title;
}

static void turn_to_chapter(Narrator *narrator, const char *phase)
{
    const char *heading = teller_word_if_any(narrator->teller, "phase", phase);
    if (narrator->paragraphs && (!phase || str_equal(heading, narrator->heading))) {
        return;
    }

    end_paragraph(narrator);
    Value *chapter = value_push_map(narrator->story);
    value_set_text(chapter, "heading", full_heading(narrator, heading));
    narrator->paragraphs = value_set_list(chapter, "paragraphs");
    narrator->heading = heading;
}

// Whether its actor comes to a throw or a deal before anybody else does anything.
static bool leads_to_a_draw(const Narrator *narrator, const Beat *beat)
{
    const char *actor = beat->events.items[0]->actor;
    for (; beat < narrator->end && str_equal(beat->events.items[0]->actor, actor); beat++) {
        if (beat->drama > DRAMA_ROUTINE && beat->events.items[0]->draws.count > 0) {
            return true;
        }
    }
    return false;
}

// A paragraph ends once blood has been drawn and told, or when it has grown and the scene shifts.
// One that opens where a man sets about a shot has his cards beside it.
static bool opens_paragraph(const Narrator *narrator, const Beat *beat)
{
    const SeenEvent *event = beat->events.items[0];
    const SeenEvent *previous = narrator->previous;
    int length = narrator->texts.count;
    if (length == 0 || event_follows(event, previous)) {
        return false;
    }
    if (event_is(event, &say_event) || event_is(previous, &say_event)) {
        return true;
    }
    if (narrator->drama >= DRAMA_BLOOD && length >= SHORT_PARAGRAPH) {
        return true;
    }
    if (event->actor && str_equal(event->actor, previous->actor)) {
        return length > LONG_PARAGRAPH;
    }
    // A last stray sentence makes a poor paragraph.
    bool is_last =
        beat + 1 == narrator->end || !str_equal(beat[1].events.items[0]->phase, event->phase);
    if (is_last && beat->drama == DRAMA_ROUTINE) {
        return false;
    }
    return length >= (leads_to_a_draw(narrator, beat) ? SHORT_PARAGRAPH : LONG_PARAGRAPH);
}

static bool was_weapon_just_named(const Narrator *narrator, const SeenEvent *event)
{
    const Setting *setting = narrator->teller->view->setting;
    const WeaponType *type = event->weapon ? setting_weapon_type(setting, event->weapon) : NULL;
    return type && narrator->texts.count > 0 &&
           strstr(narrator->texts.items[narrator->texts.count - 1], weapon_type_name(type));
}

static Sentence word_beat(Narrator *narrator, const Beat *beat)
{
    Teller *teller = narrator->teller;
    Topic topic = beat_topic(teller, beat);
    const char *actor = topic.actors.count == 1 ? topic.actors.items[0] : NULL;

    topic.actor_is_clear =
        actor && str_equal(actor, narrator->subject) && narrator->pronouns < MOST_PRONOUNS_IN_A_ROW;
    topic.actor_just_named =
        actor && narrator->texts.count > 0 && str_equal(actor, narrator->previous->target);
    if (actor && narrator->texts.count > 0 && str_equal(actor, narrator->previous->actor) &&
        str_equal(topic.kind, narrator->previous->kind)) {
        Value *texts = value_map(teller->arena);
        value_set_bool(texts, "straight_after", true);
        topic.texts = texts;
    }
    topic.weapon_just_named = was_weapon_just_named(narrator, beat->events.items[0]);
    Sentence sentence = teller_sentence(teller, SECTION_EVENTS, &topic);
    if (!sentence.text) {
        topic.texts = text_map(teller->arena, "kind", teller_word(teller, "kind", topic.kind));
        topic.kind = "other";
        sentence = teller_sentence(teller, SECTION_EVENTS, &topic);
    }

    narrator->subject = sentence.is_about_actor ? actor : NULL;
    narrator->pronouns = sentence.used_pronoun ? narrator->pronouns + 1 : 0;
    return sentence;
}

static const char *word_cards_alone(const Narrator *narrator)
{
    Teller *teller = narrator->teller;
    if (!narrator->has_cards) {
        return teller_label(teller, "lull", NULL);
    }

    const char *text = teller_sentence(teller, SECTION_EVENTS, &(Topic){"only-cards"}).text;
    return text ? text : teller_label(teller, "only-cards", NULL);
}

static void add_sentence(Narrator *narrator, const Beat *beat)
{
    Arena *arena = narrator->teller->arena;
    const char *text =
        beat->events.count > 0 ? word_beat(narrator, beat).text : word_cards_alone(narrator);
    if (!text || text[0] == '\0') {
        return;
    }

    Value *sentence = value_push_map(narrator->sentences);
    value_set_text(sentence, "text", text);
    value_set_number(sentence, "drama", beat->drama);
    Value *numbers = value_set_list(sentence, "events");
    for (int i = 0; i < beat->events.count; i++) {
        value_push(numbers, value_number(arena, beat->events.items[i]->number));
    }
    VEC_PUSH(arena, narrator->texts, text);
    narrator->previous = beat->events.count > 0 ? beat->events.items[0] : NULL;
    narrator->drama = beat->drama > narrator->drama ? beat->drama : narrator->drama;
}

static void tell(Narrator *narrator, const Beat *beat)
{
    Arena *arena = narrator->teller->arena;
    const SeenEvent *event = beat->events.count > 0 ? beat->events.items[0] : NULL;

    turn_to_chapter(narrator, event ? event->phase : NULL);
    if (event && opens_paragraph(narrator, beat)) {
        end_paragraph(narrator);
    }
    add_sentence(narrator, beat);
    VEC_APPEND(arena, narrator->events, beat->unsaid);
    VEC_APPEND(arena, narrator->events, beat->events);
}

static void add_messages(const Teller *teller, Value *data)
{
    Value *messages = value_set_list(data, "messages");
    FOR_EACH (const SeenEvent, event, teller->view->events) {
        if (event_is_private(event)) {
            Value *message = value_push_map(messages);
            value_set_text(message, "from", value_get_text(event->details, "speaker"));
            value_set_text(message, "to", value_get_text(event->details, "to"));
            value_set_text(message, "text", value_get_text(event->details, "text"));
        }
    }
}

// Returns the paragraph on what it had no room for, or NULL.
static const char *tell_episode(Teller *teller, Episode *episode, Value *story)
{
    const char *elsewhere = NULL;
    Happenings events = story_choose(teller, &elsewhere);
    Beats beats = episode->beats = story_merge(teller, &events);
    Narrator narrator = {teller, beats.count > 0 ? beats.items + beats.count : NULL, .story = story,
                         .title = episode->title};

    for (int i = 0; i < events.count; i++) {
        narrator.has_cards |= events.items[i]->draws.count > 0;
    }
    FOR_EACH (const Beat, beat, beats) {
        if (beat->events.count > 0 || narrator.has_cards) {
            tell(&narrator, beat);
        }
    }
    if (episode->title && !narrator.paragraphs) {
        tell(&narrator, &(Beat){0});
    }
    end_paragraph(&narrator);
    return elsewhere && episode->title
               ? str_format(teller->arena, "%s: %s", episode->title, elsewhere)
               : elsewhere;
}

void data_add_story(Teller *teller, Value *data)
{
    const View *joined = teller->view;
    Episodes episodes = story_episodes(teller);
    Value *story = value_set_list(data, "story");
    TextList untold = {0};

    FOR_EACH (Episode, episode, episodes) {
        teller->view = episode->view;
        text_list_add_once(teller->arena, &untold, tell_episode(teller, episode, story));
    }
    teller->view = joined;

    value_set_text(data, "elsewhere",
                   untold.count > 0 ? str_join(teller->arena, &untold, " ", " ") : NULL);
    value_set_text(data, "headline", story_headline(teller, &episodes));
    add_messages(teller, data);
}
