// What a reader is told apart from the story: his task, the host's notices, and how to order.
#include "base/text.h"
#include "data.h"

// A notice that comes with every turn is given once.
static void add_notice(Teller *teller, const Notice *notice, int turn, Index *given, Value *list)
{
    Arena *arena = teller->arena;
    Value *texts = value_map_copy(arena, notice->details);
    value_set_text(texts, "seal", teller->view->seal);
    Topic topic = {notice->kind, .texts = texts};
    const char *text = teller_sentence(teller, SECTION_NOTICES, &topic).text;
    const char *quote = value_get_text(notice->details, "text");

    text = text ? text : notice->kind;
    if (turns_count(teller->view) > 1) {
        if (str_index(WORDS("automatic", "campaign"), notice->kind) >= 0 &&
            !index_add(arena, given, text, 0)) {
            return;
        }
        texts = number_map(arena, "turn", turn);
        value_set_text(texts, "text", text);
        text = teller_label(teller, "in-turn", texts);
    }

    Value *item = value_push_map(list);
    value_set_text(item, "kind", notice->kind);
    value_set_text(item, "text", text);
    value_set_text(item, "quote", quote ? text_one_line(arena, quote) : NULL);
}

static void add_notices(Teller *teller, Value *data)
{
    Value *list = value_set_list(data, "notices");
    Index given = {0};
    for (int i = 0; i < turns_count(teller->view); i++) {
        const View *turn = turns_at(teller->arena, teller->view, i);
        FOR_EACH (const Notice, notice, turn->notices) {
            add_notice(teller, notice, turn->turn - 1, &given, list);
        }
    }
}

static void add_zone(const Teller *teller, const Side *side, Value *data)
{
    value_set(data, "zone", NULL);
    if (teller->view->deploying && side && side->deploy.width > 0) {
        Rect rect = side->deploy;
        Value *zone = value_set_map(data, "zone");
        value_set_text(zone, "from", str_point(teller->arena, (Point){rect.x, rect.y}));
        value_set_text(zone, "to",
                       str_point(teller->arena, (Point){rect.x + rect.width, rect.y + rect.depth}));
    }
}

static void add_crib(Teller *teller, Value *data)
{
    const View *view = teller->view;
    EntryList cribs = teller_entries(teller, SECTION_CRIB, &(Topic){""});
    bool has_crib = cribs.count > 0 && entry_count(cribs.items[0]) > 0;
    value_set_text(data, "crib", has_crib ? entry_item(cribs.items[0], 0)->text : NULL);

    Value *examples = value_set_list(data, "verbs");
    VerbList verbs = system_verbs(teller->arena, view->setting->system);
    for (int i = 0; i < verbs.count; i++) {
        const Verb *verb = verbs.items[i];
        bool is_his = !(verb->flags & VERB_MODERATOR) || view->kind == VIEWER_MODERATOR;
        bool is_listed = verb->example && !(verb->flags & VERB_REFUSED);
        if (is_his && is_listed && (verb->action != ACTION_DEPLOY || view->deploying)) {
            value_push_text(examples, verb->example);
        }
    }
}

void data_add_briefing(Teller *teller, Value *data)
{
    Arena *arena = teller->arena;
    const Side *side = view_side(teller->view, teller->view->side);
    TextList common = lines_paragraphs(arena, teller->view->briefing);
    TextList secret = lines_paragraphs(arena, side ? side->briefing : NULL);

    value_set_texts(data, "briefing", &common);
    value_set_texts(data, "side_briefing", &secret);
    data_add_goals(teller, data);
    add_notices(teller, data);
    add_zone(teller, side, data);
    add_crib(teller, data);
}
