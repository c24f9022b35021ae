// Keeps track of what each party has in sight, looking again only at what a change may affect.
#include "watch.h"

typedef struct {
    const Sight *sight;
    Spot spot;
    bool has_fired;
} Lookout;

static bool figure_sees(const Sight *sight, int watcher, Spot spot, bool has_fired)
{
    const Game *game = sight->game;
    const Figure *figure = &game->figures.items[watcher];
    return figure_in_fight(figure) &&
           setting_sees_spot(&game->setting, &game->ground, figure->spot, spot, has_fired);
}

static bool subject_has_fired(const Sight *sight, int subject)
{
    const Figure *figure = subject_figure(sight, subject);
    return figure && figure->flash > 0;
}

static bool keeps_lookout(void *context, int watcher)
{
    const Lookout *lookout = context;
    return figure_sees(lookout->sight, watcher, lookout->spot, lookout->has_fired);
}

int party_spotter(const Sight *sight, int party, Spot spot, bool has_fired, int likely)
{
    if (party == sight->public_party || sight->blind) {
        return NOBODY;
    }
    if (likely != NOBODY && figure_sees(sight, likely, spot, has_fired)) {
        return likely;
    }

    Lookout lookout = {sight, spot, has_fired};
    Length range = has_fired ? sight->range : setting_sight_of(&sight->game->setting, spot);
    return grid_nearest(sight->parties[party].eyes, spot.at, range, keeps_lookout, &lookout);
}

// The parties that need no line of sight to it.
static SideSet seen_regardless(const Sight *sight, int subject)
{
    const Figure *figure = subject_figure(sight, subject);
    const Thing *thing = subject_thing(sight, subject);
    if (figure ? figure->arrives != NULL : thing->awaited) {
        return 0;
    }
    if (!sight->fog || (figure ? figure->is_public : thing->is_public)) {
        return sight->everybody;
    }
    if (figure) {
        return party_bit(figure->side_index) | sight->game->sides.items[figure->side_index].allied;
    }

    SideSet seen = thing->aboard ? sight->subjects[subject_named(sight, thing->aboard)].seen : 0;
    FOR_EACH (const char *const, holder, thing->holders) {
        seen |= sight->subjects[subject_named(sight, *holder)].seen;
    }
    return seen;
}

void subject_queue(Sight *sight, int subject)
{
    if (subject != NOBODY && !sight->subjects[subject].queued) {
        sight->subjects[subject].queued = true;
        VEC_PUSH(sight->arena, sight->queue, subject);
    }
}

// What he holds is seen whenever he is.
static void queue_belongings(Sight *sight, const Figure *figure)
{
    if (figure->mount) {
        subject_queue(sight, subject_named(sight, figure->mount));
    }
    FOR_EACH (const char *const, id, figure->carrying) {
        subject_queue(sight, subject_named(sight, *id));
    }
}

static Glimpse parting_glimpse(const Sight *sight, int subject)
{
    Glimpse before = sight->subjects[subject].settled;
    Glimpse now = subject_glimpse(sight, subject);
    if (!point_equal(now.spot.at, before.spot.at) || now.spot.floor != before.spot.floor) {
        now.spot = before.spot;
        now.facing = before.facing;
    }
    return now;
}

static void set_seen(Sight *sight, int party, int subject, bool seen)
{
    Subject *state = &sight->subjects[subject];
    if (has_party(state->seen, party) == seen) {
        return;
    }
    if ((state->lost | state->gained) == 0) {
        VEC_PUSH(sight->arena, sight->turned, subject);
    }

    const Figure *figure = subject_figure(sight, subject);
    const Figure *watcher = subject_figure(sight, sight->parties[party].tabs[subject].spotter);
    if (seen && figure && watcher) {
        Sighting sighting = {watcher, figure, !has_party(state->known, party)};
        VEC_PUSH(sight->arena, sight->sightings, sighting);
    }

    state->seen ^= party_bit(party);
    *(seen ? &state->gained : &state->lost) |= party_bit(party);
    party_remember(sight, party, subject, parting_glimpse(sight, subject));
    if (figure) {
        queue_belongings(sight, figure);
        return;
    }
    FOR_EACH (const char *const, id, subject_thing(sight, subject)->cargo) {
        subject_review(sight, party, subject_named(sight, *id));
    }
}

void subject_review(Sight *sight, int party, int subject)
{
    Tab *tab = &sight->parties[party].tabs[subject];
    Glimpse now = subject_glimpse(sight, subject);
    bool regardless = has_party(seen_regardless(sight, subject), party);
    bool hidden = now.status == FIGURE_FLED;

    tab->spotter = regardless || hidden
                       ? NOBODY
                       : party_spotter(sight, party, now.spot, subject_has_fired(sight, subject),
                                       tab->spotter);
    if (setting_is_obscure(&sight->game->setting) && tab->spotter != NOBODY) {
        doors_notice_between(sight, subject_figure(sight, tab->spotter), now.spot);
    }
    set_seen(sight, party, subject, regardless || tab->spotter != NOBODY);
}

static void place_subject(Sight *sight, int subject)
{
    Glimpse now = subject_glimpse(sight, subject);
    if (now.status == FIGURE_FLED) {
        grid_remove(sight->board, subject);
    } else {
        grid_put(sight->board, subject, now.spot.at);
    }

    const Figure *figure = subject_figure(sight, subject);
    if (figure && figure_in_fight(figure)) {
        grid_put(sight->parties[figure->side_index].eyes, subject, now.spot.at);
    } else if (figure) {
        grid_remove(sight->parties[figure->side_index].eyes, subject);
    }
}

