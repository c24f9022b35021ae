// What the files that settle spots share.
#pragma once

#include "../grammar/parser.h"
#include "../stages/stages.h"

// A barrel, rock or the like. The text map draws all alike, so one may go by the name of another.
bool is_lump(int kind);
Feature scenery_nearest_to(const Parser *parser, Target scenery, Point point);
// The landmark's nearest point to `from`. With no landmark, it is himself.
bool landmark_point(const Parser *parser, Target landmark, Point from, Point *point);
