// Senses over a view. Once its board is spent, they search for nothing.
#include "board/budget.h"
#include "view/senses.h"
#include "view_schema.h"

// His own entry is the copy that the caller may have changed.
static const Figure *with_self(const Senses *senses, const Figure *figure)
{
    return figure && str_equal(figure->id, senses->self->id) ? senses->self : figure;
}

static const Figure *find_figure(const Senses *senses, const char *id)
{
    return with_self(senses, view_figure(senses->context, id));
}

static const Thing *find_thing(const Senses *senses, const char *id)
{
    return view_thing(senses->context, id);
}

static FigureList figures_near(const Senses *senses, Point centre, Length radius)
{
    const View *view = senses->context;
    const Figure *self = senses->self;
    IntList found = {0};
    if (!board_is_spent(view->ground.board)) {
        grid_within(view_figure_grid(view), senses->arena, centre, radius, &found);
    }

    // The grid has him where he began, so he is put into the list by where he is now.
    int own = index_find(&view->figure_index, self->id);
    bool self_due = self->status != FIGURE_FLED && within(self->spot.at, centre, radius);
    FigureList figures = {0};
    FOR_EACH (const int, item, found) {
        if (self_due && *item >= own) {
            VEC_PUSH(senses->arena, figures, self);
            self_due = false;
        }
        if (*item != own) {
            VEC_PUSH(senses->arena, figures, &view->figures.items[*item]);
        }
    }
    if (self_due) {
        VEC_PUSH(senses->arena, figures, self);
    }
    return figures;
}

static ThingList things_near(const Senses *senses, Point centre, Length radius)
{
    const View *view = senses->context;
    IntList found = {0};
    if (!board_is_spent(view->ground.board)) {
        grid_within(view->lookups->things, senses->arena, centre, radius, &found);
    }

    ThingList things = {0};
    FOR_EACH (const int, item, found) {
        VEC_PUSH(senses->arena, things, &view->things.items[*item]);
    }
    return things;
}

typedef struct {
    const Senses *senses;
    bool seen_by_self;
} Hunt;

static bool is_quarry(void *context, int item)
{
    const Hunt *hunt = context;
    const View *view = hunt->senses->context;
    const Figure *figure = &view->figures.items[item];
    return senses_is_enemy(hunt->senses, figure) && figure_in_fight(figure) &&
           (!hunt->seen_by_self || senses_sees(hunt->senses, figure));
}

static const Figure *nearest_enemy(const Senses *senses, bool seen_by_self)
{
    const View *view = senses->context;
    if (board_is_spent(view->ground.board)) {
        return NULL;
    }

    Hunt hunt = {senses, seen_by_self};
    Length radius = seen_by_self ? view->setting->options.sight : MAX_COORDINATE;
    int found =
        grid_nearest(view_figure_grid(view), senses->self->spot.at, radius, is_quarry, &hunt);
    return found >= 0 ? &view->figures.items[found] : NULL;
}

Senses view_senses(Arena *arena, const View *view, const Figure *self)
{
    static const SenseOrgans organs = {find_figure, find_thing, figures_near, things_near,
                                       nearest_enemy};

    return (Senses){
        .arena = arena,
        .setting = view->setting,
        .ground = view->ground,
        .turn = view->turn,
        .self = self,
        .side = &view->sides.items[self->side_index],
        .enemy_sides = enemies_among(view->sides.items, view->sides.count, self->side_index),
        .victory = {view->victory.items, view->victory.count},
        .organs = &organs,
        .context = (void *)view,
    };
}
