// The plays know nothing of a system's finer bars, so their orders go through the order check.
#include "search.h"

static int count_of(const Value *map, const char *key)
{
    return value_get(map, key)->members.count;
}

static const Value *item_of(const Value *map, const char *key, int place)
{
    return value_get(map, key)->members.items[place].value;
}

static bool is_warned_of(const Value *order, int step)
{
    return step < count_of(order, "steps") &&
           count_of(item_of(order, "steps", step), "warnings") > 0;
}

// A shot that follows another step was added on the chance. One that will not serve goes, with its
// aim.
static bool strike_vain_shots(Plan *plan, const Value *order)
{
    int count = plan->count;
    for (int i = count - 1; i > 0; i--) {
        const Verb *verb = plan->items[i].verb;
        bool is_aimed = plan->items[i - 1].verb->action == ACTION_AIM;
        if (verb->action == ACTION_SHOOT && i > is_aimed &&
            (is_warned_of(order, i) || (is_aimed && is_warned_of(order, i - 1)))) {
            VEC_REMOVE(*plan, i);
            if (is_aimed) {
                i--;
                VEC_REMOVE(*plan, i);
            }
        }
    }
    return plan->count < count;
}

// His reactions are the last of the orders that are read back.
static bool strike_vain_orders(FigureOrders *orders, const Value *reading)
{
    bool has_changed = false;
    int reaction = orders->reactions.count;
    for (int i = count_of(reading, "orders") - 1; i >= 0; i--) {
        const Value *order = item_of(reading, "orders", i);
        const char *kind = value_get_text(order, "kind");
        if (str_equal(kind, "plan")) {
            has_changed |= strike_vain_shots(&orders->plan, order);
        } else if (str_equal(kind, "reaction") && --reaction >= 0 && is_warned_of(order, 0)) {
            VEC_REMOVE(orders->reactions, reaction);
            has_changed = true;
        }
    }
    return has_changed;
}

// A figure whose order can never be done is left to the rules for the turn.
bool proofread(Arena *arena, const View *view, const char *text, MoveList *moves)
{
    Diagnostics found = {.arena = arena};
    const Orders *read = orders_read(arena, view, &(Source){"advice", text}, &found);
    Index faulty = {0};
    Index readings = {0};
    FOR_EACH (const FaultyLine, fault, read->faults) {
        if (fault->figure) {
            index_add(arena, &faulty, fault->figure, 0);
        }
    }
    for (int i = 0; i < count_of(read->reading, "figures"); i++) {
        index_add(arena, &readings, value_get_text(item_of(read->reading, "figures", i), "id"), i);
    }

    bool has_changed = faulty.count > 0;
    FOR_EACH (Move, move, *moves) {
        const char *id = move->orders.figure;
        int place = index_find(&readings, id);
        if (index_find(&faulty, id) >= 0) {
            Senses senses = view_senses(arena, view, view_figure(view, id));
            *move = play_move(&senses, PLAY_AUTO, view->deploying);
        } else if (place >= 0) {
            has_changed |=
                strike_vain_orders(&move->orders, item_of(read->reading, "figures", place));
        }
    }
    return has_changed;
}
