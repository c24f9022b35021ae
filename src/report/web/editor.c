// For the page's order editor: what each figure can be told, how far he can go and whom he can hit.
#include "editor.h"
#include "base/limits.h"
#include "board/roaming.h"
#include "report/map.h"

enum {
    MOST_BARRIERS = 120,
    MOST_LOOSE_WEAPONS = 200,
};

typedef struct {
    const Draft *draft;
    VerbList verbs;
    bool takes_aim_points;
    Sights sights;
} Editor;

static VerbList offered_verbs(Arena *arena, const View *view)
{
    VerbList all = system_verbs(arena, view->setting->system);
    VerbList offered = {0};

    for (int i = 0; i < all.count; i++) {
        const Verb *verb = all.items[i];
        if (!(verb->flags & (VERB_MODERATOR | VERB_REFUSED)) &&
            (verb->action == ACTION_DEPLOY) == view->deploying) {
            VEC_PUSH(arena, offered, verb);
        }
    }
    return offered;
}

static void add_roaming(const Draft *draft, const Figure *figure, Value *entry)
{
    Arena *arena = draft->arena;
    const Setting *setting = draft->view->setting;
    Length stride = draft->view->deploying ? 0 : setting->system->budget.stride(setting, figure);
    Roaming roaming =
        board_roaming(arena, &setting->board, figure->spot, figure->mount != NULL, stride);

    value_set_hundredths(entry, "stride", stride);
    Value *turnings = value_set_list(entry, "turnings");
    FOR_EACH (const Turning, turning, roaming.turnings) {
        Value *row = value_list(arena);
        value_push(row, value_point(arena, turning->at));
        value_push(row, value_hundredths(arena, turning->walked));
        value_push(row, value_number(arena, turning->before));
        value_push(turnings, row);
    }
    Value *ends = value_set_list(entry, "barriers");
    for (int i = 0; i < min_int(roaming.barriers.count, MOST_BARRIERS); i++) {
        value_push(ends, value_point(arena, roaming.barriers.items[i].a));
        value_push(ends, value_point(arena, roaming.barriers.items[i].b));
    }
}

static void add_foes(const View *view, const Figure *figure, Value *list)
{
    for (int side = 0; side < view->sides.count; side++) {
        if (sides_are_enemies(view->sides.items, figure->side_index, side)) {
            value_push(list, value_number(list->arena, side));
        }
    }
}

static void add_arms(const Editor *editor, const Figure *figure, Value *entry)
{
    Arena *arena = editor->draft->arena;
    Value *arms = value_set_list(entry, "arms");

    FOR_EACH (const Weapon, weapon, figure->weapons) {
        if (weapon != &figure->weapons.items[figure_find_weapon(figure, weapon->kind)]) {
            continue;
        }
        Value *arm = value_push_map(arms);
        value_set_text(arm, "spelling", id_in_orders(arena, weapon->kind));
        value_set_bool(arm, "fires", weapon->type->rounds > 0);
        Value *barred = value_set_list(arm, "barred");
        FOR_EACH (const Verb *const, verb, editor->verbs) {
            if (((*verb)->takes & TAKES_WEAPON) &&
                verb_trial(editor->draft, figure, *verb, weapon->type).error.kind) {
                value_push_text(barred, (*verb)->spellings[0]);
            }
        }
    }
}

static void add_trials(const Editor *editor, const Figure *figure, Value *entry)
{
    Arena *arena = editor->draft->arena;
    const Setting *setting = editor->draft->view->setting;
    const Budget *budget = &setting->system->budget;
    int rounds = 0;

    FOR_EACH (const Weapon, weapon, figure->weapons) {
        rounds = max_int(rounds, weapon->type->rounds);
    }
    value_set_number(entry, "rounds", rounds);
    value_set_number(entry, "budget", budget->allowance ? budget->allowance(setting, figure) : 0);

    Value *barred = value_set_list(entry, "barred");
    Value *costs = value_set_list(entry, "costs");
    FOR_EACH (const Verb *const, verb, editor->verbs) {
        Appraisal trial = verb_trial(editor->draft, figure, *verb, NULL);
        value_push(costs, value_number(arena, trial.cost));
        if (trial.error.kind || (((*verb)->flags & VERB_FIRES) && rounds == 0)) {
            value_push_text(barred, (*verb)->spellings[0]);
        }
    }
}

