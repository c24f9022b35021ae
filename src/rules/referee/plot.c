// What the scenario brings about: arrivals, events and the end.
#include "base/text.h"
#include "duties.h"
#include "rules/actions.h"
#include "world/victory.h"

struct Plot {
    When *cues;    // for each of the game's
    When *victory; // likewise
    When ends;
    bool has_arrivals;
};

typedef struct {
    Game *game;
    Sight *sight;
    const View *view; // made when first wanted
    Diagnostics *diags;
} Reader;

// A side, or the id of a `count`, may open the text, and stands for any one of its figures. Returns
// the rest.
static const char *read_company(const Game *game, const char *text, When *when)
{
    Arena *arena = game->arena;
    size_t length = strcspn(text, " ");
    const char *word = text_fold(arena, str_slice(arena, text, length));
    if (game_figure(game, word) || game_thing(game, word) || text[length] == '\0') {
        return text;
    }

    if (game_side(game, word)) {
        when->side = word;
    } else if (game_figure(game, str_format(arena, "%s-1", word))) {
        when->side = NULL;
        when->group = str_format(arena, "%s-", word);
    } else {
        return text;
    }
    return text + length + 1;
}

static When read_when(Reader *reader, const char *text, const char *side, const Origin *origin)
{
    Arena *arena = reader->game->arena;
    When when = {.side = side};
    if (text) {
        reader->view = reader->view ? reader->view : sight_view(reader->sight, arena, NULL, NULL);
        text = read_company(reader->game, text, &when);
        orders_read_conditions(arena, reader->view, reader->view->figures.items, text,
                               origin_mark(origin, "when"), &when.conditions, reader->diags);
    }
    return when;
}

Plot *plot_read(Game *game, Sight *sight, Diagnostics *diags)
{
    Reader reader = {game, sight, .diags = diags};
    Plot *plot = NEW(game->arena, Plot);
    plot->cues = NEW_ARRAY(game->arena, When, game->cues.count);
    plot->victory = NEW_ARRAY(game->arena, When, game->victory.count);

    for (int i = 0; i < game->cues.count; i++) {
        const Cue *cue = &game->cues.items[i];
        plot->cues[i] = read_when(&reader, cue->when, cue->side, &cue->origin);
    }
    for (int i = 0; i < game->victory.count; i++) {
        const Victory *victory = &game->victory.items[i];
        plot->victory[i] = read_when(&reader, victory->when, victory->side, &victory->origin);
    }
    plot->ends = read_when(&reader, game->ends.when, NULL, &game->ends.origin);
    FOR_EACH (const Figure, figure, game->figures) {
        plot->has_arrivals |= figure->arrives != NULL;
    }
    return plot;
}

// Those who share a wagon or a load come with it.
static void bring_belongings(Turn *turn)
{
    Game *game = turn->game;
    FOR_EACH (Thing, thing, game->things) {
        if (thing->awaited && !game_awaits_thing(game, thing)) {
            thing->awaited = thing->gone = false;
            thing->spot = game_bearer(game, thing)->spot;
            sight_thing_changed(turn->sight, thing);
        }
    }
}

static void add_party(Turn *turn, Figure *figure, Crowd *party)
{
    if (!figure->arrives) {
        return;
    }
    VEC_PUSH(turn->arena, *party, figure);
    figure->arrives = NULL;
    figure->status = FIGURE_ACTIVE;
    sight_figure_changed(turn->sight, figure);

    for (int i = -1; i < figure->carrying.count; i++) {
        const Thing *shared =
            game_thing(turn->game, i < 0 ? figure->mount : figure->carrying.items[i]);
        for (int holder = 0; shared && holder < shared->holders.count; holder++) {
            add_party(turn, game_figure(turn->game, shared->holders.items[holder]), party);
        }
    }
}

static void arrive(Turn *turn, Figure *figure)
{
    Crowd party = {0};
    int edge = figure->arrives ? figure->arrives->edge : NO_EDGE;
    add_party(turn, figure, &party);
    if (figure->mount || figure->carrying.count > 0) {
        bring_belongings(turn);
    }

    FOR_EACH_POINTER (Figure, newcomer, party) {
        const char *way_in = edge == NO_EDGE ? NULL : edge_words[edge];
        turn_emit(turn, turn_notable(turn, &arrive_event, newcomer, NULL, NULL, way_in));
    }
}

static void announce(Turn *turn, const Cue *cue)
{
    Event *event =
        turn_notable(turn, &announce_event, NULL, NULL, NULL, cue->to.count > 0 ? "side" : "all");
    event->witnesses.is_private = cue->to.count > 0;
    event->witnesses.players = players_of_sides(turn->game, &cue->to);
    value_set_text(event->details, "text", cue->say);
    turn_emit(turn, event);
}

