// The key under the map: the sides, then each sign that the map uses.
#include "base/text.h"
#include "layers.h"

enum {
    ROW = 25 * PIXEL,
    SIGN_WIDTH = 27 * PIXEL,
    GAP = 12 * PIXEL,
    RADIUS = 7 * PIXEL,
    LONGEST_ENTRY = 220 * PIXEL,
};

static const Font font = {FACE_ROMAN, 140};

typedef struct {
    const char *text;
    Sign sign; // SIGN_COUNT for a side
    int side;
    int width;
    Point at; // the middle of its left edge
} Entry;

typedef VEC(Entry) EntryList;

static EntryList list_entries(const Chart *chart)
{
    static const char *const meanings[] = {
        [SIGN_OWN] = "yours",
        [SIGN_LOW] = "ducked, down",
        [SIGN_OUT] = "out of the fight",
        [SIGN_DEAD] = "killed",
        [SIGN_GHOST] = "last seen",
        [SIGN_WOUND] = "wounded",
        [SIGN_UPSTAIRS] = "upstairs",
        [SIGN_MOVE] = "move",
        [SIGN_HIT] = "hit",
        [SIGN_MISS] = "miss",
        [SIGN_DOOR] = "door",
        [SIGN_WINDOW] = "window",
        [SIGN_UNSEEN] = "out of sight",
        [SIGN_WEAPON] = "weapon",
        [SIGN_DARK] = NULL,
    };
    Arena *arena = chart->sheet.scene->arena;
    const View *view = chart->subject.view;
    EntryList entries = {0};

    FOR_EACH (const Side, side, view->sides) {
        const char *title =
            text_fitted(arena, text_capitalize(arena, side->name), font, LONGEST_ENTRY);
        VEC_PUSH(arena, entries, (Entry){title, SIGN_COUNT, side_rank(view, side->id)});
    }
    for (int sign = 0; sign < SIGN_COUNT; sign++) {
        int side = sign == SIGN_OWN ? side_rank(view, view->side) : -1;
        if (sign == SIGN_DARK && view->setting->options.light != LIGHT_DAY) {
            VEC_PUSH(arena, entries, (Entry){light_caption(arena, view->setting), SIGN_DARK, side});
        } else if (chart->used[sign]) {
            VEC_PUSH(arena, entries, (Entry){meanings[sign], (Sign)sign, side});
        }
    }
    return entries;
}

static int key_top(const Chart *chart)
{
    return chart->sheet.frame.y + chart->sheet.frame.depth + 32 * PIXEL;
}

// In centred rows.
static EntryList lay_out(const Chart *chart)
{
    EntryList entries = list_entries(chart);
    int y = key_top(chart) + ROW / 2;

    FOR_EACH (Entry, entry, entries) {
        entry->width = SIGN_WIDTH + font_width(font, entry->text) + GAP;
    }
    for (int first = 0, end = 0; first < entries.count; first = end, y += ROW) {
        int width = 0;
        while (end < entries.count &&
               width + entries.items[end].width <= SHEET_WIDTH - SHEET_MARGIN) {
            width += entries.items[end++].width;
        }
        for (int i = first, x = (SHEET_WIDTH - width + GAP) / 2; i < end; i++) {
            entries.items[i].at = (Point){x, y};
            x += entries.items[i].width;
        }
    }
    return entries;
}

int key_bottom(Chart *chart)
{
    EntryList entries = lay_out(chart);
    int last_row = entries.count > 0 ? entries.items[entries.count - 1].at.y : key_top(chart);
    return last_row + ROW / 2 + 9 * PIXEL;
}

static void draw_sign(Scene *scene, const Entry *entry)
{
    static const TokenState states[SIGN_COUNT + 1] = {
        [SIGN_LOW] = TOKEN_LOW,
        [SIGN_OUT] = TOKEN_OUT,
        [SIGN_DEAD] = TOKEN_DEAD,
        [SIGN_GHOST] = TOKEN_GHOST,
    };
    Point at = {entry->at.x + 13 * PIXEL, entry->at.y};
    Point ends[] = {{at.x - 11 * PIXEL, at.y}, {at.x + 9 * PIXEL, at.y}};
    Sign sign = entry->sign;

    if (sign == SIGN_MOVE) {
        draw_move(scene, ends, 2, side_colour(-1), 0);
    } else if (sign == SIGN_HIT || sign == SIGN_MISS) {
        draw_shot(scene, ends[0], ends[1], sign == SIGN_HIT, sign == SIGN_HIT ? 5 * PIXEL : 0);
    } else if (sign == SIGN_DOOR || sign == SIGN_WINDOW) {
        scene_path(scene, (Ink){sign == SIGN_DOOR ? COLOUR_GOLD : COLOUR_GLASS, COLOUR_INK, 8});
        pen_rect(scene, (Rect){ends[0].x, at.y - 22, 20 * PIXEL, 44});
    } else if (sign == SIGN_UNSEEN) {
        Rect patch = {ends[0].x, at.y - RADIUS, 20 * PIXEL, 2 * RADIUS};
        scene_path(scene, (Ink){COLOUR_SHADE, COLOUR_SEPIA, 7});
        pen_rect(scene, patch);
        draw_hatching(scene, patch);
    } else if (sign == SIGN_DARK) {
        scene_path(scene, (Ink){COLOUR_GOLD, COLOUR_INK, 7});
        pen_move(scene, (Point){at.x, at.y - RADIUS});
        pen_bow(scene, (Point){at.x, at.y + RADIUS}, RADIUS);
        pen_line(scene, (Point){at.x + RADIUS / 3, at.y});
        pen_close(scene);
    } else if (sign == SIGN_WEAPON) {
        draw_weapon(scene, at, RADIUS, false);
    } else if (sign == SIGN_UPSTAIRS) {
        scene_text(scene, (Ink){.fill = COLOUR_INK}, (Font){FACE_BOLD, 160},
                   (Point){at.x + 40, at.y + 50}, "↑");
    } else {
        draw_token(scene, &(Token){at, RADIUS, entry->side, states[sign], -1, sign == SIGN_WOUND,
                                   sign == SIGN_OWN});
    }
}

void draw_key(Chart *chart)
{
    Scene *scene = chart->sheet.scene;
    EntryList entries = lay_out(chart);

    scene_group(scene, "layer key");
    FOR_EACH (const Entry, entry, entries) {
        Point at = {entry->at.x + (SIGN_WIDTH + entry->width - GAP) / 2, entry->at.y + 48};
        scene_group(scene, "entry");
        draw_sign(scene, entry);
        scene_text(scene, (Ink){.fill = COLOUR_INK}, font, at, entry->text);
        scene_end(scene);
    }
    scene_end(scene);
}
