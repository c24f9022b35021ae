#include "roster.h"

enum {
    LONGEST_LIST = 100
};

static bool takes_orders(const View *view, const Figure *figure)
{
    bool sits_out = view->deploying && view->sides.items[figure->side_index].deploy.width == 0;

    return !view->result && !sits_out && figure_may_fight(view->setting, figure);
}

static void add_means(const Teller *teller, const Figure *figure, bool acts, Value *entry)
{
    const Setting *setting = teller->view->setting;
    const RuleSystem *system = setting->system;
    int allowance =
        acts && system->budget.allowance ? system->budget.allowance(setting, figure) : 0;
    const char *unit = teller_counted_word(teller, "cost", system->budget.unit, allowance);
    Length stride = acts && system->budget.stride ? system->budget.stride(setting, figure) : 0;

    value_set_text(entry, "allowance",
                   allowance > 0 && unit
                       ? str_format(teller->arena, "%s%d %s", system->budget.varies ? "about " : "",
                                    allowance, unit)
                       : NULL);
    value_set_hundredths(entry, "stride", stride);
}

static Value *commanded_figure(Roster *roster, const Figure *figure)
{
    const View *view = roster->teller->view;
    Value *entry = roster_figure(roster, figure);
    bool acts = figure_in_fight(figure) && !view->result && !view->deploying;
    Prospects prospects = {0};

    add_means(roster->teller, figure, acts, entry);
    if (acts) {
        prospects = roster_add_targets(roster, figure, entry);
    } else {
        value_set_list(entry, "targets");
    }
    roster_add_log(roster, figure, entry);
    roster_add_orders(roster, figure, takes_orders(view, figure) ? &prospects : NULL, entry);
    return entry;
}

// The moderator of a great host has no use for each man's odds.
static bool lists_commanded(const View *view)
{
    if (view->kind != VIEWER_MODERATOR) {
        return true;
    }

    int count = 0;
    FOR_EACH (const Figure, figure, view->figures) {
        count += view_commands(view, figure);
    }
    return count <= LONGEST_LIST;
}

static void add_commanded(Roster *roster, bool listed, Value *data)
{
    const View *view = roster->teller->view;
    Value *figures = value_set_list(data, "figures");
    Value *form = value_set_list(data, "form");

    FOR_EACH (const Figure, figure, view->figures) {
        if (listed && view_commands(view, figure)) {
            fetch_span(figure, sizeof *figure);
            Value *entry = commanded_figure(roster, figure);
            value_push(figures, entry);
            if (takes_orders(view, figure)) {
                value_push(form, entry);
            }
        }
    }
    value_set_bool(data, "takes_orders", form->members.count > 0);
}

// Those in sight and in the fight come first, then those last seen so, then the fallen.
static int standing_of(const Figure *figure)
{
    return figure_in_fight(figure) ? figure->ghost : 2;
}

static void add_side(Roster *roster, const Side *side, const FigureList *members, Value *sides)
{
    const View *view = roster->teller->view;
    const Side *own = view_side(view, view->side);
    Value *entry = value_push_map(sides);
    Value *figures = value_set_list(entry, "figures");

    for (int standing = 0; standing <= 2; standing++) {
        for (int i = 0; i < members->count && figures->members.count < LONGEST_LIST; i++) {
            if (standing_of(members->items[i]) == standing) {
                value_push(figures, roster_figure(roster, members->items[i]));
            }
        }
    }
    value_set_text(entry, "name", side->name);
    value_set_bool(entry, "is_own", side == own);
    int number = (int)(side - view->sides.items);
    value_set_bool(
        entry, "is_enemy",
        own && sides_are_enemies(view->sides.items, (int)(own - view->sides.items), number));
    value_set_bool(entry, "is_ally", own && own->allied >> number & 1U);
    value_set_bool(entry, "has_truce", own && (own->at_peace & ~own->allied) >> number & 1U);
    value_set_bool(entry, "is_neutral", side->neutral);
    value_set_number(entry, "more", members->count - figures->members.count);
}

static void add_sides(Roster *roster, bool commanded_listed, Value *data)
{
    const View *view = roster->teller->view;
    FigureList members[LIMIT_SIDES] = {0};
    Value *sides = value_set_list(data, "sides");

    FOR_EACH (const Figure, figure, view->figures) {
        if (!commanded_listed || !view_commands(view, figure)) {
            VEC_PUSH(roster->teller->arena, members[figure->side_index], figure);
        }
    }
    for (int i = 0; i < view->sides.count; i++) {
        if (members[i].count > 0) {
            add_side(roster, &view->sides.items[i], &members[i], sides);
        }
    }
}

static void add_things(Roster *roster, Value *data)
{
    Value *things = value_set_list(data, "things");
    FOR_EACH (const Thing, thing, roster->teller->view->things) {
        bool is_ridden = thing->kind != THING_OBJECT && thing->holders.count > 0;
        if (!thing->gone && !is_ridden && things->members.count < LONGEST_LIST) {
            value_push(things, roster_thing(roster, thing));
        }
    }
}

void data_add_roster(Teller *teller, Value *data)
{
    Roster roster = {
        .teller = teller,
        .scratch = arena_new(),
        .logs = roster_logs(teller),
        .odds = {teller->arena},
        .facts = teller_entries(teller, SECTION_FACTS, &(Topic){""}),
    };
    bool listed = lists_commanded(teller->view);

    add_commanded(&roster, listed, data);
    add_sides(&roster, listed, data);
    add_things(&roster, data);
    arena_free(roster.scratch);
}