static void work_door(Turn *turn, Point at, DoorDeed deed)
{
    const Board *board = turn->ground->board;
    int door = board_door_near(board, at, board->reach);
    bool is_barred = ground_door(turn->ground, door) == DOOR_BARRED;
    if (deed == DOORS_OPEN || deed == DOORS_BAR) {
        act_set_door(turn, NULL, door, deed == DOORS_OPEN ? DOOR_OPEN : DOOR_BARRED);
    } else if (is_barred == (deed == DOORS_UNBAR)) {
        act_set_door(turn, NULL, door, DOOR_CLOSED);
    }
}

static void fire(Turn *turn, const Cue *cue)
{
    if (cue->say) {
        announce(turn, cue);
    }
    if (cue->set.light >= 0) {
        act_set_light(turn, cue->set.light);
    }
    for (DoorDeed deed = 0; deed < DOOR_DEEDS; deed++) {
        FOR_EACH (const Point, door, cue->doors[deed]) {
            work_door(turn, *door, deed);
        }
    }
    FOR_EACH_POINTER (const char, id, cue->arrive) {
        arrive(turn, game_figure(turn->game, id));
    }
}

static bool is_ripe(const Plot *plot, Turn *turn, int cue, int number)
{
    const Cue *waiting = &turn->game->cues.items[cue];
    return waiting->fired == 0 && when_holds(turn, &plot->cues[cue], number);
}

// As turn `number` begins. One event may set off another, wherever that stands in the list.
static void bring_about(const Plot *plot, Turn *turn, int number)
{
    Game *game = turn->game;
    int told = turn->events.count;
    turn->phase = PHASE_PLOT;
    for (int i = 0; plot->has_arrivals && i < game->figures.count; i++) {
        const Entrance *arrives = game->figures.items[i].arrives;
        if (arrives && arrives->turn > 0 && arrives->turn <= number) {
            arrive(turn, &game->figures.items[i]);
        }
    }

    bool has_fired = false;
    for (bool again = true; again; has_fired |= again) {
        again = false;
        for (int i = 0; i < game->cues.count; i++) {
            if (is_ripe(plot, turn, i, number)) {
                game->cues.items[i].fired = number;
                fire(turn, &game->cues.items[i]);
                again = true;
            }
        }
    }
    if (has_fired || turn->events.count > told) {
        turn_close_sight(turn);
    }
}

void plot_advance(const Plot *plot, Turn *turn)
{
    bring_about(plot, turn, turn->game->turn + 1);
}

void plot_open(const Plot *plot, Game *game, Sight *sight)
{
    if (plot->has_arrivals || game->cues.count > 0) {
        Turn turn = {game->arena,   game,           &game->setting,
                     &game->ground, .sight = sight, .unread = true};
        bring_about(plot, &turn, 1);
    }
}

static bool waits_only_for_a_turn(const ConditionList *conditions)
{
    bool only = true;
    FOR_EACH (const Condition, condition, *conditions) {
        only &= condition->kind == CONDITION_TURN && !condition->negated;
    }
    return only;
}

// A side is not beaten while help is sure to come.
static unsigned sides_reinforced(const Plot *plot, Turn *turn)
{
    const Game *game = turn->game;
    unsigned sides = 0;
    for (int i = 0; i < game->cues.count; i++) {
        const Cue *cue = &game->cues.items[i];
        if (cue->arrive.count == 0 || cue->fired > 0 ||
            !(waits_only_for_a_turn(&plot->cues[i].conditions) ||
              is_ripe(plot, turn, i, game->turn + 1))) {
            continue;
        }
        FOR_EACH_POINTER (const char, id, cue->arrive) {
            const Figure *figure = game_figure(game, id);
            sides |= (unsigned)(figure->arrives != NULL) << figure->side_index;
        }
    }
    return sides;
}

Result *plot_judge(const Plot *plot, Turn *turn)
{
    Game *game = turn->game;
    for (int i = 0; i < game->victory.count; i++) {
        Victory *victory = &game->victory.items[i];
        victory->when_holds = victory->when && when_holds(turn, &plot->victory[i], game->turn);
    }
    game->reinforced = sides_reinforced(plot, turn);

    bool is_time = (game->ends.after_turn > 0 && game->turn >= game->ends.after_turn) ||
                   (game->ends.when && when_holds(turn, &plot->ends, game->turn));
    return victory_judge(game, is_time);
}
