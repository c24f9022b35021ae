#include "sim/totals.h"

Totals *totals_new(Arena *arena, const Game *start)
{
    Point size = start->setting.board.size;
    Totals *totals = NEW(arena, Totals);

    *totals = (Totals){arena, start, .fates = NEW_ARRAY(arena, Fate, start->figures.count)};
    totals->met = NEW_ARRAY(arena, int, start->victory.count);
    totals->fired = NEW_ARRAY(arena, int, start->cues.count);
    totals->points = NEW_ARRAY(arena, int64_t, start->sides.count);
    totals->shared = NEW_ARRAY(arena, int, start->sides.count);
    while (totals->outcomes.count <= totals_unfinished(totals)) {
        VEC_ADD(arena, totals->outcomes);
    }

    totals->cell = (max_int(size.x, size.y) + HEAT_CELLS - 1) / HEAT_CELLS;
    totals->columns = (size.x + totals->cell - 1) / totals->cell;
    totals->rows = (size.y + totals->cell - 1) / totals->cell;
    totals->falls = NEW_ARRAY(arena, int64_t, start->sides.count * totals->rows * totals->columns);
    return totals;
}

int totals_drawn(const Totals *totals)
{
    return totals->start->sides.count;
}

int totals_unfinished(const Totals *totals)
{
    return totals_drawn(totals) + 1;
}

int64_t *totals_falls(const Totals *totals, int side_index)
{
    return &totals->falls[(ptrdiff_t)side_index * totals->rows * totals->columns];
}

static void add_share(Share *share, Share more)
{
    if (more.games > 0 && (share->games == 0 || more.first < share->first)) {
        share->first = more.first;
    }
    share->games += more.games;
}

static void add_count(Totals *totals, Counts *counts, int place, int64_t games)
{
    while (counts->count <= place) {
        VEC_ADD(totals->arena, *counts);
    }
    counts->items[place] += games;
}

static void add_counts(Totals *totals, Counts *counts, const Counts *more)
{
    for (int place = 0; place < more->count; place++) {
        add_count(totals, counts, place, more->items[place]);
    }
}

// `sign` is 1 to keep the greater and -1 to keep the lesser. A tie goes to the earlier game.
static void keep_extreme(Extreme *kept, Extreme rival, int sign)
{
    int lead = sign * (rival.turns - kept->turns);

    if (rival.game > 0 && (kept->game == 0 || lead > 0 || (lead == 0 && rival.game < kept->game))) {
        *kept = rival;
    }
}

static void add_ending(Totals *totals, Ending ending)
{
    FOR_EACH (Ending, known, totals->endings) {
        if (known->outcome == ending.outcome && str_equal(known->reason, ending.reason) &&
            str_equal(known->text, ending.text)) {
            add_share(&known->share, ending.share);
            return;
        }
    }

    ending.reason = str_copy(totals->arena, ending.reason);
    ending.text = ending.text ? str_copy(totals->arena, ending.text) : NULL;
    VEC_PUSH(totals->arena, totals->endings, ending);
}

static void count_shots(Totals *totals, const Game *game, EventList events)
{
    FOR_EACH_POINTER (Event, event, events) {
        if (event->kind != &shot_event || !event->target) {
            continue;
        }

        int firer = index_find(&game->figure_index, event->actor);
        bool went_off =
            !str_equal(event->outcome, WHY_EMPTY) && !str_equal(event->outcome, WHY_NO_TARGET);
        if (firer >= 0 && went_off) {
            totals->fates[firer].shots++;
            totals->fates[firer].hits += str_equal(event->outcome, OUTCOME_HIT);
        }
    }
}

static bool has_fallen(const Figure *figure)
{
    return figure->status == FIGURE_KILLED || figure->status == FIGURE_KNOCKED_OUT;
}

