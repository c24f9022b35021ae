#include "data.h"
#include "phrases/english.h"

Value *text_map(Arena *arena, const char *key, const char *text)
{
    Value *map = value_map(arena);
    value_set_text(map, key, text);
    return map;
}

Value *number_map(Arena *arena, const char *key, long long number)
{
    Value *map = value_map(arena);
    value_set_number(map, key, number);
    return map;
}

Value *push_copy(Value *list, const Value *map)
{
    Value *copy = value_map_copy(list->arena, map);
    value_push(list, copy);
    return copy;
}

const Value *list_at(const Value *map, const char *key)
{
    static const Value empty = {.type = VALUE_LIST};
    const Value *list = value_get(map, key);
    return list && list->type == VALUE_LIST ? list : &empty;
}

const char *comma_list(Arena *arena, const TextList *texts, const char *last)
{
    if (texts->count <= 1) {
        return texts->count == 1 ? texts->items[0] : NULL;
    }
    return str_join(arena, texts, ", ", last);
}

TextList one_id(Arena *arena, const char *id)
{
    TextList ids = {0};
    if (id) {
        VEC_PUSH(arena, ids, id);
    }
    return ids;
}

long long number_at(const Value *map, const char *key)
{
    const Value *value = value_get(map, key);
    bool is_number = value && (value->type == VALUE_NUMBER || value->type == VALUE_HUNDREDTHS);
    return is_number ? value->number : 0;
}

const char *chance_text(Arena *arena, long long chance)
{
    long long percent = divide_rounded(chance, CERTAIN / 100);
    if (percent == 0 && chance > 0) {
        return "<1%";
    }
    if (percent == 100 && chance < CERTAIN) {
        return ">99%";
    }

    Buffer out = {.arena = arena};
    buffer_add_number(&out, percent);
    buffer_add_char(&out, '%');
    return buffer_text(&out);
}

const char *side_name(const Teller *teller, const char *id)
{
    const Side *side = view_side(teller->view, id);
    return side ? english_name(teller->arena, side->name) : NULL;
}

static void add_reader(const View *view, Value *data)
{
    const SeenPlayer *player = view_player(view, view->viewer);
    const Side *side = view_side(view, view->side);
    const char *reader = player ? player->name : view->viewer;

    value_set_text(data, "viewer", view->viewer);
    value_set_text(data, "reader", reader);
    value_set_text(data, "side", side && !str_equal(side->name, reader) ? side->name : NULL);
    value_set_bool(data, "is_player", view->kind == VIEWER_PLAYER);
    value_set_bool(data, "is_public", view->kind == VIEWER_PUBLIC);
    value_set_bool(data, "is_moderator", view->kind == VIEWER_MODERATOR);
    value_set_text(data, "address", view->address);
    value_set_text(data, "password", view->password);
}

static void add_game(const View *view, Value *data)
{
    value_set_text(data, "game", view->game);
    value_set_text(data, "title", view->title ? view->title : view->game);
    value_set_text(data, "rules", view->setting->system->title);
    value_set_text(data, "unit", view->setting->system->scale.unit);
    value_set_number(data, "turn", view->turn);
    value_set_number(data, "played", view->turn - 1);
    value_set_number(data, "first_played",
                     view->earlier.count > 0 ? view->turn - turns_count(view) : 0);
    value_set_bool(data, "opening", view->opening);
    value_set_bool(data, "deploying", view->deploying);
    value_set_bool(data, "over", view->result != NULL);
    value_set_text(data, "deadline", !view->result ? view->deadline : NULL);
    value_set_text(data, "seal", view->seal);
}

Value *data_told_by(Teller *teller)
{
    Value *data = value_map(teller->arena);

    add_game(teller->view, data);
    add_reader(teller->view, data);
    data_add_story(teller, data);
    data_add_closing(teller, data);
    data_add_briefing(teller, data);

    // A figure's log is of the last turn alone.
    const View *joined = teller->view;
    teller->view = turns_at(teller->arena, joined, turns_count(joined) - 1);
    data_add_roster(teller, data);
    teller->view = joined;
    data_add_news(teller, data);
    data_add_decisions(teller, data);
    return data;
}

Value *report_data(Templates *templates, Arena *arena, const View *view)
{
    Teller teller = teller_new(templates, arena, view);
    return data_told_by(&teller);
}
