// The names of figures and things.
#include "base/text.h"
#include "layers.h"

#define COLOUR_NEUTRAL_NAME OPAQUE(0x524c40)

enum {
    MOST_LETTERED = 60,
    ODDS_WIDTH = 37 * PIXEL,
    ODDS_HEIGHT = 19 * PIXEL,
    LONGEST_NAME = 135 * PIXEL,
};

// One word is enough where it is also his id, which is what orders call him.
static const char *short_name(Arena *arena, const Figure *figure, Font font)
{
    TextList words = str_split(arena, figure->name, ' ');

    FOR_EACH (const char *const, word, words) {
        if (str_equal(text_fold(arena, *word), figure->id)) {
            return text_capitalize(arena, *word);
        }
    }
    bool fits = font_width(font, figure->name) <= LONGEST_NAME;
    return fits ? figure->name : text_capitalize(arena, figure->id);
}

static void letter_figure(Chart *chart, const Figure *figure, Point at)
{
    Scene *scene = chart->sheet.scene;
    bool stands = token_state(figure) <= TOKEN_LOW;
    Font font = stands ? (Font){FACE_BOLD, 160} : (Font){FACE_ITALIC, 145};
    int side = side_rank(chart->subject.view, figure->side);
    Label label = {short_name(scene->arena, figure, font), font,
                   side < 0 ? COLOUR_NEUTRAL_NAME : side_colour(side), .is_needed = true};

    if (figure->spot.floor > 0) {
        label.text = str_format(scene->arena, "%s ↑", label.text);
        chart->used[SIGN_UPSTAIRS] = true;
    }

    scene_group(scene, "label");
    scene_datum(scene, "label", figure->id);
    label_beside(&chart->sheet, label, at, chart->radius * 6 / 5);
    scene_end(scene);
}

// The page pins a player's chance of a hit above each enemy.
static void keep_room_for_odds(Chart *chart)
{
    const View *view = chart->subject.view;
    const FigureList *figures = &chart->subject.figures;

    for (int i = 0; i < figures->count; i++) {
        const Figure *figure = figures->items[i];
        if (token_state(figure) <= TOKEN_LOW && !str_equal(figure->side, view->side) &&
            !view->sides.items[figure->side_index].neutral) {
            Point foot = {chart->signs[i].x, chart->signs[i].y - chart->radius * 6 / 5};
            Rect odds = {foot.x - ODDS_WIDTH / 2, foot.y - ODDS_HEIGHT, ODDS_WIDTH, ODDS_HEIGHT};
            sheet_claim(&chart->sheet, CLAIM_KEPT, odds);
        }
    }
}

void letter_figures(Chart *chart)
{
    const FigureList *figures = &chart->subject.figures;
    const char *own_side = chart->subject.view->side;
    int lettered = 0;

    if (own_side && !chart->subject.view->result && figures->count <= MOST_LETTERED) {
        keep_room_for_odds(chart);
    }
    // Where room runs short, his own side has first call on it, and the fallen last.
    for (int turn = 0; turn < 3 && !is_crowded(chart); turn++) {
        for (int i = 0; i < figures->count; i++) {
            const Figure *figure = figures->items[i];
            int rank = figure_in_fight(figure) ? !str_equal(figure->side, own_side) : 2;
            if (rank == turn && lettered++ < MOST_LETTERED) {
                letter_figure(chart, figure, chart->signs[i]);
            }
        }
    }
}

void letter_things(Chart *chart)
{
    const ThingList *things = &chart->subject.things;

    for (int i = 0; i < min_int(things->count, MOST_LETTERED) && !is_crowded(chart); i++) {
        const Thing *thing = things->items[i];
        const char *title = thing->name;
        // Weapons fall where the map is already crowded, so the key explains them.
        if (thing->kind == THING_OBJECT ? !thing->weapon : thing->holders.count == 0) {
            Label label = {
                str_starts(title, "the ") ? title + 4 : title, {FACE_ITALIC, 130}, COLOUR_INK};
            scene_group(chart->sheet.scene, "label");
            scene_datum(chart->sheet.scene, "label", thing->id);
            label_beside(&chart->sheet, label, thing_point(chart, thing),
                         chart->radius * (thing->kind == THING_OBJECT ? 2 : 3) / 2);
            scene_end(chart->sheet.scene);
        }
    }
}
