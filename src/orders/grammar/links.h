// What the files that tie targets to verbs have in common.
#pragma once

#include "parser.h"

#define PLAIN (LINK(NONE) | LINK(TO) | LINK(AT) | LINK(TOWARD) | LINK(ON) | LINK(FOR) | LINK(IN))
#define WHERE                                                                                      \
    (LINK(AT) | LINK(IN) | LINK(ON) | LINK(NEAR) | LINK(BY) | LINK(BEHIND) | LINK(OUTSIDE))

// draft.c
// Makes the step one of taking cover behind what lies nearest to the landmark.
bool shelter_by(const Parser *parser, Step *step, Target landmark);
void change_verb(const Parser *parser, Draft *draft, int action);
bool first_do(Parser *parser, Draft *draft, int action, Relation relation, Target target);
// The step so far goes before, and a new one takes its place.
void then_do(Parser *parser, Draft *draft, int action, Target target);
Step wait_until(const Parser *parser, Condition condition, Mark mark);
bool set_target(Draft *draft, Relation relation, Target target);
// "escape with the gold", "ride the black to the bank": unless he has it by then.
bool first_get(Parser *parser, Draft *draft, Target thing);
bool is_brought(const Parser *parser, const Draft *draft, Target target);
// "kneel behind the trough", "shoot from the window"
bool first_go(Parser *parser, Draft *draft, Target target);

// link_journeys.c and link_deeds.c. Each returns false, noting no problem, if it makes no sense.
bool join_journey(Parser *parser, Draft *draft, Target target);
// Whether the order before, on the same line, has sent him somewhere.
bool is_on_the_move(const Parser *parser, Target target);
bool join_leave(Parser *parser, Draft *draft, Target target);
bool end_journey(Parser *parser, Draft *draft);
// For a verb that does not take him anywhere.
bool join_deploy(Parser *parser, Draft *draft, Target target);
bool join_deed(Parser *parser, Draft *draft, Target target);
