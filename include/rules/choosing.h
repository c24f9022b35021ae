// Which step a figure takes next: the one way for a rule system to ask. Every loop here ends,
// whatever his orders say.
#pragma once

#include "board/grid.h"
#include "rules/turn.h"
#include "system/walk.h"

// What a system has to say in the choice. Any member may be left out.
typedef struct {
    // Whether to take up this step of a reaction. If not, the reactions after it are asked.
    bool (*is_worth_reacting)(const Senses *senses, const Step *step, const void *own);
    const void *own;
    // A reaction that is under way skips a step that is not worth it, unless this is set.
    bool sees_reactions_through;
    // Whether a step would bring about only what is so already. It is then passed, untold.
    bool (*is_needless)(const Senses *senses, const Step *step);
    // Without this, the choice of a figure whom the rules play is CHOICE_AUTO with no step.
    Choice (*automatic)(Conduct *conduct, const Senses *senses);
} Chooser;

// `opening`, if he has broken in with one; else his first reaction that holds; else his plan's
// next step; else automatic play.
Choice turn_choose(Turn *turn, const Figure *figure, const Chooser *chooser, Choice opening);
// His plan's next step, whatever his reactions say.
Choice turn_choose_planned(Turn *turn, const Figure *figure);
// The next step of the plan or reaction that `last` came from.
Choice turn_choose_after(Turn *turn, const Figure *figure, Choice last);

enum {
    ANY_OPENING = -1
};

// The reaction with which he would break in on another figure: one whose first step is this
// VERB_BREAKS_IN action, or ANY_OPENING. Failing that, the shot of his `watch`.
Choice turn_choose_break_in(Turn *turn, const Figure *figure, const Chooser *chooser, int opening);
// How far the mover gets before this watcher would break in; `limit` if not before that. He is
// judged at each whole unit of the walk and where he passes closest, if the watcher sees him there.
// It changes nothing, and tells nobody.
Length turn_foresee_break_in(Turn *turn, const Figure *watcher, const Chooser *chooser, int opening,
                             const Figure *mover, const Walk *walk, Length limit);
// Those in the grid who are asked whether they break in on something at this point, by their
// places in the file. So that a huge battle stays quick, they are only the nearest.
IntList turn_watchers_near(Turn *turn, const Grid *watchers, Point point);

// To do nothing is to hold.
static inline int choice_action(Choice choice)
{
    return choice.step ? choice.step->verb->action : ACTION_HOLD;
}
