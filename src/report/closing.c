// What the last report adds: who won, an account of the whole fight, and every draw.
#include "base/text.h"
#include "data.h"
#include "phrases/english.h"

enum {
    MOST_MOMENTS = 14,
    MOMENTS_A_PARAGRAPH = 5,
    MOST_DRAWS_LISTED = 3000,
};

typedef struct {
    Teller *teller;
    TextList sentences; // of the open paragraph
    TextList paragraphs;
} Account;

static void add_sentence(Account *account, const Topic *topic)
{
    teller_say(account->teller, SECTION_ACCOUNT, topic, &account->sentences);
}

static void end_paragraph(Account *account)
{
    Arena *arena = account->teller->arena;
    if (account->sentences.count > 0) {
        VEC_PUSH(arena, account->paragraphs, str_join(arena, &account->sentences, " ", " "));
    }
    account->sentences = (TextList){0};
}

// `same_turn` if the sentence before has told of that turn already.
static Topic moment_topic(Arena *arena, const Value *entry, bool same_turn)
{
    const Value *event = value_get(entry, "event");
    int turn = (int)number_at(entry, "turn");
    Value *values = text_map(arena, "thing", value_get_text(event, "thing"));

    value_set_text(values, "place", value_get_text(event, "place"));
    value_set_number(values, "turn", turn);
    value_set_bool(values, "same_turn", same_turn);
    return (Topic){
        .kind = value_get_text(event, "kind"),
        .outcome = value_get_text(event, "outcome"),
        .actors = one_id(arena, value_get_text(event, "actor")),
        .targets = one_id(arena, value_get_text(event, "target")),
        .values = values,
        .texts = text_map(arena, "ordinal", english_ordinal(arena, turn)),
    };
}

// A grave event is worth telling unless the same man falls again later, and so is a thing's
// first taking.
static IntList turning_points(Teller *teller, const Value *history)
{
    Arena *arena = teller->arena;
    Index fallen = {0};
    Index taken = {0};
    IntList points = {0};

    for (int i = history->members.count - 1; i >= 0; i--) {
        const Value *event = value_get(history->members.items[i].value, "event");
        const char *actor = value_get_text(event, "actor");
        const char *drama = value_get_text(event, "drama");
        Topic topic = {value_get_text(event, "kind"), value_get_text(event, "outcome")};
        if ((str_equal(drama, "grave") || str_equal(drama, "death")) && actor && topic.kind &&
            teller_has_key(teller, SECTION_ACCOUNT, &topic) &&
            index_add(arena, &fallen, actor, 0)) {
            VEC_PUSH(arena, points, i);
        }
    }
    for (int i = 0; i < history->members.count; i++) {
        const Value *event = value_get(history->members.items[i].value, "event");
        const char *thing = value_get_text(event, "thing");
        if (str_equal(value_get_text(event, "kind"), take_event.name) && thing &&
            index_add(arena, &taken, thing, 0)) {
            VEC_PUSH(arena, points, i);
        }
    }
    sort_distinct(&points);
    return points;
}

// Returns the turn that it told of, or 0.
static int tell_first_blood(Account *account, const Value *history, const IntList *points)
{
    for (int i = 0; i < history->members.count; i++) {
        const Value *entry = history->members.items[i].value;
        if (!str_equal(value_get_text(value_get(entry, "event"), "kind"), wound_event.name)) {
            continue;
        }
        if (points->count > 0 && points->items[0] <= i) {
            return 0;
        }

        Topic topic = moment_topic(account->teller->arena, entry, false);
        topic.kind = "first-blood";
        add_sentence(account, &topic);
        return (int)number_at(entry, "turn");
    }
    add_sentence(account, &(Topic){"bloodless"});
    return 0;
}

static void tell_course(Account *account, const Value *history)
{
    Arena *arena = account->teller->arena;
    IntList points = turning_points(account->teller, history);
    int turn = tell_first_blood(account, history, &points);

    for (int i = 0; i < min_int(points.count, MOST_MOMENTS); i++) {
        const Value *entry = history->members.items[points.items[i]].value;
        bool same_turn = number_at(entry, "turn") == turn;
        if (!same_turn && account->sentences.count >= MOMENTS_A_PARAGRAPH) {
            end_paragraph(account);
        }
        Topic topic = moment_topic(arena, entry, same_turn);
        add_sentence(account, &topic);
        turn = (int)number_at(entry, "turn");
    }
    if (points.count > MOST_MOMENTS) {
        add_sentence(account, &(Topic){"and-so-on"});
    }
    end_paragraph(account);
}

