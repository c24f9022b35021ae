// Setting sight up from a game's memories, and writing them back.
#include <string.h>

#include "watch.h"

enum {
    SPARE_SUBJECTS = 2,

    // For the searches of one turn. No side can use up another's, nor a figure his friend's own.
    SIDE_WORK = 40000000,
    FIGURE_WORK = 30000,
};

static void *grown(Arena *arena, const void *items, int count, int capacity, size_t size)
{
    void *more = arena_alloc(arena, (size_t)capacity, size);
    return count > 0 ? memcpy(more, items, (size_t)count * size) : more;
}

static void make_room(Sight *sight, int capacity)
{
    int old = sight->capacity;
    sight->subjects = grown(sight->arena, sight->subjects, old, capacity, sizeof(Subject));
    grid_grow(sight->board, old, capacity);

    for (int i = 0; i <= sight->public_party; i++) {
        Party *party = &sight->parties[i];
        party->tabs = grown(sight->arena, party->tabs, old, capacity, sizeof(Tab));
        for (int subject = old; subject < capacity; subject++) {
            party->tabs[subject].spotter = NOBODY;
        }
        if (i != sight->public_party) {
            grid_grow(party->ghosts, old, capacity);
        }
    }
    sight->capacity = capacity;
}

Victory victory_as_told(const Victory *victory)
{
    Victory told = *victory;
    told.held = 0;
    told.met = false;
    told.when_holds = false;
    return told;
}

static void open_party(Sight *sight, int number)
{
    const Game *game = sight->game;
    const Side *side = number < game->sides.count ? &game->sides.items[number] : NULL;
    Party *party = &sight->parties[number];

    FOR_EACH (const Victory, victory, game->victory) {
        if (victory->is_public || (side && str_equal(victory->side, side->id))) {
            VEC_PUSH(sight->arena, party->victory, victory_as_told(victory));
        }
    }
    if (!side) {
        return;
    }

    Point size = game->setting.board.size;
    party->eyes = grid_new(sight->arena, size, game->figures.count);
    party->foes = grid_new(sight->arena, size, game->figures.count);
    party->ghosts = grid_new(sight->arena, size, 0);
    party->enemies = enemies_among(game->sides.items, game->sides.count, number);
}

// A side starts the game knowing where its prize lies.
static void brief_on_prize(Sight *sight, int party, const char *id)
{
    const Thing *prize = game_thing(sight->game, id);
    if (prize && prize->holders.count == 0 && !prize->awaited) {
        int subject = subject_named(sight, id);
        Glimpse glimpse = subject_glimpse(sight, subject);
        glimpse.turn = 0;
        party_remember(sight, party, subject, glimpse);
    }
}

static void recall(Sight *sight)
{
    const Game *game = sight->game;
    for (int party = 0; party < game->sides.count && game->turn == 1; party++) {
        FOR_EACH (const Victory, victory, sight->parties[party].victory) {
            if (str_equal(victory->side, game->sides.items[party].id)) {
                brief_on_prize(sight, party, victory->escapes_with);
                brief_on_prize(sight, party, victory->object);
                brief_on_prize(sight, party, victory->holds);
            }
        }
    }

    FOR_EACH (const Memory, memory, game->memories) {
        const Side *side = game_side(game, memory->side);
        int party = side ? (int)(side - game->sides.items) : sight->public_party;
        Glimpse glimpse = {memory->spot, memory->facing, memory->status, memory->turn};
        party_remember(sight, party, subject_named(sight, memory->id), glimpse);
    }
}

void fill_purses(Sight *sight)
{
    const Game *game = sight->game;
    for (int party = 0; party < game->sides.count; party++) {
        sight->parties[party].purse.left = SIDE_WORK;
    }
    for (int i = 0; i < game->figures.count; i++) {
        Party *party = &sight->parties[game->figures.items[i].side_index];
        sight->wayfinders[i].purse = (Purse){FIGURE_WORK, &party->purse};
    }
}

