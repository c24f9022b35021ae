#include "sim/gallery.h"

#include "base/text.h"
#include "orders/orders.h"
#include "sim/settings.h"
#include "system/loading.h"
#include "view/senses.h"

enum {
    MARGIN = 50 * UNIT,
    EAST = 90,
    WEST = 270,
};

// The places in `cover_words`.
enum {
    BEHIND_NOTHING,
    BEHIND_WINDOW,
    BEHIND_DOOR,
    BEHIND_CORNER,
    BEHIND_WOODS,
};

static const char *const cover_words[] = {
    "none", "window", "door",   "corner", "woods", "low-wall", "fence",
    "post", "barrel", "trough", "rock",   "bush",  NULL,
};

typedef struct {
    Origin origin;
    int kind;
    bool wooden;
    bool dense;
} CoverRequest;

static const Field cover_fields[] = {
    {"kind", FIELD_CHOICE, offsetof(CoverRequest, kind), .words = cover_words},
    {"wooden", FIELD_BOOL, offsetof(CoverRequest, wooden)},
    {"dense", FIELD_BOOL, offsetof(CoverRequest, dense)},
    {0},
};
const Schema gallery_cover_schema = {"piece of cover", sizeof(CoverRequest), cover_fields};

static const Point target_point = {GALLERY_LENGTH + MARGIN, MARGIN};

bool lineup_give_order(Arena *arena, Lineup *lineup, const char *order, Diagnostics *diags)
{
    Mark mark = mark_file(diags->arena, "--order");
    Plan plan = {0};
    if (!orders_read_plan(arena, lineup->view, &lineup->firer, text_repair(arena, order), mark,
                          &plan, diags)) {
        return false;
    }

    const Step *step = plan.items;
    if (plan.count != 1 ||
        !((step->verb->flags & VERB_FIRES) || step->verb->action == ACTION_THROW)) {
        diag_error(diags, mark, "this is not one shot or throw; write a step such as '%s'",
                   system_verb(lineup->view->setting->system, ACTION_SHOOT)->example);
        return false;
    }

    if (step->weapon && figure_find_weapon(&lineup->firer, step->weapon) < 0) {
        diag_error(diags, mark, "the firer has no %s; name a weapon of his, or none", step->weapon);
        return false;
    }
    lineup->step = step;
    return true;
}

Odds lineup_odds(Arena *arena, const Lineup *lineup, bool aimed)
{
    const View *view = lineup->view;
    const Step *step = lineup->step;
    bool picks = step && (step->weapon || step->verb->action == ACTION_THROW);
    const Weapon *weapon = picks ? step_weapon(&lineup->firer, step) : NULL;
    Shot shot = {&lineup->firer, &lineup->target, weapon, aimed, step};
    Senses senses = view_senses(arena, view, &lineup->firer);
    shot.nearby = senses_things_by(&senses, &lineup->target);
    Odds odds = view->setting->system->odds(arena, view->setting, &view->ground, &shot);

    if (lineup->target.ghost && !odds.bar) {
        return (Odds){WHY_OUT_OF_SIGHT, odds.range};
    }
    return odds;
}

const Setting *stock_setting(Arena *arena, const RuleSystem *system)
{
    Diagnostics none = {.arena = arena};
    Setting *setting = NEW(arena, Setting);

    setting_begin(arena, setting, system);
    schema_init(setting->schemas.options, &setting->options);
    setting->board.size = (Point){MARGIN, MARGIN};
    setting_prepare(arena, setting, &none);
    return setting;
}

// Close in front of the target, so that it shields him at all but the shortest range.
static Terrain cover_piece(Arena *arena, const CoverRequest *cover, Length reach)
{
    Point near = {target_point.x - reach / 2, target_point.y};
    Terrain piece = {.kind = TERRAIN_BUILDING, .floors = 1, .wooden = cover->wooden};

    piece.rect = (Rect){near.x, near.y - 4 * reach, 8 * reach, 8 * reach};
    if (cover->kind == BEHIND_WINDOW) {
        VEC_PUSH(arena, piece.windows, near);
    } else if (cover->kind == BEHIND_DOOR) {
        VEC_PUSH(arena, piece.doors, near);
    } else if (cover->kind == BEHIND_CORNER) {
        piece.rect = (Rect){near.x - reach / 4, near.y + reach / 10, reach / 4, 8 * reach};
    } else if (cover->kind == BEHIND_WOODS) {
        piece = (Terrain){.kind = TERRAIN_WOODS, .rect = piece.rect, .dense = cover->dense};
        piece.floors = 1;
    } else {
        piece.kind = (TerrainKind)str_index(terrain_kind_words, cover_words[cover->kind]);
        piece.rect = (Rect){near.x - reach / 4, near.y - reach, reach / 4, 2 * reach};
    }
    return piece;
}