static void tell_toll(Account *account, int side_index)
{
    Teller *teller = account->teller;
    Arena *arena = teller->arena;
    const Side *side = &teller->view->sides.items[side_index];
    TextList by_status[FIGURE_FLED + 1] = {0};
    TextList clauses = {0};
    int members = 0;

    FOR_EACH (const Figure, figure, teller->view->figures) {
        if (figure->side_index == side_index) {
            members++;
            VEC_PUSH(arena, by_status[figure_in_fight(figure) ? FIGURE_ACTIVE : figure->status],
                     figure->id);
        }
    }
    for (int status = side->neutral; status <= FIGURE_FLED; status++) {
        Topic topic = {"fate", figure_status_words[status], .actors = by_status[status]};
        const char *clause =
            topic.actors.count > 0 ? teller_phrase(teller, SECTION_ACCOUNT, &topic) : NULL;
        if (clause) {
            VEC_PUSH(arena, clauses, clause);
        }
    }

    Value *texts = text_map(arena, "side", side_name(teller, side->id));
    value_set_text(texts, "clauses", str_join(arena, &clauses, "; ", "; "));
    value_set_bool(texts, "alone", members == 1);
    if (clauses.count > 0) {
        add_sentence(account, &(Topic){"toll", .texts = texts});
    }
}

static void tell_best_gun(Account *account)
{
    Arena *arena = account->teller->arena;
    const Figure *best = NULL;
    bool is_tied = false;

    FOR_EACH (const Figure, figure, account->teller->view->figures) {
        if (!best || figure->kills >= best->kills) {
            is_tied = best && figure->kills == best->kills;
            best = figure;
        }
    }
    if (best && best->kills > 1 && !is_tied) {
        Value *values = number_map(arena, "count", best->kills);
        add_sentence(account,
                     &(Topic){"best-gun", .actors = one_id(arena, best->id), .values = values});
    }
}

static TextList account_of(Teller *teller)
{
    const View *view = teller->view;
    Account account = {teller, .paragraphs = goals_reckoning(teller)};
    const Value *values = number_map(teller->arena, "turns", view->result->turn);

    teller->introduced = (Index){0};
    add_sentence(&account, &(Topic){"span", .values = values});
    if (view->history && view->history->type == VALUE_LIST) {
        tell_course(&account, view->history);
    }
    for (int i = 0; i < view->sides.count; i++) {
        tell_toll(&account, i);
    }
    tell_best_gun(&account);
    end_paragraph(&account);
    return account.paragraphs;
}

static const char *ending_of(Teller *teller)
{
    const View *view = teller->view;
    const Result *result = view->result;
    Value *texts = text_map(teller->arena, "winner", winners_text(teller));

    value_set_number(texts, "score", result->score);
    value_set_number(texts, "turn", result->turn);
    value_set_text(texts, "text", result->text);
    bool is_draw = str_equal(result->reason, "draw");
    Topic topic = {"ending", result->text && !is_draw ? "text" : result->reason, .texts = texts};
    return teller_sentence(teller, SECTION_ENDINGS, &topic).text;
}

static const char *draws_text(Teller *teller, const Value *turn, int *room)
{
    Buffer out = {.arena = teller->arena};
    FOR_EACH_IN (item, turn, "chance") {
        const char *draw = value_get_text(item->value, "draw");
        if (!draw) {
            continue;
        }

        buffer_add(&out, out.size > 0 ? " " : "");
        if (*room == 0) {
            buffer_add(&out, teller_label(teller, "more-draws", NULL));
            break;
        }
        buffer_add(&out, draw);
        --*room;
    }
    return out.size > 0 ? buffer_text(&out) : teller_label(teller, "no-draws", NULL);
}

static const Value *audit_of(Teller *teller, const Value *record)
{
    Value *audit = text_map(teller->arena, "key", value_get_text(record, "deal_key"));
    Value *turns = value_set_list(audit, "turns");
    int room = MOST_DRAWS_LISTED;

    FOR_EACH_IN (turn, record, "turns") {
        Value *item = value_push_map(turns);
        value_set_number(item, "turn", number_at(turn->value, "turn"));
        value_set_number(item, "redeals", number_at(turn->value, "redeals"));
        value_set_text(item, "draws", draws_text(teller, turn->value, &room));
    }

    Value *earlier = value_set_list(audit, "earlier");
    FOR_EACH_IN (key, record, "earlier_keys") {
        Value *item = value_push_map(earlier);
        value_set_text(item, "key", value_get_text(key->value, "deal_key"));
        value_set_text(item, "seal", value_get_text(key->value, "seal"));
        value_set_number(item, "last_turn", number_at(key->value, "last_turn"));
    }
    return audit;
}

void data_add_closing(Teller *teller, Value *data)
{
    const View *view = teller->view;
    TextList account = view->result ? account_of(teller) : (TextList){0};
    bool has_audit = view->audit && view->audit->type == VALUE_MAP;

    value_set_text(data, "ending", view->result ? ending_of(teller) : NULL);
    value_set_texts(data, "account", &account);
    value_set(data, "audit", has_audit ? audit_of(teller, view->audit) : NULL);
}