static void count_fates(Totals *totals, const Game *game)
{
    for (int i = 0; i < game->figures.count; i++) {
        const Figure *before = &totals->start->figures.items[i];
        const Figure *figure = &game->figures.items[i];
        totals->fates[i].ended[figure->status]++;
        totals->fates[i].kills += figure->kills - before->kills;

        if (has_fallen(figure) && !has_fallen(before)) {
            int column = clamp_int(figure->spot.at.x / totals->cell, 0, totals->columns - 1);
            int row = clamp_int(figure->spot.at.y / totals->cell, 0, totals->rows - 1);
            totals_falls(totals, figure->side_index)[row * totals->columns + column]++;
        }
    }
}

static int outcome_of(const Totals *totals, const Game *game)
{
    if (!game->result) {
        return totals_unfinished(totals);
    }
    const TextList *winners = &game->result->winners;
    if (winners->count == 0 || str_equal(game->result->reason, "draw")) {
        return totals_drawn(totals);
    }

    // Allies' wins all go to the first of them, so that the shares add up.
    return game_side_index(game, winners->items[0]);
}

static void count_plot(Totals *totals, const Game *game)
{
    for (int i = 0; i < game->victory.count; i++) {
        totals->met[i] += game->victory.items[i].met;
    }
    for (int i = 0; i < game->cues.count; i++) {
        totals->fired[i] += game->cues.items[i].fired > 0;
    }
    for (int i = 0; game->result && i < game->sides.count; i++) {
        const char *side = game->sides.items[i].id;
        const Value *points = value_get(game->result->points, side);
        totals->points[i] += points ? points->number : 0;
        totals->shared[i] += !game->result->winner && result_is_won_by(game->result, side);
    }
}

void totals_add_game(Totals *totals, Runner *runner, int number)
{
    runner_begin(runner, number);
    while (!runner_is_done(runner)) {
        count_shots(totals, runner->game, runner_play_turn(runner));
    }

    const Result *result = runner->game->result;
    int outcome = outcome_of(totals, runner->game);
    Share one = {1, number};
    totals->games++;
    totals->turns += runner->turns;
    add_share(&totals->outcomes.items[outcome].share, one);
    add_count(totals, &totals->outcomes.items[outcome].lengths, runner->turns, 1);
    count_fates(totals, runner->game);
    count_plot(totals, runner->game);

    if (result && runner->mails > 0) {
        add_count(totals, &totals->mails, runner->mails, 1);
    }
    if (result) {
        add_ending(totals, (Ending){outcome, result->reason, result->text, one});
        keep_extreme(&totals->shortest, (Extreme){runner->turns, number}, -1);
        keep_extreme(&totals->longest, (Extreme){runner->turns, number}, 1);
    }
}

static void add_fate(Fate *fate, const Fate *more)
{
    for (int status = 0; status < STATUSES; status++) {
        fate->ended[status] += more->ended[status];
    }
    fate->kills += more->kills;
    fate->shots += more->shots;
    fate->hits += more->hits;
}

void totals_merge(Totals *totals, const Totals *more)
{
    totals->games += more->games;
    totals->turns += more->turns;
    keep_extreme(&totals->shortest, more->shortest, -1);
    keep_extreme(&totals->longest, more->longest, 1);

    for (int i = 0; i < more->outcomes.count; i++) {
        const Outcome *outcome = &more->outcomes.items[i];
        add_share(&totals->outcomes.items[i].share, outcome->share);
        add_counts(totals, &totals->outcomes.items[i].lengths, &outcome->lengths);
    }
    add_counts(totals, &totals->mails, &more->mails);
    FOR_EACH (const Ending, ending, more->endings) {
        add_ending(totals, *ending);
    }
    for (int i = 0; i < totals->start->victory.count; i++) {
        totals->met[i] += more->met[i];
    }
    for (int i = 0; i < totals->start->cues.count; i++) {
        totals->fired[i] += more->fired[i];
    }
    for (int i = 0; i < totals->start->sides.count; i++) {
        totals->points[i] += more->points[i];
        totals->shared[i] += more->shared[i];
    }
    for (int i = 0; i < totals->start->figures.count; i++) {
        add_fate(&totals->fates[i], &more->fates[i]);
    }
    for (int i = 0; i < totals->start->sides.count * totals->rows * totals->columns; i++) {
        totals->falls[i] += more->falls[i];
    }
}
