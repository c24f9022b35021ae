// Puts a map's layers together.
#include "report/map.h"

#include "base/text.h"
#include "layers.h"

#define COLOUR_NIGHT 0x27356b

enum {
    PNG_ZOOM = 150, // sharp on a phone's dense screen
    MOST_PLACES = 60,
    SIGN_SIZE = 28 * PIXEL,
    SIGN_RADIUS = 10 * PIXEL,
};

static void light_polygons(Sheet *sheet, const PolygonList *polygons)
{
    scene_path(sheet->scene, (Ink){.fill = COLOUR_GROUND});
    FOR_EACH (const PointList, polygon, *polygons) {
        sheet_outline(sheet, polygon, true);
    }
}

// The ground is hatched, and what he sees is painted light over it.
static void draw_ground(Chart *chart)
{
    Sheet *sheet = &chart->sheet;
    const Subject *subject = &chart->subject;
    int dead_ground = 2 * sheet_length(sheet, DEAD_GROUND * subject->board->reach);
    Ink lookout_inks[] = {{.line = COLOUR_SHADE, .width = dead_ground}, {.fill = COLOUR_GROUND}};

    scene_group(sheet->scene, "layer ground");
    scene_path(sheet->scene, (Ink){.fill = subject->shaded ? COLOUR_SHADE : COLOUR_GROUND});
    pen_rect(sheet->scene, sheet->frame);
    if (subject->shaded) {
        draw_hatching(sheet->scene, sheet->frame);
    }

    if (subject->view->setting->options.light != LIGHT_DAY) {
        bool is_night = subject->view->setting->options.light == LIGHT_NIGHT;
        int depth = (is_night ? 2 : 1) * (subject->shaded ? 16 : 8);
        scene_path(sheet->scene, (Ink){.fill = FADED(COLOUR_NIGHT, depth)});
        pen_rect(sheet->scene, sheet->frame);
    }

    light_polygons(sheet, &subject->overlooked);
    for (int coat = 0; coat < COUNT_OF(lookout_inks); coat++) {
        for (int i = 0; i < subject->lookouts.count; i++) {
            scene_path(sheet->scene, lookout_inks[coat]);
            sheet_outline(sheet, &subject->lookouts.items[i]->outline, true);
        }
    }
    light_polygons(sheet, &subject->in_sight);
    scene_end(sheet->scene);
    chart->used[SIGN_UNSEEN] = subject->shaded;
}

static void draw_area(Sheet *sheet, Rect area, Colour colour, Colour fill)
{
    Rect box = sheet_rect(sheet, area);

    if (box.width > 0 && box.depth > 0) {
        scene_path(sheet->scene, (Ink){fill, FADED(colour, 80), 11, 60, 45});
        pen_rect(sheet->scene, box);
    }
}

static bool shows_zone(const View *view, const Side *side)
{
    return view->deploying && side->deploy.width > 0;
}

static void draw_places(Chart *chart)
{
    const View *view = chart->subject.view;
    Scene *scene = chart->sheet.scene;

    scene_group(scene, "layer places");
    for (int i = 0; i < min_int(view->setting->own_places.count, MOST_PLACES); i++) {
        const Place *place = &view->setting->own_places.items[i];
        scene_group(scene, "place");
        scene_datum(scene, "place", place->id);
        // A tint would pass for unseen ground.
        draw_area(&chart->sheet, place->rect, COLOUR_SEPIA, 0);
        scene_end(scene);
    }
    FOR_EACH (const Side, side, view->sides) {
        if (shows_zone(view, side)) {
            scene_group(scene, "zone");
            scene_datum(scene, "side", side->id);
            Colour colour = side_colour(side_rank(view, side->id));
            draw_area(&chart->sheet, side->deploy, colour, FADED(colour, 10));
            scene_end(scene);
        }
    }
    scene_end(scene);
}

static void letter_places(Chart *chart)
{
    const View *view = chart->subject.view;
    Sheet *sheet = &chart->sheet;
    Arena *arena = sheet->scene->arena;
    Font font = {FACE_ITALIC, 155, 8};

    for (int i = 0; i < min_int(view->setting->own_places.count, MOST_PLACES); i++) {
        const Place *place = &view->setting->own_places.items[i];
        Label label = {place->name ? place->name : place->id, font, OPAQUE(0x64492b)};
        label_area(sheet, label, place->rect);
    }
    FOR_EACH (const Side, side, view->sides) {
        if (shows_zone(view, side)) {
            const char *text = str_format(arena, "Set-up: %s", text_capitalize(arena, side->name));
            label_area(sheet, (Label){text, font, side_colour(side_rank(view, side->id))},
                       side->deploy);
        }
    }
}

