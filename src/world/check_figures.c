// Figures: their ids, places and weapons.
#include "base/limits.h"
#include "checks.h"

void check_figure_ids(Checker *checker)
{
    Game *game = checker->game;
    for (int i = 0; i < game->figures.count; i++) {
        Figure *figure = &game->figures.items[i];
        check_new_id(checker, &figure->origin, figure->id, &game->figure_index, i);
        if (!figure->name && figure->id) {
            figure->name = name_from_id(checker->arena, figure->id);
        }
        figure->facing = (figure->facing + 360) % 360;
    }

    const Node *list = node_get(game->origin.node, "figures");
    if (list && list->type == NODE_LIST && list->count == 0) {
        diag_error(checker->diags, list->mark,
                   "there are no figures; add one, such as {id: pete, side: outlaws, at: [2, 2]}");
    }
}

// Weapons of no known type are dropped, so that the rule system meets only whole ones.
static void check_weapons(Checker *checker, Figure *figure)
{
    int kept = 0;
    for (int i = 0; i < figure->weapons.count; i++) {
        Weapon *weapon = &figure->weapons.items[i];
        if (i == 0 && !weapon->drawn && !origin_has(&weapon->origin, "drawn")) {
            weapon->drawn = true;
        }
        if (check_weapon(checker, weapon)) {
            figure->weapons.items[kept++] = *weapon;
        }
    }
    figure->weapons.count = kept;
}

static void check_links(Checker *checker, const Figure *figure)
{
    for (int slot = 0; slot < FIGURE_LINKS; slot++) {
        const char *id = figure->links[slot];
        if (!id || game_thing(checker->game, id)) {
            continue;
        }

        const Field *field = checker->game->setting.schemas.figure->fields;
        while (field->key && field->offset != FIGURE_LINK(slot)) {
            field++;
        }
        check_key_names(checker, NAMES_FIGURE, id, &figure->origin, field->key);
    }
}

// `taken` has the sole traits of the earlier figures of his side.
static void check_sole_traits(Checker *checker, const Figure *figure, unsigned *taken)
{
    const Setting *setting = &checker->game->setting;
    unsigned own =
        figure_in_fight(figure) ? figure->traits & setting->system->fields.sole_traits : 0;
    unsigned shared = own & *taken;
    *taken |= own;
    for (int trait = 0; shared != 0; trait++, shared >>= 1) {
        if (shared & 1U) {
            diag_error(checker->diags, origin_mark(&figure->origin, "traits"),
                       "side '%s' has a %s already, and may have only one; remove this trait",
                       checker->game->sides.items[figure->side_index].id,
                       schema_field(setting->schemas.figure, "traits")->words[trait]);
        }
    }
}

void check_figures(Checker *checker)
{
    const Setting *setting = &checker->game->setting;
    unsigned sole_traits[LIMIT_SIDES] = {0};
    FOR_EACH (Figure, figure, checker->game->figures) {
        check_weapons(checker, figure);
        check_links(checker, figure);
        check_key_names(checker, NAMES_PLACE, figure->stays_in, &figure->origin, "stays_in");
        if (!figure->id) {
            continue;
        }

        if (figure->status != FIGURE_FLED) {
            check_spot(checker, &figure->origin, figure->id, figure->spot, figure_in_fight(figure));
        }
        if (game_side(checker->game, figure->side)) {
            check_sole_traits(checker, figure, &sole_traits[figure->side_index]);
        }
        if (setting->system->fields.prepare_figure) {
            setting->system->fields.prepare_figure(setting, figure, checker->diags);
        }
    }
}
