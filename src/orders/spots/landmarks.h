// What the files that settle spots share.
#pragma once

#include "../grammar/parser.h"
#include "../stages/stages.h"

Feature scenery_nearest_to(const Parser *parser, Target scenery, Point point);
// The landmark's nearest point to `from`. With no landmark, it is himself.
bool landmark_point(const Parser *parser, Target landmark, Point from, Point *point);