static void show_subject(Sight *sight, int subject)
{
    Subject *state = &sight->subjects[subject];
    Glimpse now = subject_glimpse(sight, subject);
    bool has_changed =
        !point_equal(now.spot.at, state->settled.spot.at) || now.status != state->settled.status;
    for (int party = 0; party <= sight->public_party; party++) {
        bool was_seen = has_party(state->seen, party);
        if (sight->is_opening && subject > 0) {
            // Neighbours in the file are mostly neighbours on the board.
            Tab *tab = &sight->parties[party].tabs[subject];
            tab->spotter = tab[-1].spotter;
        }
        subject_review(sight, party, subject);
        if (has_changed && was_seen && has_party(state->seen, party)) {
            party_file(sight, party, subject);
        }
    }
    state->settled = subject_glimpse(sight, subject);
    state->queued = false;
}

// He may have lost what only he had in sight, and found what his side had not.
static void look_about(Sight *sight, int watcher, Point was_at)
{
    const Figure *figure = subject_figure(sight, watcher);
    int party = figure->side_index;
    Tab *tabs = sight->parties[party].tabs;
    Length radius = sight->range + distance(was_at, figure->spot.at);

    sight->nearby.count = 0;
    grid_gather(sight->board, sight->arena, figure->spot.at, radius, &sight->nearby);
    FOR_EACH (const int, subject, sight->nearby) {
        const Subject *state = &sight->subjects[*subject];
        if (state->queued) {
            continue;
        }

        if (tabs[*subject].spotter == watcher) {
            subject_review(sight, party, *subject);
        } else if (!has_party(state->seen, party) &&
                   figure_sees(sight, watcher, state->settled.spot,
                               subject_has_fired(sight, *subject))) {
            doors_notice_between(sight, figure, state->settled.spot);
            tabs[*subject].spotter = watcher;
            set_seen(sight, party, *subject, true);
        }
    }
    doors_notice(sight, figure);
}

// Figures come first, since whether a thing is seen depends on its holders.
static void work_queue(Sight *sight, bool watchers_too)
{
    FOR_EACH (const int, subject, sight->queue) {
        place_subject(sight, *subject);
    }

    for (int i = 0; i < sight->queue.count; i++) {
        int subject = sight->queue.items[i];
        Point was_at = sight->subjects[subject].settled.spot.at;
        if (!subject_figure(sight, subject)) {
            continue;
        }
        show_subject(sight, subject);
        if (watchers_too && sight->fog && !sight->blind) {
            look_about(sight, subject, was_at);
        }
    }

    FOR_EACH (const int, subject, sight->queue) {
        if (!subject_figure(sight, *subject)) {
            show_subject(sight, *subject);
        }
    }
    sight->queue.count = 0;
}

void watch_survey(Sight *sight)
{
    for (int subject = 0; subject < sight->count; subject++) {
        subject_queue(sight, subject);
    }
    work_queue(sight, false);

    FOR_EACH (const Figure, figure, sight->game->figures) {
        doors_notice(sight, figure);
    }
    sight->door_has_swung = false;
}

void sight_light_changed(Sight *sight)
{
    watch_survey(sight);
}

void watch_forget_turns(Sight *sight)
{
    FOR_EACH (const int, subject, sight->turned) {
        sight->subjects[*subject].lost = 0;
        sight->subjects[*subject].gained = 0;
    }
    sight->turned.count = 0;
}

// The grids find them in an order that depends on who else is there, which may be a secret.
static SightingList take_sightings(Sight *sight, Arena *arena)
{
    SightingList sightings = {0};
    FOR_EACH (const Sighting, sighting, sight->sightings) {
        VEC_ADD(arena, sightings);
        int place = sightings.count - 1;
        for (; place > 0 && sightings.items[place - 1].seen > sighting->seen; place--) {
            sightings.items[place] = sightings.items[place - 1];
        }
        sightings.items[place] = *sighting;
    }
    sight->sightings.count = 0;
    return sightings;
}

__attribute__((noinline)) static SightingList settle(Sight *sight, Arena *arena)
{
    while (sight->queue.count > 0 || sight->swung.count > 0) {
        work_queue(sight, true);
        doors_settle(sight);
    }
    return take_sightings(sight, arena);
}

// This is asked before every look and every event, and mostly nothing has changed.
SightingList sight_settle(Sight *sight, Arena *arena)
{
    bool is_settled =
        sight->queue.count == 0 && sight->swung.count == 0 && sight->sightings.count == 0;
    return is_settled ? (SightingList){0} : settle(sight, arena);
}

void sight_end_set_up(Sight *sight)
{
    sight->blind = false;
    watch_survey(sight);
}

SightingList sight_end_turn(Sight *sight, Arena *arena)
{
    fill_purses(sight);
    if (sight->door_has_swung) {
        watch_survey(sight);
    }

    SightingList sightings = sight_settle(sight, arena);
    watch_forget_turns(sight);

    // Nobody reports a turn on the spot, but the saved game will hold it.
    for (int subject = 0; subject < sight->count; subject++) {
        sight->subjects[subject].settled.facing = subject_glimpse(sight, subject).facing;
    }
    return sightings;
}
