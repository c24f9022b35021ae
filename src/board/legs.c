// Whether one straight leg of a route can be walked.
#include "search.h"

// In reaches: a window, or a fence to a rider, costs about two turns of walking.
enum {
    TOLL = 8
};

typedef struct {
    const Traveller *traveller;
    Point from;
    Point to;
    Length length;
    int blockers_wanted;
    Leg leg;
    Point last_paid[MOST_BLOCKERS];
    int paid;
} Survey;

static void blame(Leg *leg, const Terrain *terrain)
{
    if (leg->blocker_count < MOST_BLOCKERS &&
        !pointers_have(leg->blockers, leg->blocker_count, terrain)) {
        leg->blockers[leg->blocker_count++] = terrain;
    }
}

bool is_barred(const Traveller *traveller, const Panel *panel)
{
    if (!is_wall(panel->terrain)) {
        return false;
    }
    if (panel->kind == PANEL_WINDOW) {
        return traveller->mounted || traveller->floor > 0;
    }
    if (panel->kind == PANEL_DOOR) {
        return traveller->mounted && panel->terrain->kind == TERRAIN_BUILDING &&
               panel->terrain != traveller->stable;
    }
    return true;
}

// Passing close by is what counts: the leg's own ends are known to have room.
static bool grazes(const Survey *survey, Point tip)
{
    return dot_product(survey->from, survey->to, tip) > 0 &&
           dot_product(survey->to, survey->from, tip) > 0 &&
           line_is_near(survey->from, survey->to, survey->length, tip, CLEARANCE);
}

static void pay_toll(Survey *survey, const Panel *panel)
{
    Point at;
    if (panel_holds(panel, survey->from) ||
        !segments_meet(survey->from, survey->to, panel->a, panel->b, &at)) {
        return;
    }
    for (int i = 0; i < min_int(survey->paid, MOST_BLOCKERS); i++) {
        if (within(survey->last_paid[i], at, CLEARANCE)) {
            return;
        }
    }
    survey->last_paid[survey->paid++ % MOST_BLOCKERS] = at;
    survey->leg.toll =
        min_int(survey->leg.toll + TOLL * survey->traveller->board->reach, MAX_COORDINATE);
    blame(&survey->leg, panel->terrain);
}

static void survey_barriers(Survey *survey, const Barriers *barriers)
{
    Leg *leg = &survey->leg;
    CellWalk walk = cells_along(&barriers->cells, survey->from, survey->to);

    for (int i; (i = cells_next(&walk)) >= 0;) {
        const Panel *panel = &barriers->panels.items[i];
        if (panel_is_aside(panel, survey->from, survey->to, CLEARANCE) ||
            !panel_stands_on(panel, survey->traveller->floor)) {
            continue;
        }
        if (!is_barred(survey->traveller, panel)) {
            if (panel->kind != PANEL_DOOR) {
                pay_toll(survey, panel);
            }
        } else if (segments_meet(survey->from, survey->to, panel->a, panel->b, NULL) ||
                   grazes(survey, panel->a) || grazes(survey, panel->b)) {
            leg->blocked = true;
            blame(leg, panel->terrain);
        }
        if (leg->blocked && leg->blocker_count >= survey->blockers_wanted) {
            return;
        }
    }
}

Leg leg_survey(const Traveller *traveller, Point from, Point to, int blockers_wanted)
{
    const BoardIndex *index = traveller->board->index;
    Survey survey = {traveller, from, to, distance(from, to), blockers_wanted};

    survey_barriers(&survey, &index->walls);
    if (traveller->mounted &&
        !(survey.leg.blocked && survey.leg.blocker_count >= blockers_wanted)) {
        survey_barriers(&survey, &index->fences);
    }
    return survey.leg;
}

bool leg_is_free(const Traveller *traveller, Point from, Point to)
{
    Leg leg = leg_survey(traveller, from, to, 1);
    return !leg.blocked && leg.toll == 0;
}