static const Setting *gallery_setting(Arena *arena, const Setting *model,
                                      const GalleryRequest *request, Diagnostics *diags)
{
    Setting *setting = arena_copy(arena, model, 1, sizeof *model);
    Length reach = setting->system->scale.reach;
    CoverRequest cover = {0};

    settings_read(arena, setting->schemas.options, "--options", request->options, &setting->options,
                  diags);
    settings_read(arena, &gallery_cover_schema, "--cover", request->cover, &cover, diags);

    setting->board = (Board){.size = {target_point.x + MARGIN, target_point.y + MARGIN}};
    if (cover.kind != BEHIND_NOTHING) {
        Terrain piece = cover_piece(arena, &cover, reach);
        VEC_PUSH(arena, setting->board.terrain, piece);
    }
    board_prepare(arena, &setting->board, reach, diags);
    return setting;
}

static Figure add_figure(Arena *arena, View *view, const char *id, int facing,
                         const WeaponType *type)
{
    const Schema *schema = view->setting->schemas.figure;
    Figure figure = {0};
    Weapon weapon = {0};

    schema_init(schema, &figure);
    figure.id = figure.name = figure.side = id;
    figure.side_index = view->sides.count;
    figure.spot.at = target_point;
    figure.facing = facing;

    schema_init(schema_field(schema, "weapons")->schema, &weapon);
    weapon.kind = type->id;
    weapon.type = type;
    weapon.rounds = type->rounds;
    weapon.drawn = true;
    VEC_PUSH(arena, figure.weapons, weapon);

    VEC_PUSH(arena, view->sides, (Side){.id = id, .name = id});
    VEC_PUSH(arena, view->figures, figure);
    return figure;
}

Lineup *gallery_open(Arena *arena, const Setting *setting, const WeaponType *weapon,
                     const GalleryRequest *request, Diagnostics *diags)
{
    int errors = diags->errors;
    View *view = NEW(arena, View);
    Lineup *gallery = NEW(arena, Lineup);

    setting = gallery_setting(arena, setting, request, diags);
    *view = (View){.kind = VIEWER_MODERATOR, .viewer = "moderator", .turn = 1, .setting = setting};
    view->ground = (Ground){&setting->board};
    gallery->view = view;
    gallery->firer = add_figure(arena, view, "firer", EAST, weapon);
    gallery->target = add_figure(arena, view, "target", WEST, weapon);
    view_index(arena, view);

    settings_read_figure(arena, setting, "--firer", request->firer, &gallery->firer, diags);
    settings_read_figure(arena, setting, "--target", request->target, &gallery->target, diags);
    if (request->order) {
        lineup_give_order(arena, gallery, request->order, diags);
    } else if (weapon->rounds == 0) {
        const Step throw = {.verb = system_verb(setting->system, ACTION_THROW)};
        gallery->step = arena_copy(arena, &throw, 1, sizeof throw);
    }
    return diags->errors == errors ? gallery : NULL;
}

void gallery_set_range(Lineup *gallery, Length range)
{
    gallery->firer.spot.at.x = gallery->target.spot.at.x - range;
}

bool odds_are_same(const Odds *a, const Odds *b)
{
    if (a->hit != b->hit || !str_equal(a->bar, b->bar) || !str_equal(a->band, b->band) ||
        !str_equal(a->cover, b->cover) || a->harms.count != b->harms.count) {
        return false;
    }
    for (int i = 0; i < a->harms.count; i++) {
        if (a->harms.items[i].value != b->harms.items[i].value ||
            !str_equal(a->harms.items[i].name, b->harms.items[i].name)) {
            return false;
        }
    }
    return true;
}

static Odds odds_at(Arena *arena, const Lineup *gallery, Length range, bool aimed)
{
    Lineup moved = *gallery;

    gallery_set_range(&moved, range);
    Odds odds = lineup_odds(arena, &moved, aimed);
    odds.range = range;
    return odds;
}

// The last range before `beyond` at which the odds are still those of `first`.
static Odds end_of_stretch(Arena *arena, const Lineup *gallery, Odds first, Length beyond,
                           bool aimed)
{
    while (beyond - first.range > 1) {
        Odds middle = odds_at(arena, gallery, (first.range + beyond) / 2, aimed);
        if (odds_are_same(&first, &middle)) {
            first = middle;
        } else {
            beyond = middle.range;
        }
    }
    return first;
}

// It steps a unit at a time, and halves its way to the exact edge wherever the odds have changed.
OddsList gallery_table(Arena *arena, const Lineup *gallery, bool aimed)
{
    const Setting *setting = gallery->view->setting;
    Length farthest = min_int(setting->options.sight, GALLERY_LENGTH);
    Odds here = odds_at(arena, gallery, setting->system->scale.reach, aimed);
    OddsList rows = {0};

    while (here.range < farthest) {
        Odds next = odds_at(arena, gallery, min_int(here.range + UNIT, farthest), aimed);
        if (!odds_are_same(&here, &next)) {
            Odds last = end_of_stretch(arena, gallery, here, next.range, aimed);
            VEC_PUSH(arena, rows, last);
            next = odds_at(arena, gallery, last.range + 1, aimed);
        }
        here = next;
    }
    VEC_PUSH(arena, rows, here);

    while (rows.count > 1 && rows.items[rows.count - 1].hit == 0) {
        rows.count--;
    }
    return rows;
}