static const Value *zone_value(Arena *arena, const View *view, const Figure *figure)
{
    Rect zone = view->sides.items[figure->side_index].deploy;
    Point corners[] = {{zone.x, zone.y}, {zone.x + zone.width, zone.y + zone.depth}};
    return view->deploying && zone.width > 0 ? points_value(arena, &(PointList){corners, 2}) : NULL;
}

static Value *figure_value(Editor *editor, const Value *listed, const Figure *figure)
{
    Arena *arena = editor->draft->arena;
    Value *entry = value_map(arena);

    for (const char *const *key =
             WORDS("id", "name", "allowance", "weapons", "likely", "suggested", "carried");
         *key; key++) {
        value_set(entry, *key, value_get(listed, *key));
    }
    value_set_text_if_any(entry, "nickname", figure->nickname);
    value_set_text_if_any(entry, "mount", figure->mount);
    value_set_bool(entry, "upstairs", figure->spot.floor > 0);
    value_set_texts(entry, "carrying", &figure->carrying);
    add_foes(editor->draft->view, figure, value_set_list(entry, "foes"));
    add_roaming(editor->draft, figure, entry);

    Value *targets = value_set_list(entry, "targets");
    FOR_EACH_IN (plain, listed, "targets") {
        const Figure *enemy = view_figure(editor->draft->view, value_get_text(plain->value, "id"));
        Value *target = push_copy(targets, plain->value);
        if (editor->takes_aim_points && !enemy->ghost) {
            value_set(target, "sights", sights_on(&editor->sights, figure, enemy));
        }
    }
    add_arms(editor, figure, entry);
    add_trials(editor, figure, entry);
    value_set(entry, "zone", zone_value(arena, editor->draft->view, figure));
    return entry;
}

static void add_loose_weapons(const View *view, Value *list)
{
    Rect window = map_window(view);

    FOR_EACH (const Thing, thing, view->things) {
        if (thing->weapon && !thing->gone && rect_contains(window, thing->spot.at) &&
            list->members.count < MOST_LOOSE_WEAPONS) {
            value_push_text(list, thing->id);
        }
    }
}

Value *editor_value(const Draft *draft)
{
    Arena *arena = draft->arena;
    const View *view = draft->view;
    Value *value = value_map(arena);
    Editor editor = {draft, offered_verbs(arena, view), .sights = sights_new(draft)};
    FigureList listed = {0};

    FOR_EACH_IN (entry, draft->data, "form") {
        VEC_PUSH(arena, listed, view_figure(view, value_get_text(entry->value, "id")));
    }
    value_set_text(value, "file", str_format(arena, "%s.txt", view->viewer));
    value_set_text(value, "link", orders_address_link(arena, view));
    value_set_text(value, "game", view->game);
    value_set_number(value, "turn", view->turn);
    value_set_point(value, "size", view->setting->board.size);
    value_set_bool(value, "plays_on", view->kind == VIEWER_PLAYER && !view->deploying);
    value_set_bool(value, "lists_all",
                   listed.count == list_at(draft->report, "form")->members.count);
    value_set_bool(value, "phases", view->setting->system->budget.has_phases);
    value_set_number(value, "most_steps", LIMIT_STEPS);
    value_set_number(value, "most_reactions", LIMIT_REACTIONS);
    value_set(value, "silhouettes", editor.sights.silhouettes);
    value_set(value, "spots", editor.sights.spots);
    value_set(value, "scatters", editor.sights.scatters);
    value_set(value, "ways", ways_value(draft, &listed));
    add_loose_weapons(view, value_set_list(value, "loose_weapons"));

    Value *verbs = value_set_list(value, "verbs");
    FOR_EACH (const Verb *const, verb, editor.verbs) {
        value_push(verbs, verb_value(draft, *verb, listed.items[0]));
        editor.takes_aim_points |= ((*verb)->takes & TAKES_AIM_POINT) != 0;
    }

    Value *figures = value_set_list(value, "figures");
    for (int i = 0; i < listed.count; i++) {
        const Value *plain = list_at(draft->data, "form")->members.items[i].value;
        value_push(figures, figure_value(&editor, plain, listed.items[i]));
    }
    return value;
}
