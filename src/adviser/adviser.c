// From the plays that the search has chosen to an order file.
#include "adviser/adviser.h"
#include "orders/targets.h"
#include "report/report.h"
#include "search.h"
#include "tactics/ranking.h"

enum {
    MOST_DRAFTS = 3
};

static bool takes_orders(const View *view, const Figure *figure)
{
    const Side *side = &view->sides.items[figure->side_index];
    return view_commands(view, figure) && figure_in_fight(figure) && !view->result &&
           (!view->deploying || side->deploy.width > 0) && (figure->player || !side->neutral);
}

// To pick a mark from afar among thousands costs much, and gains nothing.
static bool is_engaged(const Senses *senses, const Figure *enemy)
{
    return enemy && within(senses->self->spot.at, enemy->spot.at, 4 * senses_stride(senses));
}

static void add_moves(Arena *arena, const View *view, int side_index, int playouts,
                      const char *seed, MoveList *moves, Ranking *urgency)
{
    Cast cast = cast_choose(arena, view, side_index);
    Lineup lineup = search_plays(arena, &cast, playouts, seed);
    int place = 0;

    FOR_EACH (const Figure, figure, view->figures) {
        bool is_cast = place < cast.figures.count && cast.figures.items[place] == figure;
        if (figure->side_index == side_index && takes_orders(view, figure)) {
            Senses senses = view_senses(arena, view, figure);
            const Figure *enemy = senses_nearest_enemy(&senses);
            Play play = is_cast                      ? lineup.plays[place]
                        : is_engaged(&senses, enemy) ? lineup.doctrine
                                                     : PLAY_AUTO;
            Length gap = enemy ? distance(figure->spot.at, enemy->spot.at) : MAX_COORDINATE;
            VEC_PUSH(arena, *urgency, (Ranked){gap, moves->count});
            VEC_PUSH(arena, *moves, play_move(&senses, play, view->deploying));
        }
        place += is_cast;
    }
}

// The moderator may command figures of several sides, and each is thought about alone.
static MoveList choose_moves(Arena *arena, const View *view, int playouts, const char *seed)
{
    unsigned sides = 0;
    int count = 0;
    FOR_EACH (const Figure, figure, view->figures) {
        if (takes_orders(view, figure) && !(sides >> figure->side_index & 1U)) {
            sides |= 1U << figure->side_index;
            count++;
        }
    }

    MoveList moves = {0};
    Ranking urgency = {0};
    for (int i = 0; i < view->sides.count; i++) {
        if (sides >> i & 1U) {
            add_moves(arena, view, i, playouts / count, seed, &moves, &urgency);
        }
    }
    // Under some rules a player's figures act in the order of his lines.
    MoveList sorted = {0};
    ranking_sort(&urgency);
    FOR_EACH (const Ranked, ranked, urgency) {
        VEC_PUSH(arena, sorted, moves.items[ranked->item]);
    }
    return sorted;
}

static void add_line(Value *lines, const char *text)
{
    value_push(lines, value_text(lines->arena, text));
}

static void describe(Arena *arena, const View *view, const Move *move, Value *entry)
{
    const FigureOrders *orders = &move->orders;
    const Figure *figure = view_figure(view, orders->figure);
    const char *id = id_in_orders(arena, figure->id);
    Value *lines = value_set_list(entry, "lines");

    value_set_text(entry, "name", figure->name);
    value_set_text(entry, "enemy", move->enemy ? move->enemy->name : NULL);
    value_set_text(entry, "stake", move->stake);
    Value *why = value_set_map(entry, "why");
    for (const char *const *reason = move_reasons; *reason; reason++) {
        value_set_bool(why, *reason, str_equal(*reason, move->why));
    }

    // Whoever had the seat before may have left him standing orders.
    if (figure->orders.standing || figure->orders.reactions.count > 0) {
        add_line(lines, str_format(arena, "%s: clear", id));
    }
    if (orders->at_once.count > 0) {
        add_line(lines, str_format(arena, "%s: %s", id, plan_text(arena, &orders->at_once)));
    }
    if (orders->plan.count > 0) {
        add_line(lines, str_format(arena, "%s: %s", id, plan_text(arena, &orders->plan)));
    }
    FOR_EACH (const Reaction, reaction, orders->reactions) {
        add_line(lines, str_format(arena, "%s %s", id, reaction_text(arena, reaction)));
    }
}

static const char *write_orders(Arena *arena, const View *view, const MoveList *moves)
{
    Diagnostics none = {.arena = arena};
    Value *data = value_map(arena);
    Value *figures = value_set_list(data, "figures");

    value_set_text(data, "game", view->game);
    value_set_number(data, "turn", view->turn);
    FOR_EACH (const Move, move, *moves) {
        describe(arena, view, move, value_push_map(figures));
    }
    Templates *bundled = templates_load(arena, NULL, view->setting->system, &none);
    return templates_render(bundled, arena, "text/advice.txt", data, &none);
}

const char *adviser_orders(Arena *arena, const View *view, int playouts, const char *seed)
{
    Arena *scratch = arena_new();
    MoveList moves = choose_moves(scratch, view, playouts, seed);
    const char *text = write_orders(scratch, view, &moves);

    for (int i = 0; i < MOST_DRAFTS && proofread(scratch, view, text, &moves); i++) {
        text = write_orders(scratch, view, &moves);
    }
    text = str_copy(arena, text);
    arena_free(scratch);
    return text;
}
