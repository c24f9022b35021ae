// What a map of one window has to show, whether it is drawn or typed.
#pragma once

#include "board/survey.h"
#include "view/view.h"

// More figures than this are drawn as a crowd of dots.
enum {
    MOST_TOKENS = 200
};

typedef struct {
    const View *view;
    const Board *board;
    Rect window;
    TerrainList pieces;
    FigureList figures;
    ThingList things;

    bool shaded;            // if so, all is out of sight but these
    PolygonList overlooked; // seen from upstairs, except for the dead ground round `lookouts`
    TerrainList lookouts;
    PolygonList in_sight;
} Subject;

Subject subject_of(Arena *arena, const View *view, Rect window);
const char *subject_text(Arena *arena, const Subject *subject, int width);
// NULL by day.
const char *light_caption(Arena *arena, const Setting *setting);
// The side's place among those that fight, or -1 for a neutral.
int side_rank(const View *view, const char *side);
