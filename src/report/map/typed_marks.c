// The figures, things and names of the map in characters.
#include <glib.h>

#include "base/text.h"
#include "sheet.h"
#include "typist.h"

enum {
    LETTERS = 26,
    MOST_NUMBERED = 9,
    LONGEST_NAME = 30,
};

// What anything may be written over.
static const char open_ground[] = " .,&";

static bool is_free(const Canvas *canvas, Point cell)
{
    char mark = canvas_get(canvas, cell);
    return mark && strchr(open_ground, mark);
}

// The nearest free cell that is on the same side of the walls, or else the point's own.
static Point free_cell(const Typist *typist, Point at)
{
    const Canvas *canvas = &typist->canvas;
    const Terrain *home = board_building_at(typist->subject.board, at);
    Point own = canvas_cell(canvas, at);
    Point best = own;
    int64_t least = INT64_MAX;

    for (int i = 0; i < 9 && !is_free(canvas, own); i++) {
        Point cell = {own.x + i % 3 - 1, own.y + i / 3 - 1};
        Point middle = canvas_point(canvas, cell);
        if (is_free(canvas, cell) && distance_squared(middle, at) < least &&
            board_building_at(typist->subject.board, middle) == home) {
            least = distance_squared(middle, at);
            best = cell;
        }
    }
    return best;
}

static void explain(Typist *typist, char mark, const char *name, const char *remark)
{
    Arena *arena = typist->arena;
    TextList lines = text_wrap(arena, text_one_line(arena, name), LONGEST_NAME);

    VEC_PUSH(arena, typist->legend,
             str_format(arena, "%c %s%s%s", mark, lines.count > 0 ? lines.items[0] : "",
                        lines.count > 1 ? "..." : "", remark));
}

// The first free letter of his id, or else of the alphabet.
static char letter_for(const char *id, bool taken[LETTERS])
{
    int choice = 0;

    while (*id && (!g_ascii_islower(*id) || taken[*id - 'a'])) {
        id++;
    }
    while (choice < LETTERS - 1 && (*id ? choice != *id - 'a' : taken[choice])) {
        choice++;
    }
    taken[choice] = true;
    return (char)('A' + choice);
}

static const char *remark_on(Arena *arena, const Figure *figure)
{
    if (!figure_in_fight(figure)) {
        return str_format(arena, " (%s)", figure_status_words[figure->status]);
    }
    if (figure->ghost) {
        return figure->arrives ? "" : " (last seen)";
    }
    return figure->spot.floor > 0 ? " (upstairs)" : "";
}

static void type_each_figure(Typist *typist)
{
    const FigureList *figures = &typist->subject.figures;
    Canvas *canvas = &typist->canvas;
    bool taken[LETTERS] = {0};

    for (int i = 0; i < figures->count; i++) {
        const Figure *figure = figures->items[i];
        char letter = letter_for(figure->id, taken);
        Point cell = free_cell(typist, figure->spot.at);
        Point after = {cell.x + 1, cell.y};

        canvas_put(canvas, cell, letter);
        if (figure->ghost && figure_in_fight(figure) && is_free(canvas, after)) {
            canvas_put(canvas, after, '?');
        }
        explain(typist, letter, figure->name, remark_on(typist->arena, figure));
    }
}

// With more figures than letters, a letter stands for a side.
static void type_crowd(Typist *typist)
{
    const View *view = typist->subject.view;
    const FigureList *figures = &typist->subject.figures;
    char *letters = NEW_ARRAY(typist->arena, char, view->sides.count);
    bool taken[LETTERS] = {0};

    for (int i = 0; i < view->sides.count; i++) {
        letters[i] = letter_for(view->sides.items[i].id, taken);
        explain(typist, letters[i], text_capitalize(typist->arena, view->sides.items[i].name), "");
    }
    for (int i = 0; i < figures->count; i++) {
        const Figure *figure = figures->items[i];
        if (figure_in_fight(figure) && !figure->ghost && figure->side_index < view->sides.count) {
            canvas_mark(&typist->canvas, figure->spot.at, letters[figure->side_index]);
        }
    }
}

void type_figures(Typist *typist)
{
    if (typist->subject.figures.count > LETTERS) {
        type_crowd(typist);
    } else {
        type_each_figure(typist);
    }
}

void type_things(Typist *typist)
{
    for (int i = 0; i < typist->subject.things.count; i++) {
        const Thing *thing = typist->subject.things.items[i];
        Point cell = free_cell(typist, thing->spot.at);
        if (thing->holders.count == 0 && is_free(&typist->canvas, cell)) {
            canvas_put(&typist->canvas, cell, "$@#"[thing->kind]);
        }
    }
}

void type_word(Canvas *canvas, Point middle, const char *word)
{
    int length = (int)strlen(word);

    for (int i = 0; i < length; i++) {
        canvas_put(canvas, (Point){middle.x - length / 2 + i, middle.y}, word[i]);
    }
}

static bool word_fits(const Canvas *canvas, Point middle, const char *word, Rect area)
{
    int length = (int)strlen(word);
    bool fits = rect_contains(area, canvas_point(canvas, middle));

    for (int i = 0; i < length && fits; i++) {
        fits = g_ascii_isprint(word[i]) &&
               is_free(canvas, (Point){middle.x - length / 2 + i, middle.y});
    }
    return fits;
}

// Near the middle of the area, broken between words.
static bool type_name(Typist *typist, const char *name, Rect area)
{
    Canvas *canvas = &typist->canvas;
    const char *folded = text_fold(typist->arena, name);
    int width = area.width / canvas->step - 1;
    Point centre = canvas_cell(canvas, rect_centre(area));
    TextList lines = text_wrap(typist->arena, folded, max_int(width, 1));

    if (!str_equal(str_join(typist->arena, &lines, " ", " "), folded)) {
        return false;
    }
    for (int shift = 0; shift < 5; shift++) {
        int top = centre.y - lines.count / 2 + (shift % 2 ? (shift + 1) / 2 : -shift / 2);
        bool fits = true;
        for (int i = 0; i < lines.count && fits; i++) {
            fits = word_fits(canvas, (Point){centre.x, top + i}, lines.items[i], area);
        }
        for (int i = 0; i < lines.count && fits; i++) {
            type_word(canvas, (Point){centre.x, top + i}, lines.items[i]);
        }
        if (fits) {
            return true;
        }
    }
    return false;
}

// Names are in small letters, since capitals are figures. One that will not fit gets a number.
void type_place(Typist *typist, const Place *place)
{
    Canvas *canvas = &typist->canvas;
    Rect area = place->rect;
    Point centre = rect_centre(area);
    if (!rect_contains(canvas->window, centre) || area.width + area.depth < canvas->step ||
        type_name(typist, place->name, area)) {
        return;
    }

    Point cell = free_cell(typist, centre);
    if (typist->numbered < MOST_NUMBERED && is_free(canvas, cell)) {
        char digit = (char)('1' + typist->numbered++);
        canvas_put(canvas, cell, digit);
        explain(typist, digit, place->name, "");
    }
}
