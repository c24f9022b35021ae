// What a line was meant to be, in a text that mixes orders with anything else, such as a mail.
#pragma once

#include "view/view.h"

typedef enum {
    SENSE_NOTHING, // blank, a comment or a rule
    SENSE_TALK,
    SENSE_FAINT,    // could be an order, or a line of a signature: "Shop: open"
    SENSE_DOUBTFUL, // an order within prose: "Have Rook shoot Cole"
    SENSE_NAME,     // one of his figures, and no more
    SENSE_STEPS,    // with no figure
    SENSE_ORDER,
    SENSE_SPEECH,
    SENSE_PLAY_ON,
    SENSE_HEADING, // the game, the turn or the password
    SENSE_END,
} Sense;

typedef struct {
    Sense is;
    bool is_sound;    // it has no fault of grammar or of names
    bool is_coloured; // some of its words were passed over
    bool begins_with_own_figure;
    bool begins_with_verb;
    bool has_target;       // of steps: a point, or another's figure
    bool aims_at_somebody; // of talk: a verb comes before another's figure or a point
} LineSense;

// Only a `thorough` look finds orders that are misspelt or within prose. It is slow.
LineSense line_sense(const View *view, const char *text, bool thorough);

static inline bool sense_is_order(LineSense sense)
{
    return sense.is == SENSE_ORDER || sense.is == SENSE_SPEECH || sense.is == SENSE_PLAY_ON;
}