static void open_wayfinders(Sight *sight)
{
    sight->wayfinders = NEW_ARRAY(sight->arena, Wayfinder, sight->game->figures.count);
    for (int i = 0; i < sight->game->figures.count; i++) {
        Wayfinder *wayfinder = &sight->wayfinders[i];
        wayfinder->board = sight->game->setting.board;
        wayfinder->board.purse = &wayfinder->purse;
    }
    fill_purses(sight);
}

Sight *sight_open(Game *game)
{
    Sight *sight = NEW(game->arena, Sight);
    sight->game = game;
    sight->arena = game->arena;
    sight->stencils = game->setting.stencils;
    sight->public_party = game->sides.count;
    sight->everybody = party_bit(game->sides.count + 1) - 1;
    sight->range = game->setting.options.sight;
    sight->fog = game->setting.options.fog;
    sight->blind = game_is_deploying(game);
    sight->board = grid_new(game->arena, game->setting.board.size, 0);
    sight->count = game->figures.count + game->things.count;

    for (int party = 0; party <= sight->public_party; party++) {
        open_party(sight, party);
    }
    make_room(sight, sight->count + SPARE_SUBJECTS);
    open_wayfinders(sight);
    doors_open(sight);
    recall(sight);

    sight->is_opening = true;
    watch_survey(sight);
    sight->is_opening = false;
    watch_forget_turns(sight);
    sight->sightings.count = 0;
    return sight;
}

void sight_store(Sight *sight)
{
    Game *game = sight->game;
    game->memories.count = 0;
    for (int party = 0; party <= sight->public_party; party++) {
        for (int subject = 0; subject < sight->count; subject++) {
            const Subject *state = &sight->subjects[subject];
            if (!has_party(state->known & ~state->seen, party)) {
                continue;
            }

            const Figure *figure = subject_figure(sight, subject);
            Glimpse last = sight->parties[party].tabs[subject].last;
            *(Memory *)VEC_ADD(game->arena, game->memories) = (Memory){
                .side = party < game->sides.count ? game->sides.items[party].id : "public",
                .id = figure ? figure->id : subject_thing(sight, subject)->id,
                .spot = last.spot,
                .facing = last.facing,
                .status = last.status,
                .turn = last.turn,
            };
        }
    }
    doors_store(sight);
}

void sight_figure_changed(Sight *sight, const Figure *figure)
{
    subject_queue(sight, game_figure_index(sight->game, figure));
}

void sight_sides_changed(Sight *sight)
{
    const Game *game = sight->game;
    for (int party = 0; party < game->sides.count; party++) {
        sight->parties[party].enemies = enemies_among(game->sides.items, game->sides.count, party);
        for (int subject = 0; subject < game->figures.count; subject++) {
            grid_remove(sight->parties[party].foes, subject);
            if (has_party(sight->subjects[subject].known, party)) {
                party_file(sight, party, subject);
            }
        }
    }
}

void sight_thing_changed(Sight *sight, const Thing *thing)
{
    const Game *game = sight->game;
    sight->count = game->figures.count + game->things.count;
    if (sight->count > sight->capacity) {
        make_room(sight, sight->count + sight->count / 2);
    }
    subject_queue(sight, subject_named(sight, thing->id));
}

// Of the subjects near a point, those from `first` to just before `end`, counted from `first`.
static IntList subjects_near(const Sight *sight, Arena *arena, Point centre, Length radius,
                             int first, int end)
{
    IntList found = {0};
    grid_within(sight->board, arena, centre, radius, &found);

    int kept = 0;
    FOR_EACH (const int, subject, found) {
        if (*subject >= first && *subject < end) {
            found.items[kept++] = *subject - first;
        }
    }
    found.count = kept;
    return found;
}

IntList sight_figures_near(const Sight *sight, Arena *arena, Point centre, Length radius)
{
    return subjects_near(sight, arena, centre, radius, 0, sight->game->figures.count);
}

IntList sight_things_near(const Sight *sight, Arena *arena, Point centre, Length radius)
{
    return subjects_near(sight, arena, centre, radius, sight->game->figures.count, sight->count);
}
