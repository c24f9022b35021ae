#include "subject.h"

#include "report/map.h"

enum {
    SAMPLES = 130, // along the longer side
    // In reaches.
    LARGEST_WHOLE = 100,
    SURROUNDINGS = 15,

    // Past these, shading would cost more than it tells.
    MOST_WATCHERS = 64,
    MOST_SHADED_PIECES = 400,
};

// A span that holds nothing yet has a width below zero.
static void span_add(Rect *span, Point at)
{
    *span = span->width < 0 ? (Rect){at.x, at.y} : rect_including(*span, at);
}

// Widens a stretch of one axis to at least `least`, in whole units, and keeps it on the board.
static void widen(Length *start, Length *length, Length least, Length limit)
{
    Length wanted = min_int((max_int(*length, least) + UNIT - 1) / UNIT * UNIT, limit);
    Length centred = (*start - (wanted - *length) / 2) / UNIT * UNIT;

    *start = clamp_int(centred, 0, limit - wanted);
    *length = wanted;
}

Rect map_window(const View *view)
{
    const Board *board = &view->setting->board;
    Rect whole = {0, 0, board->size.x, board->size.y};
    if (max_int(whole.width, whole.depth) <= LARGEST_WHOLE * board->reach) {
        return whole;
    }

    // In a great battle a player is shown the ground round his own men.
    Rect window = {.width = -1};
    Rect own = {.width = -1};
    FOR_EACH (const Figure, figure, view->figures) {
        if (figure->status != FIGURE_FLED && !figure->ghost) {
            span_add(&window, figure->spot.at);
        }
        if (view->kind == VIEWER_PLAYER && figure_in_fight(figure) && view_commands(view, figure)) {
            span_add(&own, figure->spot.at);
        }
    }
    if (own.width >= 0 && view->figures.count > MOST_TOKENS) {
        window = own;
    }
    if (window.width < 0) {
        return whole;
    }

    Length margin = 2 * SURROUNDINGS * board->reach;
    widen(&window.x, &window.width, max_int(window.width, window.depth) + margin, whole.width);
    widen(&window.y, &window.depth, max_int(window.depth + margin, window.width / 2), whole.depth);
    return window;
}

static bool is_watched(const View *view, const FigureList *watchers, Spot spot, int *likely)
{
    for (int tried = 0; tried < watchers->count; tried++) {
        int i = (*likely + tried) % watchers->count;
        if (setting_sees_spot(view->setting, &view->ground, watchers->items[i]->spot, spot,
                              false)) {
            *likely = i;
            return true;
        }
    }
    return false;
}

// What firelight shows and undergrowth hides has no simple outline, so it is tried row by row.
static void sample_ground_in_sight(Arena *arena, Subject *subject, const FigureList *watchers)
{
    Rect window = subject->window;
    Length step = max_int(max_int(window.width, window.depth) / SAMPLES, 1);
    int likely = 0;

    for (Length y = window.y; y <= window.y + window.depth; y += step) {
        Length from = -1;
        for (Length x = window.x; from >= 0 || x <= window.x + window.width; x += step) {
            Spot spot = {rect_nearest(window, (Point){x + step / 2, y + step / 2}), 0};
            bool is_seen =
                x <= window.x + window.width && is_watched(subject->view, watchers, spot, &likely);
            if (!is_seen && from >= 0) {
                VEC_PUSH(arena, subject->in_sight,
                         rect_corners(arena, (Rect){from, y, x - from, step}));
            }
            from = !is_seen ? -1 : from < 0 ? x : from;
        }
    }
}

static void find_ground_in_sight(Arena *arena, Subject *subject)
{
    const View *view = subject->view;
    Length range = view->setting->options.sight;
    FigureList watchers = {0};

    FOR_EACH (const Figure, figure, view->figures) {
        Point at = figure->spot.at;
        if (figure_in_fight(figure) && !figure->ghost && str_equal(figure->side, view->side) &&
            within(at, rect_nearest(subject->window, at), range)) {
            VEC_PUSH(arena, watchers, figure);
        }
    }
    subject->shaded = watchers.count <= MOST_WATCHERS;
    if (subject->shaded && setting_is_obscure(view->setting)) {
        sample_ground_in_sight(arena, subject, &watchers);
        return;
    }

    for (int i = 0; subject->shaded && i < watchers.count; i++) {
        Spot spot = watchers.items[i]->spot;
        const Terrain *lookout = spot.floor > 0 ? board_building_at(subject->board, spot.at) : NULL;
        if (lookout) {
            VEC_PUSH(arena, subject->lookouts, lookout);
        }
        ground_in_sight(arena, &view->ground, spot, range,
                        lookout ? &subject->overlooked : &subject->in_sight);
    }
}

Subject subject_of(Arena *arena, const View *view, Rect window)
{
    const Board *board = &view->setting->board;
    Subject subject = {view, board, window, board_terrain_in(arena, board, window)};

    FOR_EACH (const Figure, figure, view->figures) {
        if (figure->status != FIGURE_FLED && rect_contains(window, figure->spot.at)) {
            VEC_PUSH(arena, subject.figures, figure);
        }
    }
    FOR_EACH (const Thing, thing, view->things) {
        if (!thing->gone && rect_contains(window, thing->spot.at)) {
            VEC_PUSH(arena, subject.things, thing);
        }
    }
    if (view->kind == VIEWER_PLAYER && view->setting->options.fog && !view->result &&
        !view->deploying && subject.pieces.count <= MOST_SHADED_PIECES) {
        find_ground_in_sight(arena, &subject);
    }
    return subject;
}

const char *light_caption(Arena *arena, const Setting *setting)
{
    return setting->options.light == LIGHT_DAY
               ? NULL
               : str_format(arena, "%s: sight is %s %s", light_words[setting->options.light],
                            str_hundredths(arena, setting_unlit_sight(setting)),
                            setting->system->scale.unit);
}

int side_rank(const View *view, const char *side)
{
    int rank = 0;

    FOR_EACH (const Side, other, view->sides) {
        if (str_equal(other->id, side)) {
            return other->neutral ? -1 : rank;
        }
        rank += !other->neutral;
    }
    return -1;
}
