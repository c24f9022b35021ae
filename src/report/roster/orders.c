// The orders that a figure carries over, and some that he might be given.
#include <string.h>

#include "roster.h"

enum {
    MOST_LIKELY = 4
};

// What is left of it. One that repeats is left whole, since it will all come round again.
static const char *rest_of_plan(const CarriedOrders *orders)
{
    const char *rest = orders->plan;
    for (int i = 0; i < orders->step && strstr(rest, " / "); i++) {
        rest = strstr(rest, " / ") + strlen(" / ");
    }
    return str_ends(orders->plan, " / repeat") ? orders->plan : rest;
}

static TextList carried_lines(Arena *arena, const Figure *figure, const char *name)
{
    const CarriedOrders *orders = &figure->orders;
    TextList lines = {0};

    if (orders->plan && !str_equal(orders->plan, orders->standing)) {
        VEC_PUSH(arena, lines, str_format(arena, "%s: %s", name, rest_of_plan(orders)));
    }
    if (orders->standing) {
        VEC_PUSH(arena, lines, str_format(arena, "standing %s: %s", name, orders->standing));
    }
    for (int i = 0; i < orders->reactions.count; i++) {
        VEC_PUSH(arena, lines,
                 str_format(arena, "standing %s %s", name, orders->reactions.items[i]));
    }
    return lines;
}

static TextList likely_plans(Teller *teller, Situation situation)
{
    TextList plans = {0};
    for (int i = 0; i < situation.keys.count && plans.count < MOST_LIKELY; i++) {
        Topic topic = {situation.keys.items[i], .texts = situation.texts};
        EntryList entries = teller_entries(teller, SECTION_LIKELY, &topic);
        if (entries.count > 0) {
            teller_add_all(teller, entries.items[0], &topic, &plans);
        }
    }
    plans.count = min_int(plans.count, MOST_LIKELY);
    return plans;
}

// A form sent back as it is must not replace a plan, nor take a figure from the rules. But an
// `auto` at the end of a plan only fills the time until his player writes again, and a plan to take
// what somebody else has taken is out of date.
static bool is_idle(Arena *arena, const Figure *figure, const char *taken)
{
    const CarriedOrders *orders = &figure->orders;
    const char *rest = orders->plan ? rest_of_plan(orders) : NULL;
    bool is_over = !rest || (orders->step > 0 && str_equal(rest, "auto")) ||
                   (taken && strstr(rest, str_format(arena, "take %s /", taken)));
    return is_over && !orders->standing && figure->player && figure_in_fight(figure);
}

void roster_add_orders(Roster *roster, const Figure *figure, const Prospects *prospects,
                       Value *entry)
{
    Arena *arena = roster->teller->arena;
    const char *name = id_in_orders(arena, figure->id);
    TextList carried = {0};
    TextList likely = {0};
    Situation situation = {0};

    if (prospects) {
        carried = carried_lines(arena, figure, name);
        situation = situation_of(arena, roster->teller->view, figure, prospects);
        likely = likely_plans(roster->teller, situation);
    }
    for (int i = 0; i < likely.count; i++) {
        likely.items[i] = str_format(arena, "%s: %s", name, likely.items[i]);
    }
    value_set_texts(entry, "carried", &carried);
    value_set_texts(entry, "likely", &likely);

    bool suggests = likely.count > 0 && is_idle(arena, figure, situation.taken);
    value_set_text(entry, "suggested", suggests ? likely.items[0] : NULL);
    if (suggests) {
        VEC_REMOVE(likely, 0);
    }
    value_set_texts(entry, "others", &likely);
}
