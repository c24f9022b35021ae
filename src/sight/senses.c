// Senses over the game as it unfolds. A figure of another side is handed out as a likeness.
#include "watch.h"

static const Figure *known_figure(const Senses *senses, int subject)
{
    Sight *sight = senses->context;
    int party = senses->self->side_index;
    const Figure *figure = subject_figure(sight, subject);
    if (!figure || figure->side_index == party) {
        return figure;
    }
    if (!has_party(sight->subjects[subject].known, party)) {
        return NULL;
    }

    Tab *tab = &sight->parties[party].tabs[subject];
    if (!tab->likeness) {
        tab->likeness = NEW(sight->arena, Figure);
    }
    likeness_of_figure(sight, sight->arena, party, subject, tab->likeness);
    return tab->likeness;
}

static const Thing *known_thing(const Senses *senses, int subject)
{
    Sight *sight = senses->context;
    int party = senses->self->side_index;
    if (!subject_thing(sight, subject) || !has_party(sight->subjects[subject].known, party)) {
        return NULL;
    }

    Tab *tab = &sight->parties[party].tabs[subject];
    if (!tab->likeness) {
        tab->likeness = NEW(sight->arena, Thing);
    }
    likeness_of_thing(sight, sight->arena, party, subject, tab->likeness);
    return tab->likeness;
}

static const Figure *find_figure(const Senses *senses, const char *id)
{
    return known_figure(senses, subject_named(senses->context, id));
}

static const Thing *find_thing(const Senses *senses, const char *id)
{
    return known_thing(senses, subject_named(senses->context, id));
}

// The figures, or else the things, that the side believes to be there. It lasts until the next.
static const IntList *believed_near(const Senses *senses, Point centre, Length radius, bool figures)
{
    Sight *sight = senses->context;
    int party = senses->self->side_index;
    IntList *found = &sight->nearby;

    found->count = 0;
    grid_gather(sight->parties[party].ghosts, sight->arena, centre, radius, found);
    int ghosts = found->count;
    grid_gather(sight->board, sight->arena, centre, radius, found);

    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        int subject = found->items[i];
        if ((subject < sight->game->figures.count) == figures &&
            (i < ghosts || has_party(sight->subjects[subject].seen, party))) {
            found->items[kept++] = subject;
        }
    }
    found->count = kept;
    sort_distinct(found);
    return found;
}

static FigureList figures_near(const Senses *senses, Point centre, Length radius)
{
    const IntList *found = believed_near(senses, centre, radius, true);
    FigureList figures = {0};
    VEC_RESERVE(senses->arena, figures, found->count);
    FOR_EACH (const int, subject, *found) {
        figures.items[figures.count++] = known_figure(senses, *subject);
    }
    return figures;
}

static ThingList things_near(const Senses *senses, Point centre, Length radius)
{
    const IntList *found = believed_near(senses, centre, radius, false);
    ThingList things = {0};
    VEC_RESERVE(senses->arena, things, found->count);
    FOR_EACH (const int, subject, *found) {
        things.items[things.count++] = known_thing(senses, *subject);
    }
    return things;
}

typedef struct {
    const Sight *sight;
    const Figure *self;
} Looker;

static bool is_in_own_sight(void *context, int subject)
{
    const Looker *looker = context;
    const Sight *sight = looker->sight;
    int party = looker->self->side_index;
    return has_party(sight->subjects[subject].seen, party) &&
           setting_sees(&sight->game->setting, &sight->parties[party].ground, looker->self->spot,
                        subject_figure(sight, subject));
}

static int nearest_in_sight(const Sight *sight, const Figure *self)
{
    return grid_nearest(sight->parties[self->side_index].foes, self->spot.at, sight->range,
                        is_in_own_sight, &(Looker){sight, self});
}

static const Figure *nearest_enemy(const Senses *senses, bool seen_by_self)
{
    const Sight *sight = senses->context;
    const Figure *self = senses->self;
    const Grid *foes = sight->parties[self->side_index].foes;
    int found = seen_by_self ? nearest_in_sight(sight, self)
                             : grid_nearest(foes, self->spot.at, MAX_COORDINATE, NULL, NULL);
    return known_figure(senses, found);
}

Figure *sight_nearest_enemy(const Sight *sight, const Figure *figure)
{
    return subject_figure(sight, nearest_in_sight(sight, figure));
}

Senses sight_senses(Sight *sight, Arena *arena, const Figure *figure)
{
    static const SenseOrgans organs = {find_figure, find_thing, figures_near, things_near,
                                       nearest_enemy};

    const Game *game = sight->game;
    const Party *party = &sight->parties[figure->side_index];
    const Wayfinder *wayfinder = &sight->wayfinders[game_figure_index(game, figure)];
    return (Senses){
        .arena = arena,
        .setting = &game->setting,
        .ground = {&wayfinder->board, party->ground.doors},
        .turn = game->turn,
        .self = figure,
        .side = &game->sides.items[figure->side_index],
        .enemy_sides = party->enemies,
        .victory = {party->victory.items, party->victory.count},
        .organs = &organs,
        .context = sight,
    };
}
