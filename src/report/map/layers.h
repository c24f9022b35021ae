// The layers of a map that change from turn to turn.
#pragma once

#include "sheet.h"
#include "subject.h"

typedef enum {
    SIGN_OWN,
    SIGN_LOW,
    SIGN_OUT,
    SIGN_DEAD,
    SIGN_GHOST,
    SIGN_WOUND,
    SIGN_UPSTAIRS,
    SIGN_WEAPON,
    SIGN_MOVE,
    SIGN_HIT,
    SIGN_MISS,
    SIGN_DOOR,
    SIGN_WINDOW,
    SIGN_UNSEEN,
    SIGN_DARK,
    SIGN_COUNT,
} Sign;

typedef struct {
    Sheet sheet;
    Subject subject;
    int radius;            // of a figure
    bool used[SIGN_COUNT]; // the key explains only these
    Point *signs;          // where each of the subject's figures has been drawn
} Chart;

// Whether figures are drawn as dots.
bool is_crowded(const Chart *chart);
TokenState token_state(const Figure *figure);
Point thing_point(const Chart *chart, const Thing *thing);

void draw_traces(Chart *chart);
void draw_things(Chart *chart);
void draw_figures(Chart *chart);
void letter_figures(Chart *chart);
void letter_things(Chart *chart);

// Both go below the frame. The first only measures, and gives the height of the whole sheet.
int key_bottom(Chart *chart);
void draw_key(Chart *chart);
