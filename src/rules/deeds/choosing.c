// Which step a figure takes next.
#include "base/limits.h"
#include "deeds.h"

static bool is_taken_up(const Conduct *conduct, const Senses *senses, const Chooser *chooser,
                        Choice choice)
{
    return choice.source != CHOICE_REACTION || !chooser->is_worth_reacting ||
           (chooser->sees_reactions_through &&
            reaction_is_under_way(&conduct->reactions.items[choice.reaction])) ||
           chooser->is_worth_reacting(senses, choice.step, chooser->own);
}

Choice choose_reaction(Conduct *conduct, const Senses *senses, const Chooser *chooser, int opening)
{
    // A reaction is set aside by marking it spent until the choice is made.
    LiveReaction *aside[2 * LIMIT_REACTIONS];
    int count = 0;
    Choice choice;

    for (;;) {
        choice = opening == ANY_OPENING ? conduct_next_reaction(conduct, senses)
                                        : conduct_break_in(conduct, senses, opening);
        if (count == COUNT_OF(aside) || is_taken_up(conduct, senses, chooser, choice)) {
            break;
        }
        LiveReaction *live = &conduct->reactions.items[choice.reaction];
        if (reaction_is_under_way(live)) {
            conduct_finish(conduct, choice, STEP_FAILED);
        } else {
            live->spent = true;
            aside[count++] = live;
        }
    }

    while (count > 0) {
        aside[--count]->spent = false;
    }
    return choice;
}

Choice turn_choose(Turn *turn, const Figure *figure, const Chooser *chooser, Choice opening)
{
    Conduct *conduct = turn_conduct(turn, figure);
    Senses senses = turn_senses(turn, figure);

    // The bound is for a plan of needless steps that repeats.
    for (int passed = 0; passed < LIMIT_STEPS; passed++) {
        Choice choice = passed == 0 && opening.source != CHOICE_NONE
                            ? opening
                            : choose_reaction(conduct, &senses, chooser, ANY_OPENING);
        if (choice.source == CHOICE_NONE) {
            choice = conduct_next_planned(conduct, &senses);
        }
        if (choice.source == CHOICE_AUTO && chooser->automatic) {
            choice = chooser->automatic(conduct, &senses);
        }
        if (!choice.step || !chooser->is_needless || !chooser->is_needless(&senses, choice.step)) {
            return choice;
        }
        turn_end_step(turn, figure, choice, STEP_FAILED);
    }
    return NO_CHOICE;
}

Choice turn_choose_planned(Turn *turn, const Figure *figure)
{
    Senses senses = turn_senses(turn, figure);
    return conduct_next_planned(turn_conduct(turn, figure), &senses);
}

Choice turn_choose_after(Turn *turn, const Figure *figure, Choice last)
{
    if (last.source != CHOICE_REACTION) {
        return turn_choose_planned(turn, figure);
    }
    Senses senses = turn_senses(turn, figure);
    return conduct_continue_reaction(turn_conduct(turn, figure), &senses, last.reaction);
}