static void note_openings(Chart *chart)
{
    const TerrainList *pieces = &chart->subject.pieces;

    for (int i = 0; i < pieces->count && shows_detail(&chart->sheet, pieces); i++) {
        const Terrain *terrain = pieces->items[i];
        chart->used[SIGN_DOOR] |= terrain->doors.count > 0;
        chart->used[SIGN_WINDOW] |= terrain->windows.count + terrain->upper_windows.count > 0;
    }
}

static const char *heading_note(Arena *arena, const Subject *subject)
{
    const View *view = subject->view;
    const char *when = str_format(arena, "Before turn %d", view->turn);
    bool whole = subject->window.width == subject->board->size.x &&
                 subject->window.depth == subject->board->size.y;

    if (view->result || view->deploying) {
        when = view->result ? "At the end" : "Before the set-up";
    }
    return str_format(arena, "%s · grid in %s%s", when,
                      str_equal(view->setting->system->scale.unit, "cm") ? "centimetres" : "inches",
                      whole ? "" : " · part of the board");
}

static Scene draw_map(Arena *arena, Subject subject)
{
    const View *view = subject.view;
    Rect window = subject.window;
    const char *title = view->title ? view->title : view->game;
    Scene scene = {arena, .classes = "sixgun-map", .description = text_one_line(arena, title)};
    Chart chart = {{&scene, subject.board, window, map_frame(window)}, subject};
    Sheet *sheet = &chart.sheet;
    int smallest = subject.figures.count > 40 ? 5 * PIXEL : 7 * PIXEL;

    chart.radius =
        clamp_int(sheet_length(sheet, subject.board->reach) * 11 / 20, smallest, 12 * PIXEL);
    sheet_open(sheet, "board");
    scene_datum(&scene, "radius", str_format(arena, "%d", chart.radius));
    draw_ground(&chart);
    draw_grid(sheet);
    draw_places(&chart);
    draw_terrain(sheet, &view->ground, &subject.pieces, view->setting->options.light != LIGHT_DAY);
    note_openings(&chart);
    draw_traces(&chart);
    draw_things(&chart);
    draw_figures(&chart);

    scene_group(&scene, "layer labels");
    reserve_terrain_names(sheet, &subject.pieces);
    letter_figures(&chart);
    letter_terrain(sheet, &subject.pieces);
    letter_places(&chart);
    letter_things(&chart);
    scene_end(&scene);
    scene_end(&scene);

    scene.size = (Point){SHEET_WIDTH, key_bottom(&chart) / (2 * PIXEL) * (2 * PIXEL)};
    draw_border(sheet, title, heading_note(arena, &subject));
    draw_key(&chart);
    return scene;
}

const char *map_svg_of(Arena *arena, const View *view, Rect window)
{
    Arena *scratch = arena_new();
    Scene scene = draw_map(scratch, subject_of(scratch, view, window));
    const char *svg = str_copy(arena, scene_svg(&scene));

    arena_free(scratch);
    return svg;
}

Maps map_pair(Arena *arena, const View *view, int width)
{
    Arena *scratch = arena_new();
    Subject subject = subject_of(scratch, view, map_window(view));
    Scene scene = draw_map(scratch, subject);
    Maps maps = {str_copy(arena, subject_text(scratch, &subject, width)),
                 str_copy(arena, scene_svg(&scene))};

    arena_free(scratch);
    return maps;
}

Bytes map_png_of(Arena *arena, const View *view, Rect window)
{
    Scene scene = draw_map(arena, subject_of(arena, view, window));
    return scene_png(&scene, PNG_ZOOM);
}

const char *map_svg(Arena *arena, const View *view)
{
    return map_svg_of(arena, view, map_window(view));
}

Bytes map_png(Arena *arena, const View *view)
{
    return map_png_of(arena, view, map_window(view));
}

const char *map_sign_svg(Arena *arena, const View *view, const char *side)
{
    Scene scene = {arena, {SIGN_SIZE, SIGN_SIZE}, "sixgun-sign"};
    const Side *known = view_side(view, side);

    scene.description = known ? text_one_line(arena, text_capitalize(arena, known->name)) : "";
    draw_token(
        &scene,
        &(Token){{SIGN_SIZE / 2, SIGN_SIZE / 2}, SIGN_RADIUS, side_rank(view, side), TOKEN_UP, -1});
    return scene_svg(&scene);
}

const char *map_side_colour(Arena *arena, const View *view, const char *side)
{
    return str_format(arena, "#%06x", (unsigned)(side_colour(side_rank(view, side)) & 0xffffff));
}
